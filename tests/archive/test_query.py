import re
import threading
from collections import Counter

import pytest

from acdissect import open as open_capture
from acdissect.archive import database
from tests.archive.build import SAMPLE, index, query, system_text, write
from tests.support import RETAIL, ROOT, json_lines, needs_shared, run

PAGE = (ROOT / "docs" / "queries.md").read_text("utf-8")
WORKED = dict(re.findall(r"^### (.*?)\n.*?```sql\n(.*?)```", PAGE, re.DOTALL | re.MULTILINE))


def histogram(rows):
    created = open_capture(RETAIL).messages("Item_CreateObject")
    expected = Counter(message.fields["physics"].get("elasticity") for message in created)
    return dict(rows) == expected and expected[None] and expected[0] and expected.total() == 334


ANSWERS = {
    "Which messages are the commonest?": lambda rows: rows[0] == ("Movement_PositionEvent", "s2c", 1961, 1),
    "Is a field absent, or is it zero?": histogram,
    "What does the server usually answer to an action?": lambda rows: ("Item_UseDone", 8, 8) in rows,
    "What fails to decode, and where?": lambda rows: rows == [],
    "Where does an NPC appear?": lambda rows: [row[1][:16] for row in rows] == ["0x7303023A [56.0"],
    "Which messages mention a text?": lambda rows: (
        [row[1] for row in rows] == [1889, 2112, 2130, 2173, 2626, 2820]
    ),
    "What happened to one object?": lambda rows: (str(RETAIL), 507, "s2c", "Item_SetAppraiseInfo") in rows,
    "Who sells what?": lambda rows: [row[0] for row in rows] == ["Academy Researcher", "Academy Shopkeep"],
    "What did appraisals say that an item is worth and weighs?": lambda rows: (
        (125, 9000, 507) in [(row[1], row[2], row[4]) for row in rows]
    ),
    "Which captures are the least complete?": lambda rows: rows == [(str(RETAIL), 8989, 1842, 0, 0, None, 4)],
}


def test_every_worked_query_has_an_answer():
    assert WORKED.keys() == ANSWERS.keys() and PAGE.count("```sql") == 10


@needs_shared
@pytest.mark.parametrize("question", WORKED)
def test_worked_query(retail_index, question):
    rows = query(retail_index, WORKED[question])
    assert ANSWERS[question](rows), rows


def test_failures_by_type_and_offset(mixed_index):
    rows = query(mixed_index, WORKED["What fails to decode, and where?"])
    assert (None, 0xF123, None, "unknown", "opcode", 0, 1) in [row[:7] for row in rows]
    assert ("Communication_TextboxString", "truncated", 12) in [(row[0], row[3], row[5]) for row in rows]


@needs_shared
def test_retail_totals(retail_index):
    counts = (
        "SELECT (SELECT count(*) FROM messages), (SELECT count(*) FROM appraisals), duplicates FROM captures"
    )
    assert query(retail_index, counts) == [(7926, 228, 59)]


def test_messages_are_those_of_show(mixed_index):
    keys = [
        "frame",
        "time",
        "direction",
        "queue",
        "sequence",
        "opcode",
        "sub_opcode",
        "name",
        "length",
        "status",
    ]
    sql = f"SELECT {', '.join(keys)}, data, fields(direction, data) FROM messages"
    shown = json_lines(run("show", SAMPLE, "--json", "--raw").stdout)
    expected = [tuple(one[key] for key in [*keys, "hex", "fields"]) for one in shown]
    assert query(mixed_index, sql + " WHERE file LIKE '%session.pcap' ORDER BY number") == expected


def test_a_table(mixed_index):
    result = run(
        "query", "SELECT 'a' AS word, 12 AS n, 255::UINTEGER AS id, NULL AS x", "--index", mixed_index
    )
    assert result.stdout == "word   n          id  x\na     12  0x000000FF  NULL\n"


def test_json_of_any_type(mixed_index):
    sql = "SELECT 1.5 a, 'nan'::DOUBLE a, DATE '2017-01-31', 'ab'::BLOB, [{'k': 1}], MAP {1: 2}"
    sql += ", 2::HUGEINT << 70"
    assert query(mixed_index, sql) == [(1.5, "NaN", "2017-01-31", "6162", [{"k": 1}], {"1": 2}, 2**71)]


def test_many_rows_and_sql_from_a_pipe(mixed_index):
    result = run(
        "query", "-", "--index", mixed_index, "--csv", stdin="FROM range(5000);\r\n".encode("utf-16")
    )
    assert result.stdout.split()[1:] == list(map(str, range(5000)))


def test_captured_text_is_harmless(tmp_path):
    index(tmp_path / "index", write(tmp_path / "a.pcap", system_text("=1+1\x1b[2J é")))
    arguments = ("query", "SELECT text FROM chat", "--index", tmp_path / "index")
    assert run(*arguments).stdout == "text\n=1+1\\x1b[2J é\n"
    assert run(*arguments, "--csv").stdout.splitlines()[1].startswith("'=1+1")
    assert "\x1b" not in run("query", "SELECT text::INT FROM chat", *arguments[2:]).stderr


@pytest.mark.parametrize(
    ("sql", "problem"),
    [
        ("SELEC 1", 'syntax error at or near "SELEC"'),
        ("FROM mesages", 'Did you mean "messages"'),
        ("SELECT nam FROM messages", '"nam" not found'),
        ("SELECT name::INT FROM messages", "Could not convert"),
        ("SELECT fields('up', data) FROM messages", "direction must be"),
        (" -- nothing", "the query is empty"),
        ("SET autoinstall_known_extensions = true", "locked"),
        ("SELECT 1; /* é */ INSTALL x FROM './nowhere'", "downloads no DuckDB extensions"),
    ],
)
def test_an_error_is_one_line(mixed_index, sql, problem):
    result = run("query", sql, "--index", mixed_index)
    assert (result.exit_code, result.stdout) == (2, "")
    assert problem in result.stderr and len(result.stderr.splitlines()) == 1 and len(result.stderr) < 300


def test_extensions_are_not_fetched_on_demand(mixed_index):
    sql = "SELECT DISTINCT value FROM duckdb_settings() WHERE name LIKE 'auto%_known_extensions'"
    assert query(mixed_index, sql) == [("false",)]


class EndlessConnection:
    def __init__(self):
        self.running = threading.Event()
        self.interrupted = threading.Event()

    def execute(self, sql):
        self.running.set()
        self.interrupted.wait(10)

    def interrupt(self):
        self.interrupted.set()


@pytest.mark.parametrize("has_begun", [True, False])
def test_ctrl_c_while_a_query_starts_leaves_none_running(monkeypatch, has_begun):
    connection = EndlessConnection()
    start, threads = threading.Thread.start, []

    def interrupted_start(thread):
        threads.append(thread)
        if has_begun:
            start(thread)
            connection.running.wait()
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(threading.Thread, "start", interrupted_start)
        database.rows(connection, "SELECT 1")
    if not has_begun:
        start(threads[0])
    threads[0].join()
    assert connection.running.is_set() == connection.interrupted.is_set() == has_begun
