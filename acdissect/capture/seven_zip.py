"""Unpacks 7z with py7zr, in one pass.

A member of a solid block can be reached only through all before it, so each is copied to a temporary file
as it goes by. py7zr's `extract` is not used: it cannot pause between members, holds 128 MB at a time, and
gives up on the whole archive at one bad name or checksum.
"""

import zlib
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, BinaryIO

from acdissect.capture.source import Source, too_large
from acdissect.capture.stream import CHUNK_SIZE, Damage
from acdissect.capture.temporary import open_to_read
from acdissect.errors import AcdissectError, install_hint, reason

MAGIC = b"7z\xbc\xaf\x27\x1c"

_START_HEADER_SIZE = 32
_PACKED_STEP, _TRICKLE = 1 << 15, 16
_PASSWORD = "it is protected by a password; unpack it first"


class _Block:
    """Members that were packed as one stream."""

    def __init__(self, file: BinaryIO, folder: Any, start: int, packed_size: int) -> None:
        self._file = file
        self._folder = folder
        self._position = start
        self._packed_size = packed_size
        self._step = _PACKED_STEP
        self.is_lost = False

    def read(self, size: int) -> bytes:
        """py7zr reads on every call, needed or not, and would pile up the whole block in memory."""
        self._file.seek(self._position)
        data = self._file.read(min(size, self._step))
        self._position += len(data)
        return data

    def chunks(self, size: int, expected_crc: int | None) -> Iterator[bytes]:
        if self.is_lost:
            raise Damage("it is packed behind a file that could not be unpacked")
        self.is_lost = True  # until this member has been read to its end
        if excess := too_large(size):
            raise Damage(excess)
        crc = 0
        while size:
            chunk = self._unpack(min(size, CHUNK_SIZE))
            size -= len(chunk)
            crc = zlib.crc32(chunk, crc)
            yield chunk
        self.is_lost = False
        if expected_crc not in (None, crc):
            raise Damage("the 7z's checksum is wrong, so earlier frames may be corrupt too")

    def _unpack(self, size: int) -> bytes:
        from py7zr.exceptions import PasswordRequired, UnsupportedCompressionMethodError

        before = self._position
        try:
            chunk = bytes(self._folder.get_decompressor(self._packed_size).decompress(self, size))
        except PasswordRequired:
            raise Damage(_PASSWORD) from None
        except UnsupportedCompressionMethodError:
            raise Damage("its 7z method is not supported; unpack it first") from None
        except Exception:  # each codec has errors of its own
            raise Damage("the packed data is corrupt") from None
        if not chunk and self._position == before:
            raise Damage("the packed data is cut short")
        self._step = _TRICKLE if len(chunk) == size else _PACKED_STEP
        return chunk


def _contents(archive: Source, file: BinaryIO) -> tuple[list[Any], dict[Any, _Block]]:
    try:
        import py7zr
    except ImportError:
        raise AcdissectError(f"{archive.name}: reading 7z {install_hint('archive')}") from None
    blocks = {}
    try:
        index = py7zr.SevenZipFile(file)
        streams: Any = index.header.main_streams
        first = 0
        for folder in streams.unpackinfo.folders if streams else ():
            packed = streams.packinfo
            start = _START_HEADER_SIZE + packed.packpos + packed.packpositions[first]
            blocks[folder] = _Block(file, folder, start, packed.packsizes[first])
            first += sum(coder["numinstreams"] for coder in folder.coders) - len(folder.bindpairs)
        return [entry for entry in index.files if not (entry.is_directory and entry.emptystream)], blocks
    except py7zr.PasswordRequired:
        raise AcdissectError(f"{archive.name}: cannot be read: {_PASSWORD}") from None
    except Exception:  # a bad header fails in many ways
        problem = "the 7z is cut short or damaged, or is one volume of several"
        raise AcdissectError(f"{archive.name}: cannot be read: {problem}") from None


def members(archive: Source) -> Iterator[Source]:
    """The files in a 7z, in the order in which they are stored."""
    archive = archive.on_disk()
    assert archive.path
    try:
        file = open_to_read(archive.path)
    except OSError as error:
        raise AcdissectError(f"{archive.name}: cannot be read: {reason(error)}") from error
    with file:
        entries, blocks = _contents(archive, file)
        shares = archive.shares([entry.uncompressed for entry in entries])
        last: Any = None
        for entry, share in zip(entries, shares, strict=True):
            chunks: Callable[[], Iterator[bytes]] = _nothing
            if folder := entry.folder:
                if last and last is not folder:
                    last.decompressor = None  # its dictionary takes many megabytes
                last = folder
                chunks = partial(blocks[folder].chunks, entry.uncompressed, entry.crc32)
            member = Source(f"{archive.name}/{entry.filename}", chunks, parent=archive, once=True)
            member.share = share
            yield member.on_disk()


def _nothing() -> Iterator[bytes]:
    return iter(())
