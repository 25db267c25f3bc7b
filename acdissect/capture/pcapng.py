"""The pcapng format: any number of sections and interfaces, in either byte order."""

from collections.abc import Callable, Iterator
from struct import Struct, unpack_from
from typing import Any, NamedTuple

from acdissect.capture import tshark
from acdissect.capture.file import CaptureFile, Skim
from acdissect.capture.network import MAX_TIME, Decode, FrameDecoder
from acdissect.capture.pcap import MAX_RECORD_SIZE
from acdissect.capture.stream import ByteStream
from acdissect.transport.datagram import Datagram

SECTION, INTERFACE, OBSOLETE_PACKET, SIMPLE_PACKET, ENHANCED_PACKET = 0x0A0D0D0A, 1, 2, 3, 6

_BYTE_ORDERS = {b"\x4d\x3c\x2b\x1a": "<", b"\x1a\x2b\x3c\x4d": ">"}
_EMPTY_BLOCK_SIZE = 12
_PACKET_HEADER_SIZE = 28
_MIN_SIZES = {SECTION: 28, INTERFACE: 20, OBSOLETE_PACKET: 32, SIMPLE_PACKET: 16, ENHANCED_PACKET: 32}
# Wireshark gives these a frame number too: journal entries, custom blocks and system calls.
_NUMBERED_BLOCKS = {9, 0xBAD, 0x40000BAD, 0x204, 0x216, 0x221}
_TIME_RESOLUTION, _TIME_OFFSET = 9, 14


class _Interface(NamedTuple):
    decode: Decode | None
    ticks_per_second: int
    time_offset: int
    link_type: int
    snapshot_length: int
    skim: Skim | None = None


class _Section:
    def __init__(self, order: str) -> None:
        self.order = order
        self.interfaces: list[_Interface] = []
        # The blocks that tshark needs before it can take over in the middle of the section.
        self.preamble = bytearray()


def is_pcapng(head: bytes) -> bool:
    # The block type alone is four line breaks, which can open a text file.
    return head.startswith(SECTION.to_bytes(4)) and head[8:12] in _BYTE_ORDERS


def read_pcapng(capture: CaptureFile, stream: ByteStream) -> Iterator[Datagram]:
    decoder = FrameDecoder()
    section = _Section("<")
    interfaces = section.interfaces
    unpack_block, unpack_packet = _unpackers(section.order)
    warned: set[int] = set()
    data = stream.read()
    frame = 0
    time = 0.0
    while data:
        position = 0
        available = len(data)
        while (following := position + _EMPTY_BLOCK_SIZE) <= available:
            kind, size = unpack_block(data, position)
            if kind == SECTION:
                order = _BYTE_ORDERS.get(data[position + 8 : following])
                if order is None:
                    raise stream.damage(data[position:], "a section names no byte order")
                section = _Section(order)
                interfaces = section.interfaces
                unpack_block, unpack_packet = _unpackers(order)
                kind, size = unpack_block(data, position)
            if not 32 <= size <= MAX_RECORD_SIZE and not _MIN_SIZES.get(kind, _EMPTY_BLOCK_SIZE) <= size < 32:
                raise stream.damage(data[position:], f"a block claims {size:,} bytes")
            # Some writers leave the padding out of the length.
            following = position + (size + 3 & -4)
            if following > available:
                break
            trailer = following - 4
            if data[trailer:following] != data[position + 4 : position + 8]:
                raise stream.damage(data[position:], "a block's two lengths differ")

            start = position + _PACKET_HEADER_SIZE
            if kind == ENHANCED_PACKET:
                index, high, low, length = unpack_packet(data, position)
            elif kind == OBSOLETE_PACKET:
                index, high, low, length = unpack_from(section.order + "8xH2xIII", data, position)
            elif kind == SIMPLE_PACKET:
                index, high, start = 0, None, position + 12
                (length,) = unpack_from(section.order + "8xI", data, position)
                kept = interfaces[0].snapshot_length if interfaces else 0
                length = min(length, kept or length, trailer - start)
            else:
                if kind in _NUMBERED_BLOCKS:
                    capture.frames = frame = frame + 1
                elif kind in (SECTION, INTERFACE):
                    section.preamble += data[position:following]
                    if len(section.preamble) > MAX_RECORD_SIZE:
                        raise stream.damage(data[position:], "a section describes too many interfaces")
                    if kind == INTERFACE:
                        added = _interface(data[position + 8 : trailer], section.order, decoder)
                        if capture.skimmer:
                            link = (added.link_type, section.order, _PACKET_HEADER_SIZE, len(interfaces))
                            added = added._replace(skim=capture.skimmer(*link))
                        interfaces.append(added)
                position = following
                continue

            end = start + length
            if end > trailer:
                raise stream.damage(data[position:], f"a frame of {length:,} bytes is longer than its block")
            try:
                decode, ticks_per_second, time_offset, link_type, _, skim = interfaces[index]
            except IndexError:
                raise stream.damage(data[position:], f"interface {index} was never described") from None
            if decode is None and link_type not in warned:
                if tshark.is_installed():
                    stream.unread(data[position:])
                    yield from tshark.read_with_tshark(capture, stream, bytes(section.preamble))
                    return
                warned.add(link_type)
                capture.warn(f"frames are left out: link type {link_type} {tshark.NEEDS_TSHARK}")
            position = following
            capture.frames = frame = frame + 1
            # A simple packet has no time, and keeps that of the frame before it.
            if high is not None:
                time = (high << 32 | low) / ticks_per_second + time_offset
                if not 0.0 <= time < MAX_TIME:
                    time = 0.0
            if decode and (datagram := decode(data, start, end, frame, time)):
                yield datagram
            if skim:
                position, skimmed = skim(data, position)
                capture.frames = frame = frame + skimmed
        data = stream.records(data[position:], following - position)


def _unpackers(order: str) -> tuple[Callable[[bytes, int], tuple[Any, ...]], ...]:
    return Struct(order + "II").unpack_from, Struct(order + "8xIIII").unpack_from


def _interface(body: bytes, order: str, decoder: FrameDecoder) -> _Interface:
    link_type, snapshot_length = unpack_from(order + "H2xI", body)
    ticks_per_second, time_offset = 10**6, 0
    position = 8
    while position + 4 <= len(body):
        code, size = unpack_from(order + "HH", body, position)
        value = body[position + 4 : position + 4 + size]
        if code == 0:
            break
        if code == _TIME_RESOLUTION and len(value) == 1:
            ticks_per_second = (2 if value[0] & 0x80 else 10) ** (value[0] & 0x7F)
        elif code == _TIME_OFFSET and len(value) == 8:
            (time_offset,) = unpack_from(order + "q", value)
        position += 4 + (size + 3 & -4)
    return _Interface(decoder.for_link(link_type), ticks_per_second, time_offset, link_type, snapshot_length)
