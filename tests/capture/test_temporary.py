"""A hard kill leaves no copy of a capture in the temporary folder."""

import gc
import gzip
import os
import subprocess
import sys
import tempfile
import time

import pytest

from acdissect.capture import open_captures, temporary
from tests.capture.build import seven_zipped, zipped
from tests.capture.copies import copies_in
from tests.support import ROOT, needs_tshark, run

SAMPLE = ROOT / "captures" / "session.pcap"
READER = """
import sys
from acdissect.capture import open_captures
for capture in open_captures(sys.argv[1], print):
    for datagram in capture.datagrams():
        print("reading", flush=True)
        sys.stdin.read()
"""


def in_snoop(folder):
    subprocess.run(["editcap", "-F", "snoop", SAMPLE, folder / "a.snoop"], check=True)
    return gzip.compress((folder / "a.snoop").read_bytes())


PACKINGS = [
    pytest.param(lambda _: seven_zipped({"a": SAMPLE.read_bytes(), "b": SAMPLE.read_bytes()}), id="7z"),
    pytest.param(lambda _: zipped({"in.zip": zipped(dict.fromkeys("ab", SAMPLE.read_bytes()))}), id="nested"),
    pytest.param(in_snoop, id="tshark", marks=needs_tshark),
]


@pytest.mark.skipif(sys.platform not in ("linux", "win32"), reason="elsewhere a copy has a name")
@pytest.mark.parametrize("packed", PACKINGS)
def test_a_hard_kill_leaves_nothing(packed, tmp_path):
    (path := tmp_path / "packed").write_bytes(packed(tmp_path))
    (scratch := tmp_path / "scratch").mkdir()
    with subprocess.Popen(
        [sys.executable, "-c", READER, path],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | dict.fromkeys(["TMPDIR", "TEMP", "TMP"], str(scratch)),
    ) as process:
        assert process.stdout.readline().strip() == b"reading"
        process.kill()
    deadline = time.monotonic() + 5  # Windows closes the handles of a dead process in its own time
    while list(scratch.iterdir()) and time.monotonic() < deadline:
        time.sleep(0.05)
    assert list(scratch.iterdir()) == []


@pytest.mark.parametrize("packed", PACKINGS[:2])
def test_workers_read_the_copies(packed, tmp_path):
    (path := tmp_path / "packed").write_bytes(packed(tmp_path))
    assert run("grep", path, "-t", "Vendor_Buy", "-j", 2).stdout.count("Vendor_Buy") == 2


def test_copies_beyond_the_limit_of_open_files_are_read_and_removed(tmp_path, monkeypatch):
    (path := tmp_path / "x.7z").write_bytes(seven_zipped(dict.fromkeys("abc", SAMPLE.read_bytes())))
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    monkeypatch.setattr(temporary, "_most_open", lambda: 0)
    captures = list(open_captures(path, print))
    assert len(list(scratch.iterdir())) == 3 and all(list(one.datagrams()) for one in captures)
    del captures
    gc.collect()
    assert not copies_in(scratch)
