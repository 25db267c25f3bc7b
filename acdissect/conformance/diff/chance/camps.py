"""What the tables of encounters put into the wild beside monsters: fires, chests, herbs, portals, pedlars."""

from bisect import bisect_left
from collections import defaultdict

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import LOADING, Course
from acdissect.conformance.diff.chance.facts import subject_of
from acdissect.conformance.diff.chance.placements import beyond_reach
from acdissect.conformance.diff.chance.timing import ONE_FLUSH
from acdissect.conformance.diff.run import Item
from acdissect.conformance.matching import STATIC_IDS, Matches, Sighting
from acdissect.conformance.placing import CAMP, are_two_rolls, is_fine, is_on_edge, is_outdoors, is_scattered
from acdissect.conformance.sightings import is_wild
from acdissect.world.position import Point, distance

_KINDS = ("fixture", "portal", "item", "npc", "vendor")
_MOST_HAUNTS = 200  # of one landblock
_BIRTH = 0.3  # seconds between a monster's words and the flashes of those that are made with it

_Haunts = dict[int, list[Point]]  # by landblock


def _haunts(course: Course) -> _Haunts:
    """Of the monsters that dice have given this run only, or put elsewhere in the other."""
    scattered, found = course.scattered | course.other.scattered, defaultdict(list)
    for one in course.run.seen.sightings.values():
        shared = course.shared_id(one.id)
        is_rolled = course.rolled.get(shared) == "spawn" or shared in scattered
        if is_rolled and one.point and is_outdoors(one.point.cell) and is_wild(one):
            found[one.point.cell >> 16].append(one.point)
    return dict(found)


def _is_of_an_encounter(one: Sighting, ours: _Haunts, theirs: _Haunts) -> bool:
    point = one.point
    if not point or one.id in STATIC_IDS or not is_outdoors(point.cell):
        return False
    landblock = point.cell >> 16
    if one.kind == "creature":  # of a camp, though its own numbers have fallen on six digits
        mates = ours.get(landblock, [])[:_MOST_HAUNTS] if is_fine(point.x) and is_fine(point.y) else ()
        return not is_wild(one) and any(distance(mate, point) <= CAMP for mate in mates)
    is_wilderness = landblock in ours or landblock in theirs
    return one.kind in _KINDS and is_wilderness and (is_scattered(point) or is_on_edge(point))


def _props(course: Course, haunts: dict[Course, _Haunts]) -> dict[int, Point]:
    """Not what appears beside the player, as a summoned portal or a quest's chest does."""
    found = {
        one.id: one.point
        for one in course.run.seen.sightings.values()
        if one.point and _is_of_an_encounter(one, haunts[course], haunts[course.other])
    }
    creations = [one for one in course.sent(facts.CREATION) if subject_of(one.message) in found]
    for item, is_far in beyond_reach(course, creations).items():
        if is_far is False and not course.follows_teleport(item):
            found.pop(subject_of(item.message), None)
    return found


def find_camps(old: Course, new: Course, matches: Matches, placed: dict[Course, set[int]]) -> None:
    haunts = {course: _haunts(course) for course in (old, new)}
    if not any(haunts.values()):
        return
    ours, theirs = (_props(course, haunts) for course in (old, new))
    for course, props, matched in ((old, ours, matches.live), (new, theirs, matches.recorded)):
        for one in props.keys() - matched.keys() - placed[course]:
            course.rolled[course.shared_id(one)] = "spawn"
    for one in ours.keys() - placed[old]:
        if (other := theirs.get(matches.live.get(one, 0))) and are_two_rolls(ours[one], other):
            old.moved.add(one)
            old.scattered.add(one)


def _broadcasts(left: list[Item]) -> list[Item]:
    texts = (one for one in left if one.label == facts.TEXT and not (one.partner or one.dice))
    return [one for one in texts if one.message.fields.get("text_type") == "broadcast"]


def _is_birth_cry(course: Course, item: Item, births: list[float]) -> bool:
    now = item.message.time
    is_loading = course.follows_teleport(item) and not course.follows_teleport(item, ONE_FLUSH)
    flashes = (
        one for one in course.near(item, _BIRTH, _BIRTH) if one.message.fields.get("script") == "create"
    )
    return is_loading and bisect_left(births, now) < bisect_left(births, now + LOADING) and any(flashes)


def mark_birth_cries(course: Course, left: list[Item], theirs: list[Item]) -> None:
    """Some monsters have a broadcast for their making. `left` and `theirs` have no counterpart."""
    if not (cries := _broadcasts(left)):
        return
    rivals = {course.other.turn(one)[0] for one in _broadcasts(theirs)}  # so the words may be changed ones
    spawns = (one for one in course.sent(facts.CREATION) if course.rolled.get(course.subject(one)) == "spawn")
    births = sorted(one.message.time for one in spawns if course.kind(subject_of(one.message)) == "creature")
    for item in cries:
        if course.turn(item)[0] not in rivals and _is_birth_cry(course, item, births):
            course.mark(item, "spawn")
