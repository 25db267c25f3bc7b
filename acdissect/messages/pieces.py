"""Masks the pieces of a long message by the whole of it, in whatever order they come.

Only those who give out the bytes of packets need this. A message is masked when it is whole anyway.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from acdissect.messages.masking import Masking, is_harmless
from acdissect.messages.secrets import STAR
from acdissect.transport.datagram import Endpoint
from acdissect.transport.flags import CONNECT_REQUEST
from acdissect.transport.headers import headers_end
from acdissect.transport.packet import FRAGMENT_HEADER, Fragment, Packet
from acdissect.transport.tracker import MAX_HELD, MAX_HOLD_TIME

_REMEMBERED = 4096  # messages. A finished one counts, since a piece of it may be sent again
_REMEMBERED_BYTES = 32 << 20
_LONGEST_BEGINNING = 64  # pieces


@dataclass(slots=True)
class _Whole:
    count: int
    may_repeat_login: bool  # which a message of any type can do
    pieces: dict[int, bytes] = field(default_factory=dict)
    masked: list[bytes] | None = None
    size: int = 0

    @property
    def is_complete(self) -> bool:
        return len(self.pieces) == self.count


@dataclass(slots=True)
class _Piece(Fragment):
    whole: _Whole

    @property
    def is_harmless(self) -> bool:
        start = self.whole.pieces.get(0, b"") if self.index else self.data
        return not self.whole.may_repeat_login and is_harmless(start)


def is_settled(packet: Packet) -> bool:
    """Whether no packet to come can change how this one is masked. It must have been noted."""
    return all(
        one.whole.is_complete or one.is_harmless for one in packet.fragments if isinstance(one, _Piece)
    )


class PieceMasking(Masking):
    """Stars all of a piece for as long as nothing tells what it belongs to."""

    def __init__(self) -> None:
        super().__init__()
        self._wholes: dict[tuple[Endpoint, Endpoint, int, int, int], _Whole] = {}
        self._size = 0
        self._held: deque[Packet] = deque()

    def packets(self, packets: Iterable[Packet]) -> Iterator[Packet]:
        def in_turn() -> Iterator[Packet]:
            for packet in packets:
                yield from self.hold(packet)
            yield from self.release()

        for packet in in_turn():
            self._mask(packet)
            yield packet

    def hold(self, packet: Packet) -> list[Packet]:
        """Notes it. Gives, in order, the packets that are settled or have waited long enough."""
        self.note(packet)
        held, ready = self._held, []
        held.append(packet)
        while held and (
            is_settled(held[0]) or len(held) > MAX_HELD or abs(packet.time - held[0].time) > MAX_HOLD_TIME
        ):
            ready.append(held.popleft())
        return ready

    def release(self) -> deque[Packet]:
        held, self._held = self._held, deque()
        return held

    def note(self, packet: Packet) -> None:
        """Each packet must be noted in order, and before it is masked."""
        ends = (packet.source, packet.destination)
        if packet.flags & CONNECT_REQUEST:  # a new connection numbers its messages afresh
            for key in [key for key in self._wholes if key[:2] in (ends, ends[::-1])]:
                self._size -= self._wholes.pop(key).size
        for place, one in enumerate(packet.fragments):
            if one.count < 2:
                continue
            key = (*ends, one.id, one.sequence, one.count)
            whole = self._wholes.setdefault(key, _Whole(one.count, bool(self._echoes)))
            packet.fragments[place] = _Piece(
                one.sequence, one.id, one.count, one.index, one.queue, one.data, whole
            )
            known = whole.pieces.get(one.index)
            is_trusted = known is None or packet.checksum != "invalid"
            if is_trusted and one.index < one.count and known != one.data:
                whole.pieces[one.index], whole.masked = one.data, None
                whole.size += one.size
                self._size += one.size
            while len(self._wholes) > _REMEMBERED or self._size > _REMEMBERED_BYTES:
                self._size -= self._wholes.pop(next(iter(self._wholes))).size

    def _fragment(self, packet: Packet, fragment: Fragment) -> bytes:
        if not isinstance(fragment, _Piece):
            return super()._fragment(packet, fragment)
        whole, index, data = fragment.whole, fragment.index, fragment.data
        direction = getattr(packet, "direction", None)
        if fragment.is_harmless and not self._echoes:
            return data
        if whole.is_complete and whole.pieces.get(index) == data:
            if whole.masked is None:
                pieces = [whole.pieces[number] for number in range(whole.count)]
                whole.masked = _cut_like(pieces, self.message(b"".join(pieces), direction))
            return whole.masked[index]
        if index > _LONGEST_BEGINNING or any(number not in whole.pieces for number in range(index)):
            return STAR * len(data)
        before = b"".join(whole.pieces[number] for number in range(index))
        if self._echoes and b":" in before + data:  # a login is recognised only when all of it is there
            return STAR * len(data)
        return self.message(before + data, direction)[len(before) :]

    def _remains(self, packet: Packet, start: int) -> bytes:
        rest = super()._remains(packet, start)
        header = max(headers_end(packet.flags, packet.payload) - start, 0)
        if len(rest) > (end := header + FRAGMENT_HEADER.size):
            _, _, count, _, index, _ = FRAGMENT_HEADER.unpack_from(rest, header)
            if 0 < index < count:  # a later piece, cut short
                return rest[:end].ljust(len(rest), STAR)
        return rest


def _cut_like(pieces: list[bytes], data: bytes) -> list[bytes]:
    parts, start = [], 0
    for piece in pieces:
        parts.append(data[start : start + len(piece)])
        start += len(piece)
    return parts
