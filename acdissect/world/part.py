"""What every part of the model shares: it names the messages that it handles, and sees only readable ones."""

from collections.abc import Callable
from typing import Any, ClassVar, TypeVar

from acdissect.messages.catalogue import find_types
from acdissect.messages.message import Message
from acdissect.schema.model import Fields, MessageType

Handler = Callable[[Any, Message, Fields], None]
_Function = TypeVar("_Function", bound=Callable[..., Any])


def types_named(*patterns: str, direction: str = "s2c") -> list[MessageType]:
    return [known for known in find_types(patterns).types if known.direction == direction]


def handles(*patterns: str, direction: str = "s2c") -> Callable[[_Function], _Function]:
    """Marks a method of a `Part` as the one for these message names or globs."""

    def mark(method: _Function) -> _Function:
        vars(method).setdefault("types", []).extend(types_named(*patterns, direction=direction))
        return method

    return mark


class Part:
    handlers: ClassVar[dict[MessageType | None, Handler]] = {}

    def __init_subclass__(cls) -> None:
        methods = vars(cls).values()
        own = {known: method for method in methods for known in getattr(method, "types", ())}
        cls.handlers = cls.handlers | own

    def apply(self, message: Message) -> None:
        """Takes in a message. Duplicates, failed messages and those of other concerns change nothing."""
        handler = self.handlers.get(message.type)
        if handler and not message.duplicate and message.is_readable:
            handler(self, message, message.fields)
