"""Puts messages in game order: as they arrived, but with each late game event ahead of its successors."""

from collections import deque
from collections.abc import Callable

from acdissect.messages.catalogue import GAME_EVENT
from acdissect.messages.message import Message
from acdissect.world.counters import LONGEST_DELAY
from acdissect.world.part import types_named

MOST_HELD = 4096

# After one of these, events may be numbered from the start again.
_RESTARTS = frozenset(
    types_named("Login_LoginCharacterSet", "Login_EnterGame_ServerReady")
    + types_named("Login_SendEnterWorld", direction="c2s")
)

_Stream = tuple[int, int, int]  # the session, the login in it, and the object whose events these are


class GameOrder:
    """Holds messages back for a while, then hands them to `deliver`. Duplicates are left out.

    Other messages keep their places among the events, so a lost event disturbs nothing.
    """

    def __init__(self, deliver: Callable[[Message], None]) -> None:
        self._deliver = deliver
        self._held: deque[tuple[Message, _Stream | None, int]] = deque()
        self._logins: dict[int, int] = {}
        self._highest: dict[_Stream, int] = {}  # among those held

    def add(self, message: Message) -> None:
        if message.duplicate:
            return
        held = self._held
        while held and (len(held) >= MOST_HELD or message.time - held[0][0].time > LONGEST_DELAY):
            self._release()
        if message.opcode == GAME_EVENT and message.sub_opcode is not None:
            self._add_event(message)
        else:
            held.append((message, None, 0))
            if message.type in _RESTARTS:
                self._logins[message.session] = self._logins.get(message.session, 0) + 1

    def finish(self) -> None:
        while self._held:
            self._release()

    def _add_event(self, message: Message) -> None:
        object_id, sequence = message.envelope.values()
        stream = (message.session, self._logins.get(message.session, 0), object_id)
        if sequence >= self._highest.get(stream, 0):
            self._highest[stream] = sequence
            self._held.append((message, stream, sequence))
            return
        overtaken = 0
        for distance, (_, other_stream, other_sequence) in enumerate(reversed(self._held), 1):
            if other_stream == stream:
                if other_sequence <= sequence:
                    break
                overtaken = distance
        self._held.insert(len(self._held) - overtaken, (message, stream, sequence))

    def _release(self) -> None:
        message, stream, sequence = self._held.popleft()
        if stream and self._highest.get(stream) == sequence:
            del self._highest[stream]
        self._deliver(message)
