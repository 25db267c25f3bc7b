"""Tells quickly that all of a message's padding is zero, which the usual reader does not look at."""

from collections.abc import Callable
from functools import cache
from importlib.util import find_spec, module_from_spec

from acdissect.messages.catalogue import ENVELOPES
from acdissect.messages.message import Message
from acdissect.schema.codecs import read_pstring
from acdissect.schema.model import Fields
from acdissect.schema.reading import READ_ERRORS, aligned


def _aligned_by_zeros(data: bytes, pos: int) -> int:
    end = aligned(data, pos)
    if any(data[pos:end]):
        raise ValueError
    return end


def _read_pstring_and_zeros(data: bytes, pos: int) -> tuple[str, int]:
    text, end = read_pstring(data, pos)
    if any(data[pos + (6 if data.startswith(b"\xff\xff", pos) else 2) + len(text) : end]):
        raise ValueError
    return text, end


@cache
def _strict_readers() -> dict[str, Callable[[bytes, int], tuple[Fields, int]]]:
    """A second copy of the emitted reader, whose two ways of skipping padding refuse all but zeros."""
    spec = find_spec("acdissect.generated.reader")
    assert spec and spec.loader
    module = module_from_spec(spec)
    spec.loader.exec_module(module)
    vars(module).update(aligned=_aligned_by_zeros, read_pstring=_read_pstring_and_zeros)
    return dict(module.READERS)


class StrictMessage(Message):
    """Learns as it is decoded what `has_clean_padding` would need a second reading for."""

    __slots__ = ("is_suspect",)

    is_suspect: bool  # once it is decoded: its padding is not zero, or it cannot be read whole

    def _decode(self) -> Fields:
        try:
            if self.type:
                fields, end = _strict_readers()[self.type.type](self.data, self._start)
                if end == len(self.data):
                    self._error, self.is_suspect = None, False
                    return fields
        except READ_ERRORS:
            pass
        self.is_suspect = True
        return super()._decode()


def has_clean_padding(message: Message) -> bool:
    """False too for a message that cannot be read whole."""
    if message.type is None:
        return False
    envelope = ENVELOPES[message.direction]
    start = envelope.bare_size if message.sub_opcode is None else envelope.size
    try:
        return _strict_readers()[message.type.type](message.data, start)[1] == len(message.data)
    except READ_ERRORS:
        return False
