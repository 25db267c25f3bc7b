"""The report of a comparison as text."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby, islice
from typing import Any

from acdissect.conformance.diff import Difference, Group, Report
from acdissect.conformance.diff.report import SKIPPED
from acdissect.messages.catalogue import SCHEMA
from acdissect.messages.message import Message
from acdissect.render.columns import columns
from acdissect.render.console import Paint, no_paint
from acdissect.render.differences.outcome import (
    SIDES,
    advice_of,
    chance_text,
    outcome_text,
    tally_of,
    warnings_of,
)
from acdissect.render.lines import LineText
from acdissect.render.values import ValueText, flags_text, float_text, quoted
from acdissect.schema.model import Field
from acdissect.text import plural, printable

MOST_GROUPS = 500  # unless all are asked for
_MOST_FRAMES = 8
_TEXT_LIMIT = 120
_TEXT_CONTEXT = 30
_MOST_ITEMS = 8
_MOST_ENTRIES = 3  # of one table that only one run has; more share a line
_INDENT = " " * 20
_UNTYPED = Field("value")
_UNSEEN = re.compile(r"[^\S ]|[\xad\u200b-\u200d\ufeff]")
_ID = re.compile(r"0x[0-9A-F]{8}(?=\))")  # as ACE names an object, and not a cell

_Folded = dict[int, list[Difference]]


def _shared_start(old: str, new: str) -> str:
    changes = (i for i, (first, second) in enumerate(zip(old, new, strict=False)) if first != second)
    return old[: next(changes, len(new))]


def _from_first_change(old: str, new: str) -> tuple[str, str]:
    """Long texts are cut, which must not cut off the difference. Ids differ in every run."""
    masked = [_ID.sub("0x00000000", text) for text in (old, new)]
    same = len(_shared_start(old, new) if masked[0] == masked[1] else _shared_start(*masked))
    if same < _TEXT_LIMIT - _TEXT_CONTEXT:
        return old, new
    return "..." + old[same - _TEXT_CONTEXT :], "..." + new[same - _TEXT_CONTEXT :]


def _without_spaces(text: str) -> str:
    return _UNSEEN.sub("", text).replace(" ", "")


def _spaces_shown(old: str, new: str) -> tuple[str, str]:
    """Of two quoted texts, spells out the white space where they part, and any that is no plain space."""
    old, new = (_UNSEEN.sub(lambda match: ascii(match[0])[1:-1], text) for text in (old, new))
    start = len(_shared_start(old, new).rstrip(" "))
    run = re.compile(" *")

    def shown(text: str) -> str:
        spaces = run.match(text, start)
        assert spaces
        return text[:start] + r"\x20" * len(spaces[0]) + text[spaces.end() :]

    return shown(old), shown(new)


def _frames_text(found: Difference) -> str:
    return "/".join(str(frame or "-") for frame in (found.reference_frame, found.candidate_frame))


def _lone_entries(groups: list[Group]) -> _Folded:
    """By the id of each one's group, the entries of one table that only one side of a pair has, if many."""
    tables = defaultdict(list)
    for group in groups:
        first, *repeats = group.differences
        table = (first.path or "").rpartition(".")[0]
        if table.endswith("_properties") and not repeats and None in (first.reference, first.candidate):
            tables[first.reference_message, table, first.candidate is None].append(group)
    return {
        id(group): entries
        for members in tables.values()
        if len(entries := [one.differences[0] for one in members]) > _MOST_ENTRIES
        for group in members
    }


class ReportText:
    def __init__(self, report: Report, paint: Paint = no_paint) -> None:
        self._report = report
        self._paint = paint
        self._values = [ValueText(SCHEMA, name_of=name_of) for name_of in report.names]

    def lines(
        self,
        titles: tuple[str, str],
        *,
        by_cause: bool = False,
        show_all: bool = False,
        show_chance: bool = False,
    ) -> Iterator[str]:
        """`by_cause` puts a server's messages under the action that they answer."""
        report, paint = self._report, self._paint
        if not by_cause:  # a replay has begun with them
            yield from (paint(text, "yellow") for text in warnings_of(report))
        groups, chance = report.groups("new"), report.groups("chance") if show_chance else []
        shown = groups if show_all else groups[:MOST_GROUPS]
        if groups or chance:
            yield paint(f"--- {printable(titles[0])}", "red")
            yield paint(f"+++ {printable(titles[1])}", "green")
            yield paint("    ref.   cand.", "dim")
        if groups:
            listed = self._unfolded(shown) if show_all else shown
            folded = {} if show_all else _lone_entries(shown)
            yield from self._by_cause(listed, folded) if by_cause else self.groups(listed, folded)
            yield ""
        if len(shown) < len(groups):
            yield f"{plural(len(groups) - len(shown), 'more kind')} not shown; --all shows them. In all:"
            yield from columns(tally_of(report), right=(0,), indent="  ")
            yield ""
        yield from self._by_dice(self._unfolded(chance) if show_all else chance)
        if len(groups) < len(report.differences) and not show_all:
            yield f"Repeats are folded into {plural(len(groups), 'kind')}; --all lists each."
        yield from self._summary(by_cause, show_chance)

    def _summary(self, by_cause: bool, show_chance: bool) -> Iterator[str]:
        report = self._report
        if not by_cause and (advice := advice_of(report)):
            yield advice
        if report.chance:
            hint = "" if show_chance else "; --chance lists them"
            yield f"Chance explains {len(report.chance):,} ({chance_text(report)}){hint}."
        outcome = outcome_text(len(report.differences), len(report.known), report.fixed, report.ignored)
        old, new = report.compared
        background = f"; {report.background:,} more are background" if report.background else ""
        yield (
            self._paint(outcome, "red" if report.differences else "green")
            + f" between {plural(old, 'message')} of the reference and {new:,} of the candidate{background}."
        )

    def _unfolded(self, groups: list[Group]) -> list[Group]:
        """A group for each difference."""
        owners = {id(found): group for group in groups for found in group.differences}
        singles = [
            replace(owners[id(found)], frame=frame, differences=[found])
            for frame, found in self._report.placed()
            if id(found) in owners
        ]
        return sorted(singles, key=lambda group: group.kind != SKIPPED)

    def _by_dice(self, groups: list[Group]) -> Iterator[str]:
        by_name = defaultdict(list)
        for group in groups:
            by_name[group.chance].append(group)
        for name, members in by_name.items():
            yield self._paint(f"Chance: {name}", "bold")
            yield from self.groups(members)
            yield ""

    def _by_cause(self, groups: list[Group], folded: _Folded) -> Iterator[str]:
        def cause_of(group: Group) -> Message | None:
            first = group.differences[0]
            return first.cause if first.direction == "s2c" else first.message

        def frame_of(group: Group) -> int:
            cause = cause_of(group)
            return min(cause.frame or group.frame, group.frame) if cause else group.frame

        if skipped := [group for group in groups if group.kind == SKIPPED]:
            yield self._paint("Skipped actions", "bold")
            yield from self.groups(skipped)
        answers = sorted(groups[len(skipped) :], key=lambda group: (frame_of(group), not cause_of(group)))
        for cause, members in groupby(answers, cause_of):
            if cause is None:
                yield self._paint("Unprompted", "bold")
            else:
                yield f"After {LineText(self._values[0], self._paint).summary(cause)} (frame {cause.frame})"
            yield from self.groups(members, folded)

    def groups(self, groups: Iterable[Group], folded: _Folded | None = None) -> Iterator[str]:
        """Each group's example under a heading with both its frames, then how often it comes."""
        last = None
        for group in groups:
            first = group.differences[0]
            messages = (first.reference_message, first.candidate_message)
            if messages != last:
                yield self._heading(first)
            last = messages
            if entries := (folded or {}).get(id(group)):
                if first is entries[0]:
                    yield f"{_INDENT}   {self._entries(entries)}"
            elif all(messages):
                yield f"{_INDENT}   {self.detail(first)}"
            elif first.note:
                yield f"{_INDENT}   {printable(first.note)}"
            if len(group.differences) > 1:
                yield self._paint(f"{_INDENT}     {self._repeats(group)}", "dim")

    def _entries(self, entries: list[Difference]) -> str:
        """Zero says least, so other values come first."""
        side = int(entries[0].reference is None)
        values = [(found, (found.reference, found.candidate)[side]) for found in entries]
        shown = (
            f"{printable((found.path or '').rpartition('.')[2])}={self._value(found, value, side)}"
            for found, value in sorted(values, key=lambda entry: not entry[1])[:_MOST_ENTRIES]
        )
        table = (entries[0].path or "").rpartition(".")[0]
        return (
            f"{table}: {len(entries):,} only in the {SIDES[side]}: {' '.join(shown)} ... (--all lists each)"
        )

    def _repeats(self, group: Group) -> str:
        frames = list(dict.fromkeys(map(_frames_text, group.differences)))
        listed = frames if len(frames) <= _MOST_FRAMES else [*frames[: _MOST_FRAMES - 1], "...", frames[-1]]
        values = len({repr(found.essence) for found in group.differences})
        variety = f" in {values:,} forms" if values > 1 else ""
        return f"{len(group.differences):,} times{variety}, at frames {' '.join(listed)}"

    def _heading(self, found: Difference) -> str:
        paint, old, new = self._paint, found.reference_message, found.candidate_message
        frames = "".join(f"{one.frame if one else '-':>7} " for one in (old, new))
        place = f"{paint(frames, 'dim')}{found.direction}"
        if old and new:
            if found.kind == "order" and found.reference.endswith(f" {found.name}"):
                # It has passed another of its type, so the name does not say which it is.
                return f"{paint('~', 'yellow')}{place} {LineText(self._values[0], paint).summary(old)}"
            subject = old.fields.get("object_id") if found.direction == "s2c" else None
            about = f" {self._values[0].value(_UNTYPED, 'object_id', subject)}" if subject else ""
            if isinstance(key := old.fields.get("key"), str) and key == new.fields.get("key"):
                about += f" key={printable(key)}"
            return f"{paint('~', 'yellow')}{place} {paint(found.name, 'bold')}{about}"
        sign, colour = ("-", "red") if old else ("+", "green")
        summary = LineText(self._values[0 if old else 1], paint).summary(found.message)
        return f"{paint(sign, colour)}{place} {paint(found.kind, colour)} {summary}"

    def detail(self, found: Difference) -> str:
        """One difference in a line, without its message's name."""
        if found.kind in ("missing", "extra"):
            return "only the reference has it" if found.kind == "missing" else "only the candidate has it"
        if found.kind == SKIPPED:
            return f"not sent: {printable(found.note)}"
        if found.kind == "order":
            return (
                f"out of order: {found.candidate} ({found.note}), not {found.reference.partition(' ')[0]} it"
            )
        old, new, note = found.reference, found.candidate, found.note
        are_texts = isinstance(old, str) and isinstance(new, str)
        only_spaces = are_texts and old != new and _without_spaces(old) == _without_spaces(new)
        if are_texts:
            old, new = _from_first_change(old, new)
        old, new = (self._value(found, value, side) for side, value in enumerate((old, new)))
        if only_spaces:
            old, new = _spaces_shown(old, new)
            note = note or "only white space differs"
        change = f"{self._paint(old, 'red')} -> {self._paint(new, 'green')}"
        if note and found.reference == found.candidate:  # the fault lies in what the note says
            change = new
        return f"{printable(found.path or found.kind)}: {change}" + (f"  ({note})" if note else "")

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
    if isinstance(value, int) and (name == "cell_id" or (value >= 1 << 24 and name.endswith("id"))):
        return f"0x{value:08X}"
    if isinstance(value, float):
        return float_text(value)
    return quoted(value, _TEXT_LIMIT) if isinstance(value, str) else str(value).lower()
