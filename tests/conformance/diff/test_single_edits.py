"""One edit in a disguised copy of the retail capture is exactly one difference, unless dice can do it."""

from collections import Counter
from random import Random

import pytest

from acdissect.conformance.diff import compare
from acdissect.conformance.matching import OBJECT_IDS
from acdissect.errors import AcdissectError
from acdissect.messages.background import is_background
from acdissect.messages.catalogue import SCHEMA
from acdissect.schema.model import ROLES
from acdissect.schema.walk import Finder
from tests.conformance.diff.runs import disguised_retail, in_order, on_queue, read, rewritten
from tests.support import needs_shared

pytestmark = needs_shared

_STABLE = Finder(
    SCHEMA,
    lambda member, role: not (
        ROLES.get(role) or member.volatile or role == "object_id" or member.flags or member.role_from
    ) and not member.id.startswith(("num_", "len_")),
)  # fmt: skip
_WINDOW = 500
# The edits of the seeds below that a fight or a rotting corpse could have made.
_LUCK = {
    ("remove", 1): "Item_DeleteObject",
    ("swap", 1): "Combat_HandleAttackerNotificationEvent",
    ("swap", 14): "Effects_SoundEvent",
}


def lane(message):
    subject = next(OBJECT_IDS.find(message.place()), None) if message.queue == 10 else None
    return message.direction, message.queue, subject and subject.value


def neighbour(run, index, step):
    """The next message whose order against this one counts."""
    for other in range(index + step, len(run) if step > 0 else -1, step):
        if (
            run[other].queue == run[index].queue
            and not is_background(run[other])
            and lane(run[other]) == lane(run[index])
        ):
            return other


def are_alike(first, second):
    return (
        not compare(in_order(first), in_order(second)).differences
        and lane(first) == lane(second)
        and (
            [one.value for one in OBJECT_IDS.find(first.place())]
            == [one.value for one in OBJECT_IDS.find(second.place())]
        )
    )


def repeats_a_motion(run, index):
    others = (neighbour(run, index, step) for step in (-1, 1))
    return run[index].name == "Movement_SetObjectMovement" and any(
        other is not None and are_alike(run[index], run[other]) for other in others
    )


# An edit changes the run and gives the kind of difference that must come of it, or None if it cannot be made.


def remove(run, index, chance):
    if not repeats_a_motion(run, index):
        del run[index]
        return "missing"


def add(run, index, chance):
    place = chance.randrange(len(run))
    message = run[index]
    run.insert(place, message)
    if message.opcode == 0xF7B0:  # an event takes its place by its sequence
        events = [one for one in run[:place] if one.opcode == 0xF7B0] or [message]
        sequence = events[-1].envelope["event_sequence"]
        run[place] = rewritten(message, lambda place: None, event_sequence=sequence)
    if not repeats_a_motion(run, place):
        return "extra"


def swap(run, index, chance):
    other = neighbour(run, index, 1)
    if other is None or are_alike(run[index], run[other]):
        return None
    first, second = run[index], run[other]
    if first.opcode == second.opcode == 0xF7B0:
        numbers = [one.envelope["event_sequence"] for one in (second, first)]
        first, second = (
            rewritten(one, lambda place: None, event_sequence=number)
            for one, number in zip((first, second), numbers, strict=True)
        )
    run[index], run[other] = second, first
    return "order"


def requeue(run, index, chance):
    run[index] = on_queue(run[index], 5)
    return "queue"


def change_value(run, index, chance):
    def change(place):
        values = [one for one in _STABLE.find(place) if one.field.id != "key"]
        one = chance.choice(values)
        if one.field.enum:
            value = chance.choice(list(SCHEMA.enums[one.field.enum].numbers))
        elif isinstance(one.value, str):
            value = one.value + "?"
        elif isinstance(one.value, float):
            value = one.value + max(0.75, abs(one.value) / 50)
        else:
            value = not one.value if isinstance(one.value, bool) else one.value + 1
        one.holder[one.label] = value

    before = run[index]
    try:
        run[index] = rewritten(before, change)
    except (IndexError, AcdissectError):  # nothing to change, or the value decides the layout
        return None
    if run[index].data != before.data:
        return "changed"


def change_target(run, index, chance):
    """An id that is named once and never described could be anything's, so these are left alone."""
    mentions = Counter(
        one.value for message in run if not is_background(message) for one in OBJECT_IDS.find(message.place())
    )
    known = sorted(one for one, count in mentions.items() if count > 2 and one)

    def change(place):
        one = chance.choice(
            [one for one in OBJECT_IDS.find(place) if one.value in known and one.field.id != "key"]
        )
        others = [other for other in known if other != one.value]
        # A description under the id of another object would be wrong about both.
        describes = one.field.id == "object_id" and "weenie" in one.holder
        one.holder[one.label] = 0x8FFFFFF0 if describes else chance.choice(others)

    try:
        run[index] = rewritten(run[index], change)
    except IndexError:
        return None
    return "changed"


EDITS = [remove, add, swap, requeue, change_value, change_target]


def by_event_sequence(run):
    """So that an edit's neighbours are the ones that count."""
    events = iter(
        sorted((one for one in run if one.opcode == 0xF7B0), key=lambda one: one.envelope["event_sequence"])
    )
    return [next(events) if one.opcode == 0xF7B0 else one for one in run]


def try_edit(edit, seed, size):
    chance = Random(f"{edit.__name__} {seed}")
    while True:
        start = chance.randint(0, len(read()) - size)
        reference, candidate = (
            by_event_sequence(run[start : start + size]) for run in (read(), disguised_retail())
        )
        index = chance.randrange(size)
        name = candidate[index].name
        if not is_background(candidate[index]) and (kind := edit(candidate, index, chance)):
            break
    report = compare(in_order(*reference), in_order(*candidate))
    seen = [(one.kind, one.name, one.path) for one in report.differences]
    if size == _WINDOW and _LUCK.get((edit.__name__, seed)) == name:
        assert seen == []
    elif edit is change_target and seen and seen[0][0] != "changed":  # it is another object's message now
        both = [(one.kind, one.name) for one in (*report.differences, *report.chance)]
        assert sorted(both) == [("extra", name), ("missing", name)]
    else:
        assert len(seen) == 1 and seen[0][0] == kind, (name, index + 1, seen[:6])
        assert edit is swap or seen[0][1] == name


@pytest.mark.parametrize("edit", EDITS)
def test_in_the_whole_capture(edit):
    try_edit(edit, 0, len(read()))


@pytest.mark.parametrize("edit", EDITS)
def test_in_any_stretch(edit):
    for seed in range(15):
        try_edit(edit, seed, _WINDOW)
