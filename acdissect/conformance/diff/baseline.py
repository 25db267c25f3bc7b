"""Known differences, from an earlier report. A fingerprint holds no frame, object id or position."""

import hashlib
import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from acdissect.conformance.diff.options import FormerEntry, Options
from acdissect.conformance.diff.report import SKIPPED, Difference, without_indexes
from acdissect.conformance.diff.settings import read_text
from acdissect.errors import AcdissectError
from acdissect.text import plural

REPORT_VERSION = 1
FIRST_RELEASE = "The baseline is of the first release"

_MAX_SIZE = 500_000_000
_Found = TypeVar("_Found")


def digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:16]


def _fingerprint(found: Difference, essence: object) -> str:
    return digest(found.kind, found.direction, found.name, without_indexes(found.path or ""), essence)


def fingerprint(found: Difference) -> str:
    return _fingerprint(found, found.essence)


def fingerprints(found: Difference) -> Iterator[str]:
    """What a baseline may call it."""
    yield fingerprint(found)
    if found.former_essence is not None or found.kind in ("order", SKIPPED):
        yield _fingerprint(found, found.former_essence)


def split_known(
    found: Iterable[_Found], baseline: Sequence[str], identify: Callable[[_Found], str]
) -> tuple[list[_Found], list[_Found]]:
    """The new and the known. A difference that comes more often than before is new."""
    allowed = Counter(baseline)
    new, known = [], []
    for one in found:
        if baseline and allowed[mark := identify(one)]:
            allowed[mark] -= 1
            known.append(one)
        else:
            new.append(one)
    return new, known


def predating_note(reason: str, count: int) -> str:
    return (
        f"{FIRST_RELEASE}, which {reason}. "
        f"Counted as known for that reason alone: {plural(count, 'difference')}. "
        "Run without it to read them, then write it again with --json to have them judged."
    )


def read_baseline(path: str | Path) -> tuple[str, ...]:
    """The fingerprints in a report that `--json` printed."""
    return with_baseline(Options(), path).baseline


def with_baseline(options: Options, path: str | Path | None) -> Options:
    """Of a report of the first release, more is kept than the fingerprints."""
    if path is None:
        return options
    report, entries = _read_report(path)
    # Later reports have more keys, and that of a profile never had this one.
    is_former = "background" in report and report.keys().isdisjoint(("notes", "chance", "groups"))
    listed = None
    if isinstance(thin := report.get("thin"), list) and "notes" not in report:
        listed = frozenset(str(one.get("fingerprint")) for one in (*entries, *thin) if isinstance(one, dict))
    return replace(
        options,
        baseline=tuple(entry["fingerprint"] for entry in entries),
        baseline_directions=tuple(str(entry.get("direction")) for entry in entries),
        former=tuple(map(_former_entry, entries)) if is_former else None,
        former_profile=listed,
    )


def _former_entry(entry: dict[str, Any]) -> FormerEntry:
    kind, direction, name = (str(entry.get(key)) for key in ("kind", "direction", "name"))
    values = entry.get("reference") or entry.get("candidate")
    fields = values if isinstance(values, dict) else {str(entry.get("path")): values}
    numbers = (entry.get("reference_frame"), entry.get("candidate_frame"), fields.get("object_id"))
    old, new, object_id = (one if isinstance(one, int) else 0 for one in numbers)
    path = without_indexes(str(entry.get("path") or ""))
    return FormerEntry(kind, direction, name, old, new, object_id, entry["fingerprint"], path)


def _read_report(path: str | Path) -> tuple[dict[str, Any], list[dict[str, Any]]]:
    """With its differences, new and known."""
    text = read_text(path, _MAX_SIZE)
    advice = "a baseline is what an earlier run printed with --json"
    if not text.strip():
        raise AcdissectError(f"{path} is empty; {advice}, saved under another name than this run's output")
    try:
        report = json.loads(text)
    except json.JSONDecodeError as error:
        raise AcdissectError(f"{path}: line {error.lineno}: not JSON ({error.msg}); {advice}") from None
    except (RecursionError, ValueError):
        report = None
    if not isinstance(report, dict) or "differences" not in report or "version" not in report:
        raise AcdissectError(f"{path} is no report of differences; {advice}")
    if report["version"] != REPORT_VERSION:
        raise AcdissectError(
            f"{path} has format version {report['version']!r:.20}, and this acdissect reads {REPORT_VERSION}"
        )
    found = []
    for key in ("differences", "known"):
        entries = report.get(key, [])
        if not isinstance(entries, list):
            raise AcdissectError(f"{path}: '{key}' is not a list; {advice}")
        for index, entry in enumerate(entries):
            if not (isinstance(entry, dict) and isinstance(entry.get("fingerprint"), str)):
                raise AcdissectError(f"{path}: {key}[{index}] has no fingerprint; {advice}")
            found.append(entry)
    return report, found
