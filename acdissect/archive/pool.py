"""Worker processes on this machine.

`ProcessPoolExecutor` loses every job when one worker dies, and cannot stop a running one. Here each worker is
fed by a thread of its own, which replaces it if it dies.
"""

import io
import multiprocessing
import os
import pickle
import shutil
import signal
import sys
import tempfile
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from multiprocessing.reduction import ForkingPickler
from pathlib import Path
from typing import Any, BinaryIO

from acdissect.archive.job import attempt_pickled, failure, ignore
from acdissect.archive.outcome import Outcome
from acdissect.capture import CaptureFile

_ATTEMPTS = 2
_SECONDS_TO_TIDY_UP = 10
_SECONDS_BETWEEN_TRIES = 0.05


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _Outputs:
    """The file that a worker writes, which another thread can take from it for good."""

    def __init__(self) -> None:
        self._opening = threading.Lock()
        self._file: BinaryIO | None = None

    def open(self, path: Path) -> BinaryIO:
        with self._opening:
            self._file = path.open("wb")
            return self._file

    def end(self) -> None:
        self._opening.acquire()  # and kept, so that no next file is opened
        if self._file:
            with suppress(OSError):
                self._file.close()


@dataclass
class _PickledTwice:
    """Reaches a worker as bytes, so that the worker unpickles it, and not Python's start-up.

    On Windows a pipe is unpickled by taking it from the parent, which fails if that has been killed.
    """

    pipe: Any

    def __reduce__(self) -> tuple[type[bytes], tuple[bytes]]:
        return bytes, (bytes(ForkingPickler.dumps(self.pipe)),)


def _serve(pickled_pipe: bytes, scratch: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent deals with Ctrl-C
    tempfile.tempdir = scratch
    outputs = _Outputs()
    watcher = threading.Thread(target=_end_with_parent, args=(scratch, outputs), daemon=True)
    watcher.start()
    try:
        pipe = pickle.loads(pickled_pipe)
    except OSError:
        watcher.join(_SECONDS_TO_TIDY_UP * 2)
        raise  # the parent is still there, so this is a fault
    with suppress(EOFError, OSError):
        while True:
            task, capture, output = pipe.recv()
            answer: tuple[Outcome, int] | OSError
            try:
                with outputs.open(output) as file:
                    answer = attempt_pickled(task, capture, file.write)
            except OSError as error:
                error.filename = error.filename or str(output)
                answer = error
            pipe.send(answer)
    watcher.join()


def _end_with_parent(scratch: str, outputs: _Outputs) -> None:
    """A parent that is killed can neither stop its workers nor tidy up."""
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    outputs.end()
    # Windows removes no open file, and another worker or a virus scanner may hold one a moment longer.
    deadline = time.monotonic() + _SECONDS_TO_TIDY_UP
    while os.path.lexists(scratch) and time.monotonic() < deadline:
        shutil.rmtree(scratch, ignore_errors=True)
        time.sleep(_SECONDS_BETWEEN_TRIES)
    os._exit(1)


def _hold_back_interrupts() -> None:
    """A worker inherits this from its thread, so that Ctrl-C prints no traceback while it starts."""
    if sys.platform != "win32":
        from multiprocessing import resource_tracker

        resource_tracker.ensure_running()  # starting it would let interrupts through again
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])


class _Output(io.BufferedReader):
    """A file that is removed once it has been read."""

    def close(self) -> None:
        super().close()
        Path(self.name).unlink(missing_ok=True)


@dataclass
class _LocalJob:
    future: Future[tuple[Outcome, int]]
    output: Path

    def wait(self, seconds: float) -> bool:
        return bool(wait([self.future], seconds).done)

    def result(self) -> tuple[Outcome, int, BinaryIO]:
        outcome, unpacked = self.future.result()
        return outcome, unpacked, _Output(io.FileIO(self.output))


class Pool:
    backlog = 2 << 30

    def __init__(self, task: bytes, size: int, scratch: Path) -> None:
        self._task = task
        self._scratch = scratch
        self._numbers = count()
        self._threads = ThreadPoolExecutor(size, initializer=_hold_back_interrupts)
        self._workers: dict[int, tuple[Any, Any]] = {}  # a process and its pipe, by thread
        self._lock = threading.Lock()
        self._closed = False

    def submit(self, capture: CaptureFile) -> _LocalJob:
        output = self._scratch / f"output-{next(self._numbers)}"
        return _LocalJob(self._threads.submit(self._run, capture.reopened(ignore), output), output)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for process, _ in self._workers.values():
                process.kill()
        self._threads.shutdown(cancel_futures=True)
        for process, pipe in self._workers.values():
            process.join()
            pipe.close()

    def _run(self, capture: CaptureFile, output: Path) -> tuple[Outcome, int]:
        for _ in range(_ATTEMPTS):
            with self._lock:
                if self._closed:
                    break
                process, pipe = self._own_worker()
            try:
                pipe.send((self._task, pickle.dumps(capture), output))
                answer: tuple[Outcome, int] | OSError = pipe.recv()
            except (EOFError, OSError):
                with self._lock:
                    del self._workers[threading.get_ident()]
                    process.kill()
                    process.join()
                    pipe.close()
                continue
            if isinstance(answer, OSError):
                raise answer
            return answer
        output.write_bytes(b"")
        return failure(capture, "two worker processes died on it"), 0

    def _own_worker(self) -> tuple[Any, Any]:
        thread = threading.get_ident()
        if thread not in self._workers:
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(
                target=_serve, args=(_PickledTwice(theirs), str(self._scratch)), daemon=True
            )
            process.start()
            theirs.close()
            self._workers[thread] = process, ours
        return self._workers[thread]
