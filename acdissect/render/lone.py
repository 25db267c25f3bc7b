"""What `str` and `to_dict` of a Message give."""

from typing import Any

from acdissect.messages.catalogue import SCHEMA
from acdissect.messages.message import Message
from acdissect.messages.secrets import masked
from acdissect.render.lines import LineText
from acdissect.render.records import Record, lone_message_record, message_record
from acdissect.render.values import ValueText
from acdissect.world.names import ObjectNames


class Surroundings:
    """What `show` knows of a message's capture."""

    def __init__(self, start_time: float = 0.0) -> None:
        self.start_time = start_time
        self.names = ObjectNames()

    def __reduce__(self) -> Any:
        """A pickled message must not carry every name of its capture."""
        return Surroundings, (self.start_time,)


def shown_line(message: Message) -> str:
    around: Surroundings | None = getattr(message, "surroundings", None)
    if around is None:
        return f"{message.direction} {LineText().summary(masked(message))}"
    text = LineText(ValueText(SCHEMA, False, around.names.get))
    return text.message(masked(message), text.place(message, around.start_time))


def shown_record(message: Message, *, numeric: bool, show_secrets: bool) -> Record:
    fresh = message.with_data(message.data)  # whose fields the caller may change
    record = message_record if message.frame else lone_message_record
    return record(fresh if show_secrets else masked(fresh), numeric=numeric)
