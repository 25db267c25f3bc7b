"""Peak memory of the commands that hold a whole session, on one of half the packets."""

from collections.abc import Iterator
from itertools import cycle, islice

from acdissect.messages.message import Message
from benchmarks.diff import write_session
from benchmarks.harness import Bench, Row, expect, memory
from captures.wire import Outgoing

_START_MB = 60
_MB_A_MESSAGE = {"diff": 0.0017, "replay": 0.0007}
_OF_THE_LOGIN = 0.1  # the share of a session that is not repeated


def benchmark(bench: Bench) -> Iterator[Row]:
    blobs = [
        (packet, blob) for packet in bench.original.packets for blob in packet.blobs if not blob.duplicate
    ]
    once = [one for one in (Message(*both) for both in blobs) if "LogOff" not in one.label]
    count = max(bench.packets // 2, len(once))
    play = [one for one in once[round(_OF_THE_LOGIN * len(once)) :] if not one.label.startswith("Login_")]
    messages = once + list(islice(cycle(play), count - len(once)))
    path = write_session(
        bench.folder / "long.pcap", [(one.direction, Outgoing(one.data, one.queue)) for one in messages]
    )
    runs = {
        "diff": bench.acdissect("diff", path, path),
        "replay": bench.acdissect("replay", path, "--dry-run"),
    }
    expect("the dry run lists its steps", runs["replay"].count_lines() > 2, True)
    for name, run in runs.items():
        limit = round(_START_MB + _MB_A_MESSAGE[name] * count)
        yield memory(f"{name}{' --dry-run' * (name == 'replay')}, {count:,} messages", run, at_most_mb=limit)
