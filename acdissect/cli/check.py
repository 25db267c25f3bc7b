from typing import Literal

import click

from acdissect.cli import FOUND_PROBLEM
from acdissect.cli.inputs import Inputs
from acdissect.cli.options import json_option, sessions_option, transport_options
from acdissect.conformance.check import Report, check
from acdissect.conformance.rules import RULES, choose_rules
from acdissect.conformance.rules.rule import SEVERITIES, Severity
from acdissect.render import findings as render
from acdissect.render.console import Console
from acdissect.render.junit import Case, Suite, write_junit
from acdissect.render.records import json_line
from acdissect.text import plural
from acdissect.traffic import Traffic
from acdissect.transport.tracker import TransportOptions


def _complete_rule(ctx: click.Context, param: click.Parameter, start: str) -> list[str]:
    return [name for name in RULES if name.startswith(start)]


def _missing_session(traffic: Traffic, sessions: tuple[int, ...]) -> str | None:
    count = traffic.tracker.session_count
    if sessions and max(sessions) >= count:
        return f"there is no session {max(sessions)}: it has {plural(count, 'session')}, counted from 0"
    return None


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

    inputs = Inputs(files, transport, console)
    failing = SEVERITIES[: SEVERITIES.index(fail_on) + 1]
    suites, failures, has_session = [], 0, not sessions
    for number, traffic in enumerate(inputs):
        report = Report(check(traffic, rules, side, sessions))
        failures += sum(report.counts[severity] for severity in failing)
        if problem := _missing_session(traffic, sessions):
            traffic.warn(problem)
        has_session |= not problem
        if as_json:
            console.json_writer()(json_line(render.report_record(traffic, report)))
        else:
            title = [render.title(traffic, console.paint)] * bool(inputs.several and report.groups)
            console.lines(
                [""] * bool(number) + title + [*render.report_lines(traffic, report, console.paint)]
            )
        if junit:
            suites.append(render.report_suite(traffic, report, rules, failing))
    inputs.failed |= not has_session
    if junit:
        if inputs.failed:
            suites.append(Suite("acdissect", [Case("input", "error", "An input could not be checked.")]))
        write_junit(junit, suites, inputs.paths)
    inputs.finish(FOUND_PROBLEM if failures else 0)
