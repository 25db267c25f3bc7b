"""Hash32, and the packet checksum that is made from it."""

import struct
from collections.abc import Callable, Iterable

MASK = 0xFFFFFFFF
# Stands in the checksum field while the header is hashed.
PLACEHOLDER = 0xBADD70DD

_Unpack = Callable[[bytes, int], tuple[int, ...]]
UNPACK_WORDS: list[_Unpack] = [struct.Struct(f"<{count}I").unpack_from for count in range(256)]


def hash_range(data: bytes, start: int, size: int) -> int:
    """Hash32 of `size` bytes from `start`, not yet cut to 32 bits."""
    if size < 1024:
        total = sum(UNPACK_WORDS[size >> 2](data, start), size << 16)
    else:
        total = sum(struct.unpack_from(f"<{size >> 2}I", data, start), size << 16)
    if leftover := size & 3:
        end = start + size
        if leftover == 2 and end <= len(data):
            return total + (data[end - 2] << 24 | data[end - 1] << 16)
        total += int.from_bytes(data[end - leftover : end]) << 32 - 8 * leftover
    return total


def hash32(data: bytes) -> int:
    return hash_range(data, 0, len(data)) & MASK


def packet_checksum(header: bytes, pieces: Iterable[bytes], key_word: int = 0) -> int:
    """The word for a packet's checksum field, whatever `header` holds there now.

    `pieces` are the optional headers as one block, then each fragment with its header.
    A cleartext checksum is one whose key word is 0.
    """
    header_part = hash32(header[:8] + PLACEHOLDER.to_bytes(4, "little") + header[12:])
    payload_part = sum(map(hash32, pieces)) & MASK
    return header_part + (payload_part ^ key_word) & MASK
