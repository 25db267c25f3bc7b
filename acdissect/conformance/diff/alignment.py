"""Aligns two sequences in time that grows with their length, whatever they hold.

A few edits are found exactly. Past that, items that occur once on each side split the job, and what has no
such items is crossed by a series of short exact searches.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

Match = tuple[int, int]

_EDITS_A_SEARCH = 16
_MAX_SPLITS = 4


class Keys(NamedTuple):
    """What is known of the items of one sequence."""

    keys: Sequence[Hashable]  # only items with equal keys can match
    kinds: Sequence[Hashable]  # one item can take the place of another of its kind, as a single edit
    exact: Sequence[Hashable]  # items that are equal here surely match


def rising(values: Sequence[int]) -> list[int]:
    """The positions of a longest strictly rising subsequence."""
    ends: list[int] = []
    end_positions: list[int] = []
    before = []
    for position, value in enumerate(values):
        length = len(ends) if ends and value > ends[-1] else bisect_left(ends, value)
        before.append(end_positions[length - 1] if length else -1)
        ends[length : length + 1] = [value]
        end_positions[length : length + 1] = [position]
    chain = []
    position = end_positions[-1] if ends else -1
    while position >= 0:
        chain.append(position)
        position = before[position]
    return chain[::-1]


def align(left: Keys, right: Keys, close: Callable[[int, int], bool] | None = None) -> list[Match]:
    """Matching positions, rising on both sides. `close` judges items with equal keys that are not exact."""
    aligner = _Aligner(left, right, close)
    aligner.solve(0, len(left.keys), 0, len(right.keys), _MAX_SPLITS)
    return aligner.matches


def align_keys(left: Sequence[Hashable], right: Sequence[Hashable]) -> list[Match]:
    if set(left).isdisjoint(right):
        return []
    return align(Keys(left, [0] * len(left), left), Keys(right, [0] * len(right), right))


# Some edits, then a run of matches: the matches in all, the run's start and end on the left, how far ahead
# the right is, and the path before the last edit. A plain tuple, because a search makes hundreds.
_Path = tuple[int, int, int, int, "_Path | None"]


class _Aligner:
    def __init__(self, left: Keys, right: Keys, close: Callable[[int, int], bool] | None) -> None:
        self._left = left
        self._right = right
        self._close = close
        self.matches: list[Match] = []

    def _same(self, i: int, j: int) -> bool:
        left, right = self._left, self._right
        return left.keys[i] == right.keys[j] and (
            self._close is None or left.exact[i] == right.exact[j] or self._close(i, j)
        )

    def solve(self, i: int, i_end: int, j: int, j_end: int, splits: int) -> None:
        while i < i_end and j < j_end and self._same(i, j):
            self.matches.append((i, j))
            i, j = i + 1, j + 1
        tail = 0
        while i < i_end and j < j_end and self._same(i_end - 1, j_end - 1):
            i_end, j_end, tail = i_end - 1, j_end - 1, tail + 1
        if not set(self._left.keys[i:i_end]).isdisjoint(self._right.keys[j:j_end]):
            self._solve_middle(i, i_end, j, j_end, splits)
        self.matches += ((i_end + step, j_end + step) for step in range(tail))

    def _solve_middle(self, i: int, i_end: int, j: int, j_end: int, splits: int) -> None:
        path, done = self._search(i, i_end, j, j_end)
        if not done and splits and (anchors := self._anchors(i, i_end, j, j_end)):
            for left, right in anchors:
                if left > i and right > j:
                    self.solve(i, left, j, right, splits - 1)
                self.matches.append((left, right))
                i, j = left + 1, right + 1
            self.solve(i, i_end, j, j_end, splits - 1)
            return
        while True:
            self._take(path)
            i, j = path[2], path[2] + path[3]
            if done or i == i_end or j == j_end:
                return
            path, done = self._search(i, i_end, j, j_end)

    def _take(self, last: _Path) -> None:
        runs = []
        path: _Path | None = last
        while path:
            _, start, end, shift, path = path
            runs.append((range(start, end), shift))
        self.matches += ((i, i + shift) for run, shift in reversed(runs) for i in run)

    def _anchors(self, i: int, i_end: int, j: int, j_end: int) -> list[Match]:
        left, right = self._left.exact[i:i_end], self._right.exact[j:j_end]
        on_left, on_right = Counter(left), Counter(right)
        places = {key: j + step for step, key in enumerate(right) if on_right[key] == 1}
        found = [
            (i + step, places[key]) for step, key in enumerate(left) if key in places and on_left[key] == 1
        ]
        return [found[position] for position in rising([place for _, place in found])]

    def _search(self, i: int, i_end: int, j: int, j_end: int) -> tuple[_Path, bool]:
        """The path with the fewest edits if there is a short one, else the most promising start."""
        left_kinds, right_kinds, same = self._left.kinds, self._right.kinds, self._same
        left_keys, right_keys = self._left.keys, self._right.keys
        goal = j_end - i_end
        furthest: dict[int, int] = {}
        starts: dict[int, tuple[int, _Path | None]] = {j - i: (i, None)}
        paths: list[_Path] = []
        for _ in range(_EDITS_A_SEARCH + 1):
            paths = []
            for shift, (start, before) in starts.items():
                end, limit = start, i_end if shift < goal else j_end - shift
                while end < limit and left_keys[end] == right_keys[end + shift] and same(end, end + shift):
                    end += 1
                path = (end - start + (before[0] if before else 0), start, end, shift, before)
                if shift == goal and end == i_end:
                    return path, True
                furthest[shift] = end
                paths.append(path)
            starts = {}
            for path in paths:
                _, _, end, shift, _ = path
                more_left, more_right = end < i_end, end + shift < j_end
                replaces = more_left and more_right and left_kinds[end] == right_kinds[end + shift]
                if replaces and end >= furthest[shift]:
                    furthest[shift], starts[shift] = end + 1, (end + 1, path)
                if more_left and end >= furthest.get(shift - 1, -1):
                    furthest[shift - 1], starts[shift - 1] = end + 1, (end + 1, path)
                if more_right and end > furthest.get(shift + 1, -1):
                    furthest[shift + 1], starts[shift + 1] = end, (end, path)
            if not starts:
                break
        return max(paths, key=lambda path: (path[0], -abs(goal - path[3]), path[2])), False
