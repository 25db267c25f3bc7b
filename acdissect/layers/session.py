"""Reassembly and keyed checksums for `sniff`, by the tracker that the commands use."""

import logging
from collections import OrderedDict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any

from scapy.layers.inet import IP, UDP
from scapy.layers.inet6 import IPv6
from scapy.packet import Packet
from scapy.sessions import DefaultSession
from scapy.supersocket import SuperSocket

from acdissect.capture import ScapyDecoder
from acdissect.errors import Warn
from acdissect.layers.base import Sighting
from acdissect.layers.fragment import ACFragment
from acdissect.layers.message import ACMessage
from acdissect.layers.packet import AC
from acdissect.messages.message import Message
from acdissect.transport.packet import Blob, Verdict, parse_packet
from acdissect.transport.packet import Packet as TransportPacket
from acdissect.transport.reassembly import REMEMBERED
from acdissect.transport.tracker import MAX_HELD, Tracker, TransportOptions

_LOG = logging.getLogger("acdissect")
_WORST_FIRST: tuple[Verdict, ...] = ("invalid", "unverifiable", "valid")
# A message's packet has its own length, is no IP fragment, and has UDP right after IP.
_STALE_IP_FIELDS = {"len", "chksum", "frag", "plen", "nh"}
_MORE_FRAGMENTS = 1


class ACSession(DefaultSession):
    """Makes `sniff` give one packet for each message, whatever its port, and nothing else.

    Pass the class, or an instance for the options, which are those of `acdissect.open`.
    """

    def __init__(
        self,
        supersession: Any = None,
        *,
        ports: Iterable[int] = (),
        client_seed: int | None = None,
        server_seed: int | None = None,
        trust_invalid: bool = False,
        warn: Warn = _LOG.warning,
    ) -> None:
        super().__init__(supersession)
        self._options = TransportOptions(tuple(ports), client_seed, server_seed, trust_invalid)
        self._warn = warn
        self._sources: dict[SuperSocket, _Source] = {}  # sniff reads several files by turns

    def recv(self, sock: SuperSocket) -> Iterator[Packet]:
        if sock not in self._sources:
            self._sources[sock] = _Source(Tracker(self._options, self._warn))
        try:
            frames = list(super().recv(sock))
        except Exception:
            # This is the only sign that a file has ended, or is damaged from here on.
            yield from self._sources.pop(sock).finish()
            raise
        for frame in frames:
            # An ACSocket gives whole messages already.
            yield from [frame] if isinstance(frame, ACMessage) else self._sources[sock].feed(frame)

    def finish(self) -> list[Packet]:
        """After a live `sniff`: the messages that still waited for their direction to become clear."""
        sources, self._sources = self._sources, {}
        return [packet for source in sources.values() for packet in source.finish()]


class _Source:
    """The state of one file or interface."""

    def __init__(self, tracker: Tracker) -> None:
        self._tracker = tracker
        self._decoder = ScapyDecoder()
        self._frames: OrderedDict[int, Packet] = OrderedDict()  # those that the tracker may be holding
        self._piece_verdicts: OrderedDict[int, Verdict] = OrderedDict()

    def feed(self, frame: Packet) -> Iterator[Packet]:
        if datagram := self._decoder.decode(frame):
            if parse_packet(datagram.payload).fragments:
                _remember(self._frames, datagram.frame, frame, 2 * MAX_HELD)
            yield from self._messages(self._tracker.feed(datagram))

    def finish(self) -> Iterator[Packet]:
        return self._messages(self._tracker.finish())

    def _messages(self, packets: list[TransportPacket]) -> Iterator[Packet]:
        for packet in packets:
            frame = self._frames.pop(packet.frame, None)
            if packet.checksum != "valid" and any(fragment.count > 1 for fragment in packet.fragments):
                _remember(self._piece_verdicts, packet.frame, packet.checksum, REMEMBERED)
            for blob in packet.blobs:
                if not blob.duplicate:
                    verdicts = [packet.checksum, *(self._piece_verdicts.get(n, "valid") for n in blob.frames)]
                    yield _message_packet(frame, packet, blob, min(verdicts, key=_WORST_FIRST.index))


def _remember(table: OrderedDict[int, Any], frame: int, value: object, limit: int) -> None:
    table[frame] = value
    if len(table) > limit:
        table.popitem(last=False)


def _message_packet(frame: Packet | None, packet: TransportPacket, blob: Blob, verdict: Verdict) -> Packet:
    """The frame that completed the message, as it would be had it carried that message alone."""
    header = {name: getattr(packet, name) for name in ("sequence", "id", "header_time", "iteration")}
    ac, message = AC(**header, key_word=packet.key_word), ACMessage(blob.data)
    ac._sighting = message._sighting = Sighting(Message(packet, blob), verdict)
    message.direction = packet.direction
    layers = [
        *_link_and_ip(frame, packet),
        UDP(sport=packet.source[1], dport=packet.destination[1]),
        ac,
        ACFragment(sequence=blob.sequence, id=blob.id, queue=blob.queue),
        message,
    ]
    for lower, upper in pairwise(layers):
        lower.add_payload(upper)
    for layer in layers:
        layer.time = packet.time if frame is None else frame.time
    return layers[0]


def _link_and_ip(frame: Packet | None, packet: TransportPacket) -> list[Packet]:
    layers = []
    for layer in () if frame is None else frame.iterpayloads():
        clone = layer.clone_with(**layer.copy_fields_dict(layer.fields))
        clone.raw_packet_cache = clone.wirelen = None
        layers.append(clone)
        if isinstance(layer, IP | IPv6):
            for name in _STALE_IP_FIELDS:
                clone.fields.pop(name, None)
            if isinstance(layer, IP):
                clone.flags &= ~_MORE_FRAGMENTS
            return layers
    source, destination = packet.source[0], packet.destination[0]
    return [(IPv6 if ":" in source else IP)(src=source, dst=destination)]
