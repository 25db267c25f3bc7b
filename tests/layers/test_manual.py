"""The examples in the pages on Scapy and on Python."""

import re
import shutil
from contextlib import contextmanager

import pytest

from tests.live.loopback import serving
from tests.live.sessions import SAMPLE, messages_of
from tests.support import ROOT


@pytest.fixture(autouse=True)
def in_a_copy_of_the_checkout(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "captures", tmp_path / "captures")
    monkeypatch.chdir(tmp_path)


def examples(page):
    return re.findall("```python\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL)


def test_the_scapy_page(capsys, tmp_path):
    passed = []
    with serving(messages_of(SAMPLE)) as server:
        for example in examples("scapy.md"):
            names = {}
            exec(example.replace("127.0.0.1:9000", server.target).replace("@pytest.fixture", ""), names)
            for name in [name for name in names if name.startswith("test_")]:
                with contextmanager(names["sock"])(tmp_path) as sock:
                    names[name](sock)
                passed.append(name)
    printed = capsys.readouterr().out
    expected = [
        "\nLogin_WorldInfo\n",
        " valid Rye Loaf\n",
        b"Hello".hex(),
        "value: 5",
        'Talk text="Good evening!"',
    ]
    assert [text for text in expected if text not in printed] == [] and passed == ["test_appraisal"]
    assert b"\3\0Bye" in (tmp_path / "edited.pcap").read_bytes()


def test_the_python_page(capsys):
    for example in examples("python.md"):
        exec(example, {})
    printed = capsys.readouterr().out
    expected = [
        "0x80001000 Pyreal 500",
        "0x80001003 Granary Rat",
        "(Granary Rat) height=low",
        "Vendor_Buy Item_UseDone 0.04",
        "\nRye Loaf ",
    ]
    assert [text for text in expected if text not in printed] == []
