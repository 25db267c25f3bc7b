"""What `replay`, `serve` and `record` share."""

import getpass
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

import click

from acdissect.errors import AcdissectError
from acdissect.live.client import PASSWORD_VARIABLE

file_argument = click.argument("file", type=click.Path(readable=False))
session_option = click.option(
    "--session", type=click.IntRange(0), metavar="N", help="The session to play, if FILE has several."
)


def password_for(account: str) -> str:
    if password := os.environ.get(PASSWORD_VARIABLE):
        return password
    if sys.stdin and sys.stdin.isatty():
        try:
            return getpass.getpass(f"Password for {account}: ")
        except EOFError:
            pass
    raise AcdissectError(f"no password: set {PASSWORD_VARIABLE}, or run this in a terminal to be asked")


@contextmanager
def kill_as_interrupt() -> Iterator[None]:
    """Makes a request to terminate, or Ctrl-Break on Windows, end the command as tidily as Ctrl-C."""
    names = ("SIGINT", "SIGTERM", "SIGBREAK") if threading.current_thread() is threading.main_thread() else ()
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    before = [signal.signal(number, signal.default_int_handler) for number in numbers]
    try:
        yield
    finally:
        for number, handler in zip(numbers, before, strict=True):
            signal.signal(number, handler)
