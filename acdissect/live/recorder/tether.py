"""Runs the program that its arguments name until standard input ends.

A process that is killed cannot stop its children, but its pipes are closed, on every system.
"""

import os
import signal
import subprocess
import sys
import threading


def _stop_at_end_of_input(child: subprocess.Popen[bytes]) -> None:
    os.read(0, 1)
    child.terminate()


def main() -> int | str:
    signal.signal(signal.SIGINT, lambda *_: None)  # SIG_IGN would be passed on to the child
    try:
        child = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)
    except OSError as error:
        return f"cannot run {sys.argv[1]}: {error.strerror}."
    threading.Thread(target=_stop_at_end_of_input, args=(child,), daemon=True).start()
    return child.wait()


if __name__ == "__main__":
    sys.exit(main())
