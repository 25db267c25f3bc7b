"""The files under the paths that the user named, and the captures in each."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from acdissect.archive.outcome import Outcome
from acdissect.archive.stamps import stamp_of
from acdissect.capture import CaptureFile, expand_paths
from acdissect.capture.discovery import captures_in_file, files_in_folder, is_folder
from acdissect.capture.packed import BROKEN_ZIP
from acdissect.errors import AcdissectError
from acdissect.text import printable


class InputFile(NamedTuple):
    name: str
    named: bool  # by the user, rather than found in a folder
    size: int = 0
    stamp: str = ""  # changes when the file does
    problem: str | None = None  # for a folder that gave no files

    @property
    def path(self) -> str:
        return os.path.realpath(self.name)


def list_files(arguments: Iterable[str], leave_out: Iterable[Path] = ()) -> list[InputFile]:
    files = []
    for name in expand_paths(arguments):
        if not is_folder(name):
            try:
                files.append(_input_file(name, os.stat(name), named=True))  # noqa: PTH116 (Path("") is ".")
            except (OSError, ValueError):
                files.append(InputFile(name, named=True))  # opening it will say why
            continue
        problems: list[str] = []
        try:
            walk = files_in_folder(Path(name), problems.append, leave_out)
            found = [_input_file(str(path), status, named=False) for path, status in walk]
        except AcdissectError as error:
            files.append(InputFile(name, named=True, problem=str(error)))
            continue
        files += found + [InputFile(name, named=False, problem=problem) for problem in problems]
        if not found:
            files.append(InputFile(name, named=True, problem=f"{printable(name)}: no capture in this folder"))
    return files


def _input_file(name: str, status: os.stat_result, *, named: bool) -> InputFile:
    return InputFile(name, named, status.st_size, stamp_of(status))


def contents(file: InputFile) -> Iterator[CaptureFile | Outcome]:
    """Each capture in a file, and an outcome for all else in it. Never nothing."""
    name = printable(file.name)
    passed: list[Outcome] = []
    captures = 0

    def warn(text: str) -> None:
        passed.append(Outcome(name, "broken_archive" if text.endswith(BROKEN_ZIP) else "unreadable", [text]))

    def skip(member: str) -> None:
        passed.append(Outcome(member, "not_capture"))

    try:
        if file.problem:
            raise AcdissectError(file.problem)
        for capture in captures_in_file(file.name, warn, skip, named=file.named):
            captures += 1
            yield from passed
            passed.clear()
            yield capture
        if file.named and not captures:
            raise AcdissectError(f"{name}: no capture in this archive")
    except AcdissectError as error:
        warn(str(error))
        passed[-1].fatal = file.named
    yield from passed if passed or captures else [Outcome(name, "not_capture")]
