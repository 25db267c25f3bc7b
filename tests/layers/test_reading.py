import hashlib
import json
import re
import subprocess
import sys
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scapy.layers.dns import DNS, DNSQR
from scapy.layers.inet import IP, UDP, fragment
from scapy.packet import Raw, ls
from scapy.sendrecv import sniff
from scapy.supersocket import IterSocket
from scapy.utils import rdpcap, wrpcap

import acdissect
from acdissect import layers
from acdissect.layers import AC, ACFragment, ACMessage, ACSession
from tests.support import CAPTURES, RETAIL, ROOT, needs_shared

SESSION = str(ROOT / "captures" / "session.pcap")
LOSSY = str(ROOT / "captures" / "lossy.pcapng")
CLEAN = CAPTURES / "ace" / "clean.pcapng"
FORMS_THAT_SCAPY_READS = """
    aclog.pcap big-endian.pcap client-on-port-9000.pcap ethernet-trailer.pcap every-frame-twice.pcap
    gzipped.pcap.gz ip-fragments.pcap ipv6.pcap linux-any-v2.pcap linux-any.pcap nanosecond.pcap no-extension
    odd-port-7001.pcap other-traffic.pcap plain.pcap raw-ip.pcap two-interfaces.pcapng two-sections.pcapng
    vlan-inbound-only.pcap windows-loopback.pcap
"""

# Sequence 2, with one fragment that holds the opcode 0xF7C8. The header hashes to 0xBAF270F7, and the
# fragment to 0x802CF7CA.
ENTER_REQUEST = bytes.fromhex(
    "02000000 04000000 c1681f3b 0000 0000 1400 0100  01000000 00000080 0100 1400 0000 0400  c8f70000"
)


def on_the_wire(payload, sport=50000, dport=9000):
    return IP(bytes(IP(src="192.0.2.1", dst="192.0.2.2") / UDP(sport=sport, dport=dport) / payload))


def talk(text):
    return ACFragment() / ACMessage(acdissect.encode("Communication_Talk", {"text": text}))


def messages(source, **options):
    return sniff(offline=source if isinstance(source, list) else str(source), session=ACSession(**options))


def displays(packet, capsys):
    ls(packet)
    texts = [packet.show(dump=True), packet.show2(dump=True), packet.summary(), repr(packet), str(packet)]
    return [*texts, packet.command(), packet[AC].json(), capsys.readouterr().out]


def test_the_public_names():
    assert layers.__all__[:5] == ["AC", "ACFragment", "ACMessage", "ACSession", "ACSocket"]
    assert all(getattr(layers, name).__name__ == name for name in layers.__all__)


def test_the_import_alone_makes_rdpcap_dissect():
    program = (
        "import sys; from acdissect.layers import AC; from scapy.utils import rdpcap;"
        "print({AC in p for p in rdpcap(sys.argv[1])}, 'acdissect.messages.official' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program, SESSION], text=True) == "{True} False\n"


def test_a_packet_reads_as_layers():
    packet = on_the_wire(ENTER_REQUEST)
    assert (packet[AC].sequence, packet[AC].flags, packet[AC].verdict) == (2, "blob_fragments", "valid")
    assert (packet[ACFragment].size, packet[ACFragment].queue) == (20, 4)
    message = packet[ACMessage]
    assert (message.opcode, message.sub_opcode, message.name) == (0xF7C8, None, "Login_SendEnterWorldRequest")
    assert (message.direction, message.status, message.values) == ("c2s", "ok", {})
    assert packet.summary() == (
        "IP / UDP 192.0.2.1:50000 > 192.0.2.2:9000 / "
        "AC seq=2 valid blob_fragments / Login_SendEnterWorldRequest"
    )


def test_show_has_the_decoded_values():
    text = rdpcap(SESSION)[8].show(dump=True)
    assert "###[ Login_LoginCharacterSet ]###" in text
    assert 'name: "Lost Wren"' in text
    assert 'name: "Samplewood"' in text


@pytest.mark.parametrize(("sport", "dport", "direction"), [(50000, 9000, "c2s"), (9001, 50000, "s2c")])
def test_the_ports_give_the_direction_of_a_message_that_travels_both_ways(sport, dport, direction):
    packet = on_the_wire(AC() / ACFragment() / ACMessage(opcode=0xF7EA), sport, dport)
    assert packet[ACMessage].direction == direction


@pytest.mark.parametrize("payload", [b"hi", b"GET / HTTP/1.1\r\nHost: example.com\r\n", bytes(20), bytes(64)])
def test_other_traffic_on_the_usual_ports_stays_raw(payload):
    assert on_the_wire(payload)[UDP].payload == Raw(payload)


def test_another_protocol_keeps_its_layer_when_a_port_is_a_usual_one(monkeypatch):
    monkeypatch.setattr(UDP, "payload_guess", sorted(UDP.payload_guess, key=lambda bond: bond[1] is not AC))
    assert DNS in on_the_wire(DNS(qd=DNSQR(qname="example.com")), sport=9000, dport=53)


@needs_shared
def test_aclogs_invented_headers_are_no_obstacle():
    packets = rdpcap(str(RETAIL), 520)
    assert {(packet[IP].len, AC in packet) for packet in packets} == {(0, True)}
    assert packets[506][ACMessage].values["object_id"] == 0x77303030


def test_what_is_left_none_is_computed():
    assert bytes(AC(sequence=2) / ACFragment() / ACMessage(opcode=0xF7C8)) == ENTER_REQUEST


def test_what_is_given_is_kept_even_if_wrong():
    built = bytes(AC(flags=0, checksum=7, size=99) / ACFragment(size=3, queue=9) / ACMessage(opcode=1))
    assert built == bytes.fromhex(
        "00000000 00000000 07000000 0000 0000 6300 0100  01000000 00000080 0100 0300 0000 0900  01000000"
    )


def test_headers_and_several_fragments_are_laid_out_in_order():
    packet = (
        AC(flow={"bytes_received": 5, "peer_time": 6}, ack_sequence=9, request_retransmit=[3, 4])
        / ACFragment(sequence=7, count=2, queue=9, data=b"abc")
        / ACFragment(sequence=8)
        / ACMessage(opcode=0xF7B1, action_sequence=1, sub_opcode=0xA1)
    )
    built = bytes(packet)
    assert built[:8] + built[12:] == bytes.fromhex(
        "00000000 04500008 0000 0000 4500 0100  02000000 03000000 04000000  09000000  05000000 0600"
        "07000000 00000080 0200 1300 0000 0900 616263"
        "08000000 00000080 0100 1c00 0000 0300 b1f70000 01000000 a1000000"
    )
    again = AC(built)
    assert (again.verdict, again.ack_sequence, again[ACFragment].data) == ("valid", {"sequence": 9}, b"abc")
    assert again[ACFragment:2][ACMessage].name == "Character_LoginCompleteNotification"


def test_a_header_of_several_fields_wants_a_dict():
    with pytest.raises(ValueError, match="bytes_received, peer_time"):
        AC(flow=5)


@needs_shared
def test_with_the_servers_key_word_every_checksum_comes_out_as_captured():
    truth = json.loads(CLEAN.with_suffix(".truth.json").read_text("utf-8"))["datagrams"]
    for packet, datagram in zip(rdpcap(str(CLEAN)), truth, strict=True):
        ac = packet[AC]
        ac.key_word = datagram["isaac_key"]
        del ac.checksum, ac.size
        for layer in ac.iterpayloads():
            if isinstance(layer, ACFragment):
                del layer.size
        assert bytes(ac) == ac.original


@needs_shared
def test_every_shared_packet_builds_to_the_same_bytes():
    files = [path for path in CAPTURES.glob("*/*.pcap*") if path.stem not in ("zero-bytes", "not-a-capture")]
    payloads = {packet.payload for path in files for packet in acdissect.open(path).packets()}
    assert len(payloads) > 10_000
    assert [payload for payload in payloads if bytes(AC(payload)) != payload] == []


@needs_shared
@pytest.mark.parametrize(
    "name",
    ["ace/corrupted.pcapng", "damaged/snaplen-96.pcap", "forms/aclog.pcap", "forms/ethernet-trailer.pcap"],
)
def test_whole_frames_build_to_the_same_bytes_without_the_cache(name):
    packets = rdpcap(str(CAPTURES / name))
    assert sum(AC in packet for packet in packets) > 0.9 * len(packets)
    for packet in packets:
        packet.clear_cache()
        assert bytes(packet) == bytes(packet.copy()) == packet.original


@given(st.sampled_from([packet.payload for packet in acdissect.open(SESSION).packets()]), st.data())
def test_a_damaged_packet_can_be_shown_and_builds_to_the_same_bytes(payload, data):
    damaged = bytearray(payload[: data.draw(st.integers(20, 2 * len(payload)))])
    for place in data.draw(st.lists(st.integers(0, len(damaged) - 1), max_size=3)):
        damaged[place] = data.draw(st.integers(0, 255))
    packet = AC(bytes(damaged))
    assert packet.summary().startswith("AC seq=")
    assert "not-a-real" not in packet.show(dump=True) + repr(packet)
    assert bytes(packet) == damaged


def test_more_fragments_than_scapy_can_stack_are_kept_as_bytes():
    payload = bytes.fromhex("02000000 04000000 00000000 0000 0000 60ea 0100") + ENTER_REQUEST[20:] * 3000
    packet = on_the_wire(payload)
    assert packet.summary().count("Login_SendEnterWorldRequest") == 50
    assert bytes(packet[AC]) == payload


def test_command_gives_the_packet_back():
    for packet in rdpcap(SESSION)[1:20]:
        assert bytes(eval(packet[AC].command())) == packet[AC].original


@pytest.mark.parametrize("delete_checksum", [False, True])
def test_an_edited_keyed_packet_is_valid(delete_checksum):
    packets = [packet[IP] for packet in rdpcap(SESSION)[:24]]
    packets[18].ack_sequence["sequence"] = 3
    packets[23][ACMessage].body = packets[23][ACMessage].body.replace(b"morning", b"evening")
    if delete_checksum:
        del packets[18][AC].checksum, packets[23][AC].checksum
    capture = acdissect.open(packets)
    assert {packet.checksum for packet in capture.packets()} == {"valid"}
    assert [message.fields for message in capture.messages("Talk")] == [{"text": "Good evening!"}]


LOGIN = bytes(AC(login_request={"account": "sample", "password": "hunter2"}))


@pytest.mark.parametrize(
    "payload",
    [
        pytest.param(LOGIN, id="login"),
        pytest.param(LOGIN[:4] + b"\x04\x50\0\0" + LOGIN[8:], id="login with damaged flags"),
        pytest.param(LOGIN[:16] + b"\xff\xff" + LOGIN[18:], id="login with a damaged size"),
        pytest.param(bytes(AC(login_request={"account": "a", "ticket": b"hunter2".hex()})), id="ticket"),
        pytest.param(bytes(AC() / talk("@passwd old hunter2")), id="chat command"),
        pytest.param(bytes(AC() / talk("@passwd old hunter2") / b"!"), id="chat command with a byte over"),
    ],
)
def test_no_display_has_a_password_or_the_checksum_that_sums_it(payload, capsys):
    packet = on_the_wire(payload)
    checksum = int.from_bytes(payload[8:12], "little")
    for text in displays(packet, capsys):
        assert not re.search(f"hunter2|{b'hunter2'.hex()}|{checksum}|{checksum:x}", text), text
    assert (bytes(packet[AC]), packet[AC].checksum) == (payload, checksum)


def test_a_program_can_read_and_change_the_password():
    packet = AC(LOGIN)
    assert packet.login_request["password"] == "hunter2"
    packet.login_request["password"] = "hunter3"
    assert bytes(packet).endswith(b"\x07hunter3")


@pytest.mark.parametrize("layer", [AC() / talk("\x1b[2J\x07"), AC(login_request={"account": "\x1b[2J\x07"})])
def test_no_display_has_control_characters(layer, capsys):
    texts = displays(on_the_wire(layer), capsys)
    assert "\\x1b[2J" in texts[0]
    assert not re.search("[\x1b\x07]", "".join(texts))


def test_the_session_gives_each_message_with_its_place_and_verdict():
    found = sniff(offline=SESSION, session=ACSession)
    (packet,) = found.filter(lambda p: p[ACMessage].name == "Login_PlayerDescription")
    assert (packet[IP].src, packet[UDP].sport, float(packet.time)) == ("203.0.113.10", 9001, 1700000003.248)
    for each in (packet, packet[ACMessage], packet.copy()):
        assert (each.opcode, each.sub_opcode, each.status, each.verdict) == (0xF7B0, 0x13, "ok", "valid")
        assert each.values["attributes"]["strength"]["starting_value"] == 60
        assert each.parsed.attributes.strength.starting_value == 60
        assert (each.message.frame, each.message.queue, each[ACMessage].direction) == (16, 9, "s2c")


def test_the_sessions_packets_can_be_saved_as_a_capture(tmp_path):
    wrpcap(str(tmp_path / "saved.pcap"), messages(SESSION))
    saved, original = (acdissect.open(path).messages() for path in (tmp_path / "saved.pcap", SESSION))
    assert [(m.direction, m.data) for m in saved] == [(m.direction, m.data) for m in original]


@pytest.mark.parametrize(
    ("data", "status", "values"),
    [
        (b"", "truncated", {}),
        (b"\xb1\xf7\0\0\1", "truncated", {}),
        (b"\x99\x99\0\0", "unknown", {}),
        (b"\x53\xf6\0\0\7\0\0\0!", "trailing", {"object_id": 7}),
    ],
)
def test_a_bad_message_keeps_its_bytes_and_what_was_read(data, status, values):
    (packet,) = messages([on_the_wire(AC(sequence=2) / ACFragment(queue=3, data=data))])
    assert (packet.status, packet.values, packet.parsed) == (status, values, None)
    assert bytes(packet[ACMessage]) == data
    assert status in packet.show(dump=True)


def test_a_message_whose_direction_stays_unclear_comes_at_the_end():
    unclear = on_the_wire(AC(sequence=2) / ACFragment() / ACMessage(opcode=0xF7EA), 40000, 7000)
    assert [packet.opcode for packet in messages([unclear])] == [0xF7EA]


def test_finish_gives_what_waited_when_the_input_had_no_end():
    session = ACSession()
    unclear = on_the_wire(AC(sequence=2) / ACFragment() / ACMessage(opcode=0xF7EA), 40000, 7000)
    assert list(session.recv(IterSocket([unclear]))) == []
    assert [packet.opcode for packet in session.finish()] == [0xF7EA]


def test_a_message_takes_the_worst_verdict_of_its_packets():
    first = AC(sequence=2, checksum=1) / ACFragment(count=2, queue=4, data=b"\x53\xf6\0\0")
    second = AC(sequence=3) / ACFragment(count=2, index=1, queue=4, data=b"\7\0\0\0")
    packets = [on_the_wire(first), on_the_wire(second)]
    assert len(messages(packets)) == 0
    (packet,) = messages(packets, trust_invalid=True)
    assert (packet.verdict, packet.values) == ("invalid", {"object_id": 7})


def test_a_message_in_ip_fragments_comes_in_a_whole_ip_packet():
    (packet,) = messages(fragment(on_the_wire(AC(sequence=2) / talk("long " * 40)), 64))
    assert IP(bytes(packet)).values == {"text": "long " * 40}


def test_several_files_are_followed_apart():
    warnings = []
    found = messages([SESSION, LOSSY], warn=warnings.append)
    assert Counter(packet.sniffed_on for packet in found) == {SESSION: 71, LOSSY: 71}
    assert [text.partition(":")[0] for text in warnings] == ["frame 18"]


@needs_shared
def test_retail_gives_every_message_parsed_by_the_official_parsers():
    found = sniff(offline=str(RETAIL), session=ACSession)
    assert len(found) == 7926
    assert all(packet.parsed is not None for packet in found)
    assert {packet.verdict for packet in found} == {"valid", "unverifiable"}


@needs_shared
@pytest.mark.parametrize("name", FORMS_THAT_SCAPY_READS.split())
def test_every_form_gives_the_messages_that_the_server_recorded(name):
    truth = json.loads(CLEAN.with_suffix(".truth.json").read_text("utf-8"))["sessions"][0]["messages"]
    found = [packet[ACMessage] for packet in messages(CAPTURES / "forms" / name)]
    assert len(found) == 69
    assert Counter((m.direction, hashlib.sha256(bytes(m)).hexdigest(), m.verdict) for m in found) == Counter(
        (direction, message["sha256"], "valid") for direction in truth for message in truth[direction]
    )


@needs_shared
def test_a_capture_that_starts_mid_session_loses_nothing_and_takes_a_seed():
    found = messages(CAPTURES / "original-client" / "mid-session.pcap", client_seed=0x266507BF)
    assert len(found) == 2088
    verdicts = {(packet[ACMessage].direction, packet.verdict) for packet in found}
    assert verdicts == {("c2s", "valid"), ("s2c", "unverifiable")}


@needs_shared
def test_open_reads_sections_that_scapy_gave_the_wrong_link_type():
    packets = rdpcap(str(CAPTURES / "forms" / "two-sections.pcapng"))
    assert len(list(acdissect.open(packets).messages())) == 69
