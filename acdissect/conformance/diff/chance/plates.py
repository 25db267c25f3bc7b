"""A pressure plate that the player treads on in one run only, on the way to or from a monster."""

import math
from collections.abc import Iterator

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.facts import subject_of
from acdissect.conformance.diff.chance.placements import MOST_BETWEEN, leadings
from acdissect.conformance.diff.run import Item
from acdissect.conformance.landblocks import own_position
from acdissect.world.position import Point

_STEPS_LOOKED_AT = 3  # a step sweeps from the last place, which a client may report twice
_ONE_STEP = 1.5  # seconds
_KEY_PRESS = "Movement_MoveToState"
_OF_A_DOOR = (facts.MOTION, "Item_SetState")


def _clicks(course: Course) -> list[Item]:
    own = (one for one in course.sent(facts.SOUND) if subject_of(one.message) in course.own)
    return [one for one in own if one.message.fields["sound"] == "trigger_activated"]


def _steps(course: Course, start: int = 0, end: int | None = None) -> list[tuple[float, Point]]:
    sent = (one for one in course.run.messages[start:end] if one.direction == "c2s")
    return [(one.time, Point(*place[:4])) for one in sent if (place := own_position(one, 0))]


def _was_led(course: Course, click: Item) -> bool:
    """To a monster or corpse, with no key pressed since but the one that steps off again."""
    start = max(click.arrived - MOST_BETWEEN, 0)
    earlier = enumerate(course.run.messages[start : click.arrived], start)
    presses = [Item(one, index) for index, one in earlier if one.label == _KEY_PRESS][-1:]
    ends = (click, *(one for one in presses if click.message.time - one.message.time <= _ONE_STEP))
    walks = (walk for end in ends for walk in leadings(course, end, (_KEY_PRESS, facts.TELEPORT)))
    return any(one.type == "move_to_object" for one in walks)


def _is_off_the_path(course: Course, click: Item, path: set[Point]) -> bool:
    """It answers a step to or from a place that only this run has, where a monster or corpse has led."""
    steps = _steps(course, max(click.arrived - MOST_BETWEEN, 0), click.arrived)[-_STEPS_LOOKED_AT:]
    is_trodden = bool(steps) and all(
        one.message.time <= steps[-1][0] for one in course.actions_before(click, 1)
    )
    return is_trodden and not path.issuperset(place for _, place in steps) and _was_led(course, click)


def mark_stray_steps(course: Course) -> Iterator[str]:
    """Each opens or shuts a door, which is then the other way round. Gives a note for the report."""
    other, clicks = course.other, _clicks(course)
    spare = len(clicks) - len(_clicks(other))
    if spare <= 0:
        return
    path = {place for _, place in _steps(other)}
    strays = [one for one in clicks if _is_off_the_path(course, one, path)][:spare]
    since: dict[int, float] = {}  # by door, the reference's action
    for click in strays:
        turn = course.turn(click)[0]
        for item in (click, *course.near(click)):
            if item.label in _OF_A_DOOR and course.kind(subject_of(item.message)) == "door":
                since.setdefault(course.subject(item), turn.arrived if turn else -1)
            elif item is click or item.label in (facts.ENCHANTMENT, facts.SCRIPT, facts.TEXT):
                course.mark(item, "hit")
    for side in (course, other) if since else ():
        for item in side.sent(*_OF_A_DOOR):
            turn = side.turn(item)[0] if side.subject(item) in since else None
            if turn and turn.arrived >= since.get(side.subject(item), math.inf):
                side.mark(item, "place")
    if strays:
        run, frame = "reference" if course.is_reference else "candidate", strays[0].message.frame
        yield (
            f"A monster led the player onto a pressure plate only in the {run} (frame {frame})."
            " That is taken for luck, and so is the state of its doors from then on."
        )
