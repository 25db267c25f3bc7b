"""Dice roll each blow's damage, from a range that is the same in both runs."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from statistics import fmean, median_high

from acdissect.conformance.diff.chance import bolts, facts
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.findings import Finding, Sample, Samples, Sum, other_amount
from acdissect.conformance.diff.chance.ranks import Rolls, lead, odds_of_lead
from acdissect.conformance.diff.chance.rounds import bare_blows
from acdissect.conformance.diff.chance.totals import Totals
from acdissect.conformance.diff.run import Item
from acdissect.messages.catalogue import SCHEMA
from acdissect.world.names import plain_name

HARDER = 1.8  # times the mean

_FEWEST_BLOWS = 6  # in both runs together
_SCRATCH = 0.1  # of full health; less may be rounded to no damage
_UNLIKELY = 1e-4
_ROUNDING = 0.01
# The exact odds are slow to work out.
_MOST_BLOWS, _MOST_FIGHTS = 12, 16
_PLAIN_LEAD = 0.25  # of all pairs
_SHIELD = SCHEMA.enums["item_enums::equip_mask"].numbers["shield"]

_Fight = tuple[list[Sample], list[Sample]]  # the like blows of each run


def plain_blows(course: Course, measure: Callable[[int, float], float]) -> Samples:
    samples: Samples = defaultdict(list)
    for item in course.sent(facts.BLOW_GIVEN):
        fields = item.message.fields
        if not fields["is_critical"] and fields["severity"] > (0 if fields["damage"] else _SCRATCH):
            key = fields["defender_name"], *fields["damage_type"], course.turn(item)[0]
            samples[key].append(Sample(measure(fields["damage"], fields["severity"]), item))
    return samples


def criticals(course: Course, totals: Totals) -> Iterator[Sum]:
    """Their severity is their damage as a share of the same full health as a plain blow's."""
    healths: Samples = defaultdict(list)
    for item in course.sent(facts.BLOW_GIVEN):
        fields = item.message.fields
        if len(classes := course.classes.get(_foe(item), ())) == 1 and 0 < fields["severity"] < math.inf:
            healths[*classes].append(Sample(fields["damage"] / fields["severity"], item))
    for samples in healths.values() if healths and not bolts.enchants_monsters(course) else ():
        if not (plain := [one.amount for one in samples if not one.item.message.fields["is_critical"]]):
            continue
        usual = median_high(plain)
        for health, item in samples:
            fields = item.message.fields
            is_wrong = fields["is_critical"] and not math.isclose(health, usual, rel_tol=_ROUNDING)
            points = usual * fields["severity"]
            yield Sum(item, f"by the plain blows, that severity is {points:.0f} points" if is_wrong else "")


def _is_harder(low: list[float], high: list[float]) -> bool:
    return min(len(low), len(high)) > 1 and min(high) > 1.25 * max(low) and fmean(high) >= HARDER * fmean(low)


def _shielded(course: Course) -> set[str]:
    """By name."""
    sightings = course.run.seen.sightings
    shields = (one for one in sightings.values() if one.equip_mask & _SHIELD)
    return {sightings[one.holder].name for one in shields if one.holder in sightings}


def _far_harder(old: Course, new: Course) -> Iterator[Finding]:
    """Fights that are each too short to tell count together, if all of them point the same way."""
    ours, theirs = (plain_blows(one, lambda damage, _: damage) for one in (old, new))
    rearmed = _shielded(old) ^ _shielded(new)
    fights = [
        (samples, theirs[key])
        for key, samples in ours.items()
        if key in theirs and plain_name(samples[0].item.message.fields["defender_name"]) not in rearmed
    ]
    amounts = [[[one.amount for one in samples] for samples in fight] for fight in fights]
    counts = [sum(map(len, fight)) for fight in fights]
    for step in (1, -1):
        harder = [_is_harder(*both[::step]) for both in amounts]
        is_everywhere = all(harder) and sum(counts) >= _FEWEST_BLOWS
        for fight, is_harder, count in zip(fights, harder, counts, strict=True):
            if is_everywhere or (is_harder and count >= _FEWEST_BLOWS):
                yield other_amount("damage", "a blow does", *fight)


def _foe(blow: Item) -> str:
    fields = blow.message.fields
    return plain_name(fields.get("defender_name") or fields.get("attacker_name", ""))


def _like_blows(course: Course) -> Samples:
    """Not at one with a shield, which counts only while its bearer faces the other."""
    shielded = _shielded(course) | _shielded(course.other)
    blows = [one for one in course.sent(facts.BLOW_GIVEN) if _foe(one) not in shielded]
    if shielded.isdisjoint(map(plain_name, course.run.seen.own_names())):
        blows += (one for some in bare_blows(course).values() for one in some)
    samples: Samples = defaultdict(list)
    for blow in blows:
        fields, foe = blow.message.fields, _foe(blow)
        if not fields["is_critical"] and len(classes := course.classes.get(foe, ())) == 1:
            how = *fields["damage_type"], *fields.get("attack_conditions", ())
            samples[blow.label, *classes, *how, course.turn(blow)[0]].append(Sample(fields["damage"], blow))
    return samples


def _rolls(fight: _Fight) -> Rolls:
    ours, theirs = ([one.amount for one in samples[:_MOST_BLOWS]] for samples in fight)
    return ours, theirs


def _steadily_harder(old: Course, new: Course) -> Iterator[Finding]:
    """A weapon shows in all fights, and a monster's hide or strength in its own. Spells change the range."""
    if any(
        bolts.may_be_cursed(one) or bolts.enchants_monsters(one) or one.lucky_spells for one in (old, new)
    ):
        return
    theirs = _like_blows(new)
    groups: dict[tuple[str, str], list[_Fight]] = defaultdict(list)
    for key, ours in _like_blows(old).items():
        for foe in ("", _foe(ours[0].item)) if key in theirs else ():
            groups[ours[0].item.label, foe].append((ours, theirs[key]))
    for fights in (some[:_MOST_FIGHTS] for some in groups.values()):
        rolls = list(map(_rolls, fights))
        total, pairs = sum(lead(*one) for one in rolls), sum(len(a) * len(b) for a, b in rolls)
        if abs(total) > _PLAIN_LEAD * pairs and odds_of_lead(rolls) < _UNLIKELY:
            clearest = max(fights, key=lambda one: total * lead(*_rolls(one)))
            wording = f"too many are {'harder' if total > 0 else 'softer'} for luck: a blow does"
            yield other_amount("damage", wording, *clearest)


def other_damage(old: Course, new: Course) -> Iterator[Finding]:
    """Each fight is named once."""
    plain = list(_far_harder(old, new))
    yield from plain
    named = {found.name for _, _, found in plain}
    yield from {one[:2]: one for one in _steadily_harder(old, new) if one[2].name not in named}.values()
