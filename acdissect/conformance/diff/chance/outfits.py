"""ACE sorts armour by the limbs that it covers. Equals keep the order in which its threads loaded them."""

from collections import Counter

from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.graves import is_a_players_corpse
from acdissect.conformance.diff.report import Difference
from acdissect.schema.model import Fields

_LAYERS = ("subpalettes", "texture_changes", "part_changes")
# The parts of a model that count as another: right as left, and toes as feet.
_LIMBS = {5: 1, 6: 2, 4: 3, 7: 3, 8: 3, 13: 10, 14: 11, 15: 12}


def _limbs(parts: list[Fields]) -> set[int]:
    indexes: list[int] = [one["part_index"] for one in parts]
    return {_LIMBS.get(one, one) for one in indexes}


def _are_equals_swapped(old: list[Fields], new: list[Fields]) -> bool:
    unlike = [index for index, (first, second) in enumerate(zip(old, new, strict=True)) if first != second]
    was, now = (one[unlike[0] : unlike[-1] + 1] if unlike else [] for one in (old, new))
    cuts = (cut for cut in range(1, len(was)) if was[cut:] + was[:cut] == now)
    return any(_limbs(was[:cut]) == _limbs(was[cut:]) for cut in cuts)


def is_redressed(course: Course, wearer: int, found: Difference, first: Fields, second: Fields) -> bool:
    """Two pieces on the same limbs have changed places, and that is all. A corpse keeps the order."""
    if not (found.path or "").startswith(tuple(f"appearance.{name}" for name in _LAYERS)):
        return False
    if course.kind(wearer) != "player" and not is_a_players_corpse(course, wearer):
        return False
    old, new = first["appearance"], second["appearance"]
    is_same = all(Counter(map(repr, old[name])) == Counter(map(repr, new[name])) for name in _LAYERS)
    return is_same and _are_equals_swapped(old["part_changes"], new["part_changes"])
