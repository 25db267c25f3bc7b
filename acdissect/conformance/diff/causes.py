"""What led to a message: the action behind a server's, and the answer that a client's must wait for."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence

from acdissect.conformance import lifecycle
from acdissect.conformance.diff.run import Item
from acdissect.conformance.lifecycle import Step, step_of
from acdissect.messages.message import Message
from acdissect.world.world_object import PLAYER_IDS

_REMEMBERED = 8  # actions
_PATIENCE = 10.0  # seconds
_PROMPT = 1.0

# The answers that each step waits for. Any game action also waits for the player.
_WAITS_FOR: dict[Step, tuple[Step, ...]] = {
    lifecycle.INTERROGATION_RESPONSE: (lifecycle.INTERROGATION,),
    ("c2s", "DDD_OnEndDDD"): (lifecycle.DATS_ACCEPTED,),
    ("c2s", "Character_SendCharGenResult"): (lifecycle.CHARACTER_SET,),
    ("c2s", "Character_CharacterDelete"): (lifecycle.CHARACTER_SET,),
    lifecycle.ENTER_REQUEST: (lifecycle.CHARACTER_SET, lifecycle.DATS_ACCEPTED, lifecycle.CHARACTER_MADE),
    lifecycle.ENTER_WORLD: (lifecycle.SERVER_READY,),
    lifecycle.LOGIN_COMPLETE: (lifecycle.CREATE_PLAYER, lifecycle.TELEPORT),
    lifecycle.LOG_OFF: (lifecycle.CREATE_PLAYER,),
}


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


def _answers(items: list[Item]) -> dict[Step, list[Item]]:
    answers = defaultdict(list)
    for item in items:
        if (step := step_of(item.message)) in lifecycle.ANSWERS:
            answers[step].append(item)
    return answers


def sent_too_early(old: list[Item], new: list[Item]) -> Iterator[tuple[Item, Item]]:
    """The reference's actions that the candidate sent before their answer, each with that answer."""
    ours, theirs = _answers(old), _answers(new)
    seen: dict[Step, int] = defaultdict(int)
    for item in old:
        step = step_of(item.message)
        if step in lifecycle.ANSWERS:
            seen[step] += 1
        elif step[0] == "c2s" and item.partner:
            usual = (lifecycle.CREATE_PLAYER,) if item.message.sub_opcode is not None else ()
            for answer in _WAITS_FOR.get(step, usual):
                if not (seen[answer] and theirs[answer]):
                    continue
                # Where the runs have different numbers of this answer, only the first is surely the same.
                due = theirs[answer][seen[answer] - 1 if len(ours[answer]) == len(theirs[answer]) else 0]
                if item.partner.arrived < due.arrived:
                    yield item, due
                    break
