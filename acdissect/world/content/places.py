"""What stands in each landblock: fixtures by their ids, and the points where things spawn."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from acdissect.messages.message import Message
from acdissect.schema.model import Fields
from acdissect.world.content.geography import (
    STATIC_IDS,
    Moves,
    distance,
    landblock_of,
    moved,
    static_ids,
    tidy_position,
)
from acdissect.world.content.inversion import is_rolled
from acdissect.world.content.portals import SUMMONED_PORTAL
from acdissect.world.content.sightings import is_content
from acdissect.world.content.tally import Tally, Trust, Vote, cite
from acdissect.world.content.watcher import Report, Watcher
from acdissect.world.model import World
from acdissect.world.part import handles
from acdissect.world.position import Position, position_of
from acdissect.world.world_object import WorldObject, motion_of

# In metres.
_SAME_SPOT = 0.25
_SCATTER = {"creature": 12.0, "npc": 300.0, "vendor": 300.0}  # how far from its point one may be seen
_ARMS_LENGTH = 3.0
_STOOPING = 3.0  # seconds from a player's motion to the item that it drops

_DROPS = ("Inventory_DropItem", "Inventory_StackableSplitTo3D")
_CONJURES = re.compile(r"[@/](?:create(?!inst)|ci\b|spawn)", re.IGNORECASE)


class Stand(NamedTuple):
    class_id: int
    position: Position


class SpawnPoint:
    """One place of one thing at a time."""

    def __init__(self, static_id: int | None, kind: str, vote: Vote) -> None:
        self.static_id = static_id
        self.kind = kind
        self.tally = Tally()  # of stands
        self.tally.add(vote)
        self.stand: Stand = vote.value

    def absorb(self, other: "SpawnPoint") -> None:
        self.static_id = self.static_id or other.static_id
        self.tally.merge(other.tally)
        self.stand = self.tally.best.value

    def is_same_spot(self, other: "SpawnPoint", *, any_class: bool) -> bool:
        """One generator may choose among several classes."""
        mine, theirs = self.stand, other.stand
        both_spawn = self.kind == other.kind == "creature" and not (self.static_id or other.static_id)
        is_alike = mine.class_id == theirs.class_id or (any_class and both_spawn)
        return is_alike and distance(mine.position, theirs.position) <= _SAME_SPOT

    def nearest(self, points: Iterable["SpawnPoint"]) -> "SpawnPoint | None":
        """Of those from which this may have wandered or been scattered."""
        reach, stand = _SCATTER.get(self.kind, 0.0), self.stand
        alike = (one for one in points if one.stand.class_id == stand.class_id and not one.static_id)
        best = min(alike, key=lambda one: distance(one.stand.position, stand.position), default=None)
        return best if best and distance(best.stand.position, stand.position) <= reach else None


@dataclass
class Landblock:
    number: int
    time: float
    points: list[SpawnPoint] = field(default_factory=list)

    def merge(self, other: "Landblock") -> None:
        """Two visits see the same points, so each of theirs is paired with at most one of ours."""
        self.time = max(self.time, other.time)
        free = dict.fromkeys(self.points)
        by_id = {point.static_id: point for point in free if point.static_id}
        unpaired = other.points
        for find in (
            lambda point: by_id.get(point.static_id),
            lambda point: next((one for one in free if one.is_same_spot(point, any_class=False)), None),
            lambda point: next((one for one in free if one.is_same_spot(point, any_class=True)), None),
            lambda point: None if point.static_id else point.nearest(free),
        ):
            waiting, unpaired = unpaired, []
            for point in waiting:
                if ours := find(point):
                    ours.absorb(point)
                    free.pop(ours, None)
                else:
                    unpaired.append(point)
        self.points += unpaired


class Places(Watcher):
    """Reports each `Landblock` at the end, with the first message about it."""

    needs_answers = True

    def __init__(self, world: World, report: Report, moves: Moves) -> None:
        super().__init__(world, report)
        self._landblocks: dict[int, tuple[Message, Landblock]] = {}
        self._moves = moves
        self._fixed: dict[int, SpawnPoint] = {}
        self._occupants: dict[SpawnPoint, WorldObject] = {}
        self._met: set[WorldObject] = set()
        self._stooped: dict[WorldObject, float] = {}

    def finish(self) -> None:
        for message, landblock in self._landblocks.values():
            self.report(message, landblock)

    @handles("Movement_SetObjectMovement")
    def _move(self, message: Message, fields: Fields) -> None:
        found = self.objects.get(fields["object_id"])
        if (
            found
            and found.kind == "player"
            and str(motion_of(fields["movement"]).command).startswith("pickup")
        ):
            self._stooped = {
                one: time for one, time in self._stooped.items() if message.time - time <= _STOOPING
            }
            self._stooped[found] = message.time

    @handles("Item_CreateObject")
    def _create(self, message: Message, fields: Fields) -> None:
        found, physics = self.objects.get(fields["object_id"]), fields["physics"]
        if found is None or found in self._met:
            return
        self._met.add(found)
        position = tidy_position(position_of(physics["position"])) if "position" in physics else None
        if position is None or not is_content(found) or _is_held(fields):
            return
        if found.id not in STATIC_IDS and self._is_passing(found, position, message):
            return
        stand = Stand(fields["weenie"]["class_id"], moved(position, self._moves))
        trust = Trust.DOUBTFUL if _is_under_way(physics) else Trust.PLAIN
        number = landblock_of(stand.position)
        static_id = None
        if found.id in static_ids(landblock_of(position)):
            static_id = static_ids(number)[found.id - static_ids(landblock_of(position)).start]
        point = SpawnPoint(static_id, found.kind or "", Vote(stand, trust, cite(message), detail=found.name))
        landblock = self._landblocks.setdefault(number, (message, Landblock(number, message.time)))[1]
        if known := self._fixed.get(static_id) if static_id else self._respawned(point, landblock):
            known.absorb(point)
        else:
            landblock.points.append(known := point)
        if static_id:
            self._fixed[static_id] = known
        self._occupants[known] = found

    def _respawned(self, point: SpawnPoint, landblock: Landblock) -> SpawnPoint | None:
        for known in landblock.points:
            if known.is_same_spot(point, any_class=False):
                return known
        vacant = [one for one in landblock.points if one.kind == point.kind and self._occupants[one].deleted]
        return next(
            (one for one in vacant if one.is_same_spot(point, any_class=True)), None
        ) or point.nearest(vacant)

    def _is_passing(self, found: WorldObject, position: Position, message: Message) -> bool:
        """Whether play put it there."""
        action = self.exchange and self.exchange.action
        if action and (action.label in _DROPS or _CONJURES.match(action.fields.get("text", ""))):
            return True
        known = found.properties
        if found.kind == "projectile" or found.class_id == SUMMONED_PORTAL or "pet_owner" in known:
            return True
        if found.kind == "fixture":  # a spell that has struck, or an arrow that has missed
            return "missile_weapon" in found.item_type or (not found.item_type and "spell" in known)
        return found.kind == "item" and bool(
            found.first_container_id
            or is_rolled(found)
            or known.get("stack_size", 1) > 1
            or ("missile_weapon" in found.item_type and "max_stack_size" in known)
            or any(
                message.time - time <= _STOOPING
                and one.position
                and distance(one.position, position) <= _ARMS_LENGTH
                for one, time in self._stooped.items()
            )
        )


def _is_held(created: Fields) -> bool:
    weenie = created["weenie"]
    return bool(created["physics"].get("parent_id") or weenie.get("wielder_id") or weenie.get("container_id"))


def _is_under_way(physics: Fields) -> bool:
    if "movement" not in physics:
        return False
    motion = motion_of(physics["movement"])
    return str(motion.type).startswith("move_to") or motion.command in ("walk_forward", "run_forward")
