"""The classic pcap format."""

from collections.abc import Iterator
from struct import Struct, unpack_from

from acdissect.capture import tshark
from acdissect.capture.file import CaptureFile
from acdissect.capture.network import FrameDecoder
from acdissect.capture.stream import ByteStream
from acdissect.transport.datagram import Datagram

HEADER_SIZE = 24
# Wireshark's limit. A file may declare a larger snapshot length, which counts up to MAX_RECORD_SIZE.
_USUAL_MAX_FRAME_SIZE = 1 << 18
MAX_RECORD_SIZE = 1 << 24

# By magic number: byte order, ticks in a second, size of a record's header.
LAYOUTS = {
    magic.to_bytes(4, "little" if order == "<" else "big"): (order, ticks, size)
    for magic, ticks, size in [(0xA1B2C3D4, 1e6, 16), (0xA1B23C4D, 1e9, 16), (0xA1B2CD34, 1e6, 24)]
    for order in "<>"
}


def unknown_link_type(header: bytes) -> int | None:
    """The file's link type, if only tshark can decode it."""
    if len(header) < HEADER_SIZE:
        return None
    link_type = _link_type(header)
    return None if FrameDecoder().for_link(link_type) else link_type


def _link_type(header: bytes) -> int:
    # The upper bits describe the frame check sequence.
    return int(unpack_from(LAYOUTS[header[:4]][0] + "I", header, 20)[0]) & 0xFFFF


def read_pcap(capture: CaptureFile, stream: ByteStream) -> Iterator[Datagram]:
    # Scapy's RawPcapReader is not used: it needs about as long for the bare records as this does for
    # datagrams, is slow to import, and passes a cut or zeroed record as a frame without saying where.
    data = stream.records(b"", HEADER_SIZE)
    if data[:4] not in LAYOUTS:
        raise stream.damage(data, "the file has changed since it was opened")
    order, ticks_per_second, header_size = LAYOUTS[data[:4]]
    skim = capture.skimmer(_link_type(data), order, header_size, None) if capture.skimmer else None
    decode = FrameDecoder().for_link(_link_type(data))
    if decode is None:
        stream.unread(data)
        yield from tshark.read_with_tshark(capture, stream)
        return
    (snapshot_length,) = unpack_from(order + "I", data, 16)
    max_size = min(max(snapshot_length, _USUAL_MAX_FRAME_SIZE), MAX_RECORD_SIZE)
    unpack_header = Struct(order + "III").unpack_from
    position = HEADER_SIZE
    frame = 0
    while data:
        available = len(data)
        while (end := (start := position + header_size)) <= available:
            seconds, ticks, size = unpack_header(data, position)
            if size > max_size or not (size or seconds or ticks):
                raise stream.damage(data[position:], f"a record claims {size:,} bytes")
            end += size
            if end > available:
                break
            position = end
            capture.frames = frame = frame + 1
            if datagram := decode(data, start, end, frame, seconds + ticks / ticks_per_second):
                yield datagram
            if skim:
                position, skimmed = skim(data, position)
                capture.frames = frame = frame + skimmed
        data = stream.records(data[position:], end - position)
        position = 0
