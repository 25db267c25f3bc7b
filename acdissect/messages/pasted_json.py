"""JSON records, one a line or spread over many as `jq` and editors leave them."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from acdissect.errors import AcdissectError


def pasted_records(lines: Iterable[str]) -> Iterator[tuple[int, Any]]:
    """The number of each record's first line, and the record, or the AcdissectError that stands for it."""
    pending: list[str] = []
    first = 0
    for number, line in enumerate(lines, 1):
        if not (text := line.strip()):
            continue
        if pending and line[0] == "{" and pending[0] != "[":
            yield from _parse(first, pending)
            pending = []
        first = first if pending else number
        pending.append(text)
        # An indented line may close an inner value, so only one at the margin ends a record.
        opens = pending[0][0] in "{["
        if not opens or (text[-1] in "}]" and (len(pending) == 1 or line[0] in "}]")):
            yield from _parse(first, pending)
            pending = []
    if pending:
        yield from _parse(first, pending)


def _parse(number: int, lines: list[str]) -> Iterator[tuple[int, Any]]:
    try:
        value = json.loads("\n".join(lines))
    except json.JSONDecodeError as error:
        yield (
            number + error.lineno - 1,
            AcdissectError(f"not JSON: {error.msg.lower()} at column {error.colno}"),
        )
    except (ValueError, RecursionError):
        yield number, AcdissectError("the JSON is nested too deeply, or a number in it is too long")
    else:
        yield from ((number, record) for record in (value if isinstance(value, list) else [value]))
