"""Decides which connection and session a packet belongs to.

A server has two neighbouring ports, and the lower one is its base. A client socket has one connection to a
base at a time, and a new handshake replaces it.
"""

from collections import deque
from dataclasses import dataclass, field

from acdissect.transport import flags as flag
from acdissect.transport.datagram import Direction, Endpoint
from acdissect.transport.headers import Fields
from acdissect.transport.keystream import KeyStream, SearchBudget, SeedTrial, SuppliedSeed
from acdissect.transport.packet import Packet
from acdissect.transport.summary import Beginning, Connection, Session

MAX_OPEN = 2048  # connections followed at once; the longest silent are forgotten first
MAX_LISTED = 10_000  # connections kept for the summary

# The flags of packets that begin or end something.
MILESTONES = (
    flag.LOGIN_REQUEST
    | flag.WORLD_LOGIN_REQUEST
    | flag.CONNECT_REQUEST
    | flag.CONNECT_RESPONSE
    | flag.REFERRAL
    | flag.DISCONNECT
    | flag.NET_ERROR_DISCONNECT
)
_REQUESTS = flag.LOGIN_REQUEST | flag.WORLD_LOGIN_REQUEST
# Seconds of silence after which a server has dropped a connection, and a client has surely left.
_CONNECTION_TIMEOUT = 60
SESSION_TIMEOUT = 300
_FIRST_FEW = 32
ALWAYS_KEPT = 128  # connections

Route = tuple[Endpoint, Endpoint]  # source and destination


@dataclass(slots=True, eq=False)
class _OpenSession:
    summary: Session
    latest: deque[Connection] = field(default_factory=lambda: deque(maxlen=8))
    referred_to: Endpoint | None = None


@dataclass(slots=True, eq=False)
class Channel:
    """One direction of a connection."""

    link: "Link"
    connection: Connection
    direction: Direction
    stream: int
    trial: SeedTrial | None
    keys: KeyStream | None = None
    sequence: int = 0  # of the latest keyed packet that was not refused


@dataclass(slots=True, eq=False)
class Link:
    """The state of a connection that is being followed."""

    connection: Connection
    session: _OpenSession
    bases: tuple[int, ...]  # two, until the traffic shows which is right
    request: int  # the first packet's checksum, to know a copy of it
    channels: dict[Direction, Channel] = field(default_factory=dict)
    routes: list[Route] = field(default_factory=list)
    # A login from the same socket, which takes over once the server answers it.
    successor: "Link | None" = None


def _ends(packet: Packet, direction: Direction) -> tuple[Endpoint, Endpoint]:
    """The client and the server."""
    return (packet.source, packet.destination) if direction == "c2s" else (packet.destination, packet.source)


def _possible_bases(packet: Packet, direction: Direction) -> tuple[int, ...]:
    port = _ends(packet, direction)[1][1]
    if direction == "s2c":
        return (port,) if packet.flags & flag.CONNECT_REQUEST else (port - 1, port)
    return (port - 1,) if packet.flags & (flag.CONNECT_RESPONSE | flag.CICMD_COMMAND) else (port,)


class Router:
    def __init__(self, seeds: dict[Direction, SuppliedSeed]) -> None:
        self.routes: dict[Route, Channel] = {}
        self.sessions: list[Session] = []
        self.connections: list[Connection] = []
        self.session_count = 0
        self.connection_count = 0
        self._seeds = seeds
        self._budget = SearchBudget()
        self._open: set[Link] = set()
        self._tidy_at = ALWAYS_KEPT
        self._links: dict[tuple[Endpoint, str, int], Link] = {}  # by client, server address and base
        self._by_client: dict[Endpoint, _OpenSession] = {}
        self._by_cookie: dict[int, _OpenSession] = {}  # of a referral
        self._by_offer: dict[int, Link] = {}  # by the cookie of a ConnectRequest

    def knows_client(self, endpoint: Endpoint) -> bool:
        return endpoint in self._by_client

    def find(self, packet: Packet) -> Channel | None:
        """The channel of a packet of a known connection, even on a port that it has not used yet."""
        if channel := self.routes.get((packet.source, packet.destination)):
            return channel
        directions: tuple[Direction, ...] = ("c2s", "s2c")
        for direction in directions:
            client, (host, port) = _ends(packet, direction)
            for base in (port, port - 1):
                link = self._links.get((client, host, base))
                possible = _possible_bases(packet, direction)
                if link and (len(link.bases) == 1 or base in possible):
                    self._narrow(link, base)
                    return self._route((packet.source, packet.destination), link.channels[direction])
        return None

    def open(self, packet: Packet, direction: Direction) -> Channel:
        """Starts following the connection of a packet that `find` does not know."""
        response = packet.flags & flag.CONNECT_RESPONSE and packet.optional_headers().get("connect_response")
        if response and (link := self._by_offer.pop(response["cookie"], None)):
            # The server answers the socket that this came from, which a NAT may have renumbered.
            self._route((packet.destination, packet.source), link.channels["s2c"])
            return self._route((packet.source, packet.destination), link.channels["c2s"])
        link = self._new_link(packet, direction, _possible_bases(packet, direction), replaces=None)
        self._install(link)
        return self._route((packet.source, packet.destination), link.channels[direction])

    def follow_handshake(self, channel: Channel, packet: Packet) -> Channel:
        """Acts on a packet that may begin a connection, and gives the channel that it belongs to."""
        link = channel.link
        if packet.checksum == "invalid":
            return channel
        headers = packet.optional_headers()
        response = headers.get("connect_response")
        if channel.direction == "s2c":
            # An offer is never keyed, so one that is has been damaged, and its seeds are garbage.
            if packet.key_word is None and (offer := headers.get("connect_request")):
                link = self._follow_offer(link, packet, offer)
        elif packet.flags & _REQUESTS:
            link = self._follow_request(link, packet)
            if login := headers.get("login_request"):
                link.session.summary.account = login["account"]
        elif link.successor and response and response["cookie"] != link.connection.cookie:
            link = self._replace(link, packet, "c2s")
        return link.channels[channel.direction]

    def _follow_request(self, link: Link, packet: Packet) -> Link:
        connection = link.connection
        if not connection.counts.packets:
            return link
        if connection.began != "mid_session" and not _is_over(connection, packet):
            late_copy = packet.checksum_word == link.request and abs(packet.time - connection.first_time) < 2
            if late_copy or not _highest_sequence(link):
                return link
        if not link.successor or _silent(link.successor.connection, packet, _CONNECTION_TIMEOUT):
            link.successor = self._new_link(packet, "c2s", (packet.destination[1],), replaces=link)
        return link.successor

    def _follow_offer(self, link: Link, packet: Packet, offer: Fields) -> Link:
        connection = link.connection
        terms = (offer["cookie"], offer["client_seed"], offer["server_seed"])
        # A server repeats its offer until the answer comes, so a copy can trail the first few packets.
        young = _highest_sequence(link) <= _FIRST_FEW and not _is_over(connection, packet)
        if terms == (connection.cookie, connection.client_seed, connection.server_seed):
            if young or not link.successor:
                return link
        elif young and connection.cookie is None and not link.successor:
            return self._accept(link, offer)
        return self._accept(self._replace(link, packet, "s2c"), offer)

    def _accept(self, link: Link, offer: Fields) -> Link:
        connection = link.connection
        connection.cookie, connection.client_id = offer["cookie"], offer["client_id"]
        connection.client_seed, connection.server_seed = offer["client_seed"], offer["server_seed"]
        link.channels["c2s"].keys = KeyStream(offer["client_seed"], self._budget)
        link.channels["s2c"].keys = KeyStream(offer["server_seed"], self._budget)
        self._by_offer[offer["cookie"]] = link
        return link

    def note_milestone(self, channel: Channel, packet: Packet) -> None:
        """Records a referral or an end, from a packet that is not invalid."""
        connection, session = channel.connection, channel.link.session
        if packet.flags & (flag.DISCONNECT | flag.NET_ERROR_DISCONNECT) and not connection.ended:
            connection.ended = "disconnect" if packet.flags & flag.DISCONNECT else "net_error"
            connection.ended_by = channel.direction
        if packet.flags & flag.REFERRAL and (referral := packet.optional_headers().get("referral")):
            session.referred_to = (referral["server"]["address"], referral["server"]["port"])
            if len(self._by_cookie) >= MAX_OPEN:
                self._by_cookie.clear()
            self._by_cookie[referral["cookie"]] = session

    def restart(self, channel: Channel, packet: Packet) -> Channel | None:
        """A new channel, if the packet is from a later connection whose ConnectRequest was not captured.

        Asked about keyed packets that no known key stream accounts for.
        """
        link, connection = channel.link, channel.connection
        if packet.flags & flag.RETRANSMISSION:
            return None
        steps_back = channel.sequence - packet.sequence
        if not packet.sequence:
            # A keyed ack, unless a server is refusing a login without a handshake.
            restarted = bool(link.successor and packet.fragments)
        elif link.successor or _is_over(connection, packet):
            restarted = steps_back > (0 if channel.keys else 4) or (steps_back == 0 and bool(channel.keys))
        else:
            restarted = packet.sequence == 2 and steps_back > 2 * _FIRST_FEW
        if not restarted:
            return None
        return self._replace(link, packet, channel.direction).channels[channel.direction]

    def _new_link(
        self, packet: Packet, direction: Direction, bases: tuple[int, ...], replaces: Link | None
    ) -> Link:
        client, (host, _) = _ends(packet, direction)
        server = (host, bases[-1])
        session = self._session_to_join(packet, client, server, replaces)
        began: Beginning = "mid_session"
        if packet.flags & flag.LOGIN_REQUEST:
            began = "login"
        elif packet.flags & flag.WORLD_LOGIN_REQUEST or (session and session.referred_to == server):
            began = "referral"
        elif packet.flags & (flag.CONNECT_REQUEST | flag.CONNECT_RESPONSE):
            began = "handshake"
        listed = self.connection_count < MAX_LISTED
        if session is None:
            session = _OpenSession(Session(self.session_count, client))
            self.session_count += 1
            if listed:
                self.sessions.append(session.summary)

        index, moment = self.connection_count, (packet.frame, packet.time)
        connection = Connection(index, session.summary.index, client, server, began, *moment, *moment)
        self.connection_count += 1
        session.latest.append(connection)
        if listed:
            self.connections.append(connection)
            session.summary.connections.append(connection)

        link = Link(connection, session, bases, packet.checksum_word)
        directions: tuple[Direction, ...] = ("c2s", "s2c")
        for number, each in enumerate(directions):
            trial = SeedTrial(self._seeds[each], self._budget) if each in self._seeds else None
            link.channels[each] = Channel(link, connection, each, 2 * index + number, trial)
        return link

    def _session_to_join(
        self, packet: Packet, client: Endpoint, server: Endpoint, replaces: Link | None
    ) -> _OpenSession | None:
        if packet.flags & flag.LOGIN_REQUEST:
            return None
        session = self._by_client.get(client)
        if request := packet.optional_headers().get("world_login_request"):
            return self._by_cookie.pop(request["cookie"], session)
        if session is None or session.referred_to == server:
            return session
        if replaces and not _highest_sequence(replaces) and replaces.connection.began != "mid_session":
            return session  # the server has begun the handshake again
        # A client that holds other connections is still in the session that they belong to.
        others = [each for each in session.latest if not replaces or each is not replaces.connection]
        return session if any(not _silent(each, packet, SESSION_TIMEOUT) for each in others) else None

    def _replace(self, old: Link, packet: Packet, direction: Direction) -> Link:
        bases = (packet.source[1],) if packet.flags & flag.CONNECT_REQUEST else old.bases
        link = old.successor or self._new_link(packet, direction, bases, replaces=old)
        old.connection.ended = old.connection.ended or "replaced"
        self._close(old)
        self._install(link)
        return link

    def _install(self, link: Link) -> None:
        if len(self._open) >= min(self._tidy_at, MAX_OPEN):
            # Key streams are large, so those of clients that have left do not wait for the limit.
            now = link.connection.first_time
            gone = [each for each in self._open if abs(now - each.connection.last_time) > SESSION_TIMEOUT]
            if len(self._open) >= MAX_OPEN and len(gone) < MAX_OPEN // 4:
                gone = sorted(self._open, key=lambda each: each.connection.last_frame)[: MAX_OPEN // 4]
            for silent in gone:
                self._close(silent)
            self._tidy_at = len(self._open) + max(ALWAYS_KEPT, len(self._open) // 2)
            self._by_client = {
                client: self._by_client[client] for client in {each.connection.client for each in self._open}
            }
        connection = link.connection
        if len(self._open) <= 2 * ALWAYS_KEPT:
            self._shrink_silent(connection.first_time)
        self._open.add(link)
        self._by_client[connection.client] = link.session
        for base in link.bases:
            self._links.setdefault((connection.client, connection.server[0], base), link)

    def _shrink_silent(self, now: float) -> None:
        for link in self._open:
            if abs(now - link.connection.last_time) > SESSION_TIMEOUT:
                for channel in link.channels.values():
                    if channel.keys:
                        channel.keys.forget_used(keep=_FIRST_FEW)

    def _close(self, link: Link) -> None:
        self._open.discard(link)
        self._unlink(link, link.bases)
        for route in link.routes:
            if route in self.routes and self.routes[route].link is link:
                del self.routes[route]
        if link.connection.cookie is not None:
            self._by_offer.pop(link.connection.cookie, None)
        link.channels.clear()  # they refer back to the link, and the key streams are large

    def _unlink(self, link: Link, bases: tuple[int, ...]) -> None:
        for base in bases:
            key = (link.connection.client, link.connection.server[0], base)
            if self._links.get(key) is link:
                del self._links[key]

    def _narrow(self, link: Link, base: int) -> None:
        self._unlink(link, tuple(other for other in link.bases if other != base))
        link.bases = (base,)
        link.connection.server = (link.connection.server[0], base)

    def _route(self, route: Route, channel: Channel) -> Channel:
        self.routes[route] = channel
        channel.link.routes.append(route)
        return channel


def _silent(connection: Connection, packet: Packet, seconds: float) -> bool:
    # Time runs backwards where captures were joined.
    return abs(packet.time - connection.last_time) > seconds


def _is_over(connection: Connection, packet: Packet) -> bool:
    return bool(connection.ended) or _silent(connection, packet, _CONNECTION_TIMEOUT)


def _highest_sequence(link: Link) -> int:
    """0 as long as there has been nothing but the handshake."""
    return max(link.connection.counts.messages > 0, *(each.sequence for each in link.channels.values()))
