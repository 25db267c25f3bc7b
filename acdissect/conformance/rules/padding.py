"""Looks into padding, which the fast reader skips.

Tracing a message shows where its padding lies, but takes twenty times as long as reading it. So the places
are remembered for each type and length, and a message is traced only if they do not clear it. Types that
come in many lengths, such as CreateObject, are sampled: one piece of code writes the padding of them all.
"""

from collections import Counter
from collections.abc import Iterator

from acdissect.conformance.rules.evidence import SessionEvidence
from acdissect.conformance.rules.values import PADDING_NOT_ZERO
from acdissect.messages.catalogue import SCHEMA
from acdissect.messages.message import Message
from acdissect.schema.model import MessageType
from acdissect.schema.trace import Span, join_path

_FIRST_BYTES, _ONE_IN = 160, 100  # of each type: all are traced up to this size, and then one in so many
_LONGEST_FIRST = 1024
_MOST_REPORTED = 50  # of each type, before those too are sampled
_MOST_LAYOUTS = 4  # of one type and length
_MOST_LENGTHS = 1 << 14

_Layout = tuple[int, ...]  # the offset of each byte of padding


def is_padded(known: MessageType) -> bool:
    return any(inner.codec in ("align", "pstring") for inner in SCHEMA.reachable(known.type))


def _paddings(spans: list[Span], data: bytes, path: str = "") -> Iterator[tuple[str, range]]:
    for span in spans:
        where = join_path(path, span.label)
        codec = SCHEMA.types[span.shape.type].codec if span.shape and span.shape.type else ""
        if codec == "align":
            yield where, range(span.start, span.end)
        elif codec == "pstring":
            length = int.from_bytes(data[span.start : span.start + 2], "little")
            yield (
                f"the padding of {where}",
                range(span.start + 2 + length, span.end if length < 0xFFFF else 0),
            )
        elif span.children:
            yield from _paddings(span.children, data, where)


class Padding:
    def __init__(self) -> None:
        self._layouts: dict[tuple[MessageType, int], list[_Layout]] = {}
        self._unexplained: Counter[MessageType] = Counter()
        self._traced: Counter[MessageType] = Counter()  # bytes
        self._reported: Counter[MessageType] = Counter()

    def message(self, session: SessionEvidence, message: Message, known: MessageType) -> None:
        data = message.data
        layouts = self._layouts.get((known, len(data)), [])
        for layout in layouts:
            if not any(map(data.__getitem__, layout)):
                return
        self._unexplained[known] += 1
        is_first = self._traced[known] < _FIRST_BYTES and len(data) <= _LONGEST_FIRST
        is_sample = is_first or self._unexplained[known] % _ONE_IN == 0
        if is_sample or 0 < self._reported[known] < _MOST_REPORTED:
            self._trace(session, message, known, layouts)

    def _trace(
        self, session: SessionEvidence, message: Message, known: MessageType, layouts: list[_Layout]
    ) -> None:
        data = message.data
        self._traced[known] += len(data)
        paddings = list(_paddings(message.spans(), data))
        for path, offsets in paddings:
            if any(held := data[offsets.start : offsets.stop]):
                self._reported[known] += 1
                what = f"At offset {offsets.start}, {path} holds {held.hex(' ')}."
                session.add(session.about(PADDING_NOT_ZERO, message, what), "retail")
                return
        if len(layouts) < _MOST_LAYOUTS and len(self._layouts) < _MOST_LENGTHS:
            layout = tuple(offset for _, offsets in paddings for offset in offsets)
            self._layouts[known, len(data)] = [*layouts, layout]
