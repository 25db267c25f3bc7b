"""Large captures, made by repeating a small one."""

from collections.abc import Iterable, Iterator
from dataclasses import astuple, dataclass
from ipaddress import IPv4Address
from itertools import islice
from pathlib import Path

from acdissect.capture import open_captures, write_capture
from acdissect.errors import AcdissectError
from acdissect.transport.datagram import Datagram
from acdissect.transport.packet import Packet
from acdissect.transport.summary import Counts
from acdissect.transport.tracker import Tracker, TransportOptions
from captures.story import WREN, Story

_FIRST_CLIENT = IPv4Address("198.18.0.1")  # of the range set aside for benchmarks
_PAUSE = 600  # seconds between repeats
_MADE_UP_PACKETS = 9000  # as in twenty minutes of play


@dataclass(frozen=True)
class LargeCapture:
    """A file, and what a correct reader finds in it."""

    path: Path
    repeats: int
    sessions: int
    counts: Counts  # packets, messages, duplicates, and checksums by verdict


class Original:
    """The traffic to repeat, with all that is not Asheron's Call left out."""

    def __init__(self, datagrams: Iterable[Datagram], most_packets: int | None = None) -> None:
        tracker = _tracker()
        self.packets: list[Packet] = list(islice(tracker.packets(datagrams), most_packets))
        if not self.packets:
            raise AcdissectError("the capture holds no Asheron's Call traffic")
        # Counted afresh, because the first tracker may have read past the last packet kept.
        tracker = _tracker()
        for _ in tracker.packets(self.datagrams(range(1))):
            pass
        self.counts, self.sessions = tracker.counts, tracker.session_count

    def datagrams(self, repeats: range) -> Iterator[Datagram]:
        """Each repeat comes later and from new client addresses, so its sessions and messages are new."""
        times = [packet.time for packet in self.packets]
        period = max(times) - min(times) + _PAUSE
        hosts = sorted({(p.source if p.direction == "c2s" else p.destination)[0] for p in self.packets})
        frame = 0
        for repeat in repeats:
            moved = {host: str(_FIRST_CLIENT + repeat * len(hosts) + n) for n, host in enumerate(hosts)}
            for packet in self.packets:
                source, destination = packet.source, packet.destination
                if packet.direction == "c2s":
                    source = (moved[source[0]], source[1])
                else:
                    destination = (moved[destination[0]], destination[1])
                frame += 1
                time = packet.time + repeat * period
                yield Datagram(frame, time, source, destination, packet.payload, packet.reason == "cut")

    def write(self, path: Path, repeats: int, first: int = 0) -> LargeCapture:
        """Files with different values of `first` can hold different sessions."""
        write_capture(path, self.datagrams(range(first, first + repeats)))
        counts = Counts(*(repeats * number for number in astuple(self.counts)))
        return LargeCapture(path, repeats, repeats * self.sessions, counts)


def recorded(path: Path, most_packets: int) -> Original:
    return Original(next(open_captures(path, _ignore)).datagrams(), most_packets)


def made_up(packets: int) -> Original:
    """The sample session, with as much play as brings it near this size or that of a real session."""
    return Original(Story(WREN).tell(min(packets, _MADE_UP_PACKETS)))


def _ignore(warning: str) -> None:
    """Damage is part of the traffic, and shows in the counts."""


def _tracker() -> Tracker:
    return Tracker(TransportOptions(), _ignore)
