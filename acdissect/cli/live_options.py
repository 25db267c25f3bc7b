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
from acdissect.live.login import PASSWORD_VARIABLE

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
    """Makes a request to terminate, a closed terminal or Ctrl-Break end the command as tidily as Ctrl-C."""
    numbers = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGBREAK") if hasattr(signal, name)]
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as under nohup
        numbers.append(signal.SIGHUP)
    if threading.current_thread() is not threading.main_thread():
        numbers = []
    before = [signal.signal(number, signal.default_int_handler) for number in numbers]
    try:
        yield
    finally:
        for number, handler in zip(numbers, before, strict=True):
            signal.signal(number, handler)
