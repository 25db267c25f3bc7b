"""Emits the fast reader: one function a type, with each run of fixed-size values read by one unpack.

A function takes the data and a position, and gives the fields and the next position. It only has to be right
about good messages: on a bad one it raises or ends at the wrong position, and `trace` then says why.
"""

import itertools
import struct
from collections.abc import Iterator
from dataclasses import dataclass, field

from acdissect.schema.expression import to_python
from acdissect.schema.layout import bit_runs, bit_word
from acdissect.schema.model import Expression, Field, Schema, Shape, Type
from acdissect.schema.source import NOTICE, Source, flat_name

_STREAM = {"pos": "pos", "size": "len(data)", "eof": "(pos >= len(data))"}


def emit_reader(schema: Schema, names: list[str]) -> str:
    """The module's `READERS` maps each of `names` to its function. It expects the model in `.model`."""
    return _Emitter(schema).module(names)


def _python(expression: Expression) -> str:
    return to_python(expression.tree, _STREAM)


@dataclass
class _Unpack:
    """Values that lie side by side, in one byte order."""

    order: str = ""
    codes: str = ""
    variables: list[str] = field(default_factory=list)

    def add(self, layout: str, variable: str) -> None:
        self.order = self.order or layout[0]
        self.codes += layout[1:]
        self.variables.append(variable)

    @property
    def size(self) -> int:
        return struct.calcsize(self.order + self.codes)

    @property
    def targets(self) -> str:
        return ", ".join(self.variables) + ("," if len(self.variables) == 1 else "")


class _Emitter:
    def __init__(self, schema: Schema) -> None:
        self._schema = schema
        self._out = Source()
        self._constants: dict[str, str] = {}
        self._temporaries: Iterator[int] = itertools.count()
        self._entries: list[tuple[str, str]] = []  # read, and not yet put in `out`
        self._has_out = False

    def module(self, names: list[str]) -> str:
        for owner in self._schema.reachable(*names):
            if not owner.codec:
                self._function(owner)
        with self._out.block("READERS = {", "}"):
            self._out.line(*(f"{name!r}: read_{flat_name(name)}," for name in names))
        head = Source()
        head.line(f"# {NOTICE}", "from struct import Struct", "")
        head.line("from acdissect.schema.codecs import *", "from acdissect.schema.reading import *", "")
        head.line("from .model import SCHEMA", "")
        head.line(*(f"{name} = {value}" for name, value in sorted(self._constants.items())), "", "")
        return head.text() + self._out.text()

    def _constant(self, name: str, value: str) -> str:
        self._constants[name] = value
        return name

    def _struct(self, unpack: _Unpack, method: str = "unpack_from") -> str:
        name = f"{method}_{'le' if unpack.order == '<' else 'be'}_{unpack.codes}"
        return self._constant(name, f"Struct({unpack.order + unpack.codes!r}).{method}")

    def _shown(self, member: Field, number: str) -> str:
        if member.enum:
            lookup = self._constant(
                f"name_{flat_name(member.enum)}", f"SCHEMA.enums[{member.enum!r}].names.get"
            )
            return f"{lookup}({number}, {number})"
        if member.flags:
            table = self._constant(
                f"flags_{flat_name(member.flags)}", f"FlagNames(SCHEMA.enums[{member.flags!r}])"
            )
            return f"[*{table}[{number}]]"
        if member.role == "boolean" or member.bits == 1:
            return f"boolean({number}, {number})"
        return number

    def _is_flat(self, shape: Shape | None, order: str = "<") -> bool:
        """Whether a shape is nothing but unconditional numbers, so that its user can read it in line."""
        if shape is None or shape.kind != "user":
            return shape is not None and shape.format[:1] == order and shape.kind != "bits"
        inner = self._schema.types[shape.type]
        return bool(inner.fields) and all(
            not (member.condition or member.is_list or member.valid or member.size or member.size_to_end)
            and self._is_flat(member.shape, order)
            for member in inner.fields
        )

    def _flatten(self, member: Field, shape: Shape, unpack: _Unpack, variable: str = "") -> str:
        """Add a flat shape to `unpack`, and give the expression for its value."""
        if shape.kind != "user":
            variable = variable or f"t{next(self._temporaries)}"
            unpack.add(shape.format, variable)
            return self._shown(member, variable)
        fields = self._schema.types[shape.type].fields
        parts = (f"{inner.id!r}: {self._flatten(inner, inner.shapes[0], unpack)}" for inner in fields)
        return "{" + ", ".join(parts) + "}"

    def _function(self, owner: Type) -> None:
        self._temporaries, self._has_out = itertools.count(), False
        parameters = "".join(f", v_{name}" for name in owner.parameters)
        with self._out.block(f"def read_{flat_name(owner.name)}(data, pos{parameters}):"):
            for condition, group in itertools.groupby(bit_runs(owner.fields), key=self._shared_condition):
                if condition is None:
                    self._sequence(owner, list(group))
                    continue
                self._store()
                with self._out.block(f"if {_python(condition[0])}:"):
                    self._sequence(owner, list(group))
                    self._store()
            self._store()
            self._out.line("return out, pos")
        self._out.line("", "")

    @staticmethod
    def _shared_condition(run: list[Field]) -> tuple[Expression, str] | None:
        """Neighbours under one `if` are read together, unless it depends on the position."""
        condition = run[0].condition
        return (condition, run[0].id if "_io" in condition.source else "") if condition else None

    def _store(self) -> None:
        if self._has_out:
            self._out.line(*(f"out[{name!r}] = {value}" for name, value in self._entries))
        else:
            self._out.line("out = {" + ", ".join(f"{name!r}: {value}" for name, value in self._entries) + "}")
        self._entries, self._has_out = [], True

    def _sequence(self, owner: Type, runs: list[list[Field]]) -> None:
        unpack, after = _Unpack(), list[str]()
        for run in runs:
            member = run[0]
            plain = not (member.is_list or member.size or member.size_to_end) and self._is_flat(member.shape)
            layout, places = bit_word(run) if member.bits else ("<" if plain else "", [])
            if not layout or (unpack.order and unpack.order != layout[0]):
                self._read(unpack, after)
                unpack, after = _Unpack(), []
            if member.bits:
                word = f"t{next(self._temporaries)}"
                unpack.add(layout, word)
                for part, (shift, mask) in zip(run, places, strict=True):
                    after += [f"v_{part.id} = {word} >> {shift} & {mask:#x}", *self._checks(part)]
                    self._entries.append((part.id, self._shown(part, f"v_{part.id}")))
            elif plain:
                value = self._flatten(member, member.shapes[0], unpack, f"v_{member.id}")
                self._entries.append((member.id, value))
                after += self._checks(member)
            elif member.is_list:
                self._list(owner, member)
            else:
                self._single(owner, member)
        self._read(unpack, after)

    def _read(self, unpack: _Unpack, after: list[str]) -> None:
        if unpack.variables:
            self._out.line(
                f"{unpack.targets} = {self._struct(unpack)}(data, pos)", f"pos += {unpack.size}", *after
            )

    def _checks(self, member: Field) -> list[str]:
        valid, number = member.valid, f"v_{member.id}"
        tests = [
            valid and valid.any_of and f"{number} not in {set(valid.any_of)}",
            valid and valid.minimum and f"{number} < {_python(valid.minimum)}",
            valid and valid.maximum and f"{number} > {_python(valid.maximum)}",
        ]
        return [f"if {test}: raise ValueError" for test in tests if test]

    def _single(self, owner: Type, member: Field) -> None:
        if member.short_mark:
            self._out.line("start = pos")
            self._entries.append((member.id, self._item(owner, member, member.shapes[0])))
            self._store()
            self._out.line(f"if is_short_packed_id(data, start): out[{member.short_mark!r}] = True")
        elif member.shape:
            if value := self._item(owner, member, member.shape):
                self._entries.append((member.id, value))
        else:
            self._store()
            self._switch(owner, member, f"out[{member.id!r}] = {{}}")

    def _switch(self, owner: Type, member: Field, keep: str) -> None:
        assert member.switch_on
        self._out.line(f"case = {_python(member.switch_on)}")
        branches = [
            (shape, f"case == {group[0]:#x}" if len(group) == 1 else f"case in {set(group)}")
            for shape, group in member.labels.items()
        ]
        if None in member.cases:
            branches.append((member.cases[None], "True"))
        for number, (shape, test) in enumerate(branches):
            with self._out.block(
                "else:" if number and test == "True" else f"{'elif' if number else 'if'} {test}:"
            ):
                value = self._item(owner, member, shape)
                self._out.line(keep.replace("{}", value) if value else "pass")

    def _list(self, owner: Type, member: Field) -> None:
        items = f"items_{member.id}"
        self._entries.append((member.id, items))
        if member.repeat and not (member.valid or member.size) and self._is_flat(member.shape):
            unpack = _Unpack()
            value = self._flatten(member, member.shapes[0], unpack)
            self._out.line(
                f"end = pos + {unpack.size} * {_python(member.repeat)}",
                f"if end > pos: {items} = [{value} for {unpack.targets} in "
                f"{self._struct(unpack, 'iter_unpack')}(data[pos:end])]; pos = end",
                f"else: {items} = []",
            )
            return
        self._out.line(f"{items} = []")
        counted = f"range({_python(member.repeat)})" if member.repeat else "count()"
        with self._out.block(f"for v__index in {counted}:"):
            # A slice past the end is no error, so a huge count would otherwise run on.
            self._out.line(f"if pos >= len(data): {'raise ValueError' if member.repeat else 'break'}")
            if member.shape:
                self._out.line(f"{items}.append({self._item(owner, member, member.shape)})")
            else:
                self._switch(owner, member, f"{items}.append({{}})")

    def _item(self, owner: Type, member: Field, shape: Shape) -> str:
        """Emit the reading of one value, and give its expression; nothing for padding."""
        target = f"v_{member.id}"
        size = "len(data) - pos" if member.size_to_end else _python(member.size) if member.size else None
        if shape.kind in ("int", "float") or (size is None and self._is_flat(shape)):
            unpack = _Unpack()
            value = self._flatten(member, shape, unpack, target)
            self._read(unpack, self._checks(member))
            return value
        if shape.kind != "user":
            definition = f"SCHEMA.types[{owner.name!r}].by_id[{member.id!r}]"
            name = self._constant(f"field_{flat_name(owner.name)}__{member.id}", definition)
            self._out.line(f"{target}, pos = read_run({name}, data, pos, {size})")
            return target
        inner = self._schema.types[shape.type]
        read = f"read_{inner.codec or flat_name(inner.name)}"
        arguments = "".join(f", {_python(argument)}" for argument in shape.arguments)
        if size is not None:
            self._out.line(f"{target}, pos = read_within({read}, data, pos, {size}{arguments})")
        elif inner.codec == "align":
            self._out.line("pos += -pos & 3")
        elif inner.codec != "nothing":
            self._out.line(f"{target}, pos = {read}(data, pos{arguments})")
        return "" if inner.is_silent else target
