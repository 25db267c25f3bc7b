"""How a monster fights is chance. Whether it does, once the player has hurt it, is not."""

from collections import defaultdict
from collections.abc import Iterator

from acdissect.conformance.diff.chance import bolts, facts
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.findings import Finding, lone
from acdissect.conformance.diff.run import Item
from acdissect.world.names import plain_name

_TO_WAKE = 4.0  # seconds
_FEWEST_MOVES = 5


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
