"""What a message holds beside its fields: its envelope, its padding, and the bytes of an unknown type."""

import struct
from collections.abc import Iterator
from contextlib import suppress
from functools import cache

from acdissect.conformance.matching import Matches
from acdissect.errors import AcdissectError
from acdissect.messages.catalogue import ENVELOPES, SCHEMA
from acdissect.messages.encoding import encode
from acdissect.messages.message import Message
from acdissect.schema.model import MessageType
from acdissect.schema.trace import Span, join_path

_WORD = struct.Struct("<I")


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


def _paddings(spans: list[Span], data: bytes, path: str = "") -> Iterator[tuple[str, bytes]]:
    for span in spans:
        if span.children:
            yield from _paddings(span.children, data, join_path(path, span.label))
        elif span.value is None and span.children is None and any(data[span.start : span.end]):
            yield join_path(path, span.label), data[span.start : span.end]


def filled_padding(message: Message) -> dict[str, bytes]:
    """The padding that is not zero, by path. A value that was written too late ends up there."""
    if message.type is None or message.error or not _has_padding(message.type):
        return {}
    with suppress(AcdissectError):  # writing is far quicker than a trace
        if encode(message.label, message.fields, message.direction).endswith(body_of(message)):
            return {}
    return dict(_paddings(message.spans(), message.data))
