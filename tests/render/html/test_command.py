"""`view` and `--html` as commands. No browser is needed."""

import os
import re
import shutil
import tempfile
import webbrowser
import zipfile

import pytest

from acdissect.render.html import capture_page
from tests.render.html.support import FAULTY, LOSSY, SESSION, unpacked, view
from tests.support import ROOT, run


@pytest.fixture(autouse=True)
def opened(monkeypatch, tmp_path):
    addresses = []
    monkeypatch.setattr(webbrowser, "open", lambda address: addresses.append(address) or True)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    return addresses


def test_without_an_output_a_private_file_is_opened(opened, tmp_path):
    result = run("view", SESSION)
    (page,) = tmp_path.glob("*/*.html")
    assert (result.exit_code, opened) == (0, [page.as_uri()])
    assert str(page) in result.stderr
    assert os.name == "nt" or page.parent.stat().st_mode & 0o077 == 0
    assert (
        page.read_bytes()
        == view(tmp_path, SESSION).read_bytes()
        == run("view", SESSION, "-o", "-").stdout_bytes
    )
    assert len(opened) == 1


def test_without_a_browser_it_says_so(monkeypatch):
    monkeypatch.setattr(webbrowser, "open", lambda address: False)
    assert "open that file yourself" in run("view", SESSION).stderr


def test_the_page_names_no_folder(tmp_path):
    assert run("diff", SESSION, FAULTY, "--html", tmp_path / "diff.html").exit_code == 1
    for page in (view(tmp_path, SESSION), tmp_path / "diff.html"):
        assert b"session.pcap" in unpacked(page)
        assert not re.search(rb"captures[/\\]", unpacked(page) + page.read_bytes())


def test_too_many_messages_are_refused_with_a_filter_that_fits(monkeypatch, opened, tmp_path):
    monkeypatch.setattr(capture_page, "MOST_MESSAGES", 40)
    refusal = run("view", SESSION)
    assert (refusal.exit_code, opened, list(tmp_path.iterdir())) == (2, [], [])
    assert "at most 40 messages" in refusal.stderr
    parts = re.findall(r"--frames ([\d-]+)", refusal.stderr)
    assert len(parts) == 2
    for frames in parts:
        view(tmp_path, SESSION, "--frames", frames)


def test_too_many_bytes_are_refused(monkeypatch):
    monkeypatch.setattr(capture_page, "MOST_BYTES", 1000)
    assert "--frames" in run("view", SESSION).stderr


def test_an_input_is_never_written_over(tmp_path):
    capture = shutil.copy(SESSION, tmp_path / "copy.pcap")
    for arguments in (("view", capture, "-o"), ("diff", FAULTY, capture, "--html")):
        result = run(*arguments, capture)
        assert (result.exit_code, capture.read_bytes()) == (2, SESSION.read_bytes())
        assert "also an input" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ((SESSION, "--object", "Notchd Sword"), "did you mean Notched Sword"),
        ((SESSION, "--text", "no such text"), "nothing matches"),
        ((ROOT / "pyproject.toml",), "pyproject.toml"),
        ((ROOT / "absent.pcap",), "absent.pcap"),
    ],
)
def test_a_failure_leaves_the_old_page(tmp_path, arguments, words):
    page = tmp_path / "page.html"
    page.write_text("old")
    result = run("view", *arguments, "-o", page)
    assert (result.exit_code, page.read_text(), list(tmp_path.iterdir())) == (2, "old", [page])
    assert words in result.stderr


def test_several_captures_are_refused(tmp_path):
    with zipfile.ZipFile(tmp_path / "two.zip", "w") as archive:
        for capture in (SESSION, FAULTY):
            archive.write(capture, capture.name)
    assert "several captures" in run("view", tmp_path / "two.zip").stderr


def test_a_cut_capture_from_a_pipe_warns_once(tmp_path):
    result = run("view", "-", "-o", tmp_path / "page.html", stdin=SESSION.read_bytes()[:-30])
    assert (result.exit_code, result.stderr.count("damaged at frame")) == (0, 1)
    assert b"Good morning!" in unpacked(tmp_path / "page.html")


def test_a_profile_has_no_page(tmp_path):
    result = run("diff", SESSION, FAULTY, "--profile", "--html", tmp_path / "page.html")
    assert result.exit_code == 2
    assert "--html is for two runs" in result.stderr


@pytest.mark.parametrize("options", [(), ("--duplicates",)])
def test_a_first_pass_changes_nothing(monkeypatch, tmp_path, options):
    in_one_pass = view(tmp_path, LOSSY, *options).read_bytes()
    monkeypatch.setattr(capture_page, "_LIKELY_FITS", 0)
    assert view(tmp_path, LOSSY, *options).read_bytes() == in_one_pass
