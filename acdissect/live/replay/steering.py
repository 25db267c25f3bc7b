"""Walks where the server sends the player, if dice have put the goal where the recorded steps do not lead.

All here is in the recording's landblock, with the live run's ids.
"""

import math
from bisect import bisect_left
from operator import itemgetter
from typing import NamedTuple

from acdissect.conformance.diff.chance.facts import OUTCOMES, subject_of
from acdissect.conformance.landblocks import metres_between
from acdissect.conformance.placing import is_outdoors
from acdissect.live.link import NEVER
from acdissect.live.recorded.recording import Recording
from acdissect.live.replay.plan import PlannedRequest
from acdissect.messages import Message
from acdissect.messages.exchange import MOTION
from acdissect.schema.model import Fields
from acdissect.world.objects import Objects
from acdissect.world.position import LANDBLOCK_SIDE, Position, position_of
from acdissect.world.world_object import WorldObject

# In metres.
_CELL_SIDE = 24.0
_SAME_SPOT = 0.1
_AT_HAND = 0.5  # ACE's usual reach is 0.6
# A creature's size is not sent, and ACE's charge stalls if the two overlap. So these are tried in turn.
_AT_ARMS_LENGTH = (1.2, 2.0, 3.0, 0.7)
_CLOSING_IN = (1.2, 0.7, 0.2)  # a fight may have shifted its body from the place that is told
_MELEE = 4.0  # beyond which ACE does not repeat a swing
_FARTHEST = 60.0
_RANGE = 100.0  # beyond ACE's longest spell or shot
_SPEED = 6.0  # a second
# In seconds.
_GLANCE = 0.5  # between two looks at a goal that moves
_STALL = 2.0  # before the next distance is tried
_LONGEST_WALK = 15.0  # ACE then gives the action up

MELEE_ATTACK = "Combat_TargetedMeleeAttack"
_ENDS = ("Item_UseDone", "Combat_HandleAttackDoneEvent")
_GIFT = "Inventory_GiveObjectRequest"
_ENDS_OF_A_GIFT = ("Item_ServerSaysRemove", "Item_UpdateStackSize", "Character_ServerSaysAttemptFailed")


def _errand(message: Message, player: int) -> tuple[int, Position] | None:
    """The object that the server tells the player to walk to, and where that stands."""
    if message.label != MOTION or not message.is_readable or message.fields["object_id"] != player:
        return None
    movement = message.fields["movement"]
    is_walk = movement["movement_type"] == "move_to_object"
    return (movement["target_id"], position_of(movement["destination"])) if is_walk else None


def _errands(recording: Recording) -> list[tuple[float, Position]]:
    """When and where the recorded server sent its player."""
    players = {entry.player for entry in recording.entries}
    motions = (one for one in recording.messages if one.label == MOTION)
    own = ((one, player) for one in motions if (player := subject_of(one)) in players)
    return sorted((one.time, errand[1]) for one, player in own if (errand := _errand(one, player)))


def _beside(goal: Position, start: Position, metres: float) -> Position:
    """So far from the goal and facing it, on the side of `start`, but in the goal's landblock or room."""
    east = ((goal.cell_id >> 24) - (start.cell_id >> 24)) * LANDBLOCK_SIDE + goal.x - start.x
    north = ((goal.cell_id >> 16 & 0xFF) - (start.cell_id >> 16 & 0xFF)) * LANDBLOCK_SIDE + goal.y - start.y
    heading = math.atan2(east, north)
    x, y = goal.x - metres * math.sin(heading), goal.y - metres * math.cos(heading)
    cell_id = goal.cell_id
    if is_outdoors(cell_id):
        x, y = (min(max(one, 0.0), LANDBLOCK_SIDE - _SAME_SPOT) for one in (x, y))
        cell_id = (cell_id & ~0xFFFF) + 8 * int(x // _CELL_SIDE) + int(y // _CELL_SIDE) + 1
    return Position(cell_id, x, y, goal.z, math.cos(heading / 2), 0.0, 0.0, -math.sin(heading / 2))


def position_fields(place: Position) -> Fields:
    origin, rotation = dict(zip("xyz", place[1:4], strict=True)), dict(zip("wxyz", place[4:], strict=True))
    return {"cell_id": place.cell_id, "origin": origin, "rotation": rotation}


class _Walk(NamedTuple):
    target: int
    goal: Position  # as the server gave it
    last_seen: Position | None  # by then
    arrival: float
    is_charge: bool


class Steering:
    def __init__(self, objects: Objects, recorded: Objects, recording: Recording) -> None:
        self.due = NEVER  # of the next step
        self.target = 0  # the object for which the player has left the recorded path
        self.here: Position | None = None
        self.home: Position | None = None  # where the recording has the player
        self._objects, self._recorded = objects, recorded
        self._errands = _errands(recording)
        self._walk: _Walk | None = None
        self._is_untold = False  # the server may not know that the player is `here`

    def put_on_path(self, place: Position) -> None:
        self.home = self.here = place
        if self.target:  # a walk without one is kept in reserve, for when the recorded steps do not do
            self._walk, self.due = None, NEVER
        self.target, self._is_untold = 0, False

    def hear(self, message: Message, action: PlannedRequest | None) -> None:
        """`action` is the latest that may need a walk."""
        player = self._objects.player.id
        is_own = message.label == MOTION and message.fields.get("object_id") == player
        # The echo of a key press may be of one that was made before the action.
        is_given = action and action.request.label == _GIFT and message.label in _ENDS_OF_A_GIFT
        if message.label in _ENDS or is_given or (is_own and not message.fields.get("is_autonomous")):
            self._walk, self.due = None, NEVER
        if is_own and action and message.is_readable:
            self._stay_by_corpse(message.fields["movement"], action)
        if not (self.here and action and (errand := _errand(message, player))):
            return
        target, goal = errand
        if (metres := metres_between(self.here, goal)) > _FARTHEST:
            return
        is_charge = action.request.label == MELEE_ATTACK
        if self.target or not self._was_walked(action, goal):
            arrival = self.due = message.time + metres / _SPEED
            self.target = target
        elif is_charge and (
            blow := next((one for one in action.recorded.answers if one.label in OUTCOMES), None)
        ):
            # The monster runs too, and need not stop where it did.
            arrival = message.time + blow.time - action.request.time
            self.due = arrival + _STALL + _GLANCE
        else:
            return
        self._walk = _Walk(target, goal, self._place_of(target), arrival, is_charge)

    def _was_walked(self, action: PlannedRequest, goal: Position) -> bool:
        """Whether the recorded player was sent to that spot at about that time."""
        start, end = (
            bisect_left(self._errands, action.request.time + seconds, key=itemgetter(0))
            for seconds in (-_STALL, _LONGEST_WALK)
        )
        return any(metres_between(place, goal) <= _SAME_SPOT for _, place in self._errands[start:end])

    def _stay_by_corpse(self, movement: Fields, action: PlannedRequest) -> None:
        """One that is within reach needs no walk, but the recorded steps to it would lead away."""
        is_turn = movement["movement_type"] == "turn_to_object" and action.objects
        both = (
            (self._objects.get(movement["target_id"]), self._recorded.get(action.objects[0]))
            if is_turn
            else ()
        )
        places = [one.position for one in both if one and one.kind == "corpse" and one.position]
        is_elsewhere = len(places) == 2 and metres_between(*places) > _SAME_SPOT
        if is_elsewhere and self.here and metres_between(self.here, places[0]) <= _FARTHEST:
            self.target, self.here = movement["target_id"], _beside(places[0], self.here, _AT_HAND)
            self._is_untold = True

    def _place_of(self, object_id: int) -> Position | None:
        found = self._objects.get(object_id)
        return found.position if found else None

    def step(self, now: float) -> Position | None:
        """Where the player has come to, if that is news."""
        if not (self._walk and self.here) or now < self.due:
            return None
        self.target = self._walk.target
        goal, seen = self._walk.goal, self._place_of(self.target)
        goal = seen if seen and seen != self._walk.last_seen else goal
        late, found = now - self._walk.arrival, self._objects.get(self.target)
        self.due = now + _GLANCE if late < _LONGEST_WALK else NEVER
        attempt, is_charge = int(late / _STALL), self._walk.is_charge
        if not (found and "creature" in found.item_type):
            wanted = _AT_HAND
        elif is_charge:
            wanted = _AT_ARMS_LENGTH[attempt % len(_AT_ARMS_LENGTH)]
        else:
            wanted = _CLOSING_IN[min(attempt, len(_CLOSING_IN) - 1)]
        metres = metres_between(self.here, goal)
        is_there = (abs(metres - wanted) if attempt and is_charge else metres - wanted) <= _SAME_SPOT
        if metres > _FARTHEST or (is_there and not self._is_untold):
            return None
        self.here, self._is_untold = _beside(goal, self.here, wanted), False
        return self.here

    def has_left(self, target: WorldObject) -> bool:
        """Whether the player is too far away for any attack, as after dying."""
        return bool(self.here and target.position and metres_between(self.here, target.position) > _RANGE)

    def has_eluded(self, target: WorldObject) -> bool:
        """Whether an attack may have ended because its target was out of reach."""
        is_walking = bool(target.motion and str(target.motion.type).startswith("move_to"))
        is_far = bool(self.here and target.position and metres_between(self.here, target.position) > _MELEE)
        return target.id == self.target or is_walking or is_far

    def leads_away(self, named: list[int]) -> bool:
        """Whether an action names something on the ground other than the target."""
        found = filter(None, map(self._objects.get, set(named) - {self.target, self._objects.player.id}))
        return any(one.position and not (one.container_id or one.wielder_id) for one in found)
