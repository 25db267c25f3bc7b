"""The measures of spells and kits that luck hardly changes. `amounts` compares them."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterator
from itertools import islice, pairwise, starmap
from operator import attrgetter

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.bolts import first_spell_on_a_monster
from acdissect.conformance.diff.chance.checks import failures_by_action
from acdissect.conformance.diff.chance.course import TICK, Course
from acdissect.conformance.diff.chance.facts import subject_of
from acdissect.conformance.diff.chance.findings import Finding, Sample, Samples, other_amount
from acdissect.conformance.diff.chance.totals import HEARTBEAT, Totals
from acdissect.conformance.diff.report import Difference
from acdissect.conformance.diff.run import Item
from acdissect.conformance.placing import is_outdoors

_DEATHS = (facts.KILL, facts.OWN_DEATH)
_AMOUNT = attrgetter("amount")
_WEAKEST_CRITICAL = 0.7  # of a plain bolt, for wide ranges and for duels, where it adds less
_FEWEST_SIGNS = 12  # each as likely as not, so all come once in 2,000
_COUNTABLE = 8  # points of a vital, in which rounding counts for little
_WORTH_A_KIT = 20  # likewise, where a fifth of it is the cost


def _volleys(course: Course) -> dict[Hashable, list[Item]]:
    """Of the player's, before any monster casts. Indoors a wall may leave no room for one."""
    launched: dict[Hashable, list[Item]] = defaultdict(list)
    for item in course.sent(facts.CREATION):
        one = course.run.seen.sightings.get(subject_of(item.message))
        is_free = one and one.kind == "projectile" and one.point and is_outdoors(one.point.cell)
        turn = course.turn(item)[0] if is_free and item.arrived < course.first_monsters_cast else None
        if one and turn and turn.label in facts.CASTS:
            launched[one.class_id, turn].append(item)
    return {
        key: [one for one in items if one.message.time - items[0].message.time <= TICK]
        for key, items in launched.items()
    }


def volleys(course: Course) -> Samples:
    return {key: [Sample(len(bolts), bolts[0])] for key, bolts in _volleys(course).items()}


def spreads(course: Course) -> Samples:
    """The degrees between two neighbours in a volley, wherever it is aimed."""
    samples: Samples = {}
    for key, bolts in _volleys(course).items():
        flights = [one.message.fields["physics"].get("velocity") for one in bolts]
        if len(bolts) > 1 and all(one and (one["x"] or one["y"]) for one in flights):
            headings = sorted(math.degrees(math.atan2(one["x"], one["y"])) for one in flights)
            gaps = (second - first for first, second in pairwise((*headings, headings[0] + 360)))
            samples[key, len(bolts)] = [Sample(min(gaps), bolts[-1])]
    return samples


def _spell_amounts(course: Course, name: str) -> Iterator[tuple[Item, int, dict[str, str]]]:
    for item in course.by_dice["skill"]:
        parts = facts.named_parts(item.message) if item.label == facts.TEXT else {}
        if name in parts:
            yield item, int(parts[name]), parts


def _drains(course: Course) -> Iterator[tuple[Item, int, float, float]]:
    """Each with its gain, and the target's share of health before and after."""
    for item, gain, _ in _spell_amounts(course, "gained"):
        reports = [one for one in course.near(item, HEARTBEAT + TICK, 0) if one.label == facts.HEALTH][-2:]
        is_fresh = len(reports) == 2 and item.message.time - reports[1].message.time <= TICK
        if is_fresh and reports[0].about == reports[1].about and " of health " in item.message.fields["text"]:
            before, after = (one.message.fields["health_fraction"] for one in reports)
            if gain >= _COUNTABLE and before > after:
                yield item, gain, before, after


def drain_yields(course: Course) -> Samples:
    """What a drain would give for all of the target's health. A limit lowers both sides alike."""
    return {
        course.turn(item)[0]: [Sample(gain / (old - new), item)] for item, gain, old, new in _drains(course)
    }


def drain_shares(course: Course, totals: Totals) -> Samples:
    """No dice decide what a drain takes from a given health, unless the caster lacks less."""
    whole = (one for one in _drains(course) if not totals.is_capped(one[0]))
    return {(course.turn(item)[0], old): [Sample(old - new, item)] for item, _, old, new in whole}


def first_drain(course: Course, totals: Totals) -> Samples:
    """Before any fight or failure, its target has all of each vital. A death hides the caster's maximum."""
    for item, gain, _ in islice(_spell_amounts(course, "gained"), 1):
        if any(one.arrived < item.arrived for one in course.own_deaths):
            break
        cast = course.causes.get(item)
        is_on_monster = cast and gain >= _COUNTABLE and course.kind(subject_of(cast.message)) == "creature"
        if (
            cast
            and is_on_monster
            and not (course.has_rolled(cast, "hit", "failure") or totals.is_capped(item))
        ):
            return {course.turn(item)[0]: [Sample(gain, item)]}
    return {}


def transfers(course: Course) -> Samples:
    samples: Samples = defaultdict(list)
    for item, lost, parts in _spell_amounts(course, "lost"):
        if lost >= _COUNTABLE and int(parts.get("passed", 0)) >= _COUNTABLE:
            samples[course.turn(item)[0]].append(Sample(int(parts["passed"]) / lost, item))
    return samples


def like_transfers(course: Course) -> Samples:
    return {
        (course.turn(item)[0], lost): [Sample(int(parts["passed"]), item)]
        for item, lost, parts in _spell_amounts(course, "lost")
        if "passed" in parts
    }


def kit_costs(course: Course, totals: Totals) -> Samples:
    """In stamina, which ACE takes in step with the amount that it has rolled."""
    samples: Samples = defaultdict(list)
    for item, healed, _ in _spell_amounts(course, "healed"):
        updates = (one for one in course.near(item) if one.label == facts.VITAL)
        costs = [-(totals.rise(one) or 0) for one in updates if one.message.fields["key"] == "stamina"]
        falls = [one for one in costs if one > 0]
        if healed >= _WORTH_A_KIT and len(falls) == 1:
            samples[course.turn(item)[0]].append(Sample(falls[0] / healed, item))
    return samples


def _leaves_a_lack(course: Course, totals: Totals, line: Item) -> bool:
    """The patient's health is still short, or the player goes on to regain that vital."""
    text, tick = line.message.fields["text"].lower(), course.near(line)
    if " heal yourself " not in text:
        healing = course.causes.get(line)
        patient = healing and healing.message.fields.get("target_id")
        reports = [one for one in tick if one.label == facts.HEALTH and subject_of(one.message) == patient]
        is_of_health = " health points" in text and bool(reports)
        return is_of_health and all(one.message.fields["health_fraction"] < 1 for one in reports)
    later = (
        one for one in course.near(line, 0, HEARTBEAT + TICK) if one.label == facts.VITAL and one not in tick
    )
    update = next((one for one in later if f" {one.message.fields['key']} points" in text), None)
    return update is not None and totals.may_be_tick(update)


def kit_amounts(course: Course, totals: Totals) -> Samples:
    """As if not critical. Where less was lacking, or the healer was spent, any more may have been rolled."""
    samples: Samples = defaultdict(list)
    for item, healed, _ in _spell_amounts(course, "healed"):
        amount = healed / (2 if item.message.fields["text"].startswith("You expertly") else 1)
        is_whole = not course.was_exhausted and _leaves_a_lack(course, totals, item)
        samples[course.turn(item)[0]] += (
            Sample(one, item) for one in (amount, amount if is_whole else math.inf)
        )
    return samples


def restorations(course: Course, totals: Totals) -> Samples:
    """The run's first healing. After another, or a fight, less may be lacking than a spell would restore."""
    for item, amount, _ in _spell_amounts(course, "restored"):
        if item is course.by_dice["skill"][0] and not (
            course.has_rolled(item, "hit") or totals.is_capped(item)
        ):
            return {course.turn(item)[0]: [Sample(amount, item)]}
    return {}


def harms(course: Course) -> Samples:
    """By spell and target. Only a harm that kills is cut short."""
    samples: Samples = defaultdict(list)
    for item in (one for dice in ("hit", "skill") for one in course.by_dice[dice] if one.label == facts.TEXT):
        line, points = item.message.fields["text"], facts.named_parts(item.message).get("harmed")
        is_of_health = points and " health" in line.rpartition(" points of")[2]
        if points and is_of_health and not any(one.label in _DEATHS for one in course.near(item)):
            wording = course.run.names.text(line.replace(f" {points} points", ""))
            samples[wording].append(Sample(int(points), item))
    return samples


def bolt_damage(course: Course, preamble: str = "") -> Samples:
    """Of the player's hits of one kind, while no dice can have changed the spells on the target."""
    if course.unlucky_casts or course.other.unlucky_casts:
        return {}
    ward = first_spell_on_a_monster(course) if course.has_casting_monsters else None
    samples: Samples = defaultdict(list)
    for item in (one for one in course.by_dice["hit"] if one.label == facts.TEXT):
        if ward and ward.arrived < item.arrived:
            break
        line, parts = item.message.fields["text"], facts.named_parts(item.message)
        is_wanted = line.startswith(f"{preamble}You ") and "struck" in parts and "health" not in parts
        if is_wanted and " you for " not in line:
            wording = line.removeprefix(preamble).split(" ", 2)[2].replace(f" {parts['struck']} points", "")
            samples[wording, course.turn(item)[0]].append(Sample(int(parts["struck"]), item))
    return samples


def weak_criticals(course: Course) -> Iterator[Finding]:
    """A critical bolt adds half of the spell's most to its roll, and so is no weaker than a plain one."""
    criticals = bolt_damage(course, "Critical hit! ")
    plain = bolt_damage(course.other) if criticals else {}
    for key, samples in criticals.items():
        weakest = min(samples, key=_AMOUNT)
        strongest = max(plain.get(key, ()), key=_AMOUNT, default=None)
        if strongest and weakest.amount + 1 < _WEAKEST_CRITICAL * strongest.amount:
            old, new = (weakest.item, strongest.item)[:: 1 if course.is_reference else -1]
            was, now = (one.message.fields["text"] for one in (old, new))
            note = "a critical hit does less than a plain one"
            yield (
                old,
                new,
                Difference("changed", old.message, new.message, "text", was, now, note, essence=note),
            )


def _costs(course: Course, totals: Totals) -> dict[Item, Sample]:
    """By the reference's cast, unless it failed."""
    failed, costs = failures_by_action(course), dict[Item, Sample]()
    for item in course.sent(facts.VITAL):
        fall = -(totals.rise(item) or 0) if item.message.fields["key"] == "mana" else 0
        cast = course.causes.get(item) if fall > 0 else None
        is_whole = cast and cast.partner and not (cast.message.error or cast.partner.message.error)
        if cast and cast.partner and is_whole and cast.label in facts.CASTS and cast not in failed:
            costs.setdefault(cast if course.is_reference else cast.partner, Sample(fall, item))
    return costs


def dearer_casts(totals: dict[Course, Totals]) -> Iterator[Finding]:
    """Mana Conversion rolls each cost, by a skill that spells change. Here one run always pays more."""
    if not all(its.converts_mana and not one.lucky_spells for one, its in totals.items()):
        return
    ours, theirs = starmap(_costs, totals.items())
    shared = [one for one in ours if one in theirs]
    casts = [one for one in shared if ours[one].amount != theirs[one].amount]
    for dear, cheap in ((ours, theirs), (theirs, ours)):
        # The same price again is a second sign, unless the other run shows that it is common.
        prices = {(one.message.fields["spell_id"], dear[one].amount) for one in casts}
        signs = len(casts) + (len(casts) - len(prices)) * (casts == shared)
        if signs >= _FEWEST_SIGNS and all(dear[one].amount > cheap[one].amount for one in casts):
            wording = "too many are dearer in one run for luck: a cast costs"
            yield other_amount("value", wording, *([costs[one] for one in casts] for costs in (ours, theirs)))
