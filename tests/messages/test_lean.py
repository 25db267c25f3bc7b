"""A long run forgets fields, and gives the same results."""

import pytest

from acdissect import decode, encode
from acdissect.messages import message as module
from tests.archive.build import FAULTY, SAMPLE
from tests.support import run


@pytest.fixture
def be_lean(monkeypatch):
    def change():
        monkeypatch.setattr(module, "_MANY", 0)
        monkeypatch.setattr(module, "_RECENT", 2)

    return change


def test_only_the_latest_fields_are_kept(be_lean):
    be_lean()
    data = encode("Item_Appraise", {"object_id": 7})
    messages = [decode(data + b"!" * extra, "c2s") for extra in range(4)]
    module.keep_lean(messages)
    first = [message.fields for message in messages]
    assert messages[-1].fields is first[-1] and messages[0].fields is not first[0]
    assert [message.fields for message in messages] == [{"object_id": 7}] * 4
    assert [message.status for message in messages] == ["ok", "trailing", "trailing", "trailing"]


@pytest.mark.parametrize("words", [("diff", SAMPLE, FAULTY), ("replay", SAMPLE, "--dry-run")])
def test_the_same_report(be_lean, words):
    usual = run(*words, "--json")
    be_lean()
    assert run(*words, "--json").stdout == usual.stdout != ""
