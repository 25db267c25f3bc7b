"""Builds the text of a generated file."""

from collections.abc import Iterator
from contextlib import contextmanager

NOTICE = "Generated from ksy/ by `python -m acdissect.schema.generate`. Do not edit."


def flat_name(name: str) -> str:
    """A type's or enum's full name as one identifier."""
    return name.replace("::", "__")


class CodeWriter:
    def __init__(self, indent: str = "    ") -> None:
        self._lines: list[str] = []
        self._step = indent
        self._depth = 0

    def line(self, *lines: str) -> None:
        self._lines += (self._step * self._depth + line if line else "" for line in lines)

    @contextmanager
    def block(self, opening: str, closing: str = "") -> Iterator[None]:
        self.line(opening)
        self._depth += 1
        yield
        self._depth -= 1
        if closing:
            self.line(closing)

    def text(self) -> str:
        return "\n".join(self._lines) + "\n"
