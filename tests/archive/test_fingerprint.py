import pytest

from acdissect.schema.emit_model import fingerprint
from acdissect.schema.load import load_user_schema

SCHEMA = """
meta: {id: greeting, endian: le}
doc: A greeting.
seq:
  - {id: sender, type: u4, doc: Who greets., -role: object_id}
  - {id: mood, type: u1, enum: mood, if: sender > 1}
enums:
  mood: {1: glad}
"""


@pytest.mark.parametrize(
    ("old", "new", "matters"),
    [
        ("A greeting.", "A welcome.", False),
        ("Who greets.", "The greeter.", False),
        ("sender > 1", "sender>1", False),
        ("sender > 1", "sender > 2", True),
        ("u4", "u2", True),
        ("sender", "greeter", True),
        ("object_id", "counter", True),
        ("glad", "happy", True),
    ],
)
def test_only_what_is_read_makes_an_index_stale(tmp_path, old, new, matters):
    def of(text):
        (path := tmp_path / "greeting.ksy").write_text(text)
        return fingerprint(load_user_schema(str(path))[0])

    assert (of(SCHEMA) != of(SCHEMA.replace(old, new))) == matters
