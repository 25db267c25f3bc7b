"""Folding, baselines, damage, and the faults that no field shows."""

import json
from xml.etree import ElementTree

import pytest

from acdissect.conformance.diff import Difference, Options, Pair, compare
from acdissect.conformance.diff.baseline import fingerprint
from acdissect.conformance.diff.ignoring import parse_ignore
from acdissect.conformance.diff.settling import settle
from acdissect.live.replay.outcome import ReplayReport
from acdissect.render.differences import ReportText, report_cases
from acdissect.render.replay import run_lines
from tests.conformance.diff.planting import (
    CREATION,
    ace,
    changed,
    path_of,
    pick,
    setting,
    without,
)
from tests.conformance.diff.runs import found, from_hex, in_order, make, read, write
from tests.support import CAPTURES, SHARED, needs_shared, run

TOWN, SAME, PRICE = map(path_of, ("town", "town-same", "town-price"))


@needs_shared
def test_a_change_is_said_once_and_chance_in_one_line():
    lines = run("diff", TOWN, PRICE).stdout.splitlines()
    assert [line.strip() for line in lines[4:6]] == [
        "items[1].weenie.value: 15 -> 20",
        "3 times, at frames 309/313 313/319 333/341",
    ]
    assert sum("hance" in line for line in lines) == 1 and len(lines) < 12
    listed = run("diff", TOWN, PRICE, "--chance", "--all").stdout
    assert listed.count("15 -> 20") == 3 and "Chance: face" in listed and "new_texture_id" in listed


@needs_shared
def test_json_and_junit(tmp_path):
    result = run("diff", TOWN, PRICE, "--json", "--junit", tmp_path / "a.xml")
    report = json.loads(result.stdout)
    (group,) = (one for one in report["groups"] if one["status"] == "new")
    assert (result.exit_code, len(report["differences"]), group["count"]) == (1, 3, 3)
    assert (group["path"], group["frames"][0], group["example"]["candidate"]) == (
        "items.weenie.value",
        [309, 313],
        20,
    )
    assert {"face", "idle", "remark"} <= {one["chance"] for one in report["chance"]}
    root = ElementTree.parse(tmp_path / "a.xml").getroot()
    assert root.get("failures") == "1" and "3 times" in root.find(".//failure").text
    assert "face" in root.find(".//testcase[@name='chance']/system-out").text


def test_a_replay_leads_with_its_notes_and_says_them_once():
    talk = make("Communication_Talk", text="a")
    report = ReplayReport((lambda _: None,) * 2, notes=["The player died."])
    report.pairs.append(Pair(talk, None, [Difference("skipped", talk, None, note="why")]))
    settle(report, Options())
    lines = [*run_lines(report, lambda text, *_: text), *ReportText(report).lines(("a", "b"), by_cause=True)]
    assert lines[0] == "The player died." and lines.count(lines[0]) == 1 and "First divergence" in lines[1]


@needs_shared
def test_groups_come_in_frame_order_under_their_actions_after_the_skipped_ones():
    town = ace("town")
    report = compare(town, ace("town-speed0"), Options(side="server"))
    sale = pick(town, "Vendor_Sell")[0]
    report.pairs.append(Pair(sale, None, [Difference("skipped", sale, None, note="why")]))
    settle(report, Options())
    skipped, *rest = report.groups("new")
    assert skipped.name == "Vendor_Sell" and [one.frame for one in rest] == sorted(one.frame for one in rest)
    headings = [line for line in ReportText(report).lines(("a", "b"), by_cause=True) if line[:1].isupper()]
    frames = [int(line.rpartition(" ")[2][:-1]) for line in headings if line.startswith("After")]
    assert headings[0] == "Skipped actions" and len(frames) > 5 and frames == sorted(frames)
    assert [case.name for case in report_cases(report)[:2]] == ["the captures", "c2s Vendor_Sell"]


@needs_shared
def test_the_login_burst_belongs_to_entering():
    same = ace("town-same")
    (only,) = compare(ace("town"), without(same, pick(same, CREATION, weenie__name="Bread"))).differences
    assert only.cause.name == "Login_SendEnterWorld"


@needs_shared
def test_a_baseline_holds_for_the_next_run_whatever_the_faces():
    old = ace("town")
    (alcott,) = pick(old, CREATION, weenie__name="Alfrin")
    old = [one for one in old if one.fields.get("object_id") != alcott.fields["object_id"]]
    known = tuple(map(fingerprint, compare(old, ace("town-same")).differences))
    report = compare(old, ace("town-same-2"), Options(baseline=known))
    assert (report.differences, len(report.known), report.fixed) == ([], 2, 0)


def test_an_ignored_difference_has_not_gone_from_the_baseline():
    old, new = (in_order(make("Communication_Talk", text=text)) for text in "ab")
    known = tuple(map(fingerprint, compare(old, new).differences))
    report = compare(old, new, Options(baseline=known, ignores=(parse_ignore("text"),)))
    assert (report.ignored, report.fixed, report.groups()[0].status) == (1, 0, "ignored")
    assert compare(old, old, Options(baseline=known)).fixed == 1


@needs_shared
@pytest.mark.parametrize(
    ("fault", "name"), [("envelope", "Item_ServerSaysRemove"), ("padding", "Effects_PlayerTeleport")]
)
def test_a_fault_that_no_field_shows(fault, name):
    right, wrong = (read(SHARED / "faults" / f"{fault}{suffix}.pcap") for suffix in (".ref", ""))
    assert found(right, wrong) == found(wrong, right) == [("changed", name, fault)]
    assert found(right, wrong, ignores=(parse_ignore(fault),)) == []


def test_an_unknown_message_may_hold_a_matched_id():
    def unknown(object_id, last):
        data = from_hex("efbe0000" + object_id.to_bytes(4, "little").hex() + last)
        return in_order(make("Item_Appraise", object_id=object_id), data)

    assert found(unknown(0x80000001, "01"), unknown(0x80000002, "01")) == []
    assert [one[2] for one in found(unknown(0x80000001, "01"), unknown(0x80000002, "02"))] == ["bytes"]


@pytest.mark.parametrize(
    ("text", "shown"), [("a  b", r'"a\x20\x20b"'), ("a b ", r'"a b\x20"'), ("a\xa0b", r'"a\xa0b"')]
)
def test_white_space_is_visible(text, shown):
    report = compare(*(in_order(make("Communication_Talk", text=one)) for one in ("a b", text)))
    assert f"-> {shown}  (only white space differs)" in ReportText(report).detail(report.differences[0])


@needs_shared
@pytest.mark.parametrize(("name", "cause"), [("cut-mid-record", "frame 41"), ("snaplen-96", "cut short")])
def test_damage_is_stated_in_every_form(tmp_path, name, cause):
    clean, (broken,) = CAPTURES / "ace" / "clean.pcapng", (CAPTURES / "damaged").glob(f"{name}.*")
    assert cause in run("diff", clean, broken, "--junit", tmp_path / "a.xml").stdout.splitlines()[0]
    assert cause in ElementTree.parse(tmp_path / "a.xml").find(".//skipped").get("message")
    report = json.loads(run("diff", broken, clean, "--json").stdout)
    assert (cause in report["reference"]["damage"][0], report["candidate"]["damage"]) == (True, [])


def test_a_long_comparison_shows_progress(tmp_path):
    talk, steps = read(write(tmp_path / "a.pcap", in_order(make("Communication_Talk", text="a")))), []
    compare(talk, talk, Options(noise=(talk,)), lambda done, what: steps.append(done))
    assert len(steps) > 4 and steps == sorted(steps) and steps[-1] < 1


def test_a_known_difference_that_comes_more_often_is_new():
    def said(*texts):
        return in_order(*(make("Communication_Talk", text=text) for text in texts))

    old = said("a", "b", "a")
    known = tuple(map(fingerprint, compare(old, said("x", "b", "a")).differences))
    report = compare(old, said("x", "b", "x"), Options(baseline=known))
    assert (len(report.known), len(report.differences)) == (1, 1)


@needs_shared
def test_the_many_properties_that_one_run_lacks_share_a_line():
    town = ace("town")
    (description,) = pick(town, "Login_PlayerDescription")
    entries = description.fields["int_properties"]["entries"]

    def lines(count, **options):
        lacking = changed(town, [description], setting("int_properties.entries", lambda all_: all_[count:]))
        report = ReportText(compare(town, lacking)).lines(("a", "b"), **options)
        return [line.strip() for line in report if "int_properties" in line]

    (line,) = lines(6)
    assert line.startswith("int_properties: 6 only in the reference: ")
    assert f"{entries[0]['key']}={entries[0]['value']} " in line
    assert (len(lines(3)), len(lines(6, show_all=True)), lines(6, by_cause=True)) == (3, 6, [line])


def report_text(old, new):
    return "\n".join(ReportText(compare(in_order(old), in_order(new))).lines(("a", "b")))


def test_a_changed_property_is_named():
    old, new = (make("Qualities_PrivateUpdateInt", sequence=0, key="coin_value", value=one) for one in (5, 8))
    assert "Qualities_PrivateUpdateInt key=coin_value\n" in report_text(old, new)


def test_a_long_text_is_shown_where_more_than_an_id_differs():
    old, new = (
        make("Communication_TextboxString", text=f"Rat (0x8000000{n}) {'la ' * 50}{end}", text_type="magic")
        for n, end in enumerate(("north", "south"))
    )
    shown = report_text(old, new)
    assert 'north" -> "...' in shown and 'south"' in shown


def test_a_message_that_passed_another_of_its_type_is_quoted():
    first, second, third = (make("Communication_Talk", text=text) for text in ("one", "two", "three"))
    report = compare(in_order(first, second, third), in_order(second, third, first))
    text = "\n".join(ReportText(report).lines(("a", "b")))
    assert 'Communication_Talk text="one"' in text and "out of order: after Communication_Talk" in text
