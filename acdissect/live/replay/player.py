"""Plays a plan against a live server. The server's answers drive it; the clock only holds it back."""

from collections import Counter
from collections.abc import Callable, Generator, Sequence
from typing import Any, NamedTuple

from acdissect.conformance import lifecycle as life
from acdissect.conformance.lifecycle import Lifecycle, step_of
from acdissect.conformance.roster import Character
from acdissect.errors import AcdissectError
from acdissect.live.client.transport import Client
from acdissect.live.link import NEVER
from acdissect.live.recorded.recording import Exchange
from acdissect.live.recorded.supplied import supply
from acdissect.live.replay.plan import Plan, PlannedEntry, PlannedRequest
from acdissect.live.replay.refusals import refusal
from acdissect.live.replay.rewriting import LiveSession
from acdissect.messages import Message, decode
from acdissect.transport.datagram import Datagram
from acdissect.transport.login import masked_account

# How long an answer is waited for when the replay can go on without it.
PATIENCE = 2.0
_LOG_OFF_TIME = 6.0  # ACE takes this long to answer, on top of any time-out
_LAST_ANSWERS_TIME = 0.25
_CATCH_UP = 0.05

Waiting = Generator[float, None, None]  # yields the time by which it wants to go on


class Seen(NamedTuple):
    """A message of the live run, and the step that had been sent last."""

    message: Message
    step: PlannedRequest | None


class Player:
    def __init__(self, plan: Plan, client: Client) -> None:
        self.plan = plan
        self.client = client
        self.seen: list[Seen] = []
        self.sent: list[PlannedRequest] = []
        self.dat_messages: list[Message] = []
        self.skipped: list[tuple[PlannedRequest, str]] = []
        self.held_back: list[PlannedRequest] = []
        self.failure: str | None = None
        self.finished = False
        self._settings = plan.settings
        self._live = LiveSession(plan.recording)
        self._life = Lifecycle("login")
        self._heard: Counter[life.Step] = Counter()
        self._written_off: Counter[str] = Counter()  # recorded answers that will not come
        self._absent: set[int] = set()
        self._step: PlannedRequest | None = None  # the one that is waiting
        self._teleports_completed_early = 0
        self._checking_dats = False
        self._now = self._due = self._sent_at = 0.0
        self._wake_at = -NEVER
        self._script = self._play()

    def turn(self, now: float, arrived: Sequence[Datagram]) -> list[Datagram]:
        self._now = now
        try:
            for message in self.client.receive(now, arrived):
                self._hear(message)
            if self.client.failure:
                raise AcdissectError(self.client.failure)
            self._wake_at = next(self._script)
        except StopIteration:
            self.finished = True
        except AcdissectError as error:
            self.failure, self.finished = str(error), True
        return [] if self.finished else self.client.flush(now)

    def wake_at(self) -> float:
        return min(self._wake_at, self.client.wake_at())

    def close(self, now: float) -> list[Datagram]:
        return self.client.close(now)

    @property
    def stopped(self) -> bool:
        return self._settings.stop_on_mismatch and bool(self.skipped)

    def _hear(self, message: Message) -> None:
        self.seen.append(Seen(message, self.sent[-1] if self.sent else None))
        if why := refusal(message, connected=self.client.connected, checking_dats=self._checking_dats):
            raise AcdissectError(why)
        step, state = step_of(message), self._life.state
        self._heard[step] += 1
        self._life.advance(message)
        self._live.hear(message)
        if step == life.INTERROGATION:
            self._checking_dats = True
            self._answer_about_dats(self.plan.dat_response)
        elif step == life.DATS_ACCEPTED and self._checking_dats:
            self._checking_dats = False
            self._answer_about_dats(self.plan.dats_done)
        elif step == life.TELEPORT and state == "in_world" and not (self._step and self._step.in_portal):
            self._teleports_completed_early += 1
            self._complete_teleport()
        elif step == life.LOGGED_OFF and not (self._step and step_of(self._step.request) == life.LOG_OFF):
            raise AcdissectError("the server logged the character off")

    def _transmit(self, data: bytes, queue: int) -> None:
        message = decode(data, "c2s")
        message.queue, message.time, message.sequence = queue, self._now, self.client.send(data, queue)
        self.seen.append(Seen(message, self._step))
        self._life.advance(message)

    def _send(self, step: PlannedRequest, **overrides: Any) -> None:
        self.sent.append(step)
        self._sent_at = self._now
        self._transmit(self._live.rewrite(step, overrides), step.request.queue)

    def _answer_about_dats(self, message: Message) -> None:
        self.dat_messages.append(message)
        self._transmit(message.data, message.queue)

    def _complete_teleport(self) -> None:
        step = PlannedRequest(Exchange(supply(life.LOGIN_COMPLETE)))
        self._transmit(self._live.rewrite(step, {}), step.request.queue)

    def _until(self, condition: Callable[[], object], seconds: float) -> Generator[float, None, bool]:
        """Gives up only while nothing is being recovered."""
        deadline = self._now + seconds
        while not condition():
            if self._now >= deadline and self.client.settled:
                return False
            yield deadline if self._now < deadline else NEVER
        return True

    def _comes(self, condition: Callable[[], object], seconds: float) -> Generator[float, None, bool]:
        """Asks the server once more before giving up, so that loss never passes for a missing answer."""
        if (yield from self._until(condition, seconds)):
            return True
        self.client.sound()
        return (yield from self._until(condition, 0))

    def _require(self, condition: Callable[[], object], what: str, extra_time: float = 0.0) -> Waiting:
        seconds = self._settings.timeout + extra_time
        if not (yield from self._until(condition, seconds)):
            raise AcdissectError(f"no answer: the server did not send {what} within {seconds:g} s")

    def _hope_for(self, condition: Callable[[], object]) -> Waiting:
        yield from self._comes(condition, min(PATIENCE, self._settings.timeout))

    def _play(self) -> Waiting:
        yield from self._until(lambda: self.client.connected, NEVER)
        yield from self._require(
            lambda: self._live.roster.account is not None, "a character list that can be read"
        )
        yield from self._hope_for(lambda: self._heard[life.INTERROGATION])
        yield from self._require(lambda: not self._checking_dats, "its verdict on the DAT files")
        self._due = self._now
        for planned in self.plan.entries:
            yield from self._steps(planned.selection)
            if not self.stopped:
                yield from self._enter_and_play(planned)
        yield from self._steps(self.plan.last_selection)
        if self.sent and self.sent[-1] in self.plan.last_selection:
            yield from self._last_answers()
        yield from self._hope_for(lambda: self._heard[life.WORLD_INFO] > self._heard[life.LOGGED_OFF])
        yield from self._until(lambda: self.client.settled, NEVER)

    def _enter_and_play(self, planned: PlannedEntry) -> Waiting:
        yield from self._ready_for(planned.ask)
        character = self._choose_character(planned.ask.roster.made)
        self._send(planned.ask)
        yield from self._require(lambda: self._life.state == "cleared_to_enter", "leave to enter the world")
        yield from self._ready_for(planned.enter)
        self._live.begin_entry(planned.entry.player, character)
        self._teleports_completed_early = 0
        self._send(planned.enter, object_id=character)
        yield from self._require(lambda: self._life.state == "portal_space", "the player's creation")
        if planned.entry.waits_for_inventory:
            yield from self._hope_for(lambda: self._live.has_inventory)
        if planned.entry.enter.request.frame:
            numbers = (one.request.envelope.get("action_sequence") for one in planned.entry.play)
            self._live.continue_actions_from(next(filter(None, numbers), 1))
        yield from self._steps(planned.play)

        if self.stopped:
            planned.log_off.pause, planned.log_off.after = 0.0, {}
        yield from self._ready_for(planned.log_off)
        if not planned.log_off.chosen:
            yield from self._last_answers()
        if self._life.state != "character_selection":
            before = self._heard[life.LOGGED_OFF]
            self._send(planned.log_off, object_id=self._live.player)
            yield from self._require(
                lambda: self._heard[life.LOGGED_OFF] > before, "the log-off", _LOG_OFF_TIME
            )
        yield from self._hope_for(lambda: self._heard[life.CHARACTER_SET] > self._heard[life.LOGGED_OFF])

    def _last_answers(self) -> Waiting:
        yield from self._until(lambda: self.client.settled, NEVER)
        yield from self._comes(lambda: False, _LAST_ANSWERS_TIME)

    def _choose_character(self, made: Character | None) -> int:
        roster, wanted = self._live.roster, self._settings.character
        choice = roster.named(wanted or (made.name if made else ""))
        if choice not in roster.available and not wanted:
            choice = next(iter(roster.available), None)
        if choice in roster.available:
            return choice.id
        names = [one.name + " (greyed out)" * one.greyed_out for one in roster.active]
        held = (
            "; `allow_create=True` lets the recording make one"
            if made and not self._settings.allow_create
            else ""
        )
        raise AcdissectError(
            f"no available character{f' named {wanted}' if wanted else ''}: "
            f"the account {masked_account(self._live.roster.account or '')} "
            f"has {', '.join(names) or 'none'}{held}"
        )

    def _ready_for(self, step: PlannedRequest) -> Waiting:
        """Waits for the answers that the recorded client had had, and for its pause."""
        self._step = step

        def lacking() -> dict[str, int]:
            come = {label: self._heard["s2c", label] + self._written_off[label] for label in step.after}
            return {label: count - come[label] for label, count in step.after.items() if count > come[label]}

        # Small delays are made up for. After a long wait, the steps that follow must not go out in a rush.
        pause = step.pause / self._settings.speed if self._settings.speed else 0
        self._due = max(self._due, self._sent_at - _CATCH_UP) + pause
        while self._now < self._due:
            yield self._due
        yield from self._hope_for(lambda: not lacking())
        self._written_off.update(lacking())

    def _steps(self, steps: list[PlannedRequest]) -> Waiting:
        for step in steps:
            if self.stopped:
                return
            if step.needs:
                self.held_back.append(step)
                continue
            yield from self._ready_for(step)
            if why := (yield from self._attempt(step)):
                self.skipped.append((step, why))
                self._written_off.update(answer.label for answer in step.exchange.answers)
            elif not step.chosen:
                yield from self._last_answers()  # or they would count against the next action

    def _attempt(self, step: PlannedRequest) -> Generator[float, None, str | None]:
        """Sends the step once what it names exists, or says why not."""
        live, timeout, request = self._live, self._settings.timeout, step.request

        def absent() -> set[int]:
            return {one for one in step.objects if live.live_id(one, step) is None}

        # An object that has been waited for in vain is not waited for again.
        patience = min(PATIENCE, timeout)
        if not (yield from self._until(lambda: absent() <= self._absent, patience)):
            live.assume_same_ids(absent(), step)
            yield from self._comes(lambda: absent() <= self._absent, timeout - patience)
        if missing := absent():
            self._absent |= missing
            return f"its object {live.describe(min(missing))} never appeared"
        if step.prompt and not (yield from self._comes(lambda: live.has_prompt(step), timeout)):
            return f"the {step.prompt.label} that it answers never came"
        if step.in_portal and step_of(request) == life.LOGIN_COMPLETE:
            if self._teleports_completed_early and self._life.state == "in_world":
                self._teleports_completed_early -= 1
                self.sent.append(step)
                return None
            if not (yield from self._comes(lambda: self._life.state == "portal_space", timeout)):
                return "the teleport that it completes never came"
        if step_of(request) != life.DELETE:
            self._send(step)
            return None
        # A slot is only a place in a list, and here it may hold another character.
        slot = request.fields.get("slot", -1)
        if not 0 <= slot < len(step.roster.active):
            return "the recording does not show which character it deletes"
        name = step.roster.active[slot].name
        if not (doomed := live.roster.named(name)):
            return f"the account has no character named {name}"
        self._send(step, slot=live.roster.active.index(doomed))
        return None
