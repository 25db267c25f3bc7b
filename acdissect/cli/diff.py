from dataclasses import replace
from typing import get_args

import click

from acdissect.archive.runner import Parallelism
from acdissect.capture.output import check_outputs
from acdissect.cli import FOUND_PROBLEM
from acdissect.cli.archive_options import parallel_options
from acdissect.cli.inputs import Inputs
from acdissect.cli.options import complete_type, transport_options
from acdissect.cli.report_options import report_options, with_noise
from acdissect.collector import collector_paused
from acdissect.conformance.diff.engine import compare
from acdissect.conformance.diff.options import Side
from acdissect.conformance.diff.profile import compare_habits
from acdissect.conformance.diff.sessions import actions_named, habits_of, one_session
from acdissect.render.console import Console
from acdissect.render.reporting import Reporting
from acdissect.transport.tracker import TransportOptions

_SESSION = click.IntRange(0)
_SESSION_OPTIONS = ("--reference-session", "--candidate-session")


@click.command("diff")
@click.argument("reference", type=click.Path(readable=False))
@click.argument("candidate", type=click.Path(readable=False))
@click.option(
    "--side",
    type=click.Choice(get_args(Side), case_sensitive=False),
    default="both",
    show_default=True,
    help="Whose messages to compare.",
)
@click.option("--profile", is_flag=True, help="Compare the habits of unrelated play. Takes folders too.")
@click.option(
    "--after",
    multiple=True,
    metavar="TYPE",
    shell_complete=complete_type,
    help="Set side by side what each server answered to this action. Implies --profile.",
)
@click.option("--session", type=_SESSION, metavar="N", help="Use this session of both captures, from 0.")
@click.option("--reference-session", type=_SESSION, metavar="N", help="Use this session of the reference.")
@click.option("--candidate-session", type=_SESSION, metavar="N", help="Use this session of the candidate.")
@report_options
@parallel_options
@transport_options
def command(
    reference: str,
    candidate: str,
    side: Side,
    profile: bool,
    after: tuple[str, ...],
    session: int | None,
    reference_session: int | None,
    candidate_session: int | None,
    reporting: Reporting,
    parallelism: Parallelism,
    transport: TransportOptions,
) -> None:
    """Say how two runs of one scenario differ: messages missing, extra, out of order, or changed.

    Object ids are matched one to one. Counters, times, the account's and character's names, lost packets and
    heartbeats make no difference, and what the server's dice decide is counted apart. The kinds, for
    --ignore, are missing, extra, order, queue, changed and malformed; with --profile also unseen,
    never_sent, cadence, answer, flag, default, range and layout.

    \b
    Examples:
      acdissect diff retail-client.pcap my-client.pcap --side client
      acdissect diff old.pcap new.pcap --ignore "Effects_*" --ignore Item_CreateObject:weenie.value
      acdissect diff retail-captures/ my-client.pcap --profile --side client
      acdissect diff retail-captures/ my-server.pcap --after Inventory_UseEvent
    """
    options = replace(reporting.options, side=side)
    titles = (reference, candidate)
    if reference == candidate == "-":
        raise click.UsageError("only one of the two captures can come from standard input")
    if options.strict and (profile or after):
        raise click.UsageError("--strict is for two runs of one scenario, not for --profile or --after")
    if (reporting.noise or reporting.show_chance) and (profile or after):
        raise click.UsageError("--noise and --chance are for two runs of one scenario, not for --profile")
    if parallelism.scheduler and not (profile or after):
        raise click.UsageError("--scheduler is for the many captures of --profile or --after")
    if after and side == "client":
        raise click.UsageError("--after compares what the servers sent, which --side client leaves out")
    console = Console()
    inputs = [Inputs([title], transport, console, parallelism) for title in titles]
    numbers = [session if own is None else own for own in (reference_session, candidate_session)]
    paths = [path for one in inputs for path in one.paths]
    check_outputs([reporting.junit, reporting.html], [*paths, *reporting.own_inputs])
    if profile or after:
        actions = actions_named(after) if after else None
        habits = [habits_of(*one, actions) for one in zip(inputs, titles, numbers, strict=True)]
        if actions and not any(one.answers for one in habits):
            console.warn(f"neither client sent {' or '.join(after)}")
        differs = reporting.publish_profile(
            compare_habits(habits[0], habits[1], options), console, titles, paths
        )
    else:
        with collector_paused(ends_command=True):
            damage: tuple[list[str], list[str]] = ([], [])
            sides = zip(inputs, titles, numbers, _SESSION_OPTIONS, damage, strict=True)
            runs = [one_session(*one) for one in sides]
            options = replace(with_noise(reporting, transport, session), side=side)
            console.restart_progress()
            report = compare(runs[0], runs[1], options, console.progress)
            console.clear_progress()
            report.damage, report.side = damage, options.side
            differs = reporting.publish(report, console, titles, paths)
    max(inputs, key=lambda one: one.failed).finish(FOUND_PROBLEM if differs else 0)
