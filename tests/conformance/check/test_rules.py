import re

import pytest

from acdissect.conformance.rules import RULES
from acdissect.transport.flags import DISCONNECT
from tests.conformance.check import message_cases, transport_cases, value_cases
from tests.conformance.check.wire import (
    CLIENT,
    CLIENT_ID,
    COOKIE,
    GREYED,
    PLAYER,
    SERVER,
    Wire,
    event,
    findings_in,
    words,
)
from tests.support import ROOT

CASES = vars(transport_cases) | vars(message_cases) | vars(value_cases)


def written(rule, fault):
    wire = Wire()
    CASES[rule.replace("-", "_")](wire, fault)
    return wire


def faults(wire):
    return [(found.rule, found.severity) for found in wire.findings() if found.severity != "note"]


@pytest.fixture
def wire():
    return Wire()


@pytest.mark.parametrize("rule", RULES)
def test_a_fault_trips_its_rule_and_no_other(rule):
    findings = written(rule, True).findings()
    assert {found.severity for found in findings if found.rule == rule} == {RULES[rule].severity}
    assert {found.rule for found in findings if found.severity != "note"} <= {rule}
    assert all(found.frame and found.what and found.retail and found.ace for found in findings)


@pytest.mark.parametrize("rule", RULES)
def test_a_near_miss_trips_nothing(rule):
    findings = written(rule, False).findings()
    assert [found for found in findings if found.rule == rule or found.severity == "error"] == []


def test_the_manual_has_every_rule_as_it_is():
    page = (ROOT / "docs" / "check.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `([a-z-]+)` \| (error|warning|note) \| (.*?) \| (.*?) \| (.*?) \|$", page, re.M)
    assert rows == [
        (rule.name, rule.severity, rule.summary, rule.retail, rule.ace or rule.ace_as_sender)
        for rule in RULES.values()
    ]


def test_a_correct_session_has_no_fault_whatever_the_capture_lacks(wire):
    wire.play()
    wire.talk("x" * 1000)
    wire.leave()
    wire.server.ack(wire.client.sequence)
    whole = wire.datagrams
    parts = [[each for each in whole if (each.source == CLIENT) == side] for side in (True, False)]
    parts.append([each for each in whole if SERVER in (each.source, each.destination)])
    for index in range(len(whole)):
        parts += [whole[index:], whole[:index], whole[:index] + whole[index + 1 :]]
    assert [found for part in parts for found in findings_in(part) if found.severity != "note"] == []


def test_a_reused_key_word_is_a_slip(wire):
    wire.play()
    wire.talk(key_word=wire.client.sent[wire.client.sequence]["key_word"])
    assert faults(wire) == [("key-stream-slipped", "error")]


def test_small_skips_add_up_to_a_slip(wire):
    wire.play()
    for _ in range(3):
        wire.client.skip_keys(100)
        wire.talk()
    assert faults(wire) == [("key-word-skipped", "warning")] * 2 + [("key-stream-slipped", "error")]


def test_a_first_packet_with_sequence_1(wire):
    wire.client.sequence = 0
    wire.log_in()
    assert faults(wire) == [("first-packet-sequence", "error")]


def test_a_first_message_with_sequence_2(wire):
    wire.client.next_fragment = 2
    wire.log_in()
    wire.idle(2)
    assert faults(wire) == [("first-fragment-sequence", "error")]


def test_a_lone_ack_must_not_take_a_sequence(wire):
    wire.play()
    wire.client.sequence += 1
    wire.client.ack(2)
    wire.talk()
    assert faults(wire) == [("sequence-gap", "error")]


def test_a_client_that_rejects_a_request_leaves_the_gap_open(wire):
    wire.play()
    wire.talk(lost=True)
    lost = wire.client.sequence
    wire.talk()
    wire.server.nak(lost)
    wire.client.clear(reject_retransmit={"sequences": [lost]})
    wire.wait(4)
    wire.server.ack(lost - 1)
    assert faults(wire) == [("sequence-gap", "error")]


def test_a_server_that_ignores_a_request_is_blamed(wire):
    wire.play()
    wire.client.ack(2)
    wire.client.nak(3)
    wire.wait(4)
    wire.client.nak(3)
    wire.server.ack(wire.client.sequence)
    assert [(found.rule, found.side) for found in wire.findings() if found.severity == "error"] == [
        ("nak-unanswered", "server")
    ]


def test_a_changed_count_is_a_conflict(wire):
    wire.play()
    wire.client.send(wire.client.fragment(bytes(448), 3, 2, 0))
    wire.client.send(wire.client.fragment(bytes(448), 3, 3, 1))
    wire.idle(4)
    assert faults(wire) == [("conflicting-fragments", "error")]


def test_the_first_packet_is_due_sooner_than_later_ones(wire):
    wire.connect()
    wire.wait(16)
    wire.client.ack(2)
    assert faults(wire) == [("client-silent", "error")]


def test_a_silence_that_the_server_sits_out_is_only_a_warning(wire):
    transport_cases.client_silent(wire, True)
    wire.idle(2)
    assert faults(wire) == [("client-silent", "warning")]


def test_a_teleport_needs_another_login_complete(wire):
    wire.play()
    wire.server.message(words(0xF751, 1), 10)
    teleport = wire.frame
    wire.idle(62)
    errors = [found for found in wire.findings() if found.severity == "error"]
    assert [(found.rule, found.frame) for found in errors] == [("login-complete-missing", teleport)]


def test_a_log_off_with_another_id(wire):
    wire.play()
    wire.client.message(words(0xF653, GREYED), 4)
    assert faults(wire) == [("log-off-without-id", "error")]


def test_a_character_may_enter_again_after_logging_off(wire):
    wire.play()
    wire.log_off()
    wire.logged_off()
    wire.ask()
    wire.choose()
    wire.announce()
    wire.actions = 0
    wire.action(0x00A1)
    wire.leave()
    assert [found.rule for found in wire.findings()] == ["ace-fragment-id"]


def test_a_new_login_from_the_same_socket_shows_a_missing_disconnect(wire):
    wire.log_in()
    wire.wait(3)
    wire.reset(seed=0x1000)
    wire.log_in()
    assert faults(wire) == [("disconnect-missing", "warning")]


def test_a_capture_that_was_joined_to_a_later_one_lacks_no_disconnect(wire):
    wire.play()
    wire.wait(600)
    wire.reset(("10.0.0.9", 9000), seed=0x1000)
    wire.log_in()
    assert faults(wire) == []


@pytest.mark.parametrize("on_both", [True, False])
def test_disconnect_is_due_on_each_connection(wire, on_both):
    wire.log_in()
    world = (SERVER[0], 9004)
    referral = {"cookie": COOKIE, "server": {"address": world[0], "port": world[1]}, "server_id": 2}
    wire.server.send(headers={"referral": referral})
    logon = wire.client
    wire.reset(world, seed=0x1000)
    wire.client.raw(headers={"world_login_request": {"cookie": COOKIE}})
    wire.offer()
    wire.respond()
    wire.accept()
    wire.disconnect()
    if on_both:
        logon.raw(flags=DISCONNECT, id=CLIENT_ID)
    wire.wait(1)
    wire.server.ack(1)
    assert faults(wire) == [("disconnect-missing", "warning")] * (not on_both)


@pytest.mark.parametrize(
    ("sender", "data", "expected"),
    [
        ("client", event(0x01C7, words(0)), ("wrong-direction", "error")),
        ("client", words(0xF7B1, 2, 0xF7C8), ("wrong-envelope", "error")),
        ("client", words(0xF7B1, 2), ("missing-bytes", "error")),
        ("client", b"\x01", ("missing-bytes", "error")),
        ("client", words(0xF7B1, 2, 0x002C, 99_999), ("unknown-enum-value", "warning")),
        ("server", words(0x01C7, 0), ("wrong-envelope", "warning")),
        ("server", words(0xF7C8), ("wrong-direction", "error")),
        ("server", words(0xF746, PLAYER)[:6], ("missing-bytes", "error")),
    ],
)
def test_misshapen_messages(wire, sender, data, expected):
    wire.play()
    getattr(wire, sender).message(data, 3 if sender == "client" else 10 if data[:1] == b"\x46" else 9)
    assert faults(wire) == [expected]


@pytest.mark.parametrize(("actions", "is_fault"), [(1, False), (6, True)])
def test_playing_in_portal_space_until_the_disconnect(wire, actions, is_fault):
    wire.arrive()
    for _ in range(actions):
        wire.talk()
    wire.disconnect()
    assert (("login-complete-missing", "error") in faults(wire)) == is_fault


def test_a_late_packet_from_before_the_captures_start_is_no_reuse_of_its_number(wire):
    wire.play()
    wire.datagrams.clear()
    late = wire.client.sequence + 1
    for lost in (True, False, False):
        wire.actions += 1
        wire.client.message(words(0xF7B1, wire.actions, 0x01E9), 3, lost=lost)
    wire.client.resend(late)
    wire.idle(4)
    assert faults(wire) == []
