"""A difference that a rule of chance finds among the messages that were set aside."""

from collections.abc import Hashable
from typing import NamedTuple

from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.report import Difference
from acdissect.conformance.diff.run import Item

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
        found = Difference("missing", message, None, None, message.fields, None, note, essence=item.words)
        return item, None, found
    return (
        None,
        item,
        Difference("extra", None, message, None, None, message.fields, note, essence=item.words),
    )
