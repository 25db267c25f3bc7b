"""The unit that every source of traffic produces."""

from typing import Literal, NamedTuple

Direction = Literal["c2s", "s2c"]

# An IP address as text, and a UDP port.
Endpoint = tuple[str, int]


class Datagram(NamedTuple):
    """One UDP payload, which may or may not be Asheron's Call."""

    frame: int  # counted from 1, as in Wireshark
    time: float
    source: Endpoint
    destination: Endpoint
    payload: bytes
    cut: bool = False  # the capture tool kept only the start of the payload
    direction: Direction | None = None  # set where the source itself records it


def endpoint_text(endpoint: Endpoint) -> str:
    address, port = endpoint
    return f"[{address}]:{port}" if ":" in address else f"{address}:{port}"
