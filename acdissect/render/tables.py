"""Rows as CSV that a spreadsheet opens safely, or as JSON lines."""

import codecs
import csv
import io
import json
import math
import re
import sys
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import lru_cache
from typing import Any, Literal

from acdissect.render.console import Console
from acdissect.render.records import json_line
from acdissect.render.values import float_text
from acdissect.text import printable

TableFormat = Literal["csv", "jsonl"]
Write = Callable[[bytes], object]

# What a spreadsheet may take for a formula: it skips blanks, and some know the full-width signs.
_FORMULA = re.compile(r"[\t\r\n]|[\s\x00-\x1f\ufeff]*[-=+@\uff0b\uff0d\uff1d\uff20]")
# Where the semicolon is the list separator, a cell can also start in the middle of a text.
_INNER_FORMULA = re.compile(r'(?<=[;\r\n])(?=[ "]*(?:=|[-+@][^;\r\n(|]*[(|]))')


_float_cell = lru_cache(4096)(float_text)  # adding 0.0 first keeps -0.0 out, which is the same key as 0.0


def _text_cell(text: str) -> str:
    text = _INNER_FORMULA.sub("'", text)
    return "'" + text if _FORMULA.match(text) else text


def _cell(value: Any) -> Any:
    if value is None or type(value) is int:
        return value
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, float):
        return _float_cell(value + 0.0) if math.isfinite(value) else _text_cell(json.dumps(value))
    if isinstance(value, dict | list | tuple):
        value = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return _text_cell(str(value))


class TableWriter:
    """Cells are None, bool, int, float, str, or lists and dicts of those.

    CSV is UTF-8 with a byte order mark. It has the integers of `hex_columns` in hex.
    """

    def __init__(
        self,
        write: Write,
        format: TableFormat,
        columns: Sequence[str],
        hex_columns: Collection[str] = (),
        *,
        with_heading: bool = True,
    ) -> None:
        self._write = write
        self._format = format
        self._columns = columns
        self._hex = [index for index, name in enumerate(columns) if name in hex_columns]
        if format == "csv" and with_heading:
            write(codecs.BOM_UTF8 + self._csv([columns]))

    def write(self, rows: Iterable[Sequence[Any]]) -> None:
        """Takes one batch, which is written in one piece."""
        data = self._csv(rows) if self._format == "csv" else b"".join(map(self._json, rows))
        if data:
            self._write(data)

    def _json(self, row: Sequence[Any]) -> bytes:
        return json_line(dict(zip(self._columns, row, strict=True)), row.count(None))

    def _csv(self, rows: Iterable[Sequence[Any]]) -> bytes:
        text = io.StringIO()
        writer = csv.writer(text)
        for row in rows:
            cells = list(map(_cell, row))
            for index in self._hex:
                if type(cells[index]) is int:
                    cells[index] = f"0x{cells[index]:08X}"
            writer.writerow(cells)
        return text.getvalue().encode("utf-8", "backslashreplace")


def standard_output(console: Console) -> Write:
    """For a `TableWriter`. A terminal gets no byte order mark, and no control character from a cell."""
    if not sys.stdout.isatty():
        return console.json_writer()

    def write(data: bytes) -> None:
        console.lines(map(printable, re.split("\r?\n", data.decode("utf-8-sig").rstrip("\r\n"))))

    return write
