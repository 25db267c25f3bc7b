from contextlib import suppress

import click

from acdissect.cli.live_options import heeding_interrupts, password_for, session_option
from acdissect.cli.options import Decorator, transport_options
from acdissect.live.addresses import listening_address
from acdissect.live.login import Login
from acdissect.live.loop import Sockets, run
from acdissect.live.recorded.loading import load_recording
from acdissect.live.server.listener import Server
from acdissect.live.server.playback import SAMPLE, ServedRecording
from acdissect.live.server.scripting import load_script
from acdissect.live.server.session import ServerConfig
from acdissect.live.server.triggers import ALWAYS, add_faults
from acdissect.render.console import Console
from acdissect.render.spooling import never_waiting
from acdissect.text import printable
from acdissect.transport.datagram import endpoint_text
from acdissect.transport.tracker import TransportOptions


def _fault(name: str, effect: str) -> Decorator:
    return click.option(name, type=click.IntRange(0, ALWAYS), default=0, metavar="CHANCE", help=effect)


@click.command("serve")
@click.argument("file", type=click.Path(readable=False), required=False)
@click.option(
    "--listen",
    default="127.0.0.1:9000",
    show_default=True,
    metavar="HOST:PORT",
    help="The first of the two ports. Port 0 finds a free pair.",
)
@click.option(
    "--account", metavar="NAME", help="Take only this account, with ACDISSECT_PASSWORD or a prompt."
)
@session_option
@_fault("--drop", "Lose packets, both ways.")
@_fault("--duplicate", "Pass packets twice.")
@_fault("--reorder", "Hold packets back while others pass.")
@_fault("--corrupt", "Flip a bit in packets.")
@click.option("--random-seed", type=int, metavar="N", help="Make the chances repeatable.")
@click.option(
    "--script", "scripts", multiple=True, metavar="FILE.py", help="Load triggers from this Python file."
)
@transport_options
def command(
    file: str | None,
    listen: str,
    account: str | None,
    session: int | None,
    random_seed: int | None,
    scripts: tuple[str, ...],
    transport: TransportOptions,
    **faults: int,
) -> None:
    """Play the server's side of a recording to any client, until Ctrl-C.

    Without FILE it serves a small sample world. Each request gets its recorded answers, and the rest of the
    world follows what the client does and where it walks. The handshake and the transport are as strict as
    ACE's. A CHANCE runs from 0 (never) to 1000 (always), and applies after the handshake.

    \b
    Examples:
      acdissect serve session.pcap --listen 127.0.0.1:9000
      acdissect serve session.pcap --drop 100 --reorder 100 --random-seed 1
    """
    console = Console()

    def log(text: str) -> None:
        console.line(printable(text))

    wanted = listening_address(listen)
    served = ServedRecording(
        load_recording(SAMPLE if file is None else file, session, transport, console.warn)
    )
    for warning in served.warnings:
        console.warn(warning)
    login = None if account is None else Login(account, password_for(account))
    with heeding_interrupts(), never_waiting(), suppress(KeyboardInterrupt), Sockets() as sockets:
        address = sockets.listen(wanted)
        server = Server(address, ServerConfig(served, log, console.warn, random_seed), login)
        for script in scripts:
            load_script(script, server, console.warn)
        add_faults(server.triggers, **faults)
        log(f"listening on {endpoint_text(address)}")
        run(server, sockets)
