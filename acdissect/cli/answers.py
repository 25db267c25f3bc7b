import click

from acdissect.cli import FOUND_PROBLEM
from acdissect.cli.inputs import Inputs
from acdissect.cli.options import filter_options, listing_options, transport_options
from acdissect.conformance.answers.comparing import compare_summaries
from acdissect.messages.filters import Filters
from acdissect.render.answers import AnswerListing, print_comparison, print_summary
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
@transport_options
@click.pass_context
def command(
    ctx: click.Context,
    paths: tuple[str, ...],
    summary: bool,
    against: tuple[str, ...],
    form: Form,
    filters: Filters,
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
    inputs, others = Inputs(paths, transport, console), Inputs(against, transport, console)

    def read(captures: Inputs) -> AnswerListing:
        listing = AnswerListing(console, form, filters, lists=lists)
        for traffic in captures:
            listing.add(traffic, name_file=captures.several)
        listing.finish()
        return listing

    if against:
        old, new = read(inputs).summary, read(others).summary
        inputs.failed |= others.failed
        marks = compare_summaries(old, new)
        if not inputs.failed or (old.actions and new.actions):
            sides = ", ".join(paths), ", ".join(against)
            print_comparison(console, sides, old, new, marks, as_json=form.as_json)
        inputs.finish(FOUND_PROBLEM if marks else 0)
    with while_read():
        found = read(inputs).summary
        if lists and found.actions and not form.as_json:
            console.line("")
        if summary or not form.as_json:
            print_summary(console, found, as_json=form.as_json)
    inputs.finish()
