from typing import Literal

import click

from acdissect.archive.runner import Parallelism
from acdissect.capture.output import check_outputs
from acdissect.cli import FOUND_PROBLEM
from acdissect.cli.archive_options import parallel_options
from acdissect.cli.inputs import Inputs
from acdissect.cli.options import json_option, sessions_option, transport_options
from acdissect.conformance.rules import RULES, choose_rules
from acdissect.conformance.rules.rule import SEVERITIES, Severity
from acdissect.render import findings as render
from acdissect.render.checking import Checking
from acdissect.render.console import Console
from acdissect.render.records import json_line
from acdissect.transport.tracker import TransportOptions


def _complete_rule(ctx: click.Context, param: click.Parameter, start: str) -> list[str]:
    return [name for name in RULES if name.startswith(start)]


@click.command("check")
@click.argument("files", metavar="FILE...", nargs=-1, type=click.Path(readable=False))
@click.option(
    "--select", multiple=True, metavar="RULE", shell_complete=_complete_rule, help="Only this rule, or glob."
)
@click.option(
    "--ignore", multiple=True, metavar="RULE", shell_complete=_complete_rule, help="Not this rule, or glob."
)
@click.option(
    "--side",
    type=click.Choice(["client", "server", "both"], case_sensitive=False),
    default="both",
    show_default=True,
    help="Whose faults to report.",
)
@sessions_option
@click.option(
    "--fail-on",
    type=click.Choice(SEVERITIES, case_sensitive=False),
    default="error",
    show_default=True,
    help="The mildest severity that gives exit status 1.",
)
@click.option("--list-rules", is_flag=True, help="List the rules, and check nothing.")
@json_option
@click.option("--junit", metavar="FILE", type=click.Path(readable=False), help="Also write JUnit XML.")
@parallel_options
@transport_options
def command(
    files: tuple[str, ...],
    select: tuple[str, ...],
    ignore: tuple[str, ...],
    side: Literal["client", "server", "both"],
    sessions: tuple[int, ...],
    fail_on: Severity,
    list_rules: bool,
    as_json: bool,
    junit: str | None,
    parallelism: Parallelism,
    transport: TransportOptions,
) -> None:
    """Report what is wrong with the traffic, what retail does, and what ACE will do about it.

    Exits with 1 if there is an error. Warnings and notes leave the status 0, unless --fail-on names them.

    \b
    Examples:
      acdissect check session.pcap
      acdissect check *.pcap --side client --ignore wrong-queue --junit check.xml
      acdissect check --list-rules --select "ace-*"
    """
    console = Console()
    rules = [
        rule for rule in choose_rules(select, ignore) if "both" in (side, rule.side) or side == rule.side
    ]
    if not rules:
        raise click.UsageError(f"none of the selected rules is about the {side}")
    if list_rules:
        if as_json:
            console.json_writer()(json_line(render.rules_record(rules)))
        else:
            console.lines(render.rule_lines(rules))
        return
    if not files:
        raise click.UsageError("Missing argument 'FILE...'.")

    inputs = Inputs(files, transport, console, parallelism)
    check_outputs([junit or None], inputs.paths)
    checking = Checking(console, rules, side, sessions, fail_on, as_json, for_junit=bool(junit))
    checking.report_all(inputs)
    inputs.failed |= not checking.has_session
    if junit:
        checking.write_junit(junit, inputs.paths, input_failed=inputs.failed)
    inputs.finish(FOUND_PROBLEM if checking.failures else 0)
