"""Compares the habits of unrelated play: how each program writes, and not what its player chose or met."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple

from acdissect.conformance import lifecycle as life
from acdissect.conformance.diff.baseline import predating_note, split_known
from acdissect.conformance.diff.cadence import in_cadence
from acdissect.conformance.diff.departures import (
    FEWEST_SAMPLES,
    NEARLY_ALWAYS,
    NOWHERE,
    TYPES,
    Departure,
    in_writing,
)
from acdissect.conformance.diff.habits import Habits, Kind, Tally
from acdissect.conformance.diff.options import Options
from acdissect.messages.catalogue import SCHEMA
from acdissect.text import plural

__all__ = ["Answers", "Departure", "Profile", "compare_habits"]

_FEWEST_MESSAGES = 200  # before a missing type says anything
_FEWEST_SESSIONS = 3
_FEWEST_SESSIONS_FOR_A_STEP = 2  # that the lifecycle demands too
_FEWEST_FOR_A_REPLY = 15  # actions, for an answer that does not end them

_STEPS = {Kind(*step) for step in (life.INTERROGATION_RESPONSE, life.ENTER_REQUEST, life.LOGIN_COMPLETE)}
# Other ways to say what the retail client says with the second message.
_OTHER_WAYS = {
    "Movement_DoMovementCommand": "Movement_MoveToState",
    "Movement_Jump_NonAutonomous": "Movement_Jump",
}
_AIMS = ("object_id", "spell_id", "typed_text", "player_name")
# What a client sends by itself beside a message that its player causes.
_COMPANIONS = {"Movement_MoveToState": "Movement_AutonomousPosition"}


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
    damage: tuple[list[str], list[str]] = field(default_factory=lambda: ([], []))
    notes: list[str] = field(default_factory=list)


def compare_habits(reference: Habits, candidate: Habits, options: Options) -> Profile:
    both = (reference, candidate)
    old, new = (sum(one.types[direction].samples for direction in options.directions) for one in both)
    profile = Profile((old, new), (reference.sessions, candidate.sessions))
    profile.damage = reference.damage_in_short, candidate.damage_in_short
    if reference.after is None:
        everything = chain.from_iterable(
            judge(*both) for judge in (_types, in_writing, _phases, in_cadence, _companions, _replies)
        )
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
    unlisted, profile.known = split_known(sure, options.baseline, lambda one: one.fingerprint)
    for one in unlisted:
        (profile.known if _predates(one, options) else profile.differences).append(one)
    if count := len(unlisted) - len(profile.differences):
        profile.notes.append(predating_note("did not judge defaults and bucket counts", count))
    # What is still there has not gone from the baseline, though it no longer counts.
    profile.fixed = (Counter(options.baseline) - Counter(one.fingerprint for one in found)).total()
    return profile


def _predates(found: Departure, options: Options) -> bool:
    """Whether a baseline of the first release covers it. A fault that that release passed is still new."""
    if options.former_profile is None or not found.is_spelling:
        return False
    was_ignored = options.is_ignored("unseen", found.message.name, found.path)
    return was_ignored or found.former_fingerprint in (None, *options.former_profile)


def _types(reference: Habits, candidate: Habits) -> Iterator[Departure]:
    """Which of the known messages came up is content."""
    for direction, new in candidate.types.items():
        old = reference.types.get(direction, Tally())
        for name in (name for name in new.counts if name not in old.counts):
            kind, samples = Kind(direction, name), (old.samples, new.samples)
            sure = old.samples >= _FEWEST_MESSAGES and name.startswith("Unknown")
            text = f"sent {plural(new.counts[name], 'time')};"
            text += f" never among the reference's {old.samples:,} messages"
            if (usual := _OTHER_WAYS.get(name)) in old.counts:
                sure, text = True, f"{text}, which sends {usual}"
            yield Departure("unseen", kind, None, None, name, text, samples, sure, new.first[name])


def _phases(reference: Habits, candidate: Habits) -> Iterator[Departure]:
    for phase, new in candidate.phases.items():
        old = reference.phases.get(phase, Tally())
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
            fewest = _FEWEST_SESSIONS_FOR_A_STEP if kind in _STEPS else _FEWEST_SESSIONS
            sure = count >= fewest and not _is_play(kind, phase)
            yield Departure("never_sent", kind, None, phase, None, text, (count, new.samples), sure)


def _is_play(kind: Kind, phase: life.Phase) -> bool:
    """Whether it is the player, or what the player meets, that decides if this is sent."""
    return phase in ("in_world", "portal_space", "leaving") and not (
        phase == "portal_space" and kind in _STEPS
    )


def _companions(reference: Habits, candidate: Habits) -> Iterator[Departure]:
    old, new = (one.types.get("c2s", Tally()).counts for one in (reference, candidate))
    for action, name in _COMPANIONS.items():
        if old[action] and old[name] and new[action] and not new[name]:
            text = f"never sent beside {new[action]:,} {action};"
            text += f" the reference has {old[name]:,} beside {old[action]:,}"
            samples = (old[action], new[action])
            sure, seen = min(samples) >= 4 * FEWEST_SAMPLES, candidate.types["c2s"].first[action]
            yield Departure("never_sent", Kind("c2s", name), None, action, None, text, samples, sure, seen)


def _is_aimed(action: str) -> bool:
    types = SCHEMA.reachable(TYPES[Kind("c2s", action)].type)
    return any(member.role in _AIMS for owner in types for member in owner.fields if not member.condition)


def _replies(reference: Habits, candidate: Habits) -> Iterator[Departure]:
    """What nearly always follows an action in the reference, and never in the candidate."""
    for action, new in candidate.answers.items():
        old = reference.answers.get(action, Tally())
        ended = reference.endings.get(action, Tally()).counts
        never_ends = not candidate.endings.get(action, Tally()).counts
        for name, count in old.counts.items():
            if old.share(name) >= NEARLY_ALWAYS and name not in new.counts:
                # An action needs its end. Any other answer may depend on what the action was aimed at.
                samples = (old.samples, new.samples)
                if never_ends and ended[name] >= NEARLY_ALWAYS * old.samples:
                    sure = min(samples) >= FEWEST_SAMPLES
                else:
                    sure = min(samples) >= _FEWEST_FOR_A_REPLY and not _is_aimed(action)
                text = f"never answers {action} (0 of {new.samples:,});"
                text += f" in the reference it does ({count:,} of {old.samples:,})"
                seen = candidate.types["c2s"].first[action]
                yield Departure("answer", Kind("s2c", name), None, action, None, text, samples, sure, seen)


def _answers(answers: Answers) -> Iterator[Departure]:
    """An answer that one server nearly always gives, and the other never."""
    action, old, new = answers
    for name in sorted(old.counts.keys() ^ new.counts.keys()) if old.samples and new.samples else ():
        giver = old if name in old.counts else new
        if giver.counts[name] >= NEARLY_ALWAYS * giver.samples:
            counts, samples = (old.counts[name], new.counts[name]), (old.samples, new.samples)
            text = (
                f"answers {counts[1]:,} of {new.samples:,} {action};"
                f" in the reference {counts[0]:,} of {old.samples:,}"
            )
            sure, seen = min(samples) >= FEWEST_SAMPLES, new.first.get(name, NOWHERE)
            values = (action if count else None for count in counts)
            yield Departure(
                "answer", Kind("s2c", name), None, next(values), next(values), text, samples, sure, seen
            )
