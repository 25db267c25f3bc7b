"""Where bytes come from: a file, a pipe, or something packed inside another source."""

import sys
import tempfile
import weakref
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from itertools import accumulate, pairwise
from pathlib import Path
from typing import IO, Any

from acdissect.capture.stream import CHUNK_SIZE, ByteStream, Damage
from acdissect.capture.temporary import TemporaryCopy, open_to_read
from acdissect.errors import AcdissectError, reason
from acdissect.text import printable

MAX_NESTING = 8
MAX_MEMBERS = 100_000
MAX_UNPACKED_SIZE = 8 << 30
# All that comes out of one file, at every depth: this much, and a multiple of the file's size.
UNPACKED_ALLOWANCE = 256 << 20
MAX_UNPACKED_RATIO = 200


def file_chunks(path: Path, offset: int = 0, size: int = sys.maxsize) -> Iterator[bytes]:
    with open_to_read(path, buffering=0) as file:
        if offset:
            file.seek(offset)
        while size and (chunk := file.read(min(size, CHUNK_SIZE))):
            size -= len(chunk)
            yield chunk


class Source:
    """Named bytes. Nothing stays open between readings, so any number of sources can be kept.

    Unless it is `once`, another process can read a pickled copy for as long as the original lives.
    """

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
        # The part of the outermost file that this stands for, to show progress by.
        self.share: tuple[float, float] = parent.share if parent else (0.0, 1.0)
        self.unpacked = 0  # counted on the outermost source, for all depths
        self.on_chunk: Callable[[], None] | None = None
        self._chunks = chunks
        self._furthest = 0
        self._stream: ByteStream | None = None

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_chunks": None, "_stream": None} if self.once else self.__dict__

    @property
    def is_temporary(self) -> bool:
        """Whether reading it needs a temporary file."""
        return self.parent is not None and (self.path is not None or self.parent.is_temporary)

    def shares(self, sizes: Sequence[int]) -> list[tuple[float, float]]:
        """The `share` of each member, for members of these sizes."""
        start, end = self.share
        scale = (end - start) / (sum(sizes) or 1)
        return list(pairwise(start + scale * size for size in accumulate(sizes, initial=0)))

    def in_memory(self) -> "Source":
        """The same bytes, compressed, in a source that needs no file."""
        stream = self.open()
        blocks = [zlib.compress(chunk, 1) for chunk in iter(stream.read, b"")]
        copy = Source(self.name, partial(_from_memory, blocks, stream.fault), size=stream.offset)
        copy.depth = self.depth
        return copy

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

    def without_name(self) -> "Source":
        """The same bytes in a temporary file that the system removes, however this process ends."""
        stream = self.open()
        with self._copying():
            file = tempfile.TemporaryFile(prefix="acdissect-")  # noqa: SIM115 (lasts as long as the copy)
            copy = Source(self.name, lambda: _from_open_file(file, stream.fault))
            weakref.finalize(copy, _close, file)
            file.writelines(iter(stream.read, b""))
            file.flush()
        copy.size, copy.depth = file.tell(), self.depth
        return copy

    @contextmanager
    def _copying(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            problem = f"cannot make a temporary copy in {tempfile.tempdir or 'any folder'}: {reason(error)}"
            raise AcdissectError(f"{self.name}: {problem}") from error

    def spool(self, stream: ByteStream) -> "Source":
        """The rest of `stream` in a temporary file, which lasts as long as the result does."""
        with self._copying():
            temporary = TemporaryCopy()
            path = temporary.path
            copy = Source(self.name, partial(file_chunks, path), path=path, parent=self)
            copy.depth = self.depth
            weakref.finalize(copy, temporary.close)
            with temporary.writing() as file:
                file.writelines(iter(stream.read, b""))
                copy.size = file.tell()
            if stream.fault:
                copy._chunks = partial(_up_to_fault, path, stream.fault)
        return copy

    def excess(self) -> str | None:
        """Which limit the outermost file has passed, if any."""
        root = self.root
        if root.members > MAX_MEMBERS:
            return f"it holds more than {MAX_MEMBERS:,} files, which is the limit"
        if root.unpacked > UNPACKED_ALLOWANCE + MAX_UNPACKED_RATIO * (root.size or root._furthest):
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
                    self.root.unpacked += growth
                    if excess := too_large(position) or self.excess():
                        raise Damage(excess)
                if self.on_chunk:
                    self.on_chunk()
                yield chunk
        except OSError as error:
            raise Damage(reason(error)) from error


def _up_to_fault(path: Path, fault: str) -> Iterator[bytes]:
    yield from file_chunks(path)
    raise Damage(fault)


def _from_open_file(file: IO[bytes], fault: str | None) -> Iterator[bytes]:
    position = 0  # several readings may take turns
    while file.seek(position) == position and (chunk := file.read(CHUNK_SIZE)):
        position += len(chunk)
        yield chunk
    if fault:
        raise Damage(fault)


def _from_memory(blocks: list[bytes], fault: str | None) -> Iterator[bytes]:
    yield from map(zlib.decompress, blocks)
    if fault:
        raise Damage(fault)


def too_large(unpacked_size: int) -> str | None:
    if unpacked_size > MAX_UNPACKED_SIZE:
        return f"it unpacks to more than {MAX_UNPACKED_SIZE >> 30} GiB, which is the limit"
    return None


def _close(file: IO[bytes]) -> None:
    with suppress(OSError):  # on a full disk, it tries once more to write
        file.close()
