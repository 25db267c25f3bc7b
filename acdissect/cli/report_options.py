"""The options of the commands that end with a comparison."""

from dataclasses import replace

import click

from acdissect.cli.inputs import Inputs
from acdissect.cli.options import grouped, json_option
from acdissect.conformance.diff import Options
from acdissect.conformance.diff.baseline import with_baseline
from acdissect.conformance.diff.ignoring import parse_ignore
from acdissect.conformance.diff.sessions import NoSuchSessionError, one_session
from acdissect.conformance.diff.settings import read_settings
from acdissect.messages.message import Message
from acdissect.render.console import Console
from acdissect.render.reporting import Reporting
from acdissect.transport.tracker import TransportOptions


def _reporting(
    strict: bool,
    patterns: tuple[str, ...],
    config: str | None,
    baseline: str | None,
    noise: tuple[str, ...],
    as_json: bool,
    junit: str | None,
    html: str | None,
    show_all: bool,
    show_chance: bool,
) -> Reporting:
    options = Options() if config is None else read_settings(config)
    options = replace(
        options,
        strict=strict,
        ignores=(*options.ignores, *map(parse_ignore, patterns)),
    )
    options = with_baseline(options, baseline)
    command = click.get_current_context().command.name or ""
    own_inputs = tuple(filter(None, (config, baseline, *noise)))
    return Reporting(command, options, as_json, junit, show_all, own_inputs, html, show_chance, noise)


def with_noise(reporting: Reporting, transport: TransportOptions, session: int | None) -> Options:
    """The options, with the runs that --noise names."""

    def run_in(path: str, number: int | None) -> list[Message]:
        inputs = Inputs([path], transport, Console())
        messages = one_session(inputs, path, number, "--session")
        if inputs.failed:
            inputs.finish()
        return messages

    runs = []
    for path in reporting.noise:
        try:
            runs.append(run_in(path, session))
        except NoSuchSessionError:  # a saved run has one, whichever was played
            runs.append(run_in(path, None))
    return replace(reporting.options, noise=tuple(runs))


_FILE = click.Path(readable=False)

report_options = grouped(
    "reporting",
    _reporting,
    strict=click.option(
        "--strict", is_flag=True, help="Make no allowance for ids, counters, times, loss or background."
    ),
    patterns=click.option(
        "--ignore",
        "patterns",
        multiple=True,
        metavar="PATTERN",
        help="Leave out these differences: MESSAGE:PATH:KIND, or any part of that. Takes globs.",
    ),
    config=click.option("--config", type=_FILE, metavar="FILE.toml", help="Read exceptions and tolerances."),
    baseline=click.option(
        "--baseline",
        type=_FILE,
        metavar="FILE.json",
        help="Count only what this earlier --json report lacks.",
    ),
    noise=click.option(
        "--noise",
        type=_FILE,
        multiple=True,
        metavar="RUN",
        help="Another honest run: what differs between it and the reference is chance.",
    ),
    as_json=json_option,
    junit=click.option("--junit", type=_FILE, metavar="FILE", help="Also write JUnit XML."),
    html=click.option("--html", type=_FILE, metavar="FILE", help="Also write both sides as a web page."),
    show_all=click.option(
        "--all", "show_all", is_flag=True, help="List every difference, not one of each kind."
    ),
    show_chance=click.option("--chance", "show_chance", is_flag=True, help="List what chance explains too."),
)
