"""What of a difference beside the dice would come again in the next honest run, for a baseline."""

import re

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.allies import is_harmed
from acdissect.conformance.diff.chance.countdowns import without_spans
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.faces import is_in_face
from acdissect.conformance.diff.chance.totals import Totals
from acdissect.conformance.diff.chance.verdicts import TOUCHES, Verdict
from acdissect.conformance.diff.normal import SOME, FacelessForm, UnfilledForm
from acdissect.conformance.diff.report import Difference
from acdissect.conformance.diff.run import Item
from acdissect.conformance.sightings import CREATURES
from acdissect.messages.message import Message

_VARIANT = re.compile(r"(?<=splatter)_.*|\d+$")


def _effect_of(message: Message) -> str:
    """Without the variant that dice pick."""
    is_effect = message.label in (facts.SOUND, facts.SCRIPT)
    return _VARIANT.sub("", str(message.fields.get("sound") or message.fields.get("script"))) * is_effect


def _is_rolled(verdict: Verdict, ends: dict[Course, Item], found: Difference) -> bool:
    """The two values may still be too unlike for dice."""
    if found.recurs and any(isinstance(one, dict) for one in (found.reference, found.candidate)):
        return True
    if found.dice == "face":
        is_face = any(is_in_face(found.path, item.message.fields) for item in ends.values())
        return is_face and verdict.has_rolled_face(found)
    if found.dice == "date":
        return True
    subject = facts.subject_of(found.message)
    if found.dice == "vitals" and any(course.kind(subject) in CREATURES for course in ends):
        return any(is_harmed(subject, *end) for end in ends.items())
    if found.dice in TOUCHES:
        return verdict.touched(found.dice)
    is_filled = any(subject in course.holders or subject in course.spent for course in ends)
    return found.dice in ("amount", "contents") and is_filled


def drop_rolls(
    verdict: Verdict, ends: dict[Course, Item], totals: dict[Course, Totals], found: Difference
) -> None:
    """For a changed value that counts, though dice have had a part in it."""
    if found.kind != "changed" or not isinstance(found.essence, list):
        return
    steady: list[object]
    if (member := found.member) and member.chance_texts:
        steady = [one and without_spans(facts.read_text(member, one)[1]) for one in found.essence]
    elif found.path == "value" and found.dice in TOUCHES and verdict.touched(found.dice):
        steady = [found.message.fields.get("key"), *(totals[run].rise(item) for run, item in ends.items())]
    else:
        is_rolled = _is_rolled(verdict, ends, found)
        steady = [SOME if is_rolled and one is not None else one for one in found.essence]
    if found.recurs and (effect := _effect_of(found.message)):
        steady = [*steady, effect]
    if steady != found.essence:
        found.former_essence, found.essence = found.former_essence or found.essence, steady


def essence_of_lone(course: Course, item: Item) -> object:
    """Of a message that has no counterpart."""
    if item.dice == "impact" and item.label in (facts.SOUND, facts.SCRIPT):
        return _effect_of(item.message)
    if item.label == facts.TEXT and not item.message.error:
        member, fields = item.message.place().type.by_id["text"], item.message.fields
        if (steady := without_spans(facts.read_text(member, fields["text"])[1])) != fields["text"]:
            return course.run.names.text(steady), fields["text_type"]
    if course.is_reference:
        return item.words
    is_filled_by_dice = not item.message.error and course.subject(item) in course.holders
    return course.run.words_of(item, UnfilledForm if is_filled_by_dice else FacelessForm)
