"""The client's end of a negotiated connection, built around what ACE does and does not do.

ACE has no retransmission timer and asks for a lost packet only when two later ones have come, so the client
follows whatever is unconfirmed with probes. A probe carries an ack, the game time and an echo request. ACE
answers echoes in sequence order, so the answer confirms every packet before the probe, long before ACE's next
ack would. An ack never travels alone: during a gap, ACE can take it for the packet whose sequence it repeats.
"""

import struct
from collections.abc import Iterable

from acdissect.live.link import ACK_INTERVAL, MAX_BODY, NEVER, KeyWindow, Reorderer, Sender
from acdissect.transport import flags as flag
from acdissect.transport.headers import Fields
from acdissect.transport.packet import Fragment, Packet

# ACE ends a session that runs 256 packets ahead of it.
_WINDOW = 96
_WINDOW_FOR_PROBES = 224
_PACKETS_A_PROBE = 32
_KEY_WINDOW = 4096
_MAX_AHEAD = 1 << 16
_SHORTEST_WAIT, _LONGEST_WAIT = 0.01, 0.5
_TAKES_NO_SEQUENCE = flag.ACK_SEQUENCE | flag.REQUEST_RETRANSMIT | flag.RETRANSMISSION
_PLAIN = flag.RETRANSMISSION | flag.ENCRYPTED_CHECKSUM | flag.BLOB_FRAGMENTS
_F4 = struct.Struct("<f")


class ClientLink:
    def __init__(self, offer: Fields, now: float) -> None:
        """`offer` is the server's ConnectRequest."""
        self.sender = Sender(offer["client_id"] & 0xFFFF, offer["client_seed"], 2, now)
        self.saw_loss = False
        self.lost_for_good = 0
        self._keys = KeyWindow(offer["server_seed"], _KEY_WINDOW)
        self._order = Reorderer()
        self._start = now
        self._game_time_offset: float = offer["server_time"] - now
        self._highest = 1  # that the server is known to have sent
        self._acked = 1  # the last value that was told to the server
        self._confirmed = 1  # the server has every packet up to this one
        self._last_data = 1
        self._probes: dict[float, tuple[int, float]] = {}  # sequence and time, by the echo's clock value
        self._last_probe = 1
        self._round_trip = _LONGEST_WAIT / 4  # the shortest seen
        self._tries = self._naks = 0
        self._sent_at = self._probed_at = now
        self._nak_at = NEVER
        self._unconfirmed_since = self._gap_since = NEVER

    @property
    def settled(self) -> bool:
        """Whether the server has every message, and nothing that it sent is known to be missing."""
        return not self.sender.queue and self._confirmed >= self._last_data and self._gap_since == NEVER

    @property
    def stalled_since(self) -> float:
        return min(self._unconfirmed_since, self._gap_since)

    def send(self, fragments: Iterable[Fragment]) -> None:
        self.sender.queue.extend(fragments)

    def sound(self) -> None:
        """Not `settled` until a new probe is confirmed, which shows up a loss at the end of what was sent."""
        self._last_data, self._probed_at = self.sender.sequence + 1, -NEVER

    def accepts(self, packet: Packet) -> bool:
        return packet.sequence < self._order.received + _MAX_AHEAD and self._keys.accepts(packet)

    def receive(self, packet: Packet, now: float) -> list[Packet]:
        """Takes an accepted packet, and gives those that are now in order."""
        order, before = self._order, self._order.received
        self._highest = max(self._highest, packet.sequence)
        if packet.flags & ~_PLAIN:
            self._read_headers(packet.optional_headers(), now)
        ordered = []
        if not packet.sequence:
            ordered.append(packet)
        elif packet.flags & ~_TAKES_NO_SEQUENCE and packet.sequence > order.received:
            order.held[packet.sequence] = packet
        ordered += order.release()
        if order.received >= self._highest:
            self._gap_since = self._nak_at = NEVER
        elif order.received > before or self._gap_since == NEVER:
            self._gap_since, self._naks = now, 0
            self._nak_at = min(self._nak_at, now + self._wait(0))
        return ordered

    def _read_headers(self, headers: dict[str, Fields], now: float) -> None:
        if nak := headers.get("request_retransmit"):
            # ACE goes on waiting after a refusal, and what is no longer kept it has already acked.
            self.sender.resend(nak["sequences"])
            self.saw_loss = True
        if refusal := headers.get("reject_retransmit"):
            for sequence in refusal["sequences"]:
                if self._order.received < sequence <= self._highest and sequence not in self._order.held:
                    self._order.held[sequence] = None
                    self.lost_for_good += 1
        if (ack := headers.get("ack_sequence")) and ack["sequence"] <= self.sender.sequence:
            self.sender.forget(below=ack["sequence"] + 1)
            self._confirm(ack["sequence"], now)
        if sync := headers.get("time_sync"):
            self._game_time_offset = sync["game_time"] - now
        if (echo := headers.get("echo_response")) and (probe := self._probes.get(echo["client_time"])):
            self._round_trip = min(self._round_trip, now - probe[1])
            self._confirm(probe[0], now)

    def _confirm(self, sequence: int, now: float) -> None:
        if sequence > self._confirmed:
            self._confirmed, self._tries = sequence, 0
            self._unconfirmed_since = now if sequence < self.sender.sequence else NEVER
            self._probes = {clock: probe for clock, probe in self._probes.items() if probe[0] > sequence}

    def _wait(self, tries: int) -> float:
        return min((2 * self._round_trip + _SHORTEST_WAIT) * 1.3 ** min(tries, 20), _LONGEST_WAIT)

    def _in_flight(self) -> int:
        return self.sender.sequence - self._confirmed

    def _probe_at(self) -> float:
        if self._in_flight() >= _WINDOW_FOR_PROBES:
            return NEVER
        unprobed, unacked = self.sender.sequence - self._last_probe, self._order.received - self._acked
        if unprobed >= _PACKETS_A_PROBE or unacked >= 4 * _PACKETS_A_PROBE:
            return -NEVER
        keep_alive = self._probed_at + ACK_INTERVAL
        return min(keep_alive, self._sent_at + self._wait(self._tries)) if self._in_flight() else keep_alive

    def wake_at(self, *, connected: bool) -> float:
        if not connected:
            return self._nak_at
        can_send = self.sender.queue and self._in_flight() < _WINDOW
        return -NEVER if can_send else min(self._nak_at, self._probe_at())

    def flush(self, now: float, *, connected: bool) -> list[bytes]:
        """Until the handshake is over, only NAKs go out: a refusal may be what was lost."""
        sender, before = self.sender, self.sender.sequence
        if now >= self._nak_at:
            sender.cleartext(now, {"request_retransmit": {"sequences": self._order.missing(self._highest)}})
            self._naks += 1
            self._nak_at, self.saw_loss = now + self._wait(self._naks), True
        while connected and sender.queue and self._in_flight() < _WINDOW:
            fragments = sender.next_fragments()
            has_room = sum(fragment.size for fragment in fragments) + 4 <= MAX_BODY
            wanted = has_room and self._order.received > self._acked
            sender.numbered(now, self._ack() if wanted else {}, fragments)
            self._last_data, self._sent_at = sender.sequence, now
        if connected and now >= self._probe_at():
            self._probe(now)
        if sender.sequence > before:
            self._unconfirmed_since = min(self._unconfirmed_since, now)
        return sender.take()

    def _ack(self) -> dict[str, Fields]:
        self._acked = self._order.received
        return {"ack_sequence": {"sequence": self._acked}}

    def _probe(self, now: float) -> None:
        # ACE logs off a character whose echo clock runs at another speed than its own, and takes 0 for unset.
        (clock,) = _F4.unpack(_F4.pack(1 + now - self._start))
        times = {
            "time_sync": {"game_time": now + self._game_time_offset},
            "echo_request": {"client_time": clock},
        }
        self.sender.numbered(now, self._ack() | times)
        self._probes.setdefault(clock, (self.sender.sequence, now))
        self._last_probe, self._sent_at, self._probed_at = self.sender.sequence, now, now
        self._tries += 1
