"""Rows to a Parquet file, a few thousand at a time."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from acdissect.archive.columns import Columns
from acdissect.archive.digest import storable
from acdissect.render.records import json_line

Row = tuple[Any, ...]

_GROUP_BYTES = 8 << 20
_PAGE_BYTES = 16 << 10  # a hit costs the unpacking of one page of each column
_TYPES = {
    "int": pa.int64(),
    "id": pa.uint32(),
    "float": pa.float64(),
    "bool": pa.bool_(),
    "text": pa.string(),
    "json": pa.json_(),
    "bytes": pa.binary(),
    "ids": pa.list_(pa.uint32()),
    "texts": pa.list_(pa.string()),
}


def _fitted(value: Any, kind: str) -> Any:
    if value is None:
        return None
    if kind in ("ids", "texts"):
        return [_fitted(item, kind[:-1]) for item in value]
    if kind == "text":
        return storable(str(value))
    if kind == "id":
        return value & 0xFFFFFFFF
    return None if kind == "int" and not -(2**63) <= value < 2**63 else value


def _array(values: Sequence[Any], kind: str) -> Any:
    if kind == "json":
        texts = [None if value is None else json_line(value)[:-1] for value in values]
        return pa.ExtensionArray.from_storage(_TYPES[kind], pa.array(texts, pa.string()))
    try:
        return pa.array(values, _TYPES[kind])
    except (ValueError, OverflowError, TypeError):
        return pa.array([_fitted(value, kind) for value in values], _TYPES[kind])


def _repetitive(columns: Columns) -> list[str]:
    return [
        f"{name}.list.element" if kind in ("ids", "texts") else name
        for name, kind in columns
        if kind not in ("float", "bytes", "json") and name not in ("frame", "number", "sequence", "teleloc")
    ]


class TableWriter:
    def __init__(self, path: Path, columns: Columns, sha256: str) -> None:
        self._columns = columns
        self._sha256 = sha256
        self._schema = pa.schema([("sha256", pa.string()), *((name, _TYPES[kind]) for name, kind in columns)])
        self._file = path.open("wb")  # pyarrow might take a path for a URI
        self._writer = pq.ParquetWriter(
            self._file,
            self._schema,
            compression="zstd",
            store_schema=False,
            data_page_size=_PAGE_BYTES,
            write_batch_size=256,
            # For other columns, these two cost more time than they save.
            use_dictionary=["sha256", *_repetitive(columns)],
            write_statistics=[name for name, kind in columns if kind in ("int", "id", "bool")] + ["status"],
        )
        self._batches: list[Any] = []
        self._size = 0

    def write(self, rows: Sequence[Row], skip: int = 0) -> None:
        """The first `skip` cells of each row are left out."""
        if not rows:
            return
        values = list(zip(*rows, strict=True))[skip:]
        arrays = [_array(cells, kind) for cells, (_, kind) in zip(values, self._columns, strict=True)]
        batch = pa.record_batch([pa.repeat(self._sha256, len(rows)), *arrays], schema=self._schema)
        self._batches.append(batch)
        self._size += batch.nbytes
        if self._size > _GROUP_BYTES:
            self._flush()

    def close(self) -> None:
        with self._file, self._writer:
            self._flush()

    def _flush(self) -> None:
        if self._batches:
            self._writer.write_table(pa.Table.from_batches(self._batches))
        self._batches, self._size = [], 0
