"""`answers`: actions with their answers, what is usual, and two servers side by side."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from acdissect.conformance.answers.choosing import Choice, Chosen
from acdissect.conformance.answers.comparing import Mark
from acdissect.conformance.answers.summary import ActionTally, AnswerTally, Summary
from acdissect.errors import AcdissectError
from acdissect.messages.catalogue import SCHEMA
from acdissect.messages.filters import Filters
from acdissect.messages.message import Message
from acdissect.render.columns import columns
from acdissect.render.console import Console, Paint
from acdissect.render.lines import LineText
from acdissect.render.listing import Form
from acdissect.render.records import Record, json_line, message_record
from acdissect.render.values import ValueText
from acdissect.text import plural, printable
from acdissect.traffic import Captures, Traffic
from acdissect.world.names import no_object_called

_MOST_ROWS = 30  # of one action, beside those that are marked; the login burst has a hundred kinds


@dataclass
class _Answered:
    """What is left of some captures once their actions are printed."""

    summary: Summary = field(default_factory=Summary)
    steering: int = 0
    has_read: bool = False
    found_name: bool = False
    other_names: set[str] = field(default_factory=set)

    def merge(self, later: "_Answered") -> None:
        self.summary.merge(later.summary)
        self.steering += later.steering
        self.has_read |= later.has_read
        self.found_name |= later.found_name
        self.other_names = later.other_names or self.other_names


def read_answers(
    captures: Captures, console: Console, form: Form, filters: Filters, *, lists: bool
) -> Summary:
    """Sums captures up, and with `lists` prints each action as it is settled. Says what was left out."""

    def write_text(lines: bytes) -> None:
        console.line(lines.decode().removesuffix("\n"))

    total, work = _Answered(), _AnswerListing(form, filters, console.paint, lists)
    for answered in captures.results(work, console.json_writer() if form.as_json else write_text):
        total.merge(answered)
    if (
        (names := filters.object_names)
        and total.has_read
        and not (total.found_name or captures.may_hide_object)
    ):
        raise AcdissectError(no_object_called(names[0], total.other_names))
    if total.has_read and not total.summary.actions:
        console.note("no action matches the filters" if filters.narrows else "no action was sent")
    if total.steering and lists and not filters.narrows:
        console.note(f"left out {plural(total.steering, 'step')}; --type Movement_MoveToState lists them")
    return total.summary


@dataclass(frozen=True)
class _AnswerListing:
    form: Form
    filters: Filters
    paint: Paint
    lists: bool

    def __call__(self, traffic: Traffic, name_file: bool, write: Callable[[bytes], object]) -> _Answered:
        choice, form, summary = Choice(traffic, self.filters), self.form, Summary()
        values = ValueText(SCHEMA, form.numeric, choice.names.get)
        text = LineText(values, self.paint, form.verbose, form.with_bytes, form.show_secrets)
        file = traffic.name if name_file else None
        for chosen in choice:
            summary.add(chosen, choice.names)
            if self.lists and form.as_json:
                record = action_record(chosen, numeric=form.numeric, raw=form.raw or form.with_bytes)
                write(json_line(({"file": file} if file else {}) | record))
            elif self.lists:
                place = text.place(chosen.exchange.action, traffic.start_time, file)
                write("\n".join([*self._lines(chosen, text, place), ""]).encode())
        selection, has_read = choice.selection, traffic.tracker.counts.packets > 0
        return _Answered(summary, choice.steering, has_read, selection.found_name, selection.other_names)

    def _lines(self, chosen: Chosen, text: LineText, place: str) -> Iterator[str]:
        exchange, paint = chosen.exchange, self.paint

        def line(message: Message, start: str) -> str:
            return text.message(message, start) + (
                f"\n    hex: {message.data.hex()}" if self.form.raw else ""
            )

        yield line(exchange.action, place)
        for one in chosen.answers:
            delay = f"{(one.time - exchange.action.time) * 1000:+.0f}ms"
            yield line(one, paint(f"{one.frame:6} {delay:>18}", "dim") + " ")
        if exchange.endings and not exchange.end:
            names = " or ".join(sorted(one.name for one in exchange.endings))
            why = "the capture ends before" if chosen.is_cut else "no"
            yield paint(f"{'':26}({why} {names})", "dim")


def action_record(chosen: Chosen, *, numeric: bool = False, raw: bool = False) -> Record:
    action = chosen.exchange.action
    answers = [
        message_record(one, numeric=numeric, raw=raw) | {"delay": round(one.time - action.time, 6)}
        for one in chosen.answers
    ]
    return message_record(action, numeric=numeric, raw=raw) | {"answers": answers}


def _milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:,.0f}"


def _cells(tally: AnswerTally | None, sendings: int) -> list[str]:
    if tally is None:
        return ["0" if sendings else "", "", "", ""]
    low, median, high = (_milliseconds(tally.delays.at(share)) for share in (0.1, 0.5, 0.9))
    return [f"{tally.actions:,}", f"{tally.actions / sendings:.0%}", median, f"{low}-{high}" * (low != high)]


_HEADINGS = ["actions", "share", "median ms", "10%-90%"]


def _sent(tally: ActionTally) -> str:
    remarks = {"refused": tally.refused, "never ended": tally.unended, "more cut off by the end": tally.cut}
    return ", ".join([plural(tally.count, "time"), *(f"{n:,} {text}" for text, n in remarks.items() if n)])


def _short(kind: str) -> str:
    return kind.partition("_")[2]


def _rows(kinds: list[str], rows: Iterable[list[str]], numbers: int) -> Iterator[str]:
    table = list(rows)
    yield from columns(table, right=range(1, numbers + 1), indent="  ")
    if (hidden := len(kinds) - sum(bool(row[0]) for row in table)) > 0:
        yield f"  and {hidden:,} more; --json has them all"


def _commonest(tally: ActionTally) -> set[str]:
    return set(sorted(tally.in_order(), key=lambda kind: -tally.answers[kind].actions)[:_MOST_ROWS])


def summary_lines(summary: Summary, paint: Paint) -> Iterator[str]:
    for number, (name, tally) in enumerate(sorted(summary.actions.items())):
        yield from [""] * bool(number)
        yield f"{paint(name, 'bold')}: {_sent(tally)}" + ("" if tally.answers else "; no answer")
        if not tally.answers:
            continue
        kinds, shown = tally.in_order(), _commonest(tally)
        usual = [_short(kind) for kind in tally.usual() if kind in shown]
        yield f"  usually: {' > '.join(usual) or 'no answer'}"
        rows = ([kind, *_cells(tally.answers[kind], tally.count)] for kind in kinds if kind in shown)
        yield from _rows(kinds, [["", *_HEADINGS], *rows], 4)


def comparison_lines(old: Summary, new: Summary, marks: list[Mark], paint: Paint) -> Iterator[str]:
    shared = sorted(old.actions.keys() & new.actions.keys())
    for name in shared:
        ours, theirs = old.actions[name], new.actions[name]
        marked: dict[str, list[str]] = {}
        for mark in marks:
            if mark.action == name:
                marked.setdefault(mark.answer, []).append(mark.kind)
        kinds = list(dict.fromkeys((*ours.in_order(), *theirs.in_order())))
        shown = {*marked, *_commonest(ours), *_commonest(theirs)}
        rows = (
            [
                kind,
                *_cells(ours.answers.get(kind), ours.count),
                "|",
                *_cells(theirs.answers.get(kind), theirs.count),
                paint(f"<< {', '.join(marked[kind])}", "red") if kind in marked else "",
            ]
            for kind in kinds
            if kind in shown
        )
        yield f"{paint(name, 'bold')}: {_sent(ours)} | {_sent(theirs)}"
        if kinds:
            yield from _rows(kinds, [["", *_HEADINGS, "|", *_HEADINGS, ""], *rows], 9)
        yield ""
    for side, one, other in (("reference", old, new), ("candidate", new, old)):
        if only := sorted(one.actions.keys() - other.actions.keys()):
            yield f"Not compared, since only the {side} has them: {', '.join(only)}"
    for mark in marks:
        case = f" ({printable(mark.case)})" if mark.case else ""
        yield f"{paint(f'{mark.kind:<9}', 'red')} {mark.action}{case}: {mark.answer}: {mark.text}"
    verdict = plural(len(marks), "difference") if marks else "No difference"
    yield f"{verdict} in the answers to {plural(len(shared), 'kind')} of action."


def _tally_record(tally: ActionTally) -> Record:
    answers = []
    for kind in tally.in_order():
        one, (name, _, key) = tally.answers[kind], kind.partition(" ")
        low, median, high = (one.delays.at(share) for share in (0.1, 0.5, 0.9))
        delay = {"median": median, "p10": low, "p90": high}
        first = dict(zip(("file", "frame"), one.example, strict=True))
        answers.append(
            {"name": name, "key": key or None, "count": one.actions, "delay": delay, "first": first}
        )
    counts = {key: getattr(tally, key) for key in ("count", "refused", "unended", "cut")}
    return {**counts, "usual": tally.usual(), "answers": answers}


def summary_records(summary: Summary) -> Iterator[Record]:
    return ({"name": name, **_tally_record(tally)} for name, tally in sorted(summary.actions.items()))


def comparison_records(old: Summary, new: Summary, marks: list[Mark]) -> Iterator[Record]:
    for name in sorted(old.actions.keys() | new.actions.keys()):
        ours, theirs = (
            _tally_record(one.actions[name]) if name in one.actions else None for one in (old, new)
        )
        found = [
            {"kind": one.kind, "answer": one.answer, "case": one.case or None, "text": one.text}
            for one in marks
            if one.action == name
        ]
        yield {"name": name, "reference": ours, "candidate": theirs, "differences": found}


def print_summary(console: Console, summary: Summary, *, as_json: bool) -> None:
    if as_json:
        console.json_writer()(b"".join(map(json_line, summary_records(summary))))
    elif summary.actions:
        console.lines(summary_lines(summary, console.paint))


def require_common_action(old: Summary, new: Summary) -> None:
    if not old.actions.keys() & new.actions.keys():
        raise AcdissectError("the two sides have no action in common, so there is nothing to compare")


def print_comparison(
    console: Console, sides: tuple[str, str], old: Summary, new: Summary, marks: list[Mark], *, as_json: bool
) -> None:
    require_common_action(old, new)
    if as_json:
        console.json_writer()(b"".join(map(json_line, comparison_records(old, new, marks))))
    else:
        heading = printable(f"Left: the reference, {sides[0]}. Right: the candidate, {sides[1]}.")
        console.lines([heading, "", *comparison_lines(old, new, marks, console.paint)])
