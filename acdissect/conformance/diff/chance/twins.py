"""Messages that dice may add, but never twice at once."""

from collections import defaultdict
from collections.abc import Hashable, Iterator

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.fights import ATTACK_DONE, COMMENCE, EVADED, is_stroke
from acdissect.conformance.diff.chance.findings import Finding, lone
from acdissect.conformance.diff.chance.timing import ONE_FLUSH
from acdissect.conformance.diff.run import Item
from acdissect.world.names import plain_name

_REDRAWN = ("Item_ObjDescEvent", "Item_ParentEvent")
_FEWEST = 2  # of twins that two monsters or two attempts could give, with no single one among them


def _kind(course: Course, item: Item) -> Hashable:
    fields = item.message.fields
    effect = fields.get("sound") or (item.dice != "impact" and fields.get("script"))
    if item.label == facts.TEXT:
        dice, rest = facts.read_text(item.message.place().type.by_id["text"], fields["text"])
        effect = dice and course.run.names.text(rest)
    return (
        item.label,
        course.kind(facts.subject_of(item.message)),
        effect,
        fields.get("key"),
        fields.get("error"),
    )


def _is_deed(course: Course, item: Item) -> bool:
    return is_stroke(course, item) or item.motion.command == "dead"


def _is_of_a_thing_in_hand(course: Course, item: Item) -> bool:
    """A monster may take up two at once, such as a bow and its arrows."""
    is_heard = item.label == facts.SOUND and str(item.message.fields.get("sound")).endswith("wield_object")
    return item.label in _REDRAWN or (is_heard and course.kind(facts.subject_of(item.message)) == "creature")


def _has_one_cause(course: Course, item: Item) -> bool:
    fields = item.message.fields
    is_news_of_a_rank = str(fields.get("text")).startswith("Your base ")
    is_pause = item.label == ATTACK_DONE and fields.get("error") == "none"
    is_update = item.label in (COMMENCE, facts.SKILL, facts.VITAL)
    is_remark = (item.label, item.dice) == (facts.TELL, "remark")
    # A bolt that meets two things in one step has its state set twice too.
    is_blast = (
        fields.get("script") == "explode" and course.kind(facts.subject_of(item.message)) == "projectile"
    )
    if is_blast:
        return sum(one.label == "Item_SetState" and one.about == item.about for one in course.near(item)) < 2
    if item.label == facts.BLOW_GIVEN:  # a swing may cleave two of one name
        return course.namesakes[plain_name(fields["defender_name"])] == 1
    if item.label == facts.TEXT and facts.dice_of(item.message) in ("spent", "loss"):
        return True  # one line names all that a cast or a death has cost
    if item.label == facts.TEXT and facts.dice_of(item.message) == "skill":
        players = (name for name, part in course.cast.items() if part == "player")
        return plain_name(fields["text"]).startswith(("you ", *players))  # a script may cast two at once
    if item.label == facts.CREATION:
        return course.run.seen.is_loot(facts.subject_of(item.message))
    if item.label == facts.KILL:
        return sum(one.motion.command == "dead" for one in course.near(item)) < 2
    return is_update or is_remark or is_pause or is_news_of_a_rank or _is_deed(course, item)


def _are_twins(first: Item, second: Item) -> bool:
    is_same_value = first.message.fields.get("value") == second.message.fields.get("value")
    is_same_roll = "value" in first.message.fields or first.rolls == second.rolls
    is_at_once = abs(second.message.time - first.message.time) <= ONE_FLUSH
    is_alike = (first.key, first.measures) == (second.key, second.measures)
    return is_alike and is_at_once and is_same_value and is_same_roll


def _broods(course: Course) -> dict[Hashable, list[list[Item]]]:
    """By kind, each message with its copies."""
    broods: dict[Hashable, list[list[Item]]] = defaultdict(list)
    latest: dict[Hashable, list[Item]] = {}
    asked = -1
    for item in course.run.items:
        is_repeat = _is_of_a_thing_in_hand(course, item) or (
            item.label == facts.MOTION and not _is_deed(course, item)
        )
        may_be_excused = item.dice or item.label == ATTACK_DONE or item.motion.command == "dead"
        if item.message.direction == "c2s":
            asked = item.arrived
        elif may_be_excused and not (is_repeat or item.message.error):
            kind = _kind(course, item)
            brood = latest.get((kind, item.about))
            if brood and brood[-1].arrived > asked and _are_twins(brood[-1], item):
                brood.append(item)
            else:
                broods[kind].append(brood := [item])
                latest[kind, item.about] = brood
    return broods


def _tally(broods: list[list[Item]]) -> tuple[int, int]:
    """How many messages, about how many objects."""
    return sum(map(len, broods)), len({brood[0].about for brood in broods})


def twins(old: Course, new: Course) -> Iterator[Finding]:
    broods = {course: _broods(course) for course in (old, new)}
    for course, kinds in broods.items():
        for kind, ours in kinds.items():
            theirs = broods[course.other].get(kind, [])
            if _tally(ours) == _tally(theirs):
                continue  # a server that plays a recording in haste has only bunched them
            doubled, usual = ([one for one in some if len(one) > 1] for some in (ours, theirs))
            is_habit = (
                (bool(theirs) or ours[0][0].label in EVADED)
                and len(doubled) == len(ours) >= _FEWEST + len(usual)
                and 2 * len(usual) <= len(theirs)
            )
            for brood in doubled:
                spare = next((one for one in reversed(brood) if not one.partner), brood[-1])
                if is_habit or (_has_one_cause(course, spare) and not usual):
                    yield lone(course, spare, "it is sent twice at once, unlike in the other run")
