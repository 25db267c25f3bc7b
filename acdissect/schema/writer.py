"""Writes a structure by running its type's plan. The counterpart of `trace`."""

import struct
from dataclasses import replace
from functools import cache, partial
from typing import Any, NamedTuple

from acdissect.schema import plan
from acdissect.schema.expression import evaluate, looks_ahead
from acdissect.schema.model import Expression, Field, Fields, Schema, Tree, Type
from acdissect.schema.writing import Output, Slot


class _Measured(NamedTuple):
    """A field whose count or length is another field minus `offset`."""

    field: Field
    offset: int
    steps: plan.Steps  # which write it at any length


@cache
def _measured(schema: Schema, owner: Type) -> dict[str, list[_Measured]]:
    """By the field that holds the count or length."""
    found: dict[str, list[_Measured]] = {}
    for member in owner.fields:
        match (extent := member.repeat if member.is_list else member.size) and extent.tree:
            case ("name", counter):
                offset = 0
            case ("-" | "+" as sign, ("name", counter), ("number", amount)):
                offset = amount if sign == "-" else -amount
            case _:
                continue
        steps = plan.item_steps(schema, replace(member, size=None))
        found.setdefault(counter, []).append(_Measured(member, offset, steps))
    return found


@cache
def _known_part(test: Tree) -> Tree:
    """A condition without what it asks about the bytes that follow."""
    if test[0] == "and":
        return ("and", _known_part(test[1]), _known_part(test[2]))
    return ("number", 1) if looks_ahead(test) else test


def write(out: Output, slot: Slot, owner: Type, *arguments: int) -> None:
    writer = _Writer(slot, owner, arguments)
    try:
        writer.fields(out, plan.plan_of(slot.schema, owner))
    except KeyError as name:
        raise slot.error(f"its layout uses {name}, which is absent") from None
    for size, layout, end in writer.sizes:
        size.value = len(out) - end
        size.integer(number := Output(), layout)
        out[end - len(number) : end] = number


class _Writer:
    def __init__(self, slot: Slot, owner: Type, arguments: tuple[int, ...]) -> None:
        self._whole = slot
        self._values = slot.structure(owner)
        self._measured = _measured(slot.schema, owner)
        self._scope: Fields = dict(zip(owner.parameters, arguments, strict=True)) if arguments else {}
        self.sizes: list[tuple[Slot, str, int]] = []  # each `-size-of-rest` to fill in, and where it ends

    def _slot(self, member: Field) -> Slot:
        whole = self._whole
        return type(whole)(whole.schema, member, self._values.get(member.id), member.id, whole)

    def fields(self, out: Output, steps: plan.Steps) -> None:
        for step in steps:
            if type(step) is plan.If:
                self._conditional(out, step)
                continue
            member = step.field
            slot = self._slot(member)
            if member.id in self._measured:
                slot.value = self._extent(member)
            if type(step) is not plan.Number:
                self._item(out, (step,), slot)
                continue
            if member.size_of_rest and not slot.given:
                slot.value = 0
                self.sizes.append((slot, step.layout, len(out) + struct.calcsize(step.layout)))
            self._scope[member.id] = slot.number(out, step)

    def _extent(self, counter: Field) -> int:
        """A count or length always follows from the data, whatever value was given for it."""
        for member, offset, steps in self._measured[counter.id]:
            if (slot := self._slot(member)).given:
                return offset + (slot.count() if member.is_list else len(self._apart(steps, slot)))
        return 0

    def _conditional(self, out: Output, step: plan.If) -> None:
        test, known = step.test.tree, _known_part(step.test.tree)
        if not evaluate(known, self._scope, len(out)):
            for inner in step.steps:
                if inner.field.id in self._values and inner.field.id not in self._measured:
                    self._slot(inner.field).forbid(f"`{step.test.source}` is false")
        # Whether more bytes follow is the writer's choice: such a field is written when it is given.
        elif known == test or self._is_given(step.field):
            self.fields(out, step.steps)
        else:
            out.left_out.append((self._slot(step.field).path, len(out), partial(evaluate, test, self._scope)))

    def _is_given(self, member: Field) -> bool:
        measured = (one.field for one in self._measured.get(member.id, ()))
        return any(self._slot(one).given for one in (member, *measured))

    def _value(self, out: Output, expression: Expression | None) -> Any:
        if expression is None or expression is plan.REST:
            return None
        return evaluate(expression.tree, self._scope, len(out))

    def _apart(self, steps: plan.Steps, slot: Slot) -> bytes:
        """The bytes of a substream."""
        self._item(out := Output(), steps, slot)
        return out.finish()

    def _item(self, out: Output, steps: plan.Steps, slot: Slot) -> None:
        if not steps:
            slot.forbid("it has no value here")
        member, value = slot.field, partial(self._value, out)
        for step in steps:
            match step:
                case plan.Structure():
                    write(out, slot, step.type, *map(value, step.arguments))
                case plan.Codec():
                    mark = [self._values.get(member.short_mark)] if member.short_mark else []
                    slot.codec(out, step.codec, *map(value, step.arguments), *mark)
                case plan.Number():
                    self._scope[member.id] = slot.number(out, step)
                case plan.Repeat():
                    for index, item in slot.items(value(step.times)):
                        self._scope["_index"] = index
                        self._item(out, step.steps, item)
                case plan.Switch():
                    self._item(out, step.taken(value(step.on)), slot)
                case plan.Run():
                    slot.run(out, value(step.size))
                case plan.Substream():
                    slot.fill(out, self._apart(step.steps, slot), value(step.size))
                case plan.Check() if value(step.test):
                    raise slot.error(step.refusal(self._scope[member.id], value(step.limit)))
