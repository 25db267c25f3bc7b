"""Where the server says that the player is: after a teleport, and after a step."""

from itertools import takewhile

import pytest

from acdissect.conformance.diff import Options, compare
from tests.conformance.diff.planting import (
    ace,
    altered,
    changed,
    id_of,
    pick,
    setting,
    spliced,
    verdict,
    without,
)
from tests.conformance.diff.runs import make, read
from tests.conformance.diff.staging import LOGIN, PLAYER, counted, gesture, staged, the
from tests.support import needs_shared

pytestmark = needs_shared

POSITION, TELEPORT = "Movement_PositionEvent", "Effects_PlayerTeleport"


def turn_half_right(fields):
    fields["flags"] = [one for one in fields["flags"] if one not in ("zero_w", "zero_z")]
    fields["position"]["rotation"] = {"w": 0.9238795, "z": -0.3826834}


def rerouted(run, count, *changes):
    """The server's first words on where that teleport ends."""
    (player,) = (one.fields["object_id"] for one in pick(run, "Login_CreatePlayer"))
    return changed(run, pick(run, POSITION, object_id=player, teleport_sequence=count)[:2], *changes)


@pytest.mark.parametrize(
    ("changes", "paths"),
    [
        ((setting("position.origin.x", 73.6),), ["position.origin.x"]),
        ((setting("position.origin.x", 70.3),), []),
        ((setting("position.cell_id", 0x00070144),), ["position.cell_id"]),
        ((setting("position.cell_id", 0x20070143),), ["position.cell_id"]),
        ((turn_half_right,), ["position.rotation"]),
    ],
)
def test_a_portal_keeps_its_destination(changes, paths):
    found = verdict(ace("town"), rerouted(ace("town-same"), 1, *changes))
    assert found == [("changed", POSITION, path, 1) for path in paths]


@pytest.mark.parametrize("count", [1, 2, 3])
def test_retail_announces_a_teleport_by_the_count_before_it(count):
    moved = rerouted(list(read()), count, setting("position.origin.y", lambda y: y + 2))
    (found,) = compare(read(), moved).differences
    assert (found.path, found.note) == ("position.origin.y", "where a teleport ends, 2.00 m apart")
    assert compare(read(), moved, Options(side="client")).differences == []


def standing(x, count=0):
    place = pick(ace("fight"), POSITION, object_id=the(PLAYER))[0]
    return altered(place, setting("position.origin.x", x), setting("teleport_sequence", count))


def jump(x):
    return make(TELEPORT, teleport_sequence=1), standing(x, 1)


def test_a_late_word_on_the_place_before_is_no_arrival():
    teleport, arrival = jump(20.0)
    assert counted(staged((1, teleport, arrival)), staged((1, teleport, standing(90.0), arrival))) == []


@pytest.mark.parametrize(
    ("command", "lands", "is_excused"),
    [("sanctuary", 82.0, True), ("sanctuary", 84.0, False), ("wave", 82.0, False)],
)
def test_a_lifestone_keeps_the_spot_where_the_player_stood(command, lands, is_excused):
    def recalling(stood, lands):
        return staged((0.2, standing(stood)), (0.4, gesture(PLAYER, command)), (2, *jump(lands)))

    assert counted(recalling(80.0, 80.0), recalling(82.0, lands)) == ["position.origin.x"] * (not is_excused)


@pytest.mark.parametrize(
    ("action", "is_drawn"),
    [
        ("Character_TeleToPKArena", True),
        ("Character_TeleToPKLArena", True),
        ("Character_TeleToMarketplace", False),
    ],
)
def test_only_an_arena_draws_its_place(action, is_drawn):
    run = ace("fight")
    last = pick(run, "Inventory_PutItemInContainer")[-1]
    report = compare(
        *(spliced(run, last, (1, make(action)), *((2, one) for one in jump(x))) for x in (20.0, 50.0))
    )
    assert [(one.path, one.cause.name) for one in report.differences] == [("position.origin.x", action)] * (
        not is_drawn
    )
    assert [one.chance for one in report.chance] == ["spawn"] * is_drawn


def echoes(run):
    return pick(run, POSITION, object_id=id_of("town-same", "Aldric Wick"), teleport_sequence=0)


@pytest.mark.parametrize(
    ("change", "every", "paths"),
    [
        (setting("position.origin.z", lambda z: z + 2), 1, ["position.origin.z"]),
        (setting("position.origin.z", lambda z: z + 2), 3, []),
        (setting("position.origin.z", lambda z: z + 0.2), 1, []),
        (setting("position.cell_id", lambda cell: cell + 1), 1, ["position.cell_id"]),
        (turn_half_right, 1, ["position.rotation"]),
    ],
)
def test_most_positions_are_those_that_the_client_gave(change, every, paths):
    run = ace("town-same")
    wrong = changed(run, echoes(run)[::every], change)
    found = [("changed", POSITION, path, 1) for path in paths]
    assert verdict(ace("town"), wrong) == verdict(wrong, ace("town")) == found
    assert verdict(wrong, wrong) == []


@pytest.mark.parametrize("kept", [0, 1])
def test_steps_are_echoed_at_least_once(kept):
    run = ace("town-same")
    mute = without(run, echoes(run)[kept:])
    assert verdict(ace("town"), mute) == [("missing", POSITION, None, 1)] * (not kept)
    assert verdict(mute, ace("town")) == [("extra", POSITION, None, 1)] * (not kept)


@pytest.mark.parametrize(("kept", "found"), [(0, [("changed", POSITION, "flags", 1)]), (1, [])])
def test_the_player_is_on_the_ground_at_times(kept, found):
    run = ace("town-same")
    lift = setting("flags", lambda flags: [one for one in flags if one != "on_ground"])
    afloat = changed(run, echoes(run)[: -kept or None], lift)
    assert verdict(ace("town"), afloat) == verdict(afloat, ace("town")) == found


def in_portal_space(run, count):
    """The player's positions from that teleport until the client says that it has arrived."""
    (player,) = (one.fields["object_id"] for one in pick(run, "Login_CreatePlayer"))
    later = run[run.index(pick(run, TELEPORT)[count - 1]) :]
    return pick(list(takewhile(lambda one: one.label != LOGIN, later)), POSITION, object_id=player)


@pytest.mark.parametrize("kept", [0, 1])
def test_a_teleport_says_where_it_ends(kept):
    run = ace("town-same")
    lost = without(run, in_portal_space(run, 1)[kept:])
    assert verdict(ace("town"), lost) == [("missing", POSITION, None, 1)] * (not kept)
    assert verdict(lost, ace("town")) == [("extra", POSITION, None, 1)] * (not kept)
    assert verdict(lost, lost) == []


@pytest.mark.parametrize("count", [1, 2, 3])
def test_so_does_a_teleport_of_retail(count):
    run = list(read())
    (found,) = compare(read(), without(run, in_portal_space(run, count))).differences
    assert (found.kind, found.name) == ("missing", POSITION)


@pytest.mark.parametrize(("delay", "found"), [(-0.3, []), (0.9, []), (1.9, ["missing"])])
def test_loss_may_part_a_teleport_from_its_position(delay, found):
    teleport, arrival = jump(20.0)
    parted = sorted([(1, teleport), (1 + delay, arrival), (1.1, make(LOGIN))], key=lambda one: one[0])
    assert counted(staged((1, teleport, arrival), (1.1, make(LOGIN))), staged(*parted)) == found


def test_a_capture_may_end_in_portal_space():
    run = ace("town-same")
    cut = run[: run.index(pick(run, TELEPORT)[0]) + 1]
    assert POSITION not in [name for _, name, _, _ in verdict(ace("town"), cut)]
