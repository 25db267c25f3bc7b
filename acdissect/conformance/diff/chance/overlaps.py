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
    """The attacks that got an end, each with whether it came while an earlier one went on."""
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
            found.update((one, one is not chain[0]) for one in chain)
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


def find_stale_swings(course: Course) -> None:
    """ACE takes the next swing's power as the last one ends, so a click just after that waits a round."""
    has_swung = is_waiting = False
    for item in course.run.items:
        if item.label in facts.ATTACKS:
            is_waiting = has_swung
        elif _is_last_end(item):
            has_swung = is_waiting = False
        elif item.dice and is_swing(course, item):
            course.stale_swings.update([item] * is_waiting)
            has_swung, is_waiting = True, False


def mark_merged_attacks(old: Course, new: Course) -> None:
    """ACE ignores an attack during another, so two that overlap in one run only have one end there."""
    ours, theirs = _overlaps(old), _overlaps(new)
    for course, overlaps, others in ((old, ours, theirs), (new, theirs, ours)):
        end = None
        for item in course.run.items:
            if _is_last_end(item):
                end = item if item.message.fields.get("error") == "action_cancelled" else None
            elif end and overlaps.get(item) is False and item.partner and others.get(item.partner):
                course.mark(end, "hit")  # of the attack before, which in the other run had none of its own
