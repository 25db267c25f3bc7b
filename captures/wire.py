"""A made-up connection as the client's machine sees it: packets, keep-alives, loss and its repair."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from random import Random
from typing import Any, Literal, NamedTuple

from acdissect.live.link import MAX_BODY, split
from acdissect.transport.datagram import Datagram, Direction, Endpoint
from acdissect.transport.flags import DISCONNECT, RETRANSMISSION
from acdissect.transport.headers import Fields
from acdissect.transport.isaac import Isaac
from acdissect.transport.packet import Fragment, build_packet

SERVER = ("203.0.113.10", 9000)
SECOND_PORT = (SERVER[0], SERVER[1] + 1)

_SERVER_ID = 0x0B
_GAME_TIME = 250_000_000.0
_WEENIE_QUEUE = 3
_KEEP_ALIVE_MS = 2000
_ROUND_TRIP_MS = 40

Mishap = Literal["lost", "corrupted"]


class Outgoing(NamedTuple):
    data: bytes
    queue: int


@dataclass
class _Side:
    direction: Direction
    id: int
    keys: Iterator[int]
    message_numbers: Iterator[int]
    sequence: int = 1
    mishaps: dict[int, Mishap] = field(default_factory=dict)  # by the sequence that they will befall
    undelivered: dict[int, dict[str, Any]] = field(default_factory=dict)
    unreported_bytes: int = 0

    @property
    def delivered(self) -> int:
        """The highest sequence that has arrived with no gap before it."""
        return min(self.undelivered, default=self.sequence + 1) - 1


class Wire:
    """Everything that is sent adds to `datagrams`. Time passes only as packets go and in `wait`."""

    def __init__(self, client: Endpoint, start_time: int, chance: Random) -> None:
        self.datagrams: list[Datagram] = []
        self._client_endpoint, self._server_source = client, SERVER
        self._start_time = start_time
        self._now_ms = 0
        self._next_keep_alive_ms = _KEEP_ALIVE_MS
        self._offer = offer = {
            "server_time": _GAME_TIME,
            "cookie": chance.getrandbits(64),
            "client_id": chance.getrandbits(6),
            "server_seed": chance.getrandbits(32),
            "client_seed": chance.getrandbits(32),
        }
        self._client = _Side("c2s", 0, iter(Isaac(int(offer["client_seed"]))), count(1))
        self._server = _Side("s2c", _SERVER_ID, iter(Isaac(int(offer["server_seed"]))), count(1))

    def connect(self, account: str, password: str) -> None:
        login = {"account": account, "password": password, "timestamp": self._start_time}
        self._cleartext(self._client, {"login_request": login}, sequence=0)
        self._cleartext(self._server, {"connect_request": self._offer}, sequence=0)
        self.wait(0.2)
        self._client.id = int(self._offer["client_id"])
        response = {"connect_response": {"cookie": self._offer["cookie"]}}
        self._cleartext(self._client, response, sequence=0, server=SECOND_PORT)
        self._server_source = SECOND_PORT
        self._keyed(self._server, headers=self._time_sync())

    def disconnect(self) -> None:
        self._cleartext(self._client, {}, sequence=0, flags=DISCONNECT)

    def spoil(self, direction: Direction, mishap: Mishap, *, after: int = 0) -> None:
        """Arranges for a mishap to a keyed packet, once `after` others have gone that way."""
        side = self._side(direction)
        side.mishaps[side.sequence + 1 + after] = mishap

    def send(self, direction: Direction, *messages: Outgoing) -> None:
        """Sends the messages in order, in as few packets as that allows."""
        side = self._side(direction)
        batch: list[Fragment] = []
        for message in messages:
            for fragment in _fragments(side, message):
                if sum(each.size for each in batch) + fragment.size > MAX_BODY:
                    self._keyed(side, fragments=batch)
                    batch = []
                batch.append(fragment)
        self._keyed(side, fragments=batch)

    def wait(self, seconds: float) -> None:
        end = self._now_ms + round(seconds * 1000)
        while self._next_keep_alive_ms <= end:
            self._now_ms = max(self._now_ms, self._next_keep_alive_ms)
            self._keep_alive(with_echo=self._next_keep_alive_ms % (2 * _KEEP_ALIVE_MS) == 0)
            self._next_keep_alive_ms += _KEEP_ALIVE_MS
        self._now_ms = max(self._now_ms, end)

    def _side(self, direction: Direction) -> _Side:
        return self._client if direction == "c2s" else self._server

    def _time_sync(self) -> dict[str, Fields]:
        return {"time_sync": {"game_time": _GAME_TIME + self._now_ms / 1000}}

    def _header_time(self, side: _Side) -> int:
        return self._now_ms // (500 if side is self._client else 1000) & 0xFFFF

    def _keep_alive(self, *, with_echo: bool) -> None:
        client, server = self._client, self._server
        ack = {"ack_sequence": {"sequence": server.delivered}}
        if with_echo:
            echo = {"client_time": self._now_ms / 1000}
            flow = {"bytes_received": server.unreported_bytes, "peer_time": self._header_time(server)}
            server.unreported_bytes = 0
            self._keyed(client, headers={**ack, **self._time_sync(), "echo_request": echo, "flow": flow})
            self._keyed(server, headers={**self._time_sync(), "echo_response": {**echo, "hold_time": 0.001}})
        else:
            self._cleartext(client, ack, client.sequence)
        self._cleartext(server, {"ack_sequence": {"sequence": client.delivered}}, server.sequence)

    def _header(self, side: _Side, sequence: int) -> dict[str, Any]:
        return {"sequence": sequence, "id": side.id, "header_time": self._header_time(side), "iteration": 1}

    def _cleartext(
        self,
        side: _Side,
        headers: dict[str, Fields],
        sequence: int,
        flags: int = 0,
        server: Endpoint = SERVER,
    ) -> None:
        self._record(side, build_packet(**self._header(side, sequence), flags=flags, headers=headers), server)

    def _keyed(self, side: _Side, **content: Any) -> None:
        side.sequence += 1
        parts = {**self._header(side, side.sequence), **content, "key_word": next(side.keys)}
        payload = build_packet(**parts)
        mishap = side.mishaps.pop(side.sequence, None)
        if mishap == "corrupted":
            payload = payload[:-1] + bytes([payload[-1] ^ 0x10])
        if mishap != "lost":
            self._record(side, payload)
        if mishap:
            side.undelivered[side.sequence] = parts
        elif side.undelivered:
            self._repair(side)

    def _repair(self, sender: _Side) -> None:
        receiver = self._server if sender is self._client else self._client
        request = {"request_retransmit": {"sequences": list(sender.undelivered)}}
        self._cleartext(receiver, request, receiver.sequence)
        for parts in sender.undelivered.values():
            self._record(sender, build_packet(**parts, flags=RETRANSMISSION))
        sender.undelivered.clear()

    def _record(self, side: _Side, payload: bytes, server: Endpoint = SERVER) -> None:
        client = self._client_endpoint
        source, destination = (client, server) if side is self._client else (self._server_source, client)
        answers = side is self._server and self.datagrams[-1].source == client
        self._now_ms += _ROUND_TRIP_MS if answers else 1
        side.unreported_bytes += len(payload)
        time = self._start_time + self._now_ms / 1000
        self.datagrams.append(Datagram(len(self.datagrams) + 1, time, source, destination, payload))


def _fragments(side: _Side, message: Outgoing) -> list[Fragment]:
    number, data = next(side.message_numbers), message.data
    outside_the_world = side.direction == "c2s" and message.queue != _WEENIE_QUEUE
    id_word = (0x23000000 if outside_the_world else 0x03000000) + number
    return split(data, number, id_word, message.queue)
