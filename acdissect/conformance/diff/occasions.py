"""What the clients' actions say of which of the servers' messages belong together.

Order is enough for a message that both runs have equally often. Of the others it cannot tell which are the
odd ones, and a wrong guess would shift all that follows.
"""

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Hashable, Iterable
from functools import cached_property

from acdissect.conformance.diff.alignment import rising
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.facts import CREATION
from acdissect.conformance.diff.run import Item

Ties = dict[Item, Hashable]

# In seconds of the reference.
_FLURRY = 0.5
_SAME_OCCASION = 5.0


class Occasions:
    """Ask only once the clients' messages are paired."""

    def __init__(self, old: Course, new: Course) -> None:
        self._old, self._new = old, new

    def cause(self, item: Item) -> Item | None:
        """The reference's action behind a message of either run."""
        return action.partner if (action := self._new.causes.get(item)) else self._old.causes.get(item)

    def ties(self, old: list[Item], new: list[Item]) -> Ties:
        """Of one lane's odd messages. Those with one tie are of one type, and answer the same actions."""
        odd = [list(filter(self._is_odd, items)) for items in (old, new)]
        if math.prod(map(len, odd)) <= 1:  # there is no choice
            return {}
        ours, theirs = (dict(self._answers(items)) for items in odd)
        shared = {*ours.values()} & {*theirs.values()}
        return {item: tie for item, tie in (ours | theirs).items() if tie in shared}

    def lead(self, old: Item, new: Item) -> int:
        """1 if the candidate's message belongs to a later occasion, -1 if to an earlier one, else 0."""
        is_even = (old.key, old.rolls) == (new.key, new.rolls) and not self._is_odd(old)
        if is_even or old.label == CREATION:
            return 0  # no other message can be meant
        if old in self._old.floating and new in self._new.floating:
            return 0
        may_be_timed = old.rolls == new.rolls and old not in self._old.causes and new not in self._new.causes
        if may_be_timed or self.cause(old) is self.cause(new) is not None:
            return 0
        places, times = self._clock
        index = bisect_right(places, new.arrived)
        time = old.message.time
        return (time < times[index] - _SAME_OCCASION) - (time > times[index + 1] + _SAME_OCCASION)

    def _answers(self, items: list[Item]) -> Iterable[tuple[Item, Hashable]]:
        causes = ((item, self.cause(item)) for item in items)
        return ((item, (self._flurries[cause], item.label, item.about)) for item, cause in causes if cause)

    @cached_property
    def _flurries(self) -> dict[Item, Item]:
        """For each action, the first of its like in quick succession. Their answers cannot be told apart."""
        firsts: dict[Item, Item] = {}
        latest: dict[str, Item] = {}
        for item in (one for one in self._old.run.items if one.message.direction == "c2s"):
            before = latest.get(item.label)
            is_quick = before and item.message.time - before.message.time <= _FLURRY
            firsts[item], latest[item.label] = firsts[before] if before and is_quick else item, item
        return firsts

    def _is_odd(self, item: Item) -> bool:
        """A total that makes the same step in both runs is not, however many other steps they have."""
        return item.key in self._odd and (item.key, item.rolls) in self._odd

    @cached_property
    def _odd(self) -> set[Hashable]:
        ours, theirs = (
            Counter[Hashable](it for item in one.run.items for it in (item.key, (item.key, item.rolls)))
            for one in (self._old, self._new)
        )
        return {key for key, _ in ours.items() ^ theirs.items()}

    @cached_property
    def _clock(self) -> tuple[list[int], list[float]]:
        """Where the candidate has each shared action, and when the reference has, between two infinities."""
        sent = (item for item in self._old.run.items if item.message.direction == "c2s")
        shared = [(item.partner.arrived, item.message.time) for item in sent if item.partner]
        in_step = [shared[index] for index in rising([place for place, _ in shared])]
        return [place for place, _ in in_step], [-math.inf, *(time for _, time in in_step), math.inf]
