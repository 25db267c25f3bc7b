"""Output whose reader may go away, as `head` does. That changes neither a command's status nor its files."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, TextIO

from acdissect.errors import cannot_write


class _NoReader(BaseException):
    """Leaves `while_read`. No handler of errors on the way is to take it for one."""


class Outlet(io.FileIO):
    """Drops all that is written once the reader has gone, or once a fault has been reported."""

    def __init__(self, file: int | str | os.PathLike[str], title: str) -> None:
        super().__init__(file, "w", closefd=not isinstance(file, int))
        self._title = title
        self.drops = False
        self.stops_command = False

    def write(self, data: Any) -> int:
        if not self.drops:
            try:
                return super().write(data)
            except OSError as error:
                self.drops = True
                if not _is_closed_pipe(error):
                    raise cannot_write(self._title, error) from error
        if self.stops_command:
            self.stops_command = False
            raise _NoReader
        return len(data)


def _is_closed_pipe(error: OSError) -> bool:
    # Windows says EINVAL, and some shells make their pipes of sockets.
    return isinstance(error, ConnectionError) or (sys.platform == "win32" and error.errno == errno.EINVAL)


def _outlet_of(stream: TextIO) -> Outlet | None:
    buffer = getattr(stream, "buffer", None)
    raw = getattr(buffer, "raw", buffer)
    return raw if isinstance(raw, Outlet) else None


def _guarded(stream: TextIO | None, title: str) -> TextIO:
    if stream is None:  # the command was started without it
        return io.TextIOWrapper(Outlet(os.devnull, title), "utf-8", "backslashreplace")
    if not isinstance(stream, io.TextIOWrapper):
        return stream
    stream.reconfigure(errors="backslashreplace")  # a console may lack a captured character
    if type(getattr(stream.buffer, "raw", stream.buffer)) is not io.FileIO:
        return stream  # a Windows console, or memory
    outlet = Outlet(stream.fileno(), title)
    return io.TextIOWrapper(
        outlet if stream.write_through else io.BufferedWriter(outlet),
        stream.encoding,
        stream.errors,
        line_buffering=bool(stream.line_buffering),
        write_through=stream.write_through,
    )


@contextmanager
def guarded_streams() -> Iterator[None]:
    """Puts an `Outlet` under standard output and standard error. What is not flushed in the block is lost."""
    before = sys.stdout, sys.stderr
    sys.stdout, sys.stderr = _guarded(sys.stdout, "standard output"), _guarded(sys.stderr, "standard error")
    try:
        yield
    finally:
        drop_output()
        sys.stdout, sys.stderr = before


def drop_output() -> None:
    """So that a command that was told to end does not wait for a reader."""
    if outlet := _outlet_of(sys.stdout):
        outlet.drops = True


@contextmanager
def while_read() -> Iterator[None]:
    """Leaves the block as soon as standard output has lost its reader.

    It is for work that only prints. Without it a command runs on, to its verdict and its files.
    """
    outlet = _outlet_of(sys.stdout)
    if outlet is None:
        yield
        return
    outlet.stops_command = True
    try:
        with suppress(_NoReader):
            yield
    finally:
        outlet.stops_command = False
