"""Which recorded request a client's request is, and so which answers it has earned."""

from bisect import bisect_left
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from acdissect.conformance.lifecycle import LOGIN_COMPLETE, step_of
from acdissect.live.recorded.recording import Exchange, is_heartbeat
from acdissect.messages import Message
from acdissect.messages.catalogue import SCHEMA
from acdissect.messages.filters import OBJECT_IDS
from acdissect.schema.walk import Finder

_COUNTERS = Finder(SCHEMA, lambda member, role: role == "counter")


def _kind(message: Message) -> Hashable:
    return message.opcode, message.sub_opcode


def _likenesses(message: Message) -> tuple[Hashable, Hashable]:
    """Two meanings of "the same request": all but the counters alike, or the type and objects alike."""
    copy = message.with_data(message.data)
    counters = list(_COUNTERS.find(copy.place()))
    for found in counters:
        found.holder[found.label] = 0
    content = repr(copy.fields) if counters else message.data[4 if message.sub_opcode is None else 12 :]
    objects = tuple(found.value for found in OBJECT_IDS.find(copy.place()))
    return (_kind(message), content), (_kind(message), objects)


class Expected:
    """The requests of one part of a recording. All clients share it."""

    def __init__(self, exchanges: Sequence[Exchange]) -> None:
        self.exchanges = exchanges
        self.places: dict[Hashable, list[int]] = {}
        for place, exchange in enumerate(exchanges):
            for likeness in _likenesses(exchange.request):
                self.places.setdefault(likeness, []).append(place)
        steps = (step_of(exchange.request) for exchange in exchanges)
        self.loaded_at = next((place for place, step in enumerate(steps) if step == LOGIN_COMPLETE), 0)


class Match(NamedTuple):
    recorded: Message
    is_exact: bool
    answers: list[Message]


class Progress:
    """How far one client has come."""

    def __init__(self, expected: Expected) -> None:
        self._expected = expected
        self._next = 0
        self._used: set[int] = set()

    def take(self, request: Message) -> Match | None:
        exact, similar = _likenesses(request)
        if request.status == "truncated":
            place = self._unused(exact)  # the recorded server may have answered even that
        elif is_heartbeat(request):
            # A client sends these by its own clock, so one counts only in its turn or by its very values.
            place = self._in_turn(request)
            if place is None and request.fields:
                place = self._unused(exact)
        else:
            choices = (self._unused(exact), self._unused(similar), self._in_turn(request))
            place = next((choice for choice in choices if choice is not None), None)
        if place is None:
            return None
        # No client repeats another's heartbeats or early queries, so what followed those is due too.
        due = [passed for passed in range(self._next, place) if self._is_optional(passed)] + [place]
        self._used.update(due)
        self._next = max(self._next, place + 1)
        exchanges = self._expected.exchanges
        answers = [answer for one in due for answer in exchanges[one].answers]
        recorded = exchanges[place].request
        return Match(recorded, _likenesses(recorded)[0] == exact, answers)

    def _is_optional(self, place: int) -> bool:
        return place < self._expected.loaded_at or is_heartbeat(self._expected.exchanges[place].request)

    def _unused(self, likeness: Hashable) -> int | None:
        """The next such request, or else the first that was passed over."""
        places = self._expected.places.get(likeness, [])
        ahead = bisect_left(places, self._next)
        if ahead < len(places):
            return places[ahead]
        return next((place for place in places if place not in self._used), None)

    def _in_turn(self, request: Message) -> int | None:
        exchanges = self._expected.exchanges
        for place in range(self._next, len(exchanges)):
            if _kind(exchanges[place].request) == _kind(request):
                return place
            if not is_heartbeat(exchanges[place].request):
                break
        return None
