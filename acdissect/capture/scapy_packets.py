"""Scapy packets as a source of datagrams."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from acdissect.capture.network import FrameDecoder
from acdissect.errors import AcdissectError
from acdissect.transport.datagram import Datagram

if TYPE_CHECKING:
    from scapy.packet import Packet

# Stands in under a packet that starts at UDP: no length, and 127.0.0.1 at both ends.
_LOOPBACK_HEADER = bytes.fromhex("45000000 00000000 00110000 7f000001 7f000001")


class ScapyDecoder:
    """Takes one packet at a time, counting frames and holding IP fragments until they are complete."""

    def __init__(self) -> None:
        from scapy.layers.inet import IP, UDP
        from scapy.layers.inet6 import IPv6
        from scapy.packet import Packet, Raw

        self._packet_type, self._ip_types, self._udp_type, self._raw_type = Packet, (IP, IPv6), UDP, Raw
        self._decoder = FrameDecoder()
        self.frames = 0

    def decode(self, packet: "Packet") -> Datagram | None:
        """The UDP datagram that this packet holds or completes."""
        if not isinstance(packet, self._packet_type):
            raise AcdissectError(f"expected a Scapy packet, not {type(packet).__name__}")
        self.frames += 1
        time = float(packet.time)
        # The link layer is never built: Scapy would ask the network for a missing MAC address.
        for layer in packet.iterpayloads():
            if isinstance(layer, self._ip_types):
                data = bytes(layer)
            elif isinstance(layer, self._udp_type):
                unchecked = layer.copy()
                unchecked.chksum = 0  # Scapy warns when it has no addresses to compute one from
                data = _LOOPBACK_HEADER + bytes(unchecked)
            else:
                continue
            return self._decoder.ip(data, 0, len(data), self.frames, time)
        return self._decode_undissected(packet, time)

    def _decode_undissected(self, packet: "Packet", time: float) -> Datagram | None:
        """Scapy leaves unimported layers raw, and gives later pcapng sections the wrong link type."""
        whole = packet.load if isinstance(packet, self._raw_type) else packet.original or b""
        inner = packet.lastlayer()
        tries = [(self._decoder.ethernet, whole), (self._decoder.ip, whole)]
        if inner is not packet and isinstance(inner, self._raw_type):
            tries.insert(0, (self._decoder.ip, inner.load))
        for read, data in tries:
            if datagram := read(data, 0, len(data), self.frames, time):
                return datagram
        return None


def datagrams_from_scapy(packets: Iterable["Packet"]) -> Iterator[Datagram]:
    """The UDP datagrams in Scapy packets, read or built, with any link layer or none."""
    return filter(None, map(ScapyDecoder().decode, packets))
