from random import Random

import pytest

from acdissect.conformance.diff import Options
from acdissect.conformance.diff.habits import Habits
from acdissect.conformance.diff.profile import compare_habits
from acdissect.messages.catalogue import SCHEMA
from acdissect.messages.message import decode
from tests.conformance.check.value_cases import DUNGEON, create, enter, event, floats, motion, put, report
from tests.conformance.check.wire import PLAYER, SWORD, Wire, string, words
from tests.messages.generator import generated_message


@pytest.fixture
def wire():
    return Wire()


def faults(wire):
    wire.idle(6)
    return [found for found in wire.findings() if found.severity != "note"]


@pytest.mark.parametrize(
    ("where", "hint"),
    [
        ({"origin": (30, 5, -60)}, "y and z are swapped"),
        ({"origin": (30, 5, 60)}, "z points south"),
        ({"origin": (30, 60, 5)}, "y is negated"),
        ({"origin": (-60, 30, 5)}, "x and y are swapped"),
        ({"origin": (192 + 30, 0xD9 * 192 - 60, 5)}, "corner of the world"),
        ({"cell": 0xD9010108}, "column and row are swapped"),
        ({"rotation": (0.8, 0, 0.6, 0)}, "engine with y up"),
        ({"cell": 0x01D90000}, "no cell in the low half"),
    ],
)
def test_the_likely_mix_up_is_named(wire, where, hint):
    start = {"cell": DUNGEON, "origin": (30, -60, 5)}
    enter(wire, **start)
    report(wire, **start | where)
    assert any(hint in found.what for found in faults(wire))


@pytest.mark.parametrize("follows", [True, False])
def test_after_a_teleport_the_client_must_go_on_from_the_new_place(wire, follows):
    there = {"cell": DUNGEON, "origin": (30, -60, 0)}
    enter(wire)
    report(wire)
    put(wire, 1, teleport=1, **there)
    report(wire)  # which crosses the teleport
    wire.idle(4)
    report(wire, teleport=1, **there if follows else {})
    assert [found.rule for found in faults(wire)] == ([] if follows else ["position-jump"])


def test_a_teleport_that_the_capture_lacks_blames_nobody(wire):
    there = {"cell": DUNGEON, "origin": (30, -60, 0)}
    enter(wire)
    report(wire)
    put(wire, 1, teleport=1, lost=True, **there)
    report(wire, teleport=1, **there)
    assert faults(wire) == []


@pytest.mark.parametrize("was_lost", [True, False])
def test_a_counter_goes_back_only_in_a_packet_that_is_sent_again(wire, was_lost):
    enter(wire)
    put(wire, 1 if was_lost else 5, lost=was_lost)
    first = wire.server.sequence
    put(wire, 6)
    wire.wait(2.5)
    if was_lost:
        wire.server.resend(first)
    else:
        put(wire, 1)
    assert [found.rule for found in faults(wire)] == ([] if was_lost else ["counter-not-rising"])


def test_an_old_session_that_goes_on_keeps_its_counters_when_another_starts(wire):
    enter(wire)
    wire.idle(310)
    put(wire, 6)
    login = {"login_request": {"account": "Other", "password": "secret"}}
    wire.client.raw(source=("10.0.0.9", 50_001), headers=login)
    wire.wait(2.5)
    put(wire, 5)
    assert "counter-not-rising" in [found.rule for found in faults(wire)]


def test_a_counter_that_is_stuck_is_still_found_after_a_pause(wire):
    enter(wire)
    for value in range(3):
        wire.server.message(words(0x02CD) + b"\0" + words(5, value), 9)
        wire.idle(0 if value else 62)
        wire.server.send(headers={"time_sync": {"game_time": 2.0}})
    assert [found.rule for found in faults(wire)] == ["counter-not-rising"]


@pytest.mark.parametrize(("odd", "severity"), [(2, "note"), (20, "warning")])
def test_odd_content_is_a_note_until_it_is_a_habit(wire, odd, severity):
    enter(wire)
    for number in range(40):
        create(wire, SWORD + number, rotation=(0.5 if number < odd else 1, 0, 0, 0))
    assert {found.severity for found in wire.findings() if found.rule == "bad-rotation"} == {severity}


def test_a_range_holds_for_the_server_too(wire):
    wire.play()
    wire.server.message(words(0xF7B0, PLAYER, 1, 0x01C0, SWORD) + floats(75), 9)
    assert [(found.rule, found.side) for found in faults(wire)] == [("out-of-range", "server")]


def test_house_restrictions_may_come_bare(wire):
    wire.play()
    wire.server.message(words(0x0248) + b"\x01" + words(SWORD, 0x10000002, 1, 0, 0x03000000), 9)
    assert faults(wire) == []


def test_accepting_a_trade_names_no_initiator(wire):
    wire.play()
    wire.action(0x01FA, words(PLAYER + 1) + bytes(8) + words(2, 1, 1, 0, 0, 0))
    assert faults(wire) == []


def test_random_values_in_every_message_give_findings_and_no_exception(wire):
    enter(wire)
    random, habits = Random(1), [Habits(), Habits()]
    for one in habits:
        made = [(known, generated_message(SCHEMA, known, random)) for known in SCHEMA.messages]
        one.add_capture(decode(data, known.direction) for known, data in made)
        for known, data in made:
            (wire.client if known.direction == "c2s" else wire.server).message(data, known.queue)
    assert {"out-of-range", "bad-cell"} <= {found.rule for found in wire.findings()}
    assert compare_habits(*habits, Options()).thin


def test_one_bad_padding_among_many_creations_is_found(wire):
    enter(wire)
    for number in range(1, 41):
        physics = words(0, 0) + bytes(18) + (b"\0\7" if number == 33 else b"\0\0")
        weenie = words(0) + string("x" * (4 * number + 2)) + words(0x10001, 1, 0)
        wire.server.message(words(0xF745, SWORD + number, 0x11) + physics + weenie, 10)
    assert [(found.rule, found.object_id) for found in faults(wire)] == [("padding-not-zero", SWORD + 33)]


def test_the_old_place_may_be_reported_from_portal_space(wire):
    enter(wire)
    report(wire)
    wire.server.message(words(0xF751, 1), 10)
    put(wire, 1, teleport=1, cell=DUNGEON, origin=(30, -60, 0))
    report(wire, teleport=1)
    wire.action(0x00A1)
    assert faults(wire) == []
    report(wire, teleport=1)
    assert [found.rule for found in faults(wire)] == ["position-jump"]


@pytest.mark.parametrize("is_lost", [True, False])
def test_an_answer_that_the_capture_lost_or_stopped_before_is_not_missing(wire, is_lost):
    wire.play()
    for number in (1, 2):
        wire.action(0x0036, words(SWORD))
        if is_lost:
            event(wire, number, lost=True)
    if is_lost:
        wire.idle(40)
    else:
        wire.leave()
    assert [found for found in wire.findings() if found.rule == "answer-missing"] == []


def test_an_update_that_its_creation_has_overtaken_is_no_fault(wire):
    enter(wire)
    motion(wire, 0xFFFF)
    assert faults(wire) == []
