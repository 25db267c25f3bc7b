"""Prints a stream of messages or packets in the form that the user chose."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import TypeVar

from acdissect.errors import AcdissectError
from acdissect.messages.catalogue import SCHEMA
from acdissect.messages.filters import Filters
from acdissect.messages.message import Message
from acdissect.messages.secrets import masked, masked_foreign
from acdissect.render.console import Console
from acdissect.render.context import Neighbours
from acdissect.render.lines import LineText
from acdissect.render.records import (
    json_line,
    json_lines,
    lone_message_record,
    message_record,
    packet_record,
    problem_record,
)
from acdissect.render.tree import TreeText, problem_text
from acdissect.render.values import ValueText
from acdissect.schema.model import Schema, Type, short_name
from acdissect.schema.trace import Problem, fields_of, trace
from acdissect.selection import Selection
from acdissect.text import plural, printable
from acdissect.traffic import Traffic
from acdissect.transport.packet import Packet
from acdissect.world.names import ObjectNames, no_object_called

_LINES_A_WRITE = 32

_Item = TypeVar("_Item", Message, Packet)


@dataclass(frozen=True)
class Form:
    verbose: bool = False
    with_bytes: bool = False
    as_json: bool = False
    numeric: bool = False
    raw: bool = False
    show_secrets: bool = False


class Listing:
    def __init__(
        self,
        console: Console,
        form: Form,
        filters: Filters = Filters(),  # noqa: B008 (frozen)
        around: tuple[int, int] = (0, 0),
    ) -> None:
        """`around` is how many neighbours to print before and after each that passes the filters."""
        self._around = around if filters.narrows else (0, 0)
        self._console = console
        self._form = form
        self._filters = filters
        self._raw = form.raw or (form.as_json and form.with_bytes)
        self._write_json = console.json_writer()
        self._names = ObjectNames()
        values = ValueText(SCHEMA, form.numeric, lambda object_id: self._names.get(object_id))
        self._text = LineText(values, console.paint, form.verbose, form.with_bytes, form.show_secrets)
        self._shown = self._found_name = False
        self._other_names: set[str] = set()
        self._messages_seen = self._packets_seen = self._most_sessions = 0

    def messages(self, traffic: Traffic, *, name_file: bool) -> None:
        form, filters = self._form, self._filters
        self._names = ObjectNames()
        selection = traffic.selection(filters, None if form.as_json else self._names)
        file = traffic.name if name_file else None

        def show(message: Message, is_hit: bool) -> None:
            if form.as_json:
                self._write_json(self._json_line(message, file, is_hit))
            else:
                place = self._text.place(message, traffic.start_time, file, is_hit=is_hit)
                self._print(self._text.message(message, place), message.data)

        if not (form.as_json or form.raw or filters.duplicates or filters.narrows):
            place, text, learn, line = (
                self._text.place,
                self._text.message,
                self._names.apply,
                self._console.line,
            )
            for message in traffic.messages():
                learn(message)
                line(text(message, place(message, traffic.start_time, file)))
                self._shown = True
        elif form.as_json and not (filters.duplicates or filters.narrows):
            # One write for many lines, unless someone may be watching them arrive.
            is_stored = traffic.file is not None and not traffic.file.source.once
            messages, numeric, raw = traffic.messages(), form.numeric, self._raw
            while records := [
                message_record(one, numeric=numeric, raw=raw)
                for one in islice(messages, _LINES_A_WRITE if is_stored else 1)
            ]:
                self._write_json(json_lines([{"file": file, **one} for one in records] if file else records))
                self._shown = True
        elif any(self._around):
            self._with_neighbours(self._judged(traffic, selection), show)
        else:
            for message in traffic.selected(selection):
                show(message, True)
                self._shown = True
        self._note_totals(traffic, selection)

    def _judged(self, traffic: Traffic, selection: Selection) -> Iterator[tuple[Message, bool]]:
        """The messages that may be printed, each with whether it is a hit."""
        for message in traffic.messages(Filters(duplicates=self._filters.duplicates)):
            if (is_hit := selection.accepts(message)) or not self._filters.hides(message):
                yield message, is_hit

    def _with_neighbours(
        self, items: Iterable[tuple[_Item, bool]], show: Callable[[_Item, bool], None]
    ) -> None:
        def separate() -> None:
            if self._shown and not self._form.as_json:
                self._console.line("--")

        neighbours = Neighbours(*self._around, show, lambda item: None, separate)
        for position, (item, is_hit) in enumerate(items):
            neighbours.add(position, item, is_hit)
            self._shown |= is_hit

    def _json_line(self, message: Message, file: str | None, is_hit: bool) -> bytes:
        record = message_record(message, numeric=self._form.numeric, raw=self._raw)
        if self._filters.duplicates:
            record["duplicate"] = message.duplicate
        if not is_hit:
            record["context"] = True
        return json_line({"file": file, **record} if file else record, message.sub_opcode is None)

    def packets(self, traffic: Traffic, *, name_file: bool) -> None:
        form, file = self._form, traffic.name if name_file else None
        selection = traffic.selection(self._filters)

        def show(packet: Packet, is_hit: bool) -> None:
            if form.as_json:
                record = packet_record(
                    packet, numeric=form.numeric, raw=self._raw, show_secrets=form.show_secrets
                ) | ({} if is_hit else {"context": True})
                self._write_json(json_line({"file": file, **record} if name_file else record))
            else:
                place = self._text.place(packet, traffic.start_time, file, is_hit=is_hit)
                self._print(self._text.packet(packet, place), packet.payload)

        packets = traffic.packets(with_bytes=form.raw or form.with_bytes)
        self._with_neighbours(((one, selection.accepts_packet(one)) for one in packets), show)
        self._note_totals(traffic, selection)

    def lone_message(self, message: Message) -> None:
        """A message that came from no capture."""
        message = message if self._form.show_secrets else masked(message)
        if self._form.as_json:
            self._write_json(
                json_line(lone_message_record(message, numeric=self._form.numeric, raw=self._raw))
            )
        else:
            self._print(self._text.message(message, f"{message.direction} "), message.data)

    def foreign_message(self, schema: Schema, owner: Type, data: bytes) -> Problem | None:
        """A message of a user's own schema. Gives what was wrong with it."""
        form, name = self._form, short_name(owner.name)
        traced = trace(schema, owner, data)
        if not form.show_secrets:
            traced, data = masked_foreign(schema, owner, traced, data)
        spans, problem = traced
        if form.as_json:
            fields = fields_of(spans, schema.number) if form.numeric else fields_of(spans)
            record = {
                "name": name,
                "length": len(data),
                "status": problem.status if problem else "ok",
                "fields": fields,
            }
            extra = problem_record(problem, data) if problem else {"hex": data.hex()} if self._raw else {}
            self._write_json(json_line(record | extra))
        else:
            paint = self._console.paint
            title = paint(name, "bold") + (
                paint(f" !! {printable(problem_text(problem))}", "red") if problem else ""
            )
            tree = TreeText(ValueText(schema, form.numeric), paint, form.with_bytes)
            self._print("\n".join([title, *tree.lines(data, (owner, spans), problem=problem)]), data)
        return problem

    def _print(self, text: str, data: bytes) -> None:
        self._console.line(f"{text}\n    hex: {data.hex()}" if self._raw else text)

    def _note_totals(self, traffic: Traffic, selection: Selection) -> None:
        self._found_name |= selection.found_name
        self._other_names = selection.other_names or self._other_names
        self._messages_seen += traffic.tracker.counts.messages
        self._packets_seen += traffic.tracker.counts.packets
        self._most_sessions = max(self._most_sessions, traffic.tracker.session_count)

    def explain_if_empty(self, passed_over: int = 0, may_hide_object: bool = False) -> None:
        if self._shown or not self._packets_seen:
            return
        if (names := self._filters.object_names) and not (self._found_name or may_hide_object):
            raise AcdissectError(no_object_called(names[0], self._other_names))
        seen = f"{plural(self._messages_seen, 'message')} in {plural(self._packets_seen, 'packet')}"
        if not self._filters.narrows:
            self._console.note(f"{seen}; --packets shows those")
        elif passed_over:
            self._console.note("nothing matches the filters")
        elif min(self._filters.sessions, default=0) >= self._most_sessions:
            self._console.note(
                f"no such session: they count from 0, and the last is {self._most_sessions - 1}"
            )
        else:
            self._console.note(f"nothing matches the filters, of {seen}")
