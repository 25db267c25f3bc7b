"""Rolls that keep falling one way, beside as many as luck gives."""

import pytest

from acdissect.conformance.diff import compare
from tests.conformance.diff.planting import CREATION, ace, altered, pick, setting
from tests.conformance.diff.runs import make
from tests.conformance.diff.staging import (
    DRUDGE,
    NEWCOMER,
    PLAYER,
    counted,
    gesture,
    newcomer,
    sound,
    text,
    vital,
)
from tests.conformance.diff.test_bolts_add_up import TARGET, casting, health, line
from tests.conformance.diff.test_chance_of_clocks import afterwards
from tests.conformance.diff.test_holdings import looting
from tests.conformance.diff.test_natures import bolt, evaded
from tests.support import needs_shared

pytestmark = needs_shared


def notes(old, new):
    return [one.note for one in compare(old, new).differences]


@pytest.mark.parametrize(("lessons", "found"), [(3, []), (12, ["12 of 12 successes train a skill"])])
def test_only_a_harder_success_trains_a_skill(lessons, found):
    gain = altered(pick(ace("fight"), "Qualities_PrivateUpdateSkill")[0], setting("key", "melee_defense"))

    def evading(count):
        return afterwards(*((1 + at, evaded(), *[gain] * (at < count)) for at in range(12)))

    assert [one.partition(",")[0] for one in notes(evading(1), evading(lessons))] == found


@pytest.mark.parametrize(
    ("resisted", "found"), [(4, []), (7, ["7 of 7 are resisted, and 0 of 7 in the other run"])]
)
def test_a_target_that_resists_every_spell(resisted, found):
    def spells(count):
        resistance = text("Newcomer resists your spell"), sound(PLAYER, "resist_spell")
        hits = [(health(100 - 5 * at), line(5, verb="singe")) for at in range(1, 8 - count)]
        return casting(*hits, *[resistance] * count)

    assert notes(spells(0), spells(resisted)) == found


@pytest.mark.parametrize(
    ("ours", "theirs", "found"),
    [("ffff", "lll", ["weenie.name"]), ("fff", "lll", []), ("fffff", "ll", []), ("ffff", "llal", [])],
)
def test_a_monster_with_another_bolt_in_each_cast(ours, theirs, found):
    def casts(elements):
        wind_up = altered(gesture(DRUDGE, "cast_spell", "hand_combat"), setting("object_id", TARGET))
        timed = [(0.1, newcomer(80.0, 12.0, setting("object_id", TARGET)))]
        for at, element in enumerate(elements):
            its = {
                "object_id": NEWCOMER + at,
                "weenie.class_id": ord(element),
                "weenie.name": f"Bolt {element}",
            }
            timed += ((1 + at, wind_up), (1.5 + at, altered(bolt(), *(setting(*one) for one in its.items()))))
        return afterwards(*timed)

    assert counted(casts(ours), casts(theirs)) == found


@pytest.mark.parametrize(
    ("ours", "theirs", "changes", "found"),
    [
        ((1, 1, 1, 1), (0, 0, 0), [], ["missing"]),
        ((1, 1, 1), (0, 0, 0), [], []),
        ((1, 1, 1, 0, 1), (0, 0, 0, 0), [], []),
        ((1, 1, 1, 1), (0, 0, 1, 0), [], []),
        ((1, 1, 1, 1), (0, 0, 0), [setting("weenie.item_type", ["money"])], []),
    ],
)
def test_a_thing_in_every_corpse_against_none(ours, theirs, changes, found):
    old, new = looting(*ours, changes=changes), looting(*theirs, changes=changes)
    assert [one.kind for one in compare(old, new).differences if one.name == CREATION and one.note] == found


@pytest.mark.parametrize(("metres", "chases", "found"), [(106, 3, ["extra"]), (106, 2, []), (90, 3, [])])
def test_a_monster_gives_up_a_player_who_is_far_away(metres, chases, found):
    player = pick(ace("fight"), "Login_CreatePlayer")[0].fields["object_id"]
    place = altered(
        pick(ace("fight"), "Movement_PositionEvent", object_id=player)[0],
        setting("object_id", NEWCOMER),
        setting("position.cell_id", 0xA9B40019),
        setting("position.origin", {"x": 80.0, "y": 10.0, "z": 94.0}),
    )
    chase = altered(
        pick(ace("replay-retail"), "Movement_SetObjectMovement", movement__movement_type="move_to_object")[0],
        setting("object_id", NEWCOMER),
        setting("movement.stance", "hand_combat"),
        setting("movement.target_id", player),
        setting("movement.destination.cell_id", 0xA9B4001D),
        setting("movement.destination.origin", {"x": 80.0, "y": 10.0 + metres, "z": 94.0}),
    )

    def fleeing(count):
        away = make("Effects_PlayerTeleport", teleport_sequence=1)
        return afterwards(
            (0.1, newcomer(80.0, 10.0), place), (1, away), *((2 + at, chase) for at in range(count))
        )

    assert counted(fleeing(0), fleeing(chases)) == found


@pytest.mark.parametrize(
    ("theirs", "found"),
    [
        ([20] * 7, ["value"]),
        ([20] * 6 + [1], []),
        ([11, 12, 13, 14, 15, 16, 17], []),
        ([20] * 6 + [7], []),
    ],
)
def test_mana_conversion_that_never_saves(theirs, found):
    def paying(costs):
        skill = altered(
            pick(ace("fight"), "Qualities_PrivateUpdateSkill")[0], setting("key", "mana_conversion")
        )
        timed, mana = [(0.1, skill), (0.3, vital("mana", 200))], 200
        for at, cost in enumerate(costs):
            paid = vital("mana", mana := mana - cost), make("Item_UseDone", error="none")
            timed += ((1 + 3 * at, make("Magic_CastUntargetedSpell", spell_id=2)), (2 + 3 * at, *paid))
        return afterwards(*timed)

    assert counted(paying([3, 1, 8, 2, 2, 5, 7]), paying(theirs)) == found
    assert counted(paying([3, 1, 8, 2, 2, 5, 7, 20]), paying([*theirs, 20])) == []
    cut = [
        one.with_data(one.data[:-2]) if one.name.startswith("Magic_Cast") else one for one in paying(theirs)
    ]
    assert counted(cut, paying([1] * 7)) == ["length"]


@pytest.mark.parametrize(("count", "found"), [(3, []), (1, ["physics.default_script"])])
def test_a_monsters_volley_may_have_other_effects_than_its_bolt(count, found):
    def scripted(fields):
        fields["physics"]["flags"].append("default_script")
        fields["physics"]["default_script"] = "projectile_collision"

    def launching(count, *changes):
        wind_up = altered(gesture(DRUDGE, "cast_spell", "hand_combat"), setting("object_id", TARGET))
        bolts = (altered(bolt(), setting("object_id", NEWCOMER + at), *changes) for at in range(count))
        return afterwards(
            (0.1, newcomer(80.0, 12.0, setting("object_id", TARGET))), (1, wind_up), (1.5, *bolts)
        )

    assert counted(launching(1, scripted), launching(count)) == found


@pytest.mark.parametrize(
    ("state", "pull", "found"),
    [
        ("gravity", -9.8, []),
        ("gravity", 50.0, ["physics.acceleration"]),
        ("ethereal", -9.8, ["physics.acceleration"]),
    ],
)
def test_a_projectile_may_be_described_before_gravity_has_taken_hold(state, pull, found):
    def falling(fields):
        fields["physics"]["flags"].append("acceleration")
        fields["physics"]["acceleration"] = {"x": 0.0, "y": 0.0, "z": pull}

    def throwing(*changes):
        return afterwards((1, altered(bolt(), setting("physics.state", ["missile", state]), *changes)))

    assert counted(throwing(falling), throwing()) == found


@pytest.mark.parametrize(
    ("theirs", "workmanship", "found"), [((3, 3), 4.0, ["extra"]), ((2, 2), 4.0, []), ((3, 3), 0.0, [])]
)
def test_treasure_that_is_all_of_one_type(theirs, workmanship, found):
    def gem(fields):
        fields["weenie"] |= {"item_type": ["gem"], "workmanship": workmanship}
        fields["weenie"]["flags"].append("workmanship")

    assert counted(looting(3, 3), looting(*theirs, first_class=8000, changes=[gem])) == found
