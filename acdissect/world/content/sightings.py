"""Gathers the templates of a session's classes, with one vote for each instance."""

import re
from collections import OrderedDict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from acdissect.messages.message import Message
from acdissect.schema.model import Fields
from acdissect.world.content.inversion import (
    KEYS,
    Claim,
    appraised,
    described,
    is_container,
    is_rolled,
    vendor_terms,
)
from acdissect.world.content.tally import Citation, Trust, cite
from acdissect.world.content.template import Template
from acdissect.world.content.watcher import Report, Watcher
from acdissect.world.model import World
from acdissect.world.names import stock_description
from acdissect.world.part import handles
from acdissect.world.vendors import ENDLESS
from acdissect.world.world_object import PLAYER_IDS, WorldObject

CORPSE_NAME = re.compile(r"(?:Corpse|Treasure) of (.+)", re.DOTALL)
_PLAYER_CLASS, _CORPSE_CLASS = 1, 21
_MOST_INSTANCES = 2048  # one that is forgotten and comes back counts as another
_CONTENTS_ADD_TO = {"burden": "encumbrance_val", "value": "value"}

_K = TypeVar("_K")
_V = TypeVar("_V")


def is_content(found: WorldObject) -> bool:
    """Not a player, nor a corpse that takes its name and looks from whoever died."""
    return (
        bool(found.class_id)
        and found.class_id not in (_PLAYER_CLASS, _CORPSE_CLASS)
        and found.id not in PLAYER_IDS
        and found.kind != "player"
        and not (found.kind == "corpse" and CORPSE_NAME.fullmatch(found.name or ""))
    )


def _shows_another(found: WorldObject) -> bool:
    """A hook takes the name and the looks of what hangs on it."""
    return "hook_item_type" in found.properties and not (found.name or "").endswith("Hook")


class Wielded(NamedTuple):
    name: str
    stack_size: int


@dataclass(slots=True)
class _Instance:
    template: Template
    citation: Citation
    voted: set[Hashable] = field(default_factory=set)
    is_stock: bool = False
    totals: dict[str, int] | None = None  # a container's, until its contents are listed
    contents: list[WorldObject] | None = None


class Sightings(Watcher):
    """Reports each `Template` at the end, with the message that first described its class."""

    def __init__(self, world: World, report: Report) -> None:
        super().__init__(world, report)
        self.templates: dict[int, Template] = {}
        self._firsts: dict[int, Message] = {}
        self._instances: OrderedDict[WorldObject, _Instance] = OrderedDict()
        self._wielded: OrderedDict[int, dict[int, Wielded]] = OrderedDict()  # by wielder and class
        self._described: OrderedDict[WorldObject, dict[str, int]] = OrderedDict()  # burden and value

    def wants(self, found: WorldObject) -> bool:
        return is_content(found) and not _shows_another(found)

    def finish(self) -> None:
        while self._instances:
            self._close(*self._instances.popitem(last=False))
        for class_id, template in self.templates.items():
            self.report(self._firsts[class_id], template)

    def _instance(self, found: WorldObject, message: Message) -> _Instance:
        if known := self._instances.get(found):
            return known
        class_id = found.class_id or 0
        if class_id not in self.templates:
            self.templates[class_id] = Template(class_id, found.kind, cite(message), message.time)
            self._firsts[class_id] = message
        template = self.templates[class_id]
        template.counts["instances"] += 1
        template.time = max(template.time, message.time)
        if template.kind == "projectile":
            template.kind = found.kind
        known = self._instances[found] = _Instance(template, cite(message))
        if len(self._instances) > _MOST_INSTANCES:
            self._close(*self._instances.popitem(last=False))
        return known

    def _vote(self, instance: _Instance, claims: Iterable[Claim], message: Message) -> None:
        """An instance's first word counts, since play changes it later."""
        for claim in claims:
            ballot = claim.key, claim.trust, claim.value if claim.trust == Trust.CEILING else None
            if ballot not in instance.voted:
                instance.voted.add(ballot)
                instance.template.add(claim, cite(message))
            if claim.source and claim.source not in instance.voted:
                instance.voted.add(claim.source)
                instance.template.counts[claim.source] += 1

    def _close(self, found: WorldObject, instance: _Instance) -> None:
        """What it wields and holds comes in messages of its own, before or after its description."""
        if "creature" in found.item_type:
            wielded = self._wielded.pop(found.id, {})
            trust = Trust.PLAIN if wielded else Trust.DOUBTFUL
            claim = Claim(("class", "wields"), tuple(sorted(wielded)), trust)
            instance.template.add(claim, instance.citation, wielded)
        contents = [self._described.get(item) for item in instance.contents or ()]
        if instance.totals is None or instance.contents is None or None in contents:
            return
        for part, total in instance.totals.items():
            own = total - sum(one.get(part, 0) for one in contents if one)
            # Retail leaves a chest's contents out of its value.
            if own > 0 and not (contents and part == "value" and "stuck" in found.behavior):
                claim = Claim(KEYS[_CONTENTS_ADD_TO[part]], own, Trust.DERIVED if contents else Trust.PLAIN)
                instance.template.add(claim, instance.citation)

    @handles("Item_CreateObject")
    def _create(self, message: Message, fields: Fields) -> None:
        found, weenie = self.objects.get(fields["object_id"]), fields["weenie"]
        if found is None:
            return
        totals = {part: weenie[part] for part in _CONTENTS_ADD_TO if part in weenie}
        if weenie.get("container_id"):
            _keep(self._described, found, totals)
        wielder_id = weenie.get("wielder_id") or fields["physics"].get("parent_id")
        if wielder_id and wielder_id not in PLAYER_IDS and is_content(found):
            wielded = _keep(self._wielded, wielder_id, {})
            wielded.setdefault(weenie["class_id"], Wielded(weenie["name"], weenie.get("stack_size", 1)))
        if self.wants(found):
            is_new = found not in self._instances
            instance = self._instance(found, message)
            if is_new and is_container(found):
                instance.totals = totals
            self._vote(instance, described(found, weenie, fields, rolled=is_rolled(found)), message)

    @handles("Item_DeleteObject")
    def _delete(self, message: Message, fields: Fields) -> None:
        found = self.objects.get(fields["object_id"])
        # Its id may go to another creature, with other weapons.
        if found and found in self._instances and found.deleted and "creature" in found.item_type:
            self._close(found, self._instances.pop(found))

    @handles("Item_OnViewContents")
    def _view(self, message: Message, fields: Fields) -> None:
        found = self.objects.get(fields["object_id"])
        if found and (instance := self._instances.get(found)) and instance.contents is None:
            listed = (self.objects.get(item["object_id"]) for item in fields["contents"])
            instance.contents = [item for item in listed if item]

    @handles("Item_SetAppraiseInfo")
    def _appraise(self, message: Message, fields: Fields) -> None:
        found = self.objects.get(fields["object_id"])
        if found and (instance := self._instances.get(found)) and "hook" not in fields:
            rolled = is_rolled(found) and not instance.is_stock
            self._vote(instance, appraised(found, fields, rolled=rolled, is_stock=instance.is_stock), message)

    @handles("Vendor_VendorInfo")
    def _shop(self, message: Message, fields: Fields) -> None:
        stock = []
        for item in fields["items"]:
            found, weenie = self.objects.get(item["object_id"]), stock_description(item)
            if not (found and weenie and is_content(found)):
                continue
            is_stock = item["amount"] == ENDLESS
            stock.append(Claim(("stock" if is_stock else "limited", weenie["class_id"]), weenie["name"]))
            if self.wants(found):
                instance = self._instance(found, message)
                instance.is_stock = is_stock
                rolled = is_rolled(found) and not is_stock
                if is_stock and is_container(found):
                    instance.totals = {part: weenie[part] for part in _CONTENTS_ADD_TO if part in weenie}
                    instance.contents = []
                self._vote(instance, described(found, weenie, None, rolled=rolled), message)
        vendor = self.objects.get(fields["object_id"])
        if vendor and (seller := self._instances.get(vendor)):
            self._vote(seller, [*vendor_terms(fields), *stock], message)


class Creatures(Sightings):
    """The same for creatures alone, which spares the work on all else."""

    def wants(self, found: WorldObject) -> bool:
        return "creature" in found.item_type and found.introduced and is_content(found)


def _keep(recent: OrderedDict[_K, _V], key: _K, value: _V) -> _V:
    kept = recent.setdefault(key, value)
    if len(recent) > 4 * _MOST_INSTANCES:
        recent.popitem(last=False)
    return kept
