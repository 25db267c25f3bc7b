"""What became of each file, and the tally that tells how far a result can be trusted."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, Literal

from acdissect.render.console import Console
from acdissect.text import plural

# "broken_archive" stands for members that may be missing. "failed" is no fault of the file.
Kind = Literal[
    "read", "not_capture", "no_traffic", "other_game", "unreadable", "broken_archive", "failed", "unindexed"
]

_WHY_SKIPPED: dict[Kind, str] = {
    "not_capture": "of other kinds",
    "no_traffic": "without Asheron's Call traffic",
    "other_game": "of Asheron's Call 2",
    "unreadable": "unreadable",
    "failed": "failed",
    "unindexed": "not in the index",
}


@dataclass
class Outcome:
    name: str
    kind: Kind
    warnings: list[str] = field(default_factory=list)  # each starts with the name
    damage: str | None = None  # where reading stopped
    messages: int = 0
    lossy: bool = False  # invalid, cut or missing packets cost it messages
    hits: int = 0
    fatal: bool = False  # the user named this very file, or it may well read another time
    details: Any = None  # whatever else the task has to tell
    passed_over: bool = (
        False  # by the shortcut; `details` then says whether it may have the objects asked for
    )


class Tally:
    def __init__(self) -> None:
        self.kinds: Counter[Kind] = Counter()
        self.messages = self.hits = self.with_hits = self.cut_short = self.lossy = self.passed_over = 0
        self.fatal = False

    def add(self, outcome: Outcome) -> None:
        self.kinds[outcome.kind] += 1
        self.fatal |= outcome.fatal
        if outcome.kind == "read":
            self.messages += outcome.messages
            self.hits += outcome.hits
            self.with_hits += outcome.hits > 0
            self.cut_short += outcome.damage is not None
            self.lossy += outcome.lossy
            self.passed_over += outcome.passed_over

    @property
    def failed(self) -> bool:
        return self.fatal or not (self.kinds["read"] or self.kinds["no_traffic"] or self.kinds["other_game"])

    def text(self, verb: str) -> str:
        skipped = {why: self.kinds[kind] for kind, why in _WHY_SKIPPED.items()}
        cut = {"damaged capture": self.cut_short, "broken archive": self.kinds["broken_archive"]}
        read = plural(self.messages, "message")
        if self.passed_over:
            others = f", {read} in the rest" if self.passed_over < self.kinds["read"] else ""
            read = f"{self.passed_over:,} passed over without decoding{others}"
        parts = [
            f"{verb} {plural(self.kinds['read'], 'capture')} ({read})",
            f"skipped {plural(sum(skipped.values()), 'file')}"
            + _aside([f"{count:,} {why}" for why, count in skipped.items() if count]),
            f"{sum(cut.values()):,} cut short"
            + _aside([plural(count, noun) for noun, count in cut.items() if count]),
        ]
        if self.lossy:
            parts.append(f"{self.lossy:,} with bad or missing packets")
        return ", ".join(parts)

    def search_text(self) -> str:
        hits = (
            f"{plural(self.hits, 'hit')} in {plural(self.with_hits, 'capture')}" if self.hits else "no hits"
        )
        return f"{hits}; {self.text('searched')}"


def report(outcome: Outcome, console: Console) -> None:
    for text in outcome.warnings:
        (console.error if outcome.fatal else console.warn)(text)


def _aside(reasons: list[str]) -> str:
    return f" ({', '.join(reasons)})" if reasons else ""
