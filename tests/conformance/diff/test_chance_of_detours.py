"""What differs because a fight has put the player elsewhere, or killed it at another moment."""

import math
from operator import itemgetter

import pytest

from acdissect.conformance.diff import compare
from tests.conformance.diff.planting import (
    CREATION,
    MOTION,
    ace,
    altered,
    changed,
    id_of,
    pick,
    setting,
    spliced,
)
from tests.conformance.diff.runs import make
from tests.conformance.diff.staging import (
    ATTACK,
    DRUDGE,
    LOGIN,
    LOOTING,
    NEWCOMER,
    PLAYER,
    counted,
    described,
    gesture,
    newcomer,
    sound,
    staged,
    text,
    the,
    turn_to,
    vital,
)
from tests.conformance.diff.test_chance_of_clocks import afterwards
from tests.support import needs_shared

pytestmark = needs_shared

ROOM, NEXT_ROOM, FIELD, NEXT_LANDBLOCK = 0xA9B40155, 0xA9B40156, 0xA9B4001A, 0xA9B30020


def sent_to(name, cell=FIELD):
    walk = pick(ace("replay-retail"), MOTION, movement__movement_type="move_to_object")[0]
    goal = setting("movement.target_id", the(name)), setting("movement.destination.cell_id", cell)
    return altered(walk, setting("object_id", the(PLAYER)), setting("movement.stance", "sword_combat"), *goal)


def step_into(cell):
    return altered(pick(ace("fight"), "Movement_AutonomousPosition")[0], setting("position.cell_id", cell))


def running_at(speed):
    echo = pick(ace("fight"), MOTION, movement__state__forward_command="run_forward")[0]
    return altered(echo, setting("movement.state.forward_speed", speed))


def fixture():
    return described("Life Stone", setting("object_id", 0x7A9B4999), setting("weenie.class_id", 9999))


@pytest.mark.parametrize(
    ("goal", "cell", "theirs", "delay", "is_excused"),
    [
        (DRUDGE, ROOM, NEXT_ROOM, 0.1, True),
        (DRUDGE, NEXT_LANDBLOCK, NEXT_ROOM, 0.1, True),
        (DRUDGE, ROOM, ROOM, 0.1, False),
        (DRUDGE, FIELD, NEXT_ROOM, 0.1, False),  # one sees the same from all over a landblock
        (DRUDGE, ROOM, NEXT_ROOM, 2.0, False),
        ("Life Stone", ROOM, NEXT_ROOM, 0.1, False),
    ],
)
def test_what_is_seen_only_from_where_a_monster_has_led_the_player(goal, cell, theirs, delay, is_excused):
    plain = staged((0.1, sent_to(goal)), (0.5, step_into(theirs)), after=ATTACK)
    led = staged((0.1, sent_to(goal)), (0.5, step_into(cell)), (0.5 + delay, fixture()), after=ATTACK)
    assert counted(plain, led) == ["extra"] * (not is_excused)
    assert counted(led, plain) == ["missing"] * (not is_excused)


@pytest.mark.parametrize(
    ("goal", "steps", "found"), [(DRUDGE, 1, []), (DRUDGE, 0, ["extra"]), ("Alcott", 1, ["extra"])]
)
def test_a_client_may_go_to_what_it_is_only_turned_to(goal, steps, found):
    turn = 0.1, turn_to(the(goal), "sword_combat")
    led = staged(turn, *[(0.2, step_into(ROOM))] * steps, (0.3, fixture()), after=ATTACK)
    assert counted(staged(turn, after=ATTACK), led) == found


def test_a_room_that_the_player_enters_after_the_charge_is_no_detour():
    led = staged((0.1, sent_to(DRUDGE)), (5, step_into(ROOM)), (5.1, fixture()), after=ATTACK)
    assert counted(ace("fight"), led) == ["extra"]


@pytest.mark.parametrize(
    ("cell", "delay", "found"), [(ROOM, 1, []), (FIELD, 1, ["extra"]), (ROOM, 4, ["extra"])]
)
def test_a_charge_into_another_room_needs_no_step_of_the_clients(cell, delay, found):
    led = staged((0.1, sent_to(DRUDGE, cell)), (delay, fixture()), after=ATTACK)
    assert counted(ace("fight"), led) == found


@pytest.mark.parametrize(
    ("after", "deaths", "found"),
    [
        (ATTACK, (9.5, 8.5), []),
        (ATTACK, (9.5, 9.3), ["movement.state.forward_speed"]),
        (ATTACK, (8.5, 8.7), ["movement.state.forward_speed"]),
        (LOGIN, (9.5, 8.5), ["movement.state.forward_speed"]),
    ],
)
def test_vitae_slows_the_steps_that_follow_the_death_in_one_run_only(after, deaths, found):
    def running(death, speed):
        step = running_at(speed)
        lag = 0 if after == ATTACK else 8  # before the fight
        scene = sorted([(9 - lag, step), (death - lag, gesture(PLAYER, "dead"))], key=lambda one: one[0])
        return staged(*scene, after=after)

    differences = counted(running(deaths[0], 1.46), running(deaths[1], 1.44))
    assert [one for one in differences if one != "order"] == found


@pytest.mark.parametrize(
    ("goal", "north", "delay", "is_excused"),
    [
        (DRUDGE, 120.0, 1, True),
        (DRUDGE, 60.0, 1, False),
        (DRUDGE, 120.0, 4, False),
        ("Alcott", 120.0, 1, False),
    ],
)
def test_a_charge_out_of_doors_brings_only_what_is_far_into_sight(goal, north, delay, is_excused):
    far = altered(fixture(), setting("physics.position.origin", {"x": 84.0, "y": north, "z": 94.0}))
    plain = staged((0.1, sent_to(goal)), after=ATTACK)
    led = staged((0.1, sent_to(goal)), (delay, far), after=ATTACK)
    assert counted(plain, led) == ["extra"] * (not is_excused)
    assert counted(led, plain) == ["missing"] * (not is_excused)


def creating(x, *before, after=LOOTING, verb="created"):
    """As ACE does it, in front of the player."""
    origin = {"x": x, "y": 13.042319, "z": 94.0}
    where = f"0xA9B40019 [{x:f} 13.042319 94.000000] 1.000000 0.000000 0.000000 0.000000"
    words = f"+Warden has {verb} Life Stone (0x{NEWCOMER:08X}) at {where}."
    audit = altered(pick(ace("fight"), "Communication_ChannelBroadcast")[0], setting("text", words))
    stone = altered(fixture(), setting("object_id", NEWCOMER), setting("physics.position.origin", origin))
    command = make("Communication_Talk", text="@create 9999")
    return staged(*before, (1, command), (1.01, audit, stone), after=after)


def test_what_is_created_after_a_turn_to_a_corpse_stands_where_the_fight_has_it():
    here, there, both = 84.123451, 85.912345, ["physics.position.origin.x", "text"]
    assert counted(creating(here), creating(there)) == []
    assert counted(creating(here), creating(there, verb="made")) == ["text"]
    assert sorted(counted(creating(here, after=LOGIN), creating(there, after=LOGIN))) == both
    step = 0.5, step_into(0xA9B40019)  # which tells the server the player's own heading
    assert sorted(counted(creating(here, step), creating(there, step))) == both


@pytest.mark.parametrize(("delay", "is_noted"), [(8.0, False), (9.5, True)])
def test_a_death_in_another_fight_is_pointed_out(delay, is_noted):
    def dying(delay):
        attack = altered(pick(ace("fight"), ATTACK)[0], setting("object_id", the("Alcott")))
        return staged(
            *sorted([(9, attack), (delay, gesture(PLAYER, "dead"))], key=itemgetter(0)), after=ATTACK
        )

    notes = compare(dying(8.5), dying(delay)).notes
    assert any("died in another fight in each run" in note for note in notes) == is_noted


def slain(y, *before, noted=None, says=True, turn=0.0):
    def place(y):
        rotation = {"w": math.cos(turn), "x": 0.0, "y": 0.0, "z": math.sin(turn)}
        return {"cell_id": FIELD, "origin": {"x": 80.0, "y": y, "z": 94.0}, "rotation": rotation}

    own = setting("object_id", NEWCOMER), setting("weenie.name", f"Corpse of {PLAYER}")
    corpse = described(f"Corpse of {DRUDGE}", *own, setting("physics.position", place(y)))
    record = make(
        "Qualities_PrivateUpdatePosition", sequence=0, key="last_outside_death", value=place(noted or y)
    )
    words = [text(f"Your corpse is located at ({42 + y / 240:.1f}N, 33.6E).", "broadcast")] * says
    return staged((0.1, *before), (0.5, gesture(PLAYER, "dead")), (2, record, *words, corpse))


def test_the_players_corpse_lies_where_a_charge_has_ended():
    charge = sent_to(DRUDGE)
    assert counted(slain(30.0, charge), slain(42.5, charge)) == []
    assert counted(slain(30.0, charge), slain(42.5, charge, noted=35.0)) == ["value.origin.y"]
    assert counted(slain(30.0, charge), slain(42.5, charge, says=False)) == ["missing"]


@pytest.mark.parametrize("case", ["stood", "walked to a stone", "ran on", "too far"])
def test_the_players_corpse_strays_for_no_other_cause(case):
    key_press = pick(ace("town"), "Movement_MoveToState")[0]
    before = {
        "stood": (),
        "walked to a stone": (sent_to("Life Stone"),),
        "ran on": (sent_to(DRUDGE), key_press),
        "too far": (sent_to(DRUDGE),),
    }[case]
    found = counted(slain(30.0, *before), slain(90.0 if case == "too far" else 42.5, *before))
    assert sorted(found) == ["physics.position.origin.y", "text", "value.origin.y"]


@pytest.mark.parametrize(
    ("has_turned", "turn", "is_excused"), [(True, 0.9, True), (True, 0.0, False), (False, 0.9, False)]
)
def test_the_players_corpse_faces_where_the_monster_stood(has_turned, turn, is_excused):
    before = [altered(turn_to(the(DRUDGE)), setting("object_id", the(PLAYER)))] * has_turned
    found = counted(slain(30.0, *before, turn=0.4), slain(30.0, *before, turn=turn))
    assert sorted(found) == ["physics.position.rotation", "value.rotation"] * (not is_excused)


@pytest.mark.parametrize(("burdens", "found"), [((6690, 6000), []), ((6000, 6690), ["weenie.burden"])])
def test_the_players_corpses_go_by_their_deaths_and_not_by_their_places(burdens, found):
    def dying(places, burdens):
        timed = []
        for number, (y, burden) in enumerate(zip(places, burdens, strict=True)):
            news = make(
                "Combat_HandlePlayerDeathEvent", text="Down!", object_id=the(PLAYER), killer_id=the(DRUDGE)
            )
            corpse = described(
                f"Corpse of {DRUDGE}",
                setting("object_id", NEWCOMER + number),
                setting("weenie.name", f"Corpse of {PLAYER}"),
                setting("weenie.burden", burden),
                setting("physics.position.origin.y", y),
            )
            start = 1.2 * number
            timed += (
                (start + 0.1, sent_to(DRUDGE)),
                (start + 0.5, news, gesture(PLAYER, "dead")),
                (start + 1, corpse),
            )
        return staged(*timed)

    assert counted(dying((18.0, 14.0), (6690, 6000)), dying((16.0, 18.0), burdens)) == found


@pytest.mark.parametrize(
    ("goal", "strays", "is_excused"),
    [(DRUDGE, True, True), (DRUDGE, False, False), ("Life Stone", True, False)],
)
def test_a_monster_may_lead_the_player_onto_a_pressure_plate(goal, strays, is_excused):
    def click(command):
        return sound(PLAYER, "trigger_activated"), gesture("Door", command)

    step = step_into(FIELD)
    aside = altered(step, setting("position.origin.x", (3.0).__add__)) if strays else step
    old = staged((0.1, sent_to(goal)), (0.5, step), (2, step), (2.01, *click("on")))
    new = staged((0.1, sent_to(goal)), (0.5, aside), (0.51, *click("on")), (2, step), (2.01, *click("off")))
    report = compare(old, new)
    assert (not report.differences, any("pressure plate" in one for one in report.notes)) == (
        is_excused,
        is_excused,
    )


@pytest.mark.parametrize(("pressed_at", "is_excused"), [(2.0, True), (0.3, False)])
def test_a_plate_counts_once_the_player_has_walked_on_from_the_monster(pressed_at, is_excused):
    before = (0.1, sent_to(DRUDGE)), (pressed_at, pick(ace("town"), "Movement_MoveToState")[0])
    aside = altered(step_into(FIELD), setting("position.origin.x", (3.0).__add__))
    trodden = staged(*before, (2.5, aside), (2.51, sound(PLAYER, "trigger_activated")))
    assert counted(staged(*before), trodden) == ["extra"] * (not is_excused)


def of_the_drudge(message, *changes):
    return altered(message, setting("object_id", id_of("fight-replay", DRUDGE)), *changes)


def home_of_the_drudge():
    creation = pick(ace("fight-replay"), CREATION, object_id=id_of("fight-replay", DRUDGE))[0]
    return creation.fields["physics"]["position"]


def pursuit(metres_east):
    home = home_of_the_drudge()
    return of_the_drudge(
        sent_to(PLAYER, home["cell_id"]),
        setting("movement.target_id", id_of("fight-replay", PLAYER)),
        setting("movement.destination.origin", home["origin"] | {"x": home["origin"]["x"] + metres_east}),
    )


def with_the_corpse_moved(run, metres_east):
    body = pick(run, CREATION, weenie__name=f"Corpse of {DRUDGE}")
    return changed(run, body, setting("physics.position.origin.x", metres_east.__add__))


@pytest.mark.parametrize(("goal", "found"), [(9.0, []), (-9.0, ["physics.position"])])
def test_a_corpse_may_lie_where_its_monster_was_last_sent(goal, found):
    run = ace("fight-replay")
    run = spliced(run, pick(run, ATTACK)[0], (2, pursuit(goal)))
    assert counted(ace("fight"), with_the_corpse_moved(run, 9.0)) == found


@pytest.mark.parametrize(("is_told", "found"), [(False, []), (True, ["physics.position"])])
def test_a_monster_that_is_sent_again_until_it_dies_may_have_moved_untold(is_told, found):
    run, home = ace("fight-replay"), home_of_the_drudge()
    step = of_the_drudge(
        pick(run, "Movement_PositionEvent")[0],
        setting("position.cell_id", home["cell_id"]),
        setting("position.origin", home["origin"]),
    )
    last_blow = pick(run, "Combat_HandleAttackerNotificationEvent")[-1]
    run = spliced(run, last_blow, *[(1.0, step)] * is_told, (1.2, pursuit(0.0)))
    assert counted(ace("fight"), with_the_corpse_moved(run, 6.0)) == found


@pytest.mark.parametrize(
    ("after", "goal", "is_excused"),
    [(LOOTING, "Life Stone", True), (LOOTING, "Alcott", False), (LOGIN, "Life Stone", False)],
)
def test_a_fight_may_shift_the_player_out_of_an_objects_reach(after, goal, is_excused):
    turning = staged((1, turn_to(the("Life Stone"))), after=after)
    assert (counted(turning, staged((1, sent_to(goal)), after=after)) == []) == is_excused


@pytest.mark.parametrize(
    ("burdens", "speeds", "is_excused"),
    [
        ((15_100, 15_400), (1.46, 1.44), True),
        ((15_100, 15_101), (1.46, 1.44), False),
        ((15_100, 15_400), (1.46, -1.44), False),
        ((15_100, 15_400), (1.44, 1.46), False),
        ((15_100, 15_100), (1.46, 1.44), False),
        ((14_100, 14_900), (1.46, 1.44), False),  # a strength of 100 carries 15,000
    ],
)
def test_loot_slows_a_player_who_is_overloaded(burdens, speeds, is_excused):
    def laden(burden, speed):
        return afterwards(
            (1, make("Qualities_PrivateUpdateInt", sequence=0, key="encumbrance_val", value=burden)),
            (2, running_at(speed)),
        )

    assert ("movement.state.forward_speed" not in counted(*map(laden, burdens, speeds))) == is_excused


@pytest.mark.parametrize(("left", "found"), [(0, []), (1, ["movement.state.forward_speed"])])
def test_a_fight_that_exhausts_the_player_slows_it(left, found):
    def after_evading(left, speed):
        evasion = make("Combat_HandleEvasionDefenderNotificationEvent", attacker_name=DRUDGE)
        return afterwards((1, vital("stamina", left), evasion), (2, running_at(speed)))

    assert counted(after_evading(3, 1.46), after_evading(left, 1.1)) == found


@pytest.mark.parametrize(
    ("has_turned", "axis", "found"),
    [
        (True, "z", []),
        (False, "z", ["physics.position.rotation"]),
        (True, "x", ["physics.position.rotation"]),
    ],
)
def test_an_npc_that_has_turned_to_the_player_may_face_any_way_when_met_again(has_turned, axis, found):
    def met_again(axis, sine):
        turn = altered(turn_to(the(PLAYER)), setting("object_id", the("Alcott")))
        rotation = dict.fromkeys("xyz", 0.0) | {"w": math.sqrt(1 - sine * sine), axis: sine}
        again = described("Alcott", setting("physics.position.rotation", rotation))
        return afterwards(*[(1, turn)] * has_turned, (40, again))

    assert counted(met_again("z", 0.78), met_again(axis, 0.18)) == found


@pytest.mark.parametrize(
    ("class_id", "delay", "steps", "flashes", "found"),
    [
        (None, 20, 1, 1, []),
        (None, 20, 0, 1, ["missing"]),
        (None, 1, 1, 1, ["missing"]),
        (9999, 20, 1, 1, ["missing"]),
        (None, 20, 1, 2, ["missing"]),
    ],
)
def test_a_slain_monster_may_be_replaced_out_of_sight(class_id, delay, steps, flashes, found):
    its_class = setting("weenie.class_id", lambda drudges: class_id or drudges)
    born = described(DRUDGE, setting("object_id", NEWCOMER), setting("physics.children", []), its_class)
    flash = make("Effects_PlayScriptType", object_id=NEWCOMER, script="create", intensity=1.0)
    echo = pick(ace("fight"), "Movement_PositionEvent", object_id=the(PLAYER))[-1]
    assert (
        counted(afterwards((1, born, *[flash] * flashes)), afterwards((delay, born, *[echo] * steps)))
        == found
    )


@pytest.mark.parametrize(("x", "found"), [(80.123457, []), (110.123457, ["physics.position"])])
def test_an_older_corpse_may_come_into_sight_just_after_a_death(x, found):
    def corpse(number, x):
        its = {"object_id": NEWCOMER + 10 + number, "weenie.name": "Corpse of Newcomer"}
        body = described(f"Corpse of {DRUDGE}", *(setting(*one) for one in its.items()))
        return altered(body, setting("physics.position.origin", {"x": x, "y": 10.0, "z": 94.0}))

    def slaying(delay, first_x):
        timed = [(delay, corpse(0, first_x)), (21, corpse(1, 140.123457))]
        for number, home in enumerate((80.123457, 140.123457)):
            who = setting("object_id", NEWCOMER + number)
            timed += (
                (0.1, newcomer(home, 10.0, who)),
                (0.5 + 19 * number, altered(gesture(DRUDGE, "attack_med1", "hand_combat"), who)),
                (1 + 19 * number, altered(gesture(DRUDGE, "dead"), who)),
            )
        return afterwards(*sorted(timed, key=itemgetter(0)))

    assert [one for one in counted(slaying(2, 80.5), slaying(20.5, x)) if one != "order"] == found
