"""What a benchmark is given, and what it gives back.

A benchmark is a module of this package with a function like this one:

    def benchmark(bench: Bench) -> Iterator[Row]:
        capture = bench.capture()
        ours = bench.acdissect("show", capture.path)
        theirs = bench.python("-c", "...", capture.path)
        expect("messages shown", ours.count_lines(), capture.counts.messages)
        yield ratio("show", "something else", theirs.cpu / ours.cpu, at_least=6)
"""

import compileall
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from pathlib import Path

import acdissect
from acdissect.errors import AcdissectError
from benchmarks.traffic import LargeCapture, Original, made_up, recorded

_METER = Path(__file__).with_name("meter.py")


class WrongResultError(AcdissectError):
    """A contender did not do the job, so its cost means nothing."""


def expect(what: str, found: object, expected: object) -> None:
    if found != expected:
        raise WrongResultError(f"{what}: expected {expected}, found {found}")


@dataclass(frozen=True)
class Run:
    """A child process that has ended."""

    cpu: float  # seconds, start-up included; with its own children's, except on Windows
    elapsed: float
    peak_memory: int | None  # bytes; None on Windows
    output: Path  # what it printed

    def lines(self) -> Iterator[bytes]:
        with self.output.open("rb") as file:
            yield from file

    def count_lines(self) -> int:
        return sum(1 for _ in self.lines())

    def text(self) -> str:
        return self.output.read_text("utf-8", "replace")


@dataclass(frozen=True)
class Row:
    """A line of the table. `met` is None without a target or without a measurement."""

    work: str
    against: str
    result: str
    target: str = ""
    met: bool | None = None


def ratio(
    work: str, against: str, value: float, *, at_least: float | None = None, at_most: float | None = None
) -> Row:
    result = f"{value:.2f}x"
    if at_least is not None:
        return Row(work, against, result, f"at least {at_least:g}x", value >= at_least)
    if at_most is not None:
        return Row(work, against, result, f"at most {at_most:g}x", value <= at_most)
    return Row(work, against, result)


def memory(work: str, run: Run, *, at_most_mb: float) -> Row:
    target = f"at most {at_most_mb:g} MB"
    if run.peak_memory is None:
        return Row(work, "", "not measured on Windows", target)
    megabytes = run.peak_memory / 1e6
    return Row(work, "", f"{megabytes:.0f} MB", target, megabytes <= at_most_mb)


class Bench:
    """The traffic and the scratch folder of one run, and the means to start contenders."""

    def __init__(self, folder: Path, packets: int, source: Path | None = None) -> None:
        self.folder = folder  # removed when the run ends
        self.packets = packets  # the size that the user asked for
        self._source = source
        self._captures: dict[int, LargeCapture] = {}
        self._run_numbers = count()
        # As installing does. Otherwise a run may compile the package, which would decide its peak memory.
        compileall.compile_dir(Path(acdissect.__file__).parent, quiet=2)

    @cached_property
    def original(self) -> Original:
        """The traffic that large captures repeat."""
        return recorded(self._source, self.packets) if self._source else made_up(self.packets)

    def capture(self, packets: int | None = None) -> LargeCapture:
        """A pcap of whole repeats, with about this many packets, or as many as the user asked for."""
        repeats = max(1, round((packets or self.packets) / len(self.original.packets)))
        if repeats not in self._captures:
            self._captures[repeats] = self.original.write(self.folder / f"repeated-{repeats}.pcap", repeats)
        return self._captures[repeats]

    def acdissect(self, *arguments: object, exit_codes: tuple[int, ...] = (0,)) -> Run:
        return self.python("-m", "acdissect", *arguments, exit_codes=exit_codes)

    def best_of_three(self, *arguments: object) -> Run:
        """For runs so short that one hiccup would decide the ratio."""
        return min((self.acdissect(*arguments) for _ in range(3)), key=lambda run: run.cpu)

    def python(self, *arguments: object, exit_codes: tuple[int, ...] = (0,)) -> Run:
        """Runs `-m MODULE ...` or `-c CODE ...` in a new interpreter."""
        words = [str(argument) for argument in arguments]
        output = self.folder / f"run-{next(self._run_numbers)}.out"
        report = output.with_suffix(".cost")
        start = time.perf_counter()
        with output.open("wb") as file:
            child = subprocess.run(
                [sys.executable, _METER, report, *words],
                stdin=subprocess.DEVNULL,
                stdout=file,
                stderr=subprocess.PIPE,
                env={**os.environ, "PYTHONUNBUFFERED": ""},
            )
        elapsed = time.perf_counter() - start
        if child.returncode not in exit_codes or not report.exists():
            last_words = child.stderr.decode(errors="replace").strip().rpartition("\n")[2]
            raise WrongResultError(f"python {' '.join(words)}: exit status {child.returncode}: {last_words}")
        cpu, peak_memory = report.read_text("ascii").split()
        return Run(float(cpu), elapsed, int(peak_memory) or None, output)
