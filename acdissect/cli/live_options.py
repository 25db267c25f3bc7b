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
from acdissect.transport.login import masked_account

file_argument = click.argument("file", type=click.Path(readable=False))
session_option = click.option(
    "--session", type=click.IntRange(0), metavar="N", help="The session to play, if FILE has several."
)


def password_for(account: str) -> str:
    if password := os.environ.get(PASSWORD_VARIABLE):
        return password
    if sys.stdin and sys.stdin.isatty():
        try:
            return getpass.getpass(f"Password for {masked_account(account)}: ")
        except EOFError:
            pass
    raise AcdissectError(f"no password: set {PASSWORD_VARIABLE}, or run this in a terminal to be asked")


@contextmanager
def heeding_interrupts() -> Iterator[None]:
    """A script's background job ignores SIGINT, which is how these commands are meant to be stopped."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        yield
    except KeyboardInterrupt:
        raise KeyboardInterrupt from None  # their status is that of Ctrl-C, whichever signal came
    finally:
        signal.signal(signal.SIGINT, before)
