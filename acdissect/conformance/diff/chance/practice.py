"""The first success with a skill earns a little experience, and may raise the skill."""

import math
from bisect import bisect_left
from collections import defaultdict
from itertools import pairwise

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.findings import Sample, Samples
from acdissect.conformance.diff.run import Item

YIELD = 1.1  # of what goes into the skill

_ROUNDED_TWICE = 2  # points of experience
_PRACTICE_A_SECOND = 0.6  # 1.1 times a difficulty of 500, over 15 minutes
_ATTRIBUTE = "Qualities_PrivateUpdateAttribute"


def _key(item: Item) -> object:
    return item.message.fields.get("key")


def _likeliest_first(course: Course, tick: list[Item], gains: list[Item], payments: list[Item]) -> list[Item]:
    """Which of a kill's gains are from practice. A plain blow earns it before it kills."""
    rises = course.experience_rises
    if paid := -sum(rises.get(one, 0) for one in payments):
        return sorted(gains, key=lambda one: abs(rises.get(one, 0) - YIELD * paid))
    turn = course.actions_before(gains[0], 1)
    is_spell = any(one.label in facts.CASTS for one in turn)
    is_plain = not is_spell and sum(one.label in facts.OUTCOMES for one in tick) == 1
    is_plain &= all(rises.get(one) != 0 for one in gains)  # no kill earns nothing, but practice may
    return gains if is_plain else sorted(gains, key=lambda one: rises.get(one, 0))


def _beside_a_kill(course: Course, tick: list[Item], updates: list[Item], kills: int) -> list[Item]:
    """A gain updates the total and then the available experience. A payment updates only the second."""
    halves = {
        first: second
        for first, second in pairwise(updates)
        if (_key(first), _key(second)) == ("total_experience", "available_experience")
    }
    gains = [one for one in updates if _key(one) == "total_experience"]
    payments = [one for one in updates if _key(one) == "available_experience" and one not in halves.values()]
    count = min(len(gains) - kills, 1 if course.has_allies else len(gains))
    found = _likeliest_first(course, tick, gains, payments)[:count] if count > 0 else []
    pools = [one for one in tick if _key(one) == "vitae_cp_pool"]
    return [*payments, *found, *(halves[one] for one in found if one in halves), *pools[:1]]


def mark_practice(course: Course, tick: list[Item], dice: str) -> None:
    updates = sorted((one for one in tick if one.label == facts.EXPERIENCE), key=lambda one: one.sent)
    kills = sum(one.label == facts.KILL for one in tick)
    is_raised = any(one.label == facts.SKILL for one in tick)
    if not is_raised and sum(_key(one) == "total_experience" for one in updates) <= kills:
        return
    if kills:
        found = _beside_a_kill(course, tick, updates, kills)
    else:
        found = [
            one for one in tick if _key(one) in ("total_experience", "available_experience", "vitae_cp_pool")
        ]
    for one in tick if is_raised else ():
        fields = one.message.fields
        is_news = fields.get("sound") == "raise_trait" or str(fields.get("text")).startswith("Your base ")
        found += [one] if is_news or one.label == facts.SKILL else []
    for item in found:
        course.mark(item, dice)


def announced_skill(course: Course, line: Item) -> Item | None:
    """The update that the line of a new rank follows."""
    if line.label != facts.TEXT or line.message.error or "base" not in facts.named_parts(line.message):
        return None
    updates = (one for one in course.near(line) if one.label == facts.SKILL and one.sent < line.sent)
    return max(updates, key=lambda one: one.sent, default=None)


def untrained_values(course: Course) -> Samples:
    """What the line of a new rank says, less the ranks. Only the attributes change that."""
    samples: Samples = defaultdict(list)
    raises = [one.arrived for one in course.sent(_ATTRIBUTE)]
    for line in course.by_dice["experience"]:
        if line.dice and (update := announced_skill(course, line)):
            skill, base = update.message.fields, int(facts.named_parts(line.message)["base"])
            rest = base - skill["value"]["ranks"] - skill["value"]["starting_value"]
            samples[skill["key"], bisect_left(raises, line.arrived)].append(Sample(rest, line))
    return samples


def mark_practice_of(course: Course, casts: set[Item], dice: str) -> None:
    for item in course.sent(facts.EXPERIENCE) if casts else ():
        if course.causes.get(item) in casts:
            mark_practice(course, sorted((item, *course.near(item)), key=lambda one: one.arrived), dice)


def mark_unpaid_practice(old: Course, new: Course) -> None:
    """ACE pays for a cast's practice out of the experience that was there before, which a fight may give."""
    first = {
        course: next((one.arrived for one in course.sent(facts.EXPERIENCE) if one.dice), math.inf)
        for course in (old, new)
    }
    later = {
        end
        for cast in old.actions
        if cast.label in facts.CASTS and cast.partner
        if first[old] < cast.arrived or first[new] < cast.partner.arrived
        for end in (cast, cast.partner)
    }
    for course in (old, new):
        mark_practice_of(course, later, "skill")


def _hasty_gains(course: Course) -> dict[Item, int]:
    """By cast, the gains that are small enough to have grown with the time since an earlier one."""
    rises = course.experience_rises
    gains = [one for one in course.sent(facts.EXPERIENCE) if one.message.fields["key"] == "total_experience"]
    return {
        cast: rises[one]
        for one in gains[1:]
        if rises[one] <= 1 + _PRACTICE_A_SECOND * (one.message.time - gains[0].message.time)
        if (cast := course.causes.get(one)) and cast.label in facts.CASTS
    }


def mark_timed_practice(old: Course, new: Course) -> None:
    """Within 15 minutes of a skill's last gain, a harder cast earns in step with the time since then."""
    if not any(one.label in facts.CASTS for one in old.actions):
        return
    ours, theirs = _hasty_gains(old), _hasty_gains(new)
    casts, least, most = set[Item](), math.inf, -math.inf
    for cast in (one for one in old.actions if one.label in facts.CASTS):
        if twin := cast.partner:
            lead = twin.message.time - cast.message.time
            least, most = min(least, lead), max(most, lead)
            gap = abs(ours[cast] - theirs[twin]) if cast in ours and twin in theirs else 0
            if 0 < gap <= _ROUNDED_TWICE + _PRACTICE_A_SECOND * (most - least):
                casts |= {cast, twin}
    for course in (old, new):
        mark_practice_of(course, casts, "skill")
