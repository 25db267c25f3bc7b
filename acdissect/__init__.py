"""Packet dissector and replay analyzer for Asheron's Call.

The names in `__all__` here and in `acdissect.layers` are public. All else may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from acdissect.api.capture import Capture, open
    from acdissect.api.commands import answers, check, diff, export
    from acdissect.conformance.diff.report import Difference
    from acdissect.errors import AcdissectError
    from acdissect.live.replay.outcome import ReplayReport
    from acdissect.live.replay.running import replay
    from acdissect.messages import Message, decode, encode
    from acdissect.transport.packet import Packet
    from acdissect.world.model import World
    from acdissect.world.world_object import WorldObject

__all__ = [
    "AcdissectError",
    "Capture",
    "Difference",
    "Message",
    "Packet",
    "ReplayReport",
    "World",
    "WorldObject",
    "answers",
    "check",
    "decode",
    "diff",
    "encode",
    "export",
    "open",
    "replay",
]

# Imported on first use, so that the command line starts quickly.
_HOMES = {
    "AcdissectError": "errors",
    "Capture": "api.capture",
    "Difference": "conformance.diff.report",
    "Message": "messages",
    "Packet": "transport.packet",
    "ReplayReport": "live.replay.outcome",
    "World": "world.model",
    "WorldObject": "world.world_object",
    "answers": "api.commands",
    "check": "api.commands",
    "decode": "messages",
    "diff": "api.commands",
    "encode": "messages",
    "export": "api.commands",
    "open": "api.capture",
    "replay": "live.replay.running",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'acdissect' has no attribute '{name}'")
    return getattr(import_module(f"acdissect.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
