"""The user's own exceptions: patterns of a message, a path and a kind."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from acdissect.conformance.diff.report import KINDS, PROFILE_KINDS, SKIPPED, without_indexes
from acdissect.errors import AcdissectError
from acdissect.messages.catalogue import SCHEMA, all_names, find_types, opcodes_without_layout
from acdissect.messages.paths import all_paths
from acdissect.schema.model import MessageType
from acdissect.text import suggestion

ALL_KINDS = (*KINDS, *PROFILE_KINDS, SKIPPED)
# Paths that differences have and schemas do not.
_OTHER_PATHS = (
    *("action_sequence", "event_sequence", "event_object_id"),
    *("envelope", "length", "bytes", "padding"),
)
_UNKNOWN = re.compile(r"unknown(_0x[0-9a-f]{4,8}){0,2}", re.IGNORECASE)
_MAX_PATTERN = 200


@dataclass(frozen=True)
class Ignore:
    """A part that is None matches anything."""

    names: frozenset[str] | None = None  # in lower case
    path: re.Pattern[str] | None = None
    kind: str | None = None

    def covers(self, kind: str, name: str, path: str | None) -> bool:
        if self.kind not in (None, kind) or (self.names is not None and not self._has(name.lower())):
            return False
        if self.path is None:
            return True
        return bool(path and (self.path.search(path) or self.path.search(without_indexes(path))))

    def _has(self, name: str) -> bool:
        assert self.names is not None
        if name.startswith("unknown"):
            return not self.names.isdisjoint((name, "unknown", name.rpartition("_")[2]))
        return name in self.names


def _path_pattern(glob: str) -> re.Pattern[str]:
    """Matches whole names anywhere in a path, so that it covers what lies below them too."""
    pieces = [re.escape(piece).replace(r"\?", ".") for piece in re.split(r"\*+", glob.strip("."))]
    # Atomic groups keep a pattern with many stars from backtracking.
    middle = "".join(f"(?>.*?{piece})" for piece in pieces[1:-1])
    last = f".*{pieces[-1]}" if len(pieces) > 1 else ""
    return re.compile(rf"(?:^|\.){pieces[0]}{middle}{last}(?:$|[.\[])", re.IGNORECASE)


@cache
def _paths_of(known: MessageType) -> frozenset[str]:
    return frozenset(all_paths(SCHEMA, SCHEMA.types[known.type]))


def _paths(types: Iterable[MessageType]) -> set[str]:
    return set(_OTHER_PATHS).union(*map(_paths_of, types))


def _path_words(paths: set[str]) -> set[str]:
    return paths | {path.rpartition(".")[2] for path in paths}


def _names(pattern: str) -> tuple[frozenset[str], tuple[MessageType, ...]]:
    if _UNKNOWN.fullmatch(pattern):
        return frozenset({pattern.lower()}), ()
    found = find_types([pattern])
    names = {known.name for known in found.types} | {f"0x{opcode:04x}" for opcode in found.opcodes}
    names.update(aliases[0] for opcode, aliases in opcodes_without_layout() if opcode in found.opcodes)
    return frozenset(name.lower() for name in names), found.types


def make_ignore(message: str | None = None, path: str | None = None, kind: str | None = None) -> Ignore:
    """Raises AcdissectError for a part that could never match."""
    if len(message or "") + len(path or "") > _MAX_PATTERN:
        raise AcdissectError(f"a pattern may have at most {_MAX_PATTERN} characters")
    if kind and kind.lower() not in ALL_KINDS:
        hint = suggestion(kind, ALL_KINDS) or f"; the kinds are {', '.join(ALL_KINDS)}"
        raise AcdissectError(f"there is no kind of difference '{kind}'{hint}")
    names, types = _names(message) if message and message != "*" else (None, SCHEMA.messages)
    if path:
        paths, wanted = _paths(types), _path_pattern(without_indexes(path))
        if not any(map(wanted.search, paths)):
            owner = "no message" if names is None else f"no message '{message}'"
            hint = suggestion(path.strip("*."), [*_path_words(paths), *ALL_KINDS])
            raise AcdissectError(f"{owner} has a field '{path}'{hint}")
    return Ignore(names, _path_pattern(path) if path else None, kind.lower() if kind else None)


def parse_ignore(pattern: str) -> Ignore:
    """Takes MESSAGE:PATH:KIND, any part of which may be left out."""
    parts = [part.strip() for part in pattern.split(":") if part.strip()]
    kinds = [part for part in parts if part.lower() in ALL_KINDS][-1:]
    if kinds:
        parts.remove(kinds[0])
    elif len(parts) == 3:
        kinds = [parts.pop()]
    kind = kinds[0] if kinds else None
    if len(parts) > 2 or not (parts or kind):
        raise AcdissectError(f"'{pattern}' is not a pattern such as Item_CreateObject:weenie.value:changed")
    if len(parts) != 1:
        return make_ignore(parts[0], parts[1], kind) if parts else make_ignore(kind=kind)
    return _message_or_path(parts[0], kind)


def _message_or_path(word: str, kind: str | None) -> Ignore:
    first, _, rest = word.partition(".")
    readings = [(first, rest or None), (None, word)]
    if word.islower() and not word.startswith(("0x", "unknown")) and "*" not in first:
        readings.reverse()  # fields are in lower case, and "name" must not mean a message
    for message, path in readings:
        try:
            return make_ignore(message, path, kind)
        except AcdissectError:
            if len(word) > _MAX_PATTERN or (message and path and first in all_names()):
                raise
    hint = suggestion(word.strip("*"), [*all_names(), *ALL_KINDS, *_path_words(_paths(SCHEMA.messages))])
    raise AcdissectError(f"'{word}' is no message, field or kind of difference{hint}")
