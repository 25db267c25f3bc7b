"""Finds opcodes in a capture's bytes. A start is where the header of a fragment begins."""

import re
from collections.abc import Iterable
from functools import cache
from struct import unpack

from acdissect.messages.catalogue import ENVELOPES
from acdissect.messages.message import decode
from acdissect.transport.packet import FRAGMENT_HEADER

FEW_OPCODES = 4  # searching for more costs as much as looking at every message
LONGEST_HEAD = max(one.size for one in ENVELOPES.values())

_DATA = FRAGMENT_HEADER.size
_SUB_OPCODE_AT = {one.opcode: one.sub_opcode_at for one in ENVELOPES.values()}
_ONLY_FRAGMENT = rb"\x01\0......"  # its header from the count on


def opcodes_at(data: bytes, starts: Iterable[int]) -> set[int]:
    """Past the end of a short message this reads what follows, which can only add to the result."""
    heads = b"".join(
        [data[start + _DATA : start + _DATA + LONGEST_HEAD].ljust(LONGEST_HEAD, b"\0") for start in starts]
    )
    words, step = unpack(f"<{len(heads) // 4}I", heads), LONGEST_HEAD // 4
    opcodes = words[::step]
    found = set(opcodes)
    for envelope, place in _SUB_OPCODE_AT.items():
        found.update(
            [
                inner
                for outer, inner in zip(opcodes, words[place // 4 :: step], strict=True)
                if outer == envelope
            ]
        )
    return found


@cache
def _pattern(opcode: int) -> re.Pattern[bytes]:
    """The opcode stands first, since `re` is quick only at finding a literal."""
    wrappers = (
        re.escape(one.prefix) + b"." * (one.sub_opcode_at - one.bare_size) for one in ENVELOPES.values()
    )
    before = b"|".join(b"(?<=%b%b....)" % (_ONLY_FRAGMENT, one) for one in (b"", *wrappers))
    return re.compile(b"%b(?:%b)" % (re.escape(opcode.to_bytes(4, "little")), before), re.DOTALL)


def likely_starts(data: bytes, opcodes: Iterable[int]) -> set[int]:
    """Of every message in one fragment that has one of the opcodes, and a few places that are no starts."""
    starts: set[int] = set()
    for search in (_pattern(one).search for one in opcodes):
        at = -1
        while found := search(data, at + 1):
            at = found.start()
            starts.update(at - _DATA - place for place in (0, *_SUB_OPCODE_AT.values()))
    return starts


def is_message_at(data: bytes, start: int, opcodes: frozenset[int]) -> bool:
    """Whether the bytes there read as a whole message with one of the opcodes, as chance bytes do not."""
    if start < 0:
        return False
    _, _, count, size, index, queue = FRAGMENT_HEADER.unpack_from(data, start)
    if count != 1 or index:
        return False
    readings = (decode(data[start + _DATA : start + size], direction) for direction in ("c2s", "s2c"))
    return any(
        one.type and one.type.opcode in opcodes and one.type.queue == queue and not one.error
        for one in readings
    )
