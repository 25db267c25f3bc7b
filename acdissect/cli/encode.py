import click

from acdissect.cli import COULD_NOT_RUN
from acdissect.cli.options import DIRECTION
from acdissect.render.console import Console
from acdissect.render.pasted import print_encoded
from acdissect.streams import while_read
from acdissect.transport.datagram import Direction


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
    with while_read():
        print_encoded(console, sources, direction)
    ctx.exit(COULD_NOT_RUN if console.has_reported_error else 0)
