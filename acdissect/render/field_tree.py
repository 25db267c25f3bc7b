"""The tree of `tree.py` for a message that was read whole, made from its fields.

That needs no byte ranges, which cost several times as much as the text. A test holds the two equal.
"""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from acdissect.messages.catalogue import ENVELOPES, SCHEMA
from acdissect.messages.message import Message
from acdissect.render.tree import INDENT, OPCODE_FIELDS, opcode_text
from acdissect.render.values import ValueText
from acdissect.schema.model import Field, Fields, Type
from acdissect.schema.walk import Place

_Writers = dict[str, Callable[[Any], str | None] | None]  # None for a field that takes more than its value
_ONE_LINE = ("vector", "quaternion")


@cache
def _needs_arguments(owner: Type) -> bool:
    """Whether a switch in it may depend on what it is given."""
    inner = (SCHEMA.types[shape.type] for one in owner.fields for shape in one.shapes if shape.arguments)
    return bool(owner.parameters) and (
        any(one.switch_on for one in owner.fields) or any(map(_needs_arguments, inner))
    )


@cache
def _structure(member: Field) -> Type | None:
    """The type of a field that is always the same structure, and is written the same wherever it is."""
    inner = SCHEMA.types[member.shape.type] if member.shape and member.shape.type else None
    return None if inner is None or inner.codec or _needs_arguments(inner) else inner


@cache
def _may_nest(member: Field) -> bool:
    return any(shape.type and not SCHEMA.types[shape.type].codec for shape in member.shapes)


class FieldTree:
    def __init__(self, values: ValueText) -> None:
        self._values = values
        self._writers: dict[Type, _Writers] = {}

    def lines(self, message: Message) -> list[str]:
        lines: list[str] = []
        head: Fields = {"opcode": message.opcode}
        if message.sub_opcode is not None:
            head |= message.envelope
            head["sub_opcode"] = message.sub_opcode
        self._members(Place(SCHEMA, ENVELOPES[message.direction].head, head), 2 * INDENT, lines)
        self._members(message.place(), 2 * INDENT, lines)
        return lines

    def _writers_of(self, owner: Type) -> _Writers:
        writers = self._writers[owner] = {name: self._writer(owner, one) for name, one in owner.by_id.items()}
        return writers

    def _writer(self, owner: Type, member: Field) -> Callable[[Any], str | None] | None:
        if member.is_list or member.role_from:
            return None
        if _may_nest(member):
            inner = _structure(member)
            is_one_line = inner and inner.role in _ONE_LINE and "key" not in owner.by_id
            return partial(self._values.geometry, inner) if inner and is_one_line else None
        is_opcode = member.id in OPCODE_FIELDS and not (member.enum or member.flags)
        return opcode_text if is_opcode else self._values.writer(member)

    def _members(self, place: Place, indent: str, lines: list[str]) -> None:
        owner = place.type
        writers = self._writers.get(owner) or self._writers_of(owner)
        for name, value in place.values.items():
            if write := writers[name]:
                lines.append(f"{indent}{name}: {write(value)}")
            elif (member := owner.by_id[name]).is_list and not value:
                lines.append(f"{indent}{name}: []")
            elif not member.is_list:
                self._item(place, member, value, 0, name, indent, lines)
            elif _may_nest(member) and any(self._inside(place, member, *one) for one in enumerate(value)):
                lines.append(f"{indent}{name}:")
                for index, item in enumerate(value):
                    self._item(place, member, item, index, f"[{index}]", indent + INDENT, lines)
            else:
                lines.append(
                    f"{indent}{name}: [{', '.join([self._text(place, member, one) for one in value])}]"
                )

    def _inside(self, place: Place, member: Field, index: int, value: Any) -> Place | None:
        inner = _structure(member)
        return Place(SCHEMA, inner, value) if inner else place.inside(member, value, index)

    def _item(
        self, place: Place, member: Field, value: Any, index: int, label: str, indent: str, lines: list[str]
    ) -> None:
        inner = self._inside(place, member, index, value)
        if inner is None:
            lines.append(f"{indent}{label}: {self._text(place, member, value)}")
        elif member.table and list(value) == ["key", "value"] and self._is_flat(inner):
            by_id = inner.type.by_id
            key, text = (self._text(inner, by_id[name], one) for name, one in value.items())
            lines.append(f"{indent}{key}: {text}")
        elif inner.type.role in _ONE_LINE and self._is_flat(inner):
            lines.append(f"{indent}{label}: {self._values.geometry(inner.type, value)}")
        else:
            lines.append(f"{indent}{label}:")
            self._members(inner, indent + INDENT, lines)

    def _is_flat(self, place: Place) -> bool:
        writers, by_id = self._writers.get(place.type) or self._writers_of(place.type), place.type.by_id
        for name, value in place.values.items():
            if not writers[name] and (by_id[name].is_list or self._inside(place, by_id[name], 0, value)):
                return False
        return True

    def _text(self, place: Place, member: Field, value: Any) -> str:
        write = self._writers[place.type][member.id]
        return str(write(value)) if write else self._values.beside(place.type, member, value, place.values)
