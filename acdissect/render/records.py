"""Messages and packets as JSON."""

import json
import math
from contextlib import suppress
from typing import Any

import orjson

from acdissect.messages.catalogue import ENVELOPES
from acdissect.messages.message import Message
from acdissect.schema.trace import Problem
from acdissect.transport.datagram import endpoint_text
from acdissect.transport.flags import flag_names
from acdissect.transport.packet import Packet

Record = dict[str, Any]

_CAPTURE_KEYS = ("frame", "time", "session", "connection", "queue", "sequence")
_dumps, _NEWLINE = orjson.dumps, orjson.OPT_APPEND_NEWLINE


def _finite(value: Any) -> Any:
    if isinstance(value, float) and not math.isfinite(value):
        return json.dumps(value)  # "NaN", "Infinity" or "-Infinity"
    if isinstance(value, dict):
        return {key: _finite(item) for key, item in value.items()}
    return [_finite(item) for item in value] if isinstance(value, list | tuple) else value


def json_line(record: Any, nulls: int = 0) -> bytes:
    """One line of valid JSON, in printable ASCII so that no console or code page can spoil it.

    orjson writes NaN as null. `nulls`, the number of real ones, lets the usual record skip the slow way.
    """
    try:
        line = _dumps(record, option=_NEWLINE)
        if line.isascii() and line.count(b"null") <= nulls and 0x7F not in line:
            return line
    except TypeError:  # half a surrogate pair
        pass
    return json.dumps(_finite(record), separators=(",", ":")).replace("\x7f", "\\u007f").encode() + b"\n"


def json_lines(records: list[Record]) -> bytes:
    """`json_line` of each `message_record`, with one look at them all."""
    nulls = [record["sub_opcode"] for record in records].count(None)
    with suppress(TypeError):
        lines = b"\n".join([*map(_dumps, records), b""])
        if lines.isascii() and lines.count(b"null") <= nulls and 0x7F not in lines:
            return lines
    return b"".join([json_line(record, record["sub_opcode"] is None) for record in records])


def problem_record(problem: Problem, data: bytes) -> Record:
    return {
        "error": {"path": problem.path, "offset": problem.offset, "reason": problem.reason},
        "hex": data.hex(),
    }


def message_record(message: Message, *, numeric: bool = False, raw: bool = False) -> Record:
    fields = message.numeric_fields() if numeric else message.fields
    error, known = message.error, message.type
    record: Record = {
        "frame": message.frame,
        "time": message.time,
        "session": message.session,
        "connection": message.connection,
        "direction": message.direction,
        "queue": message.queue,
        "sequence": message.sequence,
        "opcode": message.opcode,
        "sub_opcode": message.sub_opcode,
        "name": known.name if known else message.name,
        "length": len(message.data),
        "status": error.status if error else "ok",
    }
    if message.sub_opcode is not None:
        record.update(ENVELOPES[message.direction].items(message.data))
    record["fields"] = fields
    if error:
        record.update(problem_record(error, message.data))
    elif raw:
        record["hex"] = message.data.hex()
    return record


def lone_message_record(message: Message, *, numeric: bool = False, raw: bool = False) -> Record:
    """The record of a message that came from no capture."""
    record = message_record(message, numeric=numeric, raw=raw)
    return {key: value for key, value in record.items() if key not in _CAPTURE_KEYS}


def packet_record(
    packet: Packet, *, numeric: bool = False, raw: bool = False, show_secrets: bool = False
) -> Record:
    record = {
        "frame": packet.frame,
        "time": packet.time,
        "session": packet.session,
        "connection": packet.connection,
        "direction": packet.direction,
        "source": endpoint_text(packet.source),
        "destination": endpoint_text(packet.destination),
        "sequence": packet.sequence,
        "flags": packet.flags if numeric else flag_names(packet.flags),
        "id": packet.id,
        "header_time": packet.header_time,
        "size": packet.size,
        "iteration": packet.iteration,
        "checksum": packet.checksum,
        "headers": packet.optional_headers(show_secrets=show_secrets),
        "fragments": [
            {key: getattr(fragment, key) for key in ("sequence", "id", "count", "size", "index", "queue")}
            for fragment in packet.fragments
        ],
    }
    if packet.reason:
        record["reason"] = packet.reason
    if raw:
        record["hex"] = packet.payload.hex()
    return record
