"""Treasure that is sure to come, whatever it is: from a command that rolls loot, and in a chest."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.facts import subject_of
from acdissect.conformance.diff.chance.findings import Finding, Sample, Samples, lone
from acdissect.conformance.diff.report import Difference
from acdissect.conformance.diff.run import Item
from acdissect.messages import Message
from acdissect.messages.commands import is_command
from acdissect.text import plural
from acdissect.world.content.weenie_types import evident_type
from acdissect.world.properties import listed_properties

ANNOUNCEMENT = "Item_ServerSaysContainId"
_SECONDS_TO_ROLL = 3.0  # the first roll loads ACE's tables


class _Haul(NamedTuple):
    """Of one command."""

    command: Item
    creations: list[Item]
    refusals: list[Item]  # lines that list what no pack can hold

    @property
    def size(self) -> int:
        lists = (facts.named_parts(one.message)["classes"] for one in self.refusals)
        return len(self.creations) + sum(len(one.split(", ")) for one in lists)

    @property
    def kinds(self) -> set[object]:
        """As far as the command names them: the class, or its type."""
        dice = facts.dice_of(self.command.message)
        weenies = [one.message.fields["weenie"] for one in self.creations]
        if dice == "pick":  # a few classes are filed under the wrong type
            types = Counter(evident_type(one["behavior"], one["item_type"]) for one in weenies)
            return {name for name, times in types.items() if name and 2 * times > len(weenies)}
        return {one["class_id"] for one in weenies if dice == "amount"}


def rolls_loot(action: Message) -> bool:
    return is_command(action) and bool(facts.dice_of(action))


def _hauls(course: Course) -> list[_Haul]:
    hauls = {one: _Haul(one, [], []) for one in course.actions if rolls_loot(one.message)}
    if not hauls:
        return []

    def haul_of(item: Item) -> _Haul | None:
        action = next(iter(course.actions_before(item, 1)), None)
        is_prompt = action and item.message.time - action.message.time <= _SECONDS_TO_ROLL
        return hauls.get(action) if action and is_prompt else None

    # An item is announced at once, but its description may come after the next action.
    announced = {subject_of(one.message): one for one in reversed(list(course.sent(ANNOUNCEMENT)))}
    for item in course.sent(facts.CREATION):
        haul = haul_of(announced.get(subject_of(item.message), item))
        if haul and item.message.fields["weenie"].get("container_id") in course.pockets:
            haul.creations.append(item)
    for item in course.by_dice["pick"]:
        if haul := haul_of(item):
            haul.refusals.append(item)
    return list(hauls.values())


def _alike_hauls(old: Course, new: Course) -> Iterator[tuple[_Haul, _Haul]]:
    for ours, theirs in zip(_hauls(old), _hauls(new), strict=False):
        if ours.kinds == theirs.kinds or not (ours.creations and theirs.creations):
            yield ours, theirs


def find_conjured(old: Course, new: Course) -> None:
    for hauls in _alike_hauls(old, new):
        for course, haul in zip((old, new), hauls, strict=True):
            course.conjured += haul.creations
            course.rolled.update(dict.fromkeys(map(course.subject, haul.creations), "loot"))
            for item in haul.refusals:
                course.mark(item, "loot")


def other_hauls(old: Course, new: Course) -> Iterator[Finding]:
    """The command says how many."""
    for ours, theirs in _alike_hauls(old, new):
        if ours.size != theirs.size:
            course, larger = (old, ours) if ours.size > theirs.size else (new, theirs)
            surplus = max((*larger.creations, *larger.refusals), key=lambda one: not one.partner)
            command = ours.command.message.fields["text"].split()[0].lower()
            note = f"{command} gives {plural(ours.size, 'item')} in the reference, and {theirs.size} here"
            finding = lone(course, surplus, note)
            finding[2].essence = command, ours.size, theirs.size
            yield finding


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


def charges(course: Course) -> Samples:
    """Whatever it is, treasure has all its mana until it is worn."""
    samples = []
    for item in course.sent(facts.APPRAISAL):
        thing = course.subject(item)
        if course.rolled.get(thing) == "loot" and thing not in course.worn:
            values = dict(listed_properties(item.message.fields))
            if values.get("item_workmanship") and (most := values.get("item_max_mana")):
                samples.append(Sample(values.get("item_cur_mana", 0) / most, item))
    return {"": samples}
