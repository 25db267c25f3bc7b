"""The optional headers, which lie between the packet header and the fragments in the order of their flags.

Decoded, they are a dict of dicts with the names of ksy/transport.ksy. Padding is left out.
"""

import struct
from collections.abc import Callable, Iterator, Mapping
from ipaddress import IPv4Address
from typing import Any, NamedTuple

from acdissect.transport import flags as flag
from acdissect.transport.login import read_login, write_login

HEADER_SIZE = 20

Fields = dict[str, Any]


class _Layout(NamedTuple):
    size: int | None  # None where the content decides
    read: Callable[[bytes], Fields | None]
    write: Callable[[Fields], bytes]


def _scalars(codes: str, *names: str) -> _Layout:
    layout = struct.Struct("<" + codes)
    return _Layout(
        layout.size,
        lambda data: dict(zip(names, layout.unpack(data), strict=True)),
        lambda fields: layout.pack(*(fields[name] for name in names)),
    )


def _read_address(data: bytes) -> Fields:
    return {
        "family": int.from_bytes(data[:2], "little"),
        "port": int.from_bytes(data[2:4], "big"),
        "address": str(IPv4Address(data[4:8])),
    }


def _write_address(fields: Fields) -> bytes:
    family = struct.pack("<H", fields.get("family", 2))
    return family + struct.pack(">H4s8x", fields["port"], IPv4Address(fields["address"]).packed)


_REFERRAL = struct.Struct("<Q16sH6x")


def _read_referral(data: bytes) -> Fields:
    cookie, server, server_id = _REFERRAL.unpack(data)
    return {"cookie": cookie, "server": _read_address(server), "server_id": server_id}


def _write_referral(fields: Fields) -> bytes:
    return _REFERRAL.pack(fields["cookie"], _write_address(fields["server"]), fields["server_id"])


def _read_sequences(data: bytes) -> Fields:
    count, *sequences = struct.unpack(f"<{len(data) // 4}I", data)
    return {"num_sequences": count, "sequences": sequences}


def _write_sequences(fields: Fields) -> bytes:
    sequences = fields["sequences"]
    return struct.pack(f"<I{len(sequences)}I", len(sequences), *sequences)


def _read_login_fields(data: bytes) -> Fields | None:
    login = read_login(data)
    return login[0] if login else None


_LAYOUTS = {
    flag.SERVER_SWITCH: _scalars("II", "counter", "kind"),
    flag.LOGON_SERVER_ADDR: _Layout(16, _read_address, _write_address),
    flag.REFERRAL: _Layout(_REFERRAL.size, _read_referral, _write_referral),
    flag.REQUEST_RETRANSMIT: _Layout(None, _read_sequences, _write_sequences),
    flag.REJECT_RETRANSMIT: _Layout(None, _read_sequences, _write_sequences),
    flag.ACK_SEQUENCE: _scalars("I", "sequence"),
    flag.LOGIN_REQUEST: _Layout(None, _read_login_fields, write_login),
    flag.WORLD_LOGIN_REQUEST: _scalars("Q", "cookie"),
    flag.CONNECT_REQUEST: _scalars(
        "dQIII4x", "server_time", "cookie", "client_id", "server_seed", "client_seed"
    ),
    flag.CONNECT_RESPONSE: _scalars("Q", "cookie"),
    flag.NET_ERROR: _scalars("II", "string_id", "table_id"),
    flag.NET_ERROR_DISCONNECT: _scalars("II", "string_id", "table_id"),
    flag.CICMD_COMMAND: _scalars("II", "command", "parameter"),
    flag.TIME_SYNC: _scalars("d", "game_time"),
    flag.ECHO_REQUEST: _scalars("f", "client_time"),
    flag.ECHO_RESPONSE: _scalars("ff", "client_time", "hold_time"),
    flag.FLOW: _scalars("IH", "bytes_received", "peer_time"),
}
_FLAG_BY_NAME = {flag.NAMES[bit]: bit for bit in _LAYOUTS}


def _fixed_ends(bits: list[int]) -> dict[int, int]:
    ends = {0: HEADER_SIZE}
    for bit in bits:
        size = (_LAYOUTS[bit].size or 0) if bit in _LAYOUTS else 0
        ends |= {flags | bit: end + size for flags, end in ends.items()}
    return ends


# Where the optional headers end, for the flags of nearly all traffic.
USUAL_ENDS = _fixed_ends(
    [
        flag.RETRANSMISSION,
        flag.ENCRYPTED_CHECKSUM,
        flag.BLOB_FRAGMENTS,
        flag.ACK_SEQUENCE,
        flag.TIME_SYNC,
        flag.ECHO_REQUEST,
        flag.ECHO_RESPONSE,
        flag.FLOW,
    ]
)


def header_spans(flags: int, payload: bytes) -> Iterator[tuple[int, int, int]]:
    """Flag, start and end of each optional header that has a body. A damaged one ends past the payload."""
    start = HEADER_SIZE
    for bit, layout in _LAYOUTS.items():
        if not flags & bit:
            continue
        if bit == flag.NET_ERROR_DISCONNECT and start == len(payload):
            continue  # ACE takes this flag only without its body
        if layout.size is not None:
            end = start + layout.size
        elif bit == flag.LOGIN_REQUEST:
            end = max(start, len(payload))  # clients misstate its length
        else:
            end = start + 4 + 4 * int.from_bytes(payload[start : start + 4], "little")
        yield bit, start, end
        start = end


def headers_end(flags: int, payload: bytes) -> int:
    return max((end for _, _, end in header_spans(flags, payload)), default=HEADER_SIZE)


def decode_headers(flags: int, payload: bytes) -> dict[str, Fields]:
    """Every optional header that can be read, secrets included."""
    return {
        flag.NAMES[bit]: fields
        for bit, start, end in header_spans(flags, payload)
        if end <= len(payload) and (fields := _LAYOUTS[bit].read(payload[start:end])) is not None
    }


def encode_headers(headers: Mapping[str, Fields]) -> tuple[int, bytes]:
    """The flags and the bytes for headers in the form that `decode_headers` gives."""
    bits = sorted(_FLAG_BY_NAME[name] for name in headers)
    return sum(bits), b"".join(_LAYOUTS[bit].write(headers[flag.NAMES[bit]]) for bit in bits)
