"""What text and `scrub` cost beside `show --json`, on a fifth of the packets."""

from collections.abc import Iterator

from benchmarks.harness import Bench, Row, expect, ratio


def benchmark(bench: Bench) -> Iterator[Row]:
    capture, scrubbed = bench.capture(max(1, bench.packets // 5)), bench.folder / "scrubbed.pcap"
    messages = capture.counts.messages
    json = bench.best_of_three("show", capture.path, "--json")
    expect("records", json.count_lines(), messages)
    text = bench.best_of_three("show", capture.path)
    expect("lines", text.count_lines(), messages)
    yield ratio("cost of show", "show --json", text.cpu / json.cpu, at_most=1.6)
    trees = bench.acdissect("show", capture.path, "-v")
    expect("trees", sum(line.startswith(b"    opcode: ") for line in trees.lines()), messages)
    yield ratio("cost of show -v", "show --json", trees.cpu / json.cpu, at_most=3.7)
    scrub = bench.acdissect("scrub", capture.path, "-o", scrubbed)
    expect(
        "packets scrubbed",
        bench.acdissect("show", scrubbed, "--packets").count_lines(),
        capture.counts.packets,
    )
    yield ratio("cost of scrub", "show --json", scrub.cpu / json.cpu, at_most=4)
