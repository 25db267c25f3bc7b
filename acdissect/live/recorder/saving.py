"""Traffic as it happens, and a file of it that is readable at every moment."""

from collections.abc import Generator, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from acdissect.capture import CaptureWriter
from acdissect.capture.writer import format_for
from acdissect.errors import AcdissectError, Warn, reason
from acdissect.live.loop import Sockets, turns
from acdissect.live.masking import without_secrets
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


@contextmanager
def saved(
    datagrams: Iterable[Datagram], path: str | None, *, show_secrets: bool
) -> Iterator[Iterable[Datagram]]:
    """Writes each datagram before it is passed on. A kill must leave the file, so it is not written aside."""
    if path is None:
        yield datagrams
        return

    @contextmanager
    def writing() -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise AcdissectError(f"cannot write {path}: {reason(error)}") from error

    def copied() -> Iterator[Datagram]:
        for datagram in datagrams:
            with writing():
                writer.write(datagram if show_secrets else without_secrets(datagram))
            yield datagram

    with writing():
        file = Path(path).open("wb", buffering=0)  # noqa: SIM115 (closed below)
    with file:
        with writing():
            writer = CaptureWriter(file, format_for(path))
        yield copied()
