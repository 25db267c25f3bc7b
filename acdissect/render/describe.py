"""The protocol reference in a terminal."""

import shutil
import textwrap
from collections.abc import Iterator
from dataclasses import asdict

from acdissect.errors import AcdissectError
from acdissect.messages.catalogue import SCHEMA, find_types, opcodes_without_layout
from acdissect.render.columns import columns
from acdissect.render.console import Console, Paint
from acdissect.render.records import Record, json_line
from acdissect.schema.answers import replies_of
from acdissect.schema.model import Enum, MessageType, Schema, Type, short_name
from acdissect.schema.reference import Entry, Reference, offset_text, route_text
from acdissect.text import printable

_LEAST_NOTES_WIDTH = 40
_MOST_LISTED_VALUES = 16
_MOST_DESCRIBED_TYPES = 4


def describe_types(console: Console, pattern: str, direction: str | None, *, as_json: bool) -> None:
    enums = [SCHEMA.enums[name] for name in SCHEMA.enums if pattern in (name, short_name(name))]
    for enum in enums:
        _describe_enum(console, enum, as_json)
    try:
        chosen = find_types([pattern])
    except AcdissectError:
        structures = [name for name in SCHEMA.types if "::" in name and pattern in (name, short_name(name))]
        for name in structures:
            _describe(console, SCHEMA, name, Reference(SCHEMA).of_type(SCHEMA.types[name]), {}, as_json)
        if enums or structures:
            return
        raise
    types = [known for known in chosen.types if direction in (known.direction, None)]
    is_list = any(sign in pattern for sign in "*?[") or len(types) > _MOST_DESCRIBED_TYPES
    if chosen.types and not types:
        raise AcdissectError(f"'{pattern}' travels only {chosen.types[0].direction}")
    if not types:
        _describe_without_layout(console, pattern, chosen.opcodes, as_json)
    elif is_list and not as_json:
        rows = [
            [one.direction, route_text(SCHEMA, one), one.name, SCHEMA.types[one.type].doc] for one in types
        ]
        console.lines(columns(rows))
    else:
        reference = Reference(SCHEMA)
        for number, known in enumerate(types):
            if number and not as_json:
                console.line("")
            _describe(console, SCHEMA, known.type, reference.of_message(known), _route(known), as_json)


def describe_schema(console: Console, schema: Schema, root: Type, *, as_json: bool) -> None:
    _describe(console, schema, root.name, Reference(schema).of_type(root, 0), {}, as_json)


def _route(known: MessageType) -> Record:
    route = {key: getattr(known, key) for key in ("direction", "envelope", "opcode", "queue", "aliases")}
    if not known.answers:
        return route
    replies = [
        {
            "name": one.type.name,
            "part": one.part,
            "when": list(map(str, one.conditions)),
            "marks": sorted(one.marks),
        }
        for one in replies_of(SCHEMA, known.answers)
    ]
    return {**route, "answers": replies}


def _describe_enum(console: Console, enum: Enum, as_json: bool) -> None:
    if as_json:
        console.json_writer()(json_line({"enum": short_name(enum.name), "values": enum.numbers}))
    else:
        rows = [[str(number), f"{number:#x}", name] for number, name in enum.names.items()]
        console.lines([console.paint(f"enum {enum.name}", "bold"), *columns(rows, right=(0, 1), indent="  ")])


def _describe_without_layout(console: Console, pattern: str, opcodes: frozenset[int], as_json: bool) -> None:
    named = {(opcode, names[0]) for opcode, names in opcodes_without_layout() if opcode in opcodes}
    if not named:
        raise AcdissectError(f"no message type matches '{pattern}'; 'acdissect describe' lists them")
    for opcode, name in sorted(named):
        if as_json:
            console.json_writer()(json_line({"name": name, "opcode": opcode}))
        else:
            console.line(f"0x{opcode:04X}  {name}  Only the name is known, not the layout.")


def _record(entry: Entry) -> Record:
    rows = [
        {key: getattr(row, key) for key in ("offset", "size", "field", "type", "notes")} for row in entry.rows
    ]
    return {
        "name": entry.name,
        "summary": entry.summary,
        "size": entry.size,
        "layout": rows,
        **asdict(entry.notes),
    }


def _describe(
    console: Console, schema: Schema, name: str, entry: Entry, route: Record, as_json: bool
) -> None:
    used = schema.reachable(name)
    reference = Reference(schema)
    parts = [reference.of_type(owner) for owner in used[1:] if not owner.is_silent]
    if as_json:
        console.json_writer()(
            json_line({**_record(entry), **route, "types": [_record(part) for part in parts]})
        )
        return
    width = shutil.get_terminal_size((110, 24)).columns - 1
    lines = list(_entry_lines(entry, console.paint, width))
    for part in parts:
        lines += ["", *_entry_lines(part, console.paint, width)]
    enums = dict.fromkeys(member.enum or member.flags for owner in used for member in owner.fields)
    for enum in (schema.enums[key] for key in enums if key):
        if len(enum.names) <= _MOST_LISTED_VALUES or schema is not SCHEMA:
            text = ", ".join(f"{number:#x} {label}" for number, label in enum.names.items())
        else:
            text = f"{len(enum.names)} values: acdissect describe {short_name(enum.name)}"
        lines += ["", console.paint(f"enum {short_name(enum.name)}", "bold"), *_wrap(text, width, "  ")]
    console.lines(lines)


def _wrap(text: str, width: int, start: str) -> list[str]:
    width = max(width, len(start) + _LEAST_NOTES_WIDTH)
    hanging = " " * len(start)
    return textwrap.wrap(
        printable(text), width, initial_indent=start, subsequent_indent=hanging, break_long_words=False
    )


def _entry_lines(entry: Entry, paint: Paint, width: int) -> Iterator[str]:
    yield paint(entry.name, "bold")
    yield from _wrap(entry.summary, width, "  ")
    for title, text in entry.facts.items():
        yield from _wrap(text, width, f"  {title + ':':<13}")
    if entry.rows:
        cells = [
            [offset_text(row), "" if row.size is None else str(row.size), row.field, row.type]
            for row in entry.rows
        ]
        heading, *starts = columns([["Offset", "Size", "Field", "Type"], *cells], right=(1,), indent="  ")
        margin = max(map(len, [heading, *starts])) + 2
        yield from ("", paint(heading.ljust(margin) + "Notes", "dim"))
        for start, row in zip(starts, entry.rows, strict=True):
            yield from _wrap(row.notes, width, start.ljust(margin)) or [start]
    for title, items in entry.sections:
        yield from ("", f"  {title}")
        for item in items:
            yield from _wrap(item, width, "  - ")
    if entry.notes.sources:
        yield from ("", "  Sources")
        yield from (f"  - {printable(source)}" for source in entry.notes.sources)  # a wrapped link is broken
