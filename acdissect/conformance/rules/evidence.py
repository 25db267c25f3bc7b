"""What the capture has shown of a session, and what it has missed. All rules judge from this."""

from collections.abc import Collection

from acdissect.conformance.rules.numbering import Numbering
from acdissect.conformance.rules.rule import SIDES, Finding, Rule, Severity
from acdissect.messages.filters import OBJECT_IDS
from acdissect.messages.message import Message
from acdissect.schema.model import Fields
from acdissect.transport.datagram import Direction
from acdissect.transport.packet import Packet
from acdissect.world.names import ObjectNames

ACE_FRAGMENT_ID = 0x80000000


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

    __slots__ = ("damaged_frame", "heard", "lost_frame", "packets", "sure_from", "time")

    def __init__(self) -> None:
        self.packets = Numbering()
        self.heard = False  # past the handshake
        self.time = 0.0  # of the latest packet
        self.sure_from = 0.0  # until this time, packets may belong with others from before the capture
        self.lost_frame = -1  # the latest sign of a packet that the capture will never show
        self.damaged_frame = -1

    def lost_since(self, frame: int) -> bool:
        return self.lost_frame >= frame or bool(self.packets.gaps)


class SessionEvidence:
    def __init__(self, index: int, reporter: Reporter) -> None:
        self.index = index
        self.reporter = reporter
        self.connections: list[Connection] = []
        self.is_ace = False
        self.is_retail = False  # or any other server that is not ACE
        self.is_spread = False  # over several connections
        self.awaits_referral = False
        self.hung_up: float | None = None  # when the client sent Disconnect on any connection
        self.lost_frame = -1  # of connections that are no longer followed

    def spread(self) -> None:
        self.is_ace, self.is_retail, self.is_spread = False, True, True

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

    def about(self, rule: Rule, message: Message, what: str, severity: Severity | None = None) -> Finding:
        subject = next(OBJECT_IDS.find(message.place()), None) if message.is_readable else None
        return self.finding(
            rule,
            message.frame,
            message.direction,
            what,
            severity=severity,
            name=message.name,
            object_id=(subject.value or None) if subject else None,
        )

    def report(self, rule: Rule, at: Packet | Message, what: str, severity: Severity | None = None) -> None:
        """Blames the sender of a packet or message."""
        if isinstance(at, Packet):
            self.report_frame(rule, at.frame, at.direction, what, severity)
        else:
            self.add(self.about(rule, at, what, severity))

    def report_frame(
        self, rule: Rule, frame: int, direction: Direction, what: str, severity: Severity | None = None
    ) -> None:
        self.add(self.finding(rule, frame, direction, what, severity=severity))

    def add(self, finding: Finding) -> None:
        if finding.rule in self.reporter.rules:
            self.reporter.findings.append(finding)


class Connection:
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
