"""A trap's spell that the player may resist, and the order and weight of what a death takes."""

import pytest

from tests.conformance.diff.planting import setting
from tests.conformance.diff.runs import make
from tests.conformance.diff.staging import NEWCOMER, PLAYER, counted, described, sound, staged, text, the
from tests.conformance.diff.test_chance_of_monsters import curse, glow
from tests.support import needs_shared

pytestmark = needs_shared


def landed(spell="Slowness Other I"):
    return (
        *curse("attribute", 3, 30.0),
        text(f"Magic trap cast {spell} on you"),
        glow(PLAYER, "attrib_down_green"),
    )


def resisted(caster="Magic trap"):
    return text(f"You resist the spell cast by {caster}"), sound(PLAYER, "resist_spell")


def test_the_player_may_resist_a_trap():
    old, new = staged((1, *landed())), staged((1, *resisted()))
    assert counted(old, new) == counted(new, old) == []
    assert counted(old, staged((1, *resisted("Well"))))


def test_a_trap_keeps_the_spell_that_lands_in_both_runs():
    old, new = (
        staged((1, *resisted()), (2, *landed(one))) for one in ("Slowness Other I", "Weakness Other I")
    )
    assert counted(old, new) == ["text"]


def burden(value):
    return make("Qualities_PrivateUpdateInt", sequence=0, key="encumbrance_val", value=value)


def loss(*names, more=()):
    moves = [
        make("Qualities_UpdateInstanceId", sequence=0, object_id=the(one), key="container", value=0)
        for one in names
    ]
    return (
        0.5,
        *moves,
        burden(900),
        *more,
        text(f"You've lost your {', and your '.join(names)}!", "broadcast"),
    )


def corpse(*names):
    body = described(
        "Corpse of Drudge Skulker", setting("object_id", NEWCOMER), setting("weenie.name", "Corpse of Warden")
    )
    contents = [{"object_id": the(one), "container_kind": "item"} for one in names]
    return (1, body), (2, make("Item_OnViewContents", object_id=NEWCOMER, contents=contents))


@pytest.mark.parametrize(
    ("lost", "listed", "is_excused"),
    [
        (("Ust", "Bread"), ("Ust", "Bread"), True),
        (("Bread", "Ust"), ("Ust", "Bread"), False),
        (("Ust", "Bread"), ("Bread", "Ust", "Training Dirk"), False),
    ],
)
def test_the_corpse_lists_what_was_lost_in_the_order_of_the_dice(lost, listed, is_excused):
    old = staged(loss("Bread", "Ust"), *corpse("Bread", "Ust"))
    assert (counted(old, staged(loss(*lost), *corpse(*listed))) == []) == is_excused


@pytest.mark.parametrize(
    ("takes_one", "later", "found"),
    [(True, (995, 1095), []), (True, (995, 1090), ["value"]), (False, (995, 1095), ["value"])],
)
def test_one_of_a_stack_is_missed_from_the_next_burden_only(takes_one, later, found):
    share = make("Item_UpdateStackSize", sequence=0, object_id=the("Bread"), stack_size=2, value=10)
    old = staged(loss("Ust"), (1.5, burden(1000)), (2.5, burden(1100)))
    new = staged(loss("Ust", more=[share] * takes_one), (1.5, burden(later[0])), (2.5, burden(later[1])))
    assert counted(old, new) == found
