"""One reassembled message. Its type is known at once; its fields are decoded on first use."""

import struct
from collections import deque
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, Literal, Protocol

from acdissect.generated.reader import READERS as _GENERATED
from acdissect.messages.catalogue import ENVELOPES, ROUTES, SCHEMA, name_without_layout
from acdissect.schema.model import Fields, MessageType, Type
from acdissect.schema.reading import READ_ERRORS
from acdissect.schema.trace import Problem, Span, Status, fields_of, trace
from acdissect.schema.walk import Place, make_numeric, named_values
from acdissect.transport.datagram import Direction
from acdissect.transport.packet import Blob

_READERS: dict[str, Callable[[bytes, int], tuple[Fields, int]]] = _GENERATED
_NAMED_VALUES = named_values(SCHEMA)

_MANY = 30_000  # messages, of which the fields take 50 MB
_RECENT = 2048

_U4 = struct.Struct("<I").unpack_from

# For each direction: the envelope's opcode, size and name, and the types inside and outside it.
_ENVELOPES = {
    way: (one.opcode, one.size, one.name, ROUTES[way, one.name], ROUTES[way, "none"])
    for way, one in ENVELOPES.items()
}
_SENDERS = {"c2s": "client", "s2c": "server"}


def head_type(direction: str) -> Type:
    return ENVELOPES[direction].head


class Origin(Protocol):
    """Where a message was seen; usually the packet that completed it."""

    frame: int
    time: float
    session: int
    connection: int
    direction: Direction


class Message:
    """A message and where it was seen. Those from `decode` have no place: `frame` is 0."""

    __slots__ = (
        "_error",
        "_fields",
        "_recent",
        "_start",
        "_travelled",
        "connection",
        "data",
        "direction",
        "duplicate",
        "file",
        "frame",
        "opcode",
        "packet_sequence",
        "queue",
        "sequence",
        "session",
        "sub_opcode",
        "surroundings",
        "time",
        "type",
    )

    opcode: int | None  # None if there are not even four bytes
    sub_opcode: int | None
    type: MessageType | None
    surroundings: Any  # for `str`; only `acdissect.open` sets it

    def __init__(self, packet: Origin, blob: Blob, file: str | None = None) -> None:
        self.file = file
        self.frame = packet.frame
        self.time = packet.time
        self.session = packet.session
        self.connection = packet.connection
        self.direction: Direction = packet.direction
        self.queue = blob.queue
        self.sequence = blob.sequence
        self.packet_sequence = blob.packet
        self.duplicate = blob.duplicate
        self.data = data = blob.data
        self._travelled = blob.travelled
        self._fields: Fields | None = None
        self._error: Problem | Literal[False] | None = False  # until it has been decoded
        self._recent: deque[Message] | None = None
        envelope, size, _, inside, outside = _ENVELOPES[packet.direction]
        self.opcode = opcode = _U4(data)[0] if len(data) >= 4 else None
        if opcode == envelope and len(data) >= size:
            self.sub_opcode = sub_opcode = _U4(data, size - 4)[0]
            self.type, self._start = inside.get(sub_opcode), size
        else:
            self.sub_opcode = None
            self.type, self._start = None if opcode is None else outside.get(opcode), 4

    def __repr__(self) -> str:
        return f"<Message frame={self.frame} {self.direction} {self.label}>"

    def __str__(self) -> str:
        from acdissect.render.lone import shown_line

        return shown_line(self)

    def to_dict(self, *, numeric: bool = False, show_secrets: bool = False) -> dict[str, Any]:
        """Its record in `show --json`."""
        from acdissect.render.lone import shown_record

        return shown_record(self, numeric=numeric, show_secrets=show_secrets)

    @property
    def name(self) -> str | None:
        """The community's name; for an opcode with no known layout, the retail client's, if any."""
        if self.type:
            return self.type.name
        if self.opcode is None:
            return None
        if self.sub_opcode is None:
            return name_without_layout(self.direction, "none", self.opcode)
        return name_without_layout(self.direction, _ENVELOPES[self.direction][2], self.sub_opcode)

    @property
    def label(self) -> str:
        """The name, or a stand-in made from the opcodes."""
        if self.type:
            return self.type.name
        numbers = (f"_0x{number:04X}" for number in (self.opcode, self.sub_opcode) if number is not None)
        return self.name or "Unknown" + "".join(numbers)

    @property
    def envelope(self) -> dict[str, int]:
        """The values between the two opcodes of a game action or event."""
        return {} if self.sub_opcode is None else ENVELOPES[self.direction].values(self.data)

    @property
    def fields(self) -> Fields:
        """The decoded body: as much as could be read, if `status` is not `ok`."""
        if (fields := self._fields) is None:
            fields = self._fields = self._decode()
            if (recent := self._recent) is not None:
                recent.append(self)
                if len(recent) > _RECENT:
                    recent.popleft()._fields = None
        return fields

    @property
    def error(self) -> Problem | None:
        if self._error is False:
            _ = self.fields
        return self._error or None

    @property
    def is_readable(self) -> bool:
        """Whether every field is there. Bytes left over take nothing away."""
        error = self.error
        return error is None or error.status == "trailing"

    @property
    def status(self) -> Status:
        error = self.error
        return error.status if error else "ok"

    def numeric_fields(self) -> Fields:
        """`fields`, with numbers in place of the names of enums and flags."""
        fields = self._decode()
        if self.type:
            make_numeric(_NAMED_VALUES, Place(SCHEMA, SCHEMA.types[self.type.type], fields))
        return fields

    def with_data(self, data: bytes) -> "Message":
        """A message with other bytes in the same place."""
        return Message(
            self,
            Blob(self.sequence, 0, self.queue, data, self.duplicate, (), self.packet_sequence),
            self.file,
        )

    def as_travelled(self) -> "Message":
        """With any secret that `Traffic` has masked: to be sent again, never to be shown."""
        return self if self._travelled is None else self.with_data(self._travelled)

    def place(self) -> Place:
        """The fields together with their type, for tools that follow the schema's annotations."""
        return Place(
            SCHEMA, SCHEMA.types[self.type.type if self.type else "primitives::nothing"], self.fields
        )

    def head_spans(self) -> list[Span]:
        """The opcodes and the envelope, with their byte ranges."""
        return trace(SCHEMA, head_type(self.direction), self.data).spans

    def spans(self) -> list[Span]:
        """The body's fields, with their byte ranges."""
        return trace(SCHEMA, SCHEMA.types[self.type.type], self.data, self._start).spans if self.type else []

    def _decode(self) -> Fields:
        if self.type is None:
            self._error = self._why_no_type()
            return {}
        try:
            fields, end = _READERS[self.type.type](self.data, self._start)
            if end == len(self.data):
                self._error = None
                return fields
        except READ_ERRORS:
            pass
        spans, self._error = trace(SCHEMA, SCHEMA.types[self.type.type], self.data, self._start)
        return fields_of(spans)

    def _why_no_type(self) -> Problem:
        problem = trace(SCHEMA, head_type(self.direction), self.data).problem
        if problem and problem.status == "truncated":
            return problem
        other = "s2c" if self.direction == "c2s" else "c2s"
        if self.opcode == _ENVELOPES[other][0] or (
            self.sub_opcode is None and self.opcode in _ENVELOPES[other][4]
        ):
            reason = f"only a {_SENDERS[other]} sends this opcode"
        else:
            reason = "no layout is known for this opcode"
        return Problem(
            "unknown", "opcode" if self.sub_opcode is None else "sub_opcode", self._start - 4, reason
        )


def keep_lean(messages: Sequence[Message]) -> None:
    """For a run that stays in memory. Fields take most of its room, so a long one keeps only the latest."""
    if len(messages) > _MANY:
        recent: deque[Message] = deque()
        shared = cache(lambda number: number)  # equal numbers become one object
        for message in messages:
            message._recent = recent
            message.opcode, message.sub_opcode = shared(message.opcode), shared(message.sub_opcode)
            message.frame, message.sequence = shared(message.frame), shared(message.sequence)
            message.packet_sequence = shared(message.packet_sequence)


class _Nowhere:
    """Stands in for the packet of a message that came from no capture."""

    frame = session = connection = 0
    time = 0.0

    def __init__(self, direction: Direction) -> None:
        self.direction: Direction = direction


def decode(data: bytes, direction: Direction) -> Message:
    """Reads one message, from its opcode on. Bad bytes show in `status` and `error`, and raise nothing."""
    if direction not in _SENDERS:
        raise ValueError(f"direction must be 'c2s' or 's2c', not {direction!r}")
    return Message(_Nowhere(direction), Blob(0, 0, 0, bytes(data), False, ()))


def possible_directions(data: bytes) -> list[Direction]:
    """The directions in which these bytes make the most sense: both, if nothing tells them apart."""

    def rank(direction: Direction) -> tuple[bool, bool, bool]:
        message = decode(data, direction)
        return message.status == "ok", message.type is not None, message.opcode == _ENVELOPES[direction][0]

    ranks: dict[Direction, tuple[bool, bool, bool]] = {"c2s": rank("c2s"), "s2c": rank("s2c")}
    return [direction for direction, found in ranks.items() if found == max(ranks.values())]
