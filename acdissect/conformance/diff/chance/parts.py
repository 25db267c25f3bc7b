"""What no luck leaves out: the messages that come with a blow, a new rank or a projectile."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import LONGEST_FLIGHT, Course
from acdissect.conformance.diff.chance.facts import subject_of
from acdissect.conformance.diff.chance.fights import (
    EVADED,
    is_shield,
    is_stroke,
    is_swing,
    is_ward,
)
from acdissect.conformance.diff.chance.findings import Finding, lone
from acdissect.conformance.diff.chance.timing import ONE_FLUSH
from acdissect.conformance.diff.pairing import join
from acdissect.conformance.diff.report import Difference
from acdissect.conformance.diff.run import Item
from acdissect.world.names import plain_name

_TOGETHER = 0.3  # seconds
_ROUND = 3.0
_PAINFUL = 0.101  # of full health; ACE has the player cry out from a tenth on
_GRIEVOUS = 0.3  # and a monster from a quarter on, before the damage is rounded

_Test = Callable[[Course, Item], bool]


def _is(*labels: str) -> _Test:
    return lambda course, item: item.label in labels


def _impact(label: str, on_player: bool) -> _Test:
    def test(course: Course, item: Item) -> bool:
        is_impact = item.dice == "impact" and item.label == label
        return is_impact and (subject_of(item.message) in course.own) == on_player

    return test


def _on_defender(test: _Test) -> _Test:
    """As far as the run has described what it is on, and whom the blows name."""

    def narrower(course: Course, item: Item) -> bool:
        if not test(course, item):
            return False
        seen = course.run.seen.sightings.get(subject_of(item.message))
        are_known = course.defenders <= course.namesakes.keys()
        return not (seen and seen.name and are_known) or seen.name in course.defenders

    return narrower


def _is_heavy_blow(course: Course, item: Item) -> bool:
    return item.label == facts.BLOW_TAKEN and item.message.fields["severity"] > _PAINFUL


def _harms(label: str) -> _Test:
    """A blow of no damage changes no health, and so brings no news of it."""
    return lambda course, item: item.label == label and item.message.fields["damage"] > 0


def _is_plain_blow(course: Course, item: Item) -> bool:
    return _harms(facts.BLOW_GIVEN)(course, item) and not (course.cleaves or course.other.cleaves)


def _is_heavy_hit(course: Course, item: Item) -> bool:
    is_monster = course.cast.get(plain_name(item.message.fields.get("defender_name", ""))) == "monster"
    return item.label == facts.BLOW_GIVEN and is_monster and item.message.fields["severity"] > _GRIEVOUS


def _is_monsters_cry(course: Course, item: Item) -> bool:
    is_monsters = item.label == facts.SOUND and subject_of(item.message) not in course.own
    return is_monsters and str(item.message.fields["sound"]).startswith("wound")


def _is_of_a_wound(course: Course, item: Item) -> bool:
    return item.label == facts.HEALTH and item.message.fields.get("health_fraction", 0) < 1


def _is_cry(course: Course, item: Item) -> bool:
    is_own = item.label == facts.SOUND and subject_of(item.message) in course.own
    return is_own and str(item.message.fields["sound"]).startswith("wound")


def _is_players_doing(course: Course, item: Item) -> bool:
    """Blood that nobody else can have drawn. Of others' blows the player gets no report."""
    is_monsters = course.kind(subject_of(item.message)) != "player" and not course.has_allies
    return is_monsters and _impact(facts.SCRIPT, False)(course, item)


def _is_stamina(course: Course, item: Item) -> bool:
    return item.label == facts.VITAL and item.message.fields.get("key") == "stamina"


def _is_monsters_motion(course: Course, item: Item) -> bool:
    return item.label == facts.MOTION and course.kind(subject_of(item.message)) == "creature"


def _is_new_rank(course: Course, item: Item) -> bool:
    return item.label == facts.TEXT and item.message.fields["text"].startswith("Your base ")


def _is_fanfare(course: Course, item: Item) -> bool:
    is_own = item.label == facts.SOUND and subject_of(item.message) in course.own
    return is_own and item.message.fields["sound"] == "raise_trait"


def _is_tiring(course: Course, item: Item) -> bool:
    """A swing or shot costs a player nothing who has no stamina left."""
    is_own = item.label == facts.SOUND and subject_of(item.message) in course.own
    is_shot = is_own and "_release" in str(item.message.fields["sound"])
    return (is_shot or is_stroke(course, item)) and not course.was_exhausted


def _is_gain(course: Course, item: Item) -> bool:
    return item.label == facts.EXPERIENCE and item.message.fields["key"] == "total_experience"


def _is_payment(course: Course, item: Item) -> bool:
    return item.label == facts.EXPERIENCE and item.message.fields["key"] == "available_experience"


class _Escort(NamedTuple):
    """Each `head` comes with a `part`. Unless `always`, only its lack in every case counts.

    A `rival` may bring such a part too.
    """

    head: _Test
    part: _Test
    within: float = _TOGETHER
    always: bool = True
    rival: _Test | None = None


_ESCORTS = (
    _Escort(_is(facts.BLOW_GIVEN), _on_defender(_impact(facts.SOUND, False))),
    _Escort(_is(facts.BLOW_GIVEN), _on_defender(_impact(facts.SCRIPT, False))),
    _Escort(_is_plain_blow, _is(facts.HEALTH)),
    _Escort(_is_plain_blow, _is_of_a_wound, always=False),
    _Escort(_is(facts.BLOW_TAKEN), _impact(facts.SOUND, True)),
    _Escort(_is(facts.BLOW_TAKEN), _impact(facts.SCRIPT, True)),
    _Escort(_harms(facts.BLOW_TAKEN), _is(facts.VITAL), always=False),
    _Escort(_is_heavy_blow, _is_cry),
    _Escort(_is_heavy_hit, _on_defender(_is_monsters_cry)),
    _Escort(lambda _, item: is_ward(item), lambda _, item: is_shield(item)),
    _Escort(_is_players_doing, _is(facts.BLOW_GIVEN)),
    _Escort(_impact(facts.SCRIPT, True), _is(facts.BLOW_TAKEN)),
    _Escort(_is(facts.BLOW_GIVEN, EVADED[0]), is_swing, _ROUND, always=False),
    _Escort(is_swing, _is_stamina, always=False),
    _Escort(_is_tiring, _is_stamina, rival=_is(facts.BLOW_TAKEN, EVADED[1])),
    _Escort(_is(facts.BLOW_TAKEN, EVADED[1]), _is_monsters_motion, LONGEST_FLIGHT, always=False),
    _Escort(_is_new_rank, _is(facts.SKILL)),
    _Escort(_is_new_rank, _is_fanfare),
    _Escort(_is_fanfare, _is_new_rank),
    _Escort(_is(facts.SKILL), _is_gain),
    _Escort(_is(facts.SKILL), _is_payment),
)


def _escorted(course: Course, items: list[Item], escort: _Escort) -> dict[Item, Item | None]:
    def part_of(head: Item) -> Item | None:
        parts = [one for one in course.near(head, escort.within, _TOGETHER) if escort.part(course, one)]
        return min(parts, key=lambda one: abs(one.message.time - head.message.time), default=None)

    return {head: part_of(head) for head in items if escort.head(course, head)}


def _count_parts(course: Course, items: list[Item], escort: _Escort) -> int:
    """Without those that belong to a rival."""
    parts = {one for one in items if escort.part(course, one)}
    for rival in (one for one in items if escort.rival and escort.rival(course, one)):
        parts.discard(next((one for one in course.near(rival, ONE_FLUSH, ONE_FLUSH) if one in parts), rival))
    return len(parts)


def _stand_in(course: Course, head: Item, part: Item) -> Item | None:
    """A message in the place of the part: of its type and about its object, but with no counterpart."""
    alike = (one for one in course.near(head) if one.label == part.label and not one.partner and not one.dice)
    return next((one for one in alike if course.subject(one) == course.other.subject(part)), None)


def lacking_parts(old: Course, new: Course) -> Iterator[Finding]:
    whole = {one: [item for item in one.run.items if not item.message.error] for one in (old, new)}
    rounds = {one: [item for item in items if item.dice in ("hit", "impact")] for one, items in whole.items()}
    reported = set[tuple[Item, Item]]()
    for escort in _ESCORTS:
        escorted = {course: _escorted(course, items, escort) for course, items in rounds.items()}
        tallies = {
            (len(heads), sum(escort.part(course, item) for item in whole[course]) if heads else 0)
            for course, heads in escorted.items()
        }
        for course, heads in escorted.items() if len(tallies) > 1 else ():
            theirs = escorted[course.other]
            parts = [part for part in theirs.values() if part]
            bare = [head for head, part in heads.items() if not part]
            if len(parts) < len(theirs):  # retail leaves some out, so only the same blow is held against it
                twins = (theirs.get(head.partner or head) for head in bare)
                bare = [head for head, part in zip(bare, twins, strict=True) if part and not part.partner]
                bare = bare if len(heads) == len(theirs) else []
            elif escort.always and _count_parts(course, rounds[course], escort) >= len(heads):
                continue  # they are all there, if late
            if not parts or not (escort.always or len(bare) == len(heads) > 1):
                continue
            for head in bare:
                part = theirs.get(head.partner or head) or parts[0]
                if (head, part) in reported:
                    continue
                reported.add((head, part))
                if other := _stand_in(course, head, part):
                    yield from _replaced(course, other, part)
                else:
                    note = f"it belongs with the {head.label} in the other run's frame {head.message.frame}"
                    yield lone(course.other, part, note)


def _replaced(course: Course, item: Item, part: Item) -> Iterator[Finding]:
    item.dice = part.dice
    ends = (item, part) if course.is_reference else (part, item)
    if part.partner is None:
        join(*ends)
        return
    name = "sound" if item.label == facts.SOUND else "script"
    old, new = (one.message for one in ends)
    found = Difference("changed", old, new, name, old.fields.get(name), new.fields.get(name))
    found.member, found.essence = old.place().type.by_id.get(name), [found.reference, found.candidate]
    yield *ends, found


def _flights(course: Course) -> dict[Hashable, list[dict[Hashable, Item]]]:
    """For each class of projectile, what was said of each one. Its removal may fall after the run's end."""
    told: dict[int, dict[Hashable, Item]] = defaultdict(dict)
    for item in course.sent(facts.CREATION, facts.SCRIPT, "Item_SetState", "Movement_VectorUpdate"):
        if course.kind(subject := subject_of(item.message)) == "projectile":
            told[subject].setdefault((item.label, item.message.fields.get("script")), item)
    for end in course.sent(facts.DELETION):  # one that meets a wall at once is never launched
        parts = told.get(subject := subject_of(end.message), {})
        if len(parts) == 1 and all(
            end.message.time - one.message.time <= ONE_FLUSH for one in parts.values()
        ):
            del told[subject]
    flights = defaultdict(list)
    for subject, parts in told.items():
        flights[course.run.seen.sightings[subject].class_id].append(parts)
    return dict(flights.items())


def lacking_in_flight(course: Course) -> Iterator[Finding]:
    """A hit and a miss differ in several messages. Two flights that differ in one are no such pair."""
    theirs = _flights(course.other)
    for class_id, flights in _flights(course).items():
        others = {frozenset(one) for one in theirs.get(class_id, ())}
        seen = frozenset().union(*others)
        for flight in flights:
            for part in flight.keys() - seen:
                if frozenset(flight.keys() - {part}) in others and not flight[part].partner:
                    yield lone(course, flight[part], "no such projectile has it in the other run")
