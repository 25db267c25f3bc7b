"""The character that the session plays: attributes, vitals, skills, experience and what it carries."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from acdissect.messages.message import Message
from acdissect.schema.model import Fields
from acdissect.world.counters import Stamps
from acdissect.world.objects import Objects
from acdissect.world.part import Part, handles
from acdissect.world.world_object import WorldObject

_VITALS = ("health", "stamina", "mana")


@dataclass(slots=True)
class Stat:
    """None stands for what the capture has not told."""

    starting_value: int | None = None
    ranks: int | None = None
    experience_spent: int | None = None

    def take(self, record: Fields) -> None:
        for name, value in record.items():
            if hasattr(self, name):
                setattr(self, name, value)


@dataclass(slots=True)
class Attribute(Stat):
    @property
    def base(self) -> int | None:
        """The value without enchantments."""
        return None if self.starting_value is None or self.ranks is None else self.starting_value + self.ranks


@dataclass(slots=True)
class Vital(Stat):
    current: int | None = None


@dataclass(slots=True)
class Skill(Stat):
    advancement_class: str | int | None = None


class Player(Part):
    def __init__(self, objects: Objects) -> None:
        self._objects = objects
        self.attributes: dict[str, Attribute] = {}
        self.vitals: dict[str, Vital] = {}
        self.skills: dict[str, Skill] = {}
        self._stamps = Stamps()
        self._updates: dict[tuple[str, str], Fields] = {}

    @property
    def object(self) -> WorldObject:
        return self._objects.player

    @property
    def id(self) -> int | None:
        return self._objects.player_id

    @property
    def name(self) -> str | None:
        return self.object.name

    @property
    def properties(self) -> dict[str, Any]:
        return self.object.properties

    @property
    def level(self) -> int | None:
        return self.properties.get("level")

    @property
    def total_experience(self) -> int | None:
        return self.properties.get("total_experience")

    @property
    def available_experience(self) -> int | None:
        return self.properties.get("available_experience")

    @property
    def wielded(self) -> list[WorldObject]:
        return self._objects.holdings.wielded(self.object.id)

    @property
    def inventory(self) -> list[WorldObject]:
        """All that is carried and not wielded, by slot. Each pack is followed by its contents."""
        return list(self._carried())

    def _carried(self) -> Iterator[WorldObject]:
        contents, seen = self._objects.holdings.contents, {self.object}
        waiting = contents(self.object.id)[::-1]
        while waiting:
            if (item := waiting.pop()) not in seen:
                seen.add(item)
                yield item
                waiting += contents(item.id)[::-1]

    def _stat(self, group: str, key: str | int) -> Stat:
        name = str(key).removeprefix("max_").removesuffix("_attribute")
        if group == "skill":
            return self.skills.setdefault(name, Skill())
        if group == "vital":
            return self.vitals.setdefault(name, Vital())
        return self.attributes.setdefault(name, Attribute())

    @handles("Login_PlayerDescription")
    def _describe(self, message: Message, fields: Fields) -> None:
        for name, record in fields.get("attributes", {}).items():
            if name != "flags":
                self._stat("vital" if name in _VITALS else "attribute", name).take(record)
        for entry in fields.get("skills", {}).get("entries", ()):
            self._stat("skill", entry["key"]).take(entry["value"])
        # The description is long, so updates overtake it.
        for (group, key), record in self._updates.items():
            self._stat(group, key).take(record)
        self._updates.clear()

    @handles("Qualities_*UpdateAttribute*", "Qualities_*UpdateSkill*")
    def _update(self, message: Message, fields: Fields) -> None:
        group, member = _CHANGED[message.label.partition("Update")[2]]
        key, value = str(fields["key"]).removeprefix("max_"), fields["value"]
        if fields.get("object_id", self.id) == self.id and self._stamps.advance(
            (group, member, fields["key"]), fields["sequence"], message.time
        ):
            record = {member: value} if member else value
            self._stat(group, key).take(record)
            self._updates.setdefault((group, key), {}).update(record)


# By the end of a message's name: what it changes, and which member if not the whole record.
_CHANGED = {
    "Attribute": ("attribute", None),
    "AttributeLevel": ("attribute", "starting_value"),
    "Attribute2nd": ("vital", None),
    "Attribute2ndLevel": ("vital", "current"),
    "Skill": ("skill", None),
    "SkillLevel": ("skill", "ranks"),
    "SkillAC": ("skill", "advancement_class"),
}
