"""Skill checks: casts, healing, lock picking and crafting. Two that turn out alike stay compared."""

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.facts import subject_of
from acdissect.conformance.diff.chance.fights import mark_practice
from acdissect.conformance.diff.run import Item

_REMOVALS = ("Item_UpdateStackSize", "Item_ServerSaysRemove", facts.DELETION)
_LOSSES = (*_REMOVALS, "Item_ServerSaysContainId", "Qualities_UpdateInstanceId", "Item_ObjDescEvent")
_TOTALS = ("encumbrance_val", "coin_value")
_STEADY = (facts.USE_DONE, facts.MOTION, "Communication_HearSpeech")  # the same whatever the outcome


def _mark_removals(course: Course, head: Item, dice: str, labels: tuple[str, ...]) -> None:
    course.mark(head, dice)
    for item in course.near(head):
        if item.label in labels or item.message.fields.get("key") in _TOTALS:
            course.mark(item, dice)
            course.spent.add(course.subject(item))


def mark_checks(course: Course) -> None:
    for head in course.by_dice["skill"]:
        course.mark(head, "skill")
        tick = course.near(head)
        for item in tick:
            if (
                item.label == facts.VITAL
                and item.message.fields["key"] in head.message.fields["text"].lower()
            ) or (item.message.fields.get("key") == "stamina" and " heal " in head.message.fields["text"]):
                course.mark(item, "skill")
    for item in course.by_dice["failure"]:
        course.mark(item, "failure")
    for item in course.by_dice["appraisal"]:
        course.mark(item, "appraisal")
    for head in course.by_dice["spent"]:
        _mark_removals(course, head, "spent", _REMOVALS)
    # The coins that a death costs are no roll. The items are.
    losses = (*course.by_dice["loss"], *course.other.by_dice["loss"])
    if any(" your " in one.message.fields["text"].partition("lost")[2] for one in losses):
        for head in course.by_dice["loss"]:
            _mark_removals(course, head, "loss", _LOSSES)


def failed_actions(course: Course) -> set[Item]:
    failures = course.by_dice["failure"]
    return {course.causes[one] for one in failures if one in course.causes}


def _exhausted_actions(course: Course) -> set[Item]:
    """Those refused for the state of a vital that dice have changed."""
    refusals = (one for one in course.by_dice["vitals"] if "error" in one.message.fields)
    return {
        course.causes[one]
        for one in refusals
        if one in course.causes and course.has_rolled(one, "hit", "skill", "failure", "regeneration")
    }


def mark_outcomes(old: Course, new: Course) -> None:
    """Where an action failed in one run only, all that its success or failure brought."""
    for actions_of, steady in ((failed_actions, _STEADY), (_exhausted_actions, ())):
        failed = actions_of(old) | actions_of(new)
        unlike = {one for one in failed if one.partner and one.partner not in failed}
        unlike |= {one.partner for one in unlike if one.partner}
        for course in (old, new):
            for item in course.answers(unlike):
                if item.label not in steady:
                    course.mark(item, "failure")
                    mark_practice(course, course.near(item), "failure")
                    subject = course.subject(item)
                    course.spent.add(subject)
                    if item.label == facts.CREATION and subject_of(item.message) not in course.own:
                        course.rolled.setdefault(subject, "failure")
