"""The hits of one capture and the messages around them, as lines."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from acdissect.archive.job import Write
from acdissect.messages.catalogue import SCHEMA, find_types
from acdissect.messages.filters import Filters
from acdissect.messages.message import Message
from acdissect.render.console import Console, Paint
from acdissect.render.context import Neighbours
from acdissect.render.lines import LineText
from acdissect.render.listing import Form
from acdissect.render.records import json_line, message_record
from acdissect.render.values import ValueText

_SEPARATOR = b"--\n"


@dataclass(frozen=True)
class Search:
    filters: Filters
    form: Form
    paint: Paint
    before: int = 0
    after: int = 0

    @property
    def hides_neighbours(self) -> bool:
        """Whether some messages do not count as context."""
        return bool((self.before or self.after) and self.filters.hiding_tests)

    def opcodes(self) -> set[int]:
        """Every hit has one of these as its opcode or sub-opcode, if types were chosen."""
        chosen = find_types(self.filters.types)
        return {*chosen.opcodes, *(known.opcode for known in chosen.types)}


class Names(Protocol):
    """What objects were called as of the last message applied."""

    def apply(self, message: Message) -> None: ...

    def get(self, object_id: int) -> str | None: ...


class Hits:
    def __init__(self, search: Search, names: Names, start_time: Callable[[], float], write: Write) -> None:
        self.count = 0
        self._search = search
        self._names = names
        self._start_time = start_time
        self._write = write
        form = search.form
        values = ValueText(SCHEMA, form.numeric, names.get)
        self._text = LineText(values, search.paint, form.verbose, form.with_bytes, form.show_secrets)
        # A name is learnt only as its message leaves, so that no line has a name from its future.
        self._neighbours = Neighbours(search.before, search.after, self._print, names.apply, self._separate)
        self._hidden = 0
        self._has_neighbours = bool(search.before or search.after)

    def add(self, position: int, message: Message, is_hit: bool) -> None:
        """Takes messages in order. Those too far from a hit to be printed may be left out."""
        self.count += is_hit
        if not is_hit and (not self._has_neighbours or self._search.filters.hides(message)):
            self._names.apply(message)
            self._hidden += 1
        else:
            self._neighbours.add(position - self._hidden, message, is_hit)

    def _separate(self) -> None:
        if not self._search.form.as_json:
            self._write(_SEPARATOR)

    def _print(self, message: Message, is_hit: bool) -> None:
        form = self._search.form
        if form.as_json:
            raw = form.raw or form.with_bytes
            record = {"file": message.file, **message_record(message, numeric=form.numeric, raw=raw)}
            if self._search.filters.duplicates:
                record["duplicate"] = message.duplicate
            if not is_hit:
                record["context"] = True
            self._write(json_line(record, message.sub_opcode is None))
            return
        self._names.apply(message)
        place = self._text.place(message, self._start_time(), message.file, is_hit=is_hit)
        text = self._text.message(message, place) + (f"\n    hex: {message.data.hex()}" if form.raw else "")
        self._write(text.encode() + b"\n")


def printer(console: Console, form: Form) -> Write:
    """Prints what `Hits` wrote. None of those knows that it is the first, and needs no separator."""
    if form.as_json:
        return console.json_writer()
    started = False

    def write(lines: bytes) -> None:
        nonlocal started
        if lines := lines if started else lines.removeprefix(_SEPARATOR):
            started = True
            console.line(lines.decode().removesuffix("\n"))

    return write
