"""Floats, positions and rotations, which are equal when they are close."""

import math
from typing import NamedTuple

from acdissect.conformance.diff.options import Tolerance
from acdissect.conformance.matching import Point, distance
from acdissect.schema.model import Fields


class Rotation(NamedTuple):
    w: float = 0.0
    x: float = 0.0
    y: float = 0.0
    z: float = 0.0


Measure = float | Point | Rotation


def point_of(position: Fields) -> Point | None:
    """None if the message ended before the point did."""
    origin = position.get("origin", ())
    return Point(position["cell_id"], *origin.values()) if len(origin) == 3 else None


def is_close(first: Measure, second: Measure, tolerance: Tolerance) -> bool:
    if first == second:
        return True
    if isinstance(first, Point) and isinstance(second, Point):
        # A nearby point may lie in another cell. The very same one may not.
        close = first[1:] != second[1:] and distance(first, second) <= tolerance.position
    elif isinstance(first, Rotation) and isinstance(second, Rotation):
        chord = min(math.dist(first, second), math.dist(first, [-part for part in second]))
        close = chord <= math.radians(tolerance.rotation) / 2
    elif isinstance(first, float) and isinstance(second, float):
        close = math.isclose(first, second, rel_tol=tolerance.number, abs_tol=tolerance.number)
    else:
        return False
    if close:
        return True
    # NaN is not equal to itself.
    return math.isnan(first if isinstance(first, float) else sum(first)) and repr(first) == repr(second)
