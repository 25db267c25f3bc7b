import sys
import tempfile
import webbrowser
from itertools import islice
from pathlib import Path

import click

from acdissect.capture import atomic_output, expand_paths
from acdissect.cli.inputs import with_progress
from acdissect.cli.options import filter_options, transport_options
from acdissect.errors import AcdissectError
from acdissect.messages.filters import Filters
from acdissect.render.console import Console
from acdissect.render.html.capture_page import capture_page
from acdissect.sharing.files import STANDARD_OUTPUT, captures_in, rereadable
from acdissect.traffic import Traffic
from acdissect.transport.tracker import TransportOptions


@click.command("view")
@click.argument("file", type=click.Path(readable=False))
@click.option(
    "-o", "--output", metavar="OUT.html", help="Write this file, or - for a pipe, and open nothing."
)
@click.option("--show-secrets", is_flag=True, help="Do not mask passwords in chat commands.")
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
    said: set[str] = set()

    def warn_once(text: str) -> None:  # the capture is read twice
        if text not in said:
            said.add(text)
            console.warn(text)

    paths = expand_paths([file])
    captures = list(islice(captures_in(paths, warn_once), 2))
    if len(captures) != 1:
        many = "several captures; name one, or join them with 'acdissect convert'"
        raise AcdissectError(f"{file} holds {many if captures else 'no capture'}")
    capture = rereadable(captures[0])

    def read() -> Traffic:
        return Traffic(with_progress(console, capture), transport, warn_once, capture)

    def page() -> bytes:
        try:
            return capture_page(read, filters, show_secrets=show_secrets)
        finally:
            console.clear_progress()

    if output is None:
        _open_in_browser(page(), console)
    elif output == STANDARD_OUTPUT:
        sys.stdout.buffer.write(page())
    else:
        with atomic_output(output, paths) as target:
            target.write(page())
        console.note(f"Wrote {output}.")


def _open_in_browser(page: bytes, console: Console) -> None:
    # Only its owner may enter the folder. It stays, because the browser may read it after we have ended.
    path = Path(tempfile.mkdtemp(prefix="acdissect-")) / "capture.html"
    with atomic_output(path) as target:
        target.write(page)
    console.note(f"Wrote {path}.")
    if not webbrowser.open(path.as_uri()):
        console.warn("no browser could be started; open that file yourself")
