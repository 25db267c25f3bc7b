from functools import partial

import click

from acdissect.capture import expand_paths
from acdissect.cli.inputs import with_progress
from acdissect.cli.options import files_argument, json_option, transport_options
from acdissect.cli.wildcard_output import WritesCapture
from acdissect.render.console import Console
from acdissect.render.records import json_line
from acdissect.render.sharing import scrubbing_lines, scrubbing_record
from acdissect.sharing.files import STANDARD_OUTPUT
from acdissect.sharing.scrub import scrub
from acdissect.transport.tracker import TransportOptions


@click.command("scrub", cls=WritesCapture)
@files_argument
@click.option(
    "-o", "--output", required=True, metavar="OUT", help="A .pcap or .pcapng file, or - for a pipe."
)
@click.option("--keep-chat", is_flag=True, help="Keep what players typed, but for names and passwords.")
@click.option("-v", "--verbose", is_flag=True, help="List each name and address with its stand-in.")
@json_option
@transport_options
def command(
    files: tuple[str, ...],
    output: str,
    keep_chat: bool,
    verbose: bool,
    as_json: bool,
    transport: TransportOptions,
) -> None:
    """Make a capture fit to publish.

    Replaces passwords, tickets, accounts, players' names, typed text and addresses. Drops other traffic, file
    comments and whatever cannot be decoded. Several captures are joined into one.

    \b
    Examples:
      acdissect scrub session.pcapng -o public.pcapng
      acdissect scrub session.pcapng --keep-chat -v -o public.pcap
    """
    console = Console()
    read = partial(with_progress, console)
    done = scrub(expand_paths(files), output, transport, console.warn, keep_chat=keep_chat, read=read)
    say = console.note if output == STANDARD_OUTPUT else console.line
    if not as_json:
        for line in scrubbing_lines(done, output, with_names=verbose, keep_chat=keep_chat):
            say(line)
    elif output == STANDARD_OUTPUT:
        say(json_line(scrubbing_record(done, with_names=verbose)).decode().rstrip())
    else:
        console.json_writer()(json_line(scrubbing_record(done, with_names=verbose)))
