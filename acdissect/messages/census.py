"""Counts messages by type, and those that fail by type and status."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import get_args

from acdissect.messages.message import Message
from acdissect.schema.trace import Status

# Garbage can have any opcode. Past this many kinds it is counted only in `statuses`.
MAX_KINDS = 2000


@dataclass(slots=True)
class Tally:
    first: Message
    count: int = 0


def _count(tallies: dict[Hashable, Tally], key: Hashable, message: Message) -> None:
    if key not in tallies and (message.type or len(tallies) < MAX_KINDS):
        tallies[key] = Tally(message)
    if tally := tallies.get(key):
        tally.count += 1


class Census:
    def __init__(self, messages: Iterable[Message]) -> None:
        self.statuses: dict[str, int] = dict.fromkeys(get_args(Status), 0)
        self._types: dict[Hashable, Tally] = {}
        self._failures: dict[Hashable, Tally] = {}
        for message in messages:
            kind, status = (message.direction, message.opcode, message.sub_opcode), message.status
            self.statuses[status] += 1
            _count(self._types, kind, message)
            if status != "ok":
                _count(self._failures, (kind, status), message)

    def types(self) -> list[Tally]:
        """The commonest first."""
        return sorted(self._types.values(), key=lambda tally: -tally.count)

    def failures(self) -> list[Tally]:
        return sorted(self._failures.values(), key=lambda tally: -tally.count)
