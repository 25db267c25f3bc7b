"""When a heartbeat falls is timing. Its pace is not, nor whose health it reports."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import pairwise

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import TICK, Course
from acdissect.conformance.diff.chance.facts import subject_of
from acdissect.conformance.diff.chance.findings import Finding, Sample, lone, other_amount
from acdissect.conformance.diff.chance.totals import HEARTBEAT
from acdissect.conformance.diff.run import Item

_FEWEST = 3
# In seconds.
_SHORTEST_BEAT, _DRIFT = 1.0, 0.15
_LETTING_GO = 1.0


def _pace(course: Course) -> Sample | None:
    """Of the player's ticks, if they keep one. Those that `serve` plays come with the client's messages."""
    rises = (one for one in course.sent(facts.VITAL) if one.dice == "regeneration")
    asked = [one.time for one in course.run.messages if one.direction == "c2s"]

    def is_unasked(item: Item) -> bool:
        earlier = bisect_right(asked, item.message.time)
        return not earlier or item.message.time - asked[earlier - 1] > TICK

    ticks = list(filter(is_unasked, rises))
    gaps = [Sample(second.message.time - first.message.time, second) for first, second in pairwise(ticks)]
    gaps = [one for one in gaps if one.amount > _SHORTEST_BEAT]
    least = min(gaps, key=lambda one: one.amount, default=None)
    return least if least and sum(one.amount - least.amount <= _DRIFT for one in gaps) >= _FEWEST else None


def other_paces(*courses: Course) -> Iterator[Finding]:
    """A tick that restores nothing is not sent, so any two multiples of one heartbeat are the same pace."""
    old, new = map(_pace, courses)
    if old and new:
        short, long = sorted((old.amount, new.amount))
        beat = HEARTBEAT if _is_multiple(long, HEARTBEAT) else short
        if not all(_is_multiple(one, beat) for one in (short, long)):
            yield other_amount("value", "the seconds between two ticks are", [old], [new])


def _is_multiple(seconds: float, beat: float) -> bool:
    beats = round(seconds / beat)
    return abs(seconds - beats * beat) <= 2 * _DRIFT * beats


def _unselected_reports(course: Course) -> list[Item]:
    """On anything that the player has not selected, and is not striking."""
    found, selection = [], None
    for item in course.run.items:
        if item.message.error:
            continue
        if item.label == "Combat_QueryHealth":
            selection = item
        elif item.label == facts.HEALTH and item.dice and selection:
            is_stale = subject_of(item.message) != subject_of(selection.message)
            is_late = is_stale and item.message.time - selection.message.time > _LETTING_GO
            if is_late and not any(one.label in (*facts.OUTCOMES, facts.TEXT) for one in course.near(item)):
                found.append(item)
    return found


def stale_reports(course: Course) -> Iterator[Finding]:
    reports = _unselected_reports(course)
    if len(reports) >= _FEWEST and not _unselected_reports(course.other):
        note = f"{len(reports):,} are on an object that is not selected, and none in the other run"
        yield lone(course, reports[0], note)
