"""`encode` on text that is not UTF-8: from `cmd`'s echo, or from an editor."""

import json

import pytest

from acdissect import code_pages
from tests.support import run

CONSOLE = ["café", "Crème brûlée", "schön", "Grüße", "Mädchen", "garçon", "señor", "forêt", "déjà vu"]
EDITOR = [*CONSOLE, "don\u2019t", "a \u2013 b", "naïve", "5 €"]


@pytest.fixture(autouse=True)
def _american_console(monkeypatch):
    monkeypatch.setattr(code_pages, "console_code_page", lambda: "cp437")


def lines(*texts):
    records = ({"name": "Communication_Talk", "fields": {"text": text}} for text in texts)
    return "".join(json.dumps(record, ensure_ascii=False) + "\r\n" for record in records)


@pytest.mark.parametrize(
    ("text", "page"), [*((text, "cp437") for text in CONSOLE), *((text, "cp1252") for text in EDITOR)]
)
def test_either_code_page_gives_the_same_message(tmp_path, text, page):
    (tmp_path / "a.json").write_bytes(data := lines(text).encode(page))
    for result in (run("encode", stdin=data), run("encode", tmp_path / "a.json")):
        assert (result.exit_code, result.stderr) == (0, "")
        assert text.encode("cp1252") in bytes.fromhex(result.stdout)


def test_a_doubt_is_reported_once(tmp_path):
    (tmp_path / "a.json").write_bytes(lines("wait…", "wait…").encode("cp1252"))
    result = run("encode", tmp_path / "a.json")
    assert b"wait\x85" in bytes.fromhex(result.stdout)
    assert result.stderr.count("a '…' in it would be 'à' in cp437") == 1


def test_earlier_lines_settle_a_doubt():
    result = run("encode", stdin=lines("café", "voilà").encode("cp437"))
    assert (result.stderr, b"voil\xe0" in bytes.fromhex(result.stdout)) == ("", True)
