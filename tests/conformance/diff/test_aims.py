"""The way that the player's bolt or arrow flies."""

import pytest

from tests.conformance.diff.planting import MOTION, ace, altered, pick, setting
from tests.conformance.diff.runs import make
from tests.conformance.diff.staging import PLAYER, counted, newcomer, sound, the, vital
from tests.conformance.diff.test_bolts_add_up import TARGET
from tests.conformance.diff.test_chance_of_clocks import afterwards
from tests.conformance.diff.test_natures import bolt, stroke
from tests.support import needs_shared

pytestmark = needs_shared

SOUTH, ASIDE = (0.0, -15.0, 0.0), ["physics.velocity"]
CAST = make("Magic_CastTargetedSpell", object_id=TARGET, spell_id=82)
SHOT = make("Combat_TargetedMissileAttack", object_id=TARGET, height="medium", accuracy=0.5)


def loosing(action, way, *before, x=80.0):
    def launch(fields):
        physics = fields["physics"]
        physics["flags"] = [*{*physics["flags"], "velocity"}]
        physics["velocity"] = dict(zip("xyz", way, strict=True))

    sign = vital("mana", 20) if action is CAST else sound(PLAYER, "bow_release")
    return afterwards(
        (0.1, newcomer(80.0, 2.0, setting("object_id", TARGET))),
        (1.0, action),
        (1.2, *before),
        (1.5, sign, altered(bolt(), launch, setting("physics.position.origin.x", x))),
    )


@pytest.mark.parametrize("action", [CAST, SHOT], ids=["bolt", "arrow"])
@pytest.mark.parametrize(
    ("way", "found"),
    [
        ((-0.01, -15.0, 0.0), []),
        ((0.0, -14.9, 1.5), ASIDE),
        ((2.0, -14.9, 0.0), ASIDE),
        ((0.0, 15.0, 0.0), ASIDE),
    ],
)
def test_one_spot_and_one_target_give_one_aim(action, way, found):
    assert counted(loosing(action, SOUTH), loosing(action, way)) == found


@pytest.mark.parametrize("action", [CAST, SHOT], ids=["bolt", "arrow"])
def test_a_fight_may_have_left_the_player_elsewhere(action):
    assert counted(loosing(action, SOUTH), loosing(action, (2.0, -14.9, 0.0), x=78.9)) == []


@pytest.mark.parametrize("action", [CAST, SHOT], ids=["bolt", "arrow"])
@pytest.mark.parametrize("is_running", [True, False])
def test_a_monster_that_runs_or_strikes_may_be_anywhere(action, is_running):
    run = pick(ace("replay-retail"), MOTION, movement__movement_type="move_to_object")[0]
    run = altered(run, setting("object_id", TARGET), setting("movement.target_id", the(PLAYER)))
    charge = run if is_running else stroke(TARGET, the(PLAYER))
    assert counted(loosing(action, SOUTH, charge), loosing(action, (2.0, -14.9, 0.0), charge)) == []


def test_a_look_at_a_monster_is_no_shot_at_it():
    look = make("Item_Appraise", object_id=TARGET)
    assert counted(loosing(look, SOUTH), loosing(look, (2.0, -14.9, 0.0))) == []
