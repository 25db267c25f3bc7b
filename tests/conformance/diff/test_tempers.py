"""A monster that the player's bolt hurts."""

import pytest

from tests.conformance.diff.planting import ace, altered, pick, setting, spliced
from tests.conformance.diff.runs import make
from tests.conformance.diff.staging import DRUDGE, NEWCOMER, PLAYER, counted, gesture, newcomer, the
from tests.conformance.diff.test_bolts_add_up import TARGET, casting, health, line
from tests.conformance.diff.test_natures import stroke
from tests.support import needs_shared

pytestmark = needs_shared


def hurt(swings, seconds):
    """Twice, and the capture goes on for these seconds."""
    run = casting((health(75), line(25)), (health(53), line(22)))
    blows = ((0.3 * number + 0.1, stroke(TARGET, the(PLAYER), "hand_combat")) for number in range(swings))
    return spliced(run, run[-1], *blows, (seconds, health(53)))


@pytest.mark.parametrize(
    ("ours", "theirs", "seconds", "found"),
    [(5, 1, 2.0, []), (4, 0, 2.0, []), (0, 0, 2.0, []), (5, 0, 0.2, []), (5, 0, 2.0, ["missing"])],
)
def test_it_fights_back_in_both_runs_if_it_has_the_time(ours, theirs, seconds, found):
    assert counted(hurt(ours, 2.0), hurt(theirs, seconds)) == found


def before_the_fight():
    run = ace("fight")
    return run[: run.index(pick(run, "Combat_ChangeCombatMode")[0])]


def arming(monster):
    return altered(gesture(DRUDGE, stance="hand_combat"), setting("object_id", monster))


def meeting(roused, x=80.0, *others):
    armed = arming(NEWCOMER)
    swing = altered(armed, setting("movement.state.forward_command", "attack_med1"))
    attack = make("Combat_TargetedMeleeAttack", object_id=NEWCOMER, height="medium", power=0.5)
    step = make("Communication_Talk", text="Hm")
    timed = [(1, step), (roused, armed), (12, attack), *[(14, swing)] * (roused > 12), *others]
    timed.sort(key=lambda one: one[0])
    return spliced(calm := before_the_fight(), calm[-1], (0.1, newcomer(x, x - 70)), *timed)


@pytest.mark.parametrize(
    ("roused", "place", "found"), [(2, 80.0, ["extra"]), (9, 80.0, []), (2, 86.180341, [])]
)
def test_a_monster_that_attacks_on_sight_in_one_run(roused, place, found):
    assert counted(meeting(13, 80.0 if place == 80.0 else 84.314159), meeting(roused, place)) == found


def test_a_spell_of_the_player_on_itself_provokes_nobody():
    buff = 0.5, make("Magic_CastTargetedSpell", object_id=the(PLAYER), spell_id=2)
    assert counted(meeting(13, 80.0, buff), meeting(2, 80.0, buff)) == ["extra"]


def test_a_scattered_friend_may_rouse_it():
    kind = (
        setting("object_id", NEWCOMER + 1),
        setting("weenie.class_id", 9998),
        setting("weenie.name", "Friend"),
    )
    friend = (0.2, newcomer(83.123457, 14.765432, *kind)), (1.8, arming(NEWCOMER + 1))
    assert counted(meeting(13), meeting(2, 80.0, *friend)) == []
