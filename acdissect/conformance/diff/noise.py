"""What also differs between the reference and other honest runs, whatever its cause."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from acdissect.conformance.diff.baseline import fingerprint
from acdissect.conformance.diff.report import Difference, without_indexes
from acdissect.conformance.diff.run import Item

NOISE = "noise"

# Their rules guess whether a value is rolled at all, which another run shows. Others know how far dice go.
_GUESSED = ("face", "spawn")


class Spot(NamedTuple):
    """Where a difference lies, in terms of the reference alone, so that two comparisons can share it."""

    message: int | None  # its place in the reference; None for an extra one
    scene: Hashable  # its type, its object, and the last action before it


def is_another_scenario(reference: list[Item], other: list[Item]) -> bool:
    """By their actions. It would excuse nearly anything. A run that stops early does nothing strange."""
    ours, theirs = (
        [one for one in run if one.message.sub_opcode and not one.dice] for run in (reference, other)
    )
    shared = sum(bool(one.partner and one.partner.key == one.key) for one in theirs)
    return shared < len(ours) / 2 and shared < 0.75 * len(theirs)


class Noise:
    def __init__(self) -> None:
        self._marks: set[Hashable] = set()

    def learn(self, found: Difference, spot: Spot) -> None:
        if found.chance:
            if found.chance in _GUESSED and found.kind == "changed":
                self._marks.add(_exactly(found, spot))
            return
        self._marks.add(_exactly(found, spot))
        if found.recurs or found.kind == "order":  # dice decide which of several like messages shows it
            self._marks.add(fingerprint(found))
        self._marks.add((spot.scene, found.kind, found.path and without_indexes(found.path)))
        if found.kind == "changed":
            self._marks.add((spot.message, "changed"))

    def explains(self, found: Difference, spot: Spot) -> bool:
        return any(marks <= self._marks for marks in _reasons(found, spot))


def _exactly(found: Difference, spot: Spot) -> Hashable:
    if spot.message is None:
        return found.name, found.direction, found.essence
    is_entry = found.reference is None or found.candidate is None  # whose index counts in one run only
    return spot.message, found.kind, without_indexes(found.path) if found.path and is_entry else found.path


def _reasons(found: Difference, spot: Spot) -> Iterator[set[Hashable]]:
    """Each set of marks that would explain a difference. Dice that choose a text also choose its length."""
    yield {_exactly(found, spot)}
    yield {fingerprint(found)}
    varies: list[Hashable] = [(spot.scene, kind, None) for kind in ("missing", "extra")]
    if found.kind == "extra":
        yield from ({mark} for mark in varies)
    elif found.kind == "missing":
        yield from ({(spot.message, "changed"), mark} for mark in varies)
    elif found.kind == "changed" and found.path:
        yield {(spot.message, "missing", None), (spot.scene, "changed", without_indexes(found.path))}
