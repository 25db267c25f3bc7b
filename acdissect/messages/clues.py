"""What a capture's bytes must hold for a filter to have a hit in it. Holding it proves nothing."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass

_LONGEST = 32  # characters; more tell no more
_STAR = "*"  # masking writes it, so it need not have travelled
# Where folding the case may have made ASCII of other letters, such as the sharp s, ligatures and the Kelvin
# sign. At either end, a text may hold a part of what one such letter became.
_DOUBTFUL = {
    "cp1252": re.compile(r".(?=[^\0-\x7f])|[^\0-\x7f]|\*|ss+|\As|s\Z", re.DOTALL),
    "utf-16-le": re.compile(
        r".(?=[^\0-\x7f])|[^\0-\x7f]n?|\*|f+[il]?|s+t?|k|\A[ilnt]|[ahijtwy]\Z", re.DOTALL
    ),
}


@dataclass(frozen=True)
class Bytes:
    data: bytes
    any_case: bool = False  # to be looked for in what `bytes.lower` gives


@dataclass(frozen=True)
class Opcodes:
    """A message has one of these, inside an envelope or out."""

    numbers: frozenset[int]


@dataclass(frozen=True)
class AllOf:
    parts: tuple["Clue", ...]


@dataclass(frozen=True)
class AnyOf:
    parts: tuple["Clue", ...]


Sign = Bytes | Opcodes
Clue = Sign | AllOf | AnyOf

NO_CLUE = AllOf(())


def all_of(clues: Iterable[Clue]) -> Clue:
    return AllOf(tuple(clue for clue in clues if clue != NO_CLUE))


def any_of(clues: Iterable[Clue]) -> Clue:
    """No alternatives at all stand for a filter that was not given."""
    parts = tuple(clues)
    return AnyOf(parts) if parts and NO_CLUE not in parts else NO_CLUE


def signs_of(clue: Clue) -> set[Sign]:
    if isinstance(clue, AllOf | AnyOf):
        return {sign for part in clue.parts for sign in signs_of(part)}
    return {clue}


def is_met(clue: Clue, seen: Collection[Sign]) -> bool:
    if isinstance(clue, AllOf | AnyOf):
        return (all if isinstance(clue, AllOf) else any)(is_met(part, seen) for part in clue.parts)
    return clue in seen


def opcode_clue(numbers: Iterable[int]) -> Clue:
    return Opcodes(frozenset(number & 0xFFFFFFFF for number in numbers))


def word_clue(number: int) -> Clue:
    """For a value that travels as four little-endian bytes."""
    data = (number & 0xFFFFFFFF).to_bytes(4, "little")
    return NO_CLUE if _STAR.encode() in data else Bytes(data)


def ascii_clue(text: str) -> Clue:
    """For a text that is compared as bytes, with only the case of ASCII letters folded."""
    runs = text.lower().split(_STAR)
    return any_of(_longest(runs, encoding) for encoding in _DOUBTFUL)


def text_clue(text: str) -> Clue:
    """For a text that is part of a field once the case of both is folded."""
    return any_of(_longest(doubt.split(text.casefold()), encoding) for encoding, doubt in _DOUBTFUL.items())


def _longest(runs: list[str], encoding: str) -> Clue:
    run = max(runs, key=len)[:_LONGEST]
    return Bytes(run.encode(encoding), any_case=True) if run else NO_CLUE
