"""What a message holds beside its fields: its envelope, its padding, and the bytes of an unknown type."""

import struct
from collections.abc import Iterator
from functools import cache
from itertools import zip_longest

from acdissect.conformance.diff.run import Item
from acdissect.conformance.matching import Matches
from acdissect.messages.catalogue import ENVELOPES, SCHEMA
from acdissect.messages.message import Message
from acdissect.schema.model import MessageType
from acdissect.schema.trace import Span, join_path

_WORD = struct.Struct("<I")
_ZERO_OR_NOT = bytes([0, *[1] * 255])


def envelope_name(message: Message) -> str:
    return "none" if message.sub_opcode is None else ENVELOPES[message.direction].name


def body_of(message: Message) -> bytes:
    return message.data[4 if message.sub_opcode is None else ENVELOPES[message.direction].size :]


def other_bytes(old: bytes, new: bytes, matches: Matches) -> list[int]:
    """Their offsets. With no layout to go by, a word that is an object's id in both runs passes."""
    whole = min(len(old), len(new)) // _WORD.size * _WORD.size
    words = enumerate(zip(_WORD.iter_unpack(old[:whole]), _WORD.iter_unpack(new[:whole]), strict=True))
    ids = {at for at, ((first,), (second,)) in words if matches.recorded.get(second) == first}
    pairs = enumerate(zip_longest(old, new))
    return [at for at, (first, second) in pairs if first != second and at // _WORD.size not in ids]


@cache
def _has_padding(known: MessageType) -> bool:
    return any(owner.codec == "align" for owner in SCHEMA.reachable(known.type))


def _paddings(spans: list[Span], path: str = "") -> Iterator[tuple[str, slice]]:
    for span in spans:
        if span.children:
            yield from _paddings(span.children, join_path(path, span.label))
        elif span.value is None and span.children is None and span.end > span.start:
            yield join_path(path, span.label), slice(span.start, span.end)


class Paddings:
    """Finds padding that is not zero, where a value that was written too late ends up."""

    def __init__(self) -> None:
        self._places: dict[tuple[int, int], dict[str, slice]] = {}  # a trace is slow

    def filled(self, item: Item) -> dict[str, bytes]:
        message = item.message
        if message.type is None or message.error or not _has_padding(message.type):
            return {}
        if (key := (item.shape, len(message.data))) not in self._places:
            self._places[key] = dict(_paddings(message.spans()))
        return {path: held for path, place in self._places[key].items() if any(held := message.data[place])}


def have_same_zeros(old: bytes, new: bytes) -> bool:
    return old.translate(_ZERO_OR_NOT) == new.translate(_ZERO_OR_NOT)
