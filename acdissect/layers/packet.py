"""The packet layer. The transport core reads the bytes, and this gives them to Scapy as fields."""

from collections.abc import Mapping
from copy import deepcopy
from typing import Any, NamedTuple, Self

from scapy.config import conf
from scapy.fields import Field, FlagsField, LEIntField, LEShortField, XLEIntField
from scapy.layers.inet import UDP
from scapy.packet import Packet, bind_bottom_up, bind_top_down

from acdissect.errors import AcdissectError
from acdissect.layers.base import Derived, Guarded, GuardedInt, Layer, MaskedField, OffWire, optional
from acdissect.layers.fragment import OUTGROWN, ACFragment
from acdissect.layers.message import ACMessage
from acdissect.layers.renewal import Computed, computed_values, renewed
from acdissect.messages.masking import masked_payload
from acdissect.render.values import flags_text
from acdissect.transport import flags as flag
from acdissect.transport.checksum import packet_checksum
from acdissect.transport.datagram import Datagram
from acdissect.transport.detection import is_plausible
from acdissect.transport.headers import HEADER_SIZE, Fields, decode_headers, encode_headers, header_spans
from acdissect.transport.limits import MAX_DATAGRAM, USUAL_PORTS
from acdissect.transport.login import MASKED, USUAL_START
from acdissect.transport.packet import HEADER, Verdict, parse_packet
from acdissect.transport.packet import Packet as TransportPacket

# Scapy recurses for each layer. The largest datagram that a server takes holds no more than this.
_MAX_FRAGMENTS = 50
_HEADER_BITS = {flag.NAMES[bit]: bit for bit, _, _ in header_spans(flag.KNOWN, b"")}
_ANY_CLIENT_PORT = 50_000


class _Header(Guarded, dict[str, Any]):
    """An optional header's fields. Until they are edited it keeps its bytes, odd padding included."""

    as_read: tuple[Fields, bytes] | None = None

    @property
    def shown(self) -> Fields:
        return {name: MASKED if name in ("password", "ticket") else value for name, value in self.items()}

    def copy(self) -> "_Header":
        return deepcopy(self)


class _HeaderField(Field[Any, Any]):
    ismutable = True

    def __init__(self, name: str) -> None:
        super().__init__(name, None, "0s")

    def any2i(self, pkt: Packet | None, x: Any) -> _Header | None:
        if x is None or isinstance(x, _Header):
            return x
        if isinstance(x, Mapping):
            return _Header(x)
        blank = decode_headers(_HEADER_BITS[self.name], bytes(128))[self.name]
        names = [name for name in blank if not name.startswith("num_")]
        if len(names) > 1:
            raise ValueError(f"{self.name} takes a dict: it has the fields {', '.join(names)}")
        return _Header({names[0]: x})

    def addfield(self, pkt: Packet, s: bytes, val: Any) -> bytes:
        if val.as_read and val == val.as_read[0]:
            return s + bytes(val.as_read[1])
        return s + encode_headers({self.name: val})[1]


class _Checksum(XLEIntField):
    """Masked along with a password, because it is a plain sum from which a short one could be worked out."""

    def i2h(self, pkt: Any, x: Any) -> Any:
        if not (pkt and isinstance(x, int)):
            return x
        packet = pkt._reread()
        return x if masked_payload(packet) == packet.payload else GuardedInt(x)

    def i2repr(self, pkt: Packet | None, x: Any) -> str:
        return MASKED if isinstance(self.i2h(pkt, x), Guarded) else super().i2repr(pkt, x)


def _read(data: bytes, udp: Packet | None) -> TransportPacket:
    cut = isinstance(udp, UDP) and isinstance(udp.len, int) and udp.len - 8 > len(data)
    return TransportPacket(Datagram(0, 0.0, ("", 0), ("", 0), data, cut))


def _looks_like_ac(packet: TransportPacket) -> bool:
    """Damage is allowed for as long as the header makes sense, or a password needs masking."""
    if is_plausible(packet):
        return True
    fits = (
        packet.flags and not packet.flags & ~flag.KNOWN and packet.size == len(packet.payload) - HEADER_SIZE
    )
    return bool(fits) or USUAL_START in packet.payload[:32]


def _other_protocol(udp: Packet) -> type[Packet]:
    """What Scapy would have chosen without this layer."""
    for ports, layer in udp.payload_guess:
        if layer is not AC and all(udp.getfieldval(name) == port for name, port in ports.items()):
            return layer
    return conf.raw_layer


def _verdict(layer: "AC") -> Verdict:
    return layer._sighting.verdict if layer._sighting else layer._reread().checksum


class _AsRead(NamedTuple):
    data: bytes
    implied_flags: int
    key_word: int | None
    below: Computed


class AC(Layer):
    """A packet's header and optional headers.

    `flags`, `size` and `checksum` are computed when None, and follow an edit unless they were assigned.
    """

    __slots__ = ["_as_read"]
    name = "Asheron's Call"
    fields_desc = [  # noqa: RUF012
        LEIntField("sequence", 0),
        FlagsField("flags", None, -32, dict(flag.NAMES)),
        _Checksum("checksum", None),
        LEShortField("id", 0),
        LEShortField("header_time", 0),
        LEShortField("size", None),
        LEShortField("iteration", 1),
        *(optional(_HeaderField(name)) for name in _HEADER_BITS),
        optional(OffWire("key_word")),
        optional(MaskedField("unparsed", lambda layer, rest: masked_payload(layer._reread())[-len(rest) :])),
        Derived("verdict", _verdict),
    ]

    def __init__(self, *args: Any, **fields: Any) -> None:
        self._as_read: _AsRead | None = None
        super().__init__(*args, **fields)
        self._captured -= fields.keys()

    def _pass_on(self, clone: Self) -> Self:
        clone._as_read = self._as_read
        return super()._pass_on(clone)

    @classmethod
    def dispatch_hook(cls, _pkt: bytes = b"", *args: Any, **options: Any) -> type[Packet]:
        udp = options.get("_underlayer")
        too_short = 0 < len(_pkt) < HEADER_SIZE
        if isinstance(udp, UDP) and (too_short or not _looks_like_ac(_read(_pkt, udp))):
            return _other_protocol(udp)
        return conf.raw_layer if too_short else cls

    def do_dissect(self, s: bytes) -> bytes:
        self._read_fields(s, 7)
        packet = _read(s, self.underlayer)
        readable = packet.optional_headers()  # none, in a damaged login
        headers = decode_headers(packet.flags, s)
        offset, fragments = HEADER_SIZE, packet.fragments[:_MAX_FRAGMENTS]
        if packet.secret_ranges and not readable:
            fragments = []
        for bit, start, end in header_spans(packet.flags, s):
            if (name := flag.NAMES[bit]) not in readable:
                fragments = []
                break
            header = self.fields[name] = _Header(headers[name])
            header.as_read = (deepcopy(headers[name]), s[start:end])
            offset = end
        end = offset + sum(fragment.size for fragment in fragments)
        if packet.key_word is not None:
            self.fields["key_word"] = packet.key_word
        if end < len(s):
            self.fields["unparsed"] = s[end:]
        implied = self._implied_flags() | (flag.BLOB_FRAGMENTS if fragments else 0)
        self._as_read = _AsRead(s, implied, packet.key_word, computed_values(self._layers_below()))
        return s[offset:end]

    def guess_payload_class(self, payload: bytes) -> type[Packet]:
        return ACFragment

    def _reread(self) -> TransportPacket:
        return _read(self.do_build(), self.underlayer)

    def _implied_flags(self) -> int:
        flags = sum(bit for name, bit in _HEADER_BITS.items() if self.getfieldval(name) is not None)
        if self.key_word is not None:
            flags |= flag.ENCRYPTED_CHECKSUM
        return flags | flag.BLOB_FRAGMENTS if isinstance(self.payload, ACFragment) else flags

    def post_build(self, pkt: bytes, pay: bytes) -> bytes:
        sequence, flags, checksum, sender, time, size, iteration = HEADER.unpack_from(pkt)
        headers_end = len(pkt) - len(self.getfieldval("unparsed"))
        body = pkt[HEADER_SIZE:headers_end] + pay + pkt[headers_end:]
        if self.flags is None:
            flags = self._implied_flags()
        needs_checksum = self.getfieldval("checksum") is None
        if self.size is None:
            size = len(body)
        if read := self._as_read:
            # Only the edit's own effect is added, so that a damaged packet keeps its damage.
            if "flags" in self._captured:
                implied = self._implied_flags()
                flags = flags & ~(read.implied_flags & ~implied) | implied & ~read.implied_flags
            if "size" in self._captured:
                size = (size + HEADER_SIZE + len(body) - len(read.data)) & 0xFFFF
            kept = HEADER.pack(sequence, flags, checksum, sender, time, size, iteration) + body
            is_edited = (kept, self.key_word) != (read.data, read.key_word)
            has_key = self.key_word is not None or not flags & flag.ENCRYPTED_CHECKSUM
            needs_checksum |= is_edited and has_key and "checksum" in self._captured
        rest = (sender, time, size, iteration)
        if needs_checksum:
            header = HEADER.pack(sequence, flags, 0, *rest)
            packet = parse_packet(header + body)
            key_word = self.key_word if flags & flag.ENCRYPTED_CHECKSUM else None
            pieces = [packet.optional_bytes, *map(bytes, packet.fragments)]
            checksum = packet_checksum(header, pieces, key_word or 0)
        return HEADER.pack(sequence, flags, checksum, *rest) + body

    def build_done(self, p: bytes) -> bytes:
        read = self._as_read
        if read and p.endswith(read.data + self.build_padding()):
            return p
        p = super().build_done(p)
        below = list(self._layers_below())
        if read is None and not any(layer.raw_packet_cache for layer in below):
            return p
        if read and "size" in self._captured and len(self.do_build()) > max(len(read.data), MAX_DATAGRAM):
            raise AcdissectError(f"the packet has grown past {MAX_DATAGRAM:,} bytes; {OUTGROWN}")
        for layer in below:
            layer.wirelen = None  # which `wrpcap` asks for after the bytes
        return renewed(p, self, below, read.below if read else {})

    def answers(self, other: Packet) -> bool:
        return any(layer.answers(other) for layer in self.iterpayloads() if isinstance(layer, ACMessage))

    def mysummary(self) -> Any:
        packet = self._reread()
        return f"AC seq={packet.sequence} {self.verdict} {flags_text(flag.flag_names(packet.flags))}", [UDP]


for _port in USUAL_PORTS:
    bind_bottom_up(UDP, AC, dport=_port)
    bind_bottom_up(UDP, AC, sport=_port)
bind_top_down(UDP, AC, sport=_ANY_CLIENT_PORT, dport=USUAL_PORTS[0])
