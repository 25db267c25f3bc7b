"""A `--profile` baseline of the first release passes the play that it was written from, and fails a fault."""

import json

import pytest

import acdissect
from tests.support import CAPTURES, RETAIL, SHARED, needs_shared, run

pytestmark = needs_shared

TOWN = SHARED / "full-ace" / "town.pcapng"
FAULTS = SHARED / "faults"
# What 06177d2 called the four defaults that ACE writes out in town. It counted all but the last.
COUNTED, THIN = ("0c8df760a6c08c23", "f0fd41f70a914563", "5c0fcb2aace23ead"), ("be852df67933372b",)


@pytest.fixture
def baseline(tmp_path):
    def written(counted=(), thin=(), **more):
        lists = {"differences": counted, "known": (), "thin": thin}
        report = {key: [{"fingerprint": one} for one in marks] for key, marks in lists.items()}
        (path := tmp_path / "baseline.json").write_text(json.dumps({"version": 1, **report, **more}))
        return path

    return written


def judged(reference, candidate, baseline, *more):
    result = run("diff", reference, candidate, "--profile", "--baseline", baseline, "--json", *more)
    report = json.loads(result.stdout)
    assert result.exit_code == bool(report["differences"])
    return report


def test_the_same_play_passes_and_nothing_has_gone(baseline, caplog):
    old = baseline(COUNTED, THIN)
    report = judged(RETAIL, TOWN, old)
    assert (report["differences"], len(report["known"]), report["fixed"]) == ([], 4, 0)
    (note,) = report["notes"]
    assert "first release" in note and ": 4 differences." in note
    assert note in run("diff", RETAIL, TOWN, "--profile", "--baseline", old).stdout
    assert acdissect.diff(RETAIL, TOWN, profile=True, baseline=old) == [] and note in caplog.text


def test_a_default_that_it_would_have_listed_is_new_unless_it_was_ignored(baseline):
    old = baseline(COUNTED[1:], THIN)
    (new,) = judged(RETAIL, TOWN, old)["differences"]
    assert (new["name"], new["path"]) == ("Item_CreateObject", "physics.movement.state.forward_command")
    assert judged(RETAIL, TOWN, old, "--ignore", "Item_CreateObject:unseen")["differences"] == []


def test_a_spelling_that_it_could_not_see_is_known(baseline):
    report = judged(RETAIL, FAULTS / "padding.ref.pcap", baseline())
    assert report["differences"] == []
    assert {one["kind"] for one in report["known"]} == {"default", "layout"}


@pytest.mark.parametrize(
    ("reference", "fault", "kinds"),
    [
        (RETAIL, "sloppy-client", {"flag", "range"}),
        (FAULTS / "envelope.ref.pcap", "envelope", {"layout", "unseen"}),
    ],
    ids=["client", "server"],
)
def test_a_fault_that_it_passed_fails(baseline, reference, fault, kinds):
    report = judged(reference, FAULTS / f"{fault}.pcap", baseline())
    assert {one["kind"] for one in report["differences"]} == kinds


def test_a_current_baseline_excuses_only_what_it_lists(tmp_path):
    clean = CAPTURES / "ace" / "clean.pcapng"
    (path := tmp_path / "now.json").write_text(run("diff", clean, clean, "--profile", "--json").stdout)
    report = judged(RETAIL, FAULTS / "padding.ref.pcap", path)
    assert report["differences"] and (report["known"], report["notes"]) == ([], [])


def test_odd_entries_still_open(baseline):
    (path := baseline()).write_text('{"version": 1, "differences": [], "thin": [1, {"fingerprint": []}]}')
    assert judged(TOWN, TOWN, path)["differences"] == []
