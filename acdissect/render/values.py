"""Single values as text."""

import math
import struct
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from acdissect.render.value_names import ValueNames, named_number, spell_text
from acdissect.schema.codecs import iteration_set_text
from acdissect.schema.model import HEX_ROLES, Field, Schema, Type
from acdissect.text import printable

_FLOAT32 = struct.Struct("f")


def quoted(text: str, limit: int | None = None) -> str:
    cut = limit is not None and len(text) > limit
    escaped = printable(text[:limit].replace("\\", "\\\\").replace('"', '\\"'))
    return f'"{escaped}"' + ("..." if cut else "")


def float_text(number: float) -> str:
    """The fewest digits that give the same float back, at four bytes if it fits them."""
    if math.isfinite(number) and abs(number) < 3e38 and _FLOAT32.unpack(_FLOAT32.pack(number))[0] == number:
        for digits in (6, 7, 8, 9):
            short = float(f"{number:.{digits}g}")
            if _FLOAT32.unpack(_FLOAT32.pack(short))[0] == number:
                return repr(number if number.is_integer() else short)
    return repr(number)


def flags_text(flags: list[str | int]) -> str:
    return "|".join(flag if isinstance(flag, str) else f"{flag:#x}" for flag in flags) or "none"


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
            name = self.name_of(value) if self.name_of and role == "object_id" else None
            return f"0x{value & 0xFFFFFFFF:08X}" + (f" ({printable(name)})" if name else "")
        if isinstance(value, int) and not self.numeric and (names or role == "spell_id"):
            return named_number(self.schema, names, value) if names else spell_text(value)
        if isinstance(value, dict):
            return iteration_set_text(value)
        return float_text(value) if isinstance(value, float) else str(value)

    def geometry(self, owner: Type, values: dict[str, Any]) -> str | None:
        """A vector or rotation in full, or a position as its cell and origin. None for other types."""
        if owner.role in ("vector", "quaternion"):
            return f"[{' '.join(float_text(part) for part in values.values() if isinstance(part, float))}]"
        origin = values.get("frame", values).get("origin") if owner.role == "position" else None
        if origin is None or "cell_id" not in values:
            return None
        return f"0x{values['cell_id']:08X} [{' '.join(f'{part:.1f}' for part in origin.values())}]"
