"""Small captures with messages written by hand."""

import shutil
from struct import pack

from acdissect.capture import write_capture
from acdissect.transport.datagram import Datagram
from tests.support import ROOT, json_lines, run

SAMPLE = ROOT / "captures" / "session.pcap"
LOSSY = ROOT / "captures" / "lossy.pcapng"
FAULTY = ROOT / "captures" / "faulty-client.pcap"
_FRAGMENT_SIZE = 448


def string(text):
    data = pack("<H", len(text)) + text.encode("cp1252")
    return data + bytes(-len(data) % 4)


def system_text(text):
    return "s2c", pack("<I", 0xF7E0) + string(text) + bytes(4)


def talk(text):
    return "c2s", pack("<3I", 0xF7B1, 1, 0x15) + string(text)


def other_game(number):
    return "s2c", pack("<2I", 0x0001_0000 + number, 7)


def datagrams(messages, client_port=50000):
    """Keyed packets of a session whose handshake was missed."""
    client, server = ("192.0.2.1", client_port), ("192.0.2.2", 9000)
    sequence = 0
    for number, (direction, data) in enumerate(messages, 1):
        parts = [data[start : start + _FRAGMENT_SIZE] for start in range(0, len(data), _FRAGMENT_SIZE)]
        for index, part in enumerate(parts):
            sequence += 1
            queue = 9 if direction == "s2c" else 3
            body = pack("<2I4H", number, 0x80000000, len(parts), 16 + len(part), index, queue) + part
            header = pack("<3I4H", sequence + 1, 0x6, 0, 11, 0, len(body), 1)
            ends = (server, client) if direction == "s2c" else (client, server)
            yield Datagram(sequence, 1000.0 + sequence, *ends, header + body)


def write(path, *messages):
    path.parent.mkdir(parents=True, exist_ok=True)
    write_capture(path, datagrams(messages))
    return path


def copy(source, target):
    target.parent.mkdir(parents=True, exist_ok=True)
    return shutil.copyfile(source, target)


def index(folder, *paths):
    result = run("index", *paths, "--index", folder, "-j", 1)
    assert result.exit_code == 0, result.stderr
    return result.stderr


def query(folder, sql):
    result = run("query", sql, "--index", folder, "--json")
    assert result.exit_code == 0, result.stderr
    return [tuple(row.values()) for row in json_lines(result.stdout)]


def tally(result):
    return result.stderr.splitlines()[-1]
