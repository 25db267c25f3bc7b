"""Which type, enum or value a name means at one place in a schema."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from functools import cached_property

from acdissect.schema.document import Node
from acdissect.schema.expression import ExpressionError, Typed, parse, seen_through, stream_uses
from acdissect.schema.model import Enum, Expression
from acdissect.text import suggestion

_NUMBER_TYPE = re.compile(r"(?:[us][1248]|(f)[48]|b(\d+))(?:le|be)?")


@dataclass(eq=False)
class Declaration:
    """A type whose name and parameters are known, and whose fields may be still unread."""

    name: str
    node: Node
    parent: Declaration | None
    meta: dict[str, Node]  # its own settings over those that it inherits
    parameters: dict[str, str] = field(default_factory=dict)  # id to kind
    types: dict[str, Declaration] = field(default_factory=dict)
    enums: dict[str, Enum] = field(default_factory=dict)
    files: dict[str, Declaration] = field(default_factory=dict)  # at the top: this file and its imports
    interpreted: bool = False  # a user's own schema, from which no code is emitted
    users: list[Declaration] = field(default_factory=list)  # the types that have a field of this one

    @cached_property
    def members(self) -> dict[str, Node]:
        return {item.get("id").text(): item for item in self.node.get("seq").items()}

    @cached_property
    def whole_scope(self) -> Scope:
        """All of its names, as another type sees them."""
        scope = Scope(self)
        scope.kinds |= {
            name: None if item.get("repeat").text() else self.kind_of(item)
            for name, item in self.members.items()
        }
        return scope

    def kind_of(self, item: Node) -> str | None:
        """What one value of a field is in an expression; None when it is not a number."""
        spec = item.get("type").value
        if not (isinstance(spec, str) and (number := _NUMBER_TYPE.fullmatch(spec.strip()))):
            return None
        if enum := item.get("enum").text():
            return self.find_enum(enum).name
        return "float" if number[1] else "bool" if number[2] == "1" else "int"

    def structure(self, spec: Node) -> Declaration | None:
        """The user type that a `type` key names, if it is one."""
        try:
            return (
                self.find_type(spec.value.partition("(")[0].strip()) if isinstance(spec.value, str) else None
            )
        except ExpressionError:
            return None

    def note_uses(self) -> None:
        for item in self.node.get("seq").items():
            spec = item.get("type")
            for case in spec.get("cases").mapping().values() if isinstance(spec.value, dict) else [spec]:
                if (used := self.structure(case)) and used.users[-1:] != [self]:
                    used.users.append(self)

    def reached_by(self, step: str) -> list[Declaration]:
        """The types that one step of a dotted name may lead to."""
        if step == "_root":
            return self._outwards()[-1:]
        if step == "_parent":
            return self.users
        item = self.members.get(step)
        found = item and not item.get("repeat").text() and self.structure(item.get("type"))
        return [found] if found else []

    def _outwards(self) -> list[Declaration]:
        return [self, *self.parent._outwards()] if self.parent else [self]

    def _visible_types(self) -> dict[str, Declaration]:
        places = self._outwards()
        visible = dict(places[-1].files)
        for place in reversed(places):
            visible.update(place.types)
        return visible

    def find_type(self, path: str) -> Declaration:
        choices = self._visible_types()
        for part in path.split("::"):
            if part not in choices:
                raise ExpressionError(f"there is no type '{path}'{suggestion(part, choices)}")
            found = choices[part]
            choices = found.types
        return found

    def find_enum(self, path: str) -> Enum:
        owner, _, name = path.rpartition("::")
        places = [self.find_type(owner)] if owner else self._outwards()
        choices = {key: enum for place in reversed(places) for key, enum in place.enums.items()}
        if name not in choices:
            raise ExpressionError(f"there is no enum '{path}'{suggestion(name, choices)}")
        return choices[name]


class Scope:
    """The names that an expression may use, growing as a type's fields are read in order."""

    def __init__(self, declaration: Declaration) -> None:
        self.declaration = declaration
        self.kinds: dict[str, str | None] = dict(declaration.parameters)  # None: not a number
        self.in_list = False
        self.item: Node | None = None  # the field whose latest item is `_`
        self._instances = declaration.node.get("instances").mapping()
        self._expanded: dict[str, Typed] = {}
        self._expanding: list[str] = []

    def typed(self, node: Node, source: str | None = None) -> tuple[Expression, str]:
        source = node.sentence() if source is None else source
        try:
            tree, kind = parse(source, self)
        except ExpressionError as error:
            node.fail(f"in '{source}': {error}")
        return Expression(source, tree), kind

    def expression(self, node: Node, *kinds: str, source: str | None = None) -> Expression:
        expression, kind = self.typed(node, source)
        if kind not in kinds:
            node.fail(f"'{expression.source}' must be {' or '.join(kinds)}, not {kind}")
        return expression

    def constant(self, node: Node, kind: str, source: str | None = None) -> int:
        expression = self.expression(node, kind, source=source)
        if expression.tree[0] != "number":
            node.fail(f"'{expression.source}' must be a plain number or enum value")
        return int(expression.tree[1])

    def check_instances(self) -> None:
        for name, node in self._instances.items():
            if name in self.kinds:
                node.fail(f"'{name}' appears twice")
            self.typed(node, node.identifier(name))

    def variable(self, name: str) -> Typed:
        if "." in name:
            return self._dotted(name)
        if (
            name == "_"
            and self.item
            and not self._expanding
            and (kind := self.declaration.kind_of(self.item))
        ):
            return Typed(("name", name), kind)
        if name == "_index" and self.in_list and not self._expanding:
            return Typed(("name", name), "int")
        if name in self.kinds:
            if kind := self.kinds[name]:
                return Typed(("name", name), kind)
            raise ExpressionError(
                f"using '{name}', which is not a single number, is outside the supported subset"
            )
        if name in self._instances:
            return self._instance(name)
        if name.startswith("_"):
            raise ExpressionError(f"'{name}' is outside the supported subset here")
        known = [*self.kinds, *self._instances]
        raise ExpressionError(f"'{name}' is no parameter, instance or earlier field{suggestion(name, known)}")

    def _dotted(self, name: str) -> Typed:
        """A value of another structure, such as `header.length` or `_parent.version`."""
        first, *steps, last = name.split(".")
        if not self.declaration.interpreted:
            raise ExpressionError(f"'{name}' is outside the subset that can be compiled; pass a parameter")
        if first == "_" and self.item and not self._expanding:
            inner = self.declaration.structure(self.item.get("type"))
            places = [inner] if inner else []
        else:
            if first not in ("_root", "_parent", *self.kinds):
                self.variable(first)
            places = self.declaration.reached_by(first)
        for step in steps:
            if not places:
                break
            places = list(dict.fromkeys(found for place in places for found in place.reached_by(step)))
        if not places or last.startswith("_"):
            raise ExpressionError(
                f"'.{name.partition('.')[2]}' is outside the supported subset after '{first}'"
            )
        found, *others = (place.whole_scope.variable(last) for place in places)
        if any(other != found for other in others):
            raise ExpressionError(f"the types that use this one disagree on what '{last}' is")
        return Typed(seen_through(name.rpartition(".")[0], found.tree), found.kind)

    def _instance(self, name: str) -> Typed:
        """Instances are filled in where they are used, so nothing after loading knows of them."""
        if name in self._expanding:
            raise ExpressionError(f"'{name}' depends on itself")
        if name not in self._expanded:
            node = self._instances[name]
            node.mapping(("value", "doc", "doc-ref"))
            self._expanding.append(name)
            expression, kind = self.typed(node.required("value"))
            self._expanding.pop()
            if stream_uses(expression.tree):
                node.fail("_io in an instance is outside the supported subset")
            self._expanded[name] = Typed(expression.tree, kind)
        return self._expanded[name]

    def enum_value(self, path: str) -> Typed:
        owner, _, name = path.rpartition("::")
        enum = self.declaration.find_enum(owner)
        if name not in enum.numbers:
            raise ExpressionError(f"'{owner}' has no value '{name}'{suggestion(name, enum.numbers)}")
        return Typed(("number", enum.numbers[name]), enum.name)
