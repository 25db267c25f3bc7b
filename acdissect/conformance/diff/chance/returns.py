"""ACE describes an object again to a player who has been away for 25 s, which dice may decide."""

from bisect import bisect_left
from collections import defaultdict
from itertools import pairwise

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.facts import subject_of
from acdissect.conformance.diff.run import Item

# In seconds.
_MEMORY = 25.0
_SLACK = 1.0
_MOST_STOPS = 8  # teleports on the way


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
    ours, theirs = (list(one.sent(facts.TELEPORT)) for one in (course, course.other))
    again = {one for one in left if one.label == facts.CREATION and not one.partner}
    if len(ours) != len(theirs) or len(ours) < 2 or not again:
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
