"""Writes one capture's tables into an index, unless they are there already."""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from pathlib import Path

import orjson

from acdissect.archive.catalogue import DATA, MASKED_FACT, UNFINISHED, Stored, folder_name
from acdissect.archive.columns import all_columns
from acdissect.archive.digest import Digest
from acdissect.archive.integrity import size_and_crc
from acdissect.archive.message_rows import MessageRows
from acdissect.archive.outcome import Outcome
from acdissect.archive.parquet import Row, TableWriter
from acdissect.archive.scan import Scan
from acdissect.archive.stamps import content_hash
from acdissect.archive.versions import schema_fingerprint
from acdissect.capture import CaptureFile
from acdissect.errors import AcdissectError
from acdissect.messages.message import Message
from acdissect.transport.datagram import endpoint_text
from acdissect.transport.summary import Counts, Session
from acdissect.transport.tracker import TransportOptions
from acdissect.world.harvest import Harvest
from acdissect.world.tables import TABLES

_SUMMARY = "summary.json"

_Summary = tuple[Stored, Digest]


def store(capture: CaptureFile, index: Path, recipe: str, transport: TransportOptions) -> Outcome:
    if capture.source.once:
        raise AcdissectError(f"{capture.name}: a pipe cannot be indexed; save it to a file first")
    if not index.is_dir():
        raise FileNotFoundError(f"there is no folder {index} here")
    sha256, stream = content_hash(capture)
    if stream.fault and not stream.offset:
        raise AcdissectError(f"{capture.name}: cannot be read: {stream.fault}")
    folder = index / DATA / folder_name(sha256, recipe)
    summary = _load(index, folder)
    if summary is None:
        draft = index / UNFINISHED / os.urandom(8).hex()
        for path in (draft, folder.parent):
            path.mkdir(parents=True, exist_ok=True)
        try:
            stored, digest = _write_tables(Scan(capture, transport), draft, sha256, recipe, stream.offset)
            (draft / _SUMMARY).write_bytes(orjson.dumps([stored, list(digest)]))
            summary = _load(index, folder) or _publish(index, draft, folder) or (stored, digest)
        except OSError as error:
            error.filename = error.filename or str(index)
            raise
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    return replace(summary[0].outcome(capture.name), details=summary)


def _load(index: Path, folder: Path) -> _Summary | None:
    try:
        facts, brief = orjson.loads((folder / _SUMMARY).read_bytes())
        stored, digest = Stored(**facts), Digest(*brief)
    except (OSError, ValueError, TypeError):
        return None
    return (stored, digest) if all(stored.is_intact(index, t, thorough=True) for t in stored.files) else None


def _publish(index: Path, draft: Path, folder: Path) -> _Summary | None:
    """Gives the summary of another worker, if that one was quicker with the same content."""
    try:
        draft.rename(folder)
    except OSError:
        if theirs := _load(index, folder):
            return theirs
        shutil.rmtree(folder, ignore_errors=True)  # it is damaged
        try:
            draft.rename(folder)
        except OSError:
            if theirs := _load(index, folder):
                return theirs
            raise
    return None


def _counts(counts: Counts) -> dict[str, int]:
    totals = {"packets": counts.packets, "messages": counts.messages, "duplicates": counts.duplicates}
    return totals | counts.checksums | {"incomplete": counts.incomplete}


def _session_row(session: Session) -> Row:
    first, last = session.connections[0], session.connections[-1]
    return (
        *(session.index, session.first_frame, session.last_frame, session.first_time, session.last_time),
        *(session.account, endpoint_text(session.client), endpoint_text(first.server)),
        *(len(session.connections), first.began, last.ended, *_counts(session.counts).values()),
    )


@contextmanager
def table_writers(folder: Path, sha256: str) -> Iterator[dict[str, TableWriter]]:
    with ExitStack() as stack:
        yield {
            name: stack.enter_context(closing(TableWriter(folder / f"{name}.parquet", columns, sha256)))
            for name, columns in all_columns().items()
        }


def write_messages(writers: dict[str, TableWriter], messages: Iterable[Message]) -> Digest:
    """Fills every table but `sessions`."""
    message_rows = MessageRows(writers["messages"])
    for table, rows in Harvest(TABLES.values()).batches(message_rows.written(messages)):
        writers[table.name].write(rows, skip=1)
    return message_rows.digest.digest()


def file_sums(folder: Path, tables: Iterable[str]) -> dict[str, list[int]]:
    return {name: size_and_crc(folder / f"{name}.parquet") for name in tables}


def _write_tables(scan: Scan, draft: Path, sha256: str, recipe: str, size: int) -> _Summary:
    tracker = scan.traffic.tracker
    with table_writers(draft, sha256) as writers:
        try:
            # Duplicates are stored for `grep --duplicates`, and hidden from SQL.
            digest = write_messages(writers, scan.messages(duplicates=True))
        except AcdissectError as error:
            if isinstance(error.__cause__, OSError):  # a full disk is no fault of this capture
                raise error.__cause__ from None
            raise
        sessions = [session for session in tracker.sessions if not scan.is_other_game(session.index)]
        writers["sessions"].write([_session_row(session) for session in sessions])
    outcome = scan.outcome()
    files = file_sums(draft, writers)
    facts = {
        "format": scan.file.format,
        "size": size,
        "frames": scan.file.frames,
        "damage": outcome.damage,
        "start_time": scan.traffic.start_time,
        "end_time": max((session.last_time for session in sessions), default=None),
        **_counts(tracker.counts),
        "sessions": len(sessions),
        "messages": outcome.messages,
        **MASKED_FACT,
    }
    warnings = [text.removeprefix(f"{outcome.name}: ") for text in outcome.warnings]
    stored = Stored(sha256, recipe, schema_fingerprint(), outcome.kind, warnings, outcome.lossy, facts, files)
    return stored, digest
