"""What the player has put into the world, as opposed to a generator."""

from bisect import bisect_left
from collections.abc import Collection, Iterator

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.facts import subject_of
from acdissect.conformance.diff.run import Item
from acdissect.conformance.landblocks import own_position
from acdissect.conformance.matching import Matches
from acdissect.messages import Message
from acdissect.messages.commands import is_command
from acdissect.world.position import Point, distance
from acdissect.world.world_object import Motion, motion_of

_DROPS = ("Inventory_DropItem", "Inventory_StackableSplitTo3D")
_SECONDS_TO_DROP, _SECONDS_TO_CREATE = 3.0, 1.0
_REACH = 20.0  # metres: ACE creates at 5, and a player may have run on since the last report
MOST_BETWEEN = 2000  # messages
_MOVES = ("Movement_AutonomousPosition", "Movement_MoveToState", facts.TELEPORT)


def puts_down(action: Message) -> bool:
    return action.label in _DROPS or is_command(action)


def leadings(course: Course, item: Item, own_moves: Collection[str] = _MOVES) -> Iterator[Motion]:
    """The server's turns and runs of the player to a monster or corpse, since the last of `own_moves`."""
    for message in reversed(course.run.messages[max(item.arrived - MOST_BETWEEN, 0) : item.arrived]):
        if message.label in own_moves:
            break
        if message.label == facts.MOTION and subject_of(message) in course.own and not message.error:
            motion = motion_of(message.fields["movement"])
            if motion.target_id and course.kind(motion.target_id) in ("creature", "corpse"):
                yield motion


def is_led_astray(course: Course, item: Item) -> bool:
    return next(leadings(course, item), None) is not None


def _approaches(course: Course) -> dict[tuple[Item | None, int], Item]:
    """The player's first turn or walk to each object, from where a melee fight has left it standing."""
    found: dict[tuple[Item | None, int], Item] = {}
    has_fought = False
    for item in course.run.items:
        if item.label in (facts.ATTACKS[0], "Movement_MoveToState", facts.TELEPORT):
            has_fought = item.label == facts.ATTACKS[0]
        elif has_fought and subject_of(item.message) in course.own and (goal := facts.goal_of(item.motion)):
            found.setdefault((course.turn(item)[0], course.shared_id(goal)), item)
    return found


def mark_reaches(old: Course, new: Course) -> None:
    """A fight may shift the player's body on the server untold, into an object's reach or out of it."""
    theirs = _approaches(new)
    for key, first in _approaches(old).items():
        if (second := theirs.get(key)) and first.motion.type != second.motion.type:
            old.mark(first, "place")
            new.mark(second, "place")


def is_own_position(course: Course, message: Message) -> bool:
    is_position = message.label == facts.POSITION and not message.error
    return is_position and subject_of(message) in course.own


def beyond_reach(course: Course, creations: list[Item]) -> dict[Item, bool | None]:
    """None if neither side has said where the player is since the last teleport."""
    messages = course.run.messages if creations else []
    moves = [
        index for index, one in enumerate(messages) if one.label in _MOVES or is_own_position(course, one)
    ]

    def is_far(item: Item) -> bool | None:
        earlier = bisect_left(moves, item.arrived)
        place = own_position(move := messages[moves[earlier - 1]], subject_of(move)) if earlier else None
        seen = course.run.seen.sightings.get(subject_of(item.message))
        return distance(Point(*place[:4]), seen.point) > _REACH if place and seen and seen.point else None

    return {item: is_far(item) for item in creations}


def placed_by_player(course: Course) -> set[int]:
    jumps = {one for item in course.sent(facts.TELEPORT) for one in course.actions_before(item, 1)}
    recent = [
        item
        for item in course.sent(facts.CREATION)
        for action in course.actions_before(item, 1)
        if puts_down(action.message) and action not in jumps and _follows_closely(item, action)
    ]
    return {subject_of(item.message) for item, is_far in beyond_reach(course, recent).items() if not is_far}


def placed_astray(placed: dict[Course, set[int]], matches: Matches) -> Iterator[int]:
    """By shared id, what both runs put down in front of a player whose heading a fight has chosen."""
    old, new = placed
    for course, ours in placed.items():
        for item in course.sent(facts.CREATION) if ours else ():
            shared = course.subject(item)
            is_in_both = shared in placed[old] and matches.live.get(shared) in placed[new]
            if is_in_both and is_led_astray(course, item):
                yield shared


def _follows_closely(item: Item, action: Item) -> bool:
    seconds = _SECONDS_TO_DROP if action.label in _DROPS else _SECONDS_TO_CREATE
    return item.message.time - action.message.time <= seconds
