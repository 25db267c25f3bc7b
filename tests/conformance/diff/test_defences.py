"""How monsters strike and the player defends, beside what luck gives."""

import pytest

from tests.conformance.diff.planting import ace, altered, pick, setting
from tests.conformance.diff.runs import make
from tests.conformance.diff.staging import DRUDGE, NEWCOMER, counted, described, gesture, newcomer, vital
from tests.conformance.diff.test_a_persons_clicks import click, swing
from tests.conformance.diff.test_chance_limits_of_rounds import blow_taken
from tests.conformance.diff.test_chance_of_clocks import afterwards
from tests.conformance.diff.test_natures import evaded
from tests.support import needs_shared

pytestmark = needs_shared

EXPERIENCE = "Qualities_PrivateUpdateInt64"


def move(command, stance):
    return altered(gesture(DRUDGE, command, stance), setting("object_id", NEWCOMER))


def attack(throws):
    if not throws:
        return 0.5, move("attack_med1", "hand_combat")
    held = (setting(path, NEWCOMER) for path in ("weenie.wielder_id", "physics.parent_id"))
    rock = described("Jambiya", setting("object_id", NEWCOMER + 1), *held)
    return 0.5, rock, move("aim_level", "thrown_weapon_combat")


@pytest.mark.parametrize(
    ("theirs", "found"), [("ml" * 30, ["missing"]), ("ml" * 12, []), ("ml" * 30 + "h", [])]
)
def test_a_monster_that_never_strikes_high(theirs, found):
    def striking(heights):
        names = {"h": "attack_high1", "m": "attack_med1", "l": "attack_low1"}
        swings = (gesture(DRUDGE, names[one], "hand_combat") for one in heights)
        its = ((1 + at, altered(one, setting("object_id", NEWCOMER))) for at, one in enumerate(swings))
        return afterwards((0.1, newcomer(80.0, 10.0)), *its)

    assert counted(striking("hml" * 20), striking(theirs)) == found


@pytest.mark.parametrize(
    ("blows", "attacker", "found"), [(7, "Newcomer", ["missing"]), (6, "Newcomer", []), (7, DRUDGE, [])]
)
def test_a_shield_that_no_blow_from_the_front_trains(blows, attacker, found):
    def defending(blows, *lessons):
        report, *effects = blow_taken()
        taken = altered(report, setting("attacker_name", attacker)), *effects
        rounds = ((2 + at, swing("slash_med"), *taken, *lessons * (at == 0)) for at in range(blows))
        return afterwards((0.1, newcomer(80.0, 10.0)), (1, click()), *rounds)

    gain = altered(pick(ace("fight"), "Qualities_PrivateUpdateSkill")[0], setting("key", "shield"))
    total, available = (
        pick(ace("fight"), EXPERIENCE, key=key)[-1] for key in ("total_experience", "available_experience")
    )
    trained = defending(3, total, available, gain)
    assert counted(trained, defending(blows)) == found
    assert counted(defending(blows), trained) == []


@pytest.mark.parametrize(("paid", "throws", "found"), [(6, 0, ["missing"]), (25, 0, []), (6, 1, [])])
def test_evasions_that_hardly_ever_tire(paid, throws, found):
    def dodging(paid, throws=0):
        armed = make("Qualities_PrivateUpdateInt", sequence=0, key="combat_mode", value=2)
        dodges = ((1 + at, *[vital("stamina", 50 - at)] * (at < paid), evaded()) for at in range(40))
        return afterwards((0.1, newcomer(80.0, 10.0), armed), attack(throws), *dodges)

    assert counted(dodging(35), dodging(paid, throws)) == found


@pytest.mark.parametrize(("throws", "found"), [(1, []), (0, ["key"])])
def test_a_rock_that_lands_before_it_is_described_trains_another_skill(throws, found):
    def dodging(skill, throws=0):
        gain = altered(pick(ace("fight"), "Qualities_PrivateUpdateSkill")[0], setting("key", skill))
        return afterwards((0.1, newcomer(80.0, 10.0)), attack(throws), (1, evaded(), gain))

    assert counted(dodging("melee_defense"), dodging("missile_defense", throws)) == found
