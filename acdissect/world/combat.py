"""The fights of a session, blow by blow and in total."""

from collections import Counter, deque
from itertools import islice
from typing import Any, NamedTuple

from acdissect.messages.message import Message
from acdissect.schema.model import Fields
from acdissect.world.objects import Objects
from acdissect.world.part import Part, handles
from acdissect.world.victims import Kill, Victims
from acdissect.world.world_object import WorldObject

TOTALS = (
    *("hits_given", "damage_given", "attacks_missed", "kills"),
    *("hits_taken", "damage_taken", "attacks_evaded", "deaths"),
)
# By the end of a message's name: the kind of event, and the total that counts it.
_NOTICES = {
    "AttackerNotificationEvent": ("hit_given", "hits_given"),
    "DefenderNotificationEvent": ("hit_taken", "hits_taken"),
    "EvasionAttackerNotificationEvent": ("missed", "attacks_missed"),
    "EvasionDefenderNotificationEvent": ("evaded", "attacks_evaded"),
}
_MOST_EVENTS_BACK = 1024  # between a kill and the sign of its victim


class CombatEvent(NamedTuple):
    frame: int
    time: float
    kind: str
    id: int | None = None  # the opponent; for `health` and `player_death`, whose they are
    name: str | None = None
    damage: int | None = None
    damage_type: list[str | int] | None = None
    severity: float | None = None
    is_critical: bool | None = None
    body_part: str | int | None = None
    attack_conditions: list[str | int] | None = None
    health_fraction: float | None = None
    spell_id: int | None = None
    killer_id: int | None = None
    text: str | None = None


class Combat(Part):
    """Notices name an opponent but give no id. It is the last target or attacker, if that has the name.

    The victim of a kill is left to `Victims`.
    """

    def __init__(self, objects: Objects, history: int | None = None) -> None:
        self._objects = objects
        self._target: WorldObject | None = None
        self.victims = Victims(objects)
        self.latest_kill: Kill | None = None
        self.events: deque[CombatEvent] = deque(maxlen=history)
        self.totals = Counter(dict.fromkeys(TOTALS, 0))

    def _add(self, message: Message, kind: str, about: WorldObject | None, **details: Any) -> None:
        if about:
            details = {"id": about.id, "name": about.name} | details
        self.events.append(CombatEvent(message.frame, message.time, kind, **details))

    def _attacker(self) -> WorldObject | None:
        return self._objects.get(self._objects.player.properties.get("current_attacker", 0))

    @handles("Combat_Targeted*Attack", "Magic_CastTargetedSpell", direction="c2s")
    def _attack(self, message: Message, fields: Fields) -> None:
        self._target = self._objects.lifetimes.mention(fields["object_id"], message)
        kind = "cast" if "spell_id" in fields else "melee_attack" if "power" in fields else "missile_attack"
        self._add(message, kind, self._target, spell_id=fields.get("spell_id"))

    @handles("Magic_CastUntargetedSpell", direction="c2s")
    def _cast(self, message: Message, fields: Fields) -> None:
        self._add(message, "cast", None, spell_id=fields["spell_id"])

    @handles(*(f"Combat_Handle{ending}" for ending in _NOTICES))
    def _notice(self, message: Message, fields: Fields) -> None:
        kind, total = _NOTICES[message.label.removeprefix("Combat_Handle")]
        given = "defender_name" in fields
        name = fields["defender_name" if given else "attacker_name"]
        candidates = [self._target] if given else [self._attacker(), self._target]
        named = (one for one in candidates if one and one.name == name)
        opponent = next((one for one in named if not self.victims.is_gone(one, message.time)), None)
        details = {key: value for key, value in fields.items() if key in CombatEvent._fields}
        if "is_critical" in details:
            details["is_critical"] = bool(details["is_critical"])
        self._add(message, kind, opponent, name=name, **details)
        self.totals[total] += 1
        self.totals["damage_given" if given else "damage_taken"] += fields.get("damage", 0)

    @handles("Combat_HandleVictimNotificationEventOther")
    def _kill(self, message: Message, fields: Fields) -> None:
        self._add(message, "kill", None, text=fields["text"])
        event = self.events[-1] if self.events else None

        def name_victim(kill: Kill) -> None:
            nonlocal event
            for back, one in enumerate(islice(reversed(self.events), _MOST_EVENTS_BACK), 1):
                if one is event:
                    event = self.events[-back] = one._replace(id=kill.id, name=kill.name)
                    break

        self.latest_kill = Kill(message.time, fields["text"], self._target, name_victim)
        self.victims.add(self.latest_kill)
        self.totals["kills"] += 1

    @handles("Combat_HandleVictimNotificationEventSelf")
    def _death(self, message: Message, fields: Fields) -> None:
        other, text = self._attacker(), fields["text"]
        self._add(message, "death", other if other and other.name and other.name in text else None, text=text)
        self.totals["deaths"] += 1

    @handles("Combat_HandlePlayerDeathEvent")
    def _player_death(self, message: Message, fields: Fields) -> None:
        victim = self._objects.lifetimes.mention(fields["object_id"], message)
        self._add(message, "player_death", victim, killer_id=fields["killer_id"] or None, text=fields["text"])

    @handles("Combat_QueryHealthResponse")
    def _health(self, message: Message, fields: Fields) -> None:
        about = self._objects.get(fields["object_id"])
        self._add(message, "health", about, health_fraction=fields["health_fraction"])
