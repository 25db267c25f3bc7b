"""What a run must show at least once if something has happened in it, however often the dice let that be."""

from collections.abc import Callable, Iterator

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.checks import is_stripping, is_unwielding
from acdissect.conformance.diff.chance.course import LONGEST_FLIGHT, Course
from acdissect.conformance.diff.chance.facts import subject_of
from acdissect.conformance.diff.chance.fights import EVADED
from acdissect.conformance.diff.chance.findings import Finding, lone
from acdissect.conformance.diff.run import Item
from acdissect.world.names import plain_name

_LONGEST_LIFE = 15.0  # seconds, of a projectile

_Test = Callable[[Course, Item], bool]


def _kind(course: Course, item: Item) -> str:
    subject = subject_of(item.message)
    return "own" if subject in course.own else course.kind(subject)


def _is_attacked(course: Course, item: Item) -> bool:
    if item.label not in (facts.BLOW_TAKEN, EVADED[1]):
        return False
    return course.cast.get(plain_name(item.message.fields["attacker_name"])) == "monster"


def _has_shot(course: Course, item: Item) -> bool:
    attack = course.attack_before(item) if item.label in (facts.BLOW_GIVEN, EVADED[0]) else None
    return attack is not None and attack.label == facts.ATTACKS[1]


def _has_hit(course: Course, item: Item) -> bool:
    """With a projectile that the player knows. At arm's length, one hits before it is described."""
    if item.label != facts.BLOW_GIVEN or not _has_shot(course, item):
        return False
    news = [one for one in course.near(item, LONGEST_FLIGHT, 0) if _kind(course, one) == "projectile"]
    made, gone = (
        {one.about for one in news if one.label == label} for label in (facts.CREATION, facts.DELETION)
    )
    return bool(made - gone)


def _reloads(course: Course, item: Item) -> bool:
    return item.motion.command == "reload" and _kind(course, item) == "creature"


def _has_flown(course: Course, item: Item) -> bool:
    """Long before the player left."""
    if item.label != facts.CREATION or _kind(course, item) != "projectile":
        return False
    leavings = (*course.sent(facts.TELEPORT), *course.actions[-1:])
    leaving = next((one for one in leavings if one.arrived > item.arrived), item)
    return leaving.message.time - item.message.time > _LONGEST_LIFE


def _about(kind: str, label: str) -> _Test:
    return lambda course, item: item.label == label and _kind(course, item) == kind


def _sound(kind: str, word: str) -> _Test:
    is_theirs = _about(kind, facts.SOUND)
    return lambda course, item: is_theirs(course, item) and word in str(item.message.fields["sound"])


def _names_attacker(course: Course, item: Item) -> bool:
    is_update = item.label == "Qualities_PrivateUpdateInstanceId"
    return is_update and item.message.fields["key"] == "current_attacker"


def _strikes(course: Course, item: Item) -> bool:
    is_gesture = item.motion.command not in (None, "ready", "dead") and item.dice == "hit"
    return is_gesture and _kind(course, item) == "creature"


def _swings(course: Course, item: Item) -> bool:
    is_blow = facts.dice_of_motion(item.motion) == "hit" and _kind(course, item) == "creature"
    return is_blow and not str(item.motion.command).startswith(("aim_", "reload", "shoot"))


def _sticks(course: Course, item: Item) -> bool:
    return _swings(course, item) and bool(item.motion.target_id)


def _hides_ammunition(course: Course, item: Item) -> bool:
    return item.label == "Inventory_PickupEvent" and course.run.seen.is_a_monsters(subject_of(item.message))


def _takes_aim(course: Course, item: Item) -> bool:
    return str(item.motion.command).startswith("aim_") and _kind(course, item) == "own"


def _spent(label: str) -> _Test:
    return lambda course, item: (
        item.label == label and bool(item.dice) and course.subject(item) in course.worn
    )


_SIGNS: tuple[tuple[_Test, tuple[_Test, ...]], ...] = (
    (_is_attacked, (_names_attacker, _strikes)),
    (_has_shot, (_takes_aim, _sound("own", "_release"), _about("projectile", facts.CREATION))),
    (_has_shot, (_spent("Item_UpdateStackSize"), _spent("Inventory_PickupEvent"))),
    (_has_hit, (_sound("projectile", "collision"),)),
    (_reloads, (_sound("creature", "_release"), _hides_ammunition)),
    (_swings, (_sticks,)),
    (_has_flown, (_about("projectile", facts.DELETION),)),
    (is_stripping, (is_unwielding,)),
)


def lacking_signs(course: Course) -> Iterator[Finding]:
    """Those that the other run shows. A capture that begins mid-session may have missed them."""
    runs = (course, course.other)
    if not any(course.sent("Login_CreatePlayer")):
        return
    ours, theirs = ([item for item in one.run.items if item.dice and not item.message.error] for one in runs)
    for has_happened, signs in _SIGNS:
        event = next((one for one in ours if has_happened(course, one)), None)
        for is_sign in signs if event else ():
            model = next((one for one in theirs if not one.partner and is_sign(course.other, one)), None)
            sent = (
                one for one in course.run.items if one.message.direction == "s2c" and not one.message.error
            )
            if event and model and not any(is_sign(course, one) for one in sent):
                note = f"the other run has none, despite its {event.label} in frame {event.message.frame}"
                yield lone(course.other, model, note)
