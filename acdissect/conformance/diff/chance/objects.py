"""Objects that dice choose or place: loot, wielded treasure, spawns and projectiles."""

import math
from bisect import bisect_left
from collections import Counter, defaultdict
from functools import cached_property

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.allies import strokes
from acdissect.conformance.diff.chance.camps import find_camps
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.detours import distant_corpses, seen_on_detours
from acdissect.conformance.diff.chance.facts import subject_of
from acdissect.conformance.diff.chance.graves import is_own_corpse, strayed_corpses
from acdissect.conformance.diff.chance.piles import find_piles
from acdissect.conformance.diff.chance.placements import placed_astray, placed_by_player
from acdissect.conformance.diff.chance.respawns import unawaited_respawns
from acdissect.conformance.diff.chance.treasure import find_conjured, mark_conjured_burdens
from acdissect.conformance.diff.run import Item
from acdissect.conformance.matching import STATIC_IDS, Matches, Point, Sighting, distance
from acdissect.conformance.placing import are_two_rolls, is_scattered, is_typed
from acdissect.conformance.sightings import CREATURES, is_encounter
from acdissect.schema.model import Fields

_BURST = 3  # objects
# In metres. Two monsters of one class are matched only if they are near enough.
_SCATTER = {"creature": math.inf, "npc": 15.0, "vendor": 15.0, "item": 15.0}
_WIELDING = (
    facts.CREATION,
    facts.DELETION,
    "Inventory_PickupEvent",
    "Item_ParentEvent",
    "Item_UpdateStackSize",
)
# These get the same answers whatever the item is.
_HANDLING = ("Item_Appraise", "Inventory_PutItemInContainer", "Inventory_DropItem", "Item_QueryItemMana")


def could_have_walked(first: Fields, second: Fields) -> bool:
    """From one of these origins to the other. No walk keeps to an axis, or ends on typed numbers."""
    numbers = [one[axis] for one in (first, second) for axis in "xy"]
    return first["x"] != second["x"] and first["y"] != second["y"] and not all(map(is_typed, numbers))


def _plot(point: Point) -> tuple[float, float, int]:
    return point.x // _SCATTER["item"], point.y // _SCATTER["item"], point.cell >> 16


class _Spawns:
    """What one run's generators put down, as opposed to its player."""

    def __init__(self, course: Course, placed: set[int]) -> None:
        self.generated = {
            one.id: one
            for one in course.run.seen.sightings.values()
            if one.point and one.kind in _SCATTER and one.id not in STATIC_IDS and one.id not in placed
        }
        self.lairs = {one.point for one in self.generated.values() if one.kind == "creature"}

    def has_other_item_near(self, point: Point, others: "_Spawns") -> bool:
        """One that the other run does not have there."""
        x, y, landblock = _plot(point)
        plots = ((x + east, y + north, landblock) for east in (-1, 0, 1) for north in (-1, 0, 1))
        near = (one for plot in plots for one in self._items.get(plot, ()))
        new = (one for one in near if one not in others._items.get(_plot(one), ()))
        return any(distance(one, point) <= _SCATTER["item"] for one in new)

    @cached_property
    def _items(self) -> dict[tuple[float, float, int], set[Point]]:
        plots = defaultdict(set)
        for one in self.generated.values():
            if one.kind == "item" and one.point and is_scattered(one.point):
                plots[_plot(one.point)].add(one.point)
        return plots

    def could_be_absent(self, sighting: Sighting, others: "_Spawns") -> bool:
        if sighting.id not in self.generated or sighting.kind in ("npc", "vendor") or not sighting.point:
            return False
        return is_encounter(sighting) or is_scattered(sighting.point) or sighting.point in others.lairs


def _was_scattered(old: Sighting, new: Sighting, spawns: tuple[_Spawns, _Spawns]) -> bool:
    if old.id not in spawns[0].generated or new.id not in spawns[1].generated:
        return False
    first, second = old.point, new.point
    if not (first and second) or first == second:
        return False
    if first in spawns[1].lairs and second in spawns[0].lairs:  # its generators chose the other way round
        return True
    is_rolled = all(is_encounter(one) or is_scattered(point) for one, point in ((old, first), (new, second)))
    if not (is_rolled and are_two_rolls(first, second)):
        return False
    # Two generators that choose among the same things may each have chosen this one in one run.
    return distance(first, second) <= _SCATTER[old.kind] or (
        old.kind == "item"
        and spawns[1].has_other_item_near(first, spawns[0])
        and spawns[0].has_other_item_near(second, spawns[1])
    )


def _treasure_chests(course: Course) -> set[int]:
    """Only a roll gives an item a workmanship."""
    sightings = course.run.seen.sightings.values()
    return {course.shared_id(one.holder) for one in sightings if one.is_treasure}


def _lost_items(course: Course) -> set[tuple[int, int]]:
    """Each with the number of the death that cost it."""
    removals = [one for one in course.sent("Item_ServerSaysRemove", facts.DELETION) if one.dice == "loss"]
    deaths = [one.arrived for one in course.own_deaths] if removals else []
    return {(course.subject(one), bisect_left(deaths, one.arrived)) for one in removals}


def _find_held(course: Course, matched: dict[int, int]) -> None:
    _find_spare_corpses(course, matched)
    sightings = course.run.seen.sightings
    chests = _treasure_chests(course) | _treasure_chests(course.other)
    for one in sightings.values():
        shared, holder = course.shared_id(one.id), course.shared_id(one.holder)
        kind = course.kind(one.holder)
        is_loot = course.run.seen.is_loot(one.id) or (kind == "fixture" and holder in chests)
        if is_loot or (kind == "creature" and one.id not in matched):
            course.rolled[shared] = "loot"
        elif one.kind == "projectile":
            course.rolled[shared] = "hit"
        elif kind in (*CREATURES, "corpse") and holder in course.rolled:
            course.rolled[shared] = course.rolled[holder]
        elif kind == "corpse" and "loss" in course.first_marked and one.name != "pyreal":
            course.rolled[shared] = "loss"
    _find_spare_products(course, matched)
    for lost, _ in _lost_items(course) ^ _lost_items(course.other):
        course.rolled[lost] = "loss"


def _find_spare_products(course: Course, matched: dict[int, int]) -> None:
    """If a lucky product has been matched with a like one, another of its class is left over."""
    made = [
        one
        for one in course.run.seen.sightings.values()
        if one.holder in course.own and course.rolled.get(course.shared_id(one.id), "failure") == "failure"
    ]
    lucky = [one for one in made if one.id in matched and course.shared_id(one.id) in course.rolled]
    for product in lucky:
        alike = (one for one in made if (one.class_id, one.name) == (product.class_id, product.name))
        spare = (
            course.shared_id(one.id) for one in alike if one.id not in matched and one.frame >= product.frame
        )
        if left := next((one for one in spare if one not in course.rolled), 0):
            course.rolled[left] = "failure"


def _find_strangers_corpses(course: Course, matched: dict[int, int]) -> None:
    """Those of monsters that only this run has met."""
    alone = [one for one in course.run.seen.sightings.values() if one.id not in matched]
    names = {f"corpse of {one.name}" for one in alone if course.shared_id(one.id) in course.rolled}
    for one in alone:
        if one.kind == "corpse" and one.name in names:
            course.rolled[course.shared_id(one.id)] = "spawn"


def _find_spare_corpses(course: Course, matched: dict[int, int]) -> None:
    """If the corpse of a lucky kill has been matched with a namesake's, another of that name is left over."""
    sightings = course.run.seen.sightings
    deaths = (one for one in course.deaths.values() if one.dice and not one.partner)
    fallen = (sightings.get(subject_of(one.message)) for one in deaths)
    due = Counter(f"corpse of {one.name}" for one in fallen if one)
    alone = [one for one in sightings.values() if one.name in due and one.id not in matched]
    due.subtract(one.name for one in alone if course.shared_id(one.id) in course.rolled)
    for one in alone:
        if due[one.name] > 0 and course.shared_id(one.id) not in course.rolled:
            course.rolled[course.shared_id(one.id)] = "hit"
            due[one.name] -= 1


def find_rolled(old: Course, new: Course, matches: Matches) -> None:
    placed = {course: placed_by_player(course) for course in (old, new)}
    spawns = _Spawns(old, placed[old]), _Spawns(new, placed[new])
    for side, (course, matched) in enumerate(((old, matches.live), (new, matches.recorded))):
        for one in spawns[side].generated.values():
            if one.id not in matched and spawns[side].could_be_absent(one, spawns[1 - side]):
                course.rolled[course.shared_id(one.id)] = "spawn"
        course.rolled |= dict.fromkeys(map(course.shared_id, unawaited_respawns(course, matched)), "spawn")
        _find_strangers_corpses(course, matched)
    for recorded, live in matches.live.items():
        first, second = old.run.seen.sightings.get(recorded), new.run.seen.sightings.get(live)
        if first and second and _was_scattered(first, second, spawns):
            old.moved.add(recorded)
            old.scattered.add(recorded)
    find_camps(old, new, matches, placed)
    find_conjured(old, new)
    find_piles(old, new, placed)
    old.moved.update(placed_astray(placed, matches), strayed_corpses(old, new))
    for course, matched in ((old, matches.live), (new, matches.recorded)):
        for seen in {*seen_on_detours(course, matched), *distant_corpses(course, matched)} - placed[course]:
            course.rolled.setdefault(course.shared_id(seen), "spawn")
    find_held(old, new, matches)


def find_held(old: Course, new: Course, matches: Matches) -> None:
    _find_held(old, matches.live)
    _find_held(new, matches.recorded)


def mark_actions(course: Course, matched: dict[int, int]) -> None:
    """What the client did with an object that the other run never had."""
    for action in course.actions:
        for named in course.named_by(action):
            if named not in matched and (dice := course.rolled.get(course.shared_id(named))):
                course.mark(action, dice)


def _is_as_in_other_run(course: Course, object_id: int, matched: dict[int, int]) -> bool:
    ours = course.run.seen.sightings.get(object_id)
    theirs = course.other.run.seen.sightings.get(matched.get(object_id, 0))
    return bool(ours and theirs and ours.class_id == theirs.class_id and not ours.is_treasure)


def _is_wielded_by_monster(course: Course, object_id: int) -> bool:
    return course.run.seen.is_a_monsters(object_id) and not course.run.seen.is_loot(object_id)


def _is_stoop(item: Item) -> bool:
    return str(item.motion.command).startswith("pickup")


def _first_spawnings(course: Course) -> dict[Item | None, list[Item]]:
    """The flashes of creation after each action."""
    bursts = defaultdict(list)
    for item in course.sent(facts.SCRIPT):
        if item.message.fields["script"] == "create":
            bursts[course.turn(item)[0]].append(item)
    return bursts


def mark_awakenings(course: Course) -> None:
    """A landblock's generators all fire when it loads. Whether the player is there to see it is timing.

    A teleport loads several, each in a thread of its own, so the player may see only some of the flashes.
    """
    theirs = _first_spawnings(course.other)
    scattered, other = course.scattered | course.other.scattered, course.other
    described = {other.subject(one): one for one in other.sent(facts.CREATION)} if scattered else {}
    for turn, burst in _first_spawnings(course).items():
        for item in burst:
            if (len(burst) >= _BURST and turn not in theirs) or course.follows_teleport(item):
                course.mark(item, "timing")
            elif course.subject(item) in scattered and turn:
                there = described.get(course.subject(item))
                if there and other.turn(there)[0] not in (turn, None):
                    course.mark(item, "place")  # the other run's was put out of sight, or there before


def mark_objects(course: Course, matched: dict[int, int]) -> None:
    """All news of objects that only this run has, and the answers that depend on what was rolled."""
    rolled, moved = course.rolled, course.moved | course.other.moved
    fallen = not moved.isdisjoint(course.deaths)
    fighting = {course.subject(one): one.arrived for one in reversed(list(strokes(course)))}  # since when
    for item in course.run.items:
        if item.message.direction == "c2s" or item.message.error:
            continue
        subject = subject_of(item.message)
        shared, kind = course.shared_id(subject), course.kind(subject)
        goal = course.shared_id(facts.goal_of(item.motion))
        is_lost = rolled.get(shared) == "loss" and course.has_rolled(item, "loss")
        if shared in rolled and (subject not in matched or kind == "projectile" or is_lost):
            course.mark(item, rolled[shared])
        elif item.label in _WIELDING and _is_wielded_by_monster(course, subject):
            course.mark(item, "loot")  # it may have the same things, and draw another first
        elif (
            item.label == facts.CREATION
            and kind == "corpse"
            and fallen
            and not is_own_corpse(course, subject)
        ):
            moved.add(shared)
            course.moved.add(shared)
        elif kind == "player" and (goal in moved or fighting.get(goal, math.inf) < item.arrived):
            course.mark(item, "place")  # whether it takes a walk or a turn to get there
        elif subject in course.own and _is_stoop(item):
            for action in course.actions_before(item, 1):
                if action.dice and not action.partner:
                    course.mark(item, action.dice)
    actions = defaultdict(set)
    for action in course.actions:
        named = (
            one
            for one in course.named_by(action)
            if rolled.get(course.shared_id(one)) == "loss" or not _is_as_in_other_run(course, one, matched)
        )
        for dice in filter(None, (rolled.get(course.shared_id(one)) for one in named)):
            if action.partner is None:
                course.mark(action, dice)
            is_lost = dice == "loss" and course.has_rolled(action, "loss")
            if action.dice or is_lost or (dice != "loss" and action.label not in _HANDLING):
                actions[dice].add(action)
    for dice, some in actions.items():
        for item in course.answers(some):
            course.mark(item, dice)
    _mark_lucky_coins(course)
    mark_conjured_burdens(course)


def _takes_coins(course: Course, action: Item) -> bool:
    taken = action.message.fields.get("object_id", 0)
    return course.shared_id(taken) in course.rolled and course.run.seen.objects.name_of(taken) == "Pyreal"


def _mark_lucky_coins(course: Course) -> None:
    """Loot that is coins in this run only fills the purse in this run only."""
    takings = (one for one in course.actions if one.label == "Inventory_PutItemInContainer")
    lucky = {
        one
        for one in takings
        if one.partner and _takes_coins(course, one) and not _takes_coins(course.other, one.partner)
    }
    for item in course.answers(lucky):
        if item.message.fields.get("key") == "coin_value":
            course.mark(item, "loot")
