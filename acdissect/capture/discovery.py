"""Finds the captures in what the user named, and tells their formats by content."""

import glob
import os
import stat
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TypeVar

from acdissect.capture import client_logs, packed, pcap, pcapng, seven_zip, tshark
from acdissect.capture.file import CaptureFile
from acdissect.capture.source import MAX_NESTING, Source, file_chunks
from acdissect.capture.stream import CHUNK_SIZE
from acdissect.errors import AcdissectError, Warn, reason
from acdissect.text import printable

STANDARD_INPUT = "-"

# Receives the name of a file that was passed over in silence, because it is no capture.
Skip = Callable[[str], None]

_Capture = TypeVar("_Capture")

_HEAD_SIZE = 1 << 14
# Among many files, one named like this is worth a run of tshark, and a warning if it is no capture.
_CAPTURE_SUFFIXES = (
    ".pcap",
    ".pcapng",
    ".cap",
    ".ntar",
    ".erf",
    ".pkt",
    ".ncf",
    ".ncfx",
    ".trc",
    ".etl",
    ".zip",
    ".7z",
)
# Name, offset, magic.
_OTHER_ARCHIVES = [
    ("RAR", 0, b"Rar!\x1a\x07"),
    ("xz", 0, b"\xfd7zXZ\0"),
    ("bzip2", 4, b"1AY&SY"),
    ("tar", 257, b"ustar"),
]


def expand_paths(arguments: Iterable[str]) -> list[str]:
    """Expands wildcards, as Windows shells do not. A name that exists is taken as it is.

    So is a pattern that matches nothing: opening it gives the error, and the other arguments go on.
    """
    paths = []
    for argument in arguments:
        if argument == STANDARD_INPUT or os.path.lexists(argument):
            paths.append(argument)
            continue
        pattern = os.path.expanduser(argument)  # noqa: PTH111 (Path would respell the argument)
        # Brackets are more often part of a folder's name than a set of characters.
        matches = _matches(pattern.replace("[", "[[]")) or _matches(pattern)
        paths += matches or [argument]
    return paths


def _matches(pattern: str) -> list[str]:
    return sorted(glob.glob(pattern, recursive=True))  # noqa: PTH207 (Path.glob takes no absolute pattern)


def open_captures(path: str | os.PathLike[str], warn: Warn) -> Iterator[CaptureFile]:
    """The capture at `path`, or each capture in a folder or archive. `-` is standard input."""
    name = os.fspath(path)
    folder = is_folder(name)
    found = False
    for capture in _in_folder(Path(name), warn) if folder else captures_in_file(name, warn, named=True):
        found = True
        yield capture
    if not found:
        raise AcdissectError(f"{printable(name)}: no capture in this {'folder' if folder else 'archive'}")


def only_one(captures: Iterable[_Capture], name: str, advice: str) -> _Capture:
    first, *others = islice(captures, 2)
    if others:
        raise AcdissectError(f"{name} holds several captures; {advice}")
    return first


def is_folder(name: str) -> bool:
    return name != STANDARD_INPUT and os.path.isdir(name)  # noqa: PTH112 (Path raises on too long a name)


def captures_in_file(
    name: str, warn: Warn, skip: Skip = lambda name: None, *, named: bool
) -> Iterator[CaptureFile]:
    """`named` says that the user asked for this very file, so that being no capture is an error."""
    return _identify(_standard_input() if name == STANDARD_INPUT else _file(name), warn, skip, named)


def _standard_input() -> Source:
    if sys.stdin is None or sys.stdin.isatty():
        raise AcdissectError("standard input: nothing is piped in")
    read = sys.stdin.buffer.read1  # type: ignore[union-attr]
    return Source("standard input", lambda: iter(lambda: read(CHUNK_SIZE), b""), once=True)


def _file(name: str) -> Source:
    try:
        status = os.stat(name)  # noqa: PTH116 (Path takes an empty name for the current folder)
    except (OSError, ValueError) as error:
        if "*" in name or "?" in name:
            cause = "no file matches"
        else:
            cause = reason(error) if isinstance(error, OSError) else "not a file name"
        raise AcdissectError(f"{printable(name)}: {cause}") from error
    path = Path(name).absolute()
    if stat.S_ISREG(status.st_mode):
        return Source(name, partial(file_chunks, path), size=status.st_size, path=path)
    return Source(name, lambda: file_chunks(path), once=True)


def _in_folder(folder: Path, warn: Warn) -> Iterator[CaptureFile]:
    for path, _ in files_in_folder(folder, warn):
        try:
            yield from captures_in_file(str(path), warn, named=False)
        except AcdissectError as error:
            warn(str(error))


def files_in_folder(
    folder: Path, warn: Warn, leave_out: Iterable[Path] = ()
) -> Iterator[tuple[Path, os.stat_result]]:
    """The files at any depth, sorted by name, except for those in the folders to `leave_out`."""
    waiting = [folder]
    visited = {path.resolve() for path in leave_out}  # links can lead in a circle
    while waiting:
        path = waiting.pop()
        try:
            status = path.stat()
            if stat.S_ISREG(status.st_mode):
                yield path, status
            elif stat.S_ISDIR(status.st_mode) and (real := path.resolve()) not in visited:
                visited.add(real)
                waiting += sorted(path.iterdir(), key=lambda entry: entry.name, reverse=True)
        except OSError as error:
            problem = f"{printable(str(path))}: {reason(error)}"
            if path is folder:
                raise AcdissectError(problem) from error
            warn(problem)


def _in_archive(
    archive: Source, members: Iterable[tuple[Source, bool]], warn: Warn, skip: Skip
) -> Iterator[CaptureFile]:
    for member, unreported_break in members:
        archive.root.members += 1
        if excess := archive.excess():
            raise AcdissectError(f"{archive.root.name}: {excess}")
        try:
            for capture in _identify(member, warn, skip, named=False):
                unreported_break = False
                yield capture
            if unreported_break:
                warn(f"{archive.name}: {packed.BROKEN_ZIP}")
        except AcdissectError as error:
            if archive.excess():
                raise
            warn(str(error))


def _identify(source: Source, warn: Warn, skip: Skip, named: bool) -> Iterator[CaptureFile]:
    if source.depth > MAX_NESTING:
        raise AcdissectError(f"{source.name}: packed more than {MAX_NESTING} deep, which is the limit")
    stream = source.open()
    # No more than it takes, so that a live pipe is not kept waiting.
    head = stream.peek(pcap.HEADER_SIZE)
    if head[:4] in pcap.LAYOUTS:
        link_type = pcap.unknown_link_type(head)
        if link_type is not None and not tshark.is_installed():
            raise AcdissectError(f"{source.name}: link type {link_type} {tshark.NEEDS_TSHARK}")
        yield CaptureFile(source, "pcap", pcap.read_pcap, warn)
    elif pcapng.is_pcapng(head):
        yield CaptureFile(source, "pcapng", pcapng.read_pcapng, warn)
    elif head.startswith(packed.GZIP_MAGIC):
        yield from _identify(packed.gunzip(source), warn, skip, named)
    elif head.startswith((packed.ZIP_MAGIC, packed.EMPTY_ZIP_MAGIC)):
        yield from _in_archive(source, packed.zip_members(source, warn), warn, skip)
    elif head.startswith(seven_zip.MAGIC):
        yield from _in_archive(source, ((member, False) for member in seven_zip.members(source)), warn, skip)
    elif client_logs.is_holtburger(head := stream.peek(_HEAD_SIZE)):
        yield CaptureFile(source, "Holtburger", client_logs.read_holtburger, warn)
    elif client_logs.is_dereth(head):
        yield CaptureFile(source, "Dereth", client_logs.read_dereth, warn)
    elif format := tshark.format_by_magic(head):
        if not tshark.is_installed():
            raise AcdissectError(f"{source.name}: the {format} format {tshark.NEEDS_TSHARK}")
        yield CaptureFile(source, format, tshark.read_with_tshark, warn)
    elif stream.fault:
        raise AcdissectError(f"{source.name}: cannot be read: {stream.fault}")
    else:
        for kind, offset, magic in _OTHER_ARCHIVES:
            if head.startswith(magic, offset):
                raise AcdissectError(f"{source.name}: {kind} archives are not read; unpack it first")
        if named or _is_named_like_a_capture(source.name):
            yield _last_resort(source, head, warn)
        else:
            skip(source.name)


def may_hold_captures(path: Path) -> bool:
    """Judged by the first bytes; and by the name, for rare formats and for a capture with a damaged start."""
    with path.open("rb") as file:
        head = file.read(_HEAD_SIZE)
    return bool(head) and (
        head[:4] in pcap.LAYOUTS
        or pcapng.is_pcapng(head)
        or head.startswith((packed.GZIP_MAGIC, packed.ZIP_MAGIC, seven_zip.MAGIC))
        or client_logs.is_holtburger(head)
        or client_logs.is_dereth(head)
        or tshark.format_by_magic(head) is not None
        or any(head.startswith(magic, offset) for _, offset, magic in _OTHER_ARCHIVES)
        or _is_named_like_a_capture(path.name)
    )


def _is_named_like_a_capture(name: str) -> bool:
    base = name.replace("\\", "/").rpartition("/")[2].lower().removesuffix(".gz")
    # macOS keeps each file's metadata beside it, as ._NAME.
    return base.endswith(_CAPTURE_SUFFIXES) and not base.startswith("._")


def _last_resort(source: Source, head: bytes, warn: Warn) -> CaptureFile:
    if not head:
        raise AcdissectError(f"{source.name}: not a capture: it is empty")
    problem = f"{source.name}: not a capture"
    if head.startswith(b"\xff\xfe"):
        problem += ": it is UTF-16 text, which is also what PowerShell's > makes of binary data"
    elif head.strip(b"\0"):
        if not tshark.is_installed():
            problem += " (rare formats need tshark, which comes with Wireshark)"
        elif tshark.finds_ip_traffic(copy := source.on_disk()):
            return CaptureFile(copy, "read by tshark", tshark.read_with_tshark, warn)
    raise AcdissectError(problem)
