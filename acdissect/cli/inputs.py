"""The captures that a command was given. One that cannot be read does not stop the rest."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import astuple
from itertools import chain, islice
from pathlib import Path
from typing import TypeVar

import click

from acdissect.archive.files import list_files
from acdissect.archive.job import Write
from acdissect.archive.outcome import Outcome, report
from acdissect.archive.runner import ONE_PROCESS, Parallelism, Runner
from acdissect.archive.shortcut import NO_SHORTCUT, Shortcut
from acdissect.archive.spreading import Spread, replaying
from acdissect.capture import CaptureFile, expand_paths, open_captures
from acdissect.capture.discovery import STANDARD_INPUT
from acdissect.cli import COULD_NOT_RUN
from acdissect.errors import AcdissectError
from acdissect.render.console import Console
from acdissect.text import plural
from acdissect.traffic import Captures, Traffic, Work, discard
from acdissect.transport.datagram import Datagram
from acdissect.transport.tracker import TransportOptions

_DATAGRAMS_A_REPORT = 1024
_WORTH_PROCESSES = 4 << 20  # bytes of files; less is read sooner than processes start

_Result = TypeVar("_Result")


class Inputs(Captures):
    def __init__(
        self,
        arguments: Iterable[str],
        options: TransportOptions,
        console: Console,
        parallelism: Parallelism = ONE_PROCESS,
        shortcut: Shortcut = NO_SHORTCUT,
    ) -> None:
        """The shortcut is for several captures only. Only `results` uses several processes."""
        self.paths = expand_paths(arguments)
        # Whether results must name their file. For an archive, this is known once its first capture is given.
        self.several = len(self.paths) > 1 or any(path and Path(path).is_dir() for path in self.paths)
        self.failed = False
        self._options = options
        self._console = console
        self._parallelism = parallelism
        self._shortcut = shortcut
        self._always_read: str | None = None
        self._unopened: Iterator[str] = iter(())

    def __iter__(self) -> Iterator[Traffic]:
        return self._one_by_one(self._found())

    def results(self, work: Work[_Result], write: Write | None = None) -> Iterator[_Result]:
        found, write = self._found(), write or discard
        for first in found:
            if isinstance(first, CaptureFile):
                break
            self._report(first)
        else:
            return
        items, (jobs, scheduler) = chain([first], found), astuple(self._parallelism)
        size = sum(file.size for file in list_files(self.paths)) if jobs != 1 or scheduler else 0
        if not scheduler and (not self.several or jobs == 1 or (jobs is None and size < _WORTH_PROCESSES)):
            for traffic in self._one_by_one(items):
                yield work(traffic, self.several, write)
            return
        task = Spread(work, self._options, self.several, self._shortcut_now(), self._always_read)
        runner = Runner(
            task, self._parallelism, self._console, replaying(write, self._console.warn, self._fail)
        )
        with closing(runner.run_found(items, size)) as outcomes:
            for outcome in outcomes:
                if outcome.kind == "read" and not outcome.passed_over:
                    yield outcome.details
                elif outcome.kind == "unreadable":  # the work refused, which ends the command
                    raise AcdissectError(outcome.warnings[0])
                else:
                    self._report(outcome)

    def finish(self, status: int = 0) -> None:
        """Ends the command, with a worse status than `status` if an input could not be read."""
        for path in self._unopened:  # left when the output lost its reader
            try:
                if path != STANDARD_INPUT:
                    next(open_captures(path, self._console.warn))
            except AcdissectError as error:
                self._fail(str(error))
        if self.passed_over:
            self._console.note(
                f"passed over {plural(self.passed_over, 'capture')} whose bytes rule out a match"
            )
        self._console.clear_progress()
        click.get_current_context().exit(COULD_NOT_RUN if self.failed else status)

    def _found(self) -> Iterator[CaptureFile | Outcome]:
        """What is said on the way waits for its turn, as an outcome."""
        said: list[Outcome] = []

        def warn(text: str, *, fatal: bool = False) -> None:
            said.append(Outcome("", "not_capture", [text], fatal=fatal))

        self._unopened = iter(self.paths)
        for path in self._unopened:
            try:
                captures = open_captures(path, warn)
                first = list(islice(captures, 1 if self.several else 2))
                self.several |= len(first) > 1
                for file in chain(first, captures):
                    if self._shortcut.has_names and self._always_read is None:
                        self._always_read = file.name  # for names to suggest, should there be a slip
                    yield from said
                    said.clear()
                    yield file
            except AcdissectError as error:
                warn(str(error), fatal=True)
            yield from said
            said.clear()

    def _one_by_one(self, items: Iterable[CaptureFile | Outcome]) -> Iterator[Traffic]:
        for item in items:
            if isinstance(item, Outcome):
                self._report(item)
            elif item.name != self._always_read and (passed := self._shortcut_now().pass_over(item)):
                self._report(passed)
            else:
                file = item.reopened(self._console.warn)
                yield Traffic(self._datagrams(file), self._options, self._console.warn, file)

    def _shortcut_now(self) -> Shortcut:
        return self._shortcut if self.several else NO_SHORTCUT

    def _report(self, outcome: Outcome) -> None:
        report(outcome, self._console)
        self.failed |= outcome.fatal
        if outcome.passed_over:
            self.passed_over += 1
            self.may_hide_object |= outcome.details

    def _fail(self, problem: str) -> None:
        self.failed = True
        self._console.error(problem)

    def _datagrams(self, file: CaptureFile) -> Iterator[Datagram]:
        try:
            yield from with_progress(self._console, file)
        except AcdissectError as error:
            self._fail(str(error))


def with_progress(console: Console, file: CaptureFile) -> Iterator[Datagram]:
    return _showing_progress(console, file) if console.shows_progress else file.datagrams()


def _showing_progress(console: Console, file: CaptureFile) -> Iterator[Datagram]:
    console.restart_progress()
    for count, datagram in enumerate(file.datagrams()):
        if count % _DATAGRAMS_A_REPORT == 0:
            fraction = file.bytes_done / file.bytes_total if file.bytes_total else None
            console.progress(fraction, f"frame {datagram.frame:,} of {Path(file.name).name}")
        yield datagram
