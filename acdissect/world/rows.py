"""What a table is, and the cells that several tables share."""

from collections.abc import Callable, Hashable, Iterator
from typing import Any, Literal, NamedTuple

from acdissect.messages.message import Message
from acdissect.schema.model import MessageType
from acdissect.world.content.watcher import Watcher
from acdissect.world.model import World
from acdissect.world.position import Position
from acdissect.world.world_object import WorldObject

# An `id` is an unsigned 32-bit number that people read in hex; `json` holds a list or a dict.
ColumnType = Literal["int", "id", "float", "bool", "text", "json"]
Row = tuple[Any, ...]

WHO = "id:id name:text"
PLACE = "cell_id:id x:float y:float z:float qw:float qx:float qy:float qz:float teleloc:text"
_NOWHERE = (None,) * 9


class Column(NamedTuple):
    name: str
    type: ColumnType


class RowInputs:
    """What the rows of one session are made from."""

    def __init__(self, world: World, later: Callable[[object, str], Any]) -> None:
        self.world = world
        self.later = later  # gives a cell that stands for an object's attribute at the end of the capture
        self.strangers: dict[int, WorldObject] = {}  # stand-ins for targets of which nothing else is known
        self._seen: set[Hashable] = set()

    def identity(self, found: WorldObject | None) -> Row:
        """The cells `id` and `name`."""
        if found is None:
            return None, None
        return found.id or self.later(found, "id"), found.name or self.later(found, "name")

    def class_id(self, found: WorldObject | None) -> Any:
        return found and (found.class_id or self.later(found, "class_id"))

    def identity_of(self, object_id: int | None, name: str | None = None) -> Row:
        if name or not object_id:
            return object_id, name
        found = self.world.objects.get(object_id)
        return self.identity(found or self.strangers.setdefault(object_id, WorldObject(object_id, 0, 0.0)))

    def is_new(self, key: Hashable) -> bool:
        new = key not in self._seen
        self._seen.add(key)
        return new


class Table(NamedTuple):
    name: str
    columns: tuple[Column, ...]  # the first four cite the row: file, frame, time, session
    types: frozenset[MessageType | None] = frozenset()  # of the messages that give rows
    # The cells after those four, for each row of a message that the world has just taken in.
    # None for `objects`, whose rows `object_row` gives at the end.
    cells: Callable[[RowInputs, Message], Iterator[Row]] | None = None
    # Or else what finds the rows, and the cells for each of its findings.
    watcher: type[Watcher] | None = None
    found_cells: Callable[[RowInputs, Message, Any], Iterator[Row]] | None = None


def columns(text: str) -> tuple[Column, ...]:
    """From words such as `name:text`; without a type, a column holds integers."""
    words: list[Any] = [one.partition(":") for one in f"file:text frame time:float session {text}".split()]
    return tuple(Column(name, kind or "int") for name, _, kind in words)


def word(value: str | int | None) -> str | None:
    """An enum's value is a number where it has no name, but a column has one type."""
    return None if value is None else str(value)


def place_cells(position: Position | None) -> Row:
    return (*position, position.teleloc) if position else _NOWHERE
