"""What `replay` prints beside the comparison: the plan of a dry run, and what was sent and held back."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from acdissect.live.replay.outcome import ReplayReport
from acdissect.live.replay.schedule import Permission, Schedule
from acdissect.messages import Message
from acdissect.messages.secrets import masked
from acdissect.render.console import Paint
from acdissect.render.differences import warnings_of
from acdissect.render.lines import LineText
from acdissect.render.records import Record, lone_message_record
from acdissect.text import plural

_MARKS = {"send": "green", "supplied": "dim", "held_back": "yellow"}


class _Entry(NamedTuple):
    message: Message
    seconds: float
    needs: Permission | None = None
    was_refused: bool = False

    @property
    def action(self) -> str:
        return "held_back" if self.needs or self.was_refused else "send" if self.message.frame else "supplied"


def _entries(plan: Schedule) -> Iterator[_Entry]:
    yield from (_Entry(plan.dat_response, 0.0), _Entry(plan.dats_done, 0.0))
    seconds, speed = 0.0, plan.settings.speed
    for step in plan.choices():
        seconds += step.pause / speed if speed and not step.is_held_back else 0
        yield _Entry(masked(step.segment.request), seconds, step.needs, step.was_refused)


def plan_records(plan: Schedule) -> Iterator[Record]:
    for entry in _entries(plan):
        yield {
            "frame": entry.message.frame or None,
            "seconds": round(entry.seconds, 3),
            "action": entry.action,
            "needs": entry.needs and f"--allow-{entry.needs}",
            **lone_message_record(entry.message, numeric=False, raw=False),
        }


def plan_lines(plan: Schedule, paint: Paint) -> Iterator[str]:
    text, counts = LineText(paint=paint), Counter[str]()
    yield paint(" frame   seconds", "dim")
    for entry in _entries(plan):
        counts[entry.action] += 1
        place = paint(f"{entry.message.frame or '-':>6} {entry.seconds:9.3f}", "dim")
        mark = paint(entry.action.replace("_", " ").ljust(9), _MARKS[entry.action])
        why = (
            f"  (needs --allow-{entry.needs})"
            if entry.needs
            else "  (the recorded server refused it)" * entry.was_refused
        )
        yield f"{place} {mark} {text.summary(entry.message)}{why}"
    yield (
        f"Would send {plural(counts['send'], 'recorded message')} and {counts['supplied']:,} that the"
        f" recording lacks, and hold back {counts['held_back']:,}. Ids and counters will be the live ones."
    )


def run_record(report: ReplayReport) -> Record:
    held_back = [{"name": message.label, "frame": message.frame} for message in report.held_back]
    return {"sent": report.sent, "held_back": held_back, "stopped": report.stopped}


def run_lines(report: ReplayReport, paint: Paint) -> Iterator[str]:
    yield from (paint(text, "yellow") for text in warnings_of(report))
    if report.differences:
        first = report.differences[0]
        whose, frame = (
            ("recording", first.reference_frame) if first.reference_frame else ("run", first.candidate_frame)
        )
        cause = f", after {first.cause.label}" if first.cause else ""
        what = f"{first.kind} {first.name}, frame {frame} of the {whose}{cause}"
        yield f"{paint('First divergence:', 'bold')} {what}"
    skipped = sum(found.kind == "skipped" for found in (*report.differences, *report.known, *report.chance))
    others = ((skipped, "skipped"), (len(report.held_back), "held back"))
    rest = "".join(f", {count:,} {what}" for count, what in others if count)
    yield f"Sent {plural(report.sent, 'recorded message')}{rest}{', then stopped' * report.stopped}."
