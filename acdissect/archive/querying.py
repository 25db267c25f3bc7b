"""Runs the user's SQL on an index."""

import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from acdissect.archive.catalogue import Catalogue, Stored, reading
from acdissect.archive.database import Connection, connect, json_value, parquet_files, rows
from acdissect.archive.freshness import changed_sources
from acdissect.archive.results import Result
from acdissect.archive.versions import require
from acdissect.errors import AcdissectError, Warn
from acdissect.text import plural

_COUNTS = "frames packets sessions messages duplicates valid invalid unverifiable incomplete"
_CAPTURES = {
    "file": "VARCHAR",
    "sha256": "VARCHAR",
    "format": "VARCHAR",
    "size": "BIGINT",
    "start_time": "DOUBLE",
    "end_time": "DOUBLE",
    **dict.fromkeys(_COUNTS.split(), "BIGINT"),
    "damage": "VARCHAR",
    "copies": "VARCHAR[]",
}
_DOWNLOADS = re.compile(r"\b(install|extensions)\b", re.IGNORECASE)
_ABOUT_DATA = ("SELECT", "CREATE", "INSERT", "UPDATE", "DELETE", "COPY")  # in these, such a word is only text

_OLD_INDEX = (
    "this index is of the first release, and may hold passwords; each query masks them anew, which is slow, "
    "until 'acdissect index' takes them out"
)


@contextmanager
def run_query(sql: str, index: str, warn: Warn) -> Iterator[Result]:
    """The result of the last statement."""
    with reading(index) as catalogue, ExitStack() as stack:
        catalogue.warn_if_stale(warn)
        if changed := changed_sources(catalogue):
            others = f", and {plural(len(changed) - 1, 'other file')} too" if changed[1:] else ""
            warn(
                f"{changed[0].name} has changed since it was indexed{others}; "
                f"the old rows are used until you run 'acdissect index' again"
            )
        captures = [outcome.details for outcome in catalogue.outcomes() if outcome.kind == "read"]
        if not captures:
            raise AcdissectError(f"{index}: the index holds no captures; 'acdissect index' adds them")
        words = set(re.findall(r"\w+", sql.lower()))
        stored = list(dict.fromkeys(table for capture in captures for table in capture.files))
        # A view opens files, so a query gets only those that it names, unless it asks what there is.
        is_plain = words & {*stored, "captures"} and not words & {
            "tables",
            "information_schema",
            "duckdb_views",
        }
        tables = [table for table in stored if table in words or not is_plain]
        if catalogue.unmasked():
            warn(_OLD_INDEX)
            if tables:
                captures = _masked(catalogue, captures, stack)
        with connect(catalogue, captures, tables) as connection:
            _refuse_downloads(connection, sql)
            _create_captures(connection, catalogue, captures)
            for table in tables:
                _create_view(connection, catalogue, captures, table, is_read=table in words)
            if "fields" in words:
                _create_fields(connection)
            connection.execute("SET TimeZone = 'UTC'; SET lock_configuration = true")
            found = rows(connection, sql)
            columns = connection.description or []
            yield Result([one[0] for one in columns], [str(one[1]) for one in columns], found)


def _masked(catalogue: Catalogue, captures: list[Stored], stack: ExitStack) -> list[Stored]:
    require("archive", "an index of the first release", "pyarrow")
    from acdissect.archive.cleaning import masked_aside  # slow to import

    scratch = Path(stack.enter_context(TemporaryDirectory(prefix="acdissect-", ignore_cleanup_errors=True)))
    return [one if one.is_masked else masked_aside(catalogue, one, scratch) for one in captures]


def _refuse_downloads(connection: Connection, sql: str) -> None:
    statements = connection.extract_statements(sql)
    if not statements:
        raise AcdissectError("the query is empty")
    for statement in statements:
        if _DOWNLOADS.search(statement.query) and _kind(statement) not in _ABOUT_DATA:
            raise AcdissectError("acdissect downloads no DuckDB extensions")


def _kind(statement: Any) -> str | None:
    try:
        return str(statement.type.name)
    except ValueError:  # DuckDB has more kinds than its Python enum
        return None


def _create_captures(connection: Connection, catalogue: Catalogue, captures: list[Stored]) -> None:
    copies: dict[str, list[str]] = {}
    for source in catalogue.sources.values():
        for outcome in source.outcomes:
            copies.setdefault(outcome.details, []).append(outcome.name)
    records = [
        stored.facts
        | {"file": catalogue.citations[stored.sha256][0], "sha256": stored.sha256}
        | {"copies": copies[stored.sha256][1:]}
        for stored in captures
    ]
    connection.execute(
        f"CREATE TABLE captures AS SELECT unnest({json_value(records, [_CAPTURES])}, max_depth := 2)"
    )


def _create_view(
    connection: Connection, catalogue: Catalogue, captures: list[Stored], table: str, *, is_read: bool
) -> None:
    having = [stored for stored in captures if table in stored.files]
    for stored in having:
        if not stored.is_intact(catalogue.folder, table, thorough=is_read):
            raise AcdissectError(catalogue.damage_text(stored, table))
    hidden, condition = "sha256", "true"
    if table == "messages":
        hidden, condition = "sha256, duplicate, type_key, object_key, text_key", "NOT duplicate"
    connection.execute(
        f"CREATE VIEW {table} AS SELECT captures.file, stored.* EXCLUDE ({hidden})"
        f" FROM {parquet_files(catalogue, having, table)} AS stored"
        f" JOIN captures ON captures.sha256 = stored.sha256 WHERE {condition}"
    )


def _create_fields(connection: Connection) -> None:
    require("archive", "fields()", "numpy", "pyarrow")
    import pyarrow as pa

    from acdissect.messages.message import decode
    from acdissect.render.records import json_line

    def fields(directions: Any, data: Any) -> Any:
        pairs = zip(data.to_pylist(), directions.to_pylist(), strict=True)
        return pa.array([json_line(decode(*pair).fields)[:-1] for pair in pairs], pa.string())

    create: Any = connection.create_function
    create("fields_as_text", fields, ["VARCHAR", "BLOB"], "VARCHAR", type="arrow")
    connection.execute("CREATE MACRO fields(direction, data) AS fields_as_text(direction, data)::JSON")
