from itertools import permutations
from struct import pack

import pytest

from acdissect.capture.ip_fragments import MAX_PENDING, IpReassembler
from acdissect.transport.datagram import Datagram
from tests.capture.build import CLIENT, CLIENT6, MACS, SERVER, SERVER6, ethernet, frame, ipv4, ipv6, pcap, udp

PAYLOAD = bytes(range(40))
BODY = udp(PAYLOAD)
MORE = 0x2000

# Link type, then the header before IPv4 and before IPv6.
LINKS = {
    "ethernet": (1, MACS.hex() + "0800", MACS.hex() + "86dd"),
    "ethernet with FCS bits": (0x24000001, MACS.hex() + "0800", MACS.hex() + "86dd"),
    "stacked VLAN": (1, MACS.hex() + "88a80001 81000002 0800", MACS.hex() + "91000001 81000002 86dd"),
    "PPPoE": (1, MACS.hex() + "8864 110000010046 0021", MACS.hex() + "81000007 8864 11000001005a 0057"),
    "null": (0, "02000000", "18000000"),
    "null, big-endian": (0, "00000002", "0000001e"),
    "loop": (108, "00000002", "00000018"),
    "raw": (101, "", ""),
    "SLL": (113, "00" * 14 + "0800", "00" * 14 + "81000001 86dd"),
    "SLL2": (276, "0800" + "00" * 18, "86dd" + "00" * 18),
}


@pytest.mark.parametrize(("link", "before_ipv4", "before_ipv6"), LINKS.values(), ids=LINKS)
def test_link_types(read, link, before_ipv4, before_ipv6):
    frames = [bytes.fromhex(before_ipv4) + ipv4(BODY), bytes.fromhex(before_ipv6) + ipv6(BODY)]
    assert read(pcap(frames, link)).datagrams == [
        Datagram(1, 1000.5, CLIENT, SERVER, PAYLOAD),
        Datagram(2, 1000.5, CLIENT6, SERVER6, PAYLOAD),
    ]


@pytest.mark.parametrize(
    "packet",
    [
        pytest.param(ipv4(BODY, length=0), id="IP length 0"),
        pytest.param(ipv4(BODY) + b"trailer", id="trailer"),
        pytest.param(ipv4(udp(PAYLOAD, length=0)) + b"trailer", id="UDP length 0"),
        pytest.param(ipv4(BODY, options=b"\1\1\1\0"), id="options"),
        pytest.param(ipv4(BODY, fragment=0x4000), id="don't fragment"),
        pytest.param(ipv6(b"\x3c\0" + bytes(6) + b"\x11\1" + bytes(14) + BODY, 0), id="extension headers"),
        pytest.param(ipv6(b"\x11\1" + bytes(10) + BODY, 51), id="authentication header"),
        pytest.param(ipv6(b"\x11" + bytes(7) + BODY, 44), id="atomic fragment"),
    ],
)
def test_odd_headers_on_a_new_and_a_known_flow(read, packet):
    assert [(d.payload, d.cut) for d in read(pcap([ethernet(packet)] * 2)).datagrams] == [
        (PAYLOAD, False)
    ] * 2


def test_other_frames_are_counted_only(read):
    others = [ethernet(ipv4(BODY, protocol=6)), MACS + b"\x08\x06" + ipv4(BODY), ethernet(ipv6(BODY, 58))]
    reading = read(pcap([frame(b""), *others, b"", frame(b"x")]))
    assert [(d.frame, d.payload) for d in reading.datagrams] == [(1, b""), (6, b"x")]


@pytest.mark.parametrize("whole", [frame(PAYLOAD), ethernet(ipv6(BODY))], ids=["IPv4", "IPv6"])
def test_a_cut_frame_never_borrows_from_the_next(read, whole):
    datagrams = read(pcap([whole, *(whole[:size] for size in range(len(whole))), whole])).datagrams
    assert [(d.payload, d.cut) for d in datagrams[1:-1]] == [(PAYLOAD[:size], True) for size in range(40)]


def fragment4(start, identification=1, body=BODY):
    flags = start // 8 | (MORE if start + 16 < len(body) else 0)
    return ethernet(ipv4(body[start : start + 16], fragment=flags, identification=identification)) + b"pad"


def fragment6(start):
    return ethernet(ipv6(pack(">BxHI", 17, start | (start < 32), 7) + BODY[start : start + 16], 44))


@pytest.mark.parametrize("fragment", [fragment4, fragment6])
@pytest.mark.parametrize("order", list(permutations([0, 16, 32])))
def test_fragments_in_any_order_and_repeated(read, fragment, order):
    reading = read(pcap([fragment(start) for start in (order[0], *order)]))
    assert [(d.frame, d.payload, d.cut) for d in reading.datagrams] == [(4, PAYLOAD, False)]


def test_interleaved_fragments(read):
    other = udp(PAYLOAD[::-1])
    frames = [data for start in (0, 16, 32) for data in (fragment4(start), fragment4(start, 2, other))]
    assert read(pcap(frames)).payloads == [PAYLOAD, PAYLOAD[::-1]]


def test_a_reused_identification_does_not_mix_packets(read):
    other = udp(PAYLOAD[::-1])
    frames = [fragment4(0), fragment4(32), *(fragment4(start, 1, other) for start in (0, 16, 32))]
    assert read(pcap(frames)).payloads == [PAYLOAD[::-1]]


def test_a_cut_fragment_gives_the_start(read):
    [datagram] = read(pcap([fragment4(0), fragment4(16)[:38], fragment4(32)])).datagrams
    assert (datagram.payload, datagram.cut) == (PAYLOAD[:12], True)


@pytest.mark.parametrize(
    ("others", "delay", "expected"), [(0, 1, b"ab"), (MAX_PENDING, 1, None), (0, 61, None)]
)
def test_unfinished_packets_are_forgotten(others, delay, expected):
    reassembler = IpReassembler()
    for key in range(others + 1):
        reassembler.add(key.to_bytes(2), 0, 0, 1, b"a", last=False)
    assert reassembler.add(bytes(2), delay, 1, 1, b"b", last=True) == expected
