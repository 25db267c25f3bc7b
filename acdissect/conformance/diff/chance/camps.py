"""What the tables of encounters put into the wild beside monsters: fires, chests, portals and pedlars."""

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.facts import subject_of
from acdissect.conformance.diff.chance.placements import beyond_reach
from acdissect.conformance.matching import STATIC_IDS, Matches, Sighting
from acdissect.conformance.placing import is_outdoors, is_scattered
from acdissect.conformance.sightings import is_wild

_KINDS = ("fixture", "portal", "npc", "vendor")


def _wilderness(old: Course, new: Course) -> set[int]:
    """The landblocks in which dice have given the two runs other monsters, or put them elsewhere."""
    return {
        one.point.cell >> 16
        for course in (old, new)
        for one in course.run.seen.sightings.values()
        if one.point and is_outdoors(one.point.cell) and is_wild(one)
        if course.rolled.get(shared := course.shared_id(one.id)) == "spawn" or shared in old.scattered
    }


def _props(course: Course, wilderness: set[int]) -> dict[int, Sighting]:
    """Not what appears beside the player, as a summoned portal or a quest's chest does."""
    found = {
        one.id: one
        for one in course.run.seen.sightings.values()
        if one.kind in _KINDS and one.id not in STATIC_IDS and one.point and is_scattered(one.point)
        if is_outdoors(one.point.cell) and one.point.cell >> 16 in wilderness
    }
    creations = [one for one in course.sent(facts.CREATION) if subject_of(one.message) in found]
    reach = beyond_reach(course, creations)
    near = {subject_of(item.message) for item, is_far in reach.items() if is_far is False}
    return {one: sighting for one, sighting in found.items() if one not in near}


def find_camps(old: Course, new: Course, matches: Matches, placed: dict[Course, set[int]]) -> None:
    if not (wilderness := _wilderness(old, new)):
        return
    ours, theirs = (_props(course, wilderness) for course in (old, new))
    for course, props, matched in ((old, ours, matches.live), (new, theirs, matches.recorded)):
        for one in props.keys() - matched.keys() - placed[course]:
            course.rolled[course.shared_id(one)] = "spawn"
    for one in ours.keys() - placed[old]:
        other = theirs.get(matches.live.get(one, 0))
        first, second = ours[one].point, other and other.point
        if first and second and first.x != second.x and first.y != second.y:
            old.moved.add(one)
            old.scattered.add(one)
