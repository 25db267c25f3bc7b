"""Collects what a capture holds that is private: names, passwords and typed text."""

import re
from contextlib import suppress

from acdissect.messages.message import Message, decode
from acdissect.messages.secrets import masked
from acdissect.schema.codecs import decode_bytes, encode_text
from acdissect.sharing.phrases import fold
from acdissect.sharing.texts import Text, has_text, parts
from acdissect.transport.flags import LOGIN_REQUEST
from acdissect.transport.packet import Packet

_ARGUMENT = re.compile(r'"([^"]+)"|(\S+)')
_MARKS = "+ \0"  # ACE puts a plus before the names of staff


def bare_name(text: str) -> str:
    return text.strip(_MARKS)


def spellings(text: str) -> list[str]:
    """The text, and what it turns into where UTF-8 and Windows-1252 are taken for each other."""
    found = [text]
    if not text.isascii():
        with suppress(ValueError):
            found.append(encode_text(text, "cp1252").decode())
        with suppress(ValueError):
            forms = (text, text.lower(), text.upper())
            found += [decode_bytes(form.encode(), "cp1252") for form in forms]
    return found


class Private:
    """Keys are in lower case, and in the order in which they were first seen."""

    def __init__(self) -> None:
        self.accounts: dict[str, str] = {}  # to the first spelling
        self.secrets: set[str] = set()
        self.typed: set[str] = set()
        self.other_names: set[str] = set()  # of objects that are no players
        self._players: dict[str, str] = {}
        self._authors: set[str] = set()  # of the game's own books, who also sign them as scribes
        self._named: dict[str, str] = {}  # names that the schema calls a player's
        self._doubtful: dict[str, str] = {}  # names that came without an id, as in combat

    def players(self) -> dict[str, str]:
        doubtful = {key: name for key, name in self._doubtful.items() if key not in self.other_names}
        named = {key: name for key, name in self._named.items() if key not in self._authors}
        return self._players | named | doubtful

    def learn(self, packet: Packet) -> None:
        if packet.flags & LOGIN_REQUEST:
            login = packet.optional_headers(show_secrets=True).get("login_request", {})
            for key in ("account", "account_to_impersonate"):
                _note(self.accounts, login.get(key, ""))
            self._note_secret(decode_bytes(login.get("password", "").encode("latin-1"), "cp1252"))
            self._note_secret(decode_bytes(bytes.fromhex(login.get("ticket", "")), "cp1252"))
        for blob in packet.blobs:
            if not blob.duplicate:
                self._learn_message(Message(packet, blob))
        # A message that is damaged or never completed can still name someone whom others mention.
        for fragment in packet.fragments:
            if fragment.index == 0 and (fragment.count > 1 or packet.checksum == "invalid"):
                self._learn_message(decode(fragment.data, packet.direction))

    def _learn_message(self, message: Message) -> None:
        if not has_text(message):
            return
        for part in parts(message):
            if isinstance(part, Text):
                self._learn_text(part)
                if masked(message) is not message:
                    for quoted, plain in _ARGUMENT.findall(part.value)[1:3]:
                        self._note_secret(quoted or plain)

    def _learn_text(self, text: Text) -> None:
        if text.role == "account":
            _note(self.accounts, text.value)
        elif text.role == "player_name" and text.of_player is False:
            self._authors.add(fold(bare_name(text.value)))
        elif text.role == "player_name":
            _note(self._named, text.value)
        elif text.role == "object_name" and text.of_player:
            _note(self._players, text.value)
        elif text.role == "object_name" and text.of_player is None:
            _note(self._doubtful, text.value)
        elif text.role == "object_name":
            self.other_names.add(fold(bare_name(text.value)))
        elif text.role == "typed_text" and text.of_player is not False:
            self.typed.update(map(fold, spellings(text.value.strip())))

    def _note_secret(self, secret: str) -> None:
        # Nothing but stars is a mask from an earlier scrub.
        if secret.strip("*\0"):
            self.secrets.update(map(fold, spellings(secret.strip("\0"))))


def _note(names: dict[str, str], text: str) -> None:
    if name := bare_name(text):
        names.setdefault(fold(name), name)
