"""The server's end of a negotiated connection. It refuses what ACE refuses, and says why."""

from acdissect.errors import Warn
from acdissect.live.link import (
    ACK_INTERVAL,
    MAX_NAK_ENTRIES,
    NEVER,
    KeyWindow,
    Reorderer,
    Sender,
    split,
)
from acdissect.messages.message import Message
from acdissect.transport import flags as flag
from acdissect.transport.headers import HEADER_SIZE, Fields
from acdissect.transport.limits import MAX_DATAGRAM, MAX_FRAGMENT_DATA, UNREAD_HEADERS
from acdissect.transport.packet import REASON_TEXTS, Packet
from acdissect.transport.reassembly import Reassembler

SERVER_ID = 0x0B
# ACE waits a second. Asking sooner accepts nothing more, and keeps a run with faults short.
NAK_INTERVAL = 0.02

_FRAGMENT_ID = 0x80000000
_MAX_AHEAD = 256
_MAX_WAITING_MESSAGES = 4096
_TIME_SYNC_INTERVAL = 20.0
_KEEP_FOR = 120.0
# A whole login comes due at once, and must not overflow the client's socket. Clients need not ack.
_BURST, _BURST_INTERVAL = 32, 0.005
_WINDOW, _WINDOW_TIME = 512, 3.0


def _why_unreadable(packet: Packet) -> str | None:
    if len(packet.payload) > MAX_DATAGRAM:
        return f"it is longer than {MAX_DATAGRAM} bytes"
    if packet.checksum == "invalid" and packet.reason:
        return REASON_TEXTS[packet.reason]
    if any(len(fragment.data) > MAX_FRAGMENT_DATA for fragment in packet.fragments):
        return f"a fragment holds more than {MAX_FRAGMENT_DATA} bytes"
    with_body = packet.flags & flag.NET_ERROR_DISCONNECT and len(packet.payload) > HEADER_SIZE
    if packet.flags & UNREAD_HEADERS or with_body:
        return "it has an optional header that ACE cannot read"
    return None


class ServerLink:
    def __init__(self, offer: Fields, now: float, complain: Warn) -> None:
        self.sender = Sender(SERVER_ID, offer["server_seed"], 1, now)
        self.heard_at = now
        self.ended: str | None = None  # why the client's packets end the session
        self._complain = complain
        self._keys = KeyWindow(offer["client_seed"], _MAX_AHEAD + 1)
        self._order = Reorderer()
        self._reassembler = Reassembler()
        self._waiting: dict[int, Message] = {}
        self._handled = 0  # the last fragment sequence
        self._next_message = 0
        self._game_time_offset: float = offer["server_time"] - now
        self._echo: float | None = None
        self._ack_at = now + ACK_INTERVAL
        self._time_sync_at = NEVER
        self._nak_at = self._burst_at = now

    def start(self, now: float) -> None:
        """The handshake is over."""
        self._time_sync_at = now

    def send(self, data: bytes, queue: int) -> None:
        self.sender.queue.extend(split(data, self._next_message, _FRAGMENT_ID, queue))
        self._next_message += 1

    def receive(self, packet: Packet, now: float) -> list[Message]:
        """The messages that are now due, in the order of their fragment sequences."""
        if problem := _why_unreadable(packet):
            self._complain(f"packet dropped: {problem}")
        elif not self._keys.accepts(packet):
            if packet.sequence > self._order.received and packet.sequence not in self._order.held:
                self._complain("packet dropped: its checksum fits no unused key word")
        elif packet.flags & flag.REQUEST_RETRANSMIT and packet.key_word is None:
            gone = self.sender.resend(packet.optional_headers()["request_retransmit"]["sequences"])
            if gone:
                refusal = {"reject_retransmit": {"sequences": gone[:MAX_NAK_ENTRIES]}}
                self.sender.numbered(now, refusal, keyed=False)
        elif packet.flags & (flag.DISCONNECT | flag.NET_ERROR_DISCONNECT):
            self.ended = "disconnected"
        else:
            self.heard_at = now
            return [message for due in self._put_in_order(packet, now) for message in self._handle(due)]
        return []

    def _put_in_order(self, packet: Packet, now: float) -> list[Packet]:
        order, sequence = self._order, packet.sequence
        if not sequence or (packet.flags == flag.ACK_SEQUENCE and 0 <= sequence - order.received <= 1):
            return [packet]
        if sequence <= order.received:
            if packet.fragments and sequence == 1:
                self._complain("packet dropped: sequences start at 2")
            return []
        if sequence - order.received > _MAX_AHEAD + 2:
            self.ended = f"dropped: packet {sequence} came when {order.received + 1} was due"
            return []
        holder = order.held.setdefault(sequence, packet)
        if holder and holder.flags == flag.ACK_SEQUENCE != packet.flags:
            self._complain("packet lost for good: a lone ack with its sequence came first, during a gap")
        if sequence >= order.received + 3 and now >= self._nak_at:
            self.sender.cleartext(now, {"request_retransmit": {"sequences": order.missing(sequence - 1)}})
            self._nak_at = now + NAK_INTERVAL
        due = []
        for held in order.release():
            due.append(held)
            if held.flags == flag.ACK_SEQUENCE:
                order.received -= 1  # it only stood in a packet's place
        return due

    def _handle(self, packet: Packet) -> list[Message]:
        headers = packet.optional_headers()
        if ack := headers.get("ack_sequence"):
            self.sender.forget(below=ack["sequence"])
        if echo := headers.get("echo_request"):
            self._echo = echo["client_time"]
        if "request_retransmit" in headers:
            self._complain("NAK ignored: it must have a cleartext checksum")
        for fragment in packet.fragments:
            fragment.id = 0  # ACE reassembles by sequence alone
        packet.direction, packet.session, packet.connection = "c2s", 0, 0
        for blob in self._reassembler.add(0, packet):
            if blob.sequence > self._handled and len(blob.data) >= 4:
                self._waiting.setdefault(blob.sequence, Message(packet, blob))
            elif not blob.sequence:
                self._complain("message ignored: fragment sequences start at 1")
        due = []
        while message := self._waiting.pop(self._handled + 1, None):
            self._handled += 1
            due.append(message)
        if self._waiting and packet.fragments:
            self._complain(f"messages are waiting for fragment sequence {self._handled + 1}")
        if len(self._waiting) > _MAX_WAITING_MESSAGES:
            self.ended = f"dropped: fragment sequence {self._handled + 1} never came"
        return due

    def _data_at(self) -> float:
        if not self.sender.queue:
            return NEVER
        blocking = self.sender.kept.get(self.sender.sequence - _WINDOW)
        return max(self._burst_at, blocking.time + _WINDOW_TIME if blocking else -NEVER)

    def wake_at(self) -> float:
        return -NEVER if self.sender.ready else min(self._ack_at, self._time_sync_at, self._data_at())

    def flush(self, now: float) -> list[bytes]:
        sender, game_time = self.sender, now + self._game_time_offset
        headers: dict[str, Fields] = {}
        if now >= self._time_sync_at:
            headers["time_sync"] = {"game_time": game_time}
            self._time_sync_at = now + _TIME_SYNC_INTERVAL
        if self._echo is not None:
            headers["echo_response"] = {"client_time": self._echo, "hold_time": game_time - self._echo}
            self._echo = None
        if headers:
            sender.numbered(now, headers)
        if now >= self._data_at():
            for _ in range(_BURST):
                if sender.queue:
                    sender.numbered(now, {}, sender.next_fragments())
            if sender.queue:
                self._burst_at = now + _BURST_INTERVAL
        if now >= self._ack_at:
            sender.cleartext(now, {"ack_sequence": {"sequence": self._order.received}})
            sender.forget(before=now - _KEEP_FOR)
            self._ack_at = now + ACK_INTERVAL
        return sender.take()
