"""The logs of two third-party clients, Holtburger and Dereth. Both record the direction of each datagram."""

import io
import ipaddress
import json
from collections.abc import Iterator
from functools import lru_cache
from struct import Struct
from typing import Any

import orjson

from acdissect.capture.file import CaptureFile
from acdissect.capture.network import MAX_TIME
from acdissect.capture.stream import ByteStream
from acdissect.transport.datagram import Datagram, Direction, Endpoint

# Neither log names the client, so it gets the endpoint that aclog invents. Dereth names no server either.
_CLIENT_PORT = 12345
_DERETH_SERVER, _DERETH_PORT = "192.0.2.1", 9000

_MAX_PAYLOAD_SIZE = 0xFFFF
_MAX_ADDRESS_SIZE = 64
_MAX_LINE_LENGTH = 1 << 20
_LINES_TO_SNIFF = 5
_HOLTBURGER_HEADER = Struct("<BQH")  # outbound, milliseconds, size of the address


def _datagram(
    frame: int, time: float, server: Endpoint, direction: Direction, payload: bytes, cut: bool = False
) -> Datagram:
    client = ("::1" if ":" in server[0] else "127.0.0.1", _CLIENT_PORT)
    source, destination = (client, server) if direction == "c2s" else (server, client)
    return Datagram(
        frame, time if 0 <= time < MAX_TIME else 0.0, source, destination, payload, cut, direction
    )


@lru_cache(maxsize=256)
def _endpoint(text: bytes) -> Endpoint | None:
    try:
        address, _, port = text.decode("ascii").rpartition(":")
        endpoint = str(ipaddress.ip_address(address.strip("[]").partition("%")[0])), int(port)
    except ValueError:
        return None
    return endpoint if 0 <= endpoint[1] <= 0xFFFF else None


def is_holtburger(head: bytes) -> bool:
    start = _HOLTBURGER_HEADER.size
    if len(head) < start:
        return False
    outbound, _, size = _HOLTBURGER_HEADER.unpack_from(head)
    return outbound <= 1 and size <= _MAX_ADDRESS_SIZE and _endpoint(head[start : start + size]) is not None


def read_holtburger(capture: CaptureFile, stream: ByteStream) -> Iterator[Datagram]:
    data = stream.read()
    while data:
        position = 0
        while (end := (address := position + _HOLTBURGER_HEADER.size)) <= len(data):
            outbound, milliseconds, address_size = _HOLTBURGER_HEADER.unpack_from(data, position)
            if outbound > 1 or address_size > _MAX_ADDRESS_SIZE:
                raise stream.damage(data[position:], "not a Holtburger record")
            end = start = address + address_size + 4
            if end > len(data):
                break
            server = _endpoint(data[address : start - 4])
            size = int.from_bytes(data[start - 4 : start], "little")
            if server is None or size > _MAX_PAYLOAD_SIZE:
                raise stream.damage(data[position:], "not a Holtburger record")
            end += size
            if end > len(data):
                break
            position = end
            capture.frames += 1
            direction: Direction = "c2s" if outbound else "s2c"
            yield _datagram(capture.frames, milliseconds / 1000, server, direction, data[start:end])
        data = stream.records(data[position:], end - position)


def _parse_dereth(frame: int, line: str) -> Datagram | None:
    try:
        # Files that were joined keep a byte order mark at each seam.
        record = orjson.loads(line.lstrip("\ufeff"))
        direction, pair, payload = record["dir"], record.get("pair", 0), bytes.fromhex(record["data"])
        time, cut = float(record["t"]), record.get("len", 0) > len(payload)
    except (ValueError, KeyError, TypeError):
        return None
    if direction not in ("c2s", "s2c") or pair not in range(256) or len(payload) > _MAX_PAYLOAD_SIZE:
        return None
    return _datagram(frame, time, (_DERETH_SERVER, _DERETH_PORT + int(pair)), direction, payload, cut)


def is_dereth(head: bytes) -> bool:
    lines = [line for line in head.decode(json.detect_encoding(head), "replace").splitlines() if line.strip()]
    return any(_parse_dereth(0, line) for line in lines[:_LINES_TO_SNIFF])


class _RawStream(io.RawIOBase):
    def __init__(self, stream: ByteStream) -> None:
        self._stream = stream

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._stream.read()
        size = min(len(data), len(buffer))
        buffer[:size] = data[:size]
        self._stream.unread(data[size:])
        return size


def read_dereth(capture: CaptureFile, stream: ByteStream) -> Iterator[Datagram]:
    encoding = json.detect_encoding(stream.peek(4))
    text = io.TextIOWrapper(io.BufferedReader(_RawStream(stream)), encoding, "replace", newline="")
    offset = mark_size = len("".encode(encoding))
    bad_lines = 0
    first_bad = ""
    for number, line in enumerate(iter(lambda: text.readline(_MAX_LINE_LENGTH), ""), 1):
        # Old Windows tools end a text file with Ctrl-Z.
        if line.strip(" \t\r\n\ufeff\x1a"):
            datagram = _parse_dereth(capture.frames + 1, line)
            if datagram is None and stream.fault:
                stream.offset = offset
                break
            capture.frames += 1
            if datagram:
                yield datagram
            else:
                bad_lines += 1
                first_bad = first_bad or f"frame {capture.frames}, byte {offset}: line {number}"
        offset += len(line.encode(encoding)) - mark_size
    if bad_lines:
        others = f", nor are {bad_lines - 1:,} later ones" if bad_lines > 1 else ""
        capture.report_damage(f"damaged at {first_bad} is not a Dereth record{others}; the rest was read")
