"""The objects of one run, each as it was first described."""

import math
from collections import Counter
from typing import NamedTuple

from acdissect.conformance.lifecycle import CREATE_PLAYER, step_of
from acdissect.conformance.placing import is_corner, is_fine, is_on_edge, is_outdoors, is_scattered
from acdissect.messages.commands import is_command
from acdissect.messages.message import Message
from acdissect.world.names import NAME_SOURCES, names_in, plain_name
from acdissect.world.objects import Objects
from acdissect.world.part import types_named
from acdissect.world.position import Point
from acdissect.world.world_object import PLAYER_IDS, WorldObject

CREATURES = ("creature", "npc", "vendor")  # kinds
STATIC_IDS = range(0x70000000, 0x80000000)
_OBITUARY = "Combat_HandlePlayerDeathEvent"
_CONJURING = 1.0  # seconds
_NORTH = (1, 0, 0, 0)
_MOTIONS = frozenset(
    types_named("Movement_PositionEvent", "Movement_SetObjectMovement")
    + types_named("Movement_*", direction="c2s")
)


class Sighting(NamedTuple):
    """An object as it was when first described; until then, only its name."""

    id: int
    frame: int
    name: str
    class_id: int | None = None
    holder: int = 0
    equip_mask: int = 0
    point: Point | None = None
    kind: str = ""  # as a `WorldObject` has it
    is_treasure: bool = False  # it has a workmanship
    slot: int | None = None  # in its container, unless it is put there as it is made
    faces_north: bool = False
    death: int = 0  # for a player's corpse that the run saw made, which of that player's deaths left it
    is_conjured: bool = False  # by the player's `@create`, and so no generator's choice


class SeenObjects:
    """Who appears in one run. An id stands for one object throughout."""

    def __init__(self, *, follows_motion: bool = False) -> None:
        """Motion is the bulk of all traffic, and no help in telling who is who."""
        self._skipped = frozenset() if follows_motion else _MOTIONS
        self.objects = Objects()
        self.sightings: dict[int, Sighting] = {}
        self._announced: dict[int, None] = {}
        self._played: dict[int, None] = {}
        self._player_names: set[str] = set()
        self._treasuries: set[int] = set()  # whatever holds an item of workmanship
        self._deaths: Counter[str] = Counter()  # by the name of the corpse
        self._unburied: set[str] = set()
        self._received: set[int] = set()
        self._conjured_until = -math.inf

    @property
    def own_ids(self) -> list[int]:
        """The characters that were played, in order."""
        return list(self._announced or self._played)

    def own_names(self) -> list[str]:
        return [name for one in self.own_ids if (name := self.objects.name_of(one))]

    def is_monsters_corpse(self, object_id: int) -> bool:
        corpse = self.sightings.get(object_id)
        if corpse is None or corpse.kind != "corpse":
            return False
        return plain_name(corpse.name.removeprefix("corpse of ")) not in self._player_names

    def is_a_monsters(self, object_id: int) -> bool:
        """Dice choose what a monster wields and drops, so the same class elsewhere is another object."""
        found = self.sightings.get(object_id)
        holder = self.sightings.get(found.holder) if found else None
        return holder is not None and (holder.kind == "creature" or self.is_monsters_corpse(holder.id))

    def is_drawn(self, object_id: int) -> bool:
        """A monster's, or in a chest with treasure."""
        found = self.sightings.get(object_id)
        holder = self.sightings.get(found.holder) if found else None
        in_chest = holder is not None and holder.kind == "fixture" and holder.id in self._treasuries
        return in_chest or self.is_a_monsters(object_id)

    def is_loot(self, object_id: int) -> bool:
        found = self.sightings.get(object_id)
        return found is not None and self.is_monsters_corpse(found.holder)

    def feed(self, message: Message) -> None:
        if message.type in self._skipped or message.duplicate:
            return
        self.objects.apply(message)
        if player := self.objects.player_id:
            self._played[player] = None
            if step_of(message) == CREATE_PLAYER:
                self._announced[player] = None
        if message.label == _OBITUARY and (victim := self.sightings.get(message.fields.get("object_id", 0))):
            self._deaths[corpse := f"corpse of {victim.name}"] += 1
            self._unburied.add(corpse)
        if is_command(message) and message.fields["text"].lower().startswith("@create"):
            self._conjured_until = message.time + _CONJURING
        if message.label == "Item_ServerSaysContainId":
            self._received.add(message.fields.get("object_id", 0))
        if message.type in NAME_SOURCES:
            for object_id, name in names_in(message):
                known = self.sightings.get(object_id)
                if known is None or known.class_id is None:
                    first = known or Sighting(object_id, message.frame, plain_name(name))
                    now = _described(first, self.objects.get(object_id))
                    if message.time <= self._conjured_until:
                        now = now._replace(is_conjured=True)
                    self.sightings[object_id] = now = (
                        now._replace(slot=None) if object_id in self._received else now
                    )
                    if now.kind == "corpse" and (corpse := now.name.replace(" +", " ")) in self._unburied:
                        self._unburied.remove(corpse)
                        self.sightings[object_id] = now._replace(death=self._deaths[corpse])
                    if now.is_treasure:
                        self._treasuries.add(now.holder)
                    if object_id in PLAYER_IDS:
                        self._player_names.add(first.name)


def _described(sighting: Sighting, found: WorldObject | None) -> Sighting:
    if found is None or found.class_id is None:
        return sighting
    holder = found.wielder_id or found.container_id or 0
    point = Point(*found.first_position[:4]) if found.first_position and not holder else None
    name = plain_name(found.name or "")
    facts = (found.class_id, holder, found.equip_mask, point, found.kind or "")
    faces_north = found.first_position is not None and found.first_position[4:] == _NORTH
    is_treasure = "workmanship" in found.properties
    return Sighting(sighting.id, sighting.frame, name, *facts, is_treasure, found.slot, faces_north)


def is_encounter(sighting: Sighting) -> bool:
    """A monster from the tables of encounters, even if its roll has fallen on six digits, as 1 in 1,000 does.

    They all face north. Of the monsters that ACE's world data places to so many digits, 1 in 80 does.
    """
    point = sighting.point
    if sighting.kind != "creature" or point is None:
        return False
    is_rolled = sighting.faces_north and is_outdoors(point.cell) and is_fine(point.x) and is_fine(point.y)
    return is_rolled or is_corner(point) or is_on_edge(point)


def is_wild(sighting: Sighting) -> bool:
    """A monster whose place dice have chosen."""
    point = sighting.point if sighting.kind == "creature" and sighting.id not in STATIC_IDS else None
    return point is not None and (is_scattered(point) or is_encounter(sighting))
