"""What encounters put down beside monsters, and what a landblock describes before its physics has run."""

import pytest

from tests.conformance.diff.planting import ace, setting
from tests.conformance.diff.runs import make
from tests.conformance.diff.staging import NEWCOMER, counted, newcomer, staged
from tests.support import needs_shared

pytestmark = needs_shared

CAMP, OTHER_CAMP, TYPED = (31.415926, 127.18281), (136.18034, 161.41421), (31.5, 127.25)
STEP, BESIDE = "Movement_AutonomousPosition", (87.182818, 14.142135)  # the player, after that step
MONSTER = 33.815926, 124.78281
FIXTURE = setting("weenie.item_type", ["misc"]), setting("weenie.behavior", ["stuck"])
PORTAL = setting("weenie.item_type", ["portal"]), setting("weenie.behavior", ["stuck", "portal"])
PEDLAR = (setting("weenie.behavior", ["stuck", "vendor"]),)


def prop(spot, *changes, kind=FIXTURE):
    own = setting("object_id", NEWCOMER + 1), setting("weenie.class_id", 4179), setting("weenie.name", "Fire")
    return newcomer(*spot, *own, *kind, *changes)


@pytest.mark.parametrize("kind", [FIXTURE, PORTAL, PEDLAR], ids=["fixture", "portal", "pedlar"])
def test_an_encounter_may_bring_more_than_monsters(kind):
    camp = staged((1, newcomer(*MONSTER), prop(CAMP, kind=kind)))
    assert counted(ace("fight"), camp) == counted(camp, ace("fight")) == []
    assert counted(staged((1, prop(CAMP, kind=kind))), staged((1, newcomer(*MONSTER)))) == []


@pytest.mark.parametrize(
    ("spot", "changes"),
    [
        (TYPED, ()),
        (CAMP, (setting("object_id", 0x7A9B4999),)),
        (CAMP, (setting("physics.position.cell_id", 0xA9B40155),)),
        (CAMP, (setting("physics.position.cell_id", 0xA9B50019),)),
        (CAMP, (setting("weenie.behavior", ["stuck", "door"]),)),
    ],
    ids=["typed", "static", "indoors", "next landblock", "door"],
)
def test_what_the_world_data_places_beside_an_encounter_counts(spot, changes):
    assert counted(ace("fight"), staged((1, newcomer(*MONSTER), prop(spot, *changes)))) == ["extra"]


def test_a_camp_that_no_dice_have_moved_keeps_its_fire():
    assert counted(staged((1, newcomer(*MONSTER), prop(CAMP))), staged((1, newcomer(*MONSTER)))) == [
        "missing"
    ]


@pytest.mark.parametrize(("spot", "found"), [(BESIDE, ["missing"]), (CAMP, [])])
def test_a_portal_that_opens_beside_the_player_is_no_encounter(spot, found):
    wild = staged((0.3, newcomer(*MONSTER), prop(spot, kind=PORTAL)), after=STEP)
    assert counted(wild, ace("fight")) == found


@pytest.mark.parametrize(
    ("other", "found"),
    [
        ((OTHER_CAMP,), []),
        (((OTHER_CAMP[0], CAMP[1]),), ["physics.position.origin.x"]),
        ((OTHER_CAMP, setting("weenie.icon_id", 0x06001234)), ["weenie.icon_id"]),
    ],
    ids=["elsewhere", "along one axis", "another icon"],
)
def test_two_camps_fires_differ_only_in_their_place(other, found):
    assert counted(staged((1, newcomer(*MONSTER), prop(CAMP))), staged((1, prop(*other)))) == found


# A quarter turn as world data has it, and as ACE's physics leaves it.
GIVEN, MENDED, NONE = (0.707107, 0.707107), (0.70710683, 0.70710683), (1.0, 0.0)


def sign(height, turn, number=0):
    rotation = {"w": turn[0], "x": 0.0, "y": 0.0, "z": -turn[1]}
    return prop(
        (54.861 + 9 * number, 174.56),
        setting("object_id", 0x7A9B4990 + number),
        setting("physics.position.origin.z", height),
        setting("physics.position.rotation", rotation),
    )


def arrival(*signs, delay=0.0):
    return staged((1, make("Effects_PlayerTeleport", teleport_sequence=9)), (1.001 + delay, *signs))


@pytest.mark.parametrize(
    ("high", "low", "delay", "is_excused"),
    [
        (GIVEN, MENDED, 0.0, True),
        (GIVEN, MENDED, 1.0, False),
        (GIVEN, GIVEN, 0.0, False),
        (MENDED, MENDED, 0.0, False),
        (MENDED, GIVEN, 0.0, False),
        (NONE, NONE, 0.0, False),
    ],
)
def test_a_sign_may_be_described_before_its_fall_and_after_it(high, low, delay, is_excused):
    before, after = arrival(sign(96.608, high), delay=delay), arrival(sign(94.0, low))
    found = [] if is_excused else ["physics.position.origin.z"]
    assert counted(before, after) == counted(after, before) == found


def test_one_sign_shows_that_its_neighbour_has_yet_to_fall_too():
    before = arrival(sign(96.608, GIVEN), sign(96.0, NONE, 1))
    assert counted(before, arrival(sign(94.0, MENDED), sign(94.0, NONE, 1))) == []
    assert counted(before, arrival(sign(94.0, MENDED), sign(97.0, NONE, 1))) == ["physics.position.origin.z"]
