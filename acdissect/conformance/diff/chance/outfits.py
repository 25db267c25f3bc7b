"""ACE sorts armour by the parts that it covers. Equals keep the order in which its threads loaded them."""

from collections import Counter

from acdissect.conformance.diff.report import Difference
from acdissect.schema.model import Fields

_LAYERS = ("subpalettes", "texture_changes", "part_changes")


def is_redressed(found: Difference, first: Fields, second: Fields) -> bool:
    """Pieces that cover the same parts have changed places, and that is all."""
    if not (found.path or "").startswith(tuple(f"appearance.{name}" for name in _LAYERS)):
        return False
    old, new = first["appearance"], second["appearance"]
    covered = ([part["part_index"] for part in one["part_changes"]] for one in (old, new))
    return (
        old["part_changes"] != new["part_changes"]
        and next(covered) == next(covered)
        and all(Counter(map(repr, old[name])) == Counter(map(repr, new[name])) for name in _LAYERS)
    )
