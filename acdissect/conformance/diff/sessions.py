"""Reads from captures what is to be compared: one session, or the habits of many."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial

from acdissect.conformance.diff.damage import damage_of
from acdissect.conformance.diff.habits import Habits
from acdissect.errors import AcdissectError
from acdissect.messages.catalogue import find_types
from acdissect.messages.filters import Filters
from acdissect.messages.message import Message, keep_lean
from acdissect.schema.model import MessageType
from acdissect.text import plural
from acdissect.traffic import Captures, Traffic, as_captures
from acdissect.transport.summary import Session

MAX_MESSAGES = 1_000_000  # of one run, which is held in memory

_MOST_LISTED = 12


class NoSuchSessionError(AcdissectError):
    pass


def _listing(sessions: list[Session]) -> str:
    lines = [
        f"{one.index} ({one.account or one.client[0]}, frames {one.first_frame}-{one.last_frame},"
        f" {plural(one.counts.messages, 'message')})"
        for one in sessions[:_MOST_LISTED]
    ]
    return "; ".join(lines) + ("; 'acdissect info' lists the rest" if len(sessions) > _MOST_LISTED else "")


def one_session(
    captures: Iterable[Traffic], source: str, number: int | None, option: str, damage: list[str] | None = None
) -> list[Message]:
    """Its messages, with the duplicates. `option` is what gives `number`. `damage` is added to."""
    chosen, choice = None, f"`{option.removeprefix('--').replace('-', '_')}=N`"
    for traffic in captures:
        if chosen is not None:
            raise AcdissectError(f"{source} holds several captures; name one, or use `profile=True`")
        by_session, held = defaultdict(list), 0
        for message in traffic.messages(Filters(duplicates=True)):
            if number in (None, message.session):
                by_session[message.session].append(message)
                if (held := held + 1) > MAX_MESSAGES:
                    raise AcdissectError(
                        f"{source} has more than {MAX_MESSAGES:,} messages, which is the limit; "
                        f"pick a session with {choice}, cut it with 'acdissect convert', "
                        "or use `profile=True`"
                    )
        sessions = list(traffic.tracker.sessions)
        if not sessions:
            raise AcdissectError(f"{source} has no session")
        if number is not None and all(one.index != number for one in sessions):
            raise NoSuchSessionError(f"{source} has no session {number}, only: {_listing(sessions)}")
        if number is None:
            sessions = [one for one in sessions if not one.is_status_ping]
            for ping in (one for one in traffic.tracker.sessions if one.is_status_ping):
                by_session.pop(ping.index, None)
        if len(by_session) > 1:
            raise AcdissectError(
                f"{source} has {len(sessions)} sessions; pick one with {choice}: {_listing(sessions)}"
            )
        chosen = next(iter(by_session.values()), [])
        keep_lean(chosen)
        if damage is not None:
            damage += damage_of(traffic, chosen)
    if chosen is None:
        raise AcdissectError(f"{source} has no session")
    return chosen


def habits_of(
    captures: Captures | Iterable[Traffic],
    source: str,
    number: int | None,
    after: Iterable[MessageType] | None,
) -> Habits:
    """Of every session, or of the one with this number in each capture."""
    habits = Habits(after)
    work = partial(_habits_in, habits.after, number)
    for one in as_captures(captures).results(work):
        habits.merge(one)
    if not habits.sessions:
        place = "" if number is None else f" in session {number}"
        raise AcdissectError(f"{source} has no messages{place} to compare")
    return habits


def _habits_in(after: frozenset[str] | None, number: int | None, traffic: Traffic, *_: object) -> Habits:
    habits = Habits()
    habits.after = after
    habits.add_capture(traffic.messages(None if number is None else Filters(sessions=(number,))))
    if problems := ", ".join(damage_of(traffic, [], number)):
        habits.damaged, habits.damage = 1, [f"{traffic.name}: {problems}" if traffic.name else problems]
    return habits


def actions_named(patterns: Sequence[str]) -> list[MessageType]:
    for pattern in patterns:
        if all(known.direction != "c2s" for known in find_types([pattern]).types):
            raise AcdissectError(f"`after=` needs a message that a client sends, which '{pattern}' is not")
    return [known for known in find_types(patterns).types if known.direction == "c2s"]
