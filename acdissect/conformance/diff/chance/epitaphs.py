"""What a monster's script does as it dies: a broadcast, a pop-up, or a thing that it leaves on the ground.

The world data rolls about a third of these, and the wire does not say which. Other deaths can show it.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from itertools import takewhile

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import TICK, Course
from acdissect.conformance.diff.chance.facts import subject_of
from acdissect.conformance.diff.run import Item
from acdissect.conformance.placing import is_scattered
from acdissect.text import printable

POP_UP = "Communication_PopUpString"

_SOON = 1.0  # seconds
_Epitaph = dict[Hashable, list[Item]]  # by its words, or a thing's class


def is_broadcast(item: Item) -> bool:
    """What speaks to the player, as a reward or a task's count does, comes from no such script."""
    fields = item.message.fields if item.label == facts.TEXT else {}
    return fields.get("text_type") == "broadcast" and not fields["text"].startswith("You")


def _epitaph(course: Course, death: Item) -> _Epitaph:
    found: _Epitaph = defaultdict(list)
    tick = course.near(death)
    flashes = {subject_of(one.message) for one in tick if one.message.fields.get("script") == "create"}
    for item in tick:
        fields, thing = item.message.fields, course.run.seen.sightings.get(subject_of(item.message))
        if is_broadcast(item):
            found[course.run.names.text(fields["text"])].append(item)
        elif thing and thing.id in flashes and thing.point and item.label in (facts.CREATION, facts.SCRIPT):
            found[thing.class_id].append(item)
    for item in takewhile(lambda one: one.motion.command != "dead", course.near(death, TICK, _SOON)):
        if item.label == POP_UP:
            found[course.run.names.text(item.message.fields["text"])].append(item)
    return found


def _epitaphs(course: Course) -> dict[Hashable, dict[Item, _Epitaph]]:
    """By class of monster, for each death that came alone."""
    found: dict[Hashable, dict[Item, _Epitaph]] = defaultdict(dict)
    for death in course.deaths.values():
        monster = course.run.seen.sightings.get(subject_of(death.message))
        is_alone = not any(one.motion.command == "dead" for one in course.near(death))
        if monster and monster.kind == "creature" and is_alone:
            found[monster.class_id][death] = _epitaph(course, death)
    return found


def _parts(deaths: dict[Item, _Epitaph]) -> set[Hashable]:
    return {part for one in deaths.values() for part in one}


def _uneven(deaths: dict[Item, _Epitaph]) -> set[Hashable]:
    return {part for part in _parts(deaths) if not all(part in one for one in deaths.values())}


def mark_epitaphs(old: Course, new: Course) -> Iterator[str]:
    """One that comes at only some deaths in one run is rolled. Gives a note where nothing tells."""
    epitaphs = {course: _epitaphs(course) for course in (old, new)}
    for course, classes in epitaphs.items():
        for class_id, ours in classes.items():
            theirs = epitaphs[course.other].get(class_id, {})
            rolled = _uneven(ours) | _uneven(theirs)
            for part, items in (one for epitaph in ours.values() for one in epitaph.items()):
                for item in items:
                    _mark(course, item, is_rolled=part in rolled)
            if theirs and not _parts(theirs) and _parts(ours) - rolled:
                yield _note(course, next(iter(ours)))


def _mark(course: Course, item: Item, *, is_rolled: bool) -> None:
    if is_rolled:
        course.mark(item, "hit")
    if item.label == facts.CREATION:
        point = course.run.seen.sightings[subject_of(item.message)].point
        if point and is_scattered(point):  # where the fight has ended, and not at a place of its own
            course.moved.add(course.subject(item))
        if is_rolled:
            course.rolled[course.subject(item)] = "spawn"


def _note(course: Course, death: Item) -> str:
    name = printable(course.run.seen.objects.name_of(subject_of(death.message)) or "a monster")
    run = "reference" if course.is_reference else "candidate"
    return (
        f"Only in the {run} does the death of {name} (frame {death.message.frame}) bring a message or leave"
        " something. For some monsters dice decide that. To find out, give unchanged runs as --noise."
    )
