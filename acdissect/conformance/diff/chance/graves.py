"""The player's corpse lies where a run to a monster or its corpse has ended, which the fight decides."""

from collections.abc import Iterator

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.measures import point_of
from acdissect.conformance.diff.run import Item
from acdissect.conformance.matching import Sighting
from acdissect.world.names import plain_name
from acdissect.world.position import distance
from acdissect.world.world_object import motion_of

_LONGEST_CHARGE = 40.0  # metres
_DYING = 8.0  # seconds from a death to its corpse, at most
_MOST_BETWEEN = 2000  # messages
_OWN_MOVES = ("Movement_MoveToState", facts.TELEPORT)


def _ends_a_charge(course: Course, death: Item) -> bool:
    for message in reversed(course.run.messages[max(death.arrived - _MOST_BETWEEN, 0) : death.arrived]):
        if message.label in _OWN_MOVES:
            break
        if message.label == facts.MOTION and facts.subject_of(message) in course.own and not message.error:
            motion = motion_of(message.fields["movement"])
            goal = facts.goal_of(motion) if motion.type == "move_to_object" else 0
            if course.kind(goal) in ("creature", "corpse"):
                return True
    return False


def _death_before(course: Course, item: Item) -> Item | None:
    return next(
        (one for one in course.own_deaths if 0 <= item.message.time - one.message.time <= _DYING), None
    )


def is_own_corpse(course: Course, object_id: int) -> bool:
    seen = course.run.seen
    if course.kind(object_id) != "corpse":
        return False
    name = plain_name(seen.sightings[object_id].name.removeprefix("corpse of "))
    return name in map(plain_name, seen.own_names())


def _graves(course: Course) -> Iterator[tuple[Sighting, Item]]:
    """Each of the player's corpses, with its death."""
    for creation in course.sent(facts.CREATION) if course.own_deaths else ():
        corpse = facts.subject_of(creation.message)
        if is_own_corpse(course, corpse) and (death := _death_before(course, creation)):
            yield course.run.seen.sightings[corpse], death


def strayed_corpses(old: Course, new: Course) -> Iterator[int]:
    """By shared id."""
    theirs = {new.shared_id(corpse.id): (corpse.point, death) for corpse, death in _graves(new)}
    for corpse, death in _graves(old):
        point, other = theirs.get(corpse.id, (None, death))
        is_near = corpse.point and point and 0 < distance(corpse.point, point) <= _LONGEST_CHARGE
        if is_near and (_ends_a_charge(old, death) or _ends_a_charge(new, other)):
            yield corpse.id


def tells_of_a_strayed_corpse(ends: dict[Course, Item]) -> bool:
    """Whether these words or properties come with one, and any place in them is that corpse's."""

    def tells(course: Course, item: Item) -> bool:
        place, death = item.message.fields.get("value"), _death_before(course, item)
        return any(
            its is death
            and course.shared_id(corpse.id) in strayed
            and (not isinstance(place, dict) or point_of(place) == corpse.point)
            for corpse, its in _graves(course)
        )

    strayed = set(strayed_corpses(*ends))
    return all(tells(course, item) for course, item in ends.items())
