"""The report of a comparison as text, JSON and JUnit cases."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from acdissect.conformance.diff import Difference, Pair, Report
from acdissect.conformance.diff.baseline import REPORT_VERSION, fingerprint
from acdissect.messages.catalogue import SCHEMA
from acdissect.messages.message import Message
from acdissect.render.columns import columns
from acdissect.render.console import Paint, no_paint
from acdissect.render.junit import Case
from acdissect.render.lines import LineText
from acdissect.render.records import Record
from acdissect.render.values import ValueText, flags_text, float_text, quoted
from acdissect.schema.model import Field
from acdissect.text import plural, printable

MOST_SHOWN = 100  # messages, unless all are asked for

_TEXT_LIMIT = 120
_TEXT_CONTEXT = 30
_MOST_ITEMS = 8
_MOST_TALLIED = 20
_MOSTLY = 0.8
_INDENT = " " * 20
_UNTYPED = Field("value")


def outcome_text(count: int, known: int, fixed: int, ignored: int) -> str:
    noun = "new difference" if known else "difference"
    others = ((known, "in the baseline"), (fixed, "of the baseline's gone"), (ignored, "ignored"))
    rest = ", ".join(f"{number:,} {what}" for number, what in others if number)
    return (plural(count, noun) if count else f"No {noun}s") + (f" ({rest})" if rest else "")


def _from_first_change(old: str, new: str) -> tuple[str, str]:
    """Long texts are cut, which must not cut off the difference."""
    same = next(
        (i for i, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), min(len(old), len(new))
    )
    if same < _TEXT_LIMIT - _TEXT_CONTEXT:
        return old, new
    return "..." + old[same - _TEXT_CONTEXT :], "..." + new[same - _TEXT_CONTEXT :]


class ReportText:
    def __init__(self, report: Report, paint: Paint = no_paint) -> None:
        self._report = report
        self._paint = paint
        self._values = [ValueText(SCHEMA, name_of=name_of) for name_of in report.names]

    def lines(
        self, titles: tuple[str, str], *, by_cause: bool = False, show_all: bool = False
    ) -> Iterator[str]:
        """`by_cause` groups a server's messages under the action that they answer."""
        report, paint = self._report, self._paint
        pairs = [pair for pair in report.pairs if pair.differences]
        shown = pairs if show_all else pairs[:MOST_SHOWN]
        if pairs:
            yield paint(f"--- {printable(titles[0])}", "red")
            yield paint(f"+++ {printable(titles[1])}", "green")
            yield paint("    ref.   cand.", "dim")
            yield from (
                self._by_cause(shown) if by_cause else (line for one in shown for line in self.pair(one))
            )
            yield ""
        if len(shown) < len(pairs):
            yield f"{plural(len(pairs) - len(shown), 'more message')} not shown; --all shows them. In all:"
            yield from self._tally()
            if not by_cause and len(pairs) > _MOSTLY * len(report.pairs):
                yield "The two have little in common. If they are unrelated play, use --profile."
            yield ""
        outcome = outcome_text(len(report.differences), len(report.known), report.fixed, report.ignored)
        old, new = report.compared
        background = f"; {report.background:,} more are background" if report.background else ""
        yield (
            paint(outcome, "red" if pairs else "green")
            + f" between {plural(old, 'message')} of the reference and {new:,} of the candidate{background}."
        )

    def _tally(self) -> Iterator[str]:
        counts = Counter((found.kind, found.direction, found.name) for found in self._report.differences)
        rows: list[tuple[str, ...]] = [
            (f"{count:,}", *what) for what, count in counts.most_common(_MOST_TALLIED)
        ]
        if rest := sum(count for _, count in counts.most_common()[_MOST_TALLIED:]):
            rows.append((f"{rest:,}", "others", "", ""))
        return columns(rows, right=(0,), indent="  ")

    def _by_cause(self, pairs: list[Pair]) -> Iterator[str]:
        groups: dict[Message | None, list[Pair]] = defaultdict(list)
        for pair in pairs:
            first = pair.differences[0]
            groups[first.cause if first.direction == "s2c" else first.message].append(pair)
        for cause, group in groups.items():
            if cause is None:
                yield self._paint("Unprompted", "bold")
            else:
                yield f"After {LineText(self._values[0], self._paint).summary(cause)} (frame {cause.frame})"
            yield from (line for pair in group for line in self.pair(pair))

    def pair(self, pair: Pair) -> Iterator[str]:
        """A heading with both frames, then a line for each difference."""
        paint, first = self._paint, pair.differences[0]
        frames = "".join(f"{one.frame if one else '-':>7} " for one in (pair.reference, pair.candidate))
        place = f"{paint(frames, 'dim')}{first.direction}"
        if pair.reference and pair.candidate:
            subject = pair.reference.fields.get("object_id") if first.direction == "s2c" else None
            about = f" {self._values[0].value(_UNTYPED, 'object_id', subject)}" if subject else ""
            yield f"{paint('~', 'yellow')}{place} {paint(first.name, 'bold')}{about}"
            yield from (f"{_INDENT}   {self.detail(found)}" for found in pair.differences)
        else:
            sign, colour = ("-", "red") if pair.reference else ("+", "green")
            summary = LineText(self._values[0 if pair.reference else 1], paint).summary(first.message)
            yield f"{paint(sign, colour)}{place} {paint(first.kind, colour)} {summary}"
            if first.note:
                yield f"{_INDENT}   {printable(first.note)}"

    def detail(self, found: Difference) -> str:
        """One difference in a line, without its message's name."""
        if found.kind in ("missing", "extra"):
            return "only the reference has it" if found.kind == "missing" else "only the candidate has it"
        if found.kind == "order":
            return (
                f"out of order: {found.candidate} ({found.note}), not {found.reference.partition(' ')[0]} it"
            )
        old, new = found.reference, found.candidate
        if isinstance(old, str) and isinstance(new, str):
            old, new = _from_first_change(old, new)
        old, new = (self._value(found, value, side) for side, value in enumerate((old, new)))
        change = f"{self._paint(old, 'red')} -> {self._paint(new, 'green')}"
        return f"{printable(found.path or found.kind)}: {change}" + (
            f"  ({found.note})" if found.note else ""
        )

    def _value(self, found: Difference, value: Any, side: int) -> str:
        member = found.member or _UNTYPED
        if value is None:
            return "absent"
        if isinstance(value, dict) or (isinstance(value, list) and not member.flags):
            return _structure_text(value)
        return self._values[side].value(member, found.role, value, _TEXT_LIMIT)


def _structure_text(value: Any, name: str = "") -> str:
    if isinstance(value, dict):
        parts = [f"{key}={_structure_text(item, key)}" for key, item in islice(value.items(), _MOST_ITEMS)]
        return f"({' '.join(parts)}{' ...' * (len(value) > _MOST_ITEMS)})"
    if isinstance(value, list):
        if value and isinstance(value[0], str) and name.endswith("flags"):
            return flags_text(value)
        return (
            f"[{', '.join(map(_structure_text, value[:_MOST_ITEMS]))}{', ...' * (len(value) > _MOST_ITEMS)}]"
        )
    if isinstance(value, int) and value >= 1 << 24 and name.endswith("id"):
        return f"0x{value:08X}"
    if isinstance(value, float):
        return float_text(value)
    return quoted(value, _TEXT_LIMIT) if isinstance(value, str) else str(value).lower()


def _difference_record(found: Difference) -> Record:
    return {
        "kind": found.kind,
        "direction": found.direction,
        "name": found.name,
        "path": found.path,
        "reference": found.reference,
        "candidate": found.candidate,
        "reference_frame": found.reference_frame,
        "candidate_frame": found.candidate_frame,
        "note": found.note or None,
        "cause": found.cause and {"name": found.cause.label, "frame": found.cause.frame},
        "fingerprint": fingerprint(found),
    }


def report_record(report: Report, titles: tuple[str, str]) -> Record:
    sides = zip(("reference", "candidate"), titles, report.compared, strict=True)
    return {
        "version": REPORT_VERSION,
        **{side: {"file": title, "messages": count} for side, title, count in sides},
        "differences": list(map(_difference_record, report.differences)),
        "known": list(map(_difference_record, report.known)),
        "fixed": report.fixed,
        "ignored": report.ignored,
        "background": report.background,
    }


def case_of(name: str, count: int, lines: Iterable[str]) -> Case:
    return Case(name, "failure" if count else "passed", plural(count, "difference"), list(lines))


def report_cases(report: Report) -> list[Case]:
    """One case for each type of message, so that a CI service can follow it from run to run."""
    text = ReportText(report)
    types: dict[str, list[Pair]] = {}
    for pair in report.pairs:
        message = pair.reference or pair.candidate
        assert message
        differing = types.setdefault(f"{message.direction} {message.label}", [])
        if pair.differences:
            differing.append(pair)
    return [
        case_of(
            name,
            sum(len(pair.differences) for pair in pairs),
            (line for pair in pairs[:MOST_SHOWN] for line in text.pair(pair)),
        )
        for name, pairs in sorted(types.items())
    ] or [Case("messages", "skipped", "there are none to compare")]
