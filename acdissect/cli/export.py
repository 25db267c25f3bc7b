from contextlib import ExitStack
from pathlib import Path

import click

from acdissect.capture.output import atomic_output
from acdissect.cli.inputs import Inputs
from acdissect.cli.options import files_argument, filter_options, transport_options
from acdissect.errors import AcdissectError
from acdissect.messages.filters import Filters
from acdissect.render.console import Console
from acdissect.render.state import unread_warning
from acdissect.render.tables import TableFormat, TableWriter, standard_output
from acdissect.text import plural
from acdissect.transport.tracker import TransportOptions
from acdissect.world.harvest import Harvest
from acdissect.world.row_filters import NameCheck, message_test, row_test
from acdissect.world.tables import TABLES


@click.command("export")
@click.argument("name", metavar="TABLE", type=click.Choice(list(TABLES), case_sensitive=False))
@files_argument
@click.option(
    "--format",
    "form",
    type=click.Choice(["csv", "jsonl"], case_sensitive=False),
    help="By default csv, or jsonl if the output's name ends in .jsonl or .json.",
)
@click.option(
    "-o",
    "--output",
    metavar="FILE",
    type=click.Path(readable=False),
    help="Write here, not to standard output.",
)
@filter_options
@transport_options
def command(
    name: str,
    files: tuple[str, ...],
    form: TableFormat | None,
    output: str | None,
    filters: Filters,
    transport: TransportOptions,
) -> None:
    """Write a table of what the captures show. Every row cites its file and frame.

    \b
    TABLE is one of:
      objects     one row an object, as it was last known
      appraisals  one row an appraisal, with the object's name
      vendors     one row an item on sale
      spawns      where each object in the open was first seen
      chat        all that was said, sent and received
      combat      attacks, hits, evasions, health, kills and deaths
      movement    each report of a position or a motion

    --object and --text look at the row. The other filters look at the message that gave it.

    \b
    Examples:
      acdissect export vendors session.pcap -o vendors.csv
      acdissect export appraisals *.pcap --object "Academy Token" --format jsonl
    """
    console, table = Console(), TABLES[name]
    inputs = Inputs(files, transport, console)
    wanted, keeps = message_test(table, filters), row_test(table, filters)
    output = None if output == "-" else output
    form = form or ("jsonl" if output and Path(output).suffix.lower() in (".jsonl", ".json") else "csv")
    writer, count, spelling = None, 0, NameCheck(filters.object_names)
    with ExitStack() as stack:
        write = stack.enter_context(atomic_output(output, inputs.paths)).write if output else None
        for traffic in inputs:
            writer = writer or TableWriter(
                write or standard_output(console),
                form,
                [column.name for column in table.columns],
                [column.name for column in table.columns if column.type == "id"],
            )
            harvest = Harvest([table], wanted)
            for _, rows in harvest.batches(traffic.messages()):
                rows = list(filter(keeps, rows)) if keeps else rows
                writer.write(rows)
                count += len(rows)
            spelling.see(harvest)
            if harvest.unread:
                traffic.warn(unread_warning(harvest.unread))
        if writer and not count:
            spelling.check()
        if output and inputs.failed and not count:
            raise AcdissectError(f"{output} was not written")
    if output:
        console.note(f"wrote {plural(count, 'row')} to {output}")
    elif writer and not count:
        console.note(
            "no rows match the filters" if filters.narrows else f"no rows: nothing here belongs in {name}"
        )
    inputs.finish()
