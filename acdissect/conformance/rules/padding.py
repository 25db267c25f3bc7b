"""Says where a message's padding holds a value. Tracing is slow, so this is only for one that is suspect."""

from collections.abc import Iterator

from acdissect.conformance.rules.evidence import SessionEvidence
from acdissect.conformance.rules.values import PADDING_NOT_ZERO
from acdissect.messages.catalogue import SCHEMA
from acdissect.messages.message import Message
from acdissect.schema.trace import Span, join_path


def _paddings(spans: list[Span], data: bytes, path: str = "") -> Iterator[tuple[str, range]]:
    for span in spans:
        where = join_path(path, span.label)
        codec = SCHEMA.types[span.shape.type].codec if span.shape and span.shape.type else ""
        if codec == "align":
            yield where, range(span.start, span.end)
        elif codec == "pstring":
            length = int.from_bytes(data[span.start : span.start + 2], "little")
            if length == 0xFFFF:
                length = 4 + int.from_bytes(data[span.start + 2 : span.start + 6], "little")
            yield f"the padding of {where}", range(span.start + 2 + length, span.end)
        elif span.children:
            yield from _paddings(span.children, data, where)


def check_padding(session: SessionEvidence, message: Message) -> None:
    for path, offsets in _paddings(message.spans(), message.data):
        if any(held := message.data[offsets.start : offsets.stop]):
            what = f"At offset {offsets.start}, {path} holds {held.hex(' ')}."
            session.add(session.about(PADDING_NOT_ZERO, message, what), "retail")
            return
