"""Runs the commands of docs/tour.md. `python -m tests.tour` writes what they print into the page."""

import os
import re
import shlex
import shutil
import tempfile
from contextlib import ExitStack, chdir
from pathlib import Path
from unittest.mock import patch

from tests.live.loopback import Command
from tests.support import ROOT, run

PAGE = ROOT / "docs" / "tour.md"
_STEP = re.compile(r"^\$ acdissect (.*)\n((?:.*\n)*?)(?=```)", re.MULTILINE)
_SCRIPT = re.compile(r"save this as `(.*?)`:\n\n```python\n(.*?)```", re.DOTALL)
_CUT = "...\n"  # as a quote's last line: only so many lines are shown
_ADDRESS = "127.0.0.1:9000"
# A live run has more acks and pings when the machine is slow.
_LIVE_FRAME = re.compile(r"(?<=^[-+~].{7}) +\d+", re.MULTILINE)
_BACKGROUND = re.compile(r"\d+(?= more are background)")


def _steady(report):
    return _BACKGROUND.sub("", _LIVE_FRAME.sub("", report))


class _Terminal:
    """Its server is on a free port, since 9000 may be a real one's."""

    def __init__(self, stack):
        self._stack = stack
        self._address = None
        self.statuses = []

    def step(self, match):
        arguments, quoted = shlex.split(match[1]), match[2]
        printed = self._serve(arguments) if arguments[0] == "serve" else self._run(arguments)
        if quoted.endswith(_CUT):
            printed = "".join(printed.splitlines(keepends=True)[: quoted.count("\n") - 1]) + _CUT
        if arguments[0] == "replay" and _steady(printed) == _steady(quoted):
            printed = quoted
        return f"$ acdissect {match[1]}\n{printed}"

    def _serve(self, arguments):
        arguments[arguments.index(_ADDRESS)] = "127.0.0.1:0"
        server = self._stack.enter_context(Command(*arguments))
        self._address = server.address()
        return "".join(server.lines).replace(self._address, _ADDRESS)

    def _run(self, arguments):
        if arguments[0] == "replay":
            assert self._address, "a replay needs the page's own server"
            arguments[arguments.index(_ADDRESS)] = self._address
        result = run(*arguments)
        self.statuses.append((arguments[0], result.exit_code))
        printed = result.output.replace("captures\\", "captures/")
        return printed.replace(self._address, _ADDRESS) if self._address else printed


def as_printed(page):
    """The page with today's output under each command, and the commands' exit statuses."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        shutil.copytree(ROOT / "captures", folder / "captures")
        for name, script in _SCRIPT.findall(page):
            (folder / name).write_text(script, "utf-8")
        stack.enter_context(chdir(folder))
        stack.enter_context(patch.dict(os.environ, ACDISSECT_PASSWORD="any"))
        terminal = _Terminal(stack)
        return _STEP.sub(terminal.step, page), terminal.statuses


if __name__ == "__main__":
    PAGE.write_text(as_printed(PAGE.read_text("utf-8"))[0], "utf-8", newline="\n")
