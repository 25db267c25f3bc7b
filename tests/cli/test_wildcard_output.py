"""`-o *.pcap` loses no capture, and a script may be run again over its own output."""

import os
import shutil
from pathlib import Path

import pytest

import acdissect
from tests.live.loopback import LIMIT, serving
from tests.support import ROOT, run

GOOD, FAULTY = ROOT / "captures" / "session.pcap", ROOT / "captures" / "faulty-client.pcap"


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copyfile(GOOD, "b.pcap")


def names():
    return sorted(path.name for path in Path().iterdir())


@pytest.mark.parametrize("command", ["convert", "scrub"])
@pytest.mark.parametrize(
    ("first", "second"), [("a.pcap", "b.pcap"), ("a.pcap", "B2.pcap"), ("9.pcap", "10.pcap")]
)
def test_the_first_match_is_kept(command, first, second):
    shutil.copyfile(FAULTY, first)
    shutil.copyfile(GOOD, second)
    result = run(command, "-o", first, second)
    assert result.exit_code == 0 and f"kept as {first}.old" in result.stderr
    assert Path(f"{first}.old").read_bytes() == FAULTY.read_bytes() != Path(first).read_bytes()


def test_what_was_kept_is_never_replaced_even_without_links(monkeypatch):
    monkeypatch.setattr(os, "link", lambda *_: os.stat("no links here"))  # noqa: PTH116
    for content in (b"one", b"two"):
        Path("a.pcap").write_bytes(content)
        assert run("convert", "-o", "a.pcap", "b.pcap").exit_code == 0
    assert (Path("a.pcap.old").read_bytes(), Path("a.pcap.old2").read_bytes()) == (b"one", b"two")


@pytest.mark.parametrize("command", ["convert", "scrub"])
def test_a_second_run_leaves_nothing_more(command):
    first, second = (run(command, "-o", "a.pcap", "b.pcap") for _ in range(2))
    assert (second.exit_code, second.output) == (0, first.output) and names() == ["a.pcap", "b.pcap"]


@pytest.mark.parametrize("words", [["b.pcap", "-o", "a.pcap"], ["-o", "c.pcap", "b.pcap"]])
def test_words_that_no_wildcard_gives_replace_outright(words):
    (output := Path(words[words.index("-o") + 1])).write_bytes(b"old")
    assert run("convert", *words).exit_code == 0
    assert len(names()) == 2 and len(list(acdissect.open(output).messages())) > 50


def test_a_failure_leaves_all_as_it_was():
    shutil.copyfile(FAULTY, "a.pcap")
    assert run("convert", "-o", "a.pcap", "b.pcap", "--session", 7).exit_code == 2
    assert names() == ["a.pcap", "b.pcap"] and Path("a.pcap").read_bytes() == FAULTY.read_bytes()


def test_a_replay_keeps_it_too(monkeypatch):
    shutil.copyfile(FAULTY, "a.pcap")
    monkeypatch.setenv("ACDISSECT_PASSWORD", "x")
    with serving(list(acdissect.open(GOOD).messages())) as server:
        options = ["--server", server.target, "--account", "a", "--speed", 0, "--timeout", LIMIT]
        assert run("replay", *options, "-o", "a.pcap", "b.pcap").exit_code == 0
    assert Path("a.pcap.old").read_bytes() == FAULTY.read_bytes() != Path("a.pcap").read_bytes()
