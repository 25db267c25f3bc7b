"""Writes a session packet by packet, as a correct client and ACE would unless told otherwise."""

import struct
from itertools import islice

from acdissect.conformance.check import check
from acdissect.traffic import Traffic
from acdissect.transport.datagram import Datagram
from acdissect.transport.flags import DISCONNECT, RETRANSMISSION
from acdissect.transport.isaac import Isaac
from acdissect.transport.packet import Fragment, build_packet
from acdissect.transport.tracker import TransportOptions

CLIENT, SERVER, SECOND = ("10.0.0.2", 50000), ("10.0.0.1", 9000), ("10.0.0.1", 9001)
COOKIE, CLIENT_ID, CLIENT_SEED, SERVER_SEED = 0x1122334455667788, 7, 0xC11E47, 0x5E47E4
PLAYER, GREYED, DELETED, SWORD = 0x50000001, 0x50000002, 0x50000003, 0x80000010
ACE_ID = 0x80000000


def words(*numbers):
    return struct.pack(f"<{len(numbers)}I", *numbers)


def string(text):
    data = struct.pack("<H", len(text)) + text.encode("cp1252")
    return data + bytes(-len(data) % 4)


def event(opcode, body=b""):
    return words(0xF7B0, PLAYER, 1, opcode) + body


def character_list(seconds_greyed_out=3600):
    active = words(2, PLAYER) + string("Ayla") + words(0, GREYED) + string("Bren") + words(seconds_greyed_out)
    deleted = words(1, DELETED) + string("Cato") + words(0)
    return words(0xF658, 0) + active + deleted + words(11) + string("tester") + words(1, 1)


def dat_answer(portal=2072):
    return words(0xF7E6, 1, 1, 0, 1, portal, -portal & 0xFFFFFFFF, 1, 0, 0)


DAT_ANSWER, CHARACTERS = dat_answer(), character_list()


def findings_in(datagrams, **options):
    return list(check(Traffic(datagrams, TransportOptions(), lambda text: None), **options))


class End:
    """One sender. Each keyword of `send` replaces what it would rightly put."""

    def __init__(self, wire, source, destination, seed, id, fragment_id, fragment):
        self.wire, self.source, self.destination = wire, source, destination
        self.keys, self.id, self.fragment_id = iter(Isaac(seed)), id, fragment_id
        self.sequence, self.next_fragment = 1, fragment
        self.sent = {}

    def skip_keys(self, count):
        list(islice(self.keys, count))

    def fragment(self, data, queue, count=1, index=0):
        """`next_fragment` moves on only with a message that is in one piece."""
        fragment = Fragment(self.next_fragment, self.fragment_id, count, index, queue, data)
        self.next_fragment += count == 1
        return fragment

    def message(self, data, queue, **changes):
        pieces = [data[start : start + 448] for start in range(0, len(data), 448)]
        for index, piece in enumerate(pieces):
            self.send(self.fragment(piece, queue, len(pieces), index), **changes)
        self.next_fragment += len(pieces) > 1

    def send(self, *fragments, lost=False, **changes):
        self.sequence = changes.pop("sequence", self.sequence + 1)
        key_word = changes.pop("key_word") if "key_word" in changes else next(self.keys)
        packet = {"sequence": self.sequence, "id": self.id, "fragments": fragments, "key_word": key_word}
        self.sent[self.sequence] = packet = packet | changes
        if not lost:
            self.raw(**packet)

    def raw(self, source=None, to=None, **packet):
        self.wire.add(source or self.source, to or self.destination, build_packet(**packet))

    def resend(self, sequence, **changes):
        self.raw(**self.sent[sequence] | {"flags": RETRANSMISSION} | changes)

    def clear(self, **headers):
        """A cleartext packet that repeats the last sequence."""
        self.raw(sequence=self.sequence, id=self.id, headers=headers)

    def ack(self, sequence):
        self.clear(ack_sequence={"sequence": sequence})

    def nak(self, *sequences):
        self.clear(request_retransmit={"sequences": sequences})


class Wire:
    def __init__(self):
        self.datagrams, self.time, self.actions = [], 1_700_000_000.0, 0
        self.reset()

    def reset(self, server=SERVER, seed=0):
        self.first = server
        self.client = End(self, CLIENT, server, CLIENT_SEED + seed, CLIENT_ID, 0x03000000, 1)
        self.server = End(self, (server[0], server[1] + 1), CLIENT, SERVER_SEED + seed, 11, ACE_ID, 0)
        self.seed = seed

    @property
    def frame(self):
        return len(self.datagrams)

    def add(self, source, destination, payload):
        self.time += 0.01
        self.datagrams.append(Datagram(self.frame + 1, self.time, source, destination, payload))

    def change_last(self, change):
        self.datagrams[-1] = self.datagrams[-1]._replace(payload=change(self.datagrams[-1].payload))

    def wait(self, seconds):
        self.time += seconds

    def idle(self, seconds):
        """Both ends acknowledge all that the other has sent."""
        for _ in range(0, seconds, 2):
            self.wait(2)
            self.client.ack(self.server.sequence)
            self.server.ack(self.client.sequence)

    def request(self, **login):
        self.client.raw(headers={"login_request": {"account": "Tester"} | (login or {"password": "secret"})})

    def offer(self):
        seeds = {"server_seed": SERVER_SEED + self.seed, "client_seed": CLIENT_SEED + self.seed}
        offer = {"server_time": 1.0, "cookie": COOKIE + self.seed, "client_id": CLIENT_ID} | seeds
        self.server.raw(source=self.first, id=11, headers={"connect_request": offer})

    def respond(self, cookie=COOKIE, to=None):
        headers = {"connect_response": {"cookie": cookie + self.seed}}
        self.client.raw(to=to or self.server.source, id=CLIENT_ID, headers=headers)

    def accept(self):
        self.server.send(headers={"time_sync": {"game_time": 2.0}})

    def connect(self):
        self.request()
        self.offer()
        self.respond()
        self.accept()

    def log_in(self, answer=DAT_ANSWER, characters=CHARACTERS):
        self.connect()
        self.server.message(words(0xF7E5, 1, 0, 1, 0), 5)
        self.server.message(characters, 9)
        if answer:
            self.client.message(answer, 5)

    def ask(self):
        self.client.message(words(0xF7C8), 4)
        self.server.message(words(0xF7DF), 9)

    def choose(self, character=PLAYER, account="tester"):
        self.client.message(words(0xF657, character) + string(account), 4)

    def announce(self):
        self.server.message(words(0xF746, PLAYER), 10)

    def arrive(self):
        self.log_in()
        self.ask()
        self.choose()
        self.announce()

    def play(self):
        self.arrive()
        self.action(0x00A1)

    def action(self, opcode, body=b"", queue=3, **changes):
        self.actions += 1
        self.client.message(words(0xF7B1, self.actions, opcode) + body, queue, **changes)

    def talk(self, text="hello", **changes):
        self.action(0x0015, string(text), **changes)

    def log_off(self):
        self.client.message(words(0xF653, PLAYER), 4)

    def logged_off(self):
        self.server.message(words(0xF653), 9)
        self.server.message(character_list(), 9)

    def disconnect(self):
        self.client.raw(flags=DISCONNECT, id=CLIENT_ID)

    def leave(self):
        self.log_off()
        self.idle(6)
        self.logged_off()
        self.disconnect()

    def findings(self, **options):
        return findings_in(self.datagrams, **options)
