"""Many blows show a smaller change in their damage than a few do."""

import pytest

from tests.conformance.diff.planting import SCRIPT, ace, altered, changed, pick, setting
from tests.conformance.diff.runs import make
from tests.conformance.diff.staging import NEWCOMER, PLAYER, counted, described, newcomer, the
from tests.conformance.diff.test_chance_limits_of_rounds import blow_taken
from tests.conformance.diff.test_chance_of_clocks import afterwards
from tests.conformance.diff.test_natures import stroke
from tests.support import needs_shared

pytestmark = needs_shared

USUAL = (20, 24, 22, 26, 21, 25, 23, 22, 24)
HARDER = tuple(one + 6 for one in USUAL)


def beaten(damages, *also):
    blow, *impact = blow_taken()
    timed = [(0.1, newcomer(80.0, 10.0)), (0.5, stroke(NEWCOMER, the(PLAYER), "hand_combat"), *also)]
    for at, damage in enumerate(damages):
        values = {"attacker_name": "Newcomer", "damage": damage, "severity": damage / 1000}
        its = altered(blow, *(setting(*one) for one in values.items()))
        timed.append((1 + at, stroke(NEWCOMER, the(PLAYER), "hand_combat"), its, *impact))
    return afterwards(*timed)


@pytest.mark.parametrize(
    ("damages", "found"),
    [(USUAL[::-1], []), (tuple(one + 2 for one in USUAL), []), (HARDER[:4], []), (HARDER, ["damage"])],
)
def test_a_bare_monster_hits_as_hard_in_each_run(damages, found):
    old, new = beaten(USUAL), beaten(damages)
    assert counted(old, new) == counted(new, old) == found


def holding(holder, location):
    def wield(fields):
        weenie = fields["weenie"]
        weenie["flags"] = [*{*weenie["flags"], "wielder", "location"} - {"container"}]
        del weenie["container_id"]
        weenie |= {"wielder_id": holder, "location": [location]}

    return described("Training Dirk", setting("object_id", NEWCOMER + 1), wield)


@pytest.mark.parametrize(("holder", "location"), [(NEWCOMER, "melee_weapon"), (PLAYER, "shield")])
def test_a_drawn_weapon_or_a_shield_that_is_turned_away_changes_the_range(holder, location):
    thing = holding(the(holder) if holder == PLAYER else holder, location)
    assert counted(beaten(USUAL, thing), beaten(HARDER, thing)) == []


def test_a_weapons_spell_on_the_monster_may_land_sooner_or_later():
    curse = make(SCRIPT, object_id=NEWCOMER, script="attrib_down_red", intensity=1.0)
    assert counted(beaten(USUAL, curse), beaten(HARDER, curse)) == []


def test_blows_that_take_a_fifth_of_a_monsters_health_do_some_damage():
    run = ace("fight-replay")
    blows = pick(run, "Combat_HandleAttackerNotificationEvent")
    assert "severity" in counted(ace("fight"), changed(run, blows, setting("damage", 0)))
