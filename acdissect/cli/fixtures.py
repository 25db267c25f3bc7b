import click

from acdissect.capture.output_folder import make_folder
from acdissect.cli.inputs import Inputs
from acdissect.cli.options import filter_options, transport_options
from acdissect.messages.filters import Filters
from acdissect.render.console import Console
from acdissect.render.fixtures import choose_fixtures, write_fixtures
from acdissect.transport.tracker import TransportOptions


@click.command("fixtures")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(readable=False))
@click.option(
    "-o", "--output", required=True, metavar="DIR", type=click.Path(readable=False), help="Write here."
)
@click.option(
    "--count",
    type=click.IntRange(1, 1000),
    default=5,
    show_default=True,
    metavar="N",
    help="The most messages of one type.",
)
@click.option("--numeric", is_flag=True, help="Write enums and flags as numbers.")
@click.option("--show-secrets", is_flag=True, help="Do not mask passwords and tickets.")
@filter_options
@transport_options
def command(
    paths: tuple[str, ...],
    output: str,
    count: int,
    numeric: bool,
    show_secrets: bool,
    filters: Filters,
    transport: TransportOptions,
) -> None:
    """Write a few messages of each type, chosen to differ in their optional parts, to test a parser with.

    Each is a .bin with the bytes from the opcode on, and a .json with the record of 'show --json', which
    names its file and frame. PATH is a capture, an archive or a folder of them.

    \b
    Examples:
      acdissect fixtures retail -o tests/fixtures
      acdissect fixtures session.pcap --type CreateObject --count 20 --numeric -o objects
    """
    console = Console()
    inputs = Inputs(paths, transport, console)
    make_folder(output)  # fails now, not after a long search
    types = choose_fixtures(console, inputs, filters, count)
    write_fixtures(console, types, output, numeric=numeric)
    inputs.finish()
