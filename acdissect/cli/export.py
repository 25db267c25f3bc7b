from functools import partial

import click

from acdissect.capture.output import atomic_output
from acdissect.cli.inputs import Inputs
from acdissect.cli.options import files_argument, filter_options, transport_options
from acdissect.errors import AcdissectError
from acdissect.messages.filters import Filters
from acdissect.render.console import Console
from acdissect.render.export import export_table, table_format
from acdissect.render.tables import TableFormat, standard_output
from acdissect.streams import while_read
from acdissect.text import plural
from acdissect.transport.tracker import TransportOptions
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
    console = Console()
    inputs = Inputs(files, transport, console)
    export = partial(export_table, TABLES[name], inputs, filters, form or table_format(output))
    if output and output != "-":
        with atomic_output(output, inputs.paths) as file:
            count = export(file.write)
            if inputs.failed and not count:
                raise AcdissectError(f"{output} was not written")
        console.note(f"wrote {plural(count, 'row')} to {output}")
    else:
        with while_read():
            if not export(standard_output(console)) and not inputs.failed:
                console.note(
                    "no rows match the filters"
                    if filters.narrows
                    else f"no rows: nothing here belongs in {name}"
                )
    inputs.finish()
