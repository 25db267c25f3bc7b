"""Checks one capture after another, and prints each report."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from acdissect.conformance.check import Report, check
from acdissect.conformance.rules.rule import SEVERITIES, Rule, Severity
from acdissect.render import findings
from acdissect.render.console import Console
from acdissect.render.junit import Case, Suite, write_junit
from acdissect.render.records import json_line
from acdissect.text import plural
from acdissect.traffic import Traffic


@dataclass
class Checking:
    console: Console
    rules: Sequence[Rule]
    side: Literal["client", "server", "both"]
    sessions: tuple[int, ...]
    fail_on: Severity
    as_json: bool
    for_junit: bool
    failures: int = 0
    _reports: int = 0
    _most_sessions: int = 0
    _suites: list[Suite] = field(default_factory=list)

    @property
    def has_session(self) -> bool:
        """Whether some capture had the sessions that were asked for."""
        return max(self.sessions, default=-1) < self._most_sessions

    def report(self, traffic: Traffic, *, name_file: bool) -> None:
        console, failing = self.console, SEVERITIES[: SEVERITIES.index(self.fail_on) + 1]
        report = Report(check(traffic, self.rules, self.side, self.sessions))
        self.failures += sum(report.counts[severity] for severity in failing)
        count = traffic.tracker.session_count
        self._most_sessions = max(self._most_sessions, count)
        if (last := max(self.sessions, default=-1)) >= count:
            traffic.warn(f"there is no session {last}: it has {plural(count, 'session')}, counted from 0")
        if self.as_json:
            console.json_writer()(json_line(findings.report_record(traffic, report)))
        else:
            gap = [""] if self._reports else []
            title = [findings.title(traffic, console.paint)] if name_file and report.groups else []
            console.lines([*gap, *title, *findings.report_lines(traffic, report, console.paint)])
        self._reports += 1
        if self.for_junit:
            self._suites.append(findings.report_suite(traffic, report, self.rules, failing))

    def write_junit(self, path: str, inputs: Sequence[str], *, input_failed: bool) -> None:
        failed = Suite("acdissect", [Case("input", "error", "An input could not be checked.")])
        write_junit(path, [*self._suites, failed] if input_failed else self._suites, inputs)
