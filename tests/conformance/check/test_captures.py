import json
import random
from functools import cache

import pytest

from acdissect.capture import open_captures
from tests.conformance.check.wire import Wire, findings_in, words
from tests.support import CAPTURES, RETAIL, SHARED, needs_shared, shared_files

pytestmark = needs_shared


@cache
def datagrams(path):
    return [each for file in open_captures(str(path), lambda text: None) for each in file.datagrams()]


def errors(part):
    return [(found.rule, found.frame) for found in findings_in(part) if found.severity == "error"]


def test_retail_has_no_finding_at_all():
    assert findings_in(datagrams(RETAIL)) == []


@pytest.mark.parametrize(
    "path",
    [
        each
        for pattern in ("original-client/*", "ace/*.pcap*", "pairs/*", "forms/every*", "damaged/snaplen*")
        for each in shared_files(pattern)
        if each.id not in ("corrupted.pcapng", "faulty.pcapng")
    ],
)
def test_sound_captures_have_no_error(path):
    assert errors(datagrams(path)) == []


@pytest.mark.parametrize(
    "name",
    ["ace/lossy.pcapng", "ace/reconnect.pcap", "pairs/honest.pcapng", "original-client/enter-world.pcap"],
)
def test_nobody_is_blamed_for_what_a_capture_lacks(name):
    whole, chance = datagrams(CAPTURES / name), random.Random(1)
    frames = [*range(16), *range(16, len(whole), 11)]
    parts = [part for n in frames for part in (whole[n:], whole[:n], whole[:n] + whole[n + 1 :])]
    parts += [[each for each in whole if chance.random() > 0.2] for _ in range(5)]
    parts += [[each for each in whole if (each.source[1] in (9000, 9001)) == side] for side in (True, False)]
    parts.append([each for each in whole if 9000 in (each.source[1], each.destination[1])])
    assert [error for part in parts for error in errors(part)] == []


def test_retail_may_start_or_stop_anywhere():
    whole = datagrams(RETAIL)
    # Around entering, the changes of server and the losses, and at even steps.
    frames = [*range(455, 482, 2), 1264, 1266, 1274, 2092, 2738, 7569, 7573, 7574, *range(40, 8989, 640)]
    parts = [part for n in frames for part in (whole[n - 1 : n + 120], whole[max(n - 120, 0) : n])]
    assert [error for part in parts for error in errors(part)] == []


def test_the_faulty_client_has_its_five_mistakes_found_and_no_other():
    findings = findings_in(datagrams(CAPTURES / "pairs" / "faulty.pcapng"))
    assert sorted((found.frame, found.rule, found.name) for found in findings if found.name) == [
        (7, "dat-interrogation-unanswered", "DDD_InterrogationResponseMessage"),
        (7, "wrong-queue", "Login_SendEnterWorldRequest"),
        (9, "wrong-queue", "Login_SendEnterWorld"),
        (10, "login-complete-early", "Character_LoginCompleteNotification"),
        (44, "trailing-bytes", "Train_TrainAttribute"),
        (48, "trailing-bytes", "Combat_TargetedMeleeAttack"),
        (48, "unknown-enum-value", "Combat_TargetedMeleeAttack"),
    ]
    assert {found.severity for found in findings if not found.name} == {"note"}


def test_the_errors_are_the_packets_that_ace_refused():
    truth = json.loads((CAPTURES / "ace" / "corrupted.truth.json").read_text(encoding="utf-8"))
    rules = {"bad-checksum": "bad-checksum", "unparsable": "malformed-packet"}
    refused = [row for row in truth["datagrams"] if row.get("ace_verdict") in rules]
    assert len(refused) == 7
    found = errors(datagrams(CAPTURES / "ace" / "corrupted.pcapng"))
    assert found == [(rules[row["ace_verdict"]], row["frame"]) for row in refused]


def test_seven_known_mistakes_need_no_reference():
    def is_caught(text):
        wire = Wire()
        wire.play()
        data = bytes.fromhex(text)
        wire.client.message(data[:4] + words(2) + data[8:], 3)
        return any(found.frame == wire.frame for found in wire.findings() if found.severity == "error")

    text = (SHARED / "protocol" / "client-mistakes.jsonl").read_text(encoding="utf-8")
    lines = [json.loads(line) for line in text.splitlines()]
    assert len(lines) == 9
    assert not any(is_caught(line["right_hex"]) for line in lines)
    missed = [line["name"] for line in lines if not is_caught(line["wrong_hex"])]
    assert missed == ["combat_mode_magic_is_4", "tell_fields_swapped"]


def faults_in(path):
    return [found for found in findings_in(datagrams(path)) if found.severity != "note"]


@pytest.mark.parametrize(
    ("name", "rule", "frame", "words_in_it"),
    [
        ("counter-echo", "counter-not-echoed", 48, "instance_sequence is 0, and the server gave 1"),
        ("counter-server", "wrong-instance", 23, "created as instance 2"),
        ("event-sequence", "event-sequence", 50, "no event has the number 3"),
        ("table-order", "table-order", 37, "in the order of their keys"),
        ("padding", "padding-not-zero", 81, "At offset 6"),
        ("big-datagram", "oversized-packet", 37, "824 bytes"),
        ("login-complete", "login-complete-missing", 16, "the next trip"),
        ("refused-enter", "refused", 15, "character_in_world"),
        ("bad-nak", "malformed-packet", 36, "At offset 20, request_retransmit.num_sequences is 9"),
        ("ack-advances", "sequence-gap", 10, "A lone ack took"),
    ],
)
def test_a_planted_fault_is_all_that_is_found(name, rule, frame, words_in_it):
    faults = faults_in(SHARED / "faults" / f"{name}.pcap")
    first = min(faults, key=lambda found: found.frame)
    assert ({found.rule for found in faults}, first.frame) == ({rule}, frame)
    assert words_in_it in first.what


def test_a_teleport_counter_that_is_not_followed_is_named_too():
    whats = {found.what for found in faults_in(SHARED / "faults" / "counter-echo.pcap")}
    assert "teleport_sequence is 0, and the server gave 1." in whats


def test_overtaking_is_a_note():
    for name, expected in (("overtaken", [(38, "note")]), ("overtaken.ref", [])):
        findings = findings_in(datagrams(SHARED / "faults" / f"{name}.pcap"))
        assert [(found.frame, found.severity) for found in findings if found.rule == "overtaken"] == expected


def test_the_sloppy_client_has_its_five_faults_found():
    faults = faults_in(SHARED / "faults" / "sloppy-client.pcap")
    rules = {"counter-not-echoed", "never-on-ground", "not-upright", "out-of-range"}
    assert {(found.rule, found.side) for found in faults} == {(rule, "client") for rule in rules}
    in_percent = {found.name for found in faults if "percentage" in found.what}
    assert in_percent == {"Movement_Jump", "Combat_TargetedMeleeAttack"}
    assert any("written as x, y, z, w" in found.what for found in faults)


def test_a_launchers_ping_has_no_finding():
    findings = findings_in(datagrams(SHARED / "faults" / "launcher-ping.pcapng"))
    assert {found.session for found in findings} == {1}


@pytest.mark.parametrize(
    "name",
    [
        *("faults/counter-echo.ref.pcap", "faults/table-order.ref.pcap", "faults/retail-late.pcap"),
        *("full-ace/town.pcapng", "full-ace/fight.pcapng", "full-ace/replay-retail.pcapng"),
        *("captures/ace/multifragment.pcapng", "captures/ace/lossy-client-view.pcapng"),
        "captures/original-client/enter-world.pcap",
    ],
)
def test_honest_play_has_no_warning_even_if_the_capture_drops_packets(name):
    whole, chance = datagrams(SHARED / name)[:3000], random.Random(1)
    for part in (whole, [each for each in whole if chance.random() > 0.05]):
        assert [(found.rule, found.frame) for found in findings_in(part) if found.severity != "note"] == []
