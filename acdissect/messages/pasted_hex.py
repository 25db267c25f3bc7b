"""Hex as people paste it."""

import re
from collections.abc import Iterable, Iterator, Sequence

from acdissect.errors import AcdissectError
from acdissect.messages.message import decode, possible_directions
from acdissect.text import printable

# A line of a dump from Wireshark, tshark, hexdump -C or xxd: an offset, the bytes, perhaps the same as text.
_DUMP_LINE = re.compile(
    r"\s*(?:0x)?([0-9a-f]{4,8})(?::\s+|\s{2,}|\t)((?:[0-9a-f]{2}){1,2}(?:\s.*)?)", re.IGNORECASE
)
_DUMP_BYTES = re.compile(r"(?:(?:[0-9a-f]{2}){1,2}(?: {1,2}|\t|$))+", re.IGNORECASE)
_DUMP_WIDTH = 16
_SEPARATORS = re.compile(r"""[\s,:;\-\[\]{}()"'\ufeff]+|(?=\\x|0x)""", re.IGNORECASE)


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


def _dump_bytes(rest: str) -> str:
    match = _DUMP_BYTES.match(rest)
    return "".join(match[0].split())[: 2 * _DUMP_WIDTH] if match else ""


def pasted_messages(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """The first line's number and the hex of each message: one a line, or one for all the lines of a dump."""
    dump, first_line, next_offset = "", 0, 0
    for number, line in enumerate(lines, 1):
        line = line.rstrip()
        match = _DUMP_LINE.fullmatch(line) or _narrow_dump_line(line, next_offset if dump else 0)
        offset = int(match[1], 16) if match else None
        if dump and offset != next_offset:
            yield first_line, dump
            ended, dump = re.fullmatch(r"[0-9a-f]{4,8}", line) and int(line, 16) == next_offset, ""
            if ended:  # hexdump closes with the length
                continue
        if match and offset is not None and (dump or _starts_dump(offset, match[2])):
            first_line = first_line if dump else number
            found = _dump_bytes(match[2])
            dump, next_offset = dump + found, offset + len(found) // 2
        elif line.strip() and not line.lstrip().startswith("#"):
            yield number, line
    if dump:
        yield first_line, dump


def _starts_dump(offset: int, rest: str) -> bool:
    """A selection in Wireshark is dumped from offset 0. No opcode is 0, and few are multiples of 16."""
    return offset == 0 or (offset % _DUMP_WIDTH == 0 and offset < 0x800 and rest[2:3] in ("", " "))


def _narrow_dump_line(line: str, offset: int) -> re.Match[str] | None:
    """A dump whose runs of spaces were squeezed on the way, as chat programs do."""
    return re.fullmatch(rf"\s*(0{{0,4}}{offset:04x}) ([0-9a-f]{{2}}(?: .*)?)", line, re.IGNORECASE)


def messages_in_arguments(arguments: Sequence[str]) -> list[str]:
    """One message an argument, unless a shell has split one message at its spaces."""
    if len(arguments) > 1:
        whole = [text for _, text in pasted_messages([" ".join(arguments)])]
        try:
            pieces = [parse_hex(argument) for argument in arguments]
        except AcdissectError:
            pieces = []
        if pieces and all(len(piece) <= 4 for piece in pieces) and not all(map(_is_message, pieces)):
            return whole
    return [text for argument in arguments for _, text in pasted_messages(argument.splitlines())]


def _is_message(data: bytes) -> bool:
    return decode(data, possible_directions(data)[0]).status == "ok"
