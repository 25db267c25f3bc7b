"""Asheron's Call for Scapy. Importing this is enough for `rdpcap` to dissect it on the usual ports."""

from acdissect.layers.message import ACFragment, ACMessage
from acdissect.layers.packet import AC
from acdissect.layers.session import ACSession

__all__ = ["AC", "ACFragment", "ACMessage", "ACSession"]
