"""Finds the differences that are no change since a baseline of the first release, though it may lack them."""

from acdissect.conformance.diff.fields import Context
from acdissect.conformance.diff.ledger import Ledger
from acdissect.conformance.diff.report import Difference, Pair
from acdissect.conformance.diff.run import Item, Run
from acdissect.messages.message import Message


def _is_about_place(found: Difference) -> bool:
    """A message that has moved far is missing and extra. A rule's finding has a note."""
    return found.kind == "order" or (found.kind in ("missing", "extra") and not found.note)


def mark_predating(
    pairs: list[Pair], runs: tuple[Run, Run], context: Context, landmarks: dict[Message, Item]
) -> None:
    """`landmarks` has what each moved message has passed."""
    ledger = Ledger(runs, context)
    # Which of several like messages is left over is a guess, so none of them is vouched for.
    changed = {item.shape for item in ledger.left}
    items = {item.message: item for run in runs for item in run.items}
    for pair in pairs:
        both = [items[one] for one in (pair.reference, pair.candidate) if one in items]
        as_before = bool(both) and changed.isdisjoint(item.shape for item in both)
        if as_before:
            pair.upheld = tuple(mark for item in both for mark in ledger.upheld.pop(item, ()))
        for found in pair.differences:
            found.predates = as_before or found.formerly_unseen
            if _is_about_place(found):
                found.predates &= ledger.moved.isdisjoint(both)
            if found.kind == "order" and (landmark := landmarks.get(found.message)):
                is_open = any(item.shape in ledger.unplaced for item in (*both, landmark))
                found.predates &= is_open and landmark not in ledger.moved
                # The fingerprint of a swap says only what type of message has moved.
                found.postdates = not is_open and not ledger.moved.isdisjoint((*both, landmark))
