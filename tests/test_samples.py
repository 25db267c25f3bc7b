import json
from ipaddress import ip_address, ip_network

import pytest

import acdissect
from acdissect.transport import flags
from captures.make_samples import write_samples
from tests.support import ROOT, run

SAMPLES = ROOT / "captures"
NAMES = ["faulty-client.pcap", "lossy.pcapng", "session.pcap"]


def packets(name):
    return list(acdissect.open(SAMPLES / name).packets())


def messages(name, *types):
    return list(acdissect.open(SAMPLES / name).messages(*types))


def test_the_committed_files_are_what_the_script_writes(tmp_path):
    write_samples(tmp_path)
    assert sorted(path.name for path in SAMPLES.glob("*.pcap*")) == NAMES
    for name in NAMES:
        assert (tmp_path / name).read_bytes() == (SAMPLES / name).read_bytes(), name


@pytest.mark.parametrize("name", NAMES)
def test_the_addresses_are_those_kept_for_documentation(name):
    networks = [ip_network("192.0.2.0/24"), ip_network("203.0.113.0/24")]
    for host in {packet.source[0] for packet in packets(name)}:
        assert any(ip_address(host) in network for network in networks)


def test_the_session_is_faultless_from_login_to_disconnect():
    found = packets("session.pcap")
    assert {packet.checksum for packet in found} == {"valid"}
    assert {message.status for message in messages("session.pcap")} == {"ok"}
    assert [packet.flags for packet in (*found[:3], found[-1])] == [0x10000, 0x40000, 0x80000, 0x8000]
    headers = {name for packet in found for name in packet.optional_headers()}
    assert headers >= {"ack_sequence", "time_sync", "echo_request", "echo_response", "flow"}
    assert any(len(blob.frames) > 1 for packet in found for blob in packet.blobs)


def test_check_has_nothing_to_say_of_the_session():
    assert json.loads(run("check", SAMPLES / "session.pcap", "--json").stdout)["findings"] == []


def test_the_session_tells_its_story():
    story = [
        *("DDD_InterrogationResponseMessage", "Login_SendEnterWorldRequest", "Login_SendEnterWorld"),
        *("Login_CreatePlayer", "Character_LoginCompleteNotification", "Communication_TalkDirectByName"),
        *("Movement_MoveToState", "Vendor_Buy", "Item_Appraise", "Combat_TargetedMeleeAttack"),
        *("Train_TrainAttribute", "Effects_PlayerTeleport", "Character_LoginCompleteNotification"),
        "Login_LogOffCharacter",
    ]
    names = (message.name for message in messages("session.pcap"))
    assert [name for name in story if name not in names] == []  # each search goes on from the last


def test_the_character_list_has_a_greyed_out_and_a_deleted_character():
    characters = messages("session.pcap", "Login_LoginCharacterSet")[0].fields
    active = {each["name"]: each["seconds_greyed_out"] for each in characters["active"]}
    assert active == {"Old Wren": 3200, "Wren": 0}
    assert [each["name"] for each in characters["deleted"]] == ["Lost Wren"]


def test_the_faulty_client_makes_the_listed_mistakes():
    found = messages("faulty-client.pcap")
    names = [message.name for message in found]
    by_name = {message.name: message for message in found}
    assert "DDD_InterrogationResponseMessage" not in names
    assert by_name["Login_SendEnterWorldRequest"].queue == by_name["Login_SendEnterWorld"].queue == 9
    assert names.index("Character_LoginCompleteNotification") < names.index("Login_CreatePlayer")
    assert by_name["Communication_TalkDirectByName"].fields["text"] == "Maren"
    assert [(m.name, len(m.data)) for m in found if m.status != "ok"] == [("Train_TrainAttribute", 24)]
    assert {packet.checksum for packet in packets("faulty-client.pcap")} == {"valid"}


def test_the_faulty_client_has_other_ids_for_all_but_the_vendor():
    first, second = (
        {message.fields["object_id"] for message in messages(name, "Item_CreateObject")}
        for name in ("session.pcap", "faulty-client.pcap")
    )
    assert len(first) == len(second) == 7
    assert first & second == {0x7A9B4021}


def test_the_lossy_session_repairs_one_lost_and_one_corrupted_packet():
    found = packets("lossy.pcapng")
    (corrupted,) = [packet.sequence for packet in found if packet.checksum != "valid"]
    requests = [p.optional_headers() for p in found if p.flags & flags.REQUEST_RETRANSMIT]
    lost, asked_second = (
        sequence for each in requests for sequence in each["request_retransmit"]["sequences"]
    )
    assert asked_second == corrupted
    assert [p.sequence for p in found if p.flags & flags.RETRANSMISSION] == [lost, corrupted]
    assert len([p for p in found if p.direction == "s2c" and p.sequence == lost]) == 1
    assert sorted(m.data for m in messages("lossy.pcapng")) == sorted(
        m.data for m in messages("session.pcap")
    )
