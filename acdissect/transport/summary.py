"""What a capture's traffic adds up to."""

from dataclasses import astuple, dataclass, field
from typing import Literal

from acdissect.transport.datagram import Direction, Endpoint

Beginning = Literal["login", "referral", "handshake", "mid_session"]
Ending = Literal["disconnect", "net_error", "replaced"]


@dataclass(slots=True)
class Counts:
    valid: int = 0
    invalid: int = 0
    unverifiable: int = 0
    messages: int = 0  # without the duplicates
    duplicates: int = 0
    incomplete: int = 0

    @property
    def packets(self) -> int:
        return self.valid + self.invalid + self.unverifiable

    @property
    def checksums(self) -> dict[str, int]:
        return {"valid": self.valid, "invalid": self.invalid, "unverifiable": self.unverifiable}

    def __add__(self, other: "Counts") -> "Counts":
        return Counts(*(a + b for a, b in zip(astuple(self), astuple(other), strict=True)))


@dataclass(slots=True)
class Connection:
    """One handshake between a client and a server, and the traffic under its seeds."""

    index: int
    session: int
    client: Endpoint
    server: Endpoint  # the lower of the server's two ports, where the capture shows it
    began: Beginning
    first_frame: int
    first_time: float
    last_frame: int
    last_time: float
    client_id: int | None = None
    cookie: int | None = None
    client_seed: int | None = None
    server_seed: int | None = None
    ended: Ending | None = None  # None if the capture does not show an end
    ended_by: Direction | None = None
    counts: Counts = field(default_factory=Counts)


def is_status_ping(account: str | None) -> bool:
    """ThwargLauncher sees whether a server is up by logging in under this name, and being refused."""
    return bool(account and account.startswith("acservertracker:"))


@dataclass(slots=True)
class Session:
    """One login of one client, with every connection that it was referred to."""

    index: int
    client: Endpoint
    account: str | None = None
    connections: list[Connection] = field(default_factory=list)

    @property
    def is_status_ping(self) -> bool:
        return is_status_ping(self.account)

    @property
    def first_frame(self) -> int:
        return self.connections[0].first_frame

    @property
    def first_time(self) -> float:
        return self.connections[0].first_time

    @property
    def last_frame(self) -> int:
        return max(connection.last_frame for connection in self.connections)

    @property
    def last_time(self) -> float:
        return max(connection.last_time for connection in self.connections)

    @property
    def counts(self) -> Counts:
        return sum((connection.counts for connection in self.connections), Counts())
