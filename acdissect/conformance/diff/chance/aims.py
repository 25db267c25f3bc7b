"""Where a fight takes its two sides is chance. The aim from one spot at one that stands still is not."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterator

from acdissect.conformance.diff.chance import bolts, facts
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.facts import subject_of
from acdissect.conformance.diff.chance.findings import Finding, Sample, Samples
from acdissect.conformance.diff.measures import point_of
from acdissect.conformance.diff.report import Difference
from acdissect.conformance.diff.run import Item
from acdissect.conformance.sightings import Sighting
from acdissect.schema.model import Fields
from acdissect.world.position import Point
from acdissect.world.world_object import motion_of

_WIDEST = 2.0  # degrees
_PATH = "physics.velocity"


def _shots(course: Course) -> Iterator[Item]:
    """The player's. One that leaves with a monster's cannot be told from it."""
    for sound in course.sent(facts.SOUND):
        if "_release" in str(sound.message.fields["sound"]) and subject_of(sound.message) in course.own:
            bodies = ((one, one.message.fields.get("physics", {})) for one in course.near(sound))
            shots = [(one, body) for one, body in bodies if "missile" in body.get("state", ())]
            if len(shots) == 1 and "velocity" in shots[0][1]:
                yield shots[0][0]


def shot_speeds(course: Course) -> Samples:
    """By attack."""
    samples: Samples = defaultdict(list)
    for shot in _shots(course):
        speed = math.hypot(*shot.message.fields["physics"]["velocity"].values())
        samples[course.turn(shot)[0]].append(Sample(speed, shot))
    return samples


def _departures(course: Course) -> dict[int, int]:
    """When each object first set off, or took a target, which it may follow untold."""
    found: dict[int, int] = {}
    for item in course.sent(facts.MOTION, facts.CREATION):
        motion = motion_of(item.message.fields.get("physics", item.message.fields).get("movement", {}))
        if motion.target_id or motion.type == "move_to_position":
            found.setdefault(subject_of(item.message), item.arrived)
    return found


def _rounded(point: Point) -> Hashable:
    return point.cell, *(round(one, 2) for one in point[1:])


def _target(course: Course, projectile: Item) -> Sighting | None:
    """The monster of the client's last action, if that is a cast or an attack."""
    orders = (
        one for one in course.actions_before(projectile, 1) if one.label in (*facts.CASTS, *facts.ATTACKS)
    )
    named = (course.run.seen.sightings.get(subject_of(one.message)) for one in orders)
    return next((one for one in named if one and one.kind == "creature"), None)


def _aimed(course: Course) -> Iterator[tuple[Hashable, Item]]:
    """The player's projectiles at a monster that has not left its place, each with who stood where."""
    flying = [*(one for one, _ in bolts.launches(course)), *_shots(course)]
    departures = _departures(course) if flying else {}
    for item in flying:
        physics, target = item.message.fields["physics"], _target(course, item)
        start, velocity = point_of(physics.get("position", {})), physics.get("velocity", {})
        is_standing = target and departures.get(target.id, math.inf) > item.arrived
        if target and target.point and is_standing and start and any(velocity.values()):
            yield (course.turn(item)[0], _rounded(start), target.class_id, _rounded(target.point)), item


def _degrees_between(first: Fields, second: Fields) -> float:
    ours, theirs = ([one[axis] / math.hypot(*one.values()) for axis in "xyz"] for one in (first, second))
    return math.degrees(2 * math.asin(min(math.dist(ours, theirs) / 2, 1)))


def other_aims(old: Course, new: Course) -> Iterator[Finding]:
    ours, theirs = (dict(_aimed(one)) for one in (old, new))
    for places, first in ours.items():
        if second := theirs.get(places):
            was, now = (one.message.fields["physics"]["velocity"] for one in (first, second))
            if (degrees := _degrees_between(was, now)) > _WIDEST:
                note = f"from the same spot at the same target, it flies {degrees:.0f} degrees aside"
                found = Difference("changed", first.message, second.message, _PATH, was, now, note)
                yield first, second, found
