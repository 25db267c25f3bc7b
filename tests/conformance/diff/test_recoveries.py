"""The player, and a wounded monster that the player watches. Hearts beat at other moments in each run."""

import pytest

from tests.conformance.diff.planting import ace, altered, pick, setting, spliced
from tests.conformance.diff.runs import make
from tests.conformance.diff.staging import LOGIN, counted, vital
from tests.conformance.diff.test_bolts_add_up import TARGET, casting, effect, health, line
from tests.conformance.diff.test_chance_of_monsters import curse
from tests.support import needs_shared

pytestmark = needs_shared

RATE = ["health_fraction"]


def watching(points, gains, *also, phase=1.0):
    """After one bolt, the target's health at each beat of 5 s."""
    run, left, timed = casting((health(100 - points), line(points))), 100 - points, list(also)
    for beat, gain in enumerate(gains):
        left = min(100, left + gain)
        timed.append((phase + 5 * beat, health(left)))
    return spliced(run, run[-1], *sorted(timed, key=lambda one: one[0]))


@pytest.mark.parametrize(
    ("ours", "theirs", "found"),
    [
        ((0, 0, 0), (0, 1, 0), []),
        ((2, 2, 2), (3, 2, 3), []),
        ((0, 0), (2, 3), []),  # a slow heart may not have beaten yet
        ((0, 0, 0), (2, 3, 2), RATE),
        ((1, 1, 1), (3, 3, 3), RATE),
        ((9, 9, 9), (4, 4, 4), RATE),
    ],
)
def test_a_monster_regains_at_one_rate(ours, theirs, found):
    old, new = watching(40, ours), watching(33, theirs, phase=2.5)
    assert counted(old, new) == counted(new, old) == found


def test_a_tick_that_fills_it_is_cut_short():
    assert counted(watching(20, (30,)), watching(14, (30,))) == []


def test_it_regains_unseen_while_it_is_not_selected():
    def returning(gain):
        away, back = (make("Combat_QueryHealth", object_id=one) for one in (0, TARGET))
        return watching(40, (gain,), (0.5, away), (11.9, back), phase=12.0)

    assert counted(returning(4), returning(6)) == []


def test_a_curse_may_land_before_a_beat_or_after_it():
    curse = (0.5, effect(TARGET, "regen_down_void"))
    assert counted(watching(40, (4,), curse), watching(33, (2,), curse)) == []


def resting(gains, phase, *also):
    run = ace("town")
    run = run[: run.index(pick(run, LOGIN)[0]) + 1]
    left, timed = 10, [(0.1, vital("stamina", 10)), *also]
    for beat, gain in enumerate(gains):
        left += gain
        timed.append((phase + 5 * beat, vital("stamina", left)))
    return spliced(run, run[-1], *sorted(timed, key=lambda one: one[0]))


@pytest.mark.parametrize(
    ("ours", "theirs", "found"),
    [
        ((1, 2, 1, 2, 1), (2, 1, 2, 1, 2), []),
        ((2, 2, 2, 2), (2, 3, 2, 2), []),
        ((2, 2), (3, 3), []),  # too few to show a row
        ((1, 2, 1, 2, 1), (3, 3, 3, 3, 3), ["value"]),
        ((2, 2, 2, 2, 2), (3, 3, 3, 3, 3), ["value"]),
        ((1, 1, 1, 1, 1), (3, 3, 3, 3, 3), ["value"]),
    ],
)
def test_the_player_carries_each_fraction_to_the_next_tick(ours, theirs, found):
    old, new = resting(ours, 1.0), resting(theirs, 2.5)
    assert counted(old, new) == counted(new, old) == found


STAMINA_RATE, MANA_RATE = 4, 5


def renewal(key):
    return altered(*curse("float_property", key, 1800.0), setting("enchantment.stat_value", 2.0))


@pytest.mark.parametrize(("key", "found"), [(STAMINA_RATE, []), (MANA_RATE, ["value"])])
def test_a_spell_on_the_rate_may_come_before_a_beat_or_after_it(key, found):
    old, new = (resting((gain,), phase, (2.0, renewal(key))) for gain, phase in ((2, 1.0), (4, 3.0)))
    assert counted(old, new) == counted(new, old) == found


@pytest.mark.parametrize(("later", "found"), [((4, 4), []), ((2, 2), ["value"])])
def test_a_spell_on_the_rate_takes_effect(later, found):
    spell = 9.0, renewal(STAMINA_RATE)
    old, new = resting((2, 2, 4, 4), 1.0, spell), resting((2, 2, *later), 2.5, spell)
    assert counted(old, new) == counted(new, old) == found


def test_the_rate_is_as_before_once_the_spell_has_ended():
    spell = renewal(STAMINA_RATE)
    end = make(
        "Magic_RemoveEnchantment", **{one: spell.fields["enchantment"][one] for one in ("spell_id", "layer")}
    )
    old, new = (resting((gain,), phase, (0.5, spell), (2.0, end)) for gain, phase in ((4, 1.0), (2, 3.0)))
    assert counted(old, new) == counted(new, old) == []
