"""How every command ends: its status, and what signals and failures make of it."""

import os
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import click

from acdissect.errors import AcdissectError, reason, with_flags
from acdissect.streams import drop_output

FOUND_PROBLEM = 1
COULD_NOT_RUN = 2
DEBUG_VARIABLE = "ACDISSECT_DEBUG"

_STATUS_OF_SIGNAL_0 = 128
_SECONDS_TO_TIDY_UP = 2


class _Signalled(KeyboardInterrupt):
    def __init__(self, number: int) -> None:
        self.number = number


@contextmanager
def signals_as_interrupts() -> Iterator[None]:
    """Makes a request to terminate, a closed terminal or Ctrl-Break end a command as tidily as Ctrl-C."""
    deaf_until = 0.0

    def interrupt(number: int, frame: object) -> None:
        nonlocal deaf_until
        # `timeout` and a closing terminal send theirs twice, and the second would cut the tidying short.
        if time.monotonic() >= deaf_until:
            deaf_until = time.monotonic() + _SECONDS_TO_TIDY_UP
            raise _Signalled(number)

    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]
    if threading.current_thread() is not threading.main_thread():
        numbers = []
    # One that is ignored, as under nohup, stays so.
    numbers = [number for number in numbers if signal.getsignal(number) == signal.SIG_DFL]
    for number in numbers:
        signal.signal(number, interrupt)
    try:
        yield
    finally:
        # The second may be still to come, and would replace the status with which the process is ending.
        afterwards = signal.SIG_IGN if time.monotonic() < deaf_until else signal.SIG_DFL
        for number in numbers:
            signal.signal(number, afterwards)


@contextmanager
def failures_as_status() -> Iterator[None]:
    """Status 1 is a verdict on the traffic, so nothing else may end a command with it."""
    try:
        try:
            yield
        except KeyboardInterrupt:
            drop_output()
            raise
        finally:
            sys.stdout.flush()
    except (click.ClickException, click.exceptions.Exit):
        raise
    except (KeyboardInterrupt, click.Abort) as interrupt:
        number = interrupt.number if isinstance(interrupt, _Signalled) else signal.SIGINT
        raise click.exceptions.Exit(_STATUS_OF_SIGNAL_0 + number) from None
    except Exception as error:
        if os.environ.get(DEBUG_VARIABLE) and not isinstance(error, AcdissectError | OSError | MemoryError):
            raise
        error.__traceback__ = None  # it holds all that the command had in memory
        _report(error)
        raise click.exceptions.Exit(COULD_NOT_RUN) from None


def _report(error: Exception) -> None:
    if isinstance(error, AcdissectError):
        cause = str(error)
    elif isinstance(error, MemoryError):
        cause = "out of memory; 'acdissect convert' can cut a capture into smaller ones"
    elif isinstance(error, OSError):
        cause = f"{error.filename}: {reason(error)}" if error.filename else reason(error)
    else:
        cause = f"a fault in acdissect: {error!r}; set {DEBUG_VARIABLE}=1 to see where"
    from acdissect.text import printable

    with suppress(AcdissectError):  # standard error may be on the full disk too
        click.echo(f"error: {printable(with_flags(cause))}", err=True)
