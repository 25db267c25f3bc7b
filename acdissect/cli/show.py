import click

from acdissect.archive.shortcut import NO_SHORTCUT, Shortcut
from acdissect.cli.archive_options import shortcut_option
from acdissect.cli.inputs import Inputs
from acdissect.cli.options import (
    context_options,
    files_argument,
    filter_options,
    listing_options,
    transport_options,
)
from acdissect.messages.filters import Filters
from acdissect.render.console import Console
from acdissect.render.listing import Form, Listing
from acdissect.streams import while_read
from acdissect.transport.tracker import TransportOptions


@click.command("show")
@files_argument
@click.option("--packets", is_flag=True, help="Print the transport's packets, not messages.")
@listing_options
@filter_options
@context_options
@shortcut_option
@transport_options
def command(
    files: tuple[str, ...],
    packets: bool,
    form: Form,
    filters: Filters,
    around: tuple[int, int],
    no_shortcut: bool,
    transport: TransportOptions,
) -> None:
    """Print one line a message: frame, seconds since the start, session, direction, name and main values.

    FILE is a capture, an archive, a folder, or - for standard input.

    \b
    Examples:
      acdissect show session.pcap
      acdissect show session.pcap --type Item_SetAppraiseInfo --object 0x77303030 -v
      acdissect show session.pcap --type Vendor_Buy -A 10 --exclude "Movement_*"
      acdissect show *.pcap --text "Academy Token" --json
    """
    console = Console()
    shortcut = NO_SHORTCUT if no_shortcut else Shortcut.of(filters)
    inputs = Inputs(files, transport, console, shortcut=shortcut)
    listing = Listing(console, form, filters, around)
    with while_read():
        for traffic in inputs:
            show = listing.packets if packets else listing.messages
            show(traffic, name_file=inputs.several)
        listing.explain_if_empty(inputs.passed_over, inputs.may_hide_object)
    inputs.finish()
