"""A character's course through the world, as its client reports it."""

import math
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from acdissect.conformance.rules.evidence import Delivery, SessionEvidence
from acdissect.conformance.rules.geometry import mix_up
from acdissect.conformance.rules.rule import Doubt, Rule
from acdissect.messages.catalogue import SCHEMA
from acdissect.messages.message import Message
from acdissect.schema.model import Fields, MessageType
from acdissect.world.counters import is_older
from acdissect.world.position import LANDBLOCK_SIDE, Point, distance

POSITION_JUMP = Rule(
    "position-jump",
    "warning",
    "The client's position does not continue from its last one, or from where the server put it.",
    "Starts where the server puts the character, and moves on at up to about 20 m/s.",
    "Refuses a step of over 50 m that crosses more than one landblock. Otherwise it tries to walk there.",
)
WRONG_HEADING = Rule(
    "wrong-heading",
    "warning",
    "The character keeps moving forward in another direction than it faces.",
    "Faces north with no rotation, and turns to the west as z grows.",
    "Takes the rotation as it is, so others see the character run sideways, and it must turn to attack.",
)
NEVER_ON_GROUND = Rule(
    "never-on-ground",
    "warning",
    "The client says that its character is in the air, and it never lands.",
    "Sets the contact flag unless the character is jumping, falling or in portal space.",
    "Never learns a safe place for the character, and may put it back when it climbs.",
)
JUMP_NOT_UPWARD = Rule(
    "jump-not-upward",
    "warning",
    "A jump has no upward velocity.",
    "Sends the velocity as right, forward and up, and rises at 2.6 m/s or more.",
    "Takes the velocity as it is, so others see no jump.",
)

# Metres, and metres a second. Reports that were sent a second apart may arrive together.
_STEP, _SPEED, _FALLING_SPEED = 25, 25, 50
_SAME_PLACE, _ELSEWHERE = 2, 8
_LONGEST_FLIGHT, _FEWEST_IN_FLIGHT = 60, 20  # seconds and reports
_FEWEST_STRIDES, _FEWEST_HEADINGS, _HEADING_ERROR = 6, 3, 10
_ENOUGH_STRIDES = 30  # that go the way the character faces
_FORWARD = ("walk_forward", "run_forward")
# The direction of travel for each heading, in degrees clockwise from north.
_HEADING_MIX_UPS: dict[str, Callable[[float], float]] = {
    "": lambda heading: heading,
    "it turns the wrong way: z has the wrong sign": lambda heading: -heading,
    "its angle counts from the east, not the north": lambda heading: heading + 90,
    "its angle counts from the west, not the north": lambda heading: heading - 90,
    "it faces backwards": lambda heading: heading + 180,
    "east and north are swapped": lambda heading: 90 - heading,
    "w and z are swapped": lambda heading: 180 - heading,
    "its angle counts the wrong way from the west": lambda heading: 270 - heading,
}


class _Fix(NamedTuple):
    """Where the character was said to be."""

    point: Point
    time: float
    frame: int
    teleport: int
    force: int


def _fix(message: Message, values: Fields) -> _Fix:
    position = values["position"]
    point = Point(position["cell_id"], *position["origin"].values())
    counters = values["teleport_sequence"], values["force_position_sequence"]
    return _Fix(point, message.time, message.frame, *counters)


def has_fix(known: MessageType) -> bool:
    fields = SCHEMA.types[known.type].by_id
    return "physics" in fields or {"position", "teleport_sequence"} <= fields.keys()


def _can_reach(start: Point, end: Point, seconds: float) -> bool:
    across = distance(start, Point(end.cell, end.x, end.y, start.z))
    return across <= _STEP + _SPEED * seconds and abs(end.z - start.z) <= _STEP + _FALLING_SPEED * seconds


class Whereabouts:
    def __init__(self, session: SessionEvidence) -> None:
        self._session = session
        self._flights: dict[str, list[Message]] = {}  # by name: the reports since the last on the ground
        self._landed: set[str] = set()
        self._strides: Counter[str | None] = Counter()  # by the mix-up that explains them
        self._headings: set[int] = set()
        self._is_heading_known = False
        self.restart()

    def restart(self) -> None:
        self._server: _Fix | None = None  # the latest that it gave
        self._placed: Delivery | None = None  # a creation or teleport that the client has not yet followed
        self._client: _Fix | None = None
        self._free_at = 0.0  # when the character left portal space
        self._stride: tuple[Point, float] | None = None  # a place and heading, while it goes straight on
        self._is_ahead = False

    def arrived(self, message: Message) -> None:
        self._free_at = message.time

    def message(self, message: Message, known: MessageType, in_portal: bool) -> None:
        fields, session = message.fields, self._session
        if message.direction == "s2c":
            if fields["object_id"] == session.player:
                self._from_server(message, fields.get("physics", fields))
            return
        if "velocity" in fields and "position" in fields and fields["velocity"]["z"] <= 0:
            hint = " Most likely y is up." if fields["velocity"]["y"] > 0 == fields["velocity"]["z"] else ""
            session.report(JUMP_NOT_UPWARD, message, f"velocity.z is {fields['velocity']['z']:.3g}.{hint}")
        if "position" in fields and not session.is_late:
            fix = _fix(message, fields)
            # In portal space, the retail client may still report the place that it has left.
            last = self._client
            if not (in_portal and last and _can_reach(last.point, fix.point, fix.time - last.time)):
                self._continue(message, fix)
            self._client = fix
            if not in_portal and "velocity" not in fields:
                self._touch(message, known.name)
                if not self._is_heading_known:
                    self._face(message, fix.point)

    def _from_server(self, message: Message, values: Fields) -> None:
        if "position" not in values:
            return
        fix, last = _fix(message, values), self._server
        if last and is_older(fix.teleport, last.teleport):
            return
        if last.teleport != fix.teleport if last else values is not message.fields:
            self._placed = self._session.delivery()
        self._server = fix

    def _continue(self, message: Message, fix: _Fix) -> None:
        server, client, point = self._server, self._client, fix.point
        if server and not self._placed and distance(point, server.point) <= _ELSEWHERE:
            return  # nearly always
        if (
            server
            and self._placed
            and (fix.teleport == server.teleport or self._placed.arrived_before(fix.time))
        ):
            self._placed, client = None, None
        if server and is_older(server.teleport, fix.teleport):
            return  # the capture has not yet shown where the server put it
        if server and not self._placed and distance(point, server.point) > _ELSEWHERE:
            is_fresh = not client or fix.time - server.time < 1
            if is_fresh and (hint := mix_up(point, lambda at: distance(at, server.point) < _SAME_PLACE)):
                self._blame(message, fix, server, "the server", hint, "content" if client else None)
                return
        if client and (client.teleport, client.force) != (fix.teleport, fix.force) and not server:
            return
        if client and _can_reach(client.point, point, fix.time - client.time):
            return
        if server and _can_reach(server.point, point, fix.time - max(server.time, self._free_at)):
            return
        if last := client or server:
            self._blame(message, fix, last, "the client" if client else "the server", "", None)

    def _blame(self, message: Message, fix: _Fix, last: _Fix, who: str, hint: str, doubt: Doubt) -> None:
        metres, session = distance(fix.point, last.point), self._session
        if not math.isfinite(metres):
            return  # which has a finding of its own
        hint = hint or mix_up(fix.point, lambda at: distance(at, last.point) < _ELSEWHERE)
        what = f"It is {metres:,.0f} m from where {who} had the character, in frame {last.frame}.{hint}"
        before = self._server

        def was_moved() -> bool:
            """A capture may show the server's packet only after the client's answer to it."""
            now = self._server
            return bool(now and (not before or (now.teleport, now.force) != (before.teleport, before.force)))

        finding = session.about(POSITION_JUMP, message, what)
        session.hold(finding, last.frame, doubt, due=message.time + 1, unless=was_moved)

    def _touch(self, message: Message, name: str) -> None:
        fields = message.fields
        if fields.get("on_ground") or "on_ground" in fields.get("contact_flags", ()):
            self._landed.add(name)
            self._flights.pop(name, None)
            return
        flight = self._flights.setdefault(name, [])
        flight.append(message)
        if len(flight) >= _FEWEST_IN_FLIGHT:
            if message.time - flight[0].time >= _LONGEST_FLIGHT:
                self._report_flight(self._flights.pop(name))
            else:
                del flight[_FEWEST_IN_FLIGHT - 1 : -1]

    def _report_flight(self, flight: list[Message]) -> None:
        for message in flight:
            self._session.report(NEVER_ON_GROUND, message, "It says that the character is not on the ground.")

    def finish(self) -> None:
        for name, flight in self._flights.items():
            # Nothing that flies keeps its height.
            heights = {round(message.fields["position"]["origin"]["z"], 2) for message in flight}
            places = {tuple(message.fields["position"]["origin"].values()) for message in flight}
            is_long = len(flight) >= 5 and flight[-1].time - flight[0].time > 15
            if name not in self._landed and (is_long or len(places) > len(heights)):
                self._report_flight(flight)

    def _face(self, message: Message, point: Point) -> None:
        rotation = message.fields["position"]["rotation"]
        heading = -2 * math.degrees(math.atan2(rotation["z"], rotation["w"]))
        if self._stride and abs(heading - self._stride[1]) < 1:
            self._count_stride(message, self._stride[0], point, heading)
        if state := message.fields.get("state"):
            is_straight = "sidestep_command" not in state and "turn_command" not in state
            is_forward = state.get("forward_command") in _FORWARD and state.get("forward_speed", 1) > 0
            self._is_ahead = is_straight and is_forward
        is_upright = abs(rotation["x"]) + abs(rotation["y"]) < 0.1
        self._stride = (point, heading) if self._is_ahead and is_upright else None

    def _count_stride(self, message: Message, start: Point, end: Point, heading: float) -> None:
        east = ((end.cell >> 24) - (start.cell >> 24)) * LANDBLOCK_SIDE + end.x - start.x
        north = ((end.cell >> 16 & 0xFF) - (start.cell >> 16 & 0xFF)) * LANDBLOCK_SIDE + end.y - start.y
        if not 1 < math.hypot(east, north) < _STEP:
            return
        travel, strides = math.degrees(math.atan2(east, north)), self._strides
        strides[None] += 1
        for name, direction in _HEADING_MIX_UPS.items():
            strides[name] += abs((direction(heading) - travel + 180) % 360 - 180) < _HEADING_ERROR
        self._headings.add(round(heading % 360 / 20))
        name = max(_HEADING_MIX_UPS, key=strides.__getitem__)
        # Walls turn a character aside, but not in the same way whichever way it faces.
        is_clear = strides[name] >= max(_FEWEST_STRIDES, 0.7 * strides[None], 3 * strides[""])
        self._is_heading_known = not name and strides[name] >= _ENOUGH_STRIDES
        if name and is_clear and len(self._headings) >= _FEWEST_HEADINGS:
            self._is_heading_known = True
            what = f"It faces {heading % 360:.0f} degrees and has moved towards {travel % 360:.0f}."
            what += f" By {strides[name]} of {strides[None]} steps, most likely {name}."
            self._session.report(WRONG_HEADING, message, what)
