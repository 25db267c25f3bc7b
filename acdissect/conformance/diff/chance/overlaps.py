"""An attack that comes during another in one run and after it in the other, and the ends that this brings."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import islice
from operator import attrgetter

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import TICK, Course
from acdissect.conformance.diff.chance.facts import subject_of
from acdissect.conformance.diff.chance.fights import ATTACK_DONE, is_swing
from acdissect.conformance.diff.chance.findings import Finding, lone
from acdissect.conformance.diff.report import Difference
from acdissect.conformance.diff.run import Item

_CALLING_OFF = ("Combat_CancelAttack", "Combat_ChangeCombatMode")
_STROKE = "movement.state.forward_command"
# In seconds.
_ROUND_TRIP = 0.5
_LONGEST_SWING = 3.0
_LONGEST_ROUND = 8.0


def _overlaps(course: Course) -> dict[Item, bool]:
    """The attacks that got an end, each with whether it came while an earlier one went on."""
    found, chain, is_called_off = dict[Item, bool](), list[Item](), False
    stroke = None  # the player's last motion, if it was a swing
    for item in course.run.items:
        if item.label == facts.MOTION and subject_of(item.message) in course.own:
            stroke = item if is_swing(course, item) else None
        elif item.label in facts.ATTACKS:
            is_of_chain = chain and stroke and stroke.arrived > chain[-1].arrived
            has_paused = is_of_chain and stroke and item.message.time - stroke.message.time > _LONGEST_ROUND
            goes_on = chain and not (is_called_off or has_paused) and _lives(course, chain[0], item)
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
    has_swung = is_waiting = was_stale = False
    for item in course.run.items:
        if item.label in facts.ATTACKS:
            is_waiting = has_swung
        elif _is_last_end(item):
            has_swung = is_waiting = False
        elif item.dice and is_swing(course, item):
            course.stale_swings.update([item] * is_waiting)
            has_swung, is_waiting, was_stale = True, False, is_waiting
        elif item.label == facts.BLOW_GIVEN and (is_waiting or was_stale):
            course.stale_swings.add(item)


def may_be_of_two_clicks(ends: dict[Course, Item], found: Difference) -> bool:
    """The power chooses the kind of stroke. The height is taken up at once, unless the swing has begun."""
    if not any(item in course.stale_swings for course, item in ends.items()):
        return False
    if found.path != _STROKE:
        return found.path == "damage_type" and {*found.reference, *found.candidate} == {"slash", "pierce"}
    heights = {facts.height_of(one) for one in (found.reference, found.candidate)}
    clicks = ((course.attack_before(item), item) for course, item in ends.items())
    return len(heights) == 1 or any(
        one and it.message.time - one.message.time <= _ROUND_TRIP for one, it in clicks
    )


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


def _ends_of_kills(course: Course) -> dict[Item, Item | None]:
    """The swing that kills its target ends the attack, unless a click first begins another."""
    found = {}
    attacks = [one.message.time for one in course.actions if one.label in facts.ATTACKS] + [math.inf]
    ends = list(filter(_is_last_end, course.sent(ATTACK_DONE)))
    last_action = course.actions[-1].message.time if course.actions else 0
    for kill in course.sent(facts.KILL):
        attack, now = course.attack_before(kill), kill.message.time
        swings = [one for one in course.near(kill, _LONGEST_SWING, TICK) if is_swing(course, one)]
        dead = {subject_of(one.message) for one in course.near(kill) if one.motion.command == "dead"}
        if not (attack and swings and subject_of(attack.message) in dead):
            continue
        next_attack = attacks[bisect_right(attacks, now)]
        first = bisect_left(ends, swings[-1].message.time, key=attrgetter("message.time"))
        end = next((one for one in ends[first : first + 1] if one.message.time <= next_attack + TICK), None)
        if end or min(next_attack, last_action) > now + _LONGEST_SWING:
            found[kill] = end
    return found


def lacking_ends(course: Course) -> Iterator[Finding]:
    """Ends are all alike, so one that luck has added to another fight would stand in for these."""
    theirs = _ends_of_kills(course.other)
    bare = [kill for kill, end in _ends_of_kills(course).items() if not end] if theirs else []
    models = list(filter(None, theirs.values()))
    ends = (one for one in course.other.sent(ATTACK_DONE) if _is_last_end(one))
    reported = sum(not _is_last_end(one.partner) if one.partner else not one.dice for one in ends)
    for kill in bare[reported:] if len(models) == len(theirs) else ():
        note = f"it belongs with the {kill.label} in the other run's frame {kill.message.frame}"
        yield lone(course.other, theirs.get(kill.partner or kill) or models[0], note)
