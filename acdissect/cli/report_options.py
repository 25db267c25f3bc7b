"""The options of the commands that end with a comparison, and the output that they choose."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

import click

from acdissect.capture import atomic_output
from acdissect.cli import FOUND_PROBLEM
from acdissect.cli.options import grouped, json_option
from acdissect.conformance.diff import Options, Report
from acdissect.conformance.diff.baseline import read_baseline
from acdissect.conformance.diff.ignoring import parse_ignore
from acdissect.conformance.diff.profile import Profile
from acdissect.conformance.diff.settings import read_settings
from acdissect.render.console import Console
from acdissect.render.differences import ReportText, report_cases, report_record
from acdissect.render.html.diff_page import diff_page
from acdissect.render.junit import Case, Suite, write_junit
from acdissect.render.profile import profile_cases, profile_lines, profile_record
from acdissect.render.records import json_line

Titles = tuple[str, str]  # what to call the reference and the candidate


@dataclass(frozen=True)
class Reporting:
    """Pass `options` to the comparison, and its result to `publish`."""

    options: Options
    as_json: bool
    junit: str | None
    show_all: bool
    own_inputs: tuple[str, ...]
    html: str | None

    def publish(
        self,
        report: Report,
        console: Console,
        titles: Titles,
        inputs: Iterable[str],
        *,
        by_cause: bool = False,
        more: dict[str, object] | None = None,
    ) -> int:
        """Returns the exit status. `inputs` are the files that must not be written over."""
        self._write_junit(lambda: report_cases(report), inputs)
        if self.as_json:
            console.json_writer()(json_line(report_record(report, titles) | (more or {})))
        else:
            console.lines(
                ReportText(report, console.paint).lines(titles, by_cause=by_cause, show_all=self.show_all)
            )
        if self.html is not None:
            with atomic_output(self.html, (*inputs, *self.own_inputs)) as file:
                file.write(diff_page(report, titles))
        return FOUND_PROBLEM if report.differences else 0

    def publish_profile(
        self, profile: Profile, console: Console, titles: Titles, inputs: Iterable[str]
    ) -> int:
        if self.html is not None:
            raise click.UsageError("--html is for two runs of one scenario, not for --profile or --after")
        self._write_junit(lambda: profile_cases(profile), inputs)
        if self.as_json:
            console.json_writer()(json_line(profile_record(profile, titles)))
        else:
            console.lines(profile_lines(profile, titles, console.paint, show_all=self.show_all))
        return FOUND_PROBLEM if profile.differences else 0

    def _write_junit(self, cases: Callable[[], list[Case]], inputs: Iterable[str]) -> None:
        if self.junit is not None:
            name = f"acdissect {click.get_current_context().info_name}"
            write_junit(self.junit, [Suite(name, cases())], (*inputs, *self.own_inputs))


def _reporting(
    strict: bool,
    patterns: tuple[str, ...],
    config: str | None,
    baseline: str | None,
    as_json: bool,
    junit: str | None,
    html: str | None,
    show_all: bool,
) -> Reporting:
    options = Options() if config is None else read_settings(config)
    options = replace(
        options,
        strict=strict,
        ignores=(*options.ignores, *map(parse_ignore, patterns)),
        baseline=() if baseline is None else read_baseline(baseline),
    )
    return Reporting(options, as_json, junit, show_all, tuple(filter(None, (config, baseline))), html)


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
    as_json=json_option,
    junit=click.option("--junit", type=_FILE, metavar="FILE", help="Also write JUnit XML."),
    html=click.option("--html", type=_FILE, metavar="FILE", help="Also write both sides as a web page."),
    show_all=click.option("--all", "show_all", is_flag=True, help="Do not shorten a long report."),
)
