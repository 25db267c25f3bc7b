"""Where a run begins, and how to read a run in one copy of a dungeon as if it were in another.

The training academy exists many times over. The copies have the same cells and fixtures, in other landblocks.
"""

import math
import re
import struct
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from acdissect.conformance import lifecycle as life
from acdissect.conformance.matching import Point, distance
from acdissect.messages import Message
from acdissect.messages.catalogue import SCHEMA
from acdissect.schema.walk import Finder
from acdissect.world.position import Position, position_of

_PLACED = Finder(SCHEMA, lambda member, role: role in ("cell_id", "object_id"))
_WORD = struct.Struct("<I")
_FIRST_INDOOR_CELL = 0x100
_FIXTURE = 0x7  # the top digit of a fixture's id; its landblock follows
_SAME_SPOT = 1.0  # metres


def _is_creation(message: Message) -> bool:
    return life.step_of(message) == life.CREATE_OBJECT


def own_position(message: Message, player: int) -> Position | None:
    """Where the message says that the player is, if it does."""
    if message.direction == "c2s":
        place = message.fields.get("position")
    elif life.step_of(message) in (life.CREATE_OBJECT, ("s2c", "Movement_PositionEvent")):
        fields = message.fields
        place = fields.get("physics", fields).get("position") if fields.get("object_id") == player else None
    else:
        return None
    return position_of(place) if isinstance(place, dict) and message.is_readable else None


def start_of(messages: Iterable[Message]) -> Position | None:
    """Where the server first puts the player."""
    player = 0
    for message in messages:
        if life.step_of(message) == life.CREATE_PLAYER:
            player = message.fields.get("object_id", 0)
        elif message.direction == "s2c" and player and (place := own_position(message, player)):
            return place
    return None


def metres_between(first: Position, second: Position) -> float:
    apart = distance(Point(*first[:4]), Point(*second[:4]))
    return apart if math.isfinite(apart) else math.inf


class Copies(NamedTuple):
    """Two landblocks that hold the same dungeon."""

    recorded: int
    live: int

    @classmethod
    def shown_by(cls, recorded: Position | None, live: Position | None) -> "Copies | None":
        """Two runs that start on the same spot of the same indoor cell, but in different landblocks."""
        if not (recorded and live):
            return None
        (first, cell), (second, other_cell) = divmod(recorded.cell_id, 1 << 16), divmod(live.cell_id, 1 << 16)
        is_alike = (
            cell == other_cell >= _FIRST_INDOOR_CELL and math.dist(recorded[1:4], live[1:4]) < _SAME_SPOT
        )
        return cls(first, second) if is_alike and first != second else None

    @classmethod
    def played_in(cls, recorded: Sequence[Message], run: Sequence[Message]) -> "Copies | None":
        """Of two finished runs. One that is mostly in the other's landblock has only misplaced its start."""
        if not (copies := cls.shown_by(start_of(recorded), start_of(run))):
            return None
        places = (one.fields.get("physics", {}).get("position") for one in run if _is_creation(one))
        landblocks = Counter(place.get("cell_id", 0) >> 16 for place in places if place)
        return copies if landblocks[copies.live] > landblocks[copies.recorded] else None

    def __str__(self) -> str:
        return (
            f"the character starts in landblock 0x{self.live:04X}, a copy of the recording's "
            f"0x{self.recorded:04X}; cells and fixture ids are mapped both ways"
        )

    def swap_cell(self, cell_id: int) -> int:
        return cell_id ^ (self.recorded ^ self.live) << 16 if cell_id >> 16 in self else cell_id

    def swap_id(self, object_id: int) -> int:
        is_theirs = object_id >> 28 == _FIXTURE and object_id >> 12 & 0xFFFF in self
        return object_id ^ (self.recorded ^ self.live) << 12 if is_theirs else object_id

    def swapped(self, message: Message) -> Message:
        """With each landblock's cells and fixtures in the other, so this serves both ways."""
        swaps = {
            _WORD.pack(found.value): _WORD.pack(value)
            for found in (_PLACED.find(message.place()) if message.type else ())
            if (value := (self.swap_cell if found.role == "cell_id" else self.swap_id)(found.value))
            != found.value
        }
        if not swaps:
            return message
        # In place, since encoding it anew would mend its padding and whatever else is wrong with it.
        data = re.sub(b"|".join(map(re.escape, swaps)), lambda word: swaps[word[0]], message.data)
        return message.with_data(data)
