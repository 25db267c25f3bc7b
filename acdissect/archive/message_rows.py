"""The rows of the table `messages`."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import count
from operator import itemgetter
from struct import iter_unpack
from typing import Any

from acdissect.archive.columns import MESSAGES
from acdissect.archive.digest import UNDECODED, DigestBuilder, compact_json
from acdissect.archive.parquet import Row, TableWriter
from acdissect.messages.catalogue import GAME_EVENT, SCHEMA
from acdissect.messages.filters import OBJECT_IDS, TEXTS
from acdissect.messages.message import Message
from acdissect.schema.model import MessageType, Type
from acdissect.schema.walk import Finder
from acdissect.world.names import NAME_SOURCES, ObjectNames, names_in

_ROWS_A_BATCH = 4096
_BYTES_A_BATCH = 4 << 20
_BYTES_A_RUN = 16 << 10
_NO_PROBLEM = ("ok", None, None, None)


# The names that lead from a message's fields to one value.
_Path = tuple[str, ...]


def _distinct_cells(rows: list[Row], *columns: str) -> set[Any]:
    names = [name for name, _ in MESSAGES]
    return set(map(itemgetter(*map(names.index, columns)), rows))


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
def _distinct_ids(*found: int) -> tuple[int, ...]:
    return tuple(one for one in dict.fromkeys(found) if 0 < one <= 0xFFFFFFFF)


@lru_cache(maxsize=1024)
def _object_key(ids: tuple[int, ...], names: tuple[str | None, ...]) -> str:
    return compact_json(list(zip(ids, names, strict=True)))


def _runs(messages: Iterable[Message]) -> Iterator[list[Message]]:
    run, size = [], 0
    for message in messages:
        run.append(message)
        size += len(message.data)
        if size > _BYTES_A_RUN:
            yield run
            run, size = [], 0
    yield run


class MessageRows:
    def __init__(self, writer: TableWriter) -> None:
        self.digest = DigestBuilder()
        self._writer = writer
        self._names = ObjectNames()
        self._numbers = count()

    def written(self, messages: Iterable[Message]) -> Iterator[Message]:
        """Passes the messages on, and writes a row for each."""
        rows: list[Row] = []
        size = 0
        # Each stage is quicker over a run of messages than when the stages take turns on every one.
        for run in _runs(messages):
            for message in run:
                _ = message.fields
                size += len(message.data)
            rows += map(self._row, run)
            if len(rows) >= _ROWS_A_BATCH or size > _BYTES_A_BATCH:
                self._write(rows)
                rows, size = [], 0
            yield from run
        self._write(rows)

    def _write(self, rows: list[Row]) -> None:
        self._writer.write(rows)
        objects = _distinct_cells(rows, "object_ids", "object_names")
        self.digest.add(
            _distinct_cells(rows, "opcode") | _distinct_cells(rows, "type_key"),
            (pair for ids, names in objects for pair in zip(ids, names, strict=True)),
            filter(None, _distinct_cells(rows, "text_key")),
        )

    def _learn(self, message: Message) -> None:
        for object_id, name in names_in(message):
            self._names.add(object_id, name)
            self.digest.add_name(name)

    def _row(self, message: Message) -> Row:
        known, error, data, name_of = message.type, message.error, message.data, self._names.get
        if known in NAME_SOURCES and not message.duplicate:
            self._learn(message)
        id_paths, text_paths = _plan(known)
        text = text_key = None
        if text_paths != []:
            texts = _found(TEXTS, text_paths, message)
            if text := "\n".join(one for one in texts if one and isinstance(one, str)) or None:
                text_key = text.lower()
        found = _found(OBJECT_IDS, id_paths, message)
        opcode, sub_opcode = message.opcode, message.sub_opcode
        if opcode == GAME_EVENT and sub_opcode is not None:
            found.append(message.envelope["event_object_id"])
        if error:  # past the layout, the ids of named objects are told by their bytes
            words = (
                iter_unpack("<I", data[start : len(data) - (len(data) - start) % 4]) for start in range(4)
            )
            found += filter(name_of, (word for run in words for (word,) in run))
        ids = _distinct_ids(*found)
        names = tuple(map(name_of, ids))
        object_key = _object_key(ids, names)
        status, path, offset, reason = _NO_PROBLEM
        if error:
            status, path, offset, reason = error.status, error.path, error.offset, error.reason
            object_key, text_key = UNDECODED + object_key, UNDECODED
        return (
            message.frame, message.time, message.session, message.connection, next(self._numbers),
            message.direction, message.queue, message.sequence, opcode, sub_opcode,
            known.name if known else message.name, len(data), status, path, offset, reason,
            ids, names, text, data, message.duplicate,
            opcode if sub_opcode is None else sub_opcode, object_key, text_key,
        )  # fmt: skip
