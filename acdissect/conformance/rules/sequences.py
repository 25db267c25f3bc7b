"""Packet sequences, acknowledgements and retransmission.

A gap alone blames nobody: the capture may have dropped the packet. The receiver's acks and the sender's key
words tell the cases apart.
"""

from acdissect.conformance.rules.evidence import ConnectionEvidence
from acdissect.conformance.rules.lone_acks import AckVerdict, LoneAcks
from acdissect.conformance.rules.numbering import Gap
from acdissect.conformance.rules.rule import SIDES, Rule, Severity
from acdissect.transport import flags as flag
from acdissect.transport.datagram import Direction
from acdissect.transport.packet import Packet

_STALLS = "Holds every later packet until the gap is filled, and ends the session at a jump of over 256."

FIRST_PACKET_SEQUENCE = Rule(
    "first-packet-sequence",
    "error",
    "The first packet after the handshake is not number 2.",
    "Starts at 2.",
    "Discards packet 1 as old, and waits for packet 2 before it handles a later one.",
)
SEQUENCE_GAP = Rule(
    "sequence-gap",
    "error",
    "A packet sequence was skipped or spent on a lone ack, or the server still waits for one.",
    "Gives each packet the next number. A lone ack or NAK repeats the last one.",
    _STALLS + " A RejectRetransmit does not fill it.",
    "Numbers its packets in the same way, but gives RejectRetransmit a number of its own.",
)
SEQUENCE_REUSED = Rule(
    "sequence-reused",
    "error",
    "A new message travels under a packet sequence that is used up.",
    "Gives each packet with fragments the next number.",
    "Discards the packet as old.",
)
NAK_UNANSWERED = Rule(
    "nak-unanswered",
    "error",
    "A request for retransmission got no answer.",
    "Keeps what it has sent, and sends it again or answers RejectRetransmit.",
    "Holds every later packet, and repeats its request at most once a second.",
    "Answers every cleartext request, with RejectRetransmit after 120 s.",
)
NAK_MISSING = Rule(
    "nak-missing",
    "warning",
    "The client lacks a packet and does not ask for it.",
    "Sends RequestRetransmit as soon as it sees a gap.",
    "Has no retransmission timer, so the packet never comes.",
)
NAK_KEYED = Rule(
    "nak-keyed",
    "warning",
    "A request for retransmission was sent to ACE under a keyed checksum.",
    "Sends both keyed and cleartext requests, and its servers answer both.",
    "Answers only a cleartext request.",
)
ACK_TRAP = Rule(
    "ack-trap",
    "error",
    "A lone ack took the place of a packet that came later.",
    "Sends again only what a request names.",
    "While it has a gap, files the ack under that sequence, then discards the real packet and spends its key"
    " word. The session stalls for good. Send only what is asked for, lowest first.",
)
PACKET_NOT_CAPTURED = Rule(
    "packet-not-captured",
    "note",
    "The capture lacks a packet. Rules that depend on what it held stay silent.",
    "Makes up for loss on the network, but a capture tool can miss packets too.",
    "Acknowledges the packet if it arrived, and asks for it if not.",
    "Sends the packet again if the client asks.",
)

PATIENCE = 3.0  # seconds; both ends acknowledge every two
_MAX_NAKS = 256
_NUMBERED = flag.ENCRYPTED_CHECKSUM | flag.BLOB_FRAGMENTS | flag.TIME_SYNC | flag.ECHO_REQUEST | flag.FLOW
_HANDSHAKE = flag.LOGIN_REQUEST | flag.WORLD_LOGIN_REQUEST | flag.CONNECT_REQUEST | flag.CONNECT_RESPONSE


class Sequences:
    """Watches what one end sends, and what the other end says that it has."""

    def __init__(self, link: ConnectionEvidence, direction: Direction) -> None:
        self._link = link
        self._session = link.session
        self._direction: Direction = direction
        self._flow = link.flow(direction)
        self._receiver = link.server if direction == "c2s" else link.client
        self._naks: dict[int, tuple[int, float]] = {}  # frame and time, by the sequence asked for
        self._last_asked = self._last_rejected = self._last_blamed = 0
        # Sequence and key word of the latest keyed packet, for as long as every packet has been keyed.
        self._keyed: tuple[int, int] | None = (1, -1)
        self._early_ack: tuple[int, int] | None = None  # sequence and frame
        self._trapped: tuple[int, int] | None = None
        self._lone_acks = LoneAcks()

    def sent(self, packet: Packet) -> None:
        number, flags, flow = packet.sequence, packet.flags, self._flow
        if flags & _HANDSHAKE:
            if self._link.from_start:
                self._link.client.packets.start_at(2, packet.frame)
                self._link.server.packets.start_at(2, packet.frame)
            return
        if number == 1 and packet.fragments and self._direction == "c2s" and self._link.from_start:
            self._session.report(FIRST_PACKET_SEQUENCE, packet, "A packet with fragments has sequence 1.")
        if number < 2:
            return
        if not flow.heard:
            flow.heard = True
            if flow.packets.highest is None:
                flow.lost_frame, flow.sure_from = packet.frame, packet.time + PATIENCE
        # ACE's RejectRetransmit is the one cleartext header that takes a number.
        if flags & _NUMBERED or (flags & flag.REJECT_RETRANSMIT and self._direction == "s2c"):
            self._blame_acks(self._lone_acks.numbered(packet))
            self._numbered(packet)
        else:
            if flags == flag.ACK_SEQUENCE:
                self._blame_acks(self._lone_acks.ack(packet, flow.packets.highest))
            flow.packets.reach(number, packet)
            if flags == flag.ACK_SEQUENCE and not self._early_ack and self._is_behind_a_gap(number):
                self._early_ack = (number, packet.frame)
        if flow.packets.gaps:
            self._close(flow.packets.overflow(), packet.frame)

    def _blame_acks(self, verdict: AckVerdict | None) -> None:
        if not verdict:
            return
        for gap in verdict.lost:
            self._judge(gap, stalled=False)
        for ack in verdict.greedy:
            what = f"A lone ack took the new sequence {ack.sequence}, where it should repeat the last one."
            self._report(SEQUENCE_GAP, ack.frame, what)
            self._flow.packets.fill(ack.sequence)

    def _numbered(self, packet: Packet) -> None:
        number, packets = packet.sequence, self._flow.packets
        if self._naks:
            self._naks.pop(number, None)
        if self._direction == "s2c":
            packets.add(number, packet)
            return
        if self._early_ack and self._early_ack[0] == number:
            self._trapped = self._trapped or (self._early_ack if self._is_behind_a_gap(number) else None)
            self._early_ack = None
        if not packets.add(number, packet) and any(not blob.duplicate for blob in packet.blobs):
            what = f"Packet {number} has come before, with other content."
            self._session.report(SEQUENCE_REUSED, packet, what)
        if packet.key_word is None:
            self._keyed = None
        elif self._keyed and packet.key_index is not None and number > self._keyed[0]:
            if packets.gaps and packet.key_index == self._keyed[1] + 1:
                for gap in packets.gaps:
                    gap.skipped |= self._keyed[0] < gap.first < number
            self._keyed = (number, packet.key_index)

    def _is_behind_a_gap(self, number: int) -> bool:
        packets = self._flow.packets
        return bool(packets.gap_at(number)) and packets.gaps[0].first < number

    def acknowledged(self, number: int, packet: Packet) -> None:
        self._flow.acked, self._flow.ack_time = number, packet.time
        flow = self._flow
        flow.acks.append((number, packet.time))
        if number > (flow.packets.highest or 1):
            flow.lost_frame = packet.frame
        if flow.packets.gaps:
            self._close(flow.packets.give_up(number), packet.frame)
        if self._naks:
            for frame in {self._naks.pop(asked)[0] for asked in list(self._naks) if asked <= number}:
                what = "The capture shows no answer to a request for retransmission, but the packet arrived."
                if flow.heard:
                    self._report(NAK_UNANSWERED, frame, what, "note")
        if self._trapped and self._trapped[0] <= number:
            self._trapped = None
        if self._early_ack and self._early_ack[0] <= number:
            self._early_ack = None

    def requested(self, numbers: list[int], packet: Packet) -> None:
        self._last_asked = max([self._last_asked, *numbers])
        if packet.key_word is not None and self._direction == "s2c" and not self._session.is_retail:
            if self._session.is_ace:
                self._session.report(NAK_KEYED, packet, "A RequestRetransmit has a keyed checksum.")
            return
        for number in numbers[: _MAX_NAKS - len(self._naks)]:
            self._naks.setdefault(number, (packet.frame, packet.time))

    def rejected(self, numbers: list[int], packet: Packet) -> None:
        self._last_rejected = max([self._last_rejected, *numbers])
        for number in numbers:
            self._naks.pop(number, None)
            if self._direction == "s2c" and self._flow.packets.fill(number):
                self._flow.lost_frame = packet.frame
                self._close(self._flow.packets.overflow(), packet.frame)

    def finish(self) -> None:
        self._blame_acks(self._lone_acks.finish())
        both_alive = min(self._flow.time, self._receiver.time) if self._flow.heard else 0
        unanswered: dict[int, list[int]] = {}
        for number, (frame, time) in self._naks.items():
            if both_alive - time >= PATIENCE and self._flow.damaged_frame < frame:
                unanswered.setdefault(frame, []).append(number)
                self._last_blamed = max(self._last_blamed, number)
        for frame, numbers in unanswered.items():
            listed = ", ".join(map(str, numbers[:8])) + (" and more" if len(numbers) > 8 else "")
            what = f"The {SIDES[self._direction]} was asked for packet {listed}, and went on without a reply."
            self._report(NAK_UNANSWERED, frame, what)
        if (
            self._trapped
            and self._flow.acked == self._trapped[0] - 1
            and self._last_asked >= self._trapped[0]
        ):
            number, frame = self._trapped
            what = f"An ack with sequence {number} overtook packet {number}, and the server is stuck there."
            self._report(ACK_TRAP, frame, what)
        for gap in self._flow.packets.gaps:
            self._judge(
                gap, stalled=gap.first == self._flow.acked + 1 and self._flow.ack_time - gap.time >= PATIENCE
            )

    def _close(self, gaps: list[Gap], frame: int) -> None:
        for gap in gaps:
            self._flow.lost_frame = frame
            self._judge(gap, stalled=False)

    def _judge(self, gap: Gap, stalled: bool) -> None:
        if not stalled and self._lone_acks.postpone(gap):
            return
        rule = FIRST_PACKET_SEQUENCE if gap.first == 2 and self._link.from_start else SEQUENCE_GAP
        if gap.skipped:
            what = f"The client never used packet sequence {gap}: its key words run on without a break."
            self._report(rule, gap.frame, what)
        elif self._flow.damaged_frame > gap.after_frame or gap.first <= self._last_blamed:
            return  # the cause has a finding of its own
        elif stalled and self._direction == "c2s":
            refused = self._last_rejected >= gap.first
            what = f"The server still waits for packet {gap}" + ", which the client refused to send" * refused
            self._report(rule, gap.frame, what + ".", None if refused else "warning")
        elif stalled and self._last_asked < gap.first:
            acked = self._flow.acked
            what = f"The client acknowledges nothing past packet {acked}, and never asks for {gap}."
            self._session.report_frame(NAK_MISSING, gap.frame, "c2s", what)
        else:
            self._report(PACKET_NOT_CAPTURED, gap.frame, f"The capture lacks packet {gap}.")

    def _report(self, rule: Rule, frame: int, what: str, severity: Severity | None = None) -> None:
        self._session.report_frame(rule, frame, self._direction, what, severity)
