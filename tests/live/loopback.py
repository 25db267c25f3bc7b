"""Real servers on loopback ports that they find themselves. No wait here is a race: each has a wide limit."""

import queue
import subprocess
import sys
import threading
import time
from contextlib import contextmanager

from acdissect.live import loop
from acdissect.live.recorded.recording import Recording
from acdissect.live.server.listener import Server
from acdissect.live.server.playback import ServedRecording
from acdissect.live.server.session import ServerConfig
from acdissect.live.server.triggers import add_faults

LIMIT = 120  # seconds, reached only when something is broken


@contextmanager
def serving(messages, only_login=None, **faults):
    """The server gains `target`, its HOST:PORT, and `lines`, its log."""
    lines = []
    with loop.Sockets() as sockets:
        address = sockets.listen(("127.0.0.1", 0))
        server = Server(
            address,
            ServerConfig(ServedRecording(Recording(messages)), lines.append, lines.append, 1),
            only_login,
        )
        server.target, server.lines = f"127.0.0.1:{address[1]}", lines
        add_faults(server.triggers, **faults)
        thread = threading.Thread(target=loop.run, args=(server, sockets))
        thread.start()
        try:
            yield server
        finally:
            server.finished = True
            thread.join()


def wait_until(condition):
    deadline = time.monotonic() + LIMIT
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


class Command(subprocess.Popen):
    """The command line in a process of its own, with both its outputs as one stream of lines."""

    def __init__(self, *arguments):
        command = [sys.executable, "-m", "acdissect", *map(str, arguments)]
        super().__init__(
            command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )
        self.lines, self._fresh = [], queue.SimpleQueue()
        self._reader = threading.Thread(target=self._read)
        self._reader.start()

    def _read(self):
        for line in self.stdout:
            self.lines.append(line)
            self._fresh.put(line)
        self._fresh.put(None)

    def line_with(self, text):
        while (line := self._fresh.get(timeout=LIMIT)) is not None:
            if text in line:
                return line
        raise AssertionError(f"ended without printing '{text}': {self.lines}")

    def address(self):
        return self.line_with("listening on").split()[2]

    def __exit__(self, *exception):
        self.kill()
        self._reader.join()
        return super().__exit__(*exception)
