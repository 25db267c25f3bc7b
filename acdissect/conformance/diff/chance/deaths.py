"""A death that only one run has: the player's is told first, and a monster's is luck only in a fair fight."""

from bisect import bisect_left
from operator import attrgetter

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.facts import dice_of_motion, subject_of
from acdissect.conformance.diff.run import Item
from acdissect.conformance.landblocks import own_position

_RECORD_AGAIN = "record the reference again, with a fight that the player wins easily"
_PLACES_TRIED = 4
# In seconds.
_TWO_ROUNDS = 6.0
_ONE_ROUND = 3.0
_AT_PEACE = 1  # a combat mode


def straddles_a_death(ends: dict[Course, Item]) -> bool:
    """Whether a death that both runs have came before the message in only one, so that vitae is in force."""
    deaths = {course: course.own_deaths for course in ends}
    before = {sum(one.arrived < ends[course].arrived for one in some) for course, some in deaths.items()}
    is_fought = any(course.has_rolled(item, "hit") for course, item in ends.items())
    return is_fought and len(before) > 1 and len({len(some) for some in deaths.values()}) == 1


def players_deaths(old: Course, new: Course) -> list[str]:
    """Gives a note for the report if the player died more often in one run, or in another fight."""
    for course, run, advice in ((old, "reference", _RECORD_AGAIN), (new, "candidate", "run it again")):
        ours, theirs = course.own_deaths, course.other.own_deaths
        turns = {course.other.turn(one)[0] for one in theirs}
        for death in ours if len(ours) > len(theirs) else ():
            if course.turn(death)[0] not in turns and course.has_rolled(death, "hit"):
                return [
                    f"The player died in a fight only in the {run} (frame {death.message.frame}), so all that"
                    f" follows differs. Dice can do that: {advice}."
                ]
    for deaths in zip(old.own_deaths, new.own_deaths, strict=False):
        foes = {_last_target(course, death) for course, death in zip((old, new), deaths, strict=True)}
        if len(foes) > 1 and 0 not in foes:
            frames = " and ".join(str(one.message.frame) for one in deaths)
            return [
                f"The player died in another fight in each run (frames {frames}), so all that follows"
                f" differs. Dice can do that: {_RECORD_AGAIN}."
            ]
    return []


def mark_late_attacks(course: Course) -> None:
    """An attack after a death that came sooner in this run silently puts the player back into combat mode."""
    is_armed = False
    for item in course.run.items if course.own_deaths else ():
        if item.label in facts.ATTACKS and item.partner:
            ours, theirs = _deaths_before(course, item), _deaths_before(course.other, item.partner)
            is_armed |= ours > theirs
        elif item.label == "Combat_ChangeCombatMode":
            is_armed = False
        elif is_armed and not item.message.error and item.message.fields.get("key") == "combat_mode":
            is_asked = any(one.label not in facts.ATTACKS for one in course.actions_before(item, 1))
            if not (is_asked and item.message.fields["value"] == _AT_PEACE):
                continue  # only an action that needs peace shows it
            is_of_death = any(one.label == facts.TELEPORT for one in course.near(item))
            for one in (item, *course.near(item)) if not is_of_death else ():
                if one is item or (one.motion.command == "ready" and subject_of(one.message) in course.own):
                    course.mark(one, "hit")
            is_armed = is_of_death


def _deaths_before(course: Course, item: Item) -> int:
    return bisect_left(course.own_deaths, item.arrived, key=attrgetter("arrived"))


def _last_target(course: Course, death: Item) -> int:
    attack = course.attack_before(death)
    return course.subject(attack) if attack else 0


def was_spared(course: Course, monster: int, death: Item) -> bool:
    """Whether luck explains that a monster lives on in this run. `death` is the other run's."""
    was_missed = _was_beside_a_blast(course, death) or _stood_in_the_way(course, monster, death)
    if not (was_missed or monster in course.harmed) or not any(
        course.by_dice[one] for one in ("hit", "failure", "skill")
    ):
        return False
    if any(course.subject(one) == monster for one in course.sent(facts.DELETION)):
        return False
    reports = [one.message.fields for one in course.sent(facts.HEALTH) if course.subject(one) == monster]
    health = reports[-1]["health_fraction"] if reports else 0.5
    is_alive = 0 < health < 1 or (health == 1 and (was_missed or _was_chased(course, monster)))
    return is_alive and not _was_let_go(course, monster, death)


def _was_beside_a_blast(course: Course, death: Item) -> bool:
    """A spell without a target killed it in the other run, and such spells do harm in this one too."""
    blast = facts.CASTS[1]
    if not any(one.label == blast for one in course.other.actions_before(death, 1)):
        return False
    effects = (*course.sent(facts.KILL), *(one for one in course.by_dice["hit"] if one.label == facts.TEXT))
    return any(one.label == blast for item in effects for one in course.actions_before(item, 1))


def _stood_in_the_way(course: Course, monster: int, death: Item) -> bool:
    """In the other run, dice had put it where a swing at another cleaved it."""
    other = course.other
    attack = other.attack_before(death)
    is_bystander = attack and attack.label == facts.ATTACKS[0] and other.subject(attack) != monster
    is_placed = monster in course.moved | other.moved
    return bool(is_bystander and is_placed and any(one.label == facts.KILL for one in other.near(death)))


def _was_chased(course: Course, monster: int) -> bool:
    """One that drew a missile weapon keeps its distance, and a replay does not run after it."""
    own = (one for one in course.sent(facts.MOTION) if subject_of(one.message) in course.own)
    walks = (one for one in own if one.motion.type == "move_to_object")
    charges = [one for one in walks if course.shared_id(facts.goal_of(one.motion)) == monster]
    return bool(charges) and not _never_arrives(course, monster, charges[-1])


def _never_arrives(course: Course, monster: int, charge: Item) -> bool:
    """ACE's charge stalls where two bodies overlap, but not at every place from which the monster strikes."""
    later = [one for one in course.sent(facts.MOTION) if one.arrived > charge.arrived]
    own = (one.arrived for one in later if subject_of(one.message) in course.own)
    end = next(own, len(course.run.messages))
    strokes = (one for one in later if course.subject(one) == monster and dice_of_motion(one.motion) == "hit")
    start = next((one.arrived for one in strokes if one.motion.target_id in course.own), end)
    steps = (own_position(one, 0) for one in course.run.messages[start:end] if one.direction == "c2s")
    has_swung = any(one.arrived == end and dice_of_motion(one.motion) == "hit" for one in later)
    return not has_swung and len({one[:4] for one in steps if one}) >= _PLACES_TRIED


def _was_let_go(course: Course, monster: int, death: Item) -> bool:
    """The swings that killed it in the other run stopped early here, though nobody had moved or died."""
    turn, needed = course.other.turn(death)
    if not turn or turn.label != facts.ATTACKS[0] or not turn.partner or course.own_deaths:
        return False
    attack = turn if course.is_reference else turn.partner
    later = [one for one in course.actions if one.arrived > attack.arrived]
    swings = [
        one.message.time
        for one in course.sent(facts.MOTION)
        if subject_of(one.message) in course.own
        and dice_of_motion(one.motion) == "hit"
        and course.turn(one)[0] is turn
    ]
    end = min([attack.message.time + needed, *(one.message.time for one in later[:1])])
    if not swings or end - swings[-1] < _TWO_ROUNDS:
        return False
    walks = (
        one
        for one in course.sent(facts.MOTION)
        if swings[-1] - _ONE_ROUND < one.message.time < swings[-1] + _ONE_ROUND
        and (course.subject(one) == monster or subject_of(one.message) in course.own)
    )
    return not any(
        one.message.fields["is_autonomous"] or str(one.motion.type).startswith("move_to") for one in walks
    )
