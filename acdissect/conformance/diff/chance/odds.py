"""What is too one-sided for luck: dice that fall often in one run, and never in the other."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from itertools import pairwise

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.checks import failures_by_action
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.fights import ATTACK_DONE, COMMENCE, EVADED
from acdissect.conformance.diff.chance.findings import Finding, lone
from acdissect.conformance.diff.chance.totals import HEARTBEAT, VITALS, Totals
from acdissect.conformance.diff.run import Item
from acdissect.conformance.placing import is_corner
from acdissect.conformance.sightings import is_wild
from acdissect.text import plural
from acdissect.world.names import plain_name

_FEWEST_TRIALS = 5  # that all fail in one run and all pass in the other: at most 1 in 500 by luck
_FEWEST_CASTS = 3
_MOST_HAUNTS = 500
_HAUNT = 24.0  # metres between two encounters
_BY_A_CORNER = 1.5
_FEWEST_TICKS = 3
_FEWEST_GESTURES = 12
_FEWEST_NEWS = 6
_FEWEST_SWINGS = 2
_ENDINGS = (facts.TEXT, facts.KILL, facts.OWN_DEATH, facts.USE_DONE, "Communication_WeenieError")
_FEWEST_BEATS, _NEARLY_ALL = 8, 0.8


def is_too_few(hits: tuple[int, int], tries: tuple[int, int], unlikely: float = 1e-4) -> bool:
    """Whether equal odds hardly ever give the first run so few of the hits (Fisher's exact test)."""
    total = sum(hits)
    ways = sum(math.comb(tries[0], some) * math.comb(tries[1], total - some) for some in range(hits[0] + 1))
    return ways / math.comb(sum(tries), total) < unlikely


def shooters(course: Course) -> set[str]:
    """By name. Another skill defends against them, and a shot that misses is not reported."""
    aiming = (one for one in course.sent(facts.MOTION) if str(one.motion.command).startswith("aim_"))
    names = (course.run.seen.objects.name_of(facts.subject_of(one.message)) for one in aiming)
    return {plain_name(name) for name in names if name}


def _gestures(course: Course) -> list[Item]:
    """Of those whom both runs have met."""
    idle = (one for one in course.sent(facts.MOTION) if one.dice == "idle")
    return [one for one in idle if one.motion.command != "ready" and course.subject(one) not in course.rolled]


def _fellows_vitals(course: Course) -> list[Item]:
    return [one for one in course.sent(facts.FELLOW) if one.message.fields["update_type"] == "vitals"]


def _attackers(attacks: list[Item]) -> set[str]:
    return {plain_name(one.message.fields["attacker_name"]) for one in attacks}


def one_sided(course: Course, totals: dict[Course, Totals]) -> Iterator[Finding]:
    """Dice that fall often in this run, and never in the other, though that lasted about as long."""
    other = course.other
    yield from _never_spawns(course)
    yield from _off_the_corners(course)
    yield from _never_repeats(course)
    if not other.lasts_about_as_long:
        return
    # Otherwise one run may have had nothing to regain.
    is_calm = not any(one.harmed or "failure" in one.first_marked for one in (course, other))
    has_news = sum(1 for _ in other.sent(facts.VITAL)) >= _FEWEST_NEWS  # for its fellowship
    kinds: tuple[tuple[str, int, Callable[[Course], list[Item]]], ...] = (
        ("idle motion", _FEWEST_GESTURES, _gestures),
        ("remark", 6, lambda one: [item for item in one.sent(facts.TELL) if item.dice == "remark"]),
        ("attack on the player", 8, lambda one: list(one.sent(facts.BLOW_TAKEN, EVADED[1]))),
        ("news of a fellow's vitals", _FEWEST_NEWS, lambda one: _fellows_vitals(one) if has_news else []),
        ("tick of regeneration", _FEWEST_TICKS, lambda one: totals[one].ticks if is_calm else []),
    )
    for noun, fewest, items_of in kinds:
        items = items_of(course)
        if len(items) >= fewest and not items_of(other) and not other.rolled.keys() & course.harmed.keys():
            if noun.startswith("attack") and course.rolled.keys() & course.harmed.keys():
                continue  # only this run met the attacker
            if noun.startswith("attack") and other.has_casting_monsters:
                continue  # which chose spells in the other
            if noun.startswith("attack") and _attackers(items) <= shooters(other) - shooters(course):
                continue
            yield lone(course, items[0], f"the first of {len(items):,}, and the other run has no {noun}")
    if totals[other].ticks or not is_calm:  # or that is said already
        yield from _never_regains(course, totals)
    if _gestures(other) or len(_gestures(course)) < _FEWEST_GESTURES:  # likewise
        yield from _never_gestures(course)
    if _fellows_vitals(other):  # likewise
        yield from _untold_fellows(course)
    yield from _never_succeeds(course)
    yield from _free_spells(course, totals)
    yield from _never_comes(course)


def _untold_fellows(course: Course) -> Iterator[Finding]:
    """Each swing costs stamina, so a fellow who fights in the other run has news there too."""
    other, news = course.other, defaultdict(list)
    for item in _fellows_vitals(course):
        news[course.subject(item)].append(item)
    motions = (one for one in other.sent(facts.MOTION) if facts.dice_of_motion(one.motion) == "hit")
    joined, last = (pick(one.arrived for one in other.sent(facts.FELLOW)) for pick in (min, max))
    swings = Counter(other.subject(one) for one in motions if joined < one.arrived < last)
    for fellow in news.keys() - set(map(other.subject, _fellows_vitals(other))):
        if min(len(news[fellow]), swings[fellow]) >= _FEWEST_SWINGS:
            note = (
                f"the first of {len(news[fellow]):,}, and the other run has none of this fellow, who fights"
            )
            yield lone(course, news[fellow][0], note)


def _never_gestures(course: Course) -> Iterator[Finding]:
    """An NPC that makes one gesture at nearly every heartbeat here, and never in the other run."""
    other, habits = course.other, defaultdict(list)
    for item in _gestures(course):
        if course.kind(facts.subject_of(item.message)) in ("npc", "vendor") and item.motion.command:
            habits[course.subject(item), item.motion.command].append(item)
    met = set(map(other.subject, other.sent(facts.CREATION))) if habits else set()
    theirs = (
        {(other.subject(one), one.motion.command) for one in other.sent(facts.MOTION)} if habits else set()
    )
    for (npc, command), items in habits.items():
        beats = 1 + round((items[-1].message.time - items[0].message.time) / HEARTBEAT)
        is_habit = len(items) >= max(_FEWEST_BEATS, _NEARLY_ALL * beats)
        if is_habit and npc in met and (npc, command) not in theirs:
            note = f"it comes at {len(items):,} of {beats:,} heartbeats, and never in the other run"
            yield lone(course, items[0], note)


def _never_regains(course: Course, totals: dict[Course, Totals]) -> Iterator[Finding]:
    """One vital that ticks here, and never in the other run, though it was lacking there for as long."""
    ours, theirs = totals[course], totals[course.other]
    for vital in VITALS:
        ticks = [one for one in ours.ticks if one.message.fields["key"] == vital]
        if len(ticks) < _FEWEST_TICKS:
            continue
        updates = [one for one in course.other.sent(facts.VITAL) if one.message.fields["key"] == vital]
        gaps = (second.message.time - first.message.time for first, second in pairwise(ticks))
        pace = max(ours.seconds_lacking(vital) / len(ticks), min(gaps))
        if (
            not any(map(theirs.could_be_tick, updates))
            and theirs.seconds_lacking(vital) >= _FEWEST_TICKS * pace > 0
        ):
            yield lone(course, ticks[0], f"the first of {len(ticks):,}, and the other run regains no {vital}")


def _haunts(course: Course) -> list[tuple[int | None, Item]]:
    """The first monster near each corner of a cell, with its class. One roll may bring a whole group."""
    firsts: dict[tuple[int, int, int], tuple[int | None, Item]] = {}
    for item in course.sent(facts.CREATION):
        one = course.run.seen.sightings.get(facts.subject_of(item.message))
        if one and one.point and is_wild(one) and math.isfinite(one.point.x + one.point.y):
            corner = one.point.cell >> 16, round(one.point.x / _HAUNT), round(one.point.y / _HAUNT)
            firsts.setdefault(corner, (one.class_id, item))
    return list(firsts.values())[:_MOST_HAUNTS]


def _never_spawns(course: Course) -> Iterator[Finding]:
    """A class of monster that is all over the land here, and nowhere in the other run."""
    ours, theirs = _haunts(course), _haunts(course.other)
    known = {one.class_id for one in course.other.run.seen.sightings.values()}
    for class_id, count in Counter(class_id for class_id, _ in ours).items():
        if class_id not in known and is_too_few((0, count), (len(theirs), len(ours)), 1e-3):
            note = (
                f"{count} of {len(ours)} spawns are of its class, and none of the other run's {len(theirs)}"
            )
            yield lone(course, next(item for one, item in ours if one == class_id), note)


def _off_the_corners(course: Course) -> Iterator[Finding]:
    """Most encounters keep close to the corner of a cell."""

    def cornered(run: Course) -> list[bool]:
        points = (run.run.seen.sightings[facts.subject_of(item.message)].point for _, item in _haunts(run))
        return [is_corner(point, _BY_A_CORNER) for point in points if point]

    ours, theirs = cornered(course), cornered(course.other)
    if sum(theirs) >= max(_FEWEST_TRIALS, len(theirs) / 2) and len(ours) >= _FEWEST_TRIALS and not any(ours):
        note = f"none of {len(ours)} spawns is by a cell's corner, and {sum(theirs)} are in the other run"
        yield lone(course, _haunts(course)[0][1], note)


def _never_repeats(course: Course) -> Iterator[Finding]:
    """An attack ends early where its target gets away, but not every time."""
    repeats, theirs = (list(one.sent(COMMENCE)) for one in (course, course.other))
    pauses = (one for one in course.other.sent(ATTACK_DONE) if one.message.fields["error"] == "none")
    survived = sum(1 for _ in course.other.sent(facts.BLOW_GIVEN, EVADED[0]))
    if min(len(repeats), survived) >= _FEWEST_TRIALS and not theirs and not any(pauses):
        yield lone(course, repeats[0], f"the first of {len(repeats):,}, and the other run repeats no attack")


def _never_succeeds(course: Course) -> Iterator[Finding]:
    """A resisted spell in the other run is no fizzle, so each way to fail is counted by itself."""
    failed = failures_by_action(course)
    labels = {one.label for one in failed}
    trials = [one for one in course.actions if one.label in labels and one.partner]
    if len(trials) < _FEWEST_TRIALS:
        return
    always = set.intersection(*(failed.get(one, set()) for one in trials))
    always -= {one.shape for one in course.other.by_dice["failure"]}
    if first := next((one for one in course.by_dice["failure"] if one.shape in always), None):
        yield lone(
            course, first, f"all {plural(len(trials), 'attempt')} failed so, and none in the other run"
        )


def _free_spells(course: Course, totals: dict[Course, Totals]) -> Iterator[Finding]:
    """Whatever its outcome, a cast costs mana."""

    def costs(run: Course) -> list[Item]:
        mana = (one for one in run.sent(facts.VITAL) if one.message.fields["key"] == "mana")
        return [one for one in mana if (totals[run].rise(one) or 0) < 0]

    casts = {one for one in course.actions if one.label in facts.CASTS and one.partner}
    paid = [one for one in costs(course) if one.dice and course.causes.get(one) in casts]
    if len(paid) >= _FEWEST_CASTS and not costs(course.other):
        yield lone(course, paid[0], f"the first of {len(paid):,}, and no spell costs mana in the other run")


def _is_an_outcome(item: Item) -> bool:
    """As opposed to the blows and ticks that go on beside a check."""
    return item.dice == "failure" or (item.dice == "hit" and item.label in _ENDINGS)


def _has_landed_unsaid(course: Course, line: Item) -> bool:
    """Of another's spell, which answers no action."""
    effects = (one for one in course.near(line) if one.label == facts.SCRIPT and not one.dice)
    theirs = [one.partner for one in effects if one.partner and facts.subject_of(one.message) in course.own]
    ticks = (one for effect in theirs for one in course.other.near(effect))
    return bool(theirs) and not any(one.label == facts.TEXT for one in ticks)


def _never_comes(course: Course) -> Iterator[Finding]:
    """A check has some outcome, and what runs out in one run does so in the other, given the time."""
    other = course.other
    heads = (*other.by_dice["skill"], *other.by_dice["failure"])
    answered = {other.causes.get(one) for one in heads}
    if heads or course.by_dice["skill"]:
        answered.update(action for one, action in other.causes.items() if _is_an_outcome(one))
    for item in course.by_dice["skill"]:
        action = course.causes.get(item)
        if item.dice and not item.partner and action and action.partner and action.partner not in answered:
            yield lone(course, item)
        elif item.dice and not item.partner and _has_landed_unsaid(course, item):
            yield lone(course, item, "the other run has the spell's effect without it")
    calm_until = _end_of_calm(course) if course.by_dice["decay"] else 0.0
    for item in course.by_dice["decay"]:
        if item.dice and not item.partner and calm_until - item.message.time > 3 * HEARTBEAT:
            yield lone(course, item)


def _end_of_calm(course: Course) -> float:
    """By this run's clock: its last action, or that before the first fight or failure in either run."""
    ends = course.actions[-1:]
    for run in (course, course.other):
        first = min(*run.harmed.values(), run.first_marked.get("failure", math.inf), math.inf)
        if first < math.inf:
            shared = [one for one in run.actions if one.arrived < first and one.partner]
            if not shared:
                return 0.0
            ends += filter(None, [shared[-1] if run is course else shared[-1].partner])
    return min((one.message.time for one in ends), default=0.0)
