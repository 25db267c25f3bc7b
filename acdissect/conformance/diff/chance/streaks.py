"""Rolls that keep falling one way in one run, and the other way in the other."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sized
from itertools import islice

from acdissect.conformance.diff.chance import bolts, facts, holdings
from acdissect.conformance.diff.chance.course import TICK, Course
from acdissect.conformance.diff.chance.facts import subject_of
from acdissect.conformance.diff.chance.fights import EVADED
from acdissect.conformance.diff.chance.findings import Finding, lone
from acdissect.conformance.diff.chance.odds import is_too_few
from acdissect.conformance.diff.chance.tidings import RESISTS
from acdissect.conformance.diff.report import Difference
from acdissect.conformance.diff.run import Item
from acdissect.conformance.sightings import CREATURES
from acdissect.messages.message import Message
from acdissect.schema.model import Fields
from acdissect.world.names import plain_name

_MOST_COUNTED = 500
_UNLIKELY = 1e-3
_NEARLY_ALL = 0.8
# All one way against all the other. The world data's books give that once in 300, its trophies in 1,000.
_FEWEST_IN_ONE, _FEWEST_IN_BOTH = 3, 7
_MONEY = "money"
_FAILURE_HOLDS = 5.2  # seconds, with some for the way


def _are_enough(ours: Sized, theirs: Sized) -> bool:
    return min(len(ours), len(theirs)) >= _FEWEST_IN_ONE and len(ours) + len(theirs) >= _FEWEST_IN_BOTH


def _lessons(course: Course, *, defends: bool) -> tuple[list[Item], int]:
    """The gains of the skills of attack or defence in fights, and how many successes there were."""
    successes = (EVADED[1],) if defends else (facts.BLOW_GIVEN, facts.KILL)
    gains = {
        one
        for one in course.sent(facts.SKILL)
        if one.dice == "hit" and str(one.message.fields["key"]).endswith("_defense") == defends
    }
    heads = list(islice(course.sent(*successes), _MOST_COUNTED))
    firsts = (next((one for one in course.near(head) if one in gains), None) for head in heads)
    return list(dict.fromkeys(filter(None, firsts))), len(heads)


def _endless_practice(course: Course) -> Iterator[Finding]:
    """ACE lets a skill learn only from its hardest success so far."""
    for defends in (False, True):
        (many, tries), (few, theirs) = (_lessons(one, defends=defends) for one in (course, course.other))
        if many and is_too_few((len(few), len(many)), (theirs, tries)):
            note = (
                f"{len(many)} of {tries} successes train a skill, and {len(few)} of {theirs} in the other run"
            )
            yield lone(course, many[-1], note)


def _spells_at(course: Course) -> dict[str, list[Item]]:
    """By the target's name, the lines of the player's bolts that struck and spells that were resisted."""
    lines = defaultdict(list)
    for item in course.sent(facts.TEXT):
        text = item.message.fields["text"]
        if text.endswith(RESISTS):
            lines[plain_name(text.removesuffix(RESISTS))].append(item)
        elif hit := bolts.hit_of(item):
            lines[hit.victim].append(item)
        elif text.startswith("You cast ") and " on " in text:
            lines[plain_name(text.partition(" on ")[2].partition(",")[0])].append(item)
    return {name: items[:_MOST_COUNTED] for name, items in lines.items()}


def _stubborn_targets(course: Course) -> Iterator[Finding]:
    theirs = _spells_at(course.other)
    for name, ours in _spells_at(course).items():
        others = theirs.get(name, [])
        many, few = (
            [one for one in some if one.message.fields["text"].endswith(RESISTS)] for some in (ours, others)
        )
        if many and is_too_few((len(few), len(many)), (len(others), len(ours)), _UNLIKELY):
            note = (
                f"{len(many)} of {len(ours)} are resisted, and {len(few)} of {len(others)} in the other run"
            )
            yield lone(course, many[-1], note)


def _monsters_bolts(course: Course) -> list[Item]:
    """The first of each cast, where the player casts nothing and all casters are of one class."""
    sightings = course.run.seen.sightings
    casts = (one for one in course.sent(facts.MOTION) if one.motion.command == "cast_spell")
    casters = {sightings[who].class_id for one in casts if (who := subject_of(one.message)) in sightings}
    if len(casters) != 1 or course.has_allies or any(one.label in facts.CASTS for one in course.actions):
        return []
    found: list[Item] = []
    for item in course.sent(facts.CREATION):
        is_bolt = course.kind(subject_of(item.message)) == "projectile" and item.dice == "hit"
        is_bolt = is_bolt and "gravity" not in item.message.fields["physics"]["state"]
        if is_bolt and not (found and item.message.time - found[-1].message.time <= TICK):
            found.append(item)
    return found


def other_books(old: Course, new: Course) -> Iterator[Finding]:
    """A monster draws each spell from its book, and here draws just one bolt in each run."""
    if any(one.rolled.keys() & one.harmed.keys() for one in (old, new)):
        return  # dice may have brought another caster
    ours, theirs = _monsters_bolts(old), _monsters_bolts(new)
    was, now = ({one.message.fields["weenie"]["class_id"] for one in some} for some in (ours, theirs))
    if _are_enough(ours, theirs) and len(was) == len(now) == 1 and was != now:
        first, second = ours[0].message, theirs[0].message
        name, other = (one.fields["weenie"]["name"] for one in (first, second))
        note = f"in each of a monster's {len(ours)} casts, and each of {len(theirs)} here"
        found = Difference("changed", first, second, "weenie.name", name, other, note, essence=(name, other))
        yield ours[0], theirs[0], found


def _sure_trophies(course: Course) -> Iterator[Finding]:
    """A plain thing in every corpse of a class here, and in none in the other run."""
    theirs = holdings.loot_by_monster(course.other)
    for monster, ours in holdings.loot_by_monster(course).items():
        others = theirs.get(monster, [])
        if not _are_enough(ours, others):
            continue
        classes = [{one["class_id"] for one in things.values()} for _, things in (*ours, *others)]
        sure = set.intersection(*classes[: len(ours)]).difference(*classes[len(ours) :])
        for item in holdings.rolled_things(course) if sure else ():
            weenie = ours[0][1].get(subject_of(item.message))
            is_plain = weenie and not weenie.get("workmanship") and _MONEY not in weenie["item_type"]
            if weenie and is_plain and weenie["class_id"] in sure:
                sure.remove(weenie["class_id"])
                note = f"it is in all {len(ours)} such corpses, and in none of {len(others)} in the other run"
                yield lone(course, item, note)


def _uniform_treasure(course: Course) -> Iterator[Finding]:
    """Loot that is nearly all treasure of one type here, against none of that type in the other run."""
    corpses = holdings.loot_by_monster(course), holdings.loot_by_monster(course.other)
    shared = [monster for monster in corpses[0] if monster in corpses[1]]
    for monsters in (shared, *([one] for one in shared)):  # several classes may draw from one table
        ours, theirs = (_goods(it for one in monsters for _, it in some[one]) for some in corpses)
        treasure = [one for one in ours if one.get("workmanship")]
        types = {tuple(one["item_type"]) for one in treasure}
        is_uniform = len(types) == 1 and len(treasure) >= _NEARLY_ALL * len(ours)
        is_unlike = is_uniform and types.isdisjoint(tuple(one["item_type"]) for one in theirs)
        if is_unlike and is_too_few((0, len(treasure)), (len(theirs), len(treasure)), 2 * _UNLIKELY):
            first = next(
                one for one in course.sent(facts.CREATION) if one.message.fields["weenie"] == treasure[0]
            )
            note = (
                f"all {len(treasure)} treasures are of its type, and none of {len(theirs)} in the other run"
            )
            yield lone(course, first, note)
            return


def _goods(corpses: Iterable[dict[int, Fields]]) -> list[Fields]:
    things = (one for corpse in corpses for one in corpse.values() if _MONEY not in one["item_type"])
    return list(islice(things, _MOST_COUNTED))


def _assessments(course: Course) -> dict[Hashable, list[Item]]:
    """By class of creature, without those in which ACE only repeats its last verdict."""
    found, last = defaultdict(list), None
    for item in course.run.items:
        message = item.message
        if item.label == "Item_Appraise" and not subject_of(message):
            last = None  # the window is closed
        elif item.label == facts.APPRAISAL and not message.error and not (last and _repeats(message, last)):
            seen, last = course.run.seen.sightings.get(subject_of(message)), message
            if seen and seen.kind in CREATURES:
                found[seen.class_id].append(item)
    return {class_id: items[:_MOST_COUNTED] for class_id, items in found.items()}


def _repeats(appraisal: Message, rolled: Message) -> bool:
    holds = rolled.fields["success"] or appraisal.time - rolled.time <= _FAILURE_HOLDS
    return holds and subject_of(appraisal) == subject_of(rolled)


def inscrutable_creatures(course: Course) -> Iterator[Finding]:
    theirs = _assessments(course.other)
    for class_id, ours in _assessments(course).items():
        others = theirs.get(class_id, [])
        many, few = ([one for one in some if not one.message.fields["success"]] for some in (ours, others))
        if many and is_too_few((len(few), len(many)), (len(others), len(ours)), _UNLIKELY):
            note = f"{len(many)} of {len(ours)} fail, and {len(few)} of {len(others)} in the other run"
            passed = next(one for one in others if one not in few)
            old, new = (many[0], passed) if course.is_reference else (passed, many[0])
            was, now = (one.message.fields["success"] for one in (old, new))
            yield (
                old,
                new,
                Difference("changed", old.message, new.message, "success", was, now, note, essence=now),
            )


def streaks(course: Course) -> Iterator[Finding]:
    yield from _endless_practice(course)
    yield from _stubborn_targets(course)
    yield from _sure_trophies(course)
    yield from _uniform_treasure(course)
