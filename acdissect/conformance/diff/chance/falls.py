"""What is loaded above the ground, or dies there, may be described at any point of its fall."""

import math

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import TICK, Course
from acdissect.conformance.diff.chance.facts import subject_of
from acdissect.conformance.diff.chance.objects import could_have_walked
from acdissect.conformance.diff.chance.placements import puts_down
from acdissect.conformance.diff.report import Difference
from acdissect.conformance.diff.run import Item
from acdissect.conformance.placing import is_scattered, is_typed
from acdissect.conformance.sightings import CREATURES
from acdissect.world.position import distance

_ORIGIN = "physics.position.origin"
_VELOCITY = "physics.velocity"
_PATHS = (_VELOCITY, "physics.acceleration", _ORIGIN)
_GRAVITY = (0.0, 0.0, -9.8)
_SLIDE = 1.0  # metres down a slope
_PUSH = 2.0  # and off a scattered creature on which it has fallen
_TOUCH = 4.0  # from that creature
_DEEPEST = 10.0  # ACE describes an object within about a second of loading it


def _was_put_down(course: Course, item: Item) -> bool:
    action = course.causes.get(item)
    return course.kind(subject_of(item.message)) == "projectile" or bool(action and puts_down(action.message))


def _has_met_someone(course: Course, item: Item) -> bool:
    sightings = course.run.seen.sightings
    fallen = sightings.get(subject_of(item.message))
    creatures = (one.point for one in sightings.values() if one.kind in CREATURES and one.point)
    return any(
        fallen and fallen.point and is_scattered(one) and distance(one, fallen.point) <= _TOUCH
        for one in creatures
    )


def _was_yet_to_fall(high: Item, low: Item) -> bool:
    """ACE gives an object the world data's rotation until its physics has moved it, and a unit one after."""
    both = [one.message.fields["physics"].get("position") for one in (high, low)]
    if not all(both):
        return False
    (above, typed), (below, settled) = ((one["origin"], one["rotation"].values()) for one in both)
    is_untouched = all(map(is_typed, typed)) and not all(map(is_typed, settled))
    return is_untouched and above["z"] > below["z"]


def _is_before_and_after(ends: dict[Course, Item]) -> bool:
    """Where the rotation needs no mending, another object of the same arrival must show the race."""
    heights = {run: item.message.fields["physics"]["position"]["origin"]["z"] for run, item in ends.items()}
    course = max(heights, key=heights.__getitem__)
    item = ends[course]
    arrival = (one for one in (item, *course.near(item)) if one.label == facts.CREATION)
    return (
        is_typed(heights[course])
        and course.follows_teleport(item, TICK)
        and any(one.partner and _was_yet_to_fall(one, one.partner) for one in arrival)
    )


def has_yet_to_drop(ends: dict[Course, Item], found: Difference) -> bool:
    """A projectile may be described before gravity has taken hold of it."""
    both = [one.message.fields.get("physics", {}) for one in ends.values()]
    pulls = [one["acceleration"] for one in both if "acceleration" in one]
    return (
        found.path == "physics.acceleration"
        and all("gravity" in one["state"] for one in both)
        and len(pulls) == 1
        and math.dist(pulls[0].values(), _GRAVITY) < 0.01
    )


def is_of_a_fall(ends: dict[Course, Item], found: Difference) -> bool:
    course, first = next(iter(ends.items()))
    if first.label != facts.CREATION or not (found.path or "").startswith(_PATHS):
        return False
    both = [one.message.fields["physics"] for one in ends.values()]
    if not all("gravity" in one["state"] and "position" in one for one in both):
        return False
    if course.kind(subject_of(first.message)) == "corpse" and str(found.path).startswith(_VELOCITY):
        # It keeps the speed of an owner who died in the air, at whatever point of the fall.
        return all(one.get("velocity", {}).get("z") for one in both)
    old, new = (one["position"]["origin"] for one in both)
    if abs(old["z"] - new["z"]) > _DEEPEST:
        return False
    if course.kind(subject_of(first.message)) == "fixture" and found.path == _ORIGIN:
        is_near = math.dist(old.values(), new.values()) <= _PUSH
        if is_near and could_have_walked(old, new) and any(_has_met_someone(*end) for end in ends.items()):
            return True
    if found.path == f"{_ORIGIN}.z" and _is_before_and_after(ends):
        return True
    is_moving = any(one.get(name, {}).get("z") for one in both for name in ("velocity", "acceleration"))
    is_in_free_fall = any(
        facts.falls_freely(item.message) and not run.drops_most for run, item in ends.items()
    )
    is_loading = any(run.follows_teleport(item) for run, item in ends.items()) or (
        is_in_free_fall and not any(_was_put_down(*end) for end in ends.items())
    )
    return is_moving and is_loading and math.hypot(old["x"] - new["x"], old["y"] - new["y"]) <= _SLIDE
