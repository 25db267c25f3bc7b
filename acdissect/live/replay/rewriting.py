"""Turns a recorded request into one for the live session. The schemas' annotations say what to change."""

from collections import deque
from collections.abc import Mapping
from typing import Any

from acdissect.conformance import lifecycle as life
from acdissect.conformance.diff.chance.treasure import ANNOUNCEMENT, rolls_loot
from acdissect.conformance.landblocks import Copies
from acdissect.conformance.lifecycle import step_of
from acdissect.conformance.matching import ObjectMatcher
from acdissect.conformance.roster import Roster
from acdissect.live.recorded.recording import Recording
from acdissect.live.replay.plan import PlannedRequest
from acdissect.live.replay.questions import Questions
from acdissect.live.supplied import supply
from acdissect.messages import Message, encode
from acdissect.messages.catalogue import SCHEMA
from acdissect.schema.model import Fields
from acdissect.schema.walk import Finder, Found

_SESSION_BOUND = Finder(SCHEMA, lambda member, role: role in ("object_id", "counter", "context", "account"))
_PHYSICS_COUNTERS = [
    f"{one}_sequence" for one in ("instance", "server_control", "teleport", "force_position")
]


class LiveValues:
    """What the live server has said, as far as a request must repeat it."""

    def __init__(self, recording: Recording) -> None:
        self.copies: Copies | None = None
        self.questions = Questions()
        self._opened: set[int] = set()
        self._rolled: deque[int] = deque()  # what the latest action gave the recorded player
        self.recorded_player = self.player = 0
        self._matcher = ObjectMatcher(recording.in_order())
        self.objects, self.recorded_objects = self._matcher.live.objects, self._matcher.recorded.objects

    def hear(self, message: Message) -> Message:
        """Gives it as in the recording's landblock."""
        if step_of(message) == life.CREATE_PLAYER and message.is_readable:
            self.player = message.fields["object_id"]
            self._matcher.matches.bind(self.recorded_player, self.player)
        self._matcher.feed(message := self.swapped(message))
        if message.label == "Item_OnViewContents":
            self._opened.add(message.fields.get("object_id", 0))
        if message.label == ANNOUNCEMENT and self._rolled and message.is_readable:
            self._matcher.matches.bind(self._rolled.popleft(), message.fields["object_id"])
        self.questions.hear(message)
        return message

    def expect_answers_to(self, step: PlannedRequest) -> None:
        """What a command rolls now stands in for what it rolled then, item by item."""
        if not step.recorded.rules.routine:
            answers = step.recorded.answers if rolls_loot(step.request) else ()
            gifts = (one for one in answers if one.label == ANNOUNCEMENT and one.is_readable)
            self._rolled = deque(one.fields["object_id"] for one in gifts)

    def swapped(self, message: Message) -> Message:
        """Between the live copy of a dungeon and the recorded one, in which objects are matched."""
        return self.copies.swapped(message) if self.copies else message

    def begin_entry(self, recorded_player: int, player: int) -> None:
        self.recorded_player, self.player = recorded_player, player

    def live_id(self, recorded_id: int, step: PlannedRequest, roster: Roster) -> int | None:
        if recorded_id == self.recorded_player:
            return self.player
        if (listed := step.roster.with_id(recorded_id)) and (namesake := roster.named(listed.name)):
            return namesake.id
        if recorded_id in step.objects:
            return self._matcher.live_id(recorded_id, step.request.frame)
        return self._matcher.matches.live.get(recorded_id, recorded_id)

    def assume_same_ids(self, recorded_ids: set[int], step: PlannedRequest) -> None:
        """For objects that the recording names but has not described, the id itself is the last clue."""
        for one in recorded_ids:
            sighting = self._matcher.recorded.sightings.get(one)
            if self.objects.get(one) and not (
                sighting and sighting.class_id and sighting.frame <= step.request.frame
            ):
                self._matcher.matches.bind(one, one)

    def would_have_been_listed(self, recorded_id: int) -> bool:
        """Whether it lay in a chest or corpse whose live contents have been shown."""
        sighting = self._matcher.recorded.sightings.get(recorded_id)
        return bool(sighting and self._matcher.matches.live.get(sighting.holder) in self._opened)

    def describe(self, recorded_id: int) -> str:
        name = self._matcher.recorded.objects.name_of(recorded_id)
        return f"0x{recorded_id:08X}" + (f' "{name}"' if name else "")

    def rewrite(self, step: PlannedRequest, roster: Roster, overrides: Mapping[str, Any]) -> bytes:
        """The recorded bytes, unless a value has to change."""
        request = step.request.as_travelled()
        data = request.data
        if request.type and request.is_readable:
            copy = request.with_data(data)
            for found in list(_SESSION_BOUND.find(copy.place())):
                found.holder[found.label] = self._live_value(found, step, roster)
            fields = copy.fields | dict(overrides)
            if _differ(fields, request.fields):
                surplus = data[request.error.offset :] if request.error else b""
                data = encode(request.type.name, fields, "c2s") + surplus
        return self.swapped(request.with_data(data)).data

    def heartbeat(self, position: Fields) -> bytes:
        """One that the recording does not have."""
        counters = {name: self.objects.player.counters.get(name, 0) for name in _PHYSICS_COUNTERS}
        step = ("c2s", "Movement_AutonomousPosition")
        return self.swapped(supply(step, position=position, on_ground=True, **counters)).data

    def _live_value(self, found: Found, step: PlannedRequest, roster: Roster) -> Any:
        if found.role == "object_id":
            return found.value and (self.live_id(found.value, step, roster) or found.value)
        if found.role == "account":
            return found.value and roster.account
        if found.role == "context":
            return self.questions.take_context(step.question) if step.question else found.value
        # The player's physics counters have the same names in both directions. Any other is the client's.
        return self.objects.player.counters.get(found.path, found.value)


def _differ(first: Fields, second: Fields) -> bool:
    return first != second and repr(first) != repr(second)  # NaN is not equal to itself
