"""Which messages and packets the user asked for. Each test decodes no more than it needs."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, fields
from functools import cache, cached_property

from acdissect.messages.background import is_background
from acdissect.messages.catalogue import SCHEMA, TypeSet, find_types
from acdissect.messages.clues import Clue, all_of, any_of, ascii_clue, opcode_clue, text_clue
from acdissect.messages.message import Message
from acdissect.schema.codecs import CODECS, encode_text
from acdissect.schema.model import Field
from acdissect.schema.walk import Finder
from acdissect.transport.packet import Packet

Test = Callable[[Message], bool]

# Up to this many, searching the bytes for each costs less than decoding.
FEW_IDS = 32


@cache
def is_text(member: Field) -> bool:
    codecs = (SCHEMA.types[shape.type].codec for shape in member.shapes if shape.type)
    return bool(member.encoding) or any(codec and CODECS[codec].is_text for codec in codecs)


OBJECT_IDS = Finder(SCHEMA, lambda member, role: role == "object_id")
TEXTS = Finder(SCHEMA, lambda member, role: is_text(member))


@dataclass(frozen=True)
class Filters:
    """All must hold. Where one has several values, any of them will do."""

    types: tuple[str | int, ...] = ()
    direction: str | None = None
    sessions: tuple[int, ...] = ()
    frames: tuple[range, ...] = ()
    objects: tuple[int, ...] = ()
    object_names: tuple[str, ...] = ()  # with these, objects are left to `selection.Selection`
    texts: tuple[str, ...] = ()
    where: tuple[str, ...] = ()  # each must hold
    duplicates: bool = False
    excluded: tuple[str | int, ...] = ()  # types
    no_background: bool = False
    seconds: tuple[tuple[float, float], ...] = ()  # since the first packet, so left to `Selection` too

    def __getstate__(self) -> dict[str, object]:
        """Compiled tests do not pickle."""
        return {one.name: getattr(self, one.name) for one in fields(self)}

    @cached_property
    def hiding_tests(self) -> list[Test]:
        """For what is left out even around a hit."""
        tests: list[Test] = [_type_test(find_types(self.excluded))] if self.excluded else []
        return [*tests, is_background] if self.no_background else tests

    def hides(self, message: Message) -> bool:
        return any(test(message) for test in self.hiding_tests)

    def is_in_time(self, time: float, start_time: float) -> bool:
        """To the millisecond, as times are printed."""
        if not self.seconds:
            return True
        moment = round(time - start_time, 3)
        return any(first <= moment <= last for first, last in self.seconds)

    @cached_property
    def content_tests(self) -> list[Test]:
        tests = []
        chosen = find_types(self.types)
        if self.types:
            tests.append(_type_test(chosen))
        if self.hiding_tests:
            tests.append(lambda message: not self.hides(message))
        if self.objects and not self.object_names:
            tests.append(lambda message: concerns(message, self.objects))
        if self.texts:
            tests.append(_text_test(self.texts))
        if self.where:
            from acdissect.messages.where import compile_where

            tests += (compile_where(source, chosen.types) for source in self.where)
        return tests

    def content_clue(self) -> Clue:
        """What the types, texts and conditions call for."""
        chosen = find_types(self.types)
        clues = [any_of(map(ascii_clue if _bytes_decide(self.texts) else text_clue, self.texts))]
        if self.types:
            clues.append(opcode_clue([*chosen.opcodes, *(known.opcode for known in chosen.types)]))
        if self.where:
            from acdissect.messages.where import where_clue

            clues += (where_clue(source, chosen.types) for source in self.where)
        return all_of(clues)

    def check(self) -> None:
        """Raises AcdissectError for a misspelt name, before any capture is read."""
        _ = self.content_tests

    @property
    def narrows(self) -> bool:
        return bool(
            self.direction
            or self.sessions
            or self.frames
            or self.seconds
            or self.object_names
            or self.content_tests
        )

    def covers(self, item: Message | Packet) -> bool:
        """Whether the direction, session and frame are wanted."""
        return (
            self.direction in (None, item.direction)
            and (not self.sessions or item.session in self.sessions)
            and (not self.frames or any(item.frame in frames for frames in self.frames))
        )

    def accepts(self, message: Message) -> bool:
        if (message.duplicate and not self.duplicates) or not self.covers(message):
            return False
        for test in self.content_tests:  # noqa: SIM110 (a generator would cost more than most tests)
            if not test(message):
                return False
        return True


def _type_test(chosen: TypeSet) -> Test:
    types, opcodes = frozenset(chosen.types), chosen.opcodes
    return lambda message: message.type in types or message.opcode in opcodes or message.sub_opcode in opcodes


def _has_bytes_of(message: Message, ids: Collection[int]) -> bool:
    for number in ids:  # noqa: SIM110 (this is most of a search for an object)
        if message.data.find(number.to_bytes(4, "little")) >= 0:
            return True
    return False


def concerns(message: Message, ids: Collection[int]) -> bool:
    """Whether one of these stands where the schema has an object id."""
    if len(ids) <= FEW_IDS and not _has_bytes_of(message, ids):
        return False
    return (
        message.envelope.get("event_object_id") in ids
        or any(found.value in ids for found in OBJECT_IDS.find(message.place()))
        or (message.error is not None and _has_bytes_of(message, ids))  # past the layout, only bytes tell
    )


def _wire_forms(texts: Iterable[str]) -> list[bytes]:
    """Each text in both encodings, as `bytes.lower` would leave it."""
    forms = []
    for text in texts:
        for encoding in ("cp1252", "utf-16-le"):
            for spelling in {text, text.lower(), text.upper()}:
                try:
                    forms.append(encode_text(spelling, encoding).lower())
                except ValueError:
                    continue
    return list(dict.fromkeys(forms))


def _bytes_decide(texts: Iterable[str]) -> bool:
    """Bytes fold only the case of ASCII letters, so only for those can they rule a message out."""
    return all(text.isascii() for text in texts)


def _text_test(texts: tuple[str, ...]) -> Test:
    wanted, forms = [text.lower() for text in texts], _wire_forms(texts)
    bytes_decide = _bytes_decide(texts)

    def test(message: Message) -> bool:
        in_bytes = max(map(message.data.lower().find, forms), default=-1) >= 0
        if bytes_decide and not in_bytes:
            return False
        found = (one.value.lower() for one in TEXTS.find(message.place()) if isinstance(one.value, str))
        return any(text in value for value in found for text in wanted) or (
            in_bytes and message.error is not None
        )

    return test
