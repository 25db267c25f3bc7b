"""Text on its way in from users and out to terminals."""

import codecs
import difflib
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import BinaryIO

from acdissect.code_pages import LegacyDecoder

# Controls, line separators, direction overrides and lone surrogates.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_SHORT_ESCAPES = {"\n": "\\n", "\r": "\\r", "\t": "\\t"}


def _escape(match: re.Match[str]) -> str:
    character = match[0]
    code = ord(character)
    return _SHORT_ESCAPES.get(character) or (f"\\x{code:02x}" if code < 0x100 else f"\\u{code:04x}")


def printable(text: str) -> str:
    """Escape whatever could move the cursor or change a terminal's state."""
    return text if text.isprintable() else _UNSAFE.sub(_escape, text)


def _utf16(start: bytes) -> str | None:
    """The codec, if a text that starts so is UTF-16. Some Windows tools write it with no mark."""
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    return "utf-16-le" if re.match(rb"[\t\r -~]\0[\t\n\r -~]", start) else None


def decode_text(data: bytes, legacy: LegacyDecoder | None = None) -> str:
    """Decode text as editors and shells give it: UTF-8 or UTF-16, else Windows-1252 or a console's page."""
    if codec := _utf16(data):
        return data.decode(codec, "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return (legacy or LegacyDecoder()).decode(data)


def suggestion(word: str, known: Iterable[str]) -> str:
    """The end of an error message about a misspelt word, or nothing when no name is close."""
    spellings = {name.lower(): name for name in known}
    word = word.lower()
    close = difflib.get_close_matches(word, spellings, n=3, cutoff=0.7)
    close = close or [name for name in spellings if len(word) > 2 and word in name][:3]
    return f"; did you mean {' or '.join(spellings[name] for name in close)}?" if close else ""


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")


def text_lines(file: BinaryIO, legacy: LegacyDecoder | None = None) -> Iterator[str]:
    """The lines of a file or pipe as they arrive, decoded like `decode_text`."""
    first = file.readline()
    if codec := _utf16(first):
        chunks = codecs.iterdecode(chain([first], file), codec, "replace")
        lines = "".join(chunks).split("\n")
        yield from (line.rstrip("\r") for line in lines)
    elif first:
        legacy = legacy or LegacyDecoder()
        for line in chain([first], file):
            yield from decode_text(line, legacy).rstrip("\r\n").split("\r")
