"""Messages and packets as text: one line that tells the story, then any detail."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from acdissect.messages.catalogue import SCHEMA
from acdissect.messages.message import Message, head_type
from acdissect.render.brief import BriefText
from acdissect.render.brief import brief_paths as brief_paths
from acdissect.render.console import Paint, no_paint
from acdissect.render.field_tree import FieldTree
from acdissect.render.tree import TreeText, problem_text
from acdissect.render.values import ValueText, flags_text, float_text, quoted
from acdissect.text import printable
from acdissect.transport.datagram import endpoint_text
from acdissect.transport.flags import flag_names
from acdissect.transport.packet import REASON_TEXTS, Packet

_NUMBERS = "%s%9.3f s%d"
_PLAIN_PLACE = "%6d %9.3f s%d %s "
_DIRECTION_COLOURS = {"c2s": "yellow", "s2c": "cyan"}
_VERDICT_COLOURS = {"valid": "green", "invalid": "red", "unverifiable": "dim"}


@dataclass(frozen=True)
class LineText:
    values: ValueText = ValueText(SCHEMA)  # noqa: RUF009 (frozen)
    paint: Paint = no_paint
    verbose: bool = False
    with_bytes: bool = False
    show_secrets: bool = False

    def place(
        self, item: Message | Packet, start_time: float, file: str | None = None, *, is_hit: bool = True
    ) -> str:
        """Frame, seconds since the first packet, session and direction. A dash marks a hit's neighbour."""
        if is_hit and not file and self.paint is no_paint:
            return _PLAIN_PLACE % (item.frame, item.time - start_time, item.session, item.direction)
        if file:
            frame = f"{printable(file)}{':' if is_hit else '-'}{item.frame:<6} "
        else:
            frame = str(item.frame).rjust(6) + (" " if is_hit else "-")
        numbers = self.paint(_NUMBERS % (frame, item.time - start_time, item.session), "dim")
        return f"{numbers} {self.paint(item.direction, _DIRECTION_COLOURS[item.direction])} "

    def summary(self, message: Message) -> str:
        """The name, the few values that matter, and what went wrong."""
        parts = [self.paint(message.label, "bold"), *self._brief.parts(message)]
        if message.duplicate:
            parts.append(self.paint("(duplicate)", "dim"))
        if message.error:
            parts.append(self.paint(f"!! {problem_text(message.error)}", "red"))
        return " ".join(parts)

    def brief(self, message: Message) -> Iterator[str]:
        return iter(self._brief.parts(message))

    @cached_property
    def _brief(self) -> BriefText:
        return BriefText(self.values, self.paint)

    @cached_property
    def _tree(self) -> FieldTree:
        return FieldTree(self.values)

    def message(self, message: Message, place: str = "") -> str:
        line = place + self.summary(message)
        if not (self.verbose or self.with_bytes):
            return line
        if not (self.with_bytes or message.error):
            return "\n".join([line, *self._tree.lines(message)])
        head = (head_type(message.direction), message.head_spans())
        body = (message.place().type, message.spans())
        tree = TreeText(self.values, self.paint, self.with_bytes)
        return "\n".join([line, *tree.lines(message.data, head, body, problem=message.error)])

    def packet(self, packet: Packet, place: str) -> str:
        headers = packet.optional_headers(show_secrets=self.show_secrets)
        flags = f"{packet.flags:#x}" if self.values.numeric else flags_text(flag_names(packet.flags))
        parts = [
            f"c{packet.connection} seq={packet.sequence}",
            self.paint(packet.checksum, _VERDICT_COLOURS[packet.checksum]),
        ]
        if packet.reason and packet.reason != "no_seed":
            parts.append(f"({REASON_TEXTS[packet.reason]})")
        parts.append(flags)
        if not (self.verbose or self.with_bytes):
            parts += (f"{name}({_header_text(fields)})" for name, fields in headers.items())
            parts += (
                f"#{one.sequence}[{one.index + 1}/{one.count}]" for one in packet.fragments if one.count != 1
            )
        parts += (self.paint(Message(packet, blob).label, "bold") for blob in packet.blobs)
        line = place + " ".join(parts)
        return (
            "\n".join([line, *self._packet_detail(packet, headers)])
            if self.verbose or self.with_bytes
            else line
        )

    def _packet_detail(self, packet: Packet, headers: dict[str, dict[str, Any]]) -> Iterator[str]:
        yield printable(f"    {endpoint_text(packet.source)} > {endpoint_text(packet.destination)}")
        yield f"    id={packet.id} time={packet.header_time} size={packet.size} iteration={packet.iteration}"
        yield from (f"    {name}: {_header_text(fields)}" for name, fields in headers.items())
        for one in packet.fragments:
            yield (
                f"    fragment: sequence={one.sequence} id=0x{one.id:08X} count={one.count} size={one.size}"
                f" index={one.index} queue={one.queue}"
            )
        if self.with_bytes:
            payload = packet.payload
            for offset in range(0, len(payload), 16):
                yield self.paint(f"    {offset:04x}  {payload[offset : offset + 16].hex(' ')}", "dim")


def _header_text(fields: dict[str, Any]) -> str:
    def text(name: str, value: Any) -> str:
        if isinstance(value, dict):
            return f"({_header_text(value)})"
        if name.endswith(("seed", "cookie")):
            return f"0x{value:08X}"
        return (
            quoted(value)
            if isinstance(value, str)
            else float_text(value)
            if isinstance(value, float)
            else str(value)
        )

    return " ".join(f"{name}={text(name, value)}" for name, value in fields.items())
