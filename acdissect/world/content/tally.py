"""Sightings of one value that may disagree. Tallies add up, and stay small however many there are."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Any, NamedTuple

from acdissect.messages.message import Message

MOST_VALUES = 24


class Trust(IntEnum):
    """One sighting outweighs any number of those after it in this list."""

    PLAIN = 0
    DERIVED = 1  # worked out from several messages
    DOUBTFUL = 2  # of an instance that may differ from its class
    CEILING = 3  # the class's value is this or less, so the least wins
    ROLLED = 4  # made by dice, and never taken for the class's


class Citation(NamedTuple):
    file: str | None
    frame: int


def cite(message: Message) -> Citation:
    return Citation(message.file, message.frame)


@dataclass(slots=True)
class Vote:
    value: Any
    trust: Trust
    citation: Citation  # the first
    count: int = 1
    detail: Any = None  # what came with the first, and is not compared


def _weakness(vote: Vote) -> tuple[Trust, int]:
    return vote.trust, vote.value if vote.trust == Trust.CEILING else -vote.count


class Tally:
    __slots__ = ("_votes",)

    def __init__(self) -> None:
        self._votes: dict[tuple[Trust, Hashable], Vote] = {}

    def add(self, vote: Vote) -> None:
        key = vote.trust, vote.value
        if known := self._votes.get(key):
            known.count += vote.count
            return
        self._votes[key] = vote
        if len(self._votes) > MOST_VALUES:
            # The oldest of the weakest goes, or a late favourite could never build up its count.
            loser = max(self._votes.values(), key=_weakness)
            del self._votes[loser.trust, loser.value]

    def merge(self, other: "Tally") -> None:
        for vote in other._votes.values():
            self.add(replace(vote))

    def ranked(self) -> list[Vote]:
        """The winner comes first. Of two that are as common, the earlier wins."""
        return sorted(self._votes.values(), key=_weakness)

    @property
    def best(self) -> Vote:
        return self.ranked()[0]
