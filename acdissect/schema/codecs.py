"""Readers and writers for the types in ksy/primitives.ksy, and for runs of bytes and text.

A reader takes the data and a position, and gives the value and the next position. When the data ends early it
either raises `struct.error` or `IndexError`, or gives a position past the end. Bad values raise `ValueError`.
"""

import codecs
import struct
import unicodedata
from collections.abc import Callable
from typing import Any, NamedTuple

from acdissect.schema.model import Field

_U2 = struct.Struct("<H").unpack_from
_U4 = struct.Struct("<I").unpack_from
_S4 = struct.Struct("<i").unpack_from

MAX_TEXT_BYTES = 0xFFFFFF
MAX_ITERATIONS = 100_000

# Like Windows, and unlike Python, map the five unassigned bytes to the code points of the same value.
_WINDOWS_1252 = "".join(bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(256))
_TO_WINDOWS_1252 = codecs.charmap_build(_WINDOWS_1252)


def decode_bytes(data: bytes, encoding: str) -> str:
    if encoding == "cp1252":
        return data.decode() if data.isascii() else codecs.charmap_decode(data, "strict", _WINDOWS_1252)[0]
    try:
        return data.decode(encoding, "surrogatepass" if encoding.startswith("utf-16") else "strict")
    except UnicodeDecodeError:
        raise ValueError(f"not {encoding} text") from None


def single_byte_characters(encoding: str) -> str:
    """What each byte stands for, with U+FFFD for none. Empty if a character may take more than one byte."""
    new_decoder = codecs.getincrementaldecoder(encoding)
    found = "".join(new_decoder("replace").decode(bytes([byte])) for byte in range(256))
    return _WINDOWS_1252 if encoding == "cp1252" else found if len(found) == 256 else ""


def encode_text(text: Any, encoding: str) -> bytes:
    if not isinstance(text, str):
        raise ValueError(f"expected text, not {text!r}")
    try:
        if encoding == "cp1252":
            text = unicodedata.normalize("NFC", text)  # macOS keeps accents apart from their letters
            return codecs.charmap_encode(text, "strict", _TO_WINDOWS_1252)[0]
        return text.encode(encoding, "surrogatepass" if encoding.startswith("utf-16") else "strict")
    except UnicodeEncodeError as error:
        name = "Windows-1252" if encoding == "cp1252" else encoding
        raise ValueError(f"{name} has no {error.object[error.start]!r}") from None


def whole_number(value: Any, least: int, most: int) -> int:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if not isinstance(value, int):
        raise ValueError(f"expected a whole number, not {value!r}")
    if not least <= value <= most:
        raise ValueError(f"{value} is outside the range {least} to {most}")
    return value


def read_run(member: Field, data: bytes, pos: int, size: int | None) -> tuple[str, int]:
    """Raw bytes as hex, or a `str`. Without a size it ends at its terminator."""
    if size is None:
        stop = data.find(member.terminator or 0, pos)
        run, end = data[pos:stop], stop + 1 if stop >= 0 else len(data) + 1
    elif size < 0:
        raise ValueError(f"its size is {size}")
    else:
        run, end = data[pos : pos + size], pos + size
        if member.pad is not None:
            run = run.rstrip(bytes([member.pad]))
        if member.terminator is not None:
            run = run.partition(bytes([member.terminator]))[0]
    if end > len(data):
        return "", end
    if member.contents is not None and run != member.contents:
        raise ValueError(f"{run.hex()} where {member.contents.hex()} belongs")
    return decode_bytes(run, member.encoding) if member.encoding else run.hex(), end


def read_align(data: bytes, pos: int) -> tuple[None, int]:
    return None, pos + (-pos & 3)


def write_align(out: bytearray, value: None = None) -> None:
    out += bytes(-len(out) & 3)


def read_nothing(data: bytes, pos: int) -> tuple[None, int]:
    return None, pos


def write_nothing(out: bytearray, value: None = None) -> None:
    """There are no bytes to write."""


def pstring_text(raw: bytes) -> str:
    return decode_bytes(raw.removesuffix(b"\0"), "cp1252")


def read_pstring(data: bytes, pos: int) -> tuple[str, int]:
    (length,) = _U2(data, pos)
    pos += 2
    if length == 0xFFFF:
        length = whole_number(_U4(data, pos)[0], 0, MAX_TEXT_BYTES)
        pos += 4
    end = pos + length
    return pstring_text(data[pos:end]), end + (-end & 3)


def write_pstring(out: bytearray, text: Any) -> None:
    raw = encode_text(text, "cp1252")
    if raw.endswith(b"\0"):
        raw += b"\0"  # a reader drops one
    length = whole_number(len(raw), 0, MAX_TEXT_BYTES)
    out += struct.pack("<H", length) if length < 0xFFFF else struct.pack("<HI", 0xFFFF, length)
    out += raw
    write_align(out)


def read_compressed_count(data: bytes, pos: int) -> tuple[int, int]:
    first = data[pos]
    if first < 0x80:
        return first, pos + 1
    if first < 0xC0:
        return (first & 0x7F) << 8 | data[pos + 1], pos + 2
    return (first & 0x3F) << 24 | data[pos + 1] << 16 | _U2(data, pos + 2)[0], pos + 4


def write_compressed_count(out: bytearray, value: Any) -> None:
    count = whole_number(value, 0, 0x3FFFFFFF)
    if count < 0x80:
        out.append(count)
    elif count < 0x4000:
        out += struct.pack(">H", 0x8000 | count)
    else:
        out += struct.pack(">H", 0xC000 | count >> 16) + struct.pack("<H", count & 0xFFFF)


def read_wstring(data: bytes, pos: int) -> tuple[str, int]:
    units, pos = read_compressed_count(data, pos)
    end = pos + 2 * units
    return decode_bytes(data[pos:end], "utf-16-le") if end <= len(data) else "", end


def write_wstring(out: bytearray, text: Any) -> None:
    raw = encode_text(text, "utf-16-le")
    write_compressed_count(out, len(raw) // 2)
    out += raw


def read_packed_dword(data: bytes, pos: int) -> tuple[int, int]:
    (first,) = _U2(data, pos)
    if first < 0x8000:
        return first, pos + 2
    return (first & 0x7FFF) << 16 | _U2(data, pos + 2)[0], pos + 4


def write_packed_dword(out: bytearray, value: Any) -> None:
    number = whole_number(value, 0, 0x7FFFFFFF)
    out += (
        struct.pack("<H", number)
        if number < 0x8000
        else struct.pack("<HH", 0x8000 | number >> 16, number & 0xFFFF)
    )


def read_packed_id(data: bytes, pos: int, first_id: int) -> tuple[int, int]:
    (first,) = _U2(data, pos)
    if first < 0x8000:
        return first_id + first, pos + 2
    return first_id + ((first & 0x3FFF) << 16 | _U2(data, pos + 2)[0]), pos + 4


def is_short_packed_id(data: bytes, pos: int) -> bool:
    """Retail takes four bytes from 0x4000 on, and ACE only from 0x8000."""
    return 0x40 <= data[pos + 1] < 0x80


def write_packed_id(out: bytearray, value: Any, first_id: int, short: object = False) -> None:
    number = whole_number(value, first_id, first_id + 0x3FFFFFFF) - first_id
    if 0x4000 <= number < 0x8000 and not short:
        out += struct.pack("<HH", 0x8000, number)
    else:
        write_packed_dword(out, number)


def read_iteration_set(data: bytes, pos: int) -> tuple[dict[str, Any], int]:
    total = whole_number(_U4(data, pos)[0], 0, MAX_ITERATIONS)
    pos += 4
    runs = []
    covered = 0
    while covered < total:
        (word,) = _S4(data, pos)
        if word >= 0:
            runs.append({"first": word})
            covered, pos = covered + 1, pos + 4
        else:
            runs.append({"first": _S4(data, pos + 4)[0], "length": -word})
            covered, pos = covered - word, pos + 8
    return {"total": total, "runs": runs}, pos


def iteration_set_text(value: dict[str, Any]) -> str:
    runs = (
        f"{run['first']}-{run['first'] + run['length'] - 1}" if "length" in run else str(run["first"])
        for run in value["runs"]
    )
    return f"{value['total']} ({', '.join(runs)})"


def write_iteration_set(out: bytearray, value: Any) -> None:
    runs = value.get("runs") if isinstance(value, dict) and value.keys() <= {"total", "runs"} else None
    if not isinstance(runs, list) or not all(
        isinstance(run, dict) and run.keys() - {"length"} == {"first"} for run in runs
    ):
        raise ValueError('expected {"runs": [{"first": N, "length": N}, ...]}')
    lengths = [whole_number(run.get("length", 1), 1, 2**31) for run in runs]
    # The last run may overshoot a stated total; any other total would not read back.
    total = value.get("total")
    if not (runs and isinstance(total, int) and sum(lengths[:-1]) < total <= sum(lengths)):
        total = sum(lengths)
    out += struct.pack("<I", whole_number(total, 0, MAX_ITERATIONS))
    for run, length in zip(runs, lengths, strict=True):
        if "length" in run:
            out += struct.pack("<i", -length)
        out += struct.pack("<i", whole_number(run["first"], -(2**31) if "length" in run else 0, 2**31 - 1))


class Codec(NamedTuple):
    read: Callable[..., tuple[Any, int]]
    write: Callable[..., None]
    least: int  # bytes
    fingerprint: int  # of the layout in primitives.ksy, so that neither changes without the other
    is_text: bool = False


CODECS = {
    "align": Codec(read_align, write_align, 0, 0xC6D188FE),
    "nothing": Codec(read_nothing, write_nothing, 0, 0x0D4CBB29),
    "pstring": Codec(read_pstring, write_pstring, 2, 0x7C60A1CD, is_text=True),
    "compressed_count": Codec(read_compressed_count, write_compressed_count, 1, 0x3B05B289),
    "wstring": Codec(read_wstring, write_wstring, 1, 0xB444A5B5, is_text=True),
    "packed_dword": Codec(read_packed_dword, write_packed_dword, 2, 0xB1F7C7A9),
    "packed_id": Codec(read_packed_id, write_packed_id, 2, 0xE4957C20),
    "iteration_set": Codec(read_iteration_set, write_iteration_set, 4, 0x0467D1C5),
}
