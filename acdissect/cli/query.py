import sys

import click

from acdissect.archive.results import print_result
from acdissect.archive.versions import require
from acdissect.code_pages import LegacyDecoder
from acdissect.render.console import Console
from acdissect.streams import while_read
from acdissect.text import decode_text


@click.command("query")
@click.argument("sql")
@click.option(
    "--index", required=True, metavar="DIR", type=click.Path(readable=False), help="The index to read."
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a row.")
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV.")
def command(sql: str, index: str, as_json: bool, as_csv: bool) -> None:
    """Run DuckDB's SQL on an index. With - for SQL, it is read from standard input.

    The tables are captures, sessions, messages, objects, appraisals, vendors, spawns, chat, combat and
    movement, portals, emotes, books, loot and creatures.
    fields(direction, data) gives a message's fields as JSON.

    \b
    Examples:
      acdissect query "DESCRIBE messages" --index retail.index
      acdissect query "SELECT name, count(*) FROM messages GROUP BY 1 ORDER BY 2 DESC" --index retail.index
      acdissect query - --index retail.index --csv < prices.sql
    """
    if as_json and as_csv:
        raise click.UsageError("choose either --json or --csv")
    require("archive", "query", "duckdb")
    from acdissect.archive.querying import run_query

    console = Console()
    text = (
        decode_text(sys.stdin.buffer.read(), LegacyDecoder(is_piped=True, warn=console.warn))
        if sql == "-"
        else sql
    )
    with while_read(), run_query(text, index, console.warn) as result:
        print_result(console, result, "jsonl" if as_json else "csv" if as_csv else "table")
