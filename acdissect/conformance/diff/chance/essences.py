"""What of a difference beside the dice would come again in the next honest run, for a baseline."""

import re

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.verdicts import Verdict
from acdissect.conformance.diff.normal import SOME, FacelessForm, UnfilledForm
from acdissect.conformance.diff.report import Difference
from acdissect.conformance.diff.run import Item

_VARIANT = re.compile(r"(?<=splatter)_.*|\d+$")


def drop_rolls(verdict: Verdict, found: Difference) -> None:
    """For a changed value that counts, though dice have had a part in it."""
    if found.kind != "changed" or not isinstance(found.essence, list):
        return
    if (member := found.member) and member.chance_texts:
        steady = [one and facts.read_text(member, one)[1] for one in found.essence]
    elif not (steady := verdict.steady_change(found)):
        rolled = verdict.rolled_sides(found)
        steady = [SOME if is_rolled else one for one, is_rolled in zip(found.essence, rolled, strict=True)]
    if steady != found.essence:
        found.former_essence, found.essence = found.former_essence or found.essence, steady


def essence_of_lone(course: Course, item: Item) -> object:
    """Of a message that has no counterpart."""
    if item.dice == "impact" and item.label in (facts.SOUND, facts.SCRIPT):
        fields = item.message.fields
        return _VARIANT.sub("", str(fields.get("sound") or fields.get("script")))
    if course.is_reference:
        return item.words
    is_filled_by_dice = not item.message.error and course.subject(item) in course.holders
    return course.run.words_of(item, UnfilledForm if is_filled_by_dice else FacelessForm)
