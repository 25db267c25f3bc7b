"""Whatever dice put into a corpse or a monster's hands, it is whole, and all news agrees on where it is."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from operator import attrgetter

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.facts import subject_of
from acdissect.conformance.diff.chance.findings import Sample, Samples, Sum
from acdissect.conformance.diff.chance.totals import Totals
from acdissect.conformance.diff.run import Item
from acdissect.schema.model import Fields

LISTING = "Item_OnViewContents"
_MATERIAL_GROUPS = ("cloth", "gem", "metal", "stone", "wood")  # leather and ceramic are materials too
_FEWEST_CORPSES = 2
# No roll of treasure changes these.
OF_A_CLASS = (
    *(f"physics.{name}" for name in ("setup_id", "sound_table_id", "effect_table_id", "scale")),
    *(f"weenie.{name}" for name in ("item_type", "ammo_type", "combat_use", "max_stack_size")),
)
# Nor does any leave a thing without these.
NEEDED = ("physics.setup_id", "physics.state", "weenie.name", "weenie.item_type")


def _openings(course: Course) -> Iterator[tuple[Item, dict[int, Fields]]]:
    """Each list of loot, and the things that are described in that holder along with it."""
    for listing in course.sent(LISTING):
        if course.subject(listing) in course.holders | course.other.holders:
            holder = subject_of(listing.message)
            tick = sorted(course.near(listing, 0), key=attrgetter("sent"))
            news = (one.message.fields for one in tick if one.label == facts.CREATION)
            things = {one["object_id"]: one["weenie"] for one in news}
            yield listing, {key: one for key, one in things.items() if one.get("container_id") == holder}


def _first_openings(course: Course) -> Iterator[tuple[Item, dict[int, Fields]]]:
    opened = set()
    for listing, things in _openings(course):
        if (holder := subject_of(listing.message)) not in opened:
            opened.add(holder)
            yield listing, things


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
    for listing, things in _first_openings(course):
        contents, holder = listing.message.fields["contents"], subject_of(listing.message)
        listed = [one["object_id"] for one in contents if one["container_kind"] == "item"]
        if len(listed) > 1 and listed in (list(things), list(reversed(things))):
            yield course.kind(holder), "the list's order" if listed == list(things) else "reverse", listing


def loot_by_monster(course: Course) -> dict[Hashable, list[tuple[Item, dict[int, Fields]]]]:
    """By class, the first opening of each corpse, if nobody else may have taken anything."""
    found = defaultdict(list)
    for listing, things in _first_openings(course) if "player" not in course.cast.values() else ():
        corpse = course.run.seen.sightings.get(subject_of(listing.message))
        classes = course.classes.get(corpse.name.removeprefix("corpse of "), ()) if corpse else ()
        if corpse and corpse.kind == "corpse" and len(classes) == 1:
            found[*classes].append((listing, things))
    return dict(found.items())


def loot_counts(course: Course) -> Samples:
    """How many things lie in the corpses of each class of monster."""
    return {
        monster: [Sample(len(listing.message.fields["contents"]), listing) for listing, _ in corpses]
        for monster, corpses in loot_by_monster(course).items()
        if len(corpses) >= _FEWEST_CORPSES
    }


def empty_weights(course: Course) -> Samples:
    """A corpse's burden without what it holds. Another player may have taken some of that."""
    whole = {
        subject_of(listing.message): sum(one.get("burden", 0) for one in things.values())
        for listing, things in _first_openings(course)
        if len(things) == len(listing.message.fields["contents"]) and "player" not in course.cast.values()
    }
    samples = []
    for item in course.sent(facts.CREATION) if whole else ():
        if course.kind(corpse := subject_of(item.message)) == "corpse" and corpse in whole:
            weight = item.message.fields["weenie"].get("burden", 0) - whole.pop(corpse)
            samples.append(Sample(max(weight, 0), item))
    return {"": samples}


def rolled_things(course: Course) -> list[Item]:
    """The descriptions of what monsters wield and drop, and of a chest's treasure."""
    return [one for one in course.sent(facts.CREATION) if course.rolled.get(course.subject(one)) == "loot"]


def grips(course: Course, totals: Totals) -> Iterator[Sum]:
    for item in course.sent(facts.CREATION):
        fields = item.message.fields
        wielder, parent = fields["weenie"].get("wielder_id"), fields["physics"].get("parent_id")
        if item.dice and wielder and parent is not None:
            yield Sum(item, "" if wielder == parent else "it hangs on another than its wielder")


def hands(course: Course, totals: Totals) -> Iterator[Sum]:
    """A monster and what it holds in a hand are described together, and each names the other."""
    for item in course.sent(facts.CREATION):
        fields, monster = item.message.fields, subject_of(item.message)
        if course.kind(monster) != "creature":
            continue
        listed = {(one["object_id"], one["parent_location"]) for one in fields["physics"].get("children", ())}
        others = (one.message.fields for one in course.near(item) if one.label == facts.CREATION)
        held = {
            (one["object_id"], one["physics"]["parent_location"])
            for one in others
            if one["weenie"].get("wielder_id") == monster and "parent_id" in one["physics"]
        }
        if held:
            yield Sum(item, "" if held <= listed else "it does not list what it wields, or not in that hand")


def homes(course: Course, totals: Totals) -> Iterator[Sum]:
    for listing, things in _openings(course):
        listed = {one["object_id"] for one in listing.message.fields["contents"]}
        for item in (one for one in course.near(listing, 0) if one.label == facts.CREATION):
            if (thing := subject_of(item.message)) in listed:
                yield Sum(item, "" if thing in things else "it is listed in another container than it names")


def necessities(path: str, course: Course, totals: Totals) -> Iterator[Sum]:
    part, name = path.split(".")
    things = rolled_things(course)
    bare = {one for one in things if not one.message.fields[part].get(name)}
    # The world data has a few such classes.
    is_common = len({one.message.fields["weenie"]["class_id"] for one in bare}) > 1
    for item in things:
        yield Sum(item, "several things that dice chose have none" if is_common and item in bare else "")


def materials(course: Course, totals: Totals) -> Iterator[Sum]:
    """One roll picks a group of materials, and a second one of its members."""
    for item in course.sent(facts.CREATION):
        weenie = item.message.fields["weenie"]
        if course.rolled.get(course.subject(item)) == "loot" and weenie.get("workmanship"):
            material = weenie.get("material")
            yield Sum(item, f"{material} is a group of materials" if material in _MATERIAL_GROUPS else "")
