"""Compares the habits of unrelated play. Where the evidence is thin, it says so and counts no difference."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, NamedTuple

from acdissect.conformance import lifecycle as life
from acdissect.conformance.diff.baseline import digest, split_known
from acdissect.conformance.diff.habits import LENGTH, QUEUE, STATUS, Aspect, Habits, Kind, Sighting, Tally
from acdissect.conformance.diff.options import Options
from acdissect.messages.catalogue import SCHEMA
from acdissect.text import plural

_MOST_SURPRISE = 0.05
_FEWEST_MESSAGES = 200  # before a missing type says anything
_FEWEST_SESSIONS = 3
_FEWEST_SESSIONS_FOR_A_STEP = 2  # that the lifecycle demands too
_FEWEST_SESSIONS_OF_PLAY = 10  # where it is the player who decides what is sent
_FEWEST_INTERVALS = 10
_CADENCE_FACTOR = 2
_FEWEST_ACTIONS = 5
_NEARLY_ALWAYS = 0.9

_QUEUES = {Kind(known.direction, known.name): known.queue for known in SCHEMA.messages}
_STEPS = {Kind(*step) for step in (life.INTERROGATION_RESPONSE, life.ENTER_REQUEST, life.LOGIN_COMPLETE)}
_NOWHERE = Sighting(None, 0, 0)


class _Evidence(NamedTuple):
    """What it takes to show that something new is more than the luck of unrelated play."""

    most_chance: float  # that honest traffic of the candidate's size shows anything new at all
    fewest: int  # or else it is a habit: the candidate shows it this often,
    least_share: float  # and in this share of its samples

    def is_met(self, old: Tally, new: Tally, count: int) -> bool:
        is_habit = count >= max(self.fewest, self.least_share * new.samples)
        return old.surprise <= _MOST_SURPRISE and (is_habit or old.surprise * new.samples <= self.most_chance)


_FOR_A_TYPE = _Evidence(most_chance=0.01, fewest=10, least_share=0.02)
_FOR_A_VALUE = {
    "c2s": _Evidence(most_chance=0.05, fewest=5, least_share=1 / 3),
    "s2c": _Evidence(most_chance=0, fewest=5, least_share=1 / 3),  # which follows what the player meets
}


@dataclass(frozen=True)
class Departure:
    """One way in which the candidate departs from the reference's habits."""

    kind: str
    message: Kind
    path: str | None
    reference: Any
    candidate: Any
    text: str
    samples: tuple[int, int]  # of the reference and of the candidate
    sure: bool
    seen: Sighting = _NOWHERE  # where the candidate first shows it

    @property
    def fingerprint(self) -> str:
        varies = self.kind in ("cadence", "malformed")
        return digest(self.kind, *self.message, self.path, None if varies else self.candidate)


class Answers(NamedTuple):
    """How often each type of message answered one action."""

    action: str
    reference: Tally
    candidate: Tally


@dataclass
class Profile:
    messages: tuple[int, int]
    sessions: tuple[int, int]
    differences: list[Departure] = field(default_factory=list)
    known: list[Departure] = field(default_factory=list)
    thin: list[Departure] = field(default_factory=list)
    fixed: int = 0
    ignored: int = 0
    answers: list[Answers] = field(default_factory=list)


def compare_habits(reference: Habits, candidate: Habits, options: Options) -> Profile:
    both = (reference, candidate)
    old, new = (sum(one.types[direction].samples for direction in options.directions) for one in both)
    profile = Profile((old, new), (reference.sessions, candidate.sessions))
    if reference.after is None:
        everything = chain(_types(*both), _values(*both), _phases(*both), _cadences(*both))
    else:
        actions = sorted({*reference.answers, *candidate.answers})
        profile.answers = [Answers(one, reference.answers[one], candidate.answers[one]) for one in actions]
        everything = chain.from_iterable(map(_answers, profile.answers))
    found = [one for one in everything if one.message.direction in options.directions]
    found.sort(key=lambda one: one.message)
    wanted = [one for one in found if not options.is_ignored(one.kind, one.message.name, one.path)]
    profile.thin = [one for one in wanted if not one.sure]
    sure = [one for one in wanted if one.sure]
    profile.ignored = sum(one.sure for one in found) - len(sure)
    profile.differences, profile.known = split_known(sure, options.baseline, lambda one: one.fingerprint)
    profile.fixed = len(options.baseline) - len(profile.known)
    return profile


def _novelties(old: Tally, new: Tally) -> Iterator[tuple[Any, int]]:
    return ((value, count) for value, count in new.counts.items() if value not in old.counts)


def _types(reference: Habits, candidate: Habits) -> Iterator[Departure]:
    for direction, new in candidate.types.items():
        old = reference.types[direction]
        for name, count in _novelties(old, new):
            is_no_message = Kind(direction, name) not in _QUEUES
            sure = old.samples >= _FEWEST_MESSAGES and (is_no_message or _FOR_A_TYPE.is_met(old, new, count))
            text = f"sent {plural(count, 'time')}; never among the reference's {old.samples:,} messages"
            samples = (old.samples, new.samples)
            yield Departure(
                "unseen", Kind(direction, name), None, None, name, text, samples, sure, new.first[name]
            )


def _is_sure(aspect: Aspect, old: Tally, new: Tally, value: Any, sessions: int) -> bool:
    """One sample is enough where the schema, too, speaks against the value."""
    if aspect.path == STATUS:
        return bool(value != "ok")
    if aspect.path == QUEUE and _QUEUES.get(aspect.kind) in old.counts:
        return True
    nameless = aspect.path.startswith(".") and isinstance(value, int)
    if nameless and old.counts and all(isinstance(one, str) for one in old.counts):
        return True
    # The keys of a table say more about what the player met than about the software.
    if aspect.path.endswith(".entries.key") and sessions < _FEWEST_SESSIONS_OF_PLAY:
        return False
    return _FOR_A_VALUE[aspect.kind.direction].is_met(old, new, new.counts[value])


def _shown(aspect: Aspect, value: Any) -> str:
    return f"{value:#x}" if aspect.path.startswith(".") and isinstance(value, int) else str(value)


def _values(reference: Habits, candidate: Habits) -> Iterator[Departure]:
    for aspect, new in candidate.aspects.items():
        if not (old := reference.aspects.get(aspect)):
            continue
        for value, count in _novelties(old, new):
            usual = [one for one, _ in old.counts.most_common()]
            listed = ", ".join(_shown(aspect, one) for one in usual[:4]) + (", ..." if len(usual) > 4 else "")
            path, shown = aspect.path.lstrip("."), _shown(aspect, value)
            kind = {QUEUE: "queue", STATUS: "malformed"}.get(aspect.path, "unseen")
            seen, sure = new.first[value], _is_sure(aspect, old, new, value, reference.sessions)
            if aspect.path == STATUS:
                path, shown, value = LENGTH, f"{seen.length} ({value})", seen.length
                usual = sorted(reference.aspects.get(Aspect(aspect.kind, LENGTH), Tally()).counts)
                listed = ", ".join(map(str, usual[:6]))
            text = f"{path} {shown} in {count:,} of {new.samples:,}; never in the reference's {old.samples:,}"
            text += f" (seen there: {listed})" if listed else ""
            samples = (old.samples, new.samples)
            yield Departure(kind, aspect.kind, path, usual, value, text, samples, sure, seen)


def _phases(reference: Habits, candidate: Habits) -> Iterator[Departure]:
    for phase, new in candidate.phases.items():
        old = reference.phases.get(phase, Tally())
        fewest = _FEWEST_SESSIONS_OF_PLAY if phase == "in_world" else _FEWEST_SESSIONS
        for kind, count in old.counts.items():
            # Which phase a server's message falls into depends on how fast the client was.
            sent = kind in new.counts or (
                kind.direction == "s2c" and kind.name in candidate.types["s2c"].counts
            )
            # In one or two sessions of play, everything that happened at all happened "always".
            is_luck = count < _FEWEST_SESSIONS and phase != "login" and kind not in _STEPS
            if count < old.samples or sent or is_luck:
                continue
            text = (
                f"never sent in the phase {phase} (0 of {plural(new.samples, 'session')});"
                f" always in the reference ({count:,} of {count:,})"
            )
            sure = count >= (
                _FEWEST_SESSIONS_FOR_A_STEP if kind in _STEPS and phase != "in_world" else fewest
            )
            yield Departure("never_sent", kind, None, phase, None, text, (count, new.samples), sure)


def _quartiles(tally: Tally) -> list[float]:
    quartiles: list[float] = []
    total, passed = tally.counts.total(), 0
    for value, count in sorted(tally.counts.items()):
        passed += count
        while len(quartiles) < 3 and passed * 4 >= total * (len(quartiles) + 1):
            quartiles.append(value)
    return quartiles


def _cadences(reference: Habits, candidate: Habits) -> Iterator[Departure]:
    for kind, new in candidate.intervals.items():
        if not (old := reference.intervals.get(kind)):
            continue
        usual, found = _quartiles(old), _quartiles(new)
        fast, slow = sorted((usual, found), key=lambda quartiles: quartiles[1])
        if slow[1] >= _CADENCE_FACTOR * fast[1]:
            text = (
                f"every {found[1]:g} s (median of {new.samples:,} intervals);"
                f" in the reference every {usual[1]:g} s (of {old.samples:,})"
            )
            sure = min(old.samples, new.samples) >= _FEWEST_INTERVALS and fast[2] < slow[0]
            samples = (old.samples, new.samples)
            yield Departure(
                "cadence", kind, None, usual[1], found[1], text, samples, sure, new.first[found[1]]
            )


def _answers(answers: Answers) -> Iterator[Departure]:
    """An answer that one server nearly always gives, and the other never."""
    action, old, new = answers
    for name in sorted(old.counts.keys() ^ new.counts.keys()) if old.samples and new.samples else ():
        giver = old if name in old.counts else new
        if giver.counts[name] >= _NEARLY_ALWAYS * giver.samples:
            counts, samples = (old.counts[name], new.counts[name]), (old.samples, new.samples)
            text = (
                f"answers {counts[1]:,} of {new.samples:,} {action};"
                f" in the reference {counts[0]:,} of {old.samples:,}"
            )
            sure, seen = min(samples) >= _FEWEST_ACTIONS, new.first.get(name, _NOWHERE)
            values = (action if count else None for count in counts)
            yield Departure(
                "answer", Kind("s2c", name), None, next(values), next(values), text, samples, sure, seen
            )
