"""Dice choose how many things a death costs, and which among those of like worth."""

from collections import Counter
from collections.abc import Iterator

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.checks import REMOVALS, toll_of
from acdissect.conformance.diff.chance.course import TICK, Course
from acdissect.conformance.diff.chance.facts import subject_of
from acdissect.conformance.diff.chance.findings import Finding, Sample, Samples
from acdissect.conformance.diff.report import Difference
from acdissect.conformance.diff.run import Item

_STACK = "Item_UpdateStackSize"
# ACE halves the worth of all but the best of a kind, and rolls a tenth either way.
_DEAREST = 2.5


def are_two_losses(course: Course, first: Item, second: Item) -> bool:
    """Dice choose the order in which a death takes its items."""
    if first.about == second.about or not {first.about, second.about} <= {*course.losses}:
        return False
    tick = course.near(first)
    return second in tick and any(one.label == facts.TEXT and one.dice == "loss" for one in tick)


def mark_short_stacks(old: Course, new: Course) -> None:
    """A death may take one of a stack in one run only, and each later use then leaves one fewer."""
    losses = [[one for one in course.sent(_STACK) if one.dice == "loss"] for course in (old, new)]
    ours, theirs = (
        Counter(map(course.subject, some)) for course, some in zip((old, new), losses, strict=True)
    )
    short = {*(ours - theirs), *(theirs - ours)}
    for course in (old, new) if short else ():
        for item in course.sent(_STACK, "Item_ServerSaysRemove", facts.DELETION):
            if course.subject(item) in short and course.has_rolled(item, "loss"):
                course.mark(item, "loss")


def mark_others_losses(course: Course) -> None:
    """Dice choose what another player's death costs too, though only that player is told."""
    seen = course.run.seen
    fallen = {
        one
        for one in map(subject_of, (one.message for one in course.deaths.values()))
        if one not in course.own
    }
    players = {f"corpse of {seen.sightings[one].name}": one for one in fallen if course.kind(one) == "player"}
    for creation in course.sent(facts.CREATION) if players else ():
        corpse = seen.sightings.get(subject_of(creation.message))
        if not (corpse and (player := players.get(corpse.name.replace(" +", " ")))):
            continue
        course.first_marked.setdefault("loss", creation.arrived)
        for item in course.near(creation):
            subject = seen.sightings.get(subject_of(item.message))
            is_stripped = (
                item.label == "Item_ObjDescEvent" or item.message.fields.get("sound") == "unwield_object"
            )
            if (
                subject
                and (subject.id if is_stripped else item.label == facts.DELETION and subject.holder) == player
            ):
                course.mark(item, "loss")


def mark_empty_corpses(course: Course) -> None:
    """The player's corpse soon rots if the dice have put nothing into it, and then answers no use."""
    seen, other = course.run.seen, course.other
    if not any(one.dice for one in other.by_dice["loss"]):
        return
    filled = {one.holder for one in seen.sightings.values()}
    for end in course.sent(facts.DELETION):
        corpse = subject_of(end.message)
        is_players = course.kind(corpse) == "corpse" and not seen.is_monsters_corpse(corpse)
        if is_players and corpse not in filled and _cost_no_item(course, corpse):
            late = (one for one in course.actions if one.arrived > end.arrived and one.partner)
            uses = {one for one in late if corpse in course.named_by(one)}
            for item in other.answers({one.partner for one in uses if one.partner}):
                if item.label != facts.USE_DONE:
                    other.mark(item, "loss")
            for item in course.answers(uses):
                if item.message.fields.get("success") is False:  # an appraisal of nothing
                    course.mark(item, "loss")


def _cost_no_item(course: Course, corpse: int) -> bool:
    """By the words that came with the corpse. ACE destroys the coins."""
    creation = next((one for one in course.sent(facts.CREATION) if subject_of(one.message) == corpse), None)
    words = [one for one in course.by_dice["loss"] if one.label == facts.TEXT]
    if not (creation and words):
        return False
    nearest = min(words, key=lambda one: abs(one.message.time - creation.message.time))
    return "no_item" in facts.named_parts(nearest.message)


def _first_toll(course: Course) -> Item | None:
    """The line of the first death, unless loot has given the player more to lose."""
    line = next((one for one in course.by_dice["loss"] if one.label == facts.TEXT), None)
    return line if line and line.arrived <= course.first_looting else None


def items_lost(course: Course) -> Samples:
    line = _first_toll(course)
    return {"": [Sample(toll_of(course, line, TICK)[0], line)]} if line else {}


def _belongings(course: Course, line: Item) -> dict[int, float]:
    """By shared id, the worth of one of each thing that nothing has touched before the death."""
    start = line.message.time - TICK
    touched = {course.subject(one) for one in course.sent(*REMOVALS) if one.message.time < start}
    described = (one for one in course.sent(facts.CREATION) if one.message.time < start)
    weenies = {course.subject(one): one.message.fields["weenie"] for one in described}
    return {
        thing: weenie.get("value", 0) / (weenie.get("stack_size") or 1)
        for thing, weenie in weenies.items()
        if thing not in touched
    }


def other_losses(old: Course, new: Course) -> Iterator[Finding]:
    """A death takes the dearest things first, so two that take each other's place are worth about as much."""
    first, second = _first_toll(old), _first_toll(new)
    if not (first and second):
        return
    ends = (old, first), (new, second)
    worths = dict(_belongings(*ends[0]).items() & _belongings(*ends[1]).items())
    ours, theirs = ({course.subject(one) for one in toll_of(course, line, TICK)[1]} for course, line in ends)
    alone = [[worths[one] for one in some & worths.keys()] for some in (ours - theirs, theirs - ours)]
    for (dear, cheap), run in ((alone, "candidate"), (alone[::-1], "reference")):
        if dear and cheap and max(dear) > _DEAREST * (min(cheap) + 1):
            was, now = (one.message.fields["text"] for one in (first, second))
            found = Difference("changed", first.message, second.message, "text", was, now, essence=run)
            found.note = (
                f"the {run} loses a thing worth {min(cheap):,.0f}, and keeps one worth {max(dear):,.0f}"
            )
            yield first, second, found
            return
