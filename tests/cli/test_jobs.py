"""Commands give the same output with any number of processes, and with or without the shortcut."""

import zipfile

import pytest

from acdissect.archive.shortcut import Shortcut
from acdissect.capture import open_captures
from acdissect.messages.clues import is_met, signs_of
from acdissect.messages.filters import Filters
from acdissect.traffic import Traffic
from acdissect.transport.tracker import TransportOptions
from acdissect.world.harvest import Harvest
from acdissect.world.tables import TABLES
from tests.archive.build import FAULTY, LOSSY, SAMPLE, copy, talk, write
from tests.support import RETAIL, SHARED, needs_shared, run


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("many")
    write(folder / "0.pcap", talk("first"))
    copy(SAMPLE, folder / "a.pcap")
    (folder / "b.pcap").write_bytes(SAMPLE.read_bytes()[:9000])
    (folder / "c.pcap").write_bytes(b"")
    with zipfile.ZipFile(folder / "d.zip", "w") as archive:
        archive.write(LOSSY, "lossy.pcapng")
        archive.write(FAULTY, "faulty.pcap")
    write(folder / "e.pcap", talk("last"))
    return folder


@pytest.mark.parametrize(
    "words",
    [
        "info FOLDER absent.pcap -v",
        "check FOLDER --session 1 --session 0 --junit OUT",
        "answers FOLDER",
        "answers FOLDER --json --type Vendor_Buy",
        "export chat FOLDER",
        "export objects FOLDER --object Wren -o OUT",
        "diff FOLDER SAMPLE --profile",
    ],
)
def test_the_same_output_with_two_processes(folder, tmp_path, words):
    results = []
    for jobs in (1, 2):
        output = tmp_path / "out"
        names = {"FOLDER": folder, "SAMPLE": SAMPLE, "OUT": output}
        result = run(*(names.get(word, word) for word in words.split()), "-j", jobs)
        results.append((result.exit_code, result.output, output.read_bytes() if output.exists() else None))
    assert results[0] == results[1]
    assert "b.pcap: damaged at frame" in result.stderr and "c.pcap: not a capture" in result.stderr
    assert result.stdout or output.stat().st_size


def test_the_same_sql_with_two_processes(folder, tmp_path):
    written = []
    for jobs in "12":
        assert run("export", "weenies", folder, "-o", tmp_path / jobs, "-j", jobs).exit_code == 0
        written.append({path.name: path.read_bytes() for path in (tmp_path / jobs).iterdir()})
    assert written[0] == written[1] != {}


def test_a_table_has_its_heading_though_every_capture_was_passed_over(folder):
    quick, slow = (
        run("export", "chat", folder, "--object", 0x7ABCDEF1, *flag) for flag in ([], ["--no-shortcut"])
    )
    assert quick.stdout == slow.stdout and "file,frame" in quick.stdout
    assert "passed over 6 captures" in quick.stderr


@needs_shared
def test_every_id_and_name_in_a_table_meets_its_clue():
    tried = 0
    for path in (SHARED / "full-ace" / "fight.pcapng", RETAIL):
        (file,) = open_captures(path, print)
        messages = list(Traffic(file.datagrams(), TransportOptions(), print).messages())
        data, wanted = b"".join(message.data for message in messages), set()
        for table, rows in Harvest(TABLES.values()).batches(messages):
            for column, cells in zip(table.columns, zip(*rows, strict=True), strict=True):
                if column.name.endswith("name"):
                    wanted |= {Filters(object_names=(cell,)) for cell in {*cells} if cell}
                elif column.type == "id" and column.name != "cell_id":
                    wanted |= {Filters(objects=(cell,)) for cell in {*cells} if cell}
        lowered = data.lower()
        for filters in wanted:
            clue = Shortcut.of(filters).clue
            seen = [one for one in signs_of(clue) if one.data in (lowered if one.any_case else data)]
            assert is_met(clue, seen), filters
        tried += len(wanted)
    assert tried > 400


@pytest.mark.parametrize("words", ["show", "show --packets", "answers", "export vendors"])
def test_the_shortcut_changes_no_result(folder, words):
    quick, slow = (
        run(*words.split(), folder, "--type", "Vendor_*", *flag) for flag in ([], ["--no-shortcut"])
    )
    assert quick.stdout == slow.stdout != ""
    assert "passed over" in quick.stderr and "passed over" not in slow.stderr
    assert "b.pcap: damaged at frame" in quick.stderr


@pytest.mark.parametrize("command", ["show", "answers"])
def test_a_name_in_a_capture_that_was_passed_over_is_not_called_unknown(folder, command):
    known = run(
        command, folder, "--object", "Wren", "--type", "Communication_HearSoulEmote", "--text", "xyzzy"
    )
    assert known.exit_code == 0 and "no object" not in known.stderr
    misspelt = run(command, folder / "a.pcap", folder / "e.pcap", "--object", "Wrenn")
    assert misspelt.exit_code == 2 and "did you mean Wren" in misspelt.stderr


def test_one_capture_is_always_decoded():
    result = run("show", SAMPLE, "--text", "xyzzy")
    assert "nothing matches the filters, of" in result.stderr and "passed over" not in result.stderr
