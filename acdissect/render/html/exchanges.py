"""Which action each message of a page answers, and how each action ended."""

from collections import Counter

from acdissect.messages.answers import Pairer
from acdissect.messages.exchange import Exchange
from acdissect.messages.message import Message
from acdissect.render.html.columns import stepped
from acdissect.render.records import Record

_Key = tuple[int, int, int, int, str]


def _key(message: Message) -> _Key:
    """Tells messages apart without keeping them."""
    return message.frame, message.connection, message.queue, message.sequence, message.direction


class ExchangeBook:
    """Must be shown every message, with its index if the page holds it."""

    def __init__(self) -> None:
        self._pairer = Pairer()
        self._indexes: dict[_Key, int] = {}  # of actions, and of what may yet prove an answer
        self._actions: dict[int, int] = {}
        self._outcomes: dict[int, str] = {}
        self._left_out: Counter[int] = Counter()

    def add(self, message: Message, index: int | None) -> None:
        adopted: dict[Message, Exchange] = {}
        exchange = self._pairer.add(message, adopted)
        for early, owner in adopted.items():
            self._answer(owner, early, self._indexes.pop(_key(early), None))
        if exchange and message.direction == "s2c":
            self._answer(exchange, message, index)
        elif index is not None and not message.duplicate:
            self._indexes[_key(message)] = index
            if exchange and exchange.endings and not exchange.rules.routine:
                self._outcomes[index] = "unended"

    def _answer(self, exchange: Exchange, message: Message, index: int | None) -> None:
        action = self._indexes.get(_key(exchange.action))
        if action is None:
            return
        if index is None:
            self._left_out[action] += 1
        else:
            self._actions[index] = action
        if exchange.end is message:
            self._outcomes.pop(action, None)
            if exchange.refused:
                self._outcomes[action] = "refused"

    def record(self) -> Record:
        answers = sorted(self._actions)
        return {
            "answers": stepped(answers),
            "actions": stepped([self._actions[answer] for answer in answers]),
            "outcomes": list(self._outcomes.items()),
            "left_out": list(self._left_out.items()),
        }
