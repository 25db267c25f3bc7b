"""A thing is replaced, or ends, by a clock of its own, and a run may be over before that."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import islice
from operator import attrgetter

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import TICK, Course
from acdissect.conformance.diff.chance.facts import subject_of
from acdissect.conformance.diff.chance.placements import is_own_position
from acdissect.conformance.diff.chance.totals import HEARTBEAT
from acdissect.conformance.diff.pairing import unpaired
from acdissect.conformance.diff.run import Item
from acdissect.conformance.sightings import CREATURES

_SAME_MOMENT = 1.0  # seconds
_SHORTEST_LIFE = 10.0
_ONE_BURST = 256  # messages
_Life = tuple[Item, Item]  # the description of a thing on the ground, and its removal from there


def _firsts(course: Course, *labels: str) -> dict[int, Item]:
    return {subject_of(one.message): one for one in reversed(list(course.sent(*labels)))}


def _lives(course: Course) -> dict[int, _Life]:
    described, taken = (
        _firsts(course, facts.CREATION),
        _firsts(course, "Inventory_PickupEvent", facts.DELETION),
    )
    return {one: (described[one], end) for one, end in taken.items() if one in described}


def _leaving(course: Course, teleports: list[Item], since: Item) -> float:
    """When the player next teleported, or else did its last."""
    later = teleports[bisect_left(teleports, since.arrived, key=attrgetter("arrived")) :][:1]
    return (later or course.actions[-1:] or [since])[0].message.time


def unawaited_respawns(course: Course, matched: dict[int, int]) -> Iterator[int]:
    """The items that only this run stayed for. The clock may count from the load, or from the taking."""
    sightings, other = course.run.seen.sightings, course.other
    items = [one for one in sightings.values() if one.kind == "item" and one.point]
    if all(one.id in matched for one in items):
        return
    ours, theirs, described = _lives(course), _lives(other), _firsts(course, facts.CREATION)
    teleports = list(other.sent(facts.TELEPORT))
    taken = {(one.class_id, one.point): one.id for one in items if one.id in ours and one.id in matched}
    for item in (one for one in items if one.id not in matched and one.id in described):
        former, birth = taken.get((item.class_id, item.point), 0), described[item.id]
        if not (former and (life := theirs.get(matched[former])) and ours[former][1].arrived < birth.arrived):
            continue
        waits = (birth.message.time - one.message.time for one in ours[former])
        due = max(one.message.time + wait for one, wait in zip(life, waits, strict=True))
        if _leaving(other, teleports, life[1]) < due + HEARTBEAT:
            yield item.id


def mark_unawaited_ends(course: Course, left: list[Item]) -> None:
    """Of what has a lifespan, such as a summoned portal."""
    ends = [one for one in unpaired(left) if one.label == facts.DELETION and one not in course.causes]
    if not ends:
        return
    other, ours = course.other, _firsts(course, facts.CREATION)
    theirs = {other.shared_id(key): one for key, one in _firsts(other, facts.CREATION).items()}
    for end in ends:
        birth, there = ours.get(thing := subject_of(end.message)), theirs.get(course.subject(end))
        if birth and there and course.kind(thing) not in (*CREATURES, "player"):
            life = end.message.time - birth.message.time
            stay = other.run.items[-1].message.time - there.message.time
            has_outstayed = course.run.items[-1].message.time - birth.message.time - stay > HEARTBEAT
            if life > _SHORTEST_LIFE and (stay < life or (has_outstayed and stay < life + 2 * HEARTBEAT)):
                course.mark(end, "decay")


def _comes_into_sight(course: Course, description: Item) -> bool:
    """ACE describes what is newly in range as it takes up a step or a teleport."""
    start = max(description.arrived - _ONE_BURST, 0)
    around = course.run.messages[start : description.arrived + _ONE_BURST]
    steps = (one for one in around if abs(one.time - description.message.time) <= TICK)
    return course.follows_teleport(description) or any(is_own_position(course, one) for one in steps)


def mark_flashes_of_respawns(course: Course) -> None:
    """A monster that replaces a slain one does so in the player's sight, or before the player is back."""
    sightings, other = course.run.seen.sightings, course.other
    slain: dict[int | None, int] = {}
    for death in course.deaths.values():
        if (monster := sightings.get(subject_of(death.message))) and monster.kind == "creature":
            slain.setdefault(monster.class_id, death.arrived)
    if not slain:
        return
    theirs = {other.shared_id(key): one for key, one in _firsts(other, facts.CREATION).items()}
    for birth in _firsts(course, facts.CREATION).values():
        born, there = sightings.get(subject_of(birth.message)), theirs.get(course.subject(birth))
        if not (born and there and slain.get(born.class_id, birth.arrived) < birth.arrived):
            continue
        (turn, delay), (other_turn, other_delay) = course.turn(birth), other.turn(there)
        if (turn is not other_turn or abs(delay - other_delay) > _SAME_MOMENT) and _comes_into_sight(
            other, there
        ):
            its = (one for one in course.near(birth) if one.about == birth.about)
            for flash in islice((one for one in its if one.message.fields.get("script") == "create"), 1):
                course.mark(flash, "timing")
