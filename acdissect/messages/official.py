"""Reads a message with the official Kaitai parsers. They are slow to import, and commands do without them."""

from typing import Any, NamedTuple

from kaitaistruct import KaitaiStructError

from acdissect.generated.kaitai.client_message import ClientMessage
from acdissect.generated.kaitai.server_message import ServerMessage
from acdissect.messages.catalogue import SCHEMA
from acdissect.messages.message import Message
from acdissect.schema.model import Fields
from acdissect.schema.official import LeftOverError, official_fields

_PARSERS: dict[str, Any] = {"c2s": ClientMessage, "s2c": ServerMessage}


class Parsed(NamedTuple):
    body: Any  # the Kaitai object of the message's own type
    fields: Fields


def parse_officially(message: Message) -> Parsed | None:
    """None unless the parsers read every byte. `message.error` then says why."""
    if message.type is None:
        return None
    try:
        whole = _PARSERS[message.direction].from_bytes(message.data)
        body = whole.body.fields
        fields = official_fields(SCHEMA, SCHEMA.types[message.type.type], body)
    except (KaitaiStructError, EOFError, ValueError, LeftOverError):
        return None
    return Parsed(body, fields) if whole._io.is_eof() else None
