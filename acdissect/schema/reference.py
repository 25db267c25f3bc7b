"""What the reference says about a message or type, apart from how it is printed."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from acdissect.schema.answers import answer_sections
from acdissect.schema.envelopes import Envelope
from acdissect.schema.layout import size_of, size_of_type
from acdissect.schema.model import SCALAR_NAMES, Field, MessageType, Notes, Schema, Shape, Type, short_name
from acdissect.schema.plan import Check, Number, bit_runs, field_steps

_SENDERS = {"c2s": "client", "s2c": "server"}
_QUEUES = {2: "control", 3: "weenie", 4: "logon", 5: "database", 9: "UI", 10: "smartbox"}


@dataclass(frozen=True)
class Row:
    offset: int | None  # None after anything of variable size
    size: int | None
    field: str
    type: str
    notes: str
    uses: tuple[str, ...] = ()  # the types and enums that `type` and `notes` name


@dataclass(frozen=True)
class Entry:
    name: str
    summary: str
    facts: dict[str, str]
    size: int | None
    rows: list[Row]
    notes: Notes
    answers: tuple[tuple[str, tuple[str, ...]], ...] = ()

    @property
    def sections(self) -> Iterator[tuple[str, tuple[str, ...]]]:
        yield from self.answers
        notes = self.notes
        for title, items in (
            ("Evidence", notes.evidence),
            ("Compatibility", notes.compatibility),
            ("Open questions", notes.questions),
        ):
            if items:
                yield title, items


def offset_text(row: Row) -> str:
    return "" if row.offset is None else f"0x{row.offset:02X}"


def route_text(schema: Schema, message: MessageType) -> str:
    wrapper = "" if message.envelope == "none" else f"0x{Envelope(schema, message.direction).opcode:04X}/"
    return f"{wrapper}0x{message.opcode:04X}"


class Reference:
    def __init__(self, schema: Schema) -> None:
        self._schema = schema

    def of_message(self, message: MessageType) -> Entry:
        """Offsets count from the opcode."""
        owner = self._schema.types[message.type]
        head = self._head(message)
        envelope = message.envelope.replace("_", " ")
        wrapping = (
            f"{envelope} 0x{message.opcode:04X}"
            if message.envelope != "none"
            else f"opcode 0x{message.opcode:04X}, no envelope"
        )
        receiver = _SENDERS["s2c" if message.direction == "c2s" else "c2s"]
        queue = f"queue {message.queue}" + (
            f" ({_QUEUES[message.queue]})" if message.queue in _QUEUES else ""
        )
        transport = f"{_SENDERS[message.direction]} to {receiver} ({message.direction}), {wrapping}, {queue}"
        entry = self.of_type(replace(owner, notes=replace(owner.notes, transport=transport)), 4 * len(head))
        facts = entry.facts | ({"Also called": ", ".join(message.aliases)} if message.aliases else {})
        answers = tuple(answer_sections(self._schema, message.answers)) if message.answers else ()
        return replace(entry, name=message.name, facts=facts, rows=head + entry.rows, answers=answers)

    def _head(self, message: MessageType) -> list[Row]:
        envelope = Envelope(self._schema, message.direction)
        fields, opcodes = envelope.head.fields, {"opcode": envelope.opcode, "sub_opcode": message.opcode}
        if message.envelope == "none":
            fields, opcodes = fields[:1], {"opcode": message.opcode}
        return [
            Row(
                4 * index,
                4,
                member.id,
                "u4",
                f"0x{opcodes[member.id]:04X}" if member.id in opcodes else member.role.replace("_", " "),
            )
            for index, member in enumerate(fields)
        ]

    def of_type(self, owner: Type, start: int | None = None) -> Entry:
        """`start` is the type's offset in its message, where it has only one."""
        rows = []
        offset: int | None = start or 0
        for run in bit_runs(owner.fields):
            steps, is_sure = [*field_steps(self._schema, run)], not run[0].condition
            size = size_of(self._schema, steps, offset if is_sure and start is not None else None)
            is_known = size.fixed and (is_sure or not run[0].is_list)
            for index, step in enumerate(step for step in steps if not isinstance(step, Check)):
                member, shown = step.field, size.least if is_known and not index else None
                notes = _notes(member, _bits_text(step) if isinstance(step, Number) and step.bits else "")
                rows.append(Row(offset, shown, member.id, _type_text(member), notes, _uses(member)))
            offset = offset + size.least if offset is not None and size.fixed and is_sure else None
        least = (start or 0) + size_of_type(self._schema, owner, start).least
        facts = {"Confidence": owner.notes.confidence, "Transport": owner.notes.transport}
        facts["Size"] = (
            f"{least} bytes ({least:#x})"
            if offset is not None and not owner.codec
            else f"variable, at least {least} bytes"
        )
        facts["Parameters"] = ", ".join(owner.parameters)
        facts = {name: text for name, text in facts.items() if text}
        return Entry(
            short_name(owner.name), owner.doc, facts, None if owner.codec else offset, rows, owner.notes
        )


def _bits_text(step: Number) -> str:
    return f"bit {step.shift}" if step.bits == 1 else f"bits {step.shift}-{step.shift + step.bits - 1}"


def _shape_text(shape: Shape) -> str:
    if shape.kind == "user":
        arguments = ", ".join(argument.source for argument in shape.arguments)
        return short_name(shape.type) + (f"({arguments})" if arguments else "")
    if shape.kind in ("int", "float"):
        name = SCALAR_NAMES[shape.format[1]]
        return name + ("be" if shape.format[0] == ">" and name[1] != "1" else "")
    return f"b{shape.bits}" if shape.bits else shape.kind


def _type_text(member: Field) -> str:
    text = _shape_text(member.shape) if member.shape else "switch"
    if member.repeat_until:
        return f"{text}[until {member.repeat_until.source}]"
    return text + (
        f"[{member.repeat.source}]" if member.repeat else "[to the end]" if member.repeat_to_end else ""
    )


def _uses(member: Field) -> tuple[str, ...]:
    names = (*(shape.type for shape in member.shapes), member.enum, member.flags)
    return tuple(dict.fromkeys(name for name in names if name))


def _notes(member: Field, bits: str) -> str:
    cases = [
        f"{', '.join(f'{label:#x}' for label in labels)}: {_shape_text(shape)}"
        for shape, labels in member.labels.items()
    ]
    if None in member.cases:
        cases.append(f"else: {_shape_text(member.cases[None])}")
    facts = [
        bits,
        member.condition and f"if `{member.condition.source}`",
        member.switch_on and f"by `{member.switch_on.source}` ({'; '.join(cases)})",
        f"always {member.contents.hex()}"
        if member.contents
        else member.size and f"`{member.size.source}` bytes",
        member.size_to_end and "to the end",
        member.encoding,
        member.terminator is not None and f"ends at a {member.terminator:#04x} byte",
        member.enum and f"enum {short_name(member.enum)}",
        member.flags and f"flags {short_name(member.flags)}",
        member.role.replace("_", " "),
        member.unit.replace("_", " "),
        member.range_text,
        member.secret and "secret",
    ]
    listed = ", ".join(fact for fact in facts if isinstance(fact, str) and fact)
    return ". ".join(part for part in (listed, member.doc) if part)
