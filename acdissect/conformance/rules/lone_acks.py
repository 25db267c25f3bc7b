"""Tells a lone ack that takes a new sequence from one that follows a packet which the capture lacks."""

from typing import NamedTuple

from acdissect.conformance.rules.numbering import Gap
from acdissect.transport.packet import Packet

_HABIT = 12  # such acks in a row, which is the only proof where the key words cannot be followed


class AckVerdict(NamedTuple):
    greedy: list[Packet]  # the acks that took a sequence
    lost: list[Gap]  # the postponed gaps that no ack explains


class LoneAcks:
    """Watches one direction of a connection."""

    def __init__(self) -> None:
        self._suspects: list[Packet] = []  # acks that are one ahead, since the last keyed packet
        self._postponed: list[Gap] = []
        self._keyed: Packet | None = None
        self._run = 0  # of acks that were one ahead of a packet that never came

    def ack(self, packet: Packet, highest: int | None) -> AckVerdict | None:
        if packet.sequence - 1 != highest:
            self._run = 0
            return self._decide(greedy=False)
        self._suspects.append(packet)
        self._run += 1
        return self._decide(greedy=True) if self._run >= _HABIT else None

    def numbered(self, packet: Packet) -> AckVerdict | None:
        last, suspects = self._keyed, self._suspects
        if last and packet.sequence <= (suspects[-1] if suspects else last).sequence:
            self._run = 0
            return self._decide(greedy=False)
        self._keyed = packet
        if not suspects:
            return None
        if not last or last.key_index is None or packet.key_index is None:
            return self._decide(greedy=False)
        # The acks account for every sequence in between, and no key word is missing.
        is_proof = packet.key_index == last.key_index + 1 and (
            packet.sequence == last.sequence + len(suspects) + 1
        )
        self._run = self._run if is_proof else 0
        # ACE's RejectRetransmit takes a sequence and no key word, so the loss of one looks the same.
        return self._decide(greedy=is_proof and (packet.direction == "c2s" or self._run > 1))

    def postpone(self, gap: Gap) -> bool:
        """Keeps a gap that a suspect opened, until it is known whose fault that is."""
        if any(ack.sequence == gap.first == gap.last for ack in self._suspects):
            self._postponed.append(gap)
            return True
        return False

    def finish(self) -> AckVerdict | None:
        return self._decide(greedy=self._run > len(self._suspects) and self._run > 2)

    def _decide(self, greedy: bool) -> AckVerdict | None:
        if not self._suspects:
            return None
        verdict = AckVerdict(self._suspects, []) if greedy else AckVerdict([], self._postponed)
        self._suspects, self._postponed = [], []
        return verdict
