"""What comes into sight because a monster, or another thing that dice place, has led the player elsewhere."""

import math
from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate
from operator import itemgetter

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import Course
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


def _is_led_on(course: Course, motion: Item) -> bool:
    goal = facts.goal_of(motion.motion)
    is_rolled = course.kind(goal) in ("creature", "corpse") or course.shared_id(goal) in course.moved
    return is_rolled and motion.motion.type == "move_to_object" and subject_of(motion.message) in course.own


def _detours(course: Course) -> Iterator[_Span]:
    """ACE moves a player who charges by itself, so the destination counts as well as the client's steps."""
    theirs = _first_visits(course.other)
    for vantage, (index, time) in _first_visits(course).items():
        if vantage not in theirs:
            yield index, time + _GLANCE
    own = [one for one in course.sent(facts.MOTION) if subject_of(one.message) in course.own]
    for walk, after in zip(own, [*own[1:], None], strict=False):
        destination = walk.message.fields["movement"]["destination"] if _is_led_on(course, walk) else None
        if destination and vantage_of(destination["cell_id"]) not in theirs:
            end = min(after.message.time if after else math.inf, walk.message.time + _LONGEST_WALK)
            yield walk.arrived, end + _GLANCE


def seen_on_detours(course: Course, matched: dict[int, int]) -> Iterator[int]:
    """The objects that only this run was shown, from a place where only its player went."""
    seen, known = course.run.seen.sightings, course.other.run.seen.sightings
    strange = [
        (item, one)
        for item in course.sent(facts.CREATION)
        if (one := subject_of(item.message)) in seen and seen[one].point and matched.get(one) not in known
    ]
    runs = (course, course.other) if strange else ()
    if not any(_is_led_on(run, one) for run in runs for one in run.sent(facts.MOTION)):
        return
    detours, placed = sorted(_detours(course)), placed_by_player(course)
    ends = list(accumulate((end for _, end in detours), max))
    for item, one in strange:
        earlier = bisect_left(detours, item.arrived, key=itemgetter(0))
        is_revealed = earlier and item.message.time <= ends[earlier - 1]
        if is_revealed and one not in placed and not course.follows_teleport(item, _GLANCE):
            yield one
