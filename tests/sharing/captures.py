"""Small captures, with every message written by hand."""

from struct import pack

from acdissect.capture import open_captures, write_capture
from acdissect.traffic import Traffic
from acdissect.transport.datagram import Datagram
from acdissect.transport.isaac import Isaac
from acdissect.transport.packet import Fragment, build_packet
from acdissect.transport.tracker import TransportOptions

CLIENT, SERVER = ("203.0.113.77", 50123), ("198.51.100.23", 9000)
PLAYER, OTHER_PLAYER, NPC = 0x50000001, 0x50000002, 0x7DA55001
SEEDS = {"c2s": 0x1234ABCD, "s2c": 0x0FEDCBA9}


def string(text, padding=b"\0"):
    raw = text if isinstance(text, bytes) else text.encode("cp1252")
    return pack("<H", len(raw)) + raw + padding * (-(2 + len(raw)) % 4)


def wide(text):
    raw = text.encode("utf-16-le")
    return bytes([len(raw) // 2]) + raw


def system_text(text, padding=b"\0"):
    return pack("<I", 0xF7E0) + string(text, padding) + pack("<I", 0)


def speech(name, text, sender=OTHER_PLAYER):
    return pack("<I", 0x02BB) + string(text) + string(name) + pack("<II", sender, 2)


def talk(text):
    return pack("<3I", 0xF7B1, 1, 0x15) + string(text)


def room_chat(name, text):
    payload = pack("<I", 2) + wide(name) + wide(text) + pack("<4I", 12, OTHER_PLAYER, 0, 2)
    return pack("<10I", 0xF7DE, len(payload) + 32, 1, 1, 1, 0, 1, 0, 0, len(payload)) + payload


def string_property(key, text, object_id=NPC):
    return pack("<IBII3x", 0x02D6, 1, key, object_id) + string(text)


def evaded_by(name):
    return pack("<4I", 0xF7B0, PLAYER, 1, 0x01B3) + string(name)


class Script:
    """A session from its login on. `payloads` may be changed before `save`."""

    def __init__(self, account="quillon", password="hunter2!x"):
        self.payloads = []
        self._words = {direction: iter(Isaac(seed)) for direction, seed in SEEDS.items()}
        self._sequences = {"c2s": 1, "s2c": 1}
        self._messages = {"c2s": 0, "s2c": 0}
        self.add("c2s", build_packet(headers={"login_request": {"account": account, "password": password}}))
        offer = {"server_time": 1.0, "cookie": 7, "client_id": 1}
        seeds = {"server_seed": SEEDS["s2c"], "client_seed": SEEDS["c2s"]}
        self.add("s2c", build_packet(headers={"connect_request": offer | seeds}))

    def add(self, direction, payload):
        self.payloads.append((direction, payload))

    def packet(self, direction, **parts):
        self._sequences[direction] += 1
        word = next(self._words[direction])
        self.add(direction, build_packet(sequence=self._sequences[direction], key_word=word, **parts))

    def send(self, data, direction="s2c", piece=448):
        self._messages[direction] += 1
        pieces = [data[start : start + piece] for start in range(0, len(data), piece)]
        for index, part in enumerate(pieces):
            fragment = Fragment(self._messages[direction], 0x80000000, len(pieces), index, 9, part)
            self.packet(direction, fragments=[fragment])
        return self

    def save(self, path):
        ends = {"c2s": (CLIENT, SERVER), "s2c": (SERVER, CLIENT)}
        numbered = enumerate(self.payloads, 1)
        write_capture(path, (Datagram(n, 1e9 + n / 100, *ends[way], data) for n, (way, data) in numbered))
        return path


def traffic(path, **options):
    file = next(open_captures(path, print))
    return Traffic(file.datagrams(), TransportOptions(**options, show_secrets=True), print)


def messages(path, **options):
    return list(traffic(path, **options).messages())


def counts(path):
    read = traffic(path)
    list(read.packets())
    return read.tracker.counts
