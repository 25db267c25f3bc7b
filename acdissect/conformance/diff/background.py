"""What is still compared of the messages whose number and content depend on timing."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator

from acdissect.conformance.diff.fields import Context, field_differences
from acdissect.conformance.diff.measures import point_of
from acdissect.conformance.diff.report import Difference
from acdissect.conformance.diff.run import Item
from acdissect.conformance.matching import LANDBLOCK_SIDE, SeenObjects, distance

Found = tuple[Item, Item, Difference]
_ByType = dict[Hashable, dict[Hashable, Item]]


class _Firsts:
    """For each type, the first message on each queue, with each status, and from each landblock."""

    def __init__(self, items: Iterable[Item], rename: Callable[[int], int]) -> None:
        self.queues: _ByType = defaultdict(dict)
        self.statuses: _ByType = defaultdict(dict)
        self.landblocks: dict[tuple[str, int], dict[int, Item]] = defaultdict(dict)  # by object too
        for item in items:
            message = item.message
            self.queues[message.type].setdefault(message.queue, item)
            self.statuses[message.type].setdefault(message.status, item)
            if not message.error and "position" in (fields := message.fields):
                subject = item.label, rename(fields.get("object_id", 0))
                self.landblocks[subject].setdefault(fields["position"]["cell_id"] >> 16, item)


def _novelties(old: _ByType, new: _ByType) -> Iterator[tuple[Item, Item]]:
    for known, theirs in new.items():
        if usual := old.get(known):
            yield from (
                (next(iter(usual.values())), item) for value, item in theirs.items() if value not in usual
            )


def _elsewhere(old: _Firsts, new: _Firsts, seen: SeenObjects) -> Iterator[Found]:
    sure = {0, *seen.own_ids, *seen.sightings}  # the match of any other object is too much of a guess
    for subject, theirs in new.landblocks.items():
        usual = old.landblocks.get(subject, {}) if subject[1] in sure else {}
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
    reference: Iterable[Item], candidate: Iterable[Item], context: Context, seen: SeenObjects
) -> Iterator[Found]:
    """One difference for each queue, fault or distant place that only the candidate shows."""
    old, new = _Firsts(reference, int), _Firsts(candidate, context.matches.as_recorded)
    for first, second in _novelties(old.queues, new.queues):
        yield first, second, queue_difference(first, second)
    for first, second in _novelties(old.statuses, new.statuses):
        yield first, second, field_differences(first.message, second.message, context)[0]
    yield from _elsewhere(old, new, seen)


def queue_difference(old: Item, new: Item) -> Difference:
    queues = old.message.queue, new.message.queue
    return Difference("queue", old.message, new.message, None, *queues, essence=queues)
