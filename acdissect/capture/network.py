"""From a link-layer frame to its UDP datagram."""

import socket
from collections.abc import Callable
from struct import Struct

from acdissect.capture.ip_fragments import IpReassembler
from acdissect.transport.datagram import Datagram, Endpoint

# Takes a buffer, the frame's start and end in it, the frame's number and its time.
Decode = Callable[[bytes, int, int, int, float], Datagram | None]

ETHERNET = 1
UDP = 17
# Later times fit neither a pcap record nor every platform's calendar.
MAX_TIME = 2.0**32

_MAX_FLOWS = 4096
_IP_TYPES = {b"\x08\x00", b"\x86\xdd"}
_VLAN_TYPES = {b"\x81\x00", b"\x88\xa8", b"\x91\x00", b"\x92\x00"}
_PPPOE_TYPE = b"\x88\x64"
_PPP_IP_TYPES = {b"\x00\x21", b"\x00\x57"}
_IPV6_OPTIONS = {0, 43, 60}
_IPV6_FRAGMENT = 44
_AUTHENTICATION = 51

# EtherType with IP version and header size; fragment word; protocol; addresses with ports; UDP length.
_unpack_plain = Struct(">12x3s5xHxB2x12sH").unpack_from
_unpack_ipv4 = Struct(">BxH2sHxB2x8s").unpack_from
_unpack_ipv6 = Struct(">4xHBx32s").unpack_from
_unpack_ipv6_fragment = Struct(">BxH4s").unpack_from
_unpack_udp = Struct(">4sH").unpack_from
_new_tuple = tuple.__new__


class FrameDecoder:
    """Decodes the frames of one capture. Each method gives None for a frame that completes no datagram."""

    def __init__(self) -> None:
        self._flows: dict[bytes, tuple[Endpoint, Endpoint]] = {}
        self._fragments = IpReassembler()

    def for_link(self, link_type: int) -> Decode | None:
        return {
            0: self._loopback,
            ETHERNET: self.ethernet,
            12: self.ip,
            14: self.ip,
            101: self.ip,
            108: self._loopback,
            113: self._linux_cooked,
            228: self.ip,
            229: self.ip,
            276: self._linux_cooked_v2,
        }.get(link_type)

    def ethernet(self, data: bytes, start: int, end: int, frame: int, time: float) -> Datagram | None:
        payload = start + 42
        if payload <= end:
            # Nearly every frame is whole IPv4 UDP between endpoints seen before.
            kind, fragment, protocol, flow, length = _unpack_plain(data, start)
            if kind == b"\x08\x00\x45" and protocol == UDP and not fragment & 0x3FFF:
                stop = payload + length - 8
                ends = self._flows.get(flow)
                if ends and payload <= stop <= end:
                    return _new_tuple(
                        Datagram, (frame, time, ends[0], ends[1], data[payload:stop], False, None)
                    )
        return self._by_ether_type(data[start + 12 : start + 14], data, start + 14, end, frame, time)

    def _loopback(self, data: bytes, start: int, end: int, frame: int, time: float) -> Datagram | None:
        # The address family's number and byte order vary by system; the IP version says the same.
        return self.ip(data, start + 4, end, frame, time)

    def _linux_cooked(self, data: bytes, start: int, end: int, frame: int, time: float) -> Datagram | None:
        return self._by_ether_type(data[start + 14 : start + 16], data, start + 16, end, frame, time)

    def _linux_cooked_v2(self, data: bytes, start: int, end: int, frame: int, time: float) -> Datagram | None:
        return self._by_ether_type(data[start : start + 2], data, start + 20, end, frame, time)

    def _by_ether_type(
        self, kind: bytes, data: bytes, start: int, end: int, frame: int, time: float
    ) -> Datagram | None:
        while kind in _VLAN_TYPES and start < end:
            kind = data[start + 2 : start + 4]
            start += 4
        if kind in _IP_TYPES:
            return self.ip(data, start, end, frame, time)
        if kind == _PPPOE_TYPE and data[start + 6 : start + 8] in _PPP_IP_TYPES:
            return self.ip(data, start + 8, end, frame, time)
        return None

    def ip(self, data: bytes, start: int, end: int, frame: int, time: float) -> Datagram | None:
        if start + 20 > end:
            return None
        first, length, identification, fragment, protocol, addresses = _unpack_ipv4(data, start)
        if first >> 4 == 6:
            return self._ipv6(data, start, end, frame, time)
        if protocol != UDP or not 0x45 <= first <= 0x4F:
            return None
        body = start + (first & 15) * 4
        # The length is 0 in aclog's invented headers, and where the network card fills it in.
        stop = start + length if start + length > body else end
        if not fragment & 0x3FFF:
            return self._udp(addresses, data, body, stop, end, frame, time)
        whole = self._fragments.add(
            addresses + identification,
            time,
            (fragment & 0x1FFF) * 8,
            max(stop - body, 0),
            data[body : min(stop, end)],
            last=not fragment & 0x2000,
        )
        return self._udp(addresses, whole, 0, len(whole), len(whole), frame, time) if whole else None

    def _ipv6(self, data: bytes, start: int, end: int, frame: int, time: float) -> Datagram | None:
        if start + 40 > end:
            return None
        length, header, addresses = _unpack_ipv6(data, start)
        start += 40
        stop = start + length if length else end
        while header != UDP:
            if start + 8 > min(stop, end):
                return None
            if header in _IPV6_OPTIONS:
                header, start = data[start], start + (data[start + 1] + 1) * 8
            elif header == _AUTHENTICATION:
                header, start = data[start], start + (data[start + 1] + 2) * 4
            elif header == _IPV6_FRAGMENT:
                header, fragment, identification = _unpack_ipv6_fragment(data, start)
                start += 8
                if fragment & 0xFFF9:
                    whole = self._fragments.add(
                        addresses + identification,
                        time,
                        fragment & 0xFFF8,
                        stop - start,
                        data[start : min(stop, end)],
                        last=not fragment & 1,
                    )
                    if whole is None:
                        return None
                    data, start, stop, end = whole, 0, len(whole), len(whole)
            else:
                return None
        return self._udp(addresses, data, start, stop, end, frame, time)

    def _udp(
        self, addresses: bytes, data: bytes, start: int, ip_end: int, end: int, frame: int, time: float
    ) -> Datagram | None:
        if start + 8 > end:
            return None
        ports, length = _unpack_udp(data, start)
        source, destination = self._flows.get(addresses + ports) or self._add_flow(addresses, ports)
        # Of all the lengths in a frame only UDP's is right in aclog's files, and it leaves out trailers.
        stop = start + length if length >= 8 else ip_end
        cut = stop > end
        payload = data[start + 8 : end if cut else stop]
        return _new_tuple(Datagram, (frame, time, source, destination, payload, cut, None))

    def _add_flow(self, addresses: bytes, ports: bytes) -> tuple[Endpoint, Endpoint]:
        if len(self._flows) >= _MAX_FLOWS:
            self._flows.clear()
        family, size = (socket.AF_INET, 4) if len(addresses) == 8 else (socket.AF_INET6, 16)
        ends = self._flows[addresses + ports] = (
            (socket.inet_ntop(family, addresses[:size]), int.from_bytes(ports[:2])),
            (socket.inet_ntop(family, addresses[size:]), int.from_bytes(ports[2:])),
        )
        return ends
