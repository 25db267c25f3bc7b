"""How many bytes the steps of a plan take."""

import struct
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from acdissect.schema import plan
from acdissect.schema.codecs import CODECS
from acdissect.schema.model import Expression, Schema, Type


class Size(NamedTuple):
    least: int
    fixed: bool


def _constant(expression: Expression | None) -> int | None:
    return max(0, expression.tree[1]) if expression and expression.tree[0] == "number" else None


@lru_cache(maxsize=4096)
def size_of_type(schema: Schema, owner: Type, start: int | None = None) -> Size:
    """Padding has a fixed size only where `start`, the offset in the message, is known."""
    if owner.codec == "align" and start is not None:
        return Size(-start % 4, True)
    if owner.codec:
        return Size(CODECS[owner.codec].least, owner.codec == "nothing")
    return size_of(schema, plan.plan_of(schema, owner), start)


def size_of(schema: Schema, steps: Iterable[plan.AnyStep], start: int | None = None) -> Size:
    least, fixed = 0, True
    for step in steps:
        size = _size_of_step(schema, step, (start + least) % 4 if fixed and start is not None else None)
        least, fixed = least + size.least, fixed and size.fixed
    return Size(least, fixed)


def _size_of_step(schema: Schema, step: plan.AnyStep, start: int | None) -> Size:
    match step:
        case plan.Check() | plan.Number(shares_word=True):
            return Size(0, True)
        case plan.Number():
            return Size(struct.calcsize(step.layout), True)
        case plan.Codec() | plan.Structure():
            return size_of_type(schema, schema.types[step.shape.type], start)
        case plan.Run() | plan.Substream() if (size := _constant(step.size)) is not None:
            return Size(size, True)
        case plan.Run(size=None):
            return Size(1, False)
        case plan.Substream():
            return Size(size_of(schema, step.steps).least, False)
        case plan.Repeat() if (count := _constant(step.times)) is not None:
            item = size_of(schema, step.steps)
            return Size(item.least * count, item.fixed)
        case plan.Switch():
            first, *others = sorted({size_of(schema, case.steps, start) for case in step.cases})
            return Size(first.least, first.fixed and not others)
    return Size(0, False)
