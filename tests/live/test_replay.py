"""Replays on a simulated clock."""

import pytest

from acdissect.conformance.diff import Options
from acdissect.conformance.diff.baseline import fingerprint
from acdissect.conformance.diff.ignoring import parse_ignore
from acdissect.errors import AcdissectError
from acdissect.live import supplied
from acdissect.live.recorded.recording import Recording
from acdissect.live.replay.plan import Plan
from acdissect.live.replay.schedule import Settings
from acdissect.transport import flags as flag
from tests.live.network import CLIENT, START, Network, lose_once
from tests.live.sessions import (
    PLAYER,
    SAMPLE,
    disconnects,
    edited,
    hold,
    listing,
    messages_of,
    named,
    never,
    other_id,
    script,
    simulate,
    summary,
    with_other_ids,
)
from tests.support import RETAIL, needs_shared, shared_files

SESSION = messages_of(SAMPLE)
RAT = 0x80001003


def changed(name, edit, messages=SESSION):
    return [edited(one, lambda copy: edit(copy.fields)) if one.name == name else one for one in messages]


def test_unedited_messages_go_out_byte_for_byte():
    run = simulate(SESSION)
    assert summary(run.report) == []
    recorded = [(one.data, one.queue) for one in SESSION if one.direction == "c2s"]
    assert [(one.data, one.queue) for one in run.sent] == recorded
    assert run.report.sent == len(recorded)


def test_the_run_ends_with_log_off_its_answer_and_disconnect():
    run = simulate(SESSION, setup=hold("Login_LogOffCharacter", 6), speed=0, timeout=1)
    (answer,) = named(run.got, "Login_LogOffCharacter")
    last = run.network.packets(CLIENT)[-1]
    assert last.flags == flag.DISCONNECT and last.time >= answer.time > START + 6


@pytest.mark.parametrize(("speed", "seconds"), [(1, 26.3), (10, 2.63)])
def test_speed_divides_the_pauses(speed, seconds):
    sent = simulate(SESSION, speed=speed).sent
    assert sent[-1].time - sent[2].time == pytest.approx(seconds, abs=0.1)


def test_ids_and_the_account_become_the_live_ones():
    run = simulate(SESSION, with_other_ids(SESSION, str.upper), speed=0)
    assert summary(run.report) == []
    assert named(run.sent, "Login_SendEnterWorld")[0].fields == {"object_id": 0x50A5A401, "account": "SAMPLE"}
    assert {one.fields["object_id"] for one in named(run.sent, "Combat_TargetedMeleeAttack")} == {0x80A5B503}
    assert not [line for line in run.server.lines if "did not expect" in line]


@pytest.mark.parametrize("name", ["Login_SendEnterWorld", "Login_LogOffCharacter"])
@pytest.mark.parametrize("stray", [0, 0x50000100])
def test_entering_and_leaving_name_the_live_character_whatever_was_recorded(name, stray):
    recorded = changed(name, lambda fields: fields and fields.update(object_id=stray))
    run = simulate(recorded, with_other_ids(SESSION), speed=0)
    assert named(run.sent, name)[0].fields["object_id"] == 0x50A5A401 and summary(run.report) == []


def test_an_edited_message_keeps_its_surplus_bytes():
    recorded = [one.with_data(one.data + b"more") if one.name == "Item_Appraise" else one for one in SESSION]
    (sent,) = named(simulate(recorded, with_other_ids(SESSION), speed=0).sent, "Item_Appraise")
    assert sent.data[12:] == other_id(0x80001001).to_bytes(4, "little") + b"more"


def test_movement_repeats_the_live_counters():
    def relog(copy):
        counters = copy.fields.get("physics", copy.fields)
        if "instance_sequence" in counters:
            counters["instance_sequence"] += 40

    served = [edited(message, relog) for message in SESSION]
    recorded = named(SESSION, "Movement_MoveToState")[0].fields
    sent = named(simulate(SESSION, served).sent, "Movement_MoveToState")[0].fields
    assert sent == recorded | {"instance_sequence": recorded["instance_sequence"] + 40}


def test_a_confirmation_waits_for_its_question_and_repeats_its_context():
    def dialogue(context):
        return script(
            ("c2s", "Character_TeleToLifestone"),
            (
                "s2c",
                "Character_ConfirmationRequest",
                {"confirmation_type": 1, "context": context, "text": "Sure?"},
            ),
            (
                "c2s",
                "Character_ConfirmationResponse",
                {"confirmation_type": 1, "context": context, "accepted": True},
            ),
        )

    run = simulate(dialogue(5), dialogue(91), hold("Character_ConfirmationRequest", 7), speed=0)
    assert named(run.sent, "Character_ConfirmationResponse")[0].fields["context"] == 91
    run = simulate(dialogue(5), setup=never("Character_ConfirmationRequest"), speed=0)
    assert ("skipped", "Character_ConfirmationResponse", None) in summary(run.report)


@pytest.mark.parametrize(
    ("answer", "action", "delay"),
    [
        ("Login_EnterGame_ServerReady", "Login_SendEnterWorld", 7),
        ("Login_CreatePlayer", "Character_LoginCompleteNotification", 7),
        ("Effects_PlayerTeleport", "Character_LoginCompleteNotification", 7),
        ("Item_CreateObject", "Item_Appraise", 7),
        ("Vendor_VendorInfo", "Vendor_Buy", 7),
        ("Item_SetAppraiseInfo", "Combat_ChangeCombatMode", 1),
    ],
)
def test_an_action_waits_for_its_cause(answer, action, delay):
    run = simulate(SESSION, setup=hold(answer, delay), speed=0)
    sent = named(run.sent, action)
    assert sent[0 if delay == 1 else -1].time >= named(run.got, answer)[0].time > START + delay
    assert len(sent) == len(named(SESSION, action))


def test_login_complete_waits_for_what_the_player_carries():
    run = simulate(SESSION, setup=hold("Item_CreateObject", 1), speed=0)
    assert named(run.sent, "Character_LoginCompleteNotification")[0].time > START + 1


def test_a_teleport_that_the_recording_lacks_is_completed_too():
    def setup(server):
        teleport = {"teleport_sequence": 9}
        server.on("message_in", "Talk")(lambda event: event.client.send("Effects_PlayerTeleport", teleport))

    run = simulate(SESSION, setup=setup)
    assert len(named(run.sent, "Character_LoginCompleteNotification")) == 3
    numbers = [one.envelope["action_sequence"] for one in run.sent if one.envelope]
    assert numbers == list(range(numbers[0], numbers[0] + len(numbers)))


WITHOUT_RAT = [one for one in SESSION if one.name != "Item_CreateObject" or one.fields["object_id"] != RAT]


def test_an_action_whose_object_never_appears_is_skipped_and_reported():
    run = simulate(SESSION, WITHOUT_RAT, speed=0, timeout=5)
    attack = ("skipped", "Combat_TargetedMeleeAttack", None)
    assert summary(run.report) == [("missing", "Item_CreateObject", None), attack, attack]
    assert "0x80001003" in run.report.differences[1].note
    assert not named(run.sent, attack[1]) and named(run.sent, "Train_TrainAttribute")
    assert run.ended < START + 9  # the rat is waited for once


def test_stop_on_mismatch_logs_off_there():
    run = simulate(SESSION, WITHOUT_RAT, speed=0, stop_on_mismatch=True)
    assert [one.name for one in run.sent[-2:]] == ["Combat_ChangeCombatMode", "Login_LogOffCharacter"]
    assert run.report.stopped and len(run.report.differences) == 2 and disconnects(run) == [CLIENT]


def test_a_baseline_and_ignores_cover_skipped_actions():
    known = tuple(map(fingerprint, simulate(SESSION, WITHOUT_RAT, speed=0).report.differences))
    report = simulate(SESSION, WITHOUT_RAT, speed=0, options=Options(baseline=known)).report
    assert (report.differences, len(report.known)) == ([], 3)
    report = simulate(
        SESSION, WITHOUT_RAT, speed=0, options=Options(ignores=(parse_ignore("skipped"),))
    ).report
    assert summary(report) == [("missing", "Item_CreateObject", None)]


def test_a_baseline_knows_a_skipped_action_by_its_object():
    def rename(fields):
        if fields["object_id"] == RAT:
            fields["weenie"]["name"] = "Stoat"

    known = tuple(map(fingerprint, simulate(SESSION, WITHOUT_RAT, speed=0).report.differences))
    stoat = changed("Item_CreateObject", rename)
    report = simulate(stoat, WITHOUT_RAT, speed=0, options=Options(baseline=known)).report
    assert summary(report).count(("skipped", "Combat_TargetedMeleeAttack", None)) == 2


def test_a_missing_and_an_extra_answer_have_their_causes():
    def setup(server):
        never("Item_SetAppraiseInfo")(server)
        server.on("message_in", "Train_*")(lambda event: event.client.send("PopUpString", {"text": "!"}))

    found = simulate(SESSION, setup=setup).report.differences
    assert [(one.kind, one.name, one.cause.name) for one in found] == [
        ("missing", "Item_SetAppraiseInfo", "Item_Appraise"),
        ("extra", "Communication_PopUpString", "Train_TrainAttribute"),
    ]


def test_frames_choose_the_actions_but_not_the_lifecycle():
    run = simulate(SESSION, frames=(range(56, 57),))
    assert [one.name for one in run.sent[2:]] == [
        "Login_SendEnterWorldRequest",
        "Login_SendEnterWorld",
        "Character_LoginCompleteNotification",
        "Item_Appraise",
        "Login_LogOffCharacter",
    ]
    assert summary(run.report) == [] and run.report.compared == (1, 1)
    with pytest.raises(AcdissectError, match="nothing in those frames"):
        Plan(Recording(SESSION), Settings(frames=(range(900, 999),)))


def test_a_recording_that_starts_mid_session_gets_a_whole_lifecycle():
    run = simulate([one for one in SESSION if 24 <= one.frame <= 57], SESSION)
    assert [one.name for one in run.sent[:6]] == [one.name for one in SESSION if one.direction == "c2s"][:6]
    assert run.sent[-1].name == "Login_LogOffCharacter" and summary(run.report) == []


def test_two_entries_are_both_replayed():
    again = [one.with_data(one.data) for one in SESSION if one.frame >= 12]
    for message in again:
        message.frame, message.sequence, message.time = (
            message.frame + 100,
            message.sequence + 100,
            message.time + 60,
        )
    run = simulate([*SESSION, *again], speed=0)
    assert len(named(run.sent, "Login_SendEnterWorld")) == 2 and summary(run.report) == []


RISKY = script(
    listing((PLAYER, "Ann"), (PLAYER + 1, "Bob")),
    ("c2s", "Character_CharacterDelete", {"account": "acc", "slot": 1}),
    ("c2s", "Login_SendEnterWorld", {"object_id": PLAYER, "account": "acc"}),
    ("c2s", "Communication_Talk", {"text": "@smite all"}),
    ("c2s", "Communication_Talk", {"text": "mail me @ home"}),
)


def test_a_last_answer_that_was_lost_does_not_pass_for_missing():
    recorded = script(
        listing((PLAYER, "Ann")),
        ("c2s", "Character_CharacterDelete", {"account": "acc", "slot": 0}),
        ("s2c", "Character_CharacterDelete"),
    )
    network = Network(tamper=lose_once(lambda packet: packet.payload.endswith(recorded[-1].data)))
    late = hold("Character_CharacterDelete", 0.35)  # after the probe that confirms the request
    run = simulate(recorded, setup=late, network=network, speed=0, allow_delete=True)
    assert summary(run.report) == [] and network.packets(flag=flag.RETRANSMISSION)


def test_deletions_and_commands_are_held_back_unless_allowed():
    run = simulate(RISKY)
    assert [one.frame for one in run.report.held_back] == [2, 4] and summary(run.report) == []
    assert not any(b"@smite" in one.payload or b"\x55\xf6\0\0" in one.payload for one in run.network.wire)
    run = simulate(RISKY, allow_delete=True, allow_commands=True)
    assert run.report.held_back == [] and len(named(run.sent, "Communication_Talk")) == 2


@pytest.mark.parametrize(("names", "slots"), [(["+Bob", "Cy", "Ann"], [0]), (["Ann", "Cy"], [])])
def test_a_deletion_goes_by_the_name_and_never_hits_another_character(names, slots):
    served = [*script(listing(*enumerate(names, PLAYER))), *RISKY[1:]]
    run = simulate(RISKY, served, allow_delete=True)
    assert [one.fields["slot"] for one in named(run.sent, "Character_CharacterDelete")] == slots


@pytest.mark.parametrize(("wanted", "entered"), [(None, PLAYER + 1), ("cy", PLAYER + 2)])
def test_the_character_is_the_named_one_or_the_first_available(wanted, entered):
    *head, fields = listing(*enumerate(["Ann", "Bob", "+Cy"], PLAYER))
    fields["active"][0]["seconds_greyed_out"] = 1
    run = simulate(RISKY, [*script((*head, fields)), *RISKY[1:]], character=wanted)
    assert named(run.sent, "Login_SendEnterWorld")[0].fields["object_id"] == entered


@needs_shared
@pytest.mark.parametrize(("allowed", "entered"), [(True, 0x501417CA), (False, PLAYER)])
def test_a_character_that_the_recording_just_created_comes_first(allowed, entered):
    recorded = [one for one in messages_of(RETAIL) if one.frame < 560]
    run = simulate(recorded, [*script(listing((PLAYER, "Ann"))), *recorded], speed=0, allow_create=allowed)
    assert [one.fields["account"] for one in named(run.sent, "Character_SendCharGenResult")] == [
        "acc"
    ] * allowed
    assert named(run.sent, "Login_SendEnterWorld")[0].fields["object_id"] == entered


def test_a_server_that_never_asks_about_dat_files_is_played_all_the_same():
    run = simulate(SESSION, setup=never("DDD_InterrogationMessage"), speed=0)
    assert {name for _, name, _ in summary(run.report)} == {"DDD_InterrogationMessage", "DDD_OnEndDDD"}


@pytest.mark.parametrize(("recorded", "claimed"), [(2051, 2072), (2080, 2080)])
def test_iterations_older_than_any_servers_are_not_claimed(recorded, claimed):
    def patch(fields):
        fields["files"][0]["iterations"] = {"total": recorded, "runs": [{"first": 1, "length": recorded}]}

    run = simulate(changed("DDD_InterrogationResponseMessage", patch), speed=0)
    assert supplied.iterations_in(run.sent[0])["portal"] == claimed and summary(run.report) == []


@needs_shared
@pytest.mark.parametrize(
    "path",
    [*shared_files("original-client/*.pcap"), *shared_files("pairs/*"), *shared_files("ace/[a-p]*.pcap*")],
)
def test_every_real_recording_replays_against_itself(path):
    run = simulate(messages_of(path), speed=0)
    assert summary(run.report) == [] and min(run.report.compared) >= 4


@pytest.mark.parametrize("text", [" @smite all", "\t@smite all"])
def test_white_space_does_not_get_a_command_past_the_guard(text):
    run = simulate(changed("Communication_Talk", lambda fields: fields.update(text=text), RISKY))
    assert named(run.sent, "Communication_Talk") == [] and len(run.report.held_back) == 3


def test_a_command_too_damaged_to_read_is_held_back():
    recorded = [one.with_data(one.data[:-4]) if b"@smite" in one.data else one for one in RISKY]
    run = simulate(recorded)
    assert not any(b"@smite" in one.payload for one in run.network.wire) and len(run.report.held_back) == 2


def test_a_character_that_does_not_await_deletion_is_not_restored():
    restore = "Admin_SendAdminRestoreCharacter"
    request = ("c2s", restore, {"object_id": PLAYER + 1, "name": "", "account": ""})
    enter = ("c2s", "Login_SendEnterWorld", {"object_id": PLAYER, "account": "acc"})
    run = simulate(script(listing((PLAYER, "Ann"), (PLAYER + 1, "Bob")), request, enter))
    assert named(run.sent, restore) == [] and summary(run.report) == [("skipped", restore, None)]
