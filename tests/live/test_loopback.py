"""`replay` against `serve` on real sockets."""

import json
import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import pytest

import acdissect
from acdissect.errors import AcdissectError
from acdissect.live import loop
from acdissect.live.addresses import listening_address, server_address
from acdissect.live.login import Login
from acdissect.live.replay.running import replay
from acdissect.render.console import Console
from acdissect.transport import flags as flag
from tests.live.loopback import LIMIT, Command, serving, wait_until
from tests.live.sessions import REFERENCE, SAMPLE, edited, messages_of, summary, with_other_ids
from tests.support import CAPTURES, RETAIL, json_lines, needs_shared, run

PASSWORD = "hunter2-secret"
needs_signals = pytest.mark.skipif(sys.platform == "win32", reason="sends a signal to another process")


@pytest.fixture(autouse=True)
def password(monkeypatch):
    monkeypatch.setenv("ACDISSECT_PASSWORD", PASSWORD)


def replayed(path, server, **options):
    return replay(path, server.target, "tester", speed=0, timeout=LIMIT, allow_create=True, **options)


def replay_command(target, *options, path=SAMPLE):
    return run(
        "replay", path, "--server", target, "--account", "tester", "--speed", 0, "--timeout", LIMIT, *options
    )


def with_one_changed_answer(path, name, edit):
    messages = list(messages_of(path))
    place = [at for at, one in enumerate(messages) if one.name == name][-1]
    messages[place] = edited(messages[place], lambda copy: edit(copy.fields))
    return messages, messages[place].frame


RECORDINGS = [pytest.param(RETAIL, 3000, id="retail"), pytest.param(REFERENCE, 50, id="reference")]


@needs_shared
@pytest.mark.parametrize("other_ids", [False, True], ids=["as recorded", "other ids and spelling"])
@pytest.mark.parametrize(("path", "at_least"), RECORDINGS)
def test_a_clean_run_has_no_difference_and_no_error(tmp_path, path, at_least, other_ids):
    served = with_other_ids(messages_of(path), str.title) if other_ids else messages_of(path)
    with serving(served) as server:
        report = replayed(path, server, output=tmp_path / "run.pcapng")
    assert summary(report) == [] and min(report.compared) > at_least
    findings = json.loads(run("check", tmp_path / "run.pcapng", "--json").stdout)["findings"]
    assert [one for one in findings if one["severity"] == "error"] == []


@needs_shared
@pytest.mark.parametrize("other_ids", [False, True], ids=["as recorded", "other ids and spelling"])
@pytest.mark.parametrize(("path", "chance"), [(RETAIL, 20), (REFERENCE, 100)], ids=["retail", "reference"])
def test_faults_make_no_difference(tmp_path, path, chance, other_ids):
    served = with_other_ids(messages_of(path), str.title) if other_ids else messages_of(path)
    with serving(served, drop=chance, duplicate=chance, reorder=chance, corrupt=chance) as server:
        report = replayed(path, server, output=tmp_path / "run.pcapng")
    assert summary(report) == [] and min(report.compared) > 50
    packets = acdissect.open(tmp_path / "run.pcapng", warn=lambda text: None).packets()
    assert any(packet.flags & flag.RETRANSMISSION for packet in packets)


@needs_shared
@pytest.mark.parametrize("lost", [None, "Combat_HandleAttackerNotificationEvent"])
def test_some_of_a_recordings_fights_against_itself(lost):
    recorded = messages_of(RETAIL)
    blow = next((one for one in recorded if one.name == lost), None)
    with serving([one for one in recorded if one is not blow]) as server:
        report = replayed(RETAIL, server, frames=range(440, 2401))
    assert bool(report.differences) == bool(lost)


@needs_shared
@pytest.mark.parametrize(
    ("path", "name", "field", "cause"),
    [
        (RETAIL, "Writing_BookPageDataResponse", "page_index", "Writing_BookPageData"),
        (REFERENCE, "Communication_WeenieError", "error", "Communication_TalkDirectByName"),
    ],
    ids=["retail", "reference"],
)
def test_one_changed_answer_gives_exactly_that_difference(path, name, field, cause):
    served, frame = with_one_changed_answer(path, name, lambda fields: fields.update({field: 77}))
    with serving(served) as server:
        report = replayed(path, server)
    assert summary(report) == [("changed", name, field)]
    assert (report.differences[0].reference_frame, report.differences[0].cause.name) == (frame, cause)


@needs_shared
def test_noise_excuses_what_another_honest_run_has_too(tmp_path):
    name, noise = "Communication_WeenieError", tmp_path / "honest.pcapng"
    drawn = [
        with_one_changed_answer(REFERENCE, name, lambda fields, n=n: fields.update(error=n))[0]
        for n in (77, 78)
    ]
    with serving(drawn[0]) as server:
        assert summary(replayed(REFERENCE, server, output=noise)) == [("changed", name, "error")]
    with serving(drawn[1]) as server:
        result = replay_command(server.target, "--allow-create", "--noise", noise, "--json", path=REFERENCE)
    chance = [(one["name"], one["chance"]) for one in json.loads(result.stdout)["chance"]]
    assert (result.exit_code, (name, "noise") in chance) == (0, True)
    other = "Login_WorldInfo"
    served, _ = with_one_changed_answer(REFERENCE, other, lambda fields: fields.update(max_connections=7))
    with serving(served) as server:
        assert summary(replayed(REFERENCE, server, noise=[noise])) == [("changed", other, "max_connections")]


def test_several_clients_at_once_and_scapy_packets():
    from scapy.layers import inet  # noqa: F401 (teaches rdpcap its layers)
    from scapy.utils import rdpcap

    sources = [SAMPLE, str(SAMPLE), rdpcap(str(SAMPLE))]
    with serving(messages_of(SAMPLE)) as server, ThreadPoolExecutor(3) as pool:
        reports = list(pool.map(lambda source: replayed(source, server), sources))
    assert [(summary(report), report.sent) for report in reports] == [([], 22)] * 3


def test_the_two_lines_of_the_readme(tmp_path):
    (script := tmp_path / "greet.py").write_text(
        "def setup(server):\n    server.on('connect')(lambda event: print('hello', event.client.account))"
    )
    with Command(
        "serve", SAMPLE, "--listen", 0, "--script", script, "--drop", 50, "--random-seed", 1
    ) as serve:
        address = serve.address()
        result = replay_command(address)
        serve.line_with("hello tester")
        serve.line_with("client 0: left the world")
    assert address.startswith("127.0.0.1:")
    assert result.exit_code == 0 and "No differences" in result.stdout
    assert PASSWORD not in "".join(serve.lines) + result.output


def test_the_report_as_text_json_junit_html_and_against_a_baseline(tmp_path):
    served, frame = with_one_changed_answer(
        SAMPLE, "Communication_HearSpeech", lambda f: f.update(text="Eh?")
    )
    with serving(served) as server:
        text = replay_command(
            server.target, "--junit", tmp_path / "junit.xml", "--html", tmp_path / "page.html"
        )
        first = replay_command(server.target, "--json")
        (tmp_path / "known.json").write_text(first.stdout)
        second = replay_command(server.target, "--baseline", tmp_path / "known.json")
    assert (text.exit_code, first.exit_code, second.exit_code) == (1, 1, 0)
    assert text.stdout.startswith(f"First divergence: changed Communication_HearSpeech, frame {frame} ")
    assert "After Communication_Talk" in text.stdout
    (found,) = json.loads(first.stdout)["differences"]
    assert (found["path"], found["candidate"], found["reference_frame"]) == ("text", "Eh?", frame)
    assert len(ElementTree.parse(tmp_path / "junit.xml").findall(".//failure")) == 1
    assert (tmp_path / "page.html").read_bytes().lower().startswith(b"<!doctype html>")


def test_a_failed_run_is_saved_with_the_password_masked(tmp_path, monkeypatch):
    logins = []
    with serving(messages_of(SAMPLE), Login("tester", "another")) as server:
        for secret in (PASSWORD, PASSWORD[::-1]):
            monkeypatch.setenv("ACDISSECT_PASSWORD", secret)
            result = replay_command(server.target, "-o", tmp_path / "run.pcapng")
            assert result.exit_code == 2 and "wrong password" in result.stderr
            assert secret.encode() not in (tmp_path / "run.pcapng").read_bytes() + result.output.encode()
            first, *_, last = acdissect.open(tmp_path / "run.pcapng").packets()
            assert first.checksum == "valid" and last.flags == flag.DISCONNECT
            logins.append(first.payload)
    assert logins[0] == logins[1]  # so the checksum gives nothing away


def test_no_answer_exits_2():
    with loop.Sockets() as deaf:
        result = replay_command(f"127.0.0.1:{deaf.listen(('127.0.0.1', 0))[1]}", "--timeout", 0.2)
    assert result.exit_code == 2 and "no answer from 127.0.0.1" in result.stderr


@needs_signals
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_an_interrupted_replay_disconnects_and_saves(request, tmp_path, name):
    number = getattr(signal, name)
    if signal.getsignal(number) == signal.SIG_IGN:  # as under nohup, and the child would inherit it
        signal.signal(number, signal.SIG_DFL)
        request.addfinalizer(lambda: signal.signal(number, signal.SIG_IGN))
    options = ("--account", "tester", "--speed", 0.001, "--timeout", LIMIT, "-o", tmp_path / "run.pcap")
    with (
        serving(messages_of(SAMPLE)) as server,
        Command("replay", SAMPLE, "--server", server.target, *options) as client,
    ):
        wait_until(lambda: any(line.endswith(": connected") for line in server.lines))
        client.send_signal(number)
        assert client.wait(LIMIT) == 130
        wait_until(lambda: server.lines[-1].endswith("disconnected"))
    assert list(acdissect.open(tmp_path / "run.pcap").packets())[-1].flags == flag.DISCONNECT


def test_the_time_left_of_the_comparison_does_not_count_the_replay(monkeypatch):
    shown = []
    monkeypatch.setattr(Console, "progress", lambda self, done, what: shown.append(what))
    monkeypatch.setattr(Console, "restart_progress", lambda self: shown.append("restart"))
    with serving(messages_of(SAMPLE)) as server:
        replay_command(server.target)
    start = shown.index("decoding the reference")
    assert shown[start - 2].endswith(" sent") and shown[start - 1] == "restart"
    assert "restart" not in shown[start:]


def test_a_dry_run_needs_no_server_or_password(monkeypatch):
    monkeypatch.delenv("ACDISSECT_PASSWORD")
    monkeypatch.setattr(socket, "socket", None)
    records = json_lines(run("replay", SAMPLE, "--dry-run", "--json").stdout)
    assert [one["frame"] for one in records] == [
        one.frame for one in messages_of(SAMPLE) if one.direction == "c2s"
    ]


@needs_shared
def test_a_dry_run_marks_what_is_supplied_and_held_back():
    lines = run("replay", RETAIL, "--dry-run").stdout.splitlines()
    assert "supplied  DDD_InterrogationResponseMessage" in lines[1]
    assert "held back Character_SendCharGenResult" in lines[3] and "--allow-create" in lines[3]
    assert "supplied  Login_LogOffCharacter" in lines[-2]


@needs_shared
def test_a_file_with_several_sessions_needs_a_choice():
    path = CAPTURES / "ace" / "two-clients.pcapng"
    assert "--session" in run("replay", path, "--dry-run").stderr
    assert run("replay", path, "--dry-run", "--session", 1).exit_code == 0


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        (["--speed", "nan"], "speed"),
        (["--timeout", "0"], "time-out"),
        (["--dat-iterations", "1,2"], "three numbers"),
        (["--account", "x" * 51], "1 to 50 characters"),
        (["--account", "\u4e16"], "cannot carry"),
        (["--server", "127.0.0.1:65535"], "above 65534"),
        (["--server", "127.0.0.1:0"], "port is 0"),
        (["--server", "127.0.0.1:abc"], "not an address"),
        (["-o", SAMPLE], "also an input"),
        (["--junit", SAMPLE], "also an input"),
        (["--html", SAMPLE / "page.html"], "no folder"),
        (["--html", "report", "--junit", "./report"], "needs a file of its own"),
    ],
)
def test_bad_options_are_refused_before_anything_is_sent(options, complaint):
    with loop.Sockets() as listener:
        result = replay_command(f"127.0.0.1:{listener.listen(('127.0.0.1', 0))[1]}", *options)
        assert listener.receive(0) == []
    assert result.exit_code == 2 and complaint in result.stderr


def test_the_target_and_password_must_be_given(monkeypatch):
    assert "needs --server" in run("replay", SAMPLE, "--account", "tester").stderr
    monkeypatch.delenv("ACDISSECT_PASSWORD")
    with loop.Sockets() as listener:
        result = replay_command(f"127.0.0.1:{listener.listen(('127.0.0.1', 0))[1]}")
    assert result.exit_code == 2 and "set ACDISSECT_PASSWORD" in result.stderr


@pytest.mark.parametrize(
    ("text", "endpoint"),
    [
        ("9100", ("127.0.0.1", 9100)),
        (":0", ("127.0.0.1", 0)),
        ("localhost", ("127.0.0.1", 9000)),
        ("[::1]:5", ("::1", 5)),
    ],
)
def test_addresses(text, endpoint):
    assert listening_address(text) == endpoint


def test_a_server_that_listens_everywhere_is_reached_on_loopback():
    assert server_address("0.0.0.0:9000") == ("127.0.0.1", 9000)


def test_a_port_in_use_is_named():
    with loop.Sockets() as first, loop.Sockets() as second:
        address = first.listen(("127.0.0.1", 0))
        with pytest.raises(AcdissectError, match=f"127.0.0.1:{address[1]}: the port is in use"):
            second.listen(address)


def test_a_reset_as_windows_reports_it_loses_no_datagram(monkeypatch):
    faults = [ConnectionResetError()]

    class Resetting(socket.socket):
        def recvfrom(self, size):
            if faults:
                raise faults.pop()
            return super().recvfrom(size)

    monkeypatch.setattr(socket, "socket", Resetting)
    with loop.Sockets() as sockets, Resetting(type=socket.SOCK_DGRAM) as sender:
        sender.sendto(b"hello", sockets.listen(("127.0.0.1", 0)))
        assert [one.payload for one in sockets.receive(LIMIT)] == [b"hello"]
