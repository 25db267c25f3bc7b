"""A folder of output files."""

from collections.abc import Mapping
from pathlib import Path

from acdissect.capture.output import atomic_output
from acdissect.errors import AcdissectError, cannot_write
from acdissect.text import printable


def make_folder(name: str) -> Path:
    if not name:
        raise AcdissectError("the name of the output folder is empty")
    folder = Path(name)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except FileExistsError:
        raise AcdissectError(f"cannot write into {printable(name)}: it is not a folder") from None
    except OSError as error:
        raise cannot_write(printable(name), error) from error
    return folder


def start_of(path: Path, size: int) -> bytes | None:
    """The first bytes of a file, or None where there is no file."""
    try:
        if not path.is_file():
            return None
        with path.open("rb") as file:
            return file.read(size)
    except OSError as error:
        raise cannot_write(printable(str(path)), error) from error


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """A file that is already right keeps its time, so that no build starts again. No capture is replaced."""
    for name, data in files.items():
        if start_of(folder / name, len(data) + 1) != data:
            with atomic_output(folder / name) as file:
                file.write(data)
