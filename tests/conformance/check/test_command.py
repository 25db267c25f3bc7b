import json
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from acdissect.capture import write_capture
from acdissect.conformance.check import MAX_FRAMES, MAX_WORDINGS, Report
from acdissect.conformance.rules import RULES
from acdissect.messages.catalogue import SCHEMA
from acdissect.transport.routing import MAX_OPEN
from tests.conformance.check.wire import GREYED, Wire, event, words
from tests.support import json_lines, run


def saved(wire, path):
    write_capture(path, wire.datagrams)
    return path


@pytest.fixture
def faulty(tmp_path):
    """Three errors of one kind in frames 13 to 15, a warning in 16 and a note."""
    wire = Wire()
    wire.play()
    for _ in range(3):
        wire.action(0x0053, words(3))
    wire.action(0x01BF, words(GREYED), queue=9)
    return saved(wire, tmp_path / "faulty.pcap")


def rules_of(result):
    return [found["rule"] for found in json.loads(result.stdout)["findings"]]


def test_text_groups_repeats_and_names_objects(faulty):
    result = run("check", faulty)
    assert result.exit_code == 1
    assert (
        "error unknown-enum-value: client's Combat_ChangeCombatMode, frames 13, 14, 15 (3 times)"
        in result.stdout
    )
    assert result.stdout.count("mode is 3") == 1
    assert "  It was sent on queue 9, not 3. Object: 0x50000002 (Bren).\n  Retail: " in result.stdout
    assert "  ACE: Ignores the queue.\n" in result.stdout
    assert result.stdout.endswith("3 errors, 1 warning, 1 note in 16 packets and 12 messages\n")


def test_json_is_one_document_a_file(faulty):
    first, second = json_lines(run("check", faulty, faulty.parent, "--json").stdout)
    assert first == second
    assert (first["errors"], first["warnings"], first["notes"]) == (3, 1, 1)
    note, error, _ = first["findings"]
    assert (note["severity"], note["name"], note["side"]) == ("note", None, "server")
    assert (error["frame"], error["count"], error["frames"]) == (13, 3, [13, 14, 15])
    assert error["name"] == "Combat_ChangeCombatMode"
    assert (
        error["text"].startswith("mode is 3") and " Retail: " in error["text"] and " ACE: " in error["text"]
    )


@pytest.mark.parametrize(
    ("options", "rules", "status"),
    [
        (["--select", "wrong-*"], ["wrong-queue"], 0),
        (["--ignore", "ace-*,Wrong_Queue"], ["unknown-enum-value"], 1),
        (["--select", "*e", "--ignore", "unknown-*"], ["wrong-queue"], 0),
        (["--side", "server"], ["ace-fragment-id"], 0),
        (["--side", "client", "--session", "0"], ["unknown-enum-value", "wrong-queue"], 1),
    ],
)
def test_only_chosen_findings_count(faulty, options, rules, status):
    result = run("check", faulty, "--json", *options)
    assert (rules_of(result), result.exit_code) == (rules, status)


def test_one_session_of_two(tmp_path):
    wire = Wire()
    wire.log_in()
    wire.disconnect()
    wire.wait(5)
    wire.reset(seed=0x1000)
    wire.log_in()
    wire.log_off()
    path = saved(wire, tmp_path / "two.pcap")
    assert [run("check", path, "--session", number).exit_code for number in (0, 1, 2)] == [0, 1, 2]
    assert "there is no session 2: it has 2 sessions" in run("check", path, "--session", 2).stderr


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--ignore", "wrong-quue"], "did you mean wrong-queue"),
        (["--select", "zz*"], "--list-rules"),
        (["--ignore", "*"], "nothing to check"),
        (["--select", "wrong-port", "--side", "server"], "is about the server"),
    ],
)
def test_a_choice_that_checks_nothing_is_refused(faulty, options, message):
    result = run("check", faulty, *options)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


def test_a_bad_file_does_not_stop_the_rest(faulty, tmp_path):
    result = run("check", tmp_path / "absent.pcap", faulty, "--junit", tmp_path / "out.xml")
    assert result.exit_code == 2
    assert "3 errors" in result.stdout
    assert ElementTree.parse(tmp_path / "out.xml").getroot().get("errors") == "1"
    assert run("check").exit_code == 2


def test_junit_fails_only_the_rules_with_an_error(faulty, tmp_path):
    assert run("check", faulty, "--junit", tmp_path / "out.xml").exit_code == 1
    cases = {case.get("name"): case for case in ElementTree.parse(tmp_path / "out.xml").iter("testcase")}
    assert list(cases) == list(RULES)
    assert [name for name, case in cases.items() if case.find("failure") is not None] == [
        "unknown-enum-value"
    ]
    assert "queue 9" in cases["wrong-queue"].findtext("system-out")
    before = faulty.read_bytes()
    assert (run("check", faulty, "--junit", faulty).exit_code, faulty.read_bytes()) == (2, before)


def test_list_rules():
    assert [line.split()[0] for line in run("check", "--list-rules").stdout.splitlines()] == list(RULES)
    listed = json.loads(run("check", "--list-rules", "--json", "--select", "ack-*").stdout)["rules"]
    assert [(rule["rule"], rule["severity"], rule["side"]) for rule in listed] == [
        ("ack-trap", "error", "client")
    ]


def test_text_from_a_capture_stays_text_and_secrets_stay_out(tmp_path):
    wire = Wire()
    wire.request(auth_type="account_password", ticket=b"hunter2".hex(), client_version="\x1b[2J")
    wire.offer()
    output = run("check", saved(wire, tmp_path / "login.pcap")).stdout
    assert "\\x1b[2J" in output and "password-length" in output
    assert "\x1b" not in output and "unter2" not in output


def test_a_report_stays_small_and_counts_everything():
    wire = Wire()
    wire.play()
    for opcode in range(0x7000, 0x7000 + 200):
        wire.action(opcode)
    group = Report(reversed(wire.findings())).groups[0]
    assert (group.count, group.frames) == (200, list(range(13, 13 + MAX_FRAMES)))
    assert len(group.wordings) == MAX_WORDINGS + 1
    assert sum(repeats.count for repeats in group.wordings.values()) == 200


@pytest.mark.parametrize("pause", [0, 10], ids=["too many", "long silent"])
def test_connections_that_are_forgotten_keep_their_findings(pause):
    wire = Wire()
    for port in range(20_000, 20_000 + MAX_OPEN + 10):
        wire.time += pause
        wire.client.source = wire.server.destination = ("10.0.0.2", port)
        wire.seed = port
        wire.request()
        wire.offer()
        wire.respond(to=wire.first)
    assert sum(found.rule == "connect-response-port" for found in wire.findings()) == MAX_OPEN + 10


@settings(max_examples=60)
@given(st.lists(st.tuples(st.sampled_from(SCHEMA.messages), st.binary(max_size=80)), max_size=30))
def test_any_body_is_survived(messages):
    wire = Wire()
    wire.log_in()
    for known, body in messages:
        heads = {"game_action": words(0xF7B1, 1, known.opcode), "game_event": event(known.opcode)}
        sender = wire.client if known.direction == "c2s" else wire.server
        sender.message(heads.get(known.envelope, words(known.opcode)) + body, known.queue)
    assert all(0 < found.frame <= wire.frame for found in wire.findings())


def test_a_warning_fails_only_when_asked_to(faulty, tmp_path):
    junit = tmp_path / "check.xml"
    for severity, status in (("error", 0), ("warning", 1), ("note", 1)):
        result = run("check", faulty, "--select", "wrong-queue", "--fail-on", severity, "--junit", junit)
        assert result.exit_code == status
        assert ElementTree.parse(junit).getroot().attrib == {
            "tests": "1",
            "failures": str(status),
            "errors": "0",
            "time": "0",
        }
