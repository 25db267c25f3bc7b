"""Whether a server's message is of a kind, and has the values, that can answer a client's."""

import re
from collections.abc import Collection, Iterable
from functools import cache
from typing import Any, NamedTuple

from acdissect.messages.catalogue import SCHEMA
from acdissect.messages.filters import OBJECT_IDS
from acdissect.messages.message import Message
from acdissect.schema.answers import LAUNCHED, LESS, NAMED, PLAYER, STRAYS, Condition, Reply, replies_of
from acdissect.schema.model import MessageType

PLAYER_IDS = range(0x50000000, 0x60000000)

Replies = dict[MessageType | None, list[Reply]]


class Known(NamedTuple):
    """What a condition may refer to, beside the two messages."""

    player: Collection[int]  # any player's id, until the session shows which
    named: Collection[int]
    launched: Collection[int] = ()
    fell: bool = True  # whether the reply's value is below the last one for its key


@cache
def replies_to(request: MessageType | None) -> Replies:
    """By the type of the reply, each list in the order in which to try it."""
    replies: Replies = {}
    if request and request.answers:
        is_deed = not (request.background or request.answers.routine)
        for reply in replies_of(SCHEMA, request.answers, with_strays=is_deed):
            if reply.part != "prompts":
                replies.setdefault(reply.type, []).append(reply)
    return replies


def values_at(message: Message, path: str) -> list[Any]:
    """A path passes through a list to every item, and a set of flags counts as a list."""
    values: list[Any] = [message.fields]
    for step in path.split("."):
        holders, values = values, []
        for holder in holders:
            if isinstance(holder, dict) and step in holder:
                value = holder[step]
                values += value if isinstance(value, list) else (value,)
    return values


def objects_named(message: Message) -> set[int]:
    if not (message.type and OBJECT_IDS.plan(SCHEMA.types[message.type.type])):
        return set()  # without decoding it
    return {found.value for found in OBJECT_IDS.find(message.place()) if found.value}


def _equals(value: Any, wanted: str, request: Message, known: Known) -> bool:
    if wanted in (PLAYER, NAMED, LAUNCHED):
        return isinstance(value, int) and value in getattr(known, wanted)
    if wanted.startswith("$"):
        return value in values_at(request, wanted[1:])
    return known.fell if wanted == LESS else str(value).lower() == wanted


def _holds(condition: Condition, request: Message, message: Message, known: Known) -> bool:
    # Plain loops, since each of a server's messages is tried against each action that is under way.
    path, negated, is_pattern, choices = condition
    for value in values_at(request, path[1:]) if path[0] == "$" else values_at(message, path):
        for wanted in choices:
            if re.search(wanted, str(value)) if is_pattern else _equals(value, wanted, request, known):
                return not negated
    return negated


def _all_hold(conditions: Iterable[Condition], request: Message, message: Message, known: Known) -> bool:
    for condition in conditions:  # noqa: SIM110
        if not _holds(condition, request, message, known):
            return False
    return True


def fits(reply: Reply, request: Message, message: Message, known: Known) -> bool:
    return _all_hold(reply.conditions, request, message, known)


@cache
def is_of_any_request(reply: Reply) -> bool:
    """Whether its conditions come out the same for every request."""
    words = (word for one in reply.conditions for word in (one.path, *one.values))
    return not any(word.startswith("$") or word in (NAMED, LAUNCHED) for word in words)


def endings(request: Message) -> frozenset[MessageType]:
    """The types that can end this request. There are none if the server need not answer it."""
    always, at_times = _endings(request.type)
    nothing = Known((), ())
    more = [reply.type for reply, conditions in at_times if _all_hold(conditions, request, request, nothing)]
    return always.union(more) if more else always


@cache
def _endings(
    request: MessageType | None,
) -> tuple[frozenset[MessageType], list[tuple[Reply, list[Condition]]]]:
    """The types that end any such request, and the replies with conditions on the request's values."""
    replies = [reply for replies in replies_to(request).values() for reply in replies if reply.ends]
    if not any(reply.part == "ends" for reply in replies):
        return frozenset(), []  # a refusal alone is nothing to wait for
    tied = [(reply, [one for one in reply.conditions if one.path[0] == "$"]) for reply in replies]
    return frozenset(reply.type for reply, own in tied if not own), [one for one in tied if one[1]]


def can_answer(request: Message, message: Message, *, ending: bool = False) -> bool:
    """Judges the two alone, with no regard to time or to other requests. `Pairer` weighs those too."""
    replies = replies_to(request.type).get(message.type, ())
    known = Known(PLAYER_IDS, objects_named(request) if replies else ())
    return any(
        fits(reply, request, message, known)
        for reply in replies
        if reply.ends or not (ending or reply.is_vague or reply.part == STRAYS or "together" in reply.marks)
    )


def is_prompted_by(action: Message, prompt: Message) -> bool:
    """Whether the client's message replies to this question of the server's."""
    return any(
        reply.type is prompt.type and fits(reply, action, prompt, Known((), ()))
        for reply in _prompts(action.type)
    )


@cache
def _prompts(action: MessageType | None) -> list[Reply]:
    replies = replies_of(SCHEMA, action.answers) if action and action.answers else ()
    return [reply for reply in replies if reply.part == "prompts"]
