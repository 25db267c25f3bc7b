"""Datagrams that are fit to be saved."""

import os
from collections.abc import Iterable
from typing import BinaryIO

from acdissect.capture.writer import CaptureWriter, format_for
from acdissect.messages.masking import Masking
from acdissect.transport.datagram import Datagram
from acdissect.transport.packet import Packet, build_packet, parse_packet


def without_secrets(datagram: Datagram, masking: Masking | None = None) -> Datagram:
    """Masks any password, and redoes the checksum: the old one is a plain sum over the password.

    The datagrams of one file must share a `masking`, which knows the logins and the pieces so far.
    """
    packet = Packet(datagram)
    if datagram.direction:
        packet.direction = datagram.direction
    blanked = (masking or Masking()).payload(packet)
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


def write_conversation(
    file: BinaryIO, path: str | os.PathLike[str], datagrams: Iterable[Datagram], *, show_secrets: bool = False
) -> None:
    """`path` is the name that the file will have, which decides its format."""
    writer, masking = CaptureWriter(file, format_for(path)), Masking()
    for datagram in datagrams:
        writer.write(datagram if show_secrets else without_secrets(datagram, masking))
