from functools import partial

import click

from acdissect.cli.inputs import with_progress
from acdissect.cli.options import filter_options, transport_options
from acdissect.messages.filters import Filters
from acdissect.render.console import Console
from acdissect.render.html.viewing import view
from acdissect.transport.tracker import TransportOptions


@click.command("view")
@click.argument("file", type=click.Path(readable=False))
@click.option(
    "-o", "--output", metavar="OUT.html", help="Write this file, or - for a pipe, and open nothing."
)
@click.option("--show-secrets", is_flag=True, help="Do not mask passwords in chat commands and accounts.")
@filter_options
@transport_options
def command(
    file: str, output: str | None, show_secrets: bool, filters: Filters, transport: TransportOptions
) -> None:
    """Write a capture as one web page that works offline, and open it in the browser.

    The page has a timeline, the messages, their fields and bytes, the objects, and the findings of 'check'.
    It holds up to 250,000 messages, with names and chat as captured: 'scrub' first to publish it.

    \b
    Examples:
      acdissect view session.pcap
      acdissect view session.pcap --frames 4000-5000 -o fight.html
    """
    console = Console()
    view(file, output, filters, transport, console, read=partial(with_progress, console))
