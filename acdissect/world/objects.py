"""The objects of one session: their lifetimes, descriptions, places and properties."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from acdissect.errors import AcdissectError
from acdissect.messages.catalogue import SCHEMA
from acdissect.messages.message import Message
from acdissect.schema.model import Fields
from acdissect.text import printable, suggestion
from acdissect.world.counters import is_older
from acdissect.world.holdings import Holdings
from acdissect.world.lifetimes import Lifetimes
from acdissect.world.names import NAME_SOURCES, is_called, names_in, stock_description
from acdissect.world.part import Part, handles
from acdissect.world.position import Position, position_of
from acdissect.world.properties import (
    appraised_profiles,
    described_properties,
    kind_changed_by,
    listed_properties,
    property_name,
)
from acdissect.world.world_object import WorldObject, motion_of

EQUIP_MASKS = SCHEMA.enums[SCHEMA.types["weenie_description::weenie"].by_id["location"].flags]
_COUNTERS = [one.id for one in SCHEMA.types["object_physics::physics"].fields if one.role == "counter"]
_POSITION_COUNTERS = ("position_sequence", "teleport_sequence", "force_position_sequence")
_MOTION_COUNTERS = ("movement_sequence", "server_control_sequence")
_PLACING = {"container", "wielder", "current_wielded_location"}


@lru_cache(maxsize=4096)
def _shared(*flags: str | int) -> tuple[str | int, ...]:
    """Many objects have the same flags, and can have the same tuple."""
    return flags


def _advance(found: WorldObject, counters: tuple[str, ...], fields: Fields, time: float) -> bool:
    """Takes the counters from a message, unless the first shows that the message is stale."""
    if not found.stamps.advance(counters[0], fields[counters[0]], time, 16):
        return False
    for name in counters:
        found.counters[name] = fields[name]
    return True


def _stand(found: WorldObject, position: Position) -> None:
    found.position = position
    found.first_position = found.first_position or position


class Objects(Part):
    """Iterates over every object in order of first mention, deleted ones too."""

    def __init__(self) -> None:
        self.lifetimes = Lifetimes()
        self.holdings = Holdings()

    def __iter__(self) -> Iterator[WorldObject]:
        return iter(self.lifetimes.all)

    def __len__(self) -> int:
        return len(self.lifetimes.all)

    def get(self, object_id: int) -> WorldObject | None:
        """The latest object with this id, even if it has been deleted."""
        return self.lifetimes.latest.get(object_id)

    def named(self, name: str) -> list[WorldObject]:
        """Every object with this name, in any case. It may be a glob."""
        return [found for found in self if found.name and is_called(found.name, (name,))]

    def find(self, key: int | str) -> list[WorldObject]:
        """Every object that has had this id or has this name. Raises AcdissectError if there is none."""
        if isinstance(key, int):
            matches, problem = [found for found in self if found.id == key], f"has the id 0x{key:08X}"
        else:
            matches, problem = self.named(key), f"is called '{key}'"
        if not matches:
            hint = "" if isinstance(key, int) else suggestion(key, {one.name for one in self if one.name})
            raise AcdissectError(printable(f"no object seen so far {problem}{hint}"))
        return matches

    def held_by(self, holder: WorldObject) -> list[WorldObject]:
        """What it wields, then what it contains."""
        if holder is not self.get(holder.id):
            return []
        return self.holdings.wielded(holder.id) + self.holdings.contents(holder.id)

    def name_of(self, object_id: int) -> str | None:
        found = self.get(object_id)
        return found.name if found else self.lifetimes.heard.get(object_id)

    @property
    def player(self) -> WorldObject:
        return self.lifetimes.player

    @property
    def player_id(self) -> int | None:
        return self.lifetimes.player.id or None

    def apply(self, message: Message) -> None:
        if message.duplicate:
            return
        if not self.lifetimes.player.id:
            self.lifetimes.identify_player(message.envelope.get("event_object_id", 0), message)
        Part.apply(self, message)
        if message.type in NAME_SOURCES:
            for object_id, name in names_in(message):
                self.lifetimes.hear(object_id, name)

    @handles("Login_EnterGame_ServerReady")
    def _ready(self, message: Message, fields: Fields) -> None:
        self._log_out(message)

    @handles("Login_SendEnterWorld", direction="c2s")
    def _enter(self, message: Message, fields: Fields) -> None:
        self._log_out(message)
        self.lifetimes.identify_player(fields["object_id"], message)

    @handles("Login_CreatePlayer")
    def _create_player(self, message: Message, fields: Fields) -> None:
        if fields["object_id"] != self.player_id:
            self._enter(message, fields)

    def _log_out(self, message: Message) -> None:
        if self.player_id:
            self._end(self.player, message)
            self.lifetimes.forget_player()

    def _end(self, found: WorldObject, message: Message) -> None:
        if not found.deleted:
            self.holdings.unlist(found)
            found.deleted_frame, found.deleted_time = message.frame, message.time

    def _succeed(self, old: WorldObject, message: Message) -> WorldObject:
        self._end(old, message)
        return self.lifetimes.begin(old.id, message)

    def _instance(self, message: Message, fields: Fields, key: str = "object_id") -> WorldObject | None:
        """The object that a message with an instance counter is about; None for an earlier instance."""
        found, instance = self.lifetimes.mention(fields[key], message), int(fields["instance_sequence"])
        known = found.counters.get("instance_sequence", instance)
        if known != instance and found is not self.player:
            if is_older(instance, known):
                return None
            found = self._succeed(found, message)
        found.counters["instance_sequence"] = instance
        return found

    @handles("Item_CreateObject")
    def _create(self, message: Message, fields: Fields) -> None:
        found = self.lifetimes.mention(fields["object_id"], message)
        if self.lifetimes.is_another(found, fields):
            found = self._succeed(found, message)
        if found.introduced:
            found.stamps.clear()  # a server that loads an object anew starts its counters again
        else:
            found.created_frame, found.created_time = message.frame, message.time
        self._describe(found, message, fields)

    @handles("Item_UpdateObject")
    def _update(self, message: Message, fields: Fields) -> None:
        found = self.lifetimes.reappear(fields["object_id"], message)
        for key in [key for key in found.stamps if key not in _COUNTERS]:
            del found.stamps[key]
        self._describe(found, message, fields)

    def _describe(self, found: WorldObject, message: Message, fields: Fields) -> None:
        """A description is long, so updates overtake it. What they have stamped stays."""
        weenie, physics, time = fields["weenie"], fields["physics"], message.time
        self._take_weenie(found, weenie, physics)
        for name in _COUNTERS:
            if not found.stamps.is_stale(name, physics[name], time, 16):
                found.counters[name] = physics[name]
        if _advance(found, ("state_sequence",), physics, time):
            found.physics_state = _shared(*physics["state"])
        if "movement" in physics and _advance(found, _MOTION_COUNTERS, physics, time):
            found.motion = motion_of(physics["movement"])
        if _PLACING.isdisjoint(found.stamps):
            if weenie.get("wielder_id"):
                self.holdings.wield(
                    found, weenie["wielder_id"], EQUIP_MASKS.number(weenie.get("location", 0))
                )
            elif weenie.get("container_id"):
                self.holdings.put(found, weenie["container_id"])
            elif "position" in physics:
                self.holdings.release(found)
        position = position_of(physics["position"]) if "position" in physics else None
        if found.created_frame == message.frame:
            found.first_position = position or found.first_position
        if _advance(found, _POSITION_COUNTERS, physics, time):
            found.parent_id = physics.get("parent_id")
            if position and not found.container_id:
                _stand(found, position)

    def _take_weenie(self, found: WorldObject, weenie: Fields, physics: Fields) -> None:
        found.name, found.class_id = weenie["name"], weenie["class_id"]
        found.item_type, found.behavior = _shared(*weenie["item_type"]), _shared(*weenie["behavior"])
        if found.slot is None:
            found.in_pack_slot = "container" in found.item_type or "requires_pack_slot" in found.behavior
        for name, value in described_properties(weenie, physics).items():
            if name not in found.stamps:
                found.properties[name] = value

    @handles("Vendor_VendorInfo")
    def _stock(self, message: Message, fields: Fields) -> None:
        vendor = self.lifetimes.mention(fields["object_id"], message)
        for sold in self.holdings.contents(vendor.id):
            self.holdings.release(sold)
        for item in fields["items"]:
            found = self.lifetimes.reappear(item["object_id"], message)
            if weenie := stock_description(item):
                if found.class_id not in (None, weenie["class_id"]) and found is not self.player:
                    found = self._succeed(found, message)
                self._take_weenie(found, weenie, {})
            self.holdings.put(found, vendor.id)

    @handles("Item_DeleteObject")
    def _delete(self, message: Message, fields: Fields) -> None:
        if found := self._instance(message, fields):
            self._end(found, message)

    @handles("Item_ServerSaysRemove")
    def _remove(self, message: Message, fields: Fields) -> None:
        self._end(self.lifetimes.mention(fields["object_id"], message), message)

    @handles("Movement_PositionEvent", "Movement_PositionAndMovementEvent", "Movement_SetObjectMovement")
    def _move(self, message: Message, fields: Fields) -> None:
        if found := self._instance(message, fields):
            if "position" in fields and _advance(found, _POSITION_COUNTERS, fields, message.time):
                _stand(found, position_of(fields["position"]))
                found.parent_id = None
            if "movement" in fields and _advance(found, _MOTION_COUNTERS, fields, message.time):
                found.motion = motion_of(fields["movement"])

    @handles("Movement_MoveToState", "Movement_AutonomousPosition", "Movement_Jump", direction="c2s")
    def _walk(self, message: Message, fields: Fields) -> None:
        player, teleports = self.lifetimes.player, int(fields["teleport_sequence"])
        # Until it hears of a teleport, the client goes on reporting the old place.
        if "position" in fields and not is_older(
            teleports, player.counters.get("teleport_sequence", teleports)
        ):
            _stand(player, position_of(fields["position"]))

    @handles("Movement_VectorUpdate", "Item_ObjDescEvent", "Item_SetState", "Inventory_PickupEvent")
    def _change(self, message: Message, fields: Fields) -> None:
        counter = next(name for name in _COUNTERS if name in fields and name != "instance_sequence")
        if (found := self._instance(message, fields)) and _advance(found, (counter,), fields, message.time):
            if counter == "state_sequence":
                found.physics_state = _shared(*fields["state"])
            elif counter == "position_sequence":
                found.position = found.parent_id = None

    @handles("Item_ParentEvent")
    def _attach(self, message: Message, fields: Fields) -> None:
        found = self.lifetimes.mention(fields["object_id"], message)
        # The instance counter is the parent's.
        if self._instance(message, fields, "parent_id") and _advance(
            found, ("position_sequence",), fields, message.time
        ):
            found.parent_id, found.position = fields["parent_id"], None

    @handles("Item_ServerSaysContainId")
    def _contain(self, message: Message, fields: Fields) -> None:
        found = self.lifetimes.reappear(fields["object_id"], message)
        self.holdings.release(found)
        found.in_pack_slot = fields["container_kind"] != "item"
        if fields["container_id"]:
            self.holdings.put(found, fields["container_id"], fields["slot"])

    @handles("Item_ServerSaysMoveItem")
    def _drop(self, message: Message, fields: Fields) -> None:
        self.holdings.release(self.lifetimes.mention(fields["object_id"], message))

    @handles("Item_WearItem")
    def _wear(self, message: Message, fields: Fields) -> None:
        found = self.lifetimes.reappear(fields["object_id"], message)
        self.holdings.wield(found, self.player.id, EQUIP_MASKS.number(fields["location"]))

    @handles("Item_OnViewContents")
    def _view(self, message: Message, fields: Fields) -> None:
        self._fill(self.lifetimes.reappear(fields["object_id"], message), message, fields["contents"])

    def _fill(self, container: WorldObject, message: Message, contents: list[Fields]) -> None:
        items = [
            (self.lifetimes.reappear(item["object_id"], message), item["container_kind"] != "item")
            for item in contents
        ]
        self.holdings.fill(container.id, items)

    @handles("Login_PlayerDescription")
    def _describe_player(self, message: Message, fields: Fields) -> None:
        player = self.player
        for name, value in listed_properties(fields):
            if name not in player.stamps:
                self._set(player, name, value)
        self._fill(player, message, fields["contents"])
        for worn in self.holdings.wielded(player.id):
            self.holdings.release(worn)
        for item in fields["equipment"]:
            self._wear(message, item)

    @handles("Item_SetAppraiseInfo")
    def _appraise(self, message: Message, fields: Fields) -> None:
        found = self.lifetimes.mention(fields["object_id"], message)
        found.appraised_frame = message.frame
        for name, value in listed_properties(fields):
            self._set(found, name, value)
        for name, value in appraised_profiles(fields).items():
            found.profiles[name] = found.profiles.get(name, {}) | value if isinstance(value, dict) else value
        if (creature := fields.get("creature")) and creature["max_health"]:
            found.health_fraction = creature["health"] / creature["max_health"]

    @handles("Combat_QueryHealthResponse")
    def _health(self, message: Message, fields: Fields) -> None:
        self.lifetimes.mention(fields["object_id"], message).health_fraction = fields["health_fraction"]

    @handles("Item_UpdateStackSize")
    def _restack(self, message: Message, fields: Fields) -> None:
        found = self.lifetimes.mention(fields["object_id"], message)
        if found.stamps.advance("stack", fields["sequence"], message.time):
            known, size = found.properties, fields["stack_size"]
            if "encumbrance_val" in known and known.get("stack_size"):  # the whole stack's
                known["encumbrance_val"] = known["encumbrance_val"] * size // known["stack_size"]
            known.update(stack_size=size, value=fields["value"])

    @handles(
        *(
            f"Qualities_*Update{kind}"
            for kind in ("Int", "Int64", "Bool", "Float", "String", "*Id", "Position")
        ),
        "Qualities_*Remove*",
    )
    def _change_property(self, message: Message, fields: Fields) -> None:
        assert message.type
        found = self.lifetimes.mention(fields["object_id"], message) if "object_id" in fields else self.player
        kind, value = kind_changed_by(message.type), fields.get("value")
        name = property_name(kind, fields["key"])
        if found.stamps.advance(name, fields["sequence"], message.time):
            self._set(found, name, position_of(value) if value and kind == "position" else value)

    def _set(self, found: WorldObject, name: str, value: Any) -> None:
        """None removes a property."""
        if name == "name":
            found.name = value or found.name
        elif name == "current_wielded_location":
            found.equip_mask = (value or 0) & 0xFFFFFFFF
        elif name == "container" and value:
            self.holdings.put(found, value)
        elif name == "wielder" and value:
            self.holdings.wield(found, value, found.equip_mask)
        elif name in _PLACING:
            if found.container_id if name == "container" else found.wielder_id:
                self.holdings.release(found)
        elif value is None:
            found.properties.pop(name, None)
        else:
            found.properties[name] = value
