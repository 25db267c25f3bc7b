"""Lowers a type to a plan: the steps that read it, in order. Every reader and the writer print or run these.

Conditions, lists, switches, sizes, bit positions and `valid` are worked out here and nowhere else.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import accumulate, groupby
from typing import Any, NamedTuple

from acdissect.schema.expression import stream_uses
from acdissect.schema.model import Expression, Field, Schema, Shape, Tree, Type

WORDS = {8: "B", 16: "H", 32: "I", 64: "Q"}
REST = Expression("size-eos", ("-", ("stream", "size"), ("stream", "pos")))
_MODEL_PARTS = ("field", "shape")


class Number(NamedTuple):
    field: Field
    shape: Shape
    layout: str  # for `struct`; a bit field has that of its whole word
    bits: int = 0
    shift: int = 0
    shares_word: bool = False  # the bit field before it has already moved past the word


class Run(NamedTuple):
    """Bytes or text. Without a size, it ends at its terminator."""

    field: Field
    shape: Shape
    size: Expression | None


class Codec(NamedTuple):
    field: Field
    shape: Shape
    codec: str
    arguments: tuple[Expression, ...]


class Structure(NamedTuple):
    field: Field
    shape: Shape
    type: Type
    arguments: tuple[Expression, ...]


class Check(NamedTuple):
    """Refuses the number that was just read if `test` holds."""

    field: Field
    test: Expression
    reason: str
    limit: Expression | None = None

    def refusal(self, number: int, limit: int | None) -> str:
        return f"{number} {self.reason} of {limit}" if self.limit else f"{number} ({number:#x}) {self.reason}"


class If(NamedTuple):
    field: Field  # the first of the neighbours that have this condition
    test: Expression
    steps: "Steps"


class Repeat(NamedTuple):
    """With neither `times` nor `until`, it goes on to the end of the stream."""

    field: Field
    times: Expression | None
    until: Expression | None
    steps: "Steps"


class Case(NamedTuple):
    field: Field
    labels: tuple[int, ...]  # none for the default, which is always there and comes last
    steps: "Steps"


class Switch(NamedTuple):
    field: Field
    on: Expression
    cases: tuple[Case, ...]

    def taken(self, label: int) -> "Steps":
        return next(case.steps for case in self.cases if label in case.labels or not case.labels)


class Substream(NamedTuple):
    field: Field
    size: Expression
    steps: "Steps"


Value = Number | Run | Codec | Structure
AnyStep = Value | Check | If | Repeat | Switch | Substream
Steps = tuple[AnyStep, ...]
Table = dict[str, Any]


class Scalars(NamedTuple):
    """Numbers side by side, their checks, and structures of nothing else. One unpack reads them all."""

    layout: str
    steps: Steps


@lru_cache(maxsize=4096)
def plan_of(schema: Schema, owner: Type) -> Steps:
    steps: list[AnyStep] = []
    for (test, _), runs in groupby(bit_runs(owner.fields), key=_shared_condition):
        inner = tuple(step for run in runs for step in field_steps(schema, run))
        steps += [If(inner[0].field, test, inner)] if test else inner
    return tuple(steps)


def _shared_condition(run: list[Field]) -> tuple[Expression | None, str]:
    """Neighbours share an `if`, unless it depends on the position."""
    test = run[0].condition
    return test, run[0].id if test and stream_uses(test.tree) else ""


def bit_runs(fields: Iterable[Field]) -> list[list[Field]]:
    """Group bit fields into the words that they share. Any other field is a group of its own."""
    runs: list[list[Field]] = []
    for are_bits, group in groupby(fields, key=lambda member: member.bits > 0):
        rest = list(group)
        if not are_bits:
            runs += ([member] for member in rest)
        while are_bits and rest:
            totals = accumulate(member.bits for member in rest[:64])
            end = max((count for count, total in enumerate(totals, 1) if total in WORDS), default=len(rest))
            runs.append(rest[:end])
            rest = rest[end:]
    return runs


def field_steps(schema: Schema, run: list[Field]) -> Iterator[AnyStep]:
    """One of the `bit_runs`, whatever its `if`."""
    member = run[0]
    if member.bits:
        order, ends = member.shapes[0].format, list(accumulate(part.bits for part in run))
        for part, end in zip(run, ends, strict=True):
            shift = end - part.bits if order == "<" else ends[-1] - end
            yield Number(part, part.shapes[0], order + WORDS[ends[-1]], part.bits, shift, part is not member)
            yield from _checks(part)
    elif member.is_list:
        yield Repeat(member, member.repeat, member.repeat_until, item_steps(schema, member))
    else:
        yield from item_steps(schema, member)


def item_steps(schema: Schema, member: Field) -> Steps:
    """One value of a field, whatever its `if` and `repeat`."""

    def read(shape: Shape | None) -> Steps:
        return (_value(schema, member, shape), *_checks(member)) if shape else ()

    if not member.switch_on:
        return read(member.shape)
    cases = [Case(member, tuple(labels), read(shape)) for shape, labels in member.labels.items()]
    return (Switch(member, member.switch_on, (*cases, Case(member, (), read(member.cases.get(None))))),)


def _value(schema: Schema, member: Field, shape: Shape) -> AnyStep:
    size = REST if member.size_to_end else member.size
    if shape.kind != "user":
        return Number(member, shape, shape.format) if shape.format else Run(member, shape, size)
    inner, given = schema.types[shape.type], shape.arguments
    step = Codec(member, shape, inner.codec, given) if inner.codec else Structure(member, shape, inner, given)
    return Substream(member, size, (step,)) if size else step


def _checks(member: Field) -> Iterator[Check]:
    if not (valid := member.valid):
        return
    number = ("name", member.id)
    if valid.any_of:
        test = Expression(member.id, ("not", ("in", number, ("number", valid.any_of))))
        yield Check(member, test, "is not a value it may have")
    for sign, side, limit in (("<", "below", valid.minimum), (">", "above", valid.maximum)):
        if limit:
            test = Expression(limit.source, (sign, number, limit.tree))
            yield Check(member, test, f"is {side} the limit", limit)


def gathered(schema: Schema, steps: Steps) -> list[AnyStep | Scalars]:
    """For a fast reader: these steps, with each stretch of fixed layout and one byte order as `Scalars`."""
    found: list[AnyStep | Scalars] = []
    for step in steps:
        layout, last = _fixed_layout(schema, step), found[-1] if found else None
        if layout is not None and isinstance(last, Scalars) and layout[:1] in ("", last.layout[0]):
            found[-1] = Scalars(last.layout + layout[1:], (*last.steps, step))
        else:
            found.append(Scalars(layout, (step,)) if layout else step)
    return found


def _fixed_layout(schema: Schema, step: AnyStep) -> str | None:
    if isinstance(step, Number):
        return "" if step.shares_word else step.layout
    match gathered(schema, plan_of(schema, step.type)) if isinstance(step, Structure) else ():
        case (Scalars(layout, inner),) if not any(isinstance(one, Check) for one in inner):
            return layout
    return "" if isinstance(step, Check) else None


def as_tables(steps: Steps, code: Callable[[Tree], Any], more: Callable[[Value], Table]) -> list[Table]:
    """A plan as plain data, for a reader in another language. All within a `secret` step is secret."""

    def plain(key: str, part: Any) -> Any:
        if key in ("steps", "cases"):
            return as_tables(part, code, more)
        if key == "arguments":
            return [code(argument.tree) for argument in part]
        return code(part.tree) if isinstance(part, Expression) else part.name if key == "type" else part

    def table(step: AnyStep) -> Table:
        member, is_shared = step.field, isinstance(step, If)
        parts: Table = {"op": type(step).__name__, "id": member.id, "secret": member.secret and not is_shared}
        parts |= {key: plain(key, part) for key, part in step._asdict().items() if key not in _MODEL_PARTS}
        if isinstance(step, Run):
            parts |= {"encoding": member.encoding, "terminator": member.terminator, "pad": member.pad}
            parts["contents"] = member.contents and member.contents.hex()
        return parts | {"kind": step.shape.kind} | more(step) if isinstance(step, Value) else parts

    return [table(step) for step in steps]
