"""The whole subset, against bytes written by hand and against the official compiler."""

import importlib
import re
import shutil
import sys

import pytest
from kaitaistruct import KaitaiStructError

from acdissect.schema import load_field, plan
from acdissect.schema.codecs import CODECS
from acdissect.schema.compiler import python_package
from acdissect.schema.emit_model import emit_model
from acdissect.schema.emit_reader import emit_reader
from acdissect.schema.expression import _OPERATORS, nodes
from acdissect.schema.load import load_schemas
from acdissect.schema.model import SCALAR_NAMES, Field
from acdissect.schema.official import LeftOverError, official_fields
from acdissect.schema.reading import READ_ERRORS
from acdissect.schema.trace import fields_of, trace
from acdissect.schema.writer import write
from acdissect.schema.writing import EncodeError, Output, Slot
from tests.schema.features import DATA, FIELDS, PATH, ROOT_TYPE, SCHEMA, variants
from tests.support import ROOT, needs_node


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


def test_the_schema_has_every_feature():
    trees, tables = [], []
    for owner in SCHEMA.reachable(ROOT_TYPE.name):
        tables += plan.as_tables(plan.plan_of(SCHEMA, owner), trees.append, lambda _: {})
    for table in tables:
        tables += table.get("steps") or table.get("cases") or []
    used = {node[1] if node[0] == "stream" else node[0] for tree in trees for node in nodes(tree)}
    assert used >= {*_OPERATORS, "?", "and", "or", "pos", "size", "eof"}
    assert {one["op"] for one in tables} == {kind.__name__ for kind in plan.AnyStep.__args__} | {"Case"}
    assert {one["codec"] for one in tables if "codec" in one} == set(CODECS)
    assert {one["layout"][1] for one in tables if "layout" in one} == set(SCALAR_NAMES)
    keys = set(re.findall(r"([\w-]+):", PATH.read_text()))
    assert set(load_field._KEYS) - keys == {"repeat-until", "doc-ref"}  # the first is only interpreted


def test_reading():
    assert read_traced(DATA) == FIELDS


def test_writing():
    given = {key: value for key, value in FIELDS.items() if key not in ("magic", "num_points", "len_extra")}
    write(out := Output(), Slot(SCHEMA, Field("fields"), given, ""), ROOT_TYPE)
    assert out.finish() == DATA
    for fields in filter(None, map(read_traced, variants(300))):
        write(out := Output(), Slot(SCHEMA, Field("fields"), fields, ""), ROOT_TYPE)
        assert repr(read_traced(out.finish())) == repr(fields)


def test_a_condition_on_an_absent_field_is_an_error_that_names_it(tmp_path):
    fields = "{id: a, type: u1}, {id: b, type: u1, if: a == 1}, {id: c, type: u1, if: b == 1}"
    (path := tmp_path / "sample.ksy").write_text(f"meta: {{id: sample}}\nseq: [{fields}]")
    schema = load_schemas([path])
    with pytest.raises(EncodeError, match="uses 'b', which is absent"):
        write(Output(), Slot(schema, Field("fields"), {"a": 0}, ""), schema.types["sample"])


@needs_node
def test_all_three_readers_agree(emitted, tmp_path):
    # The compiler is given files that lie side by side.
    shutil.copy(ROOT / "ksy" / "primitives.ksy", tmp_path)
    (path := tmp_path / PATH.name).write_text(PATH.read_text().replace("../../ksy/", ""))
    official = emitted("every_feature", python_package([path])).EveryFeature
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

    good = 0
    for data in variants(2000):
        expected = read_officially(data)
        found = repr(read_traced(data))
        assert repr(read_fast(data)) == found, data.hex()
        assert found == repr(expected) or re.search(r"'wide_.e': '[^']*\\ud[89a-f]", found), (
            data.hex()
        )  # half a pair
        good += expected is not None
    assert 250 < good < 1750
