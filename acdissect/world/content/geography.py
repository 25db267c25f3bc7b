"""Landblocks, distances, and the ids of what is fixed in a landblock."""

import math

from acdissect.world.position import Position

STATIC_IDS = range(0x70000000, 0x80000000)  # 7, the landblock, and three digits
IDS_A_LANDBLOCK = 0x1000
_LANDBLOCK_METRES = 192

Moves = dict[int, int]  # from one landblock to another


def landblock_of(position: Position) -> int:
    return position.cell_id >> 16


def static_ids(landblock: int) -> range:
    first = STATIC_IDS.start + landblock * IDS_A_LANDBLOCK
    return range(first, first + IDS_A_LANDBLOCK)


def moved(position: Position, moves: Moves) -> Position:
    landblock = landblock_of(position)
    return position._replace(cell_id=moves.get(landblock, landblock) << 16 | position.cell_id & 0xFFFF)


def tidy_position(position: Position | None) -> Position | None:
    """To the precision of ACE's files. None if it is no place."""
    if position is None or not position.cell_id or not all(abs(part) < 1e6 for part in position[1:]):
        return None
    return Position(position.cell_id, *(round(float(f"{part:.7g}"), 6) + 0.0 for part in position[1:]))


def distance(one: Position, other: Position) -> float:
    metres = math.dist(_on_the_map(one), _on_the_map(other))
    return math.inf if math.isnan(metres) else metres


def _on_the_map(position: Position) -> tuple[float, float, float]:
    east, north = divmod(landblock_of(position), 256)
    return east * _LANDBLOCK_METRES + position.x, north * _LANDBLOCK_METRES + position.y, position.z
