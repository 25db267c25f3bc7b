"""What each end owes the other to keep a connection going: acks, echoes, and a sign of life."""

from acdissect.conformance.rules.evidence import ConnectionEvidence
from acdissect.conformance.rules.rule import SIDES, Rule
from acdissect.transport import flags as flag
from acdissect.transport.datagram import Direction
from acdissect.transport.packet import Packet

UNACKNOWLEDGED = Rule(
    "unacknowledged",
    "warning",
    "One end goes on sending, and does not acknowledge what it gets.",
    "Acknowledges the highest packet that it has in order, every 2 s.",
    "Keeps every packet for 120 s, in case the client asks for it.",
    "Acknowledges every 2 s.",
)
ECHO_UNANSWERED = Rule(
    "echo-unanswered",
    "warning",
    "The server does not answer EchoRequest.",
    "Answers each with EchoResponse.",
    ace_as_sender="Answers each.",
)
TIME_SYNC_MISSING = Rule(
    "time-sync-missing",
    "warning",
    "The server has not sent the time for over a minute.",
    "Sends TimeSync about every 20 s.",
    ace_as_sender="Sends it every 20 s.",
)
SERVER_SILENT = Rule(
    "server-silent",
    "warning",
    "The server fell silent without a reason, and the client went on.",
    "Sends an ack every 2 s.",
    ace_as_sender="Sends an ack every 2 s, but drops a session that has timed out without a word.",
)

_PATIENCE = 20  # seconds, or ten acks
_FEWEST_PACKETS = 5
_FEWEST_ECHOES = 6
_LONGEST_WITHOUT_TIME, _FEWEST_WITHOUT_TIME = 70, 40  # seconds and packets


class _Wait:
    """Since when something has been due, and how many packets have come without it."""

    __slots__ = ("blamed", "first", "packets")

    def __init__(self) -> None:
        self.first: Packet | None = None
        self.packets = 0
        self.blamed = False

    def start(self, packet: Packet) -> None:
        self.first, self.packets = packet, 0

    def is_over(self, packet: Packet, fewest: int = _FEWEST_PACKETS, seconds: int = _PATIENCE) -> bool:
        self.packets += 1
        if self.blamed or not self.first or self.packets < fewest:
            return False
        return packet.time - self.first.time >= seconds


class Upkeep:
    def __init__(self, link: ConnectionEvidence) -> None:
        self._link = link
        self._session = link.session
        self._acks = {"c2s": _Wait(), "s2c": _Wait()}  # by who owes them
        self._echo, self._silence, self._time = _Wait(), _Wait(), _Wait()

    def sent(self, packet: Packet, is_over: bool) -> None:
        """Takes a packet after its acks have been noted. `is_over`: the session has run its course."""
        link, direction = self._link, packet.direction
        if link.closed or is_over or packet.sequence < 2:
            return
        other: Direction = "s2c" if direction == "c2s" else "c2s"
        if packet.key_word is not None and not self._acks[other].first:
            self._acks[other].start(packet)
        self._owe_ack(packet, other)
        if direction == "s2c":
            self._silence.first = None
            if packet.flags & flag.ECHO_RESPONSE:
                self._echo.first = None
            self._owe_time(packet)
        elif link.server.heard:
            self._await_server(packet)

    def _owe_ack(self, packet: Packet, other: Direction) -> None:
        wait, flow = self._acks[packet.direction], self._link.flow(other)
        if not (owed := wait.first):
            return
        # Behind a lost or damaged packet, an end is right to acknowledge nothing new.
        is_held_up = flow.damaged_frame >= 0 or flow.packets.gaps or packet.flags & flag.REQUEST_RETRANSMIT
        is_alone = packet.time - flow.time > _PATIENCE / 2
        if flow.acked >= owed.sequence or is_held_up or is_alone:
            wait.first = None
        elif wait.is_over(packet) and not self._link.flow(packet.direction).lost_since(owed.frame):
            wait.blamed = True
            what = f"The {SIDES[packet.direction]} has not acknowledged packet {owed.sequence}, of frame"
            what += f" {owed.frame}, after {packet.time - owed.time:.0f} s."
            self._session.report(UNACKNOWLEDGED, packet, what)

    def _owe_time(self, packet: Packet) -> None:
        wait = self._time
        if not wait.first or packet.flags & flag.TIME_SYNC:
            wait.start(packet)
        elif wait.is_over(packet, _FEWEST_WITHOUT_TIME, _LONGEST_WITHOUT_TIME):
            if self._link.server.lost_since(wait.first.frame + 1):
                wait.start(packet)
            else:
                wait.blamed = True
                self._session.report(
                    TIME_SYNC_MISSING, packet, f"None has come since frame {wait.first.frame}."
                )

    def _await_server(self, packet: Packet) -> None:
        session, silence, echo = self._session, self._silence, self._echo
        if not silence.first:
            silence.start(packet)
        elif (
            packet.flags & flag.ACK_SEQUENCE
            and silence.is_over(packet)
            and self._link.client.damaged_frame < 0
        ):
            # One of retail's servers may let go of a character that another has taken over.
            last = max(link.server.time for link in session.connections)
            if packet.time - last >= _PATIENCE and not session.awaits_referral:
                silence.blamed = True
                what = f"It has sent nothing for {packet.time - last:.0f} s, while the client has gone on."
                session.report_frame(SERVER_SILENT, silence.first.frame, "s2c", what)
        if packet.flags & flag.ECHO_REQUEST:
            if not echo.first:
                echo.start(packet)
            elif echo.is_over(packet, _FEWEST_ECHOES - 1) and self._has_had(echo.first):
                echo.blamed = True
                what = f"{echo.packets + 1} requests in a row have had no answer."
                session.report_frame(ECHO_UNANSWERED, echo.first.frame, "s2c", what)

    def _has_had(self, packet: Packet) -> bool:
        link = self._link
        is_alive = link.client.ack_time - packet.time >= _PATIENCE / 2
        return is_alive and link.client.acked > packet.sequence and not link.server.lost_since(packet.frame)
