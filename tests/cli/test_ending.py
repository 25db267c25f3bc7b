"""What closed pipes, full disks, signals and crashes do to a command's status and files."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from xml.etree import ElementTree

import pytest

from tests.support import ROOT, run

GOOD, FAULTY = ROOT / "captures" / "session.pcap", ROOT / "captures" / "faulty-client.pcap"

unix_only = pytest.mark.skipif(sys.platform == "win32", reason="sends a Unix signal")


def command(*arguments):
    return [sys.executable, "-m", "acdissect", *map(str, arguments)]


def unread(*arguments, streams=("stdout",), **options):
    """Runs a command whose reader has gone before the first byte."""
    reader, writer = os.pipe()
    os.close(reader)
    try:
        pipes = {"stderr": subprocess.PIPE} | dict.fromkeys(streams, writer)
        return subprocess.run(command(*arguments), timeout=120, **pipes, **options)
    finally:
        os.close(writer)


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_closed_pipe_keeps_the_verdict_and_the_junit_file(tmp_path, unbuffered):
    arguments = ["check", *[GOOD] * 3, *[FAULTY] * 3, "--junit"]
    done = unread(*arguments, tmp_path / "piped.xml", env=os.environ | {"PYTHONUNBUFFERED": unbuffered})
    assert (done.returncode, done.stderr) == (1, b"")
    run(*arguments, tmp_path / "plain.xml")
    assert (tmp_path / "piped.xml").read_bytes() == (tmp_path / "plain.xml").read_bytes()
    assert len(ElementTree.parse(tmp_path / "piped.xml").getroot()) == 6


def test_a_closed_pipe_keeps_the_differences_and_the_page(tmp_path):
    done = unread("diff", GOOD, FAULTY, "--all", "--html", tmp_path / "d.html")
    assert (done.returncode, done.stderr) == (1, b"")
    assert (tmp_path / "d.html").read_text("utf-8").rstrip().endswith("</html>")


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["--help"], 0),
        (["check", GOOD], 0),
        (["check", "absent.pcap", FAULTY], 2),
        (["check", "--nonsense"], 2),
        (["decode", "b1f70000 01000000 45000000 01"], 1),
        (["show", "-v", GOOD, GOOD], 0),
        (["show", "-v", GOOD, GOOD, "absent.pcap"], 2),
        (["grep", "-v", "-j1", GOOD], 0),
        (["grep", "-v", "-j1", "absent.pcap", GOOD], 2),
    ],
)
def test_the_status_is_the_same_when_both_streams_are_closed(arguments, status):
    assert unread(*arguments, streams=("stdout", "stderr")).returncode == run(*arguments).exit_code == status


def test_a_diff_past_its_limit_is_refused(monkeypatch):
    monkeypatch.setattr("acdissect.conformance.diff.sessions.MAX_MESSAGES", 50)
    result = run("diff", GOOD, FAULTY)
    assert (result.exit_code, "more than 50 messages, which is the limit" in result.stderr) == (2, True)
    assert run("diff", GOOD, FAULTY, "--profile").exit_code < 2


@pytest.mark.parametrize(
    ("arguments", "given"),
    [
        (["show", "-v", "-"], GOOD.read_bytes()),
        (["convert", "-", "-o", "-"], GOOD.read_bytes()),
        (["encode"], b'{"name": "Communication_Talk", "fields": {"text": "%s"}}\n' % (b"a" * 5000) * 2),
    ],
    ids=["show", "convert", "encode"],
)
def test_a_command_that_only_prints_does_not_wait_for_the_end_of_its_input(arguments, given):
    reader, writer = os.pipe()
    os.close(reader)
    with subprocess.Popen(command(*arguments), stdin=subprocess.PIPE, stdout=writer, bufsize=0) as shown:
        os.close(writer)
        with suppress(OSError):  # Windows' pipes are small, and it may be gone before all is written
            shown.stdin.write(given)
        assert shown.wait(120) == 0


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_under_standard_output():
    with open("/dev/full", "wb") as full:  # noqa: PTH123
        done = subprocess.run(command("check", FAULTY), stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (2, "error: cannot write standard output: the disk is full\n")


@pytest.mark.parametrize(
    ("failure", "words"),
    [
        (MemoryError(), "out of memory"),
        (EOFError(), "a fault in acdissect: EOFError()"),
        (KeyError("\x1b[2J"), "ACDISSECT_DEBUG=1"),
        (BrokenPipeError(32, "Broken pipe"), "Broken pipe"),
        (OSError(28, "No space left on device", "some/file"), "some/file: the disk is full"),
    ],
)
def test_an_unexpected_failure_is_no_verdict(monkeypatch, failure, words):
    def fail(*arguments, **options):
        raise failure

    monkeypatch.delenv("ACDISSECT_DEBUG")
    monkeypatch.setattr("acdissect.traffic.Traffic.__init__", fail)
    result = run("diff", GOOD, FAULTY)
    assert (result.exit_code, result.stderr.count("\n")) == (2, 1)
    assert words in result.stderr and "\x1b" not in result.stderr


@pytest.mark.parametrize(
    ("name", "signal_name"), [("convert", "SIGTERM"), ("scrub", "SIGTERM"), ("view", "SIGHUP")]
)
@unix_only
def test_a_signal_leaves_no_draft_and_no_temporary_copy(tmp_path, name, signal_name):
    number = getattr(signal, signal_name)
    with subprocess.Popen(
        command(name, "-", "-o", tmp_path / "out"),
        stdin=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=os.environ | {"TMPDIR": str(tmp_path)},
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
    ) as process:
        # Far more than a pipe holds, so the command is at work when this returns.
        process.stdin.write(GOOD.read_bytes() + GOOD.read_bytes()[24:] * 100)
        process.stdin.flush()
        assert process.poll() is None
        process.send_signal(number)
        process.send_signal(number)
        assert (process.wait(), process.stderr.read()) == (128 + number, b"")
    assert list(tmp_path.iterdir()) == []


@unix_only
def test_a_signal_ends_a_command_whose_reader_is_stuck():
    with subprocess.Popen(command("show", "-v", *[GOOD] * 50), stdout=subprocess.PIPE) as process:
        process.stdout.read(1)
        time.sleep(0.5)
        process.terminate()
        assert process.wait(60) == 128 + signal.SIGTERM


@pytest.mark.parametrize(("was_signalled", "status"), [(True, 0), (False, -signal.SIGTERM)])
@unix_only
def test_the_twin_of_a_signal_may_come_after_the_tidying(was_signalled, status):
    script = f"""
import contextlib, signal
from acdissect.cli.ending import signals_as_interrupts
signal.signal(signal.SIGTERM, signal.SIG_DFL)
with contextlib.suppress(KeyboardInterrupt), signals_as_interrupts():
    if {was_signalled}:
        signal.raise_signal(signal.SIGTERM)
signal.raise_signal(signal.SIGTERM)
"""
    assert subprocess.run([sys.executable, "-c", script], timeout=120).returncode == status
