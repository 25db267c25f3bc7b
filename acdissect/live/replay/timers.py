"""The spells and cooldowns on the live player, which ACE ends only at a heartbeat."""

from collections.abc import Iterator

from acdissect.conformance.diff.chance.facts import ENCHANTMENT
from acdissect.conformance.diff.chance.totals import HEARTBEAT
from acdissect.live.replay.plan import OWN_DESCRIPTION, SPELLS_END, PlannedRequest
from acdissect.messages import Message
from acdissect.messages.catalogue import SCHEMA
from acdissect.schema.model import Fields
from acdissect.schema.walk import Finder

# In seconds.
_SLACK = 0.2
_LONGEST = 600.0

_DURATIONS = Finder(SCHEMA, lambda member, role: member.id == "duration")  # of enchantments


def _spell_of(message: Message) -> Fields | None:
    return message.fields["enchantment"] if message.label == ENCHANTMENT and message.is_readable else None


class Timers:
    def __init__(self) -> None:
        self._began: dict[int, float] = {}  # by spell

    def hear(self, message: Message) -> None:
        if message.label == OWN_DESCRIPTION and message.is_readable:
            self._began = {one.holder["spell_id"]: message.time for one in _DURATIONS.find(message.place())}
        elif spell := _spell_of(message):
            self._began[spell["spell_id"]] = message.time
        elif message.label == SPELLS_END:
            self._began.pop(message.fields.get("spell_id", 0), None)

    def holds(self, step: PlannedRequest) -> Iterator[float]:
        """When each should be over that was so by this step. A use that began a cooldown was not refused."""
        spells = filter(None, map(_spell_of, step.recorded.answers if self._began else ()))
        cooldowns = {one["spell_id"]: one["duration"] for one in spells if one["category"] == "cooldown"}
        for spell, seconds in (step.outlasted | cooldowns).items():
            if spell in self._began and 0 <= seconds <= _LONGEST:
                yield self._began[spell] + seconds + HEARTBEAT + _SLACK
