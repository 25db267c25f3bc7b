"""Treasure that lies on the ground: a generator's, and that of a monster which leaves no corpse."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.facts import subject_of
from acdissect.conformance.matching import STATIC_IDS, Sighting

_Spot = tuple[int, float, float]  # each item settles at a height of its own


def _piles(course: Course, placed: set[int]) -> dict[_Spot, list[Sighting]]:
    piles = defaultdict(list)
    for one in course.run.seen.sightings.values():
        if one.point and one.kind == "item" and one.id not in STATIC_IDS and one.id not in placed:
            piles[one.point.cell, one.point.x, one.point.y].append(one)
    return piles


def _spills(course: Course, piles: dict[_Spot, list[Sighting]]) -> Iterator[Sighting]:
    """What appears as a dead monster is removed, in place of its corpse."""
    loose = {one.id: one for pile in piles.values() for one in pile}
    deaths = (one for one in course.sent(facts.MOTION) if one.motion.command == "dead") if loose else ()
    dead = {who for one in deaths if course.kind(who := subject_of(one.message)) == "creature"}
    for removal in (one for one in course.sent(facts.DELETION) if subject_of(one.message) in dead):
        made = [subject_of(one.message) for one in course.near(removal) if one.label == facts.CREATION]
        if not any(course.kind(one) == "corpse" for one in made):
            yield from (loose[one] for one in made if one in loose)


def _are_two_rolls(ours: list[Sighting], theirs: list[Sighting]) -> bool:
    """World data gives some items a workmanship too, so the piles must hold other things."""
    first, second = (Counter(one.class_id for one in pile) for pile in (ours, theirs))
    return bool(ours and theirs) and first != second and any(one.is_treasure for one in (*ours, *theirs))


def find_piles(old: Course, new: Course, placed: dict[Course, set[int]]) -> None:
    piles = {course: _piles(course, placed[course]) for course in (old, new)}
    spills = {course: list(_spills(course, piles[course])) for course in (old, new)}
    for course, ours in piles.items():
        theirs = piles[course.other]
        rolled = [
            one for spot, pile in ours.items() if _are_two_rolls(pile, theirs.get(spot, [])) for one in pile
        ]
        if any(one.is_treasure for some in spills.values() for one in some):
            rolled += spills[course]
            old.moved.update(course.shared_id(one.id) for one in spills[course])
        course.rolled.update((course.shared_id(one.id), "loot") for one in rolled)
