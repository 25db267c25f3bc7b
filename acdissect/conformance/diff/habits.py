"""What any amount of traffic usually looks like, in memory that does not grow with its length.

Habits can be pickled, and those of two captures add up with `merge`.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from acdissect.conformance.diff.traits import Facet, traits_of
from acdissect.conformance.lifecycle import INTERROGATION, Lifecycle, Phase
from acdissect.messages.answers import exchanges
from acdissect.messages.exchange import Exchange
from acdissect.messages.message import Message
from acdissect.schema.model import MessageType
from acdissect.text import plural
from acdissect.world.world_object import PLAYER_IDS

_MOST_VALUES = 4096  # of one field; only nonsense has more
_MOST_DAMAGE = 5  # captures that are named
_PAUSE = 1.5  # seconds
_LONG_STAY = 60.0  # seconds in the world, after which a capture may end and the stay still counts


class Kind(NamedTuple):
    direction: str
    name: str


class Aspect(NamedTuple):
    """One trait of a kind of message."""

    kind: Kind
    facet: Facet
    path: str = ""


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

    def merge(self, later: "Tally") -> None:
        self.samples += later.samples
        for value, seen in later.first.items():
            if value in self.first or len(self.first) < _MOST_VALUES:
                self.first.setdefault(value, seen)
                self.counts[value] += later.counts[value]

    def share(self, value: Hashable) -> float:
        return self.counts[value] / self.samples if self.samples else 0.0


class Habits:
    def __init__(self, after: Iterable[MessageType] | None = None) -> None:
        """With `after`, it counts the answers to those actions, and nothing else."""
        self.sessions = 0
        self.types: dict[str, Tally] = defaultdict(Tally)  # by direction
        self.aspects: dict[Aspect, Tally] = defaultdict(Tally)
        self.phases: dict[Phase, Tally] = defaultdict(Tally)  # a sample is a session that went through it
        self.intervals: dict[Kind, Tally] = defaultdict(Tally)
        self.answers: dict[str, Tally] = defaultdict(Tally)  # by action; a sample is one sending of it
        self.endings: dict[str, Tally] = defaultdict(Tally)  # the same, for the answer that ends it
        self.after = None if after is None else frozenset(known.name for known in after)
        self.damaged = 0  # captures
        self.damage: list[str] = []  # of the first few

    @property
    def damage_in_short(self) -> list[str]:
        rest = self.damaged - len(self.damage)
        return [*self.damage, f"and {plural(rest, 'more capture')}"] if rest else self.damage

    def add_capture(self, messages: Iterable[Message]) -> None:
        sessions: dict[int, _Session] = {}
        for exchange in exchanges(self._counted(messages, sessions)):
            self._count_answers(exchange, sessions[exchange.action.session])
        for session in sessions.values():
            session.finish()
        self.sessions += len(sessions)

    def merge(self, later: "Habits") -> None:
        """The same as if the captures of `later` had been added here."""
        self.sessions += later.sessions
        self.damaged += later.damaged
        self.damage = (self.damage + later.damage)[:_MOST_DAMAGE]
        for name in ("types", "aspects", "phases", "intervals", "answers", "endings"):
            for key, tally in getattr(later, name).items():
                getattr(self, name)[key].merge(tally)

    def _counted(self, messages: Iterable[Message], sessions: "dict[int, _Session]") -> Iterator[Message]:
        for message in messages:
            session = sessions.get(message.session) or sessions.setdefault(message.session, _Session(self))
            self.types[message.direction].add((message.label,), message)
            if self.after is None:
                session.follow(message)
            yield message

    def _count_answers(self, exchange: Exchange, session: "_Session") -> None:
        action = exchange.action
        if self.after is None:
            # A capture may stop before the answer, or show only the client.
            is_counted = exchange.replies and not exchange.refused and session.heard_at > action.time + 1
        else:
            is_counted = action.label in self.after
        if is_counted:
            self.answers[action.label].add(sorted({one.label for one in exchange.answers}), action)
            if exchange.endings:
                self.endings[action.label].add([exchange.end.label] if exchange.end else [], action)


class _Session:
    def __init__(self, habits: Habits) -> None:
        self.heard_at = 0.0  # from the server
        self._habits = habits
        self._lifecycle = Lifecycle()
        self._phase: Phase = "unknown"
        self._entered: float | None = None  # None if the capture does not show the start of the phase
        self._stay: set[Kind] = set()
        self._sent: dict[Phase, set[Kind]] = {}
        self._last: Message | None = None
        self._beats: dict[Hashable, tuple[float, object]] = {}  # the latest time and place
        self._previous: dict[Aspect, Hashable] = {}

    def follow(self, message: Message) -> None:
        kind = Kind(message.direction, message.label)
        self._last = message
        if message.direction == "s2c":
            self.heard_at = message.time
        self._count_traits(kind, message)
        self._follow_phase(kind, message)
        if message.type and message.type.background:
            self._count_beat(kind, message)

    def _count_traits(self, kind: Kind, message: Message) -> None:
        aspects = self._habits.aspects
        for facet, path, values in traits_of(message):
            aspect = Aspect(kind, facet, path)
            if facet != "change":
                aspects[aspect].add(values, message)
                continue
            if aspect in self._previous:
                aspects[aspect].add((values != self._previous[aspect],), message)
            self._previous[aspect] = values

    def _count_beat(self, kind: Kind, message: Message) -> None:
        subject = message.fields.get("object_id")
        if subject is not None and subject not in PLAYER_IDS:
            return  # how often a creature is heard of depends on what it does
        origin = message.fields.get("position", {}).get("origin")
        time, place = self._beats.get((kind, subject), (message.time, None))
        interval = message.time - time
        # A character that stands, such as a caster, is reported only when it turns.
        is_pause = origin is not None and origin == place and interval > _PAUSE
        if interval > 0 and not is_pause:
            self._habits.intervals[kind].add((float(f"{interval:.2g}"),), message)
        self._beats[kind, subject] = message.time, origin

    def _follow_phase(self, kind: Kind, message: Message) -> None:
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
