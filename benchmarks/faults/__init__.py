"""Plants faults one at a time, and counts those that `check` or a profile names at the right message."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from acdissect.capture import open_captures
from acdissect.conformance.check import Checker, check
from acdissect.conformance.diff import Options
from acdissect.conformance.diff.habits import Habits
from acdissect.conformance.diff.profile import compare_habits
from acdissect.conformance.rules import RULES
from acdissect.conformance.rules.rule import SIDES, Finding
from acdissect.traffic import Traffic
from acdissect.transport.datagram import Datagram
from acdissect.transport.tracker import TransportOptions
from benchmarks.faults.kinds import KINDS, Kind
from benchmarks.faults.planting import Plot
from benchmarks.harness import Bench, Row, expect
from captures.story import WREN, Story

for _module in ("of_clients", "of_servers", "typical"):
    import_module(f"{__name__}.{_module}")

_SHARED = Path(__file__).parents[3] / "shared"
_HONEST = (
    *(
        "captures/retail/*.pcap",
        "captures/original-client/*.pcap",
        "captures/ace/*.pcap*",
        "captures/pairs/*",
    ),
    *("full-ace/*.pcap*", "faults/*.ref.pcap", "faults/retail-late.pcap"),
)
# These have damaged packets, a faulty client or a refused login, which `check` is right to report.
_NOT_HONEST = ("corrupted", "actestclient", "faulty", "wrong-password")
_GOAL = 0.95


def _traffic(datagrams: Iterable[Datagram]) -> Traffic:
    return Traffic(datagrams, TransportOptions(show_secrets=True), lambda warning: None)


def _halves(datagrams: list[Datagram], middle: float) -> list[Habits]:
    messages, halves = list(_traffic(datagrams).messages()), [Habits(), Habits()]
    for is_late, habits in enumerate(halves):
        habits.add_capture(message for message in messages if (message.time > middle) == is_late)
    return halves


def _findings(datagrams: list[Datagram], plot: Plot) -> list[Finding]:
    """Makes sure on the way that planting has damaged no packet by accident."""
    traffic, findings, damaged = _traffic(datagrams), list[Finding](), 0
    checker = Checker(RULES.values(), traffic)
    for packet in traffic.packets():
        draft = plot.drafts[packet.frame - 1]
        damaged += packet.checksum == "invalid" != draft.original.checksum and not draft.spoil
        findings += checker.feed(packet)
    expect("packets that planting has damaged", damaged, 0)
    return findings + checker.finish()


class Outcome(NamedTuple):
    is_found: bool
    text: str


class Ground:
    """An honest capture, and what is said about it with no fault planted."""

    def __init__(self, datagrams: Iterable[Datagram]) -> None:
        self._packets = list(_traffic(datagrams).packets())
        self._honest = list(Plot(self._packets).datagrams())
        changed = sum(
            new.payload != old.payload for new, old in zip(self._honest, self._packets, strict=True)
        )
        expect("packets that change when they are only rebuilt", changed, 0)
        self._middle = self._packets[len(self._packets) // 2].time
        self._usual = {(one.rule, one.name, one.severity) for one in check(_traffic(self._honest))}

    @cached_property
    def _references(self) -> list[Habits]:
        early, late = halves = _halves(self._honest, self._middle)
        for old, new in ((early, late), (late, early)):
            expect("differences with no fault", len(compare_habits(old, new, Options()).differences), 0)
        return halves

    def outcome(self, kind: Kind) -> Outcome | None:
        """None if the capture has nothing to plant this fault in."""
        plot = Plot(self._packets)
        kind.plant(plot)
        if not plot.is_planted:
            return None
        datagrams = list(plot.datagrams())
        expect(f"{kind.name}: the capture has changed", datagrams != self._honest, True)
        named = [
            one for one in _findings(datagrams, plot) if one.side == kind.side and self._is_about(one, plot)
        ]
        if faults := [one.rule for one in named if one.severity != "note"]:
            return Outcome(True, f"check: {max(sorted(set(faults)), key=faults.count)}")
        # Each half meets the other's honest half, so that the two never share their play.
        for old, new in zip(self._references, reversed(_halves(datagrams, self._middle)), strict=True):
            for one in compare_habits(old, new, Options()).differences:
                if SIDES[one.message.direction] == kind.side and one.message.name in plot.names:  # type: ignore[index]
                    return Outcome(True, f"profile: {one.kind}")
        return Outcome(False, f"only a note: {named[0].rule}" if named else "not found")

    def _is_about(self, finding: Finding, plot: Plot) -> bool:
        if (finding.rule, finding.name, finding.severity) in self._usual:
            return False
        if not plot.names:  # a fault of the transport, which may be something that was not sent
            return finding.name is None and finding.rule != "packet-not-captured"
        is_at_fault = plot.drafts[finding.frame - 1].is_touched
        if finding.name is None:
            return is_at_fault
        return finding.name in plot.names and (is_at_fault or plot.is_omission)


def _honest_rows() -> Iterator[Row]:
    paths = [path for pattern in _HONEST for path in sorted(_SHARED.glob(pattern))]
    paths = [path for path in paths if not path.name.startswith(_NOT_HONEST)]
    if not paths:
        yield Row("Warnings and errors", "Honest captures", "not measured: no ../shared folder")
        return
    files = (file for path in paths for file in open_captures(path, lambda warning: None))
    severities = [one.severity for file in files for one in check(_traffic(file.datagrams()))]
    faults = len(severities) - severities.count("note")
    yield Row("Warnings and errors", f"{len(paths)} honest captures", str(faults), "none", not faults)
    yield Row("Notes", "The same", str(severities.count("note")))


def benchmark(bench: Bench) -> Iterator[Row]:
    ground, story = Ground(bench.original.datagrams(range(1))), Ground(Story(WREN).tell())
    found: dict[bool, list[bool]] = {True: [], False: []}  # by whether the kind is from history
    for kind in KINDS:
        outcome = ground.outcome(kind)
        if outcome is None and (outcome := story.outcome(kind)):
            outcome = outcome._replace(text=f"{outcome.text} (in the sample session)")
        found[bool(kind.source)].append(bool(outcome and outcome.is_found))
        yield Row(kind.name.capitalize(), kind.source, outcome.text if outcome else "nothing to plant it in")
    for is_history, results in found.items():
        result = f"{sum(results)} of {len(results)}"
        met = sum(results) >= _GOAL * len(results)
        yield Row(
            "Found", "Kinds from history" if is_history else "Typical kinds", result, f"{_GOAL:.0%}", met
        )
    yield from _honest_rows()
