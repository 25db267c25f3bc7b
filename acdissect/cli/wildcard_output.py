"""`-o *.pcap` loses no capture, though the shell makes the first match the output.

A script that runs again over its own output can give the very same words, so neither is refused: the old
file is kept under another name, unless the new one is the same.
"""

import filecmp
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count, pairwise
from pathlib import Path
from typing import Any

import click

from acdissect.errors import cannot_write
from acdissect.render.console import Console
from acdissect.text import printable

_SUSPECT = "acdissect.wildcard_output"


class WritesCapture(click.Command):
    """A command that reads captures, and writes one to `output`."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        words = list(args)
        rest = super().parse_args(ctx, args)
        output, inputs = ctx.params.get("output"), ctx.params.get("files") or [ctx.params.get("file")]
        ctx.meta[_SUSPECT] = any(
            first == output and second in inputs and _may_be_matches(first, second)
            for first, second in pairwise(words)
        )
        return rest

    def invoke(self, ctx: click.Context) -> Any:
        if not ctx.meta.get(_SUSPECT):
            return super().invoke(ctx)
        with _keeping_old(ctx.params["output"]):
            return super().invoke(ctx)


def _may_be_matches(first: str, second: str) -> bool:
    """Shells sort by code, by the letters and digits alone, or with numbers by their value."""

    def letters(name: str) -> str:
        return re.sub(r"[\W_]", "", name.casefold())

    def numbered(name: str) -> str:
        return re.sub(r"\d+", lambda digits: digits[0].zfill(20), name.casefold())

    return (
        os.path.isfile(first)  # noqa: PTH113 (Path raises on too long a name)
        and os.path.exists(second)  # noqa: PTH110
        and any(key(first) <= key(second) for key in (str, letters, numbered))
    )


@contextmanager
def _keeping_old(output: str) -> Iterator[None]:
    names = (f"{output}.old{number if number > 1 else ''}" for number in count(1))
    kept = next(name for name in names if not os.path.lexists(name))
    try:
        try:
            os.link(os.path.realpath(output), kept)
        except OSError:  # not every file system has links
            shutil.copy2(output, kept)
    except OSError as error:
        with suppress(OSError):
            Path(kept).unlink()
        raise cannot_write(printable(kept), error) from error
    try:
        yield
    finally:
        with suppress(OSError):
            if Path(output).samefile(kept) or filecmp.cmp(output, kept, shallow=False):
                Path(kept).unlink()
            else:
                Console().warn(
                    f"the old {printable(output)} is kept as {printable(kept)}, in case a wildcard after -o "
                    f"named it. To replace a file outright, put the inputs before -o"
                )
