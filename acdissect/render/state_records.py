"""The world as one JSON document. The text of `state` is made from the same document."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict
from typing import Any

from acdissect.render.records import Record
from acdissect.world.model import World
from acdissect.world.tables import OBJECTS, object_row, plain_properties
from acdissect.world.world_object import WorldObject

_OBJECT_KEYS = [column.name for column in OBJECTS.columns]


def _object(world: World, found: WorldObject) -> Record:
    """The row of `export objects`, and what is true only of a moment."""
    record = dict(zip(_OBJECT_KEYS, object_row(world, found, None), strict=True))
    del record["file"], record["session"]
    return record | {
        "health_fraction": found.health_fraction,
        "motion": found.motion and found.motion._asdict(),
    }


def _objects(world: World, objects: Iterable[WorldObject]) -> list[Record]:
    return [_object(world, found) for found in objects]


def _player(world: World) -> Record:
    player, position = world.player, world.player.object.position
    return {
        "id": player.id,
        "name": player.name,
        "level": player.level,
        "total_experience": player.total_experience,
        "available_experience": player.available_experience,
        "teleloc": position and position.teleloc,
        "attributes": {name: {"base": one.base} | asdict(one) for name, one in player.attributes.items()},
        "vitals": {name: asdict(one) for name, one in player.vitals.items()},
        "skills": {name: asdict(one) for name, one in sorted(player.skills.items())},
        "properties": plain_properties(player.properties),
    }


def _allegiance(world: World) -> Record | None:
    allegiance = world.allegiance
    if allegiance.monarch is None:
        return None
    return {
        **{
            key: getattr(allegiance, key)
            for key in ("name", "motd", "rank", "total_members", "total_vassals")
        },
        "monarch_id": allegiance.monarch.id,
        "members": [
            asdict(member) | {"depth": depth, "passup_percent": member.passup_percent}
            for depth, member in allegiance.tree()
        ],
    }


def _fellowship(world: World) -> Record | None:
    fellowship = world.fellowship
    members = [fellow._asdict() for fellow in fellowship.members.values()]
    record: Record = {"name": fellowship.name, "leader_id": fellowship.leader_id, **fellowship.settings}
    return record | {"members": members} if members else None


def _vendors(world: World) -> list[Record]:
    records = []
    for vendor in world.vendors.by_id.values():
        terms, position = vendor._asdict(), vendor.object.position
        del terms["object"]
        terms["stock"] = [
            {"id": item.id, "name": item.name, "class_id": item.class_id}
            | {"amount": amount, "value": value, "price": price}
            for item, amount, value, price in vendor.stock
        ]
        who = {"id": vendor.object.id, "name": vendor.object.name, "teleloc": position and position.teleloc}
        records.append(who | terms)
    return records


PARTS: dict[str, Callable[[World], Any]] = {
    "player": _player,
    "inventory": lambda world: {
        "wielded": _objects(world, world.player.wielded),
        "carried": _objects(world, world.player.inventory),
    },
    "spells": lambda world: sorted(world.magic.spell_book),
    "enchantments": lambda world: [one._asdict() for _, one in sorted(world.magic.enchantments.items())],
    "combat": lambda world: {**world.combat.totals, "events": [one._asdict() for one in world.combat.events]},
    "chat": lambda world: [line._asdict() for line in world.chat.lines],
    "allegiance": _allegiance,
    "fellowship": _fellowship,
    "vendors": _vendors,
    "objects": lambda world: _objects(world, (found for found in world.objects if not found.deleted)),
}


def state_record(
    world: World, file: str | None, parts: Sequence[str], chosen: Sequence[WorldObject]
) -> Record:
    """With neither `parts` nor `chosen` objects, every part."""
    record: Record = {"file": file, "session": world.session, "frame": world.frame, "time": world.time}
    record |= {name: PARTS[name](world) for name in PARTS if name in parts or not (parts or chosen)}
    if chosen:
        record["objects"] = [
            _object(world, found) | {"contents": [one.id for one in world.objects.held_by(found)]}
            for found in dict.fromkeys(chosen)
        ]
    return record
