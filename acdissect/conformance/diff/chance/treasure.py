"""Treasure that is sure to come, whatever it is: from a command that rolls loot, and in a chest."""

from collections.abc import Iterator

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.facts import subject_of
from acdissect.conformance.diff.chance.findings import Finding
from acdissect.conformance.diff.report import Difference
from acdissect.conformance.diff.run import Item
from acdissect.messages.commands import is_command

_SECONDS_TO_ROLL = 3.0  # the first roll loads ACE's tables


def _conjurings(course: Course) -> dict[Item, list[Item]]:
    """For each command that rolls loot, the descriptions of what came into the pack."""
    commands = (one for one in course.actions if is_command(one.message))
    rolls: dict[Item, list[Item]] = {one: [] for one in commands if facts.dice_of(one.message)}
    for item in course.sent(facts.CREATION) if rolls else ():
        for action in course.actions_before(item, 1):
            is_prompt = action in rolls and item.message.time - action.message.time <= _SECONDS_TO_ROLL
            if is_prompt and item.message.fields["weenie"].get("container_id") in course.pockets:
                rolls[action].append(item)
    return rolls


def _unrolled(command: Item, items: list[Item]) -> list[int]:
    """The command says how many, and may name the class."""
    rolls_class = facts.dice_of(command.message) == "contents"
    return [0 if rolls_class else one.message.fields["weenie"]["class_id"] for one in items]


def find_conjured(old: Course, new: Course) -> None:
    for ours, theirs in zip(_conjurings(old).items(), _conjurings(new).items(), strict=False):
        if _unrolled(*ours) != _unrolled(*theirs):
            continue
        for course, (_, items) in ((old, ours), (new, theirs)):
            course.conjured += items
            course.rolled.update(dict.fromkeys(map(course.subject, items), "loot"))


def mark_conjured_burdens(course: Course) -> None:
    for item in course.conjured:
        for one in course.near(item):
            is_burden = one.message.fields.get("key") == "encumbrance_val"
            if is_burden and course.actions_before(one, 1) == course.actions_before(item, 1):
                course.mark(one, "loot")


def _first_looks(course: Course) -> dict[int, Item]:
    looks: dict[int, Item] = {}
    for item in course.sent("Item_OnViewContents"):
        if course.kind(subject_of(item.message)) == "fixture":
            looks.setdefault(course.subject(item), item)
    return looks


def empty_chests(old: Course, new: Course) -> Iterator[Finding]:
    """Each table that fills a chest in ACE's world data gives at least one item."""
    theirs = _first_looks(new)
    for chest, first in _first_looks(old).items():
        if (second := theirs.get(chest)) and chest in old.holders | new.holders:
            was, now = (len(one.message.fields["contents"]) for one in (first, second))
            if bool(was) != bool(now):
                note = "no roll leaves a chest empty"
                found = Difference("changed", first.message, second.message, "num_contents", was, now, note)
                found.essence = bool(was), bool(now)
                yield first, second, found
