"""What a rule is, and what it finds."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from acdissect.transport.datagram import Direction

Severity = Literal["error", "warning", "note"]
Side = Literal["client", "server"]
# What could explain a finding that comes only now and then: a quirk of retail's own servers, of which we have
# seen little, or the content of any server's world.
Doubt = Literal["retail", "content"] | None

SEVERITIES: tuple[Severity, ...] = ("error", "warning", "note")
SIDES: dict[Direction, Side] = {"c2s": "client", "s2c": "server"}


@dataclass(frozen=True, eq=False)
class Rule:
    name: str
    severity: Severity  # the worst that it gives; a finding on weaker evidence is milder
    summary: str
    retail: str
    ace: str = ""  # what ACE does about a client's fault; empty if only a server can break the rule
    ace_as_sender: str = ""  # what ACE does in a server's place; empty if only a client can

    @property
    def side(self) -> Side | Literal["both"]:
        return "server" if not self.ace else "both" if self.ace_as_sender else "client"


class Fault(NamedTuple):
    """What is wrong with one value. `text` follows the value's path."""

    rule: Rule
    text: str
    doubt: Doubt = None
    severity: Severity | None = None


@dataclass(frozen=True, slots=True)
class Finding:
    rule: str
    severity: Severity
    side: Side  # whose doing it is
    frame: int
    session: int
    name: str | None  # of the message
    what: str
    retail: str
    ace: str
    object_id: int | None = None  # what the message is about
    object_name: str | None = None

    @property
    def text(self) -> str:
        return f"{self.what} Retail: {self.retail} ACE: {self.ace}"
