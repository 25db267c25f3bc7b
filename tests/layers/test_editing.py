"""An edit to a dissected packet, down to the file."""

import pickle
import subprocess

import pytest
from scapy.layers.inet import IP, UDP
from scapy.sendrecv import sniff
from scapy.utils import rdpcap, wrpcap, wrpcapng

import acdissect
from acdissect import AcdissectError
from acdissect.layers import (
    AC,
    ACFragment,
    ACMessage,
    ACSession,
    Communication_Talk,
    Communication_TurbineChat,
    Item_CreateObject,
    Login_LoginCharacterSet,
    Login_PlayerDescription,
)
from tests.support import CAPTURES, RETAIL, ROOT, needs_shared, needs_tshark

SESSION = str(ROOT / "captures" / "session.pcap")
FORMS = ["plain.pcap", "ipv6.pcap", "aclog.pcap", "ethernet-trailer.pcap", "vlan-inbound-only.pcap"]


@pytest.fixture
def packets():
    return rdpcap(SESSION, 24)


def saved(packets, folder, write=wrpcap):
    write(str(folder / "edited"), packets)
    capture = acdissect.open(folder / "edited")
    assert {packet.checksum for packet in capture.packets()} == {"valid"}
    return capture


def tshark_rows(path, *fields):
    checks = ["-o", "ip.check_checksum:TRUE", "-o", "udp.check_checksum:TRUE"]
    command = ["tshark", "-n", "-r", path, *checks, "-T", "fields", *(f"-e{field}" for field in fields)]
    return [line.split("\t") for line in subprocess.check_output(command, text=True).splitlines()]


@pytest.mark.parametrize("write", [wrpcap, wrpcapng])
def test_edits_at_any_depth_are_saved_under_the_same_key_words(packets, tmp_path, write):
    packets[23].text = "Bye"
    packets[15][Item_CreateObject].weenie.name = "A much longer name"
    packets[15][Item_CreateObject:2].weenie["stack_size"] = 7
    packets[8][Login_LoginCharacterSet].active.pop(0)
    packets[21][AC].ack_sequence = 4
    capture = saved(packets, tmp_path, write)
    assert next(capture.messages("Talk")).data.endswith(b"\3\0Bye\0\0\0")
    wren, pyreal, *_ = (one.fields["weenie"] for one in capture.messages("CreateObject"))
    assert (wren["name"], pyreal["stack_size"]) == ("A much longer name", 7)
    assert [one["name"] for one in next(capture.messages("CharacterSet")).fields["active"]] == ["Wren"]
    assert list(capture.packets())[21].optional_headers()["ack_sequence"] == {"sequence": 4}


def test_reading_fields_changes_nothing(packets):
    packets[15][Item_CreateObject].weenie.name += ""
    packets[23].values["text"] = "a copy"
    assert [bytes(packet) for packet in packets] == [packet.original for packet in packets]


@needs_shared
@needs_tshark
@pytest.mark.parametrize("form", FORMS)
def test_tshark_finds_lengths_and_checksums_right(form, tmp_path):
    packets = rdpcap(str(CAPTURES / "forms" / form))
    edited = [number for number, packet in enumerate(packets) if Communication_Talk in packet]
    edited += [number for number, packet in enumerate(packets) if Login_LoginCharacterSet in packet]
    for number in edited:
        packet = packets[number]
        setattr(
            packet, "text" if Communication_Talk in packet else "account", "quite another length than before"
        )
    saved(packets, tmp_path)
    fields = ("frame.len", "frame.cap_len", "udp.length", "udp.checksum.status", "ip.checksum.status")
    rows = tshark_rows(tmp_path / "edited", *fields)
    assert len(edited) > 1
    for number in edited:
        length, captured, udp_length, udp_verdict, ip_verdict = rows[number]
        assert (length, int(udp_length)) == (captured, 8 + len(packets[number][AC].do_build()))
        assert (udp_verdict, ip_verdict) == ("1", "" if form == "ipv6.pcap" else "1")


def test_each_layer_builds_the_same_bytes_and_so_do_copies(packets):
    packet = packets[23]
    packet.text = "Bye"
    whole = bytes(packet)
    assert all(whole.endswith(bytes(packet[layer].copy())) for layer in (IP, UDP, AC))
    assert bytes(packet.copy()) == bytes(pickle.loads(pickle.dumps(packet))) == whole != packet.original
    assert bytes(pickle.loads(pickle.dumps(packet[AC]))) == bytes(packet[AC])


def test_a_message_can_be_replaced_and_a_fragment_added(packets, tmp_path):
    packets[23][ACMessage] = Communication_Talk(text="One, and longer than it was", action_sequence=2)
    packets[23].add_payload(ACFragment(sequence=99) / Communication_Talk(text="Two", action_sequence=3))
    assert [one.fields["text"][:3] for one in saved(packets, tmp_path).messages("Talk")] == ["One", "Two"]


@pytest.mark.parametrize("assigned_first", [False, True])
@pytest.mark.parametrize(
    ("layer", "name"), [(AC, "checksum"), (AC, "size"), (UDP, "chksum"), (IP, "chksum"), (IP, "len")]
)
def test_what_the_user_assigned_is_kept(packets, layer, name, assigned_first):
    packet = packets[23][IP]
    steps = [(packet, "text", "Bye"), (packet[layer], name, 0x123)]
    for step in reversed(steps) if assigned_first else steps:
        setattr(*step)
    start = {IP: 0, UDP: 20, AC: 28}[layer]
    assert getattr(layer(bytes(packet)[start:]), name) == 0x123


def test_the_old_checksum_can_be_kept_on_purpose(packets):
    packet = packets[23]
    packet.text, packet.checksum = "Bye", packet.checksum
    assert [one.frame for one in acdissect.open(packets).packets() if one.checksum != "valid"] == [24]


def test_sizes_that_a_program_adjusts_itself_stay_right(packets, tmp_path):
    packet = packets[23]
    packet[ACMessage].body += b"more"
    packet[ACFragment].size += 4
    packet[AC].size += 4
    packet[UDP].len += 4
    packet[IP].len += 4
    assert next(saved(packets, tmp_path).messages("Talk")).data.endswith(b"more")


def test_an_unknown_name_raises(packets):
    for layer in (AC, ACFragment, ACMessage):
        with pytest.raises(AttributeError, match="no field 'txet'"):
            packets[23][layer].txet = "Bye"
    with pytest.raises(AttributeError, match="no field 'connections'"):
        packets[8][Login_LoginCharacterSet].connections = 1  # which the next message has
    weenie = packets[15][Item_CreateObject].weenie
    with pytest.raises(AttributeError, match="did you mean name"):
        weenie.nmae = "Bye"
    weenie["nmae"] = "Bye"
    with pytest.raises(AcdissectError, match=r"weenie\.nmae: is not a field"):
        bytes(packets[15])


def test_a_value_that_would_not_reach_the_bytes_is_refused(packets):
    packets[8][Login_LoginCharacterSet].num_active = 9
    with pytest.raises(AcdissectError, match="num_active: follows from the data"):
        bytes(packets[8])
    packets[15][Item_CreateObject].weenie.value = 5
    with pytest.raises(AcdissectError, match=r"weenie\.value: cannot be written"):
        bytes(packets[15])


def test_a_faulty_message():
    trailing = ACMessage(b"\x53\xf6\0\0\7\0\0\0!")
    trailing.object_id = 8
    assert bytes(trailing) == b"\x53\xf6\0\0\x08\0\0\0!"
    cut = ACMessage(bytes(Communication_Talk(text="Hello"))[:-4])
    cut.text = "Bye"
    with pytest.raises(AcdissectError, match="was not read whole"):
        bytes(cut)


@needs_shared
def test_the_sizes_inside_a_chat_message_follow_its_text():
    chat = Communication_TurbineChat(next(acdissect.open(RETAIL).messages("TurbineChat")).data)
    chat.payload_.text += " and more"
    again = ACMessage(bytes(chat))
    assert again.payload_.text.endswith(" and more") and again.blob_size == len(bytes(chat)) - 8


def test_a_message_that_outgrows_its_fragment_is_refused(packets):
    packets[23].text = "long " * 100
    with pytest.raises(AcdissectError, match=r"grown to 516 bytes, and a fragment holds 448.*ACSession"):
        bytes(packets[23])
    packets[23][ACFragment].size = None
    assert IP(bytes(packets[23][IP])).text == "long " * 100


def test_a_message_of_several_fragments_is_edited_through_the_session(packets, tmp_path):
    piece = next(one for packet in packets for one in packet.iterpayloads() if getattr(one, "count", 1) == 2)
    with pytest.raises(AttributeError, match="ACSession joins the pieces"):
        piece[ACFragment].weenie = {}
    messages = sniff(offline=list(packets), session=ACSession)
    messages[Communication_Talk][0].text = "long " * 100
    messages[Login_PlayerDescription][0].attributes.strength.starting_value = 99
    wrpcap(str(tmp_path / "edited"), messages)
    capture = acdissect.open(tmp_path / "edited")
    assert next(capture.messages("Talk")).fields["text"] == "long " * 100
    assert (
        next(capture.messages("PlayerDescription")).fields["attributes"]["strength"]["starting_value"] == 99
    )


def test_a_packet_that_outgrows_a_datagram_is_refused(packets):
    for _ in range(3):
        packets[23].add_payload(ACFragment() / Communication_Talk(text="long " * 80))
    with pytest.raises(AcdissectError, match="past 1,024 bytes"):
        bytes(packets[23])
