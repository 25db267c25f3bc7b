"""An attack that comes during another in one run, and after it in the other."""

from itertools import islice

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.facts import subject_of
from acdissect.conformance.diff.chance.fights import ATTACK_DONE, is_swing
from acdissect.conformance.diff.run import Item

_CALLING_OFF = ("Combat_CancelAttack", "Combat_ChangeCombatMode")
_LONGEST_SWING = 3.0  # seconds


def _overlaps(course: Course) -> dict[Item, bool]:
    """The attacks that got an end, each with whether it shares that with one that went on meanwhile."""
    found, chain, is_called_off = dict[Item, bool](), list[Item](), False
    for item in course.run.items:
        if item.label in facts.ATTACKS:
            goes_on = chain and not is_called_off and _lives(course, chain[0], item)
            if not (goes_on or (chain and _is_ended_unbegun(course, item))):
                chain, is_called_off = [], False
            chain.append(item)
        elif item.label in _CALLING_OFF:
            is_called_off = True
        elif _is_last_end(item):
            found.update(dict.fromkeys(chain, len(chain) > 1))
            chain = []
    return found


def _is_last_end(item: Item) -> bool:
    return item.label == ATTACK_DONE and item.message.fields.get("error") != "none"


def _lives(course: Course, attack: Item, then: Item) -> bool:
    death = course.deaths.get(course.shared_id(subject_of(attack.message)))
    return death is None or death.arrived > then.arrived


def _is_ended_unbegun(course: Course, attack: Item) -> bool:
    """It came during the last swing of the one before, which ended it."""
    later = course.near(attack, 0, _LONGEST_SWING)
    signs = (one for one in later if _is_last_end(one) or is_swing(course, one))
    return any(_is_last_end(one) for one in islice((one for one in signs if one.arrived > attack.arrived), 1))


def mark_merged_attacks(old: Course, new: Course) -> None:
    """ACE ignores an attack during another, so two that overlap in one run only have one end there."""
    ours, theirs = _overlaps(old), _overlaps(new)
    ended = ((one, one.partner) for one in ours if one.partner in theirs)
    merged = {end for one, twin in ended if twin and ours[one] != theirs[twin] for end in (one, twin)}
    for course, overlaps in ((old, ours), (new, theirs)) if merged else ():
        ends = [one for one in course.sent(ATTACK_DONE) if one.message.fields["error"] == "action_cancelled"]
        for before, item in zip((None, *ends), ends, strict=False):
            if (attack := course.attack_before(item)) in merged:
                course.mark(item, "hit")
                # Where the two did not overlap, the first has an end of its own.
                if before and attack and not overlaps.get(attack, True):
                    course.mark(before, "hit")
