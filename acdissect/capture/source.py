"""Where bytes come from: a file, a pipe, or something packed inside another source."""

import os
import sys
import tempfile
import weakref
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from acdissect.capture.stream import CHUNK_SIZE, ByteStream, Damage
from acdissect.errors import AcdissectError
from acdissect.text import printable

MAX_NESTING = 8
MAX_MEMBERS = 100_000
MAX_UNPACKED_SIZE = 8 << 30
# All that comes out of one file, at every depth: this much, and a multiple of the file's size.
UNPACKED_ALLOWANCE = 256 << 20
MAX_UNPACKED_RATIO = 200


def reason(error: OSError) -> str:
    return error.strerror or str(error)


def file_chunks(path: Path, offset: int = 0, size: int = sys.maxsize) -> Iterator[bytes]:
    with path.open("rb", buffering=0) as file:
        if offset:
            file.seek(offset)
        while size and (chunk := file.read(min(size, CHUNK_SIZE))):
            size -= len(chunk)
            yield chunk


class Source:
    """Named bytes. Nothing stays open between readings, so any number of sources can be kept."""

    def __init__(
        self,
        name: str,
        chunks: Callable[[], Iterator[bytes]],
        *,
        size: int | None = None,
        path: Path | None = None,
        parent: "Source | None" = None,
        once: bool = False,
    ) -> None:
        self.name = printable(name)
        self.size = size
        self.path = path
        self.parent = parent
        self.depth: int = parent.depth + 1 if parent else 0
        self.once = once  # a pipe: every `open` continues the same stream
        self.position = 0
        self.members = 0
        self._chunks = chunks
        self._furthest = 0
        self._unpacked = 0
        self._stream: ByteStream | None = None

    @property
    def root(self) -> "Source":
        return self.parent.root if self.parent else self

    def open(self) -> ByteStream:
        stream = self._stream or ByteStream(self._measured_chunks())
        if self.once:
            self._stream = stream
        return stream

    def on_disk(self) -> "Source":
        """The same bytes with a `path`, for readers that seek."""
        return self if self.path else self.spool(self.open())

    def spool(self, stream: ByteStream) -> "Source":
        """The rest of `stream` in a temporary file, which lasts as long as the result does."""
        try:
            handle, name = tempfile.mkstemp(prefix="acdissect-")
            path = Path(name)
            copy = Source(self.name, lambda: file_chunks(path), path=path, parent=self)
            copy.depth = self.depth
            weakref.finalize(copy, _remove, path)
            with os.fdopen(handle, "wb") as file:
                file.writelines(iter(stream.read, b""))
        except OSError as error:
            raise AcdissectError(f"{self.name}: cannot make a temporary copy: {reason(error)}") from error
        return copy

    def excess(self) -> str | None:
        """Which limit the outermost file has passed, if any."""
        root = self.root
        if root.members > MAX_MEMBERS:
            return f"it holds more than {MAX_MEMBERS:,} files, which is the limit"
        if root._unpacked > UNPACKED_ALLOWANCE + MAX_UNPACKED_RATIO * (root.size or root._furthest):
            return f"it unpacks to more than {MAX_UNPACKED_RATIO} times its size, which is the limit"
        return None

    def _measured_chunks(self) -> Iterator[bytes]:
        position = self.position = 0
        try:
            for chunk in self._chunks():
                position = self.position = position + len(chunk)
                growth = max(position - self._furthest, 0)
                self._furthest += growth
                if self.parent and not self.path:
                    self.root._unpacked += growth
                    if excess := too_large(position) or self.excess():
                        raise Damage(excess)
                yield chunk
        except OSError as error:
            raise Damage(reason(error)) from error


def too_large(unpacked_size: int) -> str | None:
    if unpacked_size > MAX_UNPACKED_SIZE:
        return f"it unpacks to more than {MAX_UNPACKED_SIZE >> 30} GiB, which is the limit"
    return None


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
