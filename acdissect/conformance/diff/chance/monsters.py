"""What a monster does unasked once it fights: its spells, taunts and changes of weapon."""

import math
from collections import Counter
from collections.abc import Iterator

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.facts import subject_of
from acdissect.conformance.diff.chance.timing import ONE_FLUSH
from acdissect.conformance.diff.run import Item
from acdissect.conformance.sightings import is_wild

_LONGEST_CAST = 3.0  # seconds
RESISTED = "You resist the spell cast by "
_DOINGS = (
    *(facts.TELL, "Communication_HearSpeech", facts.SOUND, facts.CREATION, facts.DELETION),
    *("Item_ParentEvent", "Item_ObjDescEvent"),
)


def is_cast(item: Item) -> bool:
    return str(item.motion.command).startswith(("cast_spell", "magic_"))


def spell_texts(course: Course, awake: set[int]) -> Iterator[Item]:
    names = [course.run.seen.objects.name_of(one) for one in awake]
    openings, drains = tuple({f"{one} " for one in names}), {f" due to {one} casting " for one in names}
    for item in course.sent(facts.TEXT):
        text = item.message.fields["text"]
        is_theirs = text.startswith(openings) or any(one in text for one in drains)
        if is_theirs and item.message.fields["text_type"] == "magic":
            yield item


def _resisted(course: Course) -> Counter[tuple[str, Item | None]]:
    """By caster and action."""
    texts = ((one, one.message.fields["text"]) for one in course.by_dice["hit"] if one.label == facts.TEXT)
    return Counter(
        (text.removeprefix(RESISTED), course.turn(one)[0]) for one, text in texts if text.startswith(RESISTED)
    )


def spells_resisted_elsewhere(course: Course) -> Iterator[Item]:
    """The word of a spell, such as a trap's, that the player has resisted in the other run only."""
    spare = _resisted(course.other) - _resisted(course)
    for item in course.sent(facts.TEXT) if spare else ():
        caster, _, spell = item.message.fields["text"].partition(" cast ")
        if " on you" in spell and (caster, course.turn(item)[0]) in spare:
            yield item


def mark_spells_on_monsters(course: Course, awake: set[int]) -> None:
    """The player gets no word of those that they cast on themselves, or on another player."""
    casts: dict[int, float] = {}
    for item in course.sent(facts.MOTION, facts.SCRIPT):
        monster, now = subject_of(item.message), item.message.time
        if monster in awake and is_cast(item):
            casts[monster] = now
            course.first_monsters_cast = min(course.first_monsters_cast, item.arrived)
        elif item.label == facts.SCRIPT and now - casts.get(monster, -math.inf) <= _LONGEST_CAST:
            course.mark(item, "impact" if facts.dice_of(item.message) == "impact" else "hit")
        elif item.label == facts.MOTION and now - casts.get(monster, -math.inf) <= _LONGEST_CAST:
            for effect in course.near(item, ONE_FLUSH, ONE_FLUSH):  # as the caster comes to rest
                victim = subject_of(effect.message)
                if (
                    effect.label == facts.SCRIPT
                    and course.kind(victim) == "player"
                    and victim not in course.own
                ):
                    course.mark(effect, "hit")


def mark_doings(course: Course, awake: set[int]) -> None:
    sightings = course.run.seen.sightings
    for item in course.sent(*_DOINGS) if awake else ():
        fields, subject = item.message.fields, subject_of(item.message)
        is_held = subject in sightings and sightings[subject].holder in awake
        is_own = fields.get("parent_id", subject) in awake and item.label not in (
            facts.CREATION,
            facts.DELETION,
        )
        if (
            is_held and item.label in (facts.CREATION, facts.DELETION) and course.has_rolled(item, "hit")
        ) or (is_own and fields.get("sound", "wield_object") in ("wield_object", "unwield_object")):
            course.mark(item, "hit")


def mark_births(course: Course) -> None:
    """The spells of what a monster has drawn take effect with its flash of creation, if that is seen."""
    sightings = course.run.seen.sightings
    rearmed = {one.holder for one in sightings.values() if course.shared_id(one.id) in course.rolled}
    for flash in (one for one in course.sent(facts.SCRIPT) if one.message.fields["script"] == "create"):
        monster = sightings.get(subject_of(flash.message))
        if (
            monster
            and monster.kind == "creature"
            and (flash.dice or monster.id in rearmed or is_wild(monster))
        ):
            for item in course.near(flash):
                is_glow = item.label == facts.SCRIPT and item.message.fields["script"] != "create"
                if is_glow and item.about == flash.about:
                    course.mark(item, flash.dice or "loot")
