import shutil

from acdissect.schema.compiler import compile_schemas
from acdissect.schema.generate import update
from tests.support import ROOT, needs_node

pytestmark = needs_node

NEW_MESSAGE = """
meta: {id: novelty, endian: le}
types:
  misc_novelty:
    doc: A message that did not exist before.
    -message: {name: Misc_Novelty, direction: s2c, envelope: game_event, opcode: 0x7777, queue: 9}
    seq: [{id: amount, type: u4}]
"""


def test_the_committed_outputs_are_current():
    assert update(ROOT, write=False) == []


def test_one_edit_reaches_every_output_and_nothing_is_left_over(tmp_path):
    for folder in ("ksy", "acdissect/generated", "docs/protocol"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__pycache__"))
    (tmp_path / "ksy" / "novelty.ksy").write_text(NEW_MESSAGE)
    (tmp_path / "docs" / "protocol" / "gone.md").write_text("old")
    changed = {path.name for path in update(tmp_path, write=True)}
    assert changed >= {
        "dispatch.ksy",
        "dispatch.py",
        "novelty.py",
        "novelty.md",
        "reader.py",
        "gone.md",
    }
    assert "Misc_Novelty" in (tmp_path / "docs" / "protocol" / "README.md").read_text("utf-8")
    assert not (tmp_path / "docs" / "protocol" / "gone.md").exists()


def test_the_stock_compiler_takes_the_schemas_that_no_message_imports():
    paths = [ROOT / "ksy" / f"{name}.ksy" for name in ("named_opcodes", "other/lotr2_roster")]
    assert set(compile_schemas("csharp", paths)) == {"NamedOpcodes.cs", "Lotr2Roster.cs"}
