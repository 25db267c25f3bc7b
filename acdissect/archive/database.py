"""An index as DuckDB sees it."""

import json
import re
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from typing import Any

import duckdb

from acdissect.archive.catalogue import Catalogue, Stored
from acdissect.errors import AcdissectError

_ROWS_A_FETCH = 2048
_OFFLINE = {"autoinstall_known_extensions": "false", "autoload_known_extensions": "false"}
_FAULTS_OF_THE_QUERY = (
    *(duckdb.ParserException, duckdb.BinderException, duckdb.CatalogException),
    *(duckdb.ConversionException, duckdb.OutOfRangeException, duckdb.OutOfMemoryException),
)

Connection = duckdb.DuckDBPyConnection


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


def rows(result: Connection) -> Iterator[tuple[Any, ...]]:
    while batch := result.fetchmany(_ROWS_A_FETCH):
        yield from batch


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
            if isinstance(error, duckdb.InterruptException) or "KeyboardInterrupt" in str(error):
                raise KeyboardInterrupt from None
            text = str(error)
            for table in () if isinstance(error, _FAULTS_OF_THE_QUERY) else tables:
                for stored in sorted(captures, key=lambda stored: stored.folder not in text):
                    if table in stored.files and not stored.is_intact(catalogue.folder, table, thorough=True):
                        raise AcdissectError(catalogue.damage_text(stored, table)) from error
            raise AcdissectError(_one_line(error)) from error


def _one_line(error: Exception) -> str:
    text = re.split(r"\n\s*LINE \d+:|\n\s*Candidate functions:|\n\s*Please try installing", str(error))[0]
    return " ".join(text.split())
