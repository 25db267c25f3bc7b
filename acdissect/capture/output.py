"""Output files that appear whole or not at all."""

import errno
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from acdissect.capture.source import reason
from acdissect.errors import AcdissectError
from acdissect.text import printable


@contextmanager
def atomic_output(
    path: str | os.PathLike[str], inputs: Iterable[str | os.PathLike[str]] = ()
) -> Iterator[BinaryIO]:
    """A binary file that takes the name `path` when the block ends without an error.

    `inputs` are the files and folders being read. No file among or inside them is replaced.
    """
    try:
        # Through a link, it is the link's target that is replaced.
        target = Path(os.path.realpath(path))
        if problem := _refusal(target, inputs):
            raise AcdissectError(f"cannot write {printable(os.fspath(path))}: {problem}")
        if Path(path).exists() and not Path(path).is_file():
            # A device or a pipe cannot be replaced.
            with Path(path).open("wb") as file:
                yield file
            return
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
    except BrokenPipeError:
        raise  # a closed pipe ends a command quietly
    except OSError as error:
        cause = "the disk is full" if error.errno == errno.ENOSPC else reason(error)
        raise AcdissectError(f"cannot write {printable(os.fspath(path))}: {cause}") from error


class _RehearsalError(Exception):
    """Leaves `atomic_output` without writing."""


def check_outputs(names: list[str], inputs: tuple[str, ...]) -> None:
    """Fails now if these cannot be written, for a job that cannot simply be run again."""
    files = [name for name in names if not (Path(name).is_fifo() or Path(name).is_char_device())]
    if len({Path(name).resolve() for name in files}) < len(files):
        raise AcdissectError("each output needs a file of its own")
    for name in files:
        with suppress(_RehearsalError), atomic_output(name, inputs):
            raise _RehearsalError


def _refusal(target: Path, inputs: Iterable[str | os.PathLike[str]]) -> str | None:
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
    return None
