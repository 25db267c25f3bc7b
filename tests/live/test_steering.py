"""What a replay does unasked where dice have moved its goal or spared its target."""

import math
from collections import Counter

import pytest

from acdissect.conformance.landblocks import own_position
from tests.live.sessions import PLAYER, SAMPLE, edited, hold, messages_of, named, script, simulate
from tests.live.test_pacing import DONE, at, sent_at, talk, use
from tests.support import RETAIL, needs_shared

RAT, STONE = 0x80000001, 0x7A9B4001
CELL = 0xA9B40019  # x from 72 to 96, y from 0 to 24
HEARTBEAT, ATTACK, CAST = (
    "Movement_AutonomousPosition",
    "Combat_TargetedMeleeAttack",
    "Magic_CastTargetedSpell",
)
TELL = "Communication_HearDirectSpeech"
COUNTERS = {f"{name}_sequence": 0 for name in ("instance", "server_control", "teleport", "force_position")}
KILL = ("s2c", "Combat_HandleVictimNotificationEventOther", {"text": "Down!"})
STOPPED = ("s2c", "Combat_HandleAttackDoneEvent", {"error": "action_cancelled"})
REST = ("c2s", "Combat_ChangeCombatMode", {"mode": "non_combat"})


def origin(x, y):
    return {"cell_id": CELL, "origin": {"x": x, "y": y, "z": 94.0}}


def place(x, y):
    return origin(x, y) | {"rotation": {"w": 1.0, "x": 0.0, "y": 0.0, "z": 0.0}}


def standing(x, y):
    return "c2s", HEARTBEAT, {"position": place(x, y), "on_ground": True, **COUNTERS}


def described(object_id, x, y):
    def move(copy):
        copy.fields["object_id"] = object_id
        copy.fields["physics"]["position"] = place(x, y)

    rat = next(one for one in named(messages_of(SAMPLE), "Item_CreateObject") if "Rat" in str(one.fields))
    return "s2c", rat.name, edited(rat, move).fields


def gift(object_id, name, class_id):
    def give(copy):
        copy.fields["object_id"] = object_id
        copy.fields["weenie"] |= {"name": name, "class_id": class_id, "container_id": PLAYER}

    creations = named(messages_of(SAMPLE), "Item_CreateObject")
    model = next(one for one in creations if "container_id" in one.fields["weenie"])
    slot = {"object_id": object_id, "container_id": PLAYER, "slot": 0, "container_kind": "item"}
    return ("s2c", "Item_ServerSaysContainId", slot), ("s2c", model.name, edited(model, give).fields)


def sent_to(object_id, x, y):
    distances = {"distance_to_object": 0.6, "min_distance": 0.0, "fail_distance": 15.0}
    parameters = {"flags": [], **distances, "speed": 1.0, "walk_run_threshold": 15.0, "heading": 0.0}
    movement = {
        "movement_type": "move_to_object",
        "flags": [],
        "stance": "non_combat",
        "target_id": object_id,
    }
    movement |= {"destination": origin(x, y), "move_parameters": parameters, "run_rate": 1.0}
    counters = dict.fromkeys(("instance_sequence", "movement_sequence", "server_control_sequence"), 0)
    fields = {"object_id": PLAYER, **counters, "is_autonomous": False, "movement": movement}
    return "s2c", "Movement_SetObjectMovement", fields


def path(run):
    places = (own_position(one, 0) for one in named(run.sent, HEARTBEAT))
    return [(round(one.x, 1), round(one.y, 1)) for one in places]


def errand(x, y, *later):
    """The player stands at 80/10, and uses a rat, to which the server sends it."""
    return at(
        (0, standing(80, 10)),
        (0.1, described(RAT, x, y)),
        (0.1, described(STONE, 80, 11)),
        (1, use(RAT)),
        (1.1, sent_to(RAT, x, y)),
        (3, standing(85, 10)),
        (4, DONE),
        *later,
    )


def test_the_recorded_steps_do_where_the_goal_has_not_moved():
    assert path(simulate(errand(86, 10))) == [(80, 10), (85, 10)]


@needs_shared
def test_a_server_that_plays_the_retail_session_gets_only_its_steps():
    recorded = messages_of(RETAIL)
    places = [own_position(one, 0) for one in named(simulate(recorded, speed=0).sent, HEARTBEAT)]
    assert Counter(places) == Counter(own_position(one, 0) for one in named(recorded, HEARTBEAT))


def test_it_runs_to_a_goal_that_stands_elsewhere_and_no_recorded_step_pulls_it_away():
    run = simulate(errand(86, 10), errand(80, 19))
    assert path(run) == [(80, 10), (80, 17.8), (80, 17.8)]
    walked = sent_at(run, HEARTBEAT)[1] - sent_at(run, "Inventory_UseEvent")[0]
    assert walked == pytest.approx(9 / 6, abs=0.2)
    assert own_position(named(run.sent, HEARTBEAT)[1], 0)[4:] == pytest.approx((1, 0, 0, 0))  # north


def test_it_faces_the_goal_from_the_cell_in_which_it_stands():
    run = simulate(errand(86, 10), errand(71, 10))
    arrival = own_position(named(run.sent, HEARTBEAT)[1], 0)
    assert arrival == pytest.approx((CELL, 72.2, 10, 94, math.sqrt(0.5), 0, 0, math.sqrt(0.5)), rel=1e-6)
    further = own_position(named(simulate(errand(86, 10), errand(70, 10)).sent, HEARTBEAT)[1], 0)
    assert further.cell_id == CELL - 8


@pytest.mark.parametrize(("answered", "steps"), [(2.0, [17.8]), (8.0, [17.8, 18.3, 18.8])])
def test_it_closes_in_on_a_creature_until_its_gift_is_taken(answered, steps):
    def giving(x, y):
        return at(
            (0, standing(80, 10)),
            (0.1, described(RAT, x, y)),
            *((0.1, one) for one in gift(STONE, "Mead", 2463)),
            (1, ("c2s", "Inventory_GiveObjectRequest", {"target_id": RAT, "object_id": STONE, "amount": 1})),
            (1.1, sent_to(RAT, x, y)),
            (2, ("s2c", "Item_ServerSaysRemove", {"object_id": STONE})),
            (12, talk("There.")),
        )

    run = simulate(giving(86, 10), giving(80, 19), hold("Item_ServerSaysRemove", answered))
    assert path(run) == [(80, 10), *((80, y) for y in steps)]


def test_the_late_news_of_a_stack_does_not_end_a_walk():
    burnt = (
        1.2,
        ("s2c", "Item_UpdateStackSize", {"sequence": 0, "object_id": STONE, "stack_size": 1, "value": 1}),
    )

    def using(x, y):
        return at(
            (0, standing(80, 10)),
            (0.1, described(RAT, x, y)),
            (1, use(RAT)),
            (1.1, sent_to(RAT, x, y)),
            burnt,
            (4, DONE),
        )

    assert path(simulate(using(86, 10), using(80, 19), hold(DONE[1], 2))) == [(80, 10), (80, 17.8)]


def looting(x, *later):
    """The server only turns the player to the corpse."""
    direction, name, corpse = described(RAT, x, 10)
    corpse["weenie"] |= {"behavior": ["corpse"], "item_type": ["container"]}
    *_, turn = sent_to(RAT, x, 10)
    parameters = {"flags": [], "speed": 1.0, "heading": 0.0}
    turn["movement"] = {"movement_type": "turn_to_object", "flags": [], "stance": "non_combat"}
    turn["movement"] |= {"target_id": RAT, "target_heading": 0.0, "turn_parameters": parameters}
    told = "s2c", "Movement_SetObjectMovement", turn
    return at((0, standing(80, 10)), (0.1, (direction, name, corpse)), (1, use(RAT)), (1.1, told), *later)


def test_it_walks_to_a_corpse_that_it_could_open_but_cannot_loot_from_where_it_stands():
    take = 3, ("c2s", "Inventory_PutItemInContainer", {"object_id": 7, "container_id": PLAYER, "slot": 0})
    recorded, live = (
        looting(81, (2, DONE), take, (6, REST)),
        looting(76, (2, DONE), take, (3.1, sent_to(RAT, 76, 10))),
    )
    assert path(simulate(recorded, live)) == [(80, 10), (76.5, 10)]


@pytest.mark.parametrize(("x", "step"), [(86, (85, 10)), (79, (79.5, 10))])
def test_the_recorded_steps_to_a_corpse_do_not_lead_away_from_one_that_lies_at_hand(x, step):
    steps = (1.5, standing(85, 10)), (2, DONE)
    assert path(simulate(looting(86, *steps), looting(x, *steps))) == [(80, 10), step]


def test_it_does_not_cross_the_land_for_a_goal():
    assert path(simulate(errand(86, 10), errand(80, 90))) == [(80, 10), (85, 10)]


@pytest.mark.parametrize(
    ("action", "returns"),
    [
        (use(STONE), True),
        (("c2s", "Communication_Talk", {"text": "@create 7"}), True),
        (use(RAT), False),
        (("c2s", "Item_Appraise", {"object_id": STONE}), False),
        (("c2s", "Communication_Talk", {"text": "Hello"}), False),
    ],
)
def test_it_goes_back_to_the_recorded_place_for_what_depends_on_that(action, returns):
    run = simulate(errand(86, 10, (9, action)), errand(80, 19, (9, action)), allow_commands=True)
    assert path(run)[3:] == [(85, 10)] * returns
    assert sent_at(run, HEARTBEAT)[-1] < sent_at(run, action[1])[-1]


def fight(action, x, *answers):
    return at(
        (0, standing(80, 10)),
        (0.1, described(RAT, x, 10)),
        *((1 + 0.1 * number, one) for number, one in enumerate((action, *answers))),
        (4, REST),
    )


SWING = ("c2s", ATTACK, {"object_id": RAT, "height": "high", "power": 0.5})
SHOT = ("c2s", "Combat_TargetedMissileAttack", {"object_id": RAT, "height": "high", "accuracy": 0.5})
SPELL = ("c2s", CAST, {"object_id": RAT, "spell_id": 27})
NO_MANA = ("s2c", "Item_UseDone", {"error": "you_dont_have_enough_mana_to_cast"})
GONE = ("s2c", "Item_DeleteObject", {"object_id": RAT, "instance_sequence": 1})


@pytest.mark.parametrize(
    ("action", "x", "answers", "times"),
    [
        (SWING, 90, (STOPPED, SWING, KILL, STOPPED), 2),
        (SWING, 90, (STOPPED, SWING) * 20, 9),
        (SWING, 81, (STOPPED,), 1),  # in reach, so the server has stopped for no reason
        (SWING, 90, (GONE, STOPPED), 1),
        (SHOT, 90, (STOPPED,), 1),  # a bow reaches that far
        (SPELL, 81, (DONE, SPELL, DONE, SPELL, KILL, DONE), 3),
        (SPELL, 81, (NO_MANA,), 1),
    ],
)
def test_an_attack_that_had_killed_is_repeated_if_luck_has_ended_it(action, x, answers, times):
    end = DONE if action is SPELL else STOPPED
    run = simulate(fight(action, x, KILL, end), fight(action, x, *answers))
    assert len(sent_at(run, action[1])) == times
    assert sent_at(run, REST[1])[0] > sent_at(run, action[1])[-1]


@pytest.mark.parametrize(("action", "end"), [(SWING, STOPPED), (SPELL, DONE)])
def test_an_attack_is_not_repeated_from_the_lifestone(action, end):
    teleport = "s2c", "Effects_PlayerTeleport", {"teleport_sequence": 1}
    arrival = "s2c", "Item_CreateObject", described(PLAYER, 80, 10)[2]
    arrival[2]["physics"]["position"]["cell_id"] = 0xDA550019
    run = simulate(fight(action, 81, KILL, end), fight(action, 81, teleport, arrival, end))
    assert len(sent_at(run, action[1])) == 1


def test_a_charge_that_stalls_is_tried_from_other_distances():
    run = simulate(fight(SWING, 81, KILL, STOPPED), fight(SWING, 86, sent_to(RAT, 86, 10)))
    assert path(run)[1:5] == [(84.8, 10), (84, 10), (83, 10), (85.3, 10)]
    struck = fight(SWING, 86, sent_to(RAT, 86, 10), STOPPED)
    assert path(simulate(fight(SWING, 81, STOPPED), struck)) == [(80, 10)]


def test_a_charge_that_stalls_after_the_recorded_steps_is_tried_from_other_distances():
    charge = sent_to(RAT, 86, 10), standing(85.5, 10)
    recorded = fight(SWING, 86, *charge, KILL, STOPPED)
    assert path(simulate(recorded)) == [(80, 10), (85.5, 10)]
    assert path(simulate(recorded, fight(SWING, 86, *charge)))[1:5] == [
        (85.5, 10),
        (84, 10),
        (83, 10),
        (85.3, 10),
    ]


def test_the_kill_of_another_monster_does_not_end_the_wait_for_the_targets():
    dead = edited(script(sent_to(RAT, 0, 0))[0], _fall_dead)
    fall = ("s2c", dead.name, dead.fields)
    run = simulate(fight(SWING, 81, KILL, fall), fight(SWING, 81, KILL, fall), hold(dead.name, 3), speed=0)
    assert sent_at(run, REST[1])[0] - sent_at(run, ATTACK)[0] == pytest.approx(3, abs=0.3)


def test_a_player_who_was_killed_sooner_is_not_attacked_again_at_the_lifestone():
    fall, rise = (
        ("s2c", "Movement_SetObjectMovement", edited(script(sent_to(RAT, 0, 0))[0], change).fields)
        for change in (_fall_dead, lambda copy: _fall_dead(copy, "ready"))
    )
    recorded = at(
        (0, standing(80, 10)),
        (0.1, described(RAT, 90, 10)),
        (1, SWING),
        (6, KILL),
        (6, fall),
        (6.1, STOPPED),
        (8, REST),
    )
    assert len(sent_at(simulate(recorded, fight(SWING, 90, KILL, fall, STOPPED, rise)), ATTACK)) == 1


def _fall_dead(copy, command="dead"):
    state = {"flags": ["forward_command"], "forward_command": command, "actions": []}
    movement = {"movement_type": "interpreted_state", "flags": [], "stance": "non_combat", "state": state}
    copy.fields.update(object_id=RAT, instance_sequence=1, movement_sequence=9, movement=movement)


def test_an_attack_that_had_not_killed_is_not_repeated():
    assert len(sent_at(simulate(fight(SWING, 90, STOPPED)), ATTACK)) == 1


def test_a_cast_at_a_monster_that_is_dead_already_still_gets_its_end():
    dead = edited(script(sent_to(RAT, 0, 0))[0], _fall_dead)
    fall = ("s2c", dead.name, dead.fields)
    late_end = ("s2c", "Item_UseDone", {"error": "target_not_acquired"})
    early = at((0, standing(80, 10)), (0.1, described(RAT, 81, 10)), (0.1, fall), (1, SPELL), (1.1, late_end))
    run = simulate(fight(SPELL, 81, KILL, fall, DONE), early, hold(DONE[1], 1.5), speed=0)
    assert sent_at(run, REST[1])[0] - sent_at(run, CAST)[0] == pytest.approx(1.5, abs=0.3)


def test_anothers_line_does_not_end_the_wait_for_an_npcs():
    def tell(speaker):
        who = {"sender_name": "Bert", "sender_id": speaker, "target_id": PLAYER}
        return "s2c", TELL, {"text": "Hear ye!", "text_type": "tell", "secret_flags": 0, **who}

    def talk(*lines):
        return at((0.1, described(RAT, 81, 10)), (1, use(RAT)), (1.1, DONE), *lines, (30, REST))

    waits = [
        sent_at(simulate(talk((1.3, tell(RAT))), talk((1.3, tell(one))), speed=0), REST[1])[0]
        for one in (RAT, STONE)
    ]
    assert waits[1] - waits[0] == pytest.approx(2.3, abs=0.2)


@pytest.mark.parametrize(("command", "is_rolled"), [("@ciloot 2", True), ("@ci 101", False)])
def test_what_a_command_rolls_stands_in_for_what_it_rolled_in_the_recording(command, is_rolled):
    def session(first, *names):
        gifts = (one for n, name in enumerate(names) for one in gift(first + n, name, first % 256 + n))
        appraisal = "c2s", "Item_Appraise", {"object_id": first + 1}
        return at((0, talk(command)), *((0.01, one) for one in gifts), (1, appraisal))

    run = simulate(session(0x80000010, "Cap", "Gem"), session(0x80000020, "Axe", "Ring"), allow_commands=True)
    appraised = [one.fields["object_id"] for one in named(run.sent, "Item_Appraise")]
    assert appraised == [0x80000021] * is_rolled
    assert bool(run.report.differences) != is_rolled


def gesture(command):
    state = {"flags": ["forward_command"], "forward_command": command, "actions": []}
    movement = {"movement_type": "interpreted_state", "flags": [], "stance": "non_combat", "state": state}
    direction, name, fields = sent_to(RAT, 0.0, 0.0)
    return direction, name, fields | {"object_id": RAT, "movement": movement}


def spoken_to(*answers, name="Alcott"):
    fields = {"text": "Hello", "sender_name": name, "sender_id": RAT, "target_id": PLAYER}
    tell = "s2c", TELL, fields | {"text_type": "tell", "secret_flags": 0}
    return use(RAT), standing(80.0, 11.0), DONE, *(tell if one == "tell" else gesture(one) for one in answers)


@pytest.mark.parametrize(
    ("recorded", "live", "uses"),
    [
        (spoken_to("tell"), (*spoken_to("twitch1", "ready"), *spoken_to("tell")), 2),
        (spoken_to("tell"), spoken_to("twitch1", "ready") * 5, 3),
        (spoken_to("tell"), spoken_to("twitch1", "tell"), 1),
        (spoken_to("tell"), spoken_to(), 1),
        (spoken_to(), spoken_to("twitch1"), 1),
        (spoken_to("tell", name="Town Crier"), spoken_to("twitch1"), 1),
    ],
)
def test_a_use_that_an_npc_dropped_during_a_gesture_is_made_again(recorded, live, uses):
    def visit(lines):
        return at(
            (0, described(RAT, 80.0, 10.0)), *((1 + n / 10, one) for n, one in enumerate(lines)), (9, REST)
        )

    run = simulate(visit(recorded), visit(live))
    times = [one.time for one in named(run.sent, "Inventory_UseEvent")]
    assert len(times) == uses
    for again in times[1:2]:  # clear of the heartbeat that rolled the gesture
        assert 3 < (again - named(run.got, "Movement_SetObjectMovement")[0].time) % 5 < 3.6


def test_a_spell_without_a_target_is_sent():
    ring = "c2s", "Magic_CastUntargetedSpell", {"spell_id": 1785}
    assert len(sent_at(simulate(fight(ring, 81, DONE)), ring[1])) == 1
