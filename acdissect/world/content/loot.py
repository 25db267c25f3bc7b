"""What the corpses of each class of creature, and each class of chest, held when the player opened them."""

import math
from collections import deque
from dataclasses import dataclass, field

from acdissect.messages.message import Message
from acdissect.schema.model import Fields
from acdissect.world.content.geography import distance
from acdissect.world.content.inversion import is_rolled
from acdissect.world.content.sightings import CORPSE_NAME, is_content
from acdissect.world.content.watcher import Report, Watcher
from acdissect.world.model import World
from acdissect.world.part import handles
from acdissect.world.world_object import WorldObject

_NAMESAKES = 64  # the latest creatures of one name, among which a corpse finds its own


@dataclass
class Drop:
    """One class of item."""

    name: str
    is_rolled: bool
    holders: set[int] = field(default_factory=set)  # the openings that had it, by number
    amounts: list[int] = field(default_factory=list)


@dataclass
class LootTable:
    """One class of creature or chest."""

    holder: WorldObject
    opened: int = 0
    drops: dict[int, Drop] = field(default_factory=dict)


class Loot(Watcher):
    """Reports each `LootTable` at the end, with the first list of contents."""

    def __init__(self, world: World, report: Report) -> None:
        super().__init__(world, report)
        self._tables: dict[int | None, tuple[Message, LootTable]] = {}
        self._creatures: dict[str, deque[WorldObject]] = {}
        self._dead: dict[WorldObject, WorldObject] = {}  # by corpse
        self._opened: set[WorldObject] = set()
        self._listed: set[WorldObject] = set()
        self._awaited: dict[WorldObject, tuple[LootTable, int]] = {}

    def finish(self) -> None:
        for message, loot in self._tables.values():
            self.report(message, loot)

    @handles("Item_CreateObject")
    def _create(self, message: Message, fields: Fields) -> None:
        found, weenie = self.objects.get(fields["object_id"]), fields["weenie"]
        if found is None:
            return
        if found in self._awaited:
            _count(found, *self._awaited.pop(found))
        elif "creature" in weenie["item_type"]:
            self._creatures.setdefault(weenie["name"].lstrip("+"), deque(maxlen=_NAMESAKES)).append(found)
        elif "corpse" in weenie["behavior"] and (dead := self._whose(found)):
            self._dead.setdefault(found, dead)

    def _whose(self, corpse: WorldObject) -> WorldObject | None:
        """A corpse has only a name, which several classes and a player may share. The nearest is taken."""
        named = CORPSE_NAME.fullmatch(corpse.name or "")
        return min(
            reversed(self._creatures.get(named[1].lstrip("+"), ())) if named else (),
            key=lambda one: (
                distance(one.position, corpse.position) if one.position and corpse.position else math.inf
            ),
            default=None,
        )

    @handles("Item_OnViewContents")
    def _view(self, message: Message, fields: Fields) -> None:
        container = self.objects.get(fields["object_id"])
        if container is None or not (holder := self._holder(container)):
            return
        listed = filter(None, (self.objects.get(item["object_id"]) for item in fields["contents"]))
        items = [item for item in listed if item.first_container_id == container.id]  # not the player's own
        is_refilled = holder is container and items and self._listed.isdisjoint(items)
        if container in self._opened and not is_refilled:
            return
        self._opened.add(container)
        self._listed.update(items)
        loot = self._tables.setdefault(holder.class_id, (message, LootTable(holder)))[1]
        loot.opened += 1
        for item in items:
            if item.introduced:
                _count(item, loot, loot.opened)
            else:
                self._awaited[item] = loot, loot.opened

    def _holder(self, container: WorldObject) -> WorldObject | None:
        holder = self._dead.get(container, container)
        is_a_players = holder.name == "Storage" or not holder.properties.keys().isdisjoint(
            ("house_owner", "hook_item_type")
        )
        return holder if is_content(holder) and holder.kind != "item" and not is_a_players else None


def _count(item: WorldObject, loot: LootTable, opening: int) -> None:
    drop = loot.drops.setdefault(item.class_id or 0, Drop(item.name or "", is_rolled(item)))
    drop.holders.add(opening)
    drop.amounts.append(item.properties.get("stack_size", 1))
