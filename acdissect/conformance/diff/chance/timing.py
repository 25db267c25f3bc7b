"""Whether clocks explain why two of the server's messages have changed places, or why one is there."""

from collections.abc import Iterator

from acdissect.conformance.diff.chance.course import LOADING, TICK, Course
from acdissect.conformance.diff.chance.facts import (
    ENCHANTMENT,
    MOTION,
    SCRIPT,
    SOUND,
    TELEPORT,
    TEXT,
    dice_of,
    goal_of,
    subject_of,
)
from acdissect.conformance.diff.pairing import Ends
from acdissect.conformance.diff.run import Item
from acdissect.conformance.landblocks import own_position
from acdissect.conformance.lifecycle import LOGIN_COMPLETE, step_of
from acdissect.world.position import Point, distance

# In seconds.
ONE_FLUSH = 0.012
_JITTER = 0.06
_PROMPT = 0.2
_LONGEST_WALK = 15.0

_ACTIONS_LOOKED_AT = 16
_MESSAGES_LOOKED_AT = 256
_TOUCH = 1.5  # metres from the middle of a portal
_STATE = "Item_SetState"
_TOO_SOON = "you_have_been_teleported_too_recently"


def _anchor(course: Course, ends: Ends) -> tuple[Item, float] | None:
    """The action after which a message came with the same delay in both runs, and its shift between them."""
    shift = ends[1].message.time - ends[0].message.time
    shifts = [
        (action, action.partner.message.time - action.message.time)
        for action in reversed(course.actions_before(ends[0], _ACTIONS_LOOKED_AT))
        if action.partner and action.partner.arrived < ends[1].arrived
    ]
    best = min(shifts, key=lambda entry: abs(entry[1] - shift), default=None)
    return best if best and abs(best[1] - shift) <= _JITTER else None


def _is_anothers(course: Course, item: Item) -> bool:
    if item.label == TEXT and not item.message.error:
        text = item.message.fields["text"].casefold().removeprefix("+")
        return any(part == "player" and text.startswith(f"{name} ") for name, part in course.cast.items())
    if item.label == "Communication_ChannelBroadcast":  # the player's own words come with no name
        return bool(item.message.fields.get("sender_name"))
    subject = subject_of(item.message)
    if item.label == SCRIPT and subject in course.own:  # the glow of a spell goes with the words
        return any(one.label == TEXT and _is_anothers(course, one) for one in course.near(item))
    if item.label == ENCHANTMENT and not item.message.error:
        subject = item.message.fields["enchantment"]["caster_id"]
    return subject not in course.own and course.kind(subject) == "player"


def _is_prompt(course: Course, item: Item) -> bool:
    action = course.causes.get(item)
    return action is not None and item.message.time - action.message.time <= _PROMPT


def _pace(old: Course, ends: Ends) -> str:
    """Whose clock sends it. A late answer about another player may have waited for either."""
    if not _is_anothers(old, ends[0]) or all(map(_is_prompt, (old, old.other), ends)):
        return "own"
    return "either" if ends[0] in old.causes else "another's"


def _meets_an_answer(old: Course, news: Ends, answer: Ends) -> bool:
    """Another player's doing may fall into the very tick in which the server answers the client."""
    return _pace(old, news) == "another's" and all(map(_is_prompt, (old, old.other), answer))


def _is_teleports_doing(old: Course, arrival: Ends, action: Ends) -> bool:
    """A walk may touch a portal before its use, and the client says that it has arrived when it has."""
    return step_of(arrival[0].message) == LOGIN_COMPLETE and any(
        early.arrived < teleport.arrived < late.arrived
        for course, early, late in zip((old, old.other), action, arrival, strict=True)
        for teleport in course.sent(TELEPORT)
    )


def _is_arrival_and_motion(course: Course, state: Item, motion: Item) -> bool:
    """Another thread teleports a player, while its last step is echoed or it gets up from its death."""
    if (state.label, motion.label) != (_STATE, MOTION):
        return False
    if not (motion.message.fields["is_autonomous"] or motion.motion.command == "ready"):
        return False
    if (who := subject_of(state.message)) in course.own:
        return course.follows_teleport(state)
    states = (one for one in (state, *course.near(state)) if one.label == _STATE and one.about == state.about)
    return course.kind(who) == "player" and any("hidden" in one.message.fields["state"] for one in states)


def _is_tread_and_echo(course: Course, effect: Item, motion: Item) -> bool:
    """A plate acts in the tick after a step on it, and the next step is echoed as it comes in."""
    is_ours = subject_of(effect.message) in course.own and motion.label == MOTION
    is_effect = effect.label in (SOUND, SCRIPT) and is_ours and motion.message.fields["is_autonomous"]
    action = course.causes.get(effect) if is_effect else None
    return is_effect and (action is None or action.label.startswith("Movement_"))


def _is_left_open(old: Course, ends: Ends) -> bool:
    """A container closes at its own heartbeat once the player has walked off, or else at the log-off."""
    if ends[0].label != "Item_StopViewingObjectContents":
        return False
    both = zip((old, old.other), ends, strict=True)
    return any(item not in course.causes and course.turn(item)[1] > _PROMPT for course, item in both)


def _touched_portals(course: Course, *, on_the_way: bool) -> Iterator[Item]:
    """The uses of a portal that the client had just walked into, or else walked into as it was sent there."""
    sightings = course.run.seen.sightings
    for use in (one for one in course.actions if one.label == "Inventory_UseEvent"):
        portal = sightings.get(use.message.fields.get("object_id", 0))
        if not (portal and portal.point and portal.kind == "portal"):
            continue
        end = use.arrived + _MESSAGES_LOOKED_AT * on_the_way
        around = course.run.messages[max(0, use.arrived - _MESSAGES_LOOKED_AT) : end]
        steps = (one for one in around if one.direction == "c2s" and use.message.time - one.time <= LOADING)
        places = filter(None, (own_position(one, 0) for one in steps))
        if any(distance(Point(*place[:4]), portal.point) <= _TOUCH for place in places):
            yield use


def _mark_second_teleport(course: Course, use: Item) -> None:
    """Touch and use both take effect if they fall into one tick. Each has its own word of it."""
    later = course.near(use, 0, _LONGEST_WALK)
    teleports = [one for one in later if one.label == TELEPORT][:2]
    words = [one for one in later if one.message.fields.get("error") == "i_teleported"][:2]
    if len(teleports) == len(words) == 2 and teleports[1].message.time - teleports[0].message.time <= TICK:
        for item in (teleports[1], words[1]):
            course.mark(item, "timing")
            course.in_vain.add(item)


def mark_portal_races(course: Course) -> None:
    """The touch teleports, and the use finds the player before the portal, on the way, or there already."""
    for use in _touched_portals(course, on_the_way=True):
        _mark_second_teleport(course, use)
    for use in _touched_portals(course, on_the_way=False):
        for item in course.near(use, 0, LOADING):
            if item.label == MOTION and subject_of(item.message) in course.own:
                is_approach = item.motion.type == "move_to_position"
                if is_approach or goal_of(item.motion) == use.message.fields["object_id"]:
                    course.mark(item, "timing")
            elif item.label == "Communication_WeenieError" and item.message.fields.get("error") == _TOO_SOON:
                course.mark(item, "timing")


def dice_behind_order(old: Course, one: Ends, other: Ends) -> str:
    if one[0].message.direction == "c2s":
        return (
            "timing" if _is_teleports_doing(old, one, other) or _is_teleports_doing(old, other, one) else ""
        )
    gaps = [abs(first.message.time - second.message.time) for first, second in zip(one, other, strict=True)]
    is_one_flush = max(gaps) <= ONE_FLUSH
    racers = sum(dice_of(ends[0].message) == "timing" for ends in (one, other))
    if racers and max(gaps) <= TICK and (not is_one_flush or old.turn(one[0])[1] > _PROMPT):
        return "timing"  # two timers that run out together; a reply that is sent at once has its place
    if racers == 2 and one[0].label != other[0].label and max(gaps) <= LOADING:
        return "timing"  # a teleport is done by another thread than the use that began it
    is_whole = not any(item.message.error for item in (*one, *other))
    if (
        is_whole
        and max(gaps) <= TICK
        and any(
            races(old, a[0], b[0])
            for races in (_is_arrival_and_motion, _is_tread_and_echo)
            for a, b in ((one, other), (other, one))
        )
    ):
        return "timing"
    if is_one_flush:
        return "timing" if _meets_an_answer(old, one, other) or _meets_an_answer(old, other, one) else ""
    if _is_left_open(old, one) or _is_left_open(old, other):
        return "timing"
    if any(ends[0] in old.floating or ends[1] in old.other.floating for ends in (one, other)):
        return "hit"
    if _pace(old, one) != _pace(old, other):
        return "timing"  # another client keeps its own pace
    first, second = _anchor(old, one), _anchor(old, other)
    if first and second and first[0] is not second[0] and abs(first[1] - second[1]) + _JITTER >= sum(gaps):
        return "timing"  # each kept its distance from its own action, and the client's pace did the rest
    return ""
