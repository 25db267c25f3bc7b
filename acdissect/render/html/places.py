"""What a page's map shows: where the player and the objects stood, and who teleported or died where."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from math import dist, inf

from acdissect.conformance.matching import Point, distance
from acdissect.messages.message import Message
from acdissect.render.html.columns import TICKS, stepped
from acdissect.render.records import Record
from acdissect.schema.model import Fields
from acdissect.world.part import Part, handles

_FARTHEST = 10_000  # metres from a landblock's corner; no map could show more, and `check` reports it
_LONGEST_STEP = 100  # metres between two positions, past which nobody has walked
_SAME_EVENT = 10  # seconds within which several messages tell of one death or teleport
_NEARBY = 20  # of the player's positions, before or after the news of a teleport
_CLIENT = 0  # in place of an id, for what the client says of its player

_Who = tuple[int, int]  # a session and an id
# By session and id, or None for the player: each spot's number among all, and among those of the record.
_Trails = dict[tuple[int, int | None], list[tuple[int, int]]]


@dataclass(slots=True)
class _Spot:
    index: int | None
    frame: int
    time: float
    session: int
    id: int
    point: Point
    teleports: int  # the object's counter
    leg: int  # how often its session's player had entered, or a teleport of it was told
    is_gone: bool = False  # it was picked up or deleted here


@dataclass(slots=True)
class _Event:
    index: int | None
    frame: int
    time: float
    session: int
    id: int | None  # None for the player
    before: int  # how many spots there were
    is_teleport: bool  # or else a death


class PlaceBook(Part):
    """Must be shown every message. Only those that are `added` are drawn."""

    def __init__(self, *, player_only: bool = False) -> None:
        self._player_only = player_only
        self._spots: list[_Spot] = []
        self._events: list[_Event] = []
        self._last: dict[_Who, _Spot] = {}
        self._played: set[_Who] = set()
        self._is_corpse: dict[_Who, bool] = {}  # one makes the motion of dying too
        self._legs: dict[int, int] = defaultdict(int)
        self._index: int | None = None

    def pass_over(self, message: Message) -> None:
        """Learns only who the player is."""
        if own := message.envelope.get("event_object_id"):
            self._played.add((message.session, own))

    def add(self, message: Message, index: int | None = None) -> None:
        self._index = index
        self.pass_over(message)
        self.apply(message)

    @handles("Login_CreatePlayer")
    def _enter(self, message: Message, fields: Fields) -> None:
        self._played.add((message.session, fields["object_id"]))
        self._legs[message.session] += 1

    @handles("Effects_PlayerTeleport")
    def _teleport(self, message: Message, fields: Fields) -> None:
        self._legs[message.session] += 1
        self._happen(message, None, is_teleport=True)

    @handles("Movement_MoveToState", "Movement_AutonomousPosition", "Movement_Jump", direction="c2s")
    def _walk(self, message: Message, fields: Fields) -> None:
        self._stand(message, _CLIENT, fields)

    @handles("Movement_PositionEvent", "Movement_PositionAndMovementEvent", "Movement_SetObjectMovement")
    def _move(self, message: Message, fields: Fields) -> None:
        if object_id := fields["object_id"]:
            self._stand(message, object_id, fields)
            command = fields.get("movement", {}).get("state", {}).get("forward_command")
            if command == "dead" and not self._is_corpse.get((message.session, object_id)):
                self._happen(message, object_id)

    @handles("Item_CreateObject", "Item_UpdateObject")
    def _describe(self, message: Message, fields: Fields) -> None:
        object_id, physics, weenie = fields["object_id"], fields["physics"], fields["weenie"]
        self._is_corpse[message.session, object_id] = "corpse" in weenie["behavior"]
        if object_id and not (physics.get("parent_id") or weenie.get("container_id")):
            self._stand(message, object_id, physics)

    @handles("Item_DeleteObject", "Inventory_PickupEvent", "Item_ServerSaysContainId")
    def _vanish(self, message: Message, fields: Fields) -> None:
        last = self._last.get((message.session, fields["object_id"]))
        if last and last.id != _CLIENT and not last.is_gone:
            self._keep(message, last.id, last.point, last.teleports, is_gone=True)

    @handles("Combat_HandleVictimNotificationEventSelf", "Combat_HandlePlayerDeathEvent")
    def _die(self, message: Message, fields: Fields) -> None:
        self._happen(message, fields.get("object_id"))

    def _happen(self, message: Message, object_id: int | None, *, is_teleport: bool = False) -> None:
        place = (self._index, message.frame, message.time, message.session)
        self._events.append(_Event(*place, object_id, len(self._spots), is_teleport))

    def _stand(self, message: Message, object_id: int, fields: Fields) -> None:
        if position := fields.get("position"):
            point = Point(position["cell_id"], *position["origin"].values())
            if point.cell and dist(point[1:], (0, 0, 0)) < _FARTHEST:  # which NaN is not
                self._keep(message, object_id, point, fields["teleport_sequence"])

    def _keep(
        self, message: Message, object_id: int, point: Point, teleports: int, *, is_gone: bool = False
    ) -> None:
        session = message.session
        last = self._last.get((session, object_id))
        if last and last.teleports != teleports and (session, object_id) in self._played:
            self._legs[session] += 1  # a faulty client's own counter does not tell
        place = (self._index, message.frame, message.time, session)
        spot = _Spot(*place, object_id, point, teleports, self._legs[session], is_gone)
        self._last[session, object_id] = spot
        self._spots.append(spot)

    def _is_own(self, session: int, object_id: int | None) -> bool:
        return not object_id or (session, object_id) in self._played

    def record(self) -> Record:
        """Spots as columns, in order of arrival. Events refer to them by number."""
        spots: list[_Spot] = []
        joined: list[bool] = []
        last: dict[_Who, _Spot] = {}
        trails: _Trails = defaultdict(list)
        for order, spot in enumerate(self._spots):
            is_own = self._is_own(spot.session, spot.id)
            if not (spot.is_gone if is_own else self._player_only):
                trails[spot.session, None if is_own else spot.id].append((order, len(spots)))
                joined.append(_follows(spot, last.get((spot.session, spot.id)), is_own))
                last[spot.session, spot.id] = spot
                spots.append(spot)
        columns: Record = {name: [getattr(spot, name) for spot in spots] for name in ("session", "id")}
        for name, scale in (("index", 1), ("frame", 1), ("time", TICKS)):
            columns[name] = stepped([getattr(spot, name) for spot in spots], scale)
        columns |= {name: [round(getattr(spot.point, name), 2) for spot in spots] for name in Point._fields}
        columns["track"] = [self._track(spot) for spot in spots]
        return {"spots": columns | {"joined": joined}, "events": list(self._placed_events(trails, spots))}

    def _placed_events(self, trails: _Trails, spots: list[_Spot]) -> Iterator[Record]:
        deaths: dict[tuple[int, int | None], float] = {}
        for event in self._events:
            who = (event.session, None if self._is_own(event.session, event.id) else event.id)
            cut = bisect_left(trails[who], (event.before, 0))
            earlier = [number for _, number in trails[who][max(0, cut - _NEARBY) : cut]]
            later = [number for _, number in trails[who][cut : cut + _NEARBY]]
            if event.is_teleport:
                yield from _teleport_ends(event, earlier, later, spots)
            elif earlier and abs(event.time - deaths.get(who, -inf)) > _SAME_EVENT:
                deaths[who] = event.time
                yield _event("death", event, earlier[-1])

    def _track(self, spot: _Spot) -> str:
        if self._is_own(spot.session, spot.id):
            return "client" if spot.id == _CLIENT else "server"
        return "gone" if spot.is_gone else "object"


def _follows(spot: _Spot, last: _Spot | None, is_own: bool) -> bool:
    """Whether the way between two positions was walked."""
    if last is None or last.is_gone or last.teleports != spot.teleports or (is_own and last.leg != spot.leg):
        return False
    return distance(last.point, spot.point) < _LONGEST_STEP


def _event(kind: str, event: _Event, spot: int, other: int | None = None) -> Record:
    return {"kind": kind, "index": event.index, "frame": event.frame, "spot": spot, "other": other}


def _teleport_ends(event: _Event, earlier: list[int], later: list[int], spots: list[_Spot]) -> list[Record]:
    """It ends where the server's counter changes, which may be just before the news or after it.

    The news itself is no guide: retail gives the old count in it, and ACE the new.
    """
    told = [one for one in (*earlier, *later) if spots[one].id != _CLIENT]
    changes = [one for last, one in pairwise(told) if spots[last].teleports != spots[one].teleports]
    end = min(changes, key=lambda one: abs(spots[one].time - event.time), default=None)
    if end is None or abs(spots[end].time - event.time) > _SAME_EVENT:
        end = next((one for one in (*told, *later) if one in later), None)
    start = next((one for one in reversed(earlier) if end is None or one < end), None)
    ends = (("departure", start, end), ("arrival", end, start))
    return [_event(kind, event, spot, other) for kind, spot, other in ends if spot is not None]
