"""Fragments, and the numbers of the messages that they make."""

from acdissect.conformance.rules.evidence import ConnectionEvidence
from acdissect.conformance.rules.numbering import Gap, Numbering
from acdissect.conformance.rules.rule import Rule, Severity
from acdissect.conformance.rules.sequences import PATIENCE
from acdissect.transport.datagram import Direction
from acdissect.transport.limits import MAX_FRAGMENT_DATA
from acdissect.transport.packet import Packet
from acdissect.transport.reassembly import Conflict, Incomplete

_NEVER_AGAIN = "Goes on acknowledging packets, but never handles another message."
_COUNTS_UP = "Numbers its messages 1, 2, 3 and so on, across all queues."
_NOT_FROM_ACE = "Does not do this. The client cannot rebuild the message."

FIRST_FRAGMENT_SEQUENCE = Rule(
    "first-fragment-sequence",
    "error",
    "The client's first message is not number 1.",
    _COUNTS_UP,
    "Never handles message 0, and handles nothing until message 1 has come.",
)
FRAGMENT_GAP = Rule(
    "fragment-gap", "error", "The client skipped a fragment sequence.", _COUNTS_UP, _NEVER_AGAIN
)
FRAGMENT_SEQUENCE_REUSED = Rule(
    "fragment-sequence-reused",
    "error",
    "Two different messages have one fragment sequence.",
    _COUNTS_UP,
    "Never handles the second.",
)
INCOMPLETE_MESSAGE = Rule(
    "incomplete-message",
    "error",
    "A message lacks fragments, though no packet was lost.",
    "Sends as many fragments as their count says.",
    _NEVER_AGAIN,
    _NOT_FROM_ACE,
)
CONFLICTING_FRAGMENTS = Rule(
    "conflicting-fragments",
    "error",
    "Two fragments of a message disagree on its count, or on the bytes at one index.",
    "Gives every fragment of a message the same count, and each its own index.",
    "Keeps the first count and the first fragment at each index.",
    _NOT_FROM_ACE,
)
BAD_FRAGMENT_INDEX = Rule(
    "bad-fragment-index",
    "error",
    "A fragment's index is not below its count.",
    "Counts the index from 0, and gives a whole message a count of 1.",
    "Does not check the index. With a count of 0 it never handles this or any later message.",
    _NOT_FROM_ACE,
)
OVERSIZED_FRAGMENT = Rule(
    "oversized-fragment",
    "error",
    f"A fragment holds more than {MAX_FRAGMENT_DATA} bytes.",
    f"Cuts messages at {MAX_FRAGMENT_DATA} bytes.",
    "Drops the whole packet in silence, every time that it is sent.",
    f"Cuts at {MAX_FRAGMENT_DATA} bytes too.",
)
SHORT_FRAGMENT = Rule(
    "short-fragment",
    "warning",
    f"A fragment that is not a message's last holds less than {MAX_FRAGMENT_DATA} bytes.",
    f"Cuts only at {MAX_FRAGMENT_DATA} bytes, and starts a new packet if a message does not fit.",
    "Joins the pieces whatever their size.",
    f"Cuts only at {MAX_FRAGMENT_DATA} bytes too.",
)

_NEARBY = 256  # frames over which the pieces of one message may be spread


class Fragments:
    """Watches both directions of a connection."""

    def __init__(self, link: ConnectionEvidence) -> None:
        self._link = link
        self._session = link.session
        # The client's only: a server's numbers have gaps on retail.
        self._begun, self._whole = Numbering(), Numbering()
        self._conflict: tuple[Direction, int] | None = None

    def sent(self, packet: Packet) -> None:
        for fragment in packet.fragments:
            if fragment.index >= fragment.count:
                what = f"A fragment has index {fragment.index} and count {fragment.count}."
                self._session.report(BAD_FRAGMENT_INDEX, packet, what)
            if len(fragment.data) > MAX_FRAGMENT_DATA:
                what = f"A fragment holds {len(fragment.data)} bytes."
                severity: Severity = "error" if packet.direction == "c2s" else "warning"
                self._session.report(OVERSIZED_FRAGMENT, packet, what, severity)
            elif fragment.index < fragment.count - 1 and len(fragment.data) < MAX_FRAGMENT_DATA:
                what = f"Fragment {fragment.index} of {fragment.count} holds {len(fragment.data)} bytes."
                self._session.report(SHORT_FRAGMENT, packet, what)
        if packet.direction == "c2s" and self._is_the_only_connection():
            self._count(packet)

    def _is_the_only_connection(self) -> bool:
        # Over several, the numbers run on from one to the next, and the capture may lack some of them.
        return not self._session.is_spread and (self._session.is_ace or self._link.login is not None)

    def _count(self, packet: Packet) -> None:
        begun, login = self._begun, self._link.login
        if login:
            begun.start_at(1, login.frame)
        for fragment in packet.fragments:
            if fragment.sequence:
                begun.add(fragment.sequence, packet)
            elif login and not fragment.index:
                self._session.report(FIRST_FRAGMENT_SEQUENCE, packet, "A message has fragment sequence 0.")
        for blob in packet.blobs:
            if not blob.duplicate and blob.sequence and not self._whole.add(blob.sequence, packet):
                what = f"Fragment sequence {blob.sequence} has come before, with another message."
                self._session.report(FRAGMENT_SEQUENCE_REUSED, packet, what)
        if begun.gaps or self._whole.gaps:
            self._whole.overflow()
            ripe = begun.overflow()
            if (
                begun.gaps
                and packet.time - begun.gaps[0].time > PATIENCE
                and not self._link.client.packets.gaps
            ):
                ripe += begun.give_up(begun.gaps[0].last)
            for gap in ripe:
                self._judge(gap)

    def finish(self) -> None:
        for gap in self._begun.gaps:
            # A client may send a burst out of order, so the capture must go on for a moment.
            if self._link.closed or max(self._link.client.time, self._link.server.time) - gap.time >= 1:
                self._judge(gap)

    def _judge(self, gap: Gap) -> None:
        flow = self._link.client
        if flow.lost_since(gap.after_frame) or gap.time < flow.sure_from or self._session.is_spread:
            return
        rule = FIRST_FRAGMENT_SEQUENCE if gap.first == 1 and self._link.login else FRAGMENT_GAP
        what = f"No message has fragment sequence {gap}, though no packet is missing."
        self._session.report_frame(rule, gap.frame, "c2s", what)

    def conflict(self, fragment: Conflict) -> None:
        self._conflict = (fragment.direction, fragment.sequence)
        # Retail reuses ids, so after a loss the earlier piece may be from another message.
        flow = self._link.flow(fragment.direction)
        if not (self._session.is_retail and flow.lost_since(0)):
            what = f"Fragment {fragment.piece} of message {fragment.sequence} contradicts an earlier one."
            self._session.report_frame(
                CONFLICTING_FRAGMENTS,
                fragment.frame,
                fragment.direction,
                what,
                self._severity(fragment.direction),
            )

    def incomplete(self, message: Incomplete) -> None:
        if not message.received or self._conflict == (message.direction, message.sequence):
            return  # the cause has a finding of its own
        flow = self._link.flow(message.direction)
        over = (self._link.closed and message.direction == "c2s") or flow.time - message.time >= 1
        if over and message.time >= flow.sure_from and not flow.lost_since(max(message.frame - _NEARBY, 0)):
            what = f"Message {message.sequence} got {message.received} of its {message.expected} fragments."
            severity = self._severity(message.direction)
            self._session.report_frame(INCOMPLETE_MESSAGE, message.frame, message.direction, what, severity)

    def _severity(self, direction: Direction) -> Severity:
        # A retail server may abandon a message that a newer one has made obsolete.
        return "warning" if direction == "s2c" and self._session.is_retail else "error"
