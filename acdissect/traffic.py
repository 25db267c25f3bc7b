"""Datagrams to packets to messages: the one way in which all traffic is read."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from acdissect.capture import CaptureFile
from acdissect.errors import Warn
from acdissect.messages.filters import Filters
from acdissect.messages.masking import Masking
from acdissect.messages.message import Message
from acdissect.messages.pieces import PieceMasking
from acdissect.selection import Selection
from acdissect.text import plural, printable
from acdissect.transport.datagram import Datagram
from acdissect.transport.packet import Packet
from acdissect.transport.tracker import Tracker, TransportOptions
from acdissect.world.names import ObjectNames

# Passes on every packet, and may take out messages that nobody will see, to spare their masking.
Sieve = Callable[[Iterator[Packet]], Iterator[Packet]]


class Traffic:
    """One pass over one capture. `tracker` has its sessions and totals so far.

    Secrets are masked here, before any filter or output sees them, unless `options.show_secrets` is set.
    """

    def __init__(
        self,
        datagrams: Iterable[Datagram],
        options: TransportOptions,
        warn: Warn,
        file: CaptureFile | None = None,
    ) -> None:
        self.file = file
        self.name = file.name if file else None
        self.warn: Warn = (lambda text: warn(f"{printable(file.name)}: {text}")) if file else warn
        self.tracker = Tracker(options, self.warn)
        self.start_time = 0.0  # of the first packet
        self._datagrams = datagrams
        self._ports = options.ports
        self._show_secrets = options.show_secrets

    def packets(self, *, with_bytes: bool = False) -> Iterator[Packet]:
        """Ask `with_bytes` to give out a `payload`: a piece then waits for the rest of its message."""
        packets = self._as_travelled()
        return (
            packets if self._show_secrets else (PieceMasking() if with_bytes else Masking()).packets(packets)
        )

    def _as_travelled(self) -> Iterator[Packet]:
        packets = self.tracker.packets(self._datagrams)
        if first := next(packets, None):
            self.start_time = first.time
            yield first
            yield from packets
        elif self.file and self.file.frames:
            place = f" on port {', '.join(map(str, self._ports))}" if self._ports else ""
            self.warn(f"no Asheron's Call traffic{place} in its {plural(self.file.frames, 'frame')}")
        elif self.file and not self.file.damage:
            self.warn("the capture is empty: it has no frames")

    def messages(self, filters: Filters | None = None) -> Iterator[Message]:
        """In the order in which they were completed. Duplicates are left out unless `filters` wants them."""
        return self.selected(
            self.selection(filters) if filters and (filters.narrows or filters.duplicates) else None
        )

    def selection(self, filters: Filters, names: ObjectNames | None = None) -> Selection:
        return Selection(filters, lambda: self.start_time, names)

    def selected(self, selection: Selection | None) -> Iterator[Message]:
        if selection is None:
            return self.sifted(iter, duplicates=False)
        return filter(selection.accepts, self.sifted(iter, duplicates=True))

    def sifted(self, sieve: Sieve, *, duplicates: bool) -> Iterator[Message]:
        packets, name = sieve(self._as_travelled()), self.name
        if not self._show_secrets:
            return Masking().messages(packets, name, duplicates)
        blobs = ((packet, blob) for packet in packets for blob in packet.blobs)
        return (Message(packet, blob, name) for packet, blob in blobs if duplicates or not blob.duplicate)


_Result = TypeVar("_Result")
# A command's work on one capture. It is told whether its output must name the file, and writes whole lines of
# UTF-8. It may run in another process, so it and its result must pickle.
Work = Callable[[Traffic, bool, Callable[[bytes], object]], _Result]


def discard(lines: bytes) -> None:
    """For work that writes nothing."""


class Captures:
    """Any number of captures. These are read one by one; a command's may be read at the same time."""

    passed_over = 0
    may_hide_object = False  # one that was passed over may have the object that was asked for

    def __init__(self, traffics: Iterable[Traffic]) -> None:
        self._traffics = traffics

    def results(
        self, work: Work[_Result], write: Callable[[bytes], object] | None = None
    ) -> Iterator[_Result]:
        """In the order of the captures, each after its output and its warnings."""
        return (work(traffic, True, write or discard) for traffic in self._traffics)


def as_captures(captures: Captures | Iterable[Traffic]) -> Captures:
    return captures if isinstance(captures, Captures) else Captures(captures)
