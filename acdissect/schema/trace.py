"""Reads bytes by running a type's plan, noting where each value lies and where reading stops.

This is the slow, careful reader. It explains what the emitted reader refuses, and it reads a user's own
schema without turning any of it into code.
"""

import struct
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial, reduce
from typing import Any, Literal, NamedTuple

from acdissect.schema import plan
from acdissect.schema.codecs import CODECS, is_short_packed_id, read_run
from acdissect.schema.expression import evaluate
from acdissect.schema.model import Expression, Field, Fields, Schema, Shape, Type
from acdissect.text import plural

Status = Literal["ok", "trailing", "truncated", "invalid", "unknown"]

# Real layouts stay far below this. It stops a schema whose empty types multiply.
_SPANS_PER_BYTE = 32
_FREE_SPANS = 10_000


class Problem(NamedTuple):
    """Why, and where, a message could not be read to its last byte."""

    status: Status
    path: str
    offset: int
    reason: str


@dataclass(slots=True)
class Span:
    """A value and its bytes. A structure or a list has children in place of a value."""

    label: str | int  # a field's id, or an index in a list
    field: Field
    start: int
    end: int
    shape: Shape | None = None  # None for a list
    value: Any = None  # None for padding
    children: "list[Span] | None" = None

    def content(self, convert: Callable[[Field, Any], Any] | None = None) -> Any:
        if self.children is None:
            return convert(self.field, self.value) if convert else self.value
        return (
            fields_of(self.children, convert)
            if self.shape
            else [item.content(convert) for item in self.children]
        )


def fields_of(spans: list[Span], convert: Callable[[Field, Any], Any] | None = None) -> Fields:
    return {str(span.label): content for span in spans if (content := span.content(convert)) is not None}


def mask_secrets(spans: list[Span], data: bytearray) -> None:
    """Overwrites the values that the schema calls secret, and their bytes."""
    for span in spans:
        if span.field.secret:
            span.shape, span.children = Shape("str"), None
            span.field, span.value = Field(span.field.id, span.shape), "********"
            data[span.start : span.end] = b"*" * (span.end - span.start)
        elif span.children:
            mask_secrets(span.children, data)


def join_path(path: str, label: str | int) -> str:
    return f"{path}[{label}]" if isinstance(label, int) else f"{path}.{label}" if path else label


class Trace(NamedTuple):
    spans: list[Span]
    problem: Problem | None


def trace(schema: Schema, owner: Type, data: bytes, start: int = 0) -> Trace:
    """Read `data` from `start` to its end as the type `owner`. With `trailing`, every field was read."""
    tracer = _Tracer(schema, data, start)
    spans: list[Span] = []
    try:
        tracer.run_inside(plan.plan_of(schema, owner), tracer.root, spans)
        tracer.note_left_over()
    except _StopError as stop:
        return Trace(spans, stop.args[0])
    return Trace(spans, tracer.left_over)


class _StopError(Exception):
    pass


class _Tracer:
    def __init__(self, schema: Schema, data: bytes, start: int) -> None:
        self._schema = schema
        self._data = data  # the current substream
        self._base = 0  # where that begins in the message
        self._pos = start
        self._path: list[str | int] = []  # to the value that is being read
        self._spans_left = _FREE_SPANS + _SPANS_PER_BYTE * len(data)
        self.left_over: Problem | None = None  # the first; reading goes on after it
        self.root: Fields = {}
        self.root["_root"] = self.root

    @property
    def _offset(self) -> int:
        return self._base + self._pos

    def _problem(self, status: Status, reason: str) -> Problem:
        return Problem(status, reduce(join_path, self._path, ""), self._offset, reason)

    def _invalid(self, reason: str) -> _StopError:
        return _StopError(self._problem("invalid", reason))

    def _short(self, needed: int | None) -> _StopError:
        left = len(self._data) - self._pos
        need = f"needs {plural(needed, 'byte')}" if needed else "needs more bytes"
        reason = f"{need}, but {left or 'none'} {'is' if left < 2 else 'are'} left"
        return _StopError(self._problem("truncated", reason))

    def note_left_over(self) -> None:
        if (left := len(self._data) - self._pos) and not self.left_over:
            reason = f"{plural(left, 'byte')} left over after the last field"
            self.left_over = self._problem("trailing", reason)

    def _evaluate(self, expression: Expression | None, scope: Fields) -> Any:
        if expression is None:
            return None
        try:
            return evaluate(expression.tree, scope, self._pos, len(self._data))
        except KeyError as error:
            raise self._invalid(f"'{expression.source}' uses {error}, which is absent") from None
        except (ArithmeticError, TypeError, ValueError) as error:
            raise self._invalid(f"'{expression.source}' fails: {error}") from None

    def run_inside(self, steps: plan.Steps, scope: Fields, spans: list[Span], label: str | int = "") -> None:
        """Reads the fields of a structure, or the item of a list whose index is `label`."""
        self._path.append(label)
        self._run(steps, scope, spans)
        self._path.pop()

    def _run(self, steps: plan.Steps, scope: Fields, spans: list[Span]) -> None:
        path = self._path
        has_names = isinstance(path[-1], str)
        for step in steps:
            if has_names:
                path[-1] = step.field.id
            # Most steps are of these two kinds, and `match` is slow.
            if type(step) is plan.Number:
                spans.append(self._read_number(step, scope))
                continue
            if type(step) is plan.If:
                if self._evaluate(step.test, scope):
                    self._run(step.steps, scope, spans)
                continue
            match step:
                case plan.Structure():
                    self._read_structure(step, scope, spans)
                case plan.Check() if self._evaluate(step.test, scope):
                    reason = step.refusal(scope[step.field.id], self._evaluate(step.limit, scope))
                    raise _StopError(self._problem("invalid", reason)._replace(offset=spans[-1].start))
                case plan.Run():
                    read = partial(read_run, step.field)
                    spans.append(self._call(step, read, self._evaluate(step.size, scope)))
                case plan.Codec():
                    self._read_codec(step, scope, spans)
                case plan.Repeat():
                    self._read_list(step, scope, spans)
                case plan.Switch():
                    self._run(step.taken(self._evaluate(step.on, scope)), scope, spans)
                case plan.Substream():
                    self._read_substream(step, scope, spans)

    def _read_number(self, step: plan.Number, scope: Fields) -> Span:
        member, shape, layout, bits, shift, shares_word = step
        size = struct.calcsize(layout)
        if not shares_word:
            if self._pos + size > len(self._data):
                raise self._short(size)
            self._pos += size
        (number,) = struct.unpack_from(layout, self._data, self._pos - size)
        number = scope[member.id] = number >> shift & (1 << bits) - 1 if bits else number
        if bits or member.enum or member.flags or member.role:
            number = self._schema.shown(member, number)
        end = self._base + self._pos
        return Span(self._path[-1], member, end - size, end, shape, number)

    def _read_codec(self, step: plan.Codec, scope: Fields, spans: list[Span]) -> None:
        member, start = step.field, self._pos
        span = self._call(
            step, CODECS[step.codec].read, *(self._evaluate(one, scope) for one in step.arguments)
        )
        if span.end > span.start:
            spans.append(span)
        if member.short_mark and is_short_packed_id(self._data, start):
            spans.append(Span(member.short_mark, member.mark, span.end, span.end, member.mark.shape, True))

    def _read_structure(self, step: plan.Structure, scope: Fields, spans: list[Span]) -> None:
        self._spans_left -= len(step.type.fields)
        if self._spans_left < 0:
            raise self._invalid("the schema makes too many fields out of these bytes")
        values: Fields = {"_parent": scope, "_root": self.root}
        if step.arguments:
            arguments = [self._evaluate(argument, scope) for argument in step.arguments]
            values.update(zip(step.type.parameters, arguments, strict=True))
        parts: list[Span] = []
        scope[step.field.id] = values
        spans.append(span := Span(self._path[-1], step.field, self._offset, 0, step.shape, None, parts))
        try:
            self.run_inside(plan.plan_of(self._schema, step.type), values, parts)
        finally:
            span.end = self._offset

    def _read_list(self, step: plan.Repeat, scope: Fields, spans: list[Span]) -> None:
        count, items = self._evaluate(step.times, scope), list[Span]()
        spans.append(span := Span(step.field.id, step.field, self._offset, 0, children=items))
        try:
            while len(items) < count if step.times else step.until or self._pos < len(self._data):
                scope["_index"] = len(items)
                self.run_inside(step.steps, scope, items, len(items))
                scope["_"] = scope.get(step.field.id)
                if self._evaluate(step.until, scope):
                    break
        finally:
            span.end = self._offset

    def _read_substream(self, step: plan.Substream, scope: Fields, spans: list[Span]) -> None:
        size, first = self._evaluate(step.size, scope), len(spans)
        if size < 0:
            raise self._invalid(f"its size is {size}")
        if self._pos + size > len(self._data):
            raise self._short(size)
        outer, base, pos = self._data, self._base, self._pos
        self._data, self._base, self._pos = outer[pos : pos + size], base + pos, 0
        self._run(step.steps, scope, spans)
        self.note_left_over()
        self._data, self._base, self._pos = outer, base, pos + size
        if spans[first:]:
            spans[first].end = self._offset

    def _call(self, step: plan.Run | plan.Codec, read: Any, *arguments: int) -> Span:
        try:
            value, end = read(self._data, self._pos, *arguments)
        except (struct.error, IndexError):
            raise self._short(None) from None
        except ValueError as error:
            raise self._invalid(str(error)) from None
        if end > len(self._data):
            raise self._short(end - self._pos)
        start, self._pos = self._offset, end
        return Span(self._path[-1], step.field, start, self._offset, step.shape, value)
