"""Finds the fragments in a capture's bytes, at a small part of the cost of reading it.

The pcap and pcapng readers let a skimmer run over plain records. They read every other record themselves, so
odd links, IP fragments and damage mean here just what they mean to them.
"""

from collections.abc import Callable
from struct import Struct, error
from typing import NamedTuple

from acdissect.capture.file import CaptureFile, Skim
from acdissect.capture.network import FrameDecoder
from acdissect.capture.pcapng import ENHANCED_PACKET
from acdissect.capture.stream import CHUNK_SIZE
from acdissect.transport.datagram import Datagram
from acdissect.transport.detection import is_plausible
from acdissect.transport.flags import BLOB_FRAGMENTS
from acdissect.transport.headers import USUAL_ENDS, headers_end
from acdissect.transport.packet import Packet

_IP_AND_UDP = 28
_IPV4 = 0x0008  # the EtherType, read the little-endian way
_NOT_WHOLE = 0xFF3F  # the same for IP's fragment offset and its flag for more
# For each link type, the bytes before its EtherType (None without one) and before the IP header.
_LINKS: dict[int, tuple[int | None, int]] = {
    0: (None, 4),
    1: (12, 14),
    101: (None, 0),
    113: (14, 16),
    276: (0, 20),
}

_unpack_block = Struct("<3I").unpack_from
_unpack_word = Struct("<I").unpack_from
_unpack_fragment = Struct("<8x2H").unpack_from


class MustDecode(Exception):
    """Skimming cannot rule the capture out."""


class Batch(NamedTuple):
    """Bytes that hold some fragments whole, and where their headers start. A few may be no fragments."""

    data: bytes
    messages: list[int]
    pieces: list[int]  # of longer messages


def skim(capture: CaptureFile, look: Callable[[Batch], None]) -> None:
    """Shows `look` every fragment that reading would find, whatever its checksum, or raises MustDecode."""
    if capture.source.once or capture.format not in ("pcap", "pcapng"):
        raise MustDecode  # a pipe has one reading, and other formats cost too much to be read twice
    skimmer = _Skimmer(look)
    capture.skimmer = skimmer.for_link
    try:
        for datagram in capture.datagrams():
            skimmer.add(datagram)
    finally:
        capture.skimmer = None
    skimmer.finish()


class _Skimmer:
    def __init__(self, look: Callable[[Batch], None]) -> None:
        self._look = look
        self._chunk = Batch(b"", [], [])
        self._payloads = bytearray()  # of the datagrams that the reader has had to find
        self._messages: list[int] = []
        self._pieces: list[int] = []

    def add(self, datagram: Datagram) -> None:
        packet = Packet(datagram)
        if packet.reason == "cut" and is_plausible(packet):
            raise MustDecode  # the user must be told
        if not packet.fragments:
            return
        start = len(self._payloads) + headers_end(packet.flags, packet.payload)
        self._payloads += packet.payload
        for fragment in packet.fragments:
            (self._messages if fragment.count == 1 else self._pieces).append(start)
            start += fragment.size
        if len(self._payloads) > CHUNK_SIZE:
            self._show_payloads()

    def finish(self) -> None:
        self._look(self._chunk)
        self._show_payloads()

    def _show_payloads(self) -> None:
        self._look(Batch(bytes(self._payloads), self._messages, self._pieces))
        self._payloads, self._messages, self._pieces = bytearray(), [], []

    def _batch_of(self, data: bytes) -> Batch:
        if data is not self._chunk.data:
            self._look(self._chunk)
            self._chunk = Batch(data, [], [])
            self._look(self._chunk)  # its bytes alone may settle it
        return self._chunk

    def for_link(self, link_type: int, order: str, record_header: int, interface: int | None) -> Skim | None:
        """`interface` is None for pcap."""
        if FrameDecoder().for_link(link_type) is None:
            raise MustDecode
        if order != "<" or link_type not in _LINKS:
            return None
        type_at, ip_at = _LINKS[link_type]
        link = f"0s{ip_at}x" if type_at is None else f"{type_at}xH{ip_at - type_at - 2}x"
        ipv4 = b"" if type_at is None else _IPV4
        size_at = 8 if interface is None else 20
        # The frame's size, its EtherType, IP's version and fragment word, and the game's flags.
        unpack = Struct(f"<{size_at}xI{record_header - size_at - 4}x{link}B5xH24xI").unpack_from
        payload = record_header + ip_at + _IP_AND_UDP
        body_of = {flags: payload + end for flags, end in USUAL_ENDS.items()}.get

        def run(data: bytes, position: int) -> tuple[int, int]:
            # This loop is most of the time of a search. It needs no length of IP or UDP: a shorter one
            # only hides the last fragments.
            _, messages, pieces = self._batch_of(data)
            available, unpack_fragment = len(data), _unpack_fragment
            try:
                for frames in range(available):  # noqa: B007 (the count is the result)
                    size, kind, version, ip_fragment, flags = unpack(data, position)
                    end = following = position + record_header + size
                    if kind != ipv4 or version != 0x45 or end > available or not size:
                        break
                    if ip_fragment and ip_fragment & _NOT_WHOLE:
                        break
                    if interface is not None:
                        block, length, index = _unpack_block(data, position)
                        following = position + length
                        if block != ENHANCED_PACKET or index != interface or length & 3:
                            break
                        if end + 4 > following or _unpack_word(data, following - 4)[0] != length:
                            break
                    if flags & BLOB_FRAGMENTS:
                        at = position + body_of(flags, available)
                        while at < end:
                            count, size = unpack_fragment(data, at)
                            if size < 16:
                                break
                            if count == 1:
                                messages.append(at)
                            else:
                                pieces.append(at)
                            at += size
                        if at != end:
                            break
                    position = following
            except error:
                pass  # the record goes on in the next chunk
            for starts in (messages, pieces):
                while starts and starts[-1] > position:
                    starts.pop()
            return position, frames

        return run
