"""The counters of objects: a server advances them, and a client echoes its character's."""

import struct
from collections import deque
from collections.abc import Hashable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from acdissect.conformance.rules.evidence import Delivery, SessionEvidence
from acdissect.conformance.rules.rule import Rule
from acdissect.messages.catalogue import SCHEMA
from acdissect.messages.message import Message
from acdissect.schema.model import Field, Fields, MessageType
from acdissect.world.counters import is_older
from acdissect.world.world_object import PLAYER_IDS

COUNTER_NOT_ECHOED = Rule(
    "counter-not-echoed",
    "warning",
    "The client's movement does not have the counters that the server last gave its character.",
    "Echoes the instance, server-control, teleport and force-position counters.",
    "Ignores them.",
)
COUNTER_NOT_RISING = Rule(
    "counter-not-rising",
    "warning",
    "An update repeats an object's counter, or takes it back.",
    "Advances it with each update.",
    ace_as_sender="Does the same, with one counter for each object and kind or property.",
)
COUNTER_BEHIND_CREATION = Rule(
    "counter-behind-creation",
    "warning",
    "An object's first update has a lower counter than the object was created with.",
    "Counts on from the values in CreateObject.",
    ace_as_sender="Does the same.",
)
WRONG_INSTANCE = Rule(
    "wrong-instance",
    "warning",
    "An update has another instance counter than the object was created with.",
    "Keeps it for an object's life.",
    ace_as_sender="Uses the number of logins for a player, and 0 for anything else.",
)
SHARED_COUNTER = Rule(
    "shared-counter",
    "warning",
    "Updates of different properties take their numbers from one counter.",
    "Counts each property apart, in 8 bits.",
    ace_as_sender="Counts each apart.",
)
NOT_AUTONOMOUS = Rule(
    "not-autonomous",
    "warning",
    "A movement is marked as started by the object's own client, and the object is no player.",
    "Marks only the movements that a player's client has reported.",
    ace_as_sender="Does the same.",
)

ECHOED = ("instance", "server_control", "teleport", "force_position")

# In seconds.
_OVERTAKING = 2  # within which a server's messages may swap places
_MEMORY = 60  # after which an object may have gone and come back
_MEMORY_OF_A_BYTE = 10  # after which 128 updates may have gone to others
_CREATION_FOLLOWS = 5

_LEAP = 4  # retail drops an update or two that a newer one has replaced
_MOST_OBJECTS, _MOST_COUNTERS = 4096, 1024


class _Counter(NamedTuple):
    field: Field
    bits: int
    key: Hashable  # in an object's table


class _Plan(NamedTuple):
    holder: str  # the field that has the counters, or nothing for the message itself
    instance: Field | None
    others: tuple[_Counter, ...]


@dataclass(slots=True)
class _Mark:
    """The message that gave a counter its value."""

    frame: int
    time: float
    connection: int
    sequence: int
    type: MessageType
    data: bytes | None  # None for a creation, which states every counter and advances none


_Table = dict[Hashable, tuple[int, _Mark]]


@cache
def _plan(known: MessageType) -> _Plan | None:
    owner = SCHEMA.types[known.type]
    inner = [
        (member.id, SCHEMA.types[member.shape.type])
        for member in owner.fields
        if member.shape and member.shape.type and not (member.is_list or member.condition)
    ]
    for holder, holding in (("", owner), *inner):
        if counters := [member for member in holding.fields if member.counter]:
            instance = next((member for member in counters if member.counter == "instance"), None)
            others = (_counter(known, member) for member in counters if member is not instance)
            return _Plan(holder, instance, tuple(others))
    return None


def has_counters(known: MessageType) -> bool:
    return _plan(known) is not None


def _counter(known: MessageType, member: Field) -> _Counter:
    # Retail's PlayerTeleport has the counter from before the trip, and ACE's the one from after it.
    stands_alone = member.rises and member.counter in ("property", "teleport")
    bits = 8 * struct.calcsize(member.shapes[0].format)
    return _Counter(member, bits, known.name if stands_alone else member.counter)


class Counters:
    def __init__(self, session: SessionEvidence) -> None:
        self._session = session
        self._objects: dict[int | None, _Table] = {}
        self._given: dict[str, deque[tuple[int, Delivery]]] = {}  # the latest changes of the player's
        self._private: tuple[object, object, int] = None, None, 0  # the latest type, key and counter

    def restart(self) -> None:
        self._objects.clear()
        self._given.clear()

    def forget_objects(self) -> None:
        self._objects.clear()

    def message(self, message: Message, known: MessageType) -> None:
        if plan := _plan(known):
            if message.direction == "s2c":
                self._from_server(message, known, plan)
            elif self._given:
                self._from_client(message, plan)

    def _table(self, object_id: int | None) -> _Table:
        table = self._objects.get(object_id)
        if table is None or len(table) > _MOST_COUNTERS:
            if len(self._objects) >= _MOST_OBJECTS:
                self._objects = dict(list(self._objects.items())[_MOST_OBJECTS // 2 :])
            table = self._objects[object_id] = {}
        return table

    def _from_server(self, message: Message, known: MessageType, plan: _Plan) -> None:
        fields, player = message.fields, self._session.player
        values = fields[plan.holder] if plan.holder else fields
        subject = fields.get("object_id", player)
        data = None if plan.holder else message.data
        mark = _Mark(message.frame, message.time, message.connection, message.sequence, known, data)
        table = self._table(subject)
        if data is None:
            table.clear()
        if values.get("is_autonomous") and subject not in PLAYER_IDS:
            self._session.add(
                self._session.about(NOT_AUTONOMOUS, message, "is_autonomous is set."), "content"
            )
        if member := plan.instance:
            whose = fields[member.counter_of] if member.counter_of else subject
            value, last = values[member.id], table.get("instance")
            is_known = (
                whose == subject
                and last
                and last[0] == value
                and (subject != player or "instance" in self._given)
            )
            if not is_known and not self._instance(message, whose, value, mark) and whose == subject:
                return
        for member, bits, key in plan.others:
            value = values[member.id]
            if member.counter == "property":
                if "object_id" not in fields:
                    self._look_for_sharing(message, value, table.get((key, fields.get("key"))))
                key = key, fields.get("key")
            last = table.get(key)
            if subject == player and member.counter in ECHOED:
                changes = self._given.get(member.counter)
                if not changes or changes[-1][0] != value:
                    self._give(member.counter, value)
            if last and last[0] == value and not member.rises and member.counter != "server_control":
                continue  # a counter that is only stated again
            has_risen = last is None or 0 < (value - last[0]) % (1 << bits) < 1 << (bits - 1)
            if last and last[1].data is None and member.rises and data is not None:
                has_risen = self._is_behind_creation(message, member, *last) or has_risen
            if last and not has_risen and (value != last[0] or _rises(member, fields)):
                has_risen = self._judge(message, member, bits, *last)
            if has_risen:
                table[key] = value, mark

    def _is_behind_creation(self, message: Message, member: Field, created: int, mark: _Mark) -> bool:
        """Judges the first update of a counter."""
        session, value = self._session, message.fields[member.id]
        if message.time - mark.time <= _OVERTAKING or not self._follows(message, mark):
            return False
        session.doubts.chances[COUNTER_BEHIND_CREATION.name, message.name] += 1
        if is_behind := is_older(value, created):
            what = f"{member.id} is {value}, and the object was created with {created}."
            session.hold(session.about(COUNTER_BEHIND_CREATION, message, what), mark.frame, "retail")
        return is_behind

    def _look_for_sharing(self, message: Message, value: int, last: tuple[int, _Mark] | None) -> None:
        """The player sees every update of a private property, so its counter has no reason to leap."""
        before, self._private = self._private, (message.type, message.fields.get("key"), value)
        if not last or before[0] is not message.type or before[1] == self._private[1]:
            return
        self._session.doubts.chances[SHARED_COUNTER.name, message.name] += 1
        if _LEAP <= (value - last[0]) % 256 < 128 and before[2] == (value - 1) % 256:
            what = f"The counter of {self._private[1]} leaps to follow on from that of {before[1]}."
            self._session.hold(self._session.about(SHARED_COUNTER, message, what), last[1].frame, "content")

    def _follows(self, message: Message, mark: _Mark) -> bool:
        """Whether the server surely sent the message after the marked one."""
        session = self._session
        if session.is_late or message.connection != mark.connection:
            return False
        return session.is_turbine or message.sequence > mark.sequence

    def _judge(self, message: Message, member: Field, bits: int, last: int, mark: _Mark) -> bool:
        """Judges a counter that has not risen. Gives whether to count on from its value."""
        value, passed = message.fields[member.id], message.time - mark.time
        if passed > (_MEMORY if bits > 8 or value == last else _MEMORY_OF_A_BYTE):
            return True
        if not self._follows(message, mark):
            return message.connection != mark.connection and passed > _OVERTAKING
        if value != last:
            if passed <= _OVERTAKING:
                return False
            what = f"{member.id} went back from {last} to {value}."
        else:
            is_news = member.rises and mark.type is message.type and mark.data != message.data
            # Retail repeats an appearance on request, and may send a creation's state once more.
            is_repeat = self._session.is_turbine and (member.counter == "appearance" or mark.data is None)
            if not is_news and (passed <= _OVERTAKING or is_repeat):
                return False
            what = f"{member.id} is still {value}, as in the last {mark.type.name}."
        self._session.hold(self._session.about(COUNTER_NOT_RISING, message, what), mark.frame, "retail")
        return True

    def _instance(self, message: Message, whose: int | None, value: int, mark: _Mark) -> bool:
        """Whether the message is about the instance that is known."""
        session, table = self._session, self._table(whose)
        known = table.setdefault("instance", (value, mark))
        created, creation = known
        if whose == session.player:
            self._give("instance", value)
        if created == value:
            return True
        if creation.data is not None:  # its creation is not in the capture
            table.clear()
            return False
        is_settled = not session.is_turbine or message.time - creation.time > _OVERTAKING
        # An object that is out of sight may be made anew, and retail then updates it before creating it.
        may_be_new = session.is_turbine and whose != session.player and is_older(created, value)
        if is_settled and not may_be_new and self._follows(message, creation):
            what = f"The instance is {value}, and the object was created as instance {created}."
            session.hold(
                session.about(WRONG_INSTANCE, message, what),
                creation.frame,
                "retail",
                due=message.time + _CREATION_FOLLOWS,
                unless=lambda: table.get("instance") is not known,
            )
        return False

    def _give(self, kind: str, value: int) -> None:
        changes = self._given.get(kind) or self._given.setdefault(kind, deque(maxlen=8))
        last = changes[-1][0] if changes else None
        if last is None or (value != last and (kind == "instance" or is_older(last, value))):
            changes.append((value, self._session.delivery()))

    def _from_client(self, message: Message, plan: _Plan) -> None:
        for member in (plan.instance, *(counter.field for counter in plan.others)):
            if member and (changes := self._given.get(member.counter)):
                value = message.fields[member.id]
                if value != changes[-1][0] and not self._session.is_late:
                    self._judge_echo(message, member, value, changes)

    def _judge_echo(
        self, message: Message, member: Field, value: int, changes: deque[tuple[int, Delivery]]
    ) -> None:
        session, (latest, delivery) = self._session, changes[-1]
        if member.counter == "instance" and any(given == value for given, _ in changes):
            return  # the server contradicts itself
        if is_older(value, latest):
            # The first change that the client has missed. A character keeps its instance from the start.
            missed = next(delivery for given, delivery in changes if is_older(value, given))
            if member.counter != "instance" and not missed.arrived_before(message.time):
                return
        what = f"{member.id} is {value}, and the server gave {latest}."
        session.hold(
            session.about(COUNTER_NOT_ECHOED, message, what),
            delivery.frame,
            # The retail client drops a movement that a newer one has overtaken, and its counter with it.
            "content" if session.is_turbine and member.counter == "server_control" else None,
            due=message.time + _OVERTAKING,
            unless=lambda: any(given == value and at.frame > message.frame for given, at in changes),
        )


def _rises(member: Field, fields: Fields) -> bool:
    """A movement that the server starts takes control from the client once more."""
    return member.rises or (member.counter == "server_control" and fields.get("is_autonomous") is False)
