import click

from acdissect.archive.runner import Parallelism
from acdissect.archive.shortcut import NO_SHORTCUT, Shortcut
from acdissect.cli import FOUND_PROBLEM
from acdissect.cli.archive_options import parallel_options, shortcut_option
from acdissect.cli.inputs import Inputs
from acdissect.cli.options import filter_options, listing_options, transport_options
from acdissect.conformance.answers.comparing import compare_summaries
from acdissect.conformance.answers.summary import Summary
from acdissect.messages.filters import Filters
from acdissect.render.answers import print_comparison, print_summary, read_answers
from acdissect.render.console import Console
from acdissect.render.listing import Form
from acdissect.streams import while_read
from acdissect.transport.tracker import TransportOptions

_PATH = click.Path(readable=False)


@click.command("answers")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=_PATH)
@click.option("--summary", is_flag=True, help="Print only what is usual for each action.")
@click.option(
    "--against", metavar="PATH", multiple=True, type=_PATH, help="Compare this server with that of PATH..."
)
@listing_options
@filter_options
@shortcut_option
@parallel_options
@transport_options
@click.pass_context
def command(
    ctx: click.Context,
    paths: tuple[str, ...],
    summary: bool,
    against: tuple[str, ...],
    form: Form,
    filters: Filters,
    no_shortcut: bool,
    parallelism: Parallelism,
    transport: TransportOptions,
) -> None:
    """Print each action of the client with the server's answers and their delays, then what is usual.

    PATH is a capture, an archive or a folder. With --against it is the reference, and the exit status is 1
    if the other server has a missing, extra, reordered or much later answer.

    \b
    Examples:
      acdissect answers session.pcap --type GiveObjectRequest
      acdissect answers retail --summary --type "Magic_Cast*"
      acdissect answers retail.pcap --against my-server.pcap
    """
    if filters.duplicates:
        ctx.fail("an answer never counts twice; 'show --duplicates' lists the repeats")
    console = Console()
    lists = not (summary or against)
    shortcut = NO_SHORTCUT if no_shortcut else Shortcut.of(filters)
    inputs, others = (Inputs(one, transport, console, parallelism, shortcut) for one in (paths, against))

    def read(captures: Inputs) -> Summary:
        return read_answers(captures, console, form, filters, lists=lists)

    if against:
        old, new = read(inputs), read(others)
        inputs.failed |= others.failed
        inputs.passed_over += others.passed_over
        marks = compare_summaries(old, new)
        if not inputs.failed or (old.actions and new.actions):
            sides = ", ".join(paths), ", ".join(against)
            print_comparison(console, sides, old, new, marks, as_json=form.as_json)
        inputs.finish(FOUND_PROBLEM if marks else 0)
    with while_read():
        found = read(inputs)
        if lists and found.actions and not form.as_json:
            console.line("")
        if summary or not form.as_json:
            print_summary(console, found, as_json=form.as_json)
    inputs.finish()
