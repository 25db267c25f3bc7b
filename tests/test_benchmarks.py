import json
import sys

import pytest
from click.testing import CliRunner

import acdissect
from benchmarks import __main__ as runner
from benchmarks.harness import Bench, Row, WrongResultError, expect, ratio
from tests.support import RETAIL, ROOT, needs_shared, run

SESSION = ROOT / "captures" / "session.pcap"


def benchmarks(*arguments):
    return CliRunner().invoke(runner.main, [str(argument) for argument in arguments], catch_exceptions=False)


def test_dissect_runs_and_finds_every_result_right():
    result = benchmarks("dissect", "--packets", 40, "--capture", SESSION)
    assert result.exit_code in (0, 1), result.output  # the targets mean nothing at this size
    for work in ("show --json", "Transport and checksums", "The emitted reader", "--help", "show: time"):
        assert f"\n  {work}  " in result.stdout


@pytest.mark.parametrize("name", ["shortcut", "text", "memory"])
def test_a_benchmark_runs_alone_and_finds_every_result_right(name):
    result = benchmarks(name, "--packets", 100, "--capture", SESSION)
    assert result.exit_code in (0, 1), result.output
    assert "at most" in result.stdout


@needs_shared
def test_each_repeat_of_a_capture_is_a_new_session_that_verifies(tmp_path):
    capture = Bench(tmp_path, 18_000, RETAIL).capture()
    info = json.loads(run("info", capture.path, "--json").stdout)
    assert (info["messages"], info["duplicates"], len(info["sessions"])) == (2 * 7926, 2 * 59, 2)
    assert info["checksums"] == {"valid": 2 * 7147, "invalid": 0, "unverifiable": 2 * 1842}
    assert (capture.counts.messages, capture.counts.checksums) == (2 * 7926, info["checksums"])


def test_made_up_traffic_grows_to_the_size_and_is_sound(tmp_path):
    bench = Bench(tmp_path, 400)
    capture = acdissect.open(bench.capture(3 * len(bench.original.packets)).path)
    packets = list(capture.packets())
    assert 1200 <= len(packets) < 1500
    assert {(packet.session, packet.checksum) for packet in packets} == {(n, "valid") for n in range(3)}
    assert {(message.status, message.duplicate) for message in capture.messages(duplicates=True)} == {
        ("ok", False)
    }


@pytest.mark.skipif(sys.platform == "win32", reason="peak memory is not measured on Windows")
def test_a_run_is_charged_for_its_own_memory_alone(tmp_path):
    bench = Bench(tmp_path, 1)
    idle, greedy = bench.python("-c", "print('done')"), bench.python("-c", "b'x' * 60_000_000")
    assert idle.text() == "done\n"
    assert idle.peak_memory < 30e6 < 60e6 < greedy.peak_memory


def test_a_contender_that_fails_is_an_error_with_its_last_words(tmp_path):
    with pytest.raises(WrongResultError, match="exit status 1: ZeroDivisionError"):
        Bench(tmp_path, 1).python("-c", "1 / 0")


def wrong(bench):
    yield Row("first", "", "1x")
    expect("lines", 3, 4)


@pytest.mark.parametrize(
    ("benchmark", "exit_code", "text"),
    [
        (lambda bench: [ratio("a", "b", 6, at_least=6)], 0, "6.00x   at least 6x  met"),
        (lambda bench: [ratio("a", "b", 5.9, at_least=6)], 1, "MISSED"),
        (lambda bench: [ratio("a", "b", 12, at_most=11)], 1, "MISSED"),
        (wrong, 2, "lines: expected 4, found 3"),
    ],
)
def test_the_exit_status_tells_a_missed_target_from_a_wrong_result(monkeypatch, benchmark, exit_code, text):
    monkeypatch.setattr(runner, "find_benchmarks", lambda: {"stand_in": benchmark})
    result = benchmarks("--packets", 1)
    assert result.exit_code == exit_code
    assert text in result.output


@pytest.mark.parametrize(
    ("arguments", "text"),
    [(["disect"], "did you mean dissect?"), (["--capture", "absent.pcap"], "absent.pcap")],
)
def test_bad_arguments_are_named(arguments, text):
    result = benchmarks(*arguments)
    assert result.exit_code == 2
    assert text in result.stderr
