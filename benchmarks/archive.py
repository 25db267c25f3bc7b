"""grep and index on a generated archive. `--packets 500000`, the default, gives its full size."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from math import ceil
from pathlib import Path

from acdissect import encode
from acdissect.capture import write_capture
from acdissect.transport.datagram import Datagram
from acdissect.transport.packet import Fragment, build_packet
from benchmarks.harness import Bench, Row, Run, expect, memory, ratio

_TIMES_THE_PACKETS = 4
_WHOLE_ARCHIVE = 138_900_000  # packets

_TYPE, _OBJECT, _TEXT = "Communication_HearSoulEmote", 0x7ABCDEF1, "looks for a needle"
NEEDLE_FILTERS = {"--type": _TYPE, "--object": hex(_OBJECT), "--text": _TEXT}


@dataclass(frozen=True)
class Archive:
    folder: Path
    files: int
    packets: int
    messages: int
    needles: int


def _needle(time: float) -> Datagram:
    """A message of a type, an object and a text that the rest of the archive lacks."""
    message = encode(_TYPE, {"sender_id": _OBJECT, "sender_name": "Seeker", "text": _TEXT})
    payload = build_packet(sequence=2, fragments=[Fragment(1, 0x80000000, 1, 0, 9, message)])
    return Datagram(0, time, ("192.0.2.200", 9000), ("192.0.2.201", 50000), payload)


def generate(bench: Bench, files_a_needle: int = 20, share: float = 1) -> Archive:
    original, folder = bench.original, bench.folder / f"archive-{files_a_needle}-{share}"
    files = max(2, ceil(share * _TIMES_THE_PACKETS * bench.packets / len(original.packets)))
    needles = range(0, files, files_a_needle)
    for number in range(files):
        path = folder / f"part-{number // 50}" / f"{number:04}.pcap"
        path.parent.mkdir(parents=True, exist_ok=True)
        datagrams = list(original.datagrams(range(number, number + 1)))
        write_capture(path, chain(datagrams, [_needle(datagrams[-1].time)] if number in needles else []))
    packets, messages = (files * n + len(needles) for n in (len(original.packets), original.counts.messages))
    return Archive(folder, files, packets, messages, len(needles))


def extrapolated(work: str, run: Run, archive: Archive) -> Row:
    minutes = run.cpu * _WHOLE_ARCHIVE / archive.packets / 60
    return Row(work, "", f"{run.cpu:.2f} s; at most {minutes:.1f} core-minutes for the retail archive")


def benchmark(bench: Bench) -> Iterator[Row]:
    archive = generate(bench)
    folder, index = archive.folder, bench.folder / "index"
    yield Row("the archive", "", f"{archive.files} files, {archive.packets:,} packets")

    show = bench.acdissect("show", folder, "--json")
    expect("messages shown", show.count_lines(), archive.messages)
    show.output.unlink()
    filters, decoding = NEEDLE_FILTERS, ("grep", folder, "--no-shortcut")
    plain = {flag: bench.acdissect(*decoding, "-j", 1, flag, value) for flag, value in filters.items()}
    for flag, run in plain.items():
        expect(f"hits of {flag}", run.count_lines(), archive.needles)
    yield ratio(
        "grep --no-shortcut --type, a rare one", "show --json", show.cpu / plain["--type"].cpu, at_least=2
    )
    two = bench.acdissect(*decoding, "-j", 2, "--text", _TEXT)
    expect("hits with two workers", two.text(), plain["--text"].text())
    yield ratio(
        "grep --no-shortcut -j 2, elapsed", "-j 1", plain["--text"].elapsed / two.elapsed, at_least=1.7
    )
    yield memory("grep -j 2, largest process", two, at_most_mb=300)

    one = bench.acdissect("index", folder, "--index", bench.folder / "index-of-one", "-j", 1)
    yield ratio("cost of index", "show --json", one.cpu / show.cpu, at_most=3)
    first = bench.acdissect("index", folder, "--index", index, "-j", 2)
    yield ratio("index -j 2, elapsed", "-j 1", one.elapsed / first.elapsed, at_least=1.7)
    yield memory("index -j 2, largest process", first, at_most_mb=300)
    share = bench.best_of_three("index", folder, "--index", index).elapsed / first.elapsed
    yield Row("index again, elapsed", "the first run", f"{share:.1%}", "under 2%", share < 0.02)
    counted = bench.acdissect("query", "SELECT count(*) FROM messages", "--index", index, "--csv")
    expect("messages indexed", int(counted.text().split()[-1]), archive.messages)

    indexed = {
        flag: bench.best_of_three("grep", "--index", index, flag, value) for flag, value in filters.items()
    }
    for flag, run in indexed.items():
        expect(f"hits of {flag} in the index", run.text(), plain[flag].text())
        yield ratio(f"grep --index {flag}", "--no-shortcut", plain[flag].cpu / run.cpu, at_least=30)
    yield ratio(
        "grep --index --text, elapsed", "--no-shortcut, -j 2", two.elapsed / indexed["--text"].elapsed
    )
    common = bench.best_of_three("grep", "--index", index, "--type", "Vendor_Buy")
    hits = f"{common.count_lines():,} hits all over"
    yield ratio(f"grep --index --type, {hits}", "--no-shortcut", plain["--type"].cpu / common.cpu)

    yield extrapolated("grep --text --no-shortcut", plain["--text"], archive)
    yield extrapolated("index", one, archive)
    yield extrapolated("grep --index --text", indexed["--text"], archive)
    sizes = [sum(path.stat().st_size for path in top.rglob("*") if path.is_file()) for top in (index, folder)]
    yield ratio("size of the index", "the captures", sizes[0] / sizes[1])
