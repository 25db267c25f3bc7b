"""The one place with sockets and a clock. It runs any state machine until that is finished."""

import errno
import selectors
import socket
import time
from collections.abc import Generator, Iterable, Sequence
from contextlib import suppress
from typing import Protocol

from acdissect.errors import AcdissectError
from acdissect.transport.datagram import Datagram, Endpoint, endpoint_text

_LONGEST_SLEEP = 0.2  # Windows delivers Ctrl-C only between calls of select
_READS_A_TURN = 256
_RECEIVE_BUFFER = 4 << 20
_TRIES_FOR_A_PAIR = 100
_EPOCH = time.time() - time.perf_counter()


def clock() -> float:
    """Unix time that never jumps."""
    return _EPOCH + time.perf_counter()


class Machine(Protocol):
    @property
    def finished(self) -> bool: ...

    def turn(self, now: float, arrived: Sequence[Datagram]) -> list[Datagram]:
        """Takes what came and gives what to send. A datagram's source names the socket that sends it."""

    def wake_at(self) -> float:
        """When the next turn is due if nothing comes."""

    def close(self, now: float) -> list[Datagram]:
        """The last words, however the run ends."""


def _new_socket(host: str) -> socket.socket:
    return socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET, socket.SOCK_DGRAM)


class Sockets:
    """UDP sockets, each known by the address that it is bound to."""

    def __init__(self) -> None:
        self._selector = selectors.DefaultSelector()
        self._sockets: dict[Endpoint, socket.socket] = {}

    def __enter__(self) -> "Sockets":
        return self

    def __exit__(self, *exception: object) -> None:
        for endpoint in list(self._sockets):
            self.release(endpoint)
        self._selector.close()

    def _bind(self, endpoint: Endpoint) -> Endpoint:
        one = _new_socket(endpoint[0])
        try:
            one.bind(endpoint)
        except (OSError, OverflowError):
            one.close()
            raise
        with suppress(OSError):
            one.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, _RECEIVE_BUFFER)
        one.setblocking(False)
        bound: Endpoint = one.getsockname()[:2]
        self._sockets[bound] = one
        self._selector.register(one, selectors.EVENT_READ, bound)
        return bound

    def release(self, endpoint: Endpoint) -> None:
        one = self._sockets.pop(endpoint)
        self._selector.unregister(one)
        one.close()

    def listen(self, endpoint: Endpoint) -> Endpoint:
        """Binds a port and the next one, and gives the first. Port 0 finds a free pair."""
        for tries_left in reversed(range(1 if endpoint[1] else _TRIES_FOR_A_PAIR)):
            first = None
            try:
                first = self._bind(endpoint)
                self._bind((first[0], first[1] + 1))
                break
            except (OSError, OverflowError) as error:
                if first:
                    self.release(first)
                if not (first and tries_left):
                    where = endpoint_text((first[0], first[1] + 1) if first else endpoint)
                    in_use = getattr(error, "errno", None) == errno.EADDRINUSE
                    cause = "the port is in use" if in_use else getattr(error, "strerror", error)
                    raise AcdissectError(f"cannot listen on {where}: {cause}") from error
        assert first
        return first

    def open_towards(self, server: Endpoint) -> Endpoint:
        """Binds a free port on the one interface that leads to the server."""
        try:
            with _new_socket(server[0]) as scout:
                scout.connect(server)  # which sends nothing
                host = scout.getsockname()[0]
            return self._bind((host, 0))
        except OSError as error:
            raise AcdissectError(f"cannot reach {endpoint_text(server)}: {error.strerror}") from error

    def send(self, datagrams: Iterable[Datagram]) -> None:
        for datagram in datagrams:
            with suppress(OSError):  # a full buffer or a missing route loses a packet, as the network may
                self._sockets[datagram.source].sendto(datagram.payload, datagram.destination)

    def receive(self, timeout: float) -> list[Datagram]:
        arrived = []
        for key, _ in self._selector.select(timeout):
            for _ in range(_READS_A_TURN):
                try:
                    payload, source = self._sockets[key.data].recvfrom(0xFFFF)
                except BlockingIOError:
                    break
                except OSError:
                    continue  # Windows reports here that an earlier datagram met a closed port
                arrived.append(Datagram(0, clock(), source[:2], key.data, payload))
        return arrived


def turns(machine: Machine, sockets: Sockets) -> Generator[None, None, None]:
    """Runs the machine, pausing after each turn. Its last words go out when this ends or is closed."""
    try:
        while not machine.finished:
            arrived = sockets.receive(min(max(machine.wake_at() - clock(), 0), _LONGEST_SLEEP))
            sockets.send(machine.turn(clock(), arrived))
            yield
    finally:
        sockets.send(machine.close(clock()))


def run(machine: Machine, sockets: Sockets) -> None:
    running = turns(machine, sockets)
    try:
        for _ in running:
            pass
    finally:
        running.close()
