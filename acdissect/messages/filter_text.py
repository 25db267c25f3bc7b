"""Ids, frames and times as users write them, on the command line and in Python."""

import math
import re

from acdissect.errors import AcdissectError

_LIKE_AN_ID = re.compile(r"-?[0-9]+|0x.*|[0-9a-f]{8}", re.IGNORECASE)
_MOMENT = r"\s*((?:[0-9]{1,9}:){0,2}[0-9]{1,12}(?:\.[0-9]*)?)?\s*"


def parse_word(value: str) -> int:
    """A 32-bit number, as any tool prints one."""
    text = value.strip().lower()
    if re.fullmatch(r"-?[1-9][0-9]{0,9}|0", text) and -(2**31) <= int(text) < 2**32:
        return int(text) & 0xFFFFFFFF
    if re.fullmatch(r"0x[0-9a-f]{1,8}|[0-9a-f]{8}", text):
        return int(text, 16)
    raise AcdissectError(f"'{value}' is not a 32-bit number such as 0x50000001 or 1342177281")


def object_id_or_name(text: str) -> int | str:
    return parse_word(text) if _LIKE_AN_ID.fullmatch(text.strip()) else text


def parse_frames(value: str) -> list[range]:
    ranges = []
    for part in value.split(","):
        match = re.fullmatch(r"([0-9]{1,18})?\s*(-)?\s*([0-9]{1,18})?", part.strip())
        if not match or not (match[1] or match[3]) or (match[3] and not match[2]):
            raise AcdissectError(f"'{part}' is not a frame or a range such as 500-600, 500- or -600")
        first = int(match[1] or 1)
        last = int(match[3] or 2**62) if match[2] else first
        if last < max(first, 1):
            raise AcdissectError(f"'{part}' holds no frame; they count upwards from 1")
        ranges.append(range(first, last + 1))
    return ranges


def _seconds(moment: str) -> float:
    return sum(float(part) * 60.0**place for place, part in enumerate(reversed(moment.split(":"))))


def parse_seconds(value: str) -> tuple[float, float]:
    match = re.fullmatch(f"{_MOMENT}-{_MOMENT}", value)
    if not match or not (match[1] or match[2]):
        raise AcdissectError(f"'{value}' is not a range of seconds such as 90-120.5, 1:30- or -120")
    first = _seconds(match[1]) if match[1] else -math.inf
    last = _seconds(match[2]) if match[2] else math.inf
    if last < first:
        raise AcdissectError(f"'{value}' ends before it starts")
    return first, last
