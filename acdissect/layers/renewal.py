"""Renews the lengths and checksums of UDP and IP under a packet that has been edited.

Scapy builds those layers first, and keeps what it dissected. Only `build_done` comes after them, so it
builds them again. The fields themselves keep their values, as they do in any dissected layer.
"""

from collections.abc import Iterable
from typing import Any

from scapy.layers.inet import IP, UDP
from scapy.layers.inet6 import IPv6
from scapy.packet import Packet, Padding, Raw

_COMPUTED: dict[type[Packet], tuple[str, ...]] = {
    UDP: ("len", "chksum"),
    IP: ("len", "chksum"),
    IPv6: ("plen",),
}

# By a layer's distance below the packet, and the field's name.
Computed = dict[tuple[int, str], Any]


def computed_values(below: Iterable[Packet]) -> Computed:
    return {
        (depth, name): layer.fields.get(name)
        for depth, layer in enumerate(below)
        for name in _COMPUTED.get(type(layer), ())
    }


def renewed(whole: bytes, packet: Packet, below: list[Packet], as_read: Computed) -> bytes:
    """`whole` ends with `packet`, and starts at any layer. What was assigned since `as_read` is kept."""
    stale = [
        (depth, name)
        for (depth, name), value in computed_values(below).items()
        if value is not None
        and (below[depth].raw_packet_cache is not None or value == as_read.get((depth, name)))
    ]
    if not stale:
        return whole
    stack: Packet = Raw(packet.do_build()) / Padding(packet.build_padding())
    for depth, layer in enumerate(below[: max(stale)[0] + 1]):
        fields = {name: value for name, value in layer.fields.items() if (depth, name) not in stale}
        stack = layer.clone_with(payload=stack, **fields)
        stack.overloaded_fields, stack.raw_packet_cache = layer.overloaded_fields, None
    fresh = bytes(stack)[-len(whole) :]
    return whole[: -len(fresh)] + fresh
