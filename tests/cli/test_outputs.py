"""No report, page or table takes the place of a capture, whatever the capture is called."""

import gzip
import lzma
import os
import shutil

import pytest

from tests.support import ROOT, needs_shared, run, shared_files

GOOD, FAULTY = ROOT / "captures" / "session.pcap", ROOT / "captures" / "faulty-client.pcap"
REPORTS = [
    ["check", GOOD, "--junit"],
    ["diff", GOOD, FAULTY, "--junit"],
    ["diff", GOOD, FAULTY, "--html"],
    ["view", GOOD, "-o"],
    ["export", "objects", GOOD, "-o"],
]


def assert_kept(path, arguments=REPORTS[0]):
    before = path.read_bytes()
    result = run(*arguments, path)
    assert (result.exit_code, result.stdout, path.read_bytes() == before) == (2, "", True)
    assert f"cannot write {path}: it is a capture or an archive" in result.stderr
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("arguments", REPORTS, ids=lambda arguments: arguments[0] + arguments[-1])
def test_a_report_replaces_an_earlier_report_but_no_capture(tmp_path, arguments):
    path = tmp_path / "first"
    status = run(*arguments, path).exit_code
    assert run(*arguments, path).exit_code == status < 2
    shutil.copyfile(GOOD, path)
    assert_kept(path, arguments)


@needs_shared
@pytest.mark.parametrize("form", shared_files("forms/*"))
def test_every_form_of_capture_is_known_by_its_content(tmp_path, form):
    assert_kept(shutil.copyfile(form, tmp_path / "report.xml"))


@pytest.mark.parametrize(
    ("name", "change"), [("a", gzip.compress), ("a", lzma.compress), ("a.PCAP", lambda data: data[4:])]
)
def test_packed_and_damaged_captures_are_kept(tmp_path, name, change):
    (tmp_path / name).write_bytes(change(GOOD.read_bytes()))
    assert_kept(tmp_path / name)


def test_a_capture_may_replace_a_capture(tmp_path):
    path = shutil.copyfile(FAULTY, tmp_path / "out.pcap")
    assert run("convert", GOOD, "-o", path).exit_code == 0
    assert run("check", path).exit_code == 0


@pytest.mark.parametrize("arguments", [*REPORTS, ["convert", GOOD, "-o"], ["scrub", GOOD, "-o"]])
def test_the_null_device_takes_any_output(arguments):
    assert run(*arguments, os.devnull).exit_code == (arguments[0] == "diff")
