"""Prints each type's plan as a Python function that writes it."""

from dataclasses import replace

from acdissect.schema import plan
from acdissect.schema.document import SchemaError
from acdissect.schema.expression import PYTHON, names_in, printed, stream_uses
from acdissect.schema.model import Expression, Field, Schema, Tree, Type
from acdissect.schema.source import NOTICE, CodeWriter, flat_name

_WRITING = PYTHON | {"pos": "len(out)"}
_FINISHED = PYTHON | {"pos": "pos", "size": "size", "eof": "(pos >= size)"}


def emit_writer(schema: Schema, names: list[str]) -> str:
    """The module's `WRITERS` maps each of `names` to a function of an `Output` and a `Slot`."""
    out = CodeWriter()
    out.line(f"# {NOTICE}", "from acdissect.schema.plan import refusal")
    out.line("from acdissect.schema.writing import apart, fill_size", "", "")
    for owner in schema.reachable(*names):
        if not owner.codec:
            _TypeWriter(schema, owner, out).function()
    with out.block("WRITERS = {", "}"):
        out.line(*(f"{name!r}: write_{flat_name(name)}," for name in names))
    return out.text()


def _conjuncts(tree: Tree) -> list[Tree]:
    return [*_conjuncts(tree[1]), *_conjuncts(tree[2])] if tree[0] == "and" else [tree]


def _looks_ahead(tree: Tree) -> bool:
    return bool(stream_uses(tree) - {"pos"})


def _offset_from(name: str, expression: Expression | None) -> int | None:
    """N, if the expression is the named field minus N."""
    match expression and expression.tree:
        case ("name", found) if found == name:
            return 0
        case ("-" | "+" as sign, ("name", found), ("number", amount)) if found == name:
            return int(amount if sign == "-" else -amount)
    return None


class _TypeWriter:
    def __init__(self, schema: Schema, owner: Type, out: CodeWriter) -> None:
        self._schema = schema
        self._owner = owner
        self._out = out

    def _python(self, tree: Tree) -> str:
        if _looks_ahead(tree):
            raise SchemaError(f"{self._owner.name}: the writer can use _io.size and _io.eof only in an 'if'")
        return printed(tree, _WRITING)

    def function(self) -> None:
        owner, out = self._owner, self._out
        parameters = "".join(f", v_{name}" for name in owner.parameters)
        with out.block(f"def write_{flat_name(owner.name)}(out, slot{parameters}):"):
            out.line(f"s = slot.structure({owner.name!r})")
            sizes = [member for member in owner.fields if member.size_of_rest]
            if sizes:
                out.line("sizes = []")
            self._fields(plan.plan_of(self._schema, owner))
            if sizes:
                out.line("for size in sizes: fill_size(out, *size)")
        out.line("", "")

    def _measured_by(self, counter: Field) -> list[tuple[Field, int]]:
        """The fields whose count or length this one holds, each with the difference."""
        return [
            (member, offset)
            for member in self._owner.fields
            if (offset := _offset_from(counter.id, member.repeat if member.is_list else member.size))
            is not None
        ]

    def _derive(self, counter: Field) -> None:
        """A count or length always follows from the data, whatever value was given for it."""
        if not (measured := self._measured_by(counter)):
            return
        self._out.line(f"s[{counter.id!r}].value = 0")
        for member, offset in reversed(measured):
            slot = f"s[{member.id!r}]"
            with self._out.block(f"if {slot}.given:"):
                if member.is_list:
                    amount = f"{slot}.count()"
                else:
                    self._require_known_before(counter, member)
                    with self._out.block("def measure(out):"):
                        self._item(plan.item_steps(self._schema, replace(member, size=None)), slot)
                    amount = "len(apart(measure))"
                self._out.line(f"s[{counter.id!r}].value = {amount}" + (f" + {offset}" if offset else ""))

    def _require_known_before(self, counter: Field, member: Field) -> None:
        later = {other.id for other in self._owner.fields[self._owner.fields.index(counter) :]}
        inputs = [member.switch_on, *(argument for shape in member.shapes for argument in shape.arguments)]
        if any(expression and names_in(expression.tree) & later for expression in inputs):
            raise SchemaError(f"{self._owner.name}: '{member.id}' depends on a field that follows its length")

    def _fields(self, steps: plan.Steps) -> None:
        for step in plan.one_by_one(steps):
            member, slot = step.field, f"s[{step.field.id!r}]"
            if isinstance(step, plan.If):
                self._conditional(step, slot)
            elif isinstance(step, plan.Check):
                self._item((step,), slot)
            else:
                self._derive(member)
                if member.size_of_rest:
                    self._out.line(f"pending = not {slot}.given", f"if pending: {slot}.value = 0")
                self._item((step,), slot)
                if member.size_of_rest:
                    layout = member.shapes[0].format
                    self._out.line(f"if pending: sizes.append(({slot}, {layout!r}, len(out)))")

    def _conditional(self, step: plan.If, slot: str) -> None:
        """Whether more bytes follow is the writer's choice: such a field is written when it is given."""
        out, tree = self._out, step.test.tree
        known = [part for part in _conjuncts(tree) if not _looks_ahead(part)]
        with out.block(f"if {' and '.join(map(self._python, known)) or 'True'}:"):
            if _looks_ahead(tree):
                members = [step.field, *(other for other, _ in self._measured_by(step.field))]
                with out.block(f"if {' or '.join(f's[{one.id!r}].given' for one in members)}:"):
                    self._fields(step.steps)
                out.line(f"else: {slot}.leave_out(out, lambda pos, size: {printed(tree, _FINISHED)})")
            else:
                self._fields(step.steps)
        members = list(dict.fromkeys(one.field for one in plan.one_by_one(step.steps)))
        if known and (refused := [one for one in members if not self._measured_by(one)]):
            with out.block("else:"):
                out.line(*(f"s[{one.id!r}].forbid({f'`{step.test.source}` is false'!r})" for one in refused))

    def _given(self, expression: Expression | None) -> str | None:
        return self._python(expression.tree) if expression and expression is not plan.REST else None

    def _item(self, steps: plan.Steps, slot: str) -> None:
        out = self._out
        if not steps:
            out.line(f"{slot}.forbid('it has no value here')")
        for step in plan.one_by_one(steps):
            number, mark = f"v_{step.field.id}", step.field.short_mark
            arguments = "".join(f", {self._given(one)}" for one in getattr(step, "arguments", ()))
            match step:
                case plan.Number():
                    method = {"int": "integer", "float": "real"}.get(step.shape.kind, "bits")
                    place = f", {step.shift}, {step.shares_word}" if step.bits else ""
                    out.line(f"{number} = {slot}.{method}(out, {step.layout!r}{place})")
                case plan.Check():
                    problem = f"{number}, {step.reason!r}, {self._given(step.limit)}"
                    out.line(f"if {self._given(step.test)}: raise {slot}.error(refusal({problem}))")
                case plan.Run():
                    out.line(f"{slot}.run(out, {self._given(step.size)})")
                case plan.Codec():
                    out.line(f"{slot}.codec(out, {step.codec!r}{arguments}{mark and f', s[{mark!r}].value'})")
                case plan.Structure():
                    out.line(f"write_{flat_name(step.type.name)}(out, {slot}{arguments})")
                case plan.Repeat():
                    with out.block(f"for v__index, item in {slot}.items({self._given(step.times)}):"):
                        self._item(step.steps, "item")
                case plan.Substream():
                    with out.block("def write(out):"):
                        self._item(step.steps, slot)
                    out.line(f"{slot}.fill(out, apart(write), {self._given(step.size)})")
                case plan.Switch():
                    out.line(f"case = {self._given(step.on)}")
                    for index, (_, labels, inner) in enumerate(step.cases):
                        test = f"case in {labels}" if labels else True
                        with out.block(f"{'elif' if index else 'if'} {test}:"):
                            self._item(inner, slot)
