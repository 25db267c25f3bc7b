"""Finds any of many phrases in a text, in any case, without trying each of them."""

from collections.abc import Iterable, Iterator

# A shorter phrase is found only as a whole word.
SHORTEST_INSIDE_WORDS = 3


def fold(text: str) -> str:
    """Lower case of the same length."""
    return text.lower() if text.isascii() else "".join(character.lower()[0] for character in text)


class Phrases:
    def __init__(self, folded: Iterable[str]) -> None:
        self._phrases = {phrase for phrase in folded if len(phrase) > 1}
        self._shortest = min(map(len, self._phrases), default=0)
        lengths: dict[str, set[int]] = {}
        for phrase in self._phrases:
            lengths.setdefault(phrase[: self._shortest], set()).add(len(phrase))
        self._lengths = {start: sorted(found, reverse=True) for start, found in lengths.items()}

    def find(self, text: str) -> Iterator[tuple[int, int]]:
        """Start and end of the longest phrase at each place, from the left and without overlap."""
        text, done = fold(text), 0
        for start in range(len(text) - 1):
            if start < done:
                continue
            for length in self._lengths.get(text[start : start + self._shortest], ()):
                end = start + length
                if end > len(text) or text[start:end] not in self._phrases:
                    continue
                neighbours = text[max(start - 1, 0) : start] + text[end : end + 1]
                if length >= SHORTEST_INSIDE_WORDS or not any(map(str.isalnum, neighbours)):
                    yield start, end
                    done = end
                    break

    def occur_in(self, text: str) -> bool:
        return any(self.find(text))
