"""The differences on the page of a comparison: their groups, their causes, and what to mark for each."""

from acdissect.conformance.diff import Difference, Pair, Report
from acdissect.messages.catalogue import SCHEMA
from acdissect.messages.message import Message
from acdissect.messages.secrets import masked
from acdissect.render.differences import ReportText
from acdissect.render.lines import LineText
from acdissect.render.records import Record
from acdissect.render.values import ValueText

# Paths that are no field's.
_RAW_MARKS: dict[str | None, Record] = {
    "envelope": {"path": "opcode", "value": None},
    "bytes": {"isEnd": True},
}


def differences_record(report: Report, pairs: list[Pair]) -> Record:
    """Groups are in the text report's order. A difference refers to its row, group and cause by number."""
    text, groups = ReportText(report), report.groups()
    group_of = {id(found): number for number, group in enumerate(groups) for found in group.differences}
    placed = [(row, found) for row, pair in enumerate(pairs) for found in (*pair.differences, *pair.excused)]
    causes = {cause: n for n, cause in enumerate(dict.fromkeys(one.cause for _, one in placed if one.cause))}
    rows = {
        one: row
        for row, pair in enumerate(pairs)
        for one in (pair.reference, pair.candidate)
        if one in causes
    }
    keys = ("status", "chance", "kind", "direction", "name")
    return {
        "groups": [{key: getattr(group, key) for key in keys} for group in groups],
        "causes": _causes(report, list(causes), rows),
        "differences": [
            {
                "row": row,
                "group": group_of[id(found)],
                "text": _text(found, text),
                "cause": causes[found.cause] if found.cause else None,
                "marks": [_marks(found, 0), _marks(found, 1)],
            }
            for row, found in placed
        ],
    }


def _causes(report: Report, causes: list[Message], rows: dict[Message, int]) -> list[Record]:
    lines = LineText(ValueText(SCHEMA, name_of=report.names[0]))
    return [{"text": lines.summary(masked(one)), "frame": one.frame, "row": rows.get(one)} for one in causes]


def _text(found: Difference, text: ReportText) -> str:
    has_own_note = found.kind in ("missing", "extra") and found.note
    return text.detail(found) + (f" ({found.note})" if has_own_note else "")


def _marks(found: Difference, side: int) -> list[Record]:
    """What to mark on one side, as marks.js reads it. Two swapped fields are one difference."""
    message = (found.reference_message, found.candidate_message)[side]
    own, other = (found.candidate, found.reference) if side else (found.reference, found.candidate)
    if message is None:
        return []
    if found.kind == "queue":
        return [{"fact": "queue"}]
    if found.kind == "malformed":
        return [{"isEnd": True}] if message.error else []
    if found.kind != "changed" or own is None:
        return []
    if found.path in _RAW_MARKS and found.path not in message.fields:
        return [_RAW_MARKS[found.path]]
    values = {found.path: own} | ({found.swapped_with: other} if found.swapped_with else {})
    return [
        {"path": path, "value": value if isinstance(value, str | int | float) else None}
        for path, value in values.items()
    ]
