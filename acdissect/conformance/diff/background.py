"""What is still compared of the messages whose number and content depend on timing."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator

from acdissect.conformance.diff.fields import Context, field_differences
from acdissect.conformance.diff.measures import point_of
from acdissect.conformance.diff.report import Difference
from acdissect.conformance.diff.run import Item
from acdissect.conformance.matching import LANDBLOCK_SIDE, SeenObjects, distance

Found = tuple[Item, Item, Difference]


def _firsts(items: list[Item], trait: Callable[[Item], Hashable]) -> dict[Hashable, dict[Hashable, Item]]:
    """For each type, the first message with each value of a trait."""
    firsts: dict[Hashable, dict[Hashable, Item]] = defaultdict(dict)
    for item in items:
        firsts[item.message.type].setdefault(trait(item), item)
    return firsts


def _novelties(
    old: list[Item], new: list[Item], trait: Callable[[Item], Hashable]
) -> Iterator[tuple[Item, Item]]:
    ours = _firsts(old, trait)
    for known, theirs in _firsts(new, trait).items():
        if usual := ours.get(known):
            yield from (
                (next(iter(usual.values())), item) for value, item in theirs.items() if value not in usual
            )


def _landblocks(items: list[Item], rename: Callable[[int], int]) -> dict[Hashable, dict[int, Item]]:
    """For each type and object, the first message from each landblock."""
    visits: dict[Hashable, dict[int, Item]] = defaultdict(dict)
    for item in items:
        fields = item.message.fields
        if "position" in fields and not item.message.error:
            subject = item.label, rename(fields.get("object_id", 0))
            visits[subject].setdefault(fields["position"]["cell_id"] >> 16, item)
    return visits


def _elsewhere(old: list[Item], new: list[Item], context: Context, seen: SeenObjects) -> Iterator[Found]:
    sure = {0, *seen.own_ids, *seen.sightings}  # the match of any other object is too much of a guess
    ours = _landblocks(
        [one for one in old if one.message.fields.get("object_id", 0) in sure], lambda one: one
    )
    for subject, theirs in _landblocks(new, context.matches.as_recorded).items():
        usual = ours.get(subject, {})
        only_ours = (item for landblock, item in usual.items() if landblock not in theirs)
        only_theirs = (item for landblock, item in theirs.items() if landblock not in usual)
        for first, second in zip(only_ours, only_theirs, strict=False):
            here, there = (item.message.fields["position"] for item in (first, second))
            start, end = point_of(here), point_of(there)
            if start and end and distance(start, end) > LANDBLOCK_SIDE:
                cells = here["cell_id"], there["cell_id"]
                found = Difference("changed", first.message, second.message, "position.cell_id", *cells)
                found.note, found.role = "a landblock where the reference never has it", "cell_id"
                found.essence = [cell >> 16 for cell in cells]
                yield first, second, found


def background_differences(
    old: list[Item], new: list[Item], context: Context, seen: SeenObjects
) -> Iterator[Found]:
    """One difference for each queue, fault or distant place that only the candidate shows."""
    for first, second in _novelties(old, new, lambda item: item.message.queue):
        yield first, second, queue_difference(first, second)
    for first, second in _novelties(old, new, lambda item: item.message.status):
        yield first, second, field_differences(first.message, second.message, context)[0]
    yield from _elsewhere(old, new, context, seen)


def queue_difference(old: Item, new: Item) -> Difference:
    queues = old.message.queue, new.message.queue
    return Difference("queue", old.message, new.message, None, *queues, essence=queues)
