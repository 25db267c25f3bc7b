"""ACE describes an object again to a player who has been away for 25 s, which dice may decide."""

from bisect import bisect_left
from collections import Counter, defaultdict
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.detours import GLANCE, path_of
from acdissect.conformance.diff.chance.facts import subject_of
from acdissect.conformance.diff.run import Item
from acdissect.conformance.placing import vantage_of

# In seconds.
_MEMORY = 25.0
_SLACK = 1.0
_MOST_STOPS = 8  # teleports on the way


class _Entry(NamedTuple):
    """Of the player into a room or landblock."""

    position: int  # in the run
    time: float
    visit: tuple[int, int]  # the place, and how often it has been entered
    away: float | None  # seconds since it was left


def _is_forgotten_here_only(ours: list[Item], theirs: list[Item], arrival: int, seen: int) -> bool:
    """`seen` is the teleport after which the object was last described, if any."""
    for departure in range(max(seen + 1, arrival - _MOST_STOPS), arrival):
        here, there = (one[arrival].message.time - one[departure].message.time for one in (ours, theirs))
        if here > _MEMORY - _SLACK and there < _MEMORY + _SLACK:
            return True
    return False


def _descriptions(course: Course, objects: set[int]) -> dict[int, list[Item]]:
    found = defaultdict(list)
    for item in course.sent(facts.CREATION) if objects else ():
        if (shared := course.subject(item)) in objects:
            found[shared].append(item)
    return found


def mark_glimpses(course: Course, left: list[Item]) -> None:
    """Its place decides how often a scattered object comes into sight."""
    scattered, lone = course.scattered | course.other.scattered, set(left)
    theirs = _descriptions(course.other, scattered)
    for shared, ours in _descriptions(course, scattered).items():
        repeats = (*pairwise(ours), *pairwise(theirs[shared]))
        pauses = (second.message.time - first.message.time for first, second in repeats)
        if len(ours) != len(theirs[shared]) and all(one > _MEMORY - _SLACK for one in pauses):
            for item in ours:
                if item in lone and not item.partner:
                    course.mark(item, "spawn")


def mark_returns(course: Course, left: list[Item]) -> None:
    """`left` has no counterpart. One that the other run has too, whatever its fields, stays compared."""
    if again := {one for one in left if one.label == facts.CREATION and not one.partner}:
        _mark_returns_by_teleport(course, again)
        _mark_returns_on_foot(course, again)


def _entries(course: Course) -> list[_Entry]:
    entries: list[_Entry] = []
    visits, departures = Counter[int](), dict[int, float]()
    for index, time, point in path_of(course):
        vantage, last = vantage_of(point.cell), entries[-1].visit[0] if entries else None
        if vantage != last:
            visits[vantage] += 1
            away = time - departures[vantage] if vantage in departures else None
            entries.append(_Entry(index, time, (vantage, visits[vantage]), away))
            departures |= {} if last is None else {last: time}
    return entries


def _mark_returns_on_foot(course: Course, again: set[Item]) -> None:
    """The wire does not say where sight of an object was lost, unless the player comes back the same way."""
    subjects = set(map(course.subject, again))
    theirs = _descriptions(course.other, subjects)
    repeats = [
        second
        for shared, ours in _descriptions(course, subjects).items()
        if len(ours) > len(theirs[shared]) > 0
        for first, second in pairwise(ours)
        if second in again and second.message.time - first.message.time > _MEMORY - _SLACK
    ]
    entries = _entries(course) if repeats else []
    others = {one.visit: one.away for one in _entries(course.other)} if repeats else {}
    for item in repeats:
        at = bisect_left(entries, item.arrived, key=attrgetter("position")) - 1
        if at < 1 or item.message.time - entries[at].time > GLANCE or course.follows_teleport(item):
            continue
        here, there = entries[at].away, others.get(entries[at].visit)
        if (here is None or here > _MEMORY - _SLACK) and (there is None or there < _MEMORY + _SLACK):
            course.mark(item, "timing")


def _mark_returns_by_teleport(course: Course, again: set[Item]) -> None:
    ours, theirs = (list(one.sent(facts.TELEPORT)) for one in (course, course.other))
    if len(ours) != len(theirs) or len(ours) < 2:
        return

    def stay_of(teleports: list[Item], item: Item) -> int:
        return bisect_left(teleports, item.arrived, key=lambda one: one.arrived) - 1

    other, last = course.other, dict[int, int]()
    shown = {(other.subject(one), stay_of(theirs, one)) for one in other.sent(facts.CREATION)}
    for item in course.sent(facts.CREATION):
        subject, stay = subject_of(item.message), stay_of(ours, item)
        is_repeated = item in again and subject in last and (course.subject(item), stay) not in shown
        if is_repeated and _is_forgotten_here_only(ours, theirs, stay, last[subject]):
            course.mark(item, "timing")
        last[subject] = stay
