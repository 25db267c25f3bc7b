"""Whether clocks explain why two of the server's messages have changed places."""

from acdissect.conformance.diff.chance.course import TICK, Course
from acdissect.conformance.diff.chance.facts import dice_of, subject_of
from acdissect.conformance.diff.pairing import Ends
from acdissect.conformance.diff.run import Item
from acdissect.conformance.lifecycle import LOGIN_COMPLETE, step_of

# In seconds.
ONE_FLUSH = 0.012
_JITTER = 0.06
_PROMPT = 0.2
_LOADING = 3.0  # of a landblock
_ACTIONS_LOOKED_AT = 16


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
    subject = subject_of(item.message)
    return subject not in course.own and course.kind(subject) == "player"


def _is_teleports_doing(old: Course, arrival: Ends, action: Ends) -> bool:
    """A walk may touch a portal before its use, and the client says that it has arrived when it has."""
    return step_of(arrival[0].message) == LOGIN_COMPLETE and any(
        early.arrived < teleport.arrived < late.arrived
        for course, early, late in zip((old, old.other), action, arrival, strict=True)
        for teleport in course.sent("Effects_PlayerTeleport")
    )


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
    if racers == 2 and one[0].label != other[0].label and max(gaps) <= _LOADING:
        return "timing"  # a teleport is done by another thread than the use that began it
    if is_one_flush:
        return ""
    if any(ends[0] in old.floating or ends[1] in old.other.floating for ends in (one, other)):
        return "hit"
    if _is_anothers(old, one[0]) != _is_anothers(old, other[0]):
        return "timing"  # another client keeps its own pace
    first, second = _anchor(old, one), _anchor(old, other)
    if first and second and first[0] is not second[0] and abs(first[1] - second[1]) + _JITTER >= sum(gaps):
        return "timing"  # each kept its distance from its own action, and the client's pace did the rest
    return ""
