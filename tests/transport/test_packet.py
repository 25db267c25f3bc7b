"""Single datagrams, against bytes written by hand and values from ACE's own classes."""

import json
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from acdissect.transport.checksum import hash32, packet_checksum
from acdissect.transport.datagram import Datagram
from acdissect.transport.flags import flag_names
from acdissect.transport.isaac import Isaac
from acdissect.transport.packet import Fragment, Packet, build_packet, parse_packet
from tests.support import RETAIL, SHARED, needs_shared
from tests.transport.examples import EVERY_HEADER, HEADERS, LOGIN
from tests.transport.traffic import CLIENT, SERVER, read


@needs_shared
def test_vectors():
    vectors = json.loads((SHARED / "vectors" / "checksums.json").read_text())
    for case in vectors["hash32"]:
        assert hash32(bytes.fromhex(case["input_hex"])) == case["hash"]
    for case in vectors["isaac"]:
        words = list(islice(Isaac(case["seed"]), 10001))
        assert {index: words[int(index)] for index in case["words"]} == case["words"]


def test_hash32_weighs_leftover_bytes_from_the_top():
    assert hash32(bytes.fromhex("01000000 0203")) == 0x60000 + 1 + 0x02030000
    assert hash32(b"\1\0\0\0" * 300 + b"\2") == 1201 * 0x10000 + 300 + 0x02000000


def test_a_keyed_packet_with_unaligned_pieces():
    header = 0x140000 + 5 + 0x08000006 + 0xBADD70DD + 0x00020001 + 0x00030017
    body = (0x60000 + 9 + 0x08000000) + (0x100000 + 7 + 0x03000007 + 0x00110001 + 0x00030000) + 0xAB010000
    checksum = header + (body ^ 0x01020304) & 0xFFFFFFFF
    flow, fragment = bytes.fromhex("09000000 0800"), bytes.fromhex("07000000 07000003 0100 1100 0000 0300 ab")
    start = bytes.fromhex(f"05000000 06000008 {checksum.to_bytes(4, 'little').hex()} 0100 0200 1700 0300")

    packet = parse_packet(start + flow + fragment)
    assert (packet.sequence, packet.id, packet.header_time, packet.size, packet.iteration) == (5, 1, 2, 23, 3)
    assert (packet.key_word, packet.checksum, packet.reason) == (0x01020304, "unverifiable", "no_seed")
    assert packet.fragments == [Fragment(7, 0x03000007, 1, 0, 3, b"\xab")]
    assert packet_checksum(start, [flow, fragment], 0x01020304) == checksum
    assert packet.payload == build_packet(
        sequence=5,
        id=1,
        header_time=2,
        iteration=3,
        headers={"flow": {"bytes_received": 9, "peer_time": 8}},
        fragments=packet.fragments,
        key_word=0x01020304,
    )


@pytest.mark.parametrize(("name", "bit", "text", "fields"), HEADERS)
def test_each_optional_header(name, bit, text, fields):
    payload = build_packet(flags=bit, headers=bytes.fromhex(text))
    packet = parse_packet(payload)
    assert (packet.checksum, flag_names(packet.flags)) == ("valid", [name])
    assert packet.optional_headers(show_secrets=True) == {name: fields}
    assert build_packet(headers={name: fields}) == payload
    if name != "login_request":
        assert parse_packet(build_packet(flags=bit, headers=bytes.fromhex(text)[:-1])).reason == "unparsable"


def test_all_headers_at_once():
    packet = parse_packet(EVERY_HEADER)
    assert packet.optional_headers() == {
        name: each for name, _, _, each in HEADERS if name != "login_request"
    }
    assert (packet.checksum, [each.data for each in packet.fragments]) == ("valid", [b"abc"])


def test_flags_without_a_body():
    packet = parse_packet(build_packet(flags=0x80208400))
    assert (packet.checksum, packet.optional_headers()) == ("valid", {})
    assert flag_names(packet.flags) == ["empty_header", "disconnect", "net_error_disconnect", 0x80000000]


@pytest.mark.parametrize(
    ("flags", "body"),
    [
        (0x4, "01000000 00000000 0100 0000 0000 0300"),
        (0x4, "01000000 00000000 0100 1200 0000 0300 ab"),
        (0x4, "01000000 00000000 0100 1000 0000 0300 ab"),
        (0x1000, "ffffffff 01000000"),
        (0x4000, "01000000 02"),
    ],
)
def test_sizes_that_do_not_add_up(flags, body):
    packet = parse_packet(build_packet(flags=flags, headers=bytes.fromhex(body)))
    assert (packet.checksum, packet.reason) == ("invalid", "unparsable")


@needs_shared
def test_retail_packets_build_to_the_same_bytes():
    for packet in map(Packet, read(RETAIL)):
        names = ("sequence", "flags", "id", "header_time", "iteration", "fragments", "key_word")
        fields = {name: getattr(packet, name) for name in names}
        assert build_packet(headers=packet.optional_bytes, **fields) == packet.payload


LOGIN_PACKET = build_packet(flags=0x10000, headers=bytes.fromhex(LOGIN))


def test_a_password_is_masked():
    packet = parse_packet(LOGIN_PACKET)
    assert [LOGIN_PACKET[start:end] for start, end in packet.secret_ranges] == [b"\x06s3cret"]
    login = packet.optional_headers()["login_request"]
    assert (login["account"], login["password"]) == ("Zo\u00eb\u20ac", "********")


@pytest.mark.parametrize("secret", [{"ticket": b"s3cret".hex()}, {"password": "s3cret" * 50}])
def test_a_ticket_or_long_password_is_masked(secret):
    packet = parse_packet(build_packet(headers={"login_request": {"account": "a", **secret}}))
    ((start, end),) = packet.secret_ranges
    assert b"s3cret" not in packet.payload[:start] and end == len(packet.payload)
    assert dict.fromkeys(secret, "********").items() <= packet.optional_headers()["login_request"].items()
    assert secret.items() <= packet.optional_headers(show_secrets=True)["login_request"].items()


def test_no_damage_or_cut_uncovers_a_password():
    number, size = int.from_bytes(LOGIN_PACKET), len(LOGIN_PACKET)
    packets = [parse_packet((number ^ 1 << bit).to_bytes(size)) for bit in range(8 * size)]
    packets += [Packet(Datagram(1, 0, CLIENT, SERVER, LOGIN_PACKET[:-cut], cut=True)) for cut in range(1, 6)]
    for packet in packets:
        ((start, end),) = packet.secret_ranges
        assert start <= size - 6 and end == len(packet.payload)
        assert "s3" not in str(packet.optional_headers())


@given(st.integers(0, 2**32 - 1), st.binary(max_size=120), st.integers(0, 140))
def test_any_bytes_can_be_read(flags, body, length):
    packet = parse_packet(build_packet(flags=flags, headers=body)[:length])
    assert (packet.reason is None) == (packet.checksum == "valid")
    assert set(packet.optional_headers()) <= set(flag_names(packet.flags))
    assert all(0 <= start < end <= len(packet.payload) for start, end in packet.secret_ranges)
