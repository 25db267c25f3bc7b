"""Plays a plan against a live server. The server's answers drive it; the clock only holds it back."""

from collections.abc import Generator, Iterator
from typing import Any, NamedTuple

from acdissect.conformance import lifecycle as life
from acdissect.conformance.diff.chance.placements import puts_down
from acdissect.conformance.landblocks import Copies, metres_between, own_position
from acdissect.conformance.lifecycle import step_of
from acdissect.errors import Warn
from acdissect.live.client.game import LONGEST_LOG_OFF, GameClient, Waiting
from acdissect.live.client.transport import Client
from acdissect.live.link import NEVER
from acdissect.live.replay.characters import Characters, Unsendable
from acdissect.live.replay.pacing import Pacing, takes_time
from acdissect.live.replay.persistence import HEARTBEAT, Persistence
from acdissect.live.replay.plan import Plan, PlannedEntry, PlannedRequest
from acdissect.live.replay.rewriting import LiveValues
from acdissect.live.replay.steering import Steering, position_fields
from acdissect.messages import Message
from acdissect.messages.exchange import Exchange
from acdissect.world.position import Position
from acdissect.world.world_object import WorldObject

_LAST_ANSWERS_TIME = 0.25
_CATCH_UP = 0.05
_NEAR = 10.0  # metres
_GESTURE = 2.0  # seconds between two offers of a gift
_TAKING_UP = 0.1  # seconds until the server judges actions by a new position


class Seen(NamedTuple):
    """A message of the live run, and the step that had been sent last."""

    message: Message
    step: PlannedRequest | None


class Player(GameClient):
    def __init__(self, plan: Plan, client: Client, warn: Warn = lambda text: None) -> None:
        super().__init__(client, (plan.dat_response, plan.dats_done))
        self.plan = plan
        self.seen: list[Seen] = []
        self.sent: list[PlannedRequest] = []
        self.skipped: list[tuple[PlannedRequest, str]] = []
        self.held_back: list[PlannedRequest] = []
        self.live = LiveValues(plan.recording)
        self._settings = plan.settings
        self.notes: list[str] = []  # for the report
        self._say = warn
        self._characters = Characters(self, plan.settings, self._warn)
        self._steering = Steering(self.live.objects, self.live.recorded_objects, plan.recording)
        self._again = again = Persistence(self._target_of, self._steering)
        self._pacing = Pacing(self.heard, self.patience, client.timeout, lambda one: bool(again.prey(one)))
        self.absent: set[int] = set()  # recorded objects that were waited for in vain
        self._step: PlannedRequest | None = None  # the one that is waiting
        self._arriving: PlannedEntry | None = None  # until the server has said where the player is
        self._misplaced: set[int] = set()
        self._teleports_completed_early = 0
        self._due = self._sent_at = 0.0
        self._errand: PlannedRequest | None = None  # the latest action that may need a walk
        self._is_on_its_way = False  # teleported, to a place that the server has yet to name
        self.start(self._steered(self._play()))

    @property
    def stopped(self) -> bool:
        return self._settings.stop_on_mismatch and bool(self.skipped)

    def _warn(self, text: str) -> None:
        self.notes.append(text)
        self._say(text)

    def note(self, message: Message) -> None:
        if message.direction == "c2s":
            self.seen.append(Seen(message, self._step))
            return
        self.seen.append(Seen(message, self.sent[-1] if self.sent else None))
        self._is_on_its_way |= step_of(message) in (life.TELEPORT, life.CREATE_PLAYER)
        if place := own_position(message, self.player_id):
            self._pacing.echoes += 1
            if self._arriving:
                self._judge_start(self._arriving, place)
        self._pacing.hear(message, self.player_id)
        self._again.hear(message, self.sent)
        heard = self.live.hear(message)
        if place and self._is_on_its_way:
            self._is_on_its_way = False
            self._steering.put_on_path(self.live.objects.player.position or place)
        self._steering.hear(heard, self._errand)

    def _target_of(self, action: PlannedRequest) -> WorldObject | None:
        return self.live.objects.get(self.live.live_id(action.objects[0], action, self.roster) or 0)

    def _repeat(self, action: PlannedRequest) -> None:
        self._again.repeats[action] += 1
        self._again.note_sent(action)
        data = self.live.rewrite(action, self.roster, {})
        self._pacing.sent(action, self.send(data, action.request.queue))

    def _offer_again(self, gift: PlannedRequest) -> Waiting:
        """As a player would. All that follows is put off by as long."""
        self._again.gift, began = None, self.now
        yield from self.comes(lambda: False, _GESTURE)
        self._repeat(gift)
        self._due += self.now - began

    def _steered(self, script: Iterator[float]) -> Iterator[float]:
        for wake_at in script:
            if place := self._steering.step(self.now):
                self._report(place)
            yield min(wake_at, self._steering.due)

    def _report(self, place: Position) -> None:
        self.send(self.live.heartbeat(position_fields(place)))

    def _return_to_path(self, step: PlannedRequest) -> Waiting:
        """Before an action whose outcome depends on where the player stands."""
        steering, request = self._steering, step.request
        if not (steering.target and steering.home):
            return
        named = [self.live.live_id(one, step, self.roster) or 0 for one in step.objects]
        if puts_down(request) or (takes_time(step.recorded) and steering.leads_away(named)):
            steering.put_on_path(steering.home)
            self._report(steering.home)
            yield from self.until(lambda: False, _TAKING_UP)

    def teleported(self) -> None:
        if not (self._step and (self._step.in_portal or self._step.near_portal)):
            self._teleports_completed_early += 1
            super().teleported()

    def thrown_out(self) -> None:
        if not (self._step and step_of(self._step.request) == life.LOG_OFF):
            super().thrown_out()

    def _judge_start(self, planned: PlannedEntry, place: Position) -> None:
        self._arriving, start = None, planned.start
        if not self.live.copies and (copies := Copies.shown_by(planned.arrival or start, place)):
            self.live.copies = copies
            self._warn(str(copies))
        if start and self.live.copies:
            start = start._replace(cell_id=self.live.copies.swap_cell(start.cell_id))
        if start and metres_between(start, place) > _NEAR and self.player_id not in self._misplaced:
            self._misplaced.add(self.player_id)
            self._warn(
                f"the character is in cell 0x{place.cell_id:08X}, not where the recording starts, so expect "
                f"skipped actions and differences; move it there with: @teleloc {start.teleloc}"
            )

    def _send(self, step: PlannedRequest, **overrides: Any) -> Exchange:
        self.sent.append(step)
        self._again.note_sent(step)
        self._sent_at, steering = self.now, self._steering
        if step.position and steering.target and steering.here and step.request.label == HEARTBEAT:
            steering.home, overrides = step.position, {"position": position_fields(steering.here)}
        elif step.position:
            steering.put_on_path(step.position)
        elif takes_time(step.recorded):
            self._errand = step
        data = self.live.rewrite(step, self.roster, overrides)
        exchange = self.send(data, step.request.queue)
        self._pacing.sent(step, exchange)
        self.live.expect_answers_to(step)
        return exchange

    def _play(self) -> Waiting:
        yield from self.log_in()
        self._due = self.now
        for planned in self.plan.entries:
            yield from self._steps(planned.selection)
            if not self.stopped and not (yield from self._enter_and_play(planned)):
                seconds = LONGEST_LOG_OFF + self._settings.timeout
                self._warn(f"the server did not answer the log-off within {seconds:g} s")
                steps = list(self.plan.steps())
                rest = steps[steps.index(planned.log_off) + 1 :]
                self.skipped += [(one, "the log-off before it never came") for one in rest if one.chosen]
                return
        yield from self._steps(self.plan.last_selection)
        if self.sent and self.sent[-1] in self.plan.last_selection:
            yield from self._last_answers()
        yield from self.comes(lambda: self.heard[life.WORLD_INFO] > self.heard[life.LOGGED_OFF])
        yield from self.until(lambda: self.client.settled, NEVER)

    def _enter_and_play(self, planned: PlannedEntry) -> Generator[float, None, bool]:
        """Whether the character has left the world again."""
        yield from self._ready_for(planned.ask)
        character = self._characters.choose(planned.made)
        self._send(planned.ask)
        yield from self.cleared()
        yield from self._ready_for(planned.enter)
        self.live.begin_entry(planned.entry.player, character)
        self._arriving, self._teleports_completed_early = planned, 0
        self._send(planned.enter, object_id=character)
        yield from self.loaded(with_inventory=planned.entry.waits_for_inventory)
        if planned.enter.request.frame:
            numbers = (one.request.envelope.get("action_sequence") for one in planned.entry.play)
            self.next_action = next(filter(None, numbers), 1)
        yield from self._steps(planned.play)

        if self.stopped:
            planned.log_off.pause, planned.log_off.after = 0.0, {}
        yield from self._ready_for(planned.log_off)
        if not planned.log_off.chosen:
            yield from self._last_answers()
        if self.life.state != "character_selection":
            self._send(planned.log_off, object_id=self.live.player)
        return (yield from self.logged_off())

    def _last_answers(self) -> Waiting:
        yield from self.until(lambda: self.client.settled, NEVER)
        yield from self.comes(lambda: False, _LAST_ANSWERS_TIME)

    def _ready_for(self, step: PlannedRequest) -> Waiting:
        """Waits for its pause, and for what the recorded client had seen."""
        before, self._step = self._step, step
        # Small delays are made up for. After a long wait, the steps that follow must not go out in a rush.
        pause = step.pause / self._settings.speed if self._settings.speed else 0
        self._due = max(self._due, self._sent_at - _CATCH_UP) + pause
        yield from self._until_due(step)
        while use := self._again.dropped_use(step):
            yield from self.comes(lambda: False, self._again.seconds_to_lull(use, self.now))
            self._repeat(use)
            self._due = self.now + pause
            yield from self._until_due(step)
        if step.in_portal and not (before and before.in_portal):
            yield from self.comes(self._has_teleported)

    def _until_due(self, step: PlannedRequest) -> Waiting:
        while self.now < (due := max(self._due, self._pacing.ready_at(step))) or self._again.gift:
            renew_at, action = self._again.renewal(self._pacing.stalled(step))
            if action and self.now >= renew_at:
                self._repeat(action)
            else:
                yield from self._offer_again(self._again.gift) if self._again.gift else (min(due, renew_at),)
        yield from self.comes(lambda: not self._pacing.lacking(step), 0)

    def _has_teleported(self) -> bool:
        return self.life.state == "portal_space" or self._teleports_completed_early > 0

    def _steps(self, steps: list[PlannedRequest]) -> Waiting:
        for step in steps:
            if self.stopped:
                return
            if step.is_held_back:
                self.held_back.append(step)
                continue
            yield from self._ready_for(step)
            try:
                yield from self._attempt(step)
            except Unsendable as why:
                self.skipped.append((step, str(why)))
            else:
                if not step.chosen:
                    yield from self._last_answers()  # or they would count against the next action

    def _attempt(self, step: PlannedRequest) -> Waiting:
        kind, timeout, questions = step_of(step.request), self._settings.timeout, self.live.questions
        if kind == life.CREATE:
            yield from self._characters.create(step, lambda: self._send(step))
            return
        if kind in (life.DELETE, life.RESTORE):
            self._send(step, **self._characters.live_fields(step))
            return
        yield from self._objects_of(step)
        if question := step.question:
            yield from self.comes(lambda: questions.has_come(question), timeout)
            if not questions.is_open(question):
                raise Unsendable(f"the {question.name} that it answers never came")
        if step.in_portal and kind == life.LOGIN_COMPLETE:
            if not (yield from self.comes(self._has_teleported, timeout)):
                raise Unsendable("the teleport that it completes never came")
            if self.life.state == "in_world":
                self._teleports_completed_early -= 1
                self.sent.append(step)
                return
        yield from self._return_to_path(step)
        self._send(step)

    def _objects_of(self, step: PlannedRequest) -> Waiting:
        def absent() -> set[int]:
            return {one for one in step.objects if self.live.live_id(one, step, self.roster) is None}

        # An object that has been waited for in vain is not waited for again.
        if not (yield from self.until(lambda: absent() <= self.absent, self.patience)):
            self.live.assume_same_ids(absent(), step)
            is_loot = all(map(self.live.would_have_been_listed, absent() - self.absent))
            seconds = 0 if is_loot else self._settings.timeout - self.patience
            yield from self.comes(lambda: absent() <= self.absent, seconds)
        if missing := absent():
            self.absent |= missing
            raise Unsendable(f"its object {self.live.describe(min(missing))} never appeared")
