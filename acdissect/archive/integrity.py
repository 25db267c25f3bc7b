"""Tells a damaged file of an index from a sound one. Neither DuckDB nor SQLite notices a flipped bit."""

import zlib
from contextlib import suppress
from pathlib import Path

_CHANGE_COUNTER = slice(24, 28)  # in the header of an SQLite file; every commit raises it


def size_and_crc(path: Path) -> list[int]:
    size = crc = 0
    with path.open("rb") as file:
        while chunk := file.read(1 << 18):
            size, crc = size + len(chunk), zlib.crc32(chunk, crc)
    return [size, crc]


class Seal:
    """The CRC of an SQLite file as of one commit. After any other commit, it says nothing.

    On Unix, closing a file drops the process's locks on it, so use this only while SQLite has it closed.
    """

    def __init__(self, database: Path) -> None:
        self._database = database
        self._path = database.with_suffix(".crc")

    def put(self) -> None:
        draft = self._path.with_suffix(".draft")
        draft.write_text(f"{self._commit()} {size_and_crc(self._database)[1]}")
        draft.replace(self._path)

    def remove(self) -> None:
        # On Windows a reader may have it open. The next commit voids it anyway.
        with suppress(OSError):
            self._path.unlink()

    def is_broken(self) -> bool:
        try:
            commit, crc = map(int, self._path.read_text().split())
            # A writer may have come while the CRC was being worked out.
            return (
                self._commit() == commit
                and size_and_crc(self._database)[1] != crc
                and self._commit() == commit
            )
        except (OSError, ValueError):
            return False

    def _commit(self) -> int:
        with self._database.open("rb") as file:
            return int.from_bytes(file.read(_CHANGE_COUNTER.stop)[_CHANGE_COUNTER])
