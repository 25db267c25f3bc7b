"""What also differs between the reference and other honest runs, whatever its cause."""

import math
from collections import Counter
from collections.abc import Container, Hashable, Iterable, Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from acdissect.conformance.diff.baseline import fingerprint
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.measures import point_of
from acdissect.conformance.diff.report import Difference, without_indexes
from acdissect.conformance.diff.run import Item
from acdissect.world.position import distance

NOISE = "noise"

_LONG_GAP = 5  # actions
_FARTHEST_ROLL = 40.0  # metres
_FOLD = 2  # how many times as often as in a noise run something may come at other places


class Spot(NamedTuple):
    """Where a difference lies, in terms of the reference alone, so that two comparisons can share it."""

    message: int | None  # its place in the reference; None for an extra one
    subject: int | str  # the kind, of an object that the reference lacks
    scene: Hashable  # its type, its object, and the last action before it
    time: float


class Gap(NamedTuple):
    """A stretch of the reference that another run did not play."""

    start: float
    end: float
    frame: int


class Play(NamedTuple):
    """How a run went beside the reference."""

    is_another_scenario: bool
    is_hasty: bool
    gaps: list[Gap]


Spots = list[tuple[Difference, Spot]]


def play_of(reference: Course, matched: Container[int], is_hasty: bool) -> Play:
    is_another = _is_another_scenario(reference.actions, reference.other.actions)
    return Play(is_another, is_hasty, sorted(_gaps(reference, matched)))


def lesson_of(noise: Play, spots: Spots, candidate: Play) -> tuple[Spots, str]:
    """What counts of a noise run, and why not all. How a run was played is no luck of the server's."""
    if noise.is_another_scenario:
        return [], "is left out: its actions are those of another scenario."
    if noise.is_hasty and not candidate.is_hasty:
        return [], "is left out: it acted in haste, and its server was too busy."
    if not (gaps := [one for one in noise.gaps if one not in candidate.gaps]):
        return spots, ""
    kept = [one for one in spots if not any(gap.start <= one[1].time < gap.end for gap in gaps)]
    return kept, f"counts only in part: it lacks what the reference does from frame {gaps[0].frame}."


def _is_another_scenario(reference: list[Item], other: list[Item]) -> bool:
    """By their actions. It would excuse nearly anything. A run that stops early does nothing strange."""
    ours, theirs = (
        [one for one in run if one.message.sub_opcode and not one.dice] for run in (reference, other)
    )
    shared = sum(bool(one.partner and one.partner.key == one.key) for one in theirs)
    return shared < len(ours) / 2 and shared < 0.75 * len(theirs)


def _gaps(reference: Course, matched: Container[int]) -> Iterator[Gap]:
    sent = [one for one in reference.run.items if one.message.direction == "c2s" and not one.dice]
    last = next((one for one in reversed(sent) if one.partner), None)
    if sent and last is not sent[-1]:
        start = (last or sent[0]).message
        yield Gap(start.time, math.inf, start.frame)
    # Luck may keep an object from a run, and so the actions on it.
    possible = (
        one
        for one in reference.actions
        if one.partner or not (one.dice or any(thing not in matched for thing in reference.named_by(one)))
    )
    stretches = [list(some) for _, some in groupby(possible, lambda one: bool(one.partner))]
    for stretch, after in pairwise(stretches):
        if not stretch[0].partner and len(stretch) >= _LONG_GAP:
            yield Gap(stretch[0].message.time, after[0].message.time, stretch[0].message.frame)


class Noise:
    def __init__(self, lessons: Iterable[Spots]) -> None:
        self._marks: set[Hashable] = set()
        self._allowed: Counter[Hashable] = Counter()
        for lesson in lessons:
            for found, spot in lesson:
                self._marks.update(_taught(found, spot))
            seen = Counter(
                mark for found, spot in lesson if not found.chance for mark in _counted(found, spot)
            )
            self._allowed |= {mark: _FOLD * count for mark, count in seen.items()}

    def explains(self, found: Difference, spot: Spot) -> bool:
        """Ask once for each difference."""
        if any(marks <= self._marks for marks in _reasons(found, spot)):
            return True
        spare = [mark for mark in _counted(found, spot) if self._allowed[mark]]
        self._allowed.subtract(spare[:1])
        return bool(spare)


def _exactly(found: Difference, spot: Spot) -> Hashable:
    return spot.message, found.kind, found.path


def _counted(found: Difference, spot: Spot) -> Iterator[Hashable]:
    """For other objects, and for what a clock or the length of a list puts at another place in each run."""
    if found.kind in ("extra", "order"):
        yield spot.subject, fingerprint(found)
    if found.kind == "extra" and isinstance(spot.subject, str):
        yield spot.scene
    if found.kind == "changed" and found.path and None in (found.reference, found.candidate):
        yield spot.message, without_indexes(found.path)


def _taught(found: Difference, spot: Spot) -> Iterator[Hashable]:
    if found.chance:
        # These two rules guess whether a value is rolled at all. The others know how far their dice go.
        if found.chance in ("face", "spawn") and found.kind == "changed":
            yield "rolled", _exactly(found, spot)
        return
    yield _exactly(found, spot)
    if not isinstance(spot.subject, str):
        yield spot.scene, found.kind, found.path and without_indexes(found.path)
    if found.recurs:  # dice decide which of several like messages shows it
        yield spot.subject, fingerprint(found)
    if found.kind == "changed":
        yield spot.message, "changed"


def _could_be_rolled(found: Difference) -> bool:
    """A rule's finding has a note, and so has a place."""
    messages = filter(None, (found.reference_message, found.candidate_message))
    places = (one.fields.get("physics", {}).get("position") for one in messages)
    points = [point for one in places if one and (point := point_of(one))]
    if len(points) == 2 and (found.path or "").startswith("physics.position"):
        return distance(*points) <= _FARTHEST_ROLL
    return not (found.recurs and found.note)


def _reasons(found: Difference, spot: Spot) -> Iterator[set[Hashable]]:
    """Each set of marks that would explain a difference. Dice that choose a text also choose its length."""
    yield {(spot.subject, fingerprint(found))}
    varies: list[Hashable] = [(spot.scene, kind, None) for kind in ("missing", "extra")]
    if found.kind == "extra":
        yield from ({mark} for mark in varies)
        return
    yield {_exactly(found, spot)}
    if found.kind == "missing":
        yield from ({(spot.message, "changed"), mark} for mark in varies)
    elif found.kind == "changed" and found.path:
        yield {(spot.message, "missing", None), (spot.scene, "changed", without_indexes(found.path))}
        if _could_be_rolled(found):
            yield {("rolled", _exactly(found, spot))}
