"""Turns a recorded request into one for the live session. The schemas' annotations say what to change."""

from collections import defaultdict, deque
from collections.abc import Mapping
from typing import Any

from acdissect.conformance import lifecycle as life
from acdissect.conformance.lifecycle import step_of
from acdissect.conformance.matching import ObjectMatcher
from acdissect.conformance.roster import Roster
from acdissect.live.recorded.recording import Recording
from acdissect.live.replay.plan import CONTEXTS, PlannedRequest
from acdissect.messages import Message, encode
from acdissect.messages.catalogue import ENVELOPES, SCHEMA
from acdissect.schema.model import Fields
from acdissect.schema.walk import Finder, Found

_SESSION_BOUND = Finder(SCHEMA, lambda member, role: role in ("object_id", "counter", "context", "account"))


class LiveSession:
    """What the live server has said, as far as a request must repeat it."""

    def __init__(self, recording: Recording) -> None:
        self.roster = Roster()
        self.recorded_player = self.player = 0
        self._matcher = ObjectMatcher(recording.in_order())
        self._objects = self._matcher.live.objects
        self._carried: list[int] | None = None
        self._contexts: dict[str, deque[int]] = defaultdict(deque)
        self._actions = 0

    def hear(self, message: Message) -> None:
        step, fields = step_of(message), message.fields
        if step == life.CREATE_PLAYER and message.is_readable:
            self.player = fields["object_id"]
            self._matcher.matches.bind(self.recorded_player, self.player)
        self._matcher.feed(message)
        self.roster = self.roster.after(message)
        if not message.is_readable:
            return
        if step == life.DESCRIPTION:
            self._carried = life.carried_ids(message)
        elif message.label == "Character_ConfirmationDone":
            asked = self._contexts["Character_ConfirmationRequest"]
            if fields["context"] in asked:
                asked.remove(fields["context"])
        else:
            self._contexts[message.label].extend(found.value for found in CONTEXTS.find(message.place()))

    def begin_entry(self, recorded_player: int, player: int) -> None:
        self.recorded_player, self.player = recorded_player, player
        self._carried = None
        self._contexts.clear()

    def continue_actions_from(self, number: int) -> None:
        self._actions = number - 1

    @property
    def has_inventory(self) -> bool:
        if self._carried is None:
            return False
        return all(
            (one := self._objects.get(each)) and one.introduced for each in {self.player, *self._carried}
        )

    def live_id(self, recorded_id: int, step: PlannedRequest) -> int | None:
        if recorded_id == self.recorded_player:
            return self.player
        if recorded_id in step.objects:
            return self._matcher.live_id(recorded_id, step.request.frame)
        return self._matcher.matches.live.get(recorded_id, recorded_id)

    def assume_same_ids(self, recorded_ids: set[int], step: PlannedRequest) -> None:
        """For objects that the recording names but has not described, the id itself is the last clue."""
        for one in recorded_ids:
            sighting = self._matcher.recorded.sightings.get(one)
            if self._objects.get(one) and not (
                sighting and sighting.class_id and sighting.frame <= step.request.frame
            ):
                self._matcher.matches.bind(one, one)

    def describe(self, recorded_id: int) -> str:
        name = self._matcher.recorded.objects.name_of(recorded_id)
        return f"0x{recorded_id:08X}" + (f' "{name}"' if name else "")

    def has_prompt(self, step: PlannedRequest) -> bool:
        return step.prompt is None or bool(self._contexts[step.prompt.label])

    def rewrite(self, step: PlannedRequest, overrides: Mapping[str, Any]) -> bytes:
        """The recorded bytes, unless a value has to change."""
        request = step.request.as_travelled()
        data = request.data
        if request.type and request.is_readable:
            copy = request.with_data(data)
            for found in list(_SESSION_BOUND.find(copy.place())):
                found.holder[found.label] = self._live_value(found, step)
            fields = copy.fields | dict(overrides)
            if _differ(fields, request.fields):
                surplus = data[request.error.offset :] if request.error else b""
                data = encode(request.type.name, fields, "c2s") + surplus
        if request.sub_opcode is None:
            return data
        self._actions += 1
        return ENVELOPES["c2s"].with_values(data, action_sequence=self._actions & 0xFFFFFFFF)

    def _live_value(self, found: Found, step: PlannedRequest) -> Any:
        if found.role == "object_id":
            return found.value and (self.live_id(found.value, step) or found.value)
        if found.role == "account":
            return self.roster.account
        if found.role == "context":
            return self._contexts[step.prompt.label].popleft() if step.prompt else found.value
        # The player's physics counters have the same names in both directions. Any other is the client's.
        return self._objects.player.counters.get(found.path, found.value)


def _differ(first: Fields, second: Fields) -> bool:
    return first != second and repr(first) != repr(second)  # NaN is not equal to itself
