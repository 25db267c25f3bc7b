"""What is the same in every round of a fight, however the dice fall."""

import pytest

from tests.conformance.diff.planting import MOTION, SCRIPT, ace, altered, pick, setting
from tests.conformance.diff.runs import make
from tests.conformance.diff.staging import (
    ARMING,
    DRUDGE,
    LOOTING,
    NEWCOMER,
    PLAYER,
    counted,
    newcomer,
    staged,
    text,
    the,
)
from tests.conformance.diff.test_chance_limits_of_rounds import blow_taken
from tests.support import needs_shared

pytestmark = needs_shared


def stroke(who, target, stance="sword_combat"):
    return altered(
        pick(ace("fight"), MOTION, movement__state__forward_command="slash_med")[0],
        setting("object_id", who),
        setting("movement.sticky_target_id", target),
        setting("movement.stance", stance),
        setting("movement.state.stance", stance),
    )


def evaded(name=DRUDGE):
    return make("Combat_HandleEvasionDefenderNotificationEvent", attacker_name=name)


@pytest.mark.parametrize(
    ("targets", "found"), [(["Alcott", PLAYER], []), (["Alcott", "Alcott"], ["movement.sticky_target_id"])]
)
def test_a_monster_that_attacks_the_player_has_gone_for_the_player(targets, found):
    def attacking(*names):
        strokes = ((0.2 + 0.4 * number, stroke(the(DRUDGE), the(one))) for number, one in enumerate(names))
        return staged(*strokes, (1.0, evaded()), after=ARMING)

    assert counted(attacking(PLAYER), attacking(*targets)) == found


@pytest.mark.parametrize(("is_bare", "found"), [(False, []), (True, ["movement.stance"])])
def test_only_a_weapon_changes_a_monsters_stance(is_bare, found):
    def fighting(stance):
        swing = stroke(NEWCOMER if is_bare else the(DRUDGE), the(PLAYER), stance)
        return staged((0.1, newcomer(80.0, 10.0)), (0.5, swing), after=ARMING)

    assert counted(fighting("hand_combat"), fighting("sword_combat")) == found


@pytest.mark.parametrize(
    ("skill", "is_shot", "found"),
    [("melee_defense", False, []), ("missile_defense", True, []), ("missile_defense", False, ["key"])],
)
def test_an_evasion_trains_the_defence_against_that_attack(skill, is_shot, found):
    def evading(skill, delay, *flying):
        update = altered(pick(ace("fight"), "Qualities_PrivateUpdateSkill")[0], setting("key", skill))
        swing = 0.1, stroke(the(DRUDGE), the(PLAYER)), *flying
        return staged(swing, (delay, evaded(), update), after=ARMING)

    assert counted(evading("melee_defense", 0.5), evading(skill, 0.9, *[bolt()] * is_shot)) == found


def bolt():
    return newcomer(80.0, 10.0, setting("physics.state", ["missile"]), setting("weenie.item_type", []))


@pytest.mark.parametrize(
    ("scripts", "found"),
    [(("launch", "explode"), []), (("fizzle", "explode"), ["script"]), (("launch", "fizzle"), ["script"])],
)
def test_a_bolt_begins_and_ends_with_the_same_effects(scripts, found):
    def flying(seconds, *scripts):
        first, last = (make(SCRIPT, object_id=NEWCOMER, script=one, intensity=1.0) for one in scripts)
        return staged((0.1, bolt(), first), (0.1 + seconds, last), after=ARMING)

    assert counted(flying(0.3, "launch", "explode"), flying(0.9, *scripts)) == found


@pytest.mark.parametrize(("times", "found"), [(1, []), (2, ["extra"])])
def test_the_line_of_a_healing_spell_comes_once(times, found):
    def healing(points, times):
        line = text(f"You cast Heal Self III and restore {points} points of your health.")
        return staged((0.1, make("Magic_CastUntargetedSpell", spell_id=1158)), (1, *[line] * times))

    assert counted(healing(20, 1), healing(24, times)) == found


@pytest.mark.parametrize(
    ("words", "found"),
    [(f"You burn {DRUDGE}", []), (f"{DRUDGE} burns you", []), (f"You burns {DRUDGE}", ["text"])],
)
def test_a_spells_verb_agrees_with_its_subject(words, found):
    old, new = (
        staged((1, text(f"{one} for 9 points with Flame Bolt I."))) for one in (f"You singe {DRUDGE}", words)
    )
    assert counted(old, new) == found


@pytest.mark.parametrize(("heads", "found"), [(3, []), (11, ["extra"])])
def test_a_monsters_blows_do_not_all_land_on_one_part(heads, found):
    def beaten(*parts):
        blow, *impact = blow_taken()
        blows = (altered(blow, setting("body_part", one)) for one in parts)
        timed = ((0.3 + 0.2 * number, one, *impact) for number, one in enumerate(blows))
        return staged((0.1, stroke(the(DRUDGE), the(PLAYER))), *timed, after=LOOTING)

    assert counted(beaten("head", *["chest", "foot"] * 5), beaten(*["head"] * heads)) == found
