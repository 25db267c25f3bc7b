"""Runs tshark through pyshark, around pyshark's faults. Slow to import."""

import asyncio
import atexit
from collections.abc import Callable, Generator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from shutil import which
from typing import Any, TypeVar

import pyshark
import pyshark.config
from pyshark.capture.pipe_capture import PipeCapture
from pyshark.tshark.tshark import TSharkNotFoundException, get_process_path

from acdissect.capture.stream import Damage
from acdissect.capture.temporary import is_copy, open_copy

T = TypeVar("T")

# pyshark would take any config.ini in the current folder for its own: it fails on another program's,
# and runs whatever executable one names.
pyshark.config.fp_config_path = pyshark.config.pyshark_config_path


def find_tshark() -> str | None:
    try:
        return str(get_process_path(which("tshark")))
    except TSharkNotFoundException:
        return None


class _Patient:
    """Waits for tshark's exit status, where pyshark kills it or raises, whichever wins a race.

    That race is also what breaks `eventloop=` before Python 3.14, which cannot do without it.
    """

    exit_status = 0
    stderr = b""
    _eof_reached: bool

    async def _handle_process_stderr_forever(self, stderr: asyncio.StreamReader) -> None:
        while chunk := await stderr.read(4096):
            self.stderr = (self.stderr + chunk)[-4096:]

    async def _cleanup_subprocess(self, process: asyncio.subprocess.Process) -> None:
        if not self._eof_reached and process.returncode is None:
            with suppress(ProcessLookupError):
                process.kill()
        assert process.stdout
        await process.stdout.read()
        self.exit_status = await process.wait()


class _File(_Patient, pyshark.FileCapture):  # type: ignore[misc]
    def __init__(self, path: Path, **options: Any) -> None:
        super().__init__(path.absolute(), keep_packets=False, **options)


class _Pipe(_Patient, PipeCapture):  # type: ignore[misc]
    pass


def dissect(
    source: Path | int, options: tuple[str, ...] = ("-J", "frame ip ipv6 udp")
) -> Generator[Any, None, None]:
    """pyshark's packets, by default as far as UDP. Raises Damage after the last if tshark stopped early.

    `source` is a file, or the descriptor of a pipe, which is closed at the end.
    """
    loop = asyncio.new_event_loop()
    try:
        if isinstance(source, Path) and is_copy(source):
            source = open_copy(source)  # on Windows, tshark could not open it by name
        kind: Callable[..., _File | _Pipe] = _File if isinstance(source, Path) else _Pipe
        capture = kind(
            source,
            tshark_path=find_tshark(),
            eventloop=loop,
            custom_parameters=list(options),
        )
        packets = iter(capture)

        def stop() -> None:
            if not loop.is_closed():
                _outside_event_loop(packets.close)
                _outside_event_loop(capture.close)
                loop.close()

        # A reader left unfinished must stop before the interpreter does: by then the thread that
        # reports tshark's exit no longer runs, and the wait would be endless.
        atexit.register(stop)
        try:
            while (packet := _outside_event_loop(lambda: next(packets, None))) is not None:
                yield packet
        finally:
            atexit.unregister(stop)
            stop()
    # pyshark has no error type of its own for output that it cannot parse.
    except Exception as error:
        raise Damage(f"pyshark failed: {error!r}") from error
    finally:
        loop.close()
    if capture.exit_status:
        _, found, complaint = capture.stderr.decode(errors="replace").rpartition("tshark: ")
        raise Damage(
            " ".join(complaint.split()) if found else f"tshark ended with status {capture.exit_status}"
        )


def _outside_event_loop(call: Callable[[], T]) -> T:
    """A thread can run one event loop at a time, and a notebook's is always running."""
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:
        with ThreadPoolExecutor(1) as pool:
            return pool.submit(call).result()
    return call()
