"""The part of the schema that a page needs to read its messages, and the reference's text about it."""

from collections.abc import Iterable
from dataclasses import asdict

from acdissect.messages.catalogue import ENVELOPES, SCHEMA
from acdissect.render.records import Record
from acdissect.render.value_names import spell_names
from acdissect.schema.codecs import single_byte_characters
from acdissect.schema.model import Enum, Field, MessageType, Type
from acdissect.schema.plan import as_tables, plan_of
from acdissect.schema.reference import Entry, Reference
from acdissect.world.properties import SYNONYMS

REFERENCE = Reference(SCHEMA)


def schema_record(messages: Iterable[MessageType]) -> Record:
    """The opcodes and envelope of each direction are a type named after it."""
    types = {owner.name: owner for owner in SCHEMA.reachable(*(known.type for known in messages))}
    types |= {direction: one.head for direction, one in ENVELOPES.items()}
    members = [member for owner in types.values() for member in owner.fields]
    enums = {member.enum or member.flags for member in members} - {""}
    enums |= {other for name in enums for other, _ in SCHEMA.enums[name].value_names.values()}
    has_spells = any(member.role == "spell_id" or member.role_from for member in members)
    encodings = {member.encoding for member in members} - {""}
    return {
        "types": {name: _type(owner) for name, owner in types.items()},
        "enums": {name: _enum(SCHEMA.enums[name]) for name in sorted(enums)},
        "spells": list(spell_names().items()) if has_spells else [],
        "synonyms": list(SYNONYMS.items()),
        "characters": {name: single_byte_characters(name) for name in sorted(encodings)},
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
        "value_names": list(enum.value_names.items()),
    }


def _type(owner: Type) -> Record:
    return {
        "role": owner.role,
        "codec": owner.codec,
        "parameters": owner.parameters,
        "entry": entry_record(REFERENCE.of_type(owner)),
        "fields": [_field(member) for member in owner.fields],
        "steps": as_tables(plan_of(SCHEMA, owner), lambda tree: {"tree": tree}, lambda step: {}),
    }


def _field(member: Field) -> Record:
    keys = ("id", "enum", "flags", "role", "role_from", "is_boolean", "table", "short_mark")
    types = [shape.type for shape in member.shapes if shape.type]
    return {key: value for key in keys if (value := getattr(member, key))} | {"types": types}
