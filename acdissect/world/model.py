"""One session's world: every part of the model, fed from one stream of messages."""

from collections.abc import Iterable

from acdissect.errors import AcdissectError
from acdissect.messages.message import Message
from acdissect.text import printable
from acdissect.world.allegiance import Allegiance
from acdissect.world.chat import Chat
from acdissect.world.combat import Combat
from acdissect.world.fellowship import Fellowship
from acdissect.world.magic import Magic
from acdissect.world.objects import Objects
from acdissect.world.order import GameOrder
from acdissect.world.player import Player
from acdissect.world.vendors import Vendors
from acdissect.world.victims import Victims

_PARTS = (Player, Magic, Allegiance, Fellowship, Combat, Victims, Chat, Vendors)
_FOR_PARTS = frozenset(known for part in _PARTS for known in part.handlers)
_USED = _FOR_PARTS.union(Objects.handlers)
_SESSIONS_LISTED = 20


class World:
    """What one session's messages add up to. `history` limits the chat lines and combat events kept."""

    def __init__(self, session: int = 0, history: int | None = None) -> None:
        self.session = session
        self.first_frame = self.frame = 0
        self.time = 0.0
        self.unread = 0  # messages that the model would have used, had they decoded
        self.objects = Objects()
        self.combat = Combat(self.objects, history)
        self.chat = Chat(self.objects, history)
        self.vendors = Vendors(self.objects)
        self._new_character()

    def __repr__(self) -> str:
        return f"<World session={self.session} frame={self.frame} player={self.player.name!r}>"

    def _new_character(self) -> None:
        self._logouts = self.objects.lifetimes.logouts
        self.player = Player(self.objects)
        self.magic = Magic()
        self.allegiance = Allegiance()
        self.fellowship = Fellowship(self.objects)

    def apply(self, message: Message) -> None:
        """Takes in the next message at once. `world_at` puts messages in game order first."""
        if message.duplicate:
            return
        self.first_frame = self.first_frame or message.frame
        if message.frame >= self.frame:
            self.frame, self.time = message.frame, message.time
        if message.type in _USED and not message.is_readable:
            self.unread += 1
            return
        self.objects.apply(message)
        if self._logouts != self.objects.lifetimes.logouts:
            self._new_character()
        if message.type in _FOR_PARTS:
            for part in (self.player, self.magic, self.allegiance, self.fellowship):
                part.apply(message)
            for log in (self.combat, self.combat.victims, self.chat, self.vendors):
                log.apply(message)


def world_at(messages: Iterable[Message], at: int | None = None, session: int | None = None) -> World:
    """The world after frame `at`, or at the end. `messages` are one capture's, in frame order.

    Raises AcdissectError if there is no such session, or if there are several and none is chosen.
    """
    worlds: dict[int, World] = {}
    others: set[int] = set()

    def deliver(message: Message) -> None:
        if message.session not in worlds:
            worlds[message.session] = World(message.session)
        worlds[message.session].apply(message)

    order = GameOrder(deliver)
    for message in messages:
        if (at is not None and message.frame > at) or len(worlds) > _SESSIONS_LISTED:
            break
        if session in (None, message.session):
            order.add(message)
        else:
            others.add(message.session)
    order.finish()
    if len(worlds) == 1:
        return worlds.popitem()[1]
    if worlds:
        listed = [_describe(worlds[number]) for number in sorted(worlds)]
        raise AcdissectError(f"there are several sessions; choose one with `session=N`: {_some(listed)}")
    where = "" if session is None else f" in session {session}"
    when = "" if at is None else f" up to frame {at}"
    hint = f"; sessions with messages: {_some([str(number) for number in sorted(others)])}" if others else ""
    raise AcdissectError(f"there are no messages{where}{when}{hint}")


def _describe(world: World) -> str:
    who = printable(world.player.name or "no character")
    return f"{world.session} ({who}, frames {world.first_frame}-{world.frame})"


def _some(items: list[str]) -> str:
    return ", ".join(items[:_SESSIONS_LISTED]) + (", ..." if len(items) > _SESSIONS_LISTED else "")
