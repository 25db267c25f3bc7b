"""Makes a capture fit to publish.

Every packet is built anew from what was understood of it, so whatever is not understood cannot get through.
The input is read to learn what is private, and again to write. The messages that span several fragments are
scrubbed in between, which takes a third reading if they are too many to keep.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from hashlib import blake2b

from acdissect.capture import CaptureFile
from acdissect.errors import Warn
from acdissect.messages.message import decode
from acdissect.sharing.addresses import Addresses
from acdissect.sharing.files import Read, captures_in, each_once, rereadable, write_output
from acdissect.sharing.private import Private
from acdissect.sharing.stand_ins import StandIns
from acdissect.traffic import Traffic
from acdissect.transport import flags as flag
from acdissect.transport.datagram import Datagram, Direction
from acdissect.transport.headers import HEADER_SIZE, Fields, header_spans
from acdissect.transport.limits import CLIENT_VERSION
from acdissect.transport.login import ACCOUNT_KEYS, MASKED
from acdissect.transport.packet import HEADER, Fragment, Packet, build_packet
from acdissect.transport.tracker import TransportOptions

# A wrong checksum is a sum over the original bytes, so another wrong one takes its place.
_WRONG_WORD = 0x0BADC0DE
_MOST_KEPT_PACKETS = 10_000
_PRIVATE_HEADERS = flag.LOGIN_REQUEST | flag.REFERRAL | flag.LOGON_SERVER_ADDR | flag.CONNECT_REQUEST


@dataclass
class Scrubbing:
    """What was done."""

    captures: int = 0
    packets: int = 0
    accounts: dict[str, str] = field(default_factory=dict)  # each to its stand-in
    players: dict[str, str] = field(default_factory=dict)
    addresses: dict[str, str] = field(default_factory=dict)
    credentials: int = 0
    typed_texts: int = 0
    other_frames: int = 0
    undecodable_messages: int = 0
    incomplete_messages: int = 0
    damaged_packets: int = 0


def scrub(
    paths: Sequence[str],
    output: str,
    options: TransportOptions,
    warn: Warn,
    *,
    keep_chat: bool = False,
    read: Read = CaptureFile.datagrams,
) -> Scrubbing:
    """Several captures are written one after the other, with the same stand-ins."""
    done, private, addresses = Scrubbing(), Private(), Addresses()
    options = replace(options, show_secrets=True)
    warn_once = each_once(warn)

    def packets(file: CaptureFile) -> Iterator[Packet]:
        return Traffic(read(file), options, lambda text: None).packets()

    def datagrams() -> Iterator[Datagram]:
        files = [rereadable(file) for file in captures_in(paths, warn_once)]
        with_pieces: dict[CaptureFile, list[Packet]] = {}
        room = _MOST_KEPT_PACKETS
        for file in files:
            traffic, kept = Traffic(read(file), options, warn_once, file), []
            for packet in traffic.packets():
                private.learn(packet)
                for fragment in packet.fragments:
                    if fragment.count > 1 and room:
                        kept.append(packet)
                        room -= 1
                        break
                addresses.endpoint(packet.source)
                addresses.endpoint(packet.destination)
            if room:
                with_pieces[file] = kept
            done.captures += 1
            done.other_frames += file.frames - traffic.tracker.counts.packets
            done.incomplete_messages += traffic.tracker.counts.incomplete
        stand_ins = StandIns(private, addresses.stand_ins, keep_chat=keep_chat)
        if stand_ins.game_words:
            warn("a password is also in the game's own text, where it stays: stars would point it out")
        for file in files:
            rewriter = _Rewriter(stand_ins, addresses, done, options.trust_invalid)
            rewriter.plan(with_pieces.pop(file) if file in with_pieces else packets(file))
            yield from map(rewriter.datagram, packets(file))
        done.addresses = addresses.stand_ins
        for names, replaced in ((stand_ins.accounts, done.accounts), (stand_ins.players, done.players)):
            replaced |= {name: stand_ins.name(name) for key, name in names.items() if key in stand_ins.used}

    write_output(output, datagrams(), paths)
    return done


def _message_key(packet: Packet, sequence: int, id_word: int) -> tuple[int, str, int, int]:
    return packet.connection, packet.direction, sequence, id_word


def _piece_key(packet: Packet, fragment: Fragment) -> bytes:
    """The same for every copy of a fragment."""
    stream = f"{packet.connection}{packet.direction}".encode()
    return blake2b(stream + bytes(fragment), digest_size=16).digest()


def _blank_headers(packet: Packet) -> bytes:
    """A damaged flag makes a header out of a message's bytes. Only the length of a list is kept."""
    blank = b""
    for bit, start, end in header_spans(packet.flags, packet.payload):
        is_list = bit & (flag.REQUEST_RETRANSMIT | flag.REJECT_RETRANSMIT)
        blank += packet.payload[start : start + 4 if is_list else start].ljust(end - start, b"\0")
    return blank


class _Rewriter:
    """Rebuilds the packets of one capture."""

    def __init__(
        self, stand_ins: StandIns, addresses: Addresses, done: Scrubbing, trust_invalid: bool
    ) -> None:
        self._stand_ins = stand_ins
        self._addresses = addresses
        self._done = done
        self._trust_invalid = trust_invalid
        # The pieces of longer messages that may be written: their new bytes, or None for the old ones.
        self._pieces: dict[bytes, bytes | None] = {}
        # Old to new. A copy of a login is known by its checksum, even when it is damaged elsewhere.
        self._login_checksums: dict[int, bytes] = {}

    def plan(self, packets: Iterable[Packet]) -> None:
        waiting: dict[tuple[int, str, int, int], dict[int, Fragment]] = {}
        for packet in filter(self._is_trusted, packets):
            for fragment in packet.fragments:
                if fragment.count > 1:
                    key = _message_key(packet, fragment.sequence, fragment.id)
                    waiting.setdefault(key, {})[fragment.index] = fragment
            for blob in packet.blobs:
                key = _message_key(packet, blob.sequence, blob.id)
                found = waiting.get(key, {})
                count = found[0].count if 0 in found else 0
                pieces = [found[index] for index in range(count) if index in found]
                if pieces and b"".join(piece.data for piece in pieces) == blob.data:
                    del waiting[key]
                    if data := self._message(blob.data, packet.direction, counts=not blob.duplicate):
                        self._allow(packet, pieces, data)

    def _allow(self, packet: Packet, pieces: list[Fragment], data: bytes) -> None:
        start = 0
        for piece in pieces:
            new, key = data[start : start + len(piece.data)], _piece_key(packet, piece)
            start += len(piece.data)
            if earlier := self._pieces.get(key):
                # Retail reuses ids, so two messages can share a piece. What either hides stays hidden.
                new = bytes(a if a != old else b for old, a, b in zip(piece.data, earlier, new, strict=True))
            self._pieces[key] = None if new == piece.data else new

    def _is_trusted(self, packet: Packet) -> bool:
        return packet.checksum != "invalid" or self._trust_invalid

    def _message(self, data: bytes, direction: Direction, *, counts: bool) -> bytes | None:
        message = decode(data, direction)
        if message.status != "ok":
            self._done.undecodable_messages += counts
            return None
        scrubbed, typed = self._stand_ins.message(message)
        self._done.typed_texts += typed * counts
        return scrubbed

    def _fragments(self, packet: Packet) -> Iterator[Fragment]:
        new = {(blob.sequence, blob.id) for blob in packet.blobs if not blob.duplicate}
        for fragment in packet.fragments if self._is_trusted(packet) else ():
            if fragment.count == 1 and fragment.index == 0:
                counts = (fragment.sequence, fragment.id) in new
                if data := self._message(fragment.data, packet.direction, counts=counts):
                    yield fragment if data == fragment.data else replace(fragment, data=data)
            elif (key := _piece_key(packet, fragment)) in self._pieces:
                yield replace(fragment, data=self._pieces[key] or fragment.data)

    def _headers(self, packet: Packet) -> dict[str, Fields] | bytes:
        if packet.flags & flag.BLOB_FRAGMENTS and not self._is_trusted(packet):
            return _blank_headers(packet)
        if not (packet.reason == "cut" or packet.flags & _PRIVATE_HEADERS):
            return packet.optional_bytes
        headers = packet.optional_headers(show_secrets=True)
        for address in (headers.get("logon_server_addr"), headers.get("referral", {}).get("server")):
            if address:
                address["address"] = self._addresses.host(address["address"])
        if packet.flags & flag.LOGIN_REQUEST:
            headers["login_request"] = self._login(headers.get("login_request", {}))
        return headers

    def _login(self, login: Fields) -> Fields:
        for key in ACCOUNT_KEYS:
            name, _, password = login.get(key, "").partition(":")
            login[key] = self._stand_ins.name(name) + (f":{MASKED}" if password else "")
            self._done.credentials += bool(password)
        if not (version := login.get("client_version", CLIENT_VERSION)).replace(".", "").isdecimal():
            login["client_version"] = "*" * len(version)
        # Not even the length of a secret is kept.
        for key, stand_in in (("password", MASKED), ("ticket", MASKED.encode().hex())):
            if key in login:
                login[key] = stand_in
                self._done.credentials += 1
        return login

    def datagram(self, packet: Packet) -> Datagram:
        self._done.packets += 1
        is_cut = packet.reason == "cut"
        self._done.damaged_packets += is_cut or packet.reason == "unparsable" or not self._is_trusted(packet)
        ends = (self._addresses.endpoint(packet.source), self._addresses.endpoint(packet.destination))
        return Datagram(packet.frame, packet.time, *ends, self._payload(packet), is_cut)

    def _payload(self, packet: Packet) -> bytes:
        """Bytes that get the same verdict as the packet's own."""
        if packet.reason in ("unparsable", "cut"):
            return self._remains(packet)
        key_word = packet.key_word
        if packet.reason == "wrong_key" or (packet.reason == "no_seed" and packet.secret_ranges):
            key_word = _WRONG_WORD
        payload = self._build(packet, key_word)
        checksum = payload[8:12]
        if packet.reason == "mismatch":
            checksum = _WRONG_WORD.to_bytes(4, "little")
        elif packet.reason == "wrong_key":
            checksum = self._login_checksums.get(packet.checksum_word, checksum)
        elif packet.flags & flag.LOGIN_REQUEST:
            self._login_checksums[packet.checksum_word] = checksum
        return payload[:8] + checksum + payload[12:]

    def _build(self, packet: Packet, key_word: int | None) -> bytes:
        fragments = list(self._fragments(packet)) if packet.fragments else []
        is_sound = packet.reason in (None, "no_seed") and key_word == packet.key_word
        if is_sound and fragments == packet.fragments and not packet.flags & _PRIVATE_HEADERS:
            return packet.payload  # building it would give the same bytes
        return build_packet(
            sequence=packet.sequence,
            flags=packet.flags & ~flag.BLOB_FRAGMENTS if packet.fragments else packet.flags,
            id=packet.id,
            header_time=packet.header_time,
            iteration=packet.iteration,
            headers=self._headers(packet),
            fragments=fragments,
            key_word=key_word,
        )

    def _remains(self, packet: Packet) -> bytes:
        """What can be kept of a packet whose end is missing or makes no sense. It claims one byte more."""
        if packet.flags & ~flag.KNOWN:
            return HEADER.pack(0, 0, 0, 0, 0, 1, 0)  # even the header may be text
        is_usable = packet.reason == "cut" or (self._trust_invalid and packet.fragments)
        body = self._build(packet, None)[HEADER_SIZE:] if is_usable else b""
        rest = (packet.id, packet.header_time, len(body) + 1, packet.iteration)
        return HEADER.pack(packet.sequence, packet.flags, 0, *rest) + body
