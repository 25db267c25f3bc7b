"""Emits the writer: one function a type, holding the order, conditions and counts of its fields."""

from acdissect.schema.document import SchemaError
from acdissect.schema.expression import names_in, stream_uses, to_python
from acdissect.schema.layout import bit_runs
from acdissect.schema.model import Expression, Field, Schema, Shape, Tree, Type
from acdissect.schema.source import NOTICE, Source, flat_name

_STREAM = {"pos": "len(out)"}
_FINISHED = {"pos": "pos", "size": "size", "eof": "(pos >= size)"}


def emit_writer(schema: Schema, names: list[str]) -> str:
    """The module's `WRITERS` maps each of `names` to a function of an `Output` and a `Slot`."""
    out = Source()
    out.line(f"# {NOTICE}", "from acdissect.schema.writing import apart, fill_size, write_bits", "", "")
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
    def __init__(self, schema: Schema, owner: Type, out: Source) -> None:
        self._schema = schema
        self._owner = owner
        self._out = out

    def _python(self, tree: Tree) -> str:
        if _looks_ahead(tree):
            raise SchemaError(f"{self._owner.name}: the writer can use _io.size and _io.eof only in an 'if'")
        return to_python(tree, _STREAM)

    def function(self) -> None:
        owner, out = self._owner, self._out
        parameters = "".join(f", v_{name}" for name in owner.parameters)
        with out.block(f"def write_{flat_name(owner.name)}(out, slot{parameters}):"):
            out.line(f"s = slot.structure({owner.name!r})")
            sizes = [member for member in owner.fields if member.size_of_rest]
            if sizes:
                out.line("sizes = []")
            for run in bit_runs(owner.fields):
                if run[0].bits:
                    self._bits(run)
                elif run[0].condition:
                    self._conditional(run[0], run[0].condition)
                else:
                    self._field(run[0])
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
                        self._unsized(member, slot)
                    amount = "len(apart(measure))"
                self._out.line(f"s[{counter.id!r}].value = {amount}" + (f" + {offset}" if offset else ""))

    def _require_known_before(self, counter: Field, member: Field) -> None:
        later = {other.id for other in self._owner.fields[self._owner.fields.index(counter) :]}
        inputs = [member.switch_on, *(argument for shape in member.shapes for argument in shape.arguments)]
        if any(expression and names_in(expression.tree) & later for expression in inputs):
            raise SchemaError(f"{self._owner.name}: '{member.id}' depends on a field that follows its length")

    def _bits(self, run: list[Field]) -> None:
        for member in run:
            self._derive(member)
        slots = ", ".join(f"s[{member.id!r}]" for member in run)
        self._out.line(f"[{', '.join(f'v_{member.id}' for member in run)}] = write_bits(out, {slots})")
        for member in run:
            self._check(member, f"s[{member.id!r}]")

    def _conditional(self, member: Field, condition: Expression) -> None:
        """Whether more bytes follow is the writer's choice: such a field is written when it is given."""
        slot = f"s[{member.id!r}]"
        known = [part for part in _conjuncts(condition.tree) if not _looks_ahead(part)]
        measured = [other for other, _ in self._measured_by(member)]
        with self._out.block(f"if {' and '.join(map(self._python, known)) or 'True'}:"):
            if _looks_ahead(condition.tree):
                with self._out.block(
                    f"if {' or '.join(f's[{one.id!r}].given' for one in [member, *measured])}:"
                ):
                    self._field(member)
                self._out.line(
                    f"else: {slot}.leave_out(out, lambda pos, size: {to_python(condition.tree, _FINISHED)})"
                )
            else:
                self._field(member)
        if known and not measured:
            self._out.line(f"else: {slot}.forbid({f'`{condition.source}` is false'!r})")

    def _field(self, member: Field) -> None:
        slot = f"s[{member.id!r}]"
        self._derive(member)
        if member.size_of_rest:
            self._out.line(f"pending = not {slot}.given", f"if pending: {slot}.value = 0")
        if member.is_list:
            expected = self._python(member.repeat.tree) if member.repeat else None
            with self._out.block(f"for v__index, item in {slot}.items({expected}):"):
                self._item(member, "item")
        else:
            self._item(member, slot)
        if member.size_of_rest:
            self._out.line(f"if pending: sizes.append(({slot}, {member.shapes[0].format!r}, len(out)))")

    def _item(self, member: Field, slot: str) -> None:
        size = self._python(member.size.tree) if member.size else None
        if not (member.size or member.size_to_end):
            self._unsized(member, slot)
        elif member.shape and member.shape.kind != "user":
            self._out.line(f"{slot}.run(out, {size})")
        else:
            with self._out.block("def write(out):"):
                self._unsized(member, slot)
            self._out.line(f"{slot}.fill(out, apart(write), {size})")

    def _unsized(self, member: Field, slot: str) -> None:
        if not member.switch_on:
            self._value(member, member.shapes[0], slot)
            return
        self._out.line(f"case = {self._python(member.switch_on.tree)}")
        for number, (shape, group) in enumerate(member.labels.items()):
            with self._out.block(f"{'elif' if number else 'if'} case in {tuple(group)}:"):
                self._value(member, shape, slot)
        with self._out.block("else:" if member.labels else "if True:"):
            self._value(member, member.cases.get(None), slot)

    def _value(self, member: Field, shape: Shape | None, slot: str) -> None:
        if shape is None:
            self._out.line(f"{slot}.forbid('it has no value here')")
        elif shape.kind in ("int", "float"):
            method = "integer" if shape.kind == "int" else "real"
            self._out.line(f"v_{member.id} = {slot}.{method}(out, {shape.format!r})")
            self._check(member, slot)
        elif shape.kind != "user":
            self._out.line(f"{slot}.run(out, None)")
        else:
            inner = self._schema.types[shape.type]
            arguments = "".join(f", {self._python(argument.tree)}" for argument in shape.arguments)
            if member.short_mark:
                arguments += f", s[{member.short_mark!r}].value"
            if inner.codec:
                self._out.line(f"{slot}.codec(out, {inner.codec!r}{arguments})")
            else:
                self._out.line(f"write_{flat_name(inner.name)}(out, {slot}{arguments})")

    def _check(self, member: Field, slot: str) -> None:
        if valid := member.valid:
            least, most = (bound and self._python(bound.tree) for bound in (valid.minimum, valid.maximum))
            self._out.line(f"{slot}.check(v_{member.id}, {least}, {most})")
