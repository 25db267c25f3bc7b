"""Diffing two long sessions against decoding them, when they are alike, unrelated and repetitive."""

import json
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from random import Random

from acdissect import encode
from acdissect.capture import write_capture
from acdissect.messages.message import Message
from acdissect.transport.datagram import Direction
from benchmarks.harness import Bench, Row, expect, ratio
from captures.wire import Outgoing, Wire

_MESSAGES = 100_000
_EDITS = 50
_DECODE = """
import acdissect, sys
print(sum(message.status == "ok" for path in sys.argv[1:] for message in acdissect.open(path).messages()))
"""

Sent = tuple[Direction, Outgoing]


def write_session(path: Path, messages: list[Sent]) -> Path:
    wire = Wire(("192.0.2.1", 50_000), 1_700_000_000, Random(0))
    wire.connect("benchmark", "benchmark")
    for direction, message in messages:
        wire.send(direction, message)
    write_capture(path, wire.datagrams)
    return path


def _two_actions(count: int, chance: Random) -> list[Sent]:
    """The worst case for alignment: no message is unique, and every other one matches."""
    actions = [Outgoing(encode("Combat_ChangeCombatMode", {"mode": mode}), 3) for mode in ("melee", "magic")]
    return [("c2s", chance.choice(actions)) for _ in range(count)]


def benchmark(bench: Bench) -> Iterator[Row]:
    count, chance = min(_MESSAGES, bench.packets), Random(1)
    once = [
        Message(packet, blob)
        for packet in bench.original.packets
        for blob in packet.blobs
        if not blob.duplicate
    ]
    messages = list(islice(cycle(once), count))
    play: list[Sent] = [(one.direction, Outgoing(one.data, one.queue)) for one in messages]
    actions = [
        n for n, one in enumerate(messages) if one.direction == "c2s" and one.type and not one.type.background
    ]
    dropped = set(chance.sample(actions, min(_EDITS, len(actions))))
    cases = {
        "alike": (play, [one for n, one in enumerate(play) if n not in dropped]),
        "shuffled": (play, chance.sample(play, count)),
        "nothing in common": (play, _two_actions(count, chance)),
        "two actions at random": (_two_actions(count, chance), _two_actions(count, chance)),
    }
    for name, runs in cases.items():
        paths = [write_session(bench.folder / f"diff-{side}.pcap", run) for side, run in enumerate(runs)]
        decoding = bench.python("-c", _DECODE, *paths)
        expect("messages decoded", int(decoding.text()), sum(map(len, runs)))
        if name == "alike":
            report = json.loads(bench.acdissect("diff", *paths, "--json", exit_codes=(1,)).text())
            found = report["differences"] + report["chance"]  # how often a player attacks is chance
            expect("differences", [one["kind"] for one in found], ["missing"] * len(dropped))
        diffing = bench.acdissect("diff", *paths, exit_codes=(1,))
        yield ratio(
            f"diff of {count:,} messages, {name}", "decoding both", diffing.cpu / decoding.cpu, at_most=5
        )
