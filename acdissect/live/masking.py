"""Datagrams that are fit to be saved."""

from acdissect.messages.secrets import masked_payload
from acdissect.transport.datagram import Datagram
from acdissect.transport.packet import Packet, build_packet, parse_packet


def without_secrets(datagram: Datagram) -> Datagram:
    """Masks any password, and redoes the checksum: the old one is a plain sum over the password."""
    packet = Packet(datagram)
    blanked = masked_payload(packet)
    if blanked is packet.payload:
        return datagram
    if packet.reason not in (None, "no_seed"):
        return datagram._replace(payload=blanked)
    if "password" in packet.optional_headers().get("login_request", ()):
        start = packet.secret_ranges[0][0]  # the password's own length stays right
        blanked = blanked[:start] + packet.payload[start : start + 1] + blanked[start + 1 :]
    content = parse_packet(blanked)
    payload = build_packet(
        sequence=packet.sequence,
        flags=packet.flags,
        id=packet.id,
        header_time=packet.header_time,
        iteration=packet.iteration,
        headers=content.optional_bytes,
        fragments=content.fragments,
        key_word=packet.key_word,
    )
    return datagram._replace(payload=payload)
