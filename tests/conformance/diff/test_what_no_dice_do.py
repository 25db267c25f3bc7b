"""Changes to a fight that look like rolls, and that no dice give."""

import pytest

from tests.conformance.diff.planting import (
    APPRAISAL,
    SOUND,
    TEXT,
    VITAL,
    ace,
    altered,
    changed,
    entry,
    pick,
    setting,
    verdict,
    without,
)
from tests.conformance.diff.runs import make
from tests.conformance.diff.staging import (
    ARMING,
    ATTACK,
    DRUDGE,
    LOGIN,
    LOOTING,
    PLAYER,
    TAKING,
    counted,
    gesture,
    staged,
    text,
    the,
    vital,
)
from tests.support import needs_shared

pytestmark = needs_shared

SKILL, HEALTH = "Qualities_PrivateUpdateSkill", "Combat_QueryHealthResponse"
BLOW, KILL = "Combat_HandleAttackerNotificationEvent", "Combat_HandleVictimNotificationEventOther"


def replayed(name, change, start=0):
    run = ace("fight-replay")
    return changed(run, pick(run, name)[start:], change)


@pytest.mark.parametrize(("skill", "found"), [("cooking", ["key"]), ("melee_defense", [])])
def test_a_blow_trains_the_skill_of_its_weapon(skill, found):
    assert counted(ace("fight"), replayed(SKILL, setting("key", skill))) == found


def test_a_new_rank_may_not_come_but_its_fanfare_never_comes_alone():
    old, run = ace("fight"), ace("fight-replay")
    news = pick(run, TEXT, text="Your base Heavy Weapons skill is now 79!")
    assert verdict(old, without(run, news + pick(run, SOUND, sound="raise_trait"))) == []
    assert verdict(old, without(run, news)) == [("missing", TEXT, None, 1)]
    assert verdict(without(run, news), old) == [("extra", TEXT, None, 1)]


@pytest.mark.parametrize(("health", "found"), [(1.0, [HEALTH]), (0.5, [BLOW, HEALTH])])
def test_blows_lower_a_monsters_health(health, found):
    run = replayed(HEALTH, setting("health_fraction", health), start=1)
    assert [name for _, name, _, _ in verdict(ace("fight"), run)] == found


@pytest.mark.parametrize(("who", "found"), [("Alcott", ["text"]), (DRUDGE, [])])
def test_a_death_of_wounds_names_a_fighter(who, found):
    assert counted(ace("fight"), replayed(KILL, setting("text", f"{who} died!"))) == found


@pytest.mark.parametrize("key", ["value", "encumbrance_val"])
def test_plain_loot_is_appraised_as_its_class_says(key):
    run = ace("fight")
    stone = pick(run, APPRAISAL)[1:2]
    assert counted(run, changed(run, stone, entry("int_properties", key, 9999))) == [f"int_properties.{key}"]


@pytest.mark.parametrize(("health", "found"), [(9999, ["creature.health"]), (2, [])])
def test_no_fight_leaves_more_health_than_the_most(health, found):
    def appraised(value):
        own = setting("object_id", the(PLAYER)), setting("creature.health", value)
        return staged((1, altered(pick(ace("fight"), APPRAISAL)[0], *own)), after=LOOTING)

    assert counted(appraised(1), appraised(health)) == found


def test_loot_that_is_no_coin_leaves_the_purse_alone():
    purses = (make("Qualities_PrivateUpdateInt", sequence=0, key="coin_value", value=one) for one in (100, 0))
    assert counted(*(staged((0.505, one), after=TAKING) for one in purses)) == ["value"]


def test_shooting_uses_up_no_coins():
    shot = 0.2, make("Combat_TargetedMissileAttack", object_id=the(DRUDGE), height="medium", accuracy=0.5)
    coins = 0.8, make("Item_UpdateStackSize", sequence=0, object_id=the("Pyreal"), stack_size=1, value=1)
    assert counted(staged(shot, after=ARMING), staged(shot, coins, after=ARMING)) == ["extra"]


@pytest.mark.parametrize(("points", "found"), [(400, ["value", "text"]), (0, [])])
def test_food_that_fills_no_vital_restores_all_or_nothing(points, found):
    def eating(points):
        meal = text(f"The Bread restores {points} points of your stamina.", "broadcast")
        gain = [vital("stamina", 50 + points)] * bool(points)
        hunger = 0.5, vital("stamina", 1000), vital("stamina", 50)
        return staged(hunger, (1, *gain, meal), after=LOOTING)

    assert counted(eating(4), eating(points)) == found


@pytest.mark.parametrize(("scene", "found"), [("town", ["extra"]), ("fight", [])])
def test_the_player_swings_only_where_somebody_fights(scene, found):
    player = pick(ace(scene), "Login_CreatePlayer")[0].fields["object_id"]
    swing = altered(gesture(PLAYER, "slash_med", "sword_combat"), setting("object_id", player))
    assert counted(ace(scene), staged((1, swing), after=LOGIN, run=ace(scene))) == found


def test_the_stamina_that_evasions_cost_does_not_pay_for_the_swings():
    evasion = make("Combat_HandleEvasionDefenderNotificationEvent", attacker_name=DRUDGE)
    delays = (0.2, 0.9, 2.4, 4.0, 5.6)  # the first is close to a swing

    def dodging(run):
        return staged(*((one, vital("stamina", 55), evasion) for one in delays), after=ATTACK, run=run)

    run = ace("fight")
    costs = [one for one in pick(run, VITAL, key="stamina") if one.frame in (114, 123, 133, 141, 150)]
    assert counted(dodging(run), dodging(run)) == []
    assert ("missing", VITAL, None, 4) in verdict(dodging(run), dodging(without(run, costs)))
