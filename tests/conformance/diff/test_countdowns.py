"""Lines that say how long a quest has yet to wait."""

import pytest

from acdissect.conformance.diff import Options, compare
from acdissect.conformance.diff.baseline import fingerprint
from tests.conformance.diff.planting import ace
from tests.conformance.diff.runs import placed
from tests.conformance.diff.staging import TAKING, counted, staged, text
from tests.support import needs_shared

pytestmark = needs_shared


def waiting(span, opening="You may complete this quest again in", later=0):
    run = staged((1, text(f"{opening} {span}.", "broadcast")), after=TAKING)
    return [
        placed(one.data, one.direction, one.queue, one.frame, one.time + later, one.sequence) for one in run
    ]


@pytest.mark.parametrize(
    ("old", "new", "found"),
    [
        ("19h 59m 17s", "19h 59m 16s", []),
        ("20h", "19h 59m 45s", []),
        ("1 day , 2 hours and 3 seconds", "1 day , 1 hour , 59 minutes and 58 seconds", []),
        ("19h 59m 17s", "9h 59m 17s", ["text"]),
        ("19h 59m 17s", "19h 49m 17s", ["text"]),
        ("30 seconds", "40 seconds", ["text"]),  # as an author wrote it
    ],
)
def test_the_time_left_may_differ_by_as_long_as_a_run_lasts(old, new, found):
    assert counted(waiting(old), waiting(new)) == found


@pytest.mark.parametrize(("span", "found"), [("16h 59m 17s", []), ("15h 59m 17s", ["text"])])
def test_or_by_the_time_between_the_runs(span, found):
    assert counted(waiting("19h 59m 17s"), waiting(span, later=3 * 3600)) == found


def test_its_words_count():
    assert counted(waiting("19h 59m 17s"), waiting("19h 59m 16s", "Come back in")) == ["text"]


@pytest.mark.parametrize("reference", [lambda: ace("fight"), lambda: waiting("20h", "Come back in")])
def test_a_baseline_knows_the_line_without_its_time(reference):
    known = tuple(map(fingerprint, compare(reference(), waiting("19h 59m 17s")).differences))
    assert len(known) == 1
    assert compare(reference(), waiting("19h 59m 2s"), Options(baseline=known)).differences == []


@pytest.mark.parametrize(
    ("opening", "found"), [("You may use another timed rare in", []), ("Wait", ["text"])]
)
def test_bare_seconds_count_down_only_as_ace_words_them(opening, found):
    assert counted(waiting("30s", opening), waiting("45s", opening)) == found


@pytest.mark.parametrize(
    ("age", "later", "wait", "found"),
    [
        (0, 3604, 72000, []),
        (0, 3604, 36000, ["text"]),
        (0, 99000, 72000, ["text"]),
        (5 * 10**8, 3604, 72000, ["text"]),
    ],
)
def test_a_quest_is_solved_when_each_run_is_played(age, later, wait, found):
    stamp = int(ace("fight")[0].time) + 10 - age
    old = waiting(f"1 solves ({stamp}) -1 72000", "stipend -")
    assert counted(old, waiting(f"1 solves ({stamp + later}) -1 {wait}", "stipend -", later=3600)) == found
