"""A broadcast at a monster's death, or a thing that it leaves, which some monsters roll and others do not."""

import pytest

from acdissect.conformance.diff import compare
from tests.conformance.diff.planting import SCRIPT, altered, setting
from tests.conformance.diff.runs import make
from tests.conformance.diff.staging import DRUDGE, NEWCOMER, counted, gesture, newcomer, staged, text
from tests.support import needs_shared

pytestmark = needs_shared


def broadcast(number, x):
    return [text("Its hoard spills out.", "broadcast")]


def reward(number, x):
    return [text("You have slain one more.", "broadcast")]


def pop_up(number, x):
    return [make("Communication_PopUpString", text="Search the body.")]


def relic(number, x):
    its = setting("object_id", NEWCOMER + 10 + number), setting("weenie.class_id", 9998)
    thing = newcomer(
        x,
        11.0 if x == round(x) else 11.765433,
        *its,
        setting("weenie.name", "Relic"),
        setting("weenie.item_type", ["misc"]),
    )
    return [thing, make(SCRIPT, object_id=NEWCOMER + 10 + number, script="create", intensity=1.0)]


def dying(epitaph, *deaths, x=81.123457):
    timed = []
    for at, has_it in enumerate(deaths):
        who = setting("object_id", NEWCOMER + at)
        timed += (
            (0.1, newcomer(80.0 + at, 10.0, who)),
            (1 + at, altered(gesture(DRUDGE, "dead"), who), *(epitaph(at, x + at) if has_it else ())),
        )
    return staged(*sorted(timed, key=lambda one: one[0]))


@pytest.mark.parametrize("epitaph", [broadcast, pop_up, relic])
@pytest.mark.parametrize("theirs", [(0, 0), (0, 1), (1, 1)])
def test_one_that_only_some_deaths_bring_is_rolled(epitaph, theirs):
    old, new = dying(epitaph, 1, 0), dying(epitaph, *theirs, x=84.654323)
    assert counted(old, new) == counted(new, old) == []


@pytest.mark.parametrize(("epitaph", "lacking"), [(broadcast, 1), (pop_up, 1), (relic, 2)])
@pytest.mark.parametrize("deaths", [1, 2])
def test_one_that_every_death_brings_is_missed_and_the_report_tells_of_the_doubt(epitaph, lacking, deaths):
    old, new = dying(epitaph, *[1] * deaths), dying(epitaph, *[0] * deaths)
    assert counted(old, new) == ["missing"] * lacking
    (note,) = compare(old, new).notes
    assert "Only in the reference" in note and "Newcomer" in note and "--noise" in note


def test_a_thing_lies_where_the_fight_has_ended():
    old, new = dying(relic, 1), dying(relic, 1, x=84.654323)
    assert counted(old, new) == compare(old, new).notes == []


def test_a_place_of_its_own_is_kept():
    assert counted(dying(relic, 1, x=81.0), dying(relic, 1, x=84.0)) == ["physics.position.origin.x"]


def test_what_speaks_to_the_player_is_no_roll():
    assert counted(dying(reward, 1, 0), dying(reward, 0, 0)) == ["missing"]


@pytest.mark.parametrize(("words", "found"), [("Its hoard spills forth.", ["text"]), ("A bell tolls.", [])])
def test_a_rolled_line_may_be_another_but_not_an_edited_one(words, found):
    def reworded(number, x):
        return [text(words, "broadcast")]

    assert counted(dying(broadcast, 1, 0), dying(reworded, 0, 1)) == found


def test_an_edited_pop_up_is_no_other_roll():
    def edited(number, x):
        return [make("Communication_PopUpString", text="Search the bodies.")]

    assert counted(dying(pop_up, 1, 0), dying(edited, 0, 1)) == ["text"]
