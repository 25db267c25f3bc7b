"""The action behind a server's message."""

from collections import deque
from collections.abc import Sequence

from acdissect.messages.message import Message
from acdissect.world.world_object import PLAYER_IDS

_REMEMBERED = 8  # actions
_PATIENCE = 10.0  # seconds
_PROMPT = 1.0


class Causes:
    """Nothing on the wire ties an answer to its action, so this goes by objects and by time."""

    def __init__(self) -> None:
        self._recent: deque[tuple[Message, Sequence[int]]] = deque(maxlen=_REMEMBERED)
        self._move: Message | None = None

    def acted(self, action: Message, ids: Sequence[int]) -> None:
        if "position" in action.fields:
            self._move = action
        else:
            self._recent.appendleft((action, ids))

    def cause_of(self, answer: Message, ids: Sequence[int]) -> Message | None:
        """The latest action that named one of the objects `ids`, else just the latest."""
        now = answer.time
        ids = [one for one in ids if one not in PLAYER_IDS]  # nearly all news is about the player
        for action, named in self._recent:
            if now - action.time > _PATIENCE:
                break
            if any(one and one in ids for one in named):
                return action
        latest = self._recent[0][0] if self._recent else None
        # A player moves all the time, which must not hide the action just before.
        if self._move and (latest is None or (now - latest.time > _PROMPT and self._move.time > latest.time)):
            latest = self._move
        return latest if latest and now - latest.time <= _PATIENCE else None
