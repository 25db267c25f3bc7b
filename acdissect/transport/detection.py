"""Tells from content whether the datagrams between two new endpoints are the game's, and which is the client.

Each datagram votes. A positive score says that its sender is the client.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from acdissect.generated.model import SCHEMA
from acdissect.schema.envelopes import envelopes
from acdissect.transport import flags as flag
from acdissect.transport.datagram import Datagram, Direction, Endpoint
from acdissect.transport.limits import USUAL_PORTS
from acdissect.transport.login import USUAL_START
from acdissect.transport.packet import Fragment, Packet

_CERTAIN = 100
_MAX_KNOWN_ENDPOINTS = 8192
_USUAL_SERVER_ID = 0x0B
_QUEUES = range(1, 12)

_FLAG_VOTES = {
    flag.LOGIN_REQUEST | flag.WORLD_LOGIN_REQUEST | flag.CONNECT_RESPONSE: 10 * _CERTAIN,
    flag.CONNECT_REQUEST: -10 * _CERTAIN,
    flag.ECHO_REQUEST | flag.CICMD_COMMAND: _CERTAIN,
    flag.ECHO_RESPONSE | flag.REFERRAL | flag.SERVER_SWITCH | flag.LOGON_SERVER_ADDR: -_CERTAIN,
    flag.DISCONNECT: 20,
    flag.TIME_SYNC: -10,  # a client sends it too, but beside an EchoRequest
}
_QUEUE_VOTES = {2: 25, 3: 25, 9: -25, 10: -25}
_LEAST_TELLING_OPCODE = 0xF000  # small numbers turn up by chance in any traffic


def _opcode_votes() -> dict[int, int]:
    """The opcodes that travel one way only. The queue speaks for the rest."""
    sent = {direction: {envelope.opcode} for direction, envelope in envelopes(SCHEMA).items()}
    for message in SCHEMA.messages:
        if message.envelope == "none" and message.opcode >= _LEAST_TELLING_OPCODE:
            sent[message.direction].add(message.opcode)
    return {opcode: (2 if opcode in sent["c2s"] else -2) * _CERTAIN for opcode in sent["c2s"] ^ sent["s2c"]}


_OPCODE_VOTES = _opcode_votes()


def _opcode(fragment: Fragment) -> int | None:
    return int.from_bytes(fragment.data[:4], "little") if fragment.index == 0 else None


def _is_proof(packet: Packet) -> bool:
    """Whether chance can be ruled out from this packet alone."""
    if packet.checksum == "valid":
        return True
    if packet.flags == flag.LOGIN_REQUEST:
        return packet.payload.startswith(USUAL_START, 20)  # a new client's checksum may be wrong
    return packet.reason != "unparsable" and any(_opcode(each) in _OPCODE_VOTES for each in packet.fragments)


def is_plausible(packet: Packet) -> bool:
    if _is_proof(packet):
        return True
    flags = packet.flags
    if packet.reason == "unparsable" or flags & ~flag.KNOWN or not packet.size:
        return False
    if packet.reason == "cut" and not (flags > flag.ENCRYPTED_CHECKSUM and packet.size <= 1024):
        return False
    return all(each.index < each.count and each.queue in _QUEUES for each in packet.fragments)


def _vote(packet: Packet, hint: Direction | None) -> int:
    score = {"c2s": 3 * _CERTAIN, "s2c": -3 * _CERTAIN, None: 0}[hint]
    score += sum(vote for bits, vote in _FLAG_VOTES.items() if packet.flags & bits)
    for fragment in packet.fragments:
        score += _OPCODE_VOTES.get(_opcode(fragment) or 0, 0) + _QUEUE_VOTES.get(fragment.queue, 0)
    return score


def _guess(packet: Packet) -> int:
    """Customs, which only break a tie."""
    source, destination = packet.source[1], packet.destination[1]
    score = 4 * ((destination in USUAL_PORTS) - (source in USUAL_PORTS))
    score += {0: 5, _USUAL_SERVER_ID: -3}.get(packet.id, 0)
    return score + (1 if source > destination else -1)


@dataclass(slots=True)
class _Evidence:
    """What the waiting datagrams from one endpoint to another say."""

    waiting: int = 0
    score: int = 0
    proven: bool = False
    misfits: int = 0
    # The id and sequence of the last well-formed packet. A real sender counts up under one id.
    last: tuple[int, int] | None = None
    steps: int = 0

    def add(self, packet: Packet, hint: Direction | None) -> None:
        self.waiting += 1
        if not is_plausible(packet):
            self.misfits += 1
            return
        self.score += _vote(packet, hint)
        self.proven |= hint is not None or _is_proof(packet)
        if packet.reason != "mismatch":
            if self.last and self.last[0] == packet.id and 0 < packet.sequence - self.last[1] <= 64:
                self.steps += 1
            self.last = (packet.id, packet.sequence)


_NO_EVIDENCE = _Evidence()


class Detector:
    """Weighs the datagrams that wait for a direction. Each is added once and removed once."""

    def __init__(self, ports: Iterable[int]) -> None:
        self._ports = {port + second for port in ports for second in (0, 1)}
        self._evidence: dict[tuple[Endpoint, Endpoint], _Evidence] = {}
        self._roles: dict[Endpoint, int] = {}  # 1 for a client, -1 for a server

    def excludes(self, source: Endpoint, destination: Endpoint) -> bool:
        """Whether the user's ports rule the datagram out."""
        return bool(self._ports) and source[1] not in self._ports and destination[1] not in self._ports

    def may_want(self, datagram: Datagram) -> bool:
        """A quick test that spares most other traffic from being parsed."""
        payload = datagram.payload
        return (
            int.from_bytes(payload[16:18], "little") == len(payload) - 20
            or datagram.cut
            or bool(self._ports)
            or payload.startswith(USUAL_START, 20)
            or (datagram.source, datagram.destination) in self._evidence
        )

    def wants(self, packet: Packet) -> bool:
        return (
            bool(self._ports) or (packet.source, packet.destination) in self._evidence or is_plausible(packet)
        )

    def add(self, packet: Packet, hint: Direction | None) -> None:
        evidence = self._evidence.setdefault((packet.source, packet.destination), _Evidence())
        evidence.add(packet, hint)
        if evidence.proven and abs(evidence.score) >= _CERTAIN:
            self._decide(packet, evidence.score)  # which may settle an earlier packet of the same client

    def remove(self, packet: Packet) -> None:
        key = (packet.source, packet.destination)
        self._evidence[key].waiting -= 1
        if not self._evidence[key].waiting:
            del self._evidence[key]

    def judge(self, packet: Packet, *, last_chance: bool) -> Direction | None:
        """The direction of a waiting packet. None means not yet, or at the last chance, not the game's."""
        source, destination = packet.source, packet.destination
        if (source[1] in self._ports) != (destination[1] in self._ports):
            return "s2c" if source[1] in self._ports else "c2s"

        def evidence(sender: Endpoint, receiver: Endpoint) -> _Evidence:
            return self._evidence.get((sender, receiver), _NO_EVIDENCE)

        own, reverse = evidence(source, destination), evidence(destination, source)
        # A server answers from the port above the one that it listens on.
        answers = evidence((destination[0], destination[1] + 1), source)
        requests = evidence(destination, (source[0], source[1] - 1))
        known = self._roles.get(source, 0) - self._roles.get(destination, 0)
        score = own.score - reverse.score + known * _CERTAIN
        score += max(0, -answers.score) - max(0, requests.score)

        related = (own, reverse, answers, requests)
        proven = bool(self._ports or known) or any(each.proven for each in related)
        proven |= sum(each.steps for each in related) > own.misfits + reverse.misfits
        if proven and abs(score) >= _CERTAIN:
            return self._decide(packet, score)
        if not last_chance:
            return None
        usual_port = source[1] in USUAL_PORTS or destination[1] in USUAL_PORTS
        if not (proven or (usual_port and own.last and not own.misfits)):
            return None
        score += 15 * (bool(answers.waiting) - bool(requests.waiting))
        return self._decide(packet, 2 * score + _guess(packet))

    def _decide(self, packet: Packet, score: int) -> Direction:
        """Remembers who the client and the server are."""
        if len(self._roles) >= _MAX_KNOWN_ENDPOINTS:
            self._roles.clear()
        role = 1 if score > 0 else -1
        self._roles[packet.source], self._roles[packet.destination] = role, -role
        if role > 0 and not packet.flags & (flag.CONNECT_RESPONSE | flag.CICMD_COMMAND):
            self._roles.setdefault((packet.destination[0], packet.destination[1] + 1), -1)
        return "c2s" if score > 0 else "s2c"
