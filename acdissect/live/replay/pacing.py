"""When an action may go out, however short its pause: a server's animations do not follow `speed`.

No hold here but a timer's is longer than the pause that the recorded client made, so only a late answer
slows a run below its recording. docs/replay.md lists the rules.
"""

from collections import Counter, deque
from collections.abc import Callable, Iterator
from typing import NamedTuple

from acdissect.conformance import lifecycle as life
from acdissect.conformance.diff.chance.facts import TEXT, dice_of
from acdissect.conformance.diff.chance.totals import HEARTBEAT
from acdissect.conformance.lifecycle import step_of
from acdissect.live.link import NEVER
from acdissect.live.replay.plan import DEATH, Awaited, PlannedRequest, is_anothers_deed, is_stroke
from acdissect.live.replay.timers import Timers
from acdissect.messages import Message
from acdissect.messages.commands import is_command
from acdissect.messages.exchange import TAIL, Exchange

# In seconds.
_QUICK = 2.0  # what `ksy/` allows an answer that needs no animation
_ROUND_TRIP = 0.2  # an answer that took longer was held up by an animation
_LONGEST_RECOVERY = 2.0
_OBJECT_AT_REST = 3.0  # a door that is still swinging ignores a use
_PLATE_AT_REST = 2.2  # a pressure plate ignores a step for 2 s after the last
_PORTAL_AT_REST = 3.6  # ACE refuses a portal for 3.5 s after the last one, and is busy for 3 s after a death
_ARRIVAL = 1.2  # and holds back the objects around a player for 1 s after a teleport
_ECHO, _TICK = 0.25, 0.05
_LONGEST_FIGHT = 90.0
_BETWEEN_STROKES = 4.0  # at most, while a player's fight goes on
_REACTION = 0.7
_LULL = 15.0  # between two attacks on the player, as a caster may also tend to itself

_USE, _USE_DONE, _KEY_PRESS = "Inventory_UseEvent", "Item_UseDone", "Movement_MoveToState"
_STANCE, _ATTACK_DONE = "Combat_ChangeCombatMode", "Combat_HandleAttackDoneEvent"
_MOTION: life.Step = ("s2c", "Movement_SetObjectMovement")
_STATE: life.Step = ("s2c", "Item_SetState")
_TELL: life.Step = ("s2c", "Communication_HearDirectSpeech")
_KILL: life.Step = ("s2c", "Combat_HandleVictimNotificationEventOther")
_ATTACKED = ("Combat_HandleDefenderNotificationEvent", "Combat_HandleEvasionDefenderNotificationEvent")


class _Sent(NamedTuple):
    step: PlannedRequest
    live: Exchange
    heard: Counter[life.Step]  # by then
    echoes: int

    def gap(self, later: PlannedRequest) -> float:
        return later.request.time - self.step.request.time


def takes_time(exchange: Exchange) -> bool:
    return exchange.rules.within > _QUICK or any(one.name == _USE_DONE for one in exchange.endings)


def _duration(exchange: Exchange) -> float:
    return exchange.end.time - exchange.action.time if exchange.end else 0.0


def _kill_time(exchange: Exchange) -> float | None:
    """Of the last, as a swing that cleaves may kill others before its target."""
    return next((one.time for one in reversed(exchange.answers) if step_of(one) == _KILL), None)


def _is_final(answer: Message) -> bool:
    """The end of a cast that was made, or of an attack's last round."""
    is_plain = answer.fields.get("error") == "none"
    return is_plain if answer.label == _USE_DONE else answer.label == _ATTACK_DONE and not is_plain


class Pacing:
    def __init__(
        self,
        heard: Counter[life.Step],
        patience: float,
        timeout: float,
        is_alive: Callable[[PlannedRequest], bool] = lambda action: False,
    ) -> None:
        """`heard` goes on counting the server's messages. `is_alive` is asked of an action's target."""
        self._is_alive = is_alive
        self.echoes = 0  # of the player's position, by the live server
        self._heard = heard
        self._patience, self._timeout = patience, timeout
        self._sent: dict[PlannedRequest, _Sent] = {}
        self._move: _Sent | None = None
        self._command: _Sent | None = None
        self._actions: deque[_Sent] = deque(maxlen=8)
        self._portal: _Sent | None = None
        self._plate: _Sent | None = None
        self._has_died = False  # just before the last teleport
        self._wants_to_die = False  # ACE sends no word of that death
        self._uses: dict[int, _Sent] = {}
        self._overlapped: set[PlannedRequest] = set()
        self._slow: set[PlannedRequest] = set()
        self._instant: set[PlannedRequest] = set()
        self._acted_at = self._attacked_at = self._others_stroke_at = -NEVER
        self._last: _Sent | None = None
        self._has_company = False
        self._timers = Timers()
        self._prompt_deeds = 0  # of other players, in a round trip after the last step

    def hear(self, message: Message, player: int = 0) -> None:
        self._timers.hear(message)
        if player and is_anothers_deed(message, player):
            self._has_company = True
            self._prompt_deeds += message.time - self._acted_at <= _ROUND_TRIP
            if is_stroke(message):
                self._others_stroke_at = message.time
        if message.label in _ATTACKED or (message.label == TEXT and dice_of(message) == "hit"):
            self._attacked_at = message.time

    def sent(self, step: PlannedRequest, live: Exchange) -> None:
        sent = self._sent[step] = _Sent(step, live, self._heard.copy(), self.echoes)
        self._acted_at, self._last, self._prompt_deeds = live.action.time, sent, 0
        self._overlapped.update(step.during)
        self._move = sent if step.position else None
        self._command = sent if is_command(step.request) else None
        self._plate = sent if step.treads_on_a_plate else self._plate
        if takes_time(live):
            self._actions.append(sent)
        if step.request.label == _USE:
            self._uses.update(dict.fromkeys(step.recorded.named, sent))
        if step.in_portal and step_of(step.request) == life.LOGIN_COMPLETE:
            is_slain = sent.heard[DEATH] > (self._portal.heard[DEATH] if self._portal else 0)
            self._has_died, self._wants_to_die, self._portal = is_slain or self._wants_to_die, False, sent
        self._wants_to_die |= step.request.label == "Character_Suicide"

    def _time(self, sent: _Sent) -> None:
        if _duration(sent.step.recorded) > 2 * _ROUND_TRIP and sent.step not in self._overlapped:
            (self._slow if _duration(sent.live) > _ROUND_TRIP else self._instant).add(sent.step)

    @property
    def _animates(self) -> bool:
        """False once the server has shown that it ends slow actions at once, as `serve` does."""
        return len(self._instant) < 3 + 8 * len(self._slow)

    def ready_at(self, step: PlannedRequest) -> float:
        """If nothing more comes."""
        for action, awaited in step.after.items():
            if (earlier := self._sent.get(action)) and earlier.live.end and awaited.end:
                self._time(earlier)
        return max((*self.lacking(step), *(self._holds(step) if self._animates else ())), default=-NEVER)

    def lacking(self, step: PlannedRequest) -> list[float]:
        """When to give up on each action that lacks answers which the recorded client had by now."""
        dues = [
            self._give_up_at(sent, awaited)
            for action, awaited in step.after.items()
            if (sent := self._sent.get(action)) and not self._has(sent, awaited)
        ]
        if self._heard[DEATH] < step.deaths:
            latest = max(self._attacked_at, self._acted_at)
            dues.append(min(latest + _LULL, self._acted_at + _LONGEST_FIGHT))
        if self._last and any(self._heard[kind] < count for kind, count in step.turns.items()):
            dues.append(self._acted_at + self._last.gap(step) + HEARTBEAT + self._patience)  # the board's
        return dues

    def stalled(self, step: PlannedRequest) -> Iterator[tuple[float, PlannedRequest]]:
        """The actions that have ended without their recorded kill, each with when it can come no more."""
        for action, awaited in step.after.items():
            sent, then = self._sent.get(action), _kill_time(action.recorded)
            if (
                not (sent and then and action.objects)
                or _KILL not in awaited.counts
                or self._has(sent, awaited)
            ):
                continue
            if end := next(filter(_is_final, sent.live.answers), None):
                recorded_end = next(filter(_is_final, action.recorded.answers), None)
                flight = max(then - recorded_end.time, 0) if recorded_end else 0
                yield end.time + flight + _REACTION, action

    def _has(self, sent: _Sent, awaited: Awaited) -> bool:
        if sent.live.refused and not sent.step.recorded.refused:
            return True  # the rest will not come
        if _KILL in awaited.counts and awaited.has_slain:
            # A swing may also kill the next monster, and an earlier one may have killed this.
            is_over = not awaited.end or self._has_ended(sent, *awaited.end)
            return is_over and not self._is_alive(sent.step)
        if _KILL in awaited.counts:
            return self._heard[_KILL] > sent.heard[_KILL]  # dice decide how many blows that takes
        if sent.live.action.label == _STANCE:
            return bool(sent.live.answers)  # its motion may be taken for an earlier action's
        if awaited.end and not self._has_ended(sent, *awaited.end):
            return False
        end = awaited.end[0] if awaited.end else None  # which is heard besides those of its type
        return all(self._count(sent, kind) >= count + (kind == end) for kind, count in awaited.counts.items())

    def _count(self, sent: _Sent, kind: life.Step) -> int:
        """Since the action. A vendor's farewell is no line of the next NPC's."""
        if kind == _TELL and sent.step.request.label == _USE and self._animates:
            return sum(step_of(one) == kind for one in sent.live.answers)
        return self._heard[kind] - sent.heard[kind]

    def _has_ended(self, sent: _Sent, kind: life.Step, count: int) -> bool:
        """Where actions overlap, the live end may be taken for another's, so its count will do too."""
        if sent.live.end:
            return True
        # Everything moves, and a teleport has a state of its own, so a count of those shows nothing.
        return (
            not (kind in (_MOTION, _STATE) and self._animates)
            and self._heard[kind] - sent.heard[kind] >= count
        )

    def _give_up_at(self, sent: _Sent, awaited: Awaited) -> float:
        is_busy = awaited.end and not self._has_ended(sent, *awaited.end) and takes_time(sent.live)
        due = sent.live.action.time + awaited.delay + (self._timeout if is_busy else self._patience)
        if _KILL in awaited.counts:
            still_fighting = sent.live.heard + sent.live.rules.lingers + self._patience
            return max(due, min(still_fighting, sent.live.action.time + _LONGEST_FIGHT))
        return max(due, sent.live.due) if is_busy else due

    def _holds(self, step: PlannedRequest) -> Iterator[float]:
        # ACE takes up one position a tick, and judges an action by the last that it took.
        move = self._move
        if move and self.echoes == move.echoes:
            is_echoed = move.step.was_echoed or move.echoes > move.step.echoes
            if is_echoed or not step.position:
                yield move.live.action.time + min(move.gap(step), _ECHO if is_echoed else _TICK)
        if command := self._command:  # what it grants comes a tick after its words
            yield command.live.heard + min(step.request.time - command.step.recorded.heard, _TICK)
        if (plate := self._plate) and step.treads_on_a_plate:
            yield plate.live.action.time + min(plate.gap(step), _PLATE_AT_REST)
        if portal := self._portal:
            rest = (
                _PORTAL_AT_REST
                if step.near_portal or self._has_died
                else _ARRIVAL * portal.step.objects_came_late
            )
            yield portal.live.action.time + min(portal.gap(step), rest)
        for sent in self._actions:  # the last swing goes on after the kill
            then, now = (_kill_time(one) for one in (sent.step.recorded, sent.live))
            if then is not None and now is not None and now - sent.live.action.time > _ROUND_TRIP:
                yield now + min(step.request.time - then, _LONGEST_RECOVERY)
        for sent in self._actions if step.question else ():  # a recipe asks a tick before the player is free
            if (asked := sent.step.recorded.end) and sent.live.end:
                yield sent.live.end.time + min(step.request.time - asked.time, _ROUND_TRIP)
        for sent in self._actions if step.request.label == _KEY_PRESS else ():
            ended, end = sent.step.recorded.end, sent.live.end
            if ended and end and _duration(sent.live) > _ROUND_TRIP:  # its last motion comes a tick later
                yield end.time + min(step.request.time - ended.time, _TICK)
        yield from self._for_company(step)
        yield from self._timers.holds(step)
        if step.recorded.rules.routine or takes_time(step.recorded):
            yield from self._while_busy(step)
        # A monster that a command creates would strike while the next action is held.
        if takes_time(step.recorded) or is_command(step.request):
            yield from self._until_at_rest(step)

    def _for_company(self, step: PlannedRequest) -> Iterator[float]:
        """Another player keeps its own pace, and not all that it does is shown."""
        if not (self._has_company and step.company and (last := self._last)):
            return
        began, (deeds, delay, last_stroke) = last.live.action.time, step.company
        if self._prompt_deeds >= deeds:
            return
        yield began + min(last.gap(step), delay + _LONGEST_RECOVERY)
        # The recorded client sat out a fight, whose length is up to the dice.
        if last_stroke is not None and (calm := last.gap(step) - last_stroke) > _BETWEEN_STROKES:
            yield min(self._others_stroke_at + min(calm, _LULL), began + _LONGEST_FIGHT)

    def _while_busy(self, step: PlannedRequest) -> Iterator[float]:
        """What the recorded client did during an action keeps its distance from it, unless that has ended."""
        for sent in filter(None, map(self._sent.get, step.during)):
            recorded = sent.step.recorded
            if recorded.end and sent.live.end is None and takes_time(recorded):
                # A key press cancels the walk to an object. If it did not do so then, it must not now.
                outlived = recorded.end.time - step.request.time > TAIL and not recorded.refused
                cancels = step.request.label == _KEY_PRESS and recorded.action.label.startswith("Inventory_")
                seconds = _duration(recorded) if outlived and cancels else sent.gap(step)
                yield sent.live.action.time + seconds

    def _until_at_rest(self, step: PlannedRequest) -> Iterator[float]:
        """Nothing on the wire marks the end of these animations."""
        now = step.request.time
        for last in self._actions:
            # Who has bent down for an item, or raised it to the mouth, takes as long to go back.
            took, then, end = _duration(last.live), last.step.recorded.end, last.live.end
            is_item = last.live.action.label.startswith("Inventory_")
            if then and end and is_item and took > _ROUND_TRIP:
                yield end.time + min(now - then.time, took + _ROUND_TRIP, _LONGEST_RECOVERY)
            if then and end and is_command(step.request):  # or its answers would pass for the last action's
                yield end.time + min(now - then.time, TAIL)
            if then and last.live.action.label == _STANCE:  # its motion is sent as it begins
                loads = last.live.action.fields.get("mode") == "missile"  # which takes as long again
                yield last.live.action.time + min(last.gap(step), _LONGEST_RECOVERY * (1 + loads))
        for use in filter(
            None, map(self._uses.get, step.recorded.named if step.request.label == _USE else ())
        ):
            yield use.live.heard + min(now - use.step.recorded.heard, _OBJECT_AT_REST)
