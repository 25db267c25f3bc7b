"""Single values as text."""

import struct
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from acdissect.render.value_names import ValueNames, named_number, names_by_key, spell_text
from acdissect.schema.codecs import iteration_set_text
from acdissect.schema.model import HEX_ROLES, Field, Fields, Schema, Type
from acdissect.schema.walk import role_of
from acdissect.text import printable

_FLOAT32 = struct.Struct("f")
_POSITIONS = [f"0x%08X [{' '.join(['%.1f'] * count)}]" for count in range(4)]  # a cut origin has fewer parts


def quoted(text: str, limit: int | None = None) -> str:
    cut = limit is not None and len(text) > limit
    escaped = printable(text[:limit].replace("\\", "\\\\").replace('"', '\\"'))
    return f'"{escaped}"' + ("..." if cut else "")


def float_text(number: float) -> str:
    """The fewest digits that give the same float back, at four bytes if it fits them."""
    return repr(number) if number.is_integer() else _fraction_text(number)


@lru_cache(4096)
def _fraction_text(number: float) -> str:
    if abs(number) < 3e38 and _FLOAT32.unpack(_FLOAT32.pack(number))[0] == number:
        for form in ("%.6g", "%.7g", "%.8g", "%.9g"):
            if _FLOAT32.unpack(_FLOAT32.pack(short := float(text := form % number)))[0] == number:
                return text if "." in text and "e" not in text else repr(short)
    return repr(number)


def flags_text(flags: list[str | int]) -> str:
    return "|".join([flag if isinstance(flag, str) else f"{flag:#x}" for flag in flags]) or "none"


def _hex_text(number: int) -> str:
    return f"0x{number & 0xFFFFFFFF:08X}" if number else "0"


@dataclass(frozen=True)
class ValueText:
    """Writes values as the schema's annotations suggest."""

    schema: Schema
    numeric: bool = False
    name_of: Callable[[int], str | None] | None = None  # of an object

    def value(
        self, member: Field, role: str, value: Any, limit: int | None = None, names: ValueNames | None = None
    ) -> str:
        if member.enum or member.flags:
            if self.numeric:
                number = self.schema.number(member, value)
                return f"{number:#x}" if member.flags else str(number)
            return flags_text(value) if member.flags else str(value)
        if isinstance(value, str):
            if member.shape and member.shape.kind == "bytes":
                return value if limit is None or len(value) <= limit else f"{value[:limit]}..."
            return quoted(value, limit)
        if isinstance(value, bool):
            return "true" if value else "false"
        if isinstance(value, int) and role in HEX_ROLES and value:
            return self.object_text(value) if role == "object_id" else _hex_text(value)
        if isinstance(value, int) and not self.numeric and (names or role == "spell_id"):
            return named_number(self.schema, names, value) if names else spell_text(value)
        if isinstance(value, dict):
            return iteration_set_text(value)
        return float_text(value) if isinstance(value, float) else str(value)

    def beside(self, owner: Type, member: Field, value: Any, siblings: Fields) -> str:
        """For a value whose meaning may depend on the key beside it."""
        place = self.schema, owner, member, siblings
        return self.value(member, role_of(*place), value, names=names_by_key(*place))

    def writer(self, member: Field, limit: int | None = None) -> Callable[[Any], str]:
        """`value` for one field, by the shortest way. Its role must not depend on another."""
        kind, role = member.shape.kind if member.shape else "", member.role
        if member.enum or member.flags:
            if not self.numeric:
                return flags_text if member.flags else str
        elif kind == "float":
            return float_text
        elif kind in ("int", "bits") and not member.is_boolean and role not in ("spell_id", "layout"):
            return self.object_text if role == "object_id" else _hex_text if role in HEX_ROLES else str
        return lambda value: self.value(member, role, value, limit)

    def object_text(self, object_id: int, said: Sequence[object] = ()) -> str:
        """`said` is what stands elsewhere on the line: a name need not stand there twice."""
        name = self.name_of(object_id) if self.name_of and object_id else None
        if name and name not in said:
            return f"0x{object_id & 0xFFFFFFFF:08X} ({printable(name)})"
        return _hex_text(object_id)

    def geometry(self, owner: Type, values: dict[str, Any]) -> str | None:
        """A vector or rotation in full, or a position as its cell and origin. None for other types."""
        if owner.role in ("vector", "quaternion"):
            return f"[{' '.join([float_text(part) for part in values.values() if isinstance(part, float)])}]"
        origin = values.get("frame", values).get("origin") if owner.role == "position" else None
        if origin is None or "cell_id" not in values:
            return None
        return _POSITIONS[len(origin)] % (values["cell_id"], *origin.values())
