"""Whole messages: decoding, encoding, and choosing among them."""

from acdissect.messages.encoding import encode
from acdissect.messages.message import Message, decode

__all__ = ["Message", "decode", "encode"]
