"""What users stored with the first release still opens, whole.

06177d2 wrote the index and the baselines in `0.1.0/` from its own sample captures, which are packed with
the index, and accepted the configuration. Never write them anew: a later format gets a folder of its own.
"""

import shutil
from pathlib import Path

import pytest

from tests.support import json_lines, run

STORED = Path(__file__).parent / "0.1.0"
GOOD, FAULTY = "captures/session.pcap", "captures/faulty-client.pcap"
# As the first release counted them.
ROWS = {"captures": 1, "sessions": 1, "messages": 71, "objects": 8, "appraisals": 1, "vendors": 1}
ROWS |= {"spawns": 4, "chat": 6, "combat": 5, "movement": 9}


@pytest.fixture(autouse=True)
def _unpacked(tmp_path, monkeypatch):
    shutil.unpack_archive(STORED / "index-and-captures.zip", tmp_path)
    monkeypatch.chdir(tmp_path)


def query(sql):
    result = run("query", sql, "--index", "index", "--json")
    assert result.exit_code == 0, result.stderr
    return json_lines(result.stdout)


def hits(*options):
    result = run("grep", "--index", "index", "--json", *options)
    return [(Path(one["file"]).name, one["frame"]) for one in json_lines(result.stdout)]


def test_every_table_of_the_index_has_its_rows():
    assert {table: len(query(f"FROM {table}")) for table in ROWS} == ROWS
    assert "Rye Loaf" in str(query("SELECT fields(direction, data) FROM messages WHERE frame = 52"))


def test_the_index_is_searched_before_and_after_it_is_brought_up_to_date():
    assert hits("--text", "Rye Loaf") == [("session.pcap", 48), ("session.pcap", 52)]
    assert ("session.pcap", 47) in hits("--object", "Baker Oswin")
    assert run("index", "captures", "--index", "index").exit_code == 0
    assert ("session.pcap", 52) in hits("--text", "Rye Loaf")
    assert len(query("FROM captures")) == 2


def test_an_old_and_a_new_capture_are_queried_together():
    assert run("index", FAULTY, "--index", "index").exit_code == 0
    for table in ROWS:
        assert len(query(f"FROM {table} WHERE file = '{GOOD}'")) == ROWS[table]
    assert len(query("SELECT DISTINCT file FROM messages")) == 2


@pytest.mark.parametrize(("name", "options"), [("baseline", []), ("profile-baseline", ["--profile"])])
def test_a_baseline_still_covers_its_differences(name, options):
    assert run("diff", GOOD, FAULTY, *options).exit_code == 1
    result = run("diff", GOOD, FAULTY, *options, "--baseline", STORED / f"{name}.json")
    assert result.exit_code == 0, result.output


def test_the_configuration_still_applies():
    plain, configured = (
        run("diff", GOOD, FAULTY, *more) for more in ([], ["--config", STORED / "diff.toml"])
    )
    assert (plain.stdout.count("queue: 4 -> 9"), configured.stdout.count("queue: 4 -> 9")) == (2, 1)


def test_the_index_gains_the_tables_of_content():
    assert run("index", GOOD, "--index", "index").exit_code == 0
    assert [row["name"] for row in query("FROM creatures")] == ["Baker Oswin", "Granary Rat"]
    for table in ("portals", "emotes", "books", "loot"):
        assert len(query(f"FROM {table}")) == len(
            json_lines(run("export", table, GOOD, "--format", "jsonl").stdout)
        )
