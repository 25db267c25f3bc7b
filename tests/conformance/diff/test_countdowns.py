"""Lines and fields that say how long a quest has yet to wait, or when something was done."""

import pytest

from acdissect.conformance.diff import Options, compare
from acdissect.conformance.diff.baseline import fingerprint
from tests.conformance.diff.planting import ace, pick, spliced
from tests.conformance.diff.runs import make, placed
from tests.conformance.diff.staging import TAKING, counted, staged, text
from tests.support import needs_shared

pytestmark = needs_shared


DAY = 86400


def waiting(span, opening="You may complete this quest again in", later=0):
    return told(text(f"{opening} {span}.", "broadcast"), later)


def told(message, later=0):
    run = staged((1, message), after=TAKING)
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


def contract(seconds, later=0):
    tracker = {"contract": "contracts_brokers", "stage": "in_progress", "time_when_done": 0.0}
    tracker["time_when_repeats"] = seconds
    return told(make("Social_SendClientContractTracker", tracker=tracker, remove=False, display=False), later)


@pytest.mark.parametrize(
    ("seconds", "later", "found"),
    [
        (71_960.0, 3600, []),
        (68_399.5, 3600, []),
        (68_399.5, 0, ["tracker.time_when_repeats"]),
        (75_599.5, 3600, ["tracker.time_when_repeats"]),
        (0.0, 2 * DAY, ["tracker.time_when_repeats"]),
    ],
)
def test_a_contract_counts_down_as_a_line_does(seconds, later, found):
    assert counted(contract(71_999.5), contract(seconds, later)) == found


def rent(since, later=0):
    """The period began so many seconds after the reference did."""
    return told(make("House_UpdateRentTime", rent_time=int(ace("fight")[0].time) + since), later)


@pytest.mark.parametrize(
    ("old", "new", "later", "found"),
    [
        (10, 60 * DAY + 12, 60 * DAY, []),
        (10, 60 * DAY + 7200, 60 * DAY, []),  # the server's clock is wrong
        (10, 10, 60 * DAY, []),  # the recording is served
        (-3600, 60 * DAY - 3600, 65 * DAY, []),  # bought before, and two periods have ended
        (10, 90 * DAY + 12, 60 * DAY, ["rent_time"]),
        (-30 * DAY, 10, 0, ["rent_time"]),
    ],
)
def test_a_date_that_is_now_in_one_run_is_so_in_the_other(old, new, later, found):
    assert counted(rent(old), rent(new, later)) == found


def test_a_baseline_knows_a_wrong_date_on_another_day():
    known = tuple(map(fingerprint, compare(rent(10), rent(31 * DAY, DAY)).differences))
    assert len(known) == 1
    assert compare(rent(10), rent(32 * DAY, 2 * DAY), Options(baseline=known)).differences == []


def in_town(name, words):
    run = ace(name)
    return spliced(run, pick(run, "Train_TrainAttribute")[0], (0.5, text(words, "broadcast")))


@pytest.mark.parametrize(
    ("old", "new", "found"),
    [
        ("You must wait 47s before that.", "You must wait 46s before that.", []),
        ("Come again in 4m 55s.", "Come again in 4m 51s.", []),
        ("Come again in 4m 55s.", "Come again in 4m 25s.", ["text"]),
    ],
)
def test_where_nobody_fights_a_wait_differs_only_as_the_pace_of_the_runs_does(old, new, found):
    assert counted(in_town("town", old), in_town("town-same", new)) == found


def test_a_baseline_keeps_a_wait_that_an_author_wrote():
    old = waiting("20 hours", "Wait")
    known = Options(baseline=tuple(map(fingerprint, compare(old, waiting("10 hours", "Wait")).differences)))
    assert compare(old, waiting("10 hours", "Wait"), known).differences == []
    assert len(compare(old, waiting("5 days", "Wait"), known).differences) == 1
