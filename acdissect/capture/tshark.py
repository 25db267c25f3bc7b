"""Formats and link types that only Wireshark knows, read through pyshark."""

import re
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from typing import Any

from acdissect.capture.file import CaptureFile
from acdissect.capture.network import MAX_TIME
from acdissect.capture.source import Source
from acdissect.capture.stream import ByteStream, Damage
from acdissect.text import printable
from acdissect.transport.datagram import Datagram

NEEDS_TSHARK = "needs tshark: install Wireshark (https://www.wireshark.org) or your system's tshark package"

_FRAMES_TO_PROBE = 1000
_IP_LAYERS = {"ip", "ipv6"}
# Known by their first bytes, so that without tshark they are not mistaken for junk.
_FORMATS = {
    b"GMBU": "Network Monitor",
    b"RTSS": "Network Monitor",
    b"snoop\0\0\0": "snoop",
    b"XCP\0": "NetXRay",
    b"TRSNIFF data": "Sniffer",
    b"\x7fver": "OmniPeek",
    b"ObserverPktBuffer": "Observer",
    b"\x05VNF": "Visual Networks",
    b"\x28\xb5\x2f\xfd": "Zstandard",
    b"\x04\x22\x4d\x18": "LZ4",
}


def format_by_magic(head: bytes) -> str | None:
    return next((name for magic, name in _FORMATS.items() if head.startswith(magic)), None)


def is_installed() -> bool:
    from acdissect.capture.pyshark_run import find_tshark

    return find_tshark() is not None


def finds_ip_traffic(source: Source) -> bool:
    """Whether this is a capture at all: tshark also opens pictures, JSON and much else."""
    from acdissect.capture.pyshark_run import dissect

    assert source.path
    try:
        with closing(dissect(source.path)) as packets:
            layers = (layer for packet in islice(packets, _FRAMES_TO_PROBE) for layer in packet.layers)
            return any(layer.layer_name in _IP_LAYERS for layer in layers)
    except Damage:
        return False


def read_with_tshark(capture: CaptureFile, stream: ByteStream, preamble: bytes = b"") -> Iterator[Datagram]:
    """Reads the rest of `stream`. `preamble` is what makes that a file of its own."""
    from acdissect.capture.pyshark_run import dissect

    source = capture.source
    if stream.offset or not source.path:
        stream.unread(preamble)
        source = source.spool(stream)
    assert source.path
    try:
        with closing(dissect(source.path)) as packets:
            for packet in packets:
                capture.frames += 1
                if datagram := datagram_of(capture.frames, packet):
                    yield datagram
    except Damage as damage:
        if not stream.fault:
            # tshark gives no byte offset, and the file that it names may be a temporary copy.
            complaint = printable(re.sub(r' "[^"]*"', "", str(damage), count=1))
            capture.report_damage(f"damaged at frame {capture.frames + 1}: {complaint}")
    source.position = capture.source.position = capture.source.size or 0


def datagram_of(frame: int, packet: Any) -> Datagram | None:
    ip = None
    for layer in packet.layers:
        if layer.layer_name in _IP_LAYERS:
            ip = layer
        elif layer.layer_name == "udp" and ip is not None and layer.has_field("length"):
            field = layer.get_field("payload")
            payload = bytes.fromhex(field.raw_value) if field else b""
            size = int(layer.length) - 8
            time = float(packet.sniff_timestamp or 0)
            return Datagram(
                frame,
                time if 0 <= time < MAX_TIME else 0.0,
                (str(ip.src), int(layer.srcport)),
                (str(ip.dst), int(layer.dstport)),
                payload,
                cut=len(payload) < size,
            )
    return None
