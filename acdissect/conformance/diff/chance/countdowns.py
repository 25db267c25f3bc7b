"""A line or field that says how long a quest or the like has yet to wait, or when something was done."""

import re

from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.totals import HEARTBEAT
from acdissect.conformance.diff.report import Difference
from acdissect.conformance.diff.run import Item

_SECONDS = {"d": 86400, "h": 3600, "m": 60, "s": 1}
_SHORT = r"\d{1,5}[dhms](?: \d\d?[hms]){0,3}"  # 19h 59m 17s
_WORDY = r"\d{1,5} (?:day|hour|minute|second)s?"
_SPAN = re.compile(rf"(?<!\w)({_SHORT}|{_WORDY}(?: (?:, )?(?:and )?{_WORDY}){{0,3}})(?!\w)")
_PART = re.compile(r"(\d+) ?([dhms])")
_STAMP = re.compile(r"(?<![\w,.])[12]\d{9}(?![\w,])")  # seconds since 1970
_MOST_ACTIONS = 100
# In seconds.
_ROUNDING = 2.0
_SKEW = 86400.0  # between the clocks of server and capture


def _is_written(span: str) -> bool:
    """As an author would, in "wait 20 hours". ACE's own lines have all units, or say "45s"."""
    return " " in span and len(_PART.findall(span)) == 1


def without_spans(text: str) -> str:
    """Without what a clock may have put into it."""
    return _STAMP.sub("\0", _SPAN.sub(lambda found: found[0] if _is_written(found[0]) else "\0", text))


def _seconds(span: str) -> int:
    return sum(int(number) * _SECONDS[unit] for number, unit in _PART.findall(span))


def _drift(ends: dict[Course, Item]) -> float:
    """By how much the time since the start or since an action differs, whichever of them began a wait."""
    (old, first), (new, second) = ends.items()
    shared = (
        (one.message, one.partner.message) for one in old.actions_before(first, _MOST_ACTIONS) if one.partner
    )
    moments = (old.run.messages[0], new.run.messages[0]), *shared
    lag = second.message.time - first.message.time
    return max(abs(theirs.time - ours.time - lag) for ours, theirs in moments)


class _Clocks:
    """When each run has its message, and by how much the same moment of play may differ."""

    def __init__(self, ends: dict[Course, Item]) -> None:
        self._times = [item.message.time for item in ends.values()]
        starts = (course.run.messages[0].time for course in ends)
        self._played = _ROUNDING + max(now - start for now, start in zip(self._times, starts, strict=True))
        self._drift = _ROUNDING + HEARTBEAT + _drift(ends)
        has_fought = any(course.has_rolled(item, "hit") for course, item in ends.items())
        # A kill may begin a wait.
        self._leeway = max(self._played, self._drift) if has_fought else self._drift

    def count_down_alike(self, old: float, new: float, *, is_sure: bool = True) -> bool:
        """The wait began during each run, or it began before both and ends at one time."""
        first, second = self._times
        leeway = self._leeway if is_sure else self._drift
        return abs(old - new) <= leeway or abs(old - new - (second - first)) <= _ROUNDING

    def _ages(self, dates: tuple[float, ...]) -> list[float]:
        return [now - date for now, date in zip(self._times, dates, strict=True)]

    def are_of_each_run(self, *dates: float) -> bool:
        old, new = self._ages(dates)
        leeway = self._leeway if old < self._played - _ROUNDING else self._played  # or as the run was set up
        return abs(old - new) <= leeway and abs(old) <= self._played + _SKEW

    def is_of_one_run_only(self, *dates: float) -> bool:
        """Two older dates may differ by any time, as when a period of rent has ended between the runs."""
        nearer, farther = sorted(map(abs, self._ages(dates)))
        return nearer <= self._played and farther > self._played + _SKEW


def follows_the_clock(ends: dict[Course, Item], found: Difference) -> bool:
    values = found.reference, found.candidate
    if found.dice == "date":
        return not _Clocks(ends).is_of_one_run_only(*values)
    if found.dice == "countdown":
        return _Clocks(ends).count_down_alike(*values)
    return all(isinstance(one, str) for one in values) and _differ_by_the_clock(ends, *values)


def _differ_by_the_clock(ends: dict[Course, Item], *texts: str) -> bool:
    bare = (_STAMP.sub("\0", _SPAN.sub("\0", text)) for text in texts)
    rests = {course.run.names.text(text) for course, text in zip(ends, bare, strict=True)}
    spans, stamps = (
        [(old, new) for old, new in zip(*map(pattern.findall, texts), strict=False) if old != new]
        for pattern in (_SPAN, _STAMP)
    )
    if len(rests) > 1 or not (spans or stamps) or any(all(map(_is_written, pair)) for pair in spans):
        return False
    clocks = _Clocks(ends)
    for pair in spans:
        is_sure = any(" " in span or f" in {span}" in text for span, text in zip(pair, texts, strict=True))
        if not clocks.count_down_alike(*map(_seconds, pair), is_sure=is_sure):
            return False
    return all(clocks.are_of_each_run(*map(int, pair)) for pair in stamps)
