import pytest

from acdissect.schema.document import SchemaError
from acdissect.schema.load import load_schemas, load_user_schema
from acdissect.schema.trace import trace
from tests.support import ROOT

HEAD = "meta:\n  id: sample\n  endian: le\nseq:\n  - id: first\n    type: u1\n"  # six lines


def problem(tmp_path, text, load=load_user_schema):
    path = tmp_path / "sample.ksy"
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    with pytest.raises(SchemaError) as raised:
        load(str(path))
    return str(raised.value).removeprefix(f"{path}:")


def assert_refused(tmp_path, tail, line, words, load=load_user_schema):
    text = problem(tmp_path, f"{HEAD}{tail}\n", load)
    assert text.startswith(f"{line}: ")
    assert words in text


@pytest.mark.parametrize(
    ("tail", "line", "words"),
    [
        ("  - id: b\n    size: 4\n    process: xor(1)", 9, "'process' is outside"),
        ("  - id: b\n    type: u1\n    repeat: until", 7, "'repeat-until' is missing"),
        ("  - id: b\n    size: 1\n    repeat: until\n    repeat-until: _ == 0", 10, "'_' is outside"),
        ("  - id: b\n    size: _root._io.size", 8, "'._io.size' is outside"),
        ("  - id: b\n    size: _root.frist", 8, "did you mean first?"),
        ("instances:\n  a:\n    value: _root.a", 9, "depends on itself"),
        ("  - id: b\n    type: u1\n    if: _parent.x == 1", 9, "'.x' is outside"),
        ("  - id: b\n    size: first.length", 8, "'.length' is outside"),
        ("  - id: b\n    size: frist", 8, "did you mean first?"),
        ("  - id: b\n    size: c\n  - id: c\n    type: u1", 8, "no parameter, instance or earlier field"),
        ("  - id: b\n    type: u1\n    if: first", 9, "must be bool, not int"),
        ("  - id: b\n    type: u3", 8, "no type 'u3'"),
        ("  - id: b\n    type: str\n    size: 1", 7, "needs an 'encoding'"),
        ("  - id: b\n    type: str\n    size: 1\n    encoding: unicode_escape", 10, "not supported"),
        ("  - id: b\n    type: b3", 7, "must fill 1, 2, 4 or 8 bytes"),
        ("  - id: b\n    type: u1\n    size: 2", 9, "'size' on a field of this type"),
        ("  - id: b\n    size: first\n    repeat: eos", 7, "may take no bytes"),
        ("  - id: b\n    type: u1\n    enum: colours", 9, "no enum 'colours'"),
        ("  - id: b\n    type: u1\n    -role: objet_id", 9, "'objet_id' is not supported"),
        ("  - id: no\n    type: u1", 7, "put 'no' in quotes"),
        ("  - id: first\n    type: u1", 7, "appears twice"),
        ("instances:\n  far:\n    pos: 4\n    type: u1", 9, "'pos' is outside"),
        ("instances:\n  a:\n    value: b\n  b:\n    value: a", 11, "depends on itself"),
        ("types:\n  loop:\n    seq:\n      - id: again\n        type: loop", 8, "recursion"),
        ("types:\n  pstring:\n    -codec: pstring", 8, "not the one that codec 'pstring' reads"),
        ("enums:\n  e:\n    1: a\n    0x1: b", 10, "appears twice"),
        ("  - id: b\n\ttype: u1", 8, "not valid YAML"),
        ("to-string: first", 7, "'to-string' is outside"),
    ],
)
def test_names_the_line_and_the_cause(tmp_path, tail, line, words):
    assert_refused(tmp_path, tail, line, words)


@pytest.mark.parametrize(
    ("tail", "line", "words"),
    [
        ("  - id: b\n    type: u1\n    repeat: until", 9, "'until' is not supported"),
        ("  - id: b\n    size: _root.first", 8, "pass a parameter"),
        ("  - id: class\n    type: u1", 7, "Python keyword"),
        ("  - type: u1", 7, "'id' is missing"),
        ("  - id: b\n    size: _io.size - 2", 7, "only in an 'if'"),
        ("  - id: b\n    type: u1\n    repeat: expr\n    repeat-expr: _io.size", 7, "only in an 'if'"),
    ],
)
def test_what_the_emitters_lack_is_refused_in_the_games_schemas(tmp_path, tail, line, words):
    assert_refused(tmp_path, tail, line, words, lambda path: load_schemas([path]))


COLOURS = "\nenums:\n  colour:\n    1: red"


@pytest.mark.parametrize(
    ("keys", "line", "words"),
    [
        ("-buckets: frist", 9, "'frist' is not an earlier field"),
        ("-buckets: first", 9, "'-buckets' needs '-table'"),
        ("-counter-of: later", 9, "'later' is not an earlier field"),
        ("-counter-of: first", 9, "'-counter-of' needs '-counter'"),
        ("-rises: true", 9, "'-rises' needs '-counter'"),
        ("-counter: instance", 9, "'-counter' needs '-role: counter'"),
        ("-role: counter\n    -counter: instants", 10, "'instants' is not supported"),
        ("-unit: furlongs", 9, "'furlongs' is not supported"),
        ("-range: [0]", 9, "a range is two numbers"),
        ("-range: [0, 1, 2]", 9, "a range is two numbers"),
        ("-range: [low, high]", 9, "a range is two numbers"),
        ("-range: [1, 1]", 9, "below its end"),
        ("-range: [-.inf, 1]", 9, "below its end"),
        ("-range: [0, 1]\n    enum: colour" + COLOURS, 9, "only a plain number or a vector"),
        ("-habit: [red]", 9, "needs '-flags' or 'enum'"),
        ("-habit: [blue]\n    enum: colour" + COLOURS, 9, "'blue' is not supported"),
    ],
)
def test_a_wrong_expectation_of_a_value_is_refused(tmp_path, keys, line, words):
    assert_refused(tmp_path, f"  - id: b\n    type: u1\n    {keys}", line, words)


@pytest.mark.parametrize(
    "tail",
    [
        "  - id: b\n    size: __import__('pathlib').Path(r'{mark}').touch()",
        "  - id: \"b=open(r'{mark}','w')\"\n    type: u1",
        "doc: !!python/object/apply:builtins.open ['{mark}', 'w']",
    ],
)
def test_a_schema_cannot_run_code(tmp_path, tail):
    mark = tmp_path / "mark"
    assert problem(tmp_path, HEAD + tail.format(mark=mark.as_posix()))
    assert not mark.exists()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (b"", "not a Kaitai schema"),
        (b"just words", "not a Kaitai schema"),
        (b"\xd4\xc3\xb2\xa1\0\0", "not a text file"),
        (b"#" * 2**21, "at most 1,048,576 bytes"),
        (b"meta: " + b"[" * 50 + b"]" * 50, "nested more than 40 deep"),
        (b"meta: &a {id: x}\nseq: *a", "aliases"),
        (b"meta: {id: x}", "no top-level 'seq'"),
        (b"meta: {id: x}\nseq: [{id: a, type: u2}]", "needs a byte order"),
        (b"meta: {id: x, imports: [/common/vlq]}", "relative path"),
        (b"meta: {id: x, imports: [gone]}", "there is no file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_files_that_are_no_schema(tmp_path, text, words):
    assert words in problem(tmp_path, text)


def chain(depth, width):
    def fields(level):
        return ", ".join(f"{{id: f{index}, type: t{level}}}" for index in range(width))

    types = "".join(f"  t{level}: {{seq: [{fields(level + 1)}]}}\n" for level in range(depth))
    return f"meta: {{id: sample}}\nseq: [{fields(0)}]\ntypes:\n{types}  t{depth}: {{}}\n"


def test_types_nest_only_so_deep(tmp_path):
    assert "nested more than 32 deep" in problem(tmp_path, chain(2000, 1))


def test_empty_types_cannot_multiply_without_end(tmp_path):
    (tmp_path / "sample.ksy").write_text(chain(29, 4))
    assert "too many fields" in trace(*load_user_schema(str(tmp_path / "sample.ksy")), b"").problem.reason


def test_instances_cannot_multiply_without_end(tmp_path):
    instances = "".join(f"  i{n}: {{value: i{n + 1} + i{n + 1}}}\n" for n in range(60))
    assert problem(tmp_path, f"{HEAD}instances:\n{instances}  i60: {{value: first}}\n")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_any_editors_encoding_and_line_ends(tmp_path, encoding):
    path = tmp_path / "sample.ksy"
    path.write_bytes((HEAD + "doc: Café\n").replace("\n", "\r\n").encode(encoding))
    assert load_user_schema(str(path))[1].doc == "Café"


def test_the_shipped_schemas_are_within_the_subset():
    assert len(load_schemas(sorted((ROOT / "ksy").rglob("*.ksy"))).messages) == 361
