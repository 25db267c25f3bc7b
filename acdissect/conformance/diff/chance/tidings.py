"""What the player must be told of a spell, a blow, a monster's swing, a loss or a new level."""

import math
from bisect import bisect_left
from collections.abc import Iterator
from itertools import islice
from operator import attrgetter

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.bolts import hit_of
from acdissect.conformance.diff.chance.course import TICK, Course
from acdissect.conformance.diff.chance.facts import subject_of
from acdissect.conformance.diff.chance.fights import COMMENCE, EVADED, is_exhaustion, is_ward
from acdissect.conformance.diff.chance.findings import Need
from acdissect.conformance.diff.chance.monsters import RESISTED
from acdissect.conformance.diff.run import Item
from acdissect.world.names import plain_name

RESISTS = " resists your spell"
_INT = "Qualities_PrivateUpdateInt"
_LONGEST_SWING = 3.0  # seconds
_FEWEST_SWINGS = 2
_LEAST_HEALED = 5


def is_word_of_resistance(item: Item) -> bool:
    text = item.message.fields["text"] if item.label == facts.TEXT else ""
    return bool(text.startswith(RESISTED) or text.endswith(RESISTS))


def _is_sound_of_resistance(course: Course, item: Item) -> bool:
    is_own = item.label == facts.SOUND and subject_of(item.message) in course.own
    return is_own and item.message.fields["sound"] == "resist_spell"


def sounds_of_resistance(course: Course) -> Iterator[Need]:
    for line in filter(is_word_of_resistance, course.sent(facts.TEXT)):
        yield Need(
            line, next((one for one in course.near(line) if _is_sound_of_resistance(course, one)), None)
        )


def words_of_resistance(course: Course) -> Iterator[Need]:
    for sound in (one for one in course.sent(facts.SOUND) if _is_sound_of_resistance(course, one)):
        yield Need(sound, next(filter(is_word_of_resistance, course.near(sound)), None))


def _wounds(course: Course) -> Iterator[Item]:
    """Each fall in the health of the player, or of a target that nobody else attacks, short of death."""
    healths: dict[int, float] = {}
    for item in sorted(course.sent(facts.HEALTH, facts.VITAL), key=lambda one: one.sent):
        fields = item.message.fields
        if item.label == facts.VITAL and fields["key"] == "health":
            whose, health = 0, fields["value"]
        elif item.label == facts.HEALTH and not (course.has_allies or course.pets):
            whose, health = fields["object_id"], fields["health_fraction"]
        else:
            continue
        if 0 < health < healths.get(whose, 0):
            yield item
        healths[whose] = health


def words_of_bolts(course: Course) -> Iterator[Need]:
    """Where health falls as a bolt explodes."""
    for wound in _wounds(course):
        tick = course.near(wound)
        is_blast = any(one.message.fields.get("script") == "explode" for one in tick)
        if is_blast and not any(one.label in (facts.BLOW_GIVEN, facts.BLOW_TAKEN) for one in tick):
            yield Need(wound, next((one for one in tick if one.label == facts.TEXT), None))


def words_of_burnings(course: Course) -> Iterator[Need]:
    for stack in course.sent("Item_UpdateStackSize"):
        is_burnt = stack.dice == "spent" and course.subject(stack) not in course.worn
        if is_burnt and (cast := course.causes.get(stack)) and cast.label in facts.CASTS:
            yield Need(
                stack, next((one for one in course.near(stack) if one in course.by_dice["spent"]), None)
            )


def outcomes_of_swings(course: Course) -> Iterator[Need]:
    """A monster's at the player, unless one of the two is gone by then. A single one proves nothing."""
    needs = []
    for swing in course.sent(facts.MOTION) if course.actions else ():
        is_blow = facts.dice_of_motion(swing.motion) == "hit" and swing.motion.target_id in course.own
        if is_blow and course.kind(subject_of(swing.message)) == "creature":
            after = course.near(swing, TICK, _LONGEST_SWING)
            outcome = next((one for one in after if one.label in (facts.BLOW_TAKEN, EVADED[1])), None)
            is_last = swing.message.time + _LONGEST_SWING > course.actions[-1].message.time
            if outcome or not (is_last or any(map(_ends_a_fight, after))):
                needs.append(Need(swing, outcome))
    is_habit = sum(not one.part for one in needs) >= _FEWEST_SWINGS
    return (one for one in needs if one.part or is_habit)


def costs_of_blows(course: Course) -> Iterator[Need]:
    """Each blow that the player takes in combat mode costs stamina, unless none is left."""
    is_armed = False
    for item in course.sent(_INT, facts.BLOW_TAKEN) if not course.was_exhausted else ():
        fields = item.message.fields
        if item.label == _INT and fields["key"] == "combat_mode":
            is_armed = fields["value"] != facts.PEACE
        elif item.label == facts.BLOW_TAKEN and is_armed:
            tick = course.near(item)
            costs = (
                one for one in tick if one.label == facts.VITAL and one.message.fields["key"] == "stamina"
            )
            if not any(one.message.fields.get("key") == "combat_mode" for one in tick):
                yield Need(item, next(costs, None))


def words_of_exhaustion(course: Course) -> Iterator[Need]:
    """The first by a monster's swing, which costs one point. A cost of more than is left goes untold."""
    for update in islice((one for one in course.sent(facts.VITAL) if one.dice and is_exhaustion(one)), 1):
        tick = course.near(update)
        is_attacked = any(one.label in (facts.BLOW_TAKEN, EVADED[1]) for one in tick)
        if is_attacked and not any(one.label in (facts.OWN_DEATH, COMMENCE, facts.MOTION) for one in tick):
            yield Need(update, next((one for one in tick if one.label == facts.NOTICE), None))


def costs_of_healing(course: Course) -> Iterator[Need]:
    """A kit takes a fifth of what it heals from the healer's stamina."""
    for line in course.by_dice["skill"] if not course.was_exhausted else ():
        parts = facts.named_parts(line.message) if line.label == facts.TEXT else {}
        use = course.causes.get(line) if int(parts.get("healed", 0)) >= _LEAST_HEALED else None
        if use and use.label == "Inventory_UseWithTargetEvent":
            updates = (one for one in course.near(line) if one.label == facts.VITAL)
            yield Need(line, next((one for one in updates if one.message.fields["key"] == "stamina"), None))


def _selections(course: Course) -> Iterator[tuple[Item, int]]:
    """Each report of health and each outcome of the player's, with what is selected and was reported."""
    asks = [one for one in course.actions if one.label == "Combat_QueryHealth"]
    answered = set()
    for item in course.in_order(facts.HEALTH, facts.BLOW_GIVEN, facts.KILL, facts.TEXT) if asks else ():
        count = bisect_left(asks, item.arrived, key=attrgetter("arrived"))
        selected = subject_of(asks[count - 1].message) if count else 0
        if item.label == facts.HEALTH and subject_of(item.message) == selected:
            answered.add(count)
        if count in answered:
            yield item, selected


def _harms(course: Course, outcome: Item, target: int) -> bool:
    fields = outcome.message.fields
    if outcome.label == facts.KILL:
        dead = (one for one in course.near(outcome) if one.motion.command == "dead")
        return [subject_of(one.message) for one in dead] == [target]
    if outcome.label == facts.BLOW_GIVEN:
        is_plain = fields["damage"] and not (course.cleaves or course.other.cleaves)
        return bool(is_plain) and course.only_one_named(plain_name(fields["defender_name"])) == target
    hit = hit_of(outcome)
    return bool(hit and hit.points and course.only_one_named(hit.victim) == target)


def healths_of_targets(course: Course) -> Iterator[Need]:
    """Harm to the selected monster comes with its health. An earlier heartbeat's repeat will not do."""
    last = news = None
    struck_at = -math.inf
    for item, target in _selections(course):
        if item.label == facts.HEALTH and subject_of(item.message) == target:
            news = item if last and item.message.fields != last.message.fields else news
            last = item
        elif item.label != facts.HEALTH and _harms(course, item, target):
            if abs(item.message.time - struck_at) > TICK:  # or it is the concern of `twins`
                beside = (one for one in course.near(item) if one.label == facts.HEALTH)
                yield Need(
                    item, news or next((one for one in beside if subject_of(one.message) == target), None)
                )
            news, struck_at = None, item.message.time


def lessons_of_locks(course: Course) -> Iterator[Need]:
    """The first lock to be picked earns experience, if it is the same one in both runs."""
    lines = (one for one in course.by_dice["skill"] if one.label == facts.TEXT)
    first = next((one for one in lines if " picked the lock" in one.message.fields["text"]), None)
    if first and first.partner and course.turn(first)[0] is course.other.turn(first.partner)[0]:
        yield Need(first, next((one for one in course.near(first) if one.label == facts.EXPERIENCE), None))


def homes_of_losses(course: Course) -> Iterator[Need]:
    """What a death removes is first said to be nobody's."""
    lines = set(course.by_dice["loss"])
    for removal in course.sent("Item_ServerSaysRemove"):
        is_of_a_death = removal.dice == "loss" and any(one in lines for one in course.near(removal))
        if is_of_a_death and course.kind(thing := subject_of(removal.message)) == "item":
            news = (one for one in course.near(removal) if one.label == "Qualities_UpdateInstanceId")
            freed = (
                one for one in news if subject_of(one.message) == thing and not one.message.fields["value"]
            )
            yield Need(removal, next(freed, None))


def refills_of_levels(course: Course, vital: str) -> Iterator[Need]:
    for line in course.by_dice["experience"]:
        if line.label == facts.TEXT and "available" in facts.named_parts(line.message):
            updates = (one for one in course.near(line) if one.label == facts.VITAL)
            yield Need(line, next((one for one in updates if one.message.fields["key"] == vital), None))


def _ends_a_fight(item: Item) -> bool:
    return item.label == facts.TELEPORT or item.motion.command == "dead" or is_ward(item)
