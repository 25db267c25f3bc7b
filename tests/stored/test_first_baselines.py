"""A baseline of the first release passes the runs that it was written from, and fails a new fault.

`0.1.0/outlines/` has what 06177d2 reported for pairs of reference captures, without any of their content.
"""

import json
from itertools import starmap
from pathlib import Path

import pytest

import acdissect
from acdissect.conformance.diff import Options, compare
from acdissect.conformance.diff.baseline import digest, fingerprints, with_baseline
from tests.conformance.diff import planting
from tests.conformance.diff.planting import MOTION, ace, changed, path_of, pick, setting, without
from tests.conformance.diff.runs import in_order, make, read
from tests.conformance.diff.staging import described, staged
from tests.live.sessions import SAMPLE, simulate, summary
from tests.support import SHARED, needs_shared, run

OUTLINES = Path(__file__).parent / "0.1.0" / "outlines"
NOTE = "The baseline is of the first release"
TOWN, HASTY = map(path_of, ("town", "town-speed0"))
FIGHT, REFIGHT = map(path_of, ("fight", "fight-replay"))
PADDING = SHARED / "faults" / "padding.ref.pcap", SHARED / "faults" / "padding.pcap"


def entry_of(line):
    kind, direction, name, *numbers, fingerprint = line.split()
    old, new, object_id = map(int, numbers)
    entry = {"kind": kind, "direction": direction, "name": name, "fingerprint": fingerprint}
    return entry | {"reference_frame": old, "candidate_frame": new, "reference": {"object_id": object_id}}


@pytest.fixture
def baseline_of(tmp_path):
    def written(reference, candidate):
        outline = OUTLINES / f"{reference.stem}+{candidate.stem}.txt"
        lines = [] if (reference, candidate) == PADDING else outline.read_text().splitlines()
        report = {"version": 1, "differences": list(map(entry_of, lines)), "known": [], "background": 0}
        (path := tmp_path / "baseline.json").write_text(json.dumps(report))
        return path

    return written


def twice(run, message):
    return planting.spliced(run, message, (0.001, message))


def put_off(run, message):
    later = [one for one in run[run.index(message) + 1 :] if one.sub_opcode and one.direction == "s2c"]
    return planting.swapped(run, message, later[1])


@needs_shared
class TestOnRealCaptures:
    @pytest.mark.parametrize(
        "arguments",
        [
            (TOWN, HASTY),
            (FIGHT, REFIGHT),
            (REFIGHT, HASTY),  # one frame has several changed motions
            PADDING,
        ],
        ids=lambda arguments: " ".join(one.stem for one in arguments),
    )
    def test_the_same_runs_pass(self, baseline_of, arguments):
        result = run("diff", *arguments, "--baseline", baseline_of(*arguments))
        assert result.exit_code == 0, result.output

    def test_what_is_known_only_by_age_is_counted_and_listed(self, baseline_of, caplog):
        baseline = baseline_of(*PADDING)
        report = json.loads(run("diff", *PADDING, "--baseline", baseline, "--json").stdout)
        assert [one["path"] for one in report["known"]] == ["padding"]
        (note,) = report["notes"]
        assert note.startswith(NOTE) and ": 1 difference." in note
        assert note in run("diff", *PADDING, "--baseline", baseline).stdout
        assert acdissect.diff(*PADDING, baseline=baseline) == [] and note in caplog.text

    @pytest.mark.parametrize(
        ("runs", "name", "plant"),
        [
            ((TOWN, HASTY), planting.APPRAISAL, lambda run, one: without(run, [one])),
            ((FIGHT, REFIGHT), "Combat_HandleAttackerNotificationEvent", twice),
            ((TOWN, HASTY), planting.TEXT, lambda run, one: changed(run, [one], setting("text", "Eh?"))),
            (
                (TOWN, HASTY),
                MOTION,
                lambda run, one: changed(run, [one], setting("movement.stance", "magic")),
            ),
            (
                (TOWN, HASTY),
                "Item_SetState",
                lambda run, one: changed(run, [one], setting("object_id", 0x80007777)),
            ),
            ((TOWN, HASTY), "Login_PlayerDescription", put_off),
        ],
        ids=["dropped", "twice", "text", "stance", "object", "order"],
    )
    def test_a_new_fault_fails(self, baseline_of, runs, name, plant):
        reference, candidate = (list(read(path)) for path in runs)
        options = with_baseline(Options(), baseline_of(*runs))
        report = compare(reference, plant(candidate, pick(candidate, name)[0]), options)
        assert name in {found.name for found in report.differences}

    def test_another_run_of_the_scenario_is_judged(self, baseline_of):
        options = with_baseline(Options(), baseline_of(TOWN, path_of("town-same")))
        assert compare(ace("town"), ace("town-same-2"), options).differences == []
        found = compare(ace("town"), ace("town-price"), options).differences
        assert [one.name for one in found] == ["Vendor_VendorInfo"] * 3

    def test_another_roll_has_not_gone_but_a_mended_fault_has(self, tmp_path):
        paths = ("appearance.texture_changes[1].new_texture_id", "physics.setup_id")
        entries = [
            entry_of(f"changed s2c Item_CreateObject 30 51 0 {n}") | {"path": path}
            for n, path in enumerate(paths)
        ]
        (path := tmp_path / "old.json").write_text(
            json.dumps({"version": 1, "differences": entries, "background": 0})
        )
        assert compare(ace("town"), ace("town-same"), with_baseline(Options(), path)).fixed == 1

    @pytest.mark.parametrize("taken", [0, 1])
    def test_it_may_have_taken_either_twin_for_the_references_item(self, tmp_path, taken):
        def holding(*values):
            its = (({"object_id": 0x80007000 + value, "weenie.value": value}).items() for value in values)
            return staged(
                (
                    1,
                    *(
                        described("Bread", setting("weenie.class_id", 9999), *starmap(setting, one))
                        for one in its
                    ),
                )
            )

        values, name = (10, 5), "Item_CreateObject"
        extra = compare(holding(), holding(*values)).differences[1 - taken]
        change, frame = (
            digest("changed", "s2c", name, "weenie.value", [25, values[taken]]),
            extra.candidate_frame,
        )
        lines = (
            f"changed s2c {name} {frame} {frame} 0 {change}",
            f"extra s2c {name} 0 {frame} 0 {[*fingerprints(extra)][-1]}",
        )
        report = {"version": 1, "differences": list(map(entry_of, lines)), "background": 0}
        (path := tmp_path / "old.json").write_text(json.dumps(report))
        assert compare(holding(25), holding(*values), with_baseline(Options(), path)).differences == []

    def test_a_listed_swap_does_not_cover_another_of_its_type(self, baseline_of):
        options = with_baseline(Options(), baseline_of(TOWN, path_of("town-same")))
        again = ace("town-same")
        first, second, *_ = pick(again, planting.TELL, sender_name="Alcott")
        found = compare(ace("town"), planting.swapped(again, first, second), options).differences
        assert [(one.kind, one.name) for one in found] == [("order", planting.TELL)]

    def test_a_current_baseline_excuses_only_what_it_lists(self, tmp_path):
        (tmp_path / "clean.json").write_text(run("diff", PADDING[0], PADDING[0], "--json").stdout)
        result = run("diff", *PADDING, "--baseline", tmp_path / "clean.json")
        assert result.exit_code == 1 and NOTE not in result.output


def test_a_replay_makes_the_same_allowance_and_says_so_once(tmp_path):
    (tmp_path / "old.json").write_text('{"version": 1, "differences": [], "known": [], "background": 0}')
    options = with_baseline(Options(), tmp_path / "old.json")
    recorded = list(read(SAMPLE))
    unseen = changed(recorded, pick(recorded, "Login_WorldInfo"), setting("max_connections", 7))
    plain = summary(simulate(recorded, unseen, speed=0).report)
    assert set(plain) == {("changed", "Login_WorldInfo", "max_connections")}
    report = simulate(recorded, unseen, speed=0, options=options).report
    assert (report.differences, len(report.known)) == ([], len(plain))
    assert sum(note.startswith(NOTE) for note in report.notes) == 1
    faulty = changed(unseen, pick(unseen, "Communication_HearSpeech"), setting("text", "Eh?"))
    assert simulate(recorded, faulty, speed=0, options=options).report.differences


def test_two_zeros_that_it_took_for_one_changed_key_are_known(tmp_path):
    def appraisal(key):
        table = {"num_buckets": 8, "entries": [{"key": key, "value": 0}, {"key": "mass", "value": 9}]}
        fields = {"object_id": 7, "success": True, "flags": ["int_properties"], "int_properties": table}
        return in_order(make("Item_SetAppraiseInfo", **fields))

    entry = entry_of("changed s2c Item_SetAppraiseInfo 1 1 0 8cbbc2ab25be544e")
    (tmp_path / "old.json").write_text(json.dumps({"version": 1, "differences": [entry], "background": 0}))
    options = with_baseline(Options(), tmp_path / "old.json")
    same = compare(appraisal("value"), appraisal("level"), options)
    assert (same.differences, len(same.known), same.fixed) == ([], 2, 0)
    assert compare(appraisal("value"), appraisal("bonded"), options).differences


def test_entries_with_odd_values_still_open(tmp_path):
    entry = {"fingerprint": "0", "kind": [], "name": {}, "reference_frame": "x", "reference": [1], "path": []}
    (tmp_path / "old.json").write_text(json.dumps({"version": 1, "differences": [entry], "background": 0}))
    result = run("diff", SAMPLE, SAMPLE, "--baseline", tmp_path / "old.json")
    assert result.exit_code == 0 and "1 of the baseline's gone" in result.stdout
