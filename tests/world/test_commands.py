import codecs
import csv
import io
import json
import shutil

import pytest

from acdissect.render.tables import TableWriter
from acdissect.world.tables import TABLES
from tests.support import CAPTURES, RETAIL, ROOT, json_lines, needs_shared, run
from tests.world.made import Play

TWO_CLIENTS = CAPTURES / "ace" / "two-clients.pcapng"


def read_csv(data):
    assert data.startswith(codecs.BOM_UTF8)
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline="")))


def as_csv(value):
    output = io.BytesIO()
    TableWriter(output.write, "csv", ["a", "b"]).write([(value, 1)])
    return read_csv(output.getvalue())[0]["a"]


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r=1", "  =1", "\uff1d1"])
def test_text_is_no_formula(text):
    assert as_csv(text).replace("'", "") == text and as_csv(text).startswith("'")


@pytest.mark.parametrize(
    ("value", "cell"),
    [
        (-5, "-5"),
        (-0.5, "-0.5"),
        (float("-inf"), "'-Infinity"),
        (None, ""),
        (True, "true"),
        ({"é": [1]}, '{"é":[1]}'),
        ('a,"b"\n- c; 1-1 ;-)', 'a,"b"\n- c; 1-1 ;-)'),
        ("a;=1+1\n@SUM(1)", "a;'=1+1\n'@SUM(1)"),
        ("\ud800", "\\ud800"),
    ],
)
def test_cells(value, cell):
    assert as_csv(value) == cell


@pytest.fixture
def talk(tmp_path):
    return Play().say("=cmd|'/c calc'!A1", "Renée").say("\x1b[2Jcafé €5").save(tmp_path / "talk.pcap")


def test_export_to_a_file_or_standard_output(talk, tmp_path):
    result = run("export", "chat", talk, "--port", 9000, "-o", tmp_path / "chat.csv")
    data = (tmp_path / "chat.csv").read_bytes()
    assert (result.exit_code, result.stdout) == (0, "") and "wrote 2 rows" in result.stderr
    assert [(row["frame"], row["id"], row["name"], row["text"]) for row in read_csv(data)] == [
        ("1", "0x50000002", "Renée", "'=cmd|'/c calc'!A1"),
        ("2", "0x50000002", "Wren", "\x1b[2Jcafé €5"),
    ]
    assert run("export", "chat", talk, "--port", 9000).stdout_bytes == data
    run("export", "chat", talk, "--port", 9000, "-o", tmp_path / "chat.jsonl")
    first = json_lines((tmp_path / "chat.jsonl").read_text())[0]
    assert (first["id"], first["text"], first["file"]) == (0x50000002, "=cmd|'/c calc'!A1", str(talk))


def test_state_prints_no_control_characters(talk):
    assert "Wren: \\x1b[2Jcafé €5" in run("state", talk, "--port", 9000).stdout


def test_a_bad_file_stops_no_other_and_spoils_no_output(talk, tmp_path):
    other, output = shutil.copy(talk, tmp_path / "other.pcap"), tmp_path / "out.csv"
    result = run("export", "chat", talk, tmp_path / "absent", other, "--port", 9000, "-o", output)
    written = output.read_bytes()
    assert (
        result.exit_code == 2
        and [row["file"] for row in read_csv(written)] == [str(talk)] * 2 + [str(other)] * 2
    )
    assert run("export", "chat", tmp_path / "absent", "-o", output).exit_code == 2
    assert output.read_bytes() == written
    assert "also an input" in run("export", "chat", talk, "-o", talk).stderr


def test_an_empty_table_has_its_header(talk):
    result = run("export", "vendors", talk, "--port", 9000)
    assert result.exit_code == 0 and len(result.stdout.splitlines()) == 1 and "no rows" in result.stderr


@needs_shared
@pytest.mark.parametrize(
    ("arguments", "frames"),
    [
        (["appraisals", "--frames", "505-510"], [507]),
        (["vendors", "--object", "academy researcher"], [4281]),
        (["vendors", "--text", "LOCKPICK"], [4828]),
        (["objects", "--object", "0x77303030"], [489]),
        (["objects", "--where", "weenie.class_id == 12709"], [2112]),
        (["movement", "--type", "Movement_Jump", "--frames", "-1400"], [1342]),
    ],
)
def test_filters(arguments, frames):
    rows = json_lines(run("export", arguments[0], RETAIL, "--format", "jsonl", *arguments[1:]).stdout)
    assert [row["frame"] for row in rows] == frames


@needs_shared
def test_a_misspelt_name_is_an_error_but_one_without_rows_is_not():
    result = run("export", "vendors", RETAIL, "--object", "Academy Tokn")
    assert result.exit_code == 2 and "did you mean Academy Token" in result.stderr
    assert run("export", "vendors", RETAIL, "--object", "Academy Token").exit_code == 0


@needs_shared
def test_state_at_a_frame():
    def token(frame):
        [record] = json.loads(
            run("state", RETAIL, "--at", frame, "--object", "academy token", "--json").stdout
        )["objects"]
        return record["holder_name"], record["deleted_frame"]

    assert [token(frame) for frame in (2129, 2130, 2174)] == [
        ("Corpse of Sparring Golem", None),
        ("Marlowe", None),
        ("Training Master", 2174),
    ]
    text = run("state", RETAIL, "--at", 2130, "--part", "inventory").stdout
    assert "Academy Token" in text and "Vendors" not in text
    result = run("state", RETAIL, "--at", 2130, "--object", "Academy Tokn")
    assert result.exit_code == 2 and "did you mean Academy Token" in result.stderr


@needs_shared
def test_state_of_the_whole_world():
    text = run("state", RETAIL).stdout
    assert "(Marlowe), level 7" in text and "Academy Shopkeep" in text and "Fellowship: none seen" in text


@needs_shared
def test_several_sessions_need_a_choice():
    result = run("state", TWO_CLIENTS)
    players = [
        json.loads(run("state", TWO_CLIENTS, "--session", n, "--json").stdout)["player"] for n in (0, 1)
    ]
    assert result.exit_code == 2 and "--session" in result.stderr and players[0]["id"] != players[1]["id"]
    assert all(f"{number} ({player['name']}," in result.stderr for number, player in enumerate(players))
    assert "sessions with messages: 0, 1" in run("state", TWO_CLIENTS, "--session", 5).stderr


def test_the_manual_names_every_column():
    manual = (ROOT / "docs" / "world.md").read_text("utf-8")
    assert [
        one.name for table in TABLES.values() for one in table.columns if f"`{one.name}`" not in manual
    ] == []
