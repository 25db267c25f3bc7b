"""Builds a message's bytes from its fields."""

import math
from collections.abc import Mapping
from functools import cache
from typing import Any

from acdissect.errors import AcdissectError
from acdissect.messages.catalogue import ENVELOPES, ROUTES, SCHEMA, find_types
from acdissect.messages.message import decode, possible_directions
from acdissect.messages.pasted_hex import parse_hex
from acdissect.schema.model import Field, MessageType
from acdissect.schema.writer import write
from acdissect.schema.writing import BlankSlot, EncodeError, Output, Slot
from acdissect.text import suggestion
from acdissect.transport.datagram import Direction

_ENVELOPES = {"none": (None, ()), **{one.name: (one.opcode, one.keys) for one in ENVELOPES.values()}}
_ENVELOPE_KEYS = [key for one in ENVELOPES.values() for key in one.keys]
# What `show` and `decode` print beside the content. It plays no part in the bytes of a whole message.
_OTHER_KEYS = (
    *("file", "frame", "time", "session", "connection", "queue", "sequence", "duplicate"),
    *("length", "status", "error", "hex"),
)
_RECORD_KEYS = ("name", "direction", "opcode", "sub_opcode", "fields", *_ENVELOPE_KEYS, *_OTHER_KEYS)


def encode(
    name: str | int,
    fields: Mapping[str, Any] | None = None,
    direction: Direction | None = None,
    **envelope: int,
) -> bytes:
    """The bytes of a message, from its opcode on. Counts, lengths and padding are worked out.

    `direction` is needed only for a name that travels both ways. `envelope` takes `action_sequence`, or
    `event_object_id` and `event_sequence`, which are otherwise 0.
    """
    known = _one_type(name, direction)
    return _write(known, known.envelope, fields, envelope)


def encode_body(known: MessageType, fields: Mapping[str, Any]) -> bytes:
    """What follows the opcodes. Unlike `encode`, it takes a missing field for zero or empty."""
    out = Output()
    write(out, BlankSlot(SCHEMA, Field("fields"), fields, ""), SCHEMA.types[known.type])
    for path, pos, is_expected in out.left_out:
        if path in SCHEMA.types[known.type].by_id and is_expected(pos, len(out)) and path not in fields:
            return encode_body(known, {**fields, path: {}})  # a reader would look for it
    return out.finish()


def encode_record(record: Any, direction: Direction | None = None) -> bytes:
    """The bytes for one object as `--json` prints it. `name`, or the opcodes, and `fields` are enough."""
    if not isinstance(record, dict):
        raise AcdissectError('expected an object such as {"name": ..., "fields": {...}}')
    for key in record.keys() - set(_RECORD_KEYS):
        hint = suggestion(key, _RECORD_KEYS) or "; a message's own values go under 'fields'"
        raise EncodeError(key, f"is not a key of a message{hint}")
    direction = record.get("direction") or direction
    if direction not in ("c2s", "s2c", None):
        raise EncodeError("direction", "must be c2s or s2c")
    if record.get("status", "ok") != "ok":
        return _faulty_bytes(record, direction)
    numbered = _by_opcodes(record, direction)
    if record.get("name") is not None:
        named = _types(record["name"], direction)
        numbered = [(known, envelope) for known, envelope in numbered if known in named]
        if not numbered and record.get("opcode") is not None:
            raise EncodeError(
                "opcode", f"is not that of {named[0].name}; leave the opcodes out to go by the name"
            )
        numbered = numbered or [(known, known.envelope) for known in named]
    if not numbered:
        raise EncodeError("name", "is missing, and no opcode names a known layout")
    known = _only([known for known, _ in numbered], record.get("name") or "that opcode")
    envelope = {key: record[key] for key in _ENVELOPE_KEYS if key in record}
    written = _write(known, numbered[0][1], record.get("fields"), envelope)
    return _with_its_padding(written, record.get("hex"), known.direction)


def _with_its_padding(written: bytes, digits: object, direction: Any) -> bytes:
    """The fields do not tell of padding that is not zero. A record's `hex` does, until they are edited."""
    try:
        data = bytes.fromhex(str(digits))
    except ValueError:
        return written
    if data == written or len(data) != len(written):
        return written
    first, second = (decode(one, direction) for one in (data, written))
    readings = {repr((one.label, one.status, one.envelope, one.fields)) for one in (first, second)}
    return data if len(readings) == 1 else written


def _faulty_bytes(record: dict[str, Any], direction: Direction | None) -> bytes:
    """The fields of a faulty message are not the whole of it, so an edit to them cannot be written."""
    if not isinstance(record.get("hex"), str):
        raise EncodeError("status", f"is {record['status']}, so the fields are not the whole message")
    data = parse_hex(record["hex"])
    readings = [decode(data, one) for one in ([direction] if direction else possible_directions(data))]
    for key in (key for key in ("fields", *_ENVELOPE_KEYS) if key in record):
        forms = [
            form
            for one in readings
            for form in ((one.fields, one.numeric_fields()) if key == "fields" else [one.envelope.get(key)])
        ]
        if not any(_is_as_read(record[key], form) for form in forms):
            advice = "edit 'hex', or leave out 'status' to write the fields alone"
            raise EncodeError(key, f"is not what the faulty message's 'hex' holds; {advice}")
    return data


def _is_as_read(given: Any, read: Any) -> bool:
    if isinstance(read, dict) and isinstance(given, dict):
        return given.keys() == read.keys() and all(_is_as_read(given[key], read[key]) for key in read)
    if isinstance(read, list | tuple) and isinstance(given, list):
        return len(given) == len(read) and all(map(_is_as_read, given, read))
    return bool(given == read) or (isinstance(read, float) and not math.isfinite(read))


def _by_opcodes(record: dict[str, Any], direction: str | None) -> list[tuple[MessageType, str]]:
    opcode, sub_opcode = (
        None
        if record.get(key) is None
        else Slot(SCHEMA, Field(key), record[key], key).integer(Output(), "<I")
        for key in ("opcode", "sub_opcode")
    )
    envelope = next((name for name, (number, _) in _ENVELOPES.items() if number == opcode), "none")
    number = opcode if envelope == "none" else sub_opcode
    return [
        (table[number], envelope)
        for (sender, wrapping), table in ROUTES.items()
        if wrapping == envelope and direction in (sender, None) and number is not None and number in table
    ]


def _types(name: Any, direction: str | None) -> list[MessageType]:
    types = _named(str(name))
    if not types:
        raise AcdissectError(f"no layout is known for {name}")
    if not (fitting := [known for known in types if direction in (known.direction, None)]):
        raise AcdissectError(f"{types[0].name} travels only {types[0].direction}")
    return fitting


@cache
def _named(name: str) -> tuple[MessageType, ...]:
    return tuple(known for known in SCHEMA.messages if known.name == name) or find_types([name]).types


def _only(types: list[MessageType], name: object) -> MessageType:
    if len(types) == 2 and types[0].direction != types[1].direction:
        raise AcdissectError(f"{name} travels both ways: give the direction, c2s or s2c")
    if len(types) > 1:
        raise AcdissectError(
            f"{name} matches {len(types)} types, such as {types[0].name} and {types[1].name}"
        )
    return types[0]


def _one_type(name: str | int, direction: str | None) -> MessageType:
    return _only(_types(name, direction), name)


def _write(known: MessageType, envelope: str, fields: Any, values: Mapping[str, Any]) -> bytes:
    wrapper, keys = _ENVELOPES[envelope]
    for key in values.keys() - set(keys):
        raise EncodeError(key, f"is not in the envelope of {known.name}")
    head = {"opcode": wrapper, **{key: values.get(key, 0) for key in keys}} if wrapper else {}
    out = Output()
    for key, value in (*head.items(), ("sub_opcode", known.opcode)):
        Slot(SCHEMA, Field(key), value, key).integer(out, "<I")
    write(out, Slot(SCHEMA, Field("fields"), fields, ""), SCHEMA.types[known.type])
    return out.finish()
