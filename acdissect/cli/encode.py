import sys
from collections.abc import Iterator
from pathlib import Path

import click

from acdissect.cli import COULD_NOT_RUN
from acdissect.cli.options import DIRECTION
from acdissect.errors import AcdissectError
from acdissect.messages.encoding import encode_record
from acdissect.messages.pasted_json import pasted_records
from acdissect.render.console import Console
from acdissect.text import text_lines
from acdissect.transport.datagram import Direction


def _lines(source: str) -> Iterator[str]:
    if source == "-":
        yield from text_lines(sys.stdin.buffer)
    elif source.lstrip().startswith("{"):
        yield from source.splitlines()
    else:
        with Path(source).open("rb") as file:
            yield from text_lines(file)


@click.command("encode")
@click.argument("sources", metavar="[FILE|JSON...]", nargs=-1)
@click.option(
    "--direction", type=DIRECTION, help="For a name that travels both ways, if the JSON does not say."
)
@click.pass_context
def command(ctx: click.Context, sources: tuple[str, ...], direction: Direction | None) -> None:
    """Build messages from JSON as 'show --json' and 'decode --json' print it, and print one line of hex each.

    Reads standard input by default. Counts, lengths and padding are worked out.

    \b
    Example:
      echo '{"name": "Communication_Talk", "fields": {"text": "Hail!"}}' | acdissect encode
    """
    console = Console()
    failed = given = False
    for source in sources or ("-",):
        file = "" if source == "-" or source.lstrip().startswith("{") else f"{source}: "
        try:
            for number, record in pasted_records(_lines(source)):
                given = True
                try:
                    if isinstance(record, AcdissectError):
                        raise record
                    console.line(encode_record(record, direction).hex())
                except AcdissectError as error:
                    console.error(f"{file}line {number}: {error}")
                    failed = True
        except (FileNotFoundError, IsADirectoryError, PermissionError) as error:
            console.error(f"{file}{error.strerror}")
            failed = True
    if not (given or failed):
        console.warn("nothing to encode: the input is empty")
    ctx.exit(COULD_NOT_RUN if failed else 0)
