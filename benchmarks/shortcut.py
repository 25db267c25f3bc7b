"""grep with the shortcut against grep without it, for rare hits and for hits in every file."""

import zipfile
from collections.abc import Iterator

from benchmarks.archive import NEEDLE_FILTERS, extrapolated, generate
from benchmarks.harness import Bench, Row, expect, ratio

_UNPACK = """
import sys, zipfile
with zipfile.ZipFile(sys.argv[1]) as archive:
    print(sum(bool(archive.read(name)) for name in archive.namelist()))
"""


def benchmark(bench: Bench) -> Iterator[Row]:
    archive = generate(bench, files_a_needle=100)
    yield Row(
        "the archive", "", f"{archive.files} files, {archive.packets:,} packets, {archive.needles} hits"
    )
    grep = ("grep", archive.folder, "-j", 1)
    for flag, value in NEEDLE_FILTERS.items():
        quick = bench.best_of_three(*grep, flag, value)
        slow = bench.acdissect(*grep, flag, value, "--no-shortcut")
        expect(f"hits of {flag}", (quick.count_lines(), quick.text()), (archive.needles, slow.text()))
        yield ratio(f"grep {flag}, a rare one", "--no-shortcut", slow.cpu / quick.cpu, at_least=12)
    yield extrapolated("grep --text", quick, archive)
    yield extrapolated("grep --text --no-shortcut", slow, archive)

    packed = bench.folder / "archive.zip"
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as file:
        for path in archive.folder.rglob("*.pcap"):
            file.write(path, path.name)
    zipped, unpacking = (
        bench.acdissect("grep", packed, "-j", 1, flag, value),
        bench.python("-c", _UNPACK, packed),
    )
    expect(
        "hits and files in the zip",
        (zipped.count_lines(), int(unpacking.text())),
        (archive.needles, archive.files),
    )
    yield ratio("cost of grep --text in a zip", "unpacking it", zipped.cpu / unpacking.cpu)

    # The worst case: the only hit of each file is its last message.
    everywhere = generate(bench, files_a_needle=1, share=0.25)
    quick, slow = (
        bench.acdissect("grep", everywhere.folder, "-j", 1, flag, value, *more)
        for more in ([], ["--no-shortcut"])
    )
    expect("hits in every file", quick.count_lines(), everywhere.files)
    yield ratio(
        "cost of grep with a hit at the end of every file", "--no-shortcut", quick.cpu / slow.cpu, at_most=1.1
    )
