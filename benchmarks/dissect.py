"""Reading a capture: speed against Scapy and the official parsers, start-up, memory and scaling."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

import orjson

from acdissect.messages import Message
from benchmarks.harness import Bench, Row, Run, expect, memory, ratio
from benchmarks.traffic import LargeCapture

_MOST_MEMORY_MB = 150
_MOST_READER_ROUNDS = 10


def benchmark(bench: Bench) -> Iterator[Row]:
    yield from _against_scapy(bench)
    yield _readers(bench)
    yield _start_up(bench)
    yield from _scaling(bench)


def _contender(bench: Bench, *arguments: object) -> tuple[Run, Any]:
    run = bench.python("-m", "benchmarks.contenders", *arguments)
    return run, json.loads(run.text())


def _against_scapy(bench: Bench) -> Iterator[Row]:
    capture = bench.capture()
    scapy, found = _contender(bench, "scapy_to_udp", capture.path)
    expect("packets that Scapy read", found["packets"], capture.counts.packets)
    against = "Scapy's PcapReader, as far as UDP"

    show = bench.acdissect("show", capture.path, "--json")
    once = Counter(
        (message.name, message.status)
        for packet in bench.original.packets
        for message in (Message(packet, blob) for blob in packet.blobs if not blob.duplicate)
    )
    shown = Counter((record["name"], record["status"]) for record in map(orjson.loads, show.lines()))
    expected = {kind: count * capture.repeats for kind, count in once.items()}
    expect("messages from show --json, by name and status", dict(shown), expected)
    yield ratio("show --json", against, scapy.cpu / show.cpu, at_least=6)

    transport, counts = _contender(bench, "transport", capture.path)
    expect("the transport's totals", counts, asdict(capture.counts))
    yield ratio("Transport and checksums", against, scapy.cpu / transport.cpu, at_least=12)
    yield memory("show --json: peak memory", show, at_most_mb=_MOST_MEMORY_MB)


def _readers(bench: Bench) -> Row:
    rounds = min(bench.capture().repeats, _MOST_READER_ROUNDS)
    _, found = _contender(bench, "readers", bench.capture(1).path, rounds)
    expect("messages on which the two readers agree", found["agreed"], found["messages"])
    work, against = "The emitted reader", "the official parsers, parsing only"
    if not (found["messages"] and found["emitted"]):
        return Row(work, against, "too few messages to time")
    return ratio(work, against, found["official"] / found["emitted"], at_least=4)


def _start_up(bench: Bench) -> Row:
    # The first run of each may have to compile or fill a cache.
    helps = [bench.acdissect("--help") for _ in range(2)]
    imports = [bench.python("-c", "import scapy.all") for _ in range(2)]
    expect("--help lists the commands", "show" in helps[-1].text(), True)
    return ratio("--help", "importing scapy.all", imports[-1].cpu / helps[-1].cpu, at_least=5)


def _scaling(bench: Bench) -> Iterator[Row]:
    small = bench.capture(max(1, bench.packets // 10))
    large = bench.capture(10 * small.counts.packets)
    against = f"a tenth of its {large.counts.packets:,} packets"
    checks = _check(bench, small), _check(bench, large)
    expect("rules broken only in the small capture", _rules(checks[0]) - _rules(checks[1]), set())
    runs = {"show": (_show(bench, small), _show(bench, large)), "check": checks}
    for command, (short, long) in runs.items():
        yield memory(f"{command}: peak memory", long, at_most_mb=_MOST_MEMORY_MB)
        yield ratio(f"{command}: time", against, long.cpu / short.cpu, at_most=11)
        if long.peak_memory and short.peak_memory:
            yield ratio(f"{command}: memory", against, long.peak_memory / short.peak_memory, at_most=1.25)


def _show(bench: Bench, capture: LargeCapture) -> Run:
    run = bench.acdissect("show", capture.path)
    expect("lines from show", run.count_lines(), capture.counts.messages)
    return run


def _check(bench: Bench, capture: LargeCapture) -> Run:
    return bench.acdissect("check", capture.path, "--json", exit_codes=(0, 1))


def _rules(check: Run) -> set[str]:
    return {finding["rule"] for finding in json.loads(check.text())["findings"]}
