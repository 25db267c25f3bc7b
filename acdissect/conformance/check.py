"""Finds what is wrong with traffic, with no reference to compare it to."""

from bisect import insort
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal

from acdissect.conformance.rules import RULES
from acdissect.conformance.rules.evidence import Reporter
from acdissect.conformance.rules.packets import CLIENT_ADDRESS_CHANGED
from acdissect.conformance.rules.rule import SEVERITIES, Finding, Rule, Severity, Side
from acdissect.conformance.rules.watch import ConnectionWatch, SessionWatch
from acdissect.traffic import Traffic
from acdissect.transport.datagram import Endpoint
from acdissect.transport.packet import Packet
from acdissect.transport.reassembly import Conflict
from acdissect.transport.routing import ALWAYS_KEPT, MAX_OPEN, SESSION_TIMEOUT

MAX_FRAMES = 50  # that a group lists
MAX_WORDINGS = 20  # that a group keeps apart


def check(
    traffic: Traffic,
    rules: Collection[Rule] = RULES.values(),
    side: Side | Literal["both"] = "both",
    sessions: Collection[int] = (),
) -> Iterator[Finding]:
    """Every finding, as soon as it is certain, which is not always in the order of frames."""
    checker = Checker(rules, traffic)

    def wanted(finding: Finding) -> bool:
        return side in ("both", finding.side) and (not sessions or finding.session in sessions)

    for packet in traffic.packets():
        if findings := checker.feed(packet):
            yield from filter(wanted, findings)
    yield from filter(wanted, checker.finish())


class Checker:
    """For a caller that reads the packets of `traffic` itself: `feed` it each one, then `finish`."""

    def __init__(self, rules: Collection[Rule], traffic: Traffic) -> None:
        self._reporter = Reporter(rules)
        self._sessions: dict[int, SessionWatch] = {}
        self._connections: dict[int, ConnectionWatch] = {}
        # The latest connection to each server, by the client's socket and by the id that it was given.
        self._latest: dict[tuple[Endpoint, Endpoint | int], ConnectionWatch] = {}
        self._now = 0.0
        self._faults = traffic.tracker.faults

    def feed(self, packet: Packet) -> list[Finding]:
        watch = self._connections.get(packet.connection) or self._open(packet)
        had_offer, was_heard = watch.link.offer_packet, watch.link.client.heard
        self._now = packet.time
        watch.packet(packet)
        if watch.link.offer_packet is not had_offer:
            self._note_offer(watch, packet)
        elif not was_heard and watch.link.client.heard:
            self._note_first_packet(watch, packet)
        if self._faults:
            self._judge_reassembly(packet.frame)
        return self._take()

    def finish(self) -> list[Finding]:
        self._judge_reassembly(None)
        self._close(list(self._connections))
        return self._take()

    def _take(self) -> list[Finding]:
        findings, self._reporter.findings = self._reporter.findings, []
        return findings

    def _open(self, packet: Packet) -> ConnectionWatch:
        if packet.connection % ALWAYS_KEPT == 0 and len(self._connections) >= ALWAYS_KEPT:
            watches = self._connections.items()
            self._close(
                [index for index, watch in watches if abs(packet.time - watch.time) > SESSION_TIMEOUT]
            )
        if len(self._connections) >= MAX_OPEN:
            by_silence = sorted(self._connections, key=lambda index: self._connections[index].frame)
            self._close(by_silence[: MAX_OPEN // 4])
        if packet.session not in self._sessions:
            self._shrink_silent(packet.time)
            self._sessions[packet.session] = SessionWatch(packet.session, self._reporter)
        watch = self._connections[packet.connection] = ConnectionWatch(self._sessions[packet.session])
        return watch

    def _shrink_silent(self, now: float) -> None:
        if len(self._connections) <= 2 * ALWAYS_KEPT:  # or a crowd would take quadratic time
            heard = {
                one.owner for one in self._connections.values() if abs(now - one.time) <= SESSION_TIMEOUT
            }
            for session in set(self._sessions.values()) - heard:
                session.shrink()

    def _close(self, indexes: list[int]) -> None:
        closed = {self._connections.pop(index): None for index in indexes}
        for watch in closed:
            watch.finish(self._now)
            if not watch.link.session.connections:
                del self._sessions[watch.link.session.index]
        self._latest = {key: watch for key, watch in self._latest.items() if watch not in closed}

    def _note_offer(self, watch: ConnectionWatch, offer: Packet) -> None:
        earlier = self._latest.get((offer.source, offer.destination))
        if earlier and watch.link.login and earlier.link.client.heard:
            earlier.replaced = True
        self._latest[offer.source, offer.destination] = watch
        self._latest[offer.source, watch.link.offer["client_id"]] = watch

    def _note_first_packet(self, watch: ConnectionWatch, packet: Packet) -> None:
        """A connection without a handshake may be an old one that has moved."""
        if watch.link.from_start:
            return
        earlier = self._latest.get((packet.destination, packet.id))
        self._latest[packet.destination, packet.id] = watch
        if not earlier or earlier.link.closed or not (last := earlier.client_packets.last):
            return
        if packet.source != last.source and packet.sequence - 1 == earlier.link.client.packets.highest:
            earlier.link.closed = True
            earlier.link.client.lost_frame = packet.frame
            old, new = (f"{host} port {port}" for host, port in (last.source, packet.source))
            earlier.link.session.report(CLIENT_ADDRESS_CHANGED, packet, f"It came from {new}, not {old}.")

    def _judge_reassembly(self, frame: int | None) -> None:
        # The tracker may have read ahead of the packet that it has given out.
        while self._faults and (frame is None or self._faults[0].frame <= frame):
            fault = self._faults.popleft()
            if watch := self._connections.get(fault.connection):
                if isinstance(fault, Conflict):
                    watch.fragments.conflict(fault)
                else:
                    watch.fragments.incomplete(fault)


@dataclass
class Repeats:
    """Findings that count as one. `first` is the one in the lowest frame."""

    first: Finding
    count: int = 0
    frames: list[int] = field(default_factory=list)  # the lowest MAX_FRAMES

    def add(self, finding: Finding) -> None:
        self.count += 1
        if finding.frame < self.first.frame:
            self.first = finding
        frames = self.frames
        if (len(frames) < MAX_FRAMES or finding.frame < frames[-1]) and finding.frame not in frames:
            insort(frames, finding.frame)
            del frames[MAX_FRAMES:]


@dataclass
class Group(Repeats):
    """The findings of one rule and severity about one side and message type."""

    wordings: dict[str, Repeats] = field(default_factory=dict)  # past MAX_WORDINGS, the rest are under ""

    def add(self, finding: Finding) -> None:
        super().add(finding)
        key = finding.what if finding.what in self.wordings or len(self.wordings) < MAX_WORDINGS else ""
        if key not in self.wordings:
            self.wordings[key] = Repeats(finding)
        self.wordings[key].add(finding)


class Report:
    """Any number of findings, in bounded memory."""

    def __init__(self, findings: Iterable[Finding]) -> None:
        groups: dict[tuple[str, Severity, Side, str | None], Group] = {}
        self.counts: dict[Severity, int] = dict.fromkeys(SEVERITIES, 0)
        for finding in findings:
            key = (finding.rule, finding.severity, finding.side, finding.name)
            if key not in groups:
                groups[key] = Group(finding)
            groups[key].add(finding)
            self.counts[finding.severity] += 1
        self.groups = sorted(
            groups.values(), key=lambda group: (SEVERITIES.index(group.first.severity), group.first.frame)
        )
