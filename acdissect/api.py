"""The plain Python interface. `acdissect/__init__.py` names the public part."""

import logging
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from acdissect.capture import datagrams_from_scapy, open_captures
from acdissect.capture.discovery import only_one
from acdissect.errors import Warn
from acdissect.messages.filters import Filters
from acdissect.messages.message import Message
from acdissect.traffic import Traffic
from acdissect.transport.packet import Packet
from acdissect.transport.tracker import TransportOptions

if TYPE_CHECKING:
    import scapy.packet

    from acdissect.world.model import World

    CaptureInput = str | os.PathLike[str] | Iterable[scapy.packet.Packet]

_LOG = logging.getLogger("acdissect")


class Capture:
    """Traffic that is ready to read. Each call reads it anew from the start, and holds little in memory."""

    def __init__(self, source: "CaptureInput", options: TransportOptions, warn: Warn) -> None:
        self._source = source
        self._options = options
        self._warn = warn

    def __enter__(self) -> "Capture":
        return self

    def __exit__(self, *exception: object) -> None:
        """A file is open only while it is being read, so there is nothing to close."""

    def _passes(self) -> Iterator[Traffic]:
        if isinstance(self._source, str | os.PathLike):
            for file in open_captures(self._source, self._warn):
                yield Traffic(file.datagrams(), self._options, self._warn, file)
        else:
            yield Traffic(datagrams_from_scapy(self._source), self._options, self._warn)

    def packets(self) -> Iterator[Packet]:
        """Every Asheron's Call packet, in frame order."""
        for traffic in self._passes():
            yield from traffic.packets()

    def messages(self, *types: str | int, duplicates: bool = False) -> Iterator[Message]:
        """The messages of these types, or of all. A type is a name, a glob or an opcode, as for `--type`."""
        filters = Filters(types, duplicates=duplicates)
        filters.check()
        return (message for traffic in self._passes() for message in traffic.messages(filters))

    def world(self, at: int | None = None, session: int | None = None) -> "World":
        """The game world after frame `at`, or at the end. Of several sessions, one must be chosen."""
        from acdissect.world.model import world_at

        traffic = only_one(self._passes(), "the source", "a world needs one, so open one file")
        return world_at(traffic.messages(), at, session)


def open(
    source: "CaptureInput",
    *,
    ports: Iterable[int] = (),
    client_seed: int | None = None,
    server_seed: int | None = None,
    trust_invalid: bool = False,
    warn: Warn = _LOG.warning,
) -> Capture:
    """Opens a capture file, an archive or folder of them, or Scapy packets.

    Raises AcdissectError for a path that holds no capture. Lesser problems go to `warn`.
    """
    if isinstance(source, str | os.PathLike) and source != "-" and not Path(source).is_fifo():
        next(open_captures(source, lambda text: None))  # fail here, not in the caller's loop
    options = TransportOptions(tuple(ports), client_seed, server_seed, trust_invalid, show_secrets=True)
    return Capture(source, options, warn)
