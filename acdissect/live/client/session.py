"""A game client in a thread of its own, so that the link lives on while its user thinks or waits."""

import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from acdissect.conformance import lifecycle as life
from acdissect.errors import AcdissectError
from acdissect.live.client.game import GameClient, Waiting
from acdissect.live.client.transport import Client, Connection
from acdissect.live.link import NEVER
from acdissect.live.login import Login
from acdissect.live.loop import Sockets, clock, run
from acdissect.live.supplied import DatIterations, dat_answers
from acdissect.messages import Message
from acdissect.messages.answers import Pairer
from acdissect.schema.answers import STRAYS
from acdissect.transport.datagram import Datagram, Endpoint
from acdissect.transport.headers import Fields
from acdissect.world.model import World

_LONGEST_WAIT = 0.2  # on Windows, Ctrl-C does not end a wait for a lock


class Heard(NamedTuple):
    message: Message
    request: int | None  # the sequence of the message that it answers
    is_decisive: bool  # it ends that request, or the request awaits no end


class _ClientOfOneHost(Client):
    def _follow(self, referral: Fields, referrer: Connection) -> None:
        if (host := referral["server"]["address"]) in ("0.0.0.0", referrer.server[0]):
            super()._follow(referral, referrer)
        else:
            self.failure = self.failure or f"the server refers the client to another host, {host}"


class LiveSession(GameClient):
    """Only the methods from `perform` on are for other threads. `changed` is called with the lock held."""

    def __init__(
        self,
        server: Endpoint,
        login: Login,
        timeout: float,
        iterations: DatIterations | None,
        changed: Callable[[bool], None],
    ) -> None:
        """`changed` is told whether `receive` would return at once."""
        self._sockets = Sockets()
        try:
            local = self._sockets.open_towards(server)
        except AcdissectError:
            self._sockets.__exit__()
            raise
        super().__init__(_ClientOfOneHost(local, server, login, timeout), dat_answers(iterations))
        self.has_ended = False
        self._changed = changed
        self._lock = threading.Condition()
        self._inbox: deque[Heard] = deque()
        self._answers = Pairer()
        self._world = World()
        self._not_in_world: deque[Message] = deque()
        self._jobs: deque[Iterator[float]] = deque()
        self._closing = False
        self._thread = threading.Thread(target=self._run, name="acdissect link", daemon=True)
        self.start(self._script_of_jobs())
        self._thread.start()

    def _run(self) -> None:
        try:
            with self._sockets:
                run(self, self._sockets)
        except Exception as error:
            self.failure = f"the link failed: {error!r}"
            raise
        finally:
            with self._lock:
                self.has_ended = True
                self._announce()

    def _announce(self) -> None:
        self._changed(bool(self._inbox) or self.has_ended)
        self._lock.notify_all()

    def turn(self, now: float, arrived: Sequence[Datagram]) -> list[Datagram]:
        with self._lock:  # which must cover the sending, or two threads' packets would change places
            if not self.finished:
                self._sockets.send(super().turn(max(now, self.now), arrived))
                self._announce()
        return []

    def wake_at(self) -> float:
        with self._lock:
            return super().wake_at()

    def close(self, now: float) -> list[Datagram]:
        with self._lock:
            self.finished = True
            return super().close(now)

    def note(self, message: Message) -> None:
        self._not_in_world.append(message)
        exchange = self._answers.add(message)
        if message.direction == "c2s":
            return
        if exchange and exchange.reasons[-1].part != STRAYS:
            is_decisive = exchange.end is message or not exchange.endings
            self._inbox.append(Heard(message, exchange.action.sequence, is_decisive))
        else:
            self._inbox.append(Heard(message, None, False))

    def enter(self, character: int) -> Waiting:
        """Waits out the answers to entering, which a first request might take for its own."""
        yield from super().enter(character)
        yield from self.comes(lambda: not self._answers.open(self.now))

    def _script_of_jobs(self) -> Waiting:
        while not self._closing:
            if self._jobs:
                yield from self._jobs[0]
                self._jobs.popleft()
            else:
                yield NEVER
        yield from self.until(lambda: self.life.state != "loading", self.patience)
        if self.life.state in life.PLAYING:
            yield from self.log_off()
        elif self.life.state == "leaving":
            yield from self.logged_off()
        yield from self.until(lambda: self.client.settled, self.patience)

    def _wait_for(self, condition: Callable[[], object]) -> None:
        while not (condition() or self.has_ended):
            self._lock.wait(_LONGEST_WAIT)

    def _refuse_if_over(self) -> None:
        if self.finished or self._closing:
            raise AcdissectError(self.failure or "the socket is closed")

    def perform(self, job: Iterator[float]) -> None:
        """Runs a part of a script to its end."""
        with self._lock:
            self._refuse_if_over()
            self._jobs.append(job)
            self.turn(clock(), ())
            self._wait_for(lambda: job not in self._jobs)
            self._refuse_if_over()

    def submit(self, data: bytes, queue: int | None) -> Message:
        """Gives the message as it went out."""
        with self._lock:
            self._refuse_if_over()
            self.now = clock()
            sent = self.send(data, queue).action
            self.turn(self.now, ())
            return sent

    def receive(self) -> Heard | None:
        """Waits for the next message. None follows the last one."""
        with self._lock:
            self._wait_for(lambda: self._inbox)
            heard = self._inbox.popleft() if self._inbox else None
            self._announce()
            return heard

    def world(self) -> World:
        """Brought up to date only here, so that it never changes under a loop of its user's."""
        with self._lock:
            while self._not_in_world:
                self._world.apply(self._not_in_world.popleft())
        return self._world

    def datagrams(self) -> list[Datagram]:
        with self._lock:
            return list(self.client.log)

    def leave(self) -> None:
        """Logs off and disconnects. If it is interrupted, or a job was, it only disconnects."""
        with self._lock:
            self._closing = True
            self.finished |= bool(self._jobs)
        if threading.current_thread() is self._thread:  # the garbage collector runs in any thread
            return
        try:
            with self._lock:
                self.turn(clock(), ())
                self._wait_for(lambda: False)
        finally:
            self.finished = True
            self._thread.join()
