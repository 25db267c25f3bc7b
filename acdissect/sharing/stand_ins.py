"""Replaces what is private in a message by stand-ins of the same length."""

import re
from collections.abc import Iterable
from functools import lru_cache
from random import Random
from string import ascii_lowercase, digits

from acdissect.messages.message import Message
from acdissect.messages.padding import has_clean_padding
from acdissect.messages.secrets import masked
from acdissect.schema.password_commands import arguments_start
from acdissect.sharing.passwords import is_wordlike
from acdissect.sharing.phrases import Phrases, fold
from acdissect.sharing.private import Private, bare_name, spellings
from acdissect.sharing.texts import Text, extents, may_have_padding, texts

TYPED_FILLER = "#"
SECRET_FILLER = "*"

_SYLLABLE = ("bdfghklmnprstvz", "aeiou")
_ANY = (ascii_lowercase + digits,)
_TRIES = 200
# Typed text of this length is no accident in the game's text. Anything shorter must stand in quotes.
_DISTINCTIVE = 12
_OPENING_QUOTE = re.compile('"')
_REMEMBERED_TEXTS = 4096


class StandIns:
    """A stand-in depends on a name's length and on its place in the capture, never on its letters."""

    def __init__(self, private: Private, hosts: Iterable[str], *, keep_chat: bool) -> None:
        self.accounts, self.players = private.accounts, private.players()
        self.used: set[str] = set()  # the names that were replaced somewhere
        self._keep_chat = keep_chat
        self._typed = set() if keep_chat else private.typed(self.players)
        self._long_typed = Phrases(text for text in self._typed if len(text) >= _DISTINCTIVE)
        self._short_typed_lengths = {len(text) for text in self._typed if 0 < len(text) < _DISTINCTIVE}
        names = (self.accounts | self.players).values()
        keys = dict.fromkeys(fold(spelling) for name in names for spelling in spellings(name))
        passwords = private.passwords
        self.game_words = passwords.of_the_game()
        self._wordlike = Phrases(self.game_words | set(filter(is_wordlike, passwords.all)))
        self._private = Phrases([*keys, *(passwords.all - self.game_words), *hosts])
        self._taken = {*keys, *passwords.all, *private.other_names}
        self._random = Random(0)
        self._by_key: dict[str, str] = {}
        for key in sorted(keys, key=len):
            self._by_key[key] = self._invent(key)
        self.without_names = lru_cache(_REMEMBERED_TEXTS)(self._without_names)

    def name(self, text: str) -> str:
        """The stand-in for a whole name, in the same style of case, with any leading plus kept."""
        name = bare_name(text)
        key = fold(name)
        if key not in self._by_key:
            return text.replace(name, SECRET_FILLER * len(name))
        self.used.add(key)
        stand_in = self._by_key[key]
        styled = stand_in if name.islower() else stand_in.upper() if name.isupper() else stand_in.title()
        return text.replace(name, styled)

    def account(self, text: str) -> str:
        name, colon, password = text.partition(":")
        return self.name(name) + colon + SECRET_FILLER * len(password)

    def message(self, message: Message) -> tuple[bytes, int]:
        """The bytes to publish, and how many typed texts were replaced in them."""
        message = masked(message)
        typed = 0
        changes: list[bytes | None] = []
        for part in texts(message):
            if self._is_chat_to_hide(part):
                value = TYPED_FILLER * len(part.value)
                typed += bool(value)
            else:
                value = self._text(part)
            changes.append(None if value == part.value else part.encode(value))
        if not any(changes) and (not may_have_padding(message.type) or has_clean_padding(message)):
            return message.data, typed
        data, found = bytearray(message.data), list(extents(message))
        for _, padding in found:
            data[padding] = bytes(padding.stop - padding.start)
        for start, encoded in zip((start for start, _ in found if start is not None), changes, strict=True):
            if encoded:
                data[start : start + len(encoded)] = encoded
        return bytes(data), typed

    def _is_chat_to_hide(self, text: Text) -> bool:
        if text.role != "typed_text":
            return False
        # The rest of a sentence would tell which word the stars stand for.
        if self._keep_chat and (
            arguments_start(text.value, from_server=False) or not self._wordlike.occur_in(text.value)
        ):
            return False
        return text.of_player is not False or fold(bare_name(text.speaker)) in self.players

    def _text(self, text: Text) -> str:
        is_player = (
            text.role in ("player_name", "object_name") and fold(bare_name(text.value)) in self.players
        )
        if is_player:
            return self.name(text.value)
        if text.role == "account":
            return self.account(text.value)
        quotes_players = text.role == "game_text" and self._typed
        return self.without_names(self._without_typed(text.value) if quotes_players else text.value)

    def _without_typed(self, text: str) -> str:
        places = list(self._long_typed.find(text))
        for quote in _OPENING_QUOTE.finditer(text):
            start = quote.end()
            for end in (start + length for length in self._short_typed_lengths):
                if text[end : end + 1] == '"' and fold(text[start:end]) in self._typed:
                    places.append((start, end))
        characters = list(text)
        for start, end in places:
            characters[start:end] = TYPED_FILLER * (end - start)
        return "".join(characters)

    def _without_names(self, text: str) -> str:
        characters = list(text)
        for start, end in self._private.find(text):
            found = text[start:end]
            characters[start:end] = (
                self.name(found) if fold(found) in self._by_key else SECRET_FILLER * len(found)
            )
        return "".join(characters)

    def _invent(self, key: str) -> str:
        # A title in front of a name leaves the name its own stand-in.
        rests = (key[space.end() :] for space in re.finditer(" ", key[:64]))
        ending = next((" " + self._by_key[rest] for rest in rests if rest in self._by_key), "")
        length = len(key) - len(ending)
        for attempt in range(_TRIES):
            letters = _SYLLABLE if attempt < _TRIES // 10 else _ANY
            word = "".join(self._random.choice(letters[place % len(letters)]) for place in range(length))
            if word + ending not in self._taken and not self._private.occur_in(word):
                self._taken.add(word + ending)
                return word + ending
        return SECRET_FILLER * len(key)
