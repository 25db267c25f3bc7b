"""Messages as a page carries them: their bytes end to end, and a column for each other fact."""

from operator import attrgetter

from acdissect.conformance.lifecycle import TELEPORT, step_of
from acdissect.messages.message import Message
from acdissect.render.brief import brief_paths
from acdissect.render.html.columns import TICKS, stepped
from acdissect.render.html.schema_record import REFERENCE, entry_record
from acdissect.render.records import Record
from acdissect.schema.model import MessageType

# Past about three times as many rows, browsers can no longer make the list tall enough.
MOST_MESSAGES = 250_000
MOST_BYTES = 64_000_000

_FACTS = ("frame", "time", "session", "connection", "queue", "sequence")
_RISING = {"frame": 1, "time": TICKS}  # with their scales


class MessageTable:
    def __init__(self, *, with_duplicates: bool = False) -> None:
        self.data = bytearray()
        self.types: dict[MessageType, None] = {}
        self._facts = (*_FACTS, "duplicate") if with_duplicates else _FACTS
        self._facts_of = attrgetter(*self._facts)
        self._cells: list[float] = []  # row by row
        self._names = ("kind", "length", *self._facts)
        self._kinds: list[Record] = []
        self._kind_numbers: dict[tuple[str, int | None, int | None], int] = {}
        self._problems: list[tuple[int, Record]] = []

    def __len__(self) -> int:
        return len(self._cells) // len(self._names)

    def add(self, message: Message) -> int:
        """Gives the message's index. Any secret in it must have been masked."""
        index = len(self)
        key = (message.direction, message.opcode, message.sub_opcode)
        if key not in self._kind_numbers:
            self._kind_numbers[key] = len(self._kinds)
            self._kinds.append(_kind(message))
            if message.type:
                self.types[message.type] = None
        self._cells += (self._kind_numbers[key], len(message.data), *self._facts_of(message))
        self.data += message.data
        if message.error:
            self._problems.append((index, message.error._asdict()))
        return index

    def record(self, objects: list[Record]) -> Record:
        columns = {name: self._cells[at :: len(self._names)] for at, name in enumerate(self._names)}
        return {
            "kinds": self._kinds,
            "columns": columns | {name: stepped(columns[name], scale) for name, scale in _RISING.items()},
            "problems": self._problems,
            "objects": objects,
        }


def _kind(message: Message) -> Record:
    """What all messages with this direction and these opcodes have in common."""
    known = message.type
    return {
        "direction": message.direction,
        "opcode": message.opcode,
        "sub_opcode": message.sub_opcode,
        "name": message.name,
        "label": message.label,
        "type": known and known.type,
        "aliases": known.aliases if known else (),
        "brief": brief_paths(known) if known else (),
        "background": bool(known and known.background),
        "teleport": step_of(message) == TELEPORT,
        "entry": known and entry_record(REFERENCE.of_message(known)),
    }
