import json
from xml.etree import ElementTree

import pytest

from acdissect.capture import write_capture
from acdissect.conformance.diff import compare
from acdissect.render.differences import ReportText
from acdissect.render.junit import Case, Suite, junit_xml
from captures.story import TOBIN, WREN, Story
from tests.conformance.diff.runs import in_order, make, write
from tests.support import run

MISTAKES = ("no_dat_answer", "wrong_queue", "swapped_tell", "wide_experience")


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs")
    stories = {
        "reference": Story(WREN).tell(),
        "honest": Story(TOBIN, lossy=True).tell(),
        "faulty": Story(WREN, MISTAKES).tell(),
        "faulty_again": Story(TOBIN, MISTAKES, lossy=True).tell(),
        "worse": Story(TOBIN, (*MISTAKES, "early_login_complete")).tell(),
        "both": Story(WREN).tell() + Story(TOBIN, MISTAKES).tell(),
    }
    for name, datagrams in stories.items():
        write_capture(folder / f"{name}.pcap", datagrams)
    return {name: folder / f"{name}.pcap" for name in stories}


@pytest.fixture
def diff(files):
    return lambda candidate, *more: run(
        "diff", files["reference"], files[candidate], "--side", "client", *more
    )


def names(result):
    return {one["name"] for one in json.loads(result.stdout)["differences"]}


def test_honest_runs_differ_only_when_strict(files):
    assert run("diff", files["reference"], files["honest"]).exit_code == 0
    assert run("diff", files["reference"], files["honest"], "--strict").exit_code == 1
    assert run("diff", files["honest"], files["honest"], "--strict").exit_code == 0


def test_text_and_json(diff):
    result = diff("faulty")
    assert result.exit_code == 1
    assert "queue: 4 -> 9" in result.stdout
    assert "c2s missing DDD_InterrogationResponseMessage" in result.stdout
    report = json.loads(diff("faulty", "--json").stdout)
    long = next(one for one in report["differences"] if one["kind"] == "malformed")
    assert (long["name"], long["path"], long["reference"], long["candidate"]) == (
        "Train_TrainAttribute", "length", 20, 24,
    )  # fmt: skip
    assert long["reference_frame"] > long["candidate_frame"] > 0


@pytest.mark.parametrize(
    ("pattern", "gone"),
    [
        ("train_*", {"Train_TrainAttribute"}),
        ("0x005D", {"Communication_TalkDirectByName"}),
        ("malformed", {"Train_TrainAttribute"}),
        ("text", {"Communication_TalkDirectByName"}),
        ("*:te?t:changed", {"Communication_TalkDirectByName"}),
        ("Communication_TalkDirectByName.text", {"Communication_TalkDirectByName"}),
        ("Login_SendEnterWorld:queue", {"Login_SendEnterWorld"}),
        ("Login_SendEnterWorld:missing", set()),
        ("weenie.value", set()),
    ],
)
def test_ignore(diff, pattern, gone):
    assert names(diff("faulty", "--json")) - names(diff("faulty", "--json", "--ignore", pattern)) == gone


@pytest.mark.parametrize(
    ("pattern", "hint"),
    [
        ("Item_Apraise", "Item_Appraise"),
        ("mising", "missing"),
        ("Item_CreateObject:weenie.valeu", "weenie.value"),
        ("Item_Appraise:object_id:chnged", "changed"),
        ("", "is not a pattern"),
    ],
)
def test_a_misspelt_pattern(diff, pattern, hint):
    result = diff("faulty", "--ignore", pattern)
    assert result.exit_code == 2
    assert hint in result.stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_of_exceptions(diff, tmp_path, encoding):
    text = 'version = 1\n[[ignore]]\nkind = "queue"\nreason = "é"\n[[ignore]]\nmessage = "DDD_*"\n'
    (tmp_path / "a.toml").write_text(text, encoding, newline="\r\n")
    left = names(diff("faulty", "--json", "--config", tmp_path / "a.toml"))
    assert left == {"Train_TrainAttribute", "Communication_TalkDirectByName"}


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("ignore = []", "line 1: the file must begin with 'version = 1'"),
        ("\nversion = 2", "line 2: this acdissect reads version 1"),
        ("version = 1\nignore = [", "not valid TOML"),
        ('version = 1\nignore = [\n"extra",\n"Item_Apraise"]', "line 4: 'Item_Apraise'"),
        ('version = 1\n[[ignore]]\nkind = "extra"\n[[ignore]]\nknd = "extra"', "line 5: unknown key 'knd'"),
        ('version = 1\n[[ignore]]\nreason = "all"', "line 2: an exception needs"),
        ("version = 1\n[tolerance]\nposition = -1", "line 3: the tolerance 'position'"),
    ],
)
def test_a_bad_file_of_exceptions(diff, tmp_path, text, problem):
    (tmp_path / "a.toml").write_text(text)
    result = diff("faulty", "--config", tmp_path / "a.toml")
    assert result.exit_code == 2
    assert problem in result.stderr


def test_a_baseline_survives_new_frames_ids_and_names(diff, tmp_path):
    first, second = tmp_path / "first.json", tmp_path / "second.json"
    first.write_text(diff("faulty", "--json").stdout, "utf-16")
    again = diff("faulty_again", "--baseline", first, "--json")
    assert again.exit_code == 0
    second.write_text(again.stdout)
    assert names(diff("worse", "--baseline", second, "--json")) == {"Character_LoginCompleteNotification"}
    assert "of the baseline's gone" in diff("honest", "--baseline", second).stdout


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("", "is empty"),
        ("No differences", "line 1: not JSON"),
        ("[]", "no report"),
        ('{"version": 9, "differences": []}', "version 9"),
        ('{"version": 1, "differences": [{}]}', "differences[0] has no fingerprint"),
    ],
)
def test_a_bad_baseline(diff, tmp_path, text, problem):
    (tmp_path / "a.json").write_text(text)
    result = diff("faulty", "--baseline", tmp_path / "a.json")
    assert result.exit_code == 2
    assert problem in result.stderr


def test_sessions(diff):
    result = diff("both")
    assert result.exit_code == 2
    assert "--candidate-session N: 0 (sample" in result.stderr
    assert [diff("both", "--candidate-session", number).exit_code for number in range(3)] == [0, 1, 2]


def test_junit(diff, files, tmp_path):
    assert diff("faulty", "--junit", tmp_path / "a.xml").exit_code == 1
    root = ElementTree.parse(tmp_path / "a.xml").getroot()
    assert "queue: 4 -> 9" in root.find(".//testcase[@name='c2s Login_SendEnterWorld']/failure").text
    assert 0 < int(root.get("failures")) < int(root.get("tests"))
    before = files["faulty"].read_bytes()
    assert diff("faulty", "--junit", files["faulty"]).exit_code == 2
    assert files["faulty"].read_bytes() == before


def test_junit_takes_any_text():
    text = "<a>\0\ud800\uffff&"
    root = ElementTree.fromstring(junit_xml([Suite(text, [Case(text, "failure", text, [text])])]))
    assert root.find(".//failure").text == "<a>\\x00\\ud800\\uffff&"


@pytest.mark.parametrize("form", [(), ("--json",), ("--strict",)])
def test_passwords_and_escape_codes_stay_out(tmp_path, form):
    runs = [
        write(tmp_path / f"{n}.pcap", in_order(make("Communication_Talk", text=text)))
        for n, text in enumerate(("@passwd old hunter2", "\x1b[2Jhi"))
    ]
    output = run("diff", *runs, *form).stdout
    assert "@passwd" in output
    assert "hunter2" not in output
    assert "\x1b" not in output


def test_grouping_by_cause():
    use, done = make("Inventory_UseEvent", object_id=1), make("Item_UseDone", error=0)
    lines = ReportText(compare(in_order(use, done), in_order(use))).lines(("a", "b"), by_cause=True)
    assert "After Inventory_UseEvent object_id=0x00000001 (frame 1)\n-" in "\n".join(lines)


def test_a_file_that_is_not_there(files, tmp_path):
    for more in ((), ("--profile",)):
        result = run("diff", files["reference"], tmp_path / "absent.pcap", *more)
        assert (result.exit_code, result.stdout) == (2, "")
        assert "absent.pcap" in result.stderr
