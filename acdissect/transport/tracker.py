"""Turns datagrams into packets that know their connection, their verdict and the messages they complete."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from acdissect.errors import Warn
from acdissect.transport.datagram import Datagram, Direction
from acdissect.transport.detection import Detector
from acdissect.transport.flags import BLOB_FRAGMENTS, RETRANSMISSION
from acdissect.transport.keystream import SuppliedSeed
from acdissect.transport.packet import REASON_TEXTS, Packet
from acdissect.transport.reassembly import MAX_UNFINISHED, Conflict, Fault, Incomplete, Reassembler
from acdissect.transport.routing import MAX_LISTED, MILESTONES, Channel, Router
from acdissect.transport.summary import Counts, Session

# How long output may wait for the direction of a new connection: in packets, and in seconds of the capture.
MAX_HELD = 1024
MAX_HOLD_TIME = 30

_WARNINGS_OF_A_KIND = 3
_SENDERS: dict[Direction, str] = {"c2s": "client", "s2c": "server"}
_KEPT_OUT = "left out (`trust_invalid=True` keeps them)"


@dataclass(frozen=True)
class TransportOptions:
    ports: tuple[int, ...] = ()  # read only these server ports and the one above each, whatever they carry
    client_seed: int | None = None
    server_seed: int | None = None
    trust_invalid: bool = False
    show_secrets: bool = False  # without it, `Traffic` gives out no password or ticket


class Tracker:
    """Follows the traffic of one capture. Use `packets`, or `feed` each datagram and then `finish`."""

    def __init__(self, options: TransportOptions, warn: Warn) -> None:
        self.counts = Counts()
        self.incomplete: list[Incomplete] = []  # the first MAX_LISTED
        # For the caller to take. One is here before the packet that shows it is given out.
        self.faults: deque[Fault] = deque(maxlen=4 * MAX_UNFINISHED)
        self._trust_invalid = options.trust_invalid
        self._warn = warn
        self.cut_packets = 0  # by the capture tool
        self._warnings: Counter[str] = Counter()
        seeds: dict[Direction, int | None] = {"c2s": options.client_seed, "s2c": options.server_seed}
        self._seeds = {direction: SuppliedSeed(seed) for direction, seed in seeds.items() if seed is not None}
        self._router = Router(self._seeds)
        self._detector = Detector(options.ports)
        self._reassembler = Reassembler(self._note_fault)
        self._held: deque[Packet] = deque()

    @property
    def sessions(self) -> list[Session]:
        """The sessions so far, as far as the first MAX_LISTED connections."""
        return self._router.sessions

    @property
    def session_count(self) -> int:
        return self._router.session_count

    @property
    def connection_count(self) -> int:
        return self._router.connection_count

    def packets(self, datagrams: Iterable[Datagram]) -> Iterator[Packet]:
        routes, held, process = self._router.routes, self._held, self._process
        for datagram in datagrams:
            channel = routes.get((datagram[2], datagram[3]))  # by source and destination
            if channel and not held:
                yield process(channel, Packet(datagram))
            else:
                yield from self.feed(datagram)
        yield from self.finish()

    def feed(self, datagram: Datagram) -> list[Packet]:
        """The packets that are ready, in frame order. A datagram that has a `direction` does not wait."""
        router, source, destination = self._router, datagram.source, datagram.destination
        channel = router.routes.get((source, destination))
        if channel and not self._held:
            return [self._process(channel, Packet(datagram))]
        if self._detector.excludes(source, destination):
            return []
        near_client = router.knows_client(source) or router.knows_client(destination)
        if near_client or self._detector.may_want(datagram):
            packet = Packet(datagram)
            if self._detector.wants(packet) or (near_client and router.find(packet)):
                self._detector.add(packet, datagram.direction)
                self._held.append(packet)
        return self._release(now=datagram.time)

    def finish(self) -> list[Packet]:
        """Gives the packets that still wait, and reports what was left unfinished."""
        packets = self._release(now=None)
        self._reassembler.finish()
        for summary, count in self._warnings.items():
            if count > _WARNINGS_OF_A_KIND:
                self._warn(f"{count:,} {summary}; only the first {_WARNINGS_OF_A_KIND} are named above")
        self._warnings.clear()
        for direction, supplied in self._seeds.items():
            listed = self._router.connections
            in_file = any(
                supplied.seed == (c.client_seed if direction == "c2s" else c.server_seed) for c in listed
            )
            if not (supplied.matched or in_file):
                self._warn(
                    f"`{_SENDERS[direction]}_seed={supplied.seed:#010x}` matched nothing in this capture"
                )
        if self.connection_count > MAX_LISTED:
            self._warn(
                f"only the first {MAX_LISTED:,} of {self.connection_count:,} connections are summarised"
            )
        return packets

    def _release(self, now: float | None) -> list[Packet]:
        """Takes waiting packets from the front for as long as each one's connection can be told."""
        held, released = self._held, []
        while held:
            packet = held[0]
            channel = self._router.find(packet)
            if channel is None:
                last_chance = now is None or len(held) > MAX_HELD or abs(now - packet.time) > MAX_HOLD_TIME
                if direction := self._detector.judge(packet, last_chance=last_chance):
                    channel = self._router.open(packet, direction)
                elif not last_chance:
                    break
            self._detector.remove(held.popleft())
            if channel:
                released.append(self._process(channel, packet))
        return released

    def _process(self, channel: Channel, packet: Packet) -> Packet:
        milestone = packet.flags & MILESTONES
        if milestone:
            channel = self._router.follow_handshake(channel, packet)
        if packet.key_word is not None:
            if channel.keys:
                channel.keys.verify(packet)
            if packet.reason:
                channel = self._reconsider(channel, packet)
            elif packet.sequence > channel.sequence:
                channel.sequence = packet.sequence

        connection, total = channel.connection, self.counts
        counts = connection.counts
        packet.direction = channel.direction
        packet.session, packet.connection = connection.session, connection.index
        connection.last_frame, connection.last_time = packet.frame, packet.time
        if not packet.reason:
            counts.valid += 1
            total.valid += 1
        elif packet.checksum == "unverifiable":
            counts.unverifiable += 1
            total.unverifiable += 1
            self.cut_packets += packet.reason == "cut"
            if packet.reason != "no_seed":
                self._warn_of(packet, "packets cannot be verified", REASON_TEXTS[packet.reason])
        else:
            counts.invalid += 1
            total.invalid += 1
            self._warn_of_invalid(packet, REASON_TEXTS[packet.reason])
            if not self._trust_invalid:
                return packet

        if milestone:
            self._router.note_milestone(channel, packet)
        if packet.fragments:
            packet.blobs = self._reassembler.add(channel.stream, packet)
            for blob in packet.blobs:
                if blob.duplicate:
                    counts.duplicates += 1
                    total.duplicates += 1
                else:
                    counts.messages += 1
                    total.messages += 1
        return packet

    def _reconsider(self, channel: Channel, packet: Packet) -> Channel:
        """Deals with a keyed packet that its channel did not verify."""
        if packet.sequence <= channel.sequence and (fresh := self._router.restart(channel, packet)):
            channel = fresh
            packet.checksum, packet.reason, packet.key_index = "unverifiable", "no_seed", None
        if channel.keys:
            return channel
        connection = channel.connection
        if packet.sequence and not packet.flags & RETRANSMISSION:
            channel.sequence = packet.sequence
        if connection.client_id is None and channel.direction == "c2s":
            connection.client_id = packet.id
        if channel.trial and (keys := channel.trial.verify(packet)):
            channel.keys = keys
            if channel.direction == "c2s":
                connection.client_seed = channel.trial.supplied.seed
            else:
                connection.server_seed = channel.trial.supplied.seed
        return channel

    def _note_fault(self, message: Fault) -> None:
        self.faults.append(message)
        if isinstance(message, Conflict):
            return
        self.counts.incomplete += 1
        if message.connection < len(self._router.connections):
            self._router.connections[message.connection].counts.incomplete += 1
        if len(self.incomplete) < MAX_LISTED:
            self.incomplete.append(message)
        if self._is_worth_a_line("messages are incomplete"):
            subject = (
                f"frame {message.frame}: message {message.sequence} from the {_SENDERS[message.direction]}"
            )
            if message.received:
                self._warn(
                    f"{subject} is incomplete: {message.received} of {message.expected} fragments came"
                )
            else:
                self._warn(f"{subject} has a fragment whose index is not below its count, {message.expected}")

    def _warn_of_invalid(self, packet: Packet, cause: str) -> None:
        if packet.flags & BLOB_FRAGMENTS and not self._trust_invalid:
            kind = f"invalid packets had their fragments {_KEPT_OUT}"
            self._warn_of(packet, kind, f"{cause}, so its fragments are {_KEPT_OUT}")
        else:
            self._warn_of(packet, "packets are invalid", cause)

    def _warn_of(self, packet: Packet, kind: str, text: str) -> None:
        if self._is_worth_a_line(kind):
            self._warn(f"frame {packet.frame}: {packet.checksum} packet: {text}")

    def _is_worth_a_line(self, kind: str) -> bool:
        self._warnings[kind] += 1
        return self._warnings[kind] <= _WARNINGS_OF_A_KIND
