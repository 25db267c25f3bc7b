"""How often heartbeats come. A timer shows as a beat, and play as a broad spread around it."""

from dataclasses import replace
from typing import NamedTuple

from acdissect.conformance.diff.departures import Departure, quantile
from acdissect.conformance.diff.habits import Habits, Tally

_FEWEST_INTERVALS = 10
_BEAT_WIDTH = 0.25
# By how much two paces must differ. A server's also follows the keys that its players press.
_FACTORS = {"c2s": 2, "s2c": 4}
# In seconds: play explains neither a beat that is quicker, nor a client that is never quicker.
_QUICK, _SLOW = 0.5, 2


class _Pace(NamedTuple):
    seconds: float  # the beat; else the median
    is_beat: bool


def _pace(intervals: Tally) -> _Pace:
    """A beat has half of the intervals near it, so pauses in play do not move it."""
    counts = intervals.counts

    def near(beat: float) -> int:
        return sum(count for value, count in counts.items() if abs(value - beat) <= _BEAT_WIDTH * beat)

    count, _, beat = max((near(value), counts[value], value) for value, _ in counts.most_common(32))
    return _Pace(beat, True) if 2 * count >= intervals.samples else _Pace(quantile(intervals, 0.5), False)


def in_cadence(reference: Habits, candidate: Habits) -> list[Departure]:
    found = []
    for kind, new in candidate.intervals.items():
        if not (old := reference.intervals.get(kind)):
            continue
        usual, pace = _pace(old), _pace(new)
        quicker, slower = sorted((usual.seconds, pace.seconds))
        if slower < _FACTORS[kind.direction] * quicker:
            continue
        is_quick = pace.is_beat and pace.seconds == quicker < _QUICK
        is_slow = kind.direction == "c2s" and quantile(new, 0.1) > max(_SLOW, quantile(old, 0.75))
        is_clear = is_quick or is_slow or (usual.is_beat and pace.is_beat)
        text = f"every {pace.seconds:g} s (of {new.samples:,} intervals);"
        text += f" in the reference every {usual.seconds:g} s (of {old.samples:,})"
        samples, seen = (old.samples, new.samples), new.first[pace.seconds]
        sure = is_clear and min(samples) >= _FEWEST_INTERVALS
        found.append(Departure("cadence", kind, None, usual.seconds, pace.seconds, text, samples, sure, seen))
    # A server answers at the pace of its client.
    is_clients = any(one.message.direction == "c2s" for one in found)
    return [
        replace(one, sure=False) if is_clients and one.message.direction == "s2c" else one for one in found
    ]
