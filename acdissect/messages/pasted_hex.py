"""Hex as people paste it."""

import re
from collections.abc import Iterable, Iterator, Sequence

from acdissect.errors import AcdissectError
from acdissect.messages.message import decode, possible_directions
from acdissect.text import printable

# A line of a dump from Wireshark, tshark, hexdump -C or xxd: an offset, the bytes, perhaps the same as text.
_DUMP_LINE = re.compile(
    r"\s*(?:0x)?(?P<offset>[0-9a-f]{4,8})(?P<gap>:?\s+)(?P<rest>(?P<word>(?:[0-9a-f]{2}){1,2})(?:\s.*)?)",
    re.IGNORECASE,
)
_DUMP_WIDTH = 16
# Opcodes written as words, such as "b1f7" or "24000000", lie above this.
_MOST_FIRST_OFFSET = 0x1000
_LONGEST_DUMP = 2**20
_SEPARATORS = re.compile(r"""[\s,:;\-\[\]{}()"'\ufeff]+|(?=\\x|0x)""", re.IGNORECASE)
_WRAPPED_LIST = re.compile(r"(?:^|[\s,{\[])(?:0x)?[0-9a-f]{1,2},$", re.IGNORECASE)


def parse_hex(text: str) -> bytes:
    """Bytes from digits with any of spaces, commas, colons, dashes, `0x` and `\\x` between them."""
    digits = []
    for word in _SEPARATORS.split(text.strip().removeprefix("b'")):
        prefixed = word[:2].lower() in ("0x", "\\x")
        word = word[2:] if prefixed else word
        if stray := re.search(r"[^0-9a-fA-F]", word):
            raise AcdissectError(printable(f"'{stray[0]}' is not a hex digit"))
        digits.append(word.zfill(2) if prefixed and word else word)
    joined = "".join(digits)
    if len(joined) % 2:
        raise AcdissectError(f"there are {len(joined)} hex digits, but a byte takes two")
    if not joined:
        raise AcdissectError("there are no hex digits")
    return bytes.fromhex(joined)


class _Dump:
    """Collects the lines of one dump."""

    def __init__(self, first: re.Match[str]) -> None:
        self.data = bytearray()
        self._offset_digits = len(first["offset"])
        self._row = re.compile(
            rf"(?:(?:[0-9a-f]{{2}}){{1,{len(first['word']) // 2}}}(?: {{1,2}}|\t|$))+", re.IGNORECASE
        )
        self._next = int(first["offset"], 16)
        self._repeats = False

    @classmethod
    def starting_with(cls, line: str) -> "_Dump | None":
        match = _DUMP_LINE.fullmatch(line)
        if not match or (offset := int(match["offset"], 16)) >= _MOST_FIRST_OFFSET:
            return None
        # Chat programs and shells squeeze the gap. Only the offsets then tell a dump from words of hex.
        is_set_off, in_bytes = match["gap"] != " ", len(match["word"]) == 2
        has_second_row = f" {offset + _DUMP_WIDTH:04x} " in line.lower()
        if is_set_off:
            is_dump = offset == 0 or in_bytes or ":" in match["gap"]
        else:
            is_dump = in_bytes and (offset == 0 or has_second_row)
        return cls(match) if is_dump else None

    def take(self, line: str) -> bool:
        """Whether the line belongs to this dump."""
        if line == "*":  # hexdump leaves out rows that repeat the last
            self._repeats = True
            return True
        if re.fullmatch(r"[0-9a-f]{7,8}", line):  # and closes with the length
            return self._moves_to(int(line, 16))
        match = _DUMP_LINE.fullmatch(line)
        if not (match and self._moves_to(int(match["offset"], 16))):
            return False
        rest, start = match["rest"], 0
        while True:  # more than once only if the line breaks were lost
            row = self._row.match(rest, start)
            found = bytes.fromhex("".join(row[0].split())[: 2 * _DUMP_WIDTH]) if row else b""
            self.data += found
            self._next += len(found)
            label = re.compile(rf"\s(?:0x)?{self._next:0{self._offset_digits}x}:?\s+", re.IGNORECASE)
            # In a dump of words, the data too could look like an offset.
            following = label.search(rest, start + 5 * len(found) // 2 - 1) if found else None
            if not following:
                return True
            start = following.end()

    def _moves_to(self, offset: int) -> bool:
        gap = offset - self._next
        if self._repeats and gap > 0 and gap % _DUMP_WIDTH == 0 and offset < _LONGEST_DUMP:
            self.data += self.data[-_DUMP_WIDTH:] * (gap // _DUMP_WIDTH)
        elif gap < 0 or (gap and gap + len(self.data) != _DUMP_WIDTH):  # a selection may start in mid-row
            return False
        self._next, self._repeats = offset, False
        return True


def pasted_messages(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """The first line's number and the hex of each message.

    That is one a line, but for a dump, and for a list of bytes whose line ends in a comma.
    """
    dump: _Dump | None = None
    wrapped: list[str] = []
    first = 0
    for number, line in enumerate(lines, 1):
        line = line.replace("\xa0", " ").strip()  # web pages keep their spacing with no-break spaces
        if dump and dump.take(line):
            continue
        if dump:
            yield first, dump.data.hex()
        first = first if wrapped else number
        if dump := None if wrapped else _Dump.starting_with(line):
            dump.take(line)
        elif _WRAPPED_LIST.search(line):
            wrapped.append(line)
        elif wrapped or not (line.startswith("#") or _SEPARATORS.fullmatch(line) or not line):
            yield first, " ".join([*wrapped, line])
            wrapped = []
    if dump or wrapped:
        yield first, dump.data.hex() if dump else " ".join(wrapped)


def messages_in_arguments(arguments: Sequence[str]) -> list[str]:
    """One message an argument, unless a shell has split one message at its spaces."""
    lines = [" ".join(arguments)] if _were_split(arguments) else "\n".join(arguments).splitlines()
    return [text for _, text in pasted_messages(lines)]


def _were_split(arguments: Sequence[str]) -> bool:
    if len(arguments) < 2 or any(len(argument.split()) > 1 for argument in arguments):
        return False
    if _Dump.starting_with(" ".join(arguments)):
        return True
    try:
        pieces = [parse_hex(argument) for argument in arguments]
    except AcdissectError:
        return False
    if all(len(piece) <= 4 for piece in pieces):
        return not all(map(_is_message, pieces))
    return not any(map(_is_message, pieces)) and _is_message(b"".join(pieces))


def _is_message(data: bytes) -> bool:
    return decode(data, possible_directions(data)[0]).status == "ok"
