"""The usual filters, applied to actions with their answers."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from acdissect.messages.answers import exchanges
from acdissect.messages.background import is_background
from acdissect.messages.catalogue import find_types
from acdissect.messages.exchange import Exchange
from acdissect.messages.filters import Filters
from acdissect.messages.message import Message
from acdissect.traffic import Traffic
from acdissect.world.names import ObjectNames

_PROMPT = 2.0  # seconds


class Chosen(NamedTuple):
    exchange: Exchange
    answers: list[Message]  # without those that the filters leave out
    is_cut: bool  # the capture ends while it waits


class Choice:
    """The actions of one capture that pass the filters. Iterate once.

    Frames, times and sessions go by the action. The other filters may also be met by an answer, unless
    `--type` names a client's message.
    """

    def __init__(self, traffic: Traffic, filters: Filters, names: ObjectNames | None = None) -> None:
        self.names = ObjectNames() if names is None else names
        self.selection = traffic.selection(replace(filters, frames=(), seconds=()), self.names)
        self.steering = 0  # actions left out, since --type did not ask for them
        self._traffic = traffic
        self._filters = filters
        self._last: dict[str, float] = {}  # the time of the latest message in each direction

    def __iter__(self) -> Iterator[Chosen]:
        filters = self._filters
        place = Filters(sessions=filters.sessions, frames=filters.frames)
        by_action = any(one.direction == "c2s" for one in find_types(filters.types).types)
        for exchange in exchanges(self._watched(self._traffic.messages())):
            action = exchange.action
            if filters.hides(action) or not place.covers(action):
                continue
            if not filters.is_in_time(action.time, self._traffic.start_time):
                continue
            if not (filters.types and by_action) and (exchange.rules.routine or is_background(action)):
                self.steering += exchange.rules.routine
                continue
            if any(map(self.selection.matches, [action] if by_action else [action, *exchange.answers])):
                answers = [one for one in exchange.answers if not filters.hides(one)]
                yield Chosen(exchange, answers, self._is_cut(exchange))

    def _watched(self, messages: Iterable[Message]) -> Iterator[Message]:
        for message in messages:
            self.selection.learn(message)
            self._last[message.direction] = message.time
            yield message

    def _is_cut(self, exchange: Exchange) -> bool:
        if not exchange.is_open(max(self._last.values())):
            return False
        return exchange.rules.within > _PROMPT or self._last.get("s2c", 0.0) <= exchange.action.time
