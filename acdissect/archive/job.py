"""The work on one capture, wherever it runs."""

import gc
import pickle
from collections.abc import Callable
from typing import BinaryIO, Protocol

from acdissect.archive.outcome import Outcome
from acdissect.capture import CaptureFile
from acdissect.errors import AcdissectError

# A task keeps many small objects and makes few cycles, so looking for those often is wasted time.
_OBJECTS_A_COLLECTION = 100_000

Write = Callable[[bytes], object]
# Reads a capture and writes whole lines. It is pickled, and it may run twice if a worker dies.
Task = Callable[[CaptureFile, Write], Outcome]


class Job(Protocol):
    """A task that was handed to another process."""

    def wait(self, seconds: float) -> bool:
        """Whether it has ended."""

    def result(self) -> tuple[Outcome, int, BinaryIO]:
        """The outcome, the bytes that were unpacked, and what the task wrote."""


class Workers(Protocol):
    # How many bytes of temporary copies may wait for their turn.
    backlog: int

    def submit(self, capture: CaptureFile) -> Job: ...

    def close(self) -> None: ...


def attempt(task: Task, capture: CaptureFile, write: Write) -> Outcome:
    """Lets only faults of the output, such as a full disk, stop the run."""
    thresholds = gc.get_threshold()
    gc.set_threshold(_OBJECTS_A_COLLECTION)
    try:
        return task(capture, write)
    except OSError:
        raise
    except AcdissectError as error:
        return Outcome(capture.name, "unreadable", [str(error)])
    except Exception as error:
        return failure(capture, f"a fault in acdissect: {error!r}")
    finally:
        gc.set_threshold(*thresholds)


def attempt_pickled(task: bytes, pickled_capture: bytes, write: Write) -> tuple[Outcome, int]:
    capture: CaptureFile = pickle.loads(pickled_capture)
    before = capture.source.root.unpacked
    outcome = attempt(pickle.loads(task), capture, write)
    return outcome, capture.source.root.unpacked - before


def failure(capture: CaptureFile, cause: str) -> Outcome:
    return Outcome(capture.name, "failed", [f"{capture.name}: not read to its end: {cause}"], fatal=True)


def ignore(warning: str) -> None:
    """Stands in for a capture's `Warn` on its way to a worker."""
