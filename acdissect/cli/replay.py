from collections import Counter
from typing import Any

import click

from acdissect.capture.output import check_outputs
from acdissect.cli import FOUND_PROBLEM
from acdissect.cli.live_options import file_argument, heeding_interrupts, password_for, session_option
from acdissect.cli.options import Frames, transport_options
from acdissect.cli.report_options import report_options, with_noise
from acdissect.cli.wildcard_output import WritesCapture
from acdissect.collector import collector_paused
from acdissect.live.addresses import server_address
from acdissect.live.client.transport import CONNECT_DELAY
from acdissect.live.login import Login
from acdissect.live.recorded.loading import load_recording
from acdissect.live.replay.plan import Plan
from acdissect.live.replay.running import play
from acdissect.live.replay.schedule import TIMEOUT, Schedule, Settings
from acdissect.live.supplied import DatIterations
from acdissect.render.console import Console
from acdissect.render.records import json_line
from acdissect.render.replay import plan_lines, plan_records, run_lines, run_record
from acdissect.render.reporting import Reporting
from acdissect.render.spooling import never_waiting
from acdissect.text import plural
from acdissect.transport.datagram import endpoint_text
from acdissect.transport.tracker import TransportOptions


def _iterations(ctx: click.Context, param: click.Parameter, value: str | None) -> DatIterations | None:
    try:
        return None if value is None else DatIterations(*map(int, value.split(",")))
    except (TypeError, ValueError):
        raise click.BadParameter(f"'{value}' is not three numbers such as 2072,982,994") from None


@click.command("replay", cls=WritesCapture)
@file_argument
@click.option(
    "--server", metavar="HOST:PORT", help="The first of the server's two ports. Never taken from FILE."
)
@click.option("--account", metavar="NAME", help="Its password comes from ACDISSECT_PASSWORD or a prompt.")
@click.option("--character", metavar="NAME", help="By default the one just created, or the first available.")
@session_option
@click.option(
    "--frames", type=Frames(), multiple=True, metavar="A-B", help="Send only the actions in these frames."
)
@click.option(
    "--speed", type=float, default=1, metavar="FACTOR", help="Divide the pauses; 0 leaves them out."
)
@click.option(
    "--timeout",
    type=float,
    default=TIMEOUT,
    show_default=True,
    metavar="SECONDS",
    help="How long to wait for an answer or an object.",
)
@click.option(
    "--connect-delay",
    type=float,
    default=CONNECT_DELAY,
    show_default=True,
    metavar="SECONDS",
    help="The wait before the first ConnectResponse.",
)
@click.option(
    "--dat-iterations",
    callback=_iterations,
    metavar="PORTAL,CELL,LANGUAGE",
    help="Claim these. By default the last of retail, or the recording's if those are later.",
)
@click.option("--allow-create", is_flag=True, help="Send the recording's requests to create a character.")
@click.option("--allow-delete", is_flag=True, help="Send its requests to delete a character.")
@click.option("--allow-commands", is_flag=True, help="Send its @ commands.")
@click.option("--stop-on-mismatch", is_flag=True, help="Log off at the first action that has to be skipped.")
@click.option("--dry-run", is_flag=True, help="List what would be sent. Needs no server.")
@click.option(
    "-o", "--output", metavar="FILE", help="Save the run, also if it fails, with the password masked."
)
@report_options
@transport_options
def command(
    file: str,
    server: str | None,
    account: str | None,
    session: int | None,
    frames: tuple[list[range], ...],
    dry_run: bool,
    output: str | None,
    reporting: Reporting,
    transport: TransportOptions,
    **settings: Any,
) -> None:
    """Log in to a server, do what the recorded client did, and say where the answers differ.

    The actions are real: use a server and an account that you can spare. Exit status: 0 no difference, 1 a
    difference or a skipped action, 2 the replay could not be done.

    \b
    Examples:
      acdissect replay session.pcap --dry-run
      acdissect replay session.pcap --server 127.0.0.1:9000 --account tester -o run.pcapng
      acdissect replay retail.pcap --server 127.0.0.1:9000 --account tester --speed 4 --allow-create
    """
    if not dry_run and (server is None or account is None):
        raise click.UsageError("a replay needs --server and --account; --dry-run needs neither")
    if output == "-":
        raise click.UsageError("-o needs a file: standard output is where the report is printed")
    console = Console()
    chosen = Settings(frames=tuple(one for ranges in frames for one in ranges), **settings)
    with collector_paused():
        recording = load_recording(file, session, transport, console.warn)
    if dry_run or server is None or account is None:
        schedule = Schedule(recording, chosen)
        if reporting.as_json:
            for record in plan_records(schedule):
                console.json_writer()(json_line(record))
        else:
            for line in plan_lines(schedule, console.paint):
                console.line(line)
        return

    plan = Plan(recording, chosen)
    inputs = (file, *reporting.own_inputs)
    check_outputs([reporting.junit, reporting.html], inputs, capture=output)
    options = with_noise(reporting, transport, session)
    target, login = server_address(server), Login(account, password_for(account))
    for needs, count in Counter(step.needs for step in plan.steps() if step.needs).items():
        console.note(f"holding back {plural(count, 'message')}, for lack of --allow-{needs}")
    if count := sum(step.was_refused and not step.needs for step in plan.steps()):
        console.note(f"holding back {plural(count, 'creation')} that the recorded server refused")

    def progress(done: float, what: str) -> None:
        if not done:  # the replay begins, or the comparison after it
            console.restart_progress()
        console.progress(done, what)

    try:
        with heeding_interrupts(), never_waiting(keeps_all=True):
            report = play(plan, target, login, options, console.warn, output, inputs, progress)
    finally:
        console.clear_progress()
    if not reporting.as_json:
        console.lines(run_lines(report, console.paint))
    titles = (file, output or endpoint_text(target))
    differs = reporting.publish(report, console, titles, inputs, by_cause=True, more=run_record(report))
    click.get_current_context().exit(FOUND_PROBLEM if differs else 0)
