"""Searches an index. SQL only rules messages out; the filters of a plain search decide on the rest."""

import json
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from acdissect.archive.catalogue import Catalogue, SourceFile, Stored, reading
from acdissect.archive.database import Connection, connect, literal, parquet_files, rows
from acdissect.archive.digest import UNDECODED, opcode_entry
from acdissect.archive.freshness import changed_sources, has_changed
from acdissect.archive.hits import Hits, Search, printer
from acdissect.archive.job import Write
from acdissect.archive.outcome import Outcome, Tally, report
from acdissect.messages.catalogue import GAME_ACTION, GAME_EVENT
from acdissect.messages.filters import Filters, concerns
from acdissect.messages.masking import Masking
from acdissect.messages.message import Message
from acdissect.messages.own_ids import OWN_ID_SOURCES, OwnIds
from acdissect.render.console import Console
from acdissect.text import plural, printable
from acdissect.transport.datagram import Direction
from acdissect.transport.packet import Blob
from acdissect.world.names import is_called, means_player, no_object_called

_TABLE = "messages"
_CAPTURES_A_QUERY = 256
_MOST_NAMES = 32
_ALL = 1 << 40
_MOST_THREADS = 8
_CHANGED = "has changed since it was indexed"


class _Row(NamedTuple):
    sha256: str
    frame: int
    time: float
    session: int
    connection: int
    direction: Direction
    queue: int
    sequence: int
    data: bytes
    duplicate: bool
    object_key: str
    position: int
    is_candidate: bool


_COLUMNS = ", ".join(_Row._fields[:-2])


class _StoredMessage(Message):
    __slots__ = ("names",)

    def __init__(self, row: _Row, file: str) -> None:
        origin: Any = row
        super().__init__(origin, Blob(row.sequence, 0, row.queue, row.data, row.duplicate, ()), file)
        self.names = dict(json.loads(row.object_key.removeprefix(UNDECODED)))


class _StoredNames:
    def __init__(self) -> None:
        self._names: dict[int, str | None] = {}

    def apply(self, message: Message) -> None:
        assert isinstance(message, _StoredMessage)
        self._names = message.names

    def get(self, object_id: int) -> str | None:
        return self._names.get(object_id)


def _listed(numbers: Iterable[int]) -> str:
    return ", ".join(map(str, numbers))


def _contains(key: str, parts: list[str]) -> str:
    return " OR ".join(f"contains({key}, {literal(part)})" for part in (UNDECODED, *parts))


def _object_parts(filters: Filters, names: set[str]) -> list[str]:
    """The `object_key` of every hit has one of these, if there are any."""
    if (
        0 in filters.objects
        or means_player(filters.object_names)
        or not (filters.objects or filters.object_names)
    ):
        return []
    called = list(map(json.dumps, names)) if len(names) <= _MOST_NAMES else ['"']
    return [*called, *(f"[{number}," for number in filters.objects)] or [UNDECODED]


def _text_parts(filters: Filters) -> list[str]:
    """The same for `text_key`. Some text cannot stand in SQL, but a part of it will do."""
    parts = [max(re.findall("[ -\ud7ff]*", text.lower()), key=len) for text in filters.texts]
    return parts if all(parts) else []


def _ruled_out(catalogue: Catalogue, search: Search, objects: list[str], texts: list[str]) -> set[str]:
    """The captures whose digest shows that they have no hit."""
    choices = {
        "opcodes": [[opcode_entry(opcode)] for opcode in search.opcodes()],
        "objects": [[part] for part in objects],
        "words": [part.split() for part in texts],
    }
    return {sha256 for part, some in choices.items() if some for sha256 in catalogue.lacking(part, some)}


def _condition(search: Search, objects: list[str], texts: list[str]) -> str:
    """Holds for every hit."""
    filters = search.filters
    tests = ["true" if filters.duplicates else "NOT duplicate"]
    if filters.types:
        opcodes = search.opcodes()
        envelopes = opcodes & {GAME_ACTION, GAME_EVENT}
        ways = [f"type_key IN ({_listed(opcodes)})", *(f"opcode = {number}" for number in envelopes)]
        tests.append(" OR ".join(ways))
    if filters.direction:
        tests.append(f"direction = {literal(filters.direction)}")
    if filters.sessions:
        tests.append(f"session IN ({_listed(min(number, 1 << 62) for number in filters.sessions)})")
    if filters.frames:
        tests.append(" OR ".join(f"frame BETWEEN {one.start} AND {one.stop - 1}" for one in filters.frames))
    if objects:
        tests.append(_contains("object_key", objects))
    if texts:
        tests.append(_contains("text_key", texts))
    return " AND ".join(f"({test})" for test in tests)


def _candidates(
    connection: Connection, catalogue: Catalogue, captures: list[Stored], search: Search, condition: str
) -> Iterator[tuple[Any, ...]]:
    """The rows that may be hits, and their neighbours, in order."""
    files = parquet_files(catalogue, captures, _TABLE)
    if not (search.before or search.after):
        hashes = ", ".join(literal(stored.sha256) for stored in captures)
        order = f"list_position([{hashes}], sha256), number"
        sql = f"SELECT {_COLUMNS}, number, true FROM {files} WHERE {condition} ORDER BY {order}"
        yield from rows(connection, sql)
        return
    having = set(rows(connection, f"SELECT DISTINCT sha256 FROM {files} WHERE {condition}"))
    # SQL cannot tell which neighbours are hidden, so then it must give them all.
    before, after = (_ALL, _ALL) if search.hides_neighbours else (search.before, search.after)
    for stored in captures:
        if (stored.sha256,) in having:
            file = parquet_files(catalogue, [stored], _TABLE)
            sql = f"""
                    SELECT {_COLUMNS}, position, is_candidate FROM {file} JOIN (
                        SELECT number, coalesce({condition}, false) AS is_candidate,
                            row_number() OVER (ORDER BY number) AS position
                        FROM {file} WHERE {search.filters.duplicates} OR NOT duplicate
                        QUALIFY bool_or(is_candidate) OVER (
                            ORDER BY number
                            ROWS BETWEEN {after} PRECEDING AND {before} FOLLOWING
                        )
                    ) USING (number) ORDER BY number"""
            yield from rows(connection, sql)


def _own_ids(connection: Connection, catalogue: Catalogue, captures: list[Stored]) -> dict[str, OwnIds]:
    """Of each capture, from the messages that list characters and each session's first event."""
    sql = f"""
        SELECT {_COLUMNS}, number, true FROM {parquet_files(catalogue, captures, _TABLE)}
        WHERE opcode IN ({_listed([GAME_EVENT, *(known.opcode for known in OWN_ID_SOURCES)])})
        QUALIFY opcode != {GAME_EVENT}
            OR row_number() OVER (PARTITION BY sha256, session, opcode ORDER BY number) = 1
        ORDER BY number"""
    own: dict[str, OwnIds] = {}
    for row in map(_Row._make, rows(connection, sql)):
        own.setdefault(row.sha256, OwnIds()).learn(_StoredMessage(row, ""))
    return own


def _maskings(connection: Connection, catalogue: Catalogue, captures: list[Stored]) -> dict[str, Masking]:
    """For the captures of the first release, which stored some passwords."""
    old = [stored for stored in captures if not stored.is_masked]
    maskings = {stored.sha256: Masking() for stored in old}
    if old:
        sql = f"SELECT sha256, account FROM {parquet_files(catalogue, old, 'sessions')}"
        for sha256, account in rows(connection, sql):
            maskings[sha256].note_account(account or "")
    return maskings


def _damaged_table(catalogue: Catalogue, stored: Stored, *, is_read: bool) -> str | None:
    tables = [_TABLE] if stored.is_masked else [_TABLE, "sessions"]
    return next(
        (one for one in tables if not stored.is_intact(catalogue.folder, one, thorough=is_read)), None
    )


def _print_hits(
    found: Iterable[_Row],
    outcome: Outcome,
    search: Search,
    own: OwnIds,
    masking: Masking | None,
    write: Write,
) -> None:
    filters = search.filters
    start_time = outcome.details.facts["start_time"]
    hits = Hits(search, _StoredNames(), lambda: start_time, write)
    for row in found:
        shown = row._replace(data=masking.message(row.data, row.direction)) if masking else row
        message = _StoredMessage(shown, outcome.name)
        is_hit = row.is_candidate and filters.is_in_time(row.time, start_time) and filters.accepts(message)
        if is_hit and filters.object_names:
            named = [
                object_id
                for object_id, name in message.names.items()
                if name and is_called(name, filters.object_names)
            ]
            is_hit = concerns(message, {*filters.objects, *named, *own.of(row.session)})
        hits.add(row.position, message, is_hit)
    outcome.hits = hits.count


def _unindexed(name: str, problem: str) -> Outcome:
    return Outcome(name, "unindexed", [f"{name} {problem}; run 'acdissect index' on it"], fatal=True)


def _all_outcomes(catalogue: Catalogue) -> Iterator[Outcome]:
    changed = {source.path: source.name for source in changed_sources(catalogue)}
    yield from (_unindexed(name, _CHANGED) for name in changed.values())
    yield from catalogue.outcomes(leave_out=changed)


def _outcomes_under(catalogue: Catalogue, paths: Sequence[str]) -> Iterator[Outcome]:
    from acdissect.archive.files import contents, list_files

    sources: list[SourceFile] = []
    for file in list_files(paths, leave_out=[catalogue.folder]):
        source, name = catalogue.sources.get(file.path), printable(file.name)
        if source and not file.problem and not has_changed(source):
            sources.append(source)
        elif file.stamp or file.name == "-":
            yield _unindexed(name, _CHANGED if source else "is not in the index")
        else:
            yield from (item for item in contents(file) if isinstance(item, Outcome))
    yield from catalogue.outcomes(sources)


def search_index(index: str, paths: Sequence[str], search: Search, console: Console) -> Tally:
    with reading(index) as catalogue:
        stale = catalogue.warn_if_stale(console.warn)
        wanted = search.filters.object_names
        known_names = catalogue.object_names() if wanted else []
        names = {name for name in known_names if is_called(name, wanted)}
        # What other schemas made of a message cannot rule it out.
        parts = ([], []) if stale else (_object_parts(search.filters, names), _text_parts(search.filters))
        condition, ruled_out = _condition(search, *parts), _ruled_out(catalogue, search, *parts)
        outcomes = list(_outcomes_under(catalogue, paths) if paths else _all_outcomes(catalogue))
        for outcome in outcomes:
            stored = outcome.details
            if outcome.kind == "read" and (
                table := _damaged_table(catalogue, stored, is_read=stored.sha256 not in ruled_out)
            ):
                outcome.kind, outcome.fatal = "failed", True
                outcome.warnings = [catalogue.damage_text(stored, table)]
        by_hash = {outcome.details.sha256: outcome for outcome in outcomes if outcome.kind == "read"}
        captures = [outcome.details for sha256, outcome in by_hash.items() if sha256 not in ruled_out]
        write = printer(console, search.form)
        with connect(catalogue, captures, [_TABLE]) as connection:
            # Past this much memory, hits are sorted on disk.
            threads = min(os.cpu_count() or 1, _MOST_THREADS)
            connection.execute(f"SET threads = {threads}; SET memory_limit = '{128 + 64 * threads}MB'")
            for start in range(0, len(captures), _CAPTURES_A_QUERY):
                console.progress(start / len(captures), plural(start, "capture"))
                some = captures[start : start + _CAPTURES_A_QUERY]
                own = _own_ids(connection, catalogue, some) if means_player(wanted) else {}
                maskings = _maskings(connection, catalogue, some)
                found = map(_Row._make, _candidates(connection, catalogue, some, search, condition))
                for sha256, group in groupby(found, lambda row: row.sha256):
                    ids, masking = own.get(sha256, OwnIds()), maskings.get(sha256)
                    _print_hits(group, by_hash[sha256], search, ids, masking, write)
    tally = Tally()
    for outcome in outcomes:
        report(outcome, console)
        tally.add(outcome)
    if wanted and not (names or means_player(wanted)):
        console.note(no_object_called(wanted[0], known_names))
    return tally
