"""What comes into sight because a monster, or another thing that dice place, has led the player elsewhere."""

from bisect import bisect_left
from collections.abc import Iterator
from operator import itemgetter

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.facts import subject_of
from acdissect.conformance.diff.chance.placements import placed_by_player
from acdissect.conformance.diff.run import Item
from acdissect.conformance.landblocks import own_position
from acdissect.conformance.placing import vantage_of

_GLANCE = 1.5  # seconds from a step to what it brings into sight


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


def seen_on_detours(course: Course, matched: dict[int, int]) -> Iterator[int]:
    """The objects that only this run was shown, from a place where only this run stood."""
    seen, known = course.run.seen.sightings, course.other.run.seen.sightings
    strange = [
        (item, one)
        for item in course.sent(facts.CREATION)
        if (one := subject_of(item.message)) in seen and seen[one].point and matched.get(one) not in known
    ]
    runs = (course, course.other) if strange else ()
    if not any(_is_led_on(run, one) for run in runs for one in run.sent(facts.MOTION)):
        return
    theirs, placed = _first_visits(course.other), placed_by_player(course)
    detours = [visit for vantage, visit in _first_visits(course).items() if vantage not in theirs]
    for item, one in strange:
        earlier = bisect_left(detours, item.arrived, key=itemgetter(0))
        is_revealed = earlier and item.message.time - detours[earlier - 1][1] <= _GLANCE
        if is_revealed and one not in placed and not course.follows_teleport(item):
            yield one
