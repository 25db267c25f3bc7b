"""What one message shows of the program that wrote it, by what `ksy/` says about its fields."""

import math
from collections.abc import Hashable, Iterator
from functools import cache
from typing import Any, Literal, NamedTuple

from acdissect.messages.catalogue import SCHEMA
from acdissect.messages.message import Message
from acdissect.schema.model import Field, MessageType, Type
from acdissect.schema.walk import Place

Facet = Literal[
    "queue",
    "status",
    "envelope",
    "length",
    "named",  # the value of an enum, or the flags that are set
    "default",  # one of the three below
    "size",  # of a number that has a unit
    "buckets",
    "change",  # whether it differs from the message before
]
LEFT_OUT, WRITTEN_OUT, OTHER = "left out", "written out", "other"


class Trait(NamedTuple):
    facet: Facet
    path: str  # with no indexes; empty for the message as a whole
    values: tuple[Hashable, ...]


def traits_of(message: Message) -> Iterator[Trait]:
    """A `change` has the value itself, for the caller to compare with the last."""
    yield Trait("queue", "", (message.queue,))
    if not (known := message.type):
        return
    yield Trait("status", "", (message.status,))
    if known.direction == "s2c" and not known.also_bare:
        yield Trait("envelope", "", ("bare" if message.sub_opcode is None else "as a game event",))
    if known.envelope == "game_action" and message.envelope:
        yield Trait("change", "action_sequence", (message.envelope["action_sequence"],))
    if not message.error and _length_is_a_habit(known):
        yield Trait("length", "", (len(message.data),))
    if message.is_readable:
        yield from _traits_in(message.place(), "")


@cache
def _length_is_a_habit(known: MessageType) -> bool:
    """Whether nothing decides the length but a part that a writer may leave off."""
    return all(
        inner.codec in ("", "align")
        and not any(
            member.is_list
            or member.switch_on
            or member.size
            or member.size_to_end
            or (member.condition and "_io" not in member.condition.source)
            for member in (() if inner.codec else inner.fields)
        )
        for inner in SCHEMA.reachable(known.type)
    )


@cache
def _plan(owner: Type) -> tuple[tuple[Field, Facet | None, bool], ...]:
    """The fields that show a trait, and whether there are more inside each."""
    buckets = {member.buckets for member in owner.fields}
    steps = []
    for member in owner.fields:
        facet = "buckets" if member.id in buckets else _facet(member)
        has_more = any(_plan(SCHEMA.types[shape.type]) for shape in member.shapes if shape.type)
        if facet or has_more or member.if_absent is not None:
            steps.append((member, facet, has_more))
    return tuple(steps)


def _facet(member: Field) -> Facet | None:
    if member.enum or member.flags or (member.habit and member.role == "boolean"):
        return "named"
    return "size" if member.unit else "change" if member.habit else None


@cache
def _default(member: Field) -> Any:
    return SCHEMA.shown(member, member.if_absent or 0)


def _traits_in(place: Place, prefix: str) -> Iterator[Trait]:
    values = place.values
    for member, facet, has_more in _plan(place.type):
        value, path = values.get(member.id), prefix + member.id
        if member.if_absent is not None:
            form = LEFT_OUT if value is None else WRITTEN_OUT if value == _default(member) else OTHER
            yield Trait("default", path, (form,))
        if value is None:
            continue
        for index, item in enumerate(value if member.is_list else (value,)):
            if facet:
                yield Trait(facet, path, _values(member, facet, item))
            if has_more and (inner := place.inside(member, item, index)):
                yield from _traits_in(inner, path + ".")


def _values(member: Field, facet: Facet, value: Any) -> tuple[Hashable, ...]:
    if facet == "size":
        size = math.hypot(*value.values()) if isinstance(value, dict) else abs(value)
        return (float(f"{size:.2g}"),) if math.isfinite(size) else ()
    if facet == "change":
        return (repr(value),)
    if not member.flags:
        return (value,)
    if not value or isinstance(rest := value[-1], str):
        return tuple(value)
    return (*value[:-1], *(1 << bit for bit in range(rest.bit_length()) if rest >> bit & 1))


@cache
def field_at(known: MessageType, path: str) -> Field:
    owners = [SCHEMA.types[known.type]]
    for step in path.split("."):
        members = [owner.by_id[step] for owner in owners if step in owner.by_id]
        owners = [SCHEMA.types[shape.type] for member in members for shape in member.shapes if shape.type]
    return members[0]
