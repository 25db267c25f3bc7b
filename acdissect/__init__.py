"""Packet dissector and replay analyzer for Asheron's Call.

The names in `__all__` here and in `acdissect.layers` are public. All else may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from acdissect.api import Capture, open
    from acdissect.errors import AcdissectError
    from acdissect.live.replay.running import replay
    from acdissect.messages import Message, decode, encode
    from acdissect.transport.packet import Packet

__all__ = ["AcdissectError", "Capture", "Message", "Packet", "decode", "encode", "open", "replay"]

# Imported on first use, so that the command line starts quickly.
_HOMES = {
    "AcdissectError": "errors",
    "Capture": "api",
    "Message": "messages",
    "Packet": "transport.packet",
    "decode": "messages",
    "encode": "messages",
    "open": "api",
    "replay": "live.replay.running",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'acdissect' has no attribute '{name}'")
    return getattr(import_module(f"acdissect.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
