"""Where something stands and how it is turned."""

from typing import NamedTuple

from acdissect.schema.model import Fields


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
