"""What comes into sight because a monster, or another thing that dice place, has led the player elsewhere."""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate, chain, islice
from operator import itemgetter

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import TICK, Course
from acdissect.conformance.diff.chance.facts import subject_of
from acdissect.conformance.diff.run import Item
from acdissect.conformance.landblocks import own_position
from acdissect.conformance.placing import is_outdoors, vantage_of
from acdissect.world.position import Point, distance

GLANCE = 1.5  # seconds from a step to what it brings into sight
_LONGEST_WALK = 15.0
# Metres. On entering a cell, ACE shows what is within 112.5, and the player may then cross that cell.
_SURE_SIGHT = 78.0
_AROUND = [(east << 8) + north for east in (-1, 0, 1) for north in (-1, 0, 1)]  # landblocks

_Span = tuple[int, float]  # from a place in the run until a time


def path_of(course: Course) -> Iterator[tuple[int, float, Point]]:
    """Each of the player's places, with where in the run and when."""
    for index, message in enumerate(course.run.messages):
        is_own = message.direction == "c2s" or subject_of(message) in course.own
        if is_own and (place := own_position(message, subject_of(message))):
            yield index, message.time, Point(*place[:4])


def _first_visits(course: Course) -> dict[int, tuple[int, float]]:
    visits: dict[int, tuple[int, float]] = {}
    for index, time, point in path_of(course):
        visits.setdefault(vantage_of(point.cell), (index, time))
    return visits


def _sure_sight(course: Course) -> Callable[[Point], bool]:
    """Whether the player came near enough to a place, out of doors, to be shown what is there."""
    entries: dict[int, dict[int, Point]] = defaultdict(dict)  # by landblock and cell
    for _, _, point in path_of(course):
        if is_outdoors(point.cell):
            entries[point.cell >> 16].setdefault(point.cell, point)

    def was_near(point: Point) -> bool:
        around = (entries[(point.cell >> 16) + step].values() for step in _AROUND)
        return any(distance(point, one) <= _SURE_SIGHT for one in chain.from_iterable(around))

    return was_near


def _covering(spans: Iterable[_Span]) -> Callable[[Item], bool]:
    ordered = sorted(spans)
    ends = list(accumulate((end for _, end in ordered), max))

    def covers(item: Item) -> bool:
        earlier = bisect_left(ordered, item.arrived, key=itemgetter(0))
        return earlier > 0 and item.message.time <= ends[earlier - 1]

    return covers


def _walks(course: Course, matched: dict[int, int]) -> Iterator[tuple[Item, float]]:
    """The player's, each with its end, to what both runs have and dice have moved.

    A client may also go to what it is only turned to, as the server has taken its body there in a fight.
    """
    own = [one for one in course.sent(facts.MOTION) if subject_of(one.message) in course.own]
    for walk, after in zip(own, [*own[1:], None], strict=False):
        goal = facts.goal_of(walk.motion)
        is_rolled = course.kind(goal) in ("creature", "corpse") or course.shared_id(goal) in course.moved
        if is_rolled and matched.get(goal) in course.other.run.seen.sightings:
            yield walk, min(after.message.time if after else math.inf, walk.message.time + _LONGEST_WALK)


def _goal_cell(walk: Item) -> int:
    """0 for a turn."""
    return int(walk.message.fields["movement"].get("destination", {}).get("cell_id", 0))


def _detours(course: Course, walks: list[tuple[Item, float]]) -> Iterator[_Span]:
    """ACE moves a player who charges by itself, so the destination counts as well as the client's steps."""
    theirs = _first_visits(course.other)
    visits = [visit for vantage, visit in _first_visits(course).items() if vantage not in theirs]
    for walk, end in walks:
        if (goal := _goal_cell(walk)) and vantage_of(goal) not in theirs:
            yield walk.arrived, end + GLANCE
        later = islice(visits, bisect_left(visits, walk.arrived, key=itemgetter(0)), None)
        for index, time in later:
            if time > end + TICK:
                break
            yield index, time + GLANCE


def seen_on_detours(course: Course, matched: dict[int, int]) -> Iterator[int]:
    """The objects that only this run was shown, from where only its player went, or at the edge of sight."""
    seen, known = course.run.seen.sightings, course.other.run.seen.sightings
    strange = [
        (item, one)
        for item in course.sent(facts.CREATION)
        if (one := subject_of(item.message)) in seen and seen[one].point and matched.get(one) not in known
    ]
    if not (strange and (walks := list(_walks(course, matched)))):
        return
    is_on_detour = _covering(_detours(course, walks))
    outdoors = (one for one in walks if (goal := _goal_cell(one[0])) and is_outdoors(goal))
    is_on_the_way = _covering((walk.arrived, end + GLANCE) for walk, end in outdoors)
    was_in_sight = _sure_sight(course.other)
    for item, one in strange:
        point = seen[one].point
        is_revealed = is_on_detour(item) or (point and is_on_the_way(item) and not was_in_sight(point))
        if is_revealed and not course.follows_teleport(item, GLANCE):
            yield one


def distant_corpses(course: Course, matched: dict[int, int]) -> Iterator[int]:
    """Those of scattered monsters that only this run was shown, at the edge of sight."""
    sightings, scattered = course.run.seen.sightings.values(), course.scattered | course.other.scattered
    names = {f"corpse of {one.name}" for one in sightings if course.shared_id(one.id) in scattered}
    if alone := [one for one in sightings if one.name in names and one.id not in matched]:
        was_in_sight = _sure_sight(course)
        yield from (
            one.id
            for one in alone
            if one.point and is_outdoors(one.point.cell) and not was_in_sight(one.point)
        )
