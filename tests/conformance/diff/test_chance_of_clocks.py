"""Timers and threads: a forgotten object, a respawn, another player's spell or arrival, a plate."""

import pytest

from tests.conformance.diff.planting import MOTION, SCRIPT, ace, altered, pick, setting, spliced
from tests.conformance.diff.runs import make, placed
from tests.conformance.diff.staging import (
    CRIER,
    NEWCOMER,
    PLAYER,
    counted,
    described,
    gesture,
    sound,
    text,
    the,
)
from tests.conformance.diff.test_chance_of_monsters import curse
from tests.support import needs_shared

pytestmark = needs_shared

HALL, CELLAR, STAIRS = 0xA9B40100, 0xA9B40101, 0xA9B40102
ALLY = 0x50009999


def afterwards(*timed):
    run = ace("fight")
    return spliced(run, run[-1], *((delay, one) for delay, *some in timed for one in some))


def step(cell):
    return altered(pick(ace("fight"), "Movement_AutonomousPosition")[0], setting("position.cell_id", cell))


def back_from_the_cellar(seconds, *shown, to=HALL, delay=0.1):
    return afterwards(
        (1, step(HALL)), (2, step(CELLAR)), (2 + seconds, step(to)), (2 + seconds + delay, *shown)
    )


@pytest.mark.parametrize(
    ("long", "short", "found"), [(25.5, 24.9, []), (30, 10, []), (20, 18, ["extra"]), (40, 30, ["extra"])]
)
def test_a_room_is_described_again_only_after_25_seconds_in_another(long, short, found):
    assert counted(back_from_the_cellar(short), back_from_the_cellar(long, described("Alcott"))) == found


def test_by_another_way_back_the_time_out_of_sight_is_not_known():
    again = back_from_the_cellar(20, described("Alcott"), to=STAIRS)
    assert counted(back_from_the_cellar(18, to=STAIRS), again) == []


def test_only_a_step_into_another_room_shows_an_object_again():
    assert counted(back_from_the_cellar(24), back_from_the_cellar(26, described("Alcott"), delay=3)) == [
        "extra"
    ]


def candlestick(object_id, x=90.0):
    place = {"cell_id": HALL, "origin": {"x": x, "y": 10.0, "z": 94.0}}
    return described(
        "Chest",
        setting("object_id", object_id),
        setting("weenie.name", "Candlestick"),
        setting("weenie.behavior", []),
        *(setting(f"physics.position.{name}", value) for name, value in place.items()),
    )


def pilfering(taken, stays, *later):
    """In seconds since the first candlestick was seen."""
    gone = make("Inventory_PickupEvent", object_id=NEWCOMER, instance_sequence=0, position_sequence=1)
    leaving = make("Effects_PlayerTeleport", teleport_sequence=8)
    return afterwards((0.5, candlestick(NEWCOMER)), (taken, gone), *later, (stays, leaving))


@pytest.mark.parametrize(
    ("taken", "stays", "found"), [(9, 24, []), (25, 42, []), (45, 60, []), (25, 60, ["missing"])]
)
def test_a_respawn_is_missed_only_in_a_run_that_stayed_for_it(taken, stays, found):
    assert counted(pilfering(25, 60, (40, candlestick(NEWCOMER + 1))), pilfering(taken, stays)) == found


def test_what_appears_elsewhere_is_no_respawn():
    assert counted(pilfering(25, 60, (40, candlestick(NEWCOMER + 1, x=93.0))), pilfering(9, 24)) == [
        "missing"
    ]


@pytest.mark.parametrize(("caster", "found"), [("Ally", []), ("Alcott", ["order", "order"])])
def test_another_players_spell_keeps_that_players_pace(caster, found):
    def blessed(delay):
        ally = described(PLAYER, setting("object_id", ALLY), setting("weenie.name", "Ally"))
        caster_id = ALLY if caster == "Ally" else the(caster)
        spell = (
            altered(curse("attribute", 1, 20.0)[0], setting("enchantment.caster_id", caster_id)),
            text(f"{caster} cast Strength Other III on you"),
            make(SCRIPT, object_id=the(PLAYER), script="attrib_up_red", intensity=1.0),
        )
        own = (
            text("Meanwhile.", "broadcast"),
            make(SCRIPT, object_id=the(PLAYER), script="hide", intensity=1.0),
        )
        return afterwards((0.5, ally), *sorted([(delay, *spell), (4, *own)], key=lambda one: one[0]))

    assert counted(blessed(2), blessed(6)) == found


@pytest.mark.parametrize(("before", "found"), [(["hidden"], []), (["gravity"], ["order"])])
def test_another_player_gets_up_from_a_death_while_arriving_at_the_lifestone(before, found):
    def state(flags):
        return make("Item_SetState", object_id=ALLY, state=flags, instance_sequence=0, state_sequence=1)

    ally = described(PLAYER, setting("object_id", ALLY), setting("weenie.name", "Ally"))
    ends = state(["report_collisions"]), altered(gesture(PLAYER), setting("object_id", ALLY))
    old, new = (afterwards((0.5, ally), (1, state(before), *some)) for some in (ends, ends[::-1]))
    assert counted(old, new) == found


@pytest.mark.parametrize(("is_echo", "found"), [(True, []), (False, ["order"])])
def test_the_sound_of_a_plate_races_the_echo_of_the_next_step(is_echo, found):
    ends = (
        sound(PLAYER, "trigger_activated"),
        altered(gesture(PLAYER, "wave"), setting("is_autonomous", is_echo)),
    )
    old, new = (afterwards((1, step(HALL)), (1.01, *some)) for some in (ends, ends[::-1]))
    assert counted(old, new) == found


def test_a_damaged_motion_that_changes_places_with_a_state_is_a_difference():
    state = make(
        "Item_SetState", object_id=the(PLAYER), state=["hidden"], instance_sequence=0, state_sequence=9
    )
    motion = gesture(PLAYER)
    cut = motion.with_data(motion.data[:10])
    assert counted(afterwards((1, state, cut)), afterwards((1, cut, state))) == ["order"]


@pytest.mark.parametrize(("seconds", "found"), [(40, ["missing"]), (10, [])])
def test_a_spell_that_runs_out_long_before_a_fight_does_so_in_both_runs(seconds, found):
    def waiting(*ended):
        fight = ace("fight")
        arming = pick(fight, "Combat_ChangeCombatMode")[0]
        slow = [
            placed(
                one.data,
                one.direction,
                one.queue,
                one.frame,
                one.time + seconds * (one.time >= arming.time),
                one.sequence,
            )
            for one in fight
        ]
        return spliced(slow, slow[fight.index(arming) - 1], *ended)

    assert counted(waiting((1, make("Magic_RemoveEnchantment", spell_id=2, layer=1))), waiting()) == found


@pytest.mark.parametrize(("stay", "found"), [(20, []), (62, []), (75, ["missing"]), (100, ["missing"])])
def test_a_run_may_be_over_before_a_summoned_portal_ends(stay, found):
    portal = described("Life Stone", setting("object_id", NEWCOMER), setting("weenie.class_id", 1955))
    end = 60, make("Item_DeleteObject", object_id=NEWCOMER, instance_sequence=0)
    last = make("Communication_Talk", text="Hm")
    assert counted(afterwards((1, portal), end, (100, last)), afterwards((1, portal), (stay, last))) == found


SCRIPTED = ["missing", "movement.state.forward_command"]


@pytest.mark.parametrize(
    ("target", "falls", "found"),
    [("Alcott", True, []), ("Alcott", False, SCRIPTED), (PLAYER, False, SCRIPTED)],
)
def test_a_chess_piece_takes_another_in_any_number_of_swings(target, falls, found):
    def taking(*heights):
        swing = altered(
            pick(ace("fight"), MOTION, movement__flags=["sticky"])[0],
            setting("object_id", the(CRIER)),
            setting("movement.sticky_target_id", the(target)),
        )
        strokes = (
            altered(swing, setting("movement.state.forward_command", f"attack_{one}1")) for one in heights
        )
        return afterwards(
            *((1 + at / 5, one) for at, one in enumerate(strokes)), (2, *[gesture(target, "dead")] * falls)
        )

    assert sorted(counted(taking("high", "med"), taking("low"))) == found
