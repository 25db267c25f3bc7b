"""Decides which of the differences that were found count."""

from collections import Counter
from functools import cache

from acdissect.conformance.diff.baseline import FIRST_RELEASE, fingerprints, predating_note
from acdissect.conformance.diff.options import Options
from acdissect.conformance.diff.report import Difference, Report, Status, without_indexes


def settle(report: Report, options: Options) -> None:
    """Gives each difference in `report.pairs` its status, and fills the report's lists. May be repeated."""
    is_ignored = cache(options.is_ignored)
    pairs = [pair for pair in report.pairs if pair.differences or pair.excused]
    everything = [found for pair in pairs for found in (*pair.differences, *pair.excused)]
    allowed = Counter(options.baseline)
    recurring = set[str]()

    def is_known(found: Difference) -> bool:
        """A difference that comes more often than before is new, unless dice decide how often."""
        for mark in fingerprints(found) if allowed else ():
            if found.recurs and not found.chance and mark in allowed and not is_former:
                recurring.add(mark)
                return True
            if allowed[mark]:
                allowed[mark] -= 1
                return True
        return False

    # The first release listed what is now chance, and those entries must not cover a fault instead.
    is_former = options.former is not None
    for found in everything if is_former else ():
        if found.chance:
            is_known(found)
    predating = 0
    lists: dict[Status, list[Difference]] = {"new": [], "known": [], "chance": [], "ignored": []}
    for found in everything:
        if found.chance:
            found.status = "chance"
        elif is_ignored(found.kind, found.name, found.path):
            found.status = "ignored"
        elif not found.postdates and is_known(found):
            found.status = "known"
        else:
            found.status = "known" if found.predates else "new"
            predating += found.predates
        lists[found.status].append(found)
    # What is still there has not gone from the baseline, though it no longer counts.
    for found in (*lists["ignored"], *(() if is_former else lists["chance"])):
        is_known(found)
    for pair in pairs:
        both = (*pair.differences, *pair.excused)
        pair.differences = [found for found in both if found.status == "new"]
        pair.excused = tuple(found for found in both if found.status != "new")
    report.differences, report.known, report.chance = lists["new"], lists["known"], lists["chance"]
    if is_former:
        allowed &= Counter(options.baseline) - Counter(mark for pair in report.pairs for mark in pair.upheld)
        # Nor has a roll gone that now fell otherwise, or is paired otherwise.
        rolled = {(one.kind, one.name, without_indexes(one.path or "")) for one in lists["chance"]}
        for entry in (one for one in options.former or () if (one.kind, one.name, one.path) in rolled):
            del allowed[entry.fingerprint]
        report.notes = [note for note in report.notes if not note.startswith(FIRST_RELEASE)]
    if predating:
        report.notes.append(predating_note("compared less and paired messages otherwise", predating))
    report.ignored = len(lists["ignored"])
    entries = zip(options.baseline, options.baseline_directions, strict=False)
    unseen = {mark for mark, way in entries if way not in options.directions and way in ("c2s", "s2c")}
    report.fixed = sum(
        count for mark, count in allowed.items() if mark not in recurring and mark not in unseen
    )
