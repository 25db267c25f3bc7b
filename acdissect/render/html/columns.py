"""Long columns of numbers, in a form that packs small and parses quickly. `columns.js` reads it."""

from collections.abc import Sequence
from operator import sub

from acdissect.render.records import Record

TICKS = 2**22  # a second: any double that is a time since 2004 is a whole number of them
_MOST_EXACT = 2**53  # in JavaScript


def stepped(values: Sequence[float | None], scale: int = 1) -> Record | Sequence[float | None]:
    """The steps from value to value, in units of 1/scale; or the values, if that would change any."""
    scaled = [-1 if value is None else value * scale for value in values]
    if not all(0 <= one <= _MOST_EXACT and not one % 1 for one in scaled):
        return values
    totals = list(map(int, scaled))
    return {"scale": scale, "steps": list(map(sub, totals, [0, *totals]))}
