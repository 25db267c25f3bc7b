"""A layer for each name in the schemas, made when it is first asked for."""

from functools import cache
from typing import Any, cast

from scapy.fields import Field as ScapyField

from acdissect.layers.body import Body, members_of
from acdissect.layers.message import ACMessage, attribute_name
from acdissect.messages.catalogue import ENVELOPES, SCHEMA
from acdissect.messages.filters import is_text
from acdissect.schema.model import SCALAR_NAMES, Field, MessageType, short_name
from acdissect.transport.datagram import Direction

TYPES: dict[str, list[MessageType]] = {}
for _known in sorted(SCHEMA.messages, key=lambda known: known.direction):
    TYPES.setdefault(_known.name, []).append(_known)

_ENVELOPES = {one.name: one for one in ENVELOPES.values()}


def _kind(member: Field) -> str:
    shape = member.shape
    if member.enum or member.flags:
        kind = f"{'enum' if member.enum else 'flags'} {short_name(member.enum or member.flags)}"
    elif shape is None:
        kind = "switch"
    elif is_text(member):
        kind = "text"
    else:
        kind = member.role or short_name(shape.type) or SCALAR_NAMES.get(shape.format[-1:], shape.kind)
    return f"list of {kind}" if member.is_list else kind


def _default(member: Field) -> Any:
    if member.condition or member.shape is None:
        return None
    if member.is_list or member.flags:
        return []
    if member.shape.type and not SCHEMA.types[member.shape.type].codec:
        return {}
    return "" if is_text(member) or member.shape.kind == "bytes" else member.default or 0


@cache
def _field_class(kind: str) -> type[ScapyField[Any, Any]]:
    """`ls` tells a field's type by the name of its class."""
    return type(kind, (ScapyField,), {})


def _listed(types: list[MessageType]) -> list[ScapyField[Any, Any]]:
    members = {name: member for known in reversed(types) for name, member in members_of(known).items()}
    fields = [_field_class(_kind(one))(attribute_name(name), _default(one)) for name, one in members.items()]
    keys = (key for known in types if known.envelope in _ENVELOPES for key in _ENVELOPES[known.envelope].keys)
    return [*fields, *(_field_class("u4")(key, 0) for key in keys)]


class _NamedMessage(ACMessage):
    """The class lists the body's fields for `ls`. An instance is an ACMessage like any other."""

    def __init__(self, _pkt: bytes = b"", *args: Any, direction: Direction | None = None, **fields: Any):
        self.__dict__["fields_desc"] = ACMessage.fields_desc
        if _pkt:
            super().__init__(_pkt, *args, **fields)
            self.direction = direction or self.direction
            return
        known = self._meant(direction, fields)
        envelope = _ENVELOPES.get(known.envelope)
        head = (
            {"opcode": envelope.opcode, "sub_opcode": known.opcode} if envelope else {"opcode": known.opcode}
        )
        super().__init__(b"", *args, **head | fields, direction=cast(Direction, known.direction))
        if self._body is None and "body" not in fields:
            self._body = Body()

    @classmethod
    def _meant(cls, direction: Direction | None, fields: dict[str, Any]) -> MessageType:
        """Of a name that travels both ways, the client's, unless only the server's has these fields."""
        types = [known for known in cls._types if direction in (None, known.direction)]
        if not types:
            raise ValueError(f"{cls.__name__} travels only {cls._types[0].direction}, not {direction!r}")
        return max(types, key=lambda known: sum(name.rstrip("_") in members_of(known) for name in fields))


@cache
def named_layer(name: str) -> type[ACMessage]:
    types = TYPES[name]
    content = {
        "__module__": "acdissect.layers",
        "__doc__": SCHEMA.types[types[0].type].doc,
        "name": name,
        "fields_desc": _listed(types),
        "_types": tuple(types),
    }
    layer: type[ACMessage] = type(ACMessage)(name, (_NamedMessage,), content)  # type: ignore[misc]
    return layer
