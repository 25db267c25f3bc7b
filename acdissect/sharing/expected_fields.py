"""The fields that Wireshark should show for a packet, by acdissect's own decoding."""

import math
import re
from collections import defaultdict
from typing import Any, NamedTuple

from acdissect.messages.catalogue import SCHEMA
from acdissect.messages.masking import Masking
from acdissect.messages.message import Message, decode, head_type
from acdissect.schema.codecs import iteration_set_text
from acdissect.schema.emit_lua import PADDING, filter_name, is_ip_address
from acdissect.schema.model import Type
from acdissect.schema.trace import Span, trace
from acdissect.schema.walk import role_of
from acdissect.transport.headers import HEADER_SIZE
from acdissect.transport.login import MASKED, masked_account
from acdissect.transport.packet import Packet

_CONTROL = re.compile("(\r\n|[\x01-\x1f\x7f\ufffe\uffff])")
_NOT_IN_WIRESHARK = re.compile("[\0\ud800-\udfff]")
_FLOAT_DIGITS = 1e-5  # tshark prints six; the bytes are compared too


def _is_same_text(shown: str, text: str) -> bool:
    """On its way through XML a control character is kept, escaped, turned into a space or dropped."""
    if shown == text:
        return True
    parts = _CONTROL.split(text)
    parts[::2] = map(re.escape, parts[::2])
    parts[1::2] = (
        f"(?:{control}| )" if control[0] in "\t\r\n" else rf"(?:{control}|\\x0?{ord(control):x})?+"
        for control in parts[1::2]
    )
    return re.fullmatch("".join(parts), shown) is not None


class Expected(NamedTuple):
    value: Any  # None where only the field's presence counts
    data: bytes | None = None
    label: str = ""  # an enum value's name

    def __str__(self) -> str:
        text = "present" if self.value is None else f"{self.label} {self.value!r}".lstrip()
        return text + (f" from bytes {self.data.hex()}" if self.data else "")

    def matches(self, shown: str, hex_bytes: str | None, line: str) -> bool:
        if self.data and (hex_bytes or "").lower() != self.data.hex():
            return False
        if self.label and f": {self.label} (" not in line:
            return False
        if isinstance(self.value, str):
            return _is_same_text(shown, _NOT_IN_WIRESHARK.sub("\ufffd", self.value))
        try:
            if isinstance(self.value, float):
                number = float(shown)
                both_nan = math.isnan(number) and math.isnan(self.value)
                return both_nan or math.isclose(number, self.value, rel_tol=_FLOAT_DIGITS)
            return self.value is None or int(shown, 0) == self.value
        except ValueError:
            return False


class ExpectedFields(defaultdict[str, list[Expected]]):
    """By filter name, each in the order of the tree."""

    def __init__(self, packet: Packet, masking: Masking | None = None) -> None:
        super().__init__(list)
        self._masking = masking = masking or Masking()
        self.has_secret = masking.payload(packet) is not packet.payload
        self["ac.direction"].append(Expected(packet.direction))
        self["ac.checksum"].append(Expected(packet.checksum))
        is_damaged_login = packet.secret_ranges and (packet.checksum == "invalid" or packet.reason == "cut")
        payload = packet.payload[: HEADER_SIZE if is_damaged_login else None]
        transport = SCHEMA.types["transport"]
        self._add_all(transport, trace(SCHEMA, transport, payload).spans, payload)
        for blob in packet.blobs:
            self._add_message(Message(packet, blob))
            if blob.duplicate:
                self["ac.duplicate_of"].append(Expected(None))
        if packet.checksum == "invalid":
            # Wireshark shows what a damaged packet holds, and only keeps it out of reassembly.
            for fragment in packet.fragments:
                if (fragment.index, fragment.count) == (0, 1):
                    self._add_message(decode(fragment.data, packet.direction))

    def _add_message(self, message: Message) -> None:
        shown = message.with_data(self._masking.message(message.data, message.direction))
        self.has_secret |= shown.data != message.data
        self["ac.message"].append(Expected(message.label))
        self["ac.status"].append(Expected(message.status))
        self._add_all(head_type(message.direction), message.head_spans(), message.data)
        self._add_all(message.place().type, shown.spans(), message.data)

    def _add_all(self, owner: Type, spans: list[Span], data: bytes, secret: bool = False) -> None:
        siblings = {str(span.label): span.value for span in spans}
        for field_span in spans:
            member = field_span.field
            if member.id != PADDING and member in owner.fields:
                role = role_of(SCHEMA, owner, member, siblings)
                for span in [field_span] if field_span.shape else field_span.children or ():
                    self._add(owner, span, role, data, secret or member.secret)

    def _add(self, owner: Type, span: Span, role: str, data: bytes, secret: bool) -> None:
        assert span.shape
        member, value, raw = span.field, span.value, data[span.start : span.end]
        name = filter_name(owner, member, span.shape)
        if span.children is not None:
            self[name].append(Expected(None))
            self._add_all(SCHEMA.types[span.shape.type], span.children, data, secret)
        elif secret:
            # Only a field of text can hold the stars; for any other they are a line with no field.
            is_text = isinstance(value, str | dict) and not member.enum
            if is_text and (member.secret or span.shape.kind != "bytes"):
                self[name].append(Expected(MASKED))
        elif is_ip_address(owner, member):
            self[name].append(Expected(".".join(map(str, raw)), raw))
        elif span.shape.kind == "bytes":
            self[name].append(Expected(None, None if name == "ac.fragment.data" else raw))
        elif isinstance(value, dict):
            self[name].append(Expected(iteration_set_text(value), raw))
        elif isinstance(value, float):
            self[name].append(Expected(value, raw))
        elif isinstance(value, str) and not member.enum:
            value = masked_account(value) if role == "account" else value
            self[name].append(Expected(value, raw))
            self["ac.text"].append(Expected(value))
        elif value is not None:
            number = int(SCHEMA.number(member, value))
            self[name].append(Expected(number, raw, value if isinstance(value, str) else ""))
            for flag in value if isinstance(value, list) else ():
                if isinstance(flag, str):
                    self[f"{name}.{flag}"].append(Expected(None))
            if role == "object_id":
                self["ac.object_id"].append(Expected(number & 0xFFFFFFFF))
