"""When a heart beats is chance. How much the player or a monster regains at a beat is not."""

from collections import defaultdict
from collections.abc import Hashable, Iterator

from acdissect.conformance.diff.chance import bolts, facts
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.facts import subject_of
from acdissect.conformance.diff.chance.findings import Finding, Sample, Samples, other_amount
from acdissect.conformance.diff.chance.totals import HEARTBEAT, Totals
from acdissect.conformance.diff.run import Item
from acdissect.messages.catalogue import SCHEMA
from acdissect.world.magic import Magic
from acdissect.world.names import plain_name

_ROW = 3  # ticks
_LONGEST_BEAT = 2 * HEARTBEAT + 0.5  # seconds, for all but 12 of the world data's 8,100 creatures
_FLOATS = SCHEMA.enums["property_enums::float_property"].names
_OF_SPELLS = tuple(one.name for one in Magic.handlers if one)


def _spells_on_rate(magic: Magic, vital: str) -> frozenset[int]:
    return frozenset(
        one.spell_id
        for one in magic.enchantments.values()
        if "float_property" in one.stat_flags and _FLOATS.get(one.stat_key) == f"{vital}_rate"
    )


def _player_ticks(course: Course, totals: Totals) -> Samples:
    """By vital, and by the posture and spells that set its rate. A tick that fills the vital is cut short."""
    samples: Samples = defaultdict(list)
    gifts = (
        *course.by_dice["skill"],
        *course.by_dice["vitals"],
    )  # of spells and food, which may keep the beat
    ticks = set(totals.ticks).difference(*(course.near(one) for one in gifts if one.label == facts.TEXT))
    posture: Hashable = (False, "ready")
    is_in_combat = False  # as the player stays while a potion's motion shows otherwise
    magic = Magic()
    for item in course.in_order(facts.MOTION, facts.VITAL, "Qualities_PrivateUpdateInt", *_OF_SPELLS):
        if item.label in _OF_SPELLS:
            magic.apply(item.message)
        elif item.label == facts.MOTION and subject_of(item.message) in course.own:
            motion = item.motion
            is_armed = is_in_combat or motion.stance not in ("non_combat", "invalid")
            posture = (is_armed, "ready" if is_armed else motion.command or "ready")
        elif item.label != facts.MOTION and item.message.fields["key"] == "combat_mode":
            is_in_combat = item.message.fields["value"] != facts.PEACE
        elif item in ticks and (rise := totals.rise(item)):
            vital = item.message.fields["key"]
            if item.message.fields["value"] < totals.highest[vital]:
                samples[vital, posture, _spells_on_rate(magic, vital)].append(Sample(rise, item))
    return samples


def _sums(ticks: list[Sample], length: int) -> list[float]:
    """Of each `length` ticks that came at one beat after another."""
    rows = (ticks[start : start + length] for start in range(len(ticks) - length + 1))
    return [
        sum(one.amount for one in row)
        for row in rows
        if row[-1].item.message.time - row[0].item.message.time < (length - 0.5) * HEARTBEAT
    ]


def _are_other_rates(ours: list[Sample], theirs: list[Sample]) -> bool:
    """A tick hands its fraction on to the next, so at one rate even the sums of a row lie within a point."""
    for length in (1, _ROW):
        sums = _sums(ours, length), _sums(theirs, length)
        if all(sums) and any(min(high) > max(low) + 1 for low, high in (sums, sums[::-1])):
            return True
    return False


def other_regeneration(old: Course, new: Course, totals: dict[Course, Totals]) -> Iterator[Finding]:
    ours, theirs = (_player_ticks(one, totals[one]) for one in (old, new))
    for key, ticks in ours.items():
        if key in theirs and _are_other_rates(ticks, theirs[key]):
            yield other_amount("value", "a tick restores", ticks, theirs[key])


def _full_healths(course: Course) -> dict[str, float]:
    """By the plain name, where only one class has it."""
    blows = (one.message.fields for one in course.sent(facts.BLOW_GIVEN))
    healths = {hit.victim: hit.points / fall for _, hit, fall in bolts.health_steps(course) if fall > 0} | {
        plain_name(one["defender_name"]): one["damage"] / one["severity"]
        for one in blows
        if one["severity"] > 0
    }
    return {name: health for name, health in healths.items() if len(course.classes.get(name, ())) == 1}


def _share(report: Item) -> float:
    return float(report.message.fields["health_fraction"])


def monster_ticks(course: Course) -> Samples:
    """In points; 0 where it stays hurt for longer than a beat. Others' spells may heal or curse it."""
    if bolts.may_be_cursed(course) or bolts.may_be_cursed(course.other):
        return {}
    samples: Samples = defaultdict(list)
    healths, last, hurt_since = _full_healths(course), None, None
    for report in course.in_order(facts.HEALTH):
        monster = course.run.seen.sightings.get(subject_of(report.message))
        is_unasked = report.dice and last and last.about == report.about
        if not (last and is_unasked and monster and monster.name in healths and 0 < _share(report) < 1):
            hurt_since = None
        elif (rise := _share(report) - _share(last)) > 0:
            if report.dice == "regeneration":  # a tick has a report of its own, apart from a blow's
                samples[monster.name].append(Sample(round(rise * healths[monster.name], 1), report))
            hurt_since = report.message.time
        elif hurt_since is None:
            hurt_since = report.message.time
        elif report.message.time - hurt_since > _LONGEST_BEAT:
            samples[monster.name].append(Sample(0, report))
            hurt_since = report.message.time
        last = report
    return samples
