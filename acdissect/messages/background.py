"""The messages whose number depends on the clock, and not on what anyone did."""

from acdissect.messages.message import Message


def is_background(message: Message) -> bool:
    """Keep-alives, heartbeats, and the updates of properties that only count time."""
    known = message.type
    if known is None:
        return False
    if known.background:
        return True
    if not known.name.startswith("Qualities_") or "value" not in message.fields:
        return False
    place = message.place()
    return place.role(place.type.by_id["value"]) == "time"
