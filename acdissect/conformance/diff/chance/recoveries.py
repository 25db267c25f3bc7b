"""When a monster's heart beats is chance. How much health it regains at a beat is not."""

from collections import defaultdict

from acdissect.conformance.diff.chance import bolts, facts
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.facts import subject_of
from acdissect.conformance.diff.chance.findings import Sample, Samples
from acdissect.conformance.diff.chance.totals import HEARTBEAT
from acdissect.conformance.diff.run import Item
from acdissect.world.names import plain_name

_LONGEST_BEAT = 2 * HEARTBEAT + 0.5  # seconds, for all but 12 of the world data's 8,100 creatures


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
