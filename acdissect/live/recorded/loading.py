"""The one session of a capture that is to be played."""

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING

from acdissect.capture import datagrams_from_scapy, open_captures
from acdissect.capture.discovery import only_one
from acdissect.conformance.diff.sessions import one_session
from acdissect.errors import AcdissectError, Warn
from acdissect.live.recorded.recording import Recording
from acdissect.traffic import Traffic
from acdissect.transport.tracker import TransportOptions

if TYPE_CHECKING:
    import scapy.packet

    CaptureInput = str | os.PathLike[str] | Iterable[scapy.packet.Packet]


def _traffic(source: "CaptureInput", options: TransportOptions, warn: Warn) -> Traffic:
    if not isinstance(source, str | os.PathLike):
        return Traffic(datagrams_from_scapy(source), options, warn)
    file = only_one(open_captures(source, warn), os.fspath(source), "only one can be played")
    return Traffic(file.datagrams(), options, warn, file)


def load_recording(
    source: "CaptureInput", session: int | None, options: TransportOptions, warn: Warn
) -> Recording:
    traffic = _traffic(source, options, warn)
    name = traffic.name or "the capture"
    damage: list[str] = []
    messages = [one for one in one_session([traffic], name, session, "session", damage) if not one.duplicate]
    if not messages:
        raise AcdissectError(f"{name} has no messages to play")
    return Recording(messages, damage)
