"""Datagrams from a network interface: dumpcap captures, and pyshark reads what it gives.

pyshark's own LiveCapture waits for ever when dumpcap fails, and keeps the traffic in a temporary file.
"""

import os
import queue
import subprocess
import sys
import threading
from collections.abc import Generator, Iterable
from contextlib import suppress
from pathlib import Path
from shutil import which

from acdissect.capture.stream import Damage
from acdissect.capture.tshark import NEEDS_TSHARK, datagram_of
from acdissect.errors import AcdissectError
from acdissect.live.recorder import tether
from acdissect.transport.datagram import Datagram

USUAL_PORTS = "udp portrange 9000-9013"

_POLL = 0.2  # Windows delivers Ctrl-C only between waits


def capture_filter(ports: Iterable[int]) -> str:
    return " or ".join(f"udp portrange {port}-{min(port + 1, 65535)}" for port in ports) or USUAL_PORTS


def _dumpcap() -> str:
    from acdissect.capture.pyshark_run import find_tshark

    tshark = find_tshark()
    found = tshark and (which("dumpcap", path=Path(tshark).parent) or which("dumpcap"))
    if not found:
        raise AcdissectError(f"capturing from an interface {NEEDS_TSHARK}")
    return found


class Interface:
    """Capturing has begun once this is made."""

    def __init__(self, name: str, wanted: str) -> None:
        self._name = name
        self._program = _dumpcap()
        command = [self._program, "-q", "-p", "-i", name, "-f", wanted, "-w", "-"]
        try:
            self._dumpcap = subprocess.Popen(
                [sys.executable, "-I", "-S", tether.__file__, *command],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
            )
        except (OSError, ValueError) as error:
            raise AcdissectError(f"cannot run {self._program}: {error}") from error
        assert self._dumpcap.stderr
        said = []
        for line in self._dumpcap.stderr:
            if line.startswith(b"File:"):
                return
            said.append(line)
        self.close()
        raise self._failure(b"".join(said))

    def close(self) -> None:
        with self._dumpcap:
            self._stop()

    def _stop(self) -> None:
        assert self._dumpcap.stdin
        self._dumpcap.stdin.close()

    def _failure(self, said: bytes) -> AcdissectError:
        complaint = " ".join(said.decode(errors="replace").rpartition("dumpcap: ")[2].split())
        listing = subprocess.run([self._program, "-D"], capture_output=True, check=False).stdout
        known = ", ".join(listing.decode(errors="replace").splitlines())
        hint = f" The interfaces are: {known}" if known else ""
        return AcdissectError(f"cannot capture from {self._name}: {complaint or 'dumpcap stopped.'}{hint}")

    def datagrams(self) -> Generator[Datagram, None, None]:
        """Until Ctrl-C, after which what was already captured still comes."""
        assert self._dumpcap.stdout and self._dumpcap.stderr
        arrivals: queue.SimpleQueue[Datagram | Damage | None] = queue.SimpleQueue()
        pipe = os.dup(self._dumpcap.stdout.fileno())
        reader = threading.Thread(target=_read, args=(pipe, arrivals), daemon=True)
        reader.start()
        stopping = False
        try:
            while True:
                try:
                    with suppress(queue.Empty):
                        if not isinstance(arrival := arrivals.get(timeout=_POLL), Datagram):
                            break
                        yield arrival
                except KeyboardInterrupt:
                    if stopping:
                        raise
                    stopping = True
                    self._stop()
        finally:
            self._stop()
            reader.join()
        if not stopping:
            raise self._failure(str(arrival).encode() if arrival else self._dumpcap.stderr.read())


def _read(pipe: int, arrivals: "queue.SimpleQueue[Datagram | Damage | None]") -> None:
    """Runs in a thread, because pyshark cannot be interrupted while it waits."""
    from acdissect.capture.pyshark_run import dissect

    frames = 0
    try:
        for packet in dissect(pipe):
            if datagram := datagram_of(frames + 1, packet):
                frames += 1
                arrivals.put(datagram)
    except Damage as damage:
        arrivals.put(damage)
    finally:
        arrivals.put(None)
