"""`check`, `diff`, `answers` and `export` as functions. Each gives a list of dicts, with passwords masked."""

import os
from collections.abc import Iterator
from dataclasses import replace
from itertools import tee
from typing import TYPE_CHECKING, Any, Literal, Unpack, get_args

from acdissect.api.arguments import FilterKeywords, Several, filters_from, one_of, session_numbers, several
from acdissect.api.capture import Capture, NameSearch, open
from acdissect.collector import collector_paused
from acdissect.conformance import check as checking
from acdissect.conformance.answers.choosing import Choice, Chosen
from acdissect.conformance.answers.comparing import compare_summaries
from acdissect.conformance.answers.summary import Summary
from acdissect.conformance.diff import Options, compare
from acdissect.conformance.diff.baseline import with_baseline
from acdissect.conformance.diff.ignoring import parse_ignore
from acdissect.conformance.diff.options import Side
from acdissect.conformance.diff.profile import compare_habits
from acdissect.conformance.diff.sessions import actions_named, habits_of, one_session
from acdissect.conformance.diff.settings import read_settings
from acdissect.conformance.rules import choose_rules
from acdissect.errors import AcdissectError
from acdissect.messages.filters import Filters
from acdissect.messages.message import Message
from acdissect.render import differences, findings
from acdissect.render.answers import action_record, comparison_records, require_common_action, summary_records
from acdissect.render.export import row_records
from acdissect.render.profile import profile_record
from acdissect.traffic import Traffic
from acdissect.world.tables import TABLES

if TYPE_CHECKING:
    from acdissect.api.capture import CaptureInput

    Source = Capture | CaptureInput

_Path = str | os.PathLike[str]
_Rows = list[dict[str, Any]]


def _opened(source: "Source") -> Capture:
    return source if isinstance(source, Capture) else open(source)


def _passes(source: "Source") -> Iterator[Traffic]:
    """An empty result must never stand for a capture with nothing to judge."""
    capture, packets = _opened(source), 0
    for traffic in capture._passes(show_secrets=False):
        yield traffic
        packets += traffic.tracker.counts.packets
    if not packets:
        raise AcdissectError(f"{capture._title} has no Asheron's Call traffic")


def check(
    source: "Source",
    *,
    select: Several[str] = None,
    ignore: Several[str] = None,
    side: Literal["client", "server", "both"] = "both",
    session: Several[int] = None,
) -> _Rows:
    """The findings of `acdissect check`: errors, warnings and notes, each with its `file`."""
    one_of("side", side, get_args(Side))
    chosen = choose_rules(several(select), several(ignore))
    if not (rules := [rule for rule in chosen if "both" in (side, rule.side) or side == rule.side]):
        raise AcdissectError(f"none of the selected rules is about the {side}")
    rows, sessions, most = [], session_numbers(session), 0
    for traffic in _passes(source):
        report = checking.Report(checking.check(traffic, rules, side, sessions))
        rows += [{"file": traffic.name, **one} for one in findings.report_record(traffic, report)["findings"]]
        most = max(most, traffic.tracker.session_count)
    if max(sessions, default=-1) >= most:
        raise AcdissectError(f"there is no session {max(sessions)}: they count from 0 to {most - 1}")
    return rows


def _run(source: "Source", number: int | None, option: str) -> list[Message]:
    capture = _opened(source)
    damage: list[str] = []
    passes, again = tee(_passes(capture))
    messages = one_session(passes, capture._title, number, option, damage)
    traffic = next(again)
    for text in damage:
        if not (traffic.file and text == traffic.file.damage):  # reading has warned of that
            traffic.warn(text)
    return messages


def diff(
    reference: "Source",
    candidate: "Source",
    *,
    side: Side = "both",
    strict: bool = False,
    ignore: Several[str] = None,
    config: _Path | None = None,
    baseline: _Path | None = None,
    noise: "Several[Capture | _Path]" = None,
    chance: bool = False,
    profile: bool = False,
    after: Several[str] = None,
    session: int | None = None,
    reference_session: int | None = None,
    candidate_session: int | None = None,
) -> _Rows:
    """The differences that `acdissect diff` counts, so none if the runs agree."""
    one_of("side", side, get_args(Side))
    options = Options() if config is None else read_settings(os.fspath(config))
    options = replace(
        options,
        side=side,
        strict=strict,
        ignores=(*options.ignores, *map(parse_ignore, several(ignore))),
    )
    options = with_baseline(options, None if baseline is None else os.fspath(baseline))
    old, new = _opened(reference), _opened(candidate)
    numbers = [session if own is None else own for own in (reference_session, candidate_session)]
    titles = old._title, new._title
    if profile or after:
        if strict or noise or chance:
            raise AcdissectError(
                "strict, noise and chance are for two runs of one scenario, not for a profile"
            )
        actions = actions_named(several(after)) if after else None
        first, second = (
            habits_of(_passes(one), one._title, number, actions)
            for one, number in zip((old, new), numbers, strict=True)
        )
        found = compare_habits(first, second, options)
        for note in found.notes:
            old._warn(note)
        return list(profile_record(found, titles)["differences"])
    with collector_paused():
        runs = _run(old, numbers[0], "reference_session"), _run(new, numbers[1], "candidate_session")
        others = tuple(_run(one, session, "session") for one in several(noise))
        report = compare(*runs, replace(options, noise=others))
    for note in report.notes:
        old._warn(note)
    record = differences.report_record(report, titles)
    rows: _Rows = record["differences"]
    return [row | {"chance": None} for row in rows] + record["chance"] if chance else rows


def _actions(source: "Source", filters: Filters) -> Iterator[tuple[Choice, Chosen]]:
    search = NameSearch(filters)
    for traffic in _passes(source):
        choice = Choice(traffic, filters)
        yield from ((choice, chosen) for chosen in choice)
        search.see(choice.selection)
    search.check()


def _summary(source: "Source", filters: Filters) -> Summary:
    summary = Summary()
    for choice, chosen in _actions(source, filters):
        summary.add(chosen, choice.names)
    return summary


def _action_row(chosen: Chosen) -> dict[str, Any]:
    action, end = chosen.exchange.action, chosen.exchange.end
    outcome = {
        "end": end and end.label,
        "delay": end and round(end.time - action.time, 6),
        "refused": chosen.exchange.refused,
    }
    return {"file": action.file} | action_record(chosen) | outcome


def answers(
    source: "Source",
    *types: str | int,
    summary: bool = False,
    against: "Source | None" = None,
    **filters: Unpack[FilterKeywords],
) -> _Rows:
    """Each action with its answers; with `summary` each type of action; with `against` each difference."""
    wanted = filters_from(types, filters)
    wanted.check()
    if wanted.duplicates:
        raise AcdissectError("an answer never counts twice; `messages(duplicates=True)` gives the repeats")
    if against is not None:
        old, new = _summary(source, wanted), _summary(against, wanted)
        require_common_action(old, new)
        records = comparison_records(old, new, compare_summaries(old, new))
        return [{"name": record["name"], **one} for record in records for one in record["differences"]]
    if summary:
        return list(summary_records(_summary(source, wanted)))
    return [_action_row(chosen) for _, chosen in _actions(source, wanted)]


def export(
    table: str, source: "Source", *, kind: Several[str] = None, **filters: Unpack[FilterKeywords]
) -> _Rows:
    """The rows of `acdissect export TABLE --format jsonl`."""
    one_of("table", table, TABLES)
    return row_records(TABLES[table], _passes(source), filters_from((), filters), several(kind))
