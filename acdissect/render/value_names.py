"""Names for numbers that stay numbers in the fields: spells, and the values of some properties."""

from functools import cache

from acdissect.messages.catalogue import SCHEMA
from acdissect.schema.model import Field, Fields, Schema, Type

ValueNames = tuple[str, bool]  # an enum, and whether a value is a set of its bits


@cache
def spell_names() -> dict[int, str]:
    from importlib.resources import files  # slow to load

    lines = files("acdissect.render").joinpath("spell_names.tsv").read_text("utf-8").splitlines()
    return {int(number): name for number, name in (line.split("\t") for line in lines)}


def spell_text(spell_id: int) -> str:
    name = spell_names().get(spell_id)
    return f"{spell_id} ({name})" if name else str(spell_id)


def names_by_key(schema: Schema, owner: Type, member: Field, siblings: Fields) -> ValueNames | None:
    """For a property's value, which has its key beside it."""
    if member.role_from not in siblings:
        return None
    keys = schema.enums[owner.by_id[member.role_from].enum]
    return keys.value_names.get(keys.number(siblings[member.role_from]))


def named_number(schema: Schema, names: ValueNames | None, number: int) -> str:
    enum = schema.enums.get(names[0]) if names else None
    if not (names and enum):
        return str(number)
    if names[1]:
        flags = enum.flag_names(number & 0xFFFFFFFF)
        name = "|".join(flag if isinstance(flag, str) else f"0x{flag:X}" for flag in flags)
    else:
        name = enum.names.get(number, "")
    return f"{number} ({name})" if name else str(number)


def property_text(key: str, number: int) -> str:
    """For the world model, which keeps a property under its key's name."""
    ids, integers = (SCHEMA.enums[f"property_enums::{kind}_property"] for kind in ("data_id", "int"))
    if ids.roles.get(ids.numbers.get(key, -1)) == "spell_id":
        return spell_text(number)
    return named_number(SCHEMA, integers.value_names.get(integers.numbers.get(key, -1)), number)
