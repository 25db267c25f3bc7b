"""Runs a task on every capture in some files, and gives the results in the order of the files."""

import gc
import pickle
import tempfile
from collections import deque
from collections.abc import Generator, Iterable, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path

from acdissect.archive.files import InputFile, contents
from acdissect.archive.job import Job, Task, Workers, Write, attempt
from acdissect.archive.outcome import Outcome
from acdissect.capture import CaptureFile
from acdissect.render.console import Console
from acdissect.text import plural

# How far workers may get ahead of one slow capture.
_MOST_WAITING = 512
_POLL_SECONDS = 0.2
_OUTPUT_STEP = 1 << 16


@dataclass(frozen=True)
class Parallelism:
    jobs: int | None = None  # None for every core
    scheduler: str | None = None


ONE_PROCESS = Parallelism(1)


@dataclass
class _Step:
    file: InputFile
    item: CaptureFile | Outcome
    start: float  # in bytes of all the files
    end: float
    job: Job | None = None

    @property
    def temporary_size(self) -> int:
        item = self.item
        return (item.bytes_total or 0) if isinstance(item, CaptureFile) and item.source.is_temporary else 0


class Runner:
    def __init__(self, task: Task, parallelism: Parallelism, console: Console, write: Write) -> None:
        self._task = task
        self._pickled_task = pickle.dumps(task)
        self._parallelism = parallelism
        self._console = console
        self._write = write
        self._workers: Workers | None = None
        self._total = self._captures = 0

    def run(self, files: Sequence[InputFile]) -> Generator[tuple[InputFile, Outcome], None, None]:
        """Each outcome comes after its capture's output has been written. Close this to stop early."""
        return self._run(_steps(files), sum(file.size for file in files), len(files) == 1)

    def run_found(self, found: Iterable[CaptureFile | Outcome], size: int) -> Generator[Outcome, None, None]:
        """The same for several captures that the caller finds, in files of this size together."""
        with closing(self._run(_found_steps(found), size, False)) as results:
            yield from (outcome for _, outcome in results)

    def _run(
        self, steps: Generator[_Step, None, None], size: int, is_one_file: bool
    ) -> Generator[tuple[InputFile, Outcome], None, None]:
        self._total = size
        waiting: deque[_Step] = deque()
        with ExitStack() as stack:
            scratch = stack.enter_context(
                tempfile.TemporaryDirectory(prefix="acdissect-", ignore_cleanup_errors=True)
            )
            # With all temporary copies in one folder, none is left however the run ends.
            stack.callback(setattr, tempfile, "tempdir", tempfile.tempdir)
            tempfile.tempdir = scratch
            for step in stack.enter_context(closing(steps)):
                if isinstance(step.item, CaptureFile) and self._hands_out(step.item, is_one_file):
                    if self._workers is None:
                        self._workers = stack.enter_context(closing(self._start_workers(Path(scratch))))
                    step.job = self._workers.submit(step.item)
                waiting.append(step)
                while waiting and self._is_due(waiting):
                    yield self._finish(waiting.popleft())
            while waiting:
                yield self._finish(waiting.popleft())

    def _hands_out(self, capture: CaptureFile, is_one_file: bool) -> bool:
        if capture.source.once:
            return False
        is_alone = is_one_file and capture.source.share == (0, 1)
        return bool(self._parallelism.scheduler) or not (is_alone or self._parallelism.jobs == 1)

    def _start_workers(self, scratch: Path) -> Workers:
        if address := self._parallelism.scheduler:
            from acdissect.archive.cluster import Cluster

            return Cluster(self._pickled_task, address)
        from acdissect.archive.pool import Pool, usable_cores

        return Pool(self._pickled_task, self._parallelism.jobs or usable_cores(), scratch)

    def _is_due(self, waiting: deque[_Step]) -> bool:
        job = waiting[0].job
        if job is None or self._workers is None or job.wait(0):
            return True
        backlog = sum(step.temporary_size for step in waiting) - waiting[0].temporary_size
        return len(waiting) >= _MOST_WAITING or backlog > self._workers.backlog

    def _finish(self, step: _Step) -> tuple[InputFile, Outcome]:
        capture = step.item
        if isinstance(capture, Outcome):
            return step.file, capture
        self._progress(step.start)
        if step.job is None:
            outcome = self._run_here(step, capture)
        else:
            while not step.job.wait(_POLL_SECONDS):
                self._progress(step.start)
            outcome, unpacked, output = step.job.result()
            capture.source.root.unpacked += unpacked  # the limit is for the whole archive
            with output:
                while lines := output.read(_OUTPUT_STEP):
                    self._write(lines if lines.endswith(b"\n") else lines + output.readline())
        self._captures += 1
        return step.file, outcome

    def _run_here(self, step: _Step, capture: CaptureFile) -> Outcome:
        if self._console.shows_progress:
            meter = capture.source if capture.source.size else capture.source.parent or capture.source
            scale = (step.end - step.start) / meter.size if meter.size else 0
            capture.source.on_chunk = lambda: self._progress(step.start + scale * meter.position)
        outcome = attempt(self._task, capture, self._write)
        capture.source.on_chunk = None
        if capture.source.is_temporary and not outcome.passed_over:
            gc.collect()  # a tracker is a cycle, and would keep the temporary copy
        return outcome

    def _progress(self, done: float) -> None:
        self._console.progress(done / self._total if self._total else None, plural(self._captures, "capture"))


def _steps(files: Sequence[InputFile]) -> Generator[_Step, None, None]:
    offset = 0
    for file in files:
        for item in contents(file):
            start, end = item.source.share if isinstance(item, CaptureFile) else (0, 0)
            yield _Step(file, item, offset + start * file.size, offset + end * file.size)
        offset += file.size


def _found_steps(found: Iterable[CaptureFile | Outcome]) -> Generator[_Step, None, None]:
    offset, root, size = 0, None, 0
    for item in found:
        start = end = 0.0
        if isinstance(item, CaptureFile):
            if item.source.root is not root:
                offset, root, size = offset + size, item.source.root, item.source.root.size or 0
            start, end = item.source.share
        yield _Step(InputFile(item.name, named=False), item, offset + start * size, offset + end * size)
