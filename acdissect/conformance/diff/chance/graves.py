"""A corpse lies where the fight has left its owner: the player's, as a run or turn to a monster did."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Container, Iterator
from operator import attrgetter

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.placements import is_led_astray, leadings
from acdissect.conformance.diff.measures import point_of
from acdissect.conformance.diff.run import Item
from acdissect.conformance.matching import Point, Sighting
from acdissect.world.names import plain_name
from acdissect.world.position import distance

_LONGEST_CHARGE, _ON_THE_SPOT = 40.0, 0.5  # metres
_DYING = 8.0  # seconds from a death to its corpse, at most
_LAST_STRIDE = 1.0  # seconds
_MOST_STEPS = _MOST_GRAVES = 8
_DEGREES = re.compile(r"(\d{1,3})\.(\d)([NSEW])")
_TIME = attrgetter("message.time")
_OWN_MOVES = ("Movement_MoveToState", facts.TELEPORT)


def _ends_a_charge(course: Course, death: Item) -> bool:
    """A client reports its positions on the way, so those do not end one."""
    return any(one.type == "move_to_object" for one in leadings(course, death, _OWN_MOVES))


def _death_before(course: Course, item: Item) -> Item | None:
    return next(
        (one for one in course.own_deaths if 0 <= item.message.time - one.message.time <= _DYING), None
    )


def _name_of_the_dead(course: Course, object_id: int) -> str | None:
    if course.kind(object_id) != "corpse":
        return None
    return plain_name(course.run.seen.sightings[object_id].name.removeprefix("corpse of "))


def is_own_corpse(course: Course, object_id: int) -> bool:
    name = _name_of_the_dead(course, object_id)
    return name is not None and name in map(plain_name, course.run.seen.own_names())


def is_a_players_corpse(course: Course, object_id: int) -> bool:
    name = _name_of_the_dead(course, object_id)
    dead = course.only_one_named(name) if name else None
    return is_own_corpse(course, object_id) or (dead is not None and course.kind(dead) == "player")


def _graves(course: Course) -> Iterator[tuple[Sighting, Item]]:
    """Each of the player's corpses, with its death."""
    for creation in course.sent(facts.CREATION) if course.own_deaths else ():
        corpse = facts.subject_of(creation.message)
        if is_own_corpse(course, corpse) and (death := _death_before(course, creation)):
            yield course.run.seen.sightings[corpse], death


def strayed_corpses(old: Course, new: Course) -> Iterator[int]:
    """By shared id."""
    theirs = {new.shared_id(corpse.id): (corpse, death) for corpse, death in _graves(new)}
    for first, death in _graves(old):
        second, other = theirs.get(first.id, (None, death))
        if not (second and first.point and second.point):
            continue
        metres, deaths = distance(first.point, second.point), ((old, death), (new, other))
        has_run = 0 < metres <= _LONGEST_CHARGE and any(_ends_a_charge(*one) for one in deaths)
        # No turn ends exactly due north, as a heading that was lost does.
        could_have_turned = metres <= _ON_THE_SPOT and not (first.faces_north or second.faces_north)
        if has_run or (could_have_turned and any(is_led_astray(*one) for one in deaths)):
            yield first.id


def are_near_on_the_map(first: str, second: str) -> bool:
    """Two lines with coordinates. A charge is shorter than two tenths of a degree, and each is rounded."""
    old, new = (
        [int(whole + tenth) * (-1 if side in "SW" else 1) for whole, tenth, side in _DEGREES.findall(one)]
        for one in (first, second)
    )
    return len(old) == len(new) == 2 and all(abs(a - b) <= 2 for a, b in zip(old, new, strict=True))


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


def metres_from_deaths(course: Course) -> Iterator[tuple[Item, float]]:
    """How far each corpse whose place is left to the dice lies from where such a monster just fell."""
    seen = course.run.seen
    deaths = {facts.subject_of(one.message): one for one in course.deaths.values()}
    fallen: dict[str, list[Item]] = defaultdict(list)
    for monster, death in deaths.items():
        if course.kind(monster) == "creature":
            fallen[f"corpse of {seen.sightings[monster].name}"].append(death)
    places = _places_of(course, deaths) if fallen else {}
    # One that has reached its target need not be told to be there.
    runs = (one for one in course.sent(facts.MOTION) if fallen and one.motion.type == "move_to_object")
    for monster, run in {facts.subject_of(one.message): one.message for one in runs}.items():
        if not places.get(monster):
            continue
        dies_running = run.time >= deaths[monster].message.time - _LAST_STRIDE
        if dies_running and run.time > places[monster][-1][0] + _LAST_STRIDE:
            places[monster] = []  # ACE tells no steps of one that it sends again and again
        elif goal := point_of(run.fields["movement"]["destination"]):
            places[monster].append((run.time, goal))
    for monster, place in _places_of_the_hunted(course, deaths) if fallen else ():
        if places.get(monster):
            places[monster].append(place)
    for item in course.sent(facts.CREATION) if fallen else ():
        corpse = seen.sightings.get(facts.subject_of(item.message))
        if not (corpse and corpse.point and course.subject(item) in course.moved):
            continue
        some, now = fallen.get(corpse.name, []), item.message.time
        start, end = bisect_left(some, now - _DYING, key=_TIME), bisect_right(some, now, key=_TIME)
        # An older corpse may come into sight just then.
        ends = [places[facts.subject_of(one.message)] for one in some[max(0, start - _MOST_GRAVES) : end]]
        if start < end and all(ends):
            yield item, min(distance(one, corpse.point) for some in ends for _, one in some)


def _places_of_the_hunted(
    course: Course, deaths: dict[int, Item]
) -> Iterator[tuple[int, tuple[float, Point]]]:
    """Where the player stood as each monster fell that was stuck to the player, and so followed untold."""
    living = (one for one in course.sent(facts.MOTION) if one.motion.command not in (None, "ready", "dead"))
    last_deeds = {facts.subject_of(one.message): one for one in living}
    steps = [
        one
        for one in course.run.messages
        if one.name == facts.POSITION and not one.error and facts.subject_of(one) in course.own
    ]
    for monster, death in deaths.items():
        if monster in last_deeds and last_deeds[monster].motion.target_id in course.own:
            count = bisect_right(steps, death.message.time, key=attrgetter("time"))
            if count and (point := point_of(steps[count - 1].fields["position"])):
                yield monster, (death.message.time, point)


def _places_of(course: Course, objects: Container[int]) -> dict[int, list[tuple[float, Point]]]:
    """When and where the server last said that each was. The last word of a run may overshoot its end."""
    places: dict[int, list[tuple[float, Point]]] = defaultdict(list)
    for message in course.run.messages:
        is_placing = message.name in (facts.CREATION, facts.POSITION) and not message.error
        if is_placing and (subject := facts.subject_of(message)) in objects:
            point = point_of(message.fields.get("physics", message.fields).get("position", {}))
            recent = [one for one in places[subject][-_MOST_STEPS:] if message.time - one[0] <= _LAST_STRIDE]
            places[subject] = [*recent, (message.time, point)] if point else []
    return places
