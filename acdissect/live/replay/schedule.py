"""Which of a recording's requests a replay sends, and after what pauses. A dry run needs no more."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from acdissect.conformance import lifecycle as life
from acdissect.conformance.lifecycle import step_of
from acdissect.conformance.roster import Character, Roster
from acdissect.errors import AcdissectError
from acdissect.live import supplied
from acdissect.live.client.transport import CONNECT_DELAY
from acdissect.live.recorded.recording import Recording, Segment
from acdissect.live.supplied import DatIterations
from acdissect.messages import Message
from acdissect.messages.answers import exchanges
from acdissect.world.names import plain_name

TIMEOUT = 10.0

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


class Choice(NamedTuple):
    segment: Segment
    roster: Roster  # as it stood
    pause: float  # recorded seconds since the request before
    chosen: bool  # recorded, and within the frames
    is_listed: bool  # chosen, or a step of the lifecycle, which is sent even if not
    needs: Permission | None  # which it lacks
    was_refused: bool  # a creation, which on another server might leave a stray character

    @property
    def is_held_back(self) -> bool:
        return bool(self.needs) or self.was_refused


def _refused_creations(recording: Recording) -> set[Message]:
    """By name, for ACE sends NameInUse twice, and the second can pass for the next creation's verdict."""
    segments = [one for entry in recording.entries for one in (*entry.selection, entry.ask, entry.enter)]
    outside = [one for each in segments + recording.last_selection for one in (each.request, *each.followed)]
    denied = {one.action for one in exchanges(one for one in outside if one.frame) if one.refused}
    refused: set[Message] = set()
    latest: dict[str, Message] = {}
    for message in outside:
        if step_of(message) == life.CREATE:
            latest[plain_name(message.fields.get("name", ""))] = message
            refused |= denied & {message}
        elif step_of(message) == life.CHARACTER_MADE:
            refused -= {latest.get(plain_name(message.fields.get("character", {}).get("name", "?")))}
    return refused


class Chooser:
    """Must be shown the segments in order."""

    def __init__(self, recording: Recording, settings: Settings) -> None:
        self.made: dict[int, Character] = {}  # created or restored so far
        self._settings = settings
        self._refused = _refused_creations(recording)
        self._roster = Roster()
        self._undeleted: set[int] = set()
        self._time: float | None = None
        self._of_the_lifecycle = {
            one
            for entry in recording.entries
            for one in (entry.ask, entry.enter, entry.arrival, entry.log_off)
        }
        self._hear(recording.opening)

    def choose(self, segment: Segment) -> Choice:
        request, roster, pause = segment.request, self._roster, 0.0
        chosen = self._settings.covers(request)
        if chosen and self._time is not None:
            pause = max(request.time - self._time, 0)
        if chosen or self._time is not None:
            self._time = max(request.time, self._time or request.time)
        needs, is_listed = self._permission(request), chosen or segment in self._of_the_lifecycle
        self._hear(segment.followed)
        return Choice(segment, roster, pause, chosen, is_listed, needs, request in self._refused)

    def _hear(self, messages: Iterable[Message]) -> None:
        for message in messages:
            if message.frame:
                self._roster = self._roster.after(message)
                if made := self._roster.made:
                    self.made[made.id] = made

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


class Schedule:
    def __init__(self, recording: Recording, settings: Settings) -> None:
        self.recording = recording
        self.settings = settings
        self.dat_response, self.dats_done = supplied.dat_answers(settings.dat_iterations)
        recorded = recording.dats.get(life.INTERROGATION_RESPONSE)
        if recorded and not settings.dat_iterations and not supplied.is_outdated(recorded):
            self.dat_response = recorded
        self.dats_done = recording.dats.get(life.DATS_DONE, self.dats_done)

        self.stays = [
            entry
            for entry in recording.entries
            if not settings.frames or any(settings.covers(one.request) for one in entry.segments)
        ]
        self.closing = recording.last_selection  # what is done at character selection after the last stay
        last_stay = self.stays[-1] if self.stays and settings.frames else None
        if last_stay and not any(
            settings.covers(one.request) for one in last_stay.segments[len(last_stay.selection) :]
        ):
            self.closing = [*self.stays.pop().selection, *self.closing]
        if settings.frames and not any(settings.covers(one.request) for one in self._segments()):
            first, last = recording.messages[0].frame, recording.messages[-1].frame
            raise AcdissectError(
                f"the client does nothing in those frames; the session runs from {first} to {last}"
            )

    def _segments(self) -> Iterator[Segment]:
        for entry in self.stays:
            yield from entry.segments
        yield from self.closing

    @property
    def played(self) -> list[Message]:
        """The recording without the stays that are left out, whose messages would pair with the live ones."""
        segments = {one for entry in self.recording.entries for one in entry.segments} - set(self._segments())
        left_out = {one for segment in segments for one in (segment.request, *segment.followed)}
        return [one for one in self.recording.played if one not in left_out]

    def choices(self) -> Iterator[Choice]:
        choices = map(Chooser(self.recording, self.settings).choose, self._segments())
        return (one for one in choices if one.is_listed)
