"""What comes into sight because a monster, or another thing that dice place, has led the player elsewhere."""

import math
from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate, islice
from operator import itemgetter

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import TICK, Course
from acdissect.conformance.diff.chance.facts import subject_of
from acdissect.conformance.diff.chance.placements import placed_by_player
from acdissect.conformance.diff.run import Item
from acdissect.conformance.landblocks import own_position
from acdissect.conformance.placing import vantage_of

_GLANCE = 1.5  # seconds from a step to what it brings into sight
_LONGEST_WALK = 15.0

_Span = tuple[int, float]  # from a place in the run until a time


def _first_visits(course: Course) -> dict[int, tuple[int, float]]:
    """Where in the run, and when, the player was first at each vantage."""
    visits: dict[int, tuple[int, float]] = {}
    for index, message in enumerate(course.run.messages):
        is_own = message.direction == "c2s" or subject_of(message) in course.own
        if is_own and (place := own_position(message, subject_of(message))):
            visits.setdefault(vantage_of(place.cell_id), (index, message.time))
    return visits


def _walks(course: Course, matched: dict[int, int]) -> Iterator[tuple[Item, float]]:
    """The player's, each with its end, to what both runs have and dice have moved."""
    own = [one for one in course.sent(facts.MOTION) if subject_of(one.message) in course.own]
    for walk, after in zip(own, [*own[1:], None], strict=False):
        goal = facts.goal_of(walk.motion) if walk.motion.type == "move_to_object" else 0
        is_rolled = course.kind(goal) in ("creature", "corpse") or course.shared_id(goal) in course.moved
        if is_rolled and matched.get(goal) in course.other.run.seen.sightings:
            yield walk, min(after.message.time if after else math.inf, walk.message.time + _LONGEST_WALK)


def _detours(course: Course, walks: list[tuple[Item, float]]) -> Iterator[_Span]:
    """ACE moves a player who charges by itself, so the destination counts as well as the client's steps."""
    theirs = _first_visits(course.other)
    visits = [visit for vantage, visit in _first_visits(course).items() if vantage not in theirs]
    for walk, end in walks:
        if vantage_of(walk.message.fields["movement"]["destination"]["cell_id"]) not in theirs:
            yield walk.arrived, end + _GLANCE
        later = islice(visits, bisect_left(visits, walk.arrived, key=itemgetter(0)), None)
        for index, time in later:
            if time > end + TICK:
                break
            yield index, time + _GLANCE


def seen_on_detours(course: Course, matched: dict[int, int]) -> Iterator[int]:
    """The objects that only this run was shown, from a place where only its player went."""
    seen, known = course.run.seen.sightings, course.other.run.seen.sightings
    strange = [
        (item, one)
        for item in course.sent(facts.CREATION)
        if (one := subject_of(item.message)) in seen and seen[one].point and matched.get(one) not in known
    ]
    if not (strange and (walks := list(_walks(course, matched)))):
        return
    detours, placed = sorted(_detours(course, walks)), placed_by_player(course)
    ends = list(accumulate((end for _, end in detours), max))
    for item, one in strange:
        earlier = bisect_left(detours, item.arrived, key=itemgetter(0))
        is_revealed = earlier and item.message.time <= ends[earlier - 1]
        if is_revealed and one not in placed and not course.follows_teleport(item, _GLANCE):
            yield one
