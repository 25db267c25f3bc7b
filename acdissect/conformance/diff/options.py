"""What the user may choose about a comparison."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from acdissect.conformance.diff.ignoring import Ignore
from acdissect.messages.message import Message
from acdissect.transport.datagram import Direction

Side = Literal["client", "server", "both"]

_DIRECTIONS: dict[str, tuple[Direction, ...]] = {
    "client": ("c2s",),
    "server": ("s2c",),
    "both": ("c2s", "s2c"),
}


@dataclass(frozen=True)
class Tolerance:
    position: float = 0.5  # metres
    rotation: float = 2.0  # degrees
    number: float = 0.001  # for any other float: of its size, or absolute below 1


class FormerEntry(NamedTuple):
    """A difference in a baseline of the first release."""

    kind: str
    direction: str
    name: str
    reference_frame: int  # 0 for a message that is absent
    candidate_frame: int
    object_id: int  # that the message is about, where the entry says so
    fingerprint: str
    path: str = ""  # without indexes


@dataclass(frozen=True)
class Options:
    side: Side = "both"
    strict: bool = False
    ignores: tuple[Ignore, ...] = ()
    tolerance: Tolerance = Tolerance()
    baseline: tuple[str, ...] = ()  # the fingerprints of known differences
    noise: tuple[Sequence[Message], ...] = ()  # other honest runs of the reference's scenario
    former: tuple[FormerEntry, ...] | None = None  # the baseline, if the first release wrote it
    former_profile: frozenset[str] | None = None  # if it wrote a profile: all its fingerprints, also the thin
    baseline_directions: tuple[str, ...] = ()  # of each of its fingerprints, if known

    @property
    def directions(self) -> tuple[Direction, ...]:
        return _DIRECTIONS[self.side]

    def is_ignored(self, kind: str, name: str, path: str | None) -> bool:
        return any(rule.covers(kind, name, path) for rule in self.ignores)
