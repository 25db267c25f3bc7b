"""What a set of schemas says, as plain data. Types and enums go by their full names, `file::name`."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, TypeVar

# ("number", n), ("name", id), ("path", "id.id"), ("stream", "pos" | "size" | "eof"), or an operator and its
# operands.
Tree = tuple[Any, ...]

Fields = dict[str, Any]

_Item = TypeVar("_Item")

# Each role, and whether its values differ between two honest runs of one scenario.
ROLES = {
    "object_id": False,
    "counter": True,
    "context": True,
    "time": True,
    "roll": True,
    "layout": True,
    "account": True,
    "player_name": True,
    "object_name": False,
    "typed_text": False,
    "game_text": False,
    "boolean": False,
    "cell_id": False,
    "data_id": False,
    "class_id": False,
    "spell_id": False,
}
# What `-chance` may name. docs/schemas.md says when each one excuses a difference.
DICE = (
    *("face", "idle", "remark", "place", "contents", "amount", "appraisal", "assessed", "timing", "decay"),
    *("hit", "impact", "death", "skill", "failure", "enchantment", "spent", "loss", "chess"),
    *("vitals", "experience", "wealth", "item_mana", "pick", "fall", "date", "countdown"),
)
HEX_ROLES = ("object_id", "cell_id", "data_id")  # people read these in hex
TYPE_ROLES = ("position", "vector", "quaternion")
UNITS = ("fraction", "factor", "degrees", "metres_per_second")
COUNTERS = (
    *("instance", "position", "movement", "state", "vector", "appearance", "property"),
    *("teleport", "server_control", "force_position"),
)

# Kaitai's name for each `struct` format character.
SCALAR_NAMES = dict(
    zip("BHIQbhiqfd", ("u1", "u2", "u4", "u8", "s1", "s2", "s4", "s8", "f4", "f8"), strict=True)
)


@dataclass(frozen=True)
class Expression:
    source: str
    tree: Tree


@dataclass(frozen=True, eq=False)
class Enum:
    name: str
    names: dict[int, str]
    roles: dict[int, str] = field(default_factory=dict)
    volatile: tuple[int, ...] = ()
    aliases: dict[int, tuple[str, ...]] = field(default_factory=dict)
    chances: dict[int, str] = field(default_factory=dict)
    # For a property's key: the enum that names its values, and whether they are sets of its bits.
    value_names: dict[int, tuple[str, bool]] = field(default_factory=dict)

    @cached_property
    def numbers(self) -> dict[str, int]:
        return {name: number for number, name in self.names.items()}

    @cached_property
    def bits(self) -> list[tuple[int, str]]:
        """The values that are a single bit. Names for combinations are accepted but never shown."""
        return sorted(item for item in self.names.items() if item[0] > 0 and item[0].bit_count() == 1)

    def flag_names(self, number: int) -> list[str | int]:
        names: list[str | int] = []
        for bit, name in self.bits:
            if number & bit:
                names.append(name)
                number &= ~bit
        return [*names, number] if number else names

    def number(self, value: str | int | list[str | int]) -> int:
        """The number behind a name or a list of flags."""
        if isinstance(value, list):
            total = 0
            for flag in value:
                total |= self.number(flag)
            return total
        return self.numbers[value] if isinstance(value, str) else value


@dataclass(frozen=True)
class Shape:
    """How one value lies on the wire."""

    kind: Literal["int", "float", "bits", "bytes", "str", "user"]
    format: str = ""  # for `struct`; bits have only the byte order
    bits: int = 0
    type: str = ""
    arguments: tuple[Expression, ...] = ()


@dataclass(frozen=True)
class Valid:
    minimum: Expression | None = None
    maximum: Expression | None = None
    any_of: tuple[int, ...] = ()


@dataclass(frozen=True, eq=False)
class Field:
    id: str
    shape: Shape | None = None  # None for a switch
    switch_on: Expression | None = None
    cases: dict[int | None, Shape] = field(default_factory=dict)  # None is the default case
    condition: Expression | None = None
    repeat: Expression | None = None
    repeat_to_end: bool = False
    repeat_until: Expression | None = None
    size: Expression | None = None
    size_to_end: bool = False
    encoding: str = ""
    terminator: int | None = None
    pad: int | None = None
    contents: bytes | None = None
    valid: Valid | None = None
    enum: str = ""
    flags: str = ""
    doc: str = ""
    role: str = ""
    role_from: str = ""
    volatile: bool = False
    chance: str = ""
    chance_texts: tuple[tuple[str, str], ...] = ()  # dice, and a pattern whose groups they decide
    secret: bool = False
    table: bool = False
    unordered: bool = False
    default: int | None = None
    if_absent: int | None = None
    size_of_rest: bool = False
    unit: str = ""
    least: float | None = None  # with `most`, the range that makes sense; a value outside it is still read
    most: float | None = None
    counter: str = ""
    counter_of: str = ""  # the sibling that names whose counter it is, if that is not `object_id`
    rises: bool = False
    buckets: str = ""  # the sibling that has a hash table's number of buckets
    habit: bool | tuple[str, ...] = False  # the program chooses the value, or these flags; else it is content
    short_mark: str = ""  # the key beside a packed id that says it came in ACE's shorter form

    @cached_property
    def is_list(self) -> bool:
        return self.repeat is not None or self.repeat_to_end or self.repeat_until is not None

    @property
    def bits(self) -> int:
        return self.shape.bits if self.shape else 0

    @property
    def range_text(self) -> str:
        if self.least is None:
            return ""
        return f"{self.least:g} or more" if self.most is None else f"{self.least:g} to {self.most:g}"

    @property
    def is_boolean(self) -> bool:
        return self.role == "boolean" or self.bits == 1

    @cached_property
    def mark(self) -> "Field":
        """The field that `short_mark` names."""
        return Field(self.short_mark, Shape("int", "<B"), role="layout")

    @property
    def shapes(self) -> list[Shape]:
        return [self.shape] if self.shape else list(self.cases.values())

    @property
    def labels(self) -> dict[Shape, list[int]]:
        """The cases of a switch but for the default, grouped by what they read."""
        groups: dict[Shape, list[int]] = {}
        for label, shape in self.cases.items():
            if label is not None:
                groups.setdefault(shape, []).append(label)
        return groups

    def case(self, selector: int) -> Shape | None:
        return self.cases.get(selector, self.cases.get(None))


@dataclass(frozen=True)
class Notes:
    """What is known about a layout."""

    confidence: str = ""
    transport: str = ""
    evidence: tuple[str, ...] = ()
    compatibility: tuple[str, ...] = ()
    questions: tuple[str, ...] = ()
    sources: tuple[str, ...] = ()  # each a `doc-ref`: a URL, a text, or a URL and then a text


@dataclass(frozen=True, eq=False)
class Type:
    name: str
    fields: tuple[Field, ...] = ()
    parameters: tuple[str, ...] = ()
    doc: str = ""
    codec: str = ""
    role: str = ""
    notes: Notes = Notes()

    @cached_property
    def by_id(self) -> dict[str, Field]:
        """Every key that the type's values may have."""
        marks = (one.mark for one in self.fields if one.short_mark)
        return {member.id: member for member in (*self.fields, *marks)}

    @property
    def is_silent(self) -> bool:
        """Padding and empty cases have no value to show."""
        return self.codec in ("align", "nothing")


@dataclass(frozen=True)
class Answers:
    """What can answer a client message. `schema.answers` reads the lines."""

    prompts: tuple[str, ...] = ()
    begins: tuple[str, ...] = ()
    replies: tuple[str, ...] = ()
    ends: tuple[str, ...] = ()
    refusals: tuple[str, ...] = ()
    later: tuple[str, ...] = ()
    until: tuple[str, ...] = ()
    within: float = 2.0
    lingers: float = 0.0
    routine: bool = False


@dataclass(frozen=True, eq=False)
class MessageType:
    name: str
    type: str
    direction: str
    envelope: str
    opcode: int
    queue: int
    aliases: tuple[str, ...] = ()
    brief: tuple[str, ...] = ()
    background: bool = False
    answers: Answers | None = None
    chance: str = ""  # the dice that decide whether, or when, it is sent
    also_bare: bool = False  # a game event that retail sends without its envelope too


class OnDemand(Mapping[str, _Item]):
    """A mapping that makes each value when it is first asked for."""

    def __init__(self, makers: dict[str, Callable[[], _Item]]) -> None:
        self._makers = makers
        self._made: dict[str, _Item] = {}

    def __getitem__(self, name: str) -> _Item:
        try:
            return self._made[name]
        except KeyError:
            return self._made.setdefault(name, self._makers[name]())

    def __iter__(self) -> Iterator[str]:
        return iter(self._makers)

    def __len__(self) -> int:
        return len(self._makers)


@dataclass(frozen=True, eq=False)
class Schema:
    types: Mapping[str, Type]
    enums: Mapping[str, Enum]
    messages: tuple[MessageType, ...] = ()
    roots: tuple[str, ...] = ()  # the top-level type of each file that was asked for
    reply_sets: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

    def reachable(self, *names: str) -> list[Type]:
        """These types and all that they use, each once, in order of first use."""
        found: dict[str, Type] = {}

        def visit(name: str) -> None:
            if name not in found:
                found[name] = self.types[name]
                for member in found[name].fields:
                    for shape in member.shapes:
                        if shape.type:
                            visit(shape.type)

        for name in names:
            visit(name)
        return list(found.values())

    def shown(self, member: Field, number: int) -> Any:
        """An integer as it appears in `fields`."""
        if member.enum:
            return self.enums[member.enum].names.get(number, number)
        if member.flags:
            return self.enums[member.flags].flag_names(number)
        if member.is_boolean:
            return bool(number) if number in (0, 1) else number
        return number

    def number(self, member: Field, value: Any) -> Any:
        """The inverse of `shown`."""
        names = member.enum or member.flags
        return self.enums[names].number(value) if names else value


def short_name(name: str) -> str:
    return name.rpartition("::")[2]
