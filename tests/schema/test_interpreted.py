"""What only a user's own schema may use, against bytes written by hand and the official compiler."""

import json
from pathlib import Path
from random import Random

import pytest

from acdissect.schema.compiler import python_package
from acdissect.schema.load import load_user_schema
from acdissect.schema.official import LeftOverError, official_fields
from acdissect.schema.trace import fields_of, trace
from tests.messages.generator import mutated
from tests.support import needs_node, run

PATH = Path(__file__).with_name("ordinary.ksy")
DATA = "02 0002  ff  6869  01 02 0708  09 01 aa  00 00  05 00"


def test_reading():
    assert json.loads(run("decode", "--schema", PATH, "--json", DATA).stdout)["fields"] == {
        "header": {"from": 2, "length": 2},
        "_unnamed1": "ff",
        "text": "hi",
        "chunks": [
            {"kind": "point", "len_body": 2, "body": {"x": 7, "y": 8}},
            {"kind": 9, "len_body": 1, "body": "aa"},
            {"kind": "last", "len_body": 0, "body": ""},
        ],
        "levels": [5, 0],
    }


def test_describing():
    assert "u1[until _ == 0]" in run("describe", "--schema", PATH).stdout


@pytest.mark.parametrize(
    ("digits", "status", "path", "levels"),
    [
        ("01" + DATA[2:], "trailing", "chunks[0].body", [5, 0]),
        ("01" + DATA[2:-3], "truncated", "levels[1]", [5]),
    ],
)
def test_reading_goes_on_after_a_part_with_bytes_to_spare(digits, status, path, levels):
    record = json.loads(run("decode", "--schema", PATH, "--json", digits).stdout)
    assert (record["status"], record["error"]["path"], record["fields"]["levels"]) == (status, path, levels)
    assert (
        "0009  08                       (unread)" in run("decode", "--schema", PATH, "--hex", digits).stdout
    )


@needs_node
def test_the_official_parser_agrees(tmp_path):
    path = tmp_path / PATH.name
    path.write_text(PATH.read_text().replace("from", "sender"))  # a keyword breaks the compiler's Python
    exec(python_package([path])["ordinary.py"], module := {})
    schema, root = load_user_schema(str(path))
    random, good = Random(5), [bytes.fromhex(DATA)]
    for _ in range(2000):
        data = mutated(random.choice(good), random)
        try:
            parsed = module["Ordinary"].from_bytes(data)
            expected = official_fields(schema, root, parsed) if parsed._io.is_eof() else None
        except (EOFError, ValueError, LeftOverError):
            expected = None
        spans, problem = trace(schema, root, data)
        assert (None if problem else fields_of(spans)) == expected, data.hex()
        good += [data] * (expected is not None)
    assert 100 < len(good) < 1900
