"""Whatever dice put into a corpse or a monster's hands, it is whole, and all news agrees on where it is."""

from collections.abc import Hashable, Iterator
from operator import attrgetter

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.facts import subject_of
from acdissect.conformance.diff.chance.findings import Sum
from acdissect.conformance.diff.chance.totals import Totals
from acdissect.conformance.diff.run import Item
from acdissect.schema.model import Fields

LISTING = "Item_OnViewContents"
_MATERIAL_GROUPS = ("cloth", "gem", "metal", "stone", "wood")  # leather and ceramic are materials too


def _openings(course: Course) -> Iterator[tuple[Item, dict[int, Fields]]]:
    """Each list of loot, and the things that are described in that holder along with it."""
    for listing in course.sent(LISTING):
        if course.subject(listing) in course.holders | course.other.holders:
            holder = subject_of(listing.message)
            tick = sorted(course.near(listing, 0), key=attrgetter("sent"))
            news = (one.message.fields for one in tick if one.label == facts.CREATION)
            things = {one["object_id"]: one["weenie"] for one in news}
            yield listing, {key: one for key, one in things.items() if one.get("container_id") == holder}


def listings(course: Course, totals: Totals) -> Iterator[Sum]:
    for listing, things in _openings(course):
        unlisted = things.keys() - {one["object_id"] for one in listing.message.fields["contents"]}
        fault = f"it leaves out {len(unlisted)} of the {len(things)} that are described inside"
        yield Sum(listing, fault if unlisted else "")


def slots(course: Course, totals: Totals) -> Iterator[Sum]:
    """Only a pack or a focus takes the slot of a pack."""
    for listing, things in _openings(course):
        entries = (one for one in listing.message.fields["contents"] if one["container_kind"] != "item")
        bulky = filter(None, (things.get(one["object_id"]) for one in entries))
        is_right = all("items_capacity" in one or "requires_pack_slot" in one["behavior"] for one in bulky)
        yield Sum(listing, "" if is_right else "a plain item is listed as a pack")


def orders(course: Course) -> Iterator[tuple[Hashable, str, Item]]:
    """ACE and retail list the last item first. Packs, and what a player puts in, take other places."""
    opened = set()
    for listing, things in _openings(course):
        contents, holder = listing.message.fields["contents"], subject_of(listing.message)
        listed = [one["object_id"] for one in contents if one["container_kind"] == "item"]
        if holder not in opened and len(listed) > 1:
            if listed == list(things):
                yield course.kind(holder), "the list's order", listing
            elif listed == list(reversed(things)):
                yield course.kind(holder), "reverse", listing
        opened.add(holder)


def grips(course: Course, totals: Totals) -> Iterator[Sum]:
    for item in course.sent(facts.CREATION):
        fields = item.message.fields
        wielder, parent = fields["weenie"].get("wielder_id"), fields["physics"].get("parent_id")
        if item.dice and wielder and parent:
            yield Sum(item, "" if wielder == parent else "it hangs on another than its wielder")


def materials(course: Course, totals: Totals) -> Iterator[Sum]:
    """One roll picks a group of materials, and a second one of its members."""
    for item in course.sent(facts.CREATION):
        weenie = item.message.fields["weenie"]
        if course.rolled.get(course.subject(item)) == "loot" and weenie.get("workmanship"):
            material = weenie.get("material")
            yield Sum(item, f"{material} is a group of materials" if material in _MATERIAL_GROUPS else "")
