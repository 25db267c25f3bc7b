"""Passes over a capture whose bytes rule out any hit. In any doubt, the capture is decoded."""

import re
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from acdissect.archive.opcodes import (
    FEW_OPCODES,
    LONGEST_HEAD,
    is_message_at,
    likely_starts,
    opcodes_at,
)
from acdissect.archive.outcome import Outcome
from acdissect.capture import CaptureFile
from acdissect.capture.skimming import Batch, MustDecode, skim
from acdissect.errors import AcdissectError
from acdissect.messages.catalogue import ENVELOPES, ROUTES
from acdissect.messages.clues import (
    NO_CLUE,
    Bytes,
    Clue,
    Opcodes,
    Sign,
    all_of,
    any_of,
    is_met,
    signs_of,
    text_clue,
    word_clue,
)
from acdissect.messages.filters import FEW_IDS, Filters
from acdissect.transport.packet import FRAGMENT_HEADER
from acdissect.world.names import means_player, plain_name

if TYPE_CHECKING:
    from acdissect.world.rows import Table

_MOST_SIGNS = 64  # looking for more costs as much as decoding
_MOST_PIECES = 200_000
_MOST_VERSIONS = 64  # of one piece, as sessions and retail reuse ids
_DATA = FRAGMENT_HEADER.size
# Opcodes that other games and chance do not have.
_TELLING = Opcodes(
    frozenset(one.opcode for one in ENVELOPES.values())
    | {one for route in ROUTES.values() for one in route if one >= 0xF000}
)
_WILDCARDS = re.compile(r"[*?]|\[.*", re.DOTALL)


def object_clue(filters: Filters) -> Clue:
    """An object that goes by its name has had that name in some message of the same capture."""
    if means_player(filters.object_names) or len(filters.objects) > FEW_IDS:
        return NO_CLUE
    names = (max(_WILDCARDS.split(plain_name(name)), key=len) for name in filters.object_names)
    return any_of([*map(word_clue, filters.objects), *map(text_clue, names)])


@dataclass(frozen=True)
class Shortcut:
    clue: Clue = NO_CLUE
    objects: Clue = NO_CLUE  # its part that is about `--object`
    has_names: bool = False

    @classmethod
    def of(cls, filters: Filters) -> "Shortcut":
        objects = object_clue(filters)
        return cls(all_of([filters.content_clue(), objects]), objects, bool(filters.object_names))

    @classmethod
    def for_rows(cls, table: "Table", filters: Filters, kinds: tuple[str, ...]) -> "Shortcut":
        """A cell's text may be our own word for a number, but its ids and names have all travelled."""
        from acdissect.world.row_filters import column_test  # the tables are slow to import

        return cls.of(replace(column_test(table, filters, kinds)[0], texts=()))

    def pass_over(self, capture: CaptureFile) -> Outcome | None:
        """What became of a capture that cannot have a hit. None if it has to be decoded."""
        if not 0 < len(signs_of(self.clue)) <= _MOST_SIGNS:
            return None
        warnings: list[str] = []
        file, lookout = capture.reopened(warnings.append), _Lookout(self.clue)
        try:
            skim(file, lookout.look)
            lookout.finish()
        except (MustDecode, AcdissectError):
            return None
        may_have_object = is_met(self.objects, lookout.seen)
        return Outcome(file.name, "read", warnings, file.damage, passed_over=True, details=may_have_object)


NO_SHORTCUT = Shortcut()


class _Lookout:
    """Raises MustDecode as soon as the clue is met."""

    def __init__(self, clue: Clue) -> None:
        self.seen: set[Sign] = set()
        self._clue = clue
        signs = signs_of(clue)
        self._patterns = {one: re.compile(re.escape(one.data)) for one in signs if isinstance(one, Bytes)}
        self._opcodes = {one for one in signs if isinstance(one, Opcodes)}
        self._searched = b""
        self._likely: dict[Opcodes, set[int]] = {}
        self._seams = _Seams(max((len(one.data) - 1 for one in self._patterns), default=0))

    def look(self, batch: Batch) -> None:
        if batch.data is not self._searched:
            self._glance(batch.data)
        seams, first_pieces = self._seams.add(batch)
        self._search(seams)
        if _TELLING not in self.seen and any(
            _TELLING.numbers & opcodes_at(batch.data, starts)
            for starts in (batch.messages[:16], batch.messages + first_pieces)
        ):
            self.seen.add(_TELLING)
        for sign in self._opcodes - self.seen:
            likely = self._likely.get(sign)
            starts = (
                batch.messages if likely is None else likely.intersection(batch.messages if likely else ())
            )
            if sign.numbers & opcodes_at(batch.data, [*starts, *first_pieces]):
                self.seen.add(sign)
        if is_met(self._clue, self.seen):
            raise MustDecode

    def _glance(self, data: bytes) -> None:
        """All that can be told without knowing where the fragments are."""
        self._searched = data
        self._search(data)
        wanted = (one for one in self._opcodes - self.seen if len(one.numbers) <= FEW_OPCODES)
        self._likely = {one: likely_starts(data, one.numbers) for one in wanted}
        for sign, starts in self._likely.items():
            if any(is_message_at(data, start, sign.numbers) for start in starts):
                self.seen.add(sign)

    def finish(self) -> None:
        # Decoding tells the user of a capture of something else, and of a message that lacks a piece.
        if _TELLING not in self.seen or not self._seams.are_complete():
            raise MustDecode

    def _search(self, data: bytes) -> None:
        wanted = self._patterns.keys() - self.seen
        lowered = data.lower() if any(one.any_case for one in wanted) else data
        for one in wanted:
            within = lowered if one.any_case else data
            # `in` skips ahead by the length of what it looks for, so for short ones `re` is faster.
            if one.data in within if len(one.data) > 10 else self._patterns[one].search(within):
                self.seen.add(one)


class _Seams:
    """The bytes on both sides of every place where two pieces may be joined.

    Which ones are joined depends on connections and checksums, so each version of a piece is set beside each
    version of the next.
    """

    def __init__(self, reach: int) -> None:
        self._reach = reach
        self._count = 0
        # By sequence, id and count, then by index: the start and the end of each version.
        self._messages: dict[tuple[int, int, int], dict[int, set[tuple[bytes, bytes]]]] = {}

    def add(self, batch: Batch) -> tuple[bytes, list[int]]:
        """The new seams, and where the pieces that open a message are."""
        reach, seams, firsts = self._reach, [], []
        for start in batch.pieces:
            sequence, id_word, count, size, index, _ = FRAGMENT_HEADER.unpack_from(batch.data, start)
            data = batch.data[start + _DATA : start + size]
            if not index:
                firsts.append(start)
            if index >= count or (index < count - 1 and len(data) < (reach if index else LONGEST_HEAD)):
                raise MustDecode  # a value may lie in three pieces, or an opcode in two
            pieces = self._messages.setdefault((sequence, id_word, count), {})
            versions = pieces.setdefault(index, set())
            head, tail = edges = data[:reach], data[max(len(data) - reach, 0) :]
            if edges not in versions:
                versions.add(edges)
                seams += [before + head for _, before in pieces.get(index - 1, ())]
                seams += [tail + after for after, _ in pieces.get(index + 1, ())]
                self._count += 1
                if self._count > _MOST_PIECES or len(versions) > _MOST_VERSIONS:
                    raise MustDecode
        return b"".join(seams), firsts

    def are_complete(self) -> bool:
        return all(len(pieces) == count for (_, _, count), pieces in self._messages.items())
