"""`generate`."""

import json
import os
import re
import shutil
import subprocess
import sys

from acdissect import decode
from acdissect.schema.compiler import VERSION
from acdissect.schema.languages import LANGUAGES
from acdissect.schema.load import load_schemas
from tests.messages.support import leaves, vectors
from tests.support import ROOT, needs_node, needs_shared, run

TOOLS = ROOT / "tools" / "kaitai"


def generate(language, folder, *options):
    result = run("generate", "--language", language, "-o", folder, *options)
    assert result.exit_code == 0, result.stderr
    return {path.name: path.read_text("utf-8") for path in folder.iterdir()}


def as_double(value):
    return value if isinstance(value, str) else float(value)


def assert_holds(found, expected, where):
    """JavaScript has its own spelling of names, keeps the padding, and has only doubles."""
    if isinstance(expected, dict):
        by_name = {key.lower(): value for key, value in found.items()}
        for key, value in expected.items():
            if not key.endswith("_is_short") and not (key == "runs" and "total" in expected):
                assert_holds(by_name[key.replace("_", "")], value, f"{where}.{key}")
    elif isinstance(expected, list):
        for index, pair in enumerate(zip(found, expected, strict=True)):
            assert_holds(*pair, f"{where}[{index}]")
    else:
        assert as_double(found) == as_double(expected), where


@needs_node
@needs_shared
def test_the_javascript_parsers_read_every_vector(tmp_path):
    generate("javascript", tmp_path)
    if not (TOOLS / "node_modules" / "kaitai-struct").is_dir():
        install = [shutil.which("npm"), "install", "--no-audit", "--no-fund", "--ignore-scripts"]
        subprocess.run(install, cwd=TOOLS, check=True, capture_output=True)
    done = subprocess.run(
        ["node", TOOLS / "read_messages.js", tmp_path],
        input=json.dumps([(vector["direction"], vector["hex"]) for vector in vectors()]).encode(),
        env=os.environ | {"NODE_PATH": str(TOOLS / "node_modules")},
        stdout=subprocess.PIPE,
        check=True,
    )
    for vector, result in zip(vectors(), json.loads(done.stdout), strict=True):
        assert result["left"] == 0, vector["id"]
        found = set(map(as_double, leaves(result["message"])))
        assert set(map(as_double, vector["values"])) <= found, vector["id"]
        message = decode(bytes.fromhex(vector["hex"]), vector["direction"])
        assert_holds(result["message"]["body"]["fields"], message.numeric_fields(), vector["id"])


@needs_node
def test_csharp_has_none_of_the_faults_that_stop_its_build(tmp_path):
    files = generate("csharp", tmp_path)
    text = "".join(files.values())
    enums = re.findall(r"public enum \w+( : long)?\s*\{([^}]*)\}", text)
    wide = [base for base, body in enums if any(int(n) >= 2**31 for n in re.findall(r"= (\d+)", body))]
    assert len(wide) >= 8 and all(wide)
    classes = set(re.findall(r"class (\w+)", files["Transport.cs"]))
    assert "ReferralType" in classes
    assert not classes & set(re.findall(r"(?m)^ {8}public \S+ (\w+) \{ get", files["Transport.cs"]))
    assert "new Dispatch.GameAction(((uint) (SubOpcode))," in files["ClientMessage.cs"]
    assert "(long) global::Kaitai.Movement.PositionFlags" in files["Movement.cs"]
    assert "& ((int) " not in text and not re.search(r"i < Num", text)
    assert "RegisterProvider" in files["Encodings.cs"]


@needs_node
def test_rust_has_none_of_the_faults_that_stop_its_build_or_its_run(tmp_path):
    files = generate("rust", tmp_path)
    assert {f"{name}.rs" for name in re.findall(r"pub mod (\w+);", files.pop("mod.rs"))} == set(files)
    text = "".join(files.values())
    for fault in ("align_to_byte", "*_io.size", "-(_io.pos", "io, None,", "_rrc.as_ref().unwrap"):
        assert fault not in text
    assert [number for number in re.findall(r"(\d{10,}) as i32", text) if int(number) >= 2**31] == []


@needs_node
def test_cpp_boxes_the_numbers_of_a_mixed_switch(tmp_path):
    files = generate("cpp", tmp_path)
    assert "new boxed_f4_t(" in files["player_settings.cpp"]
    assert set(re.findall(r'#include "(\w+\.h)"', "".join(files.values()))) <= set(files)


@needs_node
def test_java_switches_on_no_long(tmp_path):
    files = generate("java", tmp_path)
    assert "switch ((int) (long) opcode())" in files["Dispatch.java"]
    assert "switch (emoteType())" in files["EmoteScripts.java"]


@needs_node
def test_python_is_a_package_that_needs_no_acdissect(tmp_path):
    assert not any("import acdissect" in text for text in generate("python", tmp_path / "wire").values())
    code = (
        "from wire.client_message import ClientMessage as M;"
        "print(M.from_bytes(bytes.fromhex('b1f70000 01000000 15000000 0200 6869')).body.fields.text.value)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path).strip() == b"hi"


def test_every_language_is_tested_and_documented():
    page = (ROOT / "docs" / "clients.md").read_text("utf-8")
    for name in LANGUAGES:
        assert any(test.startswith("test_") and f"_{name}_" in test for test in globals()), name
        assert f"| `{name}` |" in page


def test_the_schemas_need_no_node_and_are_complete(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    folder = tmp_path / "new" / "schémas"
    assert generate("ksy", folder) == {path.name: path.read_text("utf-8") for path in ROOT.glob("ksy/*.ksy")}
    assert len(load_schemas([folder / "client_message.ksy"]).messages) == 361


def test_node_is_missing(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    result = run("generate", "--language", "csharp", "-o", tmp_path / "out")
    assert (result.exit_code, "install Node.js" in result.stderr) == (2, True)
    assert not (tmp_path / "out").exists()


def test_a_users_own_file_is_not_replaced(tmp_path):
    (own := tmp_path / "login.ksy").write_text("mine", "utf-8")
    result = run("generate", "--language", "ksy", "-o", tmp_path)
    assert (result.exit_code, "login.ksy" in result.stderr, list(tmp_path.iterdir())) == (2, True, [own])
    assert own.read_text("utf-8") == "mine"
    assert generate("ksy", tmp_path, "--force")["login.ksy"].startswith("meta:")


def test_generated_files_are_replaced_only_when_they_differ(tmp_path):
    files = generate("ksy", tmp_path)
    (tmp_path / "chat.ksy").write_text("// This is a generated file! Of an older release.", "utf-8")
    os.utime(tmp_path / "login.ksy", (1e9, 1e9))
    assert generate("ksy", tmp_path) == files
    assert (tmp_path / "login.ksy").stat().st_mtime == 1e9


def test_the_output_is_a_file(tmp_path):
    (tmp_path / "file").touch()
    result = run("generate", "--language", "ksy", "-o", tmp_path / "file")
    assert (result.exit_code, "not a folder" in result.stderr) == (2, True)


@needs_node
def test_a_failed_installation_is_told_and_leaves_no_compiler(tmp_path, monkeypatch):
    for name in ("XDG_CACHE_HOME", "LOCALAPPDATA", "npm_config_cache"):
        monkeypatch.setenv(name, str(tmp_path / "cache"))
    monkeypatch.setenv("npm_config_offline", "true")
    result = run("generate", "--language", "rust", "-o", tmp_path / "out")
    assert result.exit_code == 2
    assert f"npm could not install kaitai-struct-compiler {VERSION}" in result.stderr
    assert list((tmp_path / "cache" / "acdissect").rglob("*.js*")) == []
