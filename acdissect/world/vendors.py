"""The vendors whose shops the player opened, and what they had on sale."""

import math
from typing import NamedTuple

from acdissect.messages.message import Message
from acdissect.schema.model import Fields
from acdissect.world.names import stock_description
from acdissect.world.objects import Objects
from acdissect.world.part import Part, handles
from acdissect.world.world_object import WorldObject

ENDLESS = 0xFFFFFF
_TRADE_NOTE_RATE = 1.15


class Offer(NamedTuple):
    item: WorldObject
    amount: int | None  # None if it never runs out
    value: int | None
    price: int | None


class Vendor(NamedTuple):
    object: WorldObject
    frame: int
    item_types: list[str | int]  # that it buys
    min_value: int
    max_value: int
    deals_in_magic: bool
    buy_rate: float
    sell_rate: float
    currency_class_id: int | None  # None for pyreals
    currency_name: str
    stock: list[Offer]


def _price(weenie: Fields, sell_rate: float) -> int | None:
    """As ACE works it out; the wire has only the value and the rate."""
    if not weenie or not 0 <= sell_rate < 1e6:
        return None
    rate = _TRADE_NOTE_RATE if weenie["item_type"] == ["promissory_note"] else sell_rate
    return max(1, math.ceil(rate * int(weenie.get("value", 0)) - 0.1))


def origin_of(item: WorldObject, amount: int | None, vendor: WorldObject) -> str:
    """What any player sells is in limited supply, and so is a little of the game's own stock."""
    if amount is None:
        return "stock"
    return "limited" if item.first_container_id == vendor.id and not item.introduced else "sold_by_player"


class Vendors(Part):
    def __init__(self, objects: Objects) -> None:
        self._objects = objects
        self.by_id: dict[int, Vendor] = {}

    @handles("Vendor_VendorInfo")
    def _open(self, message: Message, fields: Fields) -> None:
        mention, stock = self._objects.lifetimes.mention, []
        for item in fields["items"]:
            weenie, amount = stock_description(item), None if item["amount"] == ENDLESS else item["amount"]
            price = _price(weenie, fields["sell_rate"])
            stock.append(Offer(mention(item["object_id"], message), amount, weenie.get("value"), price))
        self.by_id[fields["object_id"]] = Vendor(
            object=mention(fields["object_id"], message),
            frame=message.frame,
            deals_in_magic=bool(fields["deals_in_magic"]),
            currency_class_id=fields["currency_class_id"] or None,
            currency_name=fields["currency_name"] or ("" if fields["currency_class_id"] else "Pyreal"),
            stock=stock,
            **{key: fields[key] for key in ("item_types", "min_value", "max_value", "buy_rate", "sell_rate")},
        )
