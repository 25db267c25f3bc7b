"""What every form of a report says of the comparison as a whole."""

from collections import Counter

from acdissect.conformance.diff import Report
from acdissect.conformance.diff.profile import Profile
from acdissect.text import plural, printable

SIDES = ("reference", "candidate")

_MOST_TALLIED = 20
_MOSTLY = 0.8


def outcome_text(count: int, known: int, fixed: int, ignored: int) -> str:
    noun = "new difference" if known else "difference"
    others = ((known, "in the baseline"), (fixed, "of the baseline's gone"), (ignored, "ignored"))
    rest = ", ".join(f"{number:,} {what}" for number, what in others if number)
    return (plural(count, noun) if count else f"No {noun}s") + (f" ({rest})" if rest else "")


def warnings_of(report: Report | Profile) -> list[str]:
    """What every form of a report says first."""
    damage = [
        f"The {side}'s capture is damaged, so messages may seem missing or extra: {'; '.join(problems)}."
        for side, problems in zip(SIDES, report.damage, strict=True)
        if problems
    ]
    return [printable(text) for text in (*damage, *report.notes)]


def chance_text(report: Report) -> str:
    counts = Counter(found.chance for found in report.chance)
    return ", ".join(f"{count:,} {name}" for name, count in counts.most_common())


def advice_of(report: Report) -> str | None:
    differing = sum(bool(pair.differences) for pair in report.pairs)
    if differing > max(_MOSTLY * len(report.pairs), _MOST_TALLIED):
        return "The two have little in common. If they are unrelated play, use --profile."
    return None


def tally_of(report: Report) -> list[tuple[str, ...]]:
    """The commonest differences: how many, of what kind, and the direction and name of their message."""
    counts = Counter((found.kind, found.direction, found.name) for found in report.differences)
    rows: list[tuple[str, ...]] = [(f"{count:,}", *what) for what, count in counts.most_common(_MOST_TALLIED)]
    if rest := sum(count for _, count in counts.most_common()[_MOST_TALLIED:]):
        rows.append((f"{rest:,}", "others", "", ""))
    return rows
