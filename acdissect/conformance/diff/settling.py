"""Decides which of the differences that were found count."""

from collections import Counter
from functools import cache

from acdissect.conformance.diff.baseline import fingerprints
from acdissect.conformance.diff.options import Options
from acdissect.conformance.diff.report import Difference, Report, Status


def settle(report: Report, options: Options) -> None:
    """Gives each difference in `report.pairs` its status, and fills the report's lists. May be repeated."""
    is_ignored = cache(options.is_ignored)
    pairs = [pair for pair in report.pairs if pair.differences or pair.excused]
    everything = [found for pair in pairs for found in (*pair.differences, *pair.excused)]
    allowed = Counter(options.baseline)

    def is_known(found: Difference) -> bool:
        """A difference that comes more often than before is new."""
        for mark in fingerprints(found) if allowed else ():
            if allowed[mark]:
                allowed[mark] -= 1
                return True
        return False

    lists: dict[Status, list[Difference]] = {"new": [], "known": [], "chance": [], "ignored": []}
    for found in everything:
        if found.chance:
            found.status = "chance"
        elif is_ignored(found.kind, found.name, found.path):
            found.status = "ignored"
        else:
            found.status = "known" if is_known(found) else "new"
        lists[found.status].append(found)
    # What is still there has not gone from the baseline, though it no longer counts.
    for found in (*lists["ignored"], *lists["chance"]):
        is_known(found)
    for pair in pairs:
        both = (*pair.differences, *pair.excused)
        pair.differences = [found for found in both if found.status == "new"]
        pair.excused = tuple(found for found in both if found.status != "new")
    report.differences, report.known, report.chance = lists["new"], lists["known"], lists["chance"]
    report.ignored, report.fixed = len(lists["ignored"]), allowed.total()
