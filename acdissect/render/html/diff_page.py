"""The page of a comparison: both runs side by side."""

from collections.abc import Callable
from pathlib import PurePath

from acdissect.conformance.diff import Difference, Pair, Report
from acdissect.messages.message import Message
from acdissect.messages.secrets import masked
from acdissect.render.differences import ReportText, outcome_text
from acdissect.render.html.objects import ids_in
from acdissect.render.html.page import build_page
from acdissect.render.html.schema_record import schema_record
from acdissect.render.html.table import MOST_MESSAGES, MessageTable
from acdissect.render.records import Record
from acdissect.text import plural, printable


class _Side:
    def __init__(self, title: str, name_of: Callable[[int], str | None]) -> None:
        self.table = MessageTable()
        self._title = title
        self._name_of = name_of
        self._ids: set[tuple[int, int]] = set()

    def add(self, message: Message | None) -> int | None:
        if message is None:
            return None
        self._ids.update((message.session, one) for one in ids_in(message))
        return self.table.add(masked(message))

    def record(self) -> Record:
        objects = [
            {"id": object_id, "session": session, "name": name}
            for session, object_id in sorted(self._ids)
            if (name := self._name_of(object_id))
        ]
        return {"title": self._title, "size": len(self.table.data), "messages": self.table.record(objects)}


def diff_page(report: Report, titles: tuple[str, str]) -> bytes:
    """Of a comparison too large for one page, only the messages that differ."""
    names = _short_titles(titles)
    old, new = (_Side(*side) for side in zip(names, report.names, strict=True))
    pairs = report.pairs
    if len(pairs) > MOST_MESSAGES:
        pairs = [pair for pair in pairs if pair.differences][:MOST_MESSAGES]
    text = ReportText(report)
    record = {
        "pairs": [(old.add(pair.reference), new.add(pair.candidate)) for pair in pairs],
        "differences": [
            _difference(row, found, text) for row, pair in enumerate(pairs) for found in pair.differences
        ],
        "sides": [old.record(), new.record()],
        "schema": schema_record(old.table.types | new.table.types),
        "outcome": outcome_text(len(report.differences), len(report.known), report.fixed, report.ignored),
        "facts": _facts(report, pairs),
    }
    return build_page("diff", " and ".join(names), record, old.table.data + new.table.data)


def _short_titles(titles: tuple[str, str]) -> list[str]:
    """No more of the paths than tells them apart: a page may be published."""
    paths = [PurePath(title).parts for title in titles]
    depths = range(1, max(map(len, paths)) + 1)
    depth = next((depth for depth in depths if paths[0][-depth:] != paths[1][-depth:]), 1)
    return [printable("/".join(parts[-depth:])) for parts in paths]


def _difference(row: int, found: Difference, text: ReportText) -> Record:
    detail = text.detail(found)
    if found.kind in ("missing", "extra") and found.note:
        detail += f" ({found.note})"
    return {
        "row": row,
        "kind": found.kind,
        "text": detail,
        "cause": found.cause and f"after {found.cause.label} in frame {found.cause.frame}",
        "marks": [
            _marks(found, found.reference, found.candidate),
            _marks(found, found.candidate, found.reference),
        ],
    }


def _marks(found: Difference, own: object, other: object) -> list[Record]:
    """The fields to mark on one side. Two that have changed places are one difference."""
    if found.kind != "changed" or own is None:
        return []
    values = {found.path: own}
    if found.swapped_with:
        values[found.swapped_with] = other
    return [
        {"path": path, "value": value if isinstance(value, str | int | float) else None}
        for path, value in values.items()
    ]


def _facts(report: Report, pairs: list[Pair]) -> list[str]:
    old, new = report.compared
    facts = [f"between {plural(old, 'message')} of the reference and {new:,} of the candidate"]
    if report.background:
        facts.append(f"{report.background:,} more are background")
    if len(pairs) < len(report.pairs):
        facts.append(f"too many for one page, which holds only {len(pairs):,} that differ")
    return facts
