import subprocess
import sys

import pytest
from click.shell_completion import ShellComplete

from acdissect.cli import COMMANDS, main
from acdissect.render import console
from tests.support import ROOT, run


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_help(name):
    result = run(name, "--help")
    assert (result.exit_code, f"Usage: acdissect {name}" in result.stdout) == (0, True)


def test_help_imports_no_command():
    code = "import sys, acdissect.cli as cli; cli.main(['-h'], standalone_mode=False); print(*sys.modules)"
    modules = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    ).stdout.split()
    assert {name for name in modules if name.startswith(("acdissect.", "scapy"))} == {
        "acdissect.cli",
        "acdissect.cli.ending",
        "acdissect.errors",
        "acdissect.streams",
    }


def test_a_misspelt_command():
    result = run("shwo")
    assert (result.exit_code, "did you mean show" in result.stderr) == (2, True)


@pytest.mark.parametrize("words", [["describe"], ["show", "--type"]])
def test_the_shell_completes_message_names(words):
    items = ShellComplete(main, {}, "acdissect", "_ACDISSECT_COMPLETE").get_completions(words, "item_createo")
    assert [item.value for item in items] == ["Item_CreateObject"]


def test_progress_shows_only_on_a_terminal(monkeypatch):
    monkeypatch.setattr(console, "_PROGRESS_DELAY", 0)
    sample = ROOT / "captures" / "session.pcap"
    assert run("info", sample).stderr == ""
    monkeypatch.setattr("click.testing._NamedTextIOWrapper.isatty", lambda self: True)
    result = run("info", sample)
    assert "frame 1 of session.pcap" in result.stderr
    assert result.stderr.endswith(" \r")
