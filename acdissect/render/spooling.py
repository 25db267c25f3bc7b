"""Printing that never waits, for commands that have a peer to answer.

A pager, a full pipe or a selection in a Windows console blocks a write for as long as the user likes.
"""

import io
import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from queue import SimpleQueue
from typing import Any, TextIO

from acdissect.text import plural

MAX_BACKLOG = 16 << 20  # bytes

_PATIENCE = 2.0  # seconds for which a command that has ended waits for a reader that takes nothing
_WRITE_SIZE = 4096
_POLL = 0.01


class _Spool:
    """Writes in a thread of its own, and leaves whole writes out while it is too far behind."""

    def __init__(self) -> None:
        self.fault: Exception | None = None
        self.lines_left_out = 0
        self._waiting: SimpleQueue[tuple[Any, bytes] | None] = SimpleQueue()
        self._accepted = self._written = 0
        self._thread = threading.Thread(target=self._work, daemon=True)
        self._thread.start()

    def has_room(self) -> bool:
        # After a gap, wait for half the room, so that there are few gaps.
        return self._accepted - self._written < MAX_BACKLOG // (2 if self.lines_left_out else 1)

    def add(self, target: Any, data: bytes) -> None:
        self._accepted += len(data)
        self._waiting.put((target, data))

    def finish(self, patience: float) -> None:
        """Returns once all is written, or nothing has been for `patience` seconds."""
        self._waiting.put(None)
        written, since = self._written, time.monotonic()
        while self._thread.is_alive() and time.monotonic() - since < patience:
            self._thread.join(_POLL)
            if written != self._written:
                written, since = self._written, time.monotonic()

    def _work(self) -> None:
        while item := self._waiting.get():
            target, rest = item[0], memoryview(item[1])
            while rest:
                try:
                    count = target.write(rest[:_WRITE_SIZE]) or 0
                except Exception as error:
                    self.fault, count = self.fault or error, len(rest)
                rest = rest[count:]
                self._written += count


class _Spooled(io.RawIOBase):
    def __init__(self, stream: TextIO, spool: _Spool) -> None:
        stream.flush()
        self._spool = spool
        self._is_terminal = stream.isatty()
        # Past the buffer, whose lock a blocked thread would hold as Python exits.
        self._target = getattr(stream.buffer, "raw", stream.buffer)
        self.text = io.TextIOWrapper(self, stream.encoding, stream.errors, write_through=True)  # type: ignore[type-var]

    def writable(self) -> bool:
        return True

    def isatty(self) -> bool:
        return self._is_terminal

    def write(self, data: Any) -> int:
        data = bytes(memoryview(data))
        if self._spool.has_room():
            self.report_gap()
            self._spool.add(self._target, data)
        else:
            self._spool.lines_left_out += data.count(b"\n")
        return len(data)

    def report_gap(self) -> None:
        if count := self._spool.lines_left_out:
            self._spool.lines_left_out = 0
            text = (
                f"warning: {plural(count, 'line')} left out, as the output was not read in time{os.linesep}"
            )
            errors = sys.stderr.buffer
            assert isinstance(errors, _Spooled)
            errors._spool.add(errors._target, text.encode())


def _go_to_one_place(first: TextIO, second: TextIO) -> bool:
    try:
        return os.path.sameopenfile(first.fileno(), second.fileno())
    except OSError:
        return True


@contextmanager
def never_waiting(*, keeps_all: bool = False) -> Iterator[None]:
    """In the block, no write to standard output or standard error waits or fails.

    At its end, what a stuck reader has not taken is lost, unless this `keeps_all`.
    """
    if not (hasattr(sys.stdout, "buffer") and hasattr(sys.stderr, "buffer")):
        yield
        return
    # One spool keeps the order of the two streams. Two let warnings pass a pager.
    spools = [_Spool() for _ in range(1 if _go_to_one_place(sys.stdout, sys.stderr) else 2)]
    output, errors = _Spooled(sys.stdout, spools[0]), _Spooled(sys.stderr, spools[-1])
    patience = _PATIENCE
    with redirect_stdout(output.text), redirect_stderr(errors.text):
        try:
            yield
            if keeps_all:
                patience = float("inf")
        finally:
            output.report_gap()
            errors.report_gap()
            for spool in spools:
                spool.finish(patience)
    if fault := spools[0].fault or spools[-1].fault:
        raise fault
