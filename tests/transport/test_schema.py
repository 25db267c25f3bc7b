"""The hand-written transport against the official compiler's reading of ksy/transport.ksy."""

from enum import Enum
from ipaddress import IPv4Address

import pytest
from kaitaistruct import KaitaiStruct

from acdissect.generated.kaitai.transport import Transport
from acdissect.transport.flags import NAMES
from acdissect.transport.packet import build_packet, parse_packet
from tests.support import needs_shared, shared_files
from tests.transport.examples import EVERY_HEADER, HEADERS
from tests.transport.traffic import read, track

HEADER_FIELDS = ("sequence", "flags", "checksum_word", "id", "header_time", "size", "iteration")
FRAGMENT_FIELDS = ("sequence", "id", "count", "size", "index", "queue", "data")


def plain(value, name=""):
    if isinstance(value, Enum):
        return value.name
    if isinstance(value, bytes):
        return str(IPv4Address(value)) if name == "address" else value.hex()
    if isinstance(value, list):
        return [plain(each) for each in value]
    if not isinstance(value, KaitaiStruct):
        return value
    if type(value).__name__ == "Pstring":
        return value.value
    fields = {name: each for name, each in vars(value).items() if not name.startswith("_")}
    return {name: plain(fields[name], name) for name in fields.keys() - {"padding", "password_prefix"}}


def assert_agreement(packet):
    parsed = Transport.from_bytes(packet.payload)
    parsed._io.seek(0)  # only a parser in debug mode waits to be told to read
    parsed._read()
    assert parsed._io.is_eof()
    assert plain(parsed).items() >= {name: getattr(packet, name) for name in HEADER_FIELDS}.items()
    headers = {name: fields for name, fields in plain(parsed).items() if name in NAMES.values()}
    assert headers == packet.optional_headers(show_secrets=True)
    for theirs, ours in zip(getattr(parsed, "fragments", []), packet.fragments, strict=True):
        assert all(getattr(theirs, name) == getattr(ours, name) for name in FRAGMENT_FIELDS)


def test_flags_have_the_same_names():
    assert {each.value: each.name for each in Transport.PacketFlags} == NAMES


def test_every_optional_header():
    payloads = [build_packet(flags=bit, headers=bytes.fromhex(text)) for _, bit, text, _ in HEADERS]
    payloads += [
        build_packet(headers={"login_request": {"account": "a", **secret}})
        for secret in ({}, {"ticket": "abcd"}, {"password": "x" * 300})
    ]
    for payload in [*payloads, EVERY_HEADER, build_packet(flags=0x200000)]:
        assert_agreement(parse_packet(payload))


@needs_shared
@pytest.mark.parametrize(
    "path",
    [
        each
        for pattern in ("ace/*.pcap*", "original-client/*", "pairs/*", "retail/*.pcap")
        for each in shared_files(pattern)
    ],
)
def test_real_traffic(path):
    packets = track(read(path)).packets
    assert len(packets) == len(read(path))
    for packet in packets:
        if packet.reason != "unparsable":
            assert_agreement(packet)
