"""What both ends of a connection do: number, key, keep and resend packets, and verify the peer's."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from acdissect.transport.flags import RETRANSMISSION
from acdissect.transport.headers import Fields, encode_headers
from acdissect.transport.isaac import Isaac
from acdissect.transport.limits import MAX_FRAGMENT_DATA
from acdissect.transport.packet import Fragment, Packet, build_packet

MAX_BODY = 464
MAX_NAK_ENTRIES = 115
ACK_INTERVAL = 2.0
NEVER = float("inf")

Headers = Mapping[str, Fields]


def split(data: bytes, sequence: int, id_word: int, queue: int) -> list[Fragment]:
    pieces = [
        data[start : start + MAX_FRAGMENT_DATA] for start in range(0, len(data) or 1, MAX_FRAGMENT_DATA)
    ]
    return [
        Fragment(sequence, id_word, len(pieces), index, queue, piece) for index, piece in enumerate(pieces)
    ]


class KeyWindow:
    """The peer's next unused key words. Each works once, and a skipped one keeps its place in the window.

    A capture's `KeyStream` searches far for a word. A live end must not: damage would cost it seconds.
    """

    def __init__(self, seed: int, size: int) -> None:
        self._words = iter(Isaac(seed))
        self._unused = Counter(next(self._words) for _ in range(size))

    def accepts(self, packet: Packet) -> bool:
        word = packet.key_word
        if word is None:
            return packet.checksum == "valid"
        if word not in self._unused:
            return False
        self._unused[word] -= 1
        if not self._unused[word]:
            del self._unused[word]
        self._unused[next(self._words)] += 1
        return True


class Sent(NamedTuple):
    time: float
    headers: Headers
    fragments: Sequence[Fragment]
    key_word: int | None


class Sender:
    """One direction's outgoing packets. What it builds waits in `ready` for `take`."""

    def __init__(self, sender_id: int, seed: int, ticks_a_second: int, start: float) -> None:
        self.sequence = 1  # the last one used; the first packet has 2
        self.queue: deque[Fragment] = deque()
        self.kept: dict[int, Sent] = {}
        self.ready: list[bytes] = []
        self._id = sender_id
        self._words: Iterator[int] = iter(Isaac(seed))
        self._ticks_a_second = ticks_a_second
        self._start = start

    def take(self) -> list[bytes]:
        ready, self.ready = self.ready, []
        return ready

    def cleartext(self, now: float, headers: Headers, *, sequence: int | None = None, flags: int = 0) -> None:
        """A packet that takes no sequence of its own, and is never sent again."""
        self._build(self.sequence if sequence is None else sequence, Sent(now, headers, (), None), flags)

    def numbered(
        self, now: float, headers: Headers, fragments: Sequence[Fragment] = (), *, keyed: bool = True
    ) -> None:
        self.sequence += 1
        sent = self.kept[self.sequence] = Sent(now, headers, fragments, next(self._words) if keyed else None)
        self._build(self.sequence, sent)

    def next_fragments(self) -> list[Fragment]:
        """As much of the queue as fits in one packet."""
        fragments, room = [], MAX_BODY
        while self.queue and self.queue[0].size <= room:
            room -= self.queue[0].size
            fragments.append(self.queue.popleft())
        return fragments

    def resend(self, sequences: Iterable[int]) -> list[int]:
        """Sends these again, lowest first, each with its own key word. Gives those no longer kept."""
        wanted = sorted(set(sequences))
        for sequence in wanted:
            if sequence in self.kept:
                self._build(sequence, self.kept[sequence], RETRANSMISSION)
        return [sequence for sequence in wanted if sequence not in self.kept]

    def forget(self, *, below: int = 0, before: float = -NEVER) -> None:
        while self.kept:
            oldest = next(iter(self.kept))
            if oldest >= below and self.kept[oldest].time >= before:
                break
            del self.kept[oldest]

    def _build(self, sequence: int, sent: Sent, flags: int = 0) -> None:
        header_flags, header_bytes = encode_headers(sent.headers)
        self.ready.append(
            build_packet(
                sequence=sequence,
                flags=flags | header_flags,
                id=self._id,
                header_time=int((sent.time - self._start) * self._ticks_a_second) & 0xFFFF,
                iteration=1,
                headers=header_bytes,
                fragments=sent.fragments,
                key_word=sent.key_word,
            )
        )


class Reorderer:
    """Holds early packets until those before them have come."""

    def __init__(self) -> None:
        self.received = 1  # the highest sequence with no gap below it
        self.held: dict[int, Packet | None] = {}  # None stands for a packet that will never come

    def missing(self, up_to: int) -> list[int]:
        gaps = []
        for sequence in range(self.received + 1, up_to + 1):
            if sequence not in self.held:
                gaps.append(sequence)
                if len(gaps) == MAX_NAK_ENTRIES:
                    break
        return gaps

    def release(self) -> Iterator[Packet]:
        while self.received + 1 in self.held:
            self.received += 1
            if packet := self.held.pop(self.received):
                yield packet
