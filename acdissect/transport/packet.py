"""One datagram, taken apart or put together, with no knowledge of the others."""

import struct
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from acdissect.transport.checksum import PLACEHOLDER, UNPACK_WORDS, hash_range, packet_checksum
from acdissect.transport.datagram import Datagram, Direction
from acdissect.transport.flags import BLOB_FRAGMENTS, ENCRYPTED_CHECKSUM, LOGIN_REQUEST
from acdissect.transport.headers import (
    HEADER_SIZE,
    USUAL_ENDS,
    Fields,
    decode_headers,
    encode_headers,
    header_spans,
    headers_end,
)
from acdissect.transport.login import (
    ACCOUNT_KEYS,
    MASKED,
    USUAL_START,
    account_passwords,
    masked_account,
    read_login,
)

Verdict = Literal["valid", "invalid", "unverifiable"]
Reason = Literal[
    "no_seed", "cut", "key_out_of_reach", "unparsable", "mismatch", "wrong_key", "key_ahead", "key_reused"
]

REASON_TEXTS: dict[Reason, str] = {
    "no_seed": "the capture lacks the seed",
    "cut": "the capture tool kept only the start of the packet",
    "key_out_of_reach": "the key word is too far from the last one to look for",
    "unparsable": "the packet's sizes do not add up",
    "mismatch": "the cleartext checksum does not match",
    "wrong_key": "the checksum fits no word of the key stream",
    "key_ahead": "the key word is too far ahead in the key stream",
    "key_reused": "another packet has used the key word",
}

HEADER = struct.Struct("<3I4H")
FRAGMENT_HEADER = struct.Struct("<2I4H")
_unpack_header = HEADER.unpack_from
_unpack_fragment = FRAGMENT_HEADER.unpack_from
_new = object.__new__
_UNPACK_HEADERS = {20 + size: UNPACK_WORDS[size >> 2] for size in range(2, 64, 2)}  # by their end
_HEADER_HASH_BASE = (HEADER_SIZE << 16) + PLACEHOLDER


@dataclass(slots=True)
class Fragment:
    """A piece of a message. `sequence` and `id` together name the message."""

    sequence: int
    id: int
    count: int
    index: int
    queue: int
    data: bytes

    @property
    def size(self) -> int:
        return FRAGMENT_HEADER.size + len(self.data)

    def __bytes__(self) -> bytes:
        header = FRAGMENT_HEADER.pack(self.sequence, self.id, self.count, self.size, self.index, self.queue)
        return header + self.data


@dataclass(slots=True)
class Blob:
    """The bytes of a whole message."""

    sequence: int
    id: int
    queue: int
    data: bytes
    duplicate: bool  # the same id and bytes have come before
    frames: tuple[int, ...]  # the frames that carried it, in order
    packet: int = 0  # the highest sequence of the packets that carried it
    travelled: bytes | None = None  # where `data` has been masked


class Packet:
    """A datagram read as Asheron's Call. Any bytes will do: damage shows in `checksum` and `reason`.

    A `Tracker` judges keyed checksums and sets `direction`, `session`, `connection` and `blobs`.
    `key_word` is the word that would make a keyed checksum right, and `key_index` its place in the stream.
    """

    __slots__ = (
        "blobs",
        "checksum",
        "checksum_word",
        "connection",
        "destination",
        "direction",
        "flags",
        "fragments",
        "frame",
        "header_time",
        "id",
        "iteration",
        "key_index",
        "key_word",
        "payload",
        "reason",
        "sequence",
        "session",
        "size",
        "source",
        "time",
    )

    blobs: Sequence[Blob]
    checksum: Verdict
    checksum_word: int
    connection: int
    direction: Direction
    flags: int
    fragments: list[Fragment]
    header_time: int
    id: int
    iteration: int
    key_index: int | None
    key_word: int | None
    reason: Reason | None
    sequence: int
    session: int
    size: int

    def __init__(self, datagram: Datagram) -> None:
        # This runs for every packet of every capture, so it reads and hashes in one pass.
        self.frame, self.time, self.source, self.destination, payload, cut, _ = datagram
        self.payload = payload
        self.key_word = self.key_index = None
        self.blobs = ()
        self.fragments = fragments = []
        length = len(payload)
        header = _unpack_header(payload if length >= 20 else payload.ljust(20, b"\0"))
        sequence, flags, checksum, sender, time, size, iteration = header
        self.sequence, self.flags, self.checksum_word = sequence, flags, checksum
        self.id, self.header_time = sender, time
        self.size, self.iteration = size, iteration

        offset = USUAL_ENDS.get(flags) or headers_end(flags, payload)
        if not 20 < offset <= length:
            payload_hash = 0
        elif unpack_headers := _UNPACK_HEADERS.get(offset):
            payload_hash = sum(unpack_headers(payload, 20), offset - 20 << 16)
            if offset & 2:  # the last two bytes count the other way round
                payload_hash += payload[offset - 2] << 24 | payload[offset - 1] << 16
        else:
            payload_hash = hash_range(payload, 20, offset - 20)
        if flags & BLOB_FRAGMENTS:
            while offset + 16 <= length:
                message, id_word, count, fragment_size, index, queue = _unpack_fragment(payload, offset)
                end = offset + fragment_size
                if fragment_size < 16 or end > length:
                    break
                fragments.append(new := _new(Fragment))  # half the cost of calling the class
                new.sequence, new.id, new.count = message, id_word, count
                new.index, new.queue, new.data = index, queue, payload[offset + 16 : end]
                if fragment_size & ~0x3FC:
                    payload_hash += hash_range(payload, offset, fragment_size)
                else:  # whole words, and few enough for the table
                    payload_hash += sum(
                        UNPACK_WORDS[fragment_size >> 2](payload, offset), fragment_size << 16
                    )
                offset = end

        if offset != length or size != length - 20:
            if cut and length < 20 + size:
                self.checksum, self.reason = "unverifiable", "cut"
            else:
                self.checksum, self.reason = "invalid", "unparsable"
            return
        header_hash = _HEADER_HASH_BASE + sequence + flags + (sender + size + (time + iteration << 16))
        key_word = (checksum - header_hash ^ payload_hash) & 0xFFFFFFFF
        if flags & ENCRYPTED_CHECKSUM:
            self.key_word = key_word
            self.checksum, self.reason = "unverifiable", "no_seed"
        elif key_word:
            self.checksum, self.reason = "invalid", "mismatch"
        else:
            self.checksum, self.reason = "valid", None

    def __repr__(self) -> str:
        return f"<Packet frame={self.frame} sequence={self.sequence} flags={self.flags:#x} {self.checksum}>"

    @property
    def optional_bytes(self) -> bytes:
        """The optional headers as they travelled, secrets included."""
        return self.payload[HEADER_SIZE : headers_end(self.flags, self.payload)]

    def optional_headers(self, *, show_secrets: bool = False) -> dict[str, Fields]:
        """The optional headers that have a body, by name."""
        headers = decode_headers(self.flags, self.payload)
        if show_secrets or not (secrets := self.secret_ranges):
            return headers
        if secrets[0][0] == HEADER_SIZE:
            return {}  # in a damaged login, any field may hold the password
        login = headers["login_request"]
        login.update(dict.fromkeys(login.keys() & {"password", "ticket"}, MASKED))
        login.update({key: masked_account(login[key]) for key in ACCOUNT_KEYS})
        return headers

    @property
    def secret_ranges(self) -> list[tuple[int, int]]:
        """Start and end of each part of `payload` that may hold a secret, the credential first."""
        payload = self.payload
        intact = self.checksum == "valid" or self.reason == "no_seed"
        if not (self.flags & LOGIN_REQUEST or (not intact and USUAL_START in payload[:32])):
            return []
        start, in_accounts = HEADER_SIZE, []
        if intact:
            offset = next(at for bit, at, _ in header_spans(self.flags, payload) if bit == LOGIN_REQUEST)
            if login := read_login(payload[offset:]):
                start = offset + login[1]
                in_accounts = [(offset + a, offset + b) for a, b in account_passwords(payload[offset:])]
        return ([(start, len(payload))] if start < len(payload) else []) + in_accounts


def parse_packet(payload: bytes) -> Packet:
    """Reads bytes that come from nowhere in particular. A keyed checksum stays unverifiable."""
    return Packet(Datagram(0, 0.0, ("", 0), ("", 0), payload))


def build_packet(
    *,
    sequence: int = 0,
    flags: int = 0,
    id: int = 0,
    header_time: int = 0,
    iteration: int = 0,
    headers: Mapping[str, Fields] | bytes = b"",
    fragments: Iterable[Fragment] = (),
    key_word: int | None = None,
) -> bytes:
    """A datagram with its size and checksum computed.

    The flags that `fragments`, `key_word` and decoded `headers` call for are added to `flags`.
    """
    if not isinstance(headers, bytes):
        header_flags, headers = encode_headers(headers)
        flags |= header_flags
    pieces = [headers, *map(bytes, fragments)]
    if len(pieces) > 1:
        flags |= BLOB_FRAGMENTS
    if key_word is not None:
        flags |= ENCRYPTED_CHECKSUM
    body = b"".join(pieces)
    rest = (id, header_time, len(body), iteration)
    checksum = packet_checksum(HEADER.pack(sequence, flags, 0, *rest), pieces, key_word or 0)
    return HEADER.pack(sequence, flags, checksum, *rest) + body
