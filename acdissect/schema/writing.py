"""The values that `writer` is given: checking each, turning it into bytes, and naming the one at fault."""

import re
import struct
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from acdissect.errors import AcdissectError
from acdissect.schema.codecs import CODECS, encode_text, whole_number
from acdissect.schema.model import Field, Schema, Type
from acdissect.schema.plan import Number
from acdissect.schema.trace import join_path
from acdissect.text import printable, suggestion

_SPECIAL_FLOATS = ("NaN", "Infinity", "-Infinity")
_MOST_BLANKS = 1 << 16
_NUMBER = re.compile(r"0[xX][0-9a-fA-F]{1,16}|0|-?[1-9][0-9]{0,19}")


class EncodeError(AcdissectError):
    """A value cannot be written. `path` names it."""

    def __init__(self, path: str, problem: str) -> None:
        super().__init__(printable(f"{path}: {problem}" if path else problem))
        self.path = path


class Output(bytearray):
    """The bytes so far, and the optional fields that were left out of them."""

    def __init__(self) -> None:
        # Each one's path and position, and whether a reader expects it there, given the final size.
        self.left_out: list[tuple[str, int, Callable[[int, int], bool]]] = []

    def finish(self) -> bytes:
        for path, pos, is_expected in self.left_out:
            if is_expected(pos, len(self)):
                raise EncodeError(path, "is missing, and what follows it would be read in its place")
        return bytes(self)


@dataclass(slots=True)
class Slot:
    """A field, or one item of a list, and the value given for it. None means that none was."""

    schema: Schema
    field: Field
    value: Any
    label: str | int
    parent: "Slot | None" = None

    @property
    def path(self) -> str:
        return join_path(self.parent.path if self.parent else "", self.label)

    def error(self, problem: object) -> EncodeError:
        return EncodeError(self.path, str(problem))

    @property
    def given(self) -> bool:
        return self.value is not None

    def _required(self) -> Any:
        if self.value is None and self.field.default is None:
            raise self.error("is missing")
        return self.field.default if self.value is None else self.value

    def structure(self, owner: Type) -> Mapping[str, Any]:
        values = {} if self.value is None else self.value
        if not isinstance(values, Mapping):
            raise self.error(f"expected an object with fields, not {values!r}")
        for key in values.keys() - owner.by_id.keys():
            hint = suggestion(str(key), owner.by_id) or f"; there are {', '.join(owner.by_id) or 'none'}"
            raise EncodeError(join_path(self.path, str(key)), f"is not a field{hint}")
        return values

    def count(self) -> int:
        if not isinstance(self.value, list | tuple | None):
            raise self.error(f"expected a list, not {self.value!r}")
        return len(self.value or ())

    def items(self, expected: int | None) -> "Iterator[tuple[int, Slot]]":
        if expected is not None and self.count() != max(expected, 0):
            raise self.error(f"has {self.count()} items where {expected} are needed")
        for index in range(self.count()):
            yield index, type(self)(self.schema, self.field, self.value[index], index, self)

    def forbid(self, because: str) -> None:
        if self.given:
            raise self.error(f"cannot be written, because {because}")

    def _integer(self, least: int, most: int) -> int:
        if type(self.value) is int and least <= self.value <= most:
            return self.value
        value = self._required()
        try:
            if self.field.flags and isinstance(value, str) and ("|" in value or value == "none"):
                value = [flag.strip() for flag in value.split("|") if flag != "none"]  # as text shows them
            if self.field.flags and isinstance(value, list | tuple):
                number = 0
                for flag in value:
                    number |= whole_number(self._by_name(flag), least, most)
                return number
            return whole_number(self._by_name(value), least, most)
        except ValueError as error:
            raise self.error(error) from None

    def _by_name(self, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        names = self.field.enum or self.field.flags
        if value in (numbers := self.schema.enums[names].numbers if names else {}):
            return numbers[value]
        if _NUMBER.fullmatch(value):  # JSON has no hex numbers, and text output shows ids in hex
            return int(value, 0)
        if names:
            raise self.error(f"'{value}' is not a name in {names}{suggestion(value, numbers)}")
        return value

    def integer(self, out: Output, layout: str) -> int:
        bits = 8 * struct.calcsize(layout)
        least = -(1 << bits - 1) if layout[1].islower() else 0
        number = self._integer(least, least + (1 << bits) - 1)
        out += struct.pack(layout, number)
        return number

    def _real(self, out: Output, layout: str) -> float:
        value = self._required()
        if not (isinstance(value, int | float) or value in _SPECIAL_FLOATS):
            raise self.error(f"expected a number, not {value!r}")
        try:
            packed = struct.pack(layout, float(value))
        except OverflowError:
            raise self.error(f"{value} is too large for a float of {struct.calcsize(layout)} bytes") from None
        out += packed
        return float(struct.unpack(layout, packed)[0])

    def number(self, out: Output, step: Number) -> float:
        _, shape, layout, bits, shift, shares_word = step
        if not bits:
            return self.integer(out, layout) if shape.kind == "int" else self._real(out, layout)
        number, size = self._integer(0, (1 << bits) - 1), struct.calcsize(layout)
        if not shares_word:
            out += bytes(size)
        struct.pack_into(layout, out, -size, struct.unpack_from(layout, out, -size)[0] | number << shift)
        return number

    def codec(self, out: Output, name: str, *arguments: object) -> None:
        codec = CODECS[name]
        value = None if codec.least == 0 else self._required()
        if codec.least == 0:
            self.forbid("it has no value here")
        try:
            codec.write(out, value if codec.is_text else self._by_name(value), *arguments)
        except ValueError as error:
            raise self.error(error) from None

    def run(self, out: Output, size: int | None) -> None:
        """Raw bytes, given as hex, or a `str`."""
        member = self.field
        value = self._required() if member.contents is None else member.contents
        try:
            if member.encoding:
                raw = encode_text(value, member.encoding)
            else:
                raw = value if isinstance(value, bytes) else bytes.fromhex(value)
        except (ValueError, TypeError) as error:
            raise self.error(error if member.encoding else "expected pairs of hex digits") from None
        if member.terminator is not None:
            if member.terminator in raw:
                raise self.error("contains its own terminator")
            if size is None or len(raw) < size:
                raw += bytes([member.terminator])
        if size is not None and (member.pad is not None or member.terminator is not None):
            raw = raw.ljust(size, bytes([member.pad or 0]))
        self.fill(out, raw, size)

    def fill(self, out: Output, raw: bytes, size: int | None) -> None:
        if size is not None and len(raw) != size:
            raise self.error(f"takes {len(raw)} bytes where {size} are needed")
        out += raw


class BlankSlot(Slot):
    """What is needed and was not given is zero or empty, as the fields of a new Scapy layer are."""

    __slots__ = ()

    def _required(self) -> Any:
        if self.value is None and self.field.default is None:
            return next(iter(self.field.valid.any_of), 0) if self.field.valid else 0
        return super()._required()

    @property
    def given(self) -> bool:
        """A blank has a length too."""
        return self.value is not None or (self.field.size is not None and self.field.condition is None)

    def items(self, expected: int | None) -> "Iterator[tuple[int, Slot]]":
        if self.value is None and expected:
            self.value = [None] * min(expected, _MOST_BLANKS)
        return super().items(expected)

    def codec(self, out: Output, name: str, *arguments: object) -> None:
        if self.value is None and CODECS[name].least:
            self.value = CODECS[name].read(bytes(8), 0, *arguments[:1])[0]  # a second one is a mark
        super().codec(out, name, *arguments)

    def run(self, out: Output, size: int | None) -> None:
        if self.value is None:
            self.value = "" if self.field.encoding else bytes(min(max(size or 0, 0), _MOST_BLANKS))
        super().run(out, size)
