"""Reads bytes by walking a schema, noting where each value lies and where reading stops.

This is the slow, careful reader. It explains what the emitted reader refuses, and it reads a user's own
schema without turning any of it into code.
"""

import struct
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from acdissect.schema.codecs import CODECS, is_short_packed_id, read_run
from acdissect.schema.expression import evaluate
from acdissect.schema.layout import bit_runs, bit_word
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
        tracer.read_type(owner, tracer.root, "", spans)
    except _StopError as stop:
        return Trace(spans, stop.args[0])
    tracer.note_left_over("")
    return Trace(spans, tracer.left_over)


class _StopError(Exception):
    pass


@lru_cache(maxsize=4096)
def _runs(owner: Type) -> list[list[Field]]:
    return bit_runs(owner.fields)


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

    def _evaluate(self, expression: Expression, scope: Fields, path: str) -> Any:
        try:
            return evaluate(expression.tree, scope, self._pos, len(self._data))
        except KeyError as error:
            raise self._stop(
                "invalid", path, f"'{expression.source}' uses {error}, which is absent"
            ) from None
        except (ArithmeticError, TypeError, ValueError) as error:
            raise self._stop("invalid", path, f"'{expression.source}' fails: {error}") from None

    def read_type(self, owner: Type, scope: Fields, path: str, spans: list[Span]) -> None:
        for run in _runs(owner):
            member = run[0]
            where = join_path(path, member.id)
            self._spans_left -= 1
            if self._spans_left < 0:
                raise self._stop("invalid", where, "the schema makes too many fields out of these bytes")
            if member.bits:
                self._read_bits(run, scope, path, spans)
            elif member.condition and not self._evaluate(member.condition, scope, where):
                continue
            elif member.is_list:
                self._read_list(member, scope, where, spans)
            else:
                start = self._pos
                self._read_item(member, member.id, scope, where, spans)
                if member.short_mark and is_short_packed_id(self._data, start):
                    mark = owner.by_id[member.short_mark]
                    spans.append(Span(mark.id, mark, self._offset, self._offset, mark.shape, True))

    def _read_bits(self, run: list[Field], scope: Fields, path: str, spans: list[Span]) -> None:
        start = self._offset
        layout, places = bit_word(run)
        word = self._unpack(layout, join_path(path, run[0].id))
        for member, (shift, mask) in zip(run, places, strict=True):
            span = Span(member.id, member, start, self._offset, member.shape)
            self._keep_number(span, word >> shift & mask, scope, join_path(path, member.id), spans)

    def _read_list(self, member: Field, scope: Fields, path: str, spans: list[Span]) -> None:
        count = self._evaluate(member.repeat, scope, path) if member.repeat else None
        items: list[Span] = []
        span = Span(member.id, member, self._offset, self._offset, children=items)
        spans.append(span)
        try:
            while (
                self._pos < len(self._data) if member.repeat_to_end else count is None or len(items) < count
            ):
                index = scope["_index"] = len(items)
                self._read_item(member, index, scope, join_path(path, index), items)
                if member.repeat_until:
                    scope["_"] = scope.get(member.id)
                    if self._evaluate(member.repeat_until, scope, path):
                        break
        finally:
            span.end = self._offset

    def _read_item(
        self, member: Field, label: str | int, scope: Fields, path: str, spans: list[Span]
    ) -> None:
        shape = (
            member.case(self._evaluate(member.switch_on, scope, path)) if member.switch_on else member.shape
        )
        if shape is None:
            return
        span = Span(label, member, self._offset, self._offset, shape)
        if shape.kind in ("int", "float"):
            number = self._unpack(shape.format, path)
            span.end = self._offset
            self._keep_number(span, number, scope, path, spans)
            return
        size = self._evaluate(member.size, scope, path) if member.size else None
        if member.size_to_end:
            size = len(self._data) - self._pos
        if shape.kind != "user":
            span.value = self._call(path, lambda data, pos: read_run(member, data, pos, size))
            span.end = self._offset
            spans.append(span)
        elif size is None:
            self._read_user(span, shape, scope, path, spans)
        else:
            self._read_substream(size, span, shape, scope, path, spans)

    def _read_substream(
        self, size: int, span: Span, shape: Shape, scope: Fields, path: str, spans: list[Span]
    ) -> None:
        if size < 0:
            raise self._stop("invalid", path, f"its size is {size}")
        if self._pos + size > len(self._data):
            raise self._short(path, size)
        outer, base, pos = self._data, self._base, self._pos
        self._data, self._base, self._pos = outer[pos : pos + size], base + pos, 0
        self._read_user(span, shape, scope, path, spans)
        self.note_left_over(path)
        span.end = self._base + size
        self._data, self._base, self._pos = outer, base, pos + size

    def _read_user(self, span: Span, shape: Shape, scope: Fields, path: str, spans: list[Span]) -> None:
        inner = self._schema.types[shape.type]
        arguments = [self._evaluate(argument, scope, path) for argument in shape.arguments]
        if inner.codec:
            span.value = self._call(path, CODECS[inner.codec].read, *arguments)
            span.end = self._offset
            if span.end > span.start:
                spans.append(span)
            return
        span.children = []
        spans.append(span)
        values = dict(zip(inner.parameters, arguments, strict=True), _parent=scope, _root=self.root)
        scope[span.field.id] = values
        try:
            self.read_type(inner, values, path, span.children)
        finally:
            span.end = self._offset

    def _unpack(self, layout: str, path: str) -> Any:
        size = struct.calcsize(layout)
        if self._pos + size > len(self._data):
            raise self._short(path, size)
        self._pos += size
        return struct.unpack_from(layout, self._data, self._pos - size)[0]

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

    def _keep_number(self, span: Span, number: Any, scope: Fields, path: str, spans: list[Span]) -> None:
        member = span.field
        scope[member.id] = number
        span.value = self._schema.shown(member, number)
        spans.append(span)
        if not (valid := member.valid):
            return
        if valid.any_of and number not in valid.any_of:
            raise self._stop(
                "invalid", path, f"{number} ({number:#x}) is not a value it may have", span.start
            )
        if valid.minimum and number < (bound := self._evaluate(valid.minimum, scope, path)):
            raise self._stop("invalid", path, f"{number} is below the limit of {bound}", span.start)
        if valid.maximum and number > (bound := self._evaluate(valid.maximum, scope, path)):
            raise self._stop("invalid", path, f"{number} is above the limit of {bound}", span.start)
