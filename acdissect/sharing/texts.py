"""Where a message holds text and padding, and what the schema says about each text."""

import re
import struct
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from acdissect.messages.catalogue import SCHEMA
from acdissect.messages.message import Message
from acdissect.schema.codecs import CODECS, decode_bytes, encode_text, read_compressed_count
from acdissect.schema.model import Fields, Type
from acdissect.schema.trace import Span
from acdissect.schema.walk import role_of
from acdissect.world.world_object import PLAYER_IDS

_NOBODY = 0xFFFFFFFF  # the author of the pages that came with the game
# An `object_name` by one of these names is that of the object which the message is about.
_OWN_NAMES = ("name", "plural_name", "display_name")
# The blank in a stock notice is someone's name, unless the notice's own name says otherwise.
_NOTICES_OF_THINGS = re.compile(
    "skill|channel|hook|salvag|material|use_item_magic|attribute|augmentation|buy_house|currently|must_wait"
    "|24_hours|your_allegiance_is_now|status_changed"
)
_NOTICES_OF_TYPED_TEXT = re.compile("^afk|known_as|(open|closed)_fellowship|message_blocked")


class Text(NamedTuple):
    start: int
    wide: bool  # UTF-16, not Windows-1252
    value: str  # one character for each byte or UTF-16 unit, so that equal lengths mean equal sizes
    role: str
    of_player: bool | None  # whether the object that it names, or its speaker, is a player; None if unknown
    speaker: str = ""
    is_pet: bool = False  # its name then starts with its owner's

    @property
    def is_the_games(self) -> bool:
        """Whether it is written by the game, and so may be known to anyone."""
        if self.role in ("typed_text", "player_name"):
            return self.of_player is False
        return self.role != "account" and not (self.role == "object_name" and self.of_player)

    def encode(self, value: str) -> bytes:
        return encode_text(value, "utf-16-le" if self.wide else "cp1252")


class Padding(NamedTuple):
    start: int
    end: int


def parts(message: Message) -> Iterator[Text | Padding]:
    """As far as the message can be read."""
    if message.type and _has_parts(owner := SCHEMA.types[message.type.type]):
        # A message that names no object is about the player.
        yield from _walk(message.data, owner, message.spans(), about_player=True)


def has_text(message: Message) -> bool:
    return message.type is not None and _has_parts(SCHEMA.types[message.type.type], padding=False)


@cache
def _has_parts(owner: Type, padding: bool = True) -> bool:
    codecs = {inner.codec for inner in SCHEMA.reachable(owner.name) if inner.codec}
    return (padding and "align" in codecs) or any(CODECS[codec].is_text for codec in codecs)


def _is_player(object_id: int | None) -> bool | None:
    return object_id in PLAYER_IDS if object_id else None


def _walk(data: bytes, owner: Type, spans: list[Span], about_player: bool | None) -> Iterator[Text | Padding]:
    siblings: Fields = {str(span.label): span.value for span in spans}
    if "object_id" in siblings:
        about_player = _is_player(siblings["object_id"])
    for field_span in spans:
        for span in [field_span] if field_span.shape else field_span.children or ():
            inner = SCHEMA.types[span.shape.type] if span.shape and span.shape.type else None
            if inner is None or not _has_parts(inner):
                continue
            if span.children is not None:
                yield from _walk(data, inner, span.children, about_player)
            elif inner.codec == "align":
                yield Padding(span.start, span.end)
            else:
                start, end, value = _locate(data, span, wide=inner.codec == "wstring")
                meaning = _meaning(owner, span, siblings, about_player)
                is_pet = bool(_is_player(siblings.get("pet_owner_id")))
                yield Text(start, inner.codec == "wstring", value, *meaning, is_pet)
                yield Padding(end, span.end)


def _locate(data: bytes, span: Span, *, wide: bool) -> tuple[int, int, str]:
    if wide:
        count, start = read_compressed_count(data, span.start)
        return start, span.end, "".join(map(chr, struct.unpack_from(f"<{count}H", data, start)))
    start = span.start + (6 if data.startswith(b"\xff\xff", span.start) else 2)
    end = start + len(span.value)  # a closing NUL counts as padding
    return start, end, decode_bytes(data[start:end], "cp1252")


def _role_of_game_text(siblings: Fields) -> str:
    """Where the client has the sentence, the text only fills its blank."""
    if siblings.get("confirmation_type") in ("swear_allegiance", "fellowship"):
        return "player_name"
    if "error" not in siblings or _NOTICES_OF_THINGS.search(notice := str(siblings["error"])):
        return "game_text"
    return "typed_text" if _NOTICES_OF_TYPED_TEXT.search(notice) else "object_name"


def _meaning(
    owner: Type, span: Span, siblings: Fields, about_player: bool | None
) -> tuple[str, bool | None, str]:
    member = span.field
    role = role_of(SCHEMA, owner, member, siblings)
    label = siblings.get(member.role_from, member.id)
    if isinstance(label, int):
        return "typed_text", None, ""  # a property that nobody knows may hold anything
    own_id = siblings.get(label.removesuffix("name") + "id")
    if role == "game_text":
        return _role_of_game_text(siblings), None, ""
    if role == "player_name" and label.startswith(("scribe", "author")):
        return role, False if own_id == _NOBODY else _is_player(own_id) or None, ""
    if role == "player_name":
        return role, True, ""
    if role == "object_name":
        return role, about_player if label in _OWN_NAMES else _is_player(own_id), ""
    if role == "typed_text" and siblings.get("author_id") == _NOBODY and not siblings.get("ignore_author"):
        return role, False, ""  # a page that no player wrote or may change
    if role == "typed_text" and (sender := owner.by_id.get("sender_name")) and sender.role == "object_name":
        return role, _is_player(siblings.get("sender_id")), siblings.get("sender_name", "")
    return role, None, ""
