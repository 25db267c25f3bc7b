import gzip
import os
import sqlite3
from contextlib import closing

import pytest

from acdissect.archive.database import parquet_files
from tests.archive.build import FAULTY, SAMPLE, copy, index, query, system_text, talk, tally, write
from tests.capture.build import zipped
from tests.support import RETAIL, needs_shared, run

TABLES = "captures sessions messages objects appraisals vendors spawns chat combat movement".split()  # noqa: SIM905
SEARCHES = [
    [],
    ["--json", "--duplicates"],
    ["-t", "Item_CreateObject,Vendor_Buy", "-v"],
    ["-t", "0xF7B0", "--frames", "20-40,50"],
    ["-t", "0xF123"],
    ["--direction", "c2s", "--session", "0", "-B", "1"],
    ["--object", "0x50000101", "-C", "1"],
    ["--object", "0"],
    ["--object", "wren"],
    ["--object", "granary*", "--object", "0x7A9B4021", "-A", "2", "--json"],
    ["--text", "BREAD", "-C", "3"],
    ["--text", "Baker", "-C", "1"],
    ["--text", "RENÉE", "--text", "brûlée"],
    ["--text", "é"],
    ["--text", "passwd", "--raw"],
    ["--where", "message.status != 'ok'"],
    ["--where", "weenie.value > 0", "-C", "2", "--duplicates"],
]


def files(folder):
    return [name for (name,) in query(folder, "SELECT file FROM captures ORDER BY file")]


@pytest.fixture
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    copy(SAMPLE, tmp_path / "in" / "a.pcap")
    copy(FAULTY, tmp_path / "in" / "b.pcap")
    assert "2 new, 0 unchanged" in index("index", "in")
    return tmp_path


A, B = (os.path.join("in", name) for name in ("a.pcap", "b.pcap"))  # noqa: PTH118


@pytest.mark.parametrize("options", SEARCHES, ids=" ".join)
def test_the_same_hits(mixed, mixed_index, options):
    plain, indexed = (
        run("grep", mixed, "-j", 1, "--no-shortcut", *options),
        run("grep", "--index", mixed_index, *options),
    )
    assert plain.exit_code == indexed.exit_code == 0
    assert indexed.stdout.splitlines() == plain.stdout.splitlines()
    assert indexed.stderr == plain.stderr


@pytest.mark.parametrize(
    "options", [["--text", "hunter2"], ["--text", "it's\0"], ["--object", "Baker Oswen"]]
)
def test_the_same_lack_of_hits(mixed, mixed_index, options):
    plain, indexed = (
        run("grep", mixed, "-j", 1, "--no-shortcut", *options),
        run("grep", "--index", mixed_index, *options),
    )
    assert (indexed.exit_code, indexed.stdout, indexed.stderr) == (1, "", plain.stderr)


@needs_shared
@pytest.mark.parametrize("options", [["--duplicates"], ["--object", "Academy Token", "-C", "2"]])
def test_the_same_hits_in_retail(retail_index, options):
    assert run("grep", "--index", retail_index, *options).stdout == run("grep", RETAIL, *options).stdout != ""


@pytest.mark.parametrize(
    ("options", "opened"),
    [
        (["--type", "Communication_Talk"], ["b"]),
        (["--type", "0xF7B1"], ["b"]),
        (["--text", "ye brea"], ["a", "c"]),
        (["--text", "rye", "--text", "cake"], ["a", "b", "c"]),
        (["--object", "0x50000101"], ["c"]),
    ],
)
def test_only_captures_that_may_have_a_hit_are_opened(tmp_path, monkeypatch, options, opened):
    write(tmp_path / "in" / "a.pcap", system_text("Rye bread"))
    write(tmp_path / "in" / "b.pcap", talk("cake"))
    write(tmp_path / "in" / "c.pcap", system_text("x"), ("s2c", b"\x23\xf1\0\0\1\1\0\x50 rye bread"))
    index(tmp_path / "index", tmp_path / "in")
    names = dict(query(tmp_path / "index", "SELECT sha256, file[-6] FROM captures"))
    seen = []

    def spy(catalogue, captures, table):
        seen.extend(names[stored.sha256] for stored in captures)
        return parquet_files(catalogue, captures, table)

    monkeypatch.setattr("acdissect.archive.indexed_search.parquet_files", spy)
    found = run("grep", "--index", tmp_path / "index", *options)
    assert found.stdout == run("grep", tmp_path / "in", "-j", 1, *options).stdout != ""
    assert seen == opened


def test_no_password_is_stored(mixed_index):
    assert query(mixed_index, "SELECT text FROM messages WHERE text LIKE '@passwd%'") == [
        ("@passwd " + "*" * 11,)
    ]
    for table in TABLES:
        assert query(mixed_index, f"FROM {table} AS t WHERE t::VARCHAR LIKE '%hunter2%'") == []
    assert run("grep", "--index", mixed_index, "--show-secrets").exit_code == 2


def test_nothing_new_opens_no_capture(here, monkeypatch):
    monkeypatch.setattr("acdissect.capture.source.Source.open", None)
    assert "0 new, 2 unchanged" in index("index", "in")


def test_repeats_are_indexed_once_and_cited_one_way(here, monkeypatch):
    (here / "in" / "0.zip").write_bytes(zipped({"copy.gz": gzip.compress(SAMPLE.read_bytes())}))
    monkeypatch.setattr("acdissect.archive.storing._write_tables", None)
    assert "0 new, 2 unchanged, 0 removed, 1 repeat" in index("index", "in")
    for table in TABLES:
        assert query("index", f"SELECT DISTINCT file FROM {table} ORDER BY 1") == [(A,), (B,)], table
    hits = run("grep", "--index", "index", "-t", "Vendor_Buy").stdout.splitlines()
    assert [line.partition(":")[0] for line in hits] == [A, B]
    assert query("index", "SELECT unnest(copies) FROM captures") == [(A.replace("a.pcap", "0.zip/copy.gz"),)]


def test_a_renamed_folder(here, monkeypatch):
    (here / "in").rename(here / "on")
    monkeypatch.setattr("acdissect.archive.storing._write_tables", None)
    assert "0 new, 2 unchanged, 0 removed" in index("index", "on")
    assert files("index") == ["o" + A[1:], "o" + B[1:]]


def test_changed_and_deleted_files(here):
    write(here / A, system_text("changed"))
    (here / B).unlink()
    assert "1 new, 0 unchanged, 2 removed" in index("index", "in")
    assert query("index", "SELECT file, text FROM messages") == [(A, "changed")]
    assert len(list((here / "index" / "data").iterdir())) == 1


def test_files_out_of_reach_are_kept(here):
    (here / "in").rename(here / "unplugged")
    assert run("index", "in", "--index", "index").exit_code == 2
    (here / "in").mkdir()
    assert run("index", "in", "--index", "index").exit_code == 2
    index("index", write(here / "c.pcap", system_text("more")))
    assert len(files("index")) == 3


def test_one_name_for_two_captures(here, monkeypatch):
    write(here / "elsewhere" / A, system_text("other"))
    monkeypatch.chdir(here / "elsewhere")
    index(here / "index", "in")
    assert set(files(here / "index")) == {A, B, os.path.realpath(A)}


def test_an_index_inside_the_folder(here):
    index("in/index", "in")
    assert "skipped 0 files" in index("in/index", "in")


def test_searching_part_of_an_index(here):
    assert run("grep", B, "--index", "index").stdout == run("grep", B).stdout
    write(here / A, system_text("changed"))
    result = run("grep", "in", "--index", "index", "--text", "changed")
    assert (
        result.exit_code == 2
        and "has changed since" in result.stderr
        and "1 not in the index" in tally(result)
    )


def test_a_rerun_repeats_its_warnings_in_order(here):
    for name in "cdefghij":
        (here / "in" / f"{name}.pcap").touch()
    first, second = (index("index", "in").splitlines()[:-1] for _ in range(2))
    assert first == second and len(first) == 8


def test_other_transport_options_index_again(here):
    assert "2 new" in index("index", "in", "--trust-invalid")
    assert run("grep", "--index", "index", "--trust-invalid").exit_code == 2


def test_changed_schemas(here, monkeypatch):
    for module in ("catalogue", "indexing", "storing"):
        monkeypatch.setattr(f"acdissect.archive.{module}.schema_fingerprint", lambda: "changed")
    for command in (["grep", "--text", "baker"], ["query", "FROM chat"]):
        result = run(*command, "--index", "index")
        assert result.exit_code == 0 and result.stdout and "run 'acdissect index' again" in result.stderr
    assert "schemas have changed since the index was built (1 capture)" in index("index", A)
    assert query("index", "SELECT count(DISTINCT file) FROM chat") == [(2,)]
    assert "schemas" not in index("index", "in")


def test_another_format(here):
    with closing(sqlite3.connect("index/catalogue.sqlite")) as database:
        database.execute("PRAGMA user_version = 99")
    for command in (["grep"], ["query", "FROM chat"], ["index", "in"]):
        result = run(*command, "--index", "index")
        assert result.exit_code == 2 and "has format 99" in result.stderr


@pytest.mark.parametrize("spoil", [lambda data: data[:500], lambda data: data[:9] + bytes(len(data) - 9)])
def test_a_damaged_parquet_file(here, spoil):
    path = next((here / "index").rglob("messages.parquet"))
    path.write_bytes(spoil(path.read_bytes()))
    for command in (["grep"], ["query", "FROM messages"]):
        result = run(*command, "--index", "index")
        assert result.exit_code == 2 and f"{path} is missing or damaged" in result.stderr
    assert query("index", "FROM chat")
    path.unlink()
    assert "1 new" in index("index", "in")
    assert run("grep", "--index", "index").exit_code == 0


def test_a_damaged_catalogue(here):
    (here / "index" / "catalogue.sqlite").write_bytes(b"x" * 5000)
    assert "is damaged; delete it" in run("grep", "--index", "index").stderr
    (here / "index" / "catalogue.sqlite").unlink()
    index("index", "in")
    assert files("index") == [A, B]


def test_places_that_are_no_index(here):
    assert "holds other files" in run("index", "in", "--index", "in").stderr
    assert "it is a file" in run("index", "in", "--index", A).stderr
    assert "no index here" in run("query", "SELECT 1", "--index", "in").stderr
