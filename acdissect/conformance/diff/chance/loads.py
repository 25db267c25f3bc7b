"""An overloaded or exhausted player is slow, and dice decide what is looted and how long a fight goes on."""

from bisect import bisect_left
from collections.abc import Iterable
from operator import itemgetter
from typing import NamedTuple

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.fights import is_exhaustion
from acdissect.conformance.diff.run import Item
from acdissect.messages.replies import values_at
from acdissect.schema.model import Fields

_DESCRIPTION = "Login_PlayerDescription"
_UPDATES = ("Qualities_PrivateUpdateInt", "Qualities_PrivateUpdateAttribute", facts.VITAL)
_BURDEN = "encumbrance_val"
_MOST_FOR_SKILL = 3.5
_CAPACITY = 150  # for each point of strength


class Load(NamedTuple):
    burden: int = 0
    strength: int | None = None
    is_exhausted: bool = False  # by a fight

    @property
    def ease(self) -> float:
        """The share of its skill at running that the player has the use of."""
        if self.is_exhausted or self.strength is None:
            return float(not self.is_exhausted)
        return min(max(2 - self.burden / (_CAPACITY * max(self.strength, 1)), 0.0), 1.0)


def dice_behind_speeds(speeds: tuple[float, float], loads: Iterable[Load]) -> str:
    """A rate of running is 1, and up to 3.5 more for the skill. Each speed is a multiple of it."""
    if not all(speeds):
        return ""
    (low, slow), (high, fast) = sorted(zip(speeds, loads, strict=True), key=lambda one: abs(one[0]))
    if slow.ease >= fast.ease:
        return ""
    least = (1 + _MOST_FOR_SKILL * slow.ease / fast.ease) / (1 + _MOST_FOR_SKILL)
    return ("hit" if slow.is_exhausted else "loot") if least <= low / high < 1 else ""


def _points(attribute: Fields) -> int:
    return int(attribute["ranks"] + attribute["starting_value"])


def _after(load: Load, item: Item) -> Load:
    fields = item.message.fields
    if item.label == _DESCRIPTION:
        burdens = (one for one in values_at(item.message, "int_properties.entries") if one["key"] == _BURDEN)
        strength = next(map(_points, values_at(item.message, "attributes.strength")), None)
        return Load(next((one["value"] for one in burdens), 0), strength)
    if fields["key"] == _BURDEN:
        return load._replace(burden=fields["value"])
    if fields["key"] == "strength":
        return load._replace(strength=_points(fields["value"]))
    if fields["key"] == "stamina":
        return load._replace(is_exhausted=bool(item.dice) and is_exhaustion(item))
    return load


class Loads:
    """The player's, throughout one run."""

    def __init__(self, course: Course) -> None:
        self._changes = [(-1, Load())]
        for item in course.sent(_DESCRIPTION, *_UPDATES):
            self._changes.append((item.arrived, _after(self._changes[-1][1], item)))

    def at(self, item: Item) -> Load:
        return self._changes[bisect_left(self._changes, item.arrived, key=itemgetter(0)) - 1][1]
