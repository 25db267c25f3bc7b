"""Joins fragments into messages, and knows a message that has come before."""

from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from acdissect.transport.datagram import Direction
from acdissect.transport.packet import Blob, Fragment, Packet

REMEMBERED = 32_768  # the latest messages and pieces of messages that are known when they come again
MAX_UNFINISHED = 4096
MAX_UNFINISHED_BYTES = 32 << 20

_PIECE_OVERHEAD = 200  # bytes that Python needs to keep a piece, so that empty ones count too
# Retail reuses ids, so pieces this many seconds old belong to another message.
_STALE = 300
_STALE_REPEAT = 2
_new = object.__new__


class Incomplete(NamedTuple):
    """A message that was given up on."""

    frame: int  # of the first piece to arrive
    connection: int
    direction: Direction
    sequence: int
    id: int
    received: int
    expected: int
    time: float  # of the last piece to arrive


class Conflict(NamedTuple):
    """A fragment that contradicts an earlier one."""

    frame: int
    connection: int
    direction: Direction
    sequence: int
    piece: int


Fault = Incomplete | Conflict


@dataclass(slots=True)
class _Unfinished:
    place: Incomplete
    time: float
    pieces: dict[int, bytes] = field(default_factory=dict)
    frames: dict[int, int] = field(default_factory=dict)
    size: int = 0
    packet: int = 0
    only_repeats: bool = True  # every piece so far is from a message that was completed


class Reassembler:
    """Serves any number of streams, so that the limits hold for all of them together."""

    def __init__(self, report: Callable[[Fault], None] = lambda fault: None) -> None:
        self._report = report
        self._unfinished: OrderedDict[tuple[int, int, int], _Unfinished] = OrderedDict()
        self._size = 0
        # Fingerprints in two generations: dropping the older one is cheaper than keeping an order.
        self._seen: set[int] = set()
        self._seen_before: set[int] = set()

    def add(self, stream: int, packet: Packet) -> list[Blob]:
        """The messages that the packet completes. `stream` numbers its connection and direction."""
        blobs = []
        for fragment in packet.fragments:
            if fragment.count == 1 and not fragment.index:
                data = fragment.data
                frames: tuple[int, ...] = (packet.frame,)
                last = packet.sequence
            elif joined := self._add_piece(stream, packet, fragment):
                data, frames, last = joined
            else:
                continue
            sequence = fragment.sequence
            fingerprint = hash((stream, fragment.id, data, sequence))
            duplicate = fingerprint in self._seen or fingerprint in self._seen_before
            self._seen.add(fingerprint)
            blobs.append(blob := _new(Blob))  # half the cost of calling the class
            blob.sequence, blob.id, blob.queue = sequence, fragment.id, fragment.queue
            blob.data, blob.duplicate, blob.frames = data, duplicate, frames
            blob.packet, blob.travelled = last, None
        if len(self._seen) >= REMEMBERED:
            self._seen_before, self._seen = self._seen, set()
        return blobs

    def finish(self) -> None:
        for key in sorted(self._unfinished, key=lambda key: self._unfinished[key].place.frame):
            self._give_up(key)
        self._seen, self._seen_before = set(), set()

    def _add_piece(
        self, stream: int, packet: Packet, fragment: Fragment
    ) -> tuple[bytes, tuple[int, ...], int] | None:
        index, count = fragment.index, fragment.count
        if index >= count:
            self._report(_place(packet, fragment))
            return None
        key = (stream, fragment.id, fragment.sequence)
        fingerprint = hash((key, index, fragment.data))
        repeat = fingerprint in self._seen or fingerprint in self._seen_before

        message = self._unfinished.get(key)
        if message:
            patience = _STALE_REPEAT if message.only_repeats and not repeat else _STALE
            stale = packet.time - message.time > patience
            recounted = message.place.expected != count
            differs = recounted or message.pieces.get(index, fragment.data) != fragment.data
            if differs and not (stale or message.only_repeats):
                self._report(Conflict(*_place(packet, fragment)[:4], index))
            if recounted or stale:
                self._give_up(key)
                message = None
        if not message:
            message = self._unfinished[key] = _Unfinished(_place(packet, fragment), packet.time)
        self._unfinished.move_to_end(key)

        replaced = message.pieces.get(index)
        growth = len(fragment.data) + (_PIECE_OVERHEAD if replaced is None else -len(replaced))
        message.pieces[index] = fragment.data
        if replaced != fragment.data:
            message.frames[index] = packet.frame
        message.time = packet.time
        message.packet = max(message.packet, packet.sequence)
        message.only_repeats &= repeat
        message.size += growth
        self._size += growth

        if len(message.pieces) < count:
            while len(self._unfinished) > MAX_UNFINISHED or self._size > MAX_UNFINISHED_BYTES:
                self._give_up(next(iter(self._unfinished)))
            return None
        del self._unfinished[key]
        self._size -= message.size
        # A piece that is sent again later must not pass for the start of a lost message.
        self._seen.update(hash((key, *piece)) for piece in message.pieces.items())
        data = b"".join([message.pieces[number] for number in range(count)])
        return data, tuple(sorted(set(message.frames.values()))), message.packet

    def _give_up(self, key: tuple[int, int, int]) -> None:
        message = self._unfinished.pop(key)
        self._size -= message.size
        if not message.only_repeats:
            self._report(message.place._replace(received=len(message.pieces), time=message.time))


def _place(packet: Packet, fragment: Fragment) -> Incomplete:
    origin = (packet.frame, packet.connection, packet.direction)
    return Incomplete(*origin, fragment.sequence, fragment.id, 0, fragment.count, packet.time)
