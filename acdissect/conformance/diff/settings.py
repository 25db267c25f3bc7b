"""The TOML file with a project's exceptions and tolerances."""

import re
import tomllib
from dataclasses import fields
from pathlib import Path
from typing import Any, NoReturn

from acdissect.conformance.diff.ignoring import Ignore, make_ignore, parse_ignore
from acdissect.conformance.diff.options import Options, Tolerance
from acdissect.errors import AcdissectError
from acdissect.text import decode_text, suggestion

VERSION = 1

_MAX_SIZE = 1_000_000
_PARTS = ("message", "path", "kind")


def read_text(path: str | Path, limit: int) -> str:
    try:
        with Path(path).open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise AcdissectError(f"cannot read {path}: {error.strerror or error}") from None
    if len(data) > limit:
        raise AcdissectError(f"{path} is larger than {limit // 1_000_000} MB")
    return re.sub(r"\r+\n?", "\n", decode_text(data)).lstrip("\ufeff").removesuffix("\x1a")


def read_settings(path: str | Path) -> Options:
    return _Settings(path).options()


class _Settings:
    def __init__(self, path: str | Path) -> None:
        self._path = path
        self._text = read_text(path, _MAX_SIZE)
        self._tables = [
            match.start() for match in re.finditer(r"(?m)^[ \t]*\[\[\s*ignore\s*\]\]", self._text)
        ]

    def _fail(self, problem: str, word: str = "", start: int = 0) -> NoReturn:
        """tomllib keeps no positions, so the line is where `word` first stands outside a comment."""
        pattern = re.compile(rf"(?m)^[^#\n]*?(?<!\w){re.escape(word)}(?!\w)")
        match = pattern.search(self._text, start) if word else None
        line = self._text.count("\n", 0, match.start() if match else start) + 1
        raise AcdissectError(f"{self._path}: line {line}: {problem}")

    def _check_keys(self, table: dict[str, Any], known: tuple[str, ...], start: int = 0) -> None:
        for key in table:
            if key not in known:
                hint = suggestion(key, known) or f"; the keys here are {', '.join(known)}"
                self._fail(f"unknown key '{key}'{hint}", key, start)

    def options(self) -> Options:
        try:
            document = tomllib.loads(self._text)
        except (ValueError, RecursionError) as error:
            raise AcdissectError(f"{self._path} is not valid TOML: {error}") from None
        if "version" not in document:
            self._fail(f"the file must begin with 'version = {VERSION}'")
        if document["version"] != VERSION:
            self._fail(f"this acdissect reads version {VERSION}, not {document['version']!r:.20}", "version")
        self._check_keys(document, ("version", "ignore", "tolerance"))
        entries = document.get("ignore", [])
        if not isinstance(entries, list):
            self._fail("'ignore' must be a list of patterns, or tables written as [[ignore]]", "ignore")
        ignores = tuple(self._ignore(entry, index) for index, entry in enumerate(entries))
        return Options(ignores=ignores, tolerance=self._tolerance(document.get("tolerance", {})))

    def _ignore(self, entry: Any, index: int) -> Ignore:
        start = self._tables[index] if index < len(self._tables) else 0
        if isinstance(entry, str):
            try:
                return parse_ignore(entry)
            except AcdissectError as error:
                self._fail(str(error), entry)
        if not isinstance(entry, dict):
            self._fail("an exception must be a pattern in quotes, or a table", "ignore")
        self._check_keys(entry, (*_PARTS, "reason"), start)
        parts: dict[str, str] = {}
        rule = None
        for key in _PARTS:  # one more part each time, to learn which is at fault
            if key not in entry:
                continue
            if not (isinstance(entry[key], str) and entry[key].strip()):
                self._fail(f"'{key}' must be text in quotes", key, start)
            parts[key] = entry[key].strip()
            try:
                rule = make_ignore(**parts)
            except AcdissectError as error:
                self._fail(str(error), parts[key], start)
        return rule or self._fail("an exception needs a message, a path or a kind", "ignore", start)

    def _tolerance(self, table: Any) -> Tolerance:
        if not isinstance(table, dict):
            self._fail("'tolerance' must be a table, written as [tolerance]", "tolerance")
        self._check_keys(table, tuple(one.name for one in fields(Tolerance)))
        for key, value in table.items():
            if type(value) not in (int, float) or not 0 <= value < 1e9:
                self._fail(f"the tolerance '{key}' must be a number from 0 to 999999999", key)
        return Tolerance(**table)
