"""Sums of what the player owns: experience, burden and stacks. `sums` holds them against the other run."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.amounts import steps
from acdissect.conformance.diff.chance.checks import REMOVALS, burning_lines, is_of_coins, toll_of
from acdissect.conformance.diff.chance.course import TICK, Course
from acdissect.conformance.diff.chance.facts import subject_of
from acdissect.conformance.diff.chance.findings import Sum
from acdissect.conformance.diff.chance.totals import Totals

STACK = "Item_UpdateStackSize"
INT = "Qualities_PrivateUpdateInt"

_REMOVAL = "Item_ServerSaysRemove"
_DESCRIPTION = "Login_PlayerDescription"


def gains(course: Course, totals: Totals) -> Iterator[Sum]:
    """Experience that is earned can be spent."""
    updates = course.in_order(facts.EXPERIENCE)
    for item, after in zip(updates, [*updates[1:], None], strict=False):
        if item.dice and item.message.fields["key"] == "total_experience" and (gain := totals.rise(item)):
            is_available = after and after.message.fields["key"] == "available_experience"
            rise = totals.rise(after) if after and is_available else 0
            if rise is not None:
                fault = f"it rises by {gain:,}, and the available experience by {rise:,}"
                yield Sum(item, "" if rise == gain else fault)


def loads(course: Course, totals: Totals) -> Iterator[Sum]:
    """Whatever the loot is, the player's burden rises by its own."""
    weenies = {subject_of(one.message): one.message.fields["weenie"] for one in course.sent(facts.CREATION)}
    for item in course.sent(INT):
        action = course.causes.get(item) if item.message.fields["key"] == "encumbrance_val" else None
        if action and action.label == "Inventory_PutItemInContainer" and item in totals.before:
            taken = action.message.fields.get("object_id", 0)
            if course.run.seen.is_loot(taken) and taken in weenies:
                rise, burden = totals.rise(item), weenies.pop(taken).get("burden", 0)
                yield Sum(item, "" if rise == burden else f"it rises by {rise}, for loot of {burden}")


def burnings(course: Course, totals: Totals) -> Iterator[Sum]:
    """A stack loses as many as the line names."""
    lines, name_of = burning_lines(course), course.run.seen.objects.name_of
    stacks = steps(course, course.sent(STACK), "stack_size", "stack_size") if lines else {}
    falls = {one.item: int(one.amount) for samples in stacks.values() for one in samples}
    for line, names in lines.items():
        tick = course.near(line)
        taken = Counter[str | None]()
        for item in (one for one in tick if one in falls):
            taken[name_of(subject_of(item.message))] += falls[item]
        # The last of a stack is removed, and a spell may take another item in the same tick.
        if taken and not any(one.label in REMOVALS and one not in falls for one in tick):
            counts = ", ".join(f"{name} by {count}" for name, count in taken.items())
            yield Sum(line, "" if taken == Counter(names) else f"stacks fall: {counts}")


def cut_stacks(course: Course, totals: Totals) -> Iterator[Sum]:
    """A death takes one of a stack, but for coins."""
    sizes: dict[int, int] = {}
    for item in course.in_order(facts.CREATION, STACK) if course.by_dice["loss"] else ():
        fields, stack = item.message.fields, subject_of(item.message)
        size = fields.get("weenie", fields).get("stack_size")
        before, sizes[stack] = sizes.get(stack), size
        is_lost = (item.label, item.dice) == (STACK, "loss") and any(
            one in course.by_dice["loss"] for one in course.near(item)
        )
        if is_lost and before and not is_of_coins(course, item):
            yield Sum(item, "" if before - size == 1 else f"the stack had {before:,}")


def tolls(course: Course, totals: Totals) -> Iterator[Sum]:
    """The line names each of the player's own things that the death takes."""
    for line in course.by_dice["loss"]:
        named, removals = toll_of(course, line, TICK)
        taken = sum(one.label != facts.DELETION for one in removals)
        whole = (one for one in removals if one.label == _REMOVAL and course.subject(one) in course.unstacked)
        names = filter(None, (course.run.seen.objects.name_of(subject_of(one.message)) for one in whole))
        if taken > named:
            yield Sum(line, f"it names {named} of the {taken} items that are taken")
        else:
            unnamed = any(one not in line.message.fields["text"] for one in names)
            yield Sum(line, "an item that is taken is not in it" if unnamed else "")


def lost_coins(course: Course, totals: Totals) -> Iterator[Sum]:
    for line in course.by_dice["loss"]:
        updates = [one for one in course.near(line) if one.message.fields.get("key") == "coin_value"]
        rises = [totals.rise(one) for one in updates]
        is_reported = any(one.partner and one.partner.rolls != one.rolls and not one.dice for one in updates)
        if not is_reported and None not in rises and (fall := -sum(filter(None, rises))) > 1:
            is_said = f" {fall:,} Pyreals" in line.message.fields["text"].replace(".", ",")
            yield Sum(line, "" if is_said else f"{fall:,} Pyreals are taken")


def lists_of_losses(course: Course, totals: Totals) -> Iterator[Sum]:
    """The coins come first, so an item ends any longer list."""
    for line in course.by_dice["loss"]:
        entries = line.message.fields["text"].partition("lost ")[2].split(" your ")
        if len(entries) > 1:
            yield Sum(line, "" if entries[-2].endswith(", and") else "no ', and' comes before its last item")


def worths(course: Course, totals: Totals) -> Iterator[Sum]:
    """However many dice have used up, each of a stack is worth the same."""
    prices: dict[int, Fraction] = {}
    for item in course.sent(facts.CREATION, STACK):
        stack, subject = item.message.fields.get("weenie", item.message.fields), subject_of(item.message)
        if size := stack.get("stack_size"):
            price = Fraction(stack.get("value", 0), size)
            if item.dice in ("spent", "loss") and item.label == STACK and (before := prices.get(subject)):
                fault = f"each of its {size:,} was worth {float(before):g}"
                yield Sum(item, "" if price == before else fault)
            else:
                prices[subject] = price


def lessons(course: Course, totals: Totals) -> Iterator[Sum]:
    """What practice takes of the available experience goes into its skill."""
    spent, payment = dict[object, int](), None
    for item in course.in_order(_DESCRIPTION, facts.EXPERIENCE, facts.SKILL):
        fields = item.message.fields
        if item.label == _DESCRIPTION:
            skills = fields.get("skills", {}).get("entries", ())
            spent = {one["key"]: one["value"]["experience_spent"] for one in skills}
        elif item.label == facts.EXPERIENCE:
            payment = item if (totals.rise(item) or 0) < 0 else None
        else:
            before, spent[fields["key"]] = spent.get(fields["key"]), fields["value"]["experience_spent"]
            if payment and before is not None:
                rise, paid = spent[fields["key"]] - before, -(totals.rise(payment) or 0)
                yield Sum(item, "" if rise == paid else f"it rises by {rise:,}, and {paid:,} is paid")
            payment = None


def levels(course: Course, totals: Totals) -> Iterator[Sum]:
    """The line of a new level repeats the available experience. The server's locale picks the separator."""
    available = None
    for item in course.in_order(facts.EXPERIENCE, facts.TEXT) if course.by_dice["experience"] else ():
        if item.label == facts.EXPERIENCE:
            fields = item.message.fields
            available = f"{fields['value']:,}" if fields["key"] == "available_experience" else available
        elif available and (said := facts.named_parts(item.message).get("available")):
            is_right = said.replace(".", ",") == available
            yield Sum(item, "" if is_right else f"the available experience is {available}")
