"""Reads bytes by running a type's plan, noting where each value lies and where reading stops.

This is the slow, careful reader. It explains what the emitted reader refuses, and it reads a user's own
schema without turning any of it into code.
"""

import struct
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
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
        tracer.run(plan.plan_of(schema, owner), tracer.root, "", spans)
    except _StopError as stop:
        return Trace(spans, stop.args[0])
    tracer.note_left_over("")
    return Trace(spans, tracer.left_over)


class _StopError(Exception):
    pass


class _Tracer:
    def __init__(self, schema: Schema, data: bytes, start: int) -> None:
        self._schema = schema
        self._data = data  # the current substream
        self._base = 0  # where that begins in the message
        self._pos = start
        self._spans_left = _FREE_SPANS + _SPANS_PER_BYTE * len(data)
        self.left_over: Problem | None = None  # the first; reading goes on after it
        self.root: Fields = {}
        self.root["_root"] = self.root

    @property
    def _offset(self) -> int:
        return self._base + self._pos

    def _stop(self, status: Status, path: str, reason: str, offset: int | None = None) -> _StopError:
        return _StopError(Problem(status, path, self._offset if offset is None else offset, reason))

    def _short(self, path: str, needed: int | None) -> _StopError:
        left = len(self._data) - self._pos
        need = f"needs {plural(needed, 'byte')}" if needed else "needs more bytes"
        return self._stop(
            "truncated", path, f"{need}, but {left or 'none'} {'is' if left < 2 else 'are'} left"
        )

    def note_left_over(self, path: str) -> None:
        if (left := len(self._data) - self._pos) and not self.left_over:
            reason = f"{plural(left, 'byte')} left over after the last field"
            self.left_over = Problem("trailing", path, self._offset, reason)

    def _evaluate(self, expression: Expression | None, scope: Fields, path: str) -> Any:
        if expression is None:
            return None
        try:
            return evaluate(expression.tree, scope, self._pos, len(self._data))
        except KeyError as error:
            raise self._stop(
                "invalid", path, f"'{expression.source}' uses {error}, which is absent"
            ) from None
        except (ArithmeticError, TypeError, ValueError) as error:
            raise self._stop("invalid", path, f"'{expression.source}' fails: {error}") from None

    def run(
        self, steps: plan.Steps, scope: Fields, path: str, spans: list[Span], index: int | None = None
    ) -> None:
        """`path` and `spans` are those of the structure, or with an `index` those of the list."""
        for step in steps:
            if isinstance(step, plan.Scalars):
                self.run(step.steps, scope, path, spans, index)
                continue
            label = step.field.id if index is None else index
            where = join_path(path, label)
            match step:
                case plan.Number():
                    spans.append(self._read_number(step, label, scope, where))
                case plan.If() if self._evaluate(step.test, scope, where):
                    self.run(step.steps, scope, path, spans)
                case plan.Check() if self._evaluate(step.test, scope, where):
                    limit = self._evaluate(step.limit, scope, where)
                    reason = plan.refusal(scope[step.field.id], step.reason, limit)
                    raise self._stop("invalid", where, reason, spans[-1].start)
                case plan.Run() | plan.Codec():
                    spans += self._read_whole(step, label, scope, where)
                case plan.Structure():
                    self._read_structure(step, label, scope, where, spans)
                case plan.Repeat():
                    self._read_list(step, scope, where, spans)
                case plan.Switch():
                    label = self._evaluate(step.on, scope, where)
                    taken = next(one for one in step.cases if label in one.labels or not one.labels)
                    self.run(taken.steps, scope, path, spans, index)
                case plan.Substream():
                    first = len(spans)
                    with self._substream(self._evaluate(step.size, scope, where), where):
                        self.run(step.steps, scope, path, spans, index)
                    for span in spans[first : first + 1]:
                        span.end = self._offset

    def _read_number(self, step: plan.Number, label: str | int, scope: Fields, path: str) -> Span:
        member, size = step.field, struct.calcsize(step.layout)
        if not step.shares_word:
            if self._pos + size > len(self._data):
                raise self._short(path, size)
            self._pos += size
        (number,) = struct.unpack_from(step.layout, self._data, self._pos - size)
        number = scope[member.id] = number >> step.shift & (1 << step.bits) - 1 if step.bits else number
        end = self._offset
        return Span(label, member, end - size, end, step.shape, self._schema.shown(member, number))

    def _read_whole(
        self, step: plan.Run | plan.Codec, label: str | int, scope: Fields, path: str
    ) -> list[Span]:
        member, start = step.field, self._offset
        if isinstance(step, plan.Run):
            value = self._call(path, partial(read_run, member), self._evaluate(step.size, scope, path))
            return [Span(label, member, start, self._offset, step.shape, value)]
        arguments = (self._evaluate(argument, scope, path) for argument in step.arguments)
        value = self._call(path, CODECS[step.codec].read, *arguments)
        spans = [Span(label, member, start, end, step.shape, value)] if (end := self._offset) > start else []
        if member.short_mark and is_short_packed_id(self._data, start - self._base):
            spans.append(Span(member.short_mark, member.mark, end, end, member.mark.shape, True))
        return spans

    def _read_structure(
        self, step: plan.Structure, label: str | int, scope: Fields, path: str, spans: list[Span]
    ) -> None:
        self._spans_left -= len(step.type.fields)
        if self._spans_left < 0:
            raise self._stop("invalid", path, "the schema makes too many fields out of these bytes")
        arguments = [self._evaluate(argument, scope, path) for argument in step.arguments]
        values = dict(zip(step.type.parameters, arguments, strict=True), _parent=scope, _root=self.root)
        scope[step.field.id] = values
        spans.append(
            span := Span(label, step.field, self._offset, 0, step.shape, None, inner := list[Span]())
        )
        try:
            self.run(plan.plan_of(self._schema, step.type), values, path, inner)
        finally:
            span.end = self._offset

    def _read_list(self, step: plan.Repeat, scope: Fields, path: str, spans: list[Span]) -> None:
        member, count = step.field, self._evaluate(step.times, scope, path)
        spans.append(span := Span(member.id, member, self._offset, 0, None, None, items := list[Span]()))
        try:
            while len(items) < count if step.times else step.until or self._pos < len(self._data):
                scope["_index"] = len(items)
                self.run(step.steps, scope, path, items, len(items))
                scope["_"] = scope.get(member.id)
                if self._evaluate(step.until, scope, path):
                    break
        finally:
            span.end = self._offset

    @contextmanager
    def _substream(self, size: int, path: str) -> Iterator[None]:
        if size < 0:
            raise self._stop("invalid", path, f"its size is {size}")
        if self._pos + size > len(self._data):
            raise self._short(path, size)
        outer, base, pos = self._data, self._base, self._pos
        self._data, self._base, self._pos = outer[pos : pos + size], base + pos, 0
        yield
        self.note_left_over(path)
        self._data, self._base, self._pos = outer, base, pos + size

    def _call(self, path: str, read: Any, *arguments: int) -> Any:
        try:
            value, end = read(self._data, self._pos, *arguments)
        except (struct.error, IndexError):
            raise self._short(path, None) from None
        except ValueError as error:
            raise self._stop("invalid", path, str(error)) from None
        if end > len(self._data):
            raise self._short(path, end - self._pos)
        self._pos = end
        return value
