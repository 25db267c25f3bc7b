"""The README and the manual, as typed. `.ci/run` runs the two commands that install."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

from tests.live.loopback import Command
from tests.support import ROOT, run

README = (ROOT / "README.md").read_text("utf-8")
# Each block of commands, and the output that is quoted under it.
BLOCKS = re.findall(r"```sh\n(.*?)```(?:\n\n```text\n(.*?)```)?", README, re.DOTALL)
TABLED = re.findall(r"\| `(acdissect .*)` \|$", README, re.MULTILINE)
PAGES = [ROOT / "README.md", ROOT / "captures" / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def commands(block):
    return [shlex.split(found) for found in re.findall(r"(?:^|&& )acdissect (.*)", block, re.MULTILINE)]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.fixture(autouse=True)
def beside_the_samples(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "captures", tmp_path / "captures")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("block", "quoted"),
    [
        pytest.param(*pair, id=found[0][0])
        for pair in BLOCKS
        if (found := commands(pair[0])) and "serve" not in pair[0]
    ],
)
def test_commands_work_and_print_what_is_quoted(block, quoted):
    for arguments in commands(block):
        result = run(*arguments)
        assert result.exit_code == ("captures/faulty-client.pcap" in arguments), result.stderr
        assert result.output
    assert set(quoted.splitlines()) <= set(result.stdout.splitlines())


@pytest.mark.parametrize("line", TABLED)
def test_the_commands_of_the_table_work(line):
    (arguments,) = commands(line)
    result = run(*arguments)
    assert result.exit_code == 0, result.stderr
    assert Path(arguments[-1]).exists() if "-o" in arguments else result.stdout


def test_serve_and_replay(monkeypatch, capsys):
    """On free ports, since 9000 may be a real server's."""
    ((serve, replay),) = [commands(block) for block, _ in BLOCKS if "acdissect serve" in block]
    monkeypatch.setenv("ACDISSECT_PASSWORD", "any")
    with Command(*serve, "--listen", "127.0.0.1:0") as server:
        address = re.search(r"127\.0\.0\.1:\d+", server.line_with("127.0.0.1:"))[0]
        result = run(*(address if word == "127.0.0.1:9000" else word for word in replay))
        (code,) = re.findall(r"```python\n(.*?)```", README, re.DOTALL)
        assert "127.0.0.1:9000" in code
        exec(code.replace("127.0.0.1:9000", address), {})
    assert capsys.readouterr().out == "Good morning!\n"
    assert "127.0.0.1:9000" in replay
    assert (result.exit_code, "No difference" in result.stdout) == (0, True)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_lead_somewhere(page):
    def leads_somewhere(file, anchor):
        target = page.parent / file if file else page
        return target.exists() and (not anchor or anchor in anchors(target))

    links = re.findall(r"\]\((?!http)([^)#\s]*)#?([^)\s]*)", page.read_text("utf-8"))
    assert [link for link in links if not leads_somewhere(*link)] == []
