"""Stands between clients and a server on both ports, and changes nothing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from acdissect.errors import Warn
from acdissect.live.link import NEVER
from acdissect.transport.datagram import Datagram, Endpoint, endpoint_text
from acdissect.transport.flags import REFERRAL
from acdissect.transport.packet import Packet

MAX_CLIENTS = 256  # select on Windows takes 512 sockets
_FORGET_AFTER = 600.0


@dataclass
class _Route:
    client: Endpoint
    outside: Endpoint  # the socket through which the server sees this client
    used_at: float


class Proxy:
    """`passed` gathers the traffic as if there were no proxy. The caller empties it."""

    finished = False

    def __init__(
        self,
        address: Endpoint,
        server: Endpoint,
        open_socket: Callable[[], Endpoint],
        close_socket: Callable[[Endpoint], None],
        warn: Warn,
    ) -> None:
        self.passed: list[Datagram] = []
        self._to_server = {(address[0], address[1] + n): (server[0], server[1] + n) for n in (0, 1)}
        self._to_proxy = {theirs: ours for ours, theirs in self._to_server.items()}
        self._open_socket = open_socket
        self._close_socket = close_socket
        self._warn = warn
        self._by_client: dict[Endpoint, _Route] = {}
        self._by_outside: dict[Endpoint, _Route] = {}
        self._frames = 0

    def turn(self, now: float, arrived: Sequence[Datagram]) -> list[Datagram]:
        for stale in [route for route in self._by_client.values() if now - route.used_at > _FORGET_AFTER]:
            del self._by_client[stale.client], self._by_outside[stale.outside]
            self._close_socket(stale.outside)
        out = []
        for datagram in arrived:
            source, destination = datagram.source, datagram.destination
            if (server := self._to_server.get(destination)) and (route := self._route_of(source, now)):
                out.append(datagram._replace(source=route.outside, destination=server))
                self._pass(datagram._replace(destination=server, direction="c2s"), route, now)
            elif (route := self._by_outside.get(destination)) and source in self._to_proxy:
                out.append(datagram._replace(source=self._to_proxy[source], destination=route.client))
                self._pass(datagram._replace(destination=route.client, direction="s2c"), route, now)
        return out

    def wake_at(self) -> float:
        return min((route.used_at + _FORGET_AFTER for route in self._by_client.values()), default=NEVER)

    def close(self, now: float) -> list[Datagram]:
        return []

    def _route_of(self, client: Endpoint, now: float) -> _Route | None:
        # A datagram from the proxy's own socket means that the server's address leads back here.
        if client not in self._by_client and client not in self._by_outside:
            if len(self._by_client) >= MAX_CLIENTS:
                return None
            route = self._by_client[client] = _Route(client, self._open_socket(), now)
            self._by_outside[route.outside] = route
            if len(self._by_client) == MAX_CLIENTS:
                self._warn(f"{MAX_CLIENTS} clients is the limit; no more are passed on")
        return self._by_client.get(client)

    def _pass(self, datagram: Datagram, route: _Route, now: float) -> None:
        route.used_at = now
        self._frames += 1
        self.passed.append(datagram._replace(frame=self._frames))
        if int.from_bytes(datagram.payload[4:8], "little") & REFERRAL:
            packet = Packet(datagram)
            if packet.checksum != "invalid" and (referral := packet.optional_headers().get("referral")):
                target = endpoint_text((referral["server"]["address"], referral["server"]["port"]))
                self._warn(f"the client was referred to {target}, past the proxy; --interface sees that too")
