"""The results of `check` as text, JSON and JUnit."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence

from acdissect.conformance.check import Group, Repeats, Report
from acdissect.conformance.rules.rule import Rule, Severity
from acdissect.render.columns import columns
from acdissect.render.console import Paint, no_paint
from acdissect.render.junit import Case, Suite
from acdissect.render.records import Record
from acdissect.text import plural, printable
from acdissect.traffic import Traffic

_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan"}
_WIDTH = 100
_FRAMES_SHOWN, _WORDINGS_SHOWN = 8, 3


def _frames(repeats: Repeats) -> str:
    shown = repeats.frames[:_FRAMES_SHOWN]
    text = f"frame{'s' * (len(shown) > 1)} {', '.join(map(str, shown))}"
    text += ", ..." * (len(repeats.frames) > len(shown))
    return text + f" ({repeats.count:,} times)" * (repeats.count > 1)


def _wrapped(text: str) -> list[str]:
    return textwrap.wrap(
        printable(text), _WIDTH, initial_indent="  ", subsequent_indent="    ", break_on_hyphens=False
    )


def _in_order(group: Group) -> list[Repeats]:
    return sorted(group.wordings.values(), key=lambda repeats: repeats.first.frame)


def group_lines(group: Group, paint: Paint) -> Iterator[str]:
    first = group.first
    subject = f"{first.side}'s {first.name}" if first.name else first.side
    heading = f"{paint(first.severity, _COLOURS[first.severity])} {paint(first.rule, 'bold')}"
    yield f"{heading}: {subject}, {_frames(group)}"
    wordings = _in_order(group)
    for repeats in wordings[:_WORDINGS_SHOWN]:
        finding = repeats.first
        text = f"Frame {finding.frame}: " * (len(wordings) > 1 and len(group.frames) > 1) + finding.what
        if finding.object_id:
            name = f" ({finding.object_name})" * bool(finding.object_name)
            text += f" Object: 0x{finding.object_id:08X}{name}."
        yield from _wrapped(text)
    for line in (*_wrapped(f"Retail: {first.retail}"), *_wrapped(f"ACE: {first.ace}")):
        yield paint(line, "dim")


def title(traffic: Traffic, paint: Paint) -> str:
    return paint(f"== {printable(traffic.name or 'traffic')}", "bold")


def report_lines(traffic: Traffic, report: Report, paint: Paint) -> Iterator[str]:
    for group in report.groups:
        yield from group_lines(group, paint)
        yield ""
    totals = ", ".join(plural(count, severity) for severity, count in report.counts.items())
    counts = traffic.tracker.counts
    read = f"{plural(counts.packets, 'packet')} and {plural(counts.messages, 'message')}"
    yield f"{printable(traffic.name or 'traffic')}: {paint(totals, 'bold')} in {read}"


def finding_record(repeats: Repeats) -> Record:
    finding = repeats.first
    return {
        "rule": finding.rule,
        "severity": finding.severity,
        "frame": finding.frame,
        "name": finding.name,
        "text": finding.text,
        "side": finding.side,
        "session": finding.session,
        "object_id": finding.object_id,
        "object_name": finding.object_name,
        "count": repeats.count,
        "frames": repeats.frames,
    }


def report_record(traffic: Traffic, report: Report) -> Record:
    entries = (repeats for group in report.groups for repeats in group.wordings.values())
    return {
        "file": traffic.name,
        "packets": traffic.tracker.counts.packets,
        "messages": traffic.tracker.counts.messages,
        **{f"{severity}s": count for severity, count in report.counts.items()},
        "findings": [finding_record(each) for each in sorted(entries, key=lambda each: each.first.frame)],
    }


def report_suite(
    traffic: Traffic, report: Report, rules: Iterable[Rule], failing: Sequence[Severity]
) -> Suite:
    """One test for each rule. Only a finding of the severities `failing` fails it."""
    cases = []
    for rule in rules:
        groups = [group for group in report.groups if group.first.rule == rule.name]
        lines = [line for group in groups for line in group_lines(group, no_paint)]
        if groups and (worst := groups[0].first).severity in failing:
            cases.append(Case(rule.name, "failure", f"Frame {worst.frame}: {worst.what}", lines))
        else:
            cases.append(Case(rule.name, lines=lines))
    return Suite(traffic.name or "traffic", cases)


def rule_lines(rules: Sequence[Rule]) -> Iterator[str]:
    return columns([[rule.name, rule.severity, rule.side, rule.summary] for rule in rules])


def rules_record(rules: Iterable[Rule]) -> Record:
    return {
        "rules": [
            {"rule": rule.name, "severity": rule.severity, "side": rule.side, "summary": rule.summary}
            for rule in rules
        ]
    }
