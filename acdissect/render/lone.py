"""What `str` and `to_dict` of a Message give."""

from collections import deque
from typing import Any

from acdissect.messages.catalogue import SCHEMA
from acdissect.messages.message import Message, decode
from acdissect.messages.secrets import masked
from acdissect.render.lines import LineText
from acdissect.render.records import Record, lone_message_record, message_record
from acdissect.render.values import ValueText
from acdissect.transport.datagram import Direction
from acdissect.world.names import NAME_SOURCES, ObjectNames

_MOST_UNREAD = 8192


class Surroundings:
    """What `show` knows of a message's capture. Names are decoded only once something is printed."""

    def __init__(self, start_time: float = 0.0) -> None:
        self.start_time = start_time
        self._names = ObjectNames()
        self._unread: deque[tuple[bytes, Direction]] = deque(maxlen=_MOST_UNREAD)

    def note(self, message: Message) -> None:
        if message.type in NAME_SOURCES and not message.duplicate:
            self._unread.append((message.data, message.direction))

    def name_of(self, object_id: int) -> str | None:
        while self._unread:
            self._names.apply(decode(*self._unread.popleft()))
        return self._names.get(object_id)

    def __reduce__(self) -> Any:
        """A pickled message must not carry every name of its capture."""
        return Surroundings, (self.start_time,)


def shown_line(message: Message) -> str:
    around: Surroundings | None = getattr(message, "surroundings", None)
    if around is None:
        return f"{message.direction} {LineText().summary(masked(message))}"
    text = LineText(ValueText(SCHEMA, False, around.name_of))
    return text.message(masked(message), text.place(message, around.start_time))


def shown_record(message: Message, *, numeric: bool, show_secrets: bool) -> Record:
    fresh = message.with_data(message.data)  # whose fields the caller may change
    record = message_record if message.frame else lone_message_record
    return record(fresh if show_secrets else masked(fresh), numeric=numeric)
