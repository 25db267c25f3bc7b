"""Dice choose what a death costs and how it is worded. Its news must still agree with what happened."""

import pytest

from tests.conformance.diff.planting import changed, pick, setting
from tests.conformance.diff.runs import make
from tests.conformance.diff.staging import DRUDGE, PLAYER, counted, staged, text, the, vital
from tests.conformance.diff.test_chance_in_fights import INT
from tests.conformance.diff.test_chance_of_detours import sent_to, slain
from tests.support import needs_shared

pytestmark = needs_shared


def coins(value):
    return make(INT, sequence=0, key="coin_value", value=value)


def robbed(words, *names, is_freed=True):
    news = [coins(1200)]
    for name in names:
        freed = make("Qualities_UpdateInstanceId", sequence=0, object_id=the(name), key="container", value=0)
        news += *[freed] * is_freed, make("Item_ServerSaysRemove", object_id=the(name))
    return staged((0.2, coins(2400)), (1, *news, text(f"You've lost {words}!", "broadcast")))


@pytest.mark.parametrize(
    ("words", "is_freed", "found"),
    [
        ("1,200 Pyreals, and your Shirt", True, []),
        ("2,400 Pyreals, and your Shirt", True, ["text"]),
        ("your Shirt", True, ["text"]),
        ("1,200 Pyreals, and your Crown", True, ["text"]),
        ("1,200 Pyreals, your Shirt", True, ["text"]),
        ("1,200 Pyreals, and your Shirt", False, ["missing"]),
    ],
)
def test_the_line_of_a_loss_names_the_coins_and_the_items_that_go(words, is_freed, found):
    old = robbed("1,200 Pyreals, and your Ust", "Ust")
    assert counted(old, robbed(words, "Shirt", is_freed=is_freed)) == found


@pytest.mark.parametrize(("where", "found"), [("42.3N", []), ("42.2S", ["text"]), ("42.18N", ["text"])])
def test_a_charge_moves_the_corpses_coordinates_only_a_little(where, found):
    old, new = (slain(y, sent_to(DRUDGE)) for y in (30.0, 42.5))
    line = pick(new, "Communication_TextboxString", text="Your corpse is located at (42.2N, 33.6E).")
    assert counted(old, changed(new, line, setting("text", lambda was: was.replace("42.2N", where)))) == found


def dying(own, public, healths):
    first, last = (vital("health", one) for one in healths)
    obituary = make(
        "Combat_HandlePlayerDeathEvent", text=public, object_id=the(PLAYER), killer_id=the(DRUDGE)
    )
    blow = make("Combat_HandleVictimNotificationEventSelf", text=own)
    return staged((0.2, vital("health", 12)), (1, first, blow, obituary, last))


@pytest.mark.parametrize(
    ("public", "healths", "found"),
    [
        (f"{DRUDGE} cleaves {PLAYER} in twain!", (0, 0), []),
        (f"{DRUDGE} cleaves you in twain!", (0, 0), ["text"]),
        (f"{DRUDGE} cleaves {PLAYER} in twain!", (0, 1), ["value"]),
    ],
)
def test_onlookers_are_told_who_died_and_no_health_is_left(public, healths, found):
    old = dying(f"{DRUDGE} splits you apart!", f"{DRUDGE} splits {PLAYER} apart!", (0, 0))
    assert counted(old, dying(f"{DRUDGE} cleaves you in twain!", public, healths)) == found
