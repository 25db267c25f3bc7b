"""A person clicks while a fight goes on, and dice decide at what point of it each click comes."""

import pytest

from tests.conformance.diff.planting import (
    APPRAISAL,
    MOTION,
    SCRIPT,
    ace,
    altered,
    changed,
    pick,
    setting,
    spliced,
)
from tests.conformance.diff.runs import make
from tests.conformance.diff.staging import (
    ATTACK,
    NEWCOMER,
    PLAYER,
    counted,
    gesture,
    newcomer,
    text,
    the,
    vital,
)
from tests.conformance.diff.test_chance_among_allies import ALLY, ally
from tests.conformance.diff.test_chance_of_clocks import afterwards
from tests.support import needs_shared

pytestmark = needs_shared

DONE = "Combat_HandleAttackDoneEvent"


def click(height="medium", power=0.5):
    return make(ATTACK, object_id=NEWCOMER, height=height, power=power)


def swing(command):
    first = pick(ace("fight"), MOTION, movement__state__forward_command="slash_med")[0]
    aimed = setting("movement.sticky_target_id", NEWCOMER)
    return altered(first, setting("movement.state.forward_command", command), aimed)


def fighting(*timed):
    return afterwards((0.1, newcomer(80.0, 10.0)), *sorted(timed, key=lambda one: one[0]))


@pytest.mark.parametrize(
    ("theirs", "found"),
    [
        (("thrust_high", "thrust_high"), []),
        (("slash_high", "slash_high"), ["movement.state.forward_command"]),
    ],
)
def test_the_swing_after_a_click_may_have_the_power_before_it(theirs, found):
    def swinging(*commands):
        later = ((3 + at, swing(one)) for at, one in enumerate(commands))
        return fighting((1, click()), (1.1, swing("slash_med")), (2.5, click("high", 0.1)), *later)

    assert counted(swinging("slash_high", "thrust_high"), swinging(*theirs)) == found


def test_a_charge_that_falls_short_gives_the_first_clicks_an_end_of_their_own():
    end = make(DONE, error="action_cancelled")
    clicks = (1, click(power=0.11)), (1.01, click(power=0.004)), (4, click("high")), (5, click("low"))
    whole = *clicks, (4.1, swing("slash_high")), (9, end)
    assert counted(fighting(*whole), fighting(*whole, (3, end))) == []
    assert counted(fighting(*whole, (3, end)), fighting(*whole[:-1])) == ["missing"]


@pytest.mark.parametrize(("delay", "found"), [(0.2, []), (-2.2, ["script"])])
def test_blood_is_at_the_height_of_any_click_since_its_swing_began(delay, found):
    run = ace("fight")
    (attack,) = pick(run, ATTACK)
    blood = pick(run, SCRIPT, script="splatter_mid_left_front")[-1]
    clicks = (
        (
            blood.time - attack.time - 0.3 + min(delay, 0) + at / 100,
            altered(attack, setting("height", "high")),
        )
        for at in range(2)
    )
    clicked = spliced(run, attack, *clicks)
    later = [
        one
        for one in pick(clicked, SCRIPT, script="splatter_mid_left_front")
        if one.time > blood.time - 0.3 + min(delay, 0)
    ]
    assert counted(changed(clicked, later, setting("script", "splatter_up_left_front")), clicked)[:1] == found


@pytest.mark.parametrize(
    ("death", "mode", "seconds", "found"),
    [(1.5, 1, 12, []), (6.5, 1, 12, ["extra"]), (1.5, 8, 12, ["extra"]), (1.5, 1, 9, ["extra"])],
)
def test_an_attack_after_an_early_death_puts_the_player_back_into_combat_mode(death, mode, seconds, found):
    def dying(moment, *later):
        use = 11, make("Inventory_UseEvent", object_id=the("Training Dirk"))
        return fighting((1, click()), (moment, gesture(PLAYER, "dead")), (6, click("high")), use, *later)

    peace = seconds, make("Qualities_PrivateUpdateInt", sequence=0, key="combat_mode", value=mode)
    assert counted(dying(7), dying(death, peace)) == found


@pytest.mark.parametrize(
    ("command", "changes", "found"),
    [
        ("thrust_high", [], []),
        ("slash_low", [], ["movement.state.forward_command"]),
        ("slash_high", [setting("movement.state.turn_speed", 9.0)], ["movement.state.turn_speed"]),
    ],
)
def test_but_for_its_power_the_swing_after_a_click_is_compared(command, changes, found):
    def swinging(last):
        return fighting((1, click()), (1.1, swing("slash_med")), (2.4, click("high", 0.1)), (3, last))

    assert counted(swinging(swing("slash_high")), swinging(altered(swing(command), *changes))) == found


@pytest.mark.parametrize(
    ("types", "found"),
    [(("pierce", "slash"), []), (("fire", "slash"), ["damage_type"]), (("slash", "pierce"), ["damage_type"])],
)
def test_so_may_its_blow_be_a_thrust_for_a_cut(types, found):
    report = pick(ace("fight"), "Combat_HandleAttackerNotificationEvent")[0]

    def striking(*types):
        timed = [(1, click()), (1.1, swing("slash_med")), (2.5, click("high", 0.1))]
        for at, one in enumerate(types):
            blow = altered(report, setting("defender_name", "Newcomer"), setting("damage_type", [one]))
            timed += ((3 + at, swing("slash_high")), (3.3 + at, blow))
        return fighting(*timed)

    assert counted(striking("slash", "slash"), striking(*types)) == found


def test_later_blows_are_held_against_the_first_after_a_click_if_the_reference_has_no_other():
    report = altered(
        pick(ace("fight"), "Combat_HandleAttackerNotificationEvent")[0], setting("defender_name", "Newcomer")
    )
    first = (1, click()), (1.1, swing("slash_med")), (2.5, click()), (3, swing("slash_med")), (3.3, report)
    later = (4, swing("slash_med")), (4.3, altered(report, setting("damage_type", ["fire"])))
    assert counted(fighting(*first), fighting(*first, *later)) == ["damage_type"]


@pytest.mark.parametrize(("seconds", "found"), [(2.3, []), (40, ["missing"])])
def test_an_attack_that_has_long_had_no_swing_does_not_take_in_the_next(seconds, found):
    end = make(DONE, error="action_cancelled")
    second = (seconds, click()), (seconds + 0.2, swing("slash_med")), (seconds + 2, end)
    attacks = (1, click()), (1.1, swing("slash_med")), *second
    assert counted(fighting(*attacks, (2.2, end)), fighting(*attacks)) == found


@pytest.mark.parametrize(("ends", "found"), [([6.5], []), ([10], []), ([2.2, 6.5], []), ([2.2], ["missing"])])
def test_the_end_of_another_attack_does_not_stand_in_for_that_after_a_kill(ends, found):
    def slaying(ends, *more):
        kill = make("Combat_HandleVictimNotificationEventOther", text="You cleave Newcomer in twain!")
        dead = altered(gesture("Drudge Skulker", "dead"), setting("object_id", NEWCOMER))
        rounds = (
            (1, click()),
            (1.1, swing("slash_med")),
            (3, click()),
            (5.5, swing("slash_med")),
            (6, kill, dead),
        )
        last = 20, make("Combat_ChangeCombatMode", mode="non_combat")
        return fighting(*rounds, *more, last, *((at, make(DONE, error="action_cancelled")) for at in ends))

    assert counted(slaying([6.5], (4, swing("slash_med"))), slaying(ends)) == found


def test_two_casts_may_end_at_the_same_mana_in_two_runs():
    def casting(start):
        timed = [(0.3, vital("mana", 25)), *[(0.7, vital("mana", 30))] * (start == 30)]  # a tick
        for at in range(4):
            timed += (
                (1 + 3 * at, make("Magic_CastUntargetedSpell", spell_id=2 + at)),
                (2 + 3 * at, vital("mana", start - 5 * (at + 1))),
                *[(2.5, make("Item_UseDone", error="none"))] * (at == 0),
            )
        return fighting(*timed)

    assert counted(casting(30), casting(25)) == []


@pytest.mark.parametrize(
    ("failures", "is_repeated", "is_closed", "found"),
    [
        (7, False, False, ["success"]),
        (4, False, False, []),
        (7, True, False, []),
        (7, True, True, ["success"]),
    ],
)
def test_a_creature_that_no_appraisal_sees_through(failures, is_repeated, is_closed, found):
    run = ace("fight")
    (passed,) = pick(run, APPRAISAL, object_id=the("Drudge Skulker"))
    hidden = (
        "strength",
        "endurance",
        "quickness",
        "coordination",
        "focus",
        "self_attribute",
        "stamina",
        "mana",
        "max_stamina",
        "max_mana",
    )

    def fail(fields):
        fields["success"] = False
        fields["creature"] = {name: one for name, one in fields["creature"].items() if name not in hidden} | {
            "flags": []
        }

    def appraising(count):
        timed = [(0.2, newcomer(82.0, 10.0, setting("object_id", NEWCOMER + 1)))]
        for at in range(7):
            who = NEWCOMER + (0 if is_repeated else at % 2)
            answer = altered(passed, setting("object_id", who), *[fail] * (at < count))
            timed += ((1 + at, make("Item_Appraise", object_id=who)), (1.01 + at, answer))
            timed += [(1.5 + at, make("Item_Appraise", object_id=0))] * is_closed
        return fighting(*timed)

    assert counted(appraising(0), appraising(failures)) == found


def test_an_appraisal_amid_an_allys_earlier_kill_is_still_its_own_answer():
    own = pick(ace("fight"), APPRAISAL, success=True)[0]
    dead = altered(gesture("Drudge Skulker", "dead"), setting("object_id", NEWCOMER))
    blow = ally()[2]

    def watching(death, *healths):
        timed = [
            ally(),
            (death - 1, blow),
            (death, dead),
            (5, make("Communication_Talk", text="Hm")),
            (5.01, text("Hm", "speech")),
        ]
        for moment, health in zip((3, 7), healths, strict=True):
            answer = altered(own, setting("object_id", ALLY), setting("creature.health", health))
            timed += ((moment, make("Item_Appraise", object_id=ALLY)), (moment + 0.01, answer))
        return fighting(*timed)

    assert counted(watching(6, 30, 20), watching(3.05, 20, 10)) == []


def test_two_appraisals_may_show_the_same_health_at_other_points_of_two_fights():
    (first,) = pick(ace("fight"), APPRAISAL, object_id=the("Drudge Skulker"))

    def watching(*healths):
        timed = [(0.5, click()), (1.5, text("Hm", "broadcast"))]
        for at, health in enumerate(healths):
            answer = altered(first, setting("object_id", NEWCOMER), setting("creature.health", health))
            timed += ((1 + at, make("Item_Appraise", object_id=NEWCOMER)), (1.01 + at, answer))
        return fighting(*timed)

    assert counted(watching(40, 30, 20, 10), watching(30, 20, 10, 5)) == []
