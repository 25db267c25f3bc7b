"""What the emitted reader needs at run time, beside the codecs."""

import struct
from itertools import count

from acdissect.schema.model import Enum

__all__ = ["FlagNames", "aligned", "boolean", "count"]

# The ways in which the emitted reader refuses a message. NameError is a condition on an absent field.
READ_ERRORS = (struct.error, IndexError, ValueError, ArithmeticError, NameError)

_REMEMBERED_COMBINATIONS = 1024

boolean = {0: False, 1: True}.get


def aligned(data: bytes, pos: int) -> int:
    """`messages.padding` puts one in its place that looks at the data."""
    return pos + (-pos & 3)


class FlagNames(dict[int, list[str | int]]):
    """The names of a set of flags, remembered because few combinations occur."""

    def __init__(self, enum: Enum) -> None:
        self._enum = enum

    def __missing__(self, number: int) -> list[str | int]:
        if len(self) >= _REMEMBERED_COMBINATIONS:
            self.clear()
        names = self[number] = self._enum.flag_names(number)
        return names
