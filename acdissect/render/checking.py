"""Checks captures, and prints each report."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from acdissect.conformance.check import Report, check
from acdissect.conformance.rules import RULES
from acdissect.conformance.rules.rule import SEVERITIES, Rule, Severity
from acdissect.render import findings
from acdissect.render.console import Console, Paint
from acdissect.render.junit import Case, Suite, write_junit
from acdissect.render.records import json_line
from acdissect.text import plural
from acdissect.traffic import Captures, Traffic


class _Checked(NamedTuple):
    output: bytes | list[str]  # JSON, or lines
    failures: int
    sessions: int
    suite: Suite | None


@dataclass(frozen=True)
class _Check:
    rules: list[str]  # by name, as a pickled rule would be another
    side: Literal["client", "server", "both"]
    sessions: tuple[int, ...]
    failing: tuple[Severity, ...]
    paint: Paint
    as_json: bool
    for_junit: bool

    def __call__(self, traffic: Traffic, name_file: bool, write: object = None) -> _Checked:
        rules = [RULES[name] for name in self.rules]
        report = Report(check(traffic, rules, self.side, self.sessions))
        count = traffic.tracker.session_count
        if (last := max(self.sessions, default=-1)) >= count:
            traffic.warn(f"there is no session {last}: it has {plural(count, 'session')}, counted from 0")
        output: bytes | list[str]
        if self.as_json:
            output = json_line(findings.report_record(traffic, report))
        else:
            title = [findings.title(traffic, self.paint)] if name_file and report.groups else []
            output = [*title, *findings.report_lines(traffic, report, self.paint)]
        suite = findings.report_suite(traffic, report, rules, self.failing) if self.for_junit else None
        return _Checked(output, sum(report.counts[severity] for severity in self.failing), count, suite)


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
        self._print(self._work()(traffic, name_file))

    def report_all(self, captures: Captures) -> None:
        for checked in captures.results(self._work()):
            self._print(checked)

    def _work(self) -> _Check:
        names, failing = [rule.name for rule in self.rules], SEVERITIES[: SEVERITIES.index(self.fail_on) + 1]
        return _Check(
            names, self.side, self.sessions, failing, self.console.paint, self.as_json, self.for_junit
        )

    def _print(self, checked: _Checked) -> None:
        self.failures += checked.failures
        self._most_sessions = max(self._most_sessions, checked.sessions)
        if isinstance(checked.output, bytes):
            self.console.json_writer()(checked.output)
        else:
            self.console.lines([""] * bool(self._reports) + checked.output)
        self._reports += 1
        if checked.suite:
            self._suites.append(checked.suite)

    def write_junit(self, path: str, inputs: Sequence[str], *, input_failed: bool) -> None:
        failed = Suite("acdissect", [Case("input", "error", "An input could not be checked.")])
        write_junit(path, [*self._suites, failed] if input_failed else self._suites, inputs)
