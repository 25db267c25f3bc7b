"""Writes datagrams as pcap or pcapng.

aclogview reads only little-endian files with microsecond times, and takes all that follows the UDP header
for payload. So that is what is written, and short frames are not padded.
"""

import ipaddress
import os
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from struct import pack
from typing import BinaryIO, Literal

from acdissect.capture.network import ETHERNET, MAX_TIME, UDP
from acdissect.capture.output import atomic_output
from acdissect.capture.pcapng import ENHANCED_PACKET, INTERFACE, SECTION
from acdissect.errors import AcdissectError
from acdissect.transport.datagram import Datagram

OutputFormat = Literal["pcap", "pcapng"]

_SNAPSHOT_LENGTH = 1 << 18
_HOP_LIMIT = 64
_DONT_FRAGMENT = 0x4000
_IPV4_IN_IPV6 = bytes(10) + b"\xff\xff"


class CaptureWriter:
    """Writes each record in one piece, so that a file flushed after `write` is readable at any time."""

    def __init__(self, file: BinaryIO, format: OutputFormat) -> None:
        self._file = file
        self._format = format
        if format == "pcap":
            file.write(pack("<IHH8xII", 0xA1B2C3D4, 2, 4, _SNAPSHOT_LENGTH, ETHERNET))
        else:
            section = _block(SECTION, pack("<IHHq", 0x1A2B3C4D, 1, 0, -1))
            file.write(section + _block(INTERFACE, pack("<H2xI", ETHERNET, _SNAPSHOT_LENGTH)))

    def write(self, datagram: Datagram) -> None:
        frame = _ethernet_frame(datagram)
        sizes = pack("<II", len(frame), len(frame) + datagram.cut)
        microseconds = round(min(max(datagram.time, 0), MAX_TIME - 1) * 1e6)
        if self._format == "pcap":
            self._file.write(pack("<II", *divmod(microseconds, 10**6)) + sizes + frame)
        else:
            header = pack("<III", 0, *divmod(microseconds, 1 << 32))
            self._file.write(_block(ENHANCED_PACKET, header + sizes + frame))


def format_for(path: str | os.PathLike[str]) -> OutputFormat:
    return "pcapng" if Path(path).suffix.lower() == ".pcapng" else "pcap"


def write_capture(
    path: str | os.PathLike[str],
    datagrams: Iterable[Datagram],
    inputs: Iterable[str | os.PathLike[str]] = (),
) -> int:
    """Writes pcapng if the name ends so, else pcap, through `atomic_output`. Returns the number of frames."""
    count = 0
    with atomic_output(path, inputs, is_capture=True) as file:
        writer = CaptureWriter(file, format_for(path))
        for datagram in datagrams:
            writer.write(datagram)
            count += 1
    return count


def _block(kind: int, body: bytes) -> bytes:
    body += bytes(-len(body) % 4)
    size = pack("<I", len(body) + 12)
    return pack("<I", kind) + size + body + size


def _ethernet_frame(datagram: Datagram) -> bytes:
    (source, source_port), (destination, destination_port) = datagram.source, datagram.destination
    macs, addresses = _addresses(source, destination)
    is_ipv4 = len(addresses) == 8
    # How much a cut datagram lost is not known. Claiming one byte more keeps it marked as cut.
    length = 8 + len(datagram.payload) + datagram.cut
    if length > (0xFFFF - 20 if is_ipv4 else 0xFFFF):
        raise AcdissectError(f"frame {datagram.frame}: {len(datagram.payload):,} bytes do not fit in UDP")
    udp = pack(">HHH", source_port, destination_port, length)
    checksum = _checksum(addresses + pack(">HH", UDP, length) + udp + datagram.payload) or 0xFFFF
    if is_ipv4:
        start = pack(">BxH2xHBB", 0x45, 20 + length, _DONT_FRAGMENT, _HOP_LIMIT, UDP)
        ip = b"\x08\x00" + start + pack(">H", _checksum(start + addresses))
    else:
        ip = b"\x86\xdd" + pack(">IHBB", 6 << 28, length, UDP, _HOP_LIMIT)
    return macs + ip + addresses + udp + pack(">H", checksum) + datagram.payload


@lru_cache(maxsize=1024)
def _addresses(source: str, destination: str) -> tuple[bytes, bytes]:
    """Invented MAC addresses and the IP addresses, each pair in the order of its header."""
    try:
        packed = [ipaddress.ip_address(address).packed for address in (source, destination)]
    except ValueError as error:
        raise AcdissectError(f"cannot write a datagram: {error}") from error
    # A dual-stack socket reports IPv4 peers in this form, and both ends must be of one family.
    wide = [address if len(address) == 16 else _IPV4_IN_IPV6 + address for address in packed]
    if all(address.startswith(_IPV4_IN_IPV6) for address in wide):
        wide = [address[-4:] for address in wide]
    return b"".join(b"\x02\x00" + address[-4:] for address in reversed(wide)), b"".join(wide)


def _checksum(data: bytes) -> int:
    # The ones' complement sum of 16-bit words is the whole number modulo 0xFFFF.
    return -int.from_bytes(data + bytes(len(data) % 2)) % 0xFFFF
