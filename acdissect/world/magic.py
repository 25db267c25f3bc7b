"""The player's spell book, and the enchantments on the player."""

from typing import NamedTuple

from acdissect.messages.message import Message
from acdissect.schema.model import Fields
from acdissect.world.part import Part, handles


class Enchantment(NamedTuple):
    spell_id: int
    layer: int
    category: str | int
    power_level: int
    start_time: float  # seconds from `time`, so zero or less
    duration: float  # negative for one that does not run out
    caster_id: int
    stat_flags: list[str | int]
    stat_key: int
    stat_value: float
    frame: int
    time: float

    @property
    def outlasts_purges(self) -> bool:
        """Spells from items, vitae and cooldowns survive death."""
        return self.duration < 0 or "vitae" in self.stat_flags or "cooldown" in self.stat_flags


_ON_THE_WIRE = Enchantment._fields[:-2]


class Magic(Part):
    def __init__(self) -> None:
        self.spell_book: set[int] = set()
        self.enchantments: dict[tuple[int, int], Enchantment] = {}  # by spell and layer

    def _add(self, message: Message, entries: list[Fields]) -> None:
        for entry in entries:
            one = Enchantment._make([*(entry[name] for name in _ON_THE_WIRE), message.frame, message.time])
            self.enchantments[one.spell_id, one.layer] = one

    @handles("Login_PlayerDescription")
    def _describe(self, message: Message, fields: Fields) -> None:
        self.spell_book = {entry["key"] for entry in fields.get("spell_book", {}).get("entries", ())}
        self.enchantments.clear()
        registry = fields.get("enchantments", {})
        for group in ("multiplicative", "additive", "cooldowns"):
            self._add(message, registry.get(group, []))
        if "vitae" in registry:
            self._add(message, [registry["vitae"]])

    @handles("Magic_UpdateSpell")
    def _learn(self, message: Message, fields: Fields) -> None:
        self.spell_book.add(fields["spell_id"])

    @handles("Magic_RemoveSpell")
    def _forget(self, message: Message, fields: Fields) -> None:
        self.spell_book.discard(fields["spell_id"])

    @handles("Magic_Update*Enchantment*")
    def _enchant(self, message: Message, fields: Fields) -> None:
        self._add(message, [fields["enchantment"]] if "enchantment" in fields else fields["enchantments"])

    @handles("Magic_Remove*Enchantment*", "Magic_Dispel*")
    def _remove(self, message: Message, fields: Fields) -> None:
        for one in fields.get("enchantments", [fields]):
            self.enchantments.pop((one["spell_id"], one["layer"]), None)

    @handles("Magic_PurgeEnchantments", "Magic_PurgeBadEnchantments")
    def _purge(self, message: Message, fields: Fields) -> None:
        only_bad = message.name == "Magic_PurgeBadEnchantments"
        self.enchantments = {
            key: one
            for key, one in self.enchantments.items()
            if one.outlasts_purges or (only_bad and "beneficial" in one.stat_flags)
        }
