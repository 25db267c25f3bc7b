"""One lost, doubled or moved reply is one difference, at its own frame."""

import pytest

from acdissect.conformance.diff import compare
from tests.conformance.diff.planting import CREATION, ace, pick, spliced, swapped, verdict, without
from tests.support import needs_shared

pytestmark = needs_shared

USE_DONE, LISTING = "Item_UseDone", "Item_OnViewContents"
KILL, HEALTH = "Combat_HandleVictimNotificationEventOther", "Combat_QueryHealthResponse"


@pytest.mark.parametrize("name", ["town-same", "town-same-2"])
def test_each_use_whose_end_is_lost(name):
    old, new = ace("town"), ace(name)
    for ours, theirs in zip(pick(old, USE_DONE), pick(new, USE_DONE), strict=True):
        found = compare(old, without(new, [theirs])).differences
        assert [(one.kind, one.reference_frame) for one in found] == [("missing", ours.frame)]


@pytest.mark.parametrize("name", ["town-same", "town-same-2"])
def test_each_use_that_ends_twice(name):
    old, new = ace("town"), ace(name)
    for end in pick(new, USE_DONE):
        found = compare(old, spliced(new, end, (0.0001, end))).differences
        assert [(one.kind, one.message.time - end.time) for one in found] == [
            ("extra", pytest.approx(0, abs=0.001))
        ]


def test_a_corpses_list_after_the_end_of_its_use():
    new = ace("fight-replay")
    listing = pick(new, LISTING)[-1]
    end = next(one for one in pick(new, USE_DONE) if one.time >= listing.time)
    assert verdict(ace("fight"), swapped(new, listing, end)) == [("order", LISTING, None, 1)]


def test_the_news_of_a_kill_before_the_last_report_of_health():
    new = ace("fight-replay")
    planted = swapped(new, pick(new, HEALTH, health_fraction=0.0)[0], pick(new, KILL)[0])
    assert verdict(ace("fight"), planted) == [("order", KILL, None, 1)]


@pytest.mark.parametrize(
    ("runs", "name"),
    [
        (("town", "town-same"), "Town Crier"),
        (("town", "town-same"), "Fispur Ansel the Grocer"),
        (("fight", "fight-replay"), "Corpse of Drudge Skulker"),
    ],
)
def test_one_that_is_never_described_keeps_its_habits(runs, name):
    old, new = map(ace, runs)
    new = without(new, pick(new, CREATION, weenie__name=name))
    assert verdict(old, new) == [("missing", CREATION, None, 1)]
    assert verdict(new, old) == [("extra", CREATION, None, 1)]
