"""A server on a pair of ports, for any number of clients. Its handshake is as strict as ACE's."""

import heapq
from collections.abc import Sequence
from itertools import count

from acdissect.live.link import NEVER
from acdissect.live.login import Login
from acdissect.live.server.session import ServedClient, ServerConfig
from acdissect.live.server.triggers import Event, fire
from acdissect.messages import encode
from acdissect.transport import flags as flag
from acdissect.transport.datagram import Datagram, Endpoint, endpoint_text
from acdissect.transport.headers import Fields
from acdissect.transport.limits import CLIENT_VERSION, MAX_ACCOUNT
from acdissect.transport.login import masked_account
from acdissect.transport.packet import Packet

MAX_CLIENTS = 128
PASSWORD_CHECK_TIME = 0.02  # ACE is deaf to ConnectResponse meanwhile, which catches many clients out


def character_error(error: str) -> bytes:
    return encode("Character_CharacterError", {"error": error})


def boot(why: str) -> bytes:
    return encode("Login_AccountBooted", {"text": f" because {why}"})


class Server:
    finished = False

    def __init__(self, address: Endpoint, config: ServerConfig, only_login: Login | None = None) -> None:
        self.sessions: dict[Endpoint, ServedClient] = {}
        self.triggers = config.triggers
        self._address = address
        self._second_port = (address[0], address[1] + 1)
        self._config = config
        self._only_login = only_login
        self._numbers = count()
        self._random = config.random("timer")
        self._tickets = count()
        # Packets that triggers have held up: when each is due, a tie-breaker, and the packet.
        self._late_in: list[tuple[float, int, Datagram]] = []
        self._late_out: list[tuple[float, int, Datagram]] = []

    def turn(self, now: float, arrived: Sequence[Datagram]) -> list[Datagram]:
        """Receives, sends, handles, then runs timers. What a handler sends goes out on the next turn."""
        for session in self.sessions.values():
            session.now = now
        self._receive(now, arrived)
        out = self._send(now)
        for session in self.sessions.values():
            session.handle()
        self._run_timers(now)
        return out

    def wake_at(self) -> float:
        late = [queue[0][0] for queue in (self._late_in, self._late_out) if queue]
        sessions = (session.wake_at() for session in self.sessions.values())
        return min(NEVER, self.triggers.wake_at(), *late, *sessions)

    def close(self, now: float) -> list[Datagram]:
        return []  # ACE never sends Disconnect

    def _receive(self, now: float, arrived: Sequence[Datagram]) -> None:
        for datagram in arrived:
            packet, session = Packet(datagram), self.sessions.get(datagram.source)
            if session and not packet.flags & flag.LOGIN_REQUEST:
                event = session.fire("packet_in", datagram.payload)
                for copy in self._release(event, datagram, self._late_in):
                    self._take(Packet(copy), now)
            else:
                self._take(packet, now)
        for datagram in _due(self._late_in, now):
            self._take(Packet(datagram), now)

    def _send(self, now: float) -> list[Datagram]:
        out = []
        for session in self.sessions.values():
            source = self._second_port if session.reply_to else self._address
            for payload in session.flush():
                datagram = Datagram(0, now, source, session.reply_to or session.address, payload)
                out += self._release(session.fire("packet_out", payload), datagram, self._late_out)
        return out + _due(self._late_out, now)

    def _run_timers(self, now: float) -> None:
        for triggers in self.triggers.due_timers(now):
            fire(triggers, Event("timer", now, None, self._random))
        for address, session in list(self.sessions.items()):
            session.run_timers()
            if now >= session.gone_at:
                del self.sessions[address]

    def _release(
        self, event: Event | None, datagram: Datagram, late: list[tuple[float, int, Datagram]]
    ) -> list[Datagram]:
        """What the triggers left of a packet to pass at once. What they delayed goes to `late`."""
        if event is None:
            return []
        copies = [datagram._replace(payload=event.data)] * event.copies
        if not event.delay:
            return copies
        for copy in copies:
            heapq.heappush(late, (event.time + event.delay, next(self._tickets), copy))
        return []

    def _take(self, packet: Packet, now: float) -> None:
        session = self.sessions.get(packet.source)
        if packet.destination == self._second_port:
            if packet.flags & flag.CONNECT_RESPONSE:
                self._connect(packet, now)
            elif session and not packet.flags & flag.CICMD_COMMAND:
                session.complain("packet dropped: only ConnectResponse goes to the second port")
        elif packet.flags & flag.LOGIN_REQUEST:
            if packet.checksum == "valid":
                self._log_in(packet, session, now)
        elif session is None or session.ending or session.link.ended:
            return
        elif packet.id != session.offer["client_id"]:
            session.complain("packet dropped: it lacks the id that ConnectRequest assigned")
        elif packet.flags & flag.CONNECT_RESPONSE:
            session.complain("ConnectResponse ignored: it must go to the second port")
        else:
            session.inbox += session.link.receive(packet, now)

    def _connect(self, packet: Packet, now: float) -> None:
        cookie = packet.optional_headers().get("connect_response", {}).get("cookie")  # whatever the checksum
        for session in self.sessions.values():
            if session.reply_to or session.ending or session.address[0] != packet.source[0]:
                continue
            if session.offer["cookie"] != cookie:
                if session.address == packet.source:
                    session.complain("ConnectResponse ignored: its cookie is not ConnectRequest's")
            elif now < session.started + PASSWORD_CHECK_TIME:
                session.complain("ConnectResponse ignored: it came during the password check; repeat it")
            else:
                session.reply_to = packet.source
                session.link.start(now)
                session.log("connected")

    def _log_in(self, packet: Packet, session: ServedClient | None, now: float) -> None:
        if session:
            if not (session.reply_to or session.ending):
                session.log("handshake abandoned: LoginRequest came again after ConnectRequest")
                del self.sessions[session.address]
            return
        request = packet.optional_headers(show_secrets=True).get("login_request")
        taken = {other.offer["client_id"] for other in self.sessions.values()}
        if request is None or len(taken) >= 2 * MAX_CLIENTS:
            why = "it cannot be read" if request is None else "the server is full"
            self._config.log(f"LoginRequest from {endpoint_text(packet.source)} ignored: {why}")
            return
        client_id = next(number for number in count() if number not in taken)
        session = ServedClient(
            next(self._numbers), client_id, packet.source, request["account"], self._config, now
        )
        session.log(f"login as '{masked_account(session.account)}' from {endpoint_text(packet.source)}")
        refusal = self._refusal(request, session)
        self.sessions[packet.source] = session
        if request["client_version"] == CLIENT_VERSION:
            session.link.sender.cleartext(now, {"connect_request": session.offer}, sequence=0)
        if refusal:
            session.send(refusal[1])
            session.end(f"refused: {refusal[0]}")

    def _refusal(self, request: Fields, session: ServedClient) -> tuple[str, bytes] | None:
        others = [other for other in self.sessions.values() if not other.ending]
        if request["client_version"] != CLIENT_VERSION:
            return f"the client's version is not {CLIENT_VERSION}", boot("the client has the wrong version")
        if request["auth_type"] != "account_password":
            return "the login is not by account and password", character_error("account_invalid")
        if len(session.account) > MAX_ACCOUNT:
            return f"the account is longer than {MAX_ACCOUNT} characters", character_error("account_invalid")
        if len(others) >= MAX_CLIENTS:
            return "the server is full", character_error("logon_server_full")
        if self._only_login is None:
            return None
        if session.account.lower() != self._only_login.account.lower():
            return "no such account", character_error("account_doesnt_exist")
        if request.get("password") != self._only_login.password:
            return "wrong password", boot("the password is wrong")
        for other in others:
            other.send(character_error("logon"))
            other.end("dropped: the account logged in again")
        return ("the account is in use", character_error("logon")) if others else None


def _due(late: list[tuple[float, int, Datagram]], now: float) -> list[Datagram]:
    due = []
    while late and late[0][0] <= now:
        due.append(heapq.heappop(late)[2])
    return due
