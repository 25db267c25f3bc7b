"""The experience of a kill, which is the same in whatever order and at whatever moment the kills come."""

from collections import Counter

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.findings import Sample, Samples
from acdissect.conformance.diff.chance.totals import Totals
from acdissect.conformance.diff.run import Item

_MOST_PRACTICE = 1000  # points, by the difficulty of the blow that kills


def mark_reordered_gains(old: Course, new: Course) -> None:
    """A ring or a cleaving swing may kill in another order. Each kill must still earn the same."""
    orders = [[one for one in course.deaths if one in course.other.deaths] for course in (old, new)]
    if orders[0] == orders[1]:
        return
    gains = []
    for course, order in zip((old, new), orders, strict=True):
        ticks = (item for monster in order for item in course.near(course.deaths[monster]))
        rises = course.experience_rises
        gains.append({item: rises[item] for item in ticks if not item.dice and item in rises})
    if Counter(gains[0].values()) == Counter(gains[1].values()):
        for course, items in zip((old, new), gains, strict=True):
            for item in items:
                course.mark(item, "hit")


def _rewards(course: Course) -> dict[int, list[Item]]:
    """By monster, the updates of experience at a kill that came alone."""
    deaths, rewards = set(course.deaths.values()), {}
    for monster, death in course.deaths.items():
        tick = course.near(death)
        if deaths.isdisjoint(tick) and any(one.label == facts.KILL for one in tick):
            rewards[monster] = [one for one in tick if one.label == facts.EXPERIENCE]
    return rewards


def _set_aside(rewards: dict[int, list[Item]]) -> set[int]:
    return {monster for monster, updates in rewards.items() if updates and all(one.dice for one in updates)}


def mark_late_rewards(old: Course, new: Course) -> None:
    """Where each run has set another kill aside, the two that stayed in are no pair."""
    rewards = _rewards(old), _rewards(new)
    ours, theirs = (_set_aside(one) & rewards[0].keys() & rewards[1].keys() for one in rewards)
    for course, its in zip((old, new), rewards, strict=True) if ours - theirs and theirs - ours else ():
        for item in (item for monster in ours ^ theirs for item in its[monster]):
            course.mark(item, "hit")


def late_rewards(course: Course, totals: Totals) -> Samples:
    """Of the kills that either run has set aside. Whichever blow kills, a lone player earns the same."""
    if course.has_allies or course.other.has_allies:
        return {}
    rewards, samples = _rewards(course), Samples()
    for monster in _set_aside(rewards) | (_set_aside(_rewards(course.other)) & rewards.keys()):
        gains = (one for one in rewards[monster] if one.message.fields["key"] == "total_experience")
        found = [Sample(gain, one) for one in gains if (gain := totals.rise(one))]
        samples[monster] = [one for one in found if one.amount > _MOST_PRACTICE] or found
    return samples
