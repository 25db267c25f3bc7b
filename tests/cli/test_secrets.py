"""No command gives away a password, in any form of output, unless it is asked to."""

import shlex

import click
import pytest

import acdissect
from acdissect.cli import COMMANDS, main
from tests.cli import planted
from tests.cli.planted import files_in, has_password
from tests.live.loopback import LIMIT, Command, serving
from tests.support import ROOT, json_lines, run

# A new command needs a line here. Each line also runs with each of its command's flags and choices in turn.
# CAPTURE stands for each planted capture, SESSION for the whole one, and CLEAN for the sample.
USES = {
    "info": ["CAPTURE"],
    "show": ["CAPTURE", "CAPTURE --packets --raw", "CAPTURE --trust-invalid --json --raw"],
    "state": ["CAPTURE --session 0", "SESSION --json", "SESSION --part chat"],
    "view": ["CAPTURE -o page.html"],
    "check": ["CAPTURE --junit report.xml"],
    "diff": ["SESSION CLEAN --junit report.xml --html page.html", "CLEAN CAPTURE --all --session 0"],
    "answers": ["CAPTURE", "CLEAN --against SESSION"],
    "replay": ["SESSION --dry-run --allow-commands"],
    "grep": ["CAPTURE -j 1 --text a -C 1", "--index INDEX --text a --raw"],
    "index": ["CAPTURE -j 1 --index new.index"],
    "query": [f"--index INDEX 'FROM {table}'" for table in ("sessions", "chat")]
    + ["--index INDEX --json 'SELECT text, hex(data), fields(direction, data) FROM messages'"],
    "export": [
        "TABLE CAPTURE",
        "chat CAPTURE",
        "weenies CAPTURE CLEAN -o sql",
        "landblocks CAPTURE CLEAN -o sql",
    ],
    "decode": ["HEX"],
    "fixtures": ["CAPTURE -o fixtures"],
    "scrub": ["CAPTURE -o public.pcap --keep-chat"],
}
TESTED_LIVE = {"record", "serve"}
EXEMPT = {
    "convert": "keeps every byte, and says so",
    "describe": "reads no traffic",
    "encode": "writes what it is given",
    "generate": "reads no traffic",
    "wireshark": "needs tshark, so it is in test_wireshark_secrets.py",
}
_NO_OUTPUT_FORMS = {"--show-secrets", "--list-rules", "--help"}


@pytest.fixture(scope="module")
def inputs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("planted")
    session, damaged = planted.write_session(folder / "a.pcap"), planted.write_damaged(folder / "b.pcap")
    messages = [one for path in (session, damaged) for one in acdissect.open(path, warn=id).messages()]
    index = tmp_path_factory.mktemp("index")
    run("index", folder, "-j", 1, "--index", index)
    # A lone message does not tell that a text is an account.
    lone = [one.data.hex() for one in messages if has_password(one.data) and b"Welcome" not in one.data]
    tables = next(one.type.choices for one in main.get_command(None, "export").params if one.name == "name")
    return {
        "CAPTURE": [[session], [damaged]],
        "SESSION": [[session]],
        "CLEAN": [[ROOT / "captures" / "session.pcap"]],
        "INDEX": [[index]],
        "HEX": [lone],
        "TABLE": [[table] for table in tables if table != "chat"],
    }


def filled(use, inputs):
    lines = [[]]
    for word in shlex.split(use):
        lines = [line + choice for line in lines for choice in inputs.get(word, [[word]])]
    return lines


def forms(name):
    yield []
    for option in main.get_command(None, name).params:
        if isinstance(option, click.Option) and (flag := option.opts[-1]) not in _NO_OUTPUT_FORMS:
            if option.is_flag:
                yield [flag]
            elif isinstance(option.type, click.Choice):
                yield from ([flag, choice] for choice in option.type.choices)


def test_every_command_is_covered():
    assert {*USES, *TESTED_LIVE, *EXEMPT} == set(COMMANDS)


@pytest.mark.parametrize(("name", "use"), [(name, use) for name, uses in USES.items() for use in uses])
def test_no_output_has_a_password(name, use, inputs, tmp_path, monkeypatch):
    statuses = set()
    for number, arguments in enumerate(line + form for line in filled(use, inputs) for form in forms(name)):
        (folder := tmp_path / str(number)).mkdir()
        monkeypatch.chdir(folder)
        result = run(name, *arguments)
        statuses.add(result.exit_code)
        assert not has_password(result.stdout_bytes, result.stderr, *files_in(folder)), arguments
    assert statuses - {2}, result.stderr


@pytest.mark.parametrize(
    "use",
    [
        "show CAPTURE",
        "show CAPTURE --packets --json",
        "show SESSION --packets --hex --frames 10-",
        "view CAPTURE -o page.html",
        "grep CAPTURE -j 1 --text zqx",
        "decode HEX --json",
    ],
)
def test_the_search_finds_passwords_that_were_asked_for(use, inputs, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for arguments in filled(use, inputs):
        assert has_password(run(*arguments, "--show-secrets").stdout_bytes, *files_in(tmp_path))


@pytest.mark.parametrize(
    "choice", [["--text", "zqx"], ["--where", "'zqx' in text"], ["--where", "'zqx' in account"]]
)
@pytest.mark.parametrize(
    "use", ["show SESSION", "show SESSION --packets", "grep SESSION -j 1", "grep --index INDEX"]
)
def test_a_filter_cannot_test_a_guess(use, choice, inputs):
    (arguments,) = filled(use, inputs)
    assert run(*arguments, *choice).stdout == ""
    assert "--index" in use or run(*arguments, *choice, "--show-secrets").stdout


def test_the_sum_over_a_password_is_masked_and_its_verdict_kept(inputs):
    for (path,) in inputs["CAPTURE"]:
        shown = json_lines(run("show", path, "--packets", "--json", "--raw").stdout)
        for record, packet in zip(shown, acdissect.open(path, warn=id).packets(), strict=True):
            assert record["checksum"] == packet.checksum
            assert record["hex"][16:24] == "2a" * 4 or not has_password(packet.payload)


def test_python_gives_what_travelled(inputs):
    capture = acdissect.open(inputs["SESSION"][0][0])
    said = [one.fields["text"] for one in capture.messages("Communication_Talk")]
    assert said[: len(planted.COMMANDS)] == planted.COMMANDS
    login = next(capture.packets()).optional_headers(show_secrets=True)["login_request"]
    assert login["account"] == planted.ACCOUNT.lower()


def test_a_replay_sends_the_passwords_and_nothing_shows_them(inputs, tmp_path, monkeypatch):
    (session,) = inputs["SESSION"][0]
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ACDISSECT_PASSWORD", "zqxlive")
    options = ["--account", planted.ACCOUNT, "--allow-commands", "--speed", 0, "--timeout", LIMIT]
    reports = ["-o", "run.pcap", "--html", "page.html", "--junit", "report.xml", "--all"]
    (wire := tmp_path.with_name("wire.pcap")).touch()
    with (
        Command("serve", session, "--listen", 0) as serve,
        Command(
            "record", "--server", serve.address(), "--listen", 0, "--packets", "--raw", "-o", "a.pcap"
        ) as record,
        Command("record", "--server", record.address(), "--listen", 0, "--show-secrets", "-o", wire) as spy,
    ):
        result = run("replay", session, "--server", spy.address(), *options, *reports)
        spy.line_with("@set-accountpassword other zqxnew")
        record.line_with("Login_LogOffCharacter")
    assert result.exit_code in (0, 1), result.stderr
    assert not has_password(result.output, *serve.lines, *record.lines, *files_in(tmp_path))
    for name in ("a.pcap", "run.pcap"):
        assert {packet.checksum for packet in acdissect.open(name).packets()} == {"valid"}


def test_a_replay_masks_an_account_that_the_server_repeats(inputs, tmp_path, monkeypatch):
    (session,) = inputs["SESSION"][0]
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ACDISSECT_PASSWORD", "zqxlive")
    options = ["--account", planted.ACCOUNT, "--speed", 0, "--timeout", LIMIT, "-o", "run.pcap"]
    for more, words in ((["--all", "--html", "page.html"], "differ"), (["--character", "Nobody"], "Nobody")):
        with serving(list(acdissect.open(session).messages())) as server:
            result = run(
                "replay", ROOT / "captures" / "session.pcap", "--server", server.target, *options, *more
            )
        assert words in result.output
        assert not has_password(result.output, *files_in(tmp_path))
