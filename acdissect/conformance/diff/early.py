"""Finds what a client sent before the answer that the lifecycle has it wait for."""

from collections import defaultdict
from collections.abc import Iterator

from acdissect.conformance import lifecycle
from acdissect.conformance.diff.run import Item
from acdissect.conformance.lifecycle import Step, step_of


def _answers(items: list[Item]) -> dict[Step, list[Item]]:
    answers = defaultdict(list)
    for item in items:
        if (step := step_of(item.message)) in lifecycle.ANSWERS:
            answers[step].append(item)
    return answers


def sent_too_early(old: list[Item], new: list[Item]) -> Iterator[tuple[Item, Item]]:
    """The reference's actions that the candidate sent before their answer, each with that answer."""
    # A portal that luck set off twice is answered once.
    old, new = ([item for item in items if item.partner or not item.dice] for items in (old, new))
    ours, theirs = _answers(old), _answers(new)
    seen: dict[Step, int] = defaultdict(int)
    for item in old:
        step = step_of(item.message)
        if step in lifecycle.ANSWERS:
            seen[step] += 1
        elif step[0] == "c2s" and item.partner:
            for answer in lifecycle.terms_of(item.message).waits_for:
                if not (seen[answer] and theirs[answer]):
                    continue
                # Where the runs have different numbers of this answer, only the first is surely the same.
                due = theirs[answer][seen[answer] - 1 if len(ours[answer]) == len(theirs[answer]) else 0]
                if item.partner.arrived < due.arrived:
                    yield item, due
                    break
