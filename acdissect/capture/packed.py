"""Unpacks gzip and zip as streams.

The standard library's readers drop the last block that they unpacked when they meet damage, and cannot
open a cut zip at all, so the framing is read here and zlib does the rest.
"""

import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from struct import Struct
from typing import NamedTuple

from acdissect.capture.source import MAX_MEMBERS, Source, file_chunks, too_large
from acdissect.capture.stream import CHUNK_SIZE, ByteStream, Damage
from acdissect.capture.temporary import open_to_read
from acdissect.errors import Warn

GZIP_MAGIC = b"\x1f\x8b\x08"
ZIP_MAGIC = b"PK\x03\x04"
EMPTY_ZIP_MAGIC = b"PK\x05\x06"
BROKEN_ZIP = "the zip is cut short or damaged, so files may be missing"

_GZIP_FRAMING, _NO_FRAMING = 31, -15
_PACKED_STEP = 1 << 15
# Magic, flags, method, CRC, packed size, size, size of the name, size of the extra field.
_LOCAL_HEADER = Struct("<4s2xHH4xIIIHH")
_ENCRYPTED, _SIZES_FOLLOW, _UTF8_NAME = 0x1, 0x8, 0x800
_SIZE_IN_ZIP64 = 0xFFFFFFFF
_ZIP_ERRORS = (zipfile.BadZipFile, NotImplementedError, ValueError, EOFError, OSError)
_CUT = "the packed data is cut short"


def gunzip(source: Source) -> Source:
    return Source(source.name, partial(_gzip_chunks, source), parent=source, once=source.once)


def _gzip_chunks(source: Source) -> Iterator[bytes]:
    stream = source.open()
    while stream.peek(len(GZIP_MAGIC)) == GZIP_MAGIC:
        yield from _inflate(stream, _GZIP_FRAMING)
    if stream.fault:
        raise Damage(stream.fault)
    if stream.read().strip(b"\0"):
        raise Damage("the packed data is followed by something else")


def _inflate(stream: ByteStream, framing: int) -> Iterator[bytes]:
    inflater = zlib.decompressobj(framing)
    while not inflater.eof:
        packed = inflater.unconsumed_tail or stream.take(_PACKED_STEP)
        before = inflater.copy()
        try:
            chunk = inflater.decompress(packed, CHUNK_SIZE)
        except zlib.error:
            # zlib gives nothing from a call that fails, so creep up to the bad byte.
            with suppress(zlib.error):
                for index in range(len(packed)):
                    yield before.decompress(packed[index : index + 1])
            raise Damage("the packed data is corrupt") from None
        if not (packed or chunk or inflater.eof):
            raise Damage(stream.fault or _CUT)
        yield chunk
    stream.unread(inflater.unused_data)


class _Member(NamedTuple):
    name: str
    offset: int
    flags: int
    method: int
    crc: int | None
    packed_size: int | None
    size: int | None


def zip_members(archive: Source, warn: Warn) -> Iterator[tuple[Source, bool]]:
    """The files in a zip, sorted by name, and whether the zip breaks off inside each."""
    archive = archive.on_disk()
    assert archive.path
    try:
        with open_to_read(archive.path) as file, zipfile.ZipFile(file) as index:
            members = [
                _Member(
                    i.filename,
                    i.header_offset,
                    i.flag_bits,
                    i.compress_type,
                    i.CRC,
                    i.compress_size,
                    i.file_size,
                )
                for i in index.infolist()
            ]
        # In a cut zip the index that is found may be that of another zip, stored inside it.
        intact = min((member.offset for member in members), default=0) == 0
    except _ZIP_ERRORS:
        intact = False
    broken = None
    if not intact:
        members, ends_inside_member = _scan(archive)
        if ends_inside_member:
            broken = members[-1]  # reading it gives the warning, with the frame
        else:
            warn(f"{archive.name}: {BROKEN_ZIP}")
    members.sort(key=lambda member: member.name.replace("\\", "/").split("/"))
    shares = archive.shares([member.size or 1 for member in members])
    for member, share in zip(members, shares, strict=True):
        if not member.name.endswith(("/", "\\")):
            chunks = partial(_member_chunks, archive, member)
            source = Source(f"{archive.name}/{member.name}", chunks, size=member.size, parent=archive)
            source.share = share
            yield source, member is broken


def _scan(archive: Source) -> tuple[list[_Member], bool]:
    """The members of a zip that has lost its index, found by their own headers."""
    members: list[_Member] = []
    stream = archive.open()
    while len(members) <= MAX_MEMBERS and not archive.excess():
        offset = stream.offset
        header = stream.take(_LOCAL_HEADER.size)
        if len(header) < _LOCAL_HEADER.size or not header.startswith(ZIP_MAGIC):
            break
        _, flags, method, crc, packed_size, size, name_size, extra_size = _LOCAL_HEADER.unpack(header)
        name = stream.take(name_size).decode("utf-8" if flags & _UTF8_NAME else "cp437", "replace")
        stream.take(extra_size)
        if flags & _SIZES_FOLLOW or packed_size == _SIZE_IN_ZIP64:
            crc = packed_size = size = None
        members.append(_Member(name, offset, flags, method, crc, packed_size, size))
        if not _skip_member(archive, stream, members[-1]):
            return members, True
    return members, False


def _skip_member(archive: Source, stream: ByteStream, member: _Member) -> bool:
    if member.packed_size is not None:
        end = stream.offset + member.packed_size
        while stream.offset < end and stream.take(min(end - stream.offset, CHUNK_SIZE)):
            pass
        return stream.offset == end
    if member.method != zipfile.ZIP_DEFLATED:
        return False
    unpacked = Source(member.name, lambda: _inflate(stream, _NO_FRAMING), parent=archive).open()
    while unpacked.read():
        pass
    # The sizes that follow the data take from 12 to 24 bytes.
    stream.take(max(stream.peek(24 + len(ZIP_MAGIC)).find(ZIP_MAGIC), 0))
    return unpacked.fault is None


def _member_chunks(archive: Source, member: _Member) -> Iterator[bytes]:
    assert archive.path
    if member.flags & _ENCRYPTED:
        raise Damage("it is protected by a password; unpack it first")
    if excess := too_large(member.size or 0):
        raise Damage(excess)
    if member.method not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Damage(f"zip method {member.method} is not supported; unpack it first")
    header = b"".join(file_chunks(archive.path, min(member.offset, 1 << 62), _LOCAL_HEADER.size))
    if len(header) < _LOCAL_HEADER.size or not header.startswith(ZIP_MAGIC):
        raise Damage("its header in the zip is damaged")
    start = member.offset + len(header) + sum(_LOCAL_HEADER.unpack(header)[-2:])
    if member.packed_size is None:
        chunks = file_chunks(archive.path, start)
    else:
        chunks = file_chunks(archive.path, start, member.packed_size)
    if member.method == zipfile.ZIP_DEFLATED:
        chunks = _inflate(ByteStream(chunks), _NO_FRAMING)
    crc = size = 0
    for chunk in chunks:
        crc = zlib.crc32(chunk, crc)
        size += len(chunk)
        yield chunk
    if size < (member.size or 0):
        raise Damage(_CUT)
    if member.crc not in (None, crc):
        raise Damage("the zip's checksum is wrong, so earlier frames may be corrupt too")
