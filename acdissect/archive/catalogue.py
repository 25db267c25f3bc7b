"""An index's folder, and its record of which files hold which captures.

catalogue.sqlite    the record; a file is entered only once all its captures are stored
catalogue.crc       its CRC, between runs
lock.sqlite         held by the run that is writing
data/CAPTURE/       a Parquet file for each table; a folder gets this name only when it is complete
unfinished/         what is being written
"""

import os
import sqlite3
from collections.abc import Container, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import orjson

from acdissect.archive.digest import UNDECODED, Digest
from acdissect.archive.integrity import Seal, size_and_crc
from acdissect.archive.outcome import Kind, Outcome
from acdissect.archive.versions import schema_fingerprint
from acdissect.errors import AcdissectError, Warn
from acdissect.text import plural, printable

FORMAT_VERSION = 1
DATA, UNFINISHED = "data", "unfinished"
# Among the facts of a capture whose tables hold no password. The first release missed some.
MASKED_FACT = {"masked": 1}

_CATALOGUE, _LOCK = "catalogue.sqlite", "lock.sqlite"
_BUSY_SECONDS = 30
_TABLES = f"""
BEGIN;
CREATE TABLE sources (path BLOB UNIQUE, name TEXT, stamp TEXT, outcomes BLOB);
CREATE TABLE captures (sha256 TEXT PRIMARY KEY, stored BLOB);
CREATE TABLE digests (sha256 TEXT PRIMARY KEY, opcodes BLOB, objects BLOB, words BLOB);
CREATE TABLE object_names (name TEXT PRIMARY KEY);
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""


@dataclass(frozen=True)
class Stored:
    """What is kept about a capture's content, whatever it is called."""

    sha256: str
    recipe: str  # stands for all that the tables depend on, besides the content
    schemas: str
    kind: Kind
    warnings: list[str]
    lossy: bool
    facts: dict[str, Any]  # its row of the table `captures`
    files: dict[str, list[int]]  # the size and CRC of each table's file

    @property
    def folder(self) -> str:
        return folder_name(self.sha256, self.recipe)

    @property
    def is_masked(self) -> bool:
        return MASKED_FACT.items() <= self.facts.items()

    def outcome(self, name: str) -> Outcome:
        warnings = [f"{name}: {text}" for text in self.warnings]
        damage, messages = self.facts["damage"], self.facts["messages"]
        return Outcome(name, self.kind, warnings, damage, messages, self.lossy, details=self)

    def path(self, index: Path, table: str) -> str:
        return f"{index}{os.sep}{DATA}{os.sep}{self.folder}{os.sep}{table}.parquet"

    def is_intact(self, index: Path, table: str, *, thorough: bool = False) -> bool:
        """By its size alone, unless `thorough`, as it must be for a file whose rows are used."""
        path = self.path(index, table)
        try:
            # Path objects would be most of the time of a run with nothing new.
            size = os.stat(path).st_size  # noqa: PTH116
            return size_and_crc(Path(path)) == self.files[table] if thorough else size == self.files[table][0]
        except OSError:
            return False


def folder_name(sha256: str, recipe: str) -> str:
    return f"{sha256[:32]}-{recipe}"


class SourceFile(NamedTuple):
    path: str
    name: str  # as the user spelt it
    stamp: str  # empty if the file is to be read again
    outcomes: list[Outcome]  # for a capture, `details` is the hash of its content


class Catalogue:
    """`sources` and `captures` are as they stood when it was opened, with this run's changes."""

    def __init__(self, folder: Path, database: sqlite3.Connection) -> None:
        self.folder = folder
        self._database = database
        with database:
            database.execute("BEGIN")  # so that both are of one moment
            sources = database.execute("SELECT * FROM sources ORDER BY rowid").fetchall()
            captures = database.execute("SELECT * FROM captures").fetchall()
        self.captures = {sha256: Stored(**orjson.loads(stored)) for sha256, stored in captures}
        self.sources: dict[str, SourceFile] = {}
        for path, name, stamp, outcomes in sources:
            entries = [Outcome(**one) for one in orjson.loads(outcomes)]
            self.sources[os.fsdecode(path)] = SourceFile(os.fsdecode(path), name, stamp, entries)

    @cached_property
    def citations(self) -> dict[str, tuple[str, str]]:
        """For each capture, the name to cite and the file that has it: the first that was indexed."""
        cited: dict[str, tuple[str, str]] = {}
        taken = set()
        for source in self.sources.values():
            for outcome in source.outcomes:
                if outcome.details and outcome.details not in cited:
                    whole = printable(source.path) + outcome.name.removeprefix(source.name)
                    choices = (outcome.name, whole, f"{whole}#{outcome.details[:12]}")
                    taken.add(name := next(one for one in choices if one not in taken))
                    cited[outcome.details] = name, source.path
        return cited

    def outcomes(
        self, sources: Iterable[SourceFile] | None = None, *, leave_out: Container[str] = ()
    ) -> Iterator[Outcome]:
        """Of some files, or of all in the order of a walk. A capture comes once, under its cited name."""
        seen = set()
        everything = sources is None
        for source in self._sorted_sources() if sources is None else sources:
            for outcome in () if source.path in leave_out else source.outcomes:
                if not (sha256 := outcome.details):
                    yield replace(outcome, fatal=outcome.kind == "failed")
                elif sha256 not in seen and (self.citations[sha256][1] == source.path or not everything):
                    seen.add(sha256)
                    yield self.captures[sha256].outcome(self.citations[sha256][0])

    def _sorted_sources(self) -> list[SourceFile]:
        return sorted(self.sources.values(), key=lambda source: source.name.replace("\\", "/").split("/"))

    def object_names(self) -> list[str]:
        return [name for (name,) in self._database.execute("SELECT name FROM object_names")]

    def lacking(self, part: str, choices: list[list[str]]) -> set[str]:
        """The captures in whose digest this part has none of the choices. A choice needs all its pieces."""
        wanted = [[piece.encode() for piece in choice] for choice in [[UNDECODED], *choices]]
        return {
            sha256
            for sha256, held in self._database.execute(f"SELECT sha256, {part} FROM digests")
            if not any(all(piece in held for piece in choice) for choice in wanted)
        }

    def warn_if_stale(self, warn: Warn) -> bool:
        stale = sum(self.captures[sha256].schemas != schema_fingerprint() for sha256 in self.citations)
        if stale:
            warn(
                f"the schemas have changed since the index was built ({plural(stale, 'capture')}); "
                f"to refresh it, run 'acdissect index' again on the same paths"
            )
        return bool(stale)

    def damage_text(self, stored: Stored, table: str) -> str:
        return (
            f"{stored.path(self.folder, table)} is missing or damaged; "
            f"to mend it, run 'acdissect index' again on {self.citations[stored.sha256][1]}"
        )

    def record(self, source: SourceFile, captures: Iterable[tuple[Stored, Digest]]) -> None:
        with self._database as database:
            for stored, digest in captures:
                self._put(stored, digest)
            database.execute(
                "INSERT INTO sources VALUES (?, ?, ?, ?) ON CONFLICT (path) DO UPDATE"
                " SET name = excluded.name, stamp = excluded.stamp, outcomes = excluded.outcomes",
                (os.fsencode(source.path), source.name, source.stamp, orjson.dumps(source.outcomes)),
            )
        self.sources[source.path] = source

    def unmasked(self) -> list[Stored]:
        return [stored for stored in self.captures.values() if not stored.is_masked]

    def update(self, stored: Stored, digest: Digest | None) -> None:
        with self._database:
            self._put(stored, digest)

    def _put(self, stored: Stored, digest: Digest | None) -> None:
        database = self._database
        database.execute("REPLACE INTO captures VALUES (?, ?)", (stored.sha256, orjson.dumps(stored)))
        self.captures[stored.sha256] = stored
        if digest:
            row = (stored.sha256, *map(str.encode, (digest.opcodes, digest.objects, digest.words)))
            database.execute("REPLACE INTO digests VALUES (?, ?, ?, ?)", row)
            database.executemany("INSERT OR IGNORE INTO object_names VALUES (?)", zip(digest.object_names))

    def wipe_deleted(self) -> None:
        """SQLite leaves deleted rows in its file. After this it does not, even if the run is killed."""
        self._database.execute("PRAGMA secure_delete = ON")
        self._database.execute("VACUUM")

    def forget(self, paths: Iterable[str]) -> int:
        """Drops these files, and every capture that no file has any more. Gives the number of those."""
        with self._database as database:
            for path in paths:
                database.execute("DELETE FROM sources WHERE path = ?", (os.fsencode(path),))
                del self.sources[path]
            orphans = self.captures.keys() - {
                outcome.details for source in self.sources.values() for outcome in source.outcomes
            }
            for sha256 in orphans:
                database.execute("DELETE FROM captures WHERE sha256 = ?", (sha256,))
                database.execute("DELETE FROM digests WHERE sha256 = ?", (sha256,))
                del self.captures[sha256]
        return len(orphans)


@contextmanager
def _opened(folder: Path, *, create: bool) -> Iterator[Catalogue]:
    damage = f"{folder / _CATALOGUE} is damaged; delete it, and run 'acdissect index' again"
    seal = Seal(folder / _CATALOGUE)
    if seal.is_broken():
        raise AcdissectError(damage)
    try:
        with closing(sqlite3.connect(folder / _CATALOGUE, timeout=_BUSY_SECONDS)) as database:
            (version,) = database.execute("PRAGMA user_version").fetchone()
            if version == 0 and create:
                database.executescript(_TABLES)
            elif version == 0:
                raise AcdissectError(f"{folder}: the index is still empty; 'acdissect index' fills it")
            elif version != FORMAT_VERSION:
                raise AcdissectError(
                    f"{folder}: the index has format {version}, and this acdissect knows only "
                    f"format {FORMAT_VERSION}; update acdissect, or build an index in another folder"
                )
            if create:
                seal.remove()
            yield Catalogue(folder, database)
        if create:
            with suppress(OSError):  # the index is whole without it
                seal.put()
    except sqlite3.OperationalError as error:
        raise AcdissectError(f"{folder / _CATALOGUE}: {error}") from error
    except (sqlite3.Error, orjson.JSONDecodeError) as error:
        raise AcdissectError(damage) from error


@contextmanager
def reading(name: str) -> Iterator[Catalogue]:
    folder = Path(name).absolute()
    if not (folder / _CATALOGUE).is_file():
        raise AcdissectError(f"{name}: no index here; 'acdissect index PATH --index {name}' builds one")
    with _opened(folder, create=False) as catalogue:
        yield catalogue


@contextmanager
def writing(name: str, note: Warn) -> Iterator[Catalogue]:
    """Waits for any other writer. SQLite's lock works on every system, and dies with its holder."""
    folder = Path(name).absolute()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if (names := {path.name for path in folder.iterdir()}) and not names & {_LOCK, _CATALOGUE}:
            raise AcdissectError(f"{name}: this folder holds other files; choose a new or empty one")
        lock = sqlite3.connect(folder / _LOCK, timeout=0.25)
    except (OSError, sqlite3.Error) as error:
        cause = "it is a file" if folder.is_file() else getattr(error, "strerror", error)
        raise AcdissectError(f"cannot write an index in {name}: {cause}") from error
    with closing(lock):
        if not _take(lock, name):
            note(f"waiting for another run that is writing to {name}")
            while not _take(lock, name):
                pass
        with _opened(folder, create=True) as catalogue:
            yield catalogue


def _take(lock: sqlite3.Connection, name: str) -> bool:
    try:
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise AcdissectError(f"cannot write an index in {name}: {_LOCK}: {error}") from error
        return False
    return True
