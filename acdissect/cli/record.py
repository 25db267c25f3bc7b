import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, suppress

import click

from acdissect.cli.live_options import heeding_interrupts
from acdissect.cli.options import filter_options, listing_options, transport_options
from acdissect.live.addresses import LOOPBACK, listening_address, server_address
from acdissect.live.loop import Sockets
from acdissect.live.recorder.interface import Interface, capture_filter
from acdissect.live.recorder.saving import LiveFile, through_proxy
from acdissect.messages.filters import Filters
from acdissect.render.console import Console
from acdissect.render.listing import Form, Listing
from acdissect.render.spooling import never_waiting
from acdissect.streams import while_read
from acdissect.text import plural, printable
from acdissect.traffic import Traffic
from acdissect.transport.datagram import Datagram, endpoint_text
from acdissect.transport.tracker import TransportOptions


def _shown_at_once(datagrams: Iterable[Datagram]) -> Iterator[Datagram]:
    for datagram in datagrams:
        yield datagram
        sys.stdout.flush()


@click.command("record")
@click.option("--server", metavar="HOST:PORT", help="Be a proxy for this server.")
@click.option(
    "--listen",
    metavar="HOST:PORT",
    help="Where the client finds the proxy. By default 127.0.0.1:9000; port 0 finds a free pair.",
)
@click.option(
    "--interface", metavar="NAME", help="Capture from here: ports 9000 to 9013, or those of --port."
)
@click.option(
    "-o", "--output", metavar="FILE", help="Save all traffic, whatever the filters: .pcap or .pcapng."
)
@click.option("--packets", is_flag=True, help="Print the transport's packets, not messages.")
@listing_options
@filter_options
@transport_options
def command(
    server: str | None,
    listen: str | None,
    interface: str | None,
    output: str | None,
    packets: bool,
    form: Form,
    filters: Filters,
    transport: TransportOptions,
) -> None:
    """Capture a client that has no logger, and print its messages as they pass, until Ctrl-C.

    The proxy needs no privileges: point the client at it. --interface needs Wireshark and the right to
    capture. The password is masked in the file too, unless --show-secrets is given.

    \b
    Examples:
      acdissect record --listen 127.0.0.1:9100 --server 127.0.0.1:9000 -o session.pcapng
      acdissect record --interface lo --port 9000 -o session.pcapng --type "Communication_*"
    """
    if (server is None) == (interface is None) or (interface is not None and listen is not None):
        raise click.UsageError(
            "give either --server, with --listen for the proxy's own address, or --interface"
        )
    if output == "-":
        raise click.UsageError("-o needs a file: standard output is where the messages are printed")
    console = Console()
    traffic = file = None
    only_prints = server is None and output is None
    with heeding_interrupts(), while_read() if only_prints else never_waiting():
        with suppress(KeyboardInterrupt), ExitStack() as stack:
            if server is not None:
                target, sockets = server_address(server), stack.enter_context(Sockets())
                address = sockets.listen(listening_address(listen or LOOPBACK))
                source = through_proxy(sockets, address, target, console.warn)
                ready = f"listening on {endpoint_text(address)} for {endpoint_text(target)}"
            else:
                wanted = capture_filter(transport.ports)
                source = stack.enter_context(closing(Interface(str(interface), wanted))).datagrams()
                ready = f"capturing {wanted} on {interface}"
            stack.enter_context(closing(source))
            if output is not None:
                file = stack.enter_context(closing(LiveFile(output, show_secrets=form.show_secrets)))
            datagrams = file.copied(source) if file else source
            click.echo(printable(ready), err=form.as_json)
            traffic, listing = (
                Traffic(_shown_at_once(datagrams), transport, console.warn),
                Listing(console, form, filters),
            )
            (listing.packets if packets else listing.messages)(traffic, name_file=False)
        if file and file.has_old_content:
            console.note(f"no traffic came, so {output} is as it was")
        elif traffic:
            counts = traffic.tracker.counts
            place = f", saved in {output}" if output else ""
            console.note(f"{plural(counts.messages, 'message')} in {plural(counts.packets, 'packet')}{place}")
