"""Each allowance for honest runs, beside the nearest real difference."""

import math

import pytest

from acdissect.conformance.diff import Tolerance, compare
from acdissect.messages import encode
from tests.conformance.diff.runs import found, from_hex, in_order, make, on_queue, placed

STAMPS = dict.fromkeys(
    ("instance_sequence", "server_control_sequence", "teleport_sequence", "force_position_sequence"), 0
)


def position(cell=0xA9B40019, x=10.0, w=1.0, z=0.0):
    return {
        "cell_id": cell,
        "origin": {"x": x, "y": 5.0, "z": 0.0},
        "rotation": {"w": w, "x": 0.0, "y": 0.0, "z": z},
    }


def move(state=None, **where):
    state = {"flags": [], "actions": []} | (state or {})
    return make("Movement_MoveToState", state=state, position=position(**where), contact_flags=[], **STAMPS)


def heartbeat(**where):
    return make("Movement_AutonomousPosition", position=position(**where), on_ground=True, **STAMPS)


def talk(text):
    return make("Communication_Talk", text=text)


def appraise(object_id):
    return make("Item_Appraise", object_id=object_id)


def paths(reference, candidate, **options):
    return [path for _, _, path in found([reference], [candidate], **options)]


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ({}, {"x": 10.3}, []),
        ({}, {"x": 11.0}, ["position.origin.x"]),
        ({"x": 191.9}, {"cell": 0xAAB40001, "x": 0.1}, []),
        ({"x": 191.9}, {"cell": 0xAAB40001, "x": 9.0}, ["position"]),
        ({}, {"cell": 0xA9B4001A}, ["position.cell_id"]),
        ({}, {"w": -1.0}, []),
        ({}, {"w": 0.6, "z": 0.8}, ["position.rotation"]),
        ({"x": math.nan}, {"x": math.nan}, []),
        ({}, {"x": math.nan}, ["position.origin.x"]),
    ],
)
def test_positions(first, second, expected):
    assert paths(move(**first), move(**second)) == expected


def test_a_tolerance_of_ones_own():
    assert paths(move(), move(x=13.0), tolerance=Tolerance(position=5)) == []


def test_an_absent_field_equals_its_default_and_its_flag_is_no_second_difference():
    assert paths(move(), move({"flags": ["forward_speed"], "forward_speed": 1.0})) == []
    assert paths(move(), move({"flags": ["forward_speed"], "forward_speed": 2.0})) == ["state.forward_speed"]


def test_one_missing_move_among_moves_that_all_differ_a_little():
    reference = in_order(*(move(x=float(x)) for x in range(0, 150, 2)))
    candidate = in_order(*(move(x=x + 0.1) for x in range(0, 150, 2) if x != 40))
    assert [(one.kind, one.reference_frame) for one in compare(reference, candidate).differences] == [
        ("missing", 21)
    ]


def appraisal(*entries, buckets=8):
    table = {"num_buckets": buckets, "entries": [{"key": key, "value": value} for key, value in entries]}
    flags = {"flags": ["int_properties"], "int_properties": table} if entries else {"flags": []}
    return make("Item_SetAppraiseInfo", object_id=7, success=True, **flags)


def test_tables():
    usual = appraisal(("value", 1), ("level", 2), ("age", 3))
    assert paths(usual, appraisal(("age", 9), ("level", 2), ("value", 1), buckets=16)) == []
    assert paths(usual, appraisal(("age", 3), ("level", 5), ("value", 1))) == ["int_properties.level"]
    assert paths(usual, appraisal(("age", 3), ("level", 2))) == ["int_properties.value"]
    assert paths(usual, appraisal()) == ["int_properties"]


def test_a_value_under_another_key_is_one_change_only_if_the_value_tells_which_entry_it_is():
    assert paths(appraisal(("value", 15)), appraisal(("level", 15))) == ["int_properties.value.key"]
    wrong_key = appraisal(("value", 15), ("mass", 0)), appraisal(("level", 15), ("mass", 0))
    assert paths(*wrong_key) == ["int_properties.value.key"]
    zeros = appraisal(("value", 0), ("mass", 9)), appraisal(("level", 0), ("mass", 9))
    assert paths(*zeros) == ["int_properties.value", "int_properties.level"]
    twins = appraisal(("value", 7), ("mass", 7)), appraisal(("level", 7), ("bonded", 7))
    assert not any(path.endswith(".key") for path in paths(*twins))


def test_ids_match_one_to_one():
    reference = in_order(*map(appraise, (1, 2, 1, 2, 1)))
    assert found(reference, in_order(*map(appraise, (8, 9, 8, 9, 8)))) == []
    assert found(reference, in_order(*map(appraise, (8, 9, 8, 9, 9)))) == [
        ("changed", "Item_Appraise", "object_id")
    ]
    assert len(found(reference, in_order(*map(appraise, (8, 8, 8, 8, 8))))) == 2
    assert paths(appraise(0), appraise(8)) == ["object_id"]


def login(account, name, text, typed=None):
    identity = {"guid": 0x50000001, "name": name, "seconds_greyed_out": 0}
    characters = make(
        "Login_LoginCharacterSet", status=0, active=[identity], deleted=[], num_allowed_characters=11,
        account=account, use_turbine_chat=True, has_throne_of_destiny=True,
    )  # fmt: skip
    enter = make("Login_SendEnterWorld", object_id=0x50000001, account=typed or account)
    return in_order(characters, enter, make("Communication_PopUpString", text=text))


def test_the_games_own_dates_in_text():
    def deed(when, where="42.1N, 33.6E"):
        words = f"Bought on {when}\n\nPurchased at {where}"
        return in_order(make("Communication_TextboxString", text=words, text_type="broadcast"))

    old, later = deed("Morningthaw 1, 10 P.Y. at Dawnsong"), "Seedsow 21, 11 P.Y. at Gloaming-and-Half"
    assert found(old, deed(later)) == []
    assert found(old, deed(later, "2.1N, 33.6E")) == [("changed", "Communication_TextboxString", "text")]


def test_own_names_and_dates_in_text():
    reference = login("ann", "Al", "Al's plan, by ANN on 1/2/2017 10:00:00 AM")
    assert found(reference, login("bob", "+Cy", "+Cy's plan, by bob on 11/12/2026 09:30:00 PM")) == []
    assert len(found(reference, login("bob", "Cy", "Di's plan, by bob on 1/2/2017 10:00:00 AM"))) == 1
    assert found(login("ann", "Al", "Al is here"), login("bob", "Cy", "Al is here")) == []
    assert len(found(login("ann", "Al", "Also"), login("bob", "Cy", "Cyso"))) == 1


def test_the_account_must_be_spelt_as_the_server_spells_it():
    wrong = login("Bob", "Cy", "hi", typed="bob")
    assert found(login("ann", "Al", "hi"), wrong) == [("changed", "Login_SendEnterWorld", "account")]


def test_a_retransmitted_action_is_in_order_and_a_renumbered_one_is_not():
    one, two, three = in_order(talk("1"), talk("2"), talk("3"))
    assert found([one, two, three], [one, three, two]) == []
    assert [kind for kind, _, _ in found([one, two, three], in_order(one, three, two))] == ["order"]
    assert found([one, two, three], [one, three, two], strict=True) != []


def test_events_go_by_their_sequence():
    def event(text, sequence):
        return placed(encode("Communication_PopUpString", {"text": text}, event_sequence=sequence), "s2c", 9)

    reference = in_order(event("a", 1), event("b", 2))
    assert found(reference, in_order(event("b", 6), event("a", 5))) == []
    assert len(found(reference, in_order(event("a", 6), event("b", 5)))) == 1


def test_two_messages_that_change_places_are_one_difference():
    assert len(found(in_order(*map(talk, "abcdef")), in_order(*map(talk, "aecdbf")))) == 1


def test_order_counts_only_within_one_object():
    def sound(object_id, name):
        return make("Effects_SoundEvent", object_id=object_id, sound=name, volume=1.0)

    one, two, other = sound(1, 1), sound(1, 2), sound(2, 3)
    assert found(in_order(one, two, other), in_order(other, one, two)) == []
    assert len(found(in_order(one, two, other), in_order(two, one, other))) == 1


def test_login_complete_waits_for_each_teleport():
    done, teleport = (
        make("Character_LoginCompleteNotification"),
        make("Effects_PlayerTeleport", teleport_sequence=1),
    )
    reference = in_order(teleport, done, teleport, done)
    (early,) = compare(reference, in_order(teleport, done, done, teleport)).differences
    assert (early.kind, early.candidate_frame, early.candidate) == (
        "order",
        3,
        "before Effects_PlayerTeleport",
    )


def test_background():
    reference = in_order(heartbeat(), talk("a"), heartbeat(x=20.0))
    assert found(reference, in_order(talk("a"), *[heartbeat(x=50.0)] * 9)) == []
    for wrong, kind in (
        (on_queue(heartbeat(), 9), "queue"),
        (heartbeat().with_data(heartbeat().data + bytes(4)), "malformed"),
        (heartbeat(cell=0x01020001), "changed"),
    ):
        assert [one[0] for one in found(reference, in_order(wrong, talk("a"), wrong))] == [kind]


def test_a_broken_message_is_compared_as_far_as_it_goes():
    whole = make("Combat_TargetedMeleeAttack", object_id=1, height="high", power=1.0)
    other = make("Combat_TargetedMeleeAttack", object_id=1, height="low", power=1.0)
    assert paths(whole, whole.with_data(whole.data[:-4])) == ["length"]
    assert paths(whole, other.with_data(other.data[:-4])) == ["length", "height"]
    assert paths(from_hex("efbe000001"), from_hex("efbe000002")) == ["bytes"]
    assert paths(from_hex("efbe000001"), from_hex("efbe00000102")) == ["length"]


def test_every_cut_of_a_message_is_one_difference():
    whole = move({"flags": ["forward_speed"], "forward_speed": 2.0})
    for length in range(12, len(whole.data) - 3):
        cut = whole.with_data(whole.data[:length])
        assert (paths(whole, cut), paths(cut, whole), paths(cut, cut)) == (["length"], ["length"], [])


def test_strict_makes_no_allowance():
    assert paths(appraise(1), appraise(2), strict=True) == ["object_id"]
    assert paths(move(), move(x=10.25), strict=True) == ["position.origin.x"]
    assert paths(from_hex("efbe000001"), from_hex("efbe000002"), strict=True) == ["bytes"]
    assert found([heartbeat()], [], strict=True) == [("missing", "Movement_AutonomousPosition", None)]
    assert paths(move(), move(), strict=True) == []


def characters(account, *names):
    active = [{"guid": 0x50000001 + n, "name": one, "seconds_greyed_out": 0} for n, one in enumerate(names)]
    flags = {"use_turbine_chat": True, "has_throne_of_destiny": True}
    fields = {"status": 0, "active": active, "deleted": [], "num_allowed_characters": 11, "account": account}
    return make("Login_LoginCharacterSet", **fields, **flags)


def test_the_other_characters_of_another_account():
    reference = [characters("one", "Ann")]
    assert found(reference, [characters("two", "Bo", "Cy")]) == []
    assert found(reference, [characters("one", "Ann", "Cy")]) == [
        ("changed", "Login_LoginCharacterSet", "active[1]")
    ]


def test_a_client_keeps_to_one_spelling_where_the_list_was_not_captured():
    def entries(*accounts):
        return in_order(*(make("Login_SendEnterWorld", object_id=1, account=one) for one in accounts))

    assert found(entries("one", "one"), entries("two", "two")) == []
    assert found(entries("one", "one"), entries("two", "Two")) == [
        ("changed", "Login_SendEnterWorld", "account")
    ]


def test_an_early_action_is_one_difference_whatever_it_passes():
    player = make("Login_CreatePlayer", object_id=0x50000001)
    complete = make("Character_LoginCompleteNotification")
    reference, candidate = in_order(player, complete, talk("a")), in_order(talk("a"), player, complete)
    assert found(reference, candidate, side="client") == [("order", "Communication_Talk", None)]


def test_a_motion_at_another_speed_is_no_repeat():
    def running(speed):
        state = {"flags": ["forward_speed"], "forward_speed": speed, "actions": []}
        movement = {"movement_type": "interpreted_state", "flags": [], "stance": "non_combat", "state": state}
        counters = dict.fromkeys(("instance_sequence", "movement_sequence", "server_control_sequence"), 0)
        return make(motion, object_id=0x50000001, is_autonomous=False, movement=movement, **counters)

    motion = "Movement_SetObjectMovement"
    assert found(in_order(running(1.0)), in_order(running(1.0), running(1.0))) == []
    assert found(in_order(running(1.0)), in_order(running(1.0), running(2.0))) == [("extra", motion, None)]
