"""Masks passwords and tickets in bytes, keeping every length."""

import re

from acdissect.messages.message import Message
from acdissect.schema.password_commands import PASSWORD_COMMANDS
from acdissect.transport.packet import Packet

# A game action Talk, and its text up to the command's name.
_PASSWORD_COMMAND = re.compile(
    rb"\x15\0\0\0(..)([@/][@/ ]*(?:sudo +)?(?:%b) )" % "|".join(PASSWORD_COMMANDS).encode(),
    re.DOTALL | re.IGNORECASE,
)
_TALK = 0x15
_CHECKSUM = (8, 12)


def _blank(data: bytes, ranges: list[tuple[int, int]]) -> bytes:
    for start, end in ranges:
        data = data[:start] + b"*" * len(data[start:end]) + data[end:]
    return data


def _command_ranges(data: bytes) -> list[tuple[int, int]]:
    matches = _PASSWORD_COMMAND.finditer(data)
    return [
        (match.end(), max(match.end(), match.start(2) + int.from_bytes(match[1], "little")))
        for match in matches
    ]


def masked(message: Message) -> Message:
    """The message itself, unless it holds a password."""
    if message.sub_opcode != _TALK or not (ranges := _command_ranges(message.data)):
        return message
    return message.with_data(_blank(message.data, ranges))


def masked_payload(packet: Packet) -> bytes:
    ranges = packet.secret_ranges + _command_ranges(packet.payload)
    # The checksum is a plain sum, from which a short password could be worked out.
    return _blank(packet.payload, [*ranges, _CHECKSUM]) if ranges else packet.payload
