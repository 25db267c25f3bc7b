"""The fragment layer. Several fragments of a packet are stacked one on another."""

from itertools import takewhile
from typing import Any

from scapy.fields import LEIntField, LEShortField, XLEIntField
from scapy.packet import Packet, bind_bottom_up

from acdissect.errors import AcdissectError
from acdissect.layers.base import Layer, MaskedField, optional
from acdissect.layers.message import ACMessage, own_bytes, without_password
from acdissect.transport.limits import MAX_FRAGMENT_DATA
from acdissect.transport.packet import FRAGMENT_HEADER

OUTGROWN = "read the capture with ACSession, whose messages may have any length, or assign `size`"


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
        optional(MaskedField("data", lambda layer, data: without_password(data))),
    ]

    def _data_size(self) -> int:
        return max(int(self.size) - FRAGMENT_HEADER.size, 0)

    def _next_size(self, rest: bytes) -> int:
        return self._data_size()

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
        if self.size is None or "size" in self._captured:
            own = takewhile(lambda layer: not isinstance(layer, ACFragment), self.payload.iterpayloads())
            size = len(pkt) + sum(len(own_bytes(layer)) for layer in own if layer)
        if self.queue is None and isinstance(self.payload, ACMessage):
            known = self.payload.message.type
            queue = known.queue if known else 0
        header = FRAGMENT_HEADER.pack(sequence, id_word, count, size, index, queue)
        return header + pkt[FRAGMENT_HEADER.size :] + pay

    def build_done(self, p: bytes) -> bytes:
        if "size" in self._captured and isinstance(self.payload, ACMessage):
            size = len(own_bytes(self.payload))
            if size > max(self._data_size(), MAX_FRAGMENT_DATA):
                grown = f"{self.payload.name} has grown to {size:,} bytes"
                raise AcdissectError(f"{grown}, and a fragment holds {MAX_FRAGMENT_DATA}; {OUTGROWN}")
        return super().build_done(p)

    def _unknown(self, attr: str) -> AttributeError:
        if self.count == 1:
            return super()._unknown(attr)
        return AttributeError(
            f"a piece of a longer message has no field '{attr}'; ACSession joins the pieces"
        )

    def mysummary(self) -> Any:
        if isinstance(self.payload, ACMessage):
            return ""
        text = self.sprintf("ACFragment #%sequence% (index %index% of %count%)")
        return text, self._also_summarised()


bind_bottom_up(ACMessage, ACFragment)
