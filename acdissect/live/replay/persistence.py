"""Which actions a player would try again: a gift that was put off, and an attack that luck has ended."""

from collections import Counter
from collections.abc import Callable, Iterable

from acdissect.live.link import NEVER
from acdissect.live.replay.plan import PlannedRequest
from acdissect.live.replay.steering import MELEE_ATTACK, Steering
from acdissect.messages import Message
from acdissect.world.world_object import WorldObject

_GIVE = "Inventory_GiveObjectRequest"
_MOST_OFFERS = 4
_MOST_RENEWALS = 8


def _is_put_off(message: Message) -> bool:
    """An NPC takes no gift while it runs a script, and the dice start one for each idle gesture."""
    return (
        message.label == "Communication_WeenieErrorWithString"
        and message.fields.get("error") == "ai_refuse_item_during_emote"
    )


class Persistence:
    def __init__(self, target_of: Callable[[PlannedRequest], WorldObject | None], steering: Steering) -> None:
        self.gift: PlannedRequest | None = None  # that the live NPC has just put off
        self.repeats: Counter[PlannedRequest] = Counter()
        self._target_of = target_of
        self._steering = steering

    def hear(self, message: Message, sent: list[PlannedRequest]) -> None:
        if not _is_put_off(message):
            return
        last = next((one for one in reversed(sent) if not one.request.label.startswith("Movement_")), None)
        if last and last.request.label == _GIVE and not last.recorded.refused:
            self.gift = last if self.repeats[last] + 1 < _MOST_OFFERS else None

    def prey(self, action: PlannedRequest) -> WorldObject | None:
        """Its live target, while that lives and the player is about."""
        found = self._target_of(action)
        if found is None or found.deleted or found.health_fraction == 0 or self._steering.has_left(found):
            return None
        return None if found.motion and found.motion.command == "dead" else found

    def renewal(self, stalled: Iterable[tuple[float, PlannedRequest]]) -> tuple[float, PlannedRequest | None]:
        """Which of the attacks and casts that have ended without their kill to repeat, and when."""
        for due, action in stalled:
            target = self.prey(action) if self.repeats[action] < _MOST_RENEWALS else None
            is_melee = action.request.label == MELEE_ATTACK
            if target and (
                action.request.label.startswith("Magic_") or (is_melee and self._steering.has_eluded(target))
            ):
                return due, action
        return NEVER, None
