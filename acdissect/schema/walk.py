"""Finds values in decoded fields by what the schema says about them."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from acdissect.schema.expression import evaluate
from acdissect.schema.model import Expression, Field, Fields, Schema, Shape, Type
from acdissect.schema.trace import join_path


class Found(NamedTuple):
    path: str
    field: Field
    role: str  # the field's own, or the one that its key gives it
    value: Any
    holder: Any  # `holder[label]` is the value, for those who replace it
    label: str | int


class Place:
    """One decoded structure together with its type: what a recursive tool needs at each level."""

    __slots__ = ("_arguments", "_scope", "schema", "type", "values")

    def __init__(self, schema: Schema, owner: Type, values: Fields, arguments: tuple[Any, ...] = ()) -> None:
        self.schema = schema
        self.type = owner
        self.values = values
        self._arguments = arguments
        self._scope: Fields | None = None

    def _numbers(self, index: int) -> Fields:
        if self._scope is None:
            self._scope = dict(zip(self.type.parameters, self._arguments, strict=True))
            for name, value in self.values.items():
                member = self.type.by_id[name]
                if not member.is_list:
                    self._scope[name] = self.schema.number(member, value)
        self._scope["_index"] = index
        return self._scope

    def _evaluate(self, expression: Expression, index: int) -> Any:
        tree = expression.tree
        if tree[0] == "name" and tree[1] in self.values:  # nearly always, and it needs no scope
            return self.schema.number(self.type.by_id[tree[1]], self.values[tree[1]])
        return evaluate(tree, self._numbers(index))

    def shape(self, member: Field, index: int = 0) -> Shape | None:
        """The field's shape here: for a switch, the case that was taken."""
        if member.switch_on:
            return member.case(self._evaluate(member.switch_on, index))
        return member.shape

    def inside(self, member: Field, value: Any, index: int = 0) -> "Place | None":
        """The place of a field's value, or of one item of a list; None when that has no fields."""
        shape = self.shape(member, index) if isinstance(value, dict) else None
        if shape is None or (inner := self.schema.types[shape.type]).codec:
            return None
        arguments = shape.arguments and tuple([self._evaluate(one, index) for one in shape.arguments])
        return Place(self.schema, inner, value, arguments)

    def role(self, member: Field) -> str:
        return role_of(self.schema, self.type, member, self.values)


def role_of(schema: Schema, owner: Type, member: Field, siblings: Fields) -> str:
    if member.role_from in siblings:
        keys = schema.enums[owner.by_id[member.role_from].enum]
        return keys.roles.get(keys.number(siblings[member.role_from]), member.role)
    return member.role


class Finder:
    """Yields the values for which `wanted(field, role)` holds, and never enters a part that has none."""

    def __init__(self, schema: Schema, wanted: Callable[[Field, str], bool]) -> None:
        self._schema = schema
        self._wanted = wanted
        self._plans: dict[Type, list[Field]] = {}

    def plan(self, owner: Type) -> list[Field]:
        """The fields of a type that may be, or may contain, a wanted value."""
        if owner not in self._plans:
            self._plans[owner] = [member for member in owner.fields if self._may_match(owner, member)]
        return self._plans[owner]

    def _may_match(self, owner: Type, member: Field) -> bool:
        roles = {member.role}
        if member.role_from:
            roles.update(self._schema.enums[owner.by_id[member.role_from].enum].roles.values())
        return any(self._wanted(member, role) for role in roles) or any(
            self.plan(self._schema.types[shape.type]) for shape in member.shapes if shape.type
        )

    def find(self, place: Place, path: str = "") -> Iterator[Found]:
        values = place.values
        for member in self.plan(place.type):
            if member.id not in values:
                continue
            where = join_path(path, member.id)
            role = place.role(member) if member.role_from else member.role
            wanted = self._wanted(member, role)
            if not member.is_list:
                value = values[member.id]
                if isinstance(value, dict) and (inner := place.inside(member, value)):
                    yield from self.find(inner, where)
                elif wanted:
                    yield Found(where, member, role, value, values, member.id)
                continue
            for index, item in enumerate(items := values[member.id]):
                if isinstance(item, dict) and (inner := place.inside(member, item, index)):
                    yield from self.find(inner, f"{where}[{index}]")
                elif wanted:
                    yield Found(f"{where}[{index}]", member, role, item, items, index)


def named_values(schema: Schema) -> Finder:
    return Finder(schema, lambda member, role: bool(member.enum or member.flags))


def make_numeric(finder: Finder, place: Place) -> None:
    """Replace the names of enums and flags by their numbers. `finder` comes from `named_values`."""
    for found in list(finder.find(place)):
        found.holder[found.label] = place.schema.number(found.field, found.value)
