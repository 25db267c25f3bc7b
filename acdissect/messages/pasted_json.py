"""JSON records, one a line or spread over many as `jq` and editors leave them."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from acdissect.errors import AcdissectError

_STRING = re.compile(r'"(?:\\.|[^"\\])*"?')
_BETWEEN_VALUES = re.compile(r"[\s,]*")


def pasted_records(lines: Iterable[str]) -> Iterator[tuple[int, Any]]:
    """The number of each record's first line, and the record, or the AcdissectError that stands for it."""
    pending: list[str] = []
    first = depth = 0
    for number, line in enumerate(lines, 1):
        if not (line.strip() or pending):
            continue
        if pending and line.startswith("{") and not _awaits_value(pending):  # the last record was left open
            yield from _parse(first, pending)
            pending, depth = [], 0
        first = first if pending else number
        pending.append(line.rstrip())
        signs = _STRING.sub("", line)
        depth += sum(map(signs.count, "{[")) - sum(map(signs.count, "}]"))
        if depth <= 0:
            yield from _parse(first, pending)
            pending, depth = [], 0
    if pending:
        yield from _parse(first, pending)


def _awaits_value(lines: list[str]) -> bool:
    return lines[-1].endswith(("[", ",", ":")) and (len(lines) > 1 or lines[0].startswith("["))


def _parse(number: int, lines: list[str]) -> Iterator[tuple[int, Any]]:
    text, end = "\n".join(lines).rstrip(), 0
    while (gap := _BETWEEN_VALUES.match(text, end)) and gap.end() < len(text):
        try:
            value, end = json.JSONDecoder().raw_decode(text, gap.end())
        except json.JSONDecodeError as error:
            problem = f"not JSON: {error.msg.lower().removesuffix(' at')} at column {error.colno}"
            hint = "" if '"' in text or "{" not in text else "; did the shell take the quotes? Use a file"
            yield number + error.lineno - 1, AcdissectError(problem + hint)
            return
        except (ValueError, RecursionError):
            yield number, AcdissectError("the JSON is nested too deeply, or a number in it is too long")
            return
        yield from ((number, record) for record in (value if isinstance(value, list) else [value]))
