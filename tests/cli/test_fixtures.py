"""`fixtures`."""

import json
import shutil

import pytest

from acdissect import decode, encode
from acdissect.messages.examples import Examples
from tests.cli import planted
from tests.support import RETAIL, ROOT, json_lines, needs_shared, run

SESSION = ROOT / "captures" / "session.pcap"


def records(folder, pattern="*"):
    return [json.loads(path.read_bytes()) for path in sorted(folder.glob(f"{pattern}.json"))]


@pytest.fixture(scope="module")
def retail(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fixtures")
    result = run("fixtures", RETAIL, "-o", folder)
    assert (result.exit_code, "of 98 types" in result.stderr) == (0, True)
    return folder


@needs_shared
def test_each_fixture_is_the_message_that_it_cites(retail):
    shown = json_lines(run("show", RETAIL, "--json", "--raw").stdout)
    places = {(one["frame"], one["sequence"]): one for one in shown}
    for path in retail.glob("*.bin"):
        record = json.loads(path.with_suffix(".json").read_bytes())
        assert record.pop("file") == str(RETAIL)
        assert record | {"hex": path.read_bytes().hex()} == places[record["frame"], record["sequence"]]
    assert {record["name"] for record in records(retail)} == {one["name"] for one in shown}


@needs_shared
def test_a_few_objects_show_more_optional_fields_than_the_first_few(retail):
    def keys(some):
        return {(part, key) for one in some for part in ("weenie", "physics") for key in one["fields"][part]}

    chosen = records(retail, "Item_CreateObject.*")
    every = json_lines(run("show", RETAIL, "--json", "--type", "Item_CreateObject").stdout)
    assert len(chosen) == 5
    assert len(keys(chosen)) > max(len(keys(every[:5])), 0.85 * len(keys(every)))


def chosen(count, *messages):
    examples = Examples(count)
    for message in messages:
        examples.add(message)
    return [message for some in examples.by_type() for message in some]


def test_a_rare_form_is_chosen_before_a_second_of_the_usual():
    def titles(*numbers):
        body = b"".join(number.to_bytes(4, "little") for number in (1, 0, len(numbers), *numbers))
        return decode(bytes.fromhex("b0f70000 01000050 01000000 29000000") + body, "s2c")

    usual, empty, many = [titles(number) for number in range(1, 30)], titles(), titles(1, 2)
    assert chosen(3, *usual, empty, many) == [usual[0], empty, many]
    assert chosen(4, *usual, empty, many) == [usual[0], empty, many, usual[1]]


def test_the_same_fields_come_once_and_bad_messages_never():
    pings = [decode(encode("Character_RequestPing", {}, action_sequence=n), "c2s") for n in (1, 2)]
    assert chosen(5, decode(pings[0].data + b"more", "c2s"), decode(b"?", "c2s"), *pings) == pings[:1]


def test_filters_count_numbers_and_the_warning(tmp_path):
    result = run("fixtures", SESSION, "-o", tmp_path, "--type", "CreateObject", "--count", 2, "--numeric")
    assert "names and chat" in result.stderr
    assert [type(record["fields"]["physics"]["flags"]) for record in records(tmp_path)] == [int, int]
    again = run("fixtures", SESSION, "-o", tmp_path, "--type", "CreateObject", "--count", 1)
    assert "1 fixture from an earlier run" in again.stderr


def test_secrets_only_on_request(tmp_path):
    capture = planted.write_session(tmp_path / "a.pcap")
    for name, options in (("masked", []), ("open", ["--show-secrets"])):
        run("fixtures", capture, "-o", tmp_path / name, *options)
        assert bool(planted.has_password(*planted.files_in(tmp_path / name))) == bool(options)
    for path in (tmp_path / "masked").glob("*.bin"):
        record = json.loads(path.with_suffix(".json").read_bytes())
        assert decode(path.read_bytes(), record["direction"]).fields == record["fields"]


def test_a_bad_file_does_not_stop_the_rest(tmp_path):
    result = run("fixtures", tmp_path / "absent.pcap", SESSION, "-o", tmp_path / "out")
    assert (result.exit_code, "absent.pcap" in result.stderr) == (2, True)
    assert records(tmp_path / "out")


def test_nothing_matches(tmp_path):
    result = run("fixtures", SESSION, "-o", tmp_path, "--text", "no such words")
    assert (result.exit_code, "nothing was written" in result.stderr) == (2, True)


def test_twice_into_the_folder_that_is_read(tmp_path):
    shutil.copy(SESSION, tmp_path)
    for options in ([], ["--numeric"]):
        result = run("fixtures", tmp_path, "-o", tmp_path / "out", *options)
        assert result.exit_code == 0, result.stderr
