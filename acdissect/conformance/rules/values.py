"""Values that can be read but make no sense, found by what `ksy/` says about their fields."""

import math
import struct
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import pairwise
from typing import Any

from acdissect.conformance.lifecycle import DESCRIPTION
from acdissect.conformance.rules import geometry
from acdissect.conformance.rules.evidence import SessionEvidence
from acdissect.conformance.rules.rule import Doubt, Fault, Rule
from acdissect.messages.catalogue import SCHEMA
from acdissect.messages.message import Message
from acdissect.schema.model import Field, Fields, MessageType, Type, short_name
from acdissect.schema.trace import join_path
from acdissect.schema.walk import Place

UNKNOWN_ENUM_VALUE = Rule(
    "unknown-enum-value",
    "error",
    "The client sent a value or flag that does not exist.",
    "Sends only the values that 'acdissect describe' lists for the enum.",
    "Takes the number as it is. The action then fails or does nothing, mostly without a reply.",
)
UNNAMED_VALUE = Rule(
    "unnamed-value",
    "note",
    "The server sent a value or flag that has no name.",
    "Has not been seen to send it.",
    ace_as_sender="Sends whatever its database holds, custom content included.",
)
OUT_OF_RANGE = Rule(
    "out-of-range",
    "warning",
    "A number is outside its range, or in the wrong unit.",
    "Keeps to the unit and range that 'acdissect describe' gives.",
    "Clamps an attack's power and a jump's extent, so the action goes wrong without an error.",
    "Keeps to them too, unless its database does not.",
)
NOT_FINITE = Rule(
    "not-finite",
    "warning",
    "A floating-point number is infinite or not a number.",
    "Sends finite numbers.",
    "Mostly takes it as it is, and may pass it on to other players.",
    "Sends one only if its database holds it, or a maximum of 0.",
)
NOT_A_BOOLEAN = Rule(
    "not-a-boolean",
    "warning",
    "A boolean is neither 0 nor 1.",
    "Sends 0 or 1.",
    "Mostly takes anything but 0 for true.",
    "Sends 0 or 1.",
)
TABLE_ORDER = Rule(
    "table-order",
    "warning",
    "The entries of a hash table are not in the order of its buckets, or a key comes twice.",
    "Writes the entries by key modulo the number of buckets.",
    "Takes any order.",
    "Does the same. Older versions did not at login, which made the client leak memory.",
)
TABLE_BUCKETS = Rule(
    "table-buckets",
    "warning",
    "A hash table has entries, and a number of buckets that is no power of two.",
    "Writes a 16-bit count, then a fixed number of buckets such as 8, 16, 32 or 64.",
    "Ignores the number.",
    "Uses retail's numbers.",
)
PADDING_NOT_ZERO = Rule(
    "padding-not-zero",
    "warning",
    "Padding holds a value, so a field is too wide or in the wrong place.",
    "Pads with zeros.",
    "Skips the padding, and the value with it.",
    "Pads with zeros.",
)

# The enums whose every value is known. The others name content, which a server can add to.
_CLOSED = {
    *("attack_height", "attribute", "blob_type", "character_option", "combat_mode", "confirmation_type"),
    *("dispatch_type", "gender", "heritage_group", "hold_key", "house_action", "house_type", "lock_action"),
    *("officer_level", "skill", "skill_advancement_class", "vital"),
}
_SMALLEST_FLOAT = 1e-38  # below it, a 32-bit float has the bits of a small integer

Test = Callable[[Any, Fields], Fault | None]  # takes a field's value and its siblings
Screen = Callable[[Fields], bool]


def check_values(session: SessionEvidence, message: Message, known: MessageType) -> None:
    screen = _screen_of(known)
    if screen and screen(message.fields):
        for path, fault in _faults(message.place(), known.direction, ""):
            severity = fault.severity
            if fault.rule is TABLE_ORDER and known.name == DESCRIPTION[1] and not session.is_turbine:
                severity = "note"  # as ACE sent it for years, to clients that played on
            finding = session.about(fault.rule, message, f"{path} {fault.text}", severity)
            session.add(finding, fault.doubt)


@cache
def _screen_of(known: MessageType) -> Screen | None:
    return _screen(SCHEMA.types[known.type], known.direction)


@cache
def _screen(owner: Type, direction: str) -> Screen | None:
    """Says quickly whether `_faults` may find anything. None if it never can."""
    enums: list[str] = []
    flags: list[str] = []
    steps: list[tuple[str, Callable[[Any, Fields], object]]] = []
    for member in owner.fields:
        test = _test(owner, member, direction)
        inner = [] if test and not member.buckets else _inner_screens(member, direction)
        if (member.enum or member.flags) and not member.is_list:
            (enums if member.enum else flags).append(member.id)  # the commonest tests, made without a call
        elif inner or test:
            steps.append((member.id, _step(member, test, inner)))
    if not (enums or flags or steps):
        return None

    def screen(values: Fields) -> bool:
        for key in enums:
            if key in values and type(values[key]) is int:
                return True
        for key in flags:
            if (names := values.get(key)) and type(names[-1]) is int:
                return True
        for key, step in steps:  # noqa: SIM110 (faster)
            if key in values and step(values[key], values):
                return True
        return False

    return screen


def _inner_screens(member: Field, direction: str) -> list[Screen]:
    types = (SCHEMA.types[shape.type] for shape in member.shapes if shape.type)
    return [screen for inner in types if (screen := _screen(inner, direction))]


def _step(member: Field, test: Test | None, inner: list[Screen]) -> Callable[[Any, Fields], object]:
    if member.switch_on:
        return lambda value, siblings: True  # only a `Place` knows the case
    if not inner:
        assert test
        if member.is_list and not member.buckets:
            return lambda items, siblings: any(test(item, siblings) for item in items)
        return test
    screen = inner[0]
    if member.is_list:
        return lambda items, siblings: (test and test(items, siblings)) or any(map(screen, items))
    return lambda value, siblings: screen(value)


def _faults(place: Place, direction: str, path: str) -> Iterator[tuple[str, Fault]]:
    values = place.values
    for member in place.type.fields:
        if member.id not in values:
            continue
        value, where = values[member.id], join_path(path, member.id)
        test = _test(place.type, member, direction)
        if test and member.buckets:
            if fault := test(value, values):
                yield where, fault
            test = None
        for index, item in enumerate(value if member.is_list else (value,)):
            spot = join_path(where, index) if member.is_list else where
            if test and not (member.switch_on and isinstance(item, dict)):
                if fault := test(item, values):
                    yield spot, fault
            elif inner := place.inside(member, item, index):
                yield from _faults(inner, direction, spot)


@cache
def _test(owner: Type, member: Field, direction: str) -> Test | None:
    """For a hash table, of the whole list; else of one value."""
    if member.buckets:
        return partial(_table_fault, member)
    if member.enum:
        return lambda value, _: None if type(value) is str else _nameless(member, value, direction)
    if member.flags:
        return lambda names, _: (
            _nameless(member, names[-1], direction) if names and type(names[-1]) is int else None
        )
    if member.role == "boolean":
        return _boolean_fault
    role = SCHEMA.types[member.shape.type].role if member.shape and member.shape.type else ""
    if role == "position":
        return partial(geometry.position_fault, direction)
    if role == "quaternion":
        return partial(geometry.rotation_fault, direction)
    if role == "vector":
        test = _number_test(member, direction)
        return lambda vector, _: test(vector["x"], _) or test(vector["y"], _) or test(vector["z"], _)
    if member.least is not None or any(shape.kind == "float" for shape in member.shapes):
        return _number_test(member, direction)
    return None


def _nameless(member: Field, value: int, direction: str) -> Fault:
    enum = SCHEMA.enums[member.enum or member.flags]
    kind = short_name(enum.name)
    if member.flags:
        text = f"has the bits {value:#x}, which are not in {kind}."
    else:
        choices = ", ".join(f"{number} {name}" for number, name in enum.names.items())
        text = f"is {value if value < 0x10000 else hex(value)}, which is no {kind}"
        text += f" ({choices})." if len(enum.names) <= 8 else "."
    if direction == "s2c":
        return Fault(UNNAMED_VALUE, text)
    return Fault(UNKNOWN_ENUM_VALUE, text, severity="error" if kind in _CLOSED else "warning")


def _boolean_fault(value: int, siblings: Fields) -> Fault | None:
    if type(value) is bool:
        return None
    return Fault(NOT_A_BOOLEAN, f"is {value if value < 0x100 else hex(value)}.", "retail")


def _number_test(member: Field, direction: str) -> Test:
    least = -math.inf if member.least is None else member.least
    most = math.inf if member.most is None else member.most
    smallest = _SMALLEST_FLOAT if member.unit in ("fraction", "factor", "degrees") else 0
    isfinite = math.isfinite

    def test(value: Any, siblings: Fields) -> Fault | None:
        if member.switch_on and type(value) is not float:
            return None
        if least <= value <= most and isfinite(value) and not 0 < value < smallest:
            return None
        return _number_fault(member, value, direction)

    return test


def _number_fault(member: Field, value: float, direction: str) -> Fault:
    if not math.isfinite(value):
        # A server works out a roll from its content, such as mana over a maximum of 0.
        doubt: Doubt = "content" if member.role == "roll" else None if member.unit else "retail"
        return Fault(NOT_FINITE, f"is {value}.", doubt)
    if 0 < value < _SMALLEST_FLOAT:
        number = int.from_bytes(struct.pack("<f", value), "little")
        return Fault(OUT_OF_RANGE, f"has the bits of the integer {number}, where a float belongs.", "retail")
    text = f"is {value:.6g}, and its range is {member.range_text}."
    if member.unit == "fraction" and 2 < value <= 100:
        return Fault(OUT_OF_RANGE, f"{text} It looks like a percentage: 1 is the whole.")
    if member.unit == "factor":
        text += " It is a factor, and 1 is normal."
    return Fault(OUT_OF_RANGE, text, "content" if direction == "s2c" else None)


def _table_fault(member: Field, entries: list[Fields], siblings: Fields) -> Fault | None:
    if not entries:
        return None
    buckets = siblings[member.buckets]
    if buckets.bit_count() != 1:
        hint = " Their count may have been written in 32 bits." if not buckets else ""
        return Fault(TABLE_BUCKETS, f"are in {buckets} buckets.{hint}", "retail" if buckets else None)
    number = _key_numbers(member).get
    keys: list[Any] = [number(entry["key"], entry["key"]) for entry in entries]
    places = [key % buckets for key in keys]
    if len(set(keys)) < len(keys):
        twice = next(first for first, second in pairwise(sorted(keys)) if first == second)
        return Fault(TABLE_ORDER, f"have the key {twice} twice.")
    if places == sorted(places):
        return None
    order = "are in the order of their keys" if keys == sorted(keys) else "are out of order"
    return Fault(TABLE_ORDER, f"{order}, not by key modulo {buckets}.")


@cache
def _key_numbers(table: Field) -> dict[str, int]:
    enum = SCHEMA.types[table.shapes[0].type].by_id["key"].enum
    return SCHEMA.enums[enum].numbers if enum else {}
