"""SQL in the style of ACE's files. Text from a capture stays text, whichever loader reads it."""

import re
import textwrap
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime, timedelta

from acdissect.text import printable
from acdissect.world.content.tally import Citation, Vote
from acdissect.world.position import Position

PLACE_COLUMNS = "obj_Cell_Id origin_X origin_Y origin_Z angles_W angles_X angles_Y angles_Z"

_LONGEST_TEXT = 65535  # bytes
_LONGEST_COMMENT = 400
_LONGEST_FILE_NAME = 60
_LAST_SECOND = 2**33
# ACE's import-sql cuts a file at a certain comment, even inside a string.
_ESCAPES = {"\\": "\\\\", "'": "''", "\0": "\\0", "\n": "\\n", "\r": "\\r", "\x1a": "\\Z", "/*": "/\\*"}
_TO_ESCAPE = re.compile("|".join(map(re.escape, _ESCAPES)))
# It also takes a file for a .NET format string, in which braces are not text.
_BRACE = re.compile("([{}])")
_NO_BRACES = str.maketrans("{}", "()")
_ILLEGAL_IN_FILE_NAME = re.compile(r'[<>:"/\\|?*]')
_ACRONYMS = {"pk": "PK", "npk": "NPK"}


def string(text: str, longest: int = _LONGEST_TEXT) -> str:
    text = text.encode(errors="replace")[:longest].decode(errors="ignore")
    parts = [
        f"CHAR({ord(part)} USING utf8mb4)"
        if _BRACE.fullmatch(part)
        else "'" + _TO_ESCAPE.sub(lambda match: _ESCAPES[match[0]], part) + "'"
        for part in _BRACE.split(text)
    ]
    return parts[0] if len(parts) == 1 else f"CONCAT({', '.join(parts)})"


def _inert(text: str) -> str:
    return re.sub(r"(?<=\*)(?=/)|(?<=/)(?=\*)", " ", printable(text).translate(_NO_BRACES))


def comment(text: str) -> str:
    shown = text if len(text) <= _LONGEST_COMMENT else text[:_LONGEST_COMMENT] + "..."
    return f"/* {_inert(shown)} */"


def heading(paragraphs: Iterable[str]) -> str:
    lines = [line for text in paragraphs for line in textwrap.wrap(_inert(text), 106)]
    return "/* " + "\n   ".join(lines) + " */"


def number(value: float) -> str:
    """With no exponent, unless it is huge."""
    return f"{value + 0.0:.9f}".rstrip("0").rstrip(".") if abs(value) < 1e15 else repr(value)


def signed(value: int) -> int:
    return (value + 2**31) % 2**32 - 2**31


def moment(time: float) -> str:
    seconds = time if 0 <= time < _LAST_SECOND else 0
    return f"'{datetime(1970, 1, 1, tzinfo=UTC) + timedelta(seconds=seconds):%Y-%m-%d %H:%M:%S}'"


def place(position: Position) -> str:
    return ", ".join([f"0x{position.cell_id:08X}", *map(number, position[1:])])


def title(name: str | int) -> str:
    """A name of ours as ACE spells it."""
    return "".join(_ACRONYMS.get(word) or word.capitalize() for word in str(name).split("_"))


def insert(table: str, columns: str, rows: Sequence[tuple[str, str]]) -> str:
    """A row is its values, and the comments to follow them."""
    lines = [f"({values}) {remarks}".rstrip() for values, remarks in rows]
    names = ", ".join(f"`{name}`" for name in columns.split())
    return f"INSERT INTO `{table}` ({names})\nVALUES " + "\n     , ".join(lines) + ";"


def document(statements: Iterable[str]) -> bytes:
    """A client's own character set would otherwise decide what the accents mean."""
    first, *rest = filter(None, statements)
    if not all(map(str.isascii, rest)):
        rest.insert(0, "SET NAMES utf8mb4;")
    return ("\n\n".join([first, *rest]) + "\n").encode()


def file_name(class_id: int, name: str) -> str:
    """The number in front keeps it from being a device or a parent folder."""
    plain = "".join(letter if printable(letter) == letter else "_" for letter in name[:_LONGEST_FILE_NAME])
    return f"{class_id:05} {_ILLEGAL_IN_FILE_NAME.sub('_', plain)}.sql"


def cited(citation: Citation) -> str:
    return f"{citation.file} frame {citation.frame}" if citation.file else f"frame {citation.frame}"


def sighting(shown: str, vote: Vote) -> str:
    return f"{shown} x{vote.count} ({cited(vote.citation)})"
