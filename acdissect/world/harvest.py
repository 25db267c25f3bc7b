"""Fills any of the tables in one pass over one capture.

A name may come long after the row that needs it, so rows wait for the end: on disk, once they are many.
So do the details of objects.
"""

import marshal
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import islice
from typing import IO, Any

from acdissect.errors import AcdissectError, reason
from acdissect.messages.answers import Pairer
from acdissect.messages.exchange import Exchange
from acdissect.messages.message import Message
from acdissect.world.content.watcher import Watcher
from acdissect.world.model import World
from acdissect.world.order import GameOrder
from acdissect.world.part import types_named
from acdissect.world.rows import Row, RowInputs, Table
from acdissect.world.shelf import Shelf
from acdissect.world.tables import OBJECTS, object_row
from acdissect.world.world_object import WorldObject

ROWS_A_BATCH = 2048
_BYTES_IN_MEMORY = 1 << 20
# Most of a capture, and most of the cost of pairing, but no watcher asks what they answer.
_STEERING = frozenset(
    types_named("Movement_PositionEvent", "Movement_VectorUpdate")
    + types_named("Movement_AutonomousPosition", "Movement_MoveToState", "Movement_Jump", direction="c2s")
)


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        error.filename = folder = tempfile.tempdir
        raise AcdissectError(f"cannot keep rows in the temporary folder {folder}: {reason(error)}") from error


class _TableFile:
    def __init__(self, table: Table, file: IO[bytes]) -> None:
        self.table = table
        self.rows: list[Row] = []
        self._file = file
        self._sizes: list[int] = []

    def add(self, cited: Message, rows: Iterable[Row]) -> None:
        citation = (cited.file, cited.frame, cited.time, cited.session)
        for cells in rows:
            self.rows.append(citation + cells)
        if len(self.rows) >= ROWS_A_BATCH:
            self._save()

    def _save(self) -> None:
        with _explained():
            self._sizes.append(self._file.write(marshal.dumps(self.rows)))
            self._file.flush()
        self.rows = []

    def batches(self) -> Iterator[list[Row]]:
        with _explained():
            self._file.seek(0)
            for size in self._sizes:
                yield marshal.loads(self._file.read(size))
        if self.rows:
            yield self.rows


class Harvest:
    """For one capture. `wanted` chooses the messages that give rows; the world takes in all regardless."""

    def __init__(self, tables: Iterable[Table], wanted: Callable[[Message], bool] | None = None) -> None:
        self._tables = list(tables)
        self._wanted = wanted
        self._sources: dict[int, RowInputs] = {}
        self._spools: dict[Any, list[_TableFile]] = {}  # by the type of message that feeds them
        self._awaited: dict[tuple[object, str], tuple[int]] = {}
        self._chosen: set[WorldObject | None] = set()
        self._file: str | None = None
        self._watchers: dict[int, list[Watcher]] = {}  # by session
        self._exchanges: dict[Message, Exchange] = {}  # of the messages that wait for their turn

    @property
    def unread(self) -> int:
        """How many messages were of no use because they failed to decode."""
        return sum(source.world.unread for source in self._sources.values())

    def names(self) -> set[str]:
        """Of all the objects seen."""
        return {
            found.name for source in self._sources.values() for found in source.world.objects if found.name
        }

    def batches(self, messages: Iterable[Message]) -> Iterator[tuple[Table, list[Row]]]:
        """Reads all the messages, then gives one table after another. No batch is empty."""
        with ExitStack() as files:
            spools = [
                _TableFile(table, files.enter_context(tempfile.SpooledTemporaryFile(_BYTES_IN_MEMORY)))
                for table in self._tables
            ]
            for spool in spools:
                for known in spool.table.types:
                    self._spools.setdefault(known, []).append(spool)
            shelf = Shelf(files.enter_context(tempfile.SpooledTemporaryFile(_BYTES_IN_MEMORY)))
            needs_answers = any(table.watcher and table.watcher.needs_answers for table in self._tables)
            watchers = partial(self._table_watchers, spools)
            self._read(messages, shelf, watchers, None, needs_answers=needs_answers)
            self._borrow_names()
            values = [getattr(found, attribute) or None for found, attribute in self._awaited]
            for spool in spools:
                for rows in self._object_batches(shelf) if spool.table is OBJECTS else spool.batches():
                    if values:
                        rows = [
                            tuple([values[cell[0]] if type(cell) is tuple else cell for cell in row])
                            if tuple in map(type, row)
                            else row
                            for row in rows
                        ]
                    yield spool.table, rows

    def watch(self, messages: Iterable[Message], watchers: Callable[[World], list[Watcher]]) -> None:
        """In place of `batches`: shows the wanted messages of each session to watchers of its own."""
        with tempfile.SpooledTemporaryFile(_BYTES_IN_MEMORY) as file:
            self._read(
                messages, Shelf(file), lambda source: watchers(source.world), self._wanted, needs_answers=True
            )

    def _read(
        self,
        messages: Iterable[Message],
        shelf: Shelf,
        watchers: Callable[[RowInputs], list[Watcher]],
        is_shown: Callable[[Message], bool] | None,
        *,
        needs_answers: bool,
    ) -> None:
        def deliver(message: Message) -> None:
            self._take(shelf, message)
            exchange = self._exchanges.pop(message, None)
            if message.session not in self._watchers:
                self._watchers[message.session] = watchers(self._sources[message.session])
            for watcher in self._watchers[message.session]:
                if message.type in watcher.handlers and (is_shown is None or is_shown(message)):
                    watcher.exchange = exchange
                    watcher.apply(message)

        order = GameOrder(deliver)
        for message in self._pair(messages) if needs_answers else messages:
            order.add(message)
        order.finish()
        for session in self._watchers.values():
            for watcher in session:
                watcher.finish()

    def _pair(self, messages: Iterable[Message]) -> Iterator[Message]:
        """Pairing goes by arrival, so it comes before the game's order."""
        pairer = Pairer()
        for message in messages:
            if message.type not in _STEERING and (exchange := pairer.add(message, self._exchanges)):
                self._exchanges[message] = exchange
            yield message

    def _table_watchers(self, spools: list[_TableFile], source: RowInputs) -> list[Watcher]:
        def report(spool: _TableFile, message: Message, finding: Any) -> None:
            if spool.table.found_cells and (not self._wanted or self._wanted(message)):
                spool.add(message, spool.table.found_cells(source, message, finding))

        return [one.table.watcher(source.world, partial(report, one)) for one in spools if one.table.watcher]

    def _take(self, shelf: Shelf, message: Message) -> None:
        source = self._sources.get(message.session)
        if source is None:
            source = self._sources[message.session] = RowInputs(
                World(message.session, history=1), self._later
            )
            self._file = message.file
        spools = self._spools.get(message.type)
        if spools:
            source.world.chat.lines.clear()  # so that a line there is this message's
        objects = source.world.objects.lifetimes.all
        before = len(objects)
        source.world.apply(message)
        if len(objects) > before:
            shelf.watch(objects[before:])
            with _explained():
                shelf.tidy()
        if not spools or not message.is_readable or (self._wanted and not self._wanted(message)):
            return
        for spool in spools:
            if spool.table.cells:
                spool.add(message, spool.table.cells(source, message))
            elif self._wanted:
                self._chosen.add(source.world.objects.get(message.fields["object_id"]))

    def _later(self, found: object, attribute: str) -> tuple[int]:
        """No real cell is a tuple, so one can stand for a place in `_awaited`."""
        return self._awaited.setdefault((found, attribute), (len(self._awaited),))

    def _borrow_names(self) -> None:
        """What one session was not told of an object, another may have been."""
        sources = self._sources.values()
        nameless: dict[int, list[tuple[RowInputs | None, WorldObject]]] = {}
        for source in sources:
            for found in source.world.objects:
                if not found.name:
                    nameless.setdefault(found.id, []).append((source, found))
            for found in source.strangers.values():
                found.name = source.world.objects.lifetimes.heard.get(found.id)
                nameless.setdefault(found.id, []).append((None, found))
        for source in sources:
            for known in source.world.objects:
                if known.name and known.id in nameless:
                    nameless[known.id] = [
                        (owner, found)
                        for owner, found in nameless[known.id]
                        if owner is source or not _borrow(found, known)
                    ]

    def _object_batches(self, shelf: Shelf) -> Iterator[list[Row]]:
        rows = (
            object_row(source.world, found, self._file)
            for source in self._sources.values()
            for found in source.world.objects
            if not self._wanted or found in self._chosen
        )
        while batch := list(islice(rows, ROWS_A_BATCH)):
            yield batch
            with _explained():
                shelf.tidy()


def _borrow(found: WorldObject, known: WorldObject) -> bool:
    if (
        found.kind != "player"
        and None not in (found.instance, known.instance)
        and found.instance != known.instance
    ):
        return False
    found.name, found.class_id = found.name or known.name, found.class_id or known.class_id
    return True
