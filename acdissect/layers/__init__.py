"""Asheron's Call for Scapy. Importing this is enough for `rdpcap` to dissect it on the usual ports.

Each message is a layer here too, by its name: `from acdissect.layers import Communication_Talk`.
"""

from typing import TYPE_CHECKING, Any

from acdissect.layers import named
from acdissect.layers.fragment import ACFragment
from acdissect.layers.message import ACMessage
from acdissect.layers.packet import AC
from acdissect.layers.session import ACSession
from acdissect.text import suggestion

if TYPE_CHECKING:
    from acdissect.layers.socket import ACSocket

__all__ = ["AC", "ACFragment", "ACMessage", "ACSession", "ACSocket"]
__all__ += sorted(named.TYPES)


def __getattr__(name: str) -> Any:
    if name == "ACSocket":  # the whole client is slow to import
        from acdissect.layers.socket import ACSocket

        return ACSocket
    if name not in named.TYPES:
        raise AttributeError(f"module '{__name__}' has no attribute '{name}'{suggestion(name, __all__)}")
    return named.named_layer(name)


def __dir__() -> list[str]:
    return __all__
