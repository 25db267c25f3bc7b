import json
import shutil
import subprocess
from collections import defaultdict
from pathlib import Path
from random import Random
from struct import pack

import pytest

from acdissect.capture import write_capture
from acdissect.schema.emit_lua import emit_lua
from acdissect.sharing.expected_fields import ExpectedFields
from acdissect.sharing.plugin import DISSECTOR, personal_plugin_folder
from acdissect.transport.datagram import Datagram
from tests.schema import features
from tests.sharing.captures import PLAYER, Script, room_chat, speech, system_text, talk, traffic
from tests.support import CAPTURES, RETAIL, needs_shared, needs_tshark, run

pytestmark = pytest.mark.usefixtures("home")
needs_lua = pytest.mark.skipif(not shutil.which("lua5.4"), reason="needs lua5.4")


def check(path, *options):
    result = run("wireshark", "check", path, "--json", *options)
    assert result.stdout, result.stderr
    report = json.loads(result.stdout)
    assert result.exit_code == bool(report["disagreements"])
    return report


def tshark(path, *arguments, load=True):
    script = ["-X", f"lua_script:{DISSECTOR}"] if load else []
    return subprocess.check_output(["tshark", *script, "-r", path, *arguments], encoding="utf-8")


def columns(path, *names, options=(), load=True):
    fields = (part for name in names for part in ("-e", name))
    return [
        line.split("\t") for line in tshark(path, *options, "-T", "fields", *fields, load=load).splitlines()
    ]


def frames(path, display_filter, *options):
    return [int(row[0]) for row in columns(path, "frame.number", options=["-Y", display_filter, *options])]


@pytest.fixture
def story(tmp_path):
    script = Script().send(speech("Zoë", "It’s 5 €\r\n\tplease\x1b"), piece=15)  # noqa: RUF001
    script.send(room_chat("李", "\U0001f600")).send(talk("@passwd oldsesame newsesame"), "c2s")
    script.send(pack("<I", 0x7777)).send(system_text("x") + b"more").send(system_text("cut short")[:-1])
    script.send(pack("<III", 0xF74B, PLAYER, 0x408) + bytes(4)).send(system_text("lost " * 100))
    script.payloads[-1] = script.payloads[5]
    script.add("s2c", script.payloads[5][1][:-1] + b"?")
    script.add("s2c", b"junk")
    return script.save(tmp_path / "story.pcap")


@needs_shared
@needs_tshark
def test_no_disagreement_on_the_retail_capture():
    report = check(RETAIL)
    assert report["disagreements"] == []
    assert (report["packets"], report["messages"]) == (8989, 7926 + 59)
    assert report["fields"] > 300_000


@needs_shared
@needs_tshark
def test_no_disagreement_on_the_vectors(vector_capture, vectors):
    report = check(vector_capture)
    assert (report["disagreements"], report["messages"]) == ([], len(vectors))


@needs_shared
@needs_tshark
def test_no_disagreement_on_damaged_messages(vectors, tmp_path):
    script, random = Script(), Random(1)
    for vector in vectors[::6]:
        data = bytearray.fromhex(vector["hex"])
        data[random.randrange(len(data))] = random.choice([0, 1, 0x80, 0xFF])
        script.send(
            bytes(data[: random.choice([len(data), random.randint(1, len(data))])]), vector["direction"]
        )
    assert check(script.save(tmp_path / "damaged.pcap"))["disagreements"] == []


@needs_shared
@needs_tshark
@pytest.mark.parametrize(
    "arguments",
    [
        "ace/corrupted.pcapng",
        "ace/reconnect.pcap",
        "forms/other-traffic.pcap",
        "forms/dereth.jsonl",
        "forms/odd-port-7001.pcap",
        "forms/odd-port-7001.pcap --port 7001",
        "damaged/snaplen-96.pcap",
    ],
)
def test_no_disagreement_on_awkward_captures(arguments):
    name, *options = arguments.split()
    assert check(CAPTURES / name, *options)["disagreements"] == []


@needs_tshark
def test_every_optional_header(tmp_path):
    script = Script()
    address = pack("<H", 2) + pack(">H4B8x", 9002, 192, 0, 2, 9)
    parts = [
        pack("<II", 1, 0),
        address,
        pack("<Q", 5) + address + bytes(8),
        pack("<3I", 2, 7, 8),
        pack("<II", 1, 9),
    ]
    parts += [pack("<I", 3), bytes(32), pack("<II", 1, 2), pack("<d3fIH", 1.5, 2.5, 3.5, 4.5, 99, 7)]
    script.packet("s2c", flags=0x0F7A7F00, headers=b"".join(parts))
    path = script.save(tmp_path / "headers.pcap")
    assert check(path)["disagreements"] == []
    names = ["socket_address.address", "socket_address.port", "sequence_list.sequences", "flow.peer_time"]
    shown = columns(path, "ac.checksum", *(f"ac.{name}" for name in names))[2]
    assert shown == ["valid", "192.0.2.9,192.0.2.9", "9002,9002", "7,8,9", "7"]


@needs_tshark
def test_text_filters_and_expert_info(story):
    assert check(story)["disagreements"] == []
    assert frames(story, 'ac.communication_hear_speech.text contains "5 €" and ac.text == "Zoë"') == [5]
    assert frames(
        story, 'ac.room_event.sender_name == "李" and not ac.duplicate_of and !ac.expert.bad_checksum'
    ) == [6]
    assert frames(story, "ac.item_set_state.state.gravity and ac.object_id == 0x50000001") == [11]
    kinds = ["unknown_message", "bad_message", "incomplete", "bad_checksum", "bad_packet"]
    rows = columns(story, "ac.reassembled_in", *(f"ac.expert.{kind}" for kind in kinds), options=["-2"])
    marked = [[number for number, row in enumerate(rows, 1) if row[column]] for column in range(6)]
    assert marked == [[3, 4], [8], [9, 10], [12], [14], [15]]


@needs_tshark
def test_a_password_command_under_sudo_is_masked(tmp_path):
    path = Script().send(talk("@ SUDO  accountcreate ann sesame"), "c2s").save(tmp_path / "sudo.pcap")
    for shown in (tshark(path, "-V", "-O", "ac"), run("show", path).stdout):
        assert "@ SUDO  accountcreate **********" in shown


@needs_tshark
def test_passwords_are_masked_unless_asked_for(story):
    shown = tshark(story, "-V", "-P", "-O", "ac")
    assert 'c2s Communication_Talk text="@passwd *******************"' in shown
    assert "hunter2" not in shown
    assert "sesame" not in shown
    shown = tshark(story, "-V", "-o", "ac.show_secrets:TRUE")
    assert "password: hunter2!x" in shown
    assert "oldsesame" in shown


@needs_shared
@needs_tshark
def test_a_second_pass_shows_what_the_first_did():
    path = CAPTURES / "ace" / "lossy.pcapng"
    names = ("ac.direction", "ac.checksum", "ac.message", "ac.duplicate_of", "ac.fragment_in", "ac.text")
    once = columns(path, *names)
    assert any(row[4] for row in once)
    assert columns(path, *names, options=["-2"]) == once


@needs_tshark
@pytest.mark.parametrize("port", [53, 5060])
def test_a_port_that_another_protocol_owns(port, tmp_path):
    client, server = ("192.0.2.1", 50000), ("192.0.2.2", port)
    ends = {"c2s": (client, server), "s2c": (server, client)}
    payloads = Script().send(speech("Bram", "hello")).payloads
    datagrams = [Datagram(0, 0.0, *ends[way], data) for way, data in payloads]
    query = pack(">6H", 7, 0x100, 1, 0, 0, 0) + b"\7example\3org\0" + pack(">2H", 1, 1)
    datagrams.append(Datagram(0, 0.0, ("192.0.2.1", 50001), ("192.0.2.2", 53), query))
    write_capture(path := tmp_path / "port.pcap", datagrams)
    for options in ([], ["-2"]):
        shown = columns(path, "ac.direction", "ac.checksum", "_ws.lua.error", options=options)
        assert shown == [["c2s", "valid", ""], ["s2c", "valid", ""], ["s2c", "valid", ""], ["", "", ""]]
    assert columns(path, "ac.direction", options=["--disable-protocol", "ac"]) == [[""]] * 4


@needs_tshark
def test_a_packet_that_an_icmp_error_quotes_is_left_alone(tmp_path):
    source = Script().save(tmp_path / "login.pcap").read_bytes()
    frame = source[40 : 40 + int.from_bytes(source[32:36], "little")]
    quote = pack(">BB6x", 3, 3) + frame[14:]
    error = frame[:14] + pack(">BxH4xBB2x", 0x45, 20 + len(quote), 64, 1) + frame[26:34] + quote
    records = (pack("<4I", 0, 0, len(one), len(one)) + one for one in (frame, error))
    (path := tmp_path / "refused.pcap").write_bytes(source[:24] + b"".join(records))
    assert columns(path, "ac.direction", "icmp.type") == [["c2s", ""], ["", "3"]]


@needs_tshark
def test_other_udp_is_left_alone(tmp_path):
    random = Random(2)
    noise = [random.randbytes(size) for size in range(120)]
    sized = [random.randbytes(16) + pack("<HH", size, 0) + random.randbytes(size) for size in range(100)]
    payloads = [*noise, *sized, *(bytes(size) for size in range(60))]
    ends = (("192.0.2.1", 50000), ("192.0.2.2", 9000))
    write_capture(path := tmp_path / "noise.pcap", (Datagram(0, 0.0, *ends, data) for data in payloads))
    assert frames(path, "ac or _ws.lua.error") == []


@needs_tshark
@pytest.mark.parametrize(
    ("right", "wrong", "field"),
    [
        ("0x20AC,", "0x20AD,", "ac.communication_hear_speech.text"),
        ('[2]="speech"', '[2]="shout"', "ac.communication_hear_speech.text_type"),
        ('"ac.header_time", width=2', '"ac.header_time", width=1', "ac.size"),
        ("or looks_right(", "and looks_right(", "ac"),
    ],
)
def test_a_doctored_dissector_is_caught_although_a_good_one_is_installed(
    right, wrong, field, story, tmp_path
):
    assert run("wireshark", "install").exit_code == 0
    assert right in DISSECTOR.read_text()
    (doctored := tmp_path / "doctored.lua").write_text(DISSECTOR.read_text().replace(right, wrong))
    assert field in {one["field"] for one in check(story, "--dissector", doctored)["disagreements"]}


@needs_tshark
def test_a_check_that_compares_nothing_does_not_pass(story, tmp_path):
    (broken := tmp_path / "broken.lua").write_text("not Lua")
    result = run("wireshark", "check", story, "--dissector", broken)
    assert (result.exit_code, "did not run the dissector" in result.stderr) == (2, True)
    write_capture(empty := tmp_path / "empty.pcap", [])
    assert run("wireshark", "check", empty).exit_code == 2


@needs_tshark
def test_wireshark_loads_what_is_installed(story, home):
    assert str(home) in run("wireshark", "install").stdout
    assert columns(story, "ac.login_request.account", load=False)[0] == ["quillon"]
    assert "no disagreement" in run("wireshark", "check", story).stdout


def test_install_replaces_an_old_copy_in_a_named_folder(tmp_path):
    (tmp_path / "acdissect.lua").write_text("old")
    assert run("wireshark", "install", "--folder", tmp_path).exit_code == 0
    assert (tmp_path / "acdissect.lua").read_bytes() == DISSECTOR.read_bytes()
    result = run("wireshark", "install", "--folder", tmp_path / "acdissect.lua" / "inside")
    assert (result.exit_code, "cannot make the folder" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("platform", "environment", "folder"),
    [
        ("win32", {"APPDATA": "roaming", "HOME": "msys"}, "roaming/Wireshark/plugins"),
        ("win32", {"APPDATA": "roaming", "WIRESHARK_APPDATA": "portable"}, "portable/plugins"),
        ("darwin", {"HOME": "me"}, "me/.local/lib/wireshark/plugins"),
        ("linux", {"HOME": "me"}, "me/.local/lib/wireshark/plugins"),
    ],
)
def test_plugin_folder(platform, environment, folder):
    assert personal_plugin_folder(platform, environment) == Path(folder)


def assert_lua_5_4_agrees(path, dissector=DISSECTOR):
    packets = list(traffic(path).packets())
    lines = (" ".join(map(str, [*p.source, *p.destination, p.time, p.payload.hex()])) for p in packets)
    command = ["lua5.4", Path(__file__).with_name("wireshark_mock.lua"), dissector]
    shown = defaultdict(list)
    for line in subprocess.check_output(command, input="\n".join(lines), text=True).splitlines():
        frame, name, data, value = line.split("\t")
        shown[int(frame), name].append((data, None if value == "-" else bytes.fromhex(value).decode()))
    for packet in packets:
        for name, fields in ExpectedFields(packet).items():
            if name == "ac.checksum_word" and not shown[packet.frame, name]:
                continue  # hidden where it is a sum over a secret
            for expected, (data, value) in zip(fields, shown[packet.frame, name], strict=True):
                # Without a value, Wireshark would read the bytes itself.
                known = expected._replace(label="", value=None if value is None else expected.value)
                assert known.matches(value, data, ""), (packet.frame, name)


@needs_shared
@needs_lua
def test_lua_5_4_reads_the_same(vector_capture, story):
    assert_lua_5_4_agrees(vector_capture)
    assert_lua_5_4_agrees(story)


@pytest.fixture
def every_feature(tmp_path, monkeypatch):
    """A capture of the schema that has every feature, whole and damaged, and a dissector for it."""
    (dissector := tmp_path / "features.lua").write_text(emit_lua(features.install(monkeypatch)), "utf-8")
    # We also star all from the place of a fault on. Without that, both must stop at the same byte.
    monkeypatch.setattr("acdissect.messages.secrets._mask_unread", lambda *_: None)
    script = Script()
    for data in features.variants(300):
        script.send(features.OPCODE + data)
    return script.save(tmp_path / "features.pcap"), dissector


@needs_lua
def test_every_feature_in_lua_5_4(every_feature):
    assert_lua_5_4_agrees(*every_feature)


@needs_tshark
def test_every_feature_in_wireshark(every_feature):
    path, dissector = every_feature
    report = check(path, "--dissector", dissector)
    assert (report["disagreements"], report["messages"]) == ([], 301)


@needs_tshark
def test_any_secret_field_is_masked(every_feature):
    path, dissector = every_feature
    options = ("-X", f"lua_script:{dissector}", "-c", "3", "-V", "-P", "-O", "ac")
    secrets = ("sesame", "swami", "c0ffee11", str(0x50494E31), str(0x5158), "xyzzy")
    shown = tshark(path, *options, "-o", "ac.show_secrets:TRUE", load=False)
    assert [one for one in secrets if one in shown] == list(secrets)
    shown = tshark(path, *options, load=False)
    assert [one for one in secrets if one in shown] == []
    assert 'Every_Feature label="hi" pin="********"' in shown
    assert "plain: 7" in shown
    assert shown.count("checksum_word: ********") == 2  # the login's, and this one
