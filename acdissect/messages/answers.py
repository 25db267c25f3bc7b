"""Which action each of the server's messages answers, by the `-answers` keys of `ksy/`.

It has no clock: time is that of the messages, so it serves a capture and a live client alike.
"""

from collections import deque
from collections.abc import Collection, Hashable, Iterable, Iterator
from math import inf

from acdissect.messages.background import is_background
from acdissect.messages.claims import Claim, choose
from acdissect.messages.exchange import BURST, TAIL, Exchange
from acdissect.messages.message import Message
from acdissect.messages.replies import (
    PLAYER_IDS,
    Known,
    fits,
    is_of_any_request,
)
from acdissect.schema.answers import STRAYS, Reply

MOST_ACTIONS = 512  # of one session, at one time
MOST_IDLE = 32  # of those, that await no end; only a replay at full speed has more
MOST_SESSIONS = 1024
MOST_HELD = 16384

_VITALS = "Qualities_PrivateUpdateAttribute2ndLevel"


class _Session:
    def __init__(self) -> None:
        self.exchanges: list[Exchange] = []
        self._player: Collection[int] = PLAYER_IDS
        self._turn = 0
        self._tidied = 0.0
        self._round_trip: float | None = None
        self._vitals: dict[Hashable, int] = {}
        self._unclaimed: deque[tuple[Message, bool]] = deque(maxlen=64)  # in case their burst finds an action

    def act(self, action: Message) -> Exchange:
        label = action.label
        for earlier in self.exchanges:
            earlier.dropped |= label in earlier.rules.until
        self._forget(action.time)
        exchange = Exchange(action, self._player)
        if not exchange.dropped:
            self.exchanges.append(exchange)
        if len(self.exchanges) > min(MOST_IDLE, MOST_ACTIONS):
            self._make_room()
        return exchange

    def hear(self, message: Message, adopted: dict[Message, Exchange] | None) -> Exchange | None:
        fell = self._learn(message)
        if not any(message.type in exchange.replies for exchange in self.exchanges):
            return None
        self._forget(message.time)
        unfit: set[Reply] = set()
        claims = [
            Claim(exchange, reply)
            for exchange in self.exchanges
            if message.type in exchange.replies
            and not exchange.dropped
            and (reply := self._reply(exchange, message, fell, exchange.in_burst(message.time), unfit))
        ]
        if not claims:
            self._unclaimed.append((message, fell))
            return None
        exchange, reply = choose(claims, message, self._round_trip)
        if reply.ends and (took := message.time - exchange.action.time) >= 0:
            self._round_trip = min(took, inf if self._round_trip is None else self._round_trip)
        if reply.part == "begins":
            self._hurry_those_before(exchange, message.time)
        if self._unclaimed and reply.part != STRAYS:
            self._adopt(exchange, message.time, adopted)
        exchange.take(message, reply)
        exchange.turn = self._turn = self._turn + 1
        return exchange

    def _learn(self, message: Message) -> bool:
        """Returns whether the message may lower a vital, which regeneration never does."""
        if message.label == _VITALS and "value" in message.fields:
            key, value = message.fields["key"], message.fields["value"]
            before = self._vitals.get(key) if isinstance(key, str) else None
            if isinstance(key, str):
                self._vitals[key] = value
            return before is None or value < before
        if message.label == "Item_DeleteObject":
            for exchange in (one for one in self.exchanges if one.flying):
                exchange.flying -= {message.fields.get("object_id")}
        if message.label == "Login_CreatePlayer" and "object_id" in message.fields:
            self._player = (message.fields["object_id"],)
            self._vitals.clear()
        elif self._player is PLAYER_IDS and (own := message.envelope.get("event_object_id", 0)) in PLAYER_IDS:
            self._player = (own,)
        return True

    def _forget(self, now: float) -> None:
        if abs(now - self._tidied) > BURST:
            self.exchanges = [one for one in self.exchanges if not one.is_settled(now)]
            self._tidied = now

    def _make_room(self) -> None:
        kept = [one for one in self.exchanges if not one.dropped]
        idle = [one for one in kept if one.end or one.rules.routine or not one.endings]
        idle.sort(key=lambda one: ("sustains" in one.marks, one.heard))
        for exchange in (*idle[:-MOST_IDLE], *kept[:-MOST_ACTIONS]):
            exchange.dropped = True
        self.exchanges = [one for one in kept if not one.dropped]

    def _reply(
        self, exchange: Exchange, message: Message, fell: bool, in_burst: bool, unfit: set[Reply]
    ) -> Reply | None:
        """`unfit` gathers the lines that the message fits for no action: a hasty client has hundreds."""
        vague = None  # gives way to a later line that names the message, as it would in another action
        for reply in exchange.replies.get(message.type, ()):
            if vague and reply.part == STRAYS:
                break
            if reply in unfit or ("together" in reply.marks and not in_burst):
                continue
            if exchange.has_time_for(reply, message.time):
                known = Known(self._player, exchange.named, exchange.launched, fell)
                if not fits(reply, exchange.action, message, known):
                    if is_of_any_request(reply):
                        unfit.add(reply)
                elif reply.ends or not is_background(message):
                    if reply.ends or not reply.is_vague:
                        return reply
                    vague = vague or reply
        return vague

    def _adopt(self, exchange: Exchange, now: float, adopted: dict[Message, Exchange] | None) -> None:
        """Gives an action the `together` replies that came just before one that is surely its own."""
        recent = [one for one in self._unclaimed if now - one[0].time <= BURST]
        self._unclaimed.clear()
        for early, fell in recent:
            is_later = early.time > exchange.action.time
            reply = self._reply(exchange, early, fell, True, set()) if is_later else None
            if reply and "together" in reply.marks:
                exchange.take(early, reply)
                if adopted is not None:
                    adopted[early] = exchange
            else:
                self._unclaimed.append((early, fell))

    def _hurry_those_before(self, begun: Exchange, now: float) -> None:
        """The server does one such action at a time, so an earlier one's end is only overtaken, or lost."""
        for earlier in self.exchanges[: self.exchanges.index(begun)]:
            if "begins" in earlier.marks:
                earlier.last_chance = min(earlier.last_chance, now + TAIL)


class Pairer:
    """Must be shown both directions, in order of arrival. It keeps only the actions that are not settled."""

    def __init__(self) -> None:
        self._sessions: dict[int, _Session] = {}

    def add(self, message: Message, adopted: dict[Message, Exchange] | None = None) -> Exchange | None:
        """A client's message starts an exchange. A server's joins one, or none if it is chatter.

        One that seemed chatter may join an exchange up to `BURST` later. It is then put in `adopted`.
        """
        if message.duplicate:
            return None
        session = self._sessions.pop(message.session, None) or _Session()
        self._sessions[message.session] = session
        if len(self._sessions) > MOST_SESSIONS:
            for exchange in self._sessions.pop(next(iter(self._sessions))).exchanges:
                exchange.dropped = True
        return session.act(message) if message.direction == "c2s" else session.hear(message, adopted)

    def open(self, now: float, session: int = 0) -> list[Exchange]:
        """The actions that await their end, oldest first."""
        known = self._sessions.get(session)
        return [one for one in known.exchanges if one.is_open(now)] if known else []


def paired(messages: Iterable[Message]) -> Iterator[tuple[Message, Exchange | None]]:
    """Every message in its order, with the exchange that it starts or belongs to."""
    pairer = Pairer()
    held: deque[tuple[Message, Exchange | None]] = deque()
    adopted: dict[Message, Exchange] = {}
    for message in messages:
        while held and (abs(message.time - held[0][0].time) > BURST or len(held) > MOST_HELD):
            first, exchange = held.popleft()
            yield first, adopted.pop(first, exchange)
        held.append((message, pairer.add(message, adopted)))
    yield from ((first, adopted.pop(first, exchange)) for first, exchange in held)


def exchanges(messages: Iterable[Message]) -> Iterator[Exchange]:
    """Every action with all its answers, in the order of the actions."""
    pairer = Pairer()
    held: deque[Exchange] = deque()
    for message in messages:
        while held and (held[0].is_settled(message.time) or len(held) > MOST_HELD):
            held[0].dropped = True
            yield held.popleft()
        if (exchange := pairer.add(message)) and message.direction == "c2s":
            held.append(exchange)
    yield from held
