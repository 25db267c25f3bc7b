"""Temporary copies of captures, which other processes can read and which even a hard kill removes.

On Linux the file has no name, and its path leads through /proc. Windows deletes it when its last handle
closes. Elsewhere, and when too many are open already, it is an ordinary private file.
"""

import os
import re
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

_PREFIX, _SUFFIX = "acdissect-", ".copy"
_COPY = re.compile(rf"^/proc/\d+/fd/\d+$|{_PREFIX}\w+\{_SUFFIX}$")

if sys.platform == "win32":
    import _winapi
    import msvcrt

    _SHARE_ALL = 7  # reading, writing and deleting; `open` leaves out the last

    def _most_open() -> int:
        return 4096  # half of what the C library allows

    def _self_removing(handle: int, path: Path) -> tuple[int, Path] | None:
        os.close(handle)
        return os.open(path, os.O_RDWR | os.O_BINARY | os.O_TEMPORARY), path

    def open_copy(path: Path) -> int:
        handle = _winapi.CreateFile(
            str(path), _winapi.GENERIC_READ, _SHARE_ALL, 0, _winapi.OPEN_EXISTING, 0, 0
        )
        return msvcrt.open_osfhandle(handle, os.O_RDONLY | os.O_NOINHERIT)

else:

    def _most_open() -> int:
        return os.sysconf("SC_OPEN_MAX") * 3 // 4

    def _self_removing(handle: int, path: Path) -> tuple[int, Path] | None:
        link = Path(f"/proc/{os.getpid()}/fd/{handle}")
        with suppress(OSError):
            # Root owns the link if this Python was given capabilities, and no worker could then follow it.
            if link.lstat().st_uid == os.geteuid() and link.samefile(path):
                path.unlink()
                return handle, link
        return None

    def open_copy(path: Path) -> int:
        return os.open(path, os.O_RDONLY)


class TemporaryCopy:
    """Write it once, and close it once. Read `path` through `open_to_read`."""

    def __init__(self) -> None:
        self._handle, name = tempfile.mkstemp(_SUFFIX, _PREFIX)
        self.path = Path(name)
        self._stays_open = False
        if self._handle < _most_open() and (better := _self_removing(self._handle, self.path)):
            (self._handle, self.path), self._stays_open = better, True

    def close(self) -> None:
        with suppress(OSError):
            if self._stays_open:
                os.close(self._handle)
            else:
                self.path.unlink()

    @contextmanager
    def writing(self) -> Iterator[BinaryIO]:
        with open(self._handle, "wb", closefd=not self._stays_open) as file:
            yield file


def is_copy(path: Path) -> bool:
    return _COPY.search(os.fspath(path)) is not None


def open_to_read(path: Path, buffering: int = -1) -> BinaryIO:
    """Any file, be it such a copy or not."""
    return os.fdopen(open_copy(path), "rb", buffering) if is_copy(path) else path.open("rb", buffering)
