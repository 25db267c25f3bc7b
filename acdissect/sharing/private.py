"""Collects what a capture holds that is private: names, passwords and typed text."""

import re
from contextlib import suppress
from functools import lru_cache

from acdissect.messages.catalogue import find_types
from acdissect.messages.message import Message, decode
from acdissect.schema.codecs import decode_bytes, encode_text
from acdissect.schema.password_commands import arguments_start
from acdissect.sharing.passwords import Passwords
from acdissect.sharing.phrases import Phrases, fold
from acdissect.sharing.sentences import capitalised, gift_in, item_in, mentions, owner_in, receivers
from acdissect.sharing.texts import Text, texts
from acdissect.transport.flags import LOGIN_REQUEST
from acdissect.transport.login import ACCOUNT_KEYS
from acdissect.transport.packet import Packet

_ARGUMENT = re.compile(r'"([^"]+)"|(\S+)')
_MARKS = "+ \0"  # ACE puts a plus before the names of staff
_DEATHS = find_types(["Combat_HandlePlayerDeathEvent", "Combat_HandleVictimNotification*"]).types
_REMEMBERED_SENTENCES = 4096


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
        self.passwords = Passwords()
        self.other_names: set[str] = set()  # of objects that are no players
        self._typed: set[str] = set()
        self._quoted: dict[str, set[str]] = {}  # by speaker: what the game's sentences repeat
        self._deaths: dict[str, None] = {}
        self._gifts: dict[str, None] = {}
        self._players: dict[str, str] = {}
        self._authors: set[str] = set()  # of the game's own books, who also sign them as scribes
        self._named: dict[str, str] = {}  # names that the schema calls a player's
        self._doubtful: dict[str, str] = {}  # names that came without an id, as in combat
        self._learn_sentences = lru_cache(_REMEMBERED_SENTENCES)(self._read_sentences)

    def players(self) -> dict[str, str]:
        doubtful = {key: name for key, name in self._doubtful.items() if key not in self.other_names}
        named = {key: name for key, name in self._named.items() if key not in self._authors}
        players = self._players | named | doubtful
        names = {*players, *self.other_names}
        for gift in self._gifts:
            for name in receivers(gift, names):
                _note(players, name)
        known = Phrases([*players, *self.other_names])
        for text in self._deaths:
            explained = list(known.find(text))
            for start, end in capitalised(text):
                if not any(first <= start and end <= last for first, last in explained):
                    _note(players, text[start:end])
        return players

    def typed(self, players: dict[str, str]) -> set[str]:
        return self._typed.union(*(said for speaker, said in self._quoted.items() if speaker in players))

    def learn(self, packet: Packet) -> None:
        if packet.flags & LOGIN_REQUEST:
            login = packet.optional_headers(show_secrets=True).get("login_request", {})
            for key in ACCOUNT_KEYS:
                self._note_account(login.get(key, ""))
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
        for part in texts(message):
            self._learn_text(part)
            if message.type in _DEATHS:
                self._deaths[part.value] = None
            if start := arguments_start(part.value, from_server=message.direction == "s2c"):
                self.passwords.note_command(message.time)
                for quoted, plain in _ARGUMENT.findall(part.value, start)[:2]:
                    self._note_secret(quoted or plain)
            elif part.is_the_games:
                self.passwords.note_game_text(part.value, message.time, is_notice=part.role == "game_text")

    def _learn_text(self, text: Text) -> None:
        if text.role == "account":
            self._note_account(text.value)
        elif text.role == "player_name" and text.of_player is False:
            self._authors.add(fold(bare_name(text.value)))
        elif text.role == "player_name":
            _note(self._players if text.of_player else self._named, text.value)
        elif text.role == "game_text":
            self._learn_sentences(text.value)
        elif text.role == "object_name" and text.of_player:
            _note(self._players, text.value)
        elif text.role == "object_name" and text.of_player is None:
            _note(self._doubtful, text.value)
        elif text.role == "object_name":
            self.other_names.add(fold(bare_name(text.value)))
            if text.is_pet and "'s " in text.value:
                _note(self._players, text.value.partition("'s ")[0])
            elif owner := owner_in(text.value):
                _note(self._doubtful, owner)
        elif text.role == "typed_text" and text.of_player is not False:
            self._typed.update(map(fold, spellings(text.value.strip())))

    def _read_sentences(self, text: str) -> None:
        if item := item_in(text):
            self.other_names.add(fold(item))
        if gift := gift_in(text):
            self._gifts[gift] = None
        for name, is_player, said, is_account in mentions(text):
            _note(self.accounts if is_account else self._players if is_player else self._doubtful, name)
            if said:
                self._quoted.setdefault(fold(name), set()).add(fold(said))

    def _note_account(self, account: str) -> None:
        name, _, password = account.partition(":")
        _note(self.accounts, name)
        if password.strip("*"):
            self._note_secret(password)
            self._note_secret(account)

    def _note_secret(self, secret: str) -> None:
        # Nothing but stars is a mask from an earlier scrub.
        if secret.strip("*\0"):
            self.passwords.all.update(map(fold, spellings(secret.strip("\0"))))


def _note(names: dict[str, str], text: str) -> None:
    if name := bare_name(text):
        names.setdefault(fold(name), name)
