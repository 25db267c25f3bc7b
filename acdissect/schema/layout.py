"""How many bytes fields and types take."""

import struct
from collections.abc import Iterable
from itertools import accumulate, groupby
from typing import NamedTuple

from acdissect.schema.codecs import CODECS
from acdissect.schema.model import Expression, Field, Schema, Shape

WORDS = {8: "B", 16: "H", 32: "I", 64: "Q"}


class Size(NamedTuple):
    least: int
    fixed: bool


def constant(expression: Expression | None) -> int | None:
    return max(0, expression.tree[1]) if expression and expression.tree[0] == "number" else None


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


def bit_word(run: list[Field]) -> tuple[str, list[tuple[int, int]]]:
    """The `struct` format of a run of bit fields, and each one's shift and mask within it."""
    shapes = [member.shapes[0] for member in run]
    order, total = shapes[0].format, sum(shape.bits for shape in shapes)
    places = []
    used = 0
    for shape in shapes:
        places.append((used if order == "<" else total - used - shape.bits, (1 << shape.bits) - 1))
        used += shape.bits
    return order + WORDS[total], places


class Sizes:
    def __init__(self, schema: Schema) -> None:
        self._schema = schema
        self._known: dict[tuple[str, int | None], Size] = {}

    def of_type(self, name: str, start: int | None = None) -> Size:
        """Padding has a fixed size only where `start`, the offset in the message, is known."""
        start = None if start is None else start % 4
        if (name, start) not in self._known:
            self._known[name, start] = self._measure(name, start)
        return self._known[name, start]

    def _measure(self, name: str, start: int | None) -> Size:
        owner = self._schema.types[name]
        if owner.codec == "align" and start is not None:
            return Size(-start % 4, True)
        if owner.codec:
            return Size(CODECS[owner.codec].least, owner.codec == "nothing")
        least, fixed = 0, True
        for run in bit_runs(owner.fields):
            size = self.of_run(run, start + least if fixed and start is not None else None)
            least, fixed = least + size.least, fixed and size.fixed
        return Size(least, fixed)

    def of_run(self, run: list[Field], start: int | None = None) -> Size:
        member = run[0]
        if member.bits:
            return Size(struct.calcsize(bit_word(run)[0]), True)
        count = constant(member.repeat) if member.is_list else 1
        if member.condition or count is None:
            return Size(0, False)
        item = self.of_item(member, None if member.is_list else start)
        return Size(item.least * count, item.fixed)

    def of_item(self, member: Field, start: int | None = None) -> Size:
        """One value of a field, whatever its `if` and `repeat`."""
        if (size := constant(member.size)) is not None:
            return Size(size, True)
        sizes = {self._of_shape(member, shape, start) for shape in member.shapes}
        if member.switch_on and None not in member.cases:
            sizes.add(Size(0, True))
        least = min(sizes)
        return Size(least.least, least.fixed and len(sizes) == 1 and not (member.size or member.size_to_end))

    def _of_shape(self, member: Field, shape: Shape, start: int | None) -> Size:
        if shape.kind == "user":
            return self.of_type(shape.type, None if member.size or member.size_to_end else start)
        if shape.kind in ("bytes", "str"):
            return Size(0 if member.size or member.size_to_end else 1, False)
        return Size(struct.calcsize(shape.format), True)
