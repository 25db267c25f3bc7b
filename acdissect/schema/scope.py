"""Which type, enum or value a name means at one place in a schema."""

from __future__ import annotations

from dataclasses import dataclass, field

from acdissect.schema.document import Node
from acdissect.schema.expression import ExpressionError, Typed, parse, stream_uses
from acdissect.schema.model import Enum, Expression
from acdissect.text import suggestion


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
