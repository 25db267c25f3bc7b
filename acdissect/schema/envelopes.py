"""What comes before a message's body, as ksy/client_message.ksy and ksy/server_message.ksy have it."""

from collections.abc import Iterator
from dataclasses import replace
from struct import Struct

from acdissect.schema.model import Schema, short_name

ENTRY_POINTS = {"c2s": "client_message", "s2c": "server_message"}


class Envelope:
    """One direction's wrapper: its own opcode, the values named in `keys`, and the opcode of the body."""

    def __init__(self, schema: Schema, direction: str) -> None:
        whole = schema.types[ENTRY_POINTS[direction]]
        *head, body = whole.fields
        ((shape, [self.opcode]),) = body.labels.items()
        self.direction = direction
        self.name = short_name(shape.type)
        self.head = replace(whole, fields=tuple(head))  # which reads a bare message's opcode too
        self.keys = tuple(member.id for member in head[1:-1])
        first, *between, last = (member.shapes[0].format[1:] for member in head)
        self._values = Struct("<" + "".join(between))
        self.bare_size = Struct(first).size
        self.sub_opcode_at = self.bare_size + self._values.size
        self.size = self.sub_opcode_at + Struct(last).size
        self.prefix = self.opcode.to_bytes(self.bare_size, "little")

    def items(self, data: bytes) -> Iterator[tuple[str, int]]:
        return zip(self.keys, self._values.unpack_from(data, self.bare_size))  # noqa: B905

    def values(self, data: bytes) -> dict[str, int]:
        return dict(self.items(data))

    def with_values(self, data: bytes, **changes: int) -> bytes:
        values = self._values.pack(*(self.values(data) | changes).values())
        return data[: self.bare_size] + values + data[self.sub_opcode_at :]


def envelopes(schema: Schema) -> dict[str, Envelope]:
    """By direction."""
    return {direction: Envelope(schema, direction) for direction in ENTRY_POINTS}
