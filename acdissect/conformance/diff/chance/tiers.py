"""Dice choose each item of treasure, but not the tier that a chest or monster draws from."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterator

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.facts import subject_of
from acdissect.conformance.diff.chance.findings import Finding, Sample, Samples
from acdissect.conformance.diff.report import Difference

# For each tier in ACE's WorkmanshipChance, the percent of its items with a workmanship of 1 to 10.
_TIERS = (
    (5, 15, 30, 30, 20, 0, 0, 0, 0, 0),
    (0, 5, 15, 30, 30, 20, 0, 0, 0, 0),
    (0, 0, 5, 15, 30, 30, 20, 0, 0, 0),
    (0, 0, 1, 5, 15, 30, 29, 20, 0, 0),
    (0, 0, 1, 3, 5, 25, 46, 15, 5, 0),
    (0, 0, 0, 1, 4, 25, 25, 25, 15, 5),
)
_WORKMANSHIPS = range(1, 11)
_UNLIKELY = math.log(1e-4)
_FEWEST_ITEMS = 2  # in each run, as a few quest items have a workmanship of their own


def _source(course: Course, holder: int) -> Hashable:
    """A chest, or the class of a dead monster. Those of one name may be of several tiers."""
    seen = course.run.seen
    if not seen.is_monsters_corpse(holder):
        return ("chest", course.shared_id(holder)) if course.kind(holder) == "fixture" else None
    classes = course.classes.get(seen.sightings[holder].name.removeprefix("corpse of "), set())
    return next(iter(classes)) if len(classes) == 1 else None


def _workmanships(course: Course) -> Samples:
    samples: Samples = defaultdict(list)
    firsts = {subject_of(one.message): one for one in reversed(list(course.sent(facts.CREATION)))}
    for item in reversed(firsts.values()):
        weenie = item.message.fields["weenie"]
        if weenie.get("workmanship") in _WORKMANSHIPS and (
            source := _source(course, weenie.get("container_id", 0))
        ):
            samples[source].append(Sample(weenie["workmanship"], item))
    return samples


def _fit(samples: list[Sample]) -> float:
    """The log-likelihood of the tier that fits best."""
    shares = ([tier[int(one.amount) - 1] for one in samples] for tier in _TIERS)
    return max((sum(map(math.log, one)) for one in shares if all(one)), default=-math.inf)


def other_tiers(old: Course, new: Course) -> Iterator[Finding]:
    others = _workmanships(new)
    for source, ours in _workmanships(old).items():
        theirs = others.get(source, [])
        is_enough = min(len(ours), len(theirs)) >= _FEWEST_ITEMS
        if is_enough and _fit(ours + theirs) < _fit(ours) + _fit(theirs) + _UNLIKELY:
            was, now = (sorted(one, key=lambda sample: sample.amount) for one in (ours, theirs))
            first, second = (was[0], now[-1]) if was[0].amount < now[0].amount else (was[-1], now[0])
            spans = (f"{one[0].amount:g} to {one[-1].amount:g}" for one in (was, now))
            note = f"treasure of another tier: {next(spans)} in the reference, and {next(spans)} here"
            messages = first.item.message, second.item.message
            found = Difference("changed", *messages, "weenie.workmanship", first.amount, second.amount, note)
            found.essence = first.amount < second.amount
            yield first.item, second.item, found
