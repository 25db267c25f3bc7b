"""Where a thing that does not walk comes to rest. Only a position says so, as after a drop."""

import math
from collections.abc import Iterator

from acdissect.conformance.diff.arrivals import place_differences
from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.findings import Finding, lone
from acdissect.conformance.diff.fields import Context
from acdissect.conformance.diff.measures import is_close, point_of
from acdissect.conformance.diff.run import Item
from acdissect.conformance.matching import Point, distance

_RESTLESS = ("player", "creature", "projectile", "corpse", "")
_SLIDE = 3.0  # metres that a falling object may be pushed aside, or a creature step as it turns


def _last_positions(course: Course) -> dict[Item, Item]:
    """By each description of such a thing, the last position before the next or its pickup."""
    descriptions = {one.arrived: one for one in course.sent(facts.CREATION)}
    latest: dict[int, Item] = {}
    found = {}
    for index, message in enumerate(course.run.messages):
        if item := descriptions.get(index):
            if course.kind(subject := facts.subject_of(message)) not in _RESTLESS:
                latest[subject] = item
        elif message.label == "Inventory_PickupEvent":  # retail does not describe it anew when it is dropped
            latest.pop(facts.subject_of(message), None)
        elif message.label == facts.POSITION and (item := latest.get(facts.subject_of(message))):
            found[item] = Item(message, index)
    return {described: one for described, one in found.items() if not one.message.error}


def _unsettled(course: Course) -> set[int]:
    """By shared id, what dice have placed, and whoever walks or fights."""
    walks = (one for one in course.sent(facts.MOTION) if str(one.motion.type).startswith("move_to"))
    return {*course.moved, *course.rolled, *course.harmed, *map(course.subject, walks)}


def _point(item: Item) -> Point | None:
    fields = item.message.fields
    return point_of(fields.get("physics", fields).get("position", {}))


def _metres_aside(first: Item, second: Item) -> float:
    here, there = _point(first), _point(second)
    return distance(here._replace(z=0.0), there._replace(z=0.0)) if here and there else math.nan


def _has_landed(item: Item) -> bool:
    return "on_ground" in item.message.fields["flags"]


def resting_differences(old: Course, new: Course, context: Context) -> Iterator[Finding]:
    ours, theirs = _last_positions(old), _last_positions(new)
    unsettled = _unsettled(old) | _unsettled(new) if ours or theirs else set()
    for described in old.sent(facts.CREATION) if ours or theirs else ():
        other = described.partner
        if not other or not (described in ours or other in theirs) or old.subject(described) in unsettled:
            continue
        starts = _point(described), _point(other)
        if not (starts[0] and starts[1] and is_close(starts[0], starts[1], context.options.tolerance)):
            continue  # which is judged by itself
        first, second = ours.get(described), theirs.get(other)
        metres = _metres_aside(first or described, second or other)
        if first and second:
            is_item = old.kind(facts.subject_of(described.message)) == "item"
            if metres > _SLIDE or (is_item and _has_landed(first) and _has_landed(second)):
                for found in place_differences(first, second, context):
                    found.note = ", ".join(filter(None, ("where it comes to rest", found.note)))
                    yield first, second, found
        elif metres > _SLIDE and (moved := first or second):
            note = f"it puts it {metres:.0f} m from where the other run leaves it"
            finding = lone(old if first else new, moved, note)
            finding[2].formerly_unseen = True
            yield finding
