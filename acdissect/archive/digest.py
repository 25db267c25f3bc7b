"""What a capture holds, in brief, so that a search need not open the captures that cannot have a hit."""

from collections.abc import Iterable
from json import JSONEncoder
from typing import NamedTuple

from acdissect.world.names import LONGEST_NAME, MOST_NAMES

UNDECODED = "\x01"  # see `columns.MESSAGES`

_MOST_ENTRIES = 200_000

compact_json = JSONEncoder(separators=(",", ":")).encode


class Digest(NamedTuple):
    """The last three are searched for substrings. One that has UNDECODED rules nothing out."""

    object_names: list[str]
    opcodes: str  # each as `opcode_entry` gives it
    objects: str  # pairs, as in the column `object_key`
    words: str  # those of the column `text_key`


def opcode_entry(opcode: int | None) -> str:
    return f"<{opcode}>"


def storable(text: str) -> str:
    """UTF-8 has no form for half a surrogate pair, which UTF-16 on the wire may hold."""
    return text if text.isascii() else text.encode(errors="backslashreplace").decode()


class DigestBuilder:
    def __init__(self) -> None:
        self._names: set[str] = set()
        self._opcodes: set[int | None] = set()
        self._objects: set[tuple[int, str | None]] = set()
        self._words: set[str] = set()
        self._has_undecoded = False

    def add_name(self, name: str) -> None:
        if len(self._names) < 16 * MOST_NAMES:
            self._names.add(storable(name[:LONGEST_NAME]))

    def add(
        self,
        opcodes: Iterable[int | None],
        objects: Iterable[tuple[int, str | None]],
        text_keys: Iterable[str],
    ) -> None:
        if len(self._opcodes) < _MOST_ENTRIES:
            self._opcodes.update(opcodes)
        if len(self._objects) < _MOST_ENTRIES:
            self._objects.update(objects)
        for key in text_keys:
            self._has_undecoded |= key == UNDECODED
            if len(self._words) < _MOST_ENTRIES:
                self._words.update(key.split())

    def digest(self) -> Digest:
        return Digest(
            sorted(self._names),
            _joined(list(map(opcode_entry, self._opcodes))),
            UNDECODED if self._has_undecoded else _joined(list(map(compact_json, self._objects))),
            UNDECODED if self._has_undecoded else _joined(list(self._words)),
        )


def _joined(entries: list[str]) -> str:
    return storable(" ".join(sorted(entries))) if len(entries) < _MOST_ENTRIES else UNDECODED
