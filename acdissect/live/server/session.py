"""One client of the server: its link, its triggers and its messages."""

from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from random import Random, SystemRandom
from typing import Any, Protocol

from acdissect.errors import Warn
from acdissect.live.link import NEVER
from acdissect.live.server.guard import HasTriggers
from acdissect.live.server.link import ServerLink
from acdissect.live.server.triggers import EVENTS, Event, Triggers, fire
from acdissect.messages import encode
from acdissect.messages.catalogue import ENVELOPES
from acdissect.messages.message import Message, decode
from acdissect.schema.routes import UI_QUEUE
from acdissect.transport.datagram import Endpoint
from acdissect.transport.headers import Fields

HANDSHAKE_TIMEOUT = 15.0
IDLE_TIMEOUT = 60.0
LINGER = 2.0

_GAME_TIME_ZERO = 1_485_882_000  # ACE's clock counts from the end of retail
_MAX_COMPLAINTS = 100


class Handler(Protocol):
    """The game behind one session."""

    def connected(self) -> None: ...

    def handle(self, message: Message) -> None: ...

    def sent(self, message: Message) -> None: ...


@dataclass(frozen=True)
class ServerConfig:
    """What the sessions of one server share."""

    make_handler: Callable[["ServedClient"], Handler]
    log: Warn  # what clients do
    warn: Warn  # what is wrong with a script
    random_seed: int | None = None
    triggers: Triggers = field(default_factory=Triggers)

    def random(self, *purpose: object) -> Random:
        """A stream of its own for each purpose, so that one client's luck does not depend on another's."""
        return Random(None if self.random_seed is None else repr((self.random_seed, *purpose)))


class ServedClient:
    def __init__(
        self, number: int, client_id: int, address: Endpoint, account: str, config: ServerConfig, now: float
    ) -> None:
        self.number = number  # counts up for ever; ids are used again
        self.address = address
        self.account = account
        self.reply_to: Endpoint | None = None  # the socket that sent ConnectResponse
        self.started = self.now = now
        self.gone_at = NEVER
        self.alarm: tuple[float, Callable[[], None]] | None = None  # the handler's: when, and what to call
        self.player_id = self.event_sequence = 0
        self.triggers = Triggers()
        secret = SystemRandom().getrandbits
        self.offer: Fields = {
            "server_time": max(now - _GAME_TIME_ZERO, 0),
            "cookie": secret(64),
            "client_id": client_id,
            "server_seed": secret(32),
            "client_seed": secret(32),
        }
        self.link = ServerLink(self.offer, now, self.complain)
        self.inbox: list[Message] = []
        self._outbox: deque[tuple[bytes, int | None]] = deque()
        self._config = config
        self._randoms = {event: config.random(number, event) for event in EVENTS}
        self._complaints: set[str] = set()
        self._greeted = False
        self._handler = config.make_handler(self)
        self.client = ScriptClient(self, config.warn)

    @property
    def ending(self) -> bool:
        return self.gone_at != NEVER

    @property
    def connected(self) -> bool:
        return self.reply_to is not None and not self.ending

    def log(self, text: str) -> None:
        self._config.log(f"client {self.number}: {text}")

    def complain(self, text: str) -> None:
        """Says a thing once."""
        if text not in self._complaints and len(self._complaints) < _MAX_COMPLAINTS:
            self._complaints.add(text)
            self.log(text)

    def send(self, data: bytes, queue: int | None = None) -> None:
        self._outbox.append((data, queue))

    def end(self, why: str) -> None:
        if not self.ending:
            self.log(why)
            self.gone_at = self.now + LINGER

    def fire(self, name: str, data: bytes = b"") -> Event | None:
        """The event as the triggers left it, or None if one stopped it. The server's come first."""
        event = Event(name, self.now, self.client, self._randoms[name], data)
        triggers = self._config.triggers.by_event[name] + self.triggers.by_event[name]
        return event if fire(triggers, event) else None

    def flush(self) -> list[bytes]:
        for _ in range(len(self._outbox)):  # what a trigger sends from here waits for the next turn
            data, queue = self._outbox.popleft()
            if event := self.fire("message_out", data):
                self._transmit(decode(event.data, "s2c"), queue)
        return self.link.flush(self.now)

    def _transmit(self, message: Message, queue: int | None) -> None:
        data = message.data
        if message.sub_opcode is not None:
            # A client handles game events in order, and would wait for one that was left out.
            self.event_sequence += 1
            data = ENVELOPES["s2c"].with_values(data, event_sequence=self.event_sequence)
        if queue is None:
            queue = message.type.queue if message.type else UI_QUEUE
        self.link.send(data, queue)
        self._handler.sent(message)

    def handle(self) -> None:
        if self.connected and not self._greeted:
            self._greeted = True
            if self.fire("connect"):
                self._handler.connected()
        inbox, self.inbox = self.inbox, []
        for message in inbox:
            if not self.connected:
                break
            if event := self.fire("message_in", message.data):
                self._handler.handle(message if event.data is message.data else message.with_data(event.data))
        if self.link.ended:
            self.end(self.link.ended)

    def _timeout_at(self) -> float:
        if self.reply_to and self.link.heard_at > self.started:
            return self.link.heard_at + IDLE_TIMEOUT
        return self.started + HANDSHAKE_TIMEOUT

    def run_timers(self) -> None:
        if self.now >= self._timeout_at():
            self.end(
                "timed out" if self.reply_to else "timed out: no ConnectResponse came to the second port"
            )
        if self.alarm and self.now >= self.alarm[0]:
            (_, call), self.alarm = self.alarm, None
            call()
        for triggers in self.triggers.due_timers(self.now) if not self.ending else ():
            fire(triggers, Event("timer", self.now, self.client, self._randoms["timer"]))

    def wake_at(self) -> float:
        if self._outbox:
            return -NEVER
        timers = self.gone_at if self.ending else min(self._timeout_at(), self.triggers.wake_at())
        return min(timers, self.link.wake_at(), self.alarm[0] if self.alarm else NEVER)


class ScriptClient(HasTriggers):
    """A client as a script sees it. These names are kept for good."""

    def __init__(self, session: ServedClient, warn: Warn) -> None:
        super().__init__(session.triggers, warn)
        self._session = session
        self.number: int = session.number
        self.account: str = session.account
        self.address: Endpoint = session.address

    @property
    def connected(self) -> bool:
        return self._session.connected

    def send(self, message: str | int | bytes, fields: Mapping[str, Any] | None = None) -> None:
        """Queues a message for the next turn: a type and its fields, or bytes from the opcode on."""
        if not isinstance(message, bytes):
            message = encode(message, fields, "s2c")
            if message.startswith((event := ENVELOPES["s2c"]).prefix):
                message = event.with_values(message, event_object_id=self._session.player_id)
        self._session.send(message)

    def close(self) -> None:
        """Ends the session without a word, as ACE does. What was queued still goes out."""
        self._session.end("closed by the script")
