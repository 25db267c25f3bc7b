from functools import partial

import click

from acdissect.archive.hits import Search
from acdissect.archive.versions import require
from acdissect.cli import COULD_NOT_RUN, FOUND_PROBLEM
from acdissect.cli.archive_options import jobs_option, scheduler_option, shortcut_option
from acdissect.cli.options import context_options, filter_options, listing_options, transport_options
from acdissect.messages.filters import Filters
from acdissect.render.console import Console
from acdissect.render.listing import Form
from acdissect.streams import while_read
from acdissect.transport.tracker import TransportOptions


@click.command("grep")
@click.argument("paths", metavar="PATH...", nargs=-1, type=click.Path(readable=False))
@filter_options
@context_options
@click.option(
    "--index",
    metavar="DIR",
    type=click.Path(readable=False),
    help="Search this index: all of it, or what it holds of PATH.",
)
@shortcut_option
@jobs_option
@scheduler_option
@listing_options
@transport_options
@click.pass_context
def command(
    ctx: click.Context,
    paths: tuple[str, ...],
    filters: Filters,
    around: tuple[int, int],
    index: str | None,
    no_shortcut: bool,
    jobs: int | None,
    scheduler: str | None,
    form: Form,
    transport: TransportOptions,
) -> None:
    """Print the messages that pass the filters, each with its file and frame.

    PATH is a capture, a zip or 7z archive, or a folder of them. The last line, on standard error, says how
    many files were searched, passed over, skipped and cut short.

    Exit status: 0 hits, 1 none, 2 could not search.

    \b
    Examples:
      acdissect grep retail --text "Academy Token"
      acdissect grep retail --type Vendor_Buy -A 5
      acdissect grep --index retail.index --object "Society Greeter" --json
    """
    console = Console()
    search = Search(filters, form, console.paint, *around)
    if index is not None:
        if form.show_secrets:
            ctx.fail("an index holds no secrets; search the captures for --show-secrets")
        if transport != TransportOptions() or scheduler:
            ctx.fail(
                "give --port, the seeds, --trust-invalid and --scheduler to 'index', not to a search of one"
            )
        require("archive", "grep --index", "duckdb")
        from acdissect.archive.indexed_search import search_index

        find = partial(search_index, index, paths, search)
    elif paths:
        from acdissect.archive.runner import Parallelism
        from acdissect.archive.search import search_files

        find = partial(
            search_files, paths, search, transport, Parallelism(jobs, scheduler), shortcut=not no_shortcut
        )
    else:
        ctx.fail("name the files or folders to search, or an index with --index")
    tally = None
    with while_read():
        tally = find(console)
    if tally is None:  # printing a hit failed, so there was one
        ctx.exit(COULD_NOT_RUN if console.has_reported_error else 0)
    console.note(tally.search_text())
    ctx.exit(COULD_NOT_RUN if tally.failed else 0 if tally.hits else FOUND_PROBLEM)
