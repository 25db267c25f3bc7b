"""Masks the secrets of whole traffic, packet by packet. Every length stays as it was."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from acdissect.messages.catalogue import ENVELOPES, ROUTES
from acdissect.messages.message import Message, decode, possible_directions
from acdissect.messages.secrets import (
    STAR,
    WITH_ACCOUNTS,
    WITH_SECRETS,
    WITH_SENTENCES,
    masked,
    masked_commands,
    may_hold_account,
    may_hold_command,
)
from acdissect.transport.datagram import Direction, Endpoint
from acdissect.transport.flags import LOGIN_REQUEST
from acdissect.transport.headers import HEADER_SIZE, headers_end
from acdissect.transport.limits import MAX_FRAGMENT_DATA
from acdissect.transport.login import ACCOUNT_KEYS
from acdissect.transport.packet import FRAGMENT_HEADER, Blob, Fragment, Packet

CHECKSUM = slice(8, 12)

_SOUND = (None, "no_seed")
_REMEMBERED = 64  # logins, and messages that come in pieces
_LONGEST_BEGINNING = 8192
_ACTION, _EVENT = (slice(ENVELOPES[way].sub_opcode_at, ENVELOPES[way].size) for way in ("c2s", "s2c"))


def _opcodes(types: frozenset[str]) -> frozenset[bytes]:
    known = (one for route in ROUTES.values() for one in route.values())
    return frozenset(one.opcode.to_bytes(4, "little") for one in known if one.type in types)


_SECRET_OPCODES = _opcodes(WITH_SECRETS)
_WATCHED_OPCODES = _opcodes(WITH_ACCOUNTS) | _SECRET_OPCODES


def _harmless(envelope: str) -> frozenset[bytes]:
    """The opcodes of the types that have no place for a password."""
    known = [one for (_, name), route in ROUTES.items() if name == envelope for one in route.values()]
    risky = WITH_ACCOUNTS | WITH_SECRETS | WITH_SENTENCES
    opcodes = {one.opcode for one in known} - {one.opcode for one in known if one.type in risky}
    return frozenset(opcode.to_bytes(4, "little") for opcode in opcodes)


_HARMLESS = _harmless("none")
_HARMLESS_INSIDE = {
    one.prefix: (slice(one.sub_opcode_at, one.size), _harmless(one.name)) for one in ENVELOPES.values()
}
_HARMLESS_TYPES = frozenset(
    one
    for (_, envelope), route in ROUTES.items()
    for harmless in [_harmless(envelope)]
    for one in route.values()
    if one.opcode.to_bytes(4, "little") in harmless
)


def is_harmless(data: bytes) -> bool:
    """Whether the message that starts so is of a type that has no place for a password."""
    inside = _HARMLESS_INSIDE.get(data[:4])
    return data[inside[0]] in inside[1] if inside else data[:4] in _HARMLESS


def _is_watched(data: bytes) -> bool:
    """Whether the message may be of a type with an account or a secret, in an envelope or out."""
    return (
        data[:4] in _WATCHED_OPCODES or data[_EVENT] in _WATCHED_OPCODES or data[_ACTION] in _WATCHED_OPCODES
    )


def masked_payload(packet: Packet) -> bytes:
    """As far as one packet tells. The payload itself, unless it holds a secret."""
    return Masking().payload(packet)


class Masking:
    """Must be shown the packets of one capture in order."""

    def __init__(self) -> None:
        self._logins: dict[bytes, None] = {}  # patterns for each `account:password`
        self._echoes: re.Pattern[bytes] | None = None
        self._pieces: dict[tuple[Endpoint, int, int], list[bytes]] = {}

    def packets(self, packets: Iterable[Packet]) -> Iterator[Packet]:
        """Masks the messages and logins, in place. A verdict stays that of the bytes that travelled."""
        for packet in packets:
            if packet.flags & LOGIN_REQUEST or packet.reason not in _SOUND or self._echoes:
                self._mask(packet)
            else:
                for blob in packet.blobs:
                    if not is_harmless(data := blob.data) and self.message(data, packet.direction) != data:
                        self._mask(packet)
                        break
            yield packet

    def messages(self, packets: Iterable[Packet], file: str | None, duplicates: bool) -> Iterator[Message]:
        """Those of `self.packets`, at less cost: most can be told harmless by their type."""
        for packet in packets:
            if packet.flags & LOGIN_REQUEST or packet.reason not in _SOUND or self._echoes:
                self._mask(packet)
            for blob in packet.blobs:
                if duplicates or not blob.duplicate:
                    message = Message(packet, blob, file)
                    if message.type not in _HARMLESS_TYPES and self._mask_blob(blob, packet.direction):
                        message = Message(packet, blob, file)
                    yield message

    def _mask_blob(self, blob: Blob, direction: Direction) -> bool:
        """Gives whether it held a secret."""
        if (data := self.message(blob.data, direction)) == blob.data:
            return False
        blob.travelled, blob.data = blob.travelled or blob.data, data
        return True

    def _mask(self, packet: Packet) -> None:
        payload = self.payload(packet)
        has_secret = payload is not packet.payload
        for blob in packet.blobs:
            was_joined = blob.data is not packet.fragments[0].data and blob.data not in payload
            if has_secret or was_joined:
                self._mask_blob(blob, packet.direction)
        if has_secret:
            packet.fragments = [
                replace(fragment, data=payload[start : start + len(fragment.data)])
                for fragment, start in _places(packet)
            ]
            packet.payload, packet.checksum_word = payload, int.from_bytes(payload[CHECKSUM], "little")

    def payload(self, packet: Packet) -> bytes:
        """The payload itself, unless it holds a secret."""
        payload = packet.payload
        if not (packet.flags & LOGIN_REQUEST or packet.reason not in _SOUND or self._echoes):
            if not packet.fragments:
                return payload
            has_fields = _SECRET_OPCODES or 58 in payload  # a colon
            for fragment in packet.fragments:
                if fragment.count != 1 or (has_fields and _is_watched(fragment.data)):
                    break
            else:
                if not may_hold_command(payload):
                    return payload
        blanked = self._blanked(packet)
        if blanked == payload:
            return payload
        # The checksum is a plain sum, from which a short password could be worked out.
        blanked[CHECKSUM] = STAR * len(blanked[CHECKSUM])
        return bytes(blanked)

    def _blanked(self, packet: Packet) -> bytearray:
        payload = packet.payload
        blanked, end = bytearray(payload), HEADER_SIZE
        for fragment, start in _places(packet):
            end = start + len(fragment.data)
            blanked[start:end] = self._fragment(packet, fragment)
        if packet.checksum == "invalid" or packet.reason == "cut":
            blanked[end:] = self._remains(packet, end)
        if ranges := packet.secret_ranges:
            for start, end in ranges:
                blanked[start:end] = STAR * (end - start)
            self._follow_login(packet, blanked)
        return blanked

    def _follow_login(self, packet: Packet, blanked: bytearray) -> None:
        if not packet.optional_headers():
            return
        login = packet.optional_headers(show_secrets=True).get("login_request", {})
        start = packet.secret_ranges[0][0]
        if "password" in login and packet.payload[start] == login["len_credential"] - 1:
            blanked[start] = packet.payload[start]  # where it is wrong, it may be the password's first letter
        for key in ACCOUNT_KEYS:
            self.note_account(login.get(key, ""))

    def note_account(self, account: str) -> None:
        """Its password is masked only after its name: alone, the stars could point at a word of the game."""
        name, colon, password = account.partition(":")
        if not password.strip("*"):
            return
        for encoding in ("cp1252", "utf-16-le"):
            with suppress(UnicodeError):
                parts = (re.escape(text.encode(encoding)) for text in (name + colon, password))
                self._logins[b"%b(%b)" % tuple(parts)] = None
        self._logins = dict.fromkeys(list(self._logins)[-2 * _REMEMBERED :])
        if self._logins:
            longest_first = sorted(self._logins, key=len, reverse=True)
            self._echoes = re.compile(b"|".join(longest_first), re.IGNORECASE)

    def _without_echoes(self, data: bytes) -> bytes:
        def starred(found: re.Match[bytes]) -> bytes:
            password = found[found.lastindex or 0]
            return found[0][: -len(password)] + re.sub(rb"[^\0]", STAR, password)

        return self._echoes.sub(starred, data) if self._echoes and b":" in data else data

    def message(self, data: bytes, direction: Direction | None) -> bytes:
        if may_hold_command(data) or (_is_watched(data) and (_SECRET_OPCODES or may_hold_account(data))):
            data = masked(decode(data, direction or possible_directions(data)[0])).data
        return self._without_echoes(data)

    def _fragment(self, packet: Packet, fragment: Fragment) -> bytes:
        data, index, direction = fragment.data, fragment.index, getattr(packet, "direction", None)
        if fragment.count == 1 and not index:
            return self.message(data, direction)
        # A piece is masked as the end of the message so far.
        key = (packet.source, fragment.id, fragment.sequence)
        if not index and (_is_watched(data) or len(data) < MAX_FRAGMENT_DATA or may_hold_command(data)):
            self._pieces.setdefault(key, [])
            if len(self._pieces) > _REMEMBERED:
                del self._pieces[next(iter(self._pieces))]
        pieces = self._pieces.get(key)
        if (
            pieces is None
            or index > len(pieces)
            or len(before := b"".join(pieces[:index])) > _LONGEST_BEGINNING
        ):
            return self._without_echoes(masked_commands(data, from_server=direction == "s2c"))
        pieces[index : index + 1] = [data]
        return self.message(before + data, direction)[len(before) :]

    def _remains(self, packet: Packet, start: int) -> bytes:
        """What follows the last whole fragment of a damaged packet may be the start of another."""
        rest = packet.payload[start:]
        if packet.reason in ("cut", "unparsable"):
            skip = max(headers_end(packet.flags, packet.payload) - start, 0) + FRAGMENT_HEADER.size
            rest = rest[:skip] + self.message(rest[skip:], getattr(packet, "direction", None))
        return self._without_echoes(masked_commands(rest))


def _places(packet: Packet) -> list[tuple[Fragment, int]]:
    """Where the data of each fragment starts in the payload."""
    places, end = [], headers_end(packet.flags, packet.payload)
    for fragment in packet.fragments:
        places.append((fragment, end + FRAGMENT_HEADER.size))
        end += fragment.size
    return places
