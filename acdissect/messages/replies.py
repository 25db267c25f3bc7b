"""Whether a server's message is of a kind, and has the values, that can answer a client's."""

import re
from collections.abc import Collection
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
        found = [value[step] for value in values if isinstance(value, dict) and step in value]
        values = [item for value in found for item in (value if isinstance(value, list) else (value,))]
    return values


def objects_named(message: Message) -> set[int]:
    return {found.value for found in OBJECT_IDS.find(message.place())} - {0}


def _equals(value: Any, wanted: str, request: Message, known: Known) -> bool:
    if wanted.startswith("$"):
        return value in values_at(request, wanted[1:])
    if wanted in (PLAYER, NAMED, LAUNCHED):
        return isinstance(value, int) and value in getattr(known, wanted)
    return known.fell if wanted == LESS else str(value).lower() == wanted


def _holds(condition: Condition, request: Message, message: Message, known: Known) -> bool:
    path = condition.path
    values = values_at(request, path[1:]) if path.startswith("$") else values_at(message, path)
    if condition.is_pattern:
        found = any(re.search(condition.values[0], str(value)) for value in values)
    else:
        found = any(_equals(value, wanted, request, known) for value in values for wanted in condition.values)
    return found != condition.negated


def fits(reply: Reply, request: Message, message: Message, known: Known) -> bool:
    return all(_holds(condition, request, message, known) for condition in reply.conditions)


def endings(request: Message) -> frozenset[MessageType]:
    """The types that can end this request. There are none if the server need not answer it."""
    nothing = Known((), ())
    return frozenset(
        reply.type
        for reply in _endings(request.type)
        if all(_holds(one, request, request, nothing) for one in reply.conditions if one.path.startswith("$"))
    )


@cache
def _endings(request: MessageType | None) -> list[Reply]:
    """A refusal alone is nothing to wait for."""
    replies = [reply for replies in replies_to(request).values() for reply in replies if reply.ends]
    return replies if any(reply.part == "ends" for reply in replies) else []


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
