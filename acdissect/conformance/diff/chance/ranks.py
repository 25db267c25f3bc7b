"""Whether one run's rolls outrank the other's too often: Wilcoxon's test over several fights, exact."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence

Rolls = tuple[Sequence[float], Sequence[float]]  # of each run, from one range if nothing has changed


def _ranks(rolls: Iterable[float], ordered: list[float]) -> list[int]:
    """Doubled, so that ties stay whole, and counted from the middle."""
    return [bisect_left(ordered, one) + bisect_right(ordered, one) - len(ordered) for one in rolls]


def lead(ours: Sequence[float], theirs: Sequence[float]) -> int:
    """Of all pairs, how many more `theirs` wins than it loses."""
    return sum(_ranks(theirs, sorted((*ours, *theirs))))


def _leads(ours: Sequence[float], theirs: Sequence[float]) -> Counter[int]:
    """How many ways to share these rolls between the runs give each lead."""
    ordered = sorted((*ours, *theirs))
    by_count = [Counter({0: 1}), *(Counter[int]() for _ in theirs)]
    for rank in _ranks(ordered, ordered):
        for count in reversed(range(len(theirs))):
            for total, ways in by_count[count].items():
                by_count[count + 1][total + rank] += ways
    return by_count[-1]


def odds_of_lead(fights: Sequence[Rolls]) -> float:
    """How often luck gives either run as great a lead."""
    totals = Counter({0: 1})
    for fight in fights:
        earlier, totals = totals, Counter()
        for step, ways in _leads(*fight).items():
            for total, more in earlier.items():
                totals[total + step] += ways * more
    seen = abs(sum(lead(*fight) for fight in fights))
    return sum(ways for total, ways in totals.items() if abs(total) >= seen) / totals.total()
