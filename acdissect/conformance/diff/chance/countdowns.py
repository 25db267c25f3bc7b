"""A line that says how long a quest or the like has yet to wait, or when it was solved."""

import re

from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.report import Difference
from acdissect.conformance.diff.run import Item

_SECONDS = {"d": 86400, "h": 3600, "m": 60, "s": 1}
_SHORT = r"\d{1,5}[dhms](?: \d\d?[hms]){0,3}"  # 19h 59m 17s
_WORDY = r"\d{1,5} (?:day|hour|minute|second)s?"
_SPAN = re.compile(rf"(?<!\w)({_SHORT}|{_WORDY}(?: (?:, )?(?:and )?{_WORDY}){{0,3}})(?!\w)")
_PART = re.compile(r"(\d+) ?([dhms])")
_STAMP = re.compile(r"(?<![\w,.])[12]\d{9}(?![\w,])")  # seconds since 1970
# In seconds.
_ROUNDING = 2.0
_SKEW = 86400.0  # between the clocks of server and capture


def without_spans(text: str) -> str:
    return _STAMP.sub("\0", _SPAN.sub("\0", text))


def _seconds(span: str) -> int:
    return sum(int(number) * _SECONDS[unit] for number, unit in _PART.findall(span))


def _is_written(span: str, text: str) -> bool:
    """As an author would, in "wait 20 hours". ACE's own lines say "in 45s"."""
    return len(_PART.findall(span)) == 1 and (" " in span or f" in {span}" not in text)


def counts_down_alike(ends: dict[Course, Item], found: Difference) -> bool:
    """The wait began during each run, or it began before both and ends at one time."""
    texts = found.reference, found.candidate
    if not all(isinstance(one, str) for one in texts):
        return False
    rests = {course.run.names.text(without_spans(text)) for course, text in zip(ends, texts, strict=True)}
    spans, stamps = (
        [(old, new) for old, new in zip(*map(pattern.findall, texts), strict=False) if old != new]
        for pattern in (_SPAN, _STAMP)
    )
    if len(rests) > 1 or not (spans or stamps) or any(all(map(_is_written, pair, texts)) for pair in spans):
        return False
    played = _ROUNDING + max(item.message.time - course.run.messages[0].time for course, item in ends.items())
    first, second = (item.message.time for item in ends.values())
    gaps = (_seconds(old) - _seconds(new) for old, new in spans)
    if not all(abs(gap) <= played or abs(gap - (second - first)) <= _ROUNDING for gap in gaps):
        return False
    ages = [(first - int(old), second - int(new)) for old, new in stamps]
    return all(abs(old - new) <= played and abs(old) <= played + _SKEW for old, new in ages)
