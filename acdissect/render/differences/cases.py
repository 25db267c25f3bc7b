"""The report of a comparison as JUnit cases."""

from collections.abc import Iterable

from acdissect.conformance.diff import Group, Report
from acdissect.conformance.diff.profile import Profile
from acdissect.conformance.diff.report import SKIPPED
from acdissect.render.differences.outcome import chance_text, warnings_of
from acdissect.render.differences.text import ReportText
from acdissect.render.junit import Case
from acdissect.text import plural


def case_of(name: str, count: int, lines: Iterable[str]) -> Case:
    return Case(name, "failure" if count else "passed", plural(count, "difference"), list(lines))


def warning_cases(report: Report | Profile) -> list[Case]:
    warnings = warnings_of(report)
    return [Case("the captures", "skipped", " ".join(warnings), warnings)] if warnings else []


def report_cases(report: Report) -> list[Case]:
    """One case for each type of message, so that a CI service can follow it from run to run."""
    text, groups = ReportText(report), report.groups("new")
    types: dict[str, list[Group]] = {}
    for pair in report.pairs:
        message = pair.reference or pair.candidate
        assert message
        types.setdefault(f"{message.direction} {message.label}", [])
    for group in groups:
        types[f"{group.direction} {group.name}"].append(group)
    skipped = {f"{group.direction} {group.name}" for group in groups if group.kind == SKIPPED}
    cases = [
        case_of(name, sum(len(group.differences) for group in types[name]), text.groups(types[name]))
        for name in sorted(types, key=lambda name: (name not in skipped, name))
    ] or [Case("messages", "skipped", "there are none to compare")]
    cases[:0] = warning_cases(report)
    if report.chance:
        cases.append(
            Case("chance", lines=[f"Chance explains {len(report.chance):,}: {chance_text(report)}."])
        )
    return cases
