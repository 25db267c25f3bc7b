"""Brings an index up to date with some paths."""

import errno
import hashlib
import os
import shutil
from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import astuple, dataclass, replace
from itertools import groupby
from pathlib import Path

from acdissect.archive.catalogue import (
    DATA,
    FORMAT_VERSION,
    MASKED_FACT,
    UNFINISHED,
    Catalogue,
    SourceFile,
    writing,
)
from acdissect.archive.columns import all_columns
from acdissect.archive.files import InputFile, list_files
from acdissect.archive.job import Write
from acdissect.archive.outcome import Outcome, Tally, report
from acdissect.archive.runner import Parallelism, Runner
from acdissect.archive.versions import require, schema_fingerprint
from acdissect.capture import CaptureFile, expand_paths
from acdissect.capture.discovery import STANDARD_INPUT
from acdissect.capture.tshark import NEEDS_TSHARK
from acdissect.errors import AcdissectError, install_hint
from acdissect.render.console import Console
from acdissect.text import plural, printable
from acdissect.transport.tracker import TransportOptions

# Of problems that can go away while the file stays as it is.
_PASSING_TROUBLE = (
    NEEDS_TSHARK,
    install_hint("archive"),
    "temporary copy",
    os.strerror(errno.EIO),
    os.strerror(errno.EACCES),
)


@dataclass(frozen=True)
class _IndexTask:
    index: Path
    recipe: str
    transport: TransportOptions

    def __call__(self, capture: CaptureFile, write: Write) -> Outcome:
        from acdissect.archive.storing import store  # slow to import, and not needed when nothing is new

        return store(capture, self.index, self.recipe, self.transport)


def update_index(
    paths: Sequence[str], index: str, transport: TransportOptions, parallelism: Parallelism, console: Console
) -> Tally:
    require("archive", "index", "pyarrow")
    if STANDARD_INPUT in paths:
        raise AcdissectError("standard input cannot be indexed; save it to a file first")
    ingredients = (FORMAT_VERSION, schema_fingerprint(), astuple(transport), all_columns(), MASKED_FACT)
    recipe = hashlib.sha256(repr(ingredients).encode()).hexdigest()[:8]
    tally = Tally()
    with writing(index, console.note) as catalogue:
        folder = catalogue.folder
        if catalogue.unmasked():
            catalogue.wipe_deleted()
        files: dict[str, InputFile] = {}
        for file in list_files(paths, leave_out=[folder]):
            if file.stamp or file.problem is None:
                files.setdefault(file.path, file)
            else:
                files[file.problem] = file
        before = _intact_folders(catalogue, files)
        due = []
        for path, file in files.items():
            if _is_current(catalogue, path, file, recipe, before):
                for outcome in catalogue.sources[path].outcomes:
                    report(outcome, console)
            else:
                due.append(file)
        try:
            runner = Runner(_IndexTask(folder, recipe, transport), parallelism, console, len)
            with closing(runner.run(due)) as results:
                for file, group in groupby(results, lambda result: result[0]):
                    _record(catalogue, file, (outcome for _, outcome in group), tally, console)
        finally:
            shutil.rmtree(folder / UNFINISHED, ignore_errors=True)
        present = [catalogue.sources[path] for path in files if path in catalogue.sources]
        removed = catalogue.forget(list(_gone(catalogue, paths, present)))
        if catalogue.unmasked():
            from acdissect.archive.cleaning import clean  # slow to import

            clean(catalogue, console.warn)
            shutil.rmtree(folder / UNFINISHED, ignore_errors=True)
        _remove_unused_data(catalogue)
        new = 0
        for outcome in catalogue.outcomes(present):
            tally.add(outcome)
            new += outcome.kind == "read" and outcome.details.folder not in before
        hashes = [one.details for source in present for one in source.outcomes if one.details]
        changes = f"{new:,} new, {tally.kinds['read'] - new:,} unchanged, {removed:,} removed"
        repeats = plural(len(hashes) - len(set(hashes)), "repeat")
        console.note(f"{tally.text('indexed')}; {changes}, {repeats}")
        catalogue.warn_if_stale(console.warn)
    return tally


def _intact_folders(catalogue: Catalogue, paths: Container[str]) -> set[str]:
    """The tables of these files are read through. For the rest of the index, their sizes will do."""
    named = {
        one.details for path, source in catalogue.sources.items() if path in paths for one in source.outcomes
    }
    return {
        stored.folder
        for sha256, stored in catalogue.captures.items()
        if all(stored.is_intact(catalogue.folder, table, thorough=sha256 in named) for table in stored.files)
    }


def _is_current(catalogue: Catalogue, path: str, file: InputFile, recipe: str, intact: set[str]) -> bool:
    source = catalogue.sources.get(path)
    if source is None or not file.stamp or source.stamp != file.stamp:
        return False
    captures = [catalogue.captures[outcome.details] for outcome in source.outcomes if outcome.details]
    return bool(captures or not file.named) and all(
        stored.recipe == recipe and stored.folder in intact for stored in captures
    )


def _record(
    catalogue: Catalogue, file: InputFile, outcomes: Iterable[Outcome], tally: Tally, console: Console
) -> None:
    entries, digests = [], []
    stamp = file.stamp
    for outcome in outcomes:
        report(outcome, console)
        if outcome.fatal or any(sign in text for text in outcome.warnings for sign in _PASSING_TROUBLE):
            stamp = ""
        if outcome.details:
            stored, _ = outcome.details
            digests.append(outcome.details)
            entries.append(Outcome(outcome.name, outcome.kind, details=stored.sha256))
        elif file.stamp:
            tally.fatal |= outcome.fatal
            entries.append(replace(outcome, fatal=False))
        else:
            tally.add(outcome)  # there is no such file to keep a record of
    if entries:
        catalogue.record(SourceFile(file.path, printable(file.name), stamp, entries), digests)


def _gone(catalogue: Catalogue, paths: Sequence[str], present: list[SourceFile]) -> Iterator[str]:
    """Files that were deleted from a folder of this run, or whose captures have all turned up in this run.

    Any other file that is missing may be on a disk that is not plugged in.
    """
    found = {source.path for source in present}
    hashes = {outcome.details for source in present for outcome in source.outcomes}
    folders = [os.path.realpath(path).rstrip(os.sep) + os.sep for path in expand_paths(paths)]
    walked = tuple(folder for folder in folders if any(path.startswith(folder) for path in found))
    for path, source in catalogue.sources.items():
        has_moved = all(outcome.details in hashes for outcome in source.outcomes if outcome.details)
        if path not in found and (has_moved or path.startswith(walked)) and _is_missing(path):
            yield path


def _is_missing(path: str) -> bool:
    try:
        Path(path).stat()
    except OSError as error:
        return isinstance(error, FileNotFoundError | NotADirectoryError)
    return False


def _remove_unused_data(catalogue: Catalogue) -> None:
    used = {stored.folder for stored in catalogue.captures.values()}
    with suppress(FileNotFoundError):
        for path in (catalogue.folder / DATA).iterdir():
            if path.name not in used:
                shutil.rmtree(path, ignore_errors=True)
