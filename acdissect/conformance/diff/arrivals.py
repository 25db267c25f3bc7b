"""Where a teleport puts the player. Only a position says so, and positions are otherwise background."""

from collections.abc import Iterator
from itertools import takewhile

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import TICK, Course
from acdissect.conformance.diff.chance.findings import Finding, lone
from acdissect.conformance.diff.chance.placements import is_own_position
from acdissect.conformance.diff.fields import Context, field_differences
from acdissect.conformance.diff.report import Difference
from acdissect.conformance.diff.run import Item
from acdissect.conformance.landblocks import own_position
from acdissect.messages.message import Message
from acdissect.world.position import Point, Position, distance, position_of

_MOST_BETWEEN = 200  # messages from a teleport to its position
_ARRIVED = "Character_LoginCompleteNotification"
_RESENDING = 1.0  # seconds by which a lost packet may part the two
_SAME_SPOT = 0.1  # metres; ACE lifts a player a little at each teleport


def place_differences(old: Item, new: Item, context: Context) -> Iterator[Difference]:
    """Those in where two positions put the player, and how it is turned."""
    for found in field_differences(old.message, new.message, context):
        if (found.path or "").startswith("position"):
            found.formerly_unseen = True
            yield found


def _counts(course: Course, teleport: Item, message: Message) -> bool:
    """Whether this is a position that counts the teleport. Retail announces one by the count before it."""
    count = teleport.message.fields["teleport_sequence"]
    return is_own_position(course, message) and message.fields["teleport_sequence"] - count in (0, 1)


def _arrival(course: Course, teleport: Item) -> Item | None:
    start = teleport.arrived
    later = enumerate(course.run.messages[start : start + _MOST_BETWEEN], start)
    for index, message in takewhile(lambda one: one[1].time - teleport.message.time <= TICK, later):
        if _counts(course, teleport, message):
            return Item(message, index)
    return None


def _leads_nowhere(course: Course, teleport: Item) -> bool:
    """No position comes while the client is in portal space, which the game's own would never leave."""
    messages, start, has_left, stale = course.run.messages, teleport.arrived, False, None
    for index in range(max(0, start - _MOST_BETWEEN), len(messages)):
        message = messages[index]
        delay = message.time - teleport.message.time
        if has_left and delay > _RESENDING:
            return True
        if _counts(course, teleport, message):
            if delay < -_RESENDING:
                stale = message.fields["teleport_sequence"]
            elif message.fields["teleport_sequence"] != stale:
                return False
        has_left |= index > start and message.label in (_ARRIVED, facts.TELEPORT)
    return messages[-1].time - teleport.message.time > _RESENDING


def _point(position: Position) -> Point:
    return Point(*position[:4])


def _attunings(course: Course) -> Iterator[tuple[Item | None, Point]]:
    """Where the player stood at each lifestone or bindstone, by the last action that both runs have."""
    for motion in course.sent(facts.MOTION):
        if (
            motion.motion.command == "sanctuary"
            and (player := facts.subject_of(motion.message)) in course.own
        ):
            earlier = (course.run.messages[index] for index in reversed(range(motion.arrived)))
            if place := next(filter(None, (own_position(one, player) for one in earlier)), None):
                yield course.turn(motion)[0], _point(place)


def _ends_where_attuned(ends: dict[Course, Item]) -> bool:
    """A stone keeps the spot on which the player stood, and a fight may have led to another in each run."""
    points = {course: _point(position_of(end.message.fields["position"])) for course, end in ends.items()}
    old, new = (
        {turn for turn, spot in _attunings(course) if distance(spot, point) <= _SAME_SPOT}
        for course, point in points.items()
    )
    return not old.isdisjoint(new)


def arrival_differences(old: Course, new: Course, context: Context) -> Iterator[Finding]:
    for teleport in old.sent(facts.TELEPORT):
        if not teleport.partner or teleport.partner.message.error:
            continue
        first, second = _arrival(old, teleport), _arrival(new, teleport.partner)
        if not (first and second):
            for course, end, other in ((old, first, teleport.partner), (new, second, teleport)):
                if end and _leads_nowhere(course.other, other):
                    finding = lone(course, end, "where a teleport ends, which the other run never says")
                    finding[2].formerly_unseen = True
                    yield finding
            continue
        for found in place_differences(first, second, context):
            found.cause = action.message if (action := old.causes.get(teleport)) else None
            is_drawn = found.cause and found.cause.type and found.cause.type.chance == "place"
            if is_drawn or _ends_where_attuned({old: first, new: second}):
                found.chance = facts.class_of("place")
            found.note = ", ".join(filter(None, ("where a teleport ends", found.note)))
            yield first, second, found
