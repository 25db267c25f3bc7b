"""The page of a comparison: both runs side by side."""

from collections.abc import Callable, Sequence
from pathlib import PurePath

from acdissect.conformance.diff import Pair, Report
from acdissect.messages.message import Message
from acdissect.messages.secrets import masked
from acdissect.render.html.diff_groups import differences_record
from acdissect.render.html.diff_outcome import outcome_record
from acdissect.render.html.objects import ids_in
from acdissect.render.html.page import build_page, deferred
from acdissect.render.html.places import PlaceBook
from acdissect.render.html.schema_record import schema_record
from acdissect.render.html.table import MOST_MESSAGES, MessageTable
from acdissect.render.records import Record
from acdissect.text import printable


class _Side:
    def __init__(self, title: str, name_of: Callable[[int], str | None], run: Sequence[Message]) -> None:
        self.table = MessageTable()
        self._title = title
        self._name_of = name_of
        self._run = run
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
        places = PlaceBook(player_only=True)
        for message in self._run:
            places.add(message)
        return {
            "title": self._title,
            "size": len(self.table.data),
            "start_time": next((message.time for message in self._run if message.frame), 0),
            "messages": self.table.record(objects),
            "places": deferred(places.record()),
        }


def diff_page(report: Report, titles: tuple[str, str]) -> bytes:
    names = _short_titles(titles)
    old, new = (_Side(*side) for side in zip(names, report.names, report.runs, strict=True))
    pairs = _fitting(report.pairs)
    record = {
        "pairs": [(old.add(pair.reference), new.add(pair.candidate)) for pair in pairs],
        "sides": [old.record(), new.record()],
        "schema": schema_record(old.table.types | new.table.types),
        **differences_record(report, pairs),
        **outcome_record(report, len(pairs)),
    }
    return build_page("diff", " and ".join(names), record, old.table.data + new.table.data)


def _fitting(pairs: list[Pair]) -> list[Pair]:
    """Of too large a comparison, only the messages that differ; at worst, only those that count."""
    if len(pairs) > MOST_MESSAGES:
        pairs = [pair for pair in pairs if pair.differences or pair.excused]
    if len(pairs) > MOST_MESSAGES:
        pairs = [pair for pair in pairs if pair.differences]
    return pairs[:MOST_MESSAGES]


def _short_titles(titles: tuple[str, str]) -> list[str]:
    """No more of the paths than tells them apart: a page may be published."""
    paths = [PurePath(title).parts for title in titles]
    depths = range(1, max(map(len, paths)) + 1)
    depth = next((depth for depth in depths if paths[0][-depth:] != paths[1][-depth:]), 1)
    return [printable("/".join(parts[-depth:])) for parts in paths]
