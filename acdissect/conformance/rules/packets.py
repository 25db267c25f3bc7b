"""What else makes a server ignore a packet or drop a connection."""

from acdissect.conformance.rules.evidence import ConnectionEvidence
from acdissect.conformance.rules.rule import Rule, Severity
from acdissect.transport import flags as flag
from acdissect.transport.limits import MAX_DATAGRAM, UNREAD_HEADERS
from acdissect.transport.packet import Packet

LOGIN_TIMEOUT, TIMEOUT = 15, 60
_RETAIL_DATAGRAM, _ACE_DATAGRAM = 484, 932

OVERSIZED_PACKET = Rule(
    "oversized-packet",
    "error",
    f"A client's datagram is longer than {MAX_DATAGRAM} bytes, or a server's than {_RETAIL_DATAGRAM}.",
    f"Keeps datagrams within {_RETAIL_DATAGRAM} bytes. Longer ones have crashed its client.",
    "Drops it in silence, every time that it is sent.",
    f"Sends up to {_ACE_DATAGRAM} bytes with the tail of a long message.",
)
WRONG_CLIENT_ID = Rule(
    "wrong-client-id",
    "error",
    "A packet lacks the id that ConnectRequest assigned.",
    "Puts that id in every packet after the handshake.",
    "Finds the session by the id, so it drops the packet.",
)
WRONG_PORT = Rule(
    "wrong-port",
    "error",
    "An ordinary packet went to the server's second port.",
    "Hears from the second port, but keeps sending to the first.",
    "Takes only ConnectResponse and CICMDCommand there, and drops the rest.",
)
CLIENT_ADDRESS_CHANGED = Rule(
    "client-address-changed",
    "error",
    "The client went on from another address or port.",
    "Uses one socket for the whole session.",
    "Drops packets that do not come from where LoginRequest did.",
)
UNSUPPORTED_HEADER = Rule(
    "unsupported-header",
    "error",
    "A client's packet has an optional header that ACE cannot parse.",
    "Has not been seen to send it from a client.",
    "Leaves its bytes unread, so the checksum fails and it drops the packet.",
)
CLIENT_SILENT = Rule(
    "client-silent",
    "error",
    "The client was silent for longer than the server waits.",
    "Sends an ack every 2 s.",
    f"Drops the session {LOGIN_TIMEOUT} s after LoginRequest, or by default {TIMEOUT} s after a later packet."
    " ConnectResponse and cleartext NAKs do not count.",
)
ECHO_CLOCK_DRIFT = Rule(
    "echo-clock-drift",
    "error",
    "The clock in EchoRequest runs too fast or too slow.",
    "Sends the seconds since the client started.",
    "Logs the character off after ten echoes in a row with a growing drift of over 2 s.",
)
DISCONNECT_MISSING = Rule(
    "disconnect-missing",
    "warning",
    "The client left a negotiated connection without Disconnect.",
    "Sends Disconnect on each connection, however the session ends.",
    f"Keeps the session for {TIMEOUT} s, and answers a new login with 'account in use' meanwhile.",
)

_WITHOUT_SESSION = flag.WORLD_LOGIN_REQUEST | flag.CONNECT_RESPONSE | flag.CICMD_COMMAND
_DRIFT, _DRIFT_GROWTH, _DRIFTING_ECHOES = 2.0, 0.01, 10
# Seconds of silence after which a client has gone: in play, and once it has no more reason to stay.
_GONE, _GONE_WHEN_DONE = 20, 5
_BURST = 0.5  # seconds within which a client has closed all its connections


class ClientPackets:
    def __init__(self, link: ConnectionEvidence) -> None:
        self._link = link
        self._session = link.session
        self.last: Packet | None = None  # the latest that keeps a session alive
        self._silence: tuple[Packet, float] | None = None
        self._first_echo: tuple[float, float] | None = None  # by the capture's clock and the client's
        self._drift, self._drifting = 0.0, 0

    def sent(self, packet: Packet) -> None:
        flags, link, report = packet.flags, self._link, self._session.report
        if flags & UNREAD_HEADERS and not self._session.is_retail:
            what = f"The packet has {', '.join(map(str, flag.flag_names(flags & UNREAD_HEADERS)))}."
            report(UNSUPPORTED_HEADER, packet, what, None if self._session.is_ace else "warning")
        if flags & _WITHOUT_SESSION:
            return
        if link.offer_packet and not flags & flag.LOGIN_REQUEST:
            if packet.id != link.offer["client_id"]:
                report(WRONG_CLIENT_ID, packet, f"The id is {packet.id}, not {link.offer['client_id']}.")
            if (port := packet.destination[1]) != (first := link.offer_packet.source[1]):
                report(WRONG_PORT, packet, f"The packet went to port {port}, not {first}.")
        if flags & flag.REQUEST_RETRANSMIT and packet.key_word is None:
            return
        last, self.last = self.last, packet
        if last and (silence := packet.time - last.time) > LOGIN_TIMEOUT and not link.closed:
            too_long = silence > TIMEOUT or last.flags & flag.LOGIN_REQUEST
            if too_long and not flags & flag.LOGIN_REQUEST and not link.client.lost_since(last.frame + 1):
                self._judge_silence()
                self._silence = (packet, silence)

    def _judge_silence(self) -> None:
        if self._silence:
            packet, seconds = self._silence
            link = self._link
            # The time-out can be set, and a capture can pause.
            dropped = link.server.heard and link.server.time < packet.time
            what = f"The client sent nothing that counts for {seconds:.0f} s."
            self._session.report(CLIENT_SILENT, packet, what, None if dropped else "warning")

    def echo(self, packet: Packet, clock: float, in_world: bool) -> None:
        if not in_world or self._first_echo is None:
            self._first_echo = (packet.time, clock) if in_world and clock else None
            self._drift, self._drifting = 0.0, 0
            return
        passed, claimed = packet.time - self._first_echo[0], clock - self._first_echo[1]
        drift = abs(passed - claimed)
        if not (drift > _DRIFT and drift - self._drift > _DRIFT_GROWTH):
            self._drift, self._drifting = 0.0, 0
            return
        self._drift, self._drifting = drift, self._drifting + 1
        if self._drifting == _DRIFTING_ECHOES:
            what = f"The client's clock moved by {claimed:.1f} s in {passed:.1f} s."
            self._session.report(ECHO_CLOCK_DRIFT, packet, what)
            self._first_echo = None

    def finish(self, now: float, *, over_since: float | None, replaced: bool) -> None:
        """`over_since`: when the session ran its course. `replaced`: the socket has logged in again."""
        self._judge_silence()
        link = self._link
        if link.closed or not self.last or not (link.offer_packet or link.client.heard):
            return
        if link.client.lost_frame > self.last.frame:
            return
        silence = now - link.client.time
        done = over_since is not None and min(silence, now - over_since) >= _GONE_WHEN_DONE
        # If both ends fall silent together, the capture has stopped, and a later one was joined to it.
        abandoned = silence >= _GONE and link.server.time - link.client.time >= _GONE_WHEN_DONE
        if replaced:
            what = "The client logged in again from the same socket, with no Disconnect before."
        elif self._session.hung_up is not None and now - self._session.hung_up >= _BURST:
            what = "The client sent Disconnect on another connection, but not on this one."
        elif done or abandoned:
            what = "This is the client's last packet. The capture goes on, and has no Disconnect."
        else:
            return
        self._session.report(DISCONNECT_MISSING, self.last, what)


def check_size(link: ConnectionEvidence, packet: Packet) -> None:
    most = MAX_DATAGRAM if packet.direction == "c2s" else _RETAIL_DATAGRAM
    if (length := max(len(packet.payload), 20 + packet.size)) > most:
        severity: Severity | None = None
        if packet.direction == "s2c":
            # ACE packs the tail of a long message beside a full fragment, and clients play on.
            has_tail = any(fragment.count > 1 for fragment in packet.fragments)
            is_aces_way = has_tail and length <= _ACE_DATAGRAM and not link.session.is_retail
            severity = "note" if is_aces_way else "warning"
        link.session.report(OVERSIZED_PACKET, packet, f"The datagram has {length} bytes.", severity)
