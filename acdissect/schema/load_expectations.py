"""The keys of a field that say which of its readable values make sense."""

import math
from dataclasses import replace

from acdissect.schema.document import Node
from acdissect.schema.model import COUNTERS, UNITS, Field
from acdissect.schema.scope import Scope


def with_expectations(member: Field, node: Node, scope: Scope) -> Field:
    keys = node.mapping()
    for key in ("-buckets", "-counter-of"):
        if key in keys and keys[key].text() not in scope.kinds:
            keys[key].fail(f"'{keys[key].text()}' is not an earlier field")
    for key, needed in (("-buckets", "-table"), ("-counter-of", "-counter"), ("-rises", "-counter")):
        if key in keys and needed not in keys:
            keys[key].fail(f"'{key}' needs '{needed}'")
    if "-counter" in keys and member.role != "counter":
        keys["-counter"].fail("'-counter' needs '-role: counter'")
    least, most = _range(keys["-range"], member) if "-range" in keys else (None, None)
    return replace(
        member,
        unit=node.get("-unit").choice(UNITS),
        least=least,
        most=most,
        counter=node.get("-counter").choice(COUNTERS),
        counter_of=node.get("-counter-of").text(),
        rises=node.get("-rises").flag(),
        buckets=node.get("-buckets").text(),
        habit=_habit(keys["-habit"], member, node, scope) if "-habit" in keys else False,
    )


def _range(node: Node, member: Field) -> tuple[float, float | None]:
    if member.enum or member.flags or any(shape.kind in ("str", "bytes") for shape in member.shapes):
        node.fail("only a plain number or a vector can have a range")
    try:
        least, most = (float(bound.text().replace(".inf", "inf")) for bound in node.items())
    except ValueError:
        node.fail("a range is two numbers, such as [0, 1] or [0, .inf]")
    if not (math.isfinite(least) and least < most):
        node.fail("a range starts with a number that is below its end")
    return least, most if math.isfinite(most) else None


def _habit(node: Node, member: Field, field_node: Node, scope: Scope) -> bool | tuple[str, ...]:
    if not isinstance(node.value, list):
        return node.flag()
    if not (member.flags or member.enum):
        node.fail("a list under '-habit' needs '-flags' or 'enum'")
    names = scope.declaration.find_enum(field_node.get("-flags" if member.flags else "enum").text()).numbers
    return tuple(flag.choice(names) for flag in node.items())
