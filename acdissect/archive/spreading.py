"""A command's work on one capture as a task, with all that it would have printed kept in its order."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from acdissect.archive.job import Write
from acdissect.archive.outcome import Outcome
from acdissect.archive.shortcut import Shortcut
from acdissect.capture import CaptureFile
from acdissect.errors import AcdissectError, Warn
from acdissect.text import printable
from acdissect.traffic import Traffic, Work
from acdissect.transport.datagram import Datagram
from acdissect.transport.tracker import TransportOptions

# A line that starts so is no output: UTF-8 has no such byte.
_MARK = b"\xff"
_WARNING, _ERROR = b"w", b"e"


@dataclass(frozen=True)
class Spread:
    """The result of the work becomes the outcome's `details`."""

    work: Work[Any]
    options: TransportOptions
    name_file: bool
    shortcut: Shortcut
    always_read: str | None  # a capture's name

    def __call__(self, capture: CaptureFile, write: Write) -> Outcome:
        if capture.name != self.always_read and (passed := self.shortcut.pass_over(capture)):
            return passed

        def warn(text: str, kind: bytes = _WARNING) -> None:
            write(_MARK + kind + printable(text).encode() + b"\n")

        file = capture.reopened(warn)

        def datagrams() -> Iterator[Datagram]:
            try:
                yield from file.datagrams()
            except AcdissectError as error:
                warn(str(error), _ERROR)

        traffic = Traffic(datagrams(), self.options, warn, file)
        return Outcome(capture.name, "read", details=self.work(traffic, self.name_file, write))


def replaying(write: Write, warn: Warn, fail: Warn) -> Write:
    """Takes whole lines of what `Spread` wrote."""

    def replay(lines: bytes) -> None:
        output, *marked = lines.split(_MARK)
        if output:
            write(output)
        for part in marked:
            text, _, output = part[1:].partition(b"\n")
            (warn if part.startswith(_WARNING) else fail)(text.decode())
            if output:
                write(output)

    return replay
