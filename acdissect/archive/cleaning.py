"""Takes out of an index the passwords that the first release left in, even where the capture is gone."""

import shutil
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import pyarrow.parquet as pq

from acdissect.archive.catalogue import DATA, MASKED_FACT, UNFINISHED, Catalogue, Stored
from acdissect.archive.columns import SESSIONS
from acdissect.archive.digest import Digest
from acdissect.archive.storing import file_sums, table_writers, write_messages
from acdissect.errors import AcdissectError, Warn, cannot_write
from acdissect.messages.masking import Masking
from acdissect.messages.message import Message
from acdissect.transport.login import masked_account
from acdissect.transport.packet import Blob

_MESSAGE_COLUMNS = [
    "frame",
    "time",
    "session",
    "connection",
    "direction",
    "queue",
    "sequence",
    "data",
    "duplicate",
]


def clean(catalogue: Catalogue, warn: Warn) -> None:
    """The old folders are then unused."""
    for stored in catalogue.unmasked():
        if broken := _broken_table(catalogue, stored):
            warn(f"passwords may remain: {catalogue.damage_text(stored, broken)}")
            continue
        old, marked = _OldTables(catalogue.folder, stored), replace(stored, facts=stored.facts | MASKED_FACT)
        catalogue.update(*(old.rewritten(marked, catalogue.folder) if old.has_secret() else (marked, None)))


@dataclass(frozen=True)
class _Aside(Stored):
    """Tables that lie outside the index."""

    root: Path

    def path(self, index: Path, table: str) -> str:
        return super().path(self.root, table)


def masked_aside(catalogue: Catalogue, stored: Stored, scratch: Path) -> Stored:
    """For a reader, which may not change the index: the same tables, in `scratch` if they need masking."""
    if broken := _broken_table(catalogue, stored):
        raise AcdissectError(catalogue.damage_text(stored, broken))
    old = _OldTables(catalogue.folder, stored)
    if not old.has_secret():
        return stored
    try:
        new, _ = old.rewritten(stored, scratch)
    except OSError as error:
        raise cannot_write(str(scratch), error) from error
    files = {table: sums for table, sums in new.files.items() if table in stored.files}
    return _Aside(**vars(replace(new, files=files)), root=scratch)


def _broken_table(catalogue: Catalogue, stored: Stored) -> str | None:
    tables = ("sessions", "messages")
    return next((one for one in tables if not stored.is_intact(catalogue.folder, one, thorough=True)), None)


class _OldTables:
    def __init__(self, index: Path, stored: Stored) -> None:
        self._index, self._stored = index, stored
        self._sessions = list(self._rows("sessions", None))
        self._masking = Masking()
        for session in self._sessions:
            self._masking.note_account(session["account"] or "")

    def has_secret(self) -> bool:
        accounts = (session["account"] or "" for session in self._sessions)
        rows = self._rows("messages", ["data", "direction"])
        return any(masked_account(account) != account for account in accounts) or any(
            self._masking.message(row["data"], row["direction"]) != row["data"] for row in rows
        )

    def rewritten(self, stored: Stored, root: Path) -> tuple[Stored, Digest]:
        """Every table but `sessions` follows from the messages, whose bytes are all stored."""
        stored = replace(stored, recipe=f"{stored.recipe}m")
        draft, folder = root / UNFINISHED / stored.folder, root / DATA / stored.folder
        for path in (draft, folder.parent):
            path.mkdir(parents=True, exist_ok=True)
        with table_writers(draft, stored.sha256) as writers:
            digest = write_messages(writers, self._messages())
            for session in self._sessions:
                session["account"] = session["account"] and masked_account(session["account"])
                writers["sessions"].write([tuple(session.get(name) for name, _ in SESSIONS)])
        stored = replace(stored, files=file_sums(draft, writers))
        shutil.rmtree(folder, ignore_errors=True)  # from a run that was killed
        draft.rename(folder)
        return stored, digest

    def _rows(self, table: str, columns: list[str] | None) -> Iterator[dict[str, Any]]:
        with Path(self._stored.path(self._index, table)).open("rb") as file:
            for batch in pq.ParquetFile(file).iter_batches(4096, columns=columns):
                yield from batch.to_pylist()

    def _messages(self) -> Iterator[Message]:
        for values in self._rows("messages", _MESSAGE_COLUMNS):
            row = SimpleNamespace(**values)
            data = self._masking.message(row.data, row.direction)
            yield Message(row, Blob(row.sequence, 0, row.queue, data, row.duplicate, ()))
