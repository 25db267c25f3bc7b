"""What `dissect` measures beside the commands: `python -m benchmarks.contenders NAME FILE [ROUNDS]`.

Each imports only what it needs, since start-up counts, and prints what it found as JSON.
"""

import json
import sys
import time
from collections.abc import Callable
from typing import Any


def scapy_to_udp(path: str) -> dict[str, int]:
    from scapy.layers.inet import UDP
    from scapy.utils import PcapReader

    with PcapReader(path) as reader:
        return {"packets": sum(UDP in packet for packet in reader)}


def transport(path: str) -> dict[str, int]:
    from dataclasses import asdict

    from acdissect.capture import open_captures
    from acdissect.transport.tracker import Tracker, TransportOptions

    tracker = Tracker(TransportOptions(), lambda warning: None)
    for file in open_captures(path, lambda warning: None):
        for _ in tracker.packets(file.datagrams()):
            pass
    return asdict(tracker.counts)


def readers(path: str, rounds: str) -> dict[str, float]:
    """The CPU time of parsing alone. The official parsers are not charged for making `fields`."""
    import acdissect
    from acdissect.generated.kaitai.client_message import ClientMessage
    from acdissect.generated.kaitai.server_message import ServerMessage
    from acdissect.messages.official import parse_officially

    messages = list(acdissect.open(path, warn=lambda warning: None).messages())
    whole = [message for message in messages if message.status == "ok"]
    # By repr, because NaN does not equal itself.
    agreed = sum(
        parsed is not None and repr(parsed.fields) == repr(message.fields)
        for message, parsed in zip(whole, map(parse_officially, whole), strict=True)
    )
    decode, parsers = acdissect.decode, {"c2s": ClientMessage.from_bytes, "s2c": ServerMessage.from_bytes}
    emitted = official = 0.0
    for _ in range(int(rounds)):
        start = time.process_time()
        for message in whole:
            _fields = decode(message.data, message.direction).fields
        middle = time.process_time()
        for message in whole:
            parsers[message.direction](message.data)
        emitted += middle - start
        official += time.process_time() - middle
    return {"messages": len(whole), "agreed": agreed, "emitted": emitted, "official": official}


_CONTENDERS: dict[str, Callable[..., Any]] = {
    each.__name__: each for each in (scapy_to_udp, transport, readers)
}

if __name__ == "__main__":
    print(json.dumps(_CONTENDERS[sys.argv[1]](*sys.argv[2:])))
