"""The part of the schema that a page needs to read its messages, and the reference's text about it."""

from collections.abc import Iterable
from dataclasses import asdict

from acdissect.messages.catalogue import SCHEMA
from acdissect.messages.message import head_type
from acdissect.render.records import Record
from acdissect.schema.layout import bit_runs, bit_word
from acdissect.schema.model import Enum, Expression, Field, MessageType, Shape, Type
from acdissect.schema.reference import Entry, Reference

REFERENCE = Reference(SCHEMA)


def schema_record(messages: Iterable[MessageType]) -> Record:
    """The opcodes and envelope of each direction are a type named after it."""
    types = {owner.name: owner for owner in SCHEMA.reachable(*(known.type for known in messages))}
    types |= {direction: head_type(direction) for direction in ("c2s", "s2c")}
    enums = {member.enum or member.flags for owner in types.values() for member in owner.fields} - {""}
    return {
        "types": {name: _type(owner) for name, owner in types.items()},
        "enums": {name: _enum(SCHEMA.enums[name]) for name in sorted(enums)},
    }


def entry_record(entry: Entry) -> Record:
    return {
        "summary": entry.summary,
        "facts": entry.facts,
        "rows": [asdict(row) for row in entry.rows],
        "sections": list(entry.sections),
    }


def _enum(enum: Enum) -> Record:
    return {
        "names": [(str(number), name) for number, name in enum.names.items()],
        "roles": list(enum.roles.items()),
    }


def _type(owner: Type) -> Record:
    return {
        "codec": owner.codec,
        "role": owner.role,
        "parameters": owner.parameters,
        "entry": entry_record(REFERENCE.of_type(owner)),
        "fields": [] if owner.codec else [record for run in bit_runs(owner.fields) for record in _run(run)],
    }


def _run(run: list[Field]) -> list[Record]:
    if not run[0].bits:
        return [_field(run[0])]
    layout, places = bit_word(run)
    word = _shape(Shape("int", layout))
    return [
        _field(member) | {"shape": word, "bits": {"first": member is run[0], "shift": shift, "mask": mask}}
        for member, (shift, mask) in zip(run, places, strict=True)
    ]


def _tree(expression: Expression | None) -> object:
    return expression and expression.tree


def _shape(shape: Shape) -> Record:
    arguments = [argument.tree for argument in shape.arguments]
    return _given(kind=shape.kind, format=shape.format[1:], type=shape.type, arguments=arguments)


def _field(member: Field) -> Record:
    valid = member.valid
    return _given(
        id=member.id,
        shape=member.shape and _shape(member.shape),
        switch_on=_tree(member.switch_on),
        cases=[(label, _shape(shape)) for label, shape in member.cases.items()],
        condition=_tree(member.condition),
        repeat=_tree(member.repeat),
        is_list=member.is_list,
        size=_tree(member.size),
        minimum=valid and _tree(valid.minimum),
        maximum=valid and _tree(valid.maximum),
        any_of=valid and valid.any_of,
        enum=member.enum,
        flags=member.flags,
        role=member.role,
        role_from=member.role_from,
        table=member.table,
        short_mark=member.short_mark,
    )


def _given(**values: object) -> Record:
    return {key: value for key, value in values.items() if value}
