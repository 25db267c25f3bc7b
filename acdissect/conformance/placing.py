"""Whether world data or dice have chosen a place."""

import struct

from acdissect.world.position import Point

_FLOAT32 = struct.Struct("f")
_FIRST_INDOOR_CELL = 0x100
_CELL_SIDE = 24.0


def is_typed(number: float, digits: int = 6) -> bool:
    """World data gives most places in six digits, which a roll seldom fits."""
    return not abs(number) < 1e30 or _FLOAT32.pack(float(f"{number:.{digits}g}")) == _FLOAT32.pack(number)


def is_scattered(point: Point) -> bool:
    return not (is_typed(point.x) and is_typed(point.y))


def is_outdoors(cell: int) -> bool:
    return cell & 0xFFFF < _FIRST_INDOOR_CELL


def is_corner(point: Point, metres: float = 0.5) -> bool:
    """The tables of encounters put monsters on the corners of outdoor cells, or scatter them from there."""
    offsets = (min(one % _CELL_SIDE, -one % _CELL_SIDE) for one in (point.x, point.y))
    return is_outdoors(point.cell) and all(one <= metres for one in offsets)


def vantage_of(cell: int) -> int:
    """What ACE shows a player depends on the cell indoors, and on the landblock outside."""
    return cell & ~0xFFFF if is_outdoors(cell) else cell
