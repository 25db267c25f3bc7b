"""A class's weenie type and combat style. They are not on the wire, but leave their marks there."""

from collections.abc import Collection, Iterable

from acdissect.messages.catalogue import SCHEMA
from acdissect.world.content.template import Template

PYREAL, _COW = 273, 12
_SUMMONING_COOLDOWN = 213
_UNARMED, _TWO_HANDED = 1, 5  # a weapon type, and a combat use
_STYLE_BY_AMMUNITION = {"arrow": "bow", "bolt": "crossbow", "atlatl": "atlatl"}
_BY_MARK = {
    **{name: name for name in ("vendor", "door", "portal", "life_stone", "house", "book", "food")},
    **{name: name for name in ("healer", "lockpick", "corpse")},
    "bind_stone": "allegiance_bindstone",
    "pk_switch": "pk_modifier",
    "npk_switch": "pk_modifier",
}
_BY_ITEM_TYPE = {
    **{name: name for name in ("melee_weapon", "caster", "key", "mana_stone")},
    "spell_components": "spell_component",
    "gameboard": "game",
}


def _flags(template: Template, name: str, enum: str) -> set[str | int]:
    return set(SCHEMA.enums[enum].flag_names(template.get(name, 0) & 0xFFFFFFFF))


def evident_type(marks: Iterable[object], item_types: Collection[object]) -> str:
    """A type that nearly all of its classes show, and nearly no other. Else empty."""
    by_mark = (_BY_MARK[mark] for mark in map(str, marks) if mark in _BY_MARK)
    return next(by_mark, "") or next((name for flag, name in _BY_ITEM_TYPE.items() if flag in item_types), "")


def weenie_type(template: Template) -> str:
    marks, item_types = (
        template.get(("class", "marks"), ()),
        _flags(template, "item_type", "item_enums::item_type"),
    )
    is_usable = template.get("item_useable", 0) > 1
    if by_mark := evident_type(marks, ()):
        return by_mark
    if "creature" in item_types:
        if "pet" in marks:
            return "combat_pet" if template.get("attackable", True) else "pet"
        return "cow" if is_usable and template.get("creature_type") == _COW else "creature"
    if "missile_weapon" in item_types:
        if SCHEMA.enums["item_enums::combat_use"].names.get(template.get("combat_use")) == "ammo":
            return "ammunition"
        return "missile" if template.get("max_stack_size") else "missile_launcher"
    if by_item_type := evident_type((), item_types):
        return by_item_type
    if "tinkering_material" in item_types:
        return "craft_tool"
    if template.get("stuck"):
        return _fixture_type(template, item_types, is_usable=is_usable)
    if "container" in item_types:
        return "container"
    if item_types & {"armor", "clothing"}:
        return "generic" if template.get("combat_use") else "clothing"  # a shield is generic
    return _item_type(template, item_types, is_usable=is_usable)


def combat_style(template: Template) -> int | None:
    """Without it, ACE lets nobody fight with the weapon."""
    kind, style = weenie_type(template), None
    if kind == "melee_weapon":
        style = "unarmed" if template.get("weapon_type") == _UNARMED else "one_handed"
        style = "two_handed" if template.get("combat_use") == _TWO_HANDED else style
    elif kind == "missile_launcher":
        ammunition = SCHEMA.enums["item_enums::ammo_type"].names.get(template.get("ammo_type"), "")
        style = _STYLE_BY_AMMUNITION.get(ammunition.partition("_")[0])
    elif kind in ("missile", "caster"):
        style = "thrown_weapon" if kind == "missile" else "magic"
    return SCHEMA.enums["property_value_enums::combat_style"].numbers[style] if style else None


def _fixture_type(template: Template, item_types: set[str | int], *, is_usable: bool) -> str:
    state = _flags(template, "physics_state", "object_physics::physics_state")
    if "missile" in state or (not item_types and template.get("spell")):
        return "projectile_spell"
    if template.get("hook_item_type"):
        return "hook"
    if "container" in item_types:
        if template.name == "Storage":
            return "storage"
        return "chest" if template.get("motion_table") else "container"  # a chest has a lid to move
    if is_usable:
        return "switch" if item_types else "slum_lord"
    if state >= {"ethereal", "report_collisions"}:
        return "pressure_plate" if "Pressure Plate" in template.name else "hot_spot"
    return "generic"


def _item_type(template: Template, item_types: set[str | int], *, is_usable: bool) -> str:
    stacks, has_target = template.get("max_stack_size"), template.get("item_useable", 0) >> 16
    if template.class_id == PYREAL:
        return "coin"
    if "writable" in item_types and template.get("spell"):
        return "scroll"
    if template.get("shared_cooldown") == _SUMMONING_COOLDOWN:
        return "pet_device"
    if template.get("augmentation_cost") is not None:
        return "augmentation_device"
    if has_target and not template.get("spell"):
        return "craft_tool"
    if is_usable and not stacks and not template.get("spell"):
        if "gem" in item_types and template.name.endswith(("of Enlightenment", "of Forgetfulness")):
            return "skill_alteration_device"
        if " To " in template.name and template.name.endswith("Gem"):
            return "attribute_transfer_device"
        if template.get("hook_type"):
            return "hooker"
    if "gem" in item_types or (stacks and is_usable):
        return "gem"
    if stacks:
        return "craft_tool" if "craft_cooking_base" in item_types else "stackable"
    return "generic"
