"""The rows of the table `messages`."""

import json
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from struct import iter_unpack
from typing import Any

from acdissect.archive.catalogue import UNDECODED
from acdissect.archive.parquet import Row, TableWriter, storable
from acdissect.messages.catalogue import GAME_EVENT, SCHEMA
from acdissect.messages.filters import OBJECT_IDS, TEXTS
from acdissect.messages.message import Message
from acdissect.schema.model import MessageType, Type
from acdissect.schema.walk import Finder
from acdissect.world.names import LONGEST_NAME, MOST_NAMES, NAME_SOURCES, ObjectNames, names_in

_ROWS_A_BATCH = 4096
_BYTES_A_BATCH = 4 << 20
_NO_PROBLEM = ("ok", None, None, None)


# The names that lead from a message's fields to one value.
_Path = tuple[str, ...]


def _fixed_paths(finder: Finder, owner: Type) -> list[_Path] | None:
    """Where all that a finder wants is, unless lists or switches make that vary. Far quicker to follow."""
    paths: list[_Path] = []
    for member in finder.plan(owner):
        if member.is_list or member.role_from or member.switch_on or member.shape is None:
            return None
        inner = SCHEMA.types[member.shape.type] if member.shape.type else None
        if inner is None or inner.codec:
            paths.append((member.id,))
        elif (deeper := _fixed_paths(finder, inner)) is not None:
            paths += ((member.id, *path) for path in deeper)
        else:
            return None
    return paths


@cache
def _plan(known: MessageType | None) -> tuple[list[_Path] | None, list[_Path] | None]:
    """For the ids, and for the texts."""
    if known is None:
        return [], []
    return _fixed_paths(OBJECT_IDS, SCHEMA.types[known.type]), _fixed_paths(TEXTS, SCHEMA.types[known.type])


def _found(finder: Finder, paths: list[_Path] | None, message: Message) -> list[Any]:
    if paths is None:
        return [found.value for found in finder.find(message.place())]
    values = []
    for path in paths:
        value: Any = message.fields
        for name in path:
            if (value := value.get(name)) is None:
                break
        else:
            values.append(value)
    return values


@lru_cache(maxsize=1024)
def _object_key(*pairs: tuple[int, str | None]) -> str:
    return json.dumps(pairs, separators=(",", ":"))


class MessageRows:
    def __init__(self, writer: TableWriter) -> None:
        self.object_names: set[str] = set()
        self._writer = writer
        self._names = ObjectNames()

    def written(self, messages: Iterable[Message]) -> Iterator[Message]:
        """Passes the messages on, and writes a row for each."""
        rows, size = [], 0
        for number, message in enumerate(messages):
            if message.type in NAME_SOURCES and not message.duplicate:
                self._learn(message)
            rows.append(self._row(number, message))
            size += len(message.data)
            if len(rows) == _ROWS_A_BATCH or size > _BYTES_A_BATCH:
                self._writer.write(rows)
                rows, size = [], 0
            yield message
        self._writer.write(rows)

    def _learn(self, message: Message) -> None:
        for object_id, name in names_in(message):
            self._names.add(object_id, name)
            if len(self.object_names) < 16 * MOST_NAMES:
                self.object_names.add(storable(name[:LONGEST_NAME]))

    def _row(self, number: int, message: Message) -> Row:
        error, data, name_of = message.error, message.data, self._names.get
        id_paths, text_paths = _plan(message.type)
        ids = _found(OBJECT_IDS, id_paths, message)
        if message.opcode == GAME_EVENT and message.sub_opcode is not None:
            ids.append(message.envelope["event_object_id"])
        if error:  # past the layout, the ids of named objects are told by their bytes
            words = (
                iter_unpack("<I", data[start : len(data) - (len(data) - start) % 4]) for start in range(4)
            )
            ids += filter(name_of, (word for run in words for (word,) in run))
        ids = [one for one in dict.fromkeys(ids) if 0 < one <= 0xFFFFFFFF]
        text = None
        if text_paths != []:
            texts = _found(TEXTS, text_paths, message)
            text = "\n".join(one for one in texts if one and isinstance(one, str)) or None
        names = list(map(name_of, ids))
        object_key = _object_key(*zip(ids, names, strict=True))
        text_key = text and text.lower()
        if error:
            object_key, text_key = UNDECODED + object_key, UNDECODED
        type_key = message.opcode if message.sub_opcode is None else message.sub_opcode
        problem = (error.status, error.path, error.offset, error.reason) if error else _NO_PROBLEM
        return (
            message.frame, message.time, message.session, message.connection, number, message.direction,
            message.queue, message.sequence, message.opcode, message.sub_opcode, message.name, len(data),
            *problem, ids, names, text, data, message.duplicate, type_key, object_key, text_key,
        )  # fmt: skip
