"""The uses left in a healing kit or a lockpick, of which luck may have spent more in one run."""

import re

from acdissect.conformance.diff.chance.course import TICK, Course
from acdissect.conformance.diff.pairing import join
from acdissect.conformance.diff.run import Item

_USES_LEFT = re.compile(r"(\d{1,9}) uses? left\.$")


def uses(course: Course) -> list[Item]:
    return [one for one in course.sent("Qualities_UpdateInt") if one.message.fields["key"] == "structure"]


def pair_later_uses(old: Course, new: Course) -> None:
    """Once the counts may differ, equal ones no longer belong together, so they go by their action."""
    for course in (old, new):
        for item in uses(course):
            if item.dice == "failure":
                course.lucky_uses[course.subject(item)].append(item)
    theirs = {(new.subject(one), new.turn(one)[0]): one for one in uses(new) if not one.dice}
    for item in uses(old):
        tool = old.subject(item)
        twin = None if item.dice else theirs.pop((tool, old.turn(item)[0]), None)
        if twin and lucky_uses(old, tool, item) != lucky_uses(new, tool, twin):
            old.mark(item, "spent")
            new.mark(twin, "spent")
            if item.dice and twin.dice:
                join(item, twin)


def lucky_uses(course: Course, tool: int, until: Item) -> int:
    """How many uses went on attempts that turned out otherwise in the other run."""
    return sum(one.message.time <= until.message.time + TICK for one in course.lucky_uses.get(tool, ()))


def without_lucky_uses(course: Course, item: Item, text: str) -> str:
    """The report of an attempt, with the count that it would give but for those."""
    tools = (course.subject(one) for one in course.near(item) if one.message.fields.get("key") == "structure")
    tool = next(tools, 0) if _USES_LEFT.search(text) else 0
    spent = lucky_uses(course, tool, item)
    return _USES_LEFT.sub(lambda found: f"{int(found[1]) + spent} uses left.", text) if tool else text


def mark_spared_stones(course: Course) -> None:
    """A mana stone that a use does not destroy is said to glow, or to glow no more."""
    ours, theirs = ({one.causes.get(line) for line in one.by_dice["spent"]} for one in (course, course.other))
    for item in course.sent("Qualities_UpdateInt") if theirs else ():
        use = course.causes.get(item) if item.message.fields["key"] == "ui_effects" else None
        if use and use.partner and use.partner in theirs and use not in ours:
            course.mark(item, "spent")
