"""How each field of a type is compared, worked out once from the schema's annotations."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from acdissect.messages.catalogue import SCHEMA
from acdissect.messages.filters import is_text
from acdissect.messages.message import Message
from acdissect.schema.expression import names_in, nodes
from acdissect.schema.model import ROLES, Field, Fields, Type
from acdissect.schema.walk import Place

# "derived" is a count or length that follows from other fields; "layout" any other detail of the encoding.
# "apart" is compared as "text" is, but has no say in which messages are paired.
Treatment = Literal["plain", "id", "text", "account", "apart", "volatile", "layout", "derived"]

_TEXT_ROLES = ("player_name", "object_name", "typed_text", "game_text")
# Values that are compared, but stay out of a message's normal form, as rolls do. That form gives the
# fingerprint of a missing or extra message, so a change here would void the baselines that users keep.
_DICE_APART = ("appraisal", "death", "wealth", "chess", "date", "countdown")
_FIELDS_APART = re.compile(
    r"combat::.*\.(is_critical|attack_conditions)|login::.*\.max_connections|social::.*\.is_online"
    r"|admin::misc_portal_storm.*\.extent"
)
_KEYS_APART = (
    *("num_deaths", "death_level", "player_kills_pk", "player_kills_pkl", "allegiance_followers"),
    *("num_items_sold", "num_items_bought", "num_services_sold", "money_income", "money_outflow"),
    "chess_total_games",
)


@dataclass(frozen=True, slots=True, eq=False)
class FieldPlan:
    member: Field
    treatment: Treatment
    by_key: dict[str, Treatment] | None  # where a sibling's value decides
    is_list: bool
    is_set: bool
    inner: "Plan | None"  # None for a value, and for a switch
    governs: dict[int, list[str]]  # for flags: the fields whose presence each bit decides
    unsaid: frozenset[str]  # for flags: the names of those bits whose field has a value even when absent
    dice_by_key: dict[str, str]

    def treatment_in(self, siblings: Fields) -> Treatment:
        if self.by_key is None:
            return self.treatment
        return self.by_key.get(siblings.get(self.member.role_from, ""), self.treatment)

    def dice_in(self, siblings: Fields) -> str:
        return self.dice_by_key.get(siblings.get(self.member.role_from, ""), self.member.chance)


@dataclass(frozen=True, slots=True, eq=False)
class Plan:
    type: Type
    steps: dict[str, FieldPlan]
    if_absent: Fields
    has_switch: bool  # here or deeper, so that a walk needs a `Place`
    has_ids: bool


def _treatment(role: str, volatile: bool, apart: bool, text: bool) -> Treatment:
    if role == "layout":
        return "layout"
    if role == "object_id":
        return "id"
    if role == "account":
        return "account"
    if apart or role == "roll":
        return "apart"
    if volatile or (ROLES.get(role) and role not in _TEXT_ROLES):
        return "volatile"
    return "text" if text else "plain"


def _tested_bits(name: str, dependent: Field) -> Iterator[int]:
    """The bits of the field `name` on which another field, or a part of it, depends."""
    for node in nodes(dependent.condition.tree) if dependent.condition else ():
        if node[0] == "&" and node[1] == ("name", name) and node[2][0] == "number":
            yield node[2][1]
    for shape in dependent.shapes:
        for position, argument in enumerate(shape.arguments):
            if argument.tree == ("name", name):
                inner = SCHEMA.types[shape.type]
                for member in inner.fields:
                    yield from _tested_bits(inner.parameters[position], member)


def _step(owner: Type, member: Field, derived: set[str]) -> FieldPlan:
    text = is_text(member)
    apart = member.chance in _DICE_APART or bool(_FIELDS_APART.fullmatch(f"{owner.name}.{member.id}"))
    treatment = "derived" if member.id in derived else _treatment(member.role, member.volatile, apart, text)
    by_key, dice_by_key = None, {}
    if member.role_from:
        keys = SCHEMA.enums[owner.by_id[member.role_from].enum]
        dice_by_key = {keys.names[key]: dice for key, dice in keys.chances.items()}
        by_key = {
            name: _treatment(
                keys.roles.get(key, member.role),
                member.volatile or key in keys.volatile,
                name in _KEYS_APART or keys.chances.get(key) in _DICE_APART,
                text,
            )
            for key, name in keys.names.items()
        }
    governs: dict[int, list[str]] = {}
    unsaid = set()
    for other in owner.fields if member.flags else ():
        for bit in _tested_bits(member.id, other):
            governs.setdefault(bit, []).append(other.id)
            if other.if_absent is not None:
                unsaid.add(SCHEMA.enums[member.flags].names[bit])
    inner = SCHEMA.types[member.shape.type] if member.shape and member.shape.type else None
    return FieldPlan(
        member,
        treatment,
        by_key,
        member.is_list,
        member.table or member.unordered,
        plan_of(inner) if inner and not inner.codec else None,
        governs,
        frozenset(unsaid),
        dice_by_key,
    )


def _absent_value(member: Field, number: int) -> Any:
    return float(number) if member.shapes[0].kind == "float" else SCHEMA.shown(member, number)


@cache
def plan_of(owner: Type) -> Plan:
    sizes = (size for member in owner.fields for size in (member.repeat, member.size) if size)
    counted = {name for size in sizes for name in names_in(size.tree)}
    derived = {name for name in counted if name.startswith(("num_", "len_"))}
    steps = {name: _step(owner, member, derived) for name, member in owner.by_id.items()}
    members = [member for inner in SCHEMA.reachable(owner.name) for member in inner.fields]
    return Plan(
        owner,
        steps,
        {one.id: _absent_value(one, one.if_absent) for one in owner.fields if one.if_absent is not None},
        any(member.switch_on for member in members),
        any(member.role == "object_id" for member in members),
    )


# A structure's plan, and its place if the plan needs one.
Level = tuple[Plan, Place | None]


def top_level(message: Message) -> Level:
    plan = plan_of(SCHEMA.types[message.type.type if message.type else "primitives::nothing"])
    return plan, message.place() if plan.has_switch else None


def level_inside(step: FieldPlan, place: Place | None, value: Any, index: int = 0) -> Level | None:
    """None where the value is no structure."""
    if step.inner and not step.inner.has_switch:
        return step.inner, None
    inner = place.inside(step.member, value, index) if place else None
    return (plan_of(inner.type), inner) if inner else None
