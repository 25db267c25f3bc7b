"""How monsters strike and the player defends, over many swings."""

from collections import defaultdict
from collections.abc import Hashable, Iterator

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.facts import subject_of
from acdissect.conformance.diff.chance.fights import COMMENCE, EVADED, is_stroke
from acdissect.conformance.diff.chance.findings import Finding, lone
from acdissect.conformance.diff.chance.odds import is_too_few
from acdissect.conformance.diff.chance.timing import ONE_FLUSH
from acdissect.conformance.diff.run import Item

_MOST_COUNTED = 500
_HARDLY_EVER = 1e-6  # as nearly every fight puts these to the test
_FEWEST_BLOWS = 7
_ROUND = 3.0  # seconds


def _heights(course: Course) -> dict[Hashable, list[Item]]:
    """The swings of each class of monster in each stance."""
    swings = defaultdict(list)
    for item in course.sent(facts.MOTION):
        seen = course.run.seen.sightings.get(subject_of(item.message))
        if item.dice == "hit" and seen and seen.kind == "creature" and facts.height_of(item.motion.command):
            swings[seen.class_id, item.motion.stance].append(item)
    return dict(swings.items())


def _lost_heights(course: Course) -> Iterator[Finding]:
    """A monster draws the height of each swing from those that its stance has."""
    both = _heights(course), _heights(course.other)
    shared = [key for key in both[0] if key in both[1]]
    ours, theirs = ([one for key in shared for one in swings[key][:_MOST_COUNTED]] for swings in both)
    by_height = defaultdict(list)
    for item in ours:
        by_height[facts.height_of(item.motion.command)].append(item)
    known = {facts.height_of(one.motion.command) for one in theirs}
    for height, items in by_height.items():
        if height not in known and is_too_few((0, len(items)), (len(theirs), len(ours)), _HARDLY_EVER):
            note = (
                f"{len(items)} of {len(ours)} swings are {height}, and none of {len(theirs)} in the other run"
            )
            yield lone(course, items[0], note)


def _dodges(course: Course) -> tuple[list[Item], int]:
    """The stamina that the player's evasions have cost in combat mode, and how many those were."""
    costs, count, is_armed = [], 0, False
    for item in course.sent("Qualities_PrivateUpdateInt", EVADED[1]):
        if item.message.fields.get("key") == "combat_mode":
            is_armed = item.message.fields["value"] != facts.PEACE
        elif item.label == EVADED[1] and is_armed and count < _MOST_COUNTED:
            flush = course.near(item, ONE_FLUSH, ONE_FLUSH)
            if not any(one.label in (EVADED[1], facts.BLOW_TAKEN, COMMENCE) for one in flush):
                costs += [one for one in flush if one.message.fields.get("key") == "stamina"][:1]
                count += 1
    return costs, count


def _tiring_dodges(course: Course) -> Iterator[Finding]:
    """Endurance and training set the odds that an evasion is free, and a missile calls for another skill."""
    if any(one.was_exhausted or one.has_missiles for one in (course, course.other)):
        return
    (many, tries), (few, theirs) = _dodges(course), _dodges(course.other)
    if many and is_too_few((len(few), len(many)), (theirs, tries), _HARDLY_EVER):
        note = f"{len(many)} of {tries} evasions cost stamina, and {len(few)} of {theirs} in the other run"
        yield lone(course, many[-1], note)


def _idle_shield(course: Course) -> Iterator[Finding]:
    """The first blow that a shield softens trains its skill, unless it has just been trained.

    That can only have been so in the earlier run, which is the reference.
    """
    other = course.other
    ours, theirs = (
        [it for it in one.sent(facts.SKILL) if it.message.fields["key"] == "shield"]
        for one in (course, other)
    )
    if course.is_reference and ours and ours[0].dice == "hit" and not theirs:
        faced = sum(_is_from_the_target(other, one) for one in other.sent(facts.BLOW_TAKEN))
        if faced >= _FEWEST_BLOWS:
            yield lone(course, ours[0], f"in the other run, none of {faced} blows from the front trains it")


def _is_from_the_target(course: Course, blow: Item) -> bool:
    attack = course.attack_before(blow)
    name = attack and course.run.seen.objects.name_of(subject_of(attack.message))
    has_swung = any(is_stroke(course, one) for one in course.near(blow, _ROUND, 0))
    return bool(name == blow.message.fields["attacker_name"] and has_swung)


def other_defences(course: Course) -> Iterator[Finding]:
    yield from _lost_heights(course)
    yield from _idle_shield(course)
    yield from _tiring_dodges(course)
