import click

from acdissect.archive.runner import Parallelism
from acdissect.cli.archive_options import parallel_options
from acdissect.cli.inputs import Inputs
from acdissect.cli.options import files_argument, json_option, transport_options
from acdissect.render.console import Console
from acdissect.render.overview import print_overviews
from acdissect.streams import while_read
from acdissect.transport.tracker import TransportOptions


@click.command("info")
@files_argument
@click.option("-v", "--verbose", is_flag=True, help="List every message type.")
@json_option
@parallel_options
@transport_options
def command(
    files: tuple[str, ...],
    verbose: bool,
    as_json: bool,
    parallelism: Parallelism,
    transport: TransportOptions,
) -> None:
    """Summarise each capture: sessions, connections, checksums and messages, and what failed to decode.

    \b
    Example:
      acdissect info session.pcap
    """
    console = Console()
    inputs = Inputs(files, transport, console, parallelism)
    with while_read():
        print_overviews(inputs, console, as_json=as_json, all_types=verbose)
    inputs.finish()
