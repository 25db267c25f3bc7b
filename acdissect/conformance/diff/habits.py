"""What any amount of traffic usually looks like, in memory that does not grow with its length."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Any, NamedTuple

from acdissect.conformance.diff.report import without_indexes
from acdissect.conformance.lifecycle import INTERROGATION, Lifecycle, Phase
from acdissect.messages.answers import exchanges
from acdissect.messages.catalogue import SCHEMA
from acdissect.messages.filters import is_text
from acdissect.messages.message import Message
from acdissect.schema.model import MessageType
from acdissect.schema.walk import named_values

_NAMED_VALUES = named_values(SCHEMA)
_MOST_VALUES = 4096  # of one field; only nonsense has more
_LONG_STAY = 60.0  # seconds in the world, after which a capture may end and the stay still counts
_general_path = lru_cache(maxsize=1 << 14)(without_indexes)


class Kind(NamedTuple):
    direction: str
    name: str


class Aspect(NamedTuple):
    """What a kind of message shows a value of: `path` is a dot and a field's path, or one below."""

    kind: Kind
    path: str


QUEUE, LENGTH, STATUS = "queue", "length", "status"


class Sighting(NamedTuple):
    file: str | None
    frame: int
    length: int


@dataclass(slots=True)
class Tally:
    samples: int = 0
    counts: Counter[Any] = field(default_factory=Counter)
    first: dict[Any, Sighting] = field(default_factory=dict)

    def add(self, values: Iterable[Hashable], message: Message) -> None:
        self.samples += 1
        for value in values:
            if value not in self.first:
                if len(self.first) >= _MOST_VALUES:
                    continue
                self.first[value] = Sighting(message.file, message.frame, len(message.data))
            self.counts[value] += 1

    @property
    def surprise(self) -> float:
        """The chance that one more sample shows something new: Good and Turing's estimate, rounded up."""
        return (sum(count == 1 for count in self.counts.values()) + 1) / (self.samples + 1)


@cache
def _has_text(known: MessageType) -> bool:
    return any(is_text(member) for inner in SCHEMA.reachable(known.type) for member in inner.fields)


class Habits:
    def __init__(self, after: Iterable[MessageType] | None = None) -> None:
        """With `after`, it counts the answers to those actions, and nothing else."""
        self.sessions = 0
        self.types: dict[str, Tally] = defaultdict(Tally)  # by direction
        self.aspects: dict[Aspect, Tally] = defaultdict(Tally)
        self.phases: dict[Phase, Tally] = defaultdict(Tally)  # a sample is a session that went through it
        self.intervals: dict[Kind, Tally] = defaultdict(Tally)
        self.answers: dict[str, Tally] = defaultdict(Tally)  # by action; a sample is one sending of it
        self.after = None if after is None else frozenset(after)

    def add_capture(self, messages: Iterable[Message]) -> None:
        counted = self._counted(messages)
        if self.after is not None:
            for exchange in exchanges(counted):
                if (action := exchange.action).type in self.after:
                    self.answers[action.label].add(sorted({one.label for one in exchange.answers}), action)
            return
        sessions: dict[int, _Session] = {}
        for message in counted:
            session = sessions.get(message.session) or sessions.setdefault(message.session, _Session(self))
            kind = Kind(message.direction, message.label)
            self._count_aspects(kind, message)
            session.follow(kind, message)
        for session in sessions.values():
            session.finish()

    def _counted(self, messages: Iterable[Message]) -> Iterator[Message]:
        sessions = set()
        for message in messages:
            sessions.add(message.session)
            self.types[message.direction].add((message.label,), message)
            yield message
        self.sessions += len(sessions)

    def _count_aspects(self, kind: Kind, message: Message) -> None:
        self.aspects[Aspect(kind, QUEUE)].add((message.queue,), message)
        if message.type is None:
            return
        self.aspects[Aspect(kind, STATUS)].add((message.status,), message)
        if not (message.error or _has_text(message.type)):
            self.aspects[Aspect(kind, LENGTH)].add((len(message.data),), message)
        for found in _NAMED_VALUES.find(message.place()):
            values = _bits(found.value) if found.field.flags else (found.value,)
            self.aspects[Aspect(kind, "." + _general_path(found.path))].add(values, message)


def _bits(flags: list[str | int]) -> list[str | int]:
    if not flags or isinstance(rest := flags[-1], str):
        return flags
    return [*flags[:-1], *(1 << bit for bit in range(rest.bit_length()) if rest >> bit & 1)]


class _Session:
    def __init__(self, habits: Habits) -> None:
        self._habits = habits
        self._lifecycle = Lifecycle()
        self._phase: Phase = "unknown"
        self._entered: float | None = None  # None if the capture does not show the start of the phase
        self._stay: set[Kind] = set()
        self._sent: dict[Phase, set[Kind]] = {}
        self._last: Message | None = None
        self._beats: dict[Hashable, float] = {}

    def follow(self, kind: Kind, message: Message) -> None:
        self._last = message
        self._stay.add(kind)
        self._lifecycle.advance(message)
        # The DAT check and the list of characters overlap, so they are one phase here.
        phase = self._lifecycle.phase
        if phase == "character_selection" and self._phase in ("unknown", "login"):
            phase = "login"
        if phase != self._phase:
            if self._lifecycle.state != "refused":  # which cuts a phase short
                self._end_stay()
            from_start = self._phase != "unknown"
            self._phase, self._entered, self._stay = phase, message.time if from_start else None, set()
        if kind == INTERROGATION and phase == "login":
            self._entered = message.time
        if message.type and message.type.background:
            beat = (kind, message.fields.get("object_id"))
            if (interval := message.time - self._beats.get(beat, message.time)) > 0:
                self._habits.intervals[kind].add((float(f"{interval:.2g}"),), message)
            self._beats[beat] = message.time

    def _end_stay(self) -> None:
        if self._entered is not None:
            self._sent.setdefault(self._phase, set()).update(self._stay)

    def finish(self) -> None:
        if self._last is None:
            return
        if self._phase == "in_world" and self._last.time - (self._entered or 0) >= _LONG_STAY:
            self._end_stay()
        for phase, kinds in self._sent.items():
            self._habits.phases[phase].add(sorted(kinds), self._last)
