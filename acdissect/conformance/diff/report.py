"""What a comparison finds, as plain data."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from acdissect.messages.message import Message
from acdissect.schema.model import Field
from acdissect.transport.datagram import Direction

NameOf = Callable[[int], str | None]

KINDS = ("missing", "extra", "order", "queue", "changed", "malformed")
PROFILE_KINDS = ("unseen", "never_sent", "cadence", "answer", "flag", "default", "range", "layout")
SKIPPED = "skipped"  # the kind of an action that a replay could not send

# Only "new" counts. "known" is in the baseline.
Status = Literal["new", "known", "chance", "ignored"]

_INDEX = re.compile(r"\[[^\]]*\]")


def without_indexes(path: str) -> str:
    return _INDEX.sub("", path)


@dataclass(slots=True)
class Difference:
    """`reference` and `candidate` are the two values; None stands for one that is absent."""

    kind: str
    reference_message: Message | None
    candidate_message: Message | None
    path: str | None = None
    reference: Any = None
    candidate: Any = None
    note: str = ""  # what the values alone do not say
    member: Field | None = None  # with `role`, how to show the values
    role: str = ""
    essence: Any = None  # what of the values would be the same in another honest run
    swapped_with: str | None = None  # the path of the field with which this one has changed places
    cause: Message | None = None  # of a server's message: the action, the reference's if it has it
    dice: str = ""  # those that could decide the value, by the schemas
    chance: str = ""  # the class of the dice that do explain it, or "noise"
    former_essence: Any = None  # where the first release took another
    status: Status = "new"
    formerly_unseen: bool = False  # the first release did not compare this value
    predates: bool = False  # it is no change since a baseline of the first release, even if that lacks it
    postdates: bool = False  # it is a change since then, even if that has its fingerprint
    recurs: bool = False  # as often as dice decide, so a baseline that has it allows any number

    @property
    def message(self) -> Message:
        message = self.reference_message or self.candidate_message
        assert message
        return message

    @property
    def name(self) -> str:
        return self.message.label

    @property
    def direction(self) -> Direction:
        return self.message.direction

    @property
    def reference_frame(self) -> int | None:
        return self.reference_message.frame if self.reference_message else None

    @property
    def candidate_frame(self) -> int | None:
        return self.candidate_message.frame if self.candidate_message else None


@dataclass(slots=True)
class Pair:
    """A message and its counterpart, or a message that has none."""

    reference: Message | None
    candidate: Message | None
    differences: list[Difference]  # those that count
    excused: tuple[Difference, ...] = ()  # those that are known, ignored or chance
    upheld: tuple[str, ...] = ()  # what a baseline of the first release says of these, and still holds


@dataclass(slots=True)
class Group:
    """Differences of one status, kind, message and path, in frame order. The first is the example."""

    status: Status
    chance: str
    kind: str
    direction: Direction
    name: str
    path: str | None  # without indexes
    frame: int  # of the reference, where the first one stands; for an extra message, the frame before
    differences: list[Difference] = field(default_factory=list)


@dataclass
class Report:
    """Lists follow the reference's order. Background messages are in `pairs` only where they differ."""

    names: tuple[NameOf, NameOf]  # of the objects in each run
    pairs: list[Pair] = field(default_factory=list)
    differences: list[Difference] = field(default_factory=list)
    known: list[Difference] = field(default_factory=list)  # found in the baseline, and so not counted
    fixed: int = 0  # in the baseline, and no longer found
    ignored: int = 0
    background: int = 0  # messages of both runs
    chance: list[Difference] = field(default_factory=list)  # explained by dice, and so not counted
    notes: list[str] = field(default_factory=list)  # what to know before trusting the differences
    damage: tuple[list[str], list[str]] = field(default_factory=lambda: ([], []))  # of each capture
    absent: dict[int, str] = field(default_factory=dict)  # objects that chance may keep from the candidate
    side: str = "both"  # as --side chose
    runs: tuple[Sequence[Message], Sequence[Message]] = ((), ())  # all their messages, for a page's map

    def groups(self, *statuses: Status) -> list[Group]:
        """The differences folded: skipped actions first, then in frame order. By default of any status."""
        groups: dict[tuple[Any, ...], Group] = {}
        for frame, found in self.placed():
            if not statuses or found.status in statuses:
                path = found.path and without_indexes(found.path)
                key = (found.status, found.chance, found.kind, found.direction, found.name, path)
                if key not in groups:
                    groups[key] = Group(*key, frame)
                groups[key].differences.append(found)
        return sorted(groups.values(), key=lambda group: (group.kind != SKIPPED, group.frame))

    def placed(self) -> Iterator[tuple[int, Difference]]:
        """Every difference, with the reference's frame at or before it."""
        frame = 0
        for pair in self.pairs:
            frame = pair.reference.frame if pair.reference else frame
            yield from ((frame, found) for found in (*pair.differences, *pair.excused))

    @property
    def compared(self) -> tuple[int, int]:
        """The number of messages from the reference and from the candidate."""
        # One message may stand for several that the other run lacks, and so be in several pairs.
        return (
            len({pair.reference for pair in self.pairs} - {None}),
            len({pair.candidate for pair in self.pairs} - {None}),
        )
