import errno
import subprocess

import pytest

from acdissect.capture import atomic_output, write_capture
from acdissect.errors import AcdissectError
from acdissect.transport.datagram import Datagram
from tests.capture.build import CLIENT, CLIENT6, SERVER, SERVER6, Reading
from tests.support import needs_tshark

DATAGRAMS = [
    Datagram(1, 1485296143.5, CLIENT, SERVER, b"odd"),
    Datagram(2, 1485296144.25, SERVER6, CLIENT6, b"even"),
    Datagram(3, 1485296145.0, SERVER, CLIENT, b""),
    Datagram(4, 1485296146.0, CLIENT, SERVER, b"start", cut=True),
]


@pytest.mark.parametrize("format", ["pcap", "pcapng"])
def test_round_trip(tmp_path, format):
    assert write_capture(tmp_path / f"out.{format}", DATAGRAMS) == 4
    reading = Reading(tmp_path / f"out.{format}")
    assert (reading.captures[0].format, reading.datagrams) == (format, DATAGRAMS)


@needs_tshark
@pytest.mark.parametrize("format", ["pcap", "pcapng"])
def test_wireshark_verifies_the_checksums(tmp_path, format):
    write_capture(tmp_path / f"out.{format}", DATAGRAMS[:3])
    fields = ["frame.time_epoch", "ip.checksum.status", "udp.checksum.status", "udp.payload", "_ws.expert"]
    command = ["tshark", "-r", tmp_path / f"out.{format}", "-Tfields", *(f"-e{field}" for field in fields)]
    command += ["-oip.check_checksum:TRUE", "-oudp.check_checksum:TRUE"]
    assert subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines() == [
        "1485296143.500000000\t1\t1\t6f6464\t",
        "1485296144.250000000\t\t1\t6576656e\t",
        "1485296145.000000000\t1\t1\t\t",
    ]


def test_the_layout_that_aclogview_needs(tmp_path):
    mapped = DATAGRAMS[0]._replace(source=("::ffff:192.0.2.10", 50000))
    write_capture(tmp_path / "out", [mapped])
    data = (tmp_path / "out").read_bytes()
    assert data[:4] == b"\xd4\xc3\xb2\xa1"
    assert data[40 + 12 : 40 + 15] == b"\x08\x00\x45"
    assert data[40 + 42 :] == b"odd"


def test_an_oversized_payload(tmp_path):
    with pytest.raises(AcdissectError, match="65,508 bytes do not fit"):
        write_capture(tmp_path / "out", [DATAGRAMS[0]._replace(payload=bytes(65508))])


@pytest.mark.parametrize(
    ("error", "raised", "message"),
    [
        (KeyboardInterrupt(), KeyboardInterrupt, None),
        (OSError(errno.ENOSPC, ""), AcdissectError, "disk is full"),
    ],
)
def test_a_failure_keeps_the_old_file(tmp_path, error, raised, message):
    (tmp_path / "out").write_bytes(b"old")
    with pytest.raises(raised, match=message), atomic_output(tmp_path / "out") as file:
        file.write(b"new")
        raise error
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


@pytest.mark.parametrize(
    ("output", "source", "message"),
    [
        ("logs/../logs/in", "logs/in", "also an input"),
        ("logs/in", "logs", "in an input folder"),
        ("absent/out", "logs/in", "there is no folder"),
        ("logs", "logs/in", "it is a folder"),
    ],
)
def test_refusals(tmp_path, output, source, message):
    (tmp_path / "logs").mkdir()
    (tmp_path / "logs" / "in").write_bytes(b"input")
    with pytest.raises(AcdissectError, match=message):
        write_capture(tmp_path / output, DATAGRAMS, [tmp_path / source])
    assert (tmp_path / "logs" / "in").read_bytes() == b"input"
