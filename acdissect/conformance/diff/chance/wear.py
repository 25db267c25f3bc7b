"""What is left of a kit, lockpick or mana stone, of which luck may have spent more in one run."""

import re
from collections.abc import Iterator

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.checks import stones_removals
from acdissect.conformance.diff.chance.course import TICK, Course
from acdissect.conformance.diff.chance.findings import Finding, lone
from acdissect.conformance.diff.chance.totals import HEARTBEAT
from acdissect.conformance.diff.pairing import join
from acdissect.conformance.diff.run import Item

_USES_LEFT = re.compile(r"(\d{1,9}) uses? left\.$")
_FASTEST_BURN = 0.1  # points of a worn item's mana in a second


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


def kept_stones(course: Course) -> Iterator[Finding]:
    theirs = stones_removals(course.other)
    for line, removal in stones_removals(course).items():
        if not removal and (line.partner is None or theirs.get(line.partner)):
            yield lone(course, line, "the stone that was used is not removed")


def have_burnt_alike(ends: dict[Course, Item]) -> bool:
    """Of what a stone gives to worn items, and what they still lack. They burn mana at heartbeats."""
    old, new = (facts.named_parts(item.message) for item in ends.values())
    first, second = (item.message.time - course.run.messages[0].time for course, item in ends.items())
    worn = min(len(course.worn) for course in ends)
    most = worn * (1 + _FASTEST_BURN * (abs(first - second) + HEARTBEAT))
    return old.keys() == new.keys() and all(
        abs(int(old[name].replace(",", "")) - int(new[name].replace(",", ""))) <= most for name in old
    )
