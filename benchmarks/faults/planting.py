"""Changes a capture as a faulty program would have, with sizes, numbers and checksums kept right."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from itertools import islice

from acdissect.messages.catalogue import ENVELOPES
from acdissect.messages.encoding import encode
from acdissect.messages.message import Message
from acdissect.schema.model import Fields
from acdissect.transport import flags as flag
from acdissect.transport.datagram import Datagram, Direction, Endpoint
from acdissect.transport.headers import encode_headers
from acdissect.transport.isaac import Isaac
from acdissect.transport.limits import MAX_FRAGMENT_DATA
from acdissect.transport.packet import Fragment, Packet, build_packet

_BARE_FLAGS = flag.RETRANSMISSION | flag.DISCONNECT


@dataclass(eq=False)
class Draft:
    """A packet that can be edited."""

    original: Packet
    time: float
    sequence: int
    id: int
    destination: Endpoint
    headers: dict[str, Fields]
    fragments: list[Fragment]
    key_word: int | None
    is_touched: bool = False
    is_new: bool = False  # it takes a sequence that the original did not use
    spoil: Callable[[bytes], bytes] | None = None  # applied to the finished datagram

    @property
    def direction(self) -> Direction:
        return self.original.direction

    @property
    def is_lone_ack(self) -> bool:
        return self.original.flags == flag.ACK_SEQUENCE

    def payload(self) -> bytes:
        packet = self.original
        if packet.checksum == "invalid" or packet.reason == "cut":
            return packet.payload
        if self.headers == packet.optional_headers():  # and so keep their padding and secrets
            flags = packet.flags & ~(flag.ENCRYPTED_CHECKSUM | flag.BLOB_FRAGMENTS)
            headers = packet.optional_bytes
        else:
            flags, headers = encode_headers(self.headers)
        payload = build_packet(
            sequence=self.sequence,
            flags=flags | packet.flags & _BARE_FLAGS,
            id=self.id,
            header_time=packet.header_time,
            iteration=packet.iteration,
            headers=headers,
            fragments=self.fragments,
            key_word=self.key_word,
        )
        return self.spoil(payload) if self.spoil else payload


@dataclass(eq=False)
class Sent:
    """A message, and every fragment that carried it."""

    message: Message
    pieces: list[tuple[Draft, Fragment]] = field(default_factory=list)
    is_dropped: bool = False


class Plot:
    """A capture to plant one fault in."""

    def __init__(self, packets: Iterable[Packet]) -> None:
        self.drafts: list[Draft] = []
        self.sent: list[Sent] = []
        self.names: set[str] = set()  # of the messages that the fault is in
        self.is_planted = False
        self.is_omission = False  # something is not sent, so no frame has the fault
        waiting: dict[tuple[object, ...], list[tuple[Draft, Fragment]]] = {}
        latest: dict[tuple[object, ...], Sent] = {}
        for packet in packets:
            fragments = [replace(fragment) for fragment in packet.fragments]
            route = packet.time, packet.sequence, packet.id, packet.destination
            draft = Draft(packet, *route, packet.optional_headers(), fragments, packet.key_word)
            self.drafts.append(draft)
            for fragment in fragments:
                key = packet.connection, packet.direction, fragment.sequence, fragment.id
                waiting.setdefault(key, []).append((draft, fragment))
            for blob in packet.blobs:
                key = packet.connection, packet.direction, blob.sequence, blob.id
                if not blob.duplicate or key not in latest:
                    latest[key] = Sent(Message(packet, blob))
                    self.sent.append(latest[key])
                latest[key].pieces += waiting.pop(key, [])

    def messages(self, *patterns: str, direction: Direction | None = None) -> list[Sent]:
        labels = {one.message.label for one in self.sent}
        wanted = {label for label in labels if any(fnmatchcase(label, pattern) for pattern in patterns)}
        return [
            one
            for one in self.sent
            if one.message.label in wanted and direction in (None, one.message.direction)
            if not one.is_dropped
        ]

    def packets(self, direction: Direction) -> list[Draft]:
        """Those after the handshake."""
        return [draft for draft in self.drafts if draft.direction == direction and draft.sequence >= 2]

    def touch(self, draft: Draft, name: str | None = None) -> Draft:
        self.is_planted = draft.is_touched = True
        if name:
            self.names.add(name)
        return draft

    def rewrite(self, sent: Sent, data: bytes, *, is_fault: bool = True) -> None:
        if data == sent.message.data:
            return
        for draft, fragment in sent.pieces:
            start, is_last = fragment.index * MAX_FRAGMENT_DATA, fragment.index == fragment.count - 1
            fragment.data = data[start : None if is_last else start + MAX_FRAGMENT_DATA]
            if is_fault:
                self.touch(draft, sent.message.label)
        sent.message = sent.message.with_data(data)

    def edit(
        self, pattern: str, change: Callable[[Fields], object], direction: Direction | None = None
    ) -> None:
        """`change` alters the fields of each such message in place."""
        for sent in self.messages(pattern, direction=direction):
            message = sent.message
            if message.type and not message.error:
                fields = message.with_data(message.data).fields
                change(fields)
                if fields != message.fields:
                    self.rewrite(sent, encode(message.label, fields, message.direction, **message.envelope))

    def requeue(self, messages: list[Sent], queue: int) -> None:
        for sent in messages:
            for draft, fragment in sent.pieces:
                fragment.queue = queue
                self.touch(draft, sent.message.label)

    def drop(self, messages: list[Sent]) -> None:
        for sent in messages:
            sent.is_dropped = self.is_omission = True
            for draft, fragment in sent.pieces:
                draft.fragments = [other for other in draft.fragments if other is not fragment]
                self.touch(draft, sent.message.label)
        if messages and messages[0].message.direction == "c2s":
            self._renumber_requests()
        else:
            self._renumber_events()

    def send(self, after: Draft, delay: float, message: Message) -> Draft:
        """A new packet of the client's with one short message. Call `renumber` after the last."""
        fragment = Fragment(0, after.fragments[0].id, 1, 0, message.queue, message.data)
        draft = replace(after, time=after.time + delay, headers={}, fragments=[fragment], is_new=True)
        self.drafts.append(draft)
        self.sent.append(Sent(message, [(draft, fragment)]))
        return self.touch(draft, message.label)

    def renumber(self, direction: Direction) -> None:
        """Gives each new packet a sequence and key word, and moves those of the later ones and their acks."""
        self.drafts.sort(key=lambda draft: draft.time)
        for connection in {draft.original.connection for draft in self.drafts if draft.is_new}:
            drafts = [draft for draft in self.drafts if draft.original.connection == connection]
            own = [draft for draft in drafts if draft.direction == direction and draft.sequence >= 2]
            added = _make_room(own)
            _rekey(own, drafts, direction)
            for draft in drafts:
                if draft.direction != direction:
                    _follow(draft, added)
        if direction == "c2s":
            self._renumber_requests()

    def _renumber_requests(self) -> None:
        requests = [one for one in self.sent if one.message.direction == "c2s" and one.pieces]
        first = min(one.message.sequence for one in requests if not one.pieces[0][0].is_new)
        kept = (one for one in requests if not one.is_dropped)
        in_order = sorted(kept, key=lambda one: (one.pieces[0][0].time, one.message.sequence))
        actions = 0
        for number, one in enumerate(in_order, first):
            for _, fragment in one.pieces:
                fragment.sequence = number
            if one.message.envelope:
                actions += 1
                data = ENVELOPES["c2s"].with_values(one.message.data, action_sequence=actions)
                self.rewrite(one, data, is_fault=False)

    def _renumber_events(self) -> None:
        events = [one for one in self.sent if one.message.direction == "s2c" and one.message.envelope]
        gone = sorted(one.message.envelope["event_sequence"] for one in events if one.is_dropped)
        for one in events if gone else ():
            number = one.message.envelope["event_sequence"]
            data = ENVELOPES["s2c"].with_values(
                one.message.data, event_sequence=number - bisect_left(gone, number)
            )
            self.rewrite(one, data, is_fault=False)

    def datagrams(self) -> Iterator[Datagram]:
        for frame, draft in enumerate(self.drafts, 1):
            yield Datagram(frame, draft.time, draft.original.source, draft.destination, draft.payload())


def _make_room(drafts: list[Draft]) -> list[int]:
    """Gives the old sequences after which a new one was put in."""
    added: list[int] = []
    highest = 1
    for draft in drafts:
        if draft.is_new:
            added.append(highest)
            draft.sequence = highest + len(added)
        else:
            highest = max(highest, draft.sequence)
            earlier = bisect_left(added, draft.sequence)
            draft.sequence += len(added) if draft.key_word is None else earlier
    return added


def _rekey(own: list[Draft], both: list[Draft], direction: Direction) -> None:
    offer = next(
        (draft.headers["connect_request"] for draft in both if "connect_request" in draft.headers), None
    )
    keyed = [draft for draft in own if draft.key_word is not None]
    if not any(draft.is_new for draft in keyed):
        return
    seed = offer["client_seed" if direction == "c2s" else "server_seed"] if offer else 0
    words = list(islice(Isaac(seed), max(draft.sequence for draft in keyed)))
    for draft in keyed:
        draft.key_word = words[draft.sequence - 2]


def _follow(draft: Draft, added: list[int]) -> None:
    def moved(number: int) -> int:
        return number + bisect_left(added, number)

    if ack := draft.headers.get("ack_sequence"):
        ack["sequence"] = moved(ack["sequence"])
    if request := draft.headers.get("request_retransmit"):
        request["sequences"] = [moved(number) for number in request["sequences"]]
