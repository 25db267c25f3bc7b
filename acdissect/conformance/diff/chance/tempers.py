"""How a monster fights is chance. Whether it does, once the player has hurt it or is gone, is not."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice

from acdissect.conformance.diff.chance import bolts, facts
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.findings import Finding, lone
from acdissect.conformance.diff.chance.placements import MOST_BETWEEN
from acdissect.conformance.diff.chance.totals import HEARTBEAT
from acdissect.conformance.diff.measures import point_of
from acdissect.conformance.diff.run import Item
from acdissect.world.names import plain_name
from acdissect.world.position import Point, distance

_TO_WAKE, _GIVING_UP = 4.0, 10.0  # seconds
_FEWEST_MOVES = 5
_CHASE_RANGE = 96.0  # metres
_FEWEST_CHASES = 3


def _first_wounds(course: Course) -> dict[int, Item]:
    """By shared id, of the monsters that are alone with their name."""
    wounds: dict[int, Item] = {}
    for item in course.sent(facts.BLOW_GIVEN, facts.TEXT):
        hit = bolts.hit_of(item)
        name = hit.victim if hit else plain_name(item.message.fields.get("defender_name", ""))
        if (monster := course.only_one_named(name)) and course.kind(monster) == "creature":
            wounds.setdefault(course.shared_id(monster), item)
    return wounds


def _moves(course: Course) -> dict[int, list[Item]]:
    """By shared id, those of a fight."""
    moves = defaultdict(list)
    for item in course.sent(facts.MOTION):
        if item.dice == "hit" and item.motion.command != "dead":
            moves[course.subject(item)].append(item)
    return moves


def unroused(course: Course) -> Iterator[Finding]:
    """A monster that fights in this run, and in the other bears its wounds."""
    other = course.other
    wounds = _first_wounds(other)
    ours, theirs = (_moves(one) if wounds else {} for one in (course, other))
    for monster, wound in wounds.items():
        end = other.deaths.get(monster, other.run.items[-1])
        had_time = end.message.time - wound.message.time > _TO_WAKE
        if had_time and monster not in theirs and len(moves := ours.get(monster, [])) >= _FEWEST_MOVES:
            note = f"it makes {len(moves)} moves, and in the other run is hurt and never stirs"
            yield lone(course, moves[0], note)


def _is_hostile(course: Course, action: Item) -> bool:
    """A spell without a target may be a ring."""
    if action.label == facts.CASTS[0]:
        return course.kind(action.message.fields.get("object_id", 0)) in ("creature", "")
    return action.label in (*facts.ATTACKS, *facts.CASTS)


def hotheads(course: Course) -> Iterator[Finding]:
    """A monster that goes for a lone player here, and in the other run lets one stand in the same place."""
    other, runs = course.other, (course, course.other)
    blows = [next((it for it in one.actions if _is_hostile(one, it)), None) for one in runs]
    if any(one.has_allies for one in runs) or not (blows[0] and blows[1]):
        return
    theirs = _moves(other)
    stirred = min((moves[0].arrived for moves in theirs.values()), default=0)
    # The first to stir may have roused the others.
    for monster, moves in islice(_moves(course).items(), 1) if stirred > blows[1].arrived else ():
        turn, delay = course.turn(moves[0])
        there = turn and (turn if other.is_reference else turn.partner)
        is_placed = monster in theirs and monster not in course.scattered | other.scattered
        if is_placed and there and course.kind(facts.subject_of(moves[0].message)) == "creature":
            leads = (
                blows[0].message.time - moves[0].message.time,
                blows[1].message.time - there.message.time - delay,
            )
            if min(leads) > HEARTBEAT:
                note = f"it attacks {leads[0]:.0f} s before the player does, and in the other run waits"
                yield lone(course, moves[0], note)


def _far_chases(course: Course) -> list[Item]:
    """Of a player whom a teleport has just taken out of range. Otherwise a monster's place may be stale."""
    found = []
    for teleport in course.sent(facts.TELEPORT):
        later = (one for one in course.near(teleport, 0, _GIVING_UP) if one.motion.target_id in course.own)
        for chase in (one for one in later if one.motion.type == "move_to_object" and one.dice == "hit"):
            start, goal = (
                _last_place(course, chase),
                point_of(chase.message.fields["movement"]["destination"]),
            )
            if start and goal and distance(start, goal) > _CHASE_RANGE:
                found.append(chase)
    return found


def _last_place(course: Course, motion: Item) -> Point | None:
    monster = facts.subject_of(motion.message)
    for message in reversed(course.run.messages[max(motion.arrived - MOST_BETWEEN, 0) : motion.arrived]):
        if message.label == facts.POSITION and not message.error and facts.subject_of(message) == monster:
            return point_of(message.fields["position"])
    return None


def far_chases(course: Course) -> Iterator[Finding]:
    """A monster gives up a target that is far away."""
    chases = _far_chases(course)
    if len(chases) >= _FEWEST_CHASES and not _far_chases(course.other):
        note = f"{len(chases)} chases begin over {_CHASE_RANGE:.0f} m off, and none in the other run"
        yield lone(course, chases[0], note)
