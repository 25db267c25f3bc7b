"""Finds the benchmarks, runs them and prints their tables."""

import pkgutil
import sys
from collections.abc import Callable, Iterable
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from acdissect.errors import AcdissectError
from acdissect.text import suggestion
from benchmarks.harness import Bench, Row

Benchmark = Callable[[Bench], Iterable[Row]]

_VERDICTS = {True: "met", False: "MISSED", None: ""}


def find_benchmarks() -> dict[str, Benchmark]:
    names = [module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)])]
    modules = {name: import_module(f"benchmarks.{name}") for name in names if not name.startswith("_")}
    return {name: module.benchmark for name, module in modules.items() if hasattr(module, "benchmark")}


def print_table(rows: list[Row]) -> None:
    table = [("Work", "Against", "Result", "Target", "")]
    table += [(row.work, row.against, row.result, row.target, _VERDICTS[row.met]) for row in rows]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for cells in table:
        click.echo("  " + "  ".join(map(str.ljust, cells, widths)).rstrip())


def run(name: str, benchmark: Benchmark, bench: Bench) -> int:
    click.echo(f"\n{name}")
    rows: list[Row] = []
    try:
        rows.extend(benchmark(bench))
    except (AcdissectError, OSError) as error:
        click.echo(f"Error: {name}: {error}", err=True)
        return 2
    finally:
        print_table(rows)
    return int(any(row.met is False for row in rows))


@click.command()
@click.argument("names", nargs=-1, metavar="[NAME]...")
@click.option("--capture", type=click.Path(path_type=Path), help="Repeat this capture, not made-up traffic.")
@click.option(
    "--packets", type=click.IntRange(1), default=500_000, show_default=True, help="The size of the traffic."
)
def main(names: tuple[str, ...], capture: Path | None, packets: int) -> None:
    """Run the named benchmarks, or all. Ratios compare CPU time, start-up included, unless a row says more.

    Exit status: 0 all targets met, 1 a target missed, 2 a wrong result or no run.

    Example: python -m benchmarks dissect --capture session.pcap --packets 100000
    """
    benchmarks = find_benchmarks()
    for name in set(names) - benchmarks.keys():
        hint = suggestion(name, benchmarks) or f"; there are {', '.join(benchmarks)}"
        raise click.UsageError(f"no benchmark is named '{name}'{hint}")
    with TemporaryDirectory(prefix="acdissect-benchmarks-") as folder:
        bench = Bench(Path(folder), packets, capture)
        try:
            size = len(bench.original.packets)
        except AcdissectError as error:
            raise click.BadParameter(str(error), param_hint="--capture") from None
        click.echo(f"About {packets:,} packets: repeats of {size:,} from {capture or 'a made-up session'}")
        sys.exit(max([run(name, benchmarks[name], bench) for name in names or benchmarks], default=0))


if __name__ == "__main__":
    main(prog_name="python -m benchmarks")
