"""Knows a run that acted faster than its server can follow."""

from collections.abc import Iterator
from itertools import pairwise

from acdissect.conformance.diff.run import Item
from acdissect.messages.catalogue import has_field
from acdissect.text import plural

_TOO_BUSY = "youre_too_busy"
_HURRIED = 0.6  # of the other run's time between the same two actions
_ACTIONS_LOOKED_AT = 4


def _refusals(items: list[Item]) -> list[Item]:
    errors = (item for item in items if has_field(item.message.type, "error"))
    return [item for item in errors if item.message.fields.get("error") == _TOO_BUSY]


def _pace(items: list[Item], refusal: Item) -> float:
    """The time that the last actions before a refusal took, as a share of the other run's."""
    actions = [
        (item.message.time, item.partner.message.time)
        for item in items
        if item.arrived < refusal.arrived and item.partner and item.message.direction == "c2s"
    ][-_ACTIONS_LOOKED_AT:]
    own, other = (sum(b[side] - a[side] for a, b in pairwise(actions)) for side in (0, 1))
    return own / other if other > 0 else 1.0


def haste_notes(old: list[Item], new: list[Item]) -> Iterator[str]:
    for name, items, others in (("candidate", new, old), ("reference", old, new)):
        refusals = _refusals(items)
        more = len(refusals) - len(_refusals(others))
        unmatched = (one for one in refusals if not (one.partner and one.partner.key == one.key))
        if more > 0 and (first := next(unmatched, None)) and _pace(items, first) < _HURRIED:
            yield (
                f'The {name} acted in haste, and its server answered "too busy" {plural(more, "time")},'
                f" first at frame {first.message.frame}. The haste is at fault, not the server: run it again"
                " at the recorded pace (--speed 1) before you trust the differences."
            )
