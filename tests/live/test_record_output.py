"""A live command's peer and file never depend on who reads its output."""

import io
import signal
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager

import psutil
import pytest

import acdissect
from acdissect.errors import AcdissectError
from acdissect.live import loop
from acdissect.render import spooling
from tests.archive.test_processes import has_ended
from tests.live.loopback import LIMIT, Command, wait_until
from tests.live.sessions import SAMPLE
from tests.live.test_record import can_capture

PAYLOADS = [packet.payload for packet in acdissect.open(SAMPLE).packets() if packet.direction == "c2s"]


@contextmanager
def proxying(path):
    """Gives the process, and a function that returns once a payload has passed through it."""
    with loop.Sockets() as sockets, socket.socket(type=socket.SOCK_DGRAM) as client:
        port = sockets.listen(("127.0.0.1", 0))[1]
        options = ["--listen", "0", "--server", f"127.0.0.1:{port}", "-o", path, "--packets", "--hex"]
        command = [sys.executable, "-m", "acdissect", "record", *options]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
            try:
                proxy = ("127.0.0.1", int(process.stdout.readline().split()[2].partition(b":")[2]))

                def forward(payload):
                    client.sendto(payload, proxy)
                    assert [one.payload for one in sockets.receive(LIMIT)] == [payload]

                yield process, forward
            finally:
                process.kill()


def frames_in(path):
    return len(list(acdissect.open(path, warn=lambda text: None).packets()))


@pytest.mark.parametrize("reader", ["stuck", "gone"])
def test_the_proxy_forwards_and_saves_whatever_its_reader_does(tmp_path, reader):
    payloads = PAYLOADS * 20  # their lines are more than a pipe holds
    with proxying(tmp_path / "out.pcap") as (process, forward):
        if reader == "gone":
            process.stdout.close()
        for payload in payloads:
            forward(payload)
        wait_until(lambda: frames_in(tmp_path / "out.pcap") == len(payloads))
        if sys.platform != "win32":  # where terminating is killing
            process.terminate()
            assert process.wait(LIMIT) == 0
            assert b"packets, saved in" in process.stderr.read()


def test_an_old_file_stays_until_traffic_comes(tmp_path):
    (path := tmp_path / "out.pcap").write_bytes(SAMPLE.read_bytes())
    with proxying(path) as (process, forward):
        assert path.read_bytes() == SAMPLE.read_bytes()
        forward(PAYLOADS[0])
        process.stdout.readline()
    assert frames_in(path) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="sends a Unix signal")
def test_a_signal_before_any_traffic_keeps_the_old_file(tmp_path):
    (path := tmp_path / "out.pcap").write_bytes(b"old")
    with proxying(path) as (process, _):
        process.send_signal(signal.SIGINT)
        assert (process.wait(LIMIT), path.read_bytes()) == (0, b"old")
        assert b"no traffic came" in process.stderr.read()


class Screen(io.BytesIO):
    def __init__(self):
        super().__init__()
        self.is_free = threading.Event()

    def write(self, data):
        assert self.is_free.wait(LIMIT)
        return super().write(data)


def test_lines_past_the_backlog_are_left_out_and_counted(monkeypatch):
    screen, errors = Screen(), io.BytesIO()
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(screen))
    monkeypatch.setattr(sys, "stderr", io.TextIOWrapper(errors))
    monkeypatch.setattr(spooling, "MAX_BACKLOG", 100)
    with spooling.never_waiting(keeps_all=True):
        for number in range(25):
            sys.stdout.buffer.write(b"%9d\n" % number)
        screen.is_free.set()
    assert list(map(int, screen.getvalue().split())) == list(range(10))
    assert b"15 lines left out" in errors.getvalue()


def test_a_failed_write_is_raised_only_at_the_end(monkeypatch):
    class Full(io.BytesIO):
        def write(self, data):
            raise AcdissectError("full")

    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(Full()))
    done = []
    with pytest.raises(AcdissectError, match="full"), spooling.never_waiting():
        done += [print("line") for _ in range(3)]
    assert len(done) == 3


def test_a_killed_recording_of_an_interface_leaves_no_process(tmp_path):
    if not can_capture():
        pytest.skip("needs Linux and the right to capture on its loopback interface")
    with loop.Sockets() as sockets:
        port = sockets.listen(("127.0.0.1", 0))[1]
        with Command("record", "--interface", "lo", "--port", port) as record:
            record.line_with("capturing")
            family = psutil.Process(record.pid)
            wait_until(
                lambda: {"dumpcap", "tshark"} <= {one.name() for one in family.children(recursive=True)}
            )
            children = family.children(recursive=True)
    wait_until(lambda: all(map(has_ended, children)))
