"""Which action each of the server's messages answers, by the `-answers` keys of `ksy/`.

It has no clock: time is that of the messages, so it serves a capture and a live client alike.
"""

from collections import deque
from collections.abc import Collection, Hashable, Iterable, Iterator
from functools import lru_cache
from math import inf
from typing import Any, NamedTuple

from acdissect.messages.background import is_background
from acdissect.messages.message import Message
from acdissect.messages.replies import (
    PLAYER_IDS,
    Known,
    endings,
    fits,
    is_of_any_request,
    objects_named,
    replies_to,
    values_at,
)
from acdissect.schema.answers import STRAYS, Reply
from acdissect.schema.model import Answers

# In seconds.
BURST = 0.07  # one tick of a server arrives within this
TAIL = 0.3  # after its end, for the rest of an action's replies
TIED_TAIL = 2.0  # the same for those that are tied to it, which may have been lost and sent again
UNSUSTAINED = 1.0  # for `later` replies that are tied to nothing, unless something sustains the action
STRAY = 0.5  # after an action that awaits no end, for what no action expects
PROMPT = 2.0  # a refusal comes within this
PATIENCE = 30.0  # an overdue action may still get its end, if no other wants it
LONGEST = 120.0

MOST_ANSWERS = 8192  # of one action
MOST_ACTIONS = 512  # of one session, at one time
MOST_IDLE = 32  # of those, that await no end; only a replay at full speed has more
MOST_SESSIONS = 1024
MOST_HELD = 16384

_NO_ANSWERS = Answers()
_VITALS = "Qualities_PrivateUpdateAttribute2ndLevel"
_MOTION = "Movement_SetObjectMovement"
# These bring an object into an action, so that news of it is tied to the action too.
_INTRODUCES = {
    "Item_CreateObject": "object_id",
    "Item_ServerSaysContainId": "object_id",
    "Item_OnViewContents": "contents.object_id",
}
_NONE: frozenset[Any] = frozenset()


@lru_cache(4096)
def _shared(values: frozenset[Any]) -> frozenset[Any]:
    """A long run keeps an exchange for each step, and most have the same few sets."""
    return values


class Exchange:
    """An action and its answers so far, in order of arrival."""

    def __init__(self, action: Message, player: Collection[int] = PLAYER_IDS) -> None:
        self.action = action
        self.answers: list[Message] = []
        self.reasons: list[Reply] = []  # the line of the schema by which each came
        self.end: Message | None = None
        self.refused = False
        self.endings = endings(action)  # the types that would end it
        self.rules = (action.type and action.type.answers) or _NO_ANSWERS
        self.replies = replies_to(action.type)
        named = objects_named(action) if self.replies else _NONE
        self.named = _shared(frozenset(one for one in named if one not in player))
        self.launched: frozenset[int] = _NONE
        self.heard = action.time  # when it was sent or last answered
        self.turn = 0  # how many messages its session had paired, with its latest answer
        self.had: frozenset[Hashable] = _NONE
        self.marks: frozenset[str] = _NONE
        self.taken_up = False  # it has had an answer that is no refusal
        self.dropped = not self.replies
        self.last_chance = inf  # for its end, once the server has begun a later action

    def __repr__(self) -> str:
        return f"<Exchange {self.action!r} with {len(self.answers)} answers>"

    @property
    def due(self) -> float:
        """When to stop waiting for its end."""
        return min(self.heard + self.rules.within, self.last_chance)

    def is_open(self, now: float) -> bool:
        """Whether the server still owes the message that ends it, and is not overdue."""
        return bool(self.endings) and self.end is None and not self.dropped and now <= self.due

    def is_settled(self, now: float) -> bool:
        """Whether no more answers can come."""
        if self.dropped or self._is_given_up(now) or abs(now - self.action.time) > LONGEST:
            return True
        if self.endings and self.end is None and not self.rules.routine:
            return now > self.due + PATIENCE
        return now > self._closed() + TIED_TAIL and now > self.heard + self.rules.lingers

    def _is_given_up(self, now: float) -> bool:
        return self.end is None and now > self.last_chance

    def _closed(self) -> float:
        if self.end:
            return self.end.time
        return self.due if self.endings else self.action.time + self.rules.within

    def is_running(self, now: float) -> bool:
        return self.end is None and now <= self._closed()

    def has_lost_its_end(self, now: float) -> bool:
        """It took effect, and did not merely start a walk or a wind-up, yet nothing has followed."""
        took_effect = any(one.label != _MOTION for one in self.answers)
        return took_effect and not self.rules.begins and now - self.heard > PROMPT

    def in_burst(self, now: float) -> bool:
        return bool(self.had) and now - self.heard <= BURST

    def has_time_for(self, reply: Reply, now: float) -> bool:
        if self._is_given_up(now):
            return False
        if reply.ends:
            return self.end is None and (self.is_running(now) or not self.rules.routine)
        if reply.part == STRAYS:
            return now <= (self.end.time + TAIL if self.end else self.action.time + STRAY) or self.in_burst(
                now
            )
        if reply.part == "begins":
            return self.end is None and "begins" not in self.marks
        if now <= self._closed() + (TIED_TAIL if reply.is_tied else TAIL):
            return True
        if reply.part != "later" or (self.refused and not reply.is_tied):
            return False
        lasting = reply.is_tied or not self.marks.isdisjoint(("sustains", "launches"))
        return now - self.heard <= (self.rules.lingers if lasting else min(self.rules.lingers, UNSUSTAINED))

    def take(self, message: Message, reply: Reply) -> None:
        self.answers.append(message)
        self.reasons.append(reply)
        self.dropped |= len(self.answers) >= MOST_ANSWERS
        if reply.part == STRAYS:
            return
        self.heard = max(self.heard, message.time)
        if (kind := _kind(message)) not in self.had:
            self.had = _shared(self.had | {kind})
        self.marks = _shared(self.marks | {*reply.marks, reply.part})
        self.taken_up |= reply.marks.isdisjoint(("at_once", "busy"))
        if reply.ends:
            self.end, self.refused = message, reply.part == "refusals"
        if (path := _INTRODUCES.get(message.label)) and not reply.is_vague:
            if "launches" in reply.marks:
                self.launched = self.launched.union(values_at(message, path))
            else:
                self.named = self.named.union(values_at(message, path))


class _Claim(NamedTuple):
    exchange: Exchange
    reply: Reply


def _kind(message: Message) -> Hashable:
    return message.type, message.fields.get("key")


def _refused(claims: list[_Claim], now: float) -> _Claim:
    """A refusal overtakes the actions that are under way."""
    busy = "busy" in claims[0].reply.marks
    others = claims[1:] if busy else claims  # the first is what the server is busy with
    fresh = (one for one in others if not one.exchange.taken_up and now - one.exchange.action.time <= PROMPT)
    return next(fresh, claims[-1] if busy else claims[0])


def _in_turn(claims: list[_Claim], now: float) -> _Claim:
    """The oldest that is not overdue, so that one lost answer does not shift all that follow."""
    running = [one for one in claims if one.exchange.is_running(now)] or claims[-1:]
    if running[-1].exchange.taken_up:
        running = [*(one for one in running[:-1] if not one.exchange.has_lost_its_end(now)), running[-1]]
    refusals = [one for one in running if not one.reply.marks.isdisjoint(("at_once", "busy"))]
    return _refused(refusals, now) if refusals else running[0]


def _by_time(claims: list[_Claim], message: Message) -> _Claim:
    now = message.time

    def rank(claim: _Claim) -> tuple[bool, bool, int, bool, bool, float]:
        exchange = claim.exchange
        in_flight = claim.reply.part == "later" and "launches" in exchange.marks and message.label != _MOTION
        amid = exchange.in_burst(now)
        expected = amid and "together" not in claim.reply.marks
        return amid, expected, exchange.turn * amid, in_flight, exchange.is_running(now), exchange.heard

    best = max(claims, key=rank)
    first = best.exchange
    if first.end and _kind(message) in first.had and "sustains" not in first.marks:
        # It has had this one, so the server may have gone on to a request that was waiting.
        waiting = (one for one in claims if one.exchange.is_running(now) and not one.exchange.had)
        return next((one for one in waiting if one.exchange.action.time <= first.end.time), best)
    if first.in_burst(now) or not first.is_running(now):
        return best
    alike = [one for one in claims if _are_of_a_kind(one.exchange, first) and one.exchange.is_running(now)]
    if begun := [one for one in alike if "begins" in one.exchange.marks]:
        return begun[-1]
    if first.taken_up and _kind(message) not in first.had:
        return best
    return next((one for one in alike if _kind(message) not in one.exchange.had), alike[0])


def _are_of_a_kind(one: Exchange, other: Exchange) -> bool:
    return one.action.type is other.action.type or bool(one.endings and one.endings == other.endings)


def _choose(claims: list[_Claim], message: Message) -> _Claim:
    """`claims` are in the order of their actions."""
    if len(claims) == 1:
        return claims[0]
    now = message.time
    if not (expected := [one for one in claims if one.reply.part != STRAYS]):
        return max(claims, key=lambda one: (one.reply.is_tied, one.exchange.heard))
    claims = [one for one in expected if one.reply.is_tied] or expected
    claims = [one for one in claims if not one.reply.is_vague] or claims
    steps = [one for one in claims if one.reply.part not in ("replies", "later") or "busy" in one.reply.marks]
    if not steps:
        return _by_time(claims, message)
    chosen = _in_turn(steps, now)
    if chosen.reply.is_tied:
        return chosen
    # A line of text ends some actions, but not when it comes amid another's answers.
    amid = [
        one
        for one in claims
        if one not in steps
        and (one.exchange.in_burst(now) or not chosen.exchange.is_running(now))
        and not _are_of_a_kind(one.exchange, chosen.exchange)
    ]
    return _by_time(amid, message) if amid else chosen


class _Session:
    def __init__(self) -> None:
        self.exchanges: list[Exchange] = []
        self._player: Collection[int] = PLAYER_IDS
        self._turn = 0
        self._tidied = 0.0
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
            _Claim(exchange, reply)
            for exchange in self.exchanges
            if message.type in exchange.replies
            and not exchange.dropped
            and (reply := self._reply(exchange, message, fell, exchange.in_burst(message.time), unfit))
        ]
        if not claims:
            self._unclaimed.append((message, fell))
            return None
        exchange, reply = _choose(claims, message)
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
        for reply in exchange.replies.get(message.type, ()):
            if reply in unfit or ("together" in reply.marks and not in_burst):
                continue
            if exchange.has_time_for(reply, message.time):
                known = Known(self._player, exchange.named, exchange.launched, fell)
                if not fits(reply, exchange.action, message, known):
                    if is_of_any_request(reply):
                        unfit.add(reply)
                elif reply.ends or not is_background(message):
                    return reply
        return None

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
