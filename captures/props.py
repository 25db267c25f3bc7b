"""The fields of the samples' larger messages. Names and values are invented."""

from typing import Any

from acdissect.messages.catalogue import SCHEMA
from acdissect.transport.headers import Fields

MARKET = 0xA9B40019
LIFESTONE = 0xA9B3002A

COINS = 500
EXPERIENCE = 400
STRENGTH = 60
BREAD_PRICE = 15

STANDING = {
    "movement_type": "interpreted_state",
    "flags": [],
    "stance": "non_combat",
    "state": {"flags": [], "unused": 0},
}
RUNNING = STANDING | {"state": {"flags": ["forward_command"], "unused": 0, "forward_command": "run_forward"}}
VISIBLE = ["report_collisions", "gravity", "edge_slide"]
IN_PORTAL_SPACE = ["ignore_collisions", "gravity", "hidden", "edge_slide"]

_PHYSICS_COUNTERS = (
    *("position", "movement", "state", "vector", "teleport"),
    *("server_control", "force_position", "appearance"),
)
_OPTIONAL_WEENIE_FIELDS = {
    "items_capacity": "items_capacity",
    "value": "value",
    "use_radius": "use_radius",
    "stack_size": "stack_size",
    "max_stack_size": "max_stack_size",
    "container_id": "container",
    "wielder_id": "wielder",
    "valid_locations": "valid_locations",
    "location": "location",
    "burden": "burden",
}
_ATTRIBUTES = {
    "strength": STRENGTH,
    "endurance": 50,
    "quickness": 70,
    "coordination": 80,
    "focus": 40,
    "self_attribute": 30,
}
_VITALS = {"health": 25, "stamina": 50, "mana": 30}
_SKILLS = ("melee_defense", "missile_defense", "magic_defense", "healing", "jump", "run", "light_weapons")


def position(cell_id: int, x: float, y: float) -> Fields:
    rotation = {"w": 1.0, "x": 0.0, "y": 0.0, "z": 0.0}
    return {"cell_id": cell_id, "origin": {"x": x, "y": y, "z": 94.0}, "rotation": rotation}


def table(keys: str, **entries: Any) -> Fields:
    """A hash table, in the order of its buckets. `keys` names the enum of its keys."""
    numbers = SCHEMA.enums[keys].numbers
    order = sorted(entries, key=lambda key: numbers[key] % 16)
    return {"num_buckets": 16, "entries": [{"key": key, "value": entries[key]} for key in order]}


def attribute(starting_value: int, ranks: int = 0, experience_spent: int = 0) -> Fields:
    return {"ranks": ranks, "starting_value": starting_value, "experience_spent": experience_spent}


def weenie(name: str, class_id: int, item_type: str, behavior: list[str], **optional: Any) -> Fields:
    return {
        "flags": [_OPTIONAL_WEENIE_FIELDS[key] for key in optional],
        "name": name,
        "class_id": class_id,
        "icon_id": 0x06001036,
        "item_type": [item_type],
        "behavior": behavior,
        **optional,
    }


def person(name: str) -> Fields:
    return weenie(name, 1, "creature", ["stuck", "player", "attackable"], items_capacity=102)


def coins(owner: int) -> Fields:
    stack = {"stack_size": COINS, "max_stack_size": 25_000}
    return weenie("Pyreal", 273, "money", ["attackable"], value=COINS, container_id=owner, **stack)


def sword(owner: int) -> Fields:
    held = {"wielder_id": owner, "valid_locations": ["melee_weapon"], "location": ["melee_weapon"]}
    return weenie("Notched Sword", 90_001, "melee_weapon", ["attackable"], value=120, burden=350, **held)


def bread(owner: int) -> Fields:
    return weenie("Rye Loaf", 90_002, "food", ["attackable"], value=10, burden=35, container_id=owner)


def new_object(
    object_id: int, description: Fields, place: Fields | None = None, state: list[str] = VISIBLE
) -> Fields:
    """CreateObject: for something that stands in `place`, or else for something carried."""
    physics: Fields = {f"{name}_sequence": 0 for name in _PHYSICS_COUNTERS}
    physics |= {"instance_sequence": 1, "setup_id": 0x02000001}
    if place:
        physics |= {"flags": ["setup", "position", "movement"], "state": state, "position": place}
        physics |= {"movement": STANDING, "is_autonomous": False}
    else:
        physics |= {"flags": ["setup", "placement"], "state": ["ethereal", "gravity"], "placement": "resting"}
    return {"object_id": object_id, "appearance": {"version": 17}, "physics": physics, "weenie": description}


def player_description(name: str, coins_id: int, sword_id: int) -> Fields:
    vitals = {vital: {**attribute(0), "current": level} for vital, level in _VITALS.items()}
    skill = attribute(0, 5, 526) | {"adjust_experience": 1, "advancement_class": "trained"}
    skill |= {"last_check_difficulty": 12, "last_used_time": 249_990_000.0}
    return {
        "property_flags": ["int_properties", "int64_properties", "string_properties"],
        "weenie_type": "creature",
        "int_properties": table("property_enums::int_property", level=2, coin_value=COINS),
        "int64_properties": table(
            "property_enums::int64_property", total_experience=1400, available_experience=EXPERIENCE
        ),
        "string_properties": table("property_enums::string_property", name=name),
        "section_flags": ["attributes", "skills"],
        "has_health": True,
        "attributes": {
            "flags": [*_ATTRIBUTES, *_VITALS],
            **{key: attribute(value) for key, value in _ATTRIBUTES.items()},
            **vitals,
        },
        "skills": table("character_enums::skill", **dict.fromkeys(_SKILLS, skill)),
        "settings": {
            "flags": ["spell_book_filters", "options2", "eight_spell_bars"],
            "options": ["allow_give", "show_tooltips", "toggle_run"],
            "spell_bars": [{"spell_ids": []}] * 8,
            "spell_book_filters": ["creature", "item", "life", "war", "level_1"],
            "options2": ["show_helm"],
        },
        "contents": [{"object_id": coins_id, "container_kind": "item"}],
        "equipment": [{"object_id": sword_id, "location": ["melee_weapon"], "coverage": []}],
    }


def sword_appraisal(sword_id: int) -> Fields:
    return {
        "object_id": sword_id,
        "flags": ["int_properties", "string_properties"],
        "success": True,
        "int_properties": table("property_enums::int_property", value=120, encumbrance_val=350),
        "string_properties": table(
            "property_enums::string_property",
            long_desc="A short sword that has met more fence posts than foes.",
        ),
    }


def shop(vendor_id: int, stock_id: int) -> Fields:
    loaf = {"amount": 0xFFFFFF, "description_form": "current", "object_id": stock_id}
    return {
        "object_id": vendor_id,
        "item_types": ["food"],
        "min_value": 0,
        "max_value": 1000,
        "deals_in_magic": False,
        "buy_rate": 0.75,
        "sell_rate": 1.5,
        "currency_class_id": 0,
        "currency_amount": 0,
        "currency_name": "",
        "items": [{**loaf, "weenie": bread(vendor_id)}],
    }


def dat_versions() -> Fields:
    files = [
        {
            "dat_type": dat_type,
            "dat_file": name,
            "iterations": {"total": total, "runs": [{"first": 1, "length": total}]},
        }
        for dat_type, name, total in [(0, "portal", 2072), (1, "language", 994), (1, "cell", 982)]
    ]
    return {"language": "english", "files": files, "flags": 0}
