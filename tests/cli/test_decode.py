"""`decode`, `encode` and `describe`."""

import json
import struct

import pytest

from tests.support import ROOT, json_lines, run

RAISE = "b1f70000010000004500000001000000e8030000"
ROSTER = ROOT / "ksy" / "other" / "lotr2_roster.ksy"


def decoded(digits, *options):
    result = run("decode", "--json", *options, digits)
    (record,) = json_lines(result.stdout)
    return result.exit_code, record


def test_a_good_message():
    assert decoded(RAISE, "--direction", "c2s") == (
        0,
        {
            "direction": "c2s",
            "opcode": 0xF7B1,
            "sub_opcode": 0x45,
            "name": "Train_TrainAttribute",
            "length": 20,
            "status": "ok",
            "action_sequence": 1,
            "fields": {"attribute": "strength", "experience": 1000},
        },
    )
    assert decoded(RAISE, "--numeric")[1]["fields"] == {"attribute": 1, "experience": 1000}
    assert decoded(RAISE, "--raw")[1]["hex"] == RAISE


@pytest.mark.parametrize(
    ("digits", "status", "path", "offset", "fields"),
    [
        (RAISE + "00000000", "trailing", "", 20, {"attribute": "strength", "experience": 1000}),
        (RAISE[:-2], "truncated", "experience", 16, {"attribute": "strength"}),
        (RAISE[:20], "truncated", "sub_opcode", 8, {}),
        ("b1", "truncated", "opcode", 0, {}),
        ("b1f700000100000077770000", "unknown", "sub_opcode", 8, {}),
        ("58f6000000000000ffffffff", "invalid", "num_active", 8, {"status": 0, "num_active": 2**32 - 1}),
        (
            "58f60000000000000100000001000050090041",
            "truncated",
            "active[0].name",
            16,
            {"status": 0, "num_active": 1, "active": [{"guid": 0x50000001}]},
        ),
    ],
)
def test_a_bad_message_keeps_what_was_read(digits, status, path, offset, fields):
    exit_code, record = decoded(digits)
    assert (exit_code, record["status"], record["fields"], record["hex"]) == (1, status, fields, digits)
    assert (record["error"]["path"], record["error"]["offset"]) == (path, offset)
    text = run("decode", "--hex", digits).stdout
    assert f"{status}: {path}" in text
    assert f"offset {offset}" in text


def test_the_wrong_direction_is_named():
    assert decoded(RAISE, "--direction", "s2c")[1]["error"]["reason"] == "only a client sends this opcode"


def test_an_event_is_read_without_its_envelope_too():
    _, record = decoded("a0000000 01000080 00000000", "--direction", "s2c")
    assert (record["name"], record["status"]) == ("Character_ServerSaysAttemptFailed", "ok")
    assert run("encode", json.dumps(record)).stdout == "a00000000100008000000000\n"


def test_one_bad_line_does_not_stop_the_rest():
    result = run("decode", "--json", stdin=f"{RAISE}\nxyz\n{RAISE}\n".encode("utf-16"))
    assert (result.exit_code, len(json_lines(result.stdout))) == (2, 2)
    assert result.stderr == "error: line 2: 'x' is not a hex digit\n"


@pytest.mark.parametrize(("number", "text"), [("nan", "NaN"), ("inf", "Infinity"), ("-inf", "-Infinity")])
def test_floats_that_json_lacks(number, text):
    digits = "b1f7000001000000080000003412008002000000" + struct.pack("<f", float(number)).hex()
    _, record = decoded(digits)
    assert record["fields"]["power"] == text
    assert run("encode", stdin=json.dumps(record)).stdout.strip() == digits


@pytest.mark.parametrize("form", [(), ("--hex",), ("--json",)])
def test_control_characters_stay_text(form):
    digits = "b1f700000100000015000000" + "0a00" + b"\x1b[2J\r\n\x07\x7f\x9d\xe9".hex()
    text = run("decode", *form, digits).stdout
    assert all(line.isprintable() for line in text.split("\n"))
    assert "[2J" in text


def test_a_password_typed_in_chat_is_masked():
    digits = "b1f700000100000015000000" + "1200" + b"@passwd old secret".hex()
    assert decoded(digits, "--raw")[1]["fields"] == {"text": "@passwd **********"}
    assert b"secret".hex() not in run("decode", "--raw", digits).stdout
    assert decoded(digits, "--show-secrets")[1]["fields"] == {"text": "@passwd old secret"}


def test_encode_reads_indented_json_and_goes_on_after_an_error(tmp_path):
    good = {
        "name": "RaiseAttribute",
        "action_sequence": 1,
        "fields": {"attribute": "strength", "experience": 1000},
    }
    bad = {"name": "RaiseAttribute", "fields": {"attribute": 1, "experience": 2**32}}
    path = tmp_path / "in.json"
    path.write_text(
        f"{json.dumps(bad)}\n{{oops\n{json.dumps(good, indent=2)}\n{json.dumps([good], indent=1)}",
        "utf-8-sig",
    )
    result = run("encode", path)
    assert (result.exit_code, result.stdout.split()) == (2, [RAISE, RAISE])
    first, second = result.stderr.splitlines()
    assert "line 1: experience: 4294967296 is outside the range" in first
    assert "line 2: not JSON" in second


@pytest.mark.parametrize("options", [(), ("--numeric",)])
@pytest.mark.parametrize("digits", [RAISE + "00", RAISE[:-2], "01020304aabb"])
def test_encode_gives_a_faulty_message_its_bytes(digits, options):
    result = run("encode", json.dumps(decoded(digits, *options)[1]))
    assert (result.exit_code, result.stdout) == (0, digits + "\n")


@pytest.mark.parametrize(
    "edit", [{"hex": None}, {"fields": {"attribute": "strength"}}, {"action_sequence": 2}]
)
def test_encode_refuses_an_edit_to_a_message_that_was_not_read_whole(edit):
    result = run("encode", json.dumps(decoded(RAISE + "00")[1] | edit))
    assert (result.exit_code, result.stdout) == (2, "")


def test_another_games_schema():
    names = [b"Baron", b"A" * 20, b"Bishop\0junk", b"", b"Comtesse \xe9"]
    data = b"\3\0\0\0" + bytes(range(15)) + struct.pack("<5I", 10, 11, 12, 0, 2**32 - 1)
    data += b"".join(name.ljust(20, b"\0") for name in names) + bytes([0, 1, 2, 3, 0, 0])
    assert len(data) == 0x91
    assert decoded(data.hex(), "--schema", ROSTER)[1]["fields"] == {
        "player_count": 3,
        "slot_flags_a": [0, 1, 2, 3, 4],
        "slot_flags_b": [5, 6, 7, 8, 9],
        "slot_ids": [10, 11, 12, 13, 14],
        "player_ids": [10, 11, 12, 0, 2**32 - 1],
        "player_names": ["Baron", "A" * 20, "Bishop", "", "Comtesse é"],
        "slot_to_player": [0, 1, 2, 3, 0, 0],
    }
    exit_code, record = decoded(data[:0x50].hex(), "--schema", ROSTER)
    assert (exit_code, record["error"]["path"], record["error"]["offset"]) == (1, "player_names[2]", 0x4F)


def test_a_schemas_secret_is_masked(tmp_path):
    path = tmp_path / "login.ksy"
    path.write_text("meta: {id: login}\nseq: [{id: pin, type: u1, -secret: true}, {id: door, type: u1}]")
    _, record = decoded("0709", "--schema", path, "--raw")
    assert (record["fields"], record["hex"]) == ({"pin": "********", "door": 9}, "2a09")


def test_describe_another_games_schema():
    (record,) = json_lines(run("describe", "--schema", ROSTER, "--json").stdout)
    assert (record["size"], record["confidence"]) == (0x91, "likely")
    assert [row["offset"] for row in record["layout"]] == [0x00, 0x04, 0x09, 0x0E, 0x13, 0x27, 0x8B]
    text = run("describe", "--schema", ROSTER).stdout
    assert all(word in text for word in ("0x91", "0x8B", "FUN_0044a0d0", "Open questions", "three copies"))


@pytest.mark.parametrize(
    ("name", "size", "last_offset"),
    [("RaiseAttribute", 20, 16), ("0x02cd", 13, 9), ("CharacterSet", None, None)],
)
def test_describe_gives_offsets_and_fixed_sizes(name, size, last_offset):
    (record,) = json_lines(run("describe", name, "--json").stdout)
    assert (record["size"], record["layout"][-1]["offset"]) == (size, last_offset)


def test_describe_lists_and_suggests():
    assert len(run("describe").stdout.splitlines()) == 361
    assert len(run("describe", "train_*").stdout.splitlines()) == 4
    assert "magic" in run("describe", "combat_mode").stdout
    assert "Only the name is known" in run("describe", "0x0001").stdout
    result = run("describe", "Item_CreatObject")
    assert (result.exit_code, "did you mean Item_CreateObject" in result.stderr) == (2, True)


APPRAISE = '{"name": "Item_Appraise", "fields": {"object_id": 1}}'


@pytest.mark.parametrize(
    "text",
    [
        f"{APPRAISE} {APPRAISE}",
        f"[{APPRAISE},\n{APPRAISE}]",
        json.dumps([json.loads(APPRAISE)] * 2, indent=0),
        f"{APPRAISE[:-1]}\n}}\n" + '{"opcode": "0xF7B1", "sub_opcode": "0xC8", "fields": {"object_id": 1}}',
    ],
)
def test_encode_takes_json_however_it_is_laid_out(text, tmp_path):
    path = tmp_path / "my café.json"
    path.write_bytes(text.encode("utf-16-le"))
    for result in (run("encode", text), run("encode", f"'{text}'"), run("encode", path)):
        assert result.stdout.split() == ["b1f7000000000000c800000001000000"] * 2


def test_encode_takes_flags_as_text_shows_them():
    fields = {"object_id": 1, "state": "gravity|hidden", "instance_sequence": 2, "state_sequence": 3}
    result = run("encode", json.dumps({"name": "Item_SetState", "fields": fields}))
    assert result.stdout == "4bf70000010000000044000002000300\n"


@pytest.mark.parametrize("name", ["GameEventIdentifyObjectResponse", "0xF7B0/0x00C9"])
def test_a_type_by_its_class_in_ace_or_its_route(name):
    assert [one["name"] for one in json_lines(run("describe", name, "--json").stdout)] == [
        "Item_SetAppraiseInfo"
    ]


def test_describe_names_the_direction_that_exists():
    assert "travels only c2s" in run("describe", "Talk", "--direction", "s2c").stderr


def test_describe_a_structure():
    assert json.loads(run("describe", "quaternion", "--json").stdout)["size"] == 16


def test_an_object_keeps_its_name_when_its_movement_has_bytes_to_spare():
    movement = "00 00 3d00 00000000"
    physics = f"00000100 00000000 0c000000 {movement} deadbeef 01000000 {'0000' * 10}"
    weenie = "00000000 0300 526174 000000 0100 0000 10000000 00000000"
    _, record = decoded(f"45f70000 01000080 11000000 {physics} {weenie}")
    assert (record["status"], record["error"]["path"], record["error"]["offset"]) == (
        "trailing",
        "physics.movement",
        32,
    )
    assert record["fields"]["weenie"]["name"] == "Rat"
