"""The page of one capture. If it is filtered or large, a quick first pass chooses its messages."""

import time
from collections.abc import Callable
from pathlib import PurePath

from acdissect.capture.network import MAX_TIME
from acdissect.errors import AcdissectError
from acdissect.messages.filters import Filters
from acdissect.messages.message import Message
from acdissect.render.html.exchanges import ExchangeBook
from acdissect.render.html.findings import FindingBook
from acdissect.render.html.objects import Key, ObjectBook, ids_in
from acdissect.render.html.page import build_page, deferred
from acdissect.render.html.places import PlaceBook
from acdissect.render.html.schema_record import schema_record
from acdissect.render.html.table import MOST_BYTES, MOST_MESSAGES, MessageTable
from acdissect.text import plural, printable
from acdissect.traffic import Traffic
from acdissect.world.names import no_object_called

_LIKELY_FITS = 32_000_000  # bytes of a capture


def choose_messages(traffic: Traffic, filters: Filters) -> set[int]:
    """The numbers, counting duplicates too, of the messages that pass. Refuses too many at once."""
    selection = traffic.selection(filters)
    chosen: set[int] = set()
    size = first_frame = last_frame = 0
    for number, message in enumerate(traffic.messages(Filters(duplicates=True))):
        if selection.accepts(message):
            chosen.add(number)
            size += len(message.data)
            first_frame = first_frame or message.frame
            if len(chosen) > MOST_MESSAGES or size > MOST_BYTES:
                raise AcdissectError(_too_large(traffic, first_frame, max(first_frame, message.frame - 1)))
            last_frame = message.frame
    if (names := filters.object_names) and not selection.found_name:
        raise AcdissectError(no_object_called(names[0], selection.other_names))
    if filters.narrows and not last_frame:
        raise AcdissectError(
            f"nothing matches the filters, of {plural(traffic.tracker.counts.messages, 'message')}"
        )
    return chosen


def _too_large(traffic: Traffic, first: int, last: int) -> str:
    session = "--session N, " if traffic.tracker.session_count > 1 else ""
    return (
        f"a page holds at most {MOST_MESSAGES:,} messages or {MOST_BYTES // 10**6} MB of them, and "
        f"{traffic.name} has more. The first part fits with --frames {first}-{last}, and the rest starts at "
        f"--frames {last + 1}-. Or choose with {session}--type, --direction, --object, --text or --where; "
        "'acdissect info' counts the types"
    )


def _likely_fits(traffic: Traffic) -> bool:
    size = traffic.file and traffic.file.source.size
    return bool(size and size <= _LIKELY_FITS)


def capture_page(read: Callable[[], Traffic], filters: Filters) -> bytes:
    """Each call of `read` starts a pass over the same capture."""
    traffic = read()
    chosen = choose_messages(read(), filters) if filters.narrows or not _likely_fits(traffic) else None
    table = MessageTable(with_duplicates=filters.duplicates)
    objects, findings = ObjectBook(), FindingBook(traffic, filters)
    places, exchanges = PlaceBook(), ExchangeBook()
    sessions: set[int] = set()
    mentioned: set[Key] | None = set() if filters.narrows else None
    number = 0
    for packet in traffic.packets():
        is_wanted = not filters.sessions or packet.session in filters.sessions
        for blob in packet.blobs if is_wanted else ():
            message = Message(packet, blob)
            objects.add(message)
            is_chosen = (filters.duplicates or not blob.duplicate) if chosen is None else number in chosen
            index = table.add(message) if is_chosen else None
            exchanges.add(message, index)
            if index is None:
                places.pass_over(message)
            else:
                places.add(message, index)
                findings.add_message(index, message)
                sessions.add(message.session)
                if mentioned is not None:
                    mentioned.update((message.session, one) for one in ids_in(message))
            number += 1
        if is_wanted:
            findings.add_packet(packet)
        else:
            number += len(packet.blobs)
        if len(table) > MOST_MESSAGES or len(table.data) > MOST_BYTES:
            choose_messages(read(), filters)  # which says what fits
    if not traffic.tracker.counts.packets:
        raise AcdissectError("there is nothing to show")
    name = printable(PurePath(traffic.name or "").name)  # the folder would give away the user's name
    record = {
        "name": name,
        "start_time": traffic.start_time,
        "schema": schema_record(table.types),
        "messages": table.record(objects.records(mentioned)),
        "sessions": [(session, objects.players.get(session)) for session in sorted(sessions)],
        "findings": findings.records(),
        "places": deferred(places.record()),
        "exchanges": exchanges.record(),
        "warnings": _warnings(traffic, findings.left_out),
        "facts": _facts(traffic, len(table)),
    }
    return build_page("view", name, record, table.data)


def _warnings(traffic: Traffic, findings_left_out: int) -> list[str]:
    damage, cut = traffic.file and traffic.file.damage, traffic.tracker.cut_packets
    warnings = [
        damage and f"This page shows only a part of the capture: {printable(damage)}.",
        cut and f"Messages are missing: the capture tool kept only the start of {plural(cut, 'packet')}.",
        findings_left_out
        and f"This page leaves out {plural(findings_left_out, 'repeated finding')}; 'check' counts all.",
    ]
    return [warning for warning in warnings if warning and isinstance(warning, str)]


def _facts(traffic: Traffic, shown: int) -> list[str]:
    counts, start = traffic.tracker.counts, traffic.start_time
    facts = [
        0 < start < MAX_TIME and time.strftime("%Y-%m-%d %H:%M UTC", time.gmtime(start)),
        plural(counts.packets, "packet"),
        "checksums: " + ", ".join(f"{n:,} {verdict}" for verdict, n in counts.checksums.items() if n),
        shown < counts.messages and f"filtered from {plural(counts.messages, 'message')}",
    ]
    return [fact for fact in facts if isinstance(fact, str)]
