"""What a message holds beside its fields: its envelope, its padding, and the bytes of an unknown type."""

import struct
from collections.abc import Iterator
from functools import cache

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


def are_same_bytes(old: bytes, new: bytes, matches: Matches) -> bool:
    """With no layout to go by, any word that holds an object's id in both runs is taken for that."""
    whole = len(old) - len(old) % _WORD.size
    if len(old) != len(new) or old[whole:] != new[whole:]:
        return False
    words = zip(_WORD.iter_unpack(old[:whole]), _WORD.iter_unpack(new[:whole]), strict=True)
    return all(first == second or matches.recorded.get(second) == first for (first,), (second,) in words)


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
