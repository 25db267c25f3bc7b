"""ACE sorts armour by the limbs that it covers. Equals keep the order in which its threads loaded them."""

from collections import Counter
from collections.abc import Iterator
from itertools import starmap

from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.graves import is_a_players_corpse
from acdissect.conformance.diff.report import Difference
from acdissect.schema.model import Fields

_LAYERS = ("subpalettes", "texture_changes", "part_changes")
# The parts of a model that count as another: right as left, and toes as feet.
_LIMBS = {5: 1, 6: 2, 4: 3, 7: 3, 8: 3, 13: 10, 14: 11, 15: 12}


def _limbs(parts: list[Fields]) -> list[int]:
    indexes: list[int] = [one["part_index"] for one in parts]
    return [_LIMBS.get(one, one) for one in indexes]


def _shuffles(old: list[Fields], new: list[Fields]) -> Iterator[tuple[list[Fields], list[Fields]]]:
    """The shortest stretches that have the same entries in another order."""
    surplus, start = Counter[str](), 0
    for end, (first, second) in enumerate(zip(old, new, strict=True), 1):
        surplus[repr(first)] += 1
        surplus[repr(second)] -= 1
        if not any(surplus.values()):
            if end - start > 1:
                yield old[start:end], new[start:end]
            surplus, start = Counter(), end


def _are_equals(was: list[Fields], now: list[Fields]) -> bool:
    """Any number of pieces with the same parts, or two with the same limbs."""
    cuts = (cut for cut in range(1, len(was)) if was[cut:] + was[:cut] == now)
    return _limbs(was) == _limbs(now) or any({*_limbs(was[:at])} == {*_limbs(was[at:])} for at in cuts)


def is_redressed(course: Course, wearer: int, found: Difference, first: Fields, second: Fields) -> bool:
    """Pieces on the same limbs have changed places, and that is all. A corpse keeps the order."""
    if not (found.path or "").startswith(tuple(f"appearance.{name}" for name in _LAYERS)):
        return False
    if course.kind(wearer) != "player" and not is_a_players_corpse(course, wearer):
        return False
    old, new = first["appearance"], second["appearance"]
    is_same = all(Counter(map(repr, old[name])) == Counter(map(repr, new[name])) for name in _LAYERS)
    shuffles = list(_shuffles(old["part_changes"], new["part_changes"])) if is_same else []
    return bool(shuffles) and all(starmap(_are_equals, shuffles))
