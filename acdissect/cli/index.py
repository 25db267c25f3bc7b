import click

from acdissect.cli import COULD_NOT_RUN
from acdissect.cli.archive_options import jobs_option, scheduler_option
from acdissect.cli.options import transport_options
from acdissect.render.console import Console
from acdissect.transport.tracker import TransportOptions


@click.command("index")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(readable=False))
@click.option(
    "--index", required=True, metavar="DIR", type=click.Path(readable=False), help="Keep the index here."
)
@jobs_option
@scheduler_option
@transport_options
@click.pass_context
def command(
    ctx: click.Context,
    paths: tuple[str, ...],
    index: str,
    jobs: int | None,
    scheduler: str | None,
    transport: TransportOptions,
) -> None:
    """Store captures as Parquet tables, for 'query' and 'grep --index'.

    PATH is a capture, a zip or 7z archive, or a folder of them. Run it again to take in what has changed, or
    to go on after an interruption.

    \b
    Example:
      acdissect index retail --index retail.index
    """
    from acdissect.archive.indexing import update_index
    from acdissect.archive.runner import Parallelism

    tally = update_index(paths, index, transport, Parallelism(jobs, scheduler), Console())
    ctx.exit(COULD_NOT_RUN if tally.failed else 0)
