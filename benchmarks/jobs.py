"""Two processes against one, in elapsed time, so it needs two idle cores."""

from collections.abc import Iterator

from benchmarks.archive import generate
from benchmarks.harness import Bench, Row, expect, ratio


def benchmark(bench: Bench) -> Iterator[Row]:
    archive = generate(bench, files_a_needle=100, share=0.5)
    folder, one_file = archive.folder, min(archive.folder.rglob("*.pcap"))
    yield Row("the archive", "", f"{archive.files} files, {archive.packets:,} packets")
    commands = {
        "info": ("info", folder),
        "check": ("check", folder),
        "export objects": ("export", "objects", folder),
        "answers": ("answers", folder),
        "diff --profile": ("diff", folder, one_file, "--profile"),
    }
    for name, words in commands.items():
        one, two = (bench.acdissect(*words, "-j", jobs, exit_codes=(0, 1)) for jobs in (1, 2))
        expect(f"{name} gives the same with two processes", two.text() == one.text(), True)
        yield ratio(f"{name} -j 2, elapsed", "-j 1", one.elapsed / two.elapsed, at_least=1.7)
