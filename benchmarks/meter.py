"""Runs a Python program and notes what it cost: `meter.py REPORT (-m MODULE | -c CODE) [ARGUMENT...]`.

The process measures itself. Seen from outside, it would inherit its parent's peak memory on Linux,
and hide behind a virtual environment's launcher on Windows.
"""

import atexit
import os
import runpy
import sys
import time


def peak_memory() -> int:
    """In bytes, of this process or its largest child. 0 where it cannot be measured."""
    if sys.platform == "win32":
        return 0
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    own = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    if sys.platform == "linux":
        with open("/proc/self/status", "rb") as status:  # noqa: PTH123 - importing pathlib would be measured
            own = next(int(line.split()[1]) for line in status if line.startswith(b"VmHWM"))
    return unit * max(own, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)


def write_report(path: str) -> None:
    times = os.times()
    cpu = time.process_time() + times.children_user + times.children_system
    with open(path, "w", encoding="ascii") as report:  # noqa: PTH123
        report.write(f"{cpu} {peak_memory()}")


def main() -> None:
    report, mode, program, *arguments = sys.argv[1:]
    atexit.register(write_report, report)
    sys.argv = [mode, *arguments]
    sys.path[0] = os.path.dirname(sys.path[0])  # noqa: PTH120 - the checkout, in place of this folder
    if mode == "-m":
        runpy.run_module(program, run_name="__main__", alter_sys=True)
    else:
        exec(program, {"__name__": "__main__"})


if __name__ == "__main__":
    main()
