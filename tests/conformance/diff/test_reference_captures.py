import json

import pytest

from acdissect.conformance.diff import Options, compare
from tests.conformance.diff.runs import (
    PAIRS,
    disguised,
    disguised_retail,
    found,
    from_hex,
    in_order,
    make,
    read,
    rewritten,
    write,
)
from tests.support import CAPTURES, RETAIL, SHARED, needs_shared, run

pytestmark = needs_shared

REFERENCE, HONEST, FAULTY = (PAIRS / f"{name}.pcapng" for name in ("reference", "honest", "faulty"))


def test_an_honest_client_has_no_difference():
    assert found(read(REFERENCE), read(HONEST), side="client") == []
    assert found(read(HONEST), read(REFERENCE), side="client") == []


def test_the_honest_server_has_no_difference():
    assert found(read(REFERENCE), read(HONEST)) == []
    assert found(read(HONEST), read(REFERENCE)) == []


@pytest.mark.parametrize("reference", [REFERENCE, HONEST])
def test_the_faulty_client_has_its_seven_mistakes(reference):
    assert found(read(reference), read(FAULTY), side="client") == [
        ("missing", "DDD_InterrogationResponseMessage", None),
        ("missing", "DDD_OnEndDDD", None),
        ("queue", "Login_SendEnterWorldRequest", None),
        ("queue", "Login_SendEnterWorld", None),
        ("order", "Character_LoginCompleteNotification", None),
        ("malformed", "Train_TrainAttribute", "length"),
        ("changed", "Combat_ChangeCombatMode", "mode"),
        ("malformed", "Combat_TargetedMeleeAttack", "length"),
        ("changed", "Combat_TargetedMeleeAttack", "height"),
        ("changed", "Combat_TargetedMeleeAttack", "power"),
        ("changed", "Communication_TalkDirectByName", "text"),
    ]


def test_a_missing_answer_names_the_action_behind_it():
    report = compare(read(REFERENCE), read(FAULTY), Options(side="server"))
    causes = {one.name: one.cause and one.cause.name for one in report.differences}
    assert causes["Item_DeleteObject"] is None  # a bystander leaves
    assert causes["DDD_OnEndDDD"] == "DDD_InterrogationResponseMessage"
    assert causes["Item_SetState"] == "Character_LoginCompleteNotification"


def test_every_known_mistake_is_caught():
    lines = (SHARED / "protocol" / "client-mistakes.jsonl").read_text("utf-8").splitlines()
    assert len(lines) == 9
    for mistake in map(json.loads, lines):
        right, wrong = from_hex(mistake["right_hex"]), from_hex(mistake["wrong_hex"])
        assert wrong.name in {name for _, name, _ in found([right], [wrong])}, mistake["name"]


def test_loss_makes_no_difference_between_two_views_of_one_session():
    views = (read(CAPTURES / "ace" / f"{name}.pcapng") for name in ("lossy", "lossy-client-view"))
    assert found(*views) == []


def test_retail_with_new_ids_times_and_packing(tmp_path):
    result = run("diff", RETAIL, write(tmp_path / "copy.pcap", disguised_retail(), most_a_packet=5), "--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["differences"]) == (0, [])
    assert report["reference"]["messages"] == report["candidate"]["messages"] > 4000


def test_a_renumbered_copy_can_be_the_reference():
    assert found(in_order(*read()), read(), side="client") == []


def test_retail_with_one_field_changed_deep_inside():
    def change(place):
        entry = next(one for one in place.values["int_properties"]["entries"] if one["key"] == "value")
        entry["value"] += 1

    copy = [
        rewritten(one, change) if (one.frame, one.name) == (507, "Item_SetAppraiseInfo") else one
        for one in disguised_retail()
    ]
    (only,) = compare(read(), in_order(*copy)).differences
    assert (only.path, only.reference, only.candidate) == ("int_properties.value", 125, 126)
    assert (only.reference_frame, only.cause.name) == (507, "Item_Appraise")


def test_half_of_retail_has_the_habits_of_the_whole(tmp_path):
    half = write(tmp_path / "half.pcap", read()[: len(read()) // 2])
    result = run("diff", RETAIL, half, "--profile", "--json")
    assert (result.exit_code, json.loads(result.stdout)["differences"]) == (0, [])


def test_honest_play_has_no_habit_that_retail_lacks(tmp_path):
    half = write(tmp_path / "half.pcap", read()[: len(read()) // 2])
    assert run("diff", half, RETAIL, "--profile").exit_code == 0
    result = run("diff", RETAIL, HONEST, "--profile", "--side", "client", "--all")
    assert result.exit_code == 0
    assert "Communication_Talk" in result.stdout.partition("content or too little evidence:")[2]


def test_a_fixture_that_is_named_once_keeps_its_id_in_the_same_world():
    def using(object_id, messages):
        return in_order(*messages, make("Inventory_UseEvent", object_id=object_id))

    reference, wrong = using(0x7DA55F01, read(REFERENCE)), [("changed", "Inventory_UseEvent", "object_id")]
    assert found(reference, using(0x7DA55F02, read(REFERENCE))) == wrong
    assert found(reference, using(0x7DA55F02, map(disguised, read(REFERENCE)))) == []
