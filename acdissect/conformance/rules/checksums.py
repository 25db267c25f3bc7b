"""Checksums and the key stream."""

from acdissect.conformance.rules.evidence import SessionEvidence
from acdissect.conformance.rules.rule import Rule
from acdissect.transport.flags import BLOB_FRAGMENTS, NAMES, RETRANSMISSION
from acdissect.transport.headers import HEADER_SIZE, header_spans
from acdissect.transport.keystream import MAX_SKIP
from acdissect.transport.packet import FRAGMENT_HEADER, Packet

_NOT_FROM_ACE = "Does not do this. The client will drop the packet."
_ONE_WORD_EACH = "Each new keyed packet takes the next word of the sender's stream."

BAD_CHECKSUM = Rule(
    "bad-checksum",
    "error",
    "A checksum is wrong, and the key stream is not the cause.",
    "Sums the header, the optional headers, and each fragment's header and data as separate blocks.",
    "Drops the packet in silence, and asks for it again once two more have come.",
    _NOT_FROM_ACE,
)
MALFORMED_PACKET = Rule(
    "malformed-packet",
    "error",
    "The sizes in a packet do not add up.",
    "The size field counts the bytes after the 20-byte header, and a fragment's size includes its own 16.",
    "Drops the packet in silence if a size overruns it, and ignores bytes past the stated size.",
    _NOT_FROM_ACE,
)
KEY_STREAM_SLIPPED = Rule(
    "key-stream-slipped",
    "error",
    "A packet is intact, but its key word is used up or too far ahead.",
    _ONE_WORD_EACH,
    "Takes a word once and looks 256 words ahead, less those skipped so far. Drops any other packet.",
    _NOT_FROM_ACE,
)
KEY_STREAM_LOST = Rule(
    "key-stream-lost",
    "error",
    "Keyed checksums fail one after another.",
    "Keys the client's packets with ISAAC from the client seed, and the server's from the server seed.",
    "Drops every such packet, and the session times out.",
    _NOT_FROM_ACE,
)
KEY_WORD_SKIPPED = Rule(
    "key-word-skipped",
    "warning",
    "A key word was drawn and never used.",
    _ONE_WORD_EACH,
    "Accepts it, but counts every skipped word against an allowance of 256 for the session.",
    "Skips none.",
)
RETRANSMISSION_REKEYED = Rule(
    "retransmission-rekeyed",
    "warning",
    "A retransmission has a new key word.",
    "Sends the packet again under its first key word.",
    "Accepts it, but the first word then counts against an allowance of 256 for the session.",
    "Keeps the first word.",
)
UNKEYED_PACKET = Rule(
    "unkeyed-packet",
    "warning",
    "Fragments travel under a cleartext checksum.",
    "Keys every packet that carries fragments.",
    "Accepts it.",
    "Keys them too.",
)

_RUN = 3  # this many wrong keys in a row are not damage


class Checksums:
    """Watches one direction of a connection."""

    def __init__(self, session: SessionEvidence) -> None:
        self._session = session
        self._failures: list[Packet] = []  # the first few since the last good keyed packet
        self._sequence = self._index = -1  # of the keyed packet with the highest word
        self._unbroken = False  # every packet since that one has been seen
        self._next_sequence = -1
        self._keys_acks = False
        self._skipped = 0

    def invalid(self, packet: Packet) -> None:
        report, number = self._session.report, packet.sequence
        self._unbroken = False
        if packet.reason == "unparsable":
            report(MALFORMED_PACKET, packet, _why_malformed(packet))
        elif packet.reason == "mismatch":
            report(BAD_CHECKSUM, packet, f"The cleartext checksum of packet {number} does not match.")
        elif packet.reason == "wrong_key":
            self._wrong_key(packet)
        else:
            fault = "an earlier packet has used" if packet.reason == "key_reused" else "is too far ahead"
            what = f"Packet {number} is intact, but has key word {packet.key_index}, which {fault}."
            report(KEY_STREAM_SLIPPED, packet, what)

    def _wrong_key(self, packet: Packet) -> None:
        failures = self._failures
        if len(failures) == _RUN:
            lost = [packet]
        elif failures and failures[-1].payload == packet.payload:
            return  # captured twice
        else:
            failures.append(packet)
            lost = failures if len(failures) == _RUN else []
        for each in lost:
            what = "No keyed checksum fits any more: the seed, the generator or the way of summing is wrong."
            self._session.report(KEY_STREAM_LOST, each, what)

    def sound(self, packet: Packet) -> None:
        index, number = packet.key_index, packet.sequence
        if index is None:
            if packet.key_word is None and packet.fragments and packet.checksum == "valid":
                self._session.report(UNKEYED_PACKET, packet, "A packet with fragments is not keyed.")
                self._next_sequence += number == self._next_sequence
            return
        if self._failures:
            self.finish()
        if not number:
            self._keys_acks = True  # the loss of one leaves no gap, and looks like a skipped word
        elif index > self._index:
            if packet.flags & RETRANSMISSION and number <= self._sequence:
                what = f"Packet {number} was sent again with a new key word."
                self._session.report(RETRANSMISSION_REKEYED, packet, what)
            else:
                if index > self._index + 1 and number == self._next_sequence:
                    self._skip(packet, index - self._index - 1)
                self._sequence, self._next_sequence = number, number + 1
            self._index, self._unbroken = index, True

    def _skip(self, packet: Packet, words: int) -> None:
        if self._keys_acks or not self._unbroken:
            return
        self._skipped += words
        what = f"The key stream jumps by {words} before packet {packet.sequence}"
        if self._skipped > MAX_SKIP:
            what += f", which makes {self._skipped} skipped words in all."
            self._session.report(KEY_STREAM_SLIPPED, packet, what)
        else:
            self._session.report(KEY_WORD_SKIPPED, packet, what + ".")

    def finish(self) -> None:
        if len(self._failures) < _RUN:
            for packet in self._failures:
                what = f"The keyed checksum of packet {packet.sequence} fits no word of the key stream."
                self._session.report(BAD_CHECKSUM, packet, what)
        self._failures = []


def _why_malformed(packet: Packet) -> str:
    length = len(packet.payload)
    if length < 20:
        return f"The datagram has {length} bytes, which is less than a packet header."
    if packet.size != length - 20:
        return f"The header announces {packet.size} bytes, and {length - 20} follow."
    end = HEADER_SIZE
    for bit, start, end in header_spans(packet.flags, packet.payload):
        if end > length:
            return _why_unreadable(packet.payload, NAMES[bit], start, end)
    end += sum(fragment.size for fragment in packet.fragments)
    if not packet.flags & BLOB_FRAGMENTS:
        return f"At offset {end}, {length - end} bytes follow the last header, and no flag announces them."
    if length - end < FRAGMENT_HEADER.size:
        return f"At offset {end}, {length - end} bytes are left, which is less than a fragment's header."
    size = FRAGMENT_HEADER.unpack_from(packet.payload, end)[3]
    return f"At offset {end + 10}, a fragment's size is {size}, and {length - end} bytes are left for it."


def _why_unreadable(payload: bytes, name: str, start: int, end: int) -> str:
    left = len(payload) - start
    if name in ("request_retransmit", "reject_retransmit") and left >= 4:
        count, held = (end - start) // 4 - 1, left // 4 - 1
        return f"At offset {start}, {name}.num_sequences is {count}, and the packet has room for {held}."
    return f"At offset {start}, the optional header {name} needs {end - start} bytes, and has {left}."
