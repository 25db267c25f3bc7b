"""What no luck changes: how much a swing, use, shot or spell costs and gives, and how fast things move."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from operator import truediv
from typing import NamedTuple

from acdissect.conformance.diff.chance import aims, allies, blows, bolts, casts, facts, holdings
from acdissect.conformance.diff.chance.course import TICK, Course
from acdissect.conformance.diff.chance.facts import subject_of
from acdissect.conformance.diff.chance.fights import EVADED, KILL, is_swing
from acdissect.conformance.diff.chance.findings import Finding, Sample, Samples, other_amount
from acdissect.conformance.diff.chance.hazards import hazard_amounts
from acdissect.conformance.diff.chance.losses import items_lost
from acdissect.conformance.diff.chance.monsters import is_cast
from acdissect.conformance.diff.chance.practice import untrained_values
from acdissect.conformance.diff.chance.recoveries import monster_ticks
from acdissect.conformance.diff.chance.rewards import late_rewards
from acdissect.conformance.diff.chance.spells import spell_values
from acdissect.conformance.diff.chance.totals import Totals
from acdissect.conformance.diff.chance.treasure import charges
from acdissect.conformance.diff.chance.wear import uses
from acdissect.conformance.diff.run import Item
from acdissect.messages.catalogue import SCHEMA

_SPEED = "movement.state.forward_speed"
_MEASURABLE = 20  # points of experience, in which rounding counts for little
_STEADY = 1.1
_MELEE_WEAPON = SCHEMA.enums["item_enums::equip_mask"].numbers["melee_weapon"]


def _swing_costs(course: Course, totals: Totals) -> Samples:
    samples: Samples = defaultdict(list)
    for swing in (one for one in course.sent(facts.MOTION) if one.dice and is_swing(course, one)):
        if swing in course.stale_swings:
            continue
        tick = course.near(swing)
        falls = (one for one in tick if one.label == facts.VITAL and (totals.rise(one) or 0) < 0)
        costs = [one for one in falls if one.message.fields["key"] == "stamina"]
        is_attacked = any(one.label in (facts.BLOW_TAKEN, EVADED[1], facts.TEXT) for one in tick)
        is_alone = not is_attacked and not any(is_swing(course, one) for one in tick)
        if costs and costs[-1].message.fields["value"] and is_alone:
            cost = -sum(totals.rise(one) or 0 for one in costs)
            samples[course.turn(swing)[0]].append(Sample(cost, costs[0]))
    return samples


def steps(course: Course, updates: Iterable[Item], described_as: str, path: str) -> Samples:
    """By object, how far its count fell in each of these that was set aside."""
    samples: Samples = defaultdict(list)
    counts: dict[int, int | None] = {}
    for item in sorted((*course.sent(facts.CREATION), *updates), key=lambda one: one.sent):
        fields, subject = item.message.fields, course.subject(item)
        before, is_update = counts.get(subject), item.label != facts.CREATION
        counts[subject] = now = fields[path] if is_update else fields["weenie"].get(described_as)
        if is_update and before is not None and item.dice in ("spent", "failure"):
            samples[subject].append(Sample(before - now, item))
    return samples


def _wear(course: Course) -> Samples:
    return steps(course, spent, "structure", "value") if (spent := uses(course)) else {}


def _shots(course: Course) -> Samples:
    """Only what is wielded: a spell may burn several of one component."""
    updates = [one for one in course.sent("Item_UpdateStackSize") if course.subject(one) in course.worn]
    return steps(course, updates, "stack_size", "stack_size") if updates else {}


def _full_health(course: Course) -> Samples:
    taken = ((one, one.message.fields) for one in course.sent(facts.BLOW_TAKEN))
    return {"": [Sample(its["damage"] / its["severity"], one) for one, its in taken if its["severity"] > 0]}


def _practices(course: Course, totals: Totals) -> Iterator[tuple[Sample, int, list[Item]]]:
    """Each gain from the use of a skill that came alone, how much of it went into the skill, and its tick."""
    for item in course.sent(facts.EXPERIENCE):
        if item.dice and item.message.fields["key"] == "total_experience" and (gain := totals.rise(item)):
            tick = course.near(item)
            others = [totals.rise(one) or 0 for one in tick if one.label == facts.EXPERIENCE]
            is_alone = sum(rise > 0 for rise in others) <= 1 and not any(one.label == KILL for one in tick)
            asked = (one.message.time for one in course.actions_before(item, 1))
            if is_alone and item.message.time - next(asked, -math.inf) > TICK:
                yield Sample(gain, item), -sum(rise for rise in others if rise < 0), tick


def _yields(course: Course, totals: Totals) -> Samples:
    practices = (one for one in _practices(course, totals) if one[1] >= _MEASURABLE)
    return {"": [Sample(gain.amount / spent, gain.item) for gain, spent, _ in practices]}


def _first_lesson(course: Course, totals: Totals) -> Samples:
    """A first blow earns as much as its target is hard to hit, which weapons and spells change a little."""
    blow = next(iter(course.sent(facts.BLOW_GIVEN)), None)
    if blow is None or any(one.label in facts.CASTS for one in course.actions):
        return {}
    return {
        (blow.message.fields["defender_name"], course.turn(blow)[0]): [gain]
        for gain, _, tick in _practices(course, totals)
        if blow in tick and not any(one.label in (facts.BLOW_TAKEN, EVADED[1]) for one in tick)
    }


def _recoveries(course: Course) -> Samples:
    return {} if bolts.enchants_monsters(course) else monster_ticks(course)


def _paces(course: Course, pace_of: Callable[[Item], float | None]) -> Samples:
    """By class of monster. Spells change them."""
    if bolts.enchants_monsters(course):
        return {}
    samples: Samples = defaultdict(list)
    for item in course.sent(facts.MOTION):
        mover = course.run.seen.sightings.get(subject_of(item.message))
        if item.dice == "hit" and mover and mover.kind == "creature" and (pace := pace_of(item)):
            samples[mover.class_id].append(Sample(pace, item))
    return samples


def _run_rate(item: Item) -> float | None:
    rate: float | None = item.message.fields["movement"].get("run_rate")
    return rate


def _unarmed_speeds(course: Course) -> Samples:
    """With a weapon, it depends on which one the monster drew. A katar has the stance of bare hands."""
    armed = {one.holder for one in course.run.seen.sightings.values() if one.equip_mask & _MELEE_WEAPON}
    for item in course.sent(facts.MOTION) if armed else ():
        if item.motion.stance not in ("non_combat", "hand_combat", "invalid", None):
            armed.discard(subject_of(item.message))

    def speed(item: Item) -> float | None:
        is_blow = item.motion.stance == "hand_combat" and str(item.motion.command).startswith("attack_")
        is_bare = is_blow and subject_of(item.message) not in armed
        return item.message.fields["movement"]["state"].get("forward_speed", 1.0) if is_bare else None

    return _paces(course, speed)


def _casting_speeds(course: Course) -> Samples:
    casts = (one for one in course.sent(facts.MOTION) if is_cast(one) and one.dice)
    states = (
        (one, one.message.fields["movement"]["state"])
        for one in casts
        if course.kind(subject_of(one.message)) == "creature"
    )
    return {"": [Sample(state.get("forward_speed", 1.0), one) for one, state in states]}


def _bolt_speeds(course: Course) -> Samples:
    """By class. What flies in an arc has the speed of its launcher, which a monster draws."""
    samples: Samples = defaultdict(list)
    for item in course.sent(facts.CREATION):
        physics = item.message.fields["physics"] if item.dice == "hit" else {}
        if "velocity" in physics and "missile" in physics["state"] and "gravity" not in physics["state"]:
            speed = math.hypot(*physics["velocity"].values())
            samples[item.message.fields["weenie"]["class_id"]].append(Sample(speed, item))
    return samples


def _bleedings(course: Course) -> Samples:
    blood = (one for one in course.sent(facts.SCRIPT) if one.dice == "impact")
    samples: Samples = defaultdict(list)
    for item in blood:
        samples[subject_of(item.message) in course.own].append(Sample(item.message.fields["intensity"], item))
    return samples


class _Measure(NamedTuple):
    path: str
    wording: str
    samples_of: Callable[[Course], Samples]
    factor: float = 1.0  # by which all of one run's must exceed all of the other's
    margin: float = 0.0


def _octave(ours: list[float], theirs: list[float]) -> int | None:
    ratio = max(theirs) / max(ours) if max(ours) else 0.0
    return round(math.log2(ratio)) if 0 < ratio < math.inf else None


def other_amounts(old: Course, new: Course, totals: dict[Course, Totals]) -> Iterator[Finding]:
    health = 1.2 if bolts.enchants_monsters(old) or bolts.enchants_monsters(new) else 1.01
    cursed = 3.0 if bolts.may_be_cursed(old) or bolts.may_be_cursed(new) else health
    measures = (
        _Measure("health_fraction", "a tick gives the monster", _recoveries, margin=1.5),
        _Measure("value", "a swing costs", lambda one: _swing_costs(one, totals[one])),
        _Measure("value", "a use takes", _wear),
        _Measure("stack_size", "a shot takes", _shots),
        _Measure(
            "severity",
            "by damage and severity, the defender's full health is",
            partial(blows.plain_blows, measure=truediv),
            health,
        ),
        _Measure("text", "by the fall in its share, the target's full health is", bolts.full_healths, cursed),
        _Measure("severity", "the player's full health is", _full_health, 1.2),
        _Measure("value", "a point of practice earns", lambda one: _yields(one, totals[one]), 1.06),
        _Measure("value", "the first blow earns", lambda one: _first_lesson(one, totals[one]), 1.45),
        _Measure("text", "the attributes give the skill", untrained_values),
        _Measure(
            "value",
            "the player's share of the kill is",
            lambda one: allies.shares(one, totals[one]),
            1.1,
            margin=_MEASURABLE,
        ),
        _Measure("value", "the kill earns", lambda one: late_rewards(one, totals[one]), 1.01, _MEASURABLE),
        _Measure("text", "the first drain gives", lambda one: casts.first_drain(one, totals[one]), 1.2, 2),
        _Measure("movement.run_rate", "the monster runs at", partial(_paces, pace_of=_run_rate), 1.05),
        _Measure(_SPEED, "the monster strikes at", _unarmed_speeds, 1.05),
        _Measure(_SPEED, "a monster casts at", _casting_speeds, 1.05),
        _Measure("physics.velocity", "the bolt flies at", _bolt_speeds, 1.1),
        _Measure("physics.velocity", "the player's shot flies at", aims.shot_speeds, 1.1),
        _Measure("weenie.name", "the number of projectiles is", casts.volleys),
        _Measure("physics.velocity", "the degrees between two bolts are", casts.spreads, margin=3),
        _Measure("text", "a drain of all health would give", casts.drain_yields, 1.4),
        _Measure("text", "the drain takes", lambda one: casts.drain_shares(one, totals[one]), 1.2),
        _Measure("text", "a point that is transferred gives", casts.transfers, 1.3),
        _Measure("text", "the same loss gives", casts.like_transfers, margin=1),
        _Measure(
            "text", "a point that a kit heals costs", lambda one: casts.kit_costs(one, totals[one]), 1.3
        ),
        _Measure(
            "text", "the spell restores", lambda one: casts.restorations(one, totals[one]), 3.0, margin=2
        ),
        _Measure(
            "text", "a plain healing gives", lambda one: casts.kit_amounts(one, totals[one]), 3.5, margin=2
        ),
        _Measure("text", "the bolt harms by", casts.bolt_damage, 3.0, margin=2),
        _Measure("text", "the spell harms by", casts.harms, 2.5, margin=2),
        _Measure("text", "the amount is", lambda one: hazard_amounts(one, totals[one]), blows.HARDER),
        _Measure("enchantment.duration", "the spell lasts", partial(spell_values, name="duration")),
        _Measure("enchantment.stat_value", "the spell gives", partial(spell_values, name="stat_value")),
        _Measure("int_properties.item_cur_mana", "new treasure's share of its mana is", charges, margin=0.01),
        _Measure("text", "the number of items that the death costs is", items_lost, margin=2),
        _Measure("num_contents", "the number of things in its corpses is", holdings.loot_counts, margin=7),
        _Measure("weenie.burden", "without its contents, a corpse weighs", holdings.empty_weights, 1.25),
        _Measure(_SPEED, "the other player strikes at", allies.swing_speeds, 1.05),
        _Measure(
            "value", "all of the damage would earn", lambda one: allies.whole_rewards(one, totals[one]), 1.5
        ),
        _Measure("intensity", "blood has", _bleedings),
    )
    for path, wording, samples_of, factor, margin in measures:
        theirs = samples_of(new)
        for key, ours in samples_of(old).items():
            amounts = [[one.amount for one in samples] for samples in (ours, theirs.get(key, []))]
            if all(amounts) and any(min(b) > factor * max(a) + margin for a, b in (amounts, amounts[::-1])):
                finding = other_amount(path, wording, ours, theirs[key])
                if factor <= _STEADY:  # no roll moves it, so a baseline can tell roughly how far off it is
                    finding[2].essence += (_octave(*amounts),)
                yield finding
