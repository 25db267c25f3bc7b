"""What follows from which spells the monsters drew."""

import re
from bisect import bisect_left
from collections import defaultdict

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import LONGEST_FLIGHT, TICK, Course
from acdissect.conformance.diff.chance.findings import Sample, Samples
from acdissect.conformance.diff.chance.timing import ONE_FLUSH
from acdissect.conformance.diff.chance.totals import HEARTBEAT, Totals
from acdissect.conformance.diff.report import Difference
from acdissect.conformance.diff.run import Item
from acdissect.messages.catalogue import SCHEMA
from acdissect.schema.model import Fields

_LEVEL = re.compile(r" (I|II|III|IV|V|VI|VII)\b")
_RESTATED = 1.0  # seconds
_MOST_CURSES = 128  # that are looked at
_ENUMS = {
    "attribute": "character_enums::attribute",
    "vital": "character_enums::vital",
    "skill": "character_enums::skill",
    "int_property": "property_enums::int_property",
}

_Stats = dict[str, set[int]]  # keys, by their kind


def _stats(**names: tuple[str, ...]) -> _Stats:
    return {kind: {SCHEMA.enums[_ENUMS[kind]].numbers[one] for one in some} for kind, some in names.items()}


# A swing's speed goes by quickness and the weapon's time, and a run's by the skill and the burden.
_OF_SPEED = _stats(
    attribute=("strength", "quickness"), skill=("run",), int_property=("weapon_time", "weapon_aura_speed")
)
_OF_MAXIMUM = {
    "health": _stats(attribute=("endurance",), vital=("max_health",)),
    "stamina": _stats(attribute=("endurance",), vital=("max_stamina",)),
    "mana": _stats(attribute=("self_attribute",), vital=("max_mana",)),
}


def _changes(spell: Fields, stats: _Stats) -> bool:
    flags = spell["stat_flags"]
    return any(
        kind in flags and ("multiple_stat" in flags or spell["stat_key"] in keys)
        for kind, keys in stats.items()
    )


def _levels(course: Course, effect: Item) -> set[str]:
    """Of the spells that are named beside it."""
    texts = (one.message.fields for one in course.near(effect) if one.label == facts.TEXT)
    return {level for one in texts if one["text_type"] == "magic" for level in _LEVEL.findall(one["text"])}


def _is_of_a_monsters_bolt(course: Course, effect: Item) -> bool:
    """A caster comes to rest as its bolt is made."""
    flight = (one for one in course.near(effect, LONGEST_FLIGHT) if one.label == facts.CREATION)
    launch = next((one for one in flight if course.subject(one) == course.subject(effect)), None)
    motions = (one for one in course.near(launch) if one.label == facts.MOTION) if launch else ()
    movers = {course.kind(facts.subject_of(one.message)) for one in motions}
    return "creature" in movers and "player" not in movers


def _answers_own_cast(course: Course, effect: Item) -> bool:
    action = course.causes.get(effect)
    return action is not None and action.label in facts.CASTS and not _is_of_a_monsters_bolt(course, effect)


def is_of_another_level(ends: dict[Course, Item], found: Difference) -> bool:
    """The level of the spell that a monster draws sets the intensity of its effects, from 0 to 1."""
    dice = {one.dice for one in ends.values()} - {
        "failure"
    }  # the player's bolt may be paired with a monster's
    if not ((found.path or "").endswith("intensity") and dice and dice <= {"hit", "idle"}):
        return False
    if not any(course.first_monsters_cast < item.arrived for course, item in ends.items()):
        return False
    if not all(one is None or 0 <= one <= 1 for one in (found.reference, found.candidate)):
        return False
    old, new = (_levels(*end) for end in ends.items())
    return not (len(old) == 1 and old == new) and not all(_answers_own_cast(*end) for end in ends.items())


def has_run_out(spell: Item, by: Item, delay: float = HEARTBEAT) -> bool:
    """ACE may end a spell up to a heartbeat late."""
    age = by.message.time - spell.message.time
    return bool(0 <= spell.message.fields["enchantment"]["duration"] < age - delay)


def is_slowed(course: Course, motion: Item) -> bool:
    """By a spell that luck has put in force in this run only."""
    earlier = bisect_left(course.lucky_spells, motion.arrived, key=lambda one: one.arrived)
    for curse in course.lucky_spells[max(0, earlier - _MOST_CURSES) : earlier]:
        if _changes(curse.message.fields["enchantment"], _OF_SPEED) and not has_run_out(curse, motion):
            return True
    return False


def _maxima_of(spell: Fields) -> set[str]:
    return {name for name, stats in _OF_MAXIMUM.items() if _changes(spell, stats)}


def mark_lowered_vitals(course: Course, totals: Totals) -> None:
    """A curse may lower a vital's maximum, and the player's next heartbeat cuts the vital down to it."""
    for curse in (one for one in course.sent(facts.ENCHANTMENT) if one.dice == "hit"):
        spell = curse.message.fields["enchantment"]
        lowered = _maxima_of(spell)
        for item in course.near(curse, 0, HEARTBEAT + TICK) if lowered and spell["stat_value"] < 0 else ():
            fields = item.message.fields
            is_lowered = item.label == facts.VITAL and fields["key"] in lowered
            if is_lowered and fields["value"] and (totals.rise(item) or 0) <= 0:
                tick = course.near(item, ONE_FLUSH, ONE_FLUSH)
                beside = (one for one in tick if one.message.queue == item.message.queue)
                if all(one.label in (facts.VITAL, facts.HEALTH) or one.dice for one in beside):
                    course.mark(item, "hit")
                    totals.cuts.add(item)


def mark_restated_vitals(course: Course, totals: Totals) -> None:
    """A second after a spell on a maximum begins or ends, ACE sends that vital again."""
    maxima: dict[int, set[str]] = {}
    for news in course.in_order(facts.ENCHANTMENT, "Magic_RemoveEnchantment"):
        spell = news.message.fields.get("enchantment", news.message.fields)
        if news.label == facts.ENCHANTMENT:
            maxima[spell["spell_id"]] = _maxima_of(spell) if news.dice else set()
        vitals = maxima.get(spell["spell_id"], ())
        for item in course.near(news, 0, _RESTATED + 2 * TICK) if vitals else ():
            is_due = item.label == facts.VITAL and item.message.time - news.message.time >= _RESTATED - TICK
            if is_due and item.message.fields["key"] in vitals and not totals.rise(item):
                course.mark(item, "hit")


def spell_values(course: Course, name: str) -> Samples:
    """Of luck's spells on the player. Vitae wears off, and damage over time goes by a weapon."""
    samples: Samples = defaultdict(list)
    for item in course.sent(facts.ENCHANTMENT):
        spell = item.message.fields["enchantment"]
        varies = name == "stat_value" and not {"vitae", "int_property"}.isdisjoint(spell["stat_flags"])
        if item.dice and not varies:
            samples[spell["spell_id"], spell["caster_id"] in course.own].append(Sample(spell[name], item))
    return samples
