"""The cooldowns of the live player's items, which ACE ends only at a heartbeat."""

from collections.abc import Iterator

from acdissect.conformance.diff.chance.facts import ENCHANTMENT
from acdissect.conformance.diff.chance.totals import HEARTBEAT
from acdissect.live.replay.plan import PlannedRequest
from acdissect.messages import Message
from acdissect.schema.model import Fields

# In seconds.
_SLACK = 0.2
_LONGEST = 600.0


def _cooldown_of(message: Message) -> Fields | None:
    spell = message.fields["enchantment"] if message.label == ENCHANTMENT and message.is_readable else None
    return spell if spell and spell["category"] == "cooldown" else None


class Cooldowns:
    def __init__(self) -> None:
        self._began: dict[int, float] = {}  # by spell

    def hear(self, message: Message) -> None:
        if spell := _cooldown_of(message):
            self._began[spell["spell_id"]] = message.time
        elif message.label == "Magic_RemoveEnchantment":
            self._began.pop(message.fields.get("spell_id", 0), None)

    def holds(self, step: PlannedRequest) -> Iterator[float]:
        """A use that began one was not refused. By these times the last is over, if it is as recorded."""
        for spell in filter(None, map(_cooldown_of, step.recorded.answers if self._began else ())):
            if (began := self._began.get(spell["spell_id"])) is not None and 0 <= spell[
                "duration"
            ] <= _LONGEST:
                yield began + spell["duration"] + HEARTBEAT + _SLACK
