"""The captures that a command was given. One that cannot be read does not stop the rest."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

import click

from acdissect.capture import CaptureFile, expand_paths, open_captures
from acdissect.capture.discovery import STANDARD_INPUT
from acdissect.cli import COULD_NOT_RUN
from acdissect.errors import AcdissectError
from acdissect.render.console import Console
from acdissect.traffic import Traffic
from acdissect.transport.datagram import Datagram
from acdissect.transport.tracker import TransportOptions

_DATAGRAMS_A_REPORT = 1024


class Inputs:
    def __init__(self, arguments: Iterable[str], options: TransportOptions, console: Console) -> None:
        self.paths = expand_paths(arguments)
        # Whether results must name their file. For an archive, this is known once its first capture is given.
        self.several = len(self.paths) > 1 or any(path and Path(path).is_dir() for path in self.paths)
        self.failed = False
        self._options = options
        self._console = console
        self._unopened: Iterator[str] = iter(())

    def __iter__(self) -> Iterator[Traffic]:
        self._unopened = iter(self.paths)
        for path in self._unopened:
            try:
                captures = open_captures(path, self._console.warn)
                first = list(islice(captures, 1 if self.several else 2))
                self.several |= len(first) > 1
                for file in chain(first, captures):
                    yield Traffic(self._datagrams(file), self._options, self._console.warn, file)
            except AcdissectError as error:
                self._fail(error)

    def finish(self, status: int = 0) -> None:
        """Ends the command, with a worse status than `status` if an input could not be read."""
        for path in self._unopened:  # left when the output lost its reader
            try:
                if path != STANDARD_INPUT:
                    next(open_captures(path, self._console.warn))
            except AcdissectError as error:
                self._fail(error)
        self._console.clear_progress()
        click.get_current_context().exit(COULD_NOT_RUN if self.failed else status)

    def _fail(self, error: AcdissectError) -> None:
        self.failed = True
        self._console.error(str(error))

    def _datagrams(self, file: CaptureFile) -> Iterator[Datagram]:
        try:
            yield from with_progress(self._console, file)
        except AcdissectError as error:
            self._fail(error)


def with_progress(console: Console, file: CaptureFile) -> Iterator[Datagram]:
    if not console.shows_progress:
        yield from file.datagrams()
        return
    console.restart_progress()
    for count, datagram in enumerate(file.datagrams()):
        if count % _DATAGRAMS_A_REPORT == 0:
            fraction = file.bytes_done / file.bytes_total if file.bytes_total else None
            console.progress(fraction, f"frame {datagram.frame:,} of {Path(file.name).name}")
        yield datagram
