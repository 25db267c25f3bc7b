"""ACE takes the damage of a fall from the player's speed in the tick that meets the ground."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import zip_longest

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.findings import Finding, lone
from acdissect.conformance.diff.chance.totals import Totals
from acdissect.conformance.diff.run import Item

_TWO_TICKS = 5  # points: a thirtieth of a second adds 2.5


def _damage(landing: Item | None) -> int:
    return int(facts.named_parts(landing.message)["damage"]) if landing else 0


def _cries(course: Course, landing: Item) -> list[Item]:
    own = (one for one in course.near(landing) if facts.subject_of(one.message) in course.own)
    return [one for one in own if one.message.fields.get("sound") == "wound3"][:1]


def _cost(course: Course, totals: Totals, landing: Item) -> Item | None:
    """The update by which the player's health falls as much as it says."""
    updates = (one for one in course.near(landing) if one.label == facts.VITAL)
    healths = (one for one in updates if one.message.fields["key"] == "health")
    return next((one for one in healths if totals.rise(one) in (None, -_damage(landing))), None)


def _landings(old: Course, new: Course) -> Iterator[dict[Course, Item]]:
    """Each as the runs that have it do."""
    after: dict[Item | None, tuple[list[Item], list[Item]]] = defaultdict(lambda: ([], []))
    for side, course in enumerate((old, new)):
        for item in course.by_dice["fall"]:
            after[course.turn(item)[0]][side].append(item)
    for both in (pair for ours, theirs in after.values() for pair in zip_longest(ours, theirs)):
        yield {course: item for course, item in zip((old, new), both, strict=True) if item}


def mark_landings(totals: dict[Course, Totals]) -> None:
    old, new = totals
    for ends in _landings(old, new):
        gap, is_alone = abs(_damage(ends.get(old)) - _damage(ends.get(new))), len(ends) == 1
        costs = [cost for course, item in ends.items() if (cost := _cost(course, totals[course], item))]
        if gap <= _TWO_TICKS and (gap or is_alone) and len(costs) == len(ends):
            for (course, item), cost in zip(ends.items(), costs, strict=True):
                course.mark(item, "fall")
                course.mark(cost, "fall")


def lacking_cries(old: Course, new: Course) -> Iterator[Finding]:
    """Who lives through a fall cries out."""
    for ends in _landings(old, new):
        for course, item in ends.items() if len(ends) == 2 else ():
            other, theirs = course.other, ends[course.other]
            is_dead = any(one in other.own_deaths for one in other.near(theirs))
            if not (is_dead or _cries(other, theirs)):
                yield from (lone(course, one, "it belongs with a fall") for one in _cries(course, item))
