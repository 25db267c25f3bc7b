"""HOST:PORT as users write it."""

import re
import socket

from acdissect.errors import AcdissectError
from acdissect.transport.datagram import Endpoint

DEFAULT_PORT = 9000
LOOPBACK = "127.0.0.1"

_ADDRESS = re.compile(r"(?:\[(?P<ipv6>[^\]]+)\]|(?P<host>[^:\s\[\]]*))(?::(?P<port>[0-9]{1,9}))?")
_HIGHEST_PORT = 65534  # the next one is used too
_LOOPBACK_FOR_ANY = {"0.0.0.0": LOOPBACK, "::": "::1"}


def listening_address(text: str) -> Endpoint:
    """HOST:PORT, HOST or PORT. Without a host it is loopback, and port 0 stands for any free pair."""
    match = _ADDRESS.fullmatch(f":{text}" if text.isdigit() else text.strip())
    if not match or not text.strip():
        raise AcdissectError(f"'{text}' is not an address such as 127.0.0.1:9000")
    host, port = match["ipv6"] or match["host"] or LOOPBACK, int(match["port"] or DEFAULT_PORT)
    if port > _HIGHEST_PORT:
        raise AcdissectError(
            f"the port in '{text}' is above {_HIGHEST_PORT}; the game also uses the next one"
        )
    try:
        found = socket.getaddrinfo(host, None, type=socket.SOCK_DGRAM)
    except (OSError, UnicodeError) as error:
        raise AcdissectError(f"cannot find the host '{host}': {getattr(error, 'strerror', error)}") from error
    # ACE and the game's client speak only IPv4, though 'localhost' may give IPv6 first.
    best = min(found, key=lambda entry: entry[0] != socket.AF_INET)
    return str(best[4][0]), port


def server_address(text: str) -> Endpoint:
    host, port = listening_address(text)
    if not port:
        raise AcdissectError(f"'{text}' names no server: its port is 0")
    return _LOOPBACK_FOR_ANY.get(host, host), port
