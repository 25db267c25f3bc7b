"""One action with its answers, and for how long it can still get more."""

from collections.abc import Collection, Hashable
from functools import lru_cache
from math import inf
from typing import Any

from acdissect.messages.message import Message
from acdissect.messages.replies import (
    PLAYER_IDS,
    endings,
    objects_named,
    replies_to,
    values_at,
)
from acdissect.schema.answers import STRAYS, Reply
from acdissect.schema.model import Answers

# In seconds.
BURST = 0.07  # one tick of a server arrives within this
TAIL = 0.3  # after its end, for the rest of an action's replies
TIED_TAIL = 2.0  # the same for those that are tied to it, which may have been lost and sent again
UNSUSTAINED = 1.0  # for `later` replies that are tied to nothing, unless something sustains the action
STRAY = 0.5  # after an action that awaits no end, for what no action expects
PROMPT = 2.0  # a refusal comes within this
PATIENCE = 30.0  # an overdue action may still get its end, if no other wants it
LONGEST = 120.0

MOST_ANSWERS = 8192  # of one action

_NO_ANSWERS = Answers()
MOTION = "Movement_SetObjectMovement"
# These bring an object into an action, so that news of it is tied to the action too.
_INTRODUCES = {
    "Item_CreateObject": "object_id",
    "Item_ServerSaysContainId": "object_id",
    "Item_OnViewContents": "contents.object_id",
}
_NONE: frozenset[Any] = frozenset()


@lru_cache(4096)
def _shared(values: frozenset[Any]) -> frozenset[Any]:
    """A long run keeps an exchange for each step, and most have the same few sets."""
    return values


class Exchange:
    """An action and its answers so far, in order of arrival."""

    def __init__(self, action: Message, player: Collection[int] = PLAYER_IDS) -> None:
        self.action = action
        self.answers: list[Message] = []
        self.reasons: list[Reply] = []  # the line of the schema by which each came
        self.end: Message | None = None
        self.refused = False
        self.endings = endings(action)  # the types that would end it
        self.rules = (action.type and action.type.answers) or _NO_ANSWERS
        self.replies = replies_to(action.type)
        named = objects_named(action) if self.replies else _NONE
        self.named = _shared(frozenset(one for one in named if one not in player))
        self.launched: frozenset[int] = _NONE
        self.flying: frozenset[int] = _NONE  # those of them that have not been deleted
        self.heard = action.time  # when it was sent or last answered
        self.turn = 0  # how many messages its session had paired, with its latest answer
        self.had: frozenset[Hashable] = _NONE
        self.marks: frozenset[str] = _NONE
        self.taken_up = False  # it has had an answer that is no refusal
        self.dropped = not self.replies
        self.last_chance = inf  # for its end, once the server has begun a later action

    def __repr__(self) -> str:
        return f"<Exchange {self.action!r} with {len(self.answers)} answers>"

    @property
    def due(self) -> float:
        """When to stop waiting for its end."""
        return min(self.heard + self.rules.within, self.last_chance)

    def is_open(self, now: float) -> bool:
        """Whether the server still owes the message that ends it, and is not overdue."""
        return bool(self.endings) and self.end is None and not self.dropped and now <= self.due

    def is_settled(self, now: float) -> bool:
        """Whether no more answers can come."""
        if self.dropped or self._is_given_up(now) or abs(now - self.action.time) > LONGEST:
            return True
        if self.endings and self.end is None and not self.rules.routine:
            return now > self.due + PATIENCE
        return now > self._closed() + TIED_TAIL and now > self.heard + self.rules.lingers

    def _is_given_up(self, now: float) -> bool:
        return self.end is None and now > self.last_chance

    def _closed(self) -> float:
        if self.end:
            return self.end.time
        return self.due if self.endings else self.action.time + self.rules.within

    def is_running(self, now: float) -> bool:
        return self.end is None and now <= self._closed()

    def has_lost_its_end(self, now: float) -> bool:
        """It took effect, and did not merely start a walk or a wind-up, yet nothing has followed."""
        took_effect = any(one.label != MOTION for one in self.answers)
        return took_effect and not self.rules.begins and now - self.heard > PROMPT

    def in_burst(self, now: float) -> bool:
        return bool(self.had) and now - self.heard <= BURST

    def has_time_for(self, reply: Reply, now: float) -> bool:
        if self._is_given_up(now):
            return False
        if reply.ends:
            return self.end is None and (self.is_running(now) or not self.rules.routine)
        if reply.part == STRAYS:
            return now <= (self.end.time + TAIL if self.end else self.action.time + STRAY) or self.in_burst(
                now
            )
        if reply.part == "begins":
            return self.end is None and "begins" not in self.marks
        if now <= self._closed() + (TIED_TAIL if reply.is_tied else TAIL):
            return True
        if reply.part != "later" or (self.refused and not reply.is_tied):
            return False
        lasting = reply.is_tied or not self.marks.isdisjoint(("sustains", "launches"))
        return now - self.heard <= (self.rules.lingers if lasting else min(self.rules.lingers, UNSUSTAINED))

    def take(self, message: Message, reply: Reply) -> None:
        self.answers.append(message)
        self.reasons.append(reply)
        self.dropped |= len(self.answers) >= MOST_ANSWERS
        if reply.part == STRAYS:
            return
        self.heard = max(self.heard, message.time)
        if (kind := kind_of(message)) not in self.had:
            self.had = _shared(self.had | {kind})
        self.marks = _shared(self.marks | {*reply.marks, reply.part})
        self.taken_up |= reply.marks.isdisjoint(("at_once", "busy"))
        if reply.ends:
            self.end, self.refused = message, reply.part == "refusals"
        if (path := _INTRODUCES.get(message.label)) and not reply.is_vague:
            if "launches" in reply.marks:
                self.launched = self.launched.union(values_at(message, path))
                self.flying = self.flying.union(values_at(message, path))
            else:
                self.named = self.named.union(values_at(message, path))


def kind_of(message: Message) -> Hashable:
    return message.type, message.fields.get("key")
