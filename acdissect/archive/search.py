"""Searches the captures themselves."""

from collections import deque
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import islice

from acdissect.archive.files import InputFile, contents, list_files
from acdissect.archive.hits import Hits, Search, printer
from acdissect.archive.job import Write
from acdissect.archive.outcome import Outcome, Tally, report
from acdissect.archive.runner import Parallelism, Runner
from acdissect.archive.scan import Scan
from acdissect.archive.shortcut import NO_SHORTCUT, Shortcut
from acdissect.capture import CaptureFile
from acdissect.messages.message import Message
from acdissect.render.console import Console
from acdissect.selection import Selection
from acdissect.transport.tracker import TransportOptions
from acdissect.world.names import NAME_SOURCES, ObjectNames, means_player, names_in, no_object_called

_MOST_UNREAD = 32_768
_MOST_LOOKUPS = 32
_MOST_SUGGESTIONS = 20_000
_MESSAGES_FOR_NAMES = 20_000


class _LazyNames:
    """Decodes a message that gives names only when a line needs one of them, while such lines are few."""

    def __init__(self) -> None:
        self._known = ObjectNames()
        self._unread: deque[Message] = deque()
        self._lookups = 0

    def apply(self, message: Message) -> None:
        if message.type in NAME_SOURCES and not message.duplicate:
            self._unread.append(message)
            if len(self._unread) > _MOST_UNREAD:
                self._catch_up()

    def get(self, object_id: int) -> str | None:
        self._lookups += 1
        if self._lookups > _MOST_LOOKUPS:
            self._catch_up()
        pattern = (object_id & 0xFFFFFFFF).to_bytes(4, "little")
        for message in reversed(self._unread):
            if pattern in message.data and (name := dict(names_in(message)).get(object_id)):
                self._known.add(object_id, name)
                break
        return self._known.get(object_id)

    def _catch_up(self) -> None:
        while self._unread:
            self._known.apply(self._unread.popleft())
        self._lookups = 0


class _NoNames:
    def apply(self, message: Message) -> None:
        """JSON has none."""

    def get(self, object_id: int) -> None:
        return None


@dataclass(frozen=True)
class _SearchTask:
    search: Search
    transport: TransportOptions
    shortcut: Shortcut

    def __call__(self, capture: CaptureFile, write: Write) -> Outcome:
        if passed := self.shortcut.pass_over(capture):
            return replace(passed, details=None if passed.details else set())
        filters, form = self.search.filters, self.search.form
        scan = Scan(capture, self.transport)
        selection = Selection(filters, lambda: scan.traffic.start_time)
        names = _NoNames() if form.as_json else _LazyNames()
        hits = Hits(self.search, names, lambda: scan.traffic.start_time, write)
        add, accepts = hits.add, selection.accepts
        messages = scan.messages(duplicates=filters.duplicates, opcodes=self._needed_opcodes())
        for position, message in enumerate(messages):
            add(position, message, accepts(message))
        other_names = None if selection.found_name else selection.other_names
        return replace(scan.outcome(), hits=hits.count, details=other_names)

    def _needed_opcodes(self) -> set[int] | None:
        search = self.search
        if (
            not search.filters.types
            or search.before
            or search.after
            or means_player(search.filters.object_names)
        ):
            return None
        if search.form.as_json and not search.filters.object_names:
            return search.opcodes()
        return search.opcodes() | {known.opcode for known in NAME_SOURCES if known}


def search_files(
    paths: Iterable[str],
    search: Search,
    transport: TransportOptions,
    parallelism: Parallelism,
    console: Console,
    shortcut: bool = True,
) -> Tally:
    tally = Tally()
    task = _SearchTask(search, transport, Shortcut.of(search.filters) if shortcut else NO_SHORTCUT)
    runner = Runner(task, parallelism, console, printer(console, search.form))
    other_names: set[str] = set()
    found_name = False
    passed: list[InputFile] = []
    with closing(runner.run(list_files(paths))) as results:
        for file, outcome in results:
            passed += [file] * outcome.passed_over
            report(outcome, console)
            tally.add(outcome)
            found_name |= outcome.kind == "read" and outcome.details is None
            if outcome.details and len(other_names) < _MOST_SUGGESTIONS:
                other_names |= outcome.details
    if (wanted := search.filters.object_names) and not found_name:
        console.note(no_object_called(wanted[0], other_names | _some_names(passed, transport)))
    return tally


def _some_names(files: Iterable[InputFile], transport: TransportOptions) -> set[str]:
    """To suggest from, out of the first captures that were passed over."""
    captures = (
        one for file in dict.fromkeys(files) for one in contents(file) if isinstance(one, CaptureFile)
    )
    messages = (one for capture in captures for one in Scan(capture, transport).messages(duplicates=False))
    return {name for message in islice(messages, _MESSAGES_FOR_NAMES) for _, name in names_in(message)}
