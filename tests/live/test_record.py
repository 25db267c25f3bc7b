"""`record`, as a proxy and on the loopback interface."""

import json
import shutil
import signal
import subprocess
import sys

import pytest

import acdissect
from acdissect.live import loop
from acdissect.live.masking import without_secrets
from acdissect.live.recorder.interface import capture_filter
from acdissect.live.recorder.proxy import Proxy
from acdissect.live.replay.running import replay
from acdissect.messages import encode
from acdissect.transport.datagram import Datagram
from acdissect.transport.packet import Fragment, Packet, build_packet
from tests.live.loopback import LIMIT, Command, serving
from tests.live.network import CLIENT, SECOND_PORT, SERVER
from tests.live.sessions import SAMPLE, messages_of
from tests.support import needs_tshark, run

PASSWORD = "hunter2-secret"


def play_through(target):
    assert replay(SAMPLE, target, "tester", PASSWORD, speed=0, timeout=LIMIT).differences == []


def assert_whole_session(path):
    capture = acdissect.open(path, warn=pytest.fail)
    assert {packet.checksum for packet in capture.packets()} == {"valid"}
    assert sorted(one.name for one in capture.messages()) == sorted(one.name for one in messages_of(SAMPLE))


def wait_for_the_end(record):
    record.line_with("Login_WorldInfo")
    record.line_with("Login_WorldInfo")


@pytest.mark.parametrize("show_secrets", [False, True])
def test_the_proxy_prints_as_it_goes_and_leaves_a_file_when_killed(tmp_path, show_secrets):
    path = tmp_path / "session.pcapng"
    options = ["--listen", 0, "-o", path, "--type", "Login_*", *["--show-secrets"] * show_secrets]
    with (
        serving(messages_of(SAMPLE)) as server,
        Command("record", "--server", server.target, *options) as record,
    ):
        play_through(record.address())
        wait_for_the_end(record)
    assert_whole_session(path)
    assert (PASSWORD.encode() in path.read_bytes()) == show_secrets
    assert all("Login_" in line for line in record.lines[1:])
    assert f"{next(acdissect.open(path).packets()).destination[1]}" in server.target


def can_capture():
    if sys.platform != "linux" or not shutil.which("dumpcap"):
        return False
    return subprocess.run(["dumpcap", "-i", "lo", "-L"], capture_output=True, check=False).returncode == 0


@needs_tshark
def test_the_loopback_interface_is_captured_until_ctrl_c(tmp_path):
    if not can_capture():
        pytest.skip("needs Linux and the right to capture on its loopback interface")
    path = tmp_path / "session.pcap"
    with serving(messages_of(SAMPLE)) as server:
        port = server.target.partition(":")[2]
        with Command("record", "--interface", "lo", "--port", port, "-o", path, "--json") as record:
            record.line_with(f"capturing udp portrange {port}-")
            play_through(server.target)
            wait_for_the_end(record)
            record.send_signal(signal.SIGINT)
            assert record.wait(LIMIT) == 0
    assert_whole_session(path)
    assert PASSWORD.encode() not in path.read_bytes()
    assert json.loads(record.lines[1])["name"] == "DDD_InterrogationMessage"


def test_the_capture_filter_covers_both_ports():
    assert capture_filter([9000, 7001]) == "udp portrange 9000-9001 or udp portrange 7001-7002"


def test_the_proxy_keeps_clients_apart_and_strangers_out():
    near, near_second, other = ("127.0.0.1", 9100), ("127.0.0.1", 9101), ("127.0.0.1", 50001)
    outside, closed = [("127.0.0.1", 60000), ("127.0.0.1", 60001)], []
    proxy = Proxy(near, SERVER, iter(outside).__next__, closed.append, pytest.fail)

    def relay(source, destination):
        return [one[2:4] for one in proxy.turn(0, [Datagram(0, 0, source, destination, b"x")])]

    assert relay(CLIENT, near) == [(outside[0], SERVER)]
    assert relay(other, near) == [(outside[1], SERVER)]
    assert relay(CLIENT, near_second) == [(outside[0], SECOND_PORT)]
    assert relay(SECOND_PORT, outside[1]) == [(near_second, other)]
    assert relay(("127.0.0.1", 7), outside[0]) == []
    assert [one[2:4] for one in proxy.passed[2:]] == [(CLIENT, SECOND_PORT), (SECOND_PORT, other)]
    proxy.turn(proxy.wake_at() + 1, [])
    assert closed == outside


def test_a_password_command_is_masked_under_the_same_key_word():
    talk = Fragment(1, 0, 1, 0, 3, encode("Communication_Talk", {"text": "@passwd old new"}))
    payload = build_packet(sequence=2, fragments=[talk], key_word=0x1234)
    packet = Packet(without_secrets(Datagram(1, 0, CLIENT, SERVER, payload)))
    assert b"@passwd *******" in packet.payload and packet.key_word == 0x1234


def test_record_refuses_what_it_cannot_do(tmp_path):
    assert "either --server" in run("record").stderr
    with loop.Sockets() as sockets:
        target = f"127.0.0.1:{sockets.listen(('127.0.0.1', 0))[1]}"
        result = run("record", "--listen", 0, "--server", target, "-o", tmp_path / "no" / "file.pcap")
    assert result.exit_code == 2 and "cannot write" in result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="stands in for dumpcap with a shell script")
def test_dumpcaps_refusal_is_passed_on(tmp_path, monkeypatch):
    (fake := tmp_path / "dumpcap").write_text(
        '#!/bin/sh\n[ "$1" = -D ] && echo "1. lo" || echo "dumpcap: No permission." >&2\nexit 1\n'
    )
    fake.chmod(0o755)
    monkeypatch.setattr("acdissect.live.recorder.interface._dumpcap", lambda: str(fake))
    result = run("record", "--interface", "lo", "-o", tmp_path / "out.pcap")
    assert result.exit_code == 2 and not (tmp_path / "out.pcap").exists()
    assert "cannot capture from lo: No permission. The interfaces are: 1. lo" in result.stderr


def test_the_proxy_keeps_a_client_for_as_long_as_it_talks():
    near, closed = ("127.0.0.1", 9100), []
    proxy = Proxy(near, SERVER, lambda: ("127.0.0.1", 60000), closed.append, pytest.fail)
    for now in range(0, 3600, 60):
        proxy.turn(now, [Datagram(0, 0, CLIENT, near, b"x")])
    assert closed == []
