import click

from acdissect.cli.inputs import Inputs
from acdissect.cli.options import files_argument, json_option, transport_options
from acdissect.messages.census import Census
from acdissect.render.console import Console
from acdissect.render.overview import overview_lines, overview_record
from acdissect.render.records import json_line
from acdissect.streams import while_read
from acdissect.transport.tracker import TransportOptions


@click.command("info")
@files_argument
@click.option("-v", "--verbose", is_flag=True, help="List every message type.")
@json_option
@transport_options
def command(files: tuple[str, ...], verbose: bool, as_json: bool, transport: TransportOptions) -> None:
    """Summarise each capture: sessions, connections, checksums and messages, and what failed to decode.

    \b
    Example:
      acdissect info session.pcap
    """
    console = Console()
    inputs = Inputs(files, transport, console)
    with while_read():
        for number, traffic in enumerate(inputs):
            census = Census(traffic.messages())
            if as_json:
                console.json_writer()(json_line(overview_record(traffic, census)))
            else:
                console.lines(
                    [""] * bool(number) + [*overview_lines(traffic, census, console.paint, all_types=verbose)]
                )
    inputs.finish()
