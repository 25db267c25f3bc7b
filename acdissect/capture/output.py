"""Output files that appear whole or not at all."""

import io
import os
import shutil
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from acdissect.capture.discovery import may_hold_captures
from acdissect.errors import AcdissectError, cannot_write
from acdissect.streams import Outlet
from acdissect.text import printable

_FilePath = str | os.PathLike[str]


@contextmanager
def atomic_output(
    path: _FilePath, inputs: Iterable[_FilePath] = (), *, is_capture: bool = False
) -> Iterator[BinaryIO]:
    """A binary file that takes the name `path` when the block ends without an error.

    `inputs` are the files and folders being read. No file among or inside them is replaced. Nor is any
    capture or archive, unless the output `is_capture` itself.
    """
    title = printable(os.fspath(path))
    try:
        if _is_device_or_pipe(path):
            with io.BufferedWriter(Outlet(path, title)) as stream:
                yield stream
            return
        # Through a link, it is the link's target that is replaced.
        target = Path(os.path.realpath(path))
        if problem := _refusal(target, inputs):
            raise AcdissectError(f"cannot write {title}: {problem}")
        if not is_capture and target.is_file() and may_hold_captures(target):
            raise AcdissectError(f"cannot write {title}: it is a capture or an archive; choose another name")
        temporary = target.with_name(f".acdissect-{os.urandom(6).hex()}.tmp")
        try:
            with temporary.open("xb") as file:
                if target.exists():
                    shutil.copymode(target, temporary)
                yield file
                file.flush()
                os.fsync(file.fileno())
            temporary.replace(target)
        finally:
            with suppress(OSError):
                temporary.unlink()
    except OSError as error:
        raise cannot_write(title, error) from error


class _RehearsalError(Exception):
    """Leaves `atomic_output` without writing."""


def check_outputs(
    names: Iterable[str | None], inputs: Iterable[_FilePath] = (), *, capture: str | None = None
) -> None:
    """Fails now, not after a long job, if these reports and this capture cannot be written."""
    files = [name for name in (*names, capture) if name is not None and not _is_device_or_pipe(name)]
    if len({Path(name).resolve() for name in files}) < len(files):
        raise AcdissectError("each output needs a file of its own")
    inputs = list(inputs)
    for name in files:
        with suppress(_RehearsalError), atomic_output(name, inputs, is_capture=name == capture):
            raise _RehearsalError


def _is_device_or_pipe(path: _FilePath) -> bool:
    # Windows spells NUL, CON and named pipes so, and cannot always give their status.
    if os.path.abspath(path).startswith("\\\\.\\"):  # noqa: PTH100 (Path does not ask Windows)
        return True
    try:
        mode = Path(path).stat().st_mode
    except OSError:
        return False
    return not (stat.S_ISREG(mode) or stat.S_ISDIR(mode))


def _refusal(target: Path, inputs: Iterable[_FilePath]) -> str | None:
    if target.is_dir():
        return "it is a folder"
    if not target.parent.is_dir():
        return f"there is no folder {printable(str(target.parent))}"
    if not target.is_file():
        return None
    for name in inputs:
        with suppress(OSError):
            status = os.fstat(0) if name == "-" else Path(name).stat()
            if os.path.samestat(status, target.stat()):
                return "it is also an input; choose another name"
            if any(os.path.samestat(status, folder.stat()) for folder in target.parents):
                return "it is a file in an input folder; choose another name"
    return None if os.access(target, os.W_OK) else "it is read-only"
