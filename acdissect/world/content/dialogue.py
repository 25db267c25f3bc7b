"""What NPCs say and give when the player uses them, gives to them or trades with them."""

import re
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from acdissect.messages.catalogue import SCHEMA
from acdissect.messages.exchange import Exchange
from acdissect.messages.message import Message
from acdissect.schema.model import Fields
from acdissect.world.content.sightings import is_content
from acdissect.world.content.watcher import Report, Watcher
from acdissect.world.model import World
from acdissect.world.part import handles
from acdissect.world.world_object import WorldObject

_GIVE = "Inventory_GiveObjectRequest"
_TRIGGERS = {"Inventory_UseEvent": "use", _GIVE: "give", "Vendor_Buy": "buy", "Vendor_Sell": "sell"}
_SPEECH = {
    "Communication_HearDirectSpeech": "tell",
    "Communication_HearSpeech": "say",
    "Communication_HearRangedSpeech": "say",
}
_AMOUNT = r"(\d[\d,]{0,20})"
_EARNED = re.compile(rf"You've earned {_AMOUNT} (experience|Luminance)\.")
_GIFT = re.compile(rf"(?:{_AMOUNT} )?(.+)\.", re.DOTALL)
_EXAMINED = re.compile(r"You allow .+ to examine your ")
# The server words these itself.
_NOT_SCRIPTED = re.compile(r"You(?: give | allow | hand over |'ve earned | have been granted | learn the )")
_TITLES = SCHEMA.enums["title_enums::character_title"]


class Line(NamedTuple):
    action: str  # an emote type
    text: str | None = None  # for a gift, the item's name
    amount: int | None = None  # also a title's or a spell's number
    class_id: int | None = None


class Conversation(NamedTuple):
    npc: WorldObject
    trigger: str  # use, give, refuse, open, buy or sell
    item: WorldObject | None
    player_name: str | None
    lines: list[tuple[float, Line]]  # each after its delay


class _Approach(NamedTuple):
    exchange: Exchange
    npc: WorldObject
    item: WorldObject | None
    player_name: str | None


def _amount(digits: str | None) -> int:
    return int(digits.replace(",", "")) if digits else 1


class Dialogue(Watcher):
    """Reports each `Conversation`, with the player's action."""

    needs_answers = True

    def __init__(self, world: World, report: Report) -> None:
        super().__init__(world, report)
        self._open: deque[_Approach] = deque()
        self._items: dict[str, tuple[int, str]] = {}  # class and name, by each way of naming them
        self._players: set[str] = set()

    def finish(self) -> None:
        while self._open:
            self._close(self._open.popleft())

    @handles("Item_CreateObject")
    def _create(self, message: Message, fields: Fields) -> None:
        weenie = fields["weenie"]
        if "player" in weenie["behavior"]:
            self._players.add(weenie["name"].lstrip("+"))
        elif "stuck" not in weenie["behavior"]:
            self._items |= _spellings(weenie)

    @handles(*_TRIGGERS, direction="c2s")
    def _approach(self, message: Message, fields: Fields) -> None:
        while self._open and self._open[0].exchange.is_settled(message.time):
            self._close(self._open.popleft())
        npc = self.objects.get(fields["target_id" if message.label == _GIVE else "object_id"])
        if self.exchange and npc and "creature" in npc.item_type and is_content(npc):
            item = self.objects.get(fields["object_id"]) if message.label == _GIVE else None
            self._open.append(_Approach(self.exchange, npc, item, self.objects.player.name))

    def _close(self, approach: _Approach) -> None:
        exchange, npc, item, player_name = approach
        answers = [one for one in exchange.answers if one.is_readable]
        trigger = _TRIGGERS[exchange.action.label]
        if trigger == "use" and npc.kind == "vendor":
            trigger = "open"
        elif trigger == "give" and any(_EXAMINED.match(one.fields.get("text", "")) for one in answers):
            trigger = "refuse"
        heard = [(one.time, line) for one in answers for line in self._lines(one, approach, answers)]
        if npc.kind == "vendor":  # two quick purchases are answered as one
            heard = list({line: (time, line) for time, line in reversed(heard)}.values())[::-1]
        if heard:
            # The walk to the NPC is over when the action ends.
            times = [min(exchange.end.time if exchange.end else heard[0][0], heard[0][0])]
            times += (time for time, _ in heard)
            lines = [
                (max(0.0, round(time - before, 1)), line)
                for before, (time, line) in zip(times, heard, strict=False)
            ]
            self.report(exchange.action, Conversation(npc, trigger, item, player_name, lines))

    def _lines(self, message: Message, approach: _Approach, answers: list[Message]) -> Iterator[Line]:
        fields, label, npc = message.fields, message.label, approach.npc
        if label in _SPEECH and fields["sender_id"] == npc.id:
            yield Line(_SPEECH[label], fields["text"])
        elif label == "Communication_PopUpString":
            yield Line("pop_up", fields["text"])
        elif label == "Social_AddOrSetCharacterTitle":
            yield Line("add_character_title", str(fields["title"]), _TITLES.number(fields["title"]))
        elif label == "Magic_UpdateSpell":
            yield Line("teach_spell", amount=fields["spell_id"] & 0xFFFF)
        elif label == "Magic_UpdateEnchantment" and fields["enchantment"]["caster_id"] == npc.id:
            yield Line("cast_spell_instant", amount=fields["enchantment"]["spell_id"])
        elif label == "Communication_TextboxString" and fields["text_type"] == "broadcast":
            text, giving = fields["text"], f"{npc.name} gives you "
            if earned := _EARNED.fullmatch(text):
                action = "award_xp" if earned[2] == "experience" else "award_luminance"
                yield Line(action, amount=_amount(earned[1]))
            elif text.startswith(giving) and (gift := _GIFT.fullmatch(text.removeprefix(giving))):
                yield self._gift(gift[2], _amount(gift[1]), answers)
            elif not _NOT_SCRIPTED.match(text) and not self._names_another(text, approach.player_name):
                yield Line("direct_broadcast", text)

    def _gift(self, words: str, amount: int, answers: list[Message]) -> Line:
        """What joins a stack is not created, so an earlier item of that name will do."""
        known = self._items.get(words)
        for created in answers:
            if created.label == "Item_CreateObject":
                for spelling, item in _spellings(created.fields["weenie"]).items():
                    if words == spelling or (
                        not known and words.endswith(f" {spelling}")
                    ):  # with its material
                        known = item
        return Line("give", known[1], amount, known[0]) if known else Line("give", words, amount)

    def _names_another(self, text: str, player_name: str | None) -> bool:
        """A line with no speaker may be about another player, and only by chance amid the NPC's."""
        others = self._players - {(player_name or "").lstrip("+"), ""}
        return any(name in text and whole_name(name).search(text) for name in others)


def whole_name(name: str) -> re.Pattern[str]:
    return re.compile(rf"\+?(?<!\w){re.escape(name.lstrip('+'))}(?!\w)")


def _spellings(weenie: Fields) -> dict[str, tuple[int, str]]:
    name = weenie["name"]
    return dict.fromkeys(
        (name, weenie.get("plural_name") or name, f"{name}s", f"{name}es"), (weenie["class_id"], name)
    )
