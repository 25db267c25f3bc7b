"""Comments on how far the sightings of a value agree."""

from collections.abc import Callable
from typing import Any

from acdissect.render.ace_sql.syntax import comment, sighting
from acdissect.world.content.tally import Tally, Trust

_MOST_RIVALS = 4
_LONGEST_VALUE = 60
_CAVEATS = {
    Trust.DERIVED: "less its contents",
    Trust.CEILING: "at most: its contents are unknown, and may be counted in",
}


def brief(value: Any) -> str:
    text = f'"{value}"' if isinstance(value, str) else str(value)
    return text if len(text) <= _LONGEST_VALUE else text[:_LONGEST_VALUE] + "..."


def dissent(tally: Tally, show: Callable[[Any], str] = brief, lacking: int = 0) -> str:
    """Lines to follow the winner's. Empty if nothing needs saying."""
    best, *others = tally.ranked()
    rivals = [vote for vote in others if vote.trust == best.trust]
    notes = [_CAVEATS[best.trust]] if best.trust in _CAVEATS else []
    if rivals or lacking:
        notes.append(f"sightings disagree. Taken: {sighting(show(best.value), best)}")
        notes += (f"  also seen: {sighting(show(vote.value), vote)}" for vote in rivals[:_MOST_RIVALS])
        notes += ["  and others"] * (len(rivals) > _MOST_RIVALS) + [f"  absent x{lacking}"] * bool(lacking)
    return "".join(f"\n       {comment(note)}" for note in notes)
