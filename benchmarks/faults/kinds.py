"""What a kind of fault is, and the tools that its planters share."""

import struct
from collections.abc import Callable, Iterator
from typing import NamedTuple

from acdissect.conformance.rules.rule import Side
from acdissect.schema.model import Fields
from acdissect.schema.trace import Span
from benchmarks.faults.planting import Plot

Planter = Callable[[Plot], None]


class Kind(NamedTuple):
    name: str
    side: Side
    source: str  # a project and the commit that mends or shows the fault; empty if it is only typical
    plant: Planter


KINDS: list[Kind] = []


def kind(side: Side, source: str = "") -> Callable[[Planter], Planter]:
    def register(plant: Planter) -> Planter:
        KINDS.append(Kind(plant.__name__.replace("_", " "), side, source, plant))
        return plant

    return register


def words(*numbers: int) -> bytes:
    return struct.pack(f"<{len(numbers)}I", *numbers)


def _leaves(spans: list[Span]) -> Iterator[Span]:
    for span in spans:
        yield from _leaves(span.children) if span.children else (span,)


def respell(plot: Plot, pattern: str, label: str, change: Callable[[bytes], bytes]) -> None:
    """Replaces the bytes of the first field with this id, in each such message."""
    for sent in plot.messages(pattern):
        data = sent.message.data
        if span := next((one for one in _leaves(sent.message.spans()) if one.label == label), None):
            plot.rewrite(sent, data[: span.start] + change(data[span.start : span.end]) + data[span.end :])


def reshape(plot: Plot, pattern: str, change: Callable[[bytes], bytes]) -> None:
    for sent in plot.messages(pattern):
        plot.rewrite(sent, change(sent.message.data))


def edit_movement(plot: Plot, change: Callable[[Fields], object]) -> None:
    for name in ("Movement_MoveToState", "Movement_AutonomousPosition", "Movement_Jump"):
        plot.edit(name, change, "c2s")


def tables(fields: Fields) -> list[Fields]:
    return [value for value in fields.values() if isinstance(value, dict) and "num_buckets" in value]
