"""Which objects dice choose or place, and which of their values, beside the nearest that they do not."""

import pytest

from tests.conformance.diff.planting import APPRAISAL, CREATION, SCRIPT, ace, altered, changed, pick, setting
from tests.conformance.diff.runs import make
from tests.conformance.diff.staging import (
    ARMING,
    DRUDGE,
    LOOTING,
    NEWCOMER,
    PLAYER,
    TAKING,
    counted,
    described,
    gesture,
    newcomer,
    staged,
    text,
    the,
    turn_to,
    vital,
)
from tests.support import needs_shared

pytestmark = needs_shared

ROLLED, ELSEWHERE, CORNER = (31.415926, 127.18281), (36.180339, 121.41421), (48.0, 120.0)
STEP, BESIDE = "Movement_AutonomousPosition", (87.182818, 14.142135)  # the player, after that step
AS_ITEM = setting("weenie.item_type", ["misc"]), setting("weenie.behavior", [])


def is_excused(*timed):
    found = counted(ace("fight"), staged(*timed))
    assert found in ([], ["extra"])
    return not found


def test_an_encounter_is_a_monster_on_a_corner_out_of_doors():
    assert is_excused((1, newcomer(*CORNER)))
    assert not is_excused((1, newcomer(*CORNER, setting("physics.position.cell_id", 0xA9B40155))))
    assert not is_excused((1, newcomer(*CORNER, *AS_ITEM)))


def test_an_encounter_faces_north_even_if_its_place_looks_typed():
    north = setting("physics.position.rotation", {"w": 1.0, "x": 0.0, "y": 0.0, "z": 0.0})
    assert is_excused((1, newcomer(96.0489, 24.9653, north)))
    assert not is_excused((1, newcomer(96.0489, 24.9653)))
    assert not is_excused((1, newcomer(96.0489, 25.25, north)))
    assert not is_excused(
        (1, newcomer(96.0489, 24.9653, north, setting("physics.position.cell_id", 0xA9B40155)))
    )


def test_no_generator_leaves_out_an_npc_or_a_part_of_the_landblock():
    assert is_excused((1, newcomer(*ROLLED, *AS_ITEM)))
    assert not is_excused((1, newcomer(*ROLLED, setting("weenie.behavior", ["stuck"]))))
    assert not is_excused((1, newcomer(*ROLLED, setting("object_id", 0x7A9B4999))))


@pytest.mark.parametrize(("delay", "found"), [(0.1, ["missing"]), (1.5, [])])
def test_what_a_command_creates_is_no_spawn(delay, found):
    command = 0.2, make("Communication_Talk", text="@create 9999")
    assert counted(staged(command, (0.2 + delay, newcomer(*ROLLED))), staged(command)) == found


@pytest.mark.parametrize(
    ("words", "spot", "has_jumped", "found"),
    [
        ("@create 9999", BESIDE, False, ["missing"]),
        ("@create 9999", ROLLED, True, ["missing"]),
        ("@ci 351", ROLLED, False, []),
        ("Good day", BESIDE, False, []),
    ],
)
def test_only_a_command_creates_and_only_beside_the_player(words, spot, has_jumped, found):
    jump = [(0.1, make("Effects_PlayerTeleport", teleport_sequence=9))] * has_jumped
    common = *jump, (0.2, make("Communication_Talk", text=words))
    old, new = (staged(*common, *more, after=STEP) for more in ([(0.3, newcomer(*spot))], []))
    assert counted(old, new) == found


@pytest.mark.parametrize(
    ("start", "end", "is_scattered"),
    [(ROLLED, ELSEWHERE, True), (ROLLED, (36.5, 121.25), False), (ROLLED, (46.180339, 121.41421), False)],
)
def test_an_item_is_scattered_a_short_way_and_not_to_typed_numbers(start, end, is_scattered):
    old, new = (staged((1, newcomer(*spot, *AS_ITEM))) for spot in (start, end))
    assert (counted(old, new) == []) == is_scattered


@pytest.mark.parametrize(
    ("end", "has_walked"), [(ELSEWHERE, True), ((ELSEWHERE[0], 127.25), False), ((36.5, 121.25), False)]
)
def test_no_walk_keeps_to_an_axis_or_joins_two_typed_places(end, has_walked):
    stirs = altered(gesture(DRUDGE, stance="sword_combat"), setting("object_id", NEWCOMER))
    old, new = (staged((1, newcomer(*spot)), (2, stirs)) for spot in ((31.5, 127.25), end))
    assert (counted(old, new) == []) == has_walked


@pytest.mark.parametrize(("thing", "found"), [("Viamontian Pants", []), ("Minor Mana Stone", ["extra"])])
def test_only_a_chest_with_treasure_has_rolled_contents(thing, found):
    inside = setting("object_id", NEWCOMER), setting("weenie.container_id", the("Chest"))
    assert counted(ace("fight"), staged((1, described(thing, *inside)))) == found


@pytest.mark.parametrize("flashes", [2, 3])
def test_three_flashes_are_a_landblock_that_loads(flashes):
    flash = make(SCRIPT, object_id=the("Alcott"), script="create", intensity=1.0)
    assert is_excused((1, *[flash] * flashes)) == (flashes == 3)


@pytest.mark.parametrize(("goal", "found"), [("Newcomer", []), ("Alcott", ["extra"])])
def test_the_player_turns_by_chance_only_to_what_dice_have_placed(goal, found):
    turn = turn_to(NEWCOMER if goal == "Newcomer" else the(goal))
    old, new = staged((1, newcomer(*ROLLED))), staged((1, newcomer(*ELSEWHERE)), (2, turn))
    assert counted(old, new) == found


@pytest.mark.parametrize(
    ("path", "value", "is_aim"), [("physics.position.origin.z", 96.0, True), ("physics.scale", 2.0, False)]
)
def test_a_projectiles_place_is_rolled_but_not_its_size(path, value, is_aim):
    bolt = newcomer(*ROLLED, *AS_ITEM, setting("physics.state", ["missile"]))
    found = counted(staged((1, bolt)), staged((1, altered(bolt, setting(path, value)))))
    assert found == ([] if is_aim else [path])


def test_treasure_may_be_anything_but_not_anywhere():
    def taken(*changes):
        pants = described("Viamontian Pants", setting("weenie.container_id", the(PLAYER)), *changes)
        return staged((1, pants), after=LOOTING)

    assert counted(taken(), taken(setting("weenie.value", 7))) == []
    assert counted(taken(), taken(setting("weenie.container_id", the("Sack")))) == ["weenie.container_id"]


@pytest.mark.parametrize(
    ("who", "found"), [("Alcott", []), ("Door", ["physics.movement.state.forward_command"])]
)
def test_only_a_creature_comes_into_view_amid_a_gesture(who, found):
    def seen(command):
        run = ace("fight")
        first = pick(run, "Item_CreateObject", weenie__name=who)[:1]
        return changed(run, first, setting("physics.movement", gesture(who, command).fields["movement"]))

    assert counted(seen("ready"), seen("wave")) == found


@pytest.mark.parametrize(("thing", "found"), [("Shirt", []), ("Training Wand", ["mana_fraction"])])
def test_only_what_is_worn_burns_mana(thing, found):
    def holding(mana):
        return staged(
            (1, make("Item_QueryItemManaResponse", object_id=the(thing), mana_fraction=mana, success=True))
        )

    assert counted(holding(0.9), holding(0.8)) == found


@pytest.mark.parametrize("has_looted", [True, False])
def test_a_stack_of_coins_differs_only_once_loot_has_changed_the_purse(has_looted):
    def paid(coins):
        purse = make("Qualities_PrivateUpdateInt", sequence=0, key="coin_value", value=coins)
        stack = make("Item_UpdateStackSize", sequence=0, object_id=the("Pyreal"), stack_size=coins, value=1)
        loot = pick(ace("fight"), CREATION, weenie__name="Minor Mana Stone")
        run = changed(ace("fight"), loot, setting("weenie.name", "Pyreal"))
        return staged((0.505, *[purse] * has_looted), (1.5, stack), after=TAKING, run=run)

    assert counted(paid(100), paid(120)) == ([] if has_looted else ["stack_size"])


@pytest.mark.parametrize(("killer", "found"), [("Newcomer", []), ("Alcott", ["killer_id"])])
def test_any_fighter_may_be_the_killer_but_no_bystander(killer, found):
    def slain(killer_id):
        stirs = altered(gesture(DRUDGE, stance="sword_combat"), setting("object_id", NEWCOMER))
        news = make("Combat_HandlePlayerDeathEvent", text="Slain!", object_id=0x50009999, killer_id=killer_id)
        return staged((0.2, newcomer(*ROLLED)), (0.5, stirs), (1, news), after=ARMING)

    assert counted(slain(the(DRUDGE)), slain(NEWCOMER if killer == "Newcomer" else the(killer))) == found


@pytest.mark.parametrize(
    ("target", "delay", "is_explained"), [(DRUDGE, -0.9, True), ("Alcott", -0.9, False), (DRUDGE, 0.1, False)]
)
def test_a_curse_explains_only_a_later_appraisal_of_its_target(target, delay, is_explained):
    def cursing(words, **profile):
        run = ace("fight")
        changes = (setting(f"creature.{key}", value) for key, value in profile.items())
        cast = make("Magic_CastTargetedSpell", object_id=the(target), spell_id=3)
        scene = (delay, cast), (delay + 0.2, text(words)), (delay + 0.4, make("Item_UseDone", error="none"))
        return staged(*scene, after=APPRAISAL, run=changed(run, pick(run, APPRAISAL)[:1], *changes))

    weak = {"flags": ["attributes", "attribute_highlights"], "strength": 60}
    weak |= {"attribute_highlights": ["strength"], "attribute_raised": []}
    old, new = (
        cursing(f"{target} resists your spell"),
        cursing(f"You cast Weakness Other I on {target}", **weak),
    )
    assert ("creature.strength" not in counted(old, new)) == is_explained


@pytest.mark.parametrize(("stamina", "found"), [(60, []), (50, ["text"])])
def test_food_restores_another_amount_only_where_it_fills_the_vital(stamina, found):
    def eating(points):
        meal = text(f"The Bread restores {points} points of your stamina.", "broadcast")
        return staged((1, vital("stamina", stamina), meal), after=LOOTING)

    assert counted(eating(4), eating(2)) == found


@pytest.mark.parametrize(("motions", "positions", "has_walked"), [(1, 9, True), (0, 9, False), (1, 1, False)])
def test_a_description_counts_a_walk_that_came_before_it(motions, positions, has_walked):
    stirs = altered(gesture(DRUDGE, stance="sword_combat"), setting("object_id", NEWCOMER))
    counts = setting("physics.movement_sequence", motions), setting("physics.position_sequence", positions)
    old, new = (
        staged((1, one), (2, stirs)) for one in (newcomer(31.5, 127.25), newcomer(29.5, 127.25, *counts))
    )
    assert (counted(old, new) == []) == has_walked
