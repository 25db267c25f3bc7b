"""What follows from which spells the monsters drew."""

import re
from bisect import bisect_left

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.report import Difference
from acdissect.conformance.diff.run import Item
from acdissect.messages.catalogue import SCHEMA

_LEVEL = re.compile(r" (I|II|III|IV|V|VI|VII)\b")
_MOST_CURSES = 128  # that are looked at
_HEARTBEAT = 5.0  # seconds by which ACE may end a spell late
# A swing's speed goes by quickness and the weapon's time, and a run's by the skill and the burden.
_OF_SPEED = {
    kind: {SCHEMA.enums[enum].numbers[name] for name in names}
    for kind, enum, names in (
        ("attribute", "character_enums::attribute", ("strength", "quickness")),
        ("skill", "character_enums::skill", ("run",)),
        ("int_property", "property_enums::int_property", ("weapon_time", "weapon_aura_speed")),
    )
}


def _levels(course: Course, effect: Item) -> set[str]:
    """Of the spells that are named beside it."""
    texts = (one.message.fields for one in course.near(effect) if one.label == facts.TEXT)
    return {level for one in texts if one["text_type"] == "magic" for level in _LEVEL.findall(one["text"])}


def _answers_own_cast(course: Course, effect: Item) -> bool:
    action = course.causes.get(effect)
    return action is not None and action.label in facts.CASTS


def is_of_another_level(ends: dict[Course, Item], found: Difference) -> bool:
    """The level of the spell that a monster draws sets the intensity of its effects, from 0 to 1."""
    if not (found.path or "").endswith("intensity") or any(
        one.dice not in ("hit", "idle") for one in ends.values()
    ):
        return False
    if not any(course.first_monsters_cast < item.arrived for course, item in ends.items()):
        return False
    if not all(one is None or 0 <= one <= 1 for one in (found.reference, found.candidate)):
        return False
    old, new = (_levels(*end) for end in ends.items())
    return not (len(old) == 1 and old == new) and not all(_answers_own_cast(*end) for end in ends.items())


def is_slowed(course: Course, motion: Item) -> bool:
    """By a spell that luck has put in force in this run only."""
    earlier = bisect_left(course.lucky_spells, motion.arrived, key=lambda one: one.arrived)
    for curse in course.lucky_spells[max(0, earlier - _MOST_CURSES) : earlier]:
        spell, age = curse.message.fields["enchantment"], motion.message.time - curse.message.time
        is_of_speed = any(
            kind in spell["stat_flags"]
            and ("multiple_stat" in spell["stat_flags"] or spell["stat_key"] in keys)
            for kind, keys in _OF_SPEED.items()
        )
        if is_of_speed and not 0 <= spell["duration"] < age - _HEARTBEAT:
            return True
    return False
