"""A lock that gives way at another attempt in each run, or in one run only."""

import math
from collections.abc import Iterator

from acdissect.conformance.diff.chance.checks import failures_by_action, mark_outcome
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.run import Item
from acdissect.text import printable

_APPRAISE = "Item_Appraise"


def _openings(course: Course) -> dict[int, Item]:
    """By shared id, the reference's action that first unlocked each."""
    found: dict[int, Item] = {}
    for item in course.sent("Qualities_UpdateBool"):
        fields = item.message.fields
        if fields["key"] == "locked" and not fields["value"] and (turn := course.turn(item)[0]):
            found.setdefault(course.subject(item), turn)
    return found


def mark_locks(old: Course, new: Course) -> Iterator[str]:
    """The answers about a lock while luck has it open in one run and shut in the other. Gives notes."""
    for course, run in ((old, "reference"), (new, "candidate")):
        ours, theirs = _openings(course), _openings(course.other)
        failed = {one if course.is_reference else one.partner for one in failures_by_action(course)}
        for lock, opening in theirs.items():
            if opening not in failed or lock not in old.named_by(opening):
                continue
            end = ours[lock].arrived if lock in ours else math.inf
            between = (one for one in old.actions if opening.arrived < one.arrived <= end)
            actions = [one for one in between if lock in old.named_by(one)]
            # A pick that neither opens it nor fails has met no dice.
            picks = (one for one in actions if one.label == opening.label and one.arrived < end)
            if any(one not in failed for one in picks):
                continue
            old.unlike_locks.update(one for one in actions if one.label == _APPRAISE)
            handled = {end for one in actions if one.label != _APPRAISE for end in (one, one.partner) if end}
            for side in (old, new):
                for item in side.answers(handled):
                    mark_outcome(side, item)
            if lock not in ours:
                name = printable(old.run.seen.objects.name_of(lock) or "A lock")
                yield f"{name} stayed locked only in the {run}, as no pick succeeded. That is taken for luck."
