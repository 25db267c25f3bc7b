"""An index that holds passwords, as the first release wrote some."""

import pytest

from acdissect.archive.catalogue import MASKED_FACT
from acdissect.messages.masking import Masking
from tests.cli.planted import files_in, has_password, write_damaged, write_session
from tests.support import ROOT, run

SAMPLE = ROOT / "captures" / "session.pcap"
ROWS = "SELECT file, frame, name, length FROM messages ORDER BY ALL"


@pytest.fixture
def index(tmp_path, monkeypatch):
    (folder := tmp_path / "captures").mkdir()
    write_session(folder / "a.pcap")
    write_damaged(folder / "b.pcap")
    with monkeypatch.context() as old:
        old.setattr(Masking, "packets", lambda self, packets: packets)
        old.setattr(Masking, "message", lambda self, data, direction: data)
        old.setattr("acdissect.transport.packet.masked_account", str)
        old.delitem(MASKED_FACT, "masked")
        run("index", folder, SAMPLE, "-j", 1, "--index", tmp_path / "index")
    assert has_password((tmp_path / "index" / "catalogue.sqlite").read_bytes())
    return tmp_path / "index"


@pytest.mark.parametrize("captures", ["named", "not named", "gone"])
def test_the_next_run_cleans_it_and_loses_nothing(index, captures):
    folder = index.with_name("captures")
    before = run("query", "--index", index, "--csv", ROWS)
    assert "may hold passwords" in before.stderr
    assert not has_password(run("grep", "--index", index, "-t", "Communication_Talk", "--raw").stdout)
    if captures == "gone":
        folder.rename(folder.with_name("elsewhere"))
    assert run("index", folder if captures == "named" else SAMPLE, "-j", 1, "--index", index).exit_code == 0
    assert not has_password(*files_in(index))
    assert len(list((index / "data").iterdir())) == 3
    after = run("query", "--index", index, "--csv", ROWS)
    assert (after.stdout, after.stderr) == (before.stdout, "")
    assert "sample:********" in run("query", "--index", index, "SELECT account FROM sessions").stdout
    assert "@paswd *****" in run("query", "--index", index, "SELECT text FROM chat").stdout
    assert "@paswd *****" in run("grep", "--index", index, "--text", "@paswd").stdout


@pytest.mark.parametrize("table", ["sessions", "messages", "chat", "objects"])
def test_no_query_gives_a_password_before_it_is_cleaned(index, table):
    files = files_in(index)
    result = run("query", "--index", index, "--json", f"FROM {table}")
    assert result.exit_code == 0 and not has_password(result.output)
    assert files_in(index) == files
    run("index", SAMPLE, "-j", 1, "--index", index)
    cleaned = run("query", "--index", index, "--json", f"FROM {table}")
    assert sorted(result.stdout.splitlines()) == sorted(cleaned.stdout.splitlines())


def test_no_search_gives_a_password_or_tests_a_guess(index):
    result = run("grep", "--index", index, "--raw", "-v", "--duplicates")
    assert "Welcome" in result.stdout and not has_password(result.output)
    assert run("grep", "--index", index, "--text", "zqx").exit_code == 1
    guess = "SELECT count(*) AS found FROM messages WHERE text ILIKE '%zqx%'"
    assert run("query", "--index", index, "--json", guess).stdout.strip() == '{"found":0}'


@pytest.mark.parametrize("use", [["query", "FROM chat"], ["grep", "--raw"]])
def test_without_its_logins_a_capture_is_not_read(index, use):
    for path in index.rglob("sessions.parquet"):
        path.unlink()
    result = run(*use, "--index", index)
    assert (result.exit_code, result.stdout) == (2, "") and "sessions.parquet is missing" in result.stderr
