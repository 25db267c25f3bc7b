"""What an appraisal shows of a spell that luck has put in force in one run only."""

from collections.abc import Iterator
from itertools import takewhile

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.spells import has_run_out
from acdissect.conformance.diff.chance.totals import HEARTBEAT
from acdissect.conformance.diff.report import Difference, without_indexes
from acdissect.conformance.diff.run import Item
from acdissect.messages.catalogue import SCHEMA
from acdissect.schema.model import Fields

_MARKED, _RAISED = "attribute_highlights", "attribute_raised"
_ATTRIBUTES = SCHEMA.enums["character_enums::attribute"].names
_ITEM_MARKS = tuple(
    f"{part}_{kind}" for part in ("armor", "weapon", "resistance") for kind in ("highlights", "raised")
)
_ITEM_VALUES = ("armor", "weapon", "int_properties", "float_properties")
_MARK_OF = {"weapon_defense": "melee_defense"}  # the others are named as their values are


def _unlucky_casts(ends: dict[Course, Item]) -> list[tuple[int, int]]:
    """The spell and the shared id of the target, for each that came before the appraisal."""
    return [
        cast
        for course, appraisal in ends.items()
        for cast, arrived in course.unlucky_casts.items()
        if arrived < appraisal.arrived
    ]


def _has_moved_as_marked(old: Fields, new: Fields, attribute: str) -> bool:
    """Up or down, from one creature's profile to another in which only one marks the attribute."""
    plain, enchanted = (new, old) if attribute in old.get(_MARKED, ()) else (old, new)
    before, after = (one.get(f"max_{attribute}", one.get(attribute)) for one in (plain, enchanted))
    if before is None or after is None:
        return True  # a failed appraisal withholds it
    return bool(after > before if attribute in enchanted[_RAISED] else after < before)


def _is_marked_attribute(old: Fields, new: Fields, name: str) -> bool:
    marked = set(old.get(_MARKED, ())) ^ set(new.get(_MARKED, ()))
    is_marked = name in (_MARKED, _RAISED) or name.removeprefix("max_") in marked
    return bool(marked) and is_marked and all(_has_moved_as_marked(old, new, one) for one in marked)


def _in_force(course: Course, appraisal: Item, delay: float) -> Iterator[tuple[Item, Fields]]:
    """On the player, since the last death."""
    death = max((one.arrived for one in course.own_deaths if one.arrived < appraisal.arrived), default=-1)
    for item in takewhile(lambda one: one.arrived < appraisal.arrived, course.sent(facts.ENCHANTMENT)):
        if item.arrived > death and not has_run_out(item, appraisal, delay):
            yield item, item.message.fields["enchantment"]


def _lucky_spells(ends: dict[Course, Item], *kinds: str) -> list[Fields]:
    """Those on the player, of these kinds, that only one run had by then."""
    sure = {course: {one["spell_id"] for _, one in _in_force(course, end, 0)} for course, end in ends.items()}
    return [
        spell
        for course, appraisal in ends.items()
        for item, spell in _in_force(course, appraisal, HEARTBEAT)
        if item.dice in ("hit", "failure") and spell["spell_id"] not in sure[course.other]
        if any(kind in spell["stat_flags"] for kind in kinds)
    ]


def _had_a_stronger_spell(ends: dict[Course, Item], attribute: str) -> bool:
    """In one run, on an attribute of the player's that both runs mark."""
    is_marked = all(attribute in one.message.fields["creature"].get(_MARKED, ()) for one in ends.values())
    keys = (_ATTRIBUTES.get(one["stat_key"]) for one in _lucky_spells(ends, "attribute"))
    return is_marked and attribute in keys


def _is_of_an_items_spells(old: Fields, new: Fields, path: str, unlucky: set[int]) -> bool:
    """The item lists the spells that are on it, and marks the values that they change."""
    ours, theirs = (
        {(one["spell_id"], one["is_enchantment"]) for one in appraisal.get("spells", ())}
        for appraisal in (old, new)
    )
    if ours == theirs or not ours ^ theirs <= {(spell, True) for spell in unlucky}:
        return False
    first, second = ({mark for part in _ITEM_MARKS for mark in one.get(part, ())} for one in (old, new))
    marked = first ^ second or first  # a stronger spell of the same kind sets no new mark
    part, _, name = path.partition(".")
    return part in ("spells", *_ITEM_MARKS) or (part in _ITEM_VALUES and _MARK_OF.get(name, name) in marked)


def _is_of_an_aura(old: Fields, new: Fields, path: str) -> bool:
    """A wielded weapon marks what a spell on its wielder changes, and need not list that spell."""
    marked = set(old.get("weapon_highlights", ())) ^ set(new.get("weapon_highlights", ()))
    part, _, name = path.partition(".")
    is_value = part in _ITEM_VALUES and _MARK_OF.get(name, name) in marked
    return is_value or (bool(marked) and part in ("weapon_highlights", "weapon_raised"))


def shows_enchantment(ends: dict[Course, Item], found: Difference) -> bool:
    (course, appraisal), (_, other) = ends.items()
    if appraisal.label != facts.APPRAISAL:
        return False
    casts = _unlucky_casts(ends)
    old, new, path = appraisal.message.fields, other.message.fields, without_indexes(found.path or "")
    subject, targets = facts.subject_of(appraisal.message), {target for _, target in casts}
    part, _, name = path.partition(".")
    if part == "creature" and name:
        is_stronger = subject in course.own and _had_a_stronger_spell(ends, name)
        is_target = subject in targets or (
            subject in course.own and _lucky_spells(ends, "attribute", "vital")
        )
        return bool(is_target) and (is_stronger or _is_marked_attribute(old[part], new[part], name))
    if not casts:
        return False
    if part == "armor_levels" and name:  # a spell on a player goes to all that the player wears
        unrelated = {one["spell_id"] for one in _lucky_spells(ends, "attribute", "skill")}
        wearers = {target for spell, target in casts if spell not in unrelated}
        return subject in wearers or (subject in course.own and not wearers.isdisjoint(course.worn))
    has_aura = subject in course.worn and _lucky_spells(ends, "int_property", "float_property")
    if has_aura and _is_of_an_aura(old, new, path):
        return True
    return _is_of_an_items_spells(old, new, path, {spell for spell, _ in casts})
