from contextlib import nullcontext
from functools import partial

import click

from acdissect.capture import expand_paths
from acdissect.cli.inputs import with_progress
from acdissect.cli.options import (
    files_argument,
    frames_option,
    seconds_option,
    sessions_option,
    transport_options,
)
from acdissect.cli.wildcard_output import WritesCapture
from acdissect.render.console import Console
from acdissect.render.sharing import conversion_lines
from acdissect.sharing.convert import Cut, convert
from acdissect.sharing.files import STANDARD_OUTPUT
from acdissect.streams import while_read
from acdissect.transport.tracker import TransportOptions


@click.command("convert", cls=WritesCapture)
@files_argument
@click.option(
    "-o", "--output", required=True, metavar="OUT", help="A .pcap or .pcapng file, or - for a pipe."
)
@sessions_option
@frames_option
@seconds_option
@click.option("--aclogview", is_flag=True, help="Move ports and IPv6 addresses to where aclogview looks.")
@transport_options
def command(
    files: tuple[str, ...],
    output: str,
    sessions: tuple[int, ...],
    frames: tuple[list[range], ...],
    seconds: tuple[tuple[float, float], ...],
    aclogview: bool,
    transport: TransportOptions,
) -> None:
    """Write the game's packets, unchanged, as pcap or pcapng for Wireshark and aclogview.

    Passwords stay in; 'scrub' takes them out. Several captures are joined into one.

    \b
    Examples:
      acdissect convert holtburger.cap -o session.pcapng
      acdissect convert evening.pcap --session 2 --time 10:00-12:30 -o fight.pcap
    """
    console = Console()
    cut = Cut(sessions, [one for ranges in frames for one in ranges], seconds)
    read = partial(with_progress, console)
    with while_read() if output == STANDARD_OUTPUT else nullcontext():
        done = convert(
            expand_paths(files), output, cut, transport, console.warn, for_aclogview=aclogview, read=read
        )
        for line in conversion_lines(done, output):
            (console.note if output == STANDARD_OUTPUT else console.line)(line)
