"""A bolt of the player's rolls its damage. Its line, its blast and the target's health must still agree."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import LONGEST_FLIGHT, TICK, Course
from acdissect.conformance.diff.chance.facts import subject_of
from acdissect.conformance.diff.chance.findings import Need, Sample, Samples, Sum
from acdissect.conformance.diff.chance.timing import ONE_FLUSH
from acdissect.conformance.diff.chance.totals import Totals
from acdissect.conformance.diff.run import Item
from acdissect.world.names import plain_name

_SHARES_OF_VERBS = (0.1, 0.25, 0.5)


class Hit(NamedTuple):
    victim: str  # the plain name
    points: int
    spell: str


def hit_of(item: Item) -> Hit | None:
    parts = facts.named_parts(item.message) if item.label == facts.TEXT and item.dice else {}
    if "struck" not in parts or " you for " in (text := item.message.fields["text"]):
        return None
    before, _, after = text.partition(f" for {parts['struck']} points with ")
    victim = before.partition("You ")[2].partition(" ")[2]
    return Hit(plain_name(victim), int(parts["struck"]), after.partition(".")[0])


def _hits(course: Course) -> Iterator[tuple[Item, Hit]]:
    return ((one, hit) for one in course.by_dice["hit"] if (hit := hit_of(one)))


def _is_blast(item: Item) -> bool:
    return item.label == facts.SCRIPT and item.message.fields["script"] == "explode"


def launches(course: Course) -> Iterator[tuple[Item, int]]:
    """With the spell. The player's leave as the mana is paid; a monster's may too, but not alone."""
    for item in course.sent(facts.CREATION):
        if item.dice and course.kind(subject_of(item.message)) == "projectile":
            cast = next(iter(course.actions_before(item, 1)), None)
            tick = course.near(item, ONE_FLUSH, 0)
            is_paid = any(one.label == facts.VITAL and one.message.fields["key"] == "mana" for one in tick)
            if cast and cast.label in facts.CASTS and is_paid and course.causes.get(item) is cast:
                yield item, cast.message.fields.get("spell_id", 0)


def spell_names(course: Course) -> Iterator[tuple[int, str, Item]]:
    """What the line of a lone hit calls the spell that has launched its bolt."""
    spells = {subject_of(one.message): spell for one, spell in launches(course)}
    for line, hit in _hits(course):
        tick = course.near(line)
        bolts = [subject_of(one.message) for one in tick if _is_blast(one)]
        if len(bolts) == 1 and bolts[0] in spells and not any(map(hit_of, tick)):
            yield spells[bolts[0]], hit.spell, line


def blasts(course: Course) -> Iterator[Need]:
    """At arm's length a bolt hits before it is described, so only one that is known to fly counts."""
    for line, _ in _hits(course):
        earlier = course.near(line, LONGEST_FLIGHT, TICK)
        made = (one for one in earlier if one.label == facts.CREATION and one.arrived < line.arrived)
        flown = {one.about for one in made if course.kind(subject_of(one.message)) == "projectile"}
        if any(one.message.fields.get("script") == "launch" and one.about in flown for one in earlier):
            yield Need(line, next(filter(_is_blast, reversed(earlier)), None))


def victims(course: Course, totals: Totals) -> Iterator[Sum]:
    for line, hit in _hits(course):
        is_own = hit.victim in map(plain_name, course.run.seen.own_names())
        yield Sum(line, "it names the caster as the victim" if is_own else "")


def effects(course: Course, totals: Totals) -> Iterator[Sum]:
    """Blood belongs to a weapon's blow, and the sound of resistance to a spell that does not land."""
    for line, _ in _hits(course) if not course.has_allies else ():
        tick = course.near(line)
        others = (*facts.OUTCOMES, facts.BLOW_TAKEN)
        if not any(one.label in others or "resist" in one.message.fields.get("text", "") for one in tick):
            names = (str(one.message.fields.get("script") or one.message.fields.get("sound")) for one in tick)
            stray = next((one for one in names if one.startswith(("splatter_", "resist_spell"))), "")
            yield Sum(line, f"{stray} comes with it" if stray else "")


def was_enchanted(course: Course, since: Item, until: Item) -> bool:
    """A spell may change a monster's full health."""
    since_then = course.near(until, until.message.time - since.message.time, TICK)
    effects = (one for one in since_then if one.label == facts.SCRIPT and one.about == until.about)
    return any(one.dice != "impact" for one in effects)


def health_steps(course: Course) -> Iterator[tuple[Item, Hit, float]]:
    """Each hit on the selected monster, and by what share its health has just fallen."""
    reports: list[Item] = []
    for item in course.in_order(facts.HEALTH, facts.TEXT) if any(_hits(course)) else ():
        if item.label == facts.HEALTH:
            reports = [*reports[-1:], item]
        elif hit := hit_of(item):
            fresh, reports = reports, reports[-1:]
            target = course.only_one_named(hit.victim)
            is_its = len(fresh) == 2 and all(subject_of(one.message) == target for one in fresh)
            is_fresh = is_its and abs(item.message.time - fresh[1].message.time) <= TICK
            if is_fresh and not was_enchanted(course, *fresh):
                before, after = (one.message.fields["health_fraction"] for one in fresh)
                yield item, hit, before - after


def falls(course: Course, totals: Totals) -> Iterator[Sum]:
    for line, hit, fall in health_steps(course):
        is_right = (hit.points > 0) == (fall > 0)
        yield Sum(line, "" if is_right else f"the target's health falls by {fall:.4g}")


def verbs(course: Course, totals: Totals) -> Iterator[Sum]:
    """The share of full health chooses one. The points are rounded, and the share is not."""
    for line, hit, fall in health_steps(course):
        point = fall / max(hit.points, 1)
        grades = {bisect_left(_SHARES_OF_VERBS, fall + one) for one in (-point, point)}
        parts = facts.named_parts(line.message)
        for element in parts.keys() - {"struck", "health"} if fall > 0 else ():
            stems = facts.choices_of(line.message, element)[::-1]
            is_right = any(parts[element].startswith(stems[grade]) for grade in grades)
            yield Sum(
                line, "" if is_right else f"the verb for {fall:.0%} of full health is {stems[min(grades)]}"
            )


def first_spell_on_a_monster(course: Course) -> Item | None:
    effects = (one for one in course.sent(facts.SCRIPT) if course.kind(subject_of(one.message)) == "creature")
    return next(
        (one for one in effects if one.dice != "impact" and one.message.fields["script"] != "create"), None
    )


def enchants_monsters(course: Course) -> bool:
    return first_spell_on_a_monster(course) is not None


def may_be_cursed(course: Course) -> bool:
    """A target, in one run only, and so have another full health."""
    return bool(course.unlucky_casts or course.has_allies or course.has_casting_monsters)


def full_healths(course: Course) -> Samples:
    samples: Samples = defaultdict(list)
    for line, hit, fall in health_steps(course):
        if hit.points and fall > 0:
            samples[hit.victim, course.turn(line)[0]].append(Sample(hit.points / fall, line))
    return samples
