import re
from functools import partial
from typing import Any, Literal

import click

from acdissect.archive.runner import Parallelism
from acdissect.archive.shortcut import NO_SHORTCUT, Shortcut
from acdissect.capture.output import atomic_output
from acdissect.cli.archive_options import parallel_options, shortcut_option
from acdissect.cli.inputs import Inputs
from acdissect.cli.options import files_argument, table_filter_options, transport_options
from acdissect.errors import AcdissectError
from acdissect.messages.filters import Filters
from acdissect.render.ace_sql.exporting import SQL_TABLES, Request, export_sql
from acdissect.render.console import Console
from acdissect.render.export import export_table, table_format
from acdissect.render.tables import TableFormat, standard_output
from acdissect.streams import while_read
from acdissect.text import plural
from acdissect.transport.tracker import TransportOptions
from acdissect.world.tables import TABLES


class Move(click.ParamType[tuple[int, int]]):
    name = "move"

    def convert(
        self, value: Any, param: click.Parameter | None, ctx: click.Context | None
    ) -> tuple[int, int]:
        if not (both := re.fullmatch(r"(?:0x)?([0-9a-f]{4})[:=](?:0x)?([0-9a-f]{4})", str(value).lower())):
            self.fail("give two landblocks of four hex digits each, such as 7303:7202", param, ctx)
        return int(both[1], 16), int(both[2], 16)


@click.command("export")
@click.argument("name", metavar="TABLE", type=click.Choice([*TABLES, *SQL_TABLES], case_sensitive=False))
@files_argument
@click.option(
    "--format",
    "form",
    type=click.Choice(["csv", "jsonl", "sql"], case_sensitive=False),
    help="By default csv, jsonl if the output ends in .jsonl or .json, or sql for weenies and landblocks.",
)
@click.option(
    "-o",
    "--output",
    metavar="FILE|DIR",
    type=click.Path(readable=False),
    help="Write here, not to standard output. SQL needs a folder.",
)
@click.option("--kind", "kinds", multiple=True, metavar="KIND", help="Only rows of this kind, such as npc.")
@click.option(
    "--move",
    "moves",
    type=Move(),
    multiple=True,
    metavar="FROM:TO",
    help="For SQL, put one landblock's content in another, such as 7303:7202.",
)
@table_filter_options
@shortcut_option
@parallel_options
@transport_options
def command(
    name: str,
    files: tuple[str, ...],
    form: TableFormat | Literal["sql"] | None,
    output: str | None,
    kinds: tuple[str, ...],
    moves: tuple[tuple[int, int], ...],
    filters: Filters,
    no_shortcut: bool,
    parallelism: Parallelism,
    transport: TransportOptions,
) -> None:
    """Write a table of what the captures show, or SQL that ACE loads. All of it cites file and frame.

    \b
    TABLE is one of:
      objects     one row an object, as it was last known
      appraisals  one row an appraisal, with the object's name
      vendors     one row an item on sale
      spawns      where each object in the open was first seen
      chat        all that was said, sent and received
      combat      attacks, hits, evasions, health, kills and deaths
      movement    each report of a position or a motion
      portals     where each stands, and where it led
      emotes      each line and reward of an NPC, with its trigger and delay
      books       one row a page
      loot        what each class of creature or chest held, and how often
      creatures   one row a class, with its level, attributes and weapons
      weenies     an SQL file for each class; loading it replaces the class
      landblocks  an SQL file for each landblock; loading it replaces the landblock

    --kind, --object and --text look at the row, and so does a --where that names only columns.
    The other filters look at the message that gave it.

    \b
    Examples:
      acdissect export vendors session.pcap -o vendors.csv
      acdissect export appraisals *.pcap --object "Academy Token" --format jsonl
      acdissect export creatures captures --kind creature --where "level > 50"
      acdissect export weenies captures --format sql -o Content/sql/weenies
    """
    console = Console()
    shortcut = (
        NO_SHORTCUT if no_shortcut or name in SQL_TABLES else Shortcut.for_rows(TABLES[name], filters, kinds)
    )
    inputs = Inputs(files, transport, console, parallelism, shortcut)
    if name in SQL_TABLES:
        if form not in (None, "sql") or output in (None, "", "-"):
            raise AcdissectError(f"{name} are SQL files in a folder; give --format sql -o DIR")
        assert output
        count = export_sql(
            inputs, Request(name, filters, kinds, dict(moves)), output, inputs.paths, console.warn
        )
        console.note(
            f"wrote {plural(count, 'file')} to {output}" if count else f"no files: no {name} were found"
        )
        return inputs.finish()
    if form == "sql" or moves:
        raise AcdissectError(f"{'--move' if moves else '--format sql'} is only for weenies and landblocks")
    export = partial(export_table, TABLES[name], inputs, filters, form or table_format(output), kinds=kinds)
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
                    if kinds or filters.where or filters.narrows
                    else f"no rows: nothing here belongs in {name}"
                )
    inputs.finish()
