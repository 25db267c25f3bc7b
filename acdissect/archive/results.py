"""Prints a query's rows as they come."""

import json
from collections.abc import Iterator
from datetime import date, time
from decimal import Decimal
from itertools import chain, islice
from typing import Any, Literal, NamedTuple

from acdissect.render.console import Console
from acdissect.render.tables import TableWriter, standard_output
from acdissect.render.values import float_text
from acdissect.text import plural, printable

ResultFormat = Literal["table", "jsonl", "csv"]

_ROWS_A_BATCH = 1000
_WIDEST_PADDING = 80
_ID_TYPES = ("UINTEGER", "UINTEGER[]")  # only ids are stored so


class Result(NamedTuple):
    names: list[str]
    types: list[str]
    rows: Iterator[tuple[Any, ...]]


def _plain(value: Any) -> Any:
    """In the types that JSON has."""
    if value is None or isinstance(value, int | float | str):
        return value
    if isinstance(value, list | tuple):
        return list(map(_plain, value))
    if isinstance(value, dict):
        return {str(_plain(key)): _plain(item) for key, item in value.items()}
    if isinstance(value, bytes):
        return value.hex()
    if isinstance(value, Decimal):
        return float(value)
    return value.isoformat() if isinstance(value, date | time) else str(value)


def _batches(result: Result) -> Iterator[list[list[Any]]]:
    embedded = [index for index, kind in enumerate(result.types) if kind == "JSON"]
    while batch := [list(map(_plain, row)) for row in islice(result.rows, _ROWS_A_BATCH)]:
        for row in batch:
            for index in embedded:
                row[index] = row[index] and json.loads(row[index], strict=False)
        yield batch


def _distinct(names: list[str]) -> list[str]:
    """A join can give two columns one name, and JSON would keep only the last."""
    distinct: list[str] = []
    for name in names:
        choices = chain([name], (f"{name}_{number}" for number in range(1, len(names) + 1)))
        distinct.append(next(choice for choice in choices if choice not in distinct))
    return distinct


def _cell(value: Any, is_id: bool) -> str:
    if value is None:
        return "NULL"
    if is_id:
        return (
            f"[{', '.join(_cell(one, is_id) for one in value)}]" if type(value) is list else f"0x{value:08X}"
        )
    if isinstance(value, float):
        return float_text(value)
    return printable(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False))


def _print_table(console: Console, result: Result, first: list[list[Any]], rest: Iterator[list[Any]]) -> None:
    """The first batch sets the widths. A longer cell is never cut."""
    is_id = [kind in _ID_TYPES for kind in result.types]
    heading = list(map(printable, result.names))
    sample = [heading, *(list(map(_cell, row, is_id)) for row in first)]
    widths = [min(max(map(len, column)), _WIDEST_PADDING) for column in zip(*sample, strict=True)]
    pads = [
        str.rjust if any(type(row[index]) in (int, float) for row in first) else str.ljust
        for index in range(len(heading))
    ]

    def line(cells: Any) -> str:
        return "  ".join(
            pad(cell, width) for pad, cell, width in zip(pads, cells, widths, strict=True)
        ).rstrip()

    console.line(console.paint(line(heading), "bold"))
    count = 0
    for batch in chain([first] if first else [], rest):
        console.lines(line(map(_cell, row, is_id)) for row in batch)
        count += len(batch)
    console.note(plural(count, "row"))


def print_result(console: Console, result: Result, format: ResultFormat) -> None:
    batches = _batches(result)
    first = next(batches, [])  # before any heading, as this is when most errors show
    if format == "table":
        _print_table(console, result, first, batches)
        return
    names = _distinct(result.names)
    ids = [name for name, kind in zip(names, result.types, strict=True) if kind in _ID_TYPES]
    writer = TableWriter(standard_output(console), format, names, ids)
    for batch in chain([first], batches):
        writer.write(batch)
