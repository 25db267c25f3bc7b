"""Opening a capture, and reading its packets, messages and world."""

import logging
import os
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

from acdissect.api.arguments import FilterKeywords, filters_from
from acdissect.capture import datagrams_from_scapy, open_captures
from acdissect.capture.discovery import only_one
from acdissect.errors import AcdissectError, Warn
from acdissect.messages.filters import Filters
from acdissect.messages.message import Message
from acdissect.render.lone import Surroundings
from acdissect.selection import Selection
from acdissect.traffic import Traffic
from acdissect.transport.packet import Packet
from acdissect.transport.tracker import TransportOptions
from acdissect.world.names import no_object_called

if TYPE_CHECKING:
    import scapy.packet

    from acdissect.world.model import World

    CaptureInput = str | os.PathLike[str] | Iterable[scapy.packet.Packet]

_LOG = logging.getLogger("acdissect")


class NameSearch:
    """A misspelt object is an error and no empty result, but that shows only once all has been read."""

    def __init__(self, filters: Filters) -> None:
        self._wanted = filters.object_names
        self._others: set[str] = set()

    def see(self, selection: Selection) -> None:
        self._wanted = () if selection.found_name else self._wanted
        self._others = selection.other_names or self._others

    def check(self) -> None:
        if self._wanted:
            raise AcdissectError(no_object_called(self._wanted[0], self._others))


class Capture:
    """Traffic that is ready to read. Each call reads it anew from the start, and holds little in memory."""

    def __init__(self, source: "CaptureInput", options: TransportOptions, warn: Warn) -> None:
        self._source = source
        self._options = options
        self._warn = warn
        self._title = os.fspath(source) if isinstance(source, str | os.PathLike) else "the source"

    def __enter__(self) -> "Capture":
        return self

    def __exit__(self, *exception: object) -> None:
        """A file is open only while it is being read, so there is nothing to close."""

    def _passes(self, *, show_secrets: bool = True) -> Iterator[Traffic]:
        options = replace(self._options, show_secrets=show_secrets)
        if isinstance(self._source, str | os.PathLike):
            for file in open_captures(self._source, self._warn):
                yield Traffic(file.datagrams(), options, self._warn, file)
        else:
            yield Traffic(datagrams_from_scapy(self._source), options, self._warn)

    def packets(self) -> Iterator[Packet]:
        """Every Asheron's Call packet, in frame order."""
        for traffic in self._passes():
            yield from traffic.packets()

    def messages(self, *types: str | int, **filters: Unpack[FilterKeywords]) -> Iterator[Message]:
        """The messages of these types, or of all, that pass the filters. Both are as for `acdissect show`."""
        wanted = filters_from(types, filters)
        wanted.check()
        return self._messages(wanted)

    def _messages(self, filters: Filters) -> Iterator[Message]:
        search = NameSearch(filters)
        for traffic in self._passes():
            around, selection, narrows = Surroundings(), traffic.selection(filters), filters.narrows
            for message in traffic.messages(Filters(duplicates=filters.duplicates)):
                around.note(message)
                if not narrows or selection.accepts(message):
                    around.start_time, message.surroundings = traffic.start_time, around
                    yield message
            search.see(selection)
        search.check()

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
    options = TransportOptions(tuple(ports), client_seed, server_seed, trust_invalid)
    return Capture(source, options, warn)
