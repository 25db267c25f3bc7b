"""A simulated network and clock, and the smallest machines that fit on them."""

import heapq
from itertools import count

from acdissect.live.client.transport import Client
from acdissect.live.login import Login
from acdissect.live.server.listener import Server
from acdissect.live.server.session import ServerConfig
from acdissect.transport.packet import Packet

SERVER = ("127.0.0.1", 9000)
SECOND_PORT = ("127.0.0.1", 9001)
CLIENT = ("127.0.0.1", 50000)
LOGIN = Login("tester", "hunter2-secret")
START = 1_800_000_000.0


class Network:
    """`tamper(datagram)` gives the datagrams that travel in its place."""

    def __init__(self, latency=0.005, tamper=None):
        self.now = START
        self.latency = latency
        self.tamper = tamper or (lambda datagram: [datagram])
        self.wire = []  # all that was sent, before any tampering
        self._machines = {}
        self._flying = []
        self._tickets = count()

    def add(self, machine, *endpoints):
        self._machines[machine] = endpoints
        return machine

    def inject(self, datagram, delay=0.0):
        heapq.heappush(self._flying, (self.now + self.latency + delay, next(self._tickets), datagram))

    def packets(self, source=None, flag=None):
        packets = (Packet(datagram) for datagram in self.wire if source in (None, datagram.source))
        return [packet for packet in packets if flag is None or packet.flags & flag]

    def _send(self, datagrams):
        for datagram in datagrams:
            self.wire.append(datagram._replace(frame=len(self.wire) + 1, time=self.now))
            for travelling in self.tamper(datagram):
                self.inject(travelling)

    def run(self, until=lambda: False, seconds=600):
        """Whether `until` came true in time."""
        end = self.now + seconds
        while not until():
            wakes = [machine.wake_at() for machine in self._machines] + [at for at, _, _ in self._flying[:1]]
            self.now = min(max(min(wakes, default=end), self.now + 1e-4), end)
            arrived = []
            while self._flying and self._flying[0][0] <= self.now:
                arrived.append(heapq.heappop(self._flying)[2])
            for machine, endpoints in list(self._machines.items()):
                mine = [datagram for datagram in arrived if datagram.destination in endpoints]
                if mine or machine.wake_at() <= self.now:
                    self._send(machine.turn(self.now, mine))
                if machine.finished:
                    self._send(machine.close(self.now))
                    del self._machines[machine]
            if self.now >= end:
                return until()
        return True


class Chatter:
    """A client that sends what it is given, and keeps what it gets."""

    def __init__(self, network, endpoint=CLIENT, login=LOGIN, timeout=30, **options):
        self.client = Client(endpoint, SERVER, login, timeout, **options)
        self.outbox, self.got, self.quit = [], [], False
        network.add(self, endpoint)

    @property
    def finished(self):
        return self.quit or bool(self.client.failure)

    def turn(self, now, arrived):
        self.got += self.client.receive(now, arrived)
        if self.client.connected:
            for data in self.outbox:
                self.client.send(data, 3)
            self.outbox = []
        return self.client.flush(now)

    def wake_at(self):
        return 0 if self.outbox and self.client.connected else self.client.wake_at()

    def close(self, now):
        return self.client.close(now)


class Listener:
    """The game behind a server: it keeps what it gets."""

    def __init__(self, session):
        self.session, self.got = session, []

    def connected(self):
        pass

    def sent(self, message):
        pass

    def handle(self, message):
        self.got.append(message.data)


def add_server(network, make_handler=None, only_login=None, random_seed=1):
    """The server gains `lines`, its log, and `handlers`, one for each login."""
    lines, handlers = [], []

    def make(session):
        handlers.append((make_handler or Listener)(session))
        return handlers[-1]

    server = Server(SERVER, ServerConfig(make, lines.append, lines.append, random_seed), only_login)
    server.lines, server.handlers = lines, handlers
    return network.add(server, SERVER, SECOND_PORT)


def lose_once(wanted):
    lost = []

    def tamper(datagram):
        if not lost and wanted(Packet(datagram)):
            lost.append(datagram)
            return []
        return [datagram]

    return tamper
