"""A comparison of habits as text, JSON and JUnit cases."""

from collections.abc import Iterator
from itertools import groupby

from acdissect.conformance.diff.baseline import REPORT_VERSION
from acdissect.conformance.diff.habits import Tally
from acdissect.conformance.diff.profile import Answers, Departure, Profile
from acdissect.render.columns import columns
from acdissect.render.console import Paint
from acdissect.render.differences import case_of, outcome_text, warning_cases, warnings_of
from acdissect.render.junit import Case
from acdissect.render.records import Record
from acdissect.text import plural, printable

_RARE = 0.1


def _line(one: Departure, name_file: bool) -> str:
    file = f"{printable(one.seen.file)}, " if name_file and one.seen.file else ""
    return one.text + (f"  [{file}frame {one.seen.frame}]" if one.seen.frame else "")


def _grouped(departures: list[Departure], paint: Paint, name_file: bool) -> Iterator[str]:
    for (direction, name), group in groupby(departures, lambda one: one.message):
        yield f"{direction} {paint(name, 'bold')}"
        yield from (f"      {_line(one, name_file)}" for one in group)
    yield ""


def _share(tally: Tally, name: str) -> tuple[str, str]:
    count = tally.counts[name]
    return (f"{count:,}", f"{count / tally.samples:.0%}") if tally.samples else ("-", "")


def _names(answers: Answers) -> list[str]:
    return [name for name, _ in (answers.reference.counts + answers.candidate.counts).most_common()]


def _answer_lines(answers: Answers, paint: Paint, show_all: bool) -> Iterator[str]:
    action, old, new = answers
    rows = [
        ("", "reference", "", "candidate", ""),
        ("times sent", f"{old.samples:,}", "", f"{new.samples:,}", ""),
    ]
    names = _names(answers)
    usual = [name for name in names if any(one.counts[name] > _RARE * one.samples for one in (old, new))]
    rows += ((name, *_share(old, name), *_share(new, name)) for name in (names if show_all else usual))
    yield f"Answers to {paint(action, 'bold')}"
    yield from columns(rows, right=(1, 2, 3, 4), indent="  ")
    if not show_all and len(usual) < len(names):
        yield paint(f"  and {plural(len(names) - len(usual), 'rarer type')}, which --all shows", "dim")
    yield ""


def profile_lines(
    profile: Profile, titles: tuple[str, str], paint: Paint, *, show_all: bool
) -> Iterator[str]:
    for mark, title, messages, sessions in zip("-+", titles, profile.messages, profile.sessions, strict=True):
        size = f"{plural(messages, 'message')} in {plural(sessions, 'session')}"
        yield paint(f"{mark * 3} {printable(title)}: {size}", "red" if mark == "-" else "green")
    yield from (paint(text, "yellow") for text in warnings_of(profile))
    yield ""
    for answers in profile.answers:
        yield from _answer_lines(answers, paint, show_all)
    name_file = profile.sessions[1] > 1
    if profile.differences:
        yield from _grouped(profile.differences, paint, name_file)
    if profile.thin and show_all:
        yield paint("Not counted, being content or too little evidence:", "dim")
        yield from _grouped(profile.thin, paint, name_file)
    outcome = outcome_text(len(profile.differences), len(profile.known), profile.fixed, profile.ignored)
    rest = ""
    if profile.thin:
        rest = f"; {plural(len(profile.thin), 'finding')} of content or with too little evidence"
        rest += "" if show_all else " (--all lists them)"
    yield paint(outcome, "red" if profile.differences else "green") + f"{rest}."


def _departure_record(one: Departure) -> Record:
    return {
        "kind": one.kind,
        "direction": one.message.direction,
        "name": one.message.name,
        "path": one.path,
        "reference": one.reference,
        "candidate": one.candidate,
        "reference_frame": None,
        "candidate_frame": one.seen.frame or None,
        "candidate_file": one.seen.file,
        "reference_samples": one.samples[0],
        "candidate_samples": one.samples[1],
        "note": one.text,
        "fingerprint": one.fingerprint,
    }


def _answers_record(answers: Answers) -> Record:
    action, old, new = answers
    return {
        "action": action,
        "reference_samples": old.samples,
        "candidate_samples": new.samples,
        "answers": [
            {"name": name, "reference": old.counts[name], "candidate": new.counts[name]}
            for name in _names(answers)
        ],
    }


def profile_record(profile: Profile, titles: tuple[str, str]) -> Record:
    names = "reference", "candidate"
    sides = zip(names, titles, profile.messages, profile.sessions, profile.damage, strict=True)
    return {
        "version": REPORT_VERSION,
        **{
            side: {"file": title, "messages": count, "sessions": sessions, "damage": damage}
            for side, title, count, sessions, damage in sides
        },
        "notes": profile.notes,
        "differences": list(map(_departure_record, profile.differences)),
        "known": list(map(_departure_record, profile.known)),
        "thin": list(map(_departure_record, profile.thin)),
        "fixed": profile.fixed,
        "ignored": profile.ignored,
        "after": list(map(_answers_record, profile.answers)),
    }


def profile_cases(profile: Profile) -> list[Case]:
    cases = []
    for message, group in groupby(profile.differences, lambda one: one.message):
        lines = [_line(one, name_file=True) for one in group]
        cases.append(case_of(" ".join(message), len(lines), lines))
    return warning_cases(profile) + (cases or [Case("profile")])
