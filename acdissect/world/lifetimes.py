"""Which object an id stands for. Servers reuse ids, and a capture may start after an object did."""

from acdissect.messages.message import Message
from acdissect.schema.model import Fields
from acdissect.world.names import NO_OBJECT, ObjectNames
from acdissect.world.world_object import WorldObject

_FIRST_DYNAMIC_ID = 0x80000000
# A deletion travels on another queue than the last news of an object, and may overtake it by this much.
_OVERTAKING_SECONDS = 2.0


class Lifetimes:
    def __init__(self) -> None:
        self.all: list[WorldObject] = []
        self.latest: dict[int, WorldObject] = {}
        self.heard = ObjectNames()  # of ids that no object has yet: speakers, friends, characters
        self.player = WorldObject(0, 0, 0.0)
        self.logouts = 0

    def begin(self, object_id: int, message: Message) -> WorldObject:
        found = WorldObject(object_id, message.frame, message.time)
        if object_id not in self.latest:
            found.name = self.heard.get(object_id)
        if object_id not in NO_OBJECT:
            self.latest[object_id] = found
            self.all.append(found)
        return found

    def mention(self, object_id: int, message: Message) -> WorldObject:
        return self.latest.get(object_id) or self.begin(object_id, message)

    def reappear(self, object_id: int, message: Message) -> WorldObject:
        """For a message which shows that the object exists: a deleted object's id is in use again."""
        found = self.mention(object_id, message)
        gone = found.deleted_time is not None and message.time - found.deleted_time > _OVERTAKING_SECONDS
        return self.begin(object_id, message) if gone and found is not self.player else found

    def is_another(self, found: WorldObject, created: Fields) -> bool:
        """Whether a CreateObject with this object's id is for a new one, not for one back in view."""
        weenie = created["weenie"]
        return found is not self.player and (
            found.deleted
            or found.instance not in (None, created["physics"]["instance_sequence"])
            or found.class_id not in (None, weenie["class_id"])
            or (found.introduced and found.id >= _FIRST_DYNAMIC_ID and found.name != weenie["name"])
        )

    def hear(self, object_id: int, name: str) -> None:
        found = self.latest.get(object_id)
        if found is None:
            self.heard.add(object_id, name)
        elif found.name is None:
            found.name = name

    def identify_player(self, object_id: int, message: Message) -> None:
        """Gives the player its id, and keeps what was learnt of it without one."""
        if object_id in NO_OBJECT:
            return
        nameless, known = self.player, self.latest.get(object_id)
        if known and not known.deleted:
            known.properties |= nameless.properties
            known.stamps |= nameless.stamps
            known.position = nameless.position or known.position
            known.first_position = known.first_position or nameless.first_position
            self.player = known
        else:
            nameless.first_frame, nameless.first_time = message.frame, message.time
            nameless.name = nameless.name or (known.name if known else self.heard.get(object_id))
            self.latest[object_id] = nameless
            self.all.append(nameless)
        nameless.id = object_id

    def forget_player(self) -> None:
        self.player = WorldObject(0, 0, 0.0)
        self.logouts += 1
