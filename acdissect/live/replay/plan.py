"""What a replay will send, and what the recorded client had seen by then, from the recording alone."""

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from acdissect.conformance import lifecycle as life
from acdissect.conformance.landblocks import own_position, start_of
from acdissect.conformance.lifecycle import step_of
from acdissect.conformance.roster import Character, Roster
from acdissect.errors import AcdissectError
from acdissect.live import supplied
from acdissect.live.client.transport import CONNECT_DELAY
from acdissect.live.recorded.recording import Recording, Segment, WorldEntry, is_heartbeat
from acdissect.live.replay.questions import Question, Questions
from acdissect.live.supplied import DatIterations
from acdissect.messages import Message
from acdissect.messages.answers import Exchange
from acdissect.messages.replies import objects_named
from acdissect.world.names import NO_OBJECT, plain_name
from acdissect.world.position import Position

TIMEOUT = 10.0
_RUN_UP = 2.0  # seconds before a teleport, in which the client may already have touched the portal
_LATE = 0.5

Permission = Literal["create", "delete", "commands"]


@dataclass(frozen=True)
class Settings:
    character: str | None = None
    speed: float = 1.0  # 0 leaves out the pauses
    frames: tuple[range, ...] = ()
    timeout: float = TIMEOUT
    connect_delay: float = CONNECT_DELAY
    dat_iterations: DatIterations | None = None
    allow_create: bool = False
    allow_delete: bool = False
    allow_commands: bool = False
    stop_on_mismatch: bool = False

    def __post_init__(self) -> None:
        if not self.speed >= 0:
            raise AcdissectError("the speed must be a number from 0")
        if not 0 < self.timeout < math.inf:
            raise AcdissectError("the time-out must be a number of seconds above 0")
        if not 0 <= self.connect_delay < math.inf:
            raise AcdissectError("the connect delay must be a number of seconds from 0")
        if not all(0 < count < 2**31 for count in self.dat_iterations or ()):
            raise AcdissectError("DAT iterations are whole numbers from 1")

    def covers(self, message: Message) -> bool:
        return bool(message.frame) and (not self.frames or any(message.frame in one for one in self.frames))


class Awaited(NamedTuple):
    """What an earlier action had been answered with."""

    counts: Counter[life.Step]
    end: tuple[life.Step, int] | None  # if it had come: its type, and how many of that type since the action
    delay: float  # from the action to the last of those answers


@dataclass(eq=False, slots=True)
class PlannedRequest:
    segment: Segment
    recorded: Exchange
    roster: Roster  # as it stood
    pause: float = 0.0  # recorded seconds since the request before
    chosen: bool = True  # recorded, and within the frames; the lifecycle's steps are sent even if not
    needs: Permission | None = None  # which it lacks
    was_refused: bool = False  # a creation, which on another server might leave a stray character
    objects: list[int] = field(default_factory=list)  # those it names that the recorded client had heard of
    question: Question | None = None  # which it answers
    after: dict["PlannedRequest", Awaited] = field(default_factory=dict)
    during: tuple["PlannedRequest", ...] = ()  # actions whose end was still to come
    position: Position | None = None
    echoes: int = 0  # how often the server had told the player its position
    was_echoed: bool = False
    near_portal: bool = False  # a teleport is about to come, and a later step completes it
    objects_came_late: bool = False  # after the teleport that it completes, as ACE sends them
    in_portal: bool = False  # it has come, and this step or a later one completes it

    @property
    def request(self) -> Message:
        return self.segment.request

    @property
    def is_held_back(self) -> bool:
        return bool(self.needs) or self.was_refused


@dataclass
class PlannedEntry:
    entry: WorldEntry
    selection: list[PlannedRequest]
    ask: PlannedRequest
    enter: PlannedRequest
    play: list[PlannedRequest]
    log_off: PlannedRequest
    made: Character | None  # the one that enters, if the recording has created or restored it

    @property
    def steps(self) -> list[PlannedRequest]:
        return [*self.selection, self.ask, self.enter, *self.play, self.log_off]

    @property
    def arrival(self) -> Position | None:
        return start_of(self.entry.enter.followed)

    @property
    def start(self) -> Position | None:
        """Where the character must stand for the first chosen action. None if that is to teleport away."""
        place = self.arrival
        first = next((step for step in self.play if step.position or step.objects or step.in_portal), None)
        if first is None or first.in_portal:
            return None
        for segment in self.entry.play[: self.entry.play.index(first.segment)]:
            place = own_position(segment.request, self.entry.player) or place
        return place or first.position


def _is_telling(answer: Message) -> bool:
    """Objects, sounds and vitals come and go by themselves. These follow from an action."""
    is_event = answer.sub_opcode is not None and not is_heartbeat(answer)
    return is_event or answer.label.startswith("Communication_") or step_of(answer) in life.ANSWERS


def _refused_creations(recording: Recording) -> set[Message]:
    """By name, for ACE sends NameInUse twice, and the second can pass for the next creation's verdict."""
    refused: set[Message] = set()
    latest: dict[str, Message] = {}
    for message in recording.in_order():
        if step_of(message) == life.CREATE:
            latest[plain_name(message.fields.get("name", ""))] = message
            if (exchange := recording.exchange_of.get(message)) and exchange.refused:
                refused.add(message)
        elif step_of(message) == life.CHARACTER_MADE:
            refused -= {latest.get(plain_name(message.fields.get("character", {}).get("name", "?")))}
    return refused


class _Reader:
    """Walks the recording as its client lived it."""

    def __init__(self, recording: Recording, settings: Settings) -> None:
        self._exchange_of = recording.exchange_of
        self._refused = _refused_creations(recording)
        self._settings = settings
        self._heard_of: set[int] = set()
        self._questions = Questions()
        self._roster = Roster()
        self._made: dict[int, Character] = {}
        self._undeleted: set[int] = set()
        self._sent: dict[Message, PlannedRequest] = {}
        self._last: PlannedRequest | None = None
        self._counts: dict[Hashable, Counter[life.Step]] = defaultdict(Counter)
        self._fresh: dict[PlannedRequest, Awaited] = {}
        self._heard: Counter[life.Step] = Counter()
        self._unended: dict[PlannedRequest, int] = {}  # with how often the type of its end had come before
        self._ends: dict[PlannedRequest, tuple[life.Step, int]] = {}
        self._player = self._echoes = 0
        self._time: float | None = None

    def hear(self, messages: list[Message], *, expected: bool) -> None:
        for message in messages:
            if not message.frame:
                continue
            self._heard_of |= objects_named(message)
            self._roster = self._roster.after(message)
            if made := self._roster.made:
                self._made[made.id] = made
            exchange = self._exchange_of.get(message)
            action = self._sent.get(exchange.action) if exchange else None
            if expected:
                self._questions.hear(message)
                self._heard[step_of(message)] += 1
            if expected and self._last:
                if own_position(message, self._player):
                    self._echoes, self._last.was_echoed = self._echoes + 1, True
                if not exchange and "context" in message.fields:
                    action = self._last  # a question, or its running out
            if action and not action.recorded.rules.routine:
                self._await(action, message)

    def _await(self, action: PlannedRequest, answer: Message) -> None:
        if answer is action.recorded.end:
            self._ends[action] = step_of(answer), self._heard[step_of(answer)] - self._unended.pop(action, 0)
        elif _is_telling(answer):
            self._counts[action][step_of(answer)] += 1
        else:
            return
        delay = answer.time - action.request.time
        self._fresh[action] = Awaited(self._counts[action].copy(), self._ends.get(action), delay)

    def _permission(self, request: Message) -> Permission | None:
        settings, step = self._settings, step_of(request)
        if step == life.CREATE and not settings.allow_create:
            return "create"
        if step == life.DELETE and not settings.allow_delete:
            slot = request.fields.get("slot", 0)
            self._undeleted.update(one.id for one in self._roster.active[slot : slot + 1])
            return "delete"
        if step == life.RESTORE and request.fields.get("object_id") in self._undeleted:
            return "delete"
        if request.label == "Communication_Talk" and not settings.allow_commands:
            # A text too damaged to read may still be a command to the server.
            return "commands" if request.fields.get("text", "@").lstrip().startswith("@") else None
        return None

    def step(self, segment: Segment, *, always: bool = False) -> PlannedRequest | None:
        request = segment.request
        recorded = self._exchange_of.get(request) or Exchange(request)
        step = PlannedRequest(segment, recorded, self._roster, chosen=self._settings.covers(request))
        if step.chosen and self._time is not None:
            step.pause = max(request.time - self._time, 0)
        if step.chosen or self._time is not None:
            self._time = max(request.time, self._time or request.time)
        step.needs, step.was_refused = self._permission(request), request in self._refused
        is_sent = (step.chosen or always) and not step.is_held_back
        if is_sent:
            step.objects = sorted((objects_named(request) & self._heard_of).difference(NO_OBJECT))
            step.question = self._questions.answered_by(request)
            step.position, step.echoes = own_position(request, self._player), self._echoes
            step.after, step.during, self._fresh = self._fresh, tuple(self._unended), {}
            self._sent[request] = self._last = step
            if recorded.end and recorded.end in self._exchange_of and not recorded.rules.routine:
                self._unended[step] = self._heard[step_of(recorded.end)]
        self.hear(segment.followed, expected=is_sent and (step.chosen or not request.frame))
        return step if step.chosen or always else None

    def steps(self, segments: list[Segment], always: Segment | None = None) -> list[PlannedRequest]:
        return [step for one in segments if (step := self.step(one, always=one is always))]

    def entry(self, entry: WorldEntry) -> PlannedEntry:
        self._player = entry.player
        selection = self.steps(entry.selection)
        (ask,), (enter,) = (self.steps([one], one) for one in (entry.ask, entry.enter))
        arrival = next(one for one in entry.play if step_of(one.request) == life.LOGIN_COMPLETE)
        play = self.steps(entry.play, arrival)
        _mark_portals(play)
        (log_off,) = self.steps([entry.log_off], entry.log_off)
        self._unended.clear()
        return PlannedEntry(entry, selection, ask, enter, play, log_off, self._made.get(entry.player))


def _mark_portals(play: list[PlannedRequest]) -> None:
    teleport, before = None, 0  # the one that is not completed yet, and the step that it followed
    for at, step in enumerate(play):
        if teleport and step_of(step.request) == life.LOGIN_COMPLETE:
            step.objects_came_late = any(
                step_of(one) == life.CREATE_OBJECT and one.time > teleport.time + _LATE
                for passed in play[before:at]
                for one in passed.segment.followed
            )
            for passed in play[before + 1 : at + 1]:
                passed.in_portal = True
            while (
                before and play[before].request.time >= teleport.time - _RUN_UP and not play[before].in_portal
            ):
                play[before].near_portal, before = True, before - 1
            teleport = None
        if teleport is None:
            teleport = next((one for one in step.segment.followed if step_of(one) == life.TELEPORT), None)
            before = at


class Plan:
    def __init__(self, recording: Recording, settings: Settings) -> None:
        self.recording = recording
        self.settings = settings
        self.dat_response, self.dats_done = supplied.dat_answers(settings.dat_iterations)
        recorded = recording.dats.get(life.INTERROGATION_RESPONSE)
        if recorded and not settings.dat_iterations and not supplied.is_outdated(recorded):
            self.dat_response = recorded
        self.dats_done = recording.dats.get(life.DATS_DONE, self.dats_done)

        reader = _Reader(recording, settings)
        reader.hear(recording.opening, expected=True)
        self.entries = [
            reader.entry(entry)
            for entry in recording.entries
            if not settings.frames or any(settings.covers(one.request) for one in entry.segments)
        ]
        self.last_selection = reader.steps(recording.last_selection)
        if settings.frames and not any(step.chosen for step in self.steps()):
            first, last = recording.messages[0].frame, recording.messages[-1].frame
            raise AcdissectError(
                f"the client does nothing in those frames; the session runs from {first} to {last}"
            )

    def steps(self) -> Iterator[PlannedRequest]:
        for planned in self.entries:
            yield from planned.steps
        yield from self.last_selection
