"""What a capture has lost, which a comparison would otherwise blame on the server or the client."""

from collections import defaultdict
from collections.abc import Iterator

from acdissect.messages.message import Message
from acdissect.text import plural
from acdissect.traffic import Traffic

_MOSTLY = 0.9


def _holes(messages: list[Message]) -> int:
    """ACE and the clients number their messages without a gap. A retail server does not."""
    streams: dict[int | None, set[int]] = defaultdict(set)
    for message in messages:
        streams[message.connection if message.direction == "s2c" else None].add(message.sequence)
    spans = ((max(numbers) - min(numbers) + 1, len(numbers)) for numbers in streams.values())
    return sum(span - count for span, count in spans if count >= _MOSTLY * span)


def damage_of(traffic: Traffic, messages: list[Message], session: int | None = None) -> Iterator[str]:
    """Takes a capture that has been read, and the messages of one of its sessions if they were kept."""
    session = messages[0].session if messages else session
    if traffic.file and traffic.file.damage:
        yield traffic.file.damage
    if cut := traffic.tracker.cut_packets:
        yield f"{plural(cut, 'packet')} cut short by the capture tool"
    sessions = [one for one in traffic.tracker.sessions if session in (None, one.index)]
    if invalid := sum(one.counts.invalid for one in sessions):
        yield f"{plural(invalid, 'packet')} with a wrong checksum or size"
    incomplete = sum(one.counts.incomplete for one in sessions)
    if lost := max(incomplete, _holes(messages)):
        yield f"{plural(lost, 'message')} sent but not captured whole"
