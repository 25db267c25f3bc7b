"""Functions that hang on a server's events, and the link faults that are made of them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from random import Random
from typing import Any, Protocol

from acdissect.errors import AcdissectError
from acdissect.live.link import NEVER
from acdissect.messages.filters import Filters
from acdissect.messages.message import Message, decode
from acdissect.text import suggestion
from acdissect.transport.datagram import Direction

ALWAYS = 1000
EVENTS = ("connect", "packet_in", "packet_out", "message_in", "message_out", "timer")

_MESSAGE_DIRECTIONS: dict[str, Direction] = {"message_in": "c2s", "message_out": "s2c"}
_REORDER_DELAY = 0.02


class Peer(Protocol):
    @property
    def connected(self) -> bool: ...


@dataclass(slots=True)
class Event:
    """What a trigger is called with. It may assign `data`, and for a packet `copies` and `delay`."""

    name: str
    time: float
    client: Peer | None  # None for a timer of the server's
    random: Random
    data: bytes = b""
    copies: int = 1
    delay: float = 0.0

    @property
    def message(self) -> Message | None:
        direction = _MESSAGE_DIRECTIONS.get(self.name)
        return decode(self.data, direction) if direction else None


Action = Callable[[Event], Any]


@dataclass(frozen=True)
class Trigger:
    action: Action
    chance: int = ALWAYS
    types: Filters | None = None
    after_handshake: bool = False

    def fires(self, event: Event) -> bool:
        if self.after_handshake and not (event.client and event.client.connected):
            return False
        if self.types and not ((message := event.message) and self.types.accepts(message)):
            return False
        return self.chance == ALWAYS or event.random.getrandbits(10) < self.chance


@dataclass
class _Timer:
    triggers: list[Trigger] = field(default_factory=list)
    due: float | None = None  # it starts at the next turn


class Triggers:
    """Those of the server, or of one client."""

    def __init__(self) -> None:
        self.by_event: dict[str, list[Trigger]] = {name: [] for name in EVENTS}
        self._timers: dict[float, _Timer] = {}

    def add(self, event: str, trigger: Trigger, every: float | None = None) -> None:
        if event not in EVENTS:
            hint = suggestion(str(event), EVENTS) or f"; the events are {', '.join(EVENTS)}"
            raise AcdissectError(f"there is no event '{event}'{hint}")
        if not (isinstance(trigger.chance, int) and 0 <= trigger.chance <= ALWAYS):
            raise AcdissectError(f"a chance is a whole number from 0 to {ALWAYS}, not {trigger.chance!r}")
        if trigger.types and event not in _MESSAGE_DIRECTIONS:
            raise AcdissectError(f"only message_in and message_out take message types, not {event}")
        if (event == "timer") != (every is not None) or not (every is None or every > 0):
            raise AcdissectError("a timer, and nothing else, takes every=SECONDS, above 0")
        if every is None:
            self.by_event[event].append(trigger)
        else:
            self._timers.setdefault(every, _Timer()).triggers.append(trigger)

    def due_timers(self, now: float) -> Iterator[list[Trigger]]:
        """The triggers of each interval that has run out."""
        for every, timer in list(self._timers.items()):
            if timer.due is None:
                timer.due = now + every
            elif now >= timer.due:
                timer.due = max(timer.due + every, now + every / 2)
                yield timer.triggers

    def wake_at(self) -> float:
        return min(
            (-NEVER if timer.due is None else timer.due for timer in self._timers.values()), default=NEVER
        )


def fire(triggers: list[Trigger], event: Event) -> bool:
    """Whether the event goes on to its usual effect. A trigger that returns nothing lets it."""
    for trigger in triggers:
        if trigger.fires(event) and (result := trigger.action(event)) is not None and not result:
            return False
    return True


def _duplicate(event: Event) -> None:
    event.copies += 1


def _reorder(event: Event) -> None:
    event.delay += _REORDER_DELAY


def _corrupt(event: Event) -> None:
    if damaged := bytearray(event.data):
        damaged[int(event.random.random() * len(damaged))] ^= 1 << event.random.getrandbits(3)
        event.data = bytes(damaged)


def add_faults(
    triggers: Triggers, *, drop: int = 0, duplicate: int = 0, reorder: int = 0, corrupt: int = 0
) -> None:
    """Each chance applies to the packets of both directions, once the handshake is over."""
    faults: list[tuple[int, Action]] = [
        (drop, lambda event: False),
        (duplicate, _duplicate),
        (reorder, _reorder),
        (corrupt, _corrupt),
    ]
    for chance, action in faults:
        for event in ("packet_in", "packet_out") if chance else ():
            triggers.add(event, Trigger(action, chance, after_handshake=True))
