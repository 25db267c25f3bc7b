"""What a player would try again: a gift or use that an NPC put off, and an attack that luck ended."""

from collections import Counter
from collections.abc import Callable, Iterable

from acdissect.conformance.diff.chance import facts, totals
from acdissect.conformance.diff.chance.bystanders import WIND_UP
from acdissect.conformance.diff.chance.course import TICK
from acdissect.live.link import NEVER
from acdissect.live.replay.plan import PlannedRequest
from acdissect.live.replay.steering import MELEE_ATTACK, Steering
from acdissect.messages import Message
from acdissect.world.world_object import WorldObject, motion_of

HEARTBEAT = "Movement_AutonomousPosition"
_GIVE, _USE = "Inventory_GiveObjectRequest", "Inventory_UseEvent"
_MOST_OFFERS = 4
_MOST_USES = 3
_LULL = 3.3  # seconds into a gesture: most are over, and the next is yet to be rolled
_MOST_RENEWALS = 8


def _is_put_off(message: Message) -> bool:
    """An NPC takes no gift while it runs a script, and the dice start one for each idle gesture."""
    return (
        message.label == "Communication_WeenieErrorWithString"
        and message.fields.get("error") == "ai_refuse_item_during_emote"
    )


def _began_a_dialogue(use: PlannedRequest) -> bool:
    """A vendor or a crier says a line only now and then."""
    answers = use.recorded.answers
    tells = (one for one in answers if one.label == facts.TELL and facts.subject_of(one) in use.objects)
    is_shop = any(one.label == "Vendor_VendorInfo" for one in answers)
    return not is_shop and any(facts.dice_of(one) != "remark" for one in tells)


class Persistence:
    def __init__(self, target_of: Callable[[PlannedRequest], WorldObject | None], steering: Steering) -> None:
        self.gift: PlannedRequest | None = None  # that the live NPC has just put off
        self.repeats: Counter[PlannedRequest] = Counter()
        self._target_of = target_of
        self._steering = steering
        self._gesturing: set[int] = set()
        self._gestured_at: dict[int, float] = {}
        self._use: PlannedRequest | None = None  # if the client has done nothing since
        self._used_at = -NEVER
        self._too_busy: set[int] = set()
        self._answering: set[int] = set()
        self._fallen: set[int] = set()  # a player among them lives again, at a lifestone

    def _watch_others(self, message: Message) -> None:
        who = facts.subject_of(message)
        if message.label == facts.USE_DONE:
            self._used_at, self._too_busy = message.time, set(self._gesturing)
        elif message.label == facts.TELL:
            self._answering.add(who)
        elif message.label == facts.MOTION:
            motion = motion_of(message.fields["movement"])
            if motion.command == "dead":
                self._fallen.add(who)
            if facts.goal_of(motion):
                self._answering.add(who)
            if facts.dice_of_motion(motion) != "idle" or motion.command in (None, "ready"):
                self._gesturing.discard(who)
                return
            self._gesturing.add(who)
            self._gestured_at[who] = message.time
            if message.time - self._used_at <= WIND_UP + TICK:
                self._too_busy.add(who)

    def note_sent(self, step: PlannedRequest) -> None:
        is_attack = step.request.label in (*facts.ATTACKS, *facts.CASTS)
        if is_attack and step.objects and (target := self._target_of(step)):
            self._fallen.discard(target.id)
        if step.request.label != HEARTBEAT:  # which may come during a use
            self._use = step if step.request.label == _USE else None
            self._answering.clear()
            self._too_busy.clear()

    def dropped_use(self, following: PlannedRequest) -> PlannedRequest | None:
        """An NPC drops a use during an idle gesture. Ask once its words have been waited for."""
        use = self._use
        awaited = following.after.get(use) if use else None
        if not (use and awaited and ("s2c", facts.TELL) in awaited.counts and _began_a_dialogue(use)):
            return None
        npc = self._target_of(use)
        is_silent = npc is not None and npc.id in self._too_busy - self._answering
        return use if is_silent and self.repeats[use] + 1 < _MOST_USES else None

    def seconds_to_lull(self, use: PlannedRequest, now: float) -> float:
        """Until its NPC is between two heartbeats, each of which may roll another gesture."""
        npc = self._target_of(use)
        return (self._gestured_at.get(npc.id if npc else 0, now) + _LULL - now) % totals.HEARTBEAT

    def hear(self, message: Message, sent: list[PlannedRequest]) -> None:
        if not message.error:
            self._watch_others(message)
        if not _is_put_off(message):
            return
        last = next((one for one in reversed(sent) if not one.request.label.startswith("Movement_")), None)
        if last and last.request.label == _GIVE and not last.recorded.refused:
            self.gift = last if self.repeats[last] + 1 < _MOST_OFFERS else None

    def prey(self, action: PlannedRequest) -> WorldObject | None:
        """Its live target, while that lives and the player is about."""
        found = self._target_of(action)
        if found is None or found.id in self._fallen or found.deleted:
            return None
        if found.health_fraction == 0 or self._steering.has_left(found):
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
