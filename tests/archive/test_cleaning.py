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
