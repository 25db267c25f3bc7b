"""An index as DuckDB sees it."""

import json
import re
import tempfile
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, wait
from contextlib import closing, contextmanager
from itertools import chain
from typing import Any, TypeVar

import duckdb

from acdissect.archive.catalogue import Catalogue, Stored
from acdissect.errors import AcdissectError

_ROWS_A_FETCH = 2048
_POLL_SECONDS = 0.1
_OFFLINE = {"autoinstall_known_extensions": "false", "autoload_known_extensions": "false"}
_FAULTS_OF_THE_QUERY = (
    *(duckdb.ParserException, duckdb.BinderException, duckdb.CatalogException),
    *(duckdb.ConversionException, duckdb.OutOfRangeException, duckdb.OutOfMemoryException),
)

Connection = duckdb.DuckDBPyConnection
T = TypeVar("T")


def literal(text: str) -> str:
    """Parameters cannot stand in a view, and binding one makes DuckDB import NumPy."""
    return "'" + text.replace("'", "''") + "'"


def json_value(value: Any, shape: Any) -> str:
    """SQL for any value, given its DuckDB type in the form that `from_json` takes."""
    return f"from_json({literal(json.dumps(value))}, {literal(json.dumps(shape))})"


def parquet_files(catalogue: Catalogue, captures: list[Stored], table: str) -> str:
    """SQL that reads one table of some captures, in their order."""
    # DuckDB takes every path for a pattern.
    paths = (re.sub(r"[*?[]", r"[\g<0>]", stored.path(catalogue.folder, table)) for stored in captures)
    mixed = len({stored.recipe for stored in captures}) > 1
    listed = ", ".join(map(literal, paths))
    return f"read_parquet([{listed}], hive_partitioning = false, union_by_name = {mixed})"


def _interruptibly(connection: Connection, call: Callable[[], T]) -> T:
    """DuckDB can keep Ctrl-C waiting for as long as a query takes, so it gets a thread of its own."""
    outcome: Future[T] = Future()

    def work() -> None:
        if outcome.set_running_or_notify_cancel():
            try:
                outcome.set_result(call())
            except BaseException as error:
                outcome.set_exception(error)

    try:
        threading.Thread(target=work).start()  # the query can be under way before this returns
        while not wait([outcome], _POLL_SECONDS).done:  # on Windows, an endless wait ignores Ctrl-C
            pass
    finally:
        outcome.cancel()
        while not outcome.done():
            connection.interrupt()
            wait([outcome], _POLL_SECONDS)
    return outcome.result()


def rows(connection: Connection, sql: str) -> Iterator[tuple[Any, ...]]:
    """Starts the query at once, and fetches its rows as they are asked for."""
    _interruptibly(connection, lambda: connection.execute(sql))
    batches = iter(lambda: _interruptibly(connection, lambda: connection.fetchmany(_ROWS_A_FETCH)), [])
    return chain.from_iterable(batches)


@contextmanager
def connect(catalogue: Catalogue, captures: list[Stored], tables: Iterable[str]) -> Iterator[Connection]:
    """Turns DuckDB's errors into one line, which names the damaged file if one of `tables` has one."""
    with tempfile.TemporaryDirectory(prefix="acdissect-", ignore_cleanup_errors=True) as scratch:
        try:
            with closing(duckdb.connect(config={**_OFFLINE, "temp_directory": scratch})) as connection:
                connection.execute("SET enable_progress_bar = false")
                yield connection
        except RuntimeError as error:
            if "interrupted" in str(error):  # how DuckDB passes on Ctrl-C
                raise KeyboardInterrupt from None
            raise
        except (duckdb.Error, UnicodeDecodeError) as error:
            text = str(error)
            for table in () if isinstance(error, _FAULTS_OF_THE_QUERY) else tables:
                for stored in sorted(captures, key=lambda stored: stored.folder not in text):
                    if table in stored.files and not stored.is_intact(catalogue.folder, table, thorough=True):
                        raise AcdissectError(catalogue.damage_text(stored, table)) from error
            raise AcdissectError(_one_line(error)) from error


def _one_line(error: Exception) -> str:
    text = re.split(r"\n\s*(?:LINE \d+:|At:|Candidate functions:|Please try installing)", str(error))[0]
    return " ".join(text.split())
