"""A server echoes the player's steps. How often is timing; whether it does, and what it says, is not."""

import math
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from acdissect.conformance.diff.arrivals import place_differences
from acdissect.conformance.diff.chance.course import TICK, Course
from acdissect.conformance.diff.chance.findings import Finding, lone
from acdissect.conformance.diff.chance.placements import is_own_position
from acdissect.conformance.diff.fields import Context
from acdissect.conformance.diff.measures import Rotation, is_close
from acdissect.conformance.diff.options import Tolerance
from acdissect.conformance.diff.report import Difference
from acdissect.conformance.diff.run import Item
from acdissect.world.position import Point, Position, distance, position_of

_STEPS = ("Movement_MoveToState", "Movement_AutonomousPosition")
_LAG = 8  # steps by which an echo may be late
_FEWEST = 5
_ON_GROUND = "on_ground"


class _Echo(NamedTuple):
    item: Item
    place: Position
    step: Position  # the client's last
    is_true: bool  # to one of its recent steps


def _agree(first: Position, second: Position, tolerance: Tolerance) -> bool:
    is_there = is_close(Point(*first[:4]), Point(*second[:4]), tolerance)
    return is_there and is_close(Rotation(*first[4:]), Rotation(*second[4:]), tolerance)


def _echoes(course: Course, tolerance: Tolerance) -> list[_Echo]:
    found, steps = [], deque[Position](maxlen=_LAG)
    for index, message in enumerate(course.run.messages):
        if message.label in _STEPS and message.direction == "c2s" and not message.error:
            steps.appendleft(position_of(message.fields["position"]))
        elif steps and is_own_position(course, message):
            item, place = Item(message, index), position_of(message.fields["position"])
            if not course.follows_teleport(item, TICK):
                found.append(
                    _Echo(item, place, steps[0], any(_agree(place, one, tolerance) for one in steps))
                )
    return found


def _has_walked(course: Course) -> bool:
    steps = sum(one.label in _STEPS and not one.error for one in course.run.messages)
    return steps >= _FEWEST and any(course.sent("Login_CreatePlayer"))


def _false_echoes(
    course: Course, ours: list[_Echo], theirs: list[_Echo], context: Context
) -> Iterator[Finding]:
    """Retail moves the player on between two steps, so some of its echoes are true to none."""
    known = {one.place for one in theirs}
    false = [one for one in ours if not one.is_true and one.place not in known]
    models = [one for one in theirs if one.is_true]
    if len(false) < max(_FEWEST, len(ours) / 2) or 2 * len(models) <= len(theirs):
        return
    step = Point(*false[0].step[:4])
    turn = Rotation(*false[0].step[4:])
    model = min(
        models, key=lambda one: (distance(Point(*one.place[:4]), step), math.dist(one.place[4:], turn))
    )
    old, new = (false[0].item, model.item) if course.is_reference else (model.item, false[0].item)
    run = "the reference" if course.is_reference else "the candidate"
    for found in place_differences(old, new, context):
        found.note = (
            f"{len(false):,} of the player's {len(ours):,} positions in {run} are not what its client said"
        )
        yield old, new, found


def _never_landed(course: Course, ours: list[_Echo], theirs: list[_Echo]) -> Iterator[Finding]:
    grounded = [one.item for one in theirs if _ON_GROUND in one.item.message.fields["flags"]]
    is_afloat = len(ours) >= _FEWEST and not any(
        _ON_GROUND in one.item.message.fields["flags"] for one in ours
    )
    if is_afloat and 2 * len(grounded) > len(theirs):
        old, new = (ours[0].item, grounded[0]) if course.is_reference else (grounded[0], ours[0].item)
        flags = old.message.fields["flags"], new.message.fields["flags"]
        found = Difference("changed", old.message, new.message, "flags", *flags, formerly_unseen=True)
        found.note, found.member = (
            "in one run the player is never on the ground",
            old.message.place().type.by_id["flags"],
        )
        found.essence = [_ON_GROUND in one for one in flags]
        yield old, new, found


def echo_differences(old: Course, new: Course, context: Context) -> Iterator[Finding]:
    echoes = {course: _echoes(course, context.options.tolerance) for course in (old, new)}
    for course, ours in echoes.items():
        if theirs := echoes[course.other]:
            yield from _false_echoes(course, ours, theirs, context)
            yield from _never_landed(course, ours, theirs)
        elif len(ours) >= _FEWEST and _has_walked(course.other):
            finding = lone(
                course, ours[0].item, f"{len(ours):,} answer the player's steps, and none in the other run"
            )
            finding[2].formerly_unseen = True
            yield finding
