"""The character list and the lifecycle's terms, from bytes written by hand."""

from functools import reduce

import pytest

from acdissect.conformance.matching import Point, distance
from acdissect.conformance.roster import Roster
from acdissect.messages import decode
from tests.conformance.check.wire import Wire, string, words

ANN, BOB, CY, DI = range(0x50000001, 0x50000005)


def identity(object_id, name, greyed_out=0):
    return words(object_id) + string(name) + words(greyed_out)


LIST = b"".join(
    [
        words(0xF658, 0, 2) + identity(ANN, "+Ann", 1) + identity(BOB, "Bob"),
        words(1) + identity(CY, "Cy") + words(11) + string("acc") + words(1, 1),
    ]
)


def roster_after(*messages):
    return reduce(Roster.after, (decode(one, "s2c") for one in messages), Roster())


def test_only_an_active_character_that_is_not_greyed_out_may_enter():
    roster = roster_after(LIST)
    assert [roster.why_unavailable(one) for one in (ANN, BOB, CY, DI)] == [
        "greyed out",
        None,
        "deleted",
        "not listed",
    ]
    assert [one.id for one in roster.available] == [BOB]
    assert (roster.account, roster.named("ANN").id, roster.named("Cy")) == ("acc", ANN, None)


def test_a_restored_character_keeps_its_slot_and_a_new_one_takes_the_next():
    made, restored = (words(0xF643, 1) + identity(*one) for one in ((DI, "Di"), (ANN, "+Ann")))
    roster = roster_after(LIST, made, words(0xF643, 3), restored)
    assert [one.id for one in roster.available] == [ANN, BOB, DI]


def test_a_list_that_cannot_be_read_leaves_the_account_unknown():
    assert roster_after(LIST, LIST[:20]).account is None


@pytest.mark.parametrize("in_world", [False, True])
def test_check_finds_a_restore_in_the_world(in_world):
    wire = Wire()
    wire.play() if in_world else wire.log_in()
    wire.client.message(words(0xF7D9, ANN) + string("") + string(""), 2)
    wire.idle(4)
    assert [found.rule for found in wire.findings() if found.severity != "note"] == ["wrong-state"] * in_world


@pytest.mark.parametrize(("cell", "x", "y"), [(0xA9B50001, 190, 2), (0xAAB40001, 2, 190)])
def test_places_on_either_side_of_a_landblocks_north_or_east_edge_are_close(cell, x, y):
    here, there = Point(0xA9B40040, 190, 190, 0), Point(cell, x, y, 0)
    assert distance(here, there) == distance(there, here) == 4


def test_height_counts_towards_a_distance():
    assert distance(Point(0x01D90108, 10, 10, 0), Point(0x01D90108, 13, 10, -4)) == 5
