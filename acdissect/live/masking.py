"""Datagrams that are fit to be saved."""

import io
import os
import stat
from collections import deque
from collections.abc import Callable, Iterable
from typing import BinaryIO

from acdissect.capture.writer import CaptureWriter, OutputFormat, format_for
from acdissect.messages.masking import Masking
from acdissect.messages.pieces import PieceMasking, is_settled
from acdissect.transport.datagram import Datagram
from acdissect.transport.packet import Packet, build_packet, parse_packet

_MOST_UNSETTLED = 4096


def without_secrets(datagram: Datagram, masking: Masking | None = None) -> Datagram:
    """For a datagram by itself. `MaskingWriter` also knows the pieces of long messages."""
    return _masked(datagram, _packet(datagram), masking or Masking())


def _packet(datagram: Datagram) -> Packet:
    packet = Packet(datagram)
    if datagram.direction:
        packet.direction = datagram.direction
    return packet


def _masked(datagram: Datagram, packet: Packet, masking: Masking) -> Datagram:
    """Redoes the checksum too: the old one is a plain sum over the password."""
    blanked = masking.payload(packet)
    if blanked is packet.payload:
        return datagram
    if packet.reason not in (None, "no_seed"):
        return datagram._replace(payload=blanked)
    content = parse_packet(blanked)
    payload = build_packet(
        sequence=packet.sequence,
        flags=packet.flags,
        id=packet.id,
        header_time=packet.header_time,
        iteration=packet.iteration,
        headers=content.optional_bytes,
        fragments=content.fragments,
        key_word=packet.key_word,
    )
    return datagram._replace(payload=payload)


def _can_seek(file: BinaryIO) -> bool:
    try:
        return stat.S_ISREG(os.fstat(file.fileno()).st_mode)  # on Windows a pipe says that it is `seekable`
    except io.UnsupportedOperation:
        return file.seekable()


class MaskingWriter:
    """Writes a capture in which no password stands at any moment.

    A piece that overtakes the start of its message is written at once as stars, and written again when
    its message is known. A pipe cannot be written again, so there it waits.
    """

    def __init__(self, file: BinaryIO, format: OutputFormat, *, show_secrets: bool = False) -> None:
        self._file = file
        self._can_seek = _can_seek(file)
        self._writer = CaptureWriter(file, format)
        self._show_secrets = show_secrets
        self._masking = PieceMasking()
        self._held: deque[Datagram] = deque()
        self._unsettled: list[tuple[int, Datagram, Packet]] = []  # with the place in the file

    def write(self, datagram: Datagram) -> None:
        if self._show_secrets:
            self._writer.write(datagram)
            return
        packet = _packet(datagram)
        if not self._can_seek:
            self._held.append(datagram)
            self._write_held(self._masking.hold(packet))
            return
        self._masking.note(packet)
        if any(one.count > 1 for one in packet.fragments):
            self._write_again(is_settled)
        if not is_settled(packet):
            self._unsettled.append((self._file.tell(), datagram, packet))
            del self._unsettled[:-_MOST_UNSETTLED]
        self._writer.write(_masked(datagram, packet, self._masking))

    def finish(self) -> None:
        """Of a message that never became whole, what follows on from its start is known all the same."""
        self._write_held(self._masking.release())
        self._write_again(lambda packet: True)

    def _write_held(self, packets: Iterable[Packet]) -> None:
        for packet in packets:
            self._writer.write(_masked(self._held.popleft(), packet, self._masking))

    def _write_again(self, is_due: Callable[[Packet], bool]) -> None:
        waiting, self._unsettled = self._unsettled, []
        for place, datagram, packet in waiting:
            if not is_due(packet):
                self._unsettled.append((place, datagram, packet))
                continue
            self._file.seek(place)
            try:
                self._writer.write(_masked(datagram, packet, self._masking))
            finally:
                self._file.seek(0, os.SEEK_END)


def write_conversation(
    file: BinaryIO, path: str | os.PathLike[str], datagrams: Iterable[Datagram], *, show_secrets: bool = False
) -> None:
    """`path` is the name that the file will have, which decides its format."""
    writer = MaskingWriter(file, format_for(path), show_secrets=show_secrets)
    for datagram in datagrams:
        writer.write(datagram)
    writer.finish()
