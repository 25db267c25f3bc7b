"""Among several fighters, dice decide who gets the credit for a kill, but not what it earns a fellow."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.bolts import hit_of
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.findings import Sample, Samples
from acdissect.conformance.diff.chance.practice import YIELD
from acdissect.conformance.diff.chance.totals import Totals
from acdissect.conformance.diff.report import Difference
from acdissect.conformance.diff.run import Item
from acdissect.world.names import plain_name

_WAKING = 1.0  # seconds
_SMALLEST_PART = 0.2  # of a monster's health
_EPITAPH = re.compile(r"Killed by (.+)\.")
_ROLL_CALL = "Fellowship_FullUpdate"
_CHANGES = (_ROLL_CALL, "Fellowship_Quit", "Fellowship_Dismiss", "Fellowship_Disband")


def _part_of_killer(course: Course, epitaph: object) -> str | None:
    match = _EPITAPH.fullmatch(str(epitaph))
    name = plain_name(match[1]) if match else ""
    if name in map(plain_name, course.run.seen.own_names()):
        return "player"
    return course.cast.get(name)


def names_another_killer(ends: dict[Course, Item], found: Difference) -> bool:
    """A corpse names who did the most damage."""
    course, appraisal = next(iter(ends.items()))
    if found.path != "string_properties.long_desc" or not course.has_rolled(appraisal, "hit"):
        return False
    is_monsters = course.run.seen.is_monsters_corpse(facts.subject_of(appraisal.message))
    parts = set(map(_part_of_killer, ends, (found.reference, found.candidate)))
    if is_monsters:
        return parts == {"player"} and any(one.has_allies for one in ends)
    return parts == {"monster"} and course.kind(facts.subject_of(appraisal.message)) == "corpse"


def _is_among_fellows(course: Course, death: Item, players: set[int]) -> bool:
    """Every player about is in one fellowship that shares its experience."""
    news = [one for one in course.sent(*_CHANGES) if one.arrived < death.arrived][-1:]
    fellowship = next((one.message.fields for one in news if one.label == _ROLL_CALL), None)
    if not (fellowship and fellowship["share_xp"]):
        return False
    return players <= {one["key"] for one in fellowship["members"]["entries"]}


def _only_looks_on(course: Course, players: set[int]) -> bool:
    """Then one other player does all the damage, and a patron's part of that is no roll."""
    blows = (one for one in course.actions if one.label in (*facts.ATTACKS, *facts.CASTS))
    is_harmless = all(
        one.label == facts.CASTS[0] and facts.subject_of(one.message) in players for one in blows
    )
    return is_harmless and len(players - course.own) == 1 and not course.pets


def shares(course: Course, totals: Totals) -> Samples:
    """By monster. A fellow gets a part of what each one's damage earns, and the parts add up."""
    samples: Samples = {}
    deaths = set(course.deaths.values())
    players = {one.id for one in course.run.seen.sightings.values() if one.kind == "player"}
    looks_on = course.has_allies and _only_looks_on(course, players)
    for monster, death in course.deaths.items() if course.has_allies else ():
        tick = course.near(death)
        updates = [one for one in tick if one.label == facts.EXPERIENCE]
        rises = {one: rise for one in updates if (rise := totals.rise(one)) is not None}
        gains = [one for one in updates if one.message.fields["key"] == "total_experience"]
        is_plain = gains and deaths.isdisjoint(tick) and all(one in rises for one in updates)
        if is_plain and ((looks_on and len(gains) == 1) or _is_among_fellows(course, death, players)):
            practice = -YIELD * sum(min(rises[one], 0) for one in updates)
            samples[monster] = [Sample(sum(rises[one] for one in gains) - practice, gains[0])]
    return samples


def _damage_shares(course: Course) -> dict[int | None, float]:
    """Of each monster's health, what the player's blows took. Only the health bar tells a last blow's."""
    shares: dict[int | None, float] = defaultdict(float)
    reports: list[Item] = []
    for item in course.in_order(facts.BLOW_GIVEN, facts.HEALTH, facts.KILL):
        fields = item.message.fields
        if item.label == facts.HEALTH:
            reports = [*reports[-1:], item]
        elif item.label == facts.BLOW_GIVEN:
            shares[course.only_one_named(plain_name(fields["defender_name"]))] += fields["severity"]
        else:
            left = [
                one.message.fields["health_fraction"] for one in reports if one.about == reports[-1].about
            ]
            if len(left) < 2 or not left[0] or left[1]:
                return {}
            shares[facts.subject_of(reports[0].message)] += left[0]
    return shares


def whole_rewards(course: Course, totals: Totals) -> Samples:
    """By monster. Outside a fellowship, each of those who fight it earns in step with the damage done."""
    if not course.has_allies or course.pets or any(course.sent(_ROLL_CALL)):
        return {}
    if any(one.label in facts.CASTS for one in course.actions) or any(map(hit_of, course.by_dice["hit"])):
        return {}  # a spell's line tells no share, and a weapon may cast one too
    samples: Samples = {}
    parts, deaths = _damage_shares(course), set(course.deaths.values())
    for monster, death in course.deaths.items():
        tick, part = course.near(death), parts.get(facts.subject_of(death.message), 0)
        gains = (one for one in tick if one.message.fields.get("key") == "total_experience")
        gain = max(gains, key=lambda one: totals.rise(one) or 0, default=None)
        if gain and (rise := totals.rise(gain)) and _SMALLEST_PART <= part <= 1 and deaths.isdisjoint(tick):
            samples[monster] = [Sample(rise / part, gain)]
    return samples


def swing_speeds(course: Course) -> Samples:
    """Of other players, by stroke. Spells change them, and the player need not be told."""
    if any(one.unlucky_casts or one.has_casting_monsters for one in (course, course.other)):
        return {}
    samples: Samples = defaultdict(list)
    for item in strokes(course):
        speed = item.message.fields["movement"].get("state", {}).get("forward_speed", 1.0)
        samples[course.subject(item), item.motion.command].append(Sample(speed, item))
    return samples


def strokes(course: Course) -> Iterator[Item]:
    """Of other players."""
    for item in course.sent(facts.MOTION) if course.has_allies else ():
        who = facts.subject_of(item.message)
        is_stroke = item.motion.target_id and facts.dice_of_motion(item.motion) == "hit"
        if is_stroke and who not in course.own and course.kind(who) == "player":
            yield item


def is_harmed(monster: int, course: Course, report: Item) -> bool:
    """One that another player has struck first wakes only after the report of its health."""
    since = course.harmed.get(monster, math.inf)
    has_company = "player" in course.cast.values()
    return since < report.arrived or (
        has_company and any(one.arrived == since for one in course.near(report, 0, _WAKING))
    )
