"""Which action gets a message that several could take as their answer."""

from typing import NamedTuple

from acdissect.messages.commands import is_command
from acdissect.messages.exchange import BURST, MOTION, PROMPT, Exchange, kind_of
from acdissect.messages.message import Message
from acdissect.schema.answers import STRAYS, Reply
from acdissect.schema.routes import OBJECT_QUEUE

_WORDS = "Communication_"
_JITTER = 0.03  # seconds by which an answer may be quicker than any before


class Claim(NamedTuple):
    exchange: Exchange
    reply: Reply


def _refused(claims: list[Claim], now: float) -> Claim:
    """A refusal overtakes the actions that are under way."""
    busy = "busy" in claims[0].reply.marks
    others = claims[1:] if busy else claims  # the first is what the server is busy with
    fresh = (one for one in others if not one.exchange.taken_up and now - one.exchange.action.time <= PROMPT)
    return next(fresh, claims[-1] if busy else claims[0])


def _in_turn(claims: list[Claim], now: float) -> Claim:
    """The oldest that is not overdue, so that one lost answer does not shift all that follow."""
    running = [one for one in claims if one.exchange.is_running(now)] or claims[-1:]
    if running[-1].exchange.taken_up:
        running = [*(one for one in running[:-1] if not one.exchange.has_lost_its_end(now)), running[-1]]
    refusals = [one for one in running if not one.reply.marks.isdisjoint(("at_once", "busy"))]
    return _refused(refusals, now) if refusals else running[0]


def _among_commands(claims: list[Claim], message: Message, round_trip: float | None) -> Claim:
    """Nothing ends these, and some get no answer at all. The server takes them up in order, and at once."""
    now = message.time
    current = max(claims, key=lambda one: one.exchange.turn)
    answered = current.exchange
    waiting = claims[claims.index(current) + 1 :] if answered.had else claims
    if round_trip is not None:
        arrived = [one for one in waiting if now - one.exchange.action.time >= round_trip - _JITTER]
        punctual = [one for one in arrived if now - one.exchange.action.time <= round_trip + BURST]
        waiting = punctual or arrived[-1:]
    if not waiting:
        return current
    if not answered.in_burst(now):
        return waiting[0]
    # News of objects trails a command's other answers. Those of the next begin anew, or with words again.
    is_trailing = message.type is not None and message.type.queue == OBJECT_QUEUE
    is_anew = not is_trailing and waiting[0].exchange.action.time >= answered.answers[0].time
    is_repeated = message.label.startswith(_WORDS) and kind_of(message) in answered.had
    return waiting[0] if is_anew or is_repeated else current


def _by_time(claims: list[Claim], message: Message, round_trip: float | None) -> Claim:
    now = message.time

    def rank(claim: Claim) -> tuple[bool, bool, int, bool, bool, float]:
        exchange = claim.exchange
        in_flight = claim.reply.part == "later" and bool(exchange.flying) and message.label != MOTION
        amid = exchange.in_burst(now)
        expected = amid and "together" not in claim.reply.marks
        return amid, expected, exchange.turn * amid, in_flight, exchange.is_running(now), exchange.heard

    best = max(claims, key=rank)
    first = best.exchange
    if is_command(first.action):
        commands = [one for one in claims if is_command(one.exchange.action)]
        return _among_commands(commands, message, round_trip)
    if first.end and kind_of(message) in first.had and "sustains" not in first.marks:
        # It has had this one, so the server may have gone on to a request that was waiting.
        waiting = (one for one in claims if one.exchange.is_running(now) and not one.exchange.had)
        return next((one for one in waiting if one.exchange.action.time <= first.end.time), best)
    if first.in_burst(now) or not first.is_running(now):
        return best
    alike = [one for one in claims if _are_of_a_kind(one.exchange, first) and one.exchange.is_running(now)]
    if begun := [one for one in alike if "begins" in one.exchange.marks]:
        return begun[-1]
    if first.taken_up and kind_of(message) not in first.had:
        return best
    return next((one for one in alike if kind_of(message) not in one.exchange.had), alike[0])


def _are_of_a_kind(one: Exchange, other: Exchange) -> bool:
    return one.action.type is other.action.type or bool(one.endings and one.endings == other.endings)


def choose(claims: list[Claim], message: Message, round_trip: float | None = None) -> Claim:
    """`claims` are in the order of their actions. `round_trip` is the quickest that the session has shown."""
    if len(claims) == 1:
        return claims[0]
    now = message.time
    if not (expected := [one for one in claims if one.reply.part != STRAYS]):
        return max(claims, key=lambda one: (one.reply.is_tied, one.exchange.heard))
    claims = [one for one in expected if one.reply.is_tied] or expected
    claims = [one for one in claims if not one.reply.is_vague] or claims
    steps = [one for one in claims if one.reply.part not in ("replies", "later") or "busy" in one.reply.marks]
    if not steps:
        return _by_time(claims, message, round_trip)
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
    return _by_time(amid, message, round_trip) if amid else chosen
