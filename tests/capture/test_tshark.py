import asyncio
import gzip
import subprocess
import sys
from pathlib import Path
from struct import pack

import pytest

from acdissect.capture import open_captures
from acdissect.errors import AcdissectError
from acdissect.transport.datagram import Datagram
from tests.capture.build import (
    CLIENT,
    CLIENT6,
    SERVER,
    SERVER6,
    frame,
    interface,
    ipv4,
    ipv6,
    packet,
    pcap,
    section,
    udp,
)
from tests.support import needs_tshark

PPP = 9
IN_PPP = b"\xff\x03\x00\x21" + ipv4(udp(b"ppp"))
MIXED = b"".join(
    [
        section(),
        interface(),
        packet(frame(b"a")),
        interface(PPP),
        packet(IN_PPP, index=1),
        packet(frame(b"b")),
    ]
)


def snoop(frames):
    records = (pack(">6I", len(data), len(data), 24 + len(data), 0, 1000, 0) + data for data in frames)
    return b"snoop\0\0\0" + pack(">II", 2, 4) + b"".join(records)


@needs_tshark
def test_unknown_link_type(read):
    frames = [IN_PPP, b"\xff\x03\xc0\x21\x09\1\0\4", b"\xff\x03\x00\x57" + ipv6(udp(b"six")), IN_PPP[:-1]]
    assert read(gzip.compress(pcap(frames, PPP))).datagrams == [
        Datagram(1, 1000.5, CLIENT, SERVER, b"ppp"),
        Datagram(3, 1000.5, CLIENT6, SERVER6, b"six"),
        Datagram(4, 1000.5, CLIENT, SERVER, b"pp", cut=True),
    ]


@needs_tshark
def test_tshark_takes_over_in_the_middle_of_a_file(read):
    assert [(d.frame, d.payload) for d in read(MIXED).datagrams] == [(1, b"a"), (2, b"ppp"), (3, b"b")]


@needs_tshark
def test_cut_file_beside_another_programs_config(read, capfd, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("config.ini").write_text("[game]")
    reading = read(snoop([frame(b"ab"), frame(b"cd")])[:-5])
    assert reading.payloads == [b"ab"]
    [warning] = reading.warnings
    assert "damaged at frame 2: " in warning
    assert "cut short" in warning
    assert capfd.readouterr() == ("", "")


@needs_tshark
def test_a_format_with_no_magic_inside_an_event_loop(read):
    erf = pack("<Q", 1000 << 32) + pack(">BBHHH2x", 2, 4, 18 + 46, 0, 46) + frame(b"erf!")

    async def notebook_cell():
        return read(erf).payloads

    assert asyncio.run(notebook_cell()) == [b"erf!"]


@needs_tshark
def test_stopping_early(tmp_path):
    (tmp_path / "long").write_bytes(snoop([frame(b"ab")] * 5000))
    datagrams = next(open_captures(tmp_path / "long", pytest.fail)).datagrams()
    assert next(datagrams).payload == b"ab"
    datagrams.close()


@needs_tshark
@pytest.mark.parametrize("frames", [3, 5000])
def test_a_script_that_leaves_a_reader_unfinished_still_exits(tmp_path, frames):
    (tmp_path / "input").write_bytes(snoop([frame(b"ab")] * frames))
    script = (
        "import sys; from acdissect.capture import open_captures;"
        "datagrams = next(open_captures(sys.argv[1], print)).datagrams(); print(next(datagrams).frame)"
    )
    result = subprocess.run(
        [sys.executable, "-c", script, tmp_path / "input"], capture_output=True, timeout=20
    )
    assert (result.returncode, result.stdout.strip(), result.stderr) == (0, b"1", b"")


@needs_tshark
def test_json_is_no_capture_although_tshark_opens_it(read):
    with pytest.raises(AcdissectError, match=r"input: not a capture$"):
        read(b'{"key": [1, 2, 3]}')


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (snoop([]), "the snoop format needs tshark: install Wireshark"),
        (pcap([IN_PPP], PPP), "link type 9 needs tshark: install Wireshark"),
        (b"<html></html>", "input: not a capture"),
    ],
)
def test_without_tshark(read, without_tshark, data, message):
    with pytest.raises(AcdissectError, match=message):
        read(data)


def test_known_interfaces_are_read_without_tshark(read, without_tshark):
    reading = read(MIXED + packet(IN_PPP, index=1))
    assert [(d.frame, d.payload) for d in reading.datagrams] == [(1, b"a"), (3, b"b")]
    [warning] = reading.warnings
    assert "link type 9 needs tshark" in warning
