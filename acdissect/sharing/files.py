"""The input and the output of `convert`, `scrub` and `view`."""

import sys
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path

from acdissect.capture import CaptureFile, CaptureWriter, open_captures, write_capture
from acdissect.errors import AcdissectError, Warn
from acdissect.transport.datagram import Datagram

STANDARD_OUTPUT = "-"

# Gives a capture's datagrams, and may show progress meanwhile.
Read = Callable[[CaptureFile], Iterator[Datagram]]

_OTHER_FORMATS = (".gz", ".zip", ".7z", ".json", ".jsonl", ".csv", ".html", ".txt")


def captures_in(paths: Iterable[str], warn: Warn) -> Iterator[CaptureFile]:
    for path in paths:
        yield from open_captures(path, warn)


def rereadable(file: CaptureFile) -> CaptureFile:
    """Saves what comes through a pipe in a temporary file that cannot be left behind."""
    if file.source.once:
        file.source = file.source.without_name()
    return file


def each_once(warn: Warn) -> Warn:
    """For a capture that is read several times."""
    return cache(warn)


def write_output(output: str, datagrams: Iterable[Datagram], inputs: Iterable[str]) -> None:
    """Refuses a bad name before it asks for the first datagram."""
    if output != STANDARD_OUTPUT:
        if (suffix := Path(output).suffix.lower()) in _OTHER_FORMATS:
            raise AcdissectError(f"cannot write {suffix} files; end the name in .pcap or .pcapng")
        write_capture(output, datagrams, inputs)
        return
    if sys.stdout.isatty():
        raise AcdissectError("a capture cannot be written to a terminal; name a file with -o")
    writer = CaptureWriter(sys.stdout.buffer, "pcap")
    for datagram in datagrams:
        writer.write(datagram)
