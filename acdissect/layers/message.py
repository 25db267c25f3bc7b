"""The message layer."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self

from scapy.base_classes import Packet_metaclass
from scapy.fields import ConditionalField, LEIntField, XLEIntField
from scapy.layers.inet import UDP
from scapy.packet import Packet
from scapy.volatile import VolatileValue

from acdissect.layers.base import Derived, Layer, MaskedField, OffWire, guarded, no_such_field, optional
from acdissect.layers.body import Body, editable, members_of
from acdissect.messages.catalogue import ENVELOPES, ROUTES
from acdissect.messages.message import Message, decode, possible_directions
from acdissect.messages.replies import can_answer, is_prompted_by
from acdissect.messages.secrets import masked
from acdissect.render.lines import LineText
from acdissect.render.tree import TreeText, problem_text
from acdissect.schema.model import HEX_ROLES, Field, Fields, MessageType
from acdissect.transport.datagram import Direction
from acdissect.transport.limits import USUAL_PORTS
from acdissect.transport.packet import Verdict

if TYPE_CHECKING:
    from acdissect.messages.official import Parsed


_TEXT = LineText()
_SCAPY_OPTIONS = ("post_transform", "stop_dissection_after", "_internal", "_underlayer", "_parent", "_pkt")
_ENVELOPES = {one.opcode: (*one.keys, "sub_opcode") for one in ENVELOPES.values()}


class Pairing(NamedTuple):
    """What a live socket knows of a request or a reply."""

    socket: int
    request: int | None
    is_decisive: bool = False


@cache
def attribute_name(field: str) -> str:
    """A name that Scapy or ACMessage has taken gets an underscore: `name_`."""
    return f"{field}_" if hasattr(ACMessage, field) or field in ACMessage.__all_slots__ else field


@cache
def _attributes(known: MessageType | None) -> dict[str, Field]:
    return {attribute_name(name): member for name, member in members_of(known).items()}


def without_password(data: bytes) -> bytes:
    return masked(decode(data, "c2s")).data


def own_bytes(layer: Packet) -> bytes:
    return (layer if layer.explicit else next(iter(layer))).self_build()


def _parse(message: Message) -> "Parsed | None":
    from acdissect.messages.official import parse_officially  # slow to import

    return parse_officially(message)


def _values(layer: "ACMessage") -> Fields:
    message = layer.message
    parsed = _parse(message)
    safe = masked(message)
    values = parsed.fields if parsed else message.fields
    shown: Fields = values if safe is message else guarded(values, safe.fields)
    return shown


def _values_text(layer: "ACMessage") -> str:
    message = masked(layer.message)
    tree = TreeText(_TEXT.values, _TEXT.paint, with_bytes=False)
    lines = tree.lines(message.data, (message.place().type, message.spans()), problem=None)
    return "\n".join(lines).lstrip()  # their margin lines them up under the first


def _status_text(layer: "ACMessage") -> str:
    error = masked(layer.message).error
    return problem_text(error) if error else "ok"


def _in_envelope(member: Field) -> ConditionalField:
    def is_present(layer: Packet) -> bool:
        opcode, sub_opcode = layer.getfieldval("opcode"), layer.getfieldval("sub_opcode")
        return sub_opcode is not None and isinstance(opcode, int) and member.id in _ENVELOPES.get(opcode, ())

    return ConditionalField(
        (XLEIntField if member.role in HEX_ROLES else LEIntField)(member.id, 0), is_present
    )


class _NamedByContent:
    """Puts the message's name where Scapy looks for the layer's, which its metaclass bars a layer from."""

    __slots__ = ()
    message: Any

    @property
    def name(self) -> Any:
        return self.message.label

    @name.setter
    def name(self, layer_name: Any) -> None:
        """Scapy assigns this in every new layer."""


class _MessageClass(Packet_metaclass):
    def __instancecheck__(cls, instance: object) -> bool:
        """A dissected message stays a plain ACMessage, and counts as the layer that its opcodes name."""
        is_message = issubclass(type(instance), ACMessage)
        return super().__instancecheck__(instance) or (is_message and instance._type in cls._types)  # type: ignore[attr-defined]


class ACMessage(_NamedByContent, Layer, metaclass=_MessageClass):
    """A whole message. The fields of its body are attributes, which can be assigned.

    `name`, `values` and `status` follow from its bytes and its `direction`.
    """

    __slots__ = ["_body", "_pairing"]
    _types: ClassVar[tuple[MessageType, ...]] = ()  # those that a subclass stands for
    direction: Any
    show_indent = 0
    fields_desc = [  # noqa: RUF012
        optional(XLEIntField("opcode", None)),
        *(_in_envelope(one.head.by_id[key]) for one in ENVELOPES.values() for key in one.keys),
        optional(XLEIntField("sub_opcode", None)),
        MaskedField("body", lambda layer, body: without_password(own_bytes(layer))[-len(body) :]),
        Derived("status", lambda layer: layer.message.status, _status_text),
        Derived("values", _values, _values_text),
    ]

    def __init__(self, *args: Any, direction: Direction | None = None, **fields: Any) -> None:
        self._body: Body | None = None  # made when a field of it is first used
        self._pairing: Pairing | None = None
        for_scapy = {*_SCAPY_OPTIONS, *(field.name for field in self.fields_desc)} - {"status"}
        super().__init__(*args, **{name: one for name, one in fields.items() if name in for_scapy})
        self.direction = direction or self.direction
        for name in (name for name in fields if name not in for_scapy):
            if attribute_name(name) not in _attributes(self._type):
                raise self._unknown(name)
            self.setfieldval(attribute_name(name), fields[name])

    def _pass_on(self, clone: Self) -> Self:
        clone.direction, clone._pairing = self.direction, self._pairing
        clone._body = self._body and self._body.copy()
        return super()._pass_on(clone)

    @property
    def _type(self) -> MessageType | None:
        """Found without building the body, which may be in the middle of an edit."""
        opcode, sub_opcode = self.fields.get("opcode"), self.fields.get("sub_opcode")
        for way in (self.direction,) if self.direction in ENVELOPES else ENVELOPES:
            inside = opcode == ENVELOPES[way].opcode
            number, table = (sub_opcode, ENVELOPES[way].name) if inside else (opcode, "none")
            if isinstance(number, int) and (known := ROUTES[way, table].get(number)):
                return known
        return None

    def _values_to_edit(self) -> Fields:
        if self._body is None:
            self._body = Body(self.message) if "body" in self.fields else Body()
        return self._body.values

    def _body_bytes(self) -> Any:
        known = self._type
        if not (known and self._body and self._body.is_edited):
            return self.fields.get("body", b"")
        return next(self._body.variants(known)).encoded(known)

    def _body_value(self, member: Field) -> Any:
        values = self._values_to_edit()
        if member.id in values or "body" in self.fields:
            return values.get(member.id)
        value = editable(member, self.message.fields.get(member.id))
        if isinstance(value, dict | list):  # which may be edited in place
            values[member.id] = value
        return value

    def getfieldval(self, attr: str) -> Any:
        if attr == "body":
            return self._body_bytes()
        if attr not in self.fieldtype and (member := _attributes(self._type).get(attr)):
            return self._body_value(member)
        return super().getfieldval(attr)

    def getfield_and_val(self, attr: str) -> tuple[Any, Any]:
        if attr == "body" or (attr not in self.fieldtype and attr in _attributes(self._type)):
            return self.fieldtype.get(attr) or OffWire(attr), self.getfieldval(attr)
        return super().getfield_and_val(attr)

    def setfieldval(self, attr: str, val: Any) -> None:
        if member := _attributes(self._type).get(attr):
            if isinstance(val, VolatileValue) and self.underlayer:
                val = val._fix()  # the layers below are built apart, and must all see one value
            self._values_to_edit()[member.id] = editable(member, val)
            return
        if attr in ("opcode", "sub_opcode", "body") and self._body:
            self.fields["body"] = b"" if attr == "body" else self._body_bytes()
            self._body = None
        super().setfieldval(attr, val)

    def delfieldval(self, attr: str) -> None:
        if member := _attributes(self._type).get(attr):
            self._values_to_edit().pop(member.id, None)
            return
        if attr == "body":
            self._body = None
        super().delfieldval(attr)

    def __setattr__(self, attr: str, val: Any) -> None:
        # Scapy itself assigns `name` while it makes a layer, and a packet as the `payload`.
        is_meant_for_body = (
            attr == "status"
            or (attr == "name" and val != (self._name or type(self).__name__))
            or (attr == "payload" and isinstance(val, Mapping))
        )
        if is_meant_for_body and f"{attr}_" in _attributes(self._type):
            raise self._unknown(attr)
        super().__setattr__(attr, val)

    def _assign(self, attr: str, val: Any) -> None:
        """Scapy would pass an unknown name on to the packet's next message."""
        if attr not in self.fieldtype and attr not in _attributes(self._type):
            raise AttributeError(attr)
        self.setfieldval(attr, val)

    def _unknown(self, attr: str) -> AttributeError:
        known = self._type
        if f"{attr}_" in _attributes(known):
            return AttributeError(f"Scapy has taken '{attr}', so the message's own field is '{attr}_'")
        return no_such_field(known.name if known else "this message", attr, _attributes(known))

    def __dir__(self) -> list[str]:
        return sorted({*super().__dir__(), *_attributes(self._type)})

    def __iter__(self) -> Iterator[Any]:
        if not (self._body and self._body.is_edited):
            yield from super().__iter__()
            return
        for body in self._body.variants(self._type):
            plain = self.copy()
            plain._body = body
            plain.fields["body"], plain._body = plain._body_bytes(), None
            yield from plain

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, ACMessage):
            return False
        names = (field.name for field in ACMessage.fields_desc)
        return all(self.getfieldval(name) == other.getfieldval(name) for name in names) and (
            self.payload == other.payload
        )

    def _is(self, layer: Any) -> bool:
        if isinstance(layer, str):
            return layer == "ACMessage" or layer == getattr(self._type, "name", None)
        return isinstance(layer, _MessageClass) and isinstance(self, layer)

    def haslayer(self, cls: Any, _subclass: Any = None) -> Any:
        return self._is(cls) or super().haslayer(cls, _subclass)

    def getlayer(self, cls: Any, nb: int = 1, _track: Any = None, _subclass: Any = None, **flt: Any) -> Any:
        if not self._is(cls):
            return super().getlayer(cls, nb, _track, _subclass, **flt)
        if all(self.getfieldval(name) == value for name, value in flt.items()):
            if nb == 1:
                return self
            nb -= 1
        return self.payload.getlayer(cls, nb=nb, _track=_track, _subclass=_subclass, **flt)

    def answers(self, other: Packet) -> bool:
        """By the schemas. Between a socket's own requests and replies, by their order and time too."""
        return any(self._answers(layer) for layer in other.iterpayloads() if isinstance(layer, ACMessage))

    def _answers(self, other: "ACMessage") -> bool:
        own, earlier = self.message, other.message
        if own.direction == "c2s" or earlier.direction == "s2c":
            return is_prompted_by(own, earlier)
        if self._pairing and other._pairing:
            return self._pairing[:2] == other._pairing[:2]
        return can_answer(earlier, own)

    def do_dissect(self, s: bytes) -> bytes:
        size = self.underlayer._next_size(s) if isinstance(self.underlayer, Layer) else len(s)
        data = body = s[:size]
        if len(data) >= 4:
            envelope = _ENVELOPES.get(int.from_bytes(data[:4], "little"), ())
            for name in ("opcode", *envelope) if len(data) >= 4 + 4 * len(envelope) else ("opcode",):
                self.fields[name], body = int.from_bytes(body[:4], "little"), body[4:]
        self.fields["body"] = body
        self.explicit = 1
        self.direction = self._likely_direction(data)
        return s[size:]

    def _likely_direction(self, data: bytes) -> Direction | None:
        """By content, or else by the ports."""
        directions = possible_directions(data)
        if len(directions) == 1:
            return directions[0]
        udp = next((layer for layer in self._layers_below() if isinstance(layer, UDP)), None)
        return None if udp is None else "c2s" if udp.dport in USUAL_PORTS else "s2c"

    @property
    def message(self) -> Message:
        """As `acdissect.open` gives it. Only an ACSession knows its frame, session and queue."""
        data = own_bytes(self)
        if self._sighting and self._sighting.message.direction == self.direction:
            return self._sighting.message.with_data(data)
        return decode(data, self.direction or self._likely_direction(data) or "c2s")

    @property
    def parsed(self) -> Any:
        """The official Kaitai parser's object for the body, or None unless `status` is `ok`."""
        parsed = _parse(self.message)
        return parsed.body if parsed else None

    @property
    def verdict(self) -> Verdict | None:
        """That of the packet under it, if there is one."""
        return next((layer.verdict for layer in self._layers_below() if "verdict" in layer.fieldtype), None)

    def __getattr__(self, attr: str) -> Any:
        # Lower layers pass on what they lack by calling this, which would miss properties.
        if attr in ("message", "parsed"):
            return object.__getattribute__(self, attr)
        return super().__getattr__(attr)

    def __repr__(self) -> str:
        message = masked(self.message)
        if message.error:
            return super().__repr__()
        values = {attribute_name(name): one for name, one in message.fields.items()} | message.envelope
        listed = " ".join(f"{name}={value!r}" for name, value in values.items())
        return f"<{self.name}  {listed} |{self.payload!r}>"

    def _command(self, json: bool = False) -> list[tuple[str, Any]]:
        # Scapy looks in `fields`, where the body is as it was before any edit.
        return Layer._command(next(iter(self)) if self._body else self, json)

    def sprintf(self, fmt: str, relax: int = 1) -> str:
        own = f"{type(self).__name__}."
        return super().sprintf(re.sub(rf"(?<=[%,])(ACMessage|{self.name})\.", own, fmt), relax)

    def mysummary(self) -> Any:
        return _TEXT.summary(masked(self.message)), self._also_summarised()
