"""About one kill in 2,500 puts a rare into the corpse, and all who are near are told."""

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.facts import subject_of
from acdissect.conformance.diff.report import Difference
from acdissect.conformance.diff.run import Item

_BOAST = " This corpse generated a rare item!"


def _find(course: Course) -> tuple[Item, Item] | None:
    """The line, and the sound on the corpse. Two in one run are more than luck."""
    finds = [
        (line, sound)
        for line in course.by_dice["contents"]
        if line.label == facts.TEXT
        for sound in course.near(line)
        if sound.message.fields.get("sound") == "trigger_activated"
        and course.run.seen.is_monsters_corpse(subject_of(sound.message))
    ]
    return finds[0] if len(finds) == 1 else None


def mark_rare(course: Course) -> None:
    for item in _find(course) or ():
        course.mark(item, "loot")


def tells_of_a_rare(ends: dict[Course, Item], found: Difference) -> bool:
    """The appraisal of that corpse does."""
    if found.path != "string_properties.long_desc" or None in (found.reference, found.candidate):
        return False
    texts = set()
    for (course, appraisal), text in zip(ends.items(), (found.reference, found.candidate), strict=True):
        is_its = (find := _find(course)) and subject_of(find[1].message) == subject_of(appraisal.message)
        texts.add(course.run.names.text(text.removesuffix(_BOAST) if is_its else text))
    return len(texts) == 1
