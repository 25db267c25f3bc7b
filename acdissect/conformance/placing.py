"""Whether world data or dice have chosen a place."""

import struct

from acdissect.world.position import LANDBLOCK_SIDE, Point

CAMP = 9.0  # metres around a generator, which may stand on the landblock's edge

_FLOAT32 = struct.Struct("f")
_FIRST_INDOOR_CELL = 0x100
_CELL_SIDE = 24.0
_ROUND_DIGITS = 4
_EDGES = (0.5, 191.5)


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


def is_fine(number: float) -> bool:
    return not is_typed(number, _ROUND_DIGITS)


def _is_by_edge(number: float) -> bool:
    return not (is_fine(number) or CAMP < number < LANDBLOCK_SIDE - CAMP)


def is_on_edge(point: Point) -> bool:
    """What ACE would scatter off the landblock it puts on the edge, so that only one number is a roll."""
    pairs = (point.x, point.y), (point.y, point.x)
    return is_outdoors(point.cell) and any(_is_by_edge(one) and is_fine(other) for one, other in pairs)


def are_two_rolls(first: Point, second: Point) -> bool:
    """Those differ along both axes, where no edge stops them."""
    pairs = (first.x, second.x), (first.y, second.y)
    return first != second and all(
        a != b or (is_outdoors(first.cell) and _is_by_edge(a)) or a in _EDGES for a, b in pairs
    )


def vantage_of(cell: int) -> int:
    """What ACE shows a player depends on the cell indoors, and on the landblock outside."""
    return cell & ~0xFFFF if is_outdoors(cell) else cell
