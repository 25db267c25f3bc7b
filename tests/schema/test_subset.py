"""The whole subset, against bytes written by hand and against the official compiler."""

import importlib
import sys
from pathlib import Path
from random import Random

import pytest
from kaitaistruct import KaitaiStructError

from acdissect.schema.compiler import python_package
from acdissect.schema.emit_model import emit_model
from acdissect.schema.emit_reader import emit_reader
from acdissect.schema.emit_writer import emit_writer
from acdissect.schema.load import load_user_schema
from acdissect.schema.model import Field
from acdissect.schema.official import LeftOverError, official_fields
from acdissect.schema.reading import READ_ERRORS
from acdissect.schema.trace import fields_of, trace
from acdissect.schema.writing import Output, Slot
from tests.messages.generator import mutated
from tests.support import needs_node

PATH = Path(__file__).with_name("every_feature.ksy")
SCHEMA, ROOT_TYPE = load_user_schema(str(PATH))
DATA = bytes.fromhex("414201 02 2123 fffe 0007 09 686900 6f6b2020 03 0102aa 0000c03f beef 0100 0200")
FIELDS = {
    "magic": "414201",
    "kind": "large",
    "urgent": False,
    "num_points": 2,
    "level": 0x123,
    "points": [{"x": -2}, {"x": 7, "y": 9}],
    "label": "hi",
    "padded": "ok",
    "len_extra": 3,
    "extra": {"word": 0x102, "tail": "aa"},
    "body": 1.5,
    "third": "beef",
    "rest": [1, 2],
}


@pytest.fixture
def emitted(tmp_path, monkeypatch):
    """Writes modules into a new package, and imports one of them."""

    def load(name, files):
        package = tmp_path / f"emitted_{name}"
        package.mkdir()
        for file, text in {"__init__.py": "", "model.py": emit_model(SCHEMA), **files}.items():
            (package / file).write_text(text, "utf-8")
        importlib.invalidate_caches()
        return importlib.import_module(f"{package.name}.{name}")

    monkeypatch.syspath_prepend(tmp_path)
    yield load
    for name in [name for name in sys.modules if name.startswith("emitted_")]:
        del sys.modules[name]


def read_traced(data):
    spans, problem = trace(SCHEMA, ROOT_TYPE, data)
    return None if problem else fields_of(spans)


def test_reading():
    assert read_traced(DATA) == FIELDS


def test_writing(emitted):
    write = emitted("writer", {"writer.py": emit_writer(SCHEMA, ["every_feature"])}).WRITERS["every_feature"]
    given = {key: value for key, value in FIELDS.items() if key not in ("magic", "num_points", "len_extra")}
    write(out := Output(), Slot(SCHEMA, Field("fields"), given, ""))
    assert out.finish() == DATA


@needs_node
def test_all_three_readers_agree(emitted):
    official = emitted("every_feature", python_package([PATH])).EveryFeature
    fast = emitted("reader", {"reader.py": emit_reader(SCHEMA, ["every_feature"])}).READERS["every_feature"]

    def read_officially(data):
        try:
            return official_fields(SCHEMA, ROOT_TYPE, official.from_bytes(data))
        except (KaitaiStructError, EOFError, ValueError, LeftOverError):
            return None

    def read_fast(data):
        try:
            fields, end = fast(data, 0)
        except READ_ERRORS:
            return None
        return fields if end == len(data) else None

    random, good = Random(3), [DATA]
    for _ in range(4000):
        data = mutated(random.choice(good), random)
        expected = read_officially(data)
        assert repr(read_traced(data)) == repr(read_fast(data)) == repr(expected), data.hex()
        good += [data] * (expected is not None)
    assert 500 < len(good) < 3500
