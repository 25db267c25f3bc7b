"""Dotted paths into a message's fields: `weenie.name`, `active[0].guid`, `int_properties.value`.

A path passes through a list to every item, and into a table by the name of a key.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from acdissect.schema.model import Field, Schema, Type
from acdissect.schema.walk import Place

Path = Sequence[str | int]


class Reached(NamedTuple):
    field: Field
    role: str
    value: Any
    place: Place | None  # where the value is a structure
    holder: Place  # the structure that has the field


def _table_of(schema: Schema, owner: Type) -> tuple[Field, Type] | None:
    """The list of entries in a table type, and the entries' type."""
    for member in owner.fields:
        if member.table:
            return member, schema.types[member.shapes[0].type]
    return None


def _key_names(schema: Schema, entry: Type) -> dict[str, int]:
    keys = entry.by_id["key"].enum
    return schema.enums[keys].numbers if keys else {}


def follow(place: Place, path: Path) -> list[Reached]:
    """Every value at the end of a path. There is none where a field is absent."""
    step, rest = path[0], path[1:]
    if isinstance(step, str) and (member := place.type.by_id.get(step)):
        return _enter(place, member, rest) if step in place.values else []
    reached = []
    if table := _table_of(place.schema, place.type):
        entries, entry = table
        wanted = _key_names(place.schema, entry).get(step) if isinstance(step, str) else step
        for index, item in enumerate(place.values.get(entries.id, ())):
            found = "value" in item and place.schema.number(entry.by_id["key"], item["key"]) == wanted
            if found and (inner := place.inside(entries, item, index)):
                reached += _enter(inner, entry.by_id["value"], rest)
    return reached


def _enter(place: Place, member: Field, rest: Path) -> list[Reached]:
    value = place.values[member.id]
    if not member.is_list:
        return _enter_item(place, member, value, 0, rest)
    items = list(enumerate(value))
    if rest and isinstance(position := rest[0], int):
        items, rest = items[position:][:1], rest[1:]
    return [found for index, item in items for found in _enter_item(place, member, item, index, rest)]


def _enter_item(place: Place, member: Field, item: Any, index: int, rest: Path) -> list[Reached]:
    inner = place.inside(member, item, index) if isinstance(item, dict) else None
    if rest:
        return follow(inner, rest) if inner else []
    return [Reached(member, place.role(member) if member.role_from else member.role, item, inner, place)]


def steps_from(schema: Schema, owner: Type) -> dict[str, Field]:
    """The names that a path may take next from a type, and the field that each leads to."""
    steps = {}
    if table := _table_of(schema, owner):
        steps = dict.fromkeys(_key_names(schema, table[1]), table[1].by_id["value"])
    return steps | owner.by_id


def fields_at(schema: Schema, owner: Type, path: Path) -> list[Field]:
    """The fields in which a path may end, from the schema alone."""
    step, rest = path[0], path[1:]
    if isinstance(step, str):
        member = steps_from(schema, owner).get(step)
    else:
        table = _table_of(schema, owner)
        member = table[1].by_id["value"] if table else None
    if member is None:
        return []
    if member.is_list and rest and isinstance(rest[0], int):
        rest = rest[1:]
    if not rest:
        return [member]
    inner = (schema.types[shape.type] for shape in member.shapes if shape.type)
    return [found for one in inner for found in fields_at(schema, one, rest)]


def all_paths(schema: Schema, owner: Type) -> Iterator[str]:
    for name, member in steps_from(schema, owner).items():
        yield name
        for shape in member.shapes:
            if shape.type:
                yield from (f"{name}.{rest}" for rest in all_paths(schema, schema.types[shape.type]))
