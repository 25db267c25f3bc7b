"""The options of the commands that read many captures."""

import click

from acdissect.archive.runner import Parallelism
from acdissect.cli.options import grouped

jobs_option = click.option(
    "-j", "--jobs", type=click.IntRange(1, 256), metavar="N", help="Use N processes. By default, one a core."
)
scheduler_option = click.option(
    "--scheduler", metavar="ADDRESS", help="Work on this Dask cluster, which must see the same paths."
)
shortcut_option = click.option(
    "--no-shortcut",
    is_flag=True,
    help="Decode every capture, even one whose bytes rule out a hit.",
)
parallel_options = grouped("parallelism", Parallelism, jobs=jobs_option, scheduler=scheduler_option)
