"""Which spells a monster draws is luck. What each one does is not."""

import pytest

from tests.conformance.diff.planting import APPRAISAL, SCRIPT, ace, altered, pick, setting
from tests.conformance.diff.runs import make
from tests.conformance.diff.staging import (
    ARMING,
    DRUDGE,
    NEWCOMER,
    PLAYER,
    counted,
    gesture,
    newcomer,
    staged,
    text,
    the,
    vital,
)
from tests.conformance.diff.test_chance_limits_of_rounds import blow_taken
from tests.conformance.diff.test_chance_of_clocks import afterwards
from tests.conformance.diff.test_chance_of_monsters import cast, curse
from tests.support import needs_shared

pytestmark = needs_shared

STRENGTH, ENDURANCE, QUICKNESS = 1, 2, 3


def cursing(key, *, duration=240.0, change=-25.0, delay=0.0):
    values = {"spell_id": 1300 + key, "stat_value": change, "caster_id": the(DRUDGE)}
    changes = (setting(f"enchantment.{name}", value) for name, value in values.items())
    spell = altered(*curse("attribute", key, duration), *changes)
    return [(at + delay, *some) for at, *some in cast(text(f"{DRUDGE} cast Hex {key} on you"), spell)]


def self_appraisal(*marked, **attributes):
    profile = {"flags": ["attributes"], "strength": 160, "quickness": 160, **attributes}
    if marked:
        profile["flags"].append("attribute_highlights")
        profile |= {"attribute_highlights": list(marked), "attribute_raised": []}
    changes = (setting(f"creature.{name}", value) for name, value in profile.items())
    return 1.3, altered(pick(ace("fight"), APPRAISAL)[0], setting("object_id", the(PLAYER)), *changes)


def weakened(**how):
    return staged(*cursing(STRENGTH, **how), self_appraisal("strength", strength=135), after=ARMING)


def test_the_players_attributes_show_the_curses_that_were_drawn():
    slowed = staged(*cursing(QUICKNESS), self_appraisal("quickness", quickness=135), after=ARMING)
    assert counted(weakened(), slowed) == []


@pytest.mark.parametrize(("delay", "is_excused"), [(0.6, True), (0.1, False)])
def test_the_same_curse_may_come_after_the_appraisal(delay, is_excused):
    unharmed = staged(*cursing(STRENGTH, delay=delay), self_appraisal(), after=ARMING)
    assert (counted(weakened(), unharmed) == []) == is_excused


@pytest.mark.parametrize(
    ("marked", "attributes", "path"),
    [
        (["quickness"], {"quickness": 185}, "creature.quickness"),
        (["quickness"], {"quickness": 135, "focus": 7}, "creature.focus"),
    ],
)
def test_a_curse_lowers_only_its_own_attribute(marked, attributes, path):
    other = staged(*cursing(QUICKNESS), self_appraisal(*marked, **attributes), after=ARMING)
    assert path in counted(weakened(), other)


@pytest.mark.parametrize(
    ("how", "found"),
    [
        ({}, []),
        ({"duration": 480.0}, ["enchantment.duration"]),
        ({"change": -30.0}, ["enchantment.stat_value"]),
    ],
)
def test_a_curse_is_the_same_whenever_it_comes(how, found):
    assert (
        counted(*(staged(*one, after=ARMING) for one in (cursing(1), cursing(1, delay=0.4, **how)))) == found
    )


def test_a_monsters_bolt_amid_the_players_cast_is_not_taken_for_the_players():
    def launch(number, x, intensity):
        shape = setting("physics.state", ["missile"]), setting("weenie.item_type", [])
        bolt = newcomer(x, 10.0, *shape, setting("object_id", NEWCOMER + number))
        return bolt, make(SCRIPT, object_id=NEWCOMER + number, script="launch", intensity=intensity)

    def duel(x, *answer, news=()):
        own = 0.3, gesture(PLAYER, stance="magic"), *launch(0, x, 0.4)
        ask = make("Magic_CastTargetedSpell", object_id=the(DRUDGE), spell_id=27)
        return staged((0.1, ask), own, *cast(*answer), (1, *news), after=ARMING)

    resisted = [text(f"{DRUDGE} resists your spell")]
    assert counted(duel(80.0, news=resisted), duel(79.0, *launch(1, 80.0, 0.2))) == []


@pytest.mark.parametrize(("caster", "found"), [(DRUDGE, []), (PLAYER, ["intensity"])])
def test_a_bolt_is_of_whoever_ends_a_cast_with_it(caster, found):
    def duel(caster, intensity):
        bolt = newcomer(80.0, 10.0, setting("physics.state", ["missile"]), setting("weenie.item_type", []))
        launch = make(SCRIPT, object_id=NEWCOMER, script="launch", intensity=intensity)
        ask, begins = make("Magic_CastUntargetedSpell", spell_id=27), cast()[0]
        ends = gesture(caster, stance="magic" if caster == PLAYER else "hand_combat")
        windup, done = gesture(PLAYER, "magic_blast", "magic"), make("Item_UseDone", error="none")
        rests = [gesture(PLAYER, stance="magic")] * (caster != PLAYER)
        scene = (0.1, ask), (0.12, windup), begins, (0.6, *rests), (0.87, done), (0.9, bolt, launch, ends)
        return staged(*scene, after=ARMING)

    assert counted(duel(PLAYER, 0.4), duel(caster, 0.2)) == found


@pytest.mark.parametrize("dies", [True, False])
def test_a_death_ends_the_curse_that_both_runs_had(dies):
    def cursed_again(*later):
        first = cursing(STRENGTH, delay=-0.35)
        return staged(*first, (0.6, *[gesture(PLAYER, "dead")] * dies), *later, after=ARMING)

    again = cursed_again(*cursing(STRENGTH, delay=0.3), self_appraisal("strength", strength=135))
    assert ("creature.strength" not in counted(again, cursed_again(self_appraisal()))) == dies


def test_the_penalty_of_a_death_is_no_spell_of_fixed_strength():
    def recovering(share):
        penalty = altered(*curse("vitae", 0, -1.0), setting("enchantment.stat_value", share))
        return staged(*cast(text(f"{DRUDGE} cast Hex on you"), penalty), after=ARMING)

    assert counted(recovering(0.96), recovering(0.97)) == []


@pytest.mark.parametrize(
    ("key", "delay", "health", "found"),
    [
        (ENDURANCE, 1.0, 30, []),
        (STRENGTH, 1.0, 30, ["extra"]),
        (ENDURANCE, 3.0, 30, ["extra"]),
        (ENDURANCE, 1.0, 12, ["extra"]),
    ],
)
def test_a_vital_is_sent_again_a_second_after_a_curse_on_its_maximum_ends(key, delay, health, found):
    start, rest = (0.1, vital("health", 30)), (20, text("The end.", "broadcast"))
    end = 12, make("Magic_RemoveEnchantment", spell_id=1300 + key, layer=1)
    cursed = afterwards(start, *cursing(key, duration=10.0), end, (12 + delay, vital("health", health)), rest)
    assert counted(afterwards(start, rest), cursed) == found


@pytest.mark.parametrize(("key", "is_excused"), [(ENDURANCE, True), (STRENGTH, False)])
def test_a_vital_that_a_curse_has_cut_down_lacks_nothing(key, is_excused):
    def resting(*timed):
        leaving = 40, make("Communication_Talk", text="Bye")
        return afterwards((0.1, vital("health", 30)), *timed, leaving)

    report, *effects = blow_taken()
    hurt = 1.5, vital("health", 25), altered(report, setting("damage", 5)), *effects
    ticks = ((5 * at + 3, vital("health", 25 + at)) for at in range(1, 5))
    found = counted(
        resting(*cursing(key), (3, vital("health", 25))), resting(*cursing(STRENGTH), hurt, *ticks)
    )
    assert (found == []) == is_excused
