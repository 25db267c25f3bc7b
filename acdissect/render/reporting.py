"""Puts out the result of a comparison in the forms that the user chose."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from acdissect.capture import atomic_output
from acdissect.conformance.diff import Options, Report
from acdissect.conformance.diff.profile import Profile
from acdissect.errors import AcdissectError
from acdissect.render.console import Console
from acdissect.render.differences import ReportText, report_cases, report_record
from acdissect.render.junit import Case, Suite, write_junit
from acdissect.render.profile import profile_cases, profile_lines, profile_record
from acdissect.render.records import json_line

Titles = tuple[str, str]  # what to call the reference and the candidate


@dataclass(frozen=True)
class Reporting:
    """Pass `options` to the comparison, and its result to `publish`."""

    command: str
    options: Options
    as_json: bool
    junit: str | None
    show_all: bool
    own_inputs: tuple[str, ...]
    html: str | None
    show_chance: bool = False
    noise: tuple[str, ...] = ()  # the files of other honest runs

    def publish(
        self,
        report: Report,
        console: Console,
        titles: Titles,
        inputs: Iterable[str],
        *,
        by_cause: bool = False,
        more: dict[str, object] | None = None,
    ) -> bool:
        """Gives whether there is a difference. `inputs` are the files that must not be written over."""
        self._write_junit(lambda: report_cases(report), inputs)
        if self.as_json:
            console.json_writer()(json_line(report_record(report, titles) | (more or {})))
        else:
            text = ReportText(report, console.paint)
            console.lines(
                text.lines(titles, by_cause=by_cause, show_all=self.show_all, show_chance=self.show_chance)
            )
        if self.html is not None:
            # Most comparisons write no page, and should not pay for this import.
            from acdissect.render.html.diff_page import diff_page

            with atomic_output(self.html, (*inputs, *self.own_inputs)) as file:
                file.write(diff_page(report, titles))
        return bool(report.differences)

    def publish_profile(
        self, profile: Profile, console: Console, titles: Titles, inputs: Iterable[str]
    ) -> bool:
        if self.html is not None:
            raise AcdissectError("--html is for two runs of one scenario, not for --profile or --after")
        self._write_junit(lambda: profile_cases(profile), inputs)
        if self.as_json:
            console.json_writer()(json_line(profile_record(profile, titles)))
        else:
            console.lines(profile_lines(profile, titles, console.paint, show_all=self.show_all))
        return bool(profile.differences)

    def _write_junit(self, cases: Callable[[], list[Case]], inputs: Iterable[str]) -> None:
        if self.junit is not None:
            write_junit(
                self.junit, [Suite(f"acdissect {self.command}", cases())], (*inputs, *self.own_inputs)
            )
