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
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any, BinaryIO

from acdissect.archive.job import attempt_pickled, failure, ignore
from acdissect.archive.outcome import Outcome
from acdissect.capture import CaptureFile

_ATTEMPTS = 2


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _serve(pipe: Any, task: bytes, scratch: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent deals with Ctrl-C
    tempfile.tempdir = scratch
    outputs: list[BinaryIO] = []
    watcher = threading.Thread(target=_end_with_parent, args=(scratch, outputs), daemon=True)
    watcher.start()
    with suppress(EOFError, OSError):
        while True:
            capture, output = pipe.recv()
            answer: tuple[Outcome, int] | OSError
            try:
                with output.open("wb") as file:
                    outputs[:] = [file]
                    answer = attempt_pickled(task, capture, file.write)
            except OSError as error:
                error.filename = error.filename or str(output)
                answer = error
            pipe.send(answer)
    watcher.join()


def _end_with_parent(scratch: str, outputs: list[BinaryIO]) -> None:
    """A parent that is killed can neither stop its workers nor tidy up."""
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    for file in outputs:
        with suppress(OSError):
            file.close()  # Windows removes no open file
    shutil.rmtree(scratch, ignore_errors=True)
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
                pipe.send((pickle.dumps(capture), output))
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
                target=_serve, args=(theirs, self._task, str(self._scratch)), daemon=True
            )
            process.start()
            theirs.close()
            self._workers[thread] = process, ours
        return self._workers[thread]
