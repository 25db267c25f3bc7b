"""The report of a comparison as JSON."""

from acdissect.conformance.diff import Difference, Group, Report
from acdissect.conformance.diff.baseline import REPORT_VERSION, fingerprint
from acdissect.render.differences.outcome import SIDES
from acdissect.render.records import Record


def _difference_record(found: Difference) -> Record:
    return {
        "kind": found.kind,
        "direction": found.direction,
        "name": found.name,
        "path": found.path,
        "reference": found.reference,
        "candidate": found.candidate,
        "reference_frame": found.reference_frame,
        "candidate_frame": found.candidate_frame,
        "note": found.note or None,
        "cause": found.cause and {"name": found.cause.label, "frame": found.cause.frame},
        "fingerprint": fingerprint(found),
    }


def _group_record(group: Group) -> Record:
    return {
        "status": group.status,
        "chance": group.chance or None,
        "kind": group.kind,
        "direction": group.direction,
        "name": group.name,
        "path": group.path,
        "count": len(group.differences),
        "example": _difference_record(group.differences[0]),
        "frames": [[found.reference_frame, found.candidate_frame] for found in group.differences],
    }


def report_record(report: Report, titles: tuple[str, str]) -> Record:
    sides = zip(SIDES, titles, report.compared, report.damage, strict=True)
    return {
        "version": REPORT_VERSION,
        **{
            side: {"file": title, "messages": count, "damage": damage} for side, title, count, damage in sides
        },
        "notes": report.notes,
        "differences": list(map(_difference_record, report.differences)),
        "known": list(map(_difference_record, report.known)),
        "chance": [_difference_record(found) | {"chance": found.chance} for found in report.chance],
        "groups": list(map(_group_record, report.groups())),
        "fixed": report.fixed,
        "ignored": report.ignored,
        "background": report.background,
    }
