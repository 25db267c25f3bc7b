"""The LoginRequest header, which is the one place where a password or ticket travels."""

import struct
from collections.abc import Iterator
from typing import Any

from acdissect.schema.codecs import encode_text, pstring_text
from acdissect.transport.limits import CLIENT_VERSION

MASKED = "********"
# How the header starts for every client since the game's last patch.
USUAL_START = b"\x04\x001802"
ACCOUNT_KEYS = ("account", "account_to_impersonate")

_AUTH_TYPES = {1: "account", 2: "account_password", 0x40000002: "gls_ticket"}
_AUTH_NUMBERS = {name: number for number, name in _AUTH_TYPES.items()}
_FIXED = struct.Struct("<4I")


def _read_string(data: bytes, offset: int) -> tuple[str, int]:
    (size,) = struct.unpack_from("<H", data, offset)
    (text,) = struct.unpack_from(f"{size}s", data, offset + 2)
    end = offset + 2 + size
    return pstring_text(text), end + -end % 4


def _write_string(text: str) -> bytes:
    data = encode_text(text, "cp1252")
    return struct.pack("<H", len(data)) + data + bytes(-(2 + len(data)) % 4)


def read_login(data: bytes) -> tuple[dict[str, Any], int] | None:
    """The fields and the offset at which the secret starts, or None if the layout is wrong."""
    try:
        version, offset = _read_string(data, 0)
        len_rest, auth_type, auth_flags, timestamp = _FIXED.unpack_from(data, offset)
        account, offset = _read_string(data, offset + _FIXED.size)
        account_to_impersonate, offset = _read_string(data, offset)
        (len_credential,) = struct.unpack_from("<I", data, offset)
    except struct.error:
        return None
    start = offset + 4
    credential = data[start : start + len_credential]
    if len(credential) < len_credential:
        return None
    fields = {
        "client_version": version,
        "len_rest": len_rest,
        "auth_type": _AUTH_TYPES.get(auth_type, auth_type),
        "auth_flags": auth_flags,
        "timestamp": timestamp,
        "account": account,
        "account_to_impersonate": account_to_impersonate,
        "len_credential": len_credential,
    }
    if credential and fields["auth_type"] == "account_password":
        fields["password"] = credential[2 if len_credential > 256 else 1 :].decode("latin-1")
    elif credential:
        fields["ticket"] = credential.hex()
    return fields, start


def masked_account(account: str) -> str:
    """GDLE's users log in with `account:password` for an account."""
    name, colon, password = account.partition(":")
    return name + colon + "*" * len(password)


def account_passwords(data: bytes) -> Iterator[tuple[int, int]]:
    """Start and end of what `masked_account` hides, in a header that `read_login` can read."""
    offset = _read_string(data, 0)[1] + _FIXED.size
    for _ in ACCOUNT_KEYS:
        account, end = _read_string(data, offset)
        if ":" in account[:-1]:
            yield offset + 2 + account.index(":") + 1, offset + 2 + len(account)
        offset = end


def write_login(fields: dict[str, Any]) -> bytes:
    """The header's bytes. Only `account` is required, and the lengths are always computed."""
    if "password" in fields:
        password = fields["password"].encode("latin-1")
        size = len(password)
        credential = (bytes([size]) if size < 256 else (0x8000 | size).to_bytes(2)) + password
    else:
        credential = bytes.fromhex(fields.get("ticket", ""))
    auth_type = fields.get("auth_type", "gls_ticket" if "ticket" in fields else "account_password")
    rest = b"".join(
        [
            struct.pack("<I", _AUTH_NUMBERS.get(auth_type, auth_type)),
            struct.pack("<2I", fields.get("auth_flags", 0), fields.get("timestamp", 0)),
            _write_string(fields["account"]),
            _write_string(fields.get("account_to_impersonate", "")),
            struct.pack("<I", len(credential)),
            credential,
        ]
    )
    return _write_string(fields.get("client_version", CLIENT_VERSION)) + struct.pack("<I", len(rest)) + rest
