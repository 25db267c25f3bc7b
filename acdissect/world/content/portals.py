"""Where portals stand, and where those that the player went through lead."""

from dataclasses import dataclass
from typing import NamedTuple

from acdissect.messages.exchange import Exchange
from acdissect.messages.message import Message
from acdissect.schema.answers import STRAYS
from acdissect.schema.model import Fields
from acdissect.world.content.geography import distance
from acdissect.world.content.watcher import Report, Watcher
from acdissect.world.model import World
from acdissect.world.part import handles
from acdissect.world.position import Position, position_of
from acdissect.world.world_object import WorldObject

SUMMONED_PORTAL = 1955  # the one class of all those that players summon
_REACH = 8.0  # metres from the last report of a running player
_TOUCH = 4.0
_CLEARLY_NEARER = _STEP = 1.0
_OVERTAKEN = 1.0  # seconds by which the new position may come first
_ONE_TELEPORT = 5.0  # seconds between its announcement and the new position
_DYING = 20.0  # seconds from a death to the trip to the life stone
_USE = "Inventory_UseEvent"


@dataclass
class Portal:
    object: WorldObject
    position: Position
    destination: Position | None = None
    arrival: Message | None = None


class _Departure(NamedTuple):
    time: float
    portal: Portal | None


def _expects(exchange: Exchange, message: Message) -> bool:
    """An action also gets what merely comes just after it."""
    return exchange.reasons[exchange.answers.index(message)].part != STRAYS


class Portals(Watcher):
    """Reports each `Portal` at the end, with its CreateObject."""

    needs_answers = True

    def __init__(self, world: World, report: Report) -> None:
        super().__init__(world, report)
        self._portals: dict[tuple[int, Position], tuple[Message, Portal]] = {}
        self._stood: Position | None = None
        self._teleports: int | None = None
        self._left: Position | None = None  # where the player stood before the latest arrival
        self._arrival: Message | None = None
        self._departure: _Departure | None = None
        self._died = self._walked = -_DYING

    def finish(self) -> None:
        for message, portal in self._portals.values():
            self.report(message, portal)

    @handles("Item_CreateObject")
    def _create(self, message: Message, fields: Fields) -> None:
        found, physics = self.objects.get(fields["object_id"]), fields["physics"]
        if found is self.objects.player:
            self._stood, self._teleports = found.position, physics["teleport_sequence"]
        elif found and "portal" in fields["weenie"]["behavior"] and "position" in physics:
            class_id, position = fields["weenie"]["class_id"], position_of(physics["position"])
            key = (found.id if class_id == SUMMONED_PORTAL else class_id), position
            self._portals.setdefault(key, (message, Portal(found, position)))[1].object = found

    @handles("Movement_MoveToState", "Movement_AutonomousPosition", "Movement_Jump", direction="c2s")
    def _walk(self, message: Message, fields: Fields) -> None:
        if "position" in fields and self._teleports in (None, fields["teleport_sequence"]):
            position = position_of(fields["position"])
            if self._stood and distance(self._stood, position) > _STEP:
                self._walked = message.time
            self._stood, self._teleports = position, fields["teleport_sequence"]

    @handles("Combat_HandleVictimNotificationEventSelf")
    def _die(self, message: Message, fields: Fields) -> None:
        self._died = message.time

    @handles("Movement_PositionEvent", "Movement_PositionAndMovementEvent")
    def _move(self, message: Message, fields: Fields) -> None:
        if fields["object_id"] == self.objects.player_id:
            if self._teleports not in (None, fields["teleport_sequence"]):
                self._left, self._arrival = self._stood, message
            self._stood, self._teleports = position_of(fields["position"]), fields["teleport_sequence"]
            self._join()

    @handles("Effects_PlayerTeleport")
    def _teleport(self, message: Message, fields: Fields) -> None:
        """Its counter is of no use: ACE sends the new value, and retail the old."""
        if self._arrival and abs(message.time - self._arrival.time) > _OVERTAKEN:
            self._arrival = None
        start = self._left if self._arrival else self._stood
        self._departure = _Departure(message.time, self._entered(message, start))
        self._join()

    def _entered(self, message: Message, start: Position | None) -> Portal | None:
        """The portal, unless a recall, a spell, an NPC or death may be the cause."""
        standing = [portal for _, portal in self._portals.values() if not portal.object.deleted]
        reach = _REACH
        if self.exchange and _expects(self.exchange, message):
            action = self.exchange.action
            used = action.fields.get("object_id") if action.label == _USE else None
            if portal := next((one for one in standing if one.object.id == used), None):
                return portal
            # The player may have walked on from a door or a spell, into a portal.
            if not action.label.startswith((_USE, "Magic_")) or self._walked < action.time + _OVERTAKEN:
                return None
            reach = _TOUCH
        if start is None or message.time - self._died < _DYING:
            return None
        near = sorted(((distance(one.position, start), one) for one in standing), key=lambda pair: pair[0])
        if not near or near[0][0] > reach:
            return None
        rivals = (one for metres, one in near if metres - near[0][0] < _CLEARLY_NEARER)
        return near[0][1] if len({one.object.class_id for one in rivals}) == 1 else None

    def _join(self) -> None:
        departure, arrival = self._departure, self._arrival
        if departure and arrival:
            portal = departure.portal
            if abs(arrival.time - departure.time) <= _ONE_TELEPORT:
                self._arrival = None
                if portal and not portal.arrival:
                    portal.destination, portal.arrival = position_of(arrival.fields["position"]), arrival
            self._departure = None
