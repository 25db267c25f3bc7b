"""Keywords that are named as the command line's options. One that repeats there takes a list here."""

import math
import os
from collections.abc import Collection, Iterable
from typing import Any, TypeAlias, TypedDict, TypeVar

from acdissect.errors import AcdissectError
from acdissect.messages.filter_text import object_id_or_name, parse_frames, parse_seconds
from acdissect.messages.filters import Filters
from acdissect.text import suggestion
from acdissect.transport.datagram import Direction

_Item = TypeVar("_Item")
Several: TypeAlias = _Item | Iterable[_Item] | None


class FilterKeywords(TypedDict, total=False):
    type: Several[str | int]
    exclude: Several[str | int]
    no_background: bool
    direction: Direction | None
    session: Several[int]
    frames: Several[str | int | range]
    time: Several[str | tuple[float | None, float | None]]
    object: Several[str | int]
    text: Several[str]
    where: Several[str]
    duplicates: bool


def several(value: Any) -> tuple[Any, ...]:
    if value is None:
        return ()
    return (
        tuple(value) if isinstance(value, Iterable) and not isinstance(value, str | os.PathLike) else (value,)
    )


def one_of(name: str, value: object, choices: Collection[str]) -> None:
    if value not in choices:
        hint = suggestion(str(value), choices) or f"; there are {', '.join(choices)}"
        raise AcdissectError(f"there is no {name} '{value}'{hint}")


def session_numbers(value: Any) -> tuple[int, ...]:
    for number in (numbers := several(value)):
        if not hasattr(number, "__index__") or number < 0:
            raise AcdissectError(f"a session is a number from 0, not {number!r}")
    return tuple(map(int, numbers))


def _frames(value: Any) -> tuple[range, ...]:
    if (
        isinstance(value, tuple)
        and len(value) == 2
        and not any(isinstance(one, str | range) for one in value)
    ):
        raise AcdissectError(f"frames={value} is unclear: write '{value[0]}-{value[1]}', or a list of frames")
    parts = (value,) if isinstance(value, range) else several(value)
    return tuple(
        one for part in parts for one in ([part] if isinstance(part, range) else parse_frames(str(part)))
    )


def _seconds(value: Any) -> tuple[tuple[float, float], ...]:
    parts = several(value)
    if len(parts) == 2 and not any(isinstance(one, Iterable) for one in parts):
        parts = (parts,)
    spans = []
    for part in parts:
        if isinstance(part, tuple | list) and len(part) == 2:
            first, last = -math.inf if part[0] is None else part[0], math.inf if part[1] is None else part[1]
            if last < first:
                raise AcdissectError(f"the time {part} ends before it starts")
            spans.append((first, last))
        else:
            spans.append(parse_seconds(str(part)))
    return tuple(spans)


def filters_from(types: Iterable[str | int], keywords: FilterKeywords) -> Filters:
    """Not yet checked, since a table's `where` may name its columns."""
    known = FilterKeywords.__annotations__
    for name in keywords.keys() - known.keys():
        raise TypeError(f"there is no filter '{name}'{suggestion(name, known)}")
    if (direction := keywords.get("direction")) is not None:
        one_of("direction", direction, ("c2s", "s2c"))
    objects = [object_id_or_name(str(one)) for one in several(keywords.get("object"))]
    return Filters(
        types=(*types, *several(keywords.get("type"))),
        excluded=several(keywords.get("exclude")),
        no_background=keywords.get("no_background", False),
        direction=direction,
        sessions=session_numbers(keywords.get("session")),
        frames=_frames(keywords.get("frames")),
        seconds=_seconds(keywords.get("time")),
        objects=tuple(one for one in objects if isinstance(one, int)),
        object_names=tuple(one for one in objects if isinstance(one, str)),
        texts=several(keywords.get("text")),
        where=several(keywords.get("where")),
        duplicates=keywords.get("duplicates", False),
    )
