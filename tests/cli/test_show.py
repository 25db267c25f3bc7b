"""`show` and `info`."""

import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from tests.support import CAPTURES, RETAIL, json_lines, needs_shared, needs_tshark, run, shared_files

pytestmark = needs_shared

CLEAN = CAPTURES / "ace" / "clean.pcapng"
MID_SESSION = CAPTURES / "original-client" / "mid-session.pcap"
PASSWORD = "correct-horse"


def shown(*arguments):
    result = run("show", "--json", *arguments)
    assert result.exit_code == 0, result.stderr
    return json_lines(result.stdout)


def info(*arguments):
    (record,) = json_lines(run("info", "--json", *arguments).stdout)
    return record


def test_the_retail_figures():
    record = info(RETAIL)
    assert [record[key] for key in ("packets", "messages", "duplicates", "incomplete")] == [8989, 7926, 59, 0]
    assert record["checksums"] == {"valid": 7147, "invalid": 0, "unverifiable": 1842}
    assert [len(session["connections"]) for session in record["sessions"]] == [4]
    assert (len(record["types"]), record["statuses"]["ok"], record["failures"]) == (98, 7926, [])


def test_the_json_of_a_message():
    (record,) = shown(RETAIL, "--frames", "507", "--type", "IdentifyObjectResponse")
    expected = {
        "frame": 507,
        "session": 0,
        "connection": 1,
        "direction": "s2c",
        "queue": 9,
        "sequence": 0x3B9921,
    }
    expected |= {
        "opcode": 63408,
        "sub_opcode": 201,
        "name": "Item_SetAppraiseInfo",
        "length": 108,
        "status": "ok",
    }
    assert record.items() >= expected.items()
    assert record.keys() - expected.keys() == {"time", "event_object_id", "event_sequence", "fields"}


@pytest.mark.parametrize(
    ("filters", "count"),
    [
        ((), 7926),
        (("--duplicates",), 7926 + 59),
        (("--type", "item_createobject"), 334),
        (("--type", "0xF745", "--type", "0xc9"), 334 + 228),
        (("--type", "*AppraiseInfo", "--direction", "c2s"), 0),
        (("--text", "academy TOKEN"), 6),
        (("--where", "int_properties.encumbrance_val == 9000", "--frames", "-507"), 1),
        (("--session", "1"), 0),
    ],
)
def test_filters(filters, count):
    assert len(shown(RETAIL, *filters)) == count


def test_the_object_filter_goes_by_the_schema_not_the_bytes():
    names = {record["name"] for record in shown(RETAIL, "--object", "0x77303030")}
    assert {"Item_CreateObject", "Item_Appraise", "Item_SetAppraiseInfo"} <= names
    assert shown(RETAIL, "--object", "0x8000003D") == []  # a stance


def test_objects_go_by_name_too():
    assert shown(RETAIL, "--object", "marlowe") == shown(RETAIL, "--object", "0x501417CA")
    assert "object_id=0x501417CA (Marlowe)" in run("show", RETAIL, "--frames", "766").stdout
    result = run("show", RETAIL, "--object", "Marlow")
    assert (result.exit_code, "did you mean Marlowe" in result.stderr) == (2, True)


@pytest.mark.parametrize("form", [(), ("-v",), ("--hex",), ("--packets",), ("--packets", "--hex")])
def test_every_text_form_of_every_retail_message(form):
    result = run("show", RETAIL, *form)
    assert (result.exit_code, result.stderr) == (0, "")
    heads = [line for line in result.stdout.splitlines() if " s0 " in line[:22]]
    assert len(heads) == (8989 if "--packets" in form else 7926)


def test_the_hex_form_shows_every_byte_once():
    lines = run("show", RETAIL, "--frames", "507", "--type", "0xc9", "--hex").stdout.splitlines()[1:]
    (record,) = shown(RETAIL, "--frames", "507", "--type", "0xc9", "--raw")
    assert bytes.fromhex("".join(line[8:32] for line in lines)).hex() == record["hex"]
    assert any(line.startswith("  002c  28 23 00 00") and line.endswith("value: 9000") for line in lines)


@pytest.mark.parametrize(
    "path",
    [
        pytest.param(*one.values, id=one.id, marks=[needs_tshark] if "network-monitor" in str(one.id) else [])
        for one in shared_files("forms/*")
    ],
)
def test_every_form_gives_the_same_messages(path):
    def essence(records):
        return [(one["direction"], one["hex"], one["status"], "file" in one) for one in records]

    expected = essence(shown(CLEAN, "--raw"))
    assert len(expected) == 69
    assert essence(shown(path, "--raw")) == expected


@pytest.mark.parametrize("name", ["cut-mid-record", "zeros-after-crash", "absurd-record-length"])
def test_damage_loses_nothing_before_it(name):
    result = run("show", CAPTURES / "damaged" / f"{name}.pcap")
    assert (result.exit_code, len(result.stdout.splitlines())) == (0, 56)
    assert "damaged at frame 41, byte" in result.stderr


def test_an_empty_capture_says_so():
    result = run("show", CAPTURES / "damaged" / "no-frames.pcap")
    assert (result.exit_code, result.stdout, "is empty" in result.stderr) == (0, "", True)


@pytest.mark.parametrize("name", ["zero-bytes.pcap", "not-a-capture.pcap", "absent.pcap"])
def test_no_capture_is_one_line_and_stops_nothing_else(name):
    result = run("show", CAPTURES / "damaged" / name, CLEAN)
    assert (result.exit_code, len(result.stdout.splitlines())) == (2, 69)
    (line,) = result.stderr.splitlines()
    assert name in line


def test_several_files_are_named(tmp_path):
    with zipfile.ZipFile(tmp_path / "two.zip", "w") as archive:
        for name in ("a.pcapng", "b é.pcapng"):
            archive.write(shutil.copy(CLEAN, tmp_path / name), name)
    for argument in (tmp_path / "*.pcapng", tmp_path / "two.zip"):
        assert [record["file"][-8:] for record in shown(argument)] == ["a.pcapng"] * 69 + ["é.pcapng"] * 69


def test_standard_input():
    assert len(run("show", "-", stdin=CLEAN.read_bytes()).stdout.splitlines()) == 69


def test_a_supplied_seed():
    assert info(MID_SESSION)["checksums"] == {"valid": 34, "invalid": 0, "unverifiable": 598}
    seeded = info(MID_SESSION, "--client-seed", "0x266507BF")
    assert seeded["checksums"] == {"valid": 34 + 128, "invalid": 0, "unverifiable": 598 - 128}


def test_invalid_packets():
    path = CAPTURES / "ace" / "corrupted.pcapng"
    invalid = [record["frame"] for record in shown(path, "--packets") if record["checksum"] == "invalid"]
    assert invalid == [38, 48, 60, 71, 79, 93, 102]
    assert "--trust-invalid" in run("show", path).stderr


@pytest.mark.parametrize("form", [(), ("-v",), ("--hex",), ("--json",), ("--json", "--raw"), ("--raw",)])
def test_the_password_is_masked_unless_asked_for(form):
    def leaks(*options):
        text = run("show", CLEAN, "--packets", *form, *options).stdout
        return PASSWORD in text or PASSWORD[-6:].encode().hex() in text.replace(" ", "")

    assert not leaks()
    assert leaks("--show-secrets")


def test_the_checksum_that_sums_the_password_is_masked():
    assert shown(CLEAN, "--packets", "--raw", "--frames", "1")[0]["hex"][16:24] == "2a" * 4


def test_info_lists_what_failed():
    path = CAPTURES / "pairs" / "faulty.pcapng"
    failures = {(one["name"], one["status"], one["count"]) for one in info(path)["failures"]}
    assert failures == {
        ("Train_TrainAttribute", "trailing", 1),
        ("Combat_TargetedMeleeAttack", "trailing", 1),
    }
    assert "Train_TrainAttribute" in run("info", path).stdout.partition("Not decoded")[2]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (("--type", "Item_CreatObject"), "did you mean Item_CreateObject"),
        (("--where", "weenie.nmae == 'x'"), "did you mean weenie.name"),
        (("--frames", "9-3"), "holds no frame"),
        (("--client-seed", "0x123456789"), "32-bit"),
    ],
)
def test_a_mistake_in_an_option_is_an_error(options, words):
    result = run("show", CLEAN, *options)
    assert (result.exit_code, result.stdout, words in result.stderr) == (2, "", True)


def test_a_closed_pipe_ends_quietly():
    command = [sys.executable, "-m", "acdissect", "show", RETAIL]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_a_console_that_lacks_a_character(tmp_path):
    path = shutil.copy(CLEAN, tmp_path / "日本 é.pcapng")
    command = [sys.executable, "-m", "acdissect", "info", path]
    done = subprocess.run(
        command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, check=True
    )
    assert b"\\u65e5\\u672c \xe9.pcapng" in done.stdout
