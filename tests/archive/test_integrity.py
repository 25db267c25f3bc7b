"""An index gives no wrong answer in silence, whatever has happened to its files or to the captures."""

import os
import random

import pytest

from tests.archive.build import SAMPLE, copy, index, system_text, write
from tests.support import run

USES = [["grep"], ["query", "FROM messages ORDER BY file, number"]]


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    copy(SAMPLE, tmp_path / "in" / "a.pcap")
    write(tmp_path / "in" / "b.pcap", system_text("old words"))
    (tmp_path / "in" / "notes.txt").write_text("notes")
    index("index", "in")
    return tmp_path


def use(*arguments):
    return run(*arguments, "--index", "index")


def flip(path, offset):
    """As a failing disk does it, which leaves the time alone."""
    status, data = path.stat(), bytearray(path.read_bytes())
    data[offset] ^= 0x10
    path.write_bytes(data)
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))


def test_a_flipped_bit_in_a_table_is_refused_and_mended(here):
    right = [use(*arguments).stdout for arguments in USES]
    path = max((here / "index").rglob("messages.parquet"), key=lambda path: path.stat().st_size)
    for offset in random.Random(1).sample(range(path.stat().st_size), 3):
        flip(path, offset)
        for arguments in USES:
            result = use(*arguments)
            assert (result.exit_code, f"{path} is missing or damaged" in result.stderr) == (2, True)
        assert "1 new, 1 unchanged" in index("index", "in")
        assert [use(*arguments).stdout for arguments in USES] == right


def test_a_flipped_bit_in_the_catalogue(here):
    path = here / "index" / "catalogue.sqlite"
    flip(path, path.read_bytes().index(b"baker"))
    for arguments in (["grep", "--text", "baker"], ["query", "FROM captures"], ["index", "in"]):
        result = use(*arguments)
        assert (result.exit_code, f"{path} is damaged" in result.stderr) == (2, True)
    path.unlink()
    index("index", "in")
    assert use("grep", "--text", "baker").exit_code == 0


def test_a_changed_file_gives_no_stale_hit(here):
    write(here / "in" / "b.pcap", system_text("new words"))
    result = use("grep", "--text", "words", "--text", "baker")
    assert (result.exit_code, "old words" in result.stdout, "a.pcap" in result.stdout) == (2, False, True)
    assert "b.pcap has changed since it was indexed" in result.stderr
    assert "b.pcap has changed since it was indexed" in use("query", "FROM chat").stderr


@pytest.mark.parametrize("paths", [[], ["in"]])
def test_other_times_and_other_kinds_of_file_are_no_change(here, paths):
    os.utime(here / "in" / "b.pcap", (1, 1))
    (here / "in" / "notes.txt").write_text("more notes")
    result = use("grep", *paths, "--text", "old words")
    assert (result.exit_code, "changed" in result.stderr) == (0, False)


def test_an_index_serves_without_its_captures(here):
    (here / "in").rename(here / "unplugged")
    assert use("grep", "--text", "old words").exit_code == 0
    assert "warning" not in use("query", "FROM chat").stderr
