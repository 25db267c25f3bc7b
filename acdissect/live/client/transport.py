"""A client's transport: the handshake, any servers that it is referred to, and whole messages both ways."""

from collections.abc import Iterable

from acdissect.live.client.link import ClientLink
from acdissect.live.link import ACK_INTERVAL, NEVER, split
from acdissect.live.login import Login
from acdissect.messages.message import Message
from acdissect.transport import flags as flag
from acdissect.transport.datagram import Datagram, Direction, Endpoint, endpoint_text
from acdissect.transport.headers import Fields
from acdissect.transport.packet import Packet, build_packet
from acdissect.transport.reassembly import Reassembler

CONNECT_DELAY = 0.2

_HELLO_INTERVAL = 2.0
_RESPONSE_INTERVAL = 0.25
_MAX_CONNECTIONS = 16
_LOGON_QUEUES = (4, 5)
_FRAGMENT_ID = 0x03000000
_ENDS = flag.DISCONNECT | flag.NET_ERROR_DISCONNECT


class Connection:
    """One server's pair of ports. The client sends to the first, and is answered from the second."""

    def __init__(self, index: int, server: Endpoint, hello: bytes, delay: float) -> None:
        self.index = index
        self.server = server
        self.second_port = (server[0], server[1] + 1)
        self.link: ClientLink | None = None
        self.connected = False
        self.heard_at = -NEVER
        self._hello = hello
        self._delay = delay
        self._started, self._hello_at = NEVER, -NEVER
        self._unanswered = 0
        self._cookie: int | None = None
        self._response_at = NEVER

    @property
    def stalled_since(self) -> float:
        if self.link is None:
            return self._started
        return self.link.stalled_since if self.connected else self._started + self._delay

    def receive(self, packet: Packet, now: float) -> list[Packet]:
        self.heard_at = now
        if packet.flags & flag.LOGIN_REQUEST:
            return []  # no server sends this, and it hides the other headers
        if packet.flags & flag.CONNECT_REQUEST:
            if packet.checksum == "valid" and not self.connected:
                self._take_offer(packet.optional_headers()["connect_request"], now)
            return []
        if not (self.link and self.link.accepts(packet)):
            return []
        self._hello_at = NEVER  # the offer stands
        if packet.source == self.second_port:
            self.connected, self._response_at = True, NEVER
        return self.link.receive(packet, now)

    def _take_offer(self, offer: Fields, now: float) -> None:
        if offer["cookie"] != self._cookie:
            self.link, self._cookie = ClientLink(offer, now), offer["cookie"]
            # ACE discards a response that comes while it is still checking the password.
            self._response_at = now + self._delay
            # A second request makes ACE abandon its offer in silence. If one may have crossed it, ask again,
            # but only when the ack that ACE sends during a handshake is overdue.
            overdue = self._response_at + ACK_INTERVAL + _RESPONSE_INTERVAL
            self._hello_at = overdue if self._unanswered > 1 else NEVER
            self._unanswered = 0

    def flush(self, now: float) -> list[tuple[Endpoint, bytes]]:
        out = []
        if now >= self._hello_at:
            out.append((self.server, self._hello))
            self._started, self._hello_at = min(self._started, now), now + _HELLO_INTERVAL
            self._unanswered += 1
        if self.link:
            out += [(self.server, payload) for payload in self.link.flush(now, connected=self.connected)]
            if now >= self._response_at:
                self.link.sender.cleartext(now, {"connect_response": {"cookie": self._cookie}}, sequence=0)
                out += [(self.second_port, payload) for payload in self.link.sender.take()]
                self._response_at = now + _RESPONSE_INTERVAL
        return out

    def wake_at(self) -> float:
        link_at = self.link.wake_at(connected=self.connected) if self.link else NEVER
        return min(self._hello_at, self._response_at, link_at)

    def goodbye(self, now: float) -> list[tuple[Endpoint, bytes]]:
        if not self.link:
            return []
        # Disconnect is never acknowledged, so on a link that loses packets it goes out several times.
        for _ in range(5 if self.link.saw_loss else 1):
            self.link.sender.cleartext(now, {}, sequence=0, flags=flag.DISCONNECT)
        return [(self.server, payload) for payload in self.link.sender.take()]


class Client:
    """Call `receive` with what came, `send` any messages, then `flush` for what must go out."""

    def __init__(
        self,
        local: Endpoint,
        server: Endpoint,
        login: Login,
        timeout: float,
        connect_delay: float = CONNECT_DELAY,
    ) -> None:
        self.log: list[Datagram] = []  # the whole conversation, password included
        self.failure: str | None = None
        self._local = local
        self.timeout = timeout
        self._connect_delay = connect_delay
        hello = build_packet(
            headers={"login_request": {"account": login.account, "password": login.password}}
        )
        self._logon = self._world = Connection(0, server, hello, connect_delay)
        self._connections = {server: self._logon}
        self._opened = 1
        self._reassembler = Reassembler()
        self._sent = 0  # fragment sequences run on across connections

    @property
    def connected(self) -> bool:
        return self._logon.connected

    @property
    def settled(self) -> bool:
        """Whether nothing is on its way or being recovered, so that a missing answer was never sent."""
        return all(one.connected and one.link and one.link.settled for one in self._connections.values())

    def sound(self) -> None:
        """Makes `settled` speak of this moment, and not of the last time that the server was asked."""
        for one in self._connections.values():
            if one.connected and one.link:
                one.link.sound()

    @property
    def lost_for_good(self) -> int:
        return sum(one.link.lost_for_good for one in self._connections.values() if one.link)

    def send(self, data: bytes, queue: int) -> int:
        """Gives the message's fragment sequence."""
        link = (self._logon if queue in _LOGON_QUEUES else self._world).link
        assert link, "no message may be sent before the handshake"
        self._sent += 1
        link.send(split(data, self._sent, _FRAGMENT_ID | self._sent & 0xFFFF, queue))
        return self._sent

    def receive(self, now: float, arrived: Iterable[Datagram]) -> list[Message]:
        messages = []
        for datagram in arrived:
            host, port = datagram.source
            connection = self._connections.get((host, port)) or self._connections.get((host, port - 1))
            if connection is None:
                continue
            was_connected = connection.connected
            logged = self._note(now, datagram.source, self._local, datagram.payload, "s2c")
            for packet in connection.receive(Packet(logged), now):
                packet.direction, packet.session, packet.connection = "s2c", 0, connection.index
                blobs = self._reassembler.add(connection.index, packet)
                messages += [Message(packet, blob) for blob in blobs if not blob.duplicate]
                if packet.flags & flag.REFERRAL:
                    self._follow(packet.optional_headers()["referral"], connection)
                if packet.flags & _ENDS:
                    self._lose(connection, "closed the connection")
            if connection.connected and not was_connected:
                self._world = connection
        self._check_progress(now)
        return messages

    def flush(self, now: float) -> list[Datagram]:
        out = [item for connection in self._connections.values() for item in connection.flush(now)]
        return [self._note(now, self._local, target, payload, "c2s") for target, payload in out]

    def wake_at(self) -> float:
        times = (min(one.wake_at(), one.stalled_since + self.timeout) for one in self._connections.values())
        return min(times, default=NEVER)

    def close(self, now: float) -> list[Datagram]:
        """Disconnect, for every connection that got as far as ConnectRequest."""
        out = [item for connection in self._connections.values() for item in connection.goodbye(now)]
        self._connections.clear()
        return [self._note(now, self._local, target, payload, "c2s") for target, payload in out]

    def _note(self, now: float, source: Endpoint, target: Endpoint, data: bytes, way: Direction) -> Datagram:
        self.log.append(Datagram(len(self.log) + 1, now, source, target, data, direction=way))
        return self.log[-1]

    def _follow(self, referral: Fields, referrer: Connection) -> None:
        host, port = referral["server"]["address"], referral["server"]["port"]
        server = (referrer.server[0] if host == "0.0.0.0" else host, port)
        if server in (self._logon.server, self._world.server):
            self._world = self._connections.get(server, self._world)
        elif len(self._connections) >= _MAX_CONNECTIONS or not 0 < port < 0xFFFF:
            self.failure = self.failure or f"cannot follow the server's referral to {endpoint_text(server)}"
        else:
            hello = build_packet(headers={"world_login_request": {"cookie": referral["cookie"]}})
            self._connections[server] = Connection(self._opened, server, hello, self._connect_delay)
            self._opened += 1

    def _lose(self, connection: Connection, what_it_did: str) -> None:
        if connection in (self._logon, self._world):
            self.failure = self.failure or f"the server at {endpoint_text(connection.server)} {what_it_did}"
        else:
            self._connections.pop(connection.server, None)  # a world that the character has left

    def _check_progress(self, now: float) -> None:
        for connection in list(self._connections.values()):
            if now < connection.stalled_since + self.timeout:
                continue
            limit = f"{self.timeout:g} s"
            if not connection.connected:
                self.failure = self.failure or _why_no_handshake(connection, limit)
            elif now - connection.heard_at < self.timeout / 2:
                self._lose(connection, f"still sends, but has not acknowledged or resent for {limit}")
            else:
                self._lose(connection, f"stopped answering for {limit}")


def _why_no_handshake(connection: Connection, limit: str) -> str:
    where = endpoint_text(connection.server)
    if connection.link:
        return (
            f"the server at {where} began the handshake, but nothing came from its second port, "
            f"{connection.second_port[1]}, within {limit}; both UDP ports must be open"
        )
    if connection.heard_at > -NEVER:
        return f"the server at {where} answered the login, but did not begin the handshake within {limit}"
    return f"no answer from {where} within {limit}; is the server running?"
