"""`export`: one table of any number of captures."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any

from acdissect.messages.filters import Filters
from acdissect.messages.own_ids import OwnIds
from acdissect.render.state import unread_warning
from acdissect.render.tables import TableFormat, TableWriter, Write
from acdissect.traffic import Captures, Traffic, as_captures
from acdissect.world.harvest import Harvest
from acdissect.world.names import means_player
from acdissect.world.row_filters import NameCheck, column_test, message_test, row_test
from acdissect.world.rows import Table
from acdissect.world.tables import TABLES


def table_format(output: str | None) -> TableFormat:
    return "jsonl" if output and Path(output).suffix.lower() in (".jsonl", ".json") else "csv"


@dataclass(frozen=True)
class _Rows:
    """Writes those of one capture. Gives their number, and the names seen if they may be needed."""

    table: str  # by name, as a pickled table would be another
    filters: Filters
    form: TableFormat
    kinds: tuple[str, ...]

    def writer(self, write: Write, *, with_heading: bool) -> TableWriter:
        columns = TABLES[self.table].columns
        ids = [column.name for column in columns if column.type == "id"]
        return TableWriter(write, self.form, [one.name for one in columns], ids, with_heading=with_heading)

    def __call__(self, traffic: Traffic, name_file: bool, write: Write) -> tuple[int, set[str]]:
        writer, count, names = self.writer(write, with_heading=False), 0, set[str]()
        for rows in _batches(TABLES[self.table], traffic, self.filters, self.kinds, names):
            writer.write(rows)
            count += len(rows)
        return count, names


def _batches(
    table: Table, traffic: Traffic, filters: Filters, kinds: tuple[str, ...], names: set[str]
) -> Iterator[Sequence[Sequence[Any]]]:
    """The rows of one capture. `names` gains those seen, if they may be needed."""
    filters, fits = column_test(table, filters, kinds)
    harvest, own = Harvest([table], message_test(table, filters)), OwnIds()
    keeps = row_test(table, filters, partial(getattr, traffic, "start_time"), own)
    messages = traffic.messages()
    for _, rows in harvest.batches(
        own.watching(messages) if means_player(filters.object_names) else messages
    ):
        for test in filter(None, (keeps, fits)):
            rows = list(filter(test, rows))
        yield rows
    if harvest.unread:
        traffic.warn(unread_warning(harvest.unread))
    if filters.object_names:
        names |= harvest.names()


def row_records(
    table: Table, captures: Iterable[Traffic], filters: Filters, kinds: tuple[str, ...]
) -> list[dict[str, Any]]:
    columns, names = [column.name for column in table.columns], set[str]()
    batches = (rows for traffic in captures for rows in _batches(table, traffic, filters, kinds, names))
    records = [dict(zip(columns, row, strict=True)) for rows in batches for row in rows]
    if not records:
        spelling = NameCheck(filters.object_names)
        spelling.see(names.copy)
        spelling.check()
    return records


def export_table(
    table: Table,
    captures: Captures | Iterable[Traffic],
    filters: Filters,
    form: TableFormat,
    write: Write,
    kinds: tuple[str, ...] = (),
) -> int:
    """Gives the number of rows. Without a capture, not even the heading is written."""
    message_test(table, column_test(table, filters, kinds)[0])  # refuses a bad filter at once
    work, count, spelling = _Rows(table.name, filters, form, kinds), 0, NameCheck(filters.object_names)
    start = cache(lambda: work.writer(write, with_heading=True))

    def write_rows(lines: bytes) -> None:
        start()
        write(lines)

    captures = as_captures(captures)
    for rows, names in captures.results(work, write_rows):
        start()
        count += rows
        spelling.see(names.copy)
    if captures.passed_over:
        start()
    if start.cache_info().currsize and not (count or captures.may_hide_object):
        spelling.check()
    return count
