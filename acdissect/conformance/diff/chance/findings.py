"""A difference that a rule of chance finds among the messages that were set aside."""

from collections.abc import Hashable
from statistics import fmean
from typing import NamedTuple

from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.report import Difference
from acdissect.conformance.diff.run import Item
from acdissect.messages.message import Message
from acdissect.messages.replies import values_at
from acdissect.world.properties import listed_properties

# A finding is about a message of one run or of both.
Finding = tuple[Item | None, Item | None, Difference]


class Sample(NamedTuple):
    amount: float
    item: Item


Samples = dict[Hashable, list[Sample]]  # those under one key should be alike in both runs


class Sum(NamedTuple):
    item: Item
    fault: str  # empty if it adds up


class Need(NamedTuple):
    """A message, and the one that must come with it."""

    head: Item
    part: Item | None


def lone(course: Course, item: Item, note: str = "") -> Finding:
    """A message that the other run should have too."""
    message = item.message
    if course.is_reference:
        return item, None, Difference("missing", message, None, None, message.fields, None, note)
    return None, item, Difference("extra", None, message, None, None, message.fields, note)


def _figure(amount: float) -> str:
    return f"{amount:,.0f}" if amount >= 1000 else f"{amount:.4g}"


def _range_text(samples: list[Sample]) -> str:
    least, most = (_figure(pick(one.amount for one in samples)) for pick in (min, max))
    return least if least == most else f"{least} or more" if most == "inf" else f"{least} to {most}"


def _value_at(message: Message, path: str) -> object:
    """A table's entry goes by its key."""
    entries = dict(listed_properties(message.fields))
    return next(iter(values_at(message, path)), entries.get(path.partition(".")[2]))


def other_amount(path: str, wording: str, ours: list[Sample], theirs: list[Sample]) -> Finding:
    first, second = ours[0].item, theirs[0].item
    old, new = (_value_at(one.message, path) for one in (first, second))
    note = f"{wording} {_range_text(ours)} in the reference, and {_range_text(theirs)} here"
    found = Difference("changed", first.message, second.message, path, old, new, note)
    was, now = (fmean(one.amount for one in samples) for samples in (ours, theirs))
    found.essence = wording, was < now
    return first, second, found
