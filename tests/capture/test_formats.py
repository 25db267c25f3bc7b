import gzip
import json
import subprocess
from contextlib import suppress
from struct import pack

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from acdissect.errors import AcdissectError
from acdissect.text import printable
from acdissect.transport.datagram import Datagram
from tests.capture.build import block, frame, interface, ipv4, packet, pcap, section, udp, zipped
from tests.support import needs_tshark

PAYLOADS = [b"one", b"two!", b"three"]


def rich_pcapng(order):
    def option(code, value):
        return pack(order + "HH", code, len(value)) + value + bytes(-len(value) % 4)

    simple, obsolete = frame(b"simple"), frame(b"obsolete")
    return b"".join(
        [
            section(order),
            interface(1, option(2, b"eth0x") + option(9, b"\x09"), order),
            interface(101, option(9, b"\x8a") + option(14, pack(order + "q", 1000)), order),
            packet(frame(b"nano"), 5_250_000_000, 0, order),
            block(0x1234, b"unknown", order),
            block(3, pack(order + "I", len(simple)) + simple, order),
            block(0xBAD, pack(order + "I", 32473) + b"custom", order),
            packet(ipv4(udp(b"binary")), 1536, 1, order),
            block(5, bytes(12), order),
            block(2, pack(order + "HH4I", 0, 3, 1, 0, len(obsolete), len(obsolete)) + obsolete, order),
        ]
    )


def test_pcapng_blocks_in_sections_of_either_byte_order(read):
    reading = read(rich_pcapng("<") + rich_pcapng(">"))
    expected = [
        (1, 5.25, b"nano"),
        (2, 5.25, b"simple"),
        (4, 1001.5, b"binary"),
        (5, 4.294967296, b"obsolete"),
    ]
    expected += [(number + 5, time, payload) for number, time, payload in expected]
    assert [(d.frame, d.time, d.payload) for d in reading.datagrams] == expected
    assert not reading.warnings


@needs_tshark
def test_pcapng_frame_numbers_equal_wiresharks(read):
    journal = block(9, b"__REALTIME_TIMESTAMP=1000000\nMESSAGE=hello\n")
    reading = read(rich_pcapng("<") + journal + rich_pcapng(">"))
    command = ["tshark", "-r", reading.captures[0].name, "-Y", "udp", "-Tfields", "-eframe.number"]
    numbers = subprocess.run(command, capture_output=True, check=True).stdout.split()
    assert [d.frame for d in reading.datagrams] == [int(number) for number in numbers]


def test_a_simple_packets_padding_is_not_payload(read):
    data = frame(b"abcdef")
    [datagram] = read(section() + interface(snaplen=45) + block(3, pack("<I", 48) + data[:45])).datagrams
    assert (datagram.payload, datagram.cut) == (b"abc", True)


@pytest.mark.parametrize(
    ("tail", "cause"),
    [
        (packet(frame(b"x"), index=1), "interface 1 was never described"),
        (packet(frame(b"x"))[:-4] + bytes(4), "a block's two lengths differ"),
        (block(6, bytes(8)), "a block claims 20 bytes"),
        (block(6, pack("<5I", 0, 0, 0, 99, 99)), "a frame of 99 bytes is longer than its block"),
        (bytes(100), "only zeros where a record should be"),
    ],
)
def test_pcapng_damage(read, tail, cause):
    good = section() + interface() + packet(frame(b"good"))
    reading = read(good + tail)
    assert reading.payloads == [b"good"]
    assert reading.captures[0].damage == f"damaged at frame 2, byte {len(good)}: {cause}"


def holtburger(payloads, address=b"192.0.2.20:9000"):
    return b"".join(pack("<BQH", 1, 1500, len(address)) + address + pack("<I", len(p)) + p for p in payloads)


def dereth(payloads):
    records = ({"t": 0.5, "dir": "s2c", "pair": 1, "len": len(p), "data": p.hex()} for p in payloads)
    return "".join(json.dumps(record) + "\n" for record in records)


BINARY_FORMATS = {
    "pcap": lambda payloads: pcap(map(frame, payloads)),
    "pcapng": lambda payloads: section() + interface() + b"".join(packet(frame(p)) for p in payloads),
    "Holtburger": holtburger,
}


@pytest.mark.parametrize("format", BINARY_FORMATS)
def test_a_cut_anywhere_in_a_record(read, format):
    whole, good = BINARY_FORMATS[format](PAYLOADS), len(BINARY_FORMATS[format](PAYLOADS[:2]))
    for size in range(good + 1, len(whole)):
        reading = read(whole[:size])
        assert reading.payloads == PAYLOADS[:2]
        [warning] = reading.warnings
        assert f"frame 3, byte {good}: the file ends" in warning


@pytest.mark.parametrize("format", BINARY_FORMATS)
@pytest.mark.parametrize("chunk_size", [1, 7, 64])
def test_records_across_chunks(read, monkeypatch, format, chunk_size):
    monkeypatch.setattr("acdissect.capture.source.CHUNK_SIZE", chunk_size)
    reading = read(BINARY_FORMATS[format](PAYLOADS))
    assert (reading.payloads, reading.warnings, reading.captures[0].format) == (PAYLOADS, [], format)


def test_holtburger_over_ipv6(read):
    assert read(holtburger([b"x"], b"[2001:db8::2]:9000")).datagrams == [
        Datagram(1, 1.5, ("::1", 12345), ("2001:db8::2", 9000), b"x", False, "c2s")
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", "\n \n"])
def test_dereth_however_it_was_saved(read, encoding, newline):
    reading = read(("\n" + dereth(PAYLOADS).rstrip()).replace("\n", newline).encode(encoding))
    assert reading.datagrams == [
        Datagram(number, 0.5, ("192.0.2.1", 9001), ("127.0.0.1", 12345), payload, False, "s2c")
        for number, payload in enumerate(PAYLOADS, 1)
    ]
    assert not reading.warnings


@pytest.mark.parametrize(
    "bad", ["junk", "[1]", '{"t": 0, "dir": "up", "data": "00"}', '{"t": 0, "dir": "c2s", "da']
)
@pytest.mark.parametrize("place", [0, 1, 3])
def test_dereth_goes_on_after_a_bad_line(read, bad, place):
    before = dereth(PAYLOADS[:place])
    reading = read((before + bad + "\n" + dereth(PAYLOADS[place:])).encode("utf-16"))
    assert reading.payloads == PAYLOADS
    [warning] = reading.warnings
    assert f"frame {place + 1}, byte {2 + 2 * len(before)}: line {place + 1} " in warning


SAMPLES = [build(PAYLOADS) for build in BINARY_FORMATS.values()] + [
    rich_pcapng(">"),
    dereth(PAYLOADS).encode(),
]
SAMPLES += [gzip.compress(SAMPLES[0], mtime=0), zipped({"a.pcap": SAMPLES[0], "b.pcapng": SAMPLES[1]})]


@settings(suppress_health_check=list(HealthCheck), max_examples=300)
@given(st.sampled_from(SAMPLES), st.lists(st.tuples(st.integers(0, 999), st.binary(max_size=4)), max_size=4))
def test_mutated_files_give_datagrams_warnings_or_one_error(read, without_tshark, sample, edits):
    data = bytearray(sample)
    for place, value in edits:
        place %= len(sample)
        data[place : place + (len(value) or 1)] = value
    with suppress(AcdissectError):
        reading = read(bytes(data))
        assert all(0 <= datagram.time < 2**33 for datagram in reading.datagrams)
        assert all(printable(warning) == warning for warning in reading.warnings)
