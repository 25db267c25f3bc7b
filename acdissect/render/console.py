"""Results go to standard output; warnings and progress to standard error, and never across each other."""

import os
import sys
import time
from collections.abc import Callable, Iterable

import click

from acdissect.errors import with_flags
from acdissect.text import printable

_PROGRESS_DELAY = 1.0
_PROGRESS_INTERVAL = 0.2
_BAR_WIDTH = 24
_STD_OUTPUT_HANDLE = -11
_PROCESS_ESCAPE_CODES = 0x5  # ENABLE_PROCESSED_OUTPUT and ENABLE_VIRTUAL_TERMINAL_PROCESSING

# Takes text and a colour's name, or "dim" or "bold".
Paint = Callable[[str, str], str]


def no_paint(text: str, style: str) -> str:
    return text


def ansi_paint(text: str, style: str) -> str:
    if style in ("dim", "bold"):
        return click.style(text, dim=style == "dim" or None, bold=style == "bold" or None)
    return click.style(text, fg=style)


def _shows_colour() -> bool:
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    return sys.platform != "win32" or _enable_escape_codes()


def _enable_escape_codes() -> bool:
    """A classic Windows console prints them as text until it is asked not to. An old one refuses."""
    import ctypes

    kernel = ctypes.WinDLL("kernel32")  # type: ignore[attr-defined]
    kernel.GetStdHandle.restype = ctypes.c_void_p
    handle, mode = ctypes.c_void_p(kernel.GetStdHandle(_STD_OUTPUT_HANDLE)), ctypes.c_uint32()
    return bool(
        kernel.GetConsoleMode(handle, ctypes.byref(mode))
        and kernel.SetConsoleMode(handle, mode.value | _PROCESS_ESCAPE_CODES)
    )


class Console:
    def __init__(self) -> None:
        self._is_terminal = sys.stdout.isatty()
        self.shows_progress = sys.stderr.isatty()
        self.paint: Paint = ansi_paint if _shows_colour() else no_paint
        self._started = time.monotonic()
        self._next_progress = self._started + _PROGRESS_DELAY
        self._progress_width = 0
        self.has_reported_error = False

    def line(self, text: str) -> None:
        """Print text in which whatever came from a capture has been made printable."""
        if self._is_terminal:
            self.clear_progress()
            click.echo(text)
        else:
            sys.stdout.write(text + "\n")

    def lines(self, lines: Iterable[str]) -> None:
        self.line("\n".join(lines))

    def json_writer(self) -> Callable[[bytes], object]:
        """Takes what `json_line` gives, by the shortest way."""
        if self._is_terminal or not hasattr(sys.stdout, "buffer"):
            return lambda data: self.line(data.decode().removesuffix("\n"))
        sys.stdout.flush()
        return sys.stdout.buffer.write

    def note(self, text: str) -> None:
        self.clear_progress()
        sys.stdout.flush()
        click.echo(printable(text), err=True)

    def warn(self, text: str) -> None:
        self.note(f"warning: {with_flags(text)}")

    def error(self, text: str) -> None:
        self.has_reported_error = True
        self.note(f"error: {with_flags(text)}")

    def restart_progress(self) -> None:
        self._started = time.monotonic()

    def progress(self, fraction: float | None, detail: str) -> None:
        """Show how far a long job is. `fraction` is None where the end is not known."""
        now = time.monotonic()
        if not self.shows_progress or now < self._next_progress:
            return
        self._next_progress = now + _PROGRESS_INTERVAL
        text = printable(detail)
        if fraction:
            fraction = min(fraction, 1)
            minutes, seconds = divmod(round((now - self._started) * (1 - fraction) / fraction), 60)
            bar = ("#" * round(fraction * _BAR_WIDTH)).ljust(_BAR_WIDTH, "-")
            text = f"[{bar}] {fraction:4.0%}  {minutes}:{seconds:02} left  {text}"
        text = text[:79]
        click.echo("\r" + text.ljust(self._progress_width), err=True, nl=False)
        self._progress_width = len(text)

    def clear_progress(self) -> None:
        if self._progress_width:
            click.echo("\r" + " " * self._progress_width + "\r", err=True, nl=False)
            self._progress_width = 0
