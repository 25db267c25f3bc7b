"""Prints each type's plan as a Python function: the fast reader.

A function takes the data and a position, and gives the fields and the next position. It only has to be right
about good messages: on a bad one it raises or ends at the wrong position, and `trace` then says why.
"""

import itertools
import struct

from acdissect.schema import plan
from acdissect.schema.expression import PYTHON, printed
from acdissect.schema.model import Expression, Field, Schema, Type
from acdissect.schema.plan import Steps, gathered, plan_of
from acdissect.schema.source import NOTICE, CodeWriter, flat_name

_FORMS = PYTHON | {"pos": "pos", "size": "len(data)", "eof": "(pos >= len(data))"}


def emit_reader(schema: Schema, names: list[str]) -> str:
    """The module's `READERS` maps each of `names` to its function. It expects the model in `.model`."""
    head, out, constants = CodeWriter(), CodeWriter(), dict[str, str]()
    for owner in schema.reachable(*names):
        if not owner.codec:
            _TypeReader(schema, owner, out, constants).function()
    with out.block("READERS = {", "}"):
        out.line(*(f"{name!r}: read_{flat_name(name)}," for name in names))
    head.line(f"# {NOTICE}", "from struct import Struct", "")
    head.line("from acdissect.schema.codecs import *", "from acdissect.schema.reading import *", "")
    head.line("from .model import SCHEMA", "")
    head.line(*(f"{name} = {value}" for name, value in sorted(constants.items())), "", "")
    return head.text() + out.text()


def _python(expression: Expression, *, is_test: bool = False) -> str:
    tree = expression.tree
    return printed(tree[1] if is_test and tree[::2] == ("!=", ("number", 0)) else tree, _FORMS)


class _TypeReader:
    def __init__(self, schema: Schema, owner: Type, out: CodeWriter, constants: dict[str, str]) -> None:
        self._schema = schema
        self._owner = owner
        self._out = out
        self._constants = constants
        self._temporaries = (f"t{number}" for number in itertools.count())
        self._entries: list[tuple[str, str]] = []  # read, and not yet stored
        self._has_out = False
        self._items = ""  # the list that is being read

    def function(self) -> None:
        parameters = "".join(f", v_{name}" for name in self._owner.parameters)
        with self._out.block(f"def read_{flat_name(self._owner.name)}(data, pos{parameters}):"):
            steps, end = gathered(self._schema, plan_of(self._schema, self._owner)), "pos"
            if steps and isinstance(last := steps[-1], plan.Scalars):
                self._steps(steps[:-1])
                end = f"pos + {self._unpack(last)}"
            else:
                self._steps(steps)
            if self._has_out:
                self._store()
            self._out.line(f"return {'out' if self._has_out else _display(self._entries)}, {end}")
        self._out.line("", "")

    def _constant(self, name: str, value: str) -> str:
        self._constants[name] = value
        return name

    def _struct(self, layout: str, method: str) -> str:
        name = f"{method}_{'le' if layout[0] == '<' else 'be'}_{layout[1:]}"
        return self._constant(name, f"Struct({layout!r}).{method}")

    def _shown(self, member: Field, number: str) -> str:
        if enum := member.enum:
            names = self._constant(f"name_{flat_name(enum)}", f"SCHEMA.enums[{enum!r}].names.get")
            return f"{names}({number}, {number})"
        if enum := member.flags:
            names = self._constant(f"flags_{flat_name(enum)}", f"FlagNames(SCHEMA.enums[{enum!r}])")
            return f"[*{names}[{number}]]"
        return f"boolean({number}, {number})" if member.is_boolean else number

    def _store(self) -> None:
        if self._items:
            self._out.line(*(f"{self._items}.append({value})" for _, value in self._entries))
        elif self._has_out:
            self._out.line(*(f"out[{name!r}] = {value}" for name, value in self._entries))
        else:
            self._out.line(f"out = {_display(self._entries)}")
            self._has_out = True
        self._entries = []

    def _block(self, opening: str, steps: Steps, *first: str) -> None:
        with self._out.block(opening):
            self._out.line(*first, *([] if steps else ["pass"]))
            self._steps(gathered(self._schema, steps))
            self._store()

    def _steps(self, steps: list[plan.AnyStep | plan.Scalars]) -> None:
        line = self._out.line
        for step in steps:
            match step:
                case plan.Scalars():
                    line(f"pos += {self._unpack(step)}")
                case plan.If():
                    self._store()
                    self._block(f"if {_python(step.test, is_test=True)}:", step.steps)
                case plan.Repeat():
                    self._list(step)
                case plan.Switch():
                    self._store()
                    line(f"case = {_python(step.on)}")
                    for number, (_, labels, inner) in enumerate(step.cases):
                        test = (
                            f"case in {set(labels)}" if labels[1:] else labels and f"case == {labels[0]:#x}"
                        )
                        self._block(f"{'elif' if number else 'if'} {test or True}:", inner)
                case plan.Substream():
                    line(f"size = {_python(step.size)}", "outer, after = data, pos + size")
                    line("data, pos = data[pos:after], 0")
                    self._steps(gathered(self._schema, step.steps))
                    line("if pos != size: raise ValueError", "data, pos = outer, after")
                case plan.Codec(codec="align" | "nothing"):
                    line("if pos & 3: pos = aligned(data, pos)" if step.codec == "align" else "pass")
                case plan.Run() | plan.Codec() | plan.Structure():
                    self._call(step)

    def _call(self, step: plan.Run | plan.Codec | plan.Structure) -> None:
        member, owner = step.field, self._owner.name
        if isinstance(step, plan.Run):
            definition = f"SCHEMA.types[{owner!r}].by_id[{member.id!r}]"
            name = self._constant(f"field_{flat_name(owner)}__{member.id}", definition)
            call = f"read_run({name}, data, pos, {step.size and _python(step.size)})"
        else:
            name = step.codec if isinstance(step, plan.Codec) else flat_name(step.type.name)
            call = f"read_{name}({', '.join(['data, pos', *map(_python, step.arguments)])})"
        self._out.line(*(["start = pos"] if member.short_mark else []), f"v_{member.id}, pos = {call}")
        self._entries.append((member.id, f"v_{member.id}"))
        if member.short_mark:
            self._store()
            self._out.line(f"if is_short_packed_id(data, start): out[{member.short_mark!r}] = True")

    def _unpack(self, run: plan.Scalars) -> int:
        """Gives the number of bytes, and leaves it to the caller to move past them."""
        targets, after = list[str](), list[str]()
        self._entries += self._unpacked(run.steps, targets, after)
        self._out.line(
            f"{', '.join(targets)}, = {self._struct(run.layout, 'unpack_from')}(data, pos)", *after
        )
        return struct.calcsize(run.layout)

    def _unpacked(self, steps: Steps, targets: list[str], after: list[str] | None) -> list[tuple[str, str]]:
        """The entries of scalars. Adds the variables to unpack into, and, for those that expressions may
        name, the statements that come `after`."""
        entries = []
        for step in steps:
            if isinstance(step, plan.Structure):
                inner = self._unpacked(plan_of(self._schema, step.type), targets, None)
                entries.append((step.field.id, _display(inner)))
            elif isinstance(step, plan.Check) and after is not None:
                after.append(f"if {_python(step.test)}: raise ValueError")
            elif isinstance(step, plan.Number):
                name = f"v_{step.field.id}"
                if not step.shares_word:
                    targets.append(next(self._temporaries) if step.bits or after is None else name)
                number = targets[-1]
                if step.bits:
                    number = f"({number} >> {step.shift} & {(1 << step.bits) - 1:#x})"
                    if after is not None:
                        after.append(f"{name} = {number}")
                entries.append((step.field.id, self._shown(step.field, number if after is None else name)))
        return entries

    def _list(self, step: plan.Repeat) -> None:
        items, count, line = f"items_{step.field.id}", step.times and _python(step.times), self._out.line
        waiting, self._entries, self._items = self._entries, [], items
        line(f"{items} = []")
        match gathered(self._schema, step.steps):
            case (plan.Scalars(layout, (_,) as inner),) if count:
                ((_, value),) = self._unpacked(inner, targets := list[str](), None)
                each = f"{self._struct(layout, 'iter_unpack')}(data[pos:end])"
                line(f"end = pos + {struct.calcsize(layout)} * {count}")
                line(f"if end > pos: {items} = [{value} for {', '.join(targets)}, in {each}]; pos = end")
            case _:
                # A slice past the end is no error, so a huge count would otherwise run on.
                stop = f"if pos >= len(data): {'raise ValueError' if count else 'break'}"
                self._block(f"for v__index in {f'range({count})' if count else 'count()'}:", step.steps, stop)
        self._entries, self._items = [*waiting, (step.field.id, items)], ""


def _display(entries: list[tuple[str, str]]) -> str:
    return "{" + ", ".join(f"{name!r}: {value}" for name, value in entries) + "}"
