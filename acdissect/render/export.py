"""`export`: one table of any number of captures."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from acdissect.messages.filters import Filters
from acdissect.messages.own_ids import OwnIds
from acdissect.render.state import unread_warning
from acdissect.render.tables import TableFormat, TableWriter, Write
from acdissect.traffic import Traffic
from acdissect.world.harvest import Harvest
from acdissect.world.names import means_player
from acdissect.world.row_filters import NameCheck, column_test, message_test, row_test
from acdissect.world.rows import Table


def table_format(output: str | None) -> TableFormat:
    return "jsonl" if output and Path(output).suffix.lower() in (".jsonl", ".json") else "csv"


def export_table(
    table: Table,
    captures: Iterable[Traffic],
    filters: Filters,
    form: TableFormat,
    write: Write,
    kinds: tuple[str, ...] = (),
) -> int:
    """Gives the number of rows. Without a capture, not even the heading is written."""
    filters, fits = column_test(table, filters, kinds)
    wanted = message_test(table, filters)
    names = [column.name for column in table.columns]
    ids = [column.name for column in table.columns if column.type == "id"]
    writer, count, spelling = None, 0, NameCheck(filters.object_names)
    for traffic in captures:
        writer = writer or TableWriter(write, form, names, ids)
        harvest = Harvest([table], wanted)
        own = OwnIds()
        keeps = row_test(table, filters, partial(getattr, traffic, "start_time"), own)
        messages = (
            own.watching(traffic.messages()) if means_player(filters.object_names) else traffic.messages()
        )
        for _, rows in harvest.batches(messages):
            for test in filter(None, (keeps, fits)):
                rows = list(filter(test, rows))
            writer.write(rows)
            count += len(rows)
        spelling.see(harvest.names)
        if harvest.unread:
            traffic.warn(unread_warning(harvest.unread))
    if writer and not count:
        spelling.check()
    return count
