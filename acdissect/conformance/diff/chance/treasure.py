"""Treasure that is sure to come, whatever it is: from a command that rolls loot, and in a chest."""

from collections import Counter
from collections.abc import Iterator

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.facts import subject_of
from acdissect.conformance.diff.chance.findings import Finding
from acdissect.conformance.diff.report import Difference
from acdissect.conformance.diff.run import Item
from acdissect.messages.commands import is_command
from acdissect.schema.model import Fields
from acdissect.world.content.weenie_types import evident_type

_SECONDS_TO_ROLL = 3.0  # the first roll loads ACE's tables


def _conjurings(course: Course) -> dict[Item, list[Item]]:
    """For each command that rolls loot, what came into the pack, and the words about what could not."""
    commands = (one for one in course.actions if is_command(one.message))
    rolls: dict[Item, list[Item]] = {one: [] for one in commands if facts.dice_of(one.message)}
    for item in (*course.sent(facts.CREATION), *course.by_dice["pick"]) if rolls else ():
        for action in course.actions_before(item, 1):
            is_prompt = action in rolls and item.message.time - action.message.time <= _SECONDS_TO_ROLL
            weenie = item.message.fields.get("weenie")
            if is_prompt and (not weenie or weenie.get("container_id") in course.pockets):
                rolls[action].append(item)
    return rolls


def _weenies(items: list[Item]) -> list[Fields]:
    return [one.message.fields["weenie"] for one in items if one.label == facts.CREATION]


def _unrolled(command: Item, items: list[Item]) -> object:
    """The command says how many, and may name the class or its type."""
    dice, weenies = facts.dice_of(command.message), _weenies(items)
    refusals = (facts.named_parts(one.message)["classes"] for one in items if one.label == facts.TEXT)
    count = len(weenies) + sum(len(classes.split(", ")) for classes in refusals)
    if dice == "pick":  # a few classes are filed under the wrong type
        types = Counter(evident_type(one["behavior"], one["item_type"]) for one in weenies)
        return count, [name for name, times in types.items() if name and 2 * times > len(weenies)]
    return count, [one["class_id"] for one in weenies if dice == "amount"]


def find_conjured(old: Course, new: Course) -> None:
    for ours, theirs in zip(_conjurings(old).items(), _conjurings(new).items(), strict=False):
        if _unrolled(*ours) != _unrolled(*theirs):
            continue
        for course, (_, items) in ((old, ours), (new, theirs)):
            for item in items:
                if item.label == facts.TEXT:
                    course.mark(item, "loot")
                else:
                    course.conjured.append(item)
                    course.rolled[course.subject(item)] = "loot"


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
