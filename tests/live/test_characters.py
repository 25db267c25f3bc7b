"""Replays that create, delete and restore characters, or start in another place."""

import pytest

from acdissect.conformance.diff import Options
from acdissect.conformance.landblocks import Copies
from tests.live.network import START
from tests.live.sessions import (
    PLAYER,
    SAMPLE,
    edited,
    hold,
    listing,
    messages_of,
    named,
    never,
    script,
    simulate,
    summary,
    with_other_ids,
)
from tests.support import RETAIL, SHARED, needs_shared
from tests.support import run as command

pytestmark = needs_shared

CREATE, VERDICT, ENTER = (
    "Character_SendCharGenResult",
    "Character_CharGenVerificationResponse",
    "Login_SendEnterWorld",
)
MARLOWE = 0x501417CA


def academy(last_frame):
    """The recording asks for Fernwalker, is refused, and creates Marlowe."""
    return [one for one in messages_of(RETAIL) if one.frame <= last_frame]


def on_account(*names, last_frame=500):
    return [*script(listing(*enumerate(names, PLAYER))), *academy(last_frame)]


def name_in_use(server):
    @server.on("message_in", CREATE)
    def refuse(event):
        for _ in range(2):
            event.client.send(VERDICT, {"result": "name_in_use"})
        return False


def test_a_restore_names_the_live_character():
    recorded = messages_of(SHARED / "full-ace" / "restore.pcapng")
    run = simulate(recorded, with_other_ids(recorded), speed=0, allow_delete=True)
    (restore,) = named(run.sent, "Admin_SendAdminRestoreCharacter")
    assert restore.fields == {"object_id": 0x50A5A501, "name": "", "account": ""}
    assert summary(run.report) == []


def test_a_restore_is_held_back_with_its_deletion():
    run = simulate(messages_of(SHARED / "full-ace" / "restore.pcapng"), speed=0)
    assert [one.frame for one in run.report.held_back] == [10, 16] and summary(run.report) == []


def test_a_slow_verdict_is_waited_for_and_a_refused_creation_is_held_back():
    run = simulate(academy(500), on_account("Ann"), hold(VERDICT, 8), speed=0, allow_create=True)
    assert [one.fields["name"] for one in named(run.sent, CREATE)] == ["Marlowe"]
    assert [one.frame for one in run.report.held_back] == [447]
    assert named(run.sent, ENTER)[0].fields["object_id"] == MARLOWE


@pytest.mark.parametrize(
    ("setup", "complaint"),
    [(name_in_use, "refused to create Marlowe (name in use)"), (never(VERDICT), "verdict on the creation")],
)
def test_no_other_character_stands_in_for_one_that_was_not_created(setup, complaint):
    run = simulate(academy(500), on_account("Ann"), setup, speed=0, allow_create=True)
    assert complaint in run.failure and named(run.sent, ENTER) == []


def test_a_namesake_from_an_earlier_run_is_played_with_a_warning():
    run = simulate(academy(500), on_account("Ann", "Marlowe"), name_in_use, speed=0, allow_create=True)
    assert named(run.sent, ENTER)[0].fields["object_id"] == PLAYER + 1
    assert "the account's own Marlowe" in run.report.notes[0]


def test_a_refused_entry_is_no_difference():
    assert summary(simulate(messages_of(SHARED / "faults" / "retry-enter.pcap"), speed=0).report) == []


def test_a_copy_of_the_landblock_is_mapped_both_ways():
    recorded = academy(620)
    run = simulate(recorded, list(map(Copies(0x7303, 0x7202).swapped, recorded)), speed=0, allow_create=True)
    assert {one.fields["position"]["cell_id"] >> 16 for one in run.sent if "position" in one.fields} == {
        0x7202
    }
    assert 0x77202030 in {one.fields["object_id"] for one in named(run.sent, "Item_Appraise")}
    assert summary(run.report) == [] and not [line for line in run.server.lines if "did not expect" in line]
    (note,) = run.report.notes
    assert "0x7202, a copy of the recording's 0x7303" in note


@pytest.mark.parametrize(("cell_id", "warns"), [(0xA9B40019, False), (0xA9B50019, True)])
def test_a_character_that_is_elsewhere_is_told_the_way(cell_id, warns):
    def move(copy):
        if copy.name == "Item_CreateObject" and copy.fields["weenie"]["name"] == "Wren":
            copy.fields["physics"]["position"]["cell_id"] = cell_id

    run = simulate(messages_of(SAMPLE), [edited(one, move) for one in messages_of(SAMPLE)], speed=0)
    line = "@teleloc 0xA9B40019 [80.000000 10.000000 94.000000] 1.000000 0.000000 0.000000 0.000000"
    assert [note.endswith(line) for note in run.report.notes] == [True] * warns


def test_a_log_off_may_take_as_long_as_after_a_fight_with_a_player():
    run = simulate(messages_of(SAMPLE), setup=hold("Login_LogOffCharacter", 26), speed=0, timeout=1)
    assert named(run.got, "Login_LogOffCharacter")[0].time > START + 26 and run.report.notes == []


def test_a_log_off_that_is_never_answered_still_gives_a_report():
    run = simulate(messages_of(SAMPLE), setup=never("Login_LogOffCharacter"), speed=0)
    assert summary(run.report) == [("missing", "Login_LogOffCharacter", None)]
    assert run.report.notes == ["the server did not answer the log-off within 36 s"]


def test_a_launchers_ping_is_no_session_to_choose():
    path = SHARED / "faults" / "launcher-ping.pcapng"
    assert "Login_SendEnterWorld " in command("replay", path, "--dry-run").stdout
    assert command("diff", path, path).exit_code == 0


@pytest.mark.parametrize("landblock", [0x7303, 0x7202, 0x8602])
def test_a_noise_run_counts_in_whichever_copy_it_was_played(landblock):
    def rename(copy):
        if copy.name == "Item_CreateObject" and copy.fields["object_id"] == 0x7730303E:
            copy.fields["weenie"]["icon_id"] += 1

    recorded = academy(500)
    changed = [edited(one, rename) if one.name == "Item_CreateObject" else one for one in recorded]
    served, noise = (list(map(Copies(0x7303, one).swapped, changed)) for one in (0x7202, landblock))
    run = simulate(recorded, served, options=Options(noise=(noise,)), speed=0, allow_create=True)
    assert summary(run.report) == [] and [one.path for one in run.report.chance] == ["weenie.icon_id"]


def test_only_fixtures_change_their_ids_between_copies():
    ids = [0x77303030, 0x77202001, 0x7A9B4021, 0x87303030, 0x57202001]
    assert list(map(Copies(0x7303, 0x7202).swap_id, ids)) == [0x77202030, 0x77303001, *ids[2:]]


RESTORING = SHARED / "full-ace" / "restore.pcapng"


def test_no_other_character_is_played_after_a_refused_restore():
    def refuse(server):
        @server.on("message_in", "Admin_SendAdminRestoreCharacter")
        def answer(event):
            event.client.send(VERDICT, {"result": "name_in_use"})
            return False

    def with_main(fields):
        fields["active"].append({"guid": 0x50000077, "name": "Main", "seconds_greyed_out": 0})
        del fields["num_active"]

    recorded = messages_of(RESTORING)
    served = [
        edited(one, lambda copy: with_main(copy.fields)) if one.name == "Login_LoginCharacterSet" else one
        for one in recorded
    ]
    run = simulate(recorded, served, refuse, speed=0, allow_delete=True)
    assert "has not made Aldric Wick available" in str(run.failure) and named(run.sent, ENTER) == []


@pytest.mark.parametrize(("frames", "entries"), [((90, 90), 1), ((21, 110), 1), ((10, 12), 0)])
def test_frames_of_one_stay_are_compared_with_that_stay_alone(frames, entries):
    run = simulate(messages_of(RESTORING), speed=0, allow_delete=True, frames=(frames,))
    assert (summary(run.report), len(named(run.sent, ENTER))) == ([], entries)
