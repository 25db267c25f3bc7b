"""Runs the tracker, and makes up traffic for it."""

from functools import cache
from types import SimpleNamespace

from acdissect.capture import open_captures
from acdissect.transport.datagram import Datagram
from acdissect.transport.isaac import Isaac
from acdissect.transport.packet import Fragment, build_packet
from acdissect.transport.tracker import Tracker, TransportOptions

CLIENT, SERVER, SECOND = ("10.0.0.2", 50000), ("10.0.0.1", 7000), ("10.0.0.1", 7001)
CLIENT_SEED, SERVER_SEED = 0x12345678, 0xDEADBEEF
ACTION, EVENT = b"\xb1\xf7\0\0", b"\xb0\xf7\0\0"


@cache
def read(path):
    return [each for capture in open_captures(path, lambda text: None) for each in capture.datagrams()]


def track(datagrams, **options):
    warnings = []
    tracker = Tracker(TransportOptions(**options), warnings.append)
    packets = list(tracker.packets(datagrams))
    return SimpleNamespace(
        tracker=tracker,
        counts=tracker.counts,
        sessions=tracker.sessions,
        packets=packets,
        warnings=warnings,
        messages=[(packet, blob) for packet in packets for blob in packet.blobs if not blob.duplicate],
        faults=[(packet.frame, packet.reason) for packet in packets if packet.checksum == "invalid"],
    )


@cache
def _stream(seed):
    return iter(Isaac(seed)), []


def word(seed, index):
    isaac, words = _stream(seed)
    while len(words) <= index:
        words.append(next(isaac))
    return words[index]


class Wire(list):
    """Datagrams, numbered and timed as they are added."""

    now = 1000.0

    def add(self, source, destination, payload, **more):
        self.now += 0.01
        self.append(Datagram(len(self) + 1, self.now, source, destination, payload, **more))
        return self

    def up(self, to=SERVER, client=CLIENT, **packet):
        return self.add(client, to, build_packet(**packet))

    def down(self, server=SECOND, client=CLIENT, **packet):
        return self.add(server, client, build_packet(**packet))

    def login(self, account="ada", client=CLIENT):
        return self.up(client=client, headers={"login_request": {"account": account, "password": "hunter22"}})

    def offer(self, cookie=1, client_seed=CLIENT_SEED, server_seed=SERVER_SEED, server=SERVER, client=CLIENT):
        terms = {"cookie": cookie, "client_seed": client_seed, "server_seed": server_seed}
        return self.down(
            server, client, headers={"connect_request": {"server_time": 0, "client_id": 7, **terms}}
        )

    def answer(self, cookie=1, client=CLIENT):
        return self.up(SECOND, client, headers={"connect_response": {"cookie": cookie}})

    def handshake(self):
        return self.login().offer().answer()

    def action(self, sequence, index=None, seed=CLIENT_SEED, **more):
        """A keyed client packet, by default with the word that its sequence calls for."""
        fragment = Fragment(sequence, 0, 1, 0, 3, ACTION)
        key_word = word(seed, sequence - 2 if index is None else index)
        return self.up(sequence=sequence, fragments=[fragment], key_word=key_word, **more)

    def actions(self, sequences, **more):
        for sequence in sequences:
            self.action(sequence, **more)
        return self

    def event(self, sequence, seed=SERVER_SEED, **more):
        fragment = Fragment(sequence, 0, 1, 0, 9, EVENT)
        return self.down(sequence=sequence, fragments=[fragment], key_word=word(seed, sequence - 2), **more)

    def piece(self, sequence, index, count, data, id=0):
        return self.down(fragments=[Fragment(sequence, id, count, index, 9, data)])
