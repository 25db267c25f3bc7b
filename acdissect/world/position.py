"""Where something stands and how it is turned."""

import math
from typing import NamedTuple

from acdissect.schema.model import Fields

LANDBLOCK_SIDE = 192.0  # metres


class Point(NamedTuple):
    cell: int
    x: float
    y: float
    z: float


def distance(first: Point, second: Point) -> float:
    """An origin counts from the corner of its landblock."""
    east = ((first.cell >> 24) - (second.cell >> 24)) * LANDBLOCK_SIDE
    north = ((first.cell >> 16 & 0xFF) - (second.cell >> 16 & 0xFF)) * LANDBLOCK_SIDE
    return math.hypot(east + first.x - second.x, north + first.y - second.y, first.z - second.z)


class Position(NamedTuple):
    cell_id: int
    x: float
    y: float
    z: float
    qw: float = 1.0
    qx: float = 0.0
    qy: float = 0.0
    qz: float = 0.0

    @property
    def teleloc(self) -> str:
        """What ACE's @teleloc command takes."""
        return "0x%08X [%f %f %f] %f %f %f %f" % self  # noqa: UP031 (twice as fast)


def position_of(fields: Fields) -> Position:
    """From any of the wire's forms. The packed one leaves out the parts of a rotation that are zero."""
    origin = fields["origin"]
    place = (fields["cell_id"], origin["x"], origin["y"], origin["z"])
    if "rotation" not in fields:
        return Position(*place)
    part = fields["rotation"].get
    return Position(*place, part("w", 0.0), part("x", 0.0), part("y", 0.0), part("z", 0.0))
