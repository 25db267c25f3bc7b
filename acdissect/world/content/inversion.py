"""From a description or an appraisal back to the properties that the server built it from."""

import math
import re
from collections.abc import Callable, Iterator
from itertools import dropwhile, takewhile
from operator import itemgetter
from typing import Any, NamedTuple

from acdissect.messages.catalogue import SCHEMA
from acdissect.schema.model import Fields
from acdissect.world.content.tally import Trust
from acdissect.world.properties import described_properties, property_name
from acdissect.world.world_object import WorldObject, motion_of

# A kind of property and its number, or else a section of the class and a name or number in it.
Key = tuple[str, int | str]
_Changes = tuple[tuple[int, ...], ...]
KINDS = ("int", "int64", "bool", "float", "string", "data_id")
ATTRIBUTES = ("strength", "endurance", "quickness", "coordination", "focus", "self_attribute")
# Each vital is its own points plus this attribute over this number.
VITALS = {"health": ("endurance", 2), "stamina": ("endurance", 1), "mana": ("self_attribute", 1)}


class Claim(NamedTuple):
    key: Key
    value: Any
    trust: Trust = Trust.PLAIN
    source: str | None = None  # if every sighting of this sort would show the value, were it the class's


KEYS: dict[str, Key] = {
    property_name(kind, name): (kind, number)
    for kind in KINDS
    for name, number in SCHEMA.enums[f"property_enums::{kind}_property"].numbers.items()
}


def _keys(words: str) -> frozenset[Key]:
    return frozenset(KEYS[word] for word in words.split())


def _number(enum: str, value: Any) -> int:
    return SCHEMA.enums[enum].number(value)


_OF_THE_INSTANCE = _keys(
    """open structure stack_size item_cur_mana item_total_xp creation_timestamp remaining_lifespan age
    num_times_tinkered num_items_in_material tinker_name imbuer_name craftsman_name scribe_account
    appraisal_lockpick_success_percent appraisal_long_desc_decoration appraisal_pages appraisal_max_pages
    appraisal_has_allowed_wielder appraisal_has_allowed_activator appraisal_item_skill
    current_wielded_location fellowship monarchs_title patrons_title allegiance_name
    date_of_birth gear_plating_name"""
)
# What a message has in the place of a property that the class lacks.
_STAND_INS = {
    (KEYS[name], value)
    for name, value in (
        *(("icon", 0x06000000), ("item_type", 0), ("weapon_skill", 0), ("damage_type", 0)),
        *(("weapon_length", 1.0), ("maximum_velocity", 1.0)),
    )
}
_FACE = _keys("eyes_texture nose_texture mouth_texture hair_palette eyes_palette skin_palette")
_LOOKS = {
    "subpalettes": itemgetter("palette_id", "offset", "length"),
    "texture_changes": itemgetter("part_index", "old_texture_id", "new_texture_id"),
    "part_changes": itemgetter("part_index", "model_id"),
}
_HEAD = 16
_FACE_COLOURS = ((0, 24), (24, 8), (32, 8))  # skin, hair and eyes, as ranges of the palette
_FACE_TEXTURES = 4  # hair, eyes, nose and mouth
_INSCRIPTION = _keys("inscription scribe_name")
# The treasure system sets these in a description, and nearly all of an appraisal.
_ROLLED_IN_DESCRIPTION = _keys(
    """value encumbrance_val stack_unit_value stack_unit_encumbrance material_type ui_effects spell
    icon_overlay icon_underlay retained"""
)
_UNROLLED_IN_APPRAISAL = _keys(
    """damage_type weapon_skill weapon_type attack_type cleaving maximum_velocity weapon_length use
    armor_mod_vs_slash armor_mod_vs_pierce armor_mod_vs_bludgeon shared_cooldown cooldown_duration
    max_structure use_requires_skill use_requires_skill_level use_requires_skill_spec use_requires_level"""
)
_BEHAVIORS = {
    **{name: name for name in ("stuck", "inscribable", "ui_hidden", "hidden_admin", "wield_on_use")},
    "requires_pack_slot": "requires_backpack_slot",
    "immune_cell_restrictions": "ignore_house_barriers",
    "wield_left": "autowield_left",
}
TYPE_BEHAVIORS = (
    *("vendor", "door", "portal", "life_stone", "bind_stone", "pk_switch", "npk_switch"),
    *("book", "food", "healer", "lockpick", "corpse"),
)
# The first three come from the model, and the last lasts a moment.
_NOT_IN_THE_CLASS = {"has_physics_bsp", "has_default_anim", "has_default_script", "hidden"}
_WEAPON = {
    "speed": "weapon_time",
    "damage": "damage",
    "damage_variance": "damage_variance",
    "damage_modifier": "damage_mod",
    "attack_modifier": "weapon_offense",
    "length": "weapon_length",
    "max_velocity": "maximum_velocity",
}
# What an enchantment may have changed, by the name of its highlight.
_HIGHLIGHTS = {
    "armor_highlights": {"armor_level": "armor_level"}
    | {
        name: f"armor_mod_vs_{name}"
        for name in ("slash", "pierce", "bludgeon", "cold", "fire", "acid", "nether", "electric")
    },
    "weapon_highlights": _WEAPON | {"melee_defense": "weapon_defense"},
    "resistance_highlights": {name: name for name in ("mana_conversion_mod", "elemental_damage_mod")},
}
_ENCHANTABLE = frozenset(KEYS[name] for names in _HIGHLIGHTS.values() for name in names.values())
_TOTALS = {KEYS["value"]: KEYS["stack_unit_value"], KEYS["encumbrance_val"]: KEYS["stack_unit_encumbrance"]}
_SOMETIMES_HIDDEN = _ENCHANTABLE | _INSCRIPTION | _keys("locked resist_lockpick retained") | set(_TOTALS)
_TERMS = {
    "min_value": "merchandise_min_value",
    "max_value": "merchandise_max_value",
    "deals_in_magic": "deal_magical_items",
    "buy_rate": "buy_price",
    "sell_rate": "sell_price",
}
_OWNERS_PREFIX = re.compile(r"^.+?'s ")


def is_rolled(found: WorldObject) -> bool:
    """Whether the treasure system made it, or a player has tinkered with it."""
    known = found.properties
    return bool(known.get("workmanship") or known.get("item_workmanship") or known.get("num_times_tinkered"))


def is_container(found: WorldObject) -> bool:
    return "container" in found.item_type


def _is_part_of_a_house(found: WorldObject) -> bool:
    return "house_owner" in found.properties or "hook_item_type" in found.properties


def _named(values: dict[str, Any]) -> dict[Key, Any]:
    return {KEYS[name]: value for name, value in values.items() if name in KEYS}


def _tidied(values: dict[Key, Any]) -> Iterator[tuple[Key, Any]]:
    """Many a double on the wire was a float on the server. No table can hold an infinity."""
    for key, value in values.items():
        if not isinstance(value, float):
            yield key, value
        elif math.isfinite(value):
            yield key, float(f"{value:.7g}") + 0.0


def _claims(values: dict[Key, Any], found: WorldObject, source: str | None) -> Iterator[Claim]:
    """Takes out what any sighting of an instance adds: its state, its stack and its contents."""
    size = found.properties.get("stack_size") or 1
    for key, value in _tidied(values):
        if key in _TOTALS and is_container(found):
            yield Claim(key, value, Trust.CEILING)
        elif key in _TOTALS and "max_stack_size" in found.properties:
            if value % size == 0:  # else it has overflowed its field, or the stack has changed
                yield from (Claim(one, value // size) for one in (key, _TOTALS[key]))
        elif key not in _OF_THE_INSTANCE and (key, value) not in _STAND_INS:
            yield Claim(key, value, Trust.PLAIN, None if key in _SOMETIMES_HIDDEN else source)


def _doubted(claims: Iterator[Claim], is_left_out: Callable[[Key], bool]) -> Iterator[Claim]:
    for key, value, trust, _ in claims:
        yield Claim(key, value, Trust.ROLLED if is_left_out(key) else max(trust, Trust.DOUBTFUL))


def described(found: WorldObject, weenie: Fields, created: Fields | None, *, rolled: bool) -> Iterator[Claim]:
    """`created` is the whole CreateObject, which an item on a vendor's list does not have."""
    claims = _described(found, weenie, created)
    if rolled:
        kept = _keys("material_type") if "tinkering_material" in found.item_type else frozenset()
        return _doubted(claims, (_ROLLED_IN_DESCRIPTION - kept).__contains__)
    if created and "missile" in created["physics"]["state"] and "missile_weapon" in found.item_type:
        return _doubted(
            (one for one in claims if one.key not in _keys("physics_state stuck")), lambda _: False
        )
    return claims


def _described(found: WorldObject, weenie: Fields, created: Fields | None) -> Iterator[Claim]:
    behavior = weenie["behavior"]
    values = described_properties(weenie, {})
    values |= {"name": weenie["name"], "item_type": _number("item_enums::item_type", weenie["item_type"])}
    values |= {name: True for flag, name in _BEHAVIORS.items() if flag in behavior}
    if "attackable" not in behavior:  # it is the one flag that is set by default
        values["attackable"] = False
    if "retained" in behavior and not (found.container_id or found.wielder_id):  # else a player's doing
        values["retained"] = True
    if weenie.get("pet_owner_id") or weenie.get("house_owner_id"):
        values["name"] = _OWNERS_PREFIX.sub("", weenie["name"])
    for name in ("items_capacity", "containers_capacity"):
        if values.get(name, 0) > 127:
            values[name] -= 256
    if "script" in weenie:
        values["physics_script"] = _number("effect_enums::play_script", weenie["script"])
    if "mana_stone" in found.item_type:  # it glows while it is charged
        values.pop("ui_effects", None)
    if is_container(found) and "stuck" in behavior and "openable" not in behavior:
        values["locked"] = True
    yield from _claims(_named(values), found, "description")
    marks = [flag for flag in TYPE_BEHAVIORS if flag in behavior]
    marks += ["pet"] * bool(weenie.get("pet_owner_id")) + ["house"] * ("house_restrictions" in weenie)
    yield Claim(("class", "marks"), tuple(marks))
    if created:
        yield from _physical(found, created["physics"], created["appearance"])


def _physical(found: WorldObject, physics: Fields, appearance: Fields) -> Iterator[Claim]:
    state = [flag for flag in physics["state"] if flag not in _NOT_IN_THE_CLASS]
    if found.kind == "door" and "movement" in physics and motion_of(physics["movement"]).command == "on":
        state = [flag for flag in state if flag != "ethereal"]  # it is open
    values = described_properties({}, physics)
    values["physics_state"] = _number("object_physics::physics_state", state)
    if "default_script" in physics:
        values["physics_script"] = _number("effect_enums::play_script", physics["default_script"])
    if "default_script_intensity" in physics:
        values["physics_script_intensity"] = physics["default_script_intensity"]
    if "palette_id" in appearance:
        values["palette_base"] = appearance["palette_id"]
    yield from _claims(_named(values), found, "physics")
    looks = tuple(tuple(map(cells, appearance[part])) for part, cells in _LOOKS.items())
    yield Claim(("class", "appearance"), looks)


def without_face(palettes: _Changes, textures: _Changes, parts: _Changes) -> tuple[_Changes, ...]:
    """For a class whose faces the server rolls. In each list the face comes before the clothes."""
    face = len(list(takewhile(lambda change: change[0] == _HEAD, textures[:_FACE_TEXTURES])))
    return (
        tuple(dropwhile(lambda change: change[1:] in _FACE_COLOURS, palettes)),
        textures[face:],
        parts[1:] if parts and parts[0][0] == _HEAD else parts,
    )


def appraised(found: WorldObject, fields: Fields, *, rolled: bool, is_stock: bool) -> Iterator[Claim]:
    claims = _appraised(found, fields, is_stock=is_stock)
    return _doubted(claims, lambda key: key not in _UNROLLED_IN_APPRAISAL) if rolled else claims


def _appraised(found: WorldObject, fields: Fields, *, is_stock: bool) -> Iterator[Claim]:
    values = _listed(fields) | _profiled(fields)
    if (skill := values.get(KEYS["appraisal_item_skill"])) is not None:
        values[KEYS["item_skill_limit"]] = skill
    if "creature" in found.item_type and "creature" not in fields and fields["success"]:
        values[KEYS["npc_looks_like_object"]] = True
    for key in _misleading(found, fields, values, is_stock=is_stock):
        values.pop(key, None)
    if leads_to := values.pop(KEYS["appraisal_portal_destination"], None):  # the server words it
        yield Claim(("class", "leads_to"), leads_to)
    if values.get(KEYS["locked"]) is False:  # someone may have unlocked it
        yield Claim(KEYS["locked"], values.pop(KEYS["locked"]), Trust.DOUBTFUL)
    yield from _claims(values, found, "appraisal" if fields["success"] else None)
    if "creature" in fields:
        yield from _creature(fields["creature"])
    elif fields["success"]:
        elsewhere = {found.properties.get("spell"), values.get(KEYS["proc_spell"])}
        own = (one["spell_id"] for one in fields.get("spells", ()) if not one["is_enchantment"])
        yield Claim(("class", "spells"), tuple(dict.fromkeys(one for one in own if one not in elsewhere)))


def _listed(fields: Fields) -> dict[Key, Any]:
    return {
        (kind, _number(f"property_enums::{kind}_property", entry["key"])): entry["value"]
        for kind in KINDS
        for entry in fields.get(f"{kind}_properties", {}).get("entries", ())
    }


def _profiled(fields: Fields) -> dict[Key, Any]:
    values = {f"armor_mod_vs_{name}": value for name, value in fields.get("armor", {}).items()}
    if weapon := fields.get("weapon"):
        values |= {name: weapon[field] for field, name in _WEAPON.items()}
        values["damage_type"] = _number("item_enums::damage_type", weapon["damage_type"])
        values["weapon_skill"] = _number("character_enums::skill", weapon["skill"])
        if weapon["is_max_velocity_estimated"]:
            del values["maximum_velocity"]
    return _named(values)


def _misleading(
    found: WorldObject, fields: Fields, values: dict[Key, Any], *, is_stock: bool
) -> Iterator[Key]:
    """What this appraisal shows is not, or may not be, the class's."""
    for highlights, names in _HIGHLIGHTS.items():
        yield from (KEYS[names[flag]] for flag in fields.get(highlights, ()) if flag in names)
    if not fields["success"]:  # it has no highlights to warn of an enchantment
        yield from _ENCHANTABLE
    if "inscribable" in found.behavior and not is_stock:
        yield from _INSCRIPTION
    if found.container_id or found.wielder_id:
        yield KEYS["retained"]
    if KEYS["gender"] in values and KEYS["heritage_group"] in values:  # the server then rolls a face
        yield from _FACE
    if "creature" in fields:  # that of what it carries
        yield KEYS["encumbrance_val"]
    if "mana_stone" in found.item_type and KEYS["item_cur_mana"] in values:
        yield KEYS["use"]
    is_owned = _is_part_of_a_house(found) or "pet_owner" in found.properties
    if is_owned or str(values.get(KEYS["long_desc"])).startswith("Owned by "):
        yield from [key for key in values if key[0] == "string" and key != KEYS["use"]]


def _creature(profile: Fields) -> Iterator[Claim]:
    if "strength" not in profile:  # nothing then says whether it is enchanted
        yield Claim(("vital", "health"), profile["max_health"], Trust.DOUBTFUL)
        return
    enchanted = set(profile.get("attribute_highlights", ()))
    yield from (Claim(("attribute", name), profile[name]) for name in ATTRIBUTES if name not in enchanted)
    for name, (attribute, _) in VITALS.items():
        if enchanted.isdisjoint((name, attribute)):
            yield Claim(("vital", name), profile[f"max_{name}"])


def vendor_terms(fields: Fields) -> Iterator[Claim]:
    values = {name: fields[field] for field, name in _TERMS.items()}
    values["merchandise_item_types"] = _number("item_enums::item_type", fields["item_types"])
    if fields["currency_class_id"]:
        values["alternate_currency"] = fields["currency_class_id"]
    return (Claim(key, value) for key, value in _tidied(_named(values)))
