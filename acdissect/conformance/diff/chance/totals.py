"""Vitals, experience, coin and burden, and what the server's heartbeat does every five seconds."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Hashable, Iterator
from functools import cached_property
from itertools import pairwise

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import TICK, Course
from acdissect.conformance.diff.chance.facts import subject_of
from acdissect.conformance.diff.chance.loads import Loads
from acdissect.conformance.diff.run import Item
from acdissect.schema.model import Fields

HEARTBEAT = 5.0  # seconds
VITALS = ("health", "stamina", "mana")

_DESCRIPTION = "Login_PlayerDescription"
_INT = "Qualities_PrivateUpdateInt"
_UPDATES = (facts.VITAL, _INT, "Qualities_PrivateUpdateInt64")
_NEWS_OF_SPELLS = (
    facts.ENCHANTMENT,
    "Magic_UpdateMultipleEnchantments",
    *(
        f"Magic_{end}{what}"
        for end in ("Remove", "Dispel")
        for what in ("Enchantment", "MultipleEnchantments")
    ),
    "Magic_PurgeBadEnchantments",
)
_CHANGES_OF_A_MAXIMUM = (
    "Qualities_PrivateUpdateAttribute",
    "Qualities_PrivateUpdateAttribute2nd",
    *_NEWS_OF_SPELLS,
)
_ONE_PACKING = 0.02  # seconds
_DRIFT = 0.15
_RESTATING = 1.5
_SMALL = 5  # points, or
_SMALL_SHARE = 0.2  # of the highest value
_ROT = 60.0  # seconds that a thing lies on the ground at least


def _described(fields: Fields) -> Iterator[tuple[Hashable, int]]:
    """The totals that a PlayerDescription starts with, wherever they lie in it."""
    for name, value in fields.items():
        if name in VITALS and isinstance(value, dict) and "current" in value:
            yield name, value["current"]
        elif name in ("int_properties", "int64_properties"):
            yield from ((entry["key"], entry["value"]) for entry in value["entries"])
        elif isinstance(value, dict):
            yield from _described(value)


def _converts_mana(fields: Fields) -> bool:
    skills = fields.get("skills", {}).get("entries", ())
    return any(map(_is_mana_conversion, skills))


def _is_mana_conversion(entry: Fields) -> bool:
    is_trained = entry["value"]["advancement_class"] in ("trained", "specialized")
    return is_trained and entry["key"] == "mana_conversion"


def is_on_beat(now: float, beat: float) -> bool:
    return (now - beat + _DRIFT) % HEARTBEAT <= 2 * _DRIFT


def _burdens_after_stacks(course: Course) -> set[Item]:
    """The first after each death whose last loss was one of a stack. A later item brings its own."""
    found, loss = set(), None
    for item in sorted(course.sent("Item_UpdateStackSize", _INT), key=lambda one: one.sent):
        if item.label != _INT:
            loss = item if item.dice == "loss" else loss
        elif loss and item.message.fields["key"] == "encumbrance_val":
            if item.message.time - loss.message.time > TICK:
                found.add(item)
            loss = None
    return found


class Totals:
    def __init__(self, course: Course) -> None:
        self._course = course
        self.before: dict[Item, int] = {}  # the value that each update replaced
        self.told: dict[Hashable, list[tuple[int, int]]] = {one: [] for one in VITALS}  # each with its place
        self.highest: Counter[Hashable] = Counter()
        self.ticks: list[Item] = []
        self.cuts: set[Item] = set()  # down to a maximum that a curse has lowered
        values: dict[Hashable, int] = {}
        for item in sorted(course.sent(_DESCRIPTION, *_UPDATES), key=lambda item: item.sent):
            fields = item.message.fields
            news = _described(fields) if item.label == _DESCRIPTION else [(fields["key"], fields["value"])]
            for key, value in news:
                if key in values and item.label != _DESCRIPTION:
                    self.before[item] = values[key]
                    item.rolls = hash((value, values[key]))  # a tick and a cost may end at one value
                values[key], self.highest[key] = value, max(value, self.highest[key])
                if key in self.told:
                    self.told[key].append((item.sent, value))
        descriptions = [item.message.fields for item in course.sent(_DESCRIPTION)]
        trainings = (item.message.fields for item in course.sent("Qualities_PrivateUpdateSkill"))
        # That skill rolls how much mana a spell costs.
        self.converts_mana = (
            not descriptions
            or any(map(_converts_mana, descriptions))
            or any(map(_is_mana_conversion, trainings))
        )

    def rise(self, item: Item) -> int | None:
        value: int = item.message.fields["value"]
        return value - self.before[item] if item in self.before else None

    def seconds_lacking(self, vital: str) -> float:
        """Until the last action, the time below its highest value since a curse or death."""
        course, seconds, most, has_died = self._course, 0.0, 0, False
        updates = [one for one in course.sent(facts.VITAL) if one.message.fields["key"] == vital]
        for item, after in pairwise((*updates, *course.actions[-1:])):
            value = item.message.fields["value"]
            most = value if has_died or item in self.cuts else max(most, value, self.before.get(item, 0))
            seconds += max(after.message.time - item.message.time, 0) * (0 < value < most)
            has_died = any(item.arrived < one.arrived < after.arrived for one in course.own_deaths)
        return seconds

    def could_be_tick(self, item: Item) -> bool:
        if item.label != facts.VITAL or item.message.error or item.message.fields["key"] not in VITALS:
            return False
        rise, most = self.rise(item), _SMALL_SHARE * self.highest[item.message.fields["key"]]
        return rise is None or 0 < rise <= max(_SMALL, most)

    def is_restated(self, item: Item) -> bool:
        """As ACE does with a vital a second after a spell, or its end, has changed its maximum."""
        if item.label != facts.VITAL or item.message.error or self.rise(item) != 0:
            return False
        return any(one.label in _NEWS_OF_SPELLS for one in self._course.near(item, _RESTATING, 0))

    def may_be_tick(self, item: Item) -> bool:
        return self.could_be_tick(item) and (bool(self._course.harmed) or self._may_keep_beat(item))

    @cached_property
    def loads(self) -> Loads:
        return Loads(self._course)

    @cached_property
    def late_burdens(self) -> set[Item]:
        """ACE sends no burden when a death takes one of a stack, so that shows in the next update."""
        found, is_owed = set(), False
        for item in sorted(self._course.sent("Item_UpdateStackSize", _INT), key=lambda one: one.sent):
            if item.label != _INT:
                is_owed |= item.dice == "loss" and not self._is_at_the_same_death(item)
            elif is_owed and item.message.fields["key"] == "encumbrance_val":
                found.add(item)
                is_owed = False
        ours, theirs = map(_burdens_after_stacks, (self._course, self._course.other))
        return found | (ours if len(ours) != len(theirs) else set())

    def _is_at_the_same_death(self, loss: Item) -> bool:
        course = self._course
        return loss.partner is not None and course.turn(loss)[0] is course.other.turn(loss.partner)[0]

    @cached_property
    def _fillings(self) -> set[Item]:
        """The updates that no earlier value tops, nor a later one until a rank or spell lets it."""
        found: set[Item] = set()
        most, peaks = Counter[str](), dict[str, list[Item]]()
        for item in self._course.sent(facts.VITAL, *_CHANGES_OF_A_MAXIMUM):
            if item.label != facts.VITAL:
                found.update(*peaks.values())
                peaks.clear()
                continue
            key, value = item.message.fields["key"], item.message.fields["value"]
            if (top := max(value, self.before.get(item, 0))) > most[key]:
                most[key], peaks[key] = top, []
            if value == most[key]:
                peaks.setdefault(key, []).append(item)
        return found.union(*peaks.values())

    def is_capped(self, text: Item) -> bool:
        """Food and spells restore no more than is lacking."""
        is_filled = not self._fillings.isdisjoint(self._course.near(text))
        return is_filled or " 0 points " in text.message.fields["text"]

    def ends_after_death(self, text: Item) -> set[tuple[str, int]]:
        """Where a meal leaves the vitals, once a death has lowered their maxima to what is not sent."""
        course = self._course
        has_died = any(one.arrived < text.arrived for one in course.own_deaths)
        updates = (one.message.fields for one in course.near(text) if has_died and one.label == facts.VITAL)
        return {(one["key"], one["value"]) for one in updates}

    def may_be_lacking(self, item: Item) -> bool:
        """Whether an update that only this run has may be a tick amid other news, or food on a full vital."""
        course = self._course
        if self.may_be_tick(item):
            return True
        meals = (
            one for one in course.near(item) if one.label == facts.TEXT and one in course.by_dice["vitals"]
        )
        return any(meals) and any(
            one.first_marked.keys() & {"hit", "regeneration"} for one in (course, course.other)
        )

    def _may_keep_beat(self, item: Item) -> bool:
        """A stall of the server shifts the beat, so the next tick counts as well as the last."""
        now = item.message.time
        index = bisect_left(self.ticks, now, key=lambda tick: tick.message.time)
        beats = [tick.message.time for tick in self.ticks[max(0, index - 1) : index + 1]]
        return not beats or any(is_on_beat(now, beat) for beat in beats)

    def _is_alone(self, item: Item) -> bool:
        neighbours = self._course.near(item, _ONE_PACKING, _ONE_PACKING)
        return all(
            one.message.queue != item.message.queue
            or one.label in (facts.HEALTH, "Fellowship_UpdateFellow")
            or self.could_be_tick(one)
            for one in neighbours
        )

    def _is_said_again(self, item: Item) -> bool:
        """As the vitals are with which the player comes back to life, but no tick."""
        news = (
            one.message.fields for one in self._course.near(item, 0, _ONE_PACKING) if one.label == item.label
        )
        return any(
            all(one.get(name) == item.message.fields[name] for name in ("key", "value")) for one in news
        )

    def mark_regeneration(self) -> None:
        """A small rise that comes alone is a tick, and so is one that keeps the beat of the last such."""
        course = self._course
        rises = [
            (item, self._is_alone(item)) for item in course.sent(facts.VITAL) if self.could_be_tick(item)
        ]
        beat = next((item.message.time for item, alone in rises if alone), None)
        for item, alone in rises:
            now = item.message.time
            if alone or (beat is not None and is_on_beat(now, beat) and not self._is_said_again(item)):
                beat = now if alone else beat
                course.mark(item, "regeneration")
                self.ticks.append(item)

    def tie_costs_to_casts(self) -> None:
        """A cost may end at the same value as another cast's by luck, so it is paired by its cast."""
        course, paid = self._course, set[Item]()
        for item in course.sent(facts.VITAL):
            is_cost = item.message.fields["key"] == "mana" and (self.rise(item) or 0) <= 0
            cast = course.causes.get(item) if is_cost else None
            if cast and cast.partner and cast.label in facts.CASTS and cast not in paid:
                paid.add(cast)
                shared = cast if course.is_reference else cast.partner
                item.rolls = hash((shared, None if self.converts_mana else item.rolls))

    def mark_reports(self) -> None:
        """The health of a target, or of a fellow, is sent again at each beat and each change."""
        course, asked = self._course, Counter[int]()
        for item in course.run.items:
            if item.label == "Combat_QueryHealth":
                asked[subject_of(item.message)] = 1
            elif item.label == facts.HEALTH and not asked.pop(subject_of(item.message), 0):
                course.mark(item, "regeneration" if self._is_alone(item) else "hit")
            elif item.label == facts.FELLOW and item.message.fields.get("update_type") == "vitals":
                course.mark(item, "regeneration")

    def mark_decay(self) -> None:
        course, landed = self._course, {}
        for item in course.by_dice["decay"]:
            course.mark(item, "decay")
        for item in course.sent("Item_ServerSaysMoveItem", facts.DELETION):
            subject, now = subject_of(item.message), item.message.time
            if item.label != facts.DELETION:
                landed[subject] = now
            elif course.kind(subject) == "corpse" or now - landed.get(subject, now) > _ROT:
                course.mark(item, "decay")
        # A corpse fades a second before it goes. Where it goes in the other run, it must fade there too.
        gone = set(map(course.other.subject, course.other.sent(facts.DELETION)))
        for item in course.sent(facts.SCRIPT):
            is_corpse = course.kind(subject_of(item.message)) == "corpse"
            if is_corpse and item.message.fields["script"] == "destroy" and course.subject(item) not in gone:
                course.mark(item, "decay")
