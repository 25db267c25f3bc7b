"""Python's search for garbage, which would double the time of work that holds whole sessions."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused(*, ends_command: bool = False) -> Iterator[None]:
    """With `ends_command`, what the block made is not searched afterwards either, but counts as old."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if ends_command:
            gc.freeze()
            gc.unfreeze()
        if was_on:
            gc.enable()
