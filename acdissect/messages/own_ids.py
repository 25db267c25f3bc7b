"""Which ids are the player's own: the characters of each session's account."""

from collections.abc import Collection, Iterable, Iterator

from acdissect.messages.catalogue import GAME_EVENT, find_types
from acdissect.messages.message import Message
from acdissect.messages.replies import values_at

PLAYER = "player"  # what `--object` calls them

_PATHS = {
    "Login_LoginCharacterSet": "active.guid",
    "Character_CharGenVerificationResponse": "character.guid",
    "Login_SendEnterWorld": "object_id",
    "Login_CreatePlayer": "object_id",
}
OWN_ID_SOURCES = frozenset(find_types(_PATHS).types)  # and any game event
_MOST_IDS = 64  # of one session
_MOST_SESSIONS = 4096


class OwnIds:
    def __init__(self) -> None:
        self._ids: dict[int, set[int]] = {}

    def __bool__(self) -> bool:
        return bool(self._ids)

    def of(self, session: int) -> Collection[int]:
        return self._ids.get(session, ())

    def learn(self, message: Message) -> None:
        if message.type in OWN_ID_SOURCES:
            found = values_at(message, _PATHS[message.label])
        elif message.opcode == GAME_EVENT and not self.of(message.session):  # a capture that starts late
            found = [message.envelope.get("event_object_id")]
        else:
            return
        if found := list(filter(None, found)):
            ids = self._ids.setdefault(message.session, set())
            ids.update(found[: _MOST_IDS - len(ids)])
        if len(self._ids) > _MOST_SESSIONS:
            del self._ids[next(iter(self._ids))]

    def watching(self, messages: Iterable[Message]) -> Iterator[Message]:
        for message in messages:
            self.learn(message)
            yield message
