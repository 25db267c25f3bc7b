"""The properties that messages give, under one set of names whatever their kind or source."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

from acdissect.messages.catalogue import SCHEMA
from acdissect.schema.model import Fields, MessageType
from acdissect.world.position import position_of

# Where two kinds use one name, the earlier keeps it.
KINDS = ("int64", "int", "string", "instance_id", "bool", "float", "data_id", "position")

# The fields of an object's description that are properties by another name, or by the same.
_DESCRIBED = {
    "burden": "encumbrance_val",
    "usable": "item_useable",
    "coverage": "clothing_priority",
    "radar_color": "radar_blip_color",
    "radar_behavior": "showable_on_radar",
    "material": "material_type",
    "hook_item_types": "hook_item_type",
    "cooldown_id": "shared_cooldown",
    **{f"{name}_id": name for name in ("icon", "icon_overlay", "icon_underlay", "spell")},
    **{f"{name}_id": name for name in ("house_owner", "monarch", "pet_owner")},
    **{name: name for name in ("plural_name", "items_capacity", "containers_capacity", "ammo_type", "value")},
    **{name: name for name in ("use_radius", "target_type", "ui_effects", "combat_use", "valid_locations")},
    **{name: name for name in ("structure", "max_structure", "stack_size", "max_stack_size", "hook_type")},
    **{name: name for name in ("workmanship", "cooldown_duration")},
}
_PHYSICAL = {
    "setup_id": "setup",
    "motion_table_id": "motion_table",
    "sound_table_id": "sound_table",
    "effect_table_id": "physics_effect_table",
    "scale": "default_scale",
    **{name: name for name in ("friction", "elasticity", "translucency")},
}
SYNONYMS = {field: name for field, name in (_DESCRIBED | _PHYSICAL).items() if field != name}
_WEENIE = SCHEMA.types["weenie_description::weenie"].by_id
_PROFILES = ("armor", "creature", "weapon", "hook", "armor_levels")


@lru_cache(maxsize=4096)
def property_name(kind: str, key: str | int) -> str:
    """The key's own name, or one such as `int_9001` if it has none or shares it with another kind."""
    earlier = (SCHEMA.enums[f"property_enums::{other}_property"] for other in KINDS[: KINDS.index(kind)])
    if isinstance(key, int) or any(key in keys.numbers for keys in earlier):
        return f"{kind}_{key}"
    return key


@cache
def holds_an_id(name: str) -> str | None:
    """`instance_id` or `data_id`, if the property is of that kind."""
    for kind in ("instance_id", "data_id"):
        key = name.removeprefix(f"{kind}_")
        known = key.isdigit() or key in SCHEMA.enums[f"property_enums::{kind}_property"].numbers
        if known and property_name(kind, int(key) if key.isdigit() else key) == name:
            return kind
    return None


@cache
def kind_changed_by(known: MessageType) -> str:
    keys = SCHEMA.types[known.type].by_id["key"].enum
    return keys.removeprefix("property_enums::").removesuffix("_property")


def listed_properties(fields: Fields) -> Iterator[tuple[str, Any]]:
    """From the tables of an appraisal or of the player's description."""
    for kind in KINDS:
        if table := fields.get(f"{kind}_properties"):
            for entry in table["entries"]:
                value = entry["value"]
                yield property_name(kind, entry["key"]), position_of(value) if kind == "position" else value


def described_properties(weenie: Fields, physics: Fields) -> dict[str, Any]:
    """Enums and flags become numbers, as they are in every other source of these properties."""
    found = {
        _DESCRIBED[name]: SCHEMA.number(_WEENIE[name], value)
        for name, value in weenie.items()
        if name in _DESCRIBED
    }
    return found | {key: physics[name] for name, key in _PHYSICAL.items() if name in physics}


def appraised_profiles(fields: Fields) -> dict[str, Any]:
    """The parts of an appraisal that are no properties."""
    profiles: dict[str, Any] = {name: fields[name] for name in _PROFILES if name in fields}
    if "spells" in fields:
        profiles["spells"] = [one["spell_id"] for one in fields["spells"] if not one["is_enchantment"]]
        profiles["enchantments"] = [one["spell_id"] for one in fields["spells"] if one["is_enchantment"]]
    return profiles
