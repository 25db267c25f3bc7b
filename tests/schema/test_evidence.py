"""`-evidence` keys and `doc-ref`, from a schema to `describe` and the reference pages."""

import json
import re

import pytest

from acdissect.generated.model import SCHEMA
from acdissect.schema.document import SchemaError
from acdissect.schema.evidence import EVIDENCE
from acdissect.schema.load import load_schemas
from tests.support import ROOT, run

SAMPLE = "meta: {{id: sample, endian: le}}\n{}\nseq: [{{id: first, type: u1}}]\n"


def sample(tmp_path, keys):
    path = tmp_path / "sample.ksy"
    path.write_text(SAMPLE.format(keys))
    return path


def test_describe_words_the_keys_and_lists_the_sources():
    record = json.loads(run("describe", "Game_Move", "--json").stdout)
    assert record["evidence"] == [
        "ACE reads this layout, and aclogview reads it to the last byte.",
        "The community's protocol.xml agrees.",
    ]
    files = [source.rpartition("/")[2] for source in record["sources"]]
    assert files == ["GameActionChessMove.cs", "CM_Game.cs"]
    lines = run("describe", "Game_Move").stdout.splitlines()
    assert all(f"  - {source}" in lines for source in record["sources"])
    page = (ROOT / "docs" / "protocol" / "chess.md").read_text("utf-8")
    assert f"[ACE: GameActionChessMove.cs]({record['sources'][0]})" in page


def test_a_users_schema_may_give_any_words(tmp_path):
    path = sample(tmp_path, "-evidence: [ghidra, Two captures agree., ace_reads]\ndoc-ref: RFC 768")
    record = json.loads(run("describe", "--schema", path, "--json").stdout)
    assert record["evidence"] == ["ghidra", "Two captures agree.", "ACE reads this layout."]
    assert record["sources"] == ["RFC 768"]


def test_a_misspelt_key_of_ours_is_refused(tmp_path):
    with pytest.raises(SchemaError, match=r":2: 'ace_raeds' is not a key.*ace_reads"):
        load_schemas([sample(tmp_path, "-evidence: [ace_raeds]")])


def test_every_key_is_used_and_never_spelt_out():
    text = " ".join(" ".join(path.read_text("utf-8").split()) for path in (ROOT / "ksy").glob("*.ksy"))
    words = set(re.findall(r"\w+", text))
    for key, sentence in EVIDENCE.items():
        assert key in words and f"- {sentence} -" not in text, key


def test_a_layout_that_rests_on_a_public_source_links_to_it():
    for message in SCHEMA.messages:
        notes = SCHEMA.types[message.type].notes
        assert notes.sources, message.name
        for project in ("ACE", "aclogview"):
            if any(re.match(rf"{project} (reads|writes) this layout", line) for line in notes.evidence):
                assert any(f"/{project}/blob/" in source for source in notes.sources), message.name
