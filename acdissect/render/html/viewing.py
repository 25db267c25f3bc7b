"""`view`: from the name of one capture to its page, in a file, a pipe or the browser."""

import sys
import tempfile
import webbrowser
from contextlib import nullcontext
from pathlib import Path

from acdissect.capture import atomic_output, expand_paths
from acdissect.capture.discovery import only_one
from acdissect.collector import collector_paused
from acdissect.messages.filters import Filters
from acdissect.render.console import Console
from acdissect.render.html.capture_page import capture_page
from acdissect.sharing.files import STANDARD_OUTPUT, Read, captures_in, each_once, rereadable
from acdissect.traffic import Traffic
from acdissect.transport.tracker import TransportOptions


def view(
    file: str,
    output: str | None,
    filters: Filters,
    options: TransportOptions,
    console: Console,
    *,
    read: Read,
) -> None:
    """Without an `output`, the page is opened in the browser."""
    paths, warn = expand_paths([file]), each_once(console.warn)
    advice = "name one, or join them with 'acdissect convert'"
    capture = rereadable(only_one(captures_in(paths, warn), file, advice))

    def page() -> bytes:
        try:
            # A filtered capture may be endless.
            with nullcontext() if filters.narrows else collector_paused(ends_command=True):
                return capture_page(lambda: Traffic(read(capture), options, warn, capture), filters)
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
