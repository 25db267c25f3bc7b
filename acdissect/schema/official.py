"""Turns what the official Kaitai parsers read into `fields`."""

from typing import Any

from acdissect.schema.codecs import decode_bytes, is_short_packed_id, pstring_text
from acdissect.schema.model import Field, Fields, Schema, Shape, Type


class LeftOverError(Exception):
    """A type with a `size` did not read all of it, which Kaitai lets pass."""


def class_path(name: str) -> str:
    """The qualified name of the class that the compiler makes for a type."""
    return ".".join("".join(word.capitalize() for word in part.split("_")) for part in name.split("::"))


def official_fields(schema: Schema, owner: Type, parsed: Any) -> Fields:
    fields = {}
    for member in owner.fields:
        found = getattr(parsed, member.id, None)
        if found is None:
            continue
        value = (
            [_value(schema, member, item) for item in found]
            if member.is_list
            else _value(schema, member, found)
        )
        if value is not None:
            fields[member.id] = value
        if member.short_mark and is_short_packed_id(found.first.to_bytes(2, "little"), 0):
            fields[member.short_mark] = True
    return fields


def _value(schema: Schema, member: Field, parsed: Any) -> Any:
    if isinstance(parsed, int):
        return schema.shown(member, int(parsed))
    if isinstance(parsed, bytes):
        return parsed.hex()
    if isinstance(parsed, float | str):
        return parsed
    if (member.size or member.size_to_end) and not parsed._io.is_eof():
        raise LeftOverError(member.id)
    inner = schema.types[_shape(member, parsed).type]
    return _codec_value(inner.codec, parsed) if inner.codec else official_fields(schema, inner, parsed)


def _shape(member: Field, parsed: Any) -> Shape:
    name = type(parsed).__qualname__
    return member.shape or next(shape for shape in member.shapes if class_path(shape.type) == name)


def _codec_value(codec: str, parsed: Any) -> Any:
    if codec == "pstring":
        return pstring_text(parsed.text)
    if codec == "wstring":
        return decode_bytes(parsed.text, "utf-16-le")
    if codec == "iteration_set":
        runs = [
            {"first": run.word} if run.word >= 0 else {"first": run.run_start, "length": -run.word}
            for run in getattr(parsed, "runs", ())
        ]
        return {"total": parsed.total, "runs": runs}
    return getattr(parsed, "value", None)
