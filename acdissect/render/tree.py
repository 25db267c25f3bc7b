"""A message's fields as an indented tree, with or without the bytes of each."""

from collections.abc import Iterator

from acdissect.render.console import Paint
from acdissect.render.values import ValueText
from acdissect.schema.model import Type
from acdissect.schema.trace import Problem, Span, fields_of

INDENT = "  "
OPCODE_FIELDS = ("opcode", "sub_opcode")
_BYTES_A_LINE = 8
_MARGIN = " " * len(f"  0000  {'00 ' * _BYTES_A_LINE} ")


def problem_text(problem: Problem) -> str:
    place = f"{problem.path} at" if problem.path else "at"
    return f"{problem.status}: {place} offset {problem.offset} ({problem.offset:#x}): {problem.reason}"


def opcode_text(number: int) -> str:
    return f"0x{number:04X}"


class TreeText:
    def __init__(self, values: ValueText, paint: Paint, with_bytes: bool) -> None:
        self._values = values
        self._paint = paint
        self._with_bytes = with_bytes

    def lines(self, data: bytes, *parts: tuple[Type, list[Span]], problem: Problem | None) -> Iterator[str]:
        """Each part is a type and what was read of it. Whatever follows them is shown as unread."""
        read = 0
        for owner, spans in parts:
            yield from self._members(data, owner, spans, 0)
            read = spans[-1].end if spans else read
        if problem and read < len(data):
            yield from self._dump(data, read, len(data), self._paint("(unread)", "red"))

    def _dump(self, data: bytes, start: int, end: int, text: str) -> Iterator[str]:
        for offset in range(start, max(end, start + 1), _BYTES_A_LINE):
            digits = data[offset : min(offset + _BYTES_A_LINE, end)].hex(" ")
            margin = f"  {offset:04x}  {digits}"
            yield (
                self._paint(margin.ljust(len(_MARGIN)), "dim") + text
                if offset == start
                else self._paint(margin, "dim")
            )

    def _row(self, data: bytes, span: Span, depth: int, text: str) -> Iterator[str]:
        if self._with_bytes:
            yield from self._dump(data, span.start, span.end, INDENT * depth + text)
        else:
            yield INDENT * (depth + 2) + text

    def _heading(self, depth: int, text: str) -> str:
        return (_MARGIN if self._with_bytes else INDENT * 2) + INDENT * depth + text

    def _text(self, owner: Type, span: Span, siblings: list[Span]) -> str:
        member = span.field
        if member.id in OPCODE_FIELDS and isinstance(span.value, int):
            return opcode_text(span.value)
        return self._values.beside(owner, member, span.value, fields_of(siblings) if member.role_from else {})

    def _members(self, data: bytes, owner: Type, spans: list[Span], depth: int) -> Iterator[str]:
        for span in spans:
            yield from self._span(data, owner, span, spans, depth)

    def _span(self, data: bytes, owner: Type, span: Span, siblings: list[Span], depth: int) -> Iterator[str]:
        label = f"[{span.label}]" if isinstance(span.label, int) else span.label
        children = span.children
        if children is None:
            if span.value is not None:
                yield from self._row(data, span, depth, f"{label}: {self._text(owner, span, siblings)}")
            elif self._with_bytes:
                yield from self._row(data, span, depth, self._paint("(padding)", "dim"))
        elif span.shape is None:
            if not children or not (self._with_bytes or any(item.children is not None for item in children)):
                items = ", ".join(self._text(owner, item, siblings) for item in children)
                yield self._heading(depth, f"{label}: [{items}]")
            else:
                yield self._heading(depth, f"{label}:")
                for item in children:
                    yield from self._span(data, owner, item, siblings, depth + 1)
        else:
            inner = self._values.schema.types[span.shape.type]
            if brief := self._in_one_line(inner, span, label):
                yield from self._row(data, span, depth, brief)
            else:
                yield self._heading(depth, f"{label}:")
                yield from self._members(data, inner, children, depth + 1)
            if (read := children[-1].end if children else span.start) < span.end:  # it has a size to spare
                yield from self._dump(data, read, span.end, self._paint("(unread)", "red"))

    def _in_one_line(self, inner: Type, span: Span, label: str) -> str | None:
        children = span.children or []
        if self._with_bytes or any(child.children is not None for child in children):
            return None
        if span.field.table and [child.label for child in children] == ["key", "value"]:
            return ": ".join(self._text(inner, child, children) for child in children)
        geometry = self._values.geometry(inner, fields_of(children))
        return geometry and f"{label}: {geometry}"
