"""The tables of `export` and of the index. Each is defined once, here or in `content/tables.py`."""

from collections.abc import Iterator
from typing import Any

from acdissect.messages.catalogue import SCHEMA
from acdissect.messages.message import Message
from acdissect.world.chat import Chat
from acdissect.world.combat import Combat
from acdissect.world.content.tables import CONTENT_TABLES
from acdissect.world.model import World
from acdissect.world.objects import EQUIP_MASKS
from acdissect.world.part import types_named
from acdissect.world.position import Position, position_of
from acdissect.world.properties import appraised_profiles, listed_properties
from acdissect.world.rows import PLACE, WHO, Row, RowInputs, Table, columns, place_cells, word
from acdissect.world.vendors import origin_of
from acdissect.world.world_object import WorldObject, motion_of

_MATERIALS = SCHEMA.enums["item_enums::material_type"].names
_NO_MOTION = (None,) * 4


def _flags(flags: Any) -> str | None:
    return "|".join(flag if isinstance(flag, str) else hex(flag) for flag in flags) if flags else None


def _summary(properties: dict[str, Any]) -> Row:
    get, material = properties.get, properties.get("material_type")
    return (
        *(get("level"), get("value"), get("encumbrance_val"), get("armor_level")),
        word(_MATERIALS.get(material, material) if material else None),
        *(get("long_desc") or get("short_desc"), get("use"), get("inscription")),
    )


def plain_properties(properties: dict[str, Any]) -> dict[str, Any]:
    return {key: value._asdict() if type(value) is Position else value for key, value in properties.items()}


def object_row(world: World, found: WorldObject, file: str | None) -> Row:
    """It cites the object's CreateObject, or else the first mention."""
    holder_id = found.container_id or found.wielder_id
    return (
        *(
            file,
            found.created_frame or found.first_frame,
            found.created_time or found.first_time,
            world.session,
        ),
        *(found.id, found.name, found.class_id, found.kind, _flags(found.item_type), _flags(found.behavior)),
        *(found.introduced, found.first_frame, found.appraised_frame, found.deleted_frame, found.instance),
        *(found.first_container_id, found.container_id, found.slot, found.wielder_id),
        _flags(found.equip_mask and EQUIP_MASKS.flag_names(found.equip_mask)),
        world.objects.name_of(holder_id) if holder_id else None,
        found.properties.get("stack_size"),
        *_summary(found.properties),
        *place_cells(found.position),
        found.first_position and found.first_position.teleloc,
        *(plain_properties(found.properties), found.profiles),
    )


def _appraisals(source: RowInputs, message: Message) -> Iterator[Row]:
    fields = message.fields
    found = source.world.objects.get(fields["object_id"])
    properties = dict(listed_properties(fields))
    yield (
        *source.identity(found),
        *(source.class_id(found), bool(fields["success"])),
        *_summary(properties),
        *(properties, appraised_profiles(fields)),
    )


def _vendors(source: RowInputs, message: Message) -> Iterator[Row]:
    vendor = source.world.vendors.by_id[message.fields["object_id"]]
    for item, amount, value, price in vendor.stock:
        if source.is_new((vendor.object.id, item)):
            yield (
                *source.identity(item),
                *(item.class_id, _flags(item.item_type), amount, item.properties.get("stack_size")),
                *(value, price, vendor.currency_name or None, vendor.currency_class_id),
                *source.identity(vendor.object),
                *(source.class_id(vendor.object), vendor.sell_rate, vendor.buy_rate),
                *place_cells(vendor.object.position),
                origin_of(item, amount, vendor.object),
            )


def _spawns(source: RowInputs, message: Message) -> Iterator[Row]:
    physics, weenie = message.fields["physics"], message.fields["weenie"]
    found = source.world.objects.get(message.fields["object_id"])
    is_held = physics.get("parent_id") or weenie.get("wielder_id") or weenie.get("container_id")
    is_first = found is not None and found.created_frame == message.frame
    if found and is_first and "position" in physics and not is_held and source.is_new(found):
        yield found.id, found.name, found.class_id, found.kind, *place_cells(position_of(physics["position"]))


def _chat(source: RowInputs, message: Message) -> Iterator[Row]:
    if lines := source.world.chat.lines:
        line, player = lines.pop(), source.world.objects.player
        speaker = (
            source.identity(player) if line.direction == "c2s" else source.identity_of(line.id, line.name)
        )
        target = source.identity_of(line.target_id, line.target_name)
        yield line.direction, line.kind, *speaker, *target, line.channel, line.text_type, line.text


def _combat(source: RowInputs, message: Message) -> Iterator[Row]:
    one = source.world.combat.events.pop()
    kill = source.world.combat.latest_kill if one.kind == "kill" else None
    yield (
        one.kind,
        *(
            (source.later(kill, "id"), source.later(kill, "name"))
            if kill
            else source.identity_of(one.id, one.name)
        ),
        *(one.damage, _flags(one.damage_type), one.severity, one.is_critical, word(one.body_part)),
        *(_flags(one.attack_conditions), one.health_fraction, one.spell_id),
        *source.identity_of(one.killer_id),
        one.text,
    )


def _movement(source: RowInputs, message: Message) -> Iterator[Row]:
    fields, objects = message.fields, source.world.objects
    sent = message.direction == "c2s"
    motion: Row = _NO_MOTION
    if "movement" in fields or "state" in fields:
        kind, stance, command, target_id = motion_of(fields.get("movement", fields))
        motion = str(kind), word(stance), word(command), target_id
    velocity = fields.get("velocity")
    yield (
        *(message.direction, _MOVEMENTS[message.label]),
        *source.identity(objects.player if sent else objects.get(fields["object_id"])),
        *place_cells(position_of(fields["position"]) if "position" in fields else None),
        *(velocity.values() if velocity else (None, None, None)),
        *motion[:3],
        *source.identity_of(motion[3]),
    )


_MOVEMENTS = {
    "Movement_PositionEvent": "position",
    "Movement_AutonomousPosition": "position",
    "Movement_SetObjectMovement": "motion",
    "Movement_PositionAndMovementEvent": "motion",
    "Movement_MoveToState": "motion",
    "Movement_VectorUpdate": "velocity",
    "Movement_Jump": "jump",
}
_SUMMARY = "level value burden armor_level material:text description:text use:text inscription:text"

OBJECTS = Table(
    "objects",
    columns(
        f"""{WHO} class_id kind:text item_type:text behavior:text
        introduced:bool first_frame appraised_frame deleted_frame instance
        first_container_id:id container_id:id slot wielder_id:id wielded_at:text holder_name:text
        stack_size {_SUMMARY} {PLACE} first_teleloc:text properties:json profiles:json"""
    ),
    frozenset(types_named("Item_CreateObject")),
    None,
)
_OF_MESSAGES = (
    Table(
        "appraisals",
        columns(f"{WHO} class_id success:bool {_SUMMARY} properties:json profiles:json"),
        frozenset(types_named("Item_SetAppraiseInfo")),
        _appraisals,
    ),
    Table(
        "vendors",
        columns(
            f"""{WHO} class_id item_type:text amount stack_size value price currency:text currency_class_id
            vendor_id:id vendor_name:text vendor_class_id sell_rate:float buy_rate:float {PLACE}
            origin:text"""
        ),
        frozenset(types_named("Vendor_VendorInfo")),
        _vendors,
    ),
    Table("spawns", columns(f"{WHO} class_id kind:text {PLACE}"), OBJECTS.types, _spawns),
    Table(
        "chat",
        columns(
            f"""direction:text kind:text {WHO} target_id:id target_name:text
            channel:text text_type:text text:text"""
        ),
        frozenset(Chat.handlers),
        _chat,
    ),
    Table(
        "combat",
        columns(
            f"""kind:text {WHO} damage damage_type:text severity:float is_critical:bool body_part:text
            attack_conditions:text health_fraction:float spell_id killer_id:id killer_name:text text:text"""
        ),
        frozenset(Combat.handlers),
        _combat,
    ),
    Table(
        "movement",
        columns(
            f"""direction:text kind:text {WHO} {PLACE} velocity_x:float velocity_y:float velocity_z:float
            movement_type:text stance:text command:text target_id:id target_name:text"""
        ),
        frozenset(types_named(*_MOVEMENTS) + types_named(*_MOVEMENTS, direction="c2s")),
        _movement,
    ),
)
TABLES = {table.name: table for table in (OBJECTS, *_OF_MESSAGES, *CONTENT_TABLES)}
