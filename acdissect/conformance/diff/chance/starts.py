"""How a creature stands, and where, before it has moved is no roll, unless a generator scatters it."""

from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.facts import subject_of
from acdissect.conformance.diff.chance.objects import could_have_walked
from acdissect.conformance.diff.report import Difference
from acdissect.conformance.diff.run import Item
from acdissect.conformance.sightings import CREATURES
from acdissect.schema.model import Fields

_POSITIONS_A_WALK = 3


def _has_walked(physics: Fields) -> bool:
    """Before it was described. ACE counts each position that it has told anyone."""
    return bool(physics["movement_sequence"] and physics["position_sequence"] >= _POSITIONS_A_WALK)


def has_stirred(*descriptions: Fields) -> bool:
    """In either run. ACE counts each motion, whether or not anyone sees it."""
    return any(one["physics"]["movement_sequence"] for one in descriptions)


def is_of_heading(found: Difference, *descriptions: Fields) -> bool:
    """As opposed to a tilt."""
    rotations = (one["physics"].get("position", {}).get("rotation", {}) for one in descriptions)
    return ".rotation" in str(found.path) and not any(one.get("x") or one.get("y") for one in rotations)


def has_turned(course: Course, description: Item) -> bool:
    """To someone, before it was described again. It may or may not have turned back by then."""
    turn = course.first_turns.get(subject_of(description.message))
    return course.kind(subject_of(description.message)) in CREATURES and bool(
        turn and turn < description.arrived
    )


def starts_elsewhere(found: Difference, first: Fields, second: Fields) -> bool:
    """Takes two descriptions of one creature."""
    bodies, path = (first["physics"], second["physics"]), found.path or ""
    if not all("position" in one for one in bodies) or any(map(_has_walked, bodies)):
        return False
    old, new = (one["position"]["origin"] for one in bodies)
    if ".rotation" in path:
        is_same_spot = (old["x"], old["y"]) == (new["x"], new["y"])
        return is_same_spot and not has_stirred(first, second)
    return (".origin" in path or path.endswith(".cell_id")) and not could_have_walked(old, new)
