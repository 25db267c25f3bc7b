import pytest

from acdissect.conformance.matching import OBJECT_IDS, Matches, ObjectMatcher
from tests.conformance.diff.planting import (
    CREATION,
    ace,
    altered,
    changed,
    pick,
    setting,
    spliced,
    verdict,
    without,
)
from tests.conformance.diff.runs import disguised_retail, found, in_order, make, other_id, read, rewritten
from tests.support import needs_shared


def creature(object_id, x):
    """The first creature that retail describes, under another id and somewhere else."""

    def change(place):
        place.values["object_id"] = object_id
        place.values["physics"]["position"]["origin"]["x"] = x

    creations = (one for one in read() if one.name == "Item_CreateObject")
    return rewritten(next(one for one in creations if "Golem" in one.fields["weenie"]["name"]), change)


@needs_shared
def test_every_id_that_retail_acts_on_is_found_when_it_is_needed():
    matcher = ObjectMatcher(read())
    asked = 0
    for recorded, live in zip(read(), disguised_retail(), strict=True):
        if recorded.direction == "c2s" and recorded.queue == 3:
            for one in OBJECT_IDS.find(recorded.place()):
                assert matcher.live_id(one.value, recorded.frame) == other_id(one.value), recorded
                asked += 1
        matcher.feed(live)
    assert asked > 400


@needs_shared
def test_creatures_match_by_place_and_only_once():
    matcher = ObjectMatcher(in_order(creature(0x80000001, 10.0), creature(0x80000002, 50.0)))
    assert matcher.live_id(0x80000001) is None
    matcher.feed(creature(0x80000008, 48.0))
    assert (matcher.live_id(0x80000001), matcher.live_id(0x80000002)) == (None, 0x80000008)
    matcher.feed(creature(0x80000009, 13.0))
    assert matcher.live_id(0x80000001) == 0x80000009
    assert not matcher.matches.ties


@needs_shared
def test_twins_match_in_order_of_creation_and_count_as_a_tie():
    matcher = ObjectMatcher(in_order(creature(0x80000001, 10.0), creature(0x80000002, 10.0)))
    for live in in_order(creature(0x80000009, 10.0), creature(0x80000008, 10.0)):
        matcher.feed(live)
    assert matcher.live_id(0x80000001) == 0x80000009
    assert matcher.matches.ties == {0x80000001}


@needs_shared
def test_twins_in_a_pack_match_by_slot_in_whatever_order_they_are_described():
    run = ace("fight")
    (bread,) = pick(run, CREATION, weenie__name="Bread")
    (description,) = pick(run, "Login_PlayerDescription")
    first, second = 0x80009001, 0x80009002
    listed = [{"object_id": one, "container_kind": "item"} for one in (first, second)]

    def described(*ids):
        fuller = changed(run, [description], setting("contents", lambda contents: [*contents, *listed]))
        return spliced(fuller, bread, *((0.0, altered(bread, setting("object_id", one))) for one in ids))

    old, new = described(first, second), described(second, first)
    matcher = ObjectMatcher(old)
    for live in new:
        matcher.feed(live)
    assert (matcher.live_id(first), matcher.live_id(second)) == (first, second)
    assert found(old, new) == []


@needs_shared
def test_a_client_that_always_picks_the_wrong_creature_is_found_out():
    def play(first, second, target):
        asks = [make("Combat_QueryHealth", object_id=target)] * 3
        answers = [make("Combat_QueryHealthResponse", object_id=target, health_fraction=1.0)] * 3
        return in_order(creature(first, 10.0), creature(second, 50.0), *asks, *answers)

    reference = play(0x80000001, 0x80000002, 0x80000001)
    assert found(reference, play(0x80000008, 0x80000009, 0x80000008)) == []
    wrong = found(reference, play(0x80000008, 0x80000009, 0x80000009), side="client")
    assert wrong == [("changed", "Combat_QueryHealth", "object_id")] * 3


def test_ids_without_a_description():
    matcher = ObjectMatcher(
        in_order(make("Item_ServerSaysRemove", object_id=5), make("Item_Appraise", object_id=6))
    )
    assert (matcher.live_id(5), matcher.live_id(6), matcher.live_id(0)) == (None, 6, 0)
    matcher.feed(make("Item_ServerSaysRemove", object_id=9))
    assert matcher.live_id(5) == 9


def test_a_match_is_never_undone():
    matches = Matches()
    for pair in ((1, 8), (1, 9), (2, 8)):
        matches.bind(*pair)
    assert (matches.live, matches.recorded) == ({1: 8}, {8: 1})


def test_an_object_that_happens_to_have_the_recorded_id_is_still_another():
    reference = in_order(*(make("Item_Appraise", object_id=one) for one in (1, 1, 1)))
    candidate = in_order(*(make("Item_Appraise", object_id=one) for one in (8, 8, 1)))
    assert found(reference, candidate) == [("changed", "Item_Appraise", "object_id")]


@needs_shared
def test_a_twin_that_is_bought_is_waited_for_though_it_takes_the_first_slot():
    run = ace("fight")
    (bread,) = pick(run, CREATION, weenie__name="Bread")
    player, bought = bread.fields["weenie"]["container_id"], 0x80007777
    news = make(
        "Item_ServerSaysContainId", object_id=bought, container_id=player, slot=0, container_kind="item"
    )
    twin = altered(bread, setting("object_id", bought))
    matcher = ObjectMatcher([*run, news, twin])
    for message in (*run, news):
        matcher.feed(message)
    assert matcher.live_id(bought) is None
    matcher.feed(twin)
    assert matcher.live_id(bought) == bought


def visiting(cell, object_id, x, y=10.0):
    run = ace("fight")
    place = (
        setting("physics.position.cell_id", cell),
        setting("physics.position.origin", {"x": x, "y": y, "z": 94.0}),
    )
    crier = altered(
        pick(run, CREATION, weenie__name="Town Crier")[0], setting("object_id", object_id), *place
    )
    return spliced(run, run[-1], (1, crier))


@needs_shared
@pytest.mark.parametrize("new_id", [0x80009001, 0x80009002])
@pytest.mark.parametrize(
    ("old", "new", "kinds"),
    [
        (0x11110019, 0x22220019, ["extra", "missing"]),
        (0xA9B40019, 0x22220019, ["changed"]),
        (0x11110119, 0x22220119, ["changed"]),
    ],
)
def test_each_of_two_towns_has_a_crier_of_its_own(old, new, kinds, new_id):
    found = verdict(visiting(old, 0x80009001, 70.0), visiting(new, new_id, 90.0))
    assert sorted(one[0] for one in found) == kinds


@needs_shared
def test_but_one_may_stand_on_either_side_of_a_border():
    assert (
        verdict(
            visiting(0x11110039, 0x80009001, 190.12345, 1.23456),
            visiting(0x11100040, 0x80009002, 188.54321, 190.65432),
        )
        == []
    )


@needs_shared
def test_a_replay_takes_no_other_loot_for_an_item_that_is_listed_and_still_to_be_described():
    run = ace("fight")
    stone, pants = (pick(run, CREATION, weenie__name=name)[0] for name in ("Minor Mana Stone", "Pants"))
    matcher, wanted = ObjectMatcher(run), stone.fields["object_id"]
    for message in without(run[: max(run.index(stone), run.index(pants)) + 1], [stone]):
        matcher.feed(message)
    assert matcher.live_id(wanted) is None
    matcher.feed(stone)
    assert matcher.live_id(wanted) == wanted


@needs_shared
def test_a_monster_that_a_command_creates_is_no_generators_variant():
    run = ace("fight-replay")
    other = changed(run, pick(run, CREATION, weenie__name="Drudge Skulker"), setting("weenie.class_id", 12))
    assert verdict(ace("fight"), other) == [("changed", CREATION, "weenie.class_id", 1)]
