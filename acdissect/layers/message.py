"""The fragment and message layers. Several fragments of a packet are stacked one on another."""

from itertools import takewhile
from typing import TYPE_CHECKING, Any

from scapy.fields import ConditionalField, LEIntField, LEShortField, XLEIntField
from scapy.layers.inet import UDP
from scapy.packet import Packet, bind_bottom_up

from acdissect.layers.base import Bytes, Derived, Layer, guarded, optional
from acdissect.messages.catalogue import ENVELOPES
from acdissect.messages.message import Message, decode, possible_directions
from acdissect.messages.secrets import masked
from acdissect.render.lines import LineText
from acdissect.render.tree import TreeText, problem_text
from acdissect.schema.model import HEX_ROLES, Field, Fields
from acdissect.transport.datagram import Direction
from acdissect.transport.limits import USUAL_PORTS
from acdissect.transport.packet import FRAGMENT_HEADER, Verdict

if TYPE_CHECKING:
    from acdissect.messages.official import Parsed

_TEXT = LineText()
_ENVELOPES = {one.opcode: (*one.keys, "sub_opcode") for one in ENVELOPES.values()}


def _without_password(data: bytes) -> bytes:
    return masked(decode(data, "c2s")).data


def _own_bytes(layer: Packet) -> bytes:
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


class ACMessage(_NamedByContent, Layer):
    """A whole message. `name`, `values` and `status` follow from its bytes and its `direction`."""

    direction: Any
    show_indent = 0
    fields_desc = [  # noqa: RUF012
        optional(XLEIntField("opcode", None)),
        *(_in_envelope(one.head.by_id[key]) for one in ENVELOPES.values() for key in one.keys),
        optional(XLEIntField("sub_opcode", None)),
        Bytes("body", lambda layer, body: _without_password(_own_bytes(layer))[-len(body) :]),
        Derived("status", lambda layer: layer.message.status, _status_text),
        Derived("values", _values, _values_text),
    ]

    def do_dissect(self, s: bytes) -> bytes:
        size = self.underlayer._data_size() if isinstance(self.underlayer, ACFragment) else len(s)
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
        data = _own_bytes(self)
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

    def mysummary(self) -> Any:
        return _TEXT.summary(masked(self.message)), self._also_summarised()


class ACFragment(Layer):
    """A fragment header. A whole message follows as an ACMessage; a piece of a longer one is in `data`."""

    name = "AC fragment"
    show_indent = 0
    show_summary = False
    fields_desc = [  # noqa: RUF012
        LEIntField("sequence", 1),
        XLEIntField("id", 0x80000000),
        LEShortField("count", 1),
        LEShortField("size", None),
        LEShortField("index", 0),
        LEShortField("queue", None),
        optional(Bytes("data", lambda layer, data: _without_password(data))),
    ]

    def _data_size(self) -> int:
        return max(int(self.size) - FRAGMENT_HEADER.size, 0)

    def _holds_whole_message(self) -> bool:
        return bool(self.count == 1 and self.index == 0 and self._data_size())

    def do_dissect(self, s: bytes) -> bytes:
        s = self._read_fields(s, 6)
        if self._holds_whole_message():
            return s
        self.fields["data"] = s[: self._data_size()]
        return s[self._data_size() :]

    def guess_payload_class(self, payload: bytes) -> type[Packet]:
        return ACMessage if self._holds_whole_message() else ACFragment

    def post_build(self, pkt: bytes, pay: bytes) -> bytes:
        sequence, id_word, count, size, index, queue = FRAGMENT_HEADER.unpack_from(pkt)
        if self.size is None:
            own = takewhile(lambda layer: not isinstance(layer, ACFragment), self.payload.iterpayloads())
            size = len(pkt) + sum(len(_own_bytes(layer)) for layer in own if layer)
        if self.queue is None and isinstance(self.payload, ACMessage):
            known = self.payload.message.type
            queue = known.queue if known else 0
        header = FRAGMENT_HEADER.pack(sequence, id_word, count, size, index, queue)
        return header + pkt[FRAGMENT_HEADER.size :] + pay

    def mysummary(self) -> Any:
        if isinstance(self.payload, ACMessage):
            return ""
        text = self.sprintf("ACFragment #%sequence% (index %index% of %count%)")
        return text, self._also_summarised()


bind_bottom_up(ACMessage, ACFragment)
