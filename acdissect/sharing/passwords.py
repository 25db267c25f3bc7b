"""Tells a password that a capture repeats from a word of the game that someone chose for one.

Stars in "G****** Rat" would tell anyone who knows the game what the password is.
"""

import math

from acdissect.sharing.phrases import Phrases, fold

_ANSWER_SECONDS = 5  # a notice this soon after a command may repeat its arguments


def is_wordlike(password: str) -> bool:
    """Letters together with digits are no word that a sentence has by chance."""
    return not (any(map(str.isalpha, password)) and any(map(str.isdigit, password)))


class Passwords:
    def __init__(self) -> None:
        self.all: set[str] = set()  # in lower case
        self._names: set[str] = set()  # and the game's other texts that cannot repeat what was typed
        self._notices: set[str] = set()
        self._last_command = -math.inf

    def note_command(self, time: float) -> None:
        self._last_command = time

    def note_game_text(self, text: str, time: float, *, is_notice: bool) -> None:
        text = fold(text)
        if not is_notice:
            self._names.add(text)
        elif not ("passw" in text or 0 <= time - self._last_command < _ANSWER_SECONDS):
            self._notices.add(text)

    def of_the_game(self) -> set[str]:
        # With its account in front, a password is no chance.
        candidates = {password for password in self.all if ":" not in password}
        return _found(candidates, self._names) | _found(set(filter(is_wordlike, candidates)), self._notices)


def _found(passwords: set[str], texts: set[str]) -> set[str]:
    found: set[str] = set()
    # One password may hide another that it starts with.
    while left := passwords - found:
        phrases = Phrases(left)
        if not (new := {text[start:end] for text in texts for start, end in phrases.find(text)}):
            break
        found |= new
    return found
