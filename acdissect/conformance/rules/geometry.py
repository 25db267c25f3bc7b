"""What one position or rotation must satisfy, and the mix-ups between engines that break it."""

import math
from collections.abc import Callable
from functools import lru_cache

from acdissect.conformance.rules.rule import Doubt, Fault, Rule
from acdissect.schema.model import Fields
from acdissect.world.position import LANDBLOCK_SIDE, Point
from acdissect.world.world_object import PLAYER_IDS

BAD_ROTATION = Rule(
    "bad-rotation",
    "warning",
    "A rotation does not have length 1.",
    "Sends a unit quaternion as w, x, y, z.",
    "Takes it as it is, and passes it on to other players.",
    "Sends what its database holds, which is rarely of another length.",
)
NOT_UPRIGHT = Rule(
    "not-upright",
    "warning",
    "A player's character is tilted or upside down.",
    "Turns a character only about z, which points up, so x and y are 0.",
    "Takes it as it is, and works out the wrong heading.",
    "Passes on what the player's client sent.",
)
BAD_CELL = Rule(
    "bad-cell",
    "warning",
    "A cell id names no cell.",
    "Sends the landblock's column and row, then 0x0001 to 0x0040 outdoors or 0x0100 and up indoors.",
    "Looks the cell up as it is, and skips its physics if it finds none.",
    "Sends the cell that its physics found.",
)
OUTSIDE_CELL = Rule(
    "outside-cell",
    "warning",
    "An origin does not lie in its cell, or is not a number.",
    "Counts metres from the landblock's south-west corner: x east, y north, z up. A cell is 24 m square.",
    "Goes by the origin, so the character ends up elsewhere or is put back.",
    "Does the same, but sends a portal's destination as its database holds it.",
)

_CELL_SIDE, _CELLS_A_SIDE, _FIRST_INDOOR, _LAST_INDOOR, _LAST_BLOCK = 24, 8, 0x100, 0xFFFD, 0xFE
_CELL_REACH = _CELL_SIDE / 2 + 2  # from a cell's middle; an object may overhang the edge
_FARTHEST = 4000  # the largest dungeons reach about 1,600 m from the corner
_LENGTH_ERROR, _MOST_TILT = 0.02, 0.1


def _in_its_cell(at: Point) -> Point:
    column, row = divmod((at.cell & 0xFFFF) - 1, _CELLS_A_SIDE)
    return at._replace(x=at.x + column * _CELL_SIDE, y=at.y + row * _CELL_SIDE)


def _in_its_block(at: Point) -> Point:
    column, row = divmod(at.cell >> 16, 256)
    return at._replace(x=at.x - column * LANDBLOCK_SIDE, y=at.y - row * LANDBLOCK_SIDE)


# Each mix-up, and how to undo it.
_MIX_UPS: dict[str, Callable[[Point], Point]] = {
    "the origin counts from the corner of the world, not of the landblock": _in_its_block,
    "y and z are swapped, as in an engine with y up": lambda at: Point(at.cell, at.x, at.z, at.y),
    "y is up and z points south, as in a right-handed engine": lambda at: Point(at.cell, at.x, -at.z, at.y),
    "x and y are swapped": lambda at: Point(at.cell, at.y, at.x, at.z),
    "y is negated, as in an engine of the other handedness": lambda at: at._replace(y=-at.y),
    "x is negated, as in an engine of the other handedness": lambda at: at._replace(x=-at.x),
    "z is negated": lambda at: at._replace(z=-at.z),
    "the origin counts from the corner of the cell, not of the landblock": _in_its_cell,
    "the landblock's column and row are swapped": lambda at: at._replace(
        cell=at.cell >> 8 & 0xFF0000 | at.cell << 8 & 0xFF000000 | at.cell & 0xFFFF
    ),
}


def mix_up(at: Point, fits: Callable[[Point], bool]) -> str:
    """A sentence that names the first mix-up which explains the numbers, or nothing."""
    return next((f" Most likely {name}." for name, undo in _MIX_UPS.items() if fits(undo(at))), "")


def _lies_in_cell(cell: int, x: float, y: float, z: float) -> bool:
    number = cell & 0xFFFF
    if number >= _FIRST_INDOOR:
        return abs(x) + abs(y) + abs(z) < _FARTHEST
    column, row = divmod(number - 1, _CELLS_A_SIDE)
    return (
        abs(x - (column + 0.5) * _CELL_SIDE) <= _CELL_REACH
        and abs(y - (row + 0.5) * _CELL_SIDE) <= _CELL_REACH
        and abs(z) < _FARTHEST
    )


def position_fault(direction: str, position: Fields, siblings: Fields) -> Fault | None:
    cell = position["cell_id"]
    x, y, z = position["origin"].values()
    if "parent_id" in siblings:
        return None  # a held object keeps the cell of the place where it was last moved
    if not cell and direction == "s2c" and not (x or y or z):
        return None  # nowhere, as with an allegiance that has no bind point
    if not _is_cell(cell):
        return Fault(BAD_CELL, f"has the cell 0x{cell:08X}.{_cell_hint(cell)}", "retail")
    if not _lies_in_cell(cell, x, y, z):
        return _outside(Point(cell, x, y, z), direction)
    if "rotation" in position:
        return rotation_fault(direction, position["rotation"], siblings)
    return None


def _outside(at: Point, direction: str) -> Fault:
    hint = mix_up(at, lambda undone: _lies_in_cell(*undone))
    text = f"has the origin {at.x:.1f}, {at.y:.1f}, {at.z:.1f}, which is not in cell 0x{at.cell:08X}.{hint}"
    is_near = all(-_CELL_SIDE < along < LANDBLOCK_SIDE + _CELL_SIDE for along in (at.x, at.y))
    if not (is_near and abs(at.z) < _FARTHEST):
        return Fault(OUTSIDE_CELL, text)
    # Some portals lead to the wrong cell of the right landblock. The client then works out the right one.
    return Fault(OUTSIDE_CELL, text, "content", "note" if direction == "s2c" and not hint else None)


@lru_cache(maxsize=1024)
def _is_cell(cell: int) -> bool:
    column, row, number = cell >> 24, cell >> 16 & 0xFF, cell & 0xFFFF
    is_block = cell > 0xFFFF and column <= _LAST_BLOCK and row <= _LAST_BLOCK
    return is_block and (0 < number <= _CELLS_A_SIDE**2 or _FIRST_INDOOR <= number <= _LAST_INDOOR)


def _cell_hint(cell: int) -> str:
    if 0 < cell <= 0xFFFF:
        return " The landblock belongs in the high half."
    if cell and cell & 0xFFFF in (0, 0xFFFE, 0xFFFF):
        return " That is a landblock, with no cell in the low half."
    return ""


def rotation_fault(direction: str, rotation: Fields, siblings: Fields) -> Fault | None:
    length = math.hypot(*rotation.values())
    # What a client reports with its counters is its own character.
    is_player = "instance_sequence" in siblings and (
        direction == "c2s" or siblings.get("object_id", 0) in PLAYER_IDS
    )
    if not abs(length - 1) <= _LENGTH_ERROR:
        hint = " No turn at all is w = 1." if not length else ""
        doubt: Doubt = None if is_player else "content" if length > 0 else "retail"
        return Fault(BAD_ROTATION, f"has {_text(rotation)}, of length {length:.3g}.{hint}", doubt)
    if is_player and math.hypot(rotation.get("x", 0), rotation.get("y", 0)) > _MOST_TILT:
        hint = _tilt_hint(rotation)
        return Fault(NOT_UPRIGHT, f"has {_text(rotation)}.{hint}", None if hint else "content")
    return None


def _text(rotation: Fields) -> str:
    return "the rotation " + ", ".join(f"{part} = {rotation.get(part, 0):.2f}" for part in "wxyz")


def _tilt_hint(rotation: Fields) -> str:
    hints = {
        "wx": "it is written as x, y, z, w",
        "xz": "it turns about y, as in an engine with y up",
        "wy": "it is written as x, y, z, w, from an engine with y up",
        "yz": "it turns about x",
    }
    for zeros, hint in hints.items():
        if all(abs(rotation.get(part, 0)) < _LENGTH_ERROR for part in zeros):
            return f" Most likely {hint}."
    return ""
