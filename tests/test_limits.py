"""Hostile sizes, each in a process whose memory and CPU time are capped."""

import io
import json
import signal
import struct
import subprocess
import sys
import time
import zipfile
import zlib

import pytest

from acdissect.transport.packet import Fragment, build_packet
from tests.support import ROOT

resource = pytest.importorskip("resource", reason="needs the resource limits of Unix")

MEMORY = 250 << 20  # of address space, which is well above what is in use
CPU_SECONDS = 600  # so wide that only a runaway reaches it
SAMPLE = ROOT / "captures" / "session.pcap"
PCAP_HEADER = struct.pack("<IHHiIII", 0xA1B2C3D4, 2, 4, 0, 0, 65535, 101)
LOGIN = build_packet(headers={"login_request": {"account": "a", "password": "b"}})


def command(*arguments):
    return [sys.executable, "-m", "acdissect", *map(str, arguments)]


def capped(*arguments, file_size=None):
    def limit():
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
        resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))
        if file_size:
            resource.setrlimit(resource.RLIMIT_FSIZE, (file_size, file_size))

    done = subprocess.run(command(*arguments), capture_output=True, text=True, preexec_fn=limit, check=False)
    assert "Traceback" not in done.stderr
    assert len(done.stderr.splitlines()) < 20
    return done


def record(payload, client=1):
    size = 28 + len(payload)
    headers = struct.pack(
        ">BxH5xB2xIIHHH2x", 0x45, size, 17, 0x0A000000 + client, 0xC0000201, 50000, 9000, size - 20
    )
    return struct.pack("<4I", 1_700_000_000, 0, size, size) + headers + payload


def capture(path, records):
    with path.open("wb") as file:
        file.write(PCAP_HEADER)
        file.writelines(records)
    return path


@pytest.mark.parametrize("job", ["info", "check"])
@pytest.mark.parametrize("count", [2, 0xFFFF], ids=["endless", "huge count"])
def test_unfinished_messages(tmp_path, job, count):
    """Together they are larger than the cap."""
    number, data = 30_000, bytes(10_000)
    packets = (
        build_packet(sequence=n + 1, fragments=[Fragment(n, 0, count, 0, 3, data)])
        for n in range(1, number + 1)
    )
    path = capture(tmp_path / "a.pcap", map(record, (one for part in ([LOGIN], packets) for one in part)))
    done = capped(job, path, "--json")
    path.unlink()
    result = json.loads(done.stdout)
    assert result["incomplete"] == number if job == "info" else result["findings"]


def test_a_million_connections(tmp_path):
    path = capture(tmp_path / "a.pcap", (record(LOGIN, client) for client in range(1_000_000)))
    done = capped("info", path, "--json")
    path.unlink()
    assert json.loads(done.stdout)["packets"] == 1_000_000
    assert "first 10,000 of 1,000,000 connections" in done.stderr


def test_deep_nesting(tmp_path):
    data = SAMPLE.read_bytes()
    for _ in range(200):
        with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
            archive.writestr("inner.zip", data)
        data = packed.getvalue()
    (tmp_path / "a.zip").write_bytes(data)
    done = capped("show", tmp_path / "a.zip")
    assert (done.returncode, "more than 8 deep" in done.stderr) == (2, True)


def test_a_compression_bomb(tmp_path):
    """120 GB of valid frames that are not ours, in about a megabyte."""
    frames = (struct.pack("<4I", 1, 0, 60_000, 60_000) + bytes(60_000)) * 1000
    inner = zlib.compress(frames, wbits=31)
    outer = (
        zlib.compress(zlib.compress(PCAP_HEADER, wbits=31), wbits=31)
        + zlib.compress(inner * 100, wbits=31) * 20
    )
    (tmp_path / "a.gz").write_bytes(outer)
    done = capped("show", tmp_path / "a.gz")
    assert "limit" in done.stderr


WRITERS = [("convert",), ("scrub",), ("view",), ("export", "objects")]


@pytest.mark.parametrize("job", WRITERS, ids=lambda job: job[0])
def test_a_full_disk_leaves_the_old_output(tmp_path, job):
    output = tmp_path / "out"
    output.write_text("old")
    done = capped(*job, SAMPLE, "-o", output, file_size=1000)
    assert (done.returncode, "cannot write" in done.stderr) == (2, True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_an_interruption_leaves_no_output(tmp_path):
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE}

    def heed_interruptions():
        signal.signal(signal.SIGINT, signal.default_int_handler)

    with subprocess.Popen(
        command("convert", "-", "-o", tmp_path / "out.pcap"), preexec_fn=heed_interruptions, **pipes
    ) as process:
        process.stdin.write(SAMPLE.read_bytes())
        process.stdin.flush()
        while not any(tmp_path.iterdir()):
            assert process.poll() is None
            time.sleep(0.02)
        process.send_signal(signal.SIGINT)
        assert (process.wait(), b"Traceback" in process.stderr.read()) == (130, False)
    assert list(tmp_path.iterdir()) == []
