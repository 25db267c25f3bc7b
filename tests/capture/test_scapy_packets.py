import pytest
from scapy.layers.inet import ICMP, IP, TCP, UDP, fragment
from scapy.layers.inet6 import IPv6
from scapy.layers.l2 import Dot1Q, Ether
from scapy.packet import Raw
from scapy.utils import rdpcap

from acdissect.capture import ScapyDecoder, datagrams_from_scapy
from acdissect.errors import AcdissectError
from tests.capture.build import CLIENT, CLIENT6, SERVER, Reading, frame
from tests.support import CAPTURES, needs_shared

IPV4 = IP(src=CLIENT[0], dst=SERVER[0])
BODY = UDP(sport=50000, dport=9000) / b"payload"


def test_built_packets():
    packets = [
        Ether() / Dot1Q() / IPV4 / BODY,
        IPV4 / TCP(),
        IPV4 / ICMP(type=3) / IPV4 / BODY,
        IPv6(src=CLIENT6[0], dst="2001:db8::2") / BODY,
        BODY,
        Raw(frame(b"payload")),
    ]
    datagrams = list(datagrams_from_scapy(packets))
    assert [(d.frame, d.source) for d in datagrams] == [
        (1, CLIENT),
        (4, CLIENT6),
        (5, ("127.0.0.1", 50000)),
        (6, CLIENT),
    ]
    assert {d.payload for d in datagrams} == {b"payload"}


def test_fragments_one_at_a_time():
    decoder = ScapyDecoder()
    *early, complete = map(decoder.decode, reversed(fragment(IPV4 / BODY / b"!!", 8)))
    assert early == [None, None]
    assert (complete.frame, complete.payload) == (3, b"payload!!")


def test_something_else():
    with pytest.raises(AcdissectError, match="expected a Scapy packet, not bytes"):
        list(datagrams_from_scapy([b"bytes"]))


@needs_shared
@pytest.mark.parametrize(
    "name",
    [
        "forms/aclog.pcap",
        "forms/ethernet-trailer.pcap",
        "forms/ip-fragments.pcap",
        "forms/linux-any-v2.pcap",
        "forms/other-traffic.pcap",
        "forms/two-interfaces.pcapng",
        "forms/windows-loopback.pcap",
        "damaged/snaplen-96.pcap",
    ],
)
def test_packets_that_scapy_read(name):
    assert list(datagrams_from_scapy(rdpcap(str(CAPTURES / name)))) == Reading(CAPTURES / name).datagrams
