"""What the page of a comparison says at its top: the verdict, and what to know before trusting it."""

from collections import Counter

from acdissect.conformance.diff import Report
from acdissect.conformance.diff.report import SKIPPED
from acdissect.live.replay.outcome import ReplayReport
from acdissect.render.differences import (
    MOST_GROUPS,
    advice_of,
    chance_text,
    outcome_text,
    tally_of,
    warnings_of,
)
from acdissect.render.records import Record
from acdissect.text import plural

_MOST_TYPES_NAMED = 5


def outcome_record(report: Report, rows: int) -> Record:
    """`rows` is how many of the report's pairs the page holds."""
    is_replay = isinstance(report, ReplayReport)
    advice = None if is_replay else advice_of(report)
    is_long = advice or len(report.differences) > MOST_GROUPS
    return {
        "outcome": outcome_text(len(report.differences), len(report.known), report.fixed, report.ignored),
        "facts": _facts(report),
        "warnings": [*warnings_of(report), *_left_out(report, rows), *filter(None, [advice])],
        "tally": tally_of(report) if is_long else [],
        "is_replay": is_replay,
    }


def _facts(report: Report) -> list[str]:
    old, new = report.compared
    facts = [f"between {plural(old, 'message')} of the reference and {new:,} of the candidate"]
    if isinstance(report, ReplayReport):
        facts.append(f"sent {plural(report.sent, 'recorded message')}")
    if report.background:
        facts.append(f"{report.background:,} more are background")
    if report.chance:
        facts.append(f"chance explains {len(report.chance):,} ({chance_text(report)})")
    return facts


def _left_out(report: Report, rows: int) -> list[str]:
    warnings = _not_sent(report) if isinstance(report, ReplayReport) else []
    if report.side != "both":
        other = "server" if report.side == "client" else "client"
        warnings.append(f"Only the {report.side}s were compared: --side left out what the {other}s sent.")
    if rows < len(report.pairs):
        warnings.append(
            f"There are too many for one page, which holds only {plural(rows, 'row')} that differ."
        )
    return warnings


def _not_sent(report: ReplayReport) -> list[str]:
    warnings = []
    if report.stopped:
        warnings.append("The replay stopped at its first skipped action. What follows it was not compared.")
    if skipped := sum(found.kind == SKIPPED for _, found in report.placed()):
        warnings.append(f"The replay skipped {plural(skipped, 'action')}, which it could not send.")
    if report.held_back:
        counts = Counter(message.label for message in report.held_back)
        names = [f"{count:,} {name}" for name, count in counts.most_common(_MOST_TYPES_NAMED)]
        warnings.append(
            f"The replay held back {plural(len(report.held_back), 'action')}, whose answers were not "
            f"compared: {', '.join(names)}{', ...' * (len(counts) > len(names))}. --dry-run says why."
        )
    return warnings
