"""Where a dropped thing lands, and an NPC that jumps: only positions, which are background, say so."""

import pytest

from tests.conformance.diff.planting import (
    MOTION,
    ace,
    altered,
    changed,
    id_of,
    pick,
    setting,
    spliced,
    verdict,
)
from tests.conformance.diff.runs import read
from tests.support import needs_shared

pytestmark = needs_shared

POSITION, KIT = "Movement_PositionEvent", "Handy Healing Kit"


def landings(run):
    return pick(run, POSITION, object_id=id_of("town-same", KIT))


def east(metres):
    return setting("position.origin.x", lambda x: x + metres)


@pytest.mark.parametrize(
    ("metres", "paths"), [(0.2, []), (1, ["position.origin.x"]), (90, ["position.origin.x"])]
)
def test_a_dropped_thing_keeps_its_place(metres, paths):
    run = ace("town-same")
    assert [one[2] for one in verdict(ace("town"), changed(run, landings(run), east(metres)))] == paths


def test_the_way_there_does_not_count():
    run = ace("town-same")
    assert verdict(ace("town"), changed(run, landings(run)[:1], east(1))) == []


def test_one_that_is_last_told_in_the_air_may_be_at_any_height():
    run = ace("town-same")
    in_the_air = setting("flags", lambda flags: [one for one in flags if one != "on_ground"])
    assert (
        verdict(ace("town"), changed(run, landings(run), in_the_air, setting("position.origin.z", 96.0)))
        == []
    )


@pytest.mark.parametrize(
    ("metres", "walks", "found"), [(0, False, []), (60, False, ["extra"]), (60, True, [])]
)
def test_an_npc_stays_where_it_is_unless_it_walks(metres, walks, found):
    run, alcott = ace("town-same"), id_of("town-same", "Alcott")
    (described,) = pick(run, "Item_CreateObject", object_id=alcott)
    place = described.fields["physics"]["position"]
    home = setting("position.origin", dict(place["origin"]))
    told = altered(landings(run)[0], setting("object_id", alcott), home, east(metres))
    walk = pick(ace("replay-retail"), MOTION, movement__movement_type="move_to_object")[0]
    stroll = altered(walk, setting("object_id", alcott))
    run = spliced(run, landings(run)[-1], *([(0.5, stroll)] if walks else []), (1, told))
    assert [one[0] for one in verdict(ace("town"), run) if one[1] == POSITION] == found


def test_a_drop_that_retail_tells_by_a_position_alone_is_no_jump():
    assert not any(
        one[1] == POSITION and one[0] == "missing" for one in verdict(read(), ace("replay-retail"))
    )
