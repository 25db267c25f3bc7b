"""What the capture has shown of a session, and what it has missed. All rules judge from this."""

import math
from collections import deque
from collections.abc import Callable, Collection
from typing import NamedTuple

from acdissect.conformance.rules.doubts import Doubts
from acdissect.conformance.rules.numbering import Numbering
from acdissect.conformance.rules.rule import SIDES, Doubt, Finding, Rule, Severity
from acdissect.messages.filters import OBJECT_IDS
from acdissect.messages.message import Message
from acdissect.schema.model import Fields
from acdissect.transport.datagram import Direction
from acdissect.transport.packet import Packet
from acdissect.world.names import ObjectNames

ACE_FRAGMENT_ID = 0x80000000  # on retail, this bit marks a message that a newer one may replace

_REACTION = 1.0  # seconds that a client may take to act on a packet that it has
_MOST_HELD = 256


def id_text(object_id: int) -> str:
    return f"0x{object_id:08X}"


class Reporter:
    """Collects the findings of the chosen rules until the caller takes them."""

    def __init__(self, rules: Collection[Rule]) -> None:
        self.rules = frozenset(rule.name for rule in rules)
        self.names = ObjectNames()
        self.findings: list[Finding] = []


class Flow:
    """One direction of a connection."""

    __slots__ = (
        "ack_time",
        "acked",
        "acks",
        "damaged_frame",
        "heard",
        "lost_frame",
        "packets",
        "sure_from",
        "time",
    )

    def __init__(self) -> None:
        self.packets = Numbering()
        self.heard = False  # past the handshake
        self.time = 0.0  # of the latest packet
        self.sure_from = 0.0  # until this time, packets may belong with others from before the capture
        self.lost_frame = -1  # the latest sign of a packet that the capture will never show
        self.damaged_frame = -1
        self.acked, self.ack_time = 0, 0.0  # the receiver's latest ack
        self.acks: deque[tuple[int, float]] = deque(maxlen=4)  # and the few that led up to it

    def lost_since(self, frame: int) -> bool:
        return self.lost_frame >= frame or bool(self.packets.gaps)


class Delivery:
    """A packet of the server's, which may still be on its way."""

    __slots__ = ("_acked_at", "_flow", "_sequence", "frame")

    def __init__(self, flow: Flow, packet: Packet) -> None:
        self.frame, self._sequence, self._flow = packet.frame, packet.sequence, flow
        self._acked_at: float | None = None

    def arrived_before(self, time: float) -> bool:
        """Whether the client has acknowledged it, and has had time to act on it."""
        if self._acked_at is None:
            self._acked_at = next((at for number, at in self._flow.acks if number >= self._sequence), None)
        return self._acked_at is not None and time - self._acked_at >= _REACTION


class _Held(NamedTuple):
    finding: Finding
    since: int
    doubt: Doubt
    due: float
    unless: Callable[[], bool] | None


class SessionEvidence:
    def __init__(self, index: int, reporter: Reporter) -> None:
        self.index = index
        self.reporter = reporter
        self.connections: list[ConnectionEvidence] = []
        self.is_ace = False
        self.is_retail = False  # or any other server that is not ACE
        self.is_turbine = False  # surely retail's own servers, which drop and reorder what they send
        self.is_spread = False  # over several connections
        self.is_status_ping = False  # a launcher that only asks whether the server is up
        self.awaits_referral = False
        self.hung_up: float | None = None  # when the client sent Disconnect on any connection
        self.lost_frame = -1  # of connections that are no longer followed
        self.player: int | None = None
        self.entered_frame = -1  # when the player was named; before the capture, if it was inferred
        self.is_late = False  # the packet at hand was sent again, or has been overtaken
        self.at_hand: tuple[Flow, Packet] | None = None
        self.doubts = Doubts()
        self._held: list[_Held] = []

    def spread(self) -> None:
        self.is_ace, self.is_retail, self.is_turbine, self.is_spread = False, True, True, True

    def delivery(self) -> Delivery:
        assert self.at_hand
        return Delivery(*self.at_hand)

    def has_begun_by(self, time: float) -> bool:
        """Whether the server's packets can no longer belong with others from before the capture."""
        return all(time >= link.server.sure_from for link in self.connections)

    def saw_everything_since(self, frame: int) -> bool:
        """Whether a message that the capture does not show was not sent."""
        if self.awaits_referral or self.lost_frame >= frame:
            return False
        links = self.connections
        return any(link.client.heard and link.server.heard for link in links) and not any(
            link.client.lost_since(frame) or link.server.lost_since(frame) for link in links
        )

    def finding(
        self,
        rule: Rule,
        frame: int,
        direction: Direction,
        what: str,
        *,
        severity: Severity | None = None,
        name: str | None = None,
        object_id: int | None = None,
    ) -> Finding:
        return Finding(
            rule.name,
            severity or rule.severity,
            SIDES[direction],
            frame,
            self.index,
            name,
            what,
            rule.retail,
            rule.ace if direction == "c2s" else rule.ace_as_sender,
            object_id,
            self.reporter.names.get(object_id) if object_id else None,
        )

    def about(self, rule: Rule, at: Packet | Message, what: str, severity: Severity | None = None) -> Finding:
        """Blames the sender of a packet or message."""
        if isinstance(at, Packet):
            return self.finding(rule, at.frame, at.direction, what, severity=severity)
        subject = next(OBJECT_IDS.find(at.place()), None) if at.is_readable else None
        object_id = (subject.value or None) if subject else None
        return self.finding(
            rule, at.frame, at.direction, what, severity=severity, name=at.name, object_id=object_id
        )

    def report(self, rule: Rule, at: Packet | Message, what: str, severity: Severity | None = None) -> None:
        self.add(self.about(rule, at, what, severity))

    def report_frame(
        self, rule: Rule, frame: int, direction: Direction, what: str, severity: Severity | None = None
    ) -> None:
        self.add(self.finding(rule, frame, direction, what, severity=severity))

    def add(self, finding: Finding, doubt: Doubt = None) -> None:
        if finding.rule not in self.reporter.rules or self.is_status_ping:
            return
        if doubt == "content" or (doubt and self.is_turbine and finding.side == "server"):
            self.reporter.findings += self.doubts.weigh(finding)
        else:
            self.reporter.findings.append(finding)

    def hold(
        self,
        finding: Finding,
        since: int,
        doubt: Doubt = None,
        *,
        due: float = 0.0,
        unless: Callable[[], bool] | None = None,
    ) -> None:
        """Keeps a finding that a missed packet could explain, until the server's next one from `due` on.

        It is dropped if the capture has missed anything from the frame `since` on, or if `unless` then holds.
        """
        if len(self._held) >= _MOST_HELD:
            self.settle(0.0)
        if len(self._held) < _MOST_HELD:
            self._held.append(_Held(finding, since, doubt, due, unless))

    def settle(self, now: float) -> None:
        if self._held:
            ripe = [held for held in self._held if held.due <= now]
            self._held = [held for held in self._held if held.due > now]
            for finding, since, doubt, _, unless in ripe:
                if self.saw_everything_since(since) and not (unless and unless()):
                    self.add(finding, doubt)

    def finish(self) -> None:
        # What has not come by the time that the client hangs up was never sent.
        self.settle(0.0 if self.hung_up is None else math.inf)
        self.reporter.findings += self.doubts.finish()


class ConnectionEvidence:
    __slots__ = ("client", "closed", "login", "offer", "offer_packet", "server", "session")

    def __init__(self, session: SessionEvidence) -> None:
        self.session = session
        self.client, self.server = Flow(), Flow()
        self.login: Packet | None = None  # the first LoginRequest
        self.offer_packet: Packet | None = None  # the first ConnectRequest
        self.offer: Fields = {}
        self.closed = False  # by a Disconnect or NetErrorDisconnect

    def flow(self, direction: Direction) -> Flow:
        return self.client if direction == "c2s" else self.server

    @property
    def from_start(self) -> bool:
        return bool(self.login or self.offer_packet)
