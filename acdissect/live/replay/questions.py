"""The server's questions, whose context numbers a client must repeat."""

from collections import Counter
from collections.abc import Hashable
from typing import NamedTuple

from acdissect.messages import Message
from acdissect.messages.catalogue import SCHEMA
from acdissect.schema.answers import replies_of

_CONTEXT = "context"
_PROMPTS = {
    response: reply
    for response in SCHEMA.messages
    for reply in (
        replies_of(SCHEMA, response.answers) if response.answers and response.answers.prompts else ()
    )
    if reply.part == "prompts" and any(one.path == _CONTEXT for one in reply.conditions)
}
# By the name of each question, the fields beside the context that its response repeats.
_TIES = {
    reply.type.name: [one.path for one in reply.conditions if one.path != _CONTEXT]
    for reply in _PROMPTS.values()
}


class Question(NamedTuple):
    name: str
    topic: Hashable
    number: int  # among those on its topic, from 1


def _topic(name: str, message: Message) -> Hashable:
    return name, *(message.fields.get(tie) for tie in _TIES[name])


class Questions:
    """ACE keeps one question of each type, so only the latest on a topic is open."""

    def __init__(self) -> None:
        self._counts: Counter[Hashable] = Counter()
        self._open: dict[Hashable, int] = {}

    def hear(self, message: Message) -> None:
        if message.label in _TIES and message.is_readable:
            topic = _topic(message.label, message)
            self._counts[topic] += 1
            self._open[topic] = message.fields[_CONTEXT]

    def answered_by(self, response: Message) -> Question | None:
        name = _PROMPTS[response.type].type.name if response.type in _PROMPTS else None
        if not name or self._open.get(topic := _topic(name, response), -1) != response.fields.get(_CONTEXT):
            return None
        del self._open[topic]
        return Question(name, topic, self._counts[topic])

    def has_come(self, question: Question) -> bool:
        return self.is_open(question) and self._counts[question.topic] >= question.number

    def is_open(self, question: Question) -> bool:
        """It, or an earlier one that stands in its way."""
        return question.topic in self._open

    def take_context(self, question: Question) -> int:
        return self._open.pop(question.topic)
