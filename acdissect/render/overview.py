"""What `info` prints, as a record and as text."""

from collections.abc import Iterator
from datetime import UTC, datetime
from functools import partial

from acdissect.messages.census import Census, Tally
from acdissect.render.columns import columns
from acdissect.render.console import Console, Paint
from acdissect.render.records import Record, json_line
from acdissect.render.tree import problem_text
from acdissect.render.values import quoted
from acdissect.text import plural, printable
from acdissect.traffic import Captures, Traffic
from acdissect.transport.datagram import endpoint_text
from acdissect.transport.summary import Connection, Counts, Session

_COMMONEST = 10
_DAY = 86_400


def _counts(counts: Counts) -> Record:
    return {
        "packets": counts.packets,
        "messages": counts.messages,
        "duplicates": counts.duplicates,
        "incomplete": counts.incomplete,
        "checksums": counts.checksums,
    }


def _attributes(item: object, *names: str) -> Record:
    return {name: getattr(item, name) for name in names}


def _connection(connection: Connection) -> Record:
    return {
        "connection": connection.index,
        "client": endpoint_text(connection.client),
        "server": endpoint_text(connection.server),
        **_attributes(connection, "began", "ended", "first_frame", "last_frame"),
        **_attributes(connection, "client_id", "client_seed", "server_seed"),
        **_counts(connection.counts),
    }


def _session(session: Session) -> Record:
    return {
        "session": session.index,
        "client": endpoint_text(session.client),
        **_attributes(session, "account", "first_frame", "last_frame", "first_time", "last_time"),
        **_counts(session.counts),
        "connections": [_connection(connection) for connection in session.connections],
    }


def _type(tally: Tally) -> Record:
    return {**_attributes(tally.first, "direction", "opcode", "sub_opcode", "name"), "count": tally.count}


def _failure(tally: Tally) -> Record:
    error = tally.first.error
    assert error
    where = {"path": error.path, "offset": error.offset, "reason": error.reason}
    return {**_type(tally), "status": error.status, "first_frame": tally.first.frame, "error": where}


def overview_record(traffic: Traffic, census: Census) -> Record:
    assert traffic.file
    return {
        "file": traffic.name,
        **_attributes(traffic.file, "format", "frames", "damage"),
        **_counts(traffic.tracker.counts),
        "statuses": census.statuses,
        "sessions": [_session(session) for session in traffic.tracker.sessions],
        "types": [_type(tally) for tally in census.types()],
        "failures": [_failure(tally) for tally in census.failures()],
    }


def _period(start: float, end: float) -> str:
    minutes, seconds = divmod(round(min(max(end - start, 0), 1e12)), 60)
    length = f"{minutes} min {seconds} s" if minutes else f"{seconds} s"
    # Some formats count from the start of the capture, and a damaged one can say anything.
    if not _DAY * 365 < start < 2**33:
        return length
    return f"{datetime.fromtimestamp(start, UTC):%Y-%m-%d %H:%M:%S} UTC, {length}"


def _session_lines(session: Session, paint: Paint) -> Iterator[str]:
    account = f", account {quoted(session.account)}" if session.account else ""
    title = paint(f"Session {session.index}", "bold")
    period = _period(session.first_time, session.last_time)
    yield f"{title}: client {printable(endpoint_text(session.client))}{account}, {period}"
    rows = [
        ["connection", "server", "frames", "began", "ended", "messages", "valid", "invalid", "unverifiable"]
    ]
    for one in session.connections:
        numbers = (one.counts.messages, *one.counts.checksums.values())
        frames, server = f"{one.first_frame}-{one.last_frame}", printable(endpoint_text(one.server))
        rows.append(
            [str(one.index), server, frames, one.began, one.ended or "-", *(f"{n:,}" for n in numbers)]
        )
    yield from columns(rows, right=(0, 5, 6, 7, 8), indent="  ")


def overview_lines(traffic: Traffic, census: Census, paint: Paint, *, all_types: bool) -> Iterator[str]:
    file, counts, types = traffic.file, traffic.tracker.counts, census.types()
    assert file
    yield f"{paint(printable(file.name), 'bold')}: {file.format}, {plural(file.frames, 'frame')}"
    checksums = ", ".join(f"{count:,} {verdict}" for verdict, count in counts.checksums.items())
    statuses = ", ".join(f"{count:,} {status}" for status, count in census.statuses.items() if count)
    rows = [
        ["Packets", f"{counts.packets:,}", f"checksums: {checksums}"],
        ["Messages", f"{counts.messages:,}", f"of {plural(len(types), 'type')}: {statuses}" if types else ""],
        ["Duplicates", f"{counts.duplicates:,}", ""],
        ["Incomplete", f"{counts.incomplete:,}", ""],
    ]
    yield from columns(rows, right=(1,), indent="  ")
    for session in traffic.tracker.sessions:
        yield ""
        yield from _session_lines(session, paint)
    if types:
        shown = types if all_types else types[:_COMMONEST]
        more = "" if len(shown) == len(types) else f" (the commonest {len(shown)}; -v lists all)"
        yield from ("", paint("Message types", "bold") + more)
        yield from columns(
            [[f"{one.count:,}", one.first.direction, one.first.label] for one in shown], (0,), "  "
        )
    if failures := census.failures():
        yield from ("", paint("Not decoded to the last byte", "red"))
        rows = [
            [
                f"{one.count:,}",
                one.first.direction,
                one.first.label,
                f"first in frame {one.first.frame}",
                problem_text(error),
            ]
            for one in failures
            if (error := one.first.error)
        ]
        yield from columns(rows, right=(0,), indent="  ")


def _overview(
    paint: Paint, as_json: bool, all_types: bool, traffic: Traffic, *_: object
) -> bytes | list[str]:
    census = Census(traffic.messages())
    if as_json:
        return json_line(overview_record(traffic, census))
    return [*overview_lines(traffic, census, paint, all_types=all_types)]


def print_overviews(captures: Captures, console: Console, *, as_json: bool, all_types: bool) -> None:
    for number, found in enumerate(captures.results(partial(_overview, console.paint, as_json, all_types))):
        if isinstance(found, bytes):
            console.json_writer()(found)
        else:
            console.lines([""] * bool(number) + found)
