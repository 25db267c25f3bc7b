"""Traffic as it happens, and a file of it that is readable at every moment."""

import os
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from acdissect.capture.writer import format_for
from acdissect.errors import AcdissectError, Warn, cannot_write
from acdissect.live.loop import Sockets, turns
from acdissect.live.masking import MaskingWriter
from acdissect.live.recorder.proxy import Proxy
from acdissect.transport.datagram import Datagram, Endpoint, endpoint_text


def through_proxy(
    sockets: Sockets, address: Endpoint, server: Endpoint, warn: Warn
) -> Generator[Datagram, None, None]:
    """`address` is where `sockets` listens."""
    outside = sockets.open_towards(server)  # a server out of reach is an error now, not at the first client
    sockets.release(outside)
    same_host = address[0] == server[0] or (address[0] in ("0.0.0.0", "::") and outside[0] == server[0])
    if same_host and abs(address[1] - server[1]) <= 1:
        raise AcdissectError(f"the proxy's two ports and those of {endpoint_text(server)} overlap")
    proxy = Proxy(address, server, lambda: sockets.open_towards(server), sockets.release, warn)

    def passing() -> Generator[Datagram, None, None]:
        with closing(turns(proxy, sockets)) as running:
            for _ in running:
                passed, proxy.passed = proxy.passed, []
                yield from passed

    return passing()


def _keeping_content(path: str, flags: int) -> int:
    return os.open(path, flags & ~os.O_TRUNC, 0o666)


class LiveFile:
    """A kill must leave the file, so it is not written aside. An old one stays until traffic has come."""

    def __init__(self, path: str, *, show_secrets: bool) -> None:
        self._path = path
        self._show_secrets = show_secrets
        self._writer: MaskingWriter | None = None
        with self._writing():
            self._file = open(path, "wb", opener=_keeping_content)  # noqa: SIM115 (see `close`)
            self.has_old_content = os.fstat(self._file.fileno()).st_size > 0 and Path(path).is_file()
            if not self.has_old_content:
                self._begin()

    def copied(self, datagrams: Iterable[Datagram]) -> Iterator[Datagram]:
        """Writes each datagram before it is passed on."""
        for datagram in datagrams:
            with self._writing():
                (self._writer or self._begin()).write(datagram)
                self._file.flush()
            yield datagram

    def close(self) -> None:
        with self._writing(), self._file:
            if self._writer:
                self._writer.finish()

    def _begin(self) -> MaskingWriter:
        if self.has_old_content:
            self._file.truncate(0)
            self.has_old_content = False
        self._writer = MaskingWriter(self._file, format_for(self._path), show_secrets=self._show_secrets)
        self._file.flush()
        return self._writer

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise cannot_write(self._path, error) from error
