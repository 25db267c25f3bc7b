"""Pairs the messages that were set aside, so that all of them that is no roll is still compared."""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Collection, Hashable, Iterator
from difflib import SequenceMatcher
from itertools import islice

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.bystanders import SPEECH
from acdissect.conformance.diff.chance.course import TICK, Course
from acdissect.conformance.diff.chance.epitaphs import POP_UP, is_broadcast
from acdissect.conformance.diff.chance.practice import announced_skill
from acdissect.conformance.diff.chance.timing import ONE_FLUSH
from acdissect.conformance.diff.pairing import join, unpaired
from acdissect.conformance.diff.run import Item

_SAME_MOMENT = 0.3  # seconds
_MOST_TRIED = 32
_LIKE_WORDS, _LIKE_LETTERS = 0.8, 0.85
_SENTENCE = re.compile(r"(?<=[.!?]) +")
_LONGEST_REMARK = 1000
_FIGHT = ("hit", "impact")
_READINGS = (facts.HEALTH, facts.KILL, facts.VITAL, facts.EXPERIENCE, "Qualities_PrivateUpdateInt")

Trait = Callable[[Course, Item], Hashable]


def set_aside(course: Course) -> list[Item]:
    return [item for item in course.run.items if item.dice and item not in course.in_vain]


def _exactly(course: Course, item: Item) -> Hashable:
    return item.key, item.measures, item.rolls, course.turn(item)[0]


def _content(item: Item) -> Hashable:
    return hash((item.key, item.measures, item.rolls))


def are_one_roll(old: Course, new: Course, labels: Collection[str] = ()) -> bool:
    """Whether both runs have the very same messages of these types, or wherever dice decide."""
    labels = labels or {item.label for course in (old, new) for item in set_aside(course)}
    ours, theirs = ([item for item in course.run.items if item.label in labels] for course in (old, new))
    return len(ours) == len(theirs) and Counter(map(_content, ours)) == Counter(map(_content, theirs))


def is_part_of_one_roll(old: Course, new: Course) -> bool:
    """Whether only some of the reference's fights were replayed, and those went just as they had."""
    if all(one.partner for one in old.actions if one.label in facts.ATTACKS):
        return False
    is_played = False
    for item in old.run.items:
        if item.message.direction == "c2s":
            is_played = item.partner is not None
        elif is_played and item.dice in _FIGHT and not item.partner:
            return False
    theirs = [item for item in new.run.items if item.dice in _FIGHT]
    has_blows = any(one.label == facts.BLOW_GIVEN for one in theirs)
    return has_blows and all(one.partner and _content(one) == _content(one.partner) for one in theirs)


def _answering(course: Course, item: Item) -> Hashable:
    """When a server stalls, an answer comes after the next action."""
    action = course.causes.get(item)
    if action is None or action.partner is None or action.label in facts.ATTACKS:
        return None
    return item.key, item.measures, item.rolls, action if course.is_reference else action.partner


def _wording(course: Course, item: Item) -> Hashable:
    """A text of one pattern, in answer to one action, is the same text whatever the dice put into it."""
    if item.label != facts.TEXT or item.message.error:
        return None
    dice, rest = facts.read_text(item.message.place().type.by_id["text"], item.message.fields["text"])
    return (course.run.names.text(rest), course.turn(item)[0]) if dice else None


def _reading(course: Course, item: Item) -> Hashable:
    """Which rolled value a message reports, and after which action."""
    if item.label not in _READINGS:
        return None
    return item.label, course.subject(item), item.message.fields.get("key"), course.turn(item)[0]


def _without_counterpart(old: Course, new: Course, left: tuple[list[Item], list[Item]]) -> list[list[Item]]:
    """One that has its like among the other run's needs no equal, which dice may give at another moment."""
    sides = [
        {one: _reading(course, one) for one in unpaired(items)}
        for course, items in zip((old, new), left, strict=True)
    ]
    shared = {*sides[0].values()} & {*sides[1].values()} - {None}
    return [[one for one, reading in side.items() if reading not in shared] for side in sides]


def set_aside_alike(old: Course, new: Course) -> None:
    """Each run may set aside another of two updates to one value, which would then pair crosswise."""
    equals: dict[Hashable, tuple[list[Item], list[Item]]] = defaultdict(lambda: ([], []))
    for side, course in enumerate((old, new)):
        for item in course.sent(facts.EXPERIENCE):
            equals[item.key, item.message.fields["value"]][side].append(item)
    for ours, theirs in equals.values():
        if sorted(bool(one.dice) for one in ours) == sorted(bool(one.dice) for one in theirs):
            for first, second in zip(ours, theirs, strict=True):
                first.dice, second.dice = first.dice or second.dice, second.dice or first.dice


def claim_equals(old: Course, new: Course, left: tuple[list[Item], list[Item]]) -> None:
    """What one run set aside may have come amid other messages in the other run, and so have stayed in."""
    aside = set_aside(old), set_aside(new)
    _pair_by(old, new, left, _wording)
    _pair_by(old, new, aside, _exactly)
    # Where both runs have a message equally often, none of them is missing, whenever they came.
    ours, theirs = (Counter(_content(item) for item in course.run.items) for course in (old, new))

    def balanced(course: Course, item: Item) -> Hashable:
        content = _content(item)
        return content if ours[content] == theirs[content] else None

    alone = _without_counterpart(old, new, left)
    for trait in (_exactly, _answering, balanced):
        for items in ((alone[0], aside[1]), (aside[0], alone[1])):
            _pair_by(old, new, items, trait)
    for item in (*left[0], *left[1]):
        item.dice = item.partner.dice if item.partner else item.dice


def _attempt(course: Course, item: Item) -> str:
    """A failure puts a message off to another action of the same type."""
    return course.causes[item].label if item in course.causes else ""


def claim(course: Course, left: list[Item]) -> None:
    """The same for messages that differ in their rolls, or that a fight or a failure has put off."""
    other = course.other
    waiting: dict[Hashable, deque[Item]] = defaultdict(deque)
    for item in unpaired(set_aside(other)) if left else ():
        waiting[item.key, other.turn(item)[0]].append(item)
        if item in other.floating:
            waiting[item.key].append(item)
        elif item.dice == "failure" and item.label != facts.VITAL:
            waiting[item.key, _attempt(other, item)].append(item)
    for item in left:
        turn, seconds = course.turn(item)
        at_once = (
            one
            for one in islice(waiting.get((item.key, turn), ()), _MOST_TRIED)
            if abs(other.turn(one)[1] - seconds) <= _SAME_MOMENT
        )
        floats = waiting.get(item.key, ()) if item in course.floating else ()
        for some in (at_once, floats, waiting.get((item.key, _attempt(course, item)), ())):
            if found := next((one for one in islice(some, _MOST_TRIED) if one.partner is None), None):
                join(item, found)
                item.dice = found.dice
                break


def _is_line(item: Item) -> bool:
    """One that a creature drew from its table."""
    if item.label == POP_UP:
        return item.dice == "hit"
    if item.label == facts.TEXT:
        return item.dice == "hit" and is_broadcast(item) and not facts.dice_of(item.message)
    return item.label in (facts.TELL, *SPEECH) and item.dice in ("remark", "idle", "hit")


def _is_of_a_volley(course: Course, bolt: Item) -> bool:
    """A monster may draw either spell, and those of several bolts can have other effects."""
    others = (one for one in course.near(bolt, ONE_FLUSH, ONE_FLUSH) if one.label == facts.CREATION)
    has_twin = any(one.message.fields["weenie"] == bolt.message.fields["weenie"] for one in others)
    return has_twin and course.has_casting_monsters


def _kin(course: Course, item: Item) -> Hashable:
    """Messages of one kin differ only in their rolls. None where the dice decide too much."""
    subject = course.subject(item)
    if item.label == facts.MOTION:
        motion = item.motion
        if motion.type != "interpreted_state":
            return None
        if item.dice == "idle":
            return item.label, subject, motion.command
        is_swing = facts.subject_of(item.message) in course.own and (
            motion.target_id or motion.command == "reload"
        )
        return (item.label, subject, course.turn(item)[0], item in course.stale_swings) if is_swing else None
    fields = item.message.fields
    if item.label in (facts.SOUND, facts.SCRIPT):
        return item.label, subject, fields.get("sound"), fields.get("script")
    if item.label == facts.NOTICE and item.dice == "hit":
        return item.label
    if item.label == facts.BLOW_GIVEN:
        return item.label, fields["defender_name"], course.turn(item)[0], item in course.stale_swings
    if item.label == facts.SKILL:  # its rank follows from the experience
        return item.label, fields["key"], fields["value"]["experience_spent"]
    if update := announced_skill(course, item):
        return item.label, update.message.fields["key"]
    if item.label == facts.TEXT and item.dice == facts.dice_of(item.message):
        is_outcome = item.dice == "skill" or (item.dice == "failure" and fields["text_type"] == "craft")
        return (item.label, item.dice, course.turn(item)[0]) if is_outcome else None
    if item.label == facts.CREATION and item.dice == "loot":
        weenie = fields["weenie"]
        return item.label, subject, weenie["class_id"], course.shared_id(weenie.get("wielder_id", 0)) or item
    if item.label == facts.CREATION and item.dice == "hit":
        if course.kind(facts.subject_of(item.message)) != "projectile":
            return None
        return item.label, fields["weenie"]["class_id"], course.turn(item)[0], _is_of_a_volley(course, item)
    return (item.label, subject, fields["text"]) if _is_line(item) else None


def _distant_kin(course: Course, item: Item) -> Hashable:
    """For a message with no kin in the other run: those that still show how it is sent."""
    if item.label == facts.CREATION and item.dice == "spawn":
        is_monster = course.kind(facts.subject_of(item.message)) == "creature"
        return (item.label, item.message.fields["weenie"]["class_id"]) if is_monster else None
    if (
        item.dice not in ("hit", "impact", "skill", "failure", "spent", "loss")
        or item.message.direction == "c2s"
    ):
        return None
    fields = item.message.fields
    if item.label in (facts.BLOW_GIVEN, facts.MOTION) and isinstance(kin := _kin(course, item), tuple):
        return kin[:-1]  # whether it follows a click or not
    if item.label in (facts.SOUND, facts.SCRIPT):
        sighting = course.run.seen.sightings.get(facts.subject_of(item.message))
        is_alike = sighting and (item.label == facts.SOUND or sighting.kind == "projectile")
        return (
            (sighting.class_id, fields.get("sound"), fields.get("script")) if sighting and is_alike else None
        )
    if item.label == facts.TEXT:
        dice, rest = facts.read_text(item.message.place().type.by_id["text"], fields["text"])
        return course.run.names.text(rest) if dice == item.dice else None
    return None


def _pair_by(old: Course, new: Course, items: tuple[list[Item], list[Item]], trait: Trait) -> None:
    waiting: dict[Hashable, deque[Item]] = defaultdict(deque)
    for item in unpaired(items[1]):
        waiting[trait(new, item)].append(item)
    waiting.pop(None, None)
    for item in unpaired(items[0]) if waiting else ():
        if others := waiting.get(trait(old, item)):
            join(item, others.popleft())


def _is_an_edit(old: str, new: str) -> bool:
    """Lines of one table may share an opening, so only the sentences that differ are weighed."""
    ours, theirs = _SENTENCE.split(old), _SENTENCE.split(new)
    was, now = (
        " ".join(one for one in some if one not in rest) for some, rest in ((ours, theirs), (theirs, ours))
    )
    if not (was and now):  # one only adds to the other
        was, now = old, new
    letters, words = SequenceMatcher(None, was, now), SequenceMatcher(None, was.split(), now.split())
    return words.ratio() >= _LIKE_WORDS or letters.ratio() >= _LIKE_LETTERS


def _reworded(old: Course, new: Course, items: tuple[list[Item], list[Item]]) -> Iterator[tuple[Item, Item]]:
    """A line that is nearly one of the speaker's others has been edited, and not drawn anew."""
    remarks: dict[int, dict[str, Item]] = defaultdict(dict)
    for item in items[0]:
        if _is_line(item):
            remarks[old.subject(item)].setdefault(item.message.fields["text"], item)
    for item in unpaired(items[1]):
        known = remarks.get(new.subject(item), {}) if _is_line(item) else {}
        text = item.message.fields["text"][:_LONGEST_REMARK] if known else ""
        for other in islice(known, _MOST_TRIED) if text not in known else ():
            if _is_an_edit(other[:_LONGEST_REMARK], text):
                yield known[other], item
                break


def _pair_altered(course: Course) -> None:
    """A change can turn a message that dice send into one that they do not. It still comes at its moment."""
    other, waiting = course.other, defaultdict(list)
    for item in unpaired(set_aside(other)):
        waiting[item.label, item.about, other.turn(item)[0]].append(item)
    for item in unpaired(course.run.items) if waiting else ():
        turn, seconds = course.turn(item)
        for one in () if item.dice else waiting.get((item.label, item.about, turn), [])[:_MOST_TRIED]:
            is_alike = one.motion.type == item.motion.type
            if one.partner is None and is_alike and abs(other.turn(one)[1] - seconds) <= TICK:
                join(item, one)
                item.dice = one.dice if one.dice == "impact" else ""
                break


def pair_pools(old: Course, new: Course) -> dict[Item, Item]:
    """Gives the candidate's messages that stay alone, but can be held against one of the reference's."""
    items = set_aside(old), set_aside(new)
    traits: tuple[Trait, ...] = (
        lambda course, item: (item.key, item.measures, course.turn(item)[0]),
        lambda course, item: (item.key, item.measures) if item.dice != "place" else None,
        _kin,
    )
    for trait in traits:
        _pair_by(old, new, items, trait)
    _pair_altered(old)
    _pair_altered(new)
    known = {(item.key, item.measures) for item in items[0]}
    strange = [item for item in unpaired(items[1]) if (item.key, item.measures) not in known]
    models: dict[Item, Item] = {}
    for trait in (_distant_kin, _kin):
        examples = {trait(old, item): item for item in reversed(items[0])}
        models |= {item: examples[kin] for item in strange if (kin := trait(new, item)) and kin in examples}
    for model, item in list(_reworded(old, new, items)):
        if model.partner is None:
            join(model, item)
        else:
            models[item] = model
    return models
