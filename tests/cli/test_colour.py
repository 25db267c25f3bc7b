"""Escape codes go only to a terminal that acts on them."""

import ctypes
import sys
from types import SimpleNamespace

import pytest

from acdissect.render import console


@pytest.fixture(autouse=True)
def _terminal(monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.delenv("TERM", raising=False)


def is_coloured(monkeypatch, platform):
    terminal = SimpleNamespace(isatty=lambda: True)
    monkeypatch.setattr(
        console, "sys", SimpleNamespace(platform=platform, stdout=terminal, stderr=sys.stderr)
    )
    return "\x1b" in console.Console().paint("text", "red")


@pytest.mark.parametrize(("name", "value"), [("NO_COLOR", "1"), ("TERM", "dumb")])
def test_the_environment_turns_colour_off(monkeypatch, name, value):
    assert is_coloured(monkeypatch, "linux")
    monkeypatch.setenv(name, value)
    assert not is_coloured(monkeypatch, "linux")


@pytest.mark.parametrize("agrees", [True, False])
def test_a_windows_console_is_asked_first(monkeypatch, agrees):
    modes = []
    kernel = SimpleNamespace(
        GetStdHandle=lambda number: 7,
        GetConsoleMode=lambda handle, mode: setattr(mode._obj, "value", 0x3) or 1,
        SetConsoleMode=lambda handle, mode: modes.append(mode) or agrees,
    )
    monkeypatch.setattr(ctypes, "WinDLL", lambda name: kernel, raising=False)
    assert (is_coloured(monkeypatch, "win32"), modes) == (agrees, [0x7])
