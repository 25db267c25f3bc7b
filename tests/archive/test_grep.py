import sys
from itertools import chain
from pathlib import Path
from tempfile import gettempdir

import pytest

from acdissect.archive.hits import Hits
from acdissect.capture import write_capture
from acdissect.render.console import Console
from tests.archive.build import SAMPLE, datagrams, other_game, system_text, tally, write
from tests.capture.build import seven_zipped, zipped
from tests.capture.copies import copies_in
from tests.support import CAPTURES, RETAIL, json_lines, needs_shared, run


def grep(*arguments):
    return run("grep", *arguments, "-j", 1)


@pytest.mark.parametrize(
    "options",
    [[], ["--json"], ["-v", "--raw"], ["-t", "Item_*"], ["--object", "wren"], ["--json", "--duplicates"]],
)
def test_lines_are_those_of_show(options):
    lines = grep(SAMPLE, *options).stdout
    assert lines and lines * 2 == run("show", SAMPLE, SAMPLE, *options).stdout


def test_the_tally_accounts_for_every_file(mixed):
    result = grep(mixed, "--text", "no such words", "--no-shortcut")
    assert (result.exit_code, result.stdout) == (1, "")
    assert tally(result).startswith("no hits; searched 6 captures")
    assert tally(result).endswith(
        "skipped 4 files (1 of other kinds, 1 without Asheron's Call traffic, 1 of Asheron's Call 2, "
        "1 unreadable), 1 cut short (1 damaged capture), 1 with bad or missing packets"
    )
    assert all(name in result.stderr for name in ("junk.zip", "cut.pcap", "other-game.pcap"))


def test_a_cut_zip_is_counted(tmp_path):
    data = zipped({"a.pcap": SAMPLE.read_bytes()})
    (tmp_path / "a.zip").write_bytes(data[: data.rindex(b"PK\1\2")])
    assert "1 cut short (1 broken archive)" in tally(grep(tmp_path))


def test_text_across_fragments_and_in_both_encodings(mixed):
    assert grep(mixed, "--text", "CRÈME BRÛLÉE").stdout.startswith(f"{mixed / 'b.zip'}/said:3 ")
    assert grep(mixed, "--text", "Wide Bread").stdout.startswith(f"{mixed / 'wrong.pcap'}:2 ")


def test_context(tmp_path):
    words = "a hit b c d hit hit e f g".split()  # noqa: SIM905
    path = write(tmp_path / "x.pcap", *map(system_text, words))

    def places(*options):
        lines = grep(path, "--text", "hit", *options).stdout.splitlines()
        return " ".join(line.split()[0].removeprefix(str(path)) for line in lines)

    assert places("-C", 1) == "-1 :2 -3 -- -5 :6 :7 -8"
    assert places("-C", 2) == "-1 :2 -3 -4 -5 :6 :7 -8 -9"
    assert places("-A", 1) == ":2 -3 -- :6 :7 -8"
    assert places("-C", 3, "-A", 0) == "-1 :2 -3 -4 -5 :6 :7"
    records = json_lines(grep(path, "--text", "hit", "-B", 1, "--json").stdout)
    assert [(one["frame"], "context" in one) for one in records[:3]] == [(1, True), (2, False), (5, True)]


def test_passwords_are_neither_shown_nor_found(mixed):
    assert "hunter2" not in grep(mixed, "--text", "passwd", "--hex").stdout
    assert grep(mixed, "--text", "hunter2").exit_code == 1
    assert "hunter2" in grep(mixed, "--text", "hunter2", "--show-secrets").stdout


def test_the_other_game_beside_ours(tmp_path):
    ours = datagrams([system_text("ours"), other_game(1)])
    write_capture(tmp_path / "x.pcap", chain(datagrams(map(other_game, range(9)), 50100), ours))
    result = grep(tmp_path, "--json")
    assert [one["opcode"] for one in json_lines(result.stdout)] == [0xF7E0, 0x10001]
    assert "skipped 9 messages of Asheron's Call 2" in result.stderr


def test_what_cannot_be_searched(tmp_path):
    result = grep(tmp_path / "absent.pcap", SAMPLE)
    assert result.exit_code == 2 and result.stdout and "error: " in result.stderr
    assert grep(tmp_path).exit_code == 2
    (tmp_path / "notes.txt").write_text("only this")
    assert grep(tmp_path).exit_code == 2
    assert grep().exit_code == 2


def test_a_misspelt_object():
    result = grep(SAMPLE, "--object", "Baker Oswen")
    assert result.exit_code == 1 and "did you mean Baker Oswin" in result.stderr


def test_standard_input():
    result = run("grep", "-", "-t", "Vendor_Buy", stdin=SAMPLE.read_bytes())
    assert result.exit_code == 0 and result.stdout.startswith("standard input:")


def test_a_fault_on_one_capture_does_not_stop_the_rest(mixed, monkeypatch):
    def summary(self, message):
        return str(1 // ("session" not in message.file))

    monkeypatch.setattr("acdissect.render.lines.LineText.summary", summary)
    result = grep(mixed)
    assert result.exit_code == 2 and "searched 5 captures" in tally(result) and "1 failed" in tally(result)


@pytest.mark.parametrize(
    ("module", "extra", "arguments"),
    [
        ("duckdb", "archive", ["query", "FROM captures", "--index", "x"]),
        ("duckdb", "archive", ["grep", "--index", "x"]),
        ("pyarrow", "archive", ["index", SAMPLE, "--index", "x"]),
        ("distributed", "cluster", ["grep", SAMPLE, "--scheduler", "inproc://nowhere"]),
    ],
)
def test_a_missing_extra(monkeypatch, module, extra, arguments):
    monkeypatch.setitem(sys.modules, module, None)
    result = run(*arguments)
    assert result.exit_code == 2 and f'pip install ".[{extra}]"' in result.stderr


@needs_shared
def test_real_captures():
    assert tally(grep(RETAIL, "--text", "Academy Token")).startswith("6 hits in 1 capture; ")
    assert "3 cut short (3 damaged captures), 1 with bad" in tally(grep(CAPTURES / "damaged"))
    options = ["-t", "Vendor_Buy,Item_Appraise"]
    assert grep(RETAIL, *options).stdout * 2 == run("show", RETAIL, RETAIL, *options).stdout


def test_copies_out_of_a_7z_do_not_pile_up(tmp_path, monkeypatch):
    (tmp_path / "x.7z").write_bytes(seven_zipped({f"{number}": SAMPLE.read_bytes() for number in range(8)}))
    copies = []
    monkeypatch.setattr(Hits, "_print", lambda *_, **__: copies.append(len(copies_in(Path(gettempdir())))))
    assert grep(tmp_path, "-t", "Vendor_Buy").exit_code == 0
    assert len(copies) == 8 and 1 <= min(copies) <= max(copies) <= 2


def test_progress_tells_the_time_left(mixed, monkeypatch):
    fractions = []
    monkeypatch.setattr(Console, "progress", lambda self, fraction, detail: fractions.append(fraction))
    grep(mixed)
    assert fractions == sorted(set(fractions)) and len(fractions) == 8 and 0.9 < fractions[-1] < 1
