"""One capture, whatever its format and wherever it lies."""

from collections.abc import Callable, Iterator

from acdissect.capture.source import Source
from acdissect.capture.stream import ByteStream, Damage
from acdissect.errors import AcdissectError, Warn
from acdissect.transport.datagram import Datagram

# Yields the datagrams of a stream, counts `frames`, and raises Damage where it cannot go on.
Reader = Callable[["CaptureFile", ByteStream], Iterator[Datagram]]
# Runs over the plain records from a position on, if any. Gives the position after them, and their number.
Skim = Callable[[bytes, int], tuple[int, int]]
# Takes the link type, the byte order, the bytes before each frame, and for pcapng the interface.
Skimmer = Callable[[int, str, int, int | None], Skim | None]


class CaptureFile:
    """A capture that is ready to read. It holds no open file until then."""

    def __init__(self, source: Source, format: str, reader: Reader, warn: Warn) -> None:
        self.name = source.name
        self.format = format
        self.frames = 0  # read so far, UDP or not
        self.damage: str | None = None
        self.source = source
        self.skimmer: Skimmer | None = None  # the records that it takes give no datagrams
        self._reader = reader
        self._warn = warn
        self._started = False
        # A gzip file does not know its unpacked size, so progress is that of the packed bytes.
        self._meter = source
        while self._meter.size is None and self._meter.parent:
            self._meter = self._meter.parent

    def reopened(self, warn: Warn, source: Source | None = None) -> "CaptureFile":
        """The same capture, unread, with its warnings going elsewhere. It pickles if `warn` does."""
        return CaptureFile(source or self.source, self.format, self._reader, warn)

    @property
    def bytes_done(self) -> int:
        return self._meter.position if self._started else 0

    @property
    def bytes_total(self) -> int | None:
        """None on a pipe."""
        return self._meter.size

    def datagrams(self) -> Iterator[Datagram]:
        """Every UDP datagram, as far as any damage. Each call starts over, which a pipe cannot."""
        if self._started and self.source.once:
            raise AcdissectError(f"{self.name}: a pipe can be read only once; save it to a file first")
        self._started = True
        self.frames = 0
        self.damage = None
        stream = self.source.open()
        problem = None
        try:
            yield from self._reader(self, stream)
        except Damage as damage:
            problem = str(damage)
        # A cut archive explains a cut record, not the other way round.
        if problem := stream.fault or problem:
            unpacked = " of the unpacked data" if self.source.depth else ""
            self.report_damage(
                f"damaged at frame {self.frames + 1}, byte {stream.offset}{unpacked}: {problem}"
            )

    def report_damage(self, text: str) -> None:
        self.damage = text
        self.warn(text)

    def warn(self, text: str) -> None:
        self._warn(f"{self.name}: {text}")
