"""What a replay will send, and what each message waits for. It follows from the recording alone."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from acdissect.conformance import lifecycle as life
from acdissect.conformance.lifecycle import step_of
from acdissect.conformance.roster import Roster
from acdissect.errors import AcdissectError
from acdissect.live.client.transport import CONNECT_DELAY
from acdissect.live.recorded import supplied
from acdissect.live.recorded.recording import Exchange, Recording, WorldEntry, is_heartbeat
from acdissect.live.recorded.supplied import DatIterations
from acdissect.messages import Message
from acdissect.messages.catalogue import SCHEMA
from acdissect.messages.filters import OBJECT_IDS
from acdissect.schema.walk import Finder
from acdissect.world.names import NO_OBJECT

TIMEOUT = 10.0
CONTEXTS = Finder(SCHEMA, lambda member, role: role == "context")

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


@dataclass(eq=False)
class PlannedRequest:
    exchange: Exchange
    pause: float = 0.0  # recorded seconds since the request before
    chosen: bool = True  # recorded, and within the frames; the lifecycle's steps are sent even if not
    needs: Permission | None = None  # which it lacks
    objects: list[int] = field(default_factory=list)  # those it names that the recorded client had heard of
    prompt: Message | None = None  # whose context number it repeats
    after: dict[str, int] = field(default_factory=dict)  # how many answers of each type had come by then
    in_portal: bool = False  # a teleport has come, and this step or a later one completes it
    roster: Roster = field(default_factory=Roster)  # the recorded one, as it stood

    @property
    def request(self) -> Message:
        return self.exchange.request


@dataclass
class PlannedEntry:
    entry: WorldEntry
    selection: list[PlannedRequest]
    ask: PlannedRequest
    enter: PlannedRequest
    play: list[PlannedRequest]
    log_off: PlannedRequest

    @property
    def steps(self) -> list[PlannedRequest]:
        return [*self.selection, self.ask, self.enter, *self.play, self.log_off]


def _permission(request: Message, settings: Settings) -> Permission | None:
    if step_of(request) == life.CREATE and not settings.allow_create:
        return "create"
    if step_of(request) == life.DELETE and not settings.allow_delete:
        return "delete"
    if request.label == "Communication_Talk" and not settings.allow_commands:
        # A text too damaged to read may still be a command to the server.
        return "commands" if request.fields.get("text", "@").lstrip().startswith("@") else None
    return None


def _is_cause(answer: Message) -> bool:
    """Objects come and move all the time. Game events and the lifecycle's answers follow from an action."""
    is_event = answer.sub_opcode is not None and not is_heartbeat(answer)
    return bool(answer.frame) and (is_event or step_of(answer) in (*life.ANSWERS, life.WORLD_INFO))


class _Reader:
    """Walks the recording as its client lived it."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._heard_of: set[int] = set()
        self._prompts: dict[tuple[str, int], Message] = {}
        self._counts: Counter[str] = Counter()
        self._fresh: set[str] = set()
        self._roster = Roster()
        self._time: float | None = None

    def hear(self, answers: list[Message], *, expected: bool) -> None:
        for answer in answers:
            if answer.frame:
                self._roster = self._roster.after(answer)
                self._heard_of.update(found.value for found in OBJECT_IDS.find(answer.place()))
            for found in CONTEXTS.find(answer.place()):
                self._prompts[answer.label.partition("_")[0], found.value] = answer
            if expected and _is_cause(answer):
                self._counts[answer.label] += 1
                self._fresh.add(answer.label)

    def step(self, exchange: Exchange, *, always: bool = False) -> PlannedRequest | None:
        request = exchange.request
        step = PlannedRequest(exchange, chosen=self._settings.covers(request), roster=self._roster)
        if step.chosen and self._time is not None:
            step.pause = max(request.time - self._time, 0)
        if step.chosen or self._time is not None:
            self._time = max(request.time, self._time or request.time)
        step.needs = _permission(request, self._settings)
        is_sent = (step.chosen or always) and not step.needs
        if is_sent:
            named = (found.value for found in OBJECT_IDS.find(request.place()))
            step.objects = [one for one in named if one in self._heard_of and one not in NO_OBJECT]
            for found in CONTEXTS.find(request.place()):
                prompt = self._prompts.pop((request.label.partition("_")[0], found.value), None)
                step.prompt = prompt if prompt and prompt.label != request.label else None
            step.after, self._fresh = {label: self._counts[label] for label in self._fresh}, set()
        self.hear(exchange.answers, expected=is_sent and (step.chosen or not request.frame))
        return step if step.chosen or always else None

    def steps(self, exchanges: list[Exchange], always: Exchange | None = None) -> list[PlannedRequest]:
        return [step for one in exchanges if (step := self.step(one, always=one is always))]

    def entry(self, entry: WorldEntry) -> PlannedEntry:
        selection = self.steps(entry.selection)
        (ask,), (enter,) = (self.steps([one], one) for one in (entry.ask, entry.enter))
        arrival = next(one for one in entry.play if step_of(one.request) == life.LOGIN_COMPLETE)
        play = self.steps(entry.play, arrival)
        _mark_portals(play)
        (log_off,) = self.steps([entry.log_off], entry.log_off)
        return PlannedEntry(entry, selection, ask, enter, play, log_off)


def _mark_portals(play: list[PlannedRequest]) -> None:
    since_teleport: list[PlannedRequest] | None = None
    for step in play:
        if since_teleport is not None:
            since_teleport.append(step)
            if step_of(step.request) == life.LOGIN_COMPLETE:
                for passed in since_teleport:
                    passed.in_portal = True
                since_teleport = None
        if since_teleport is None and any(step_of(one) == life.TELEPORT for one in step.exchange.answers):
            since_teleport = []


class Plan:
    def __init__(self, recording: Recording, settings: Settings) -> None:
        self.recording = recording
        self.settings = settings
        recorded = recording.dats.get(life.INTERROGATION_RESPONSE)
        if recorded and not settings.dat_iterations and not supplied.is_outdated(recorded):
            self.dat_response = recorded
        else:
            self.dat_response = supplied.interrogation_response(
                settings.dat_iterations or supplied.END_OF_RETAIL
            )
        self.dats_done = recording.dats.get(life.DATS_DONE) or supplied.supply(life.DATS_DONE)

        reader = _Reader(settings)
        reader.hear(recording.opening, expected=True)
        self.entries = [
            reader.entry(entry)
            for entry in recording.entries
            if not settings.frames or any(settings.covers(one.request) for one in entry.exchanges)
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
