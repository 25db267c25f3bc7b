import json
import os
import shutil
import sys
import tempfile
from pathlib import Path

import pytest

from tests.sharing.captures import Script
from tests.support import SHARED

# Newer versions of tshark run no Lua for root. This runs it as nobody, on copies that nobody may read.
_AS_NOBODY = """#!{python} -IS
import os, shutil, sys
arguments = sys.argv[1:]
for place, argument in enumerate(arguments):
    prefix = "lua_script:" if argument.startswith("lua_script:") else ""
    if prefix or (place and arguments[place - 1] == "-r" and argument != "-"):
        copy = shutil.copyfile(argument[len(prefix):], "{folder}/" + ("copy.lua" if prefix else "capture"))
        os.chmod(copy, 0o644)
        arguments[place] = prefix + copy
for name, value in os.environ.items():
    if os.path.basename(value).startswith("acdissect-"):  # the private, empty folder of a check
        os.environ[name] = "{folder}/empty"
os.chdir("{folder}")
os.setgroups([])
os.setgid(65534)
os.setuid(65534)
os.execv("{tshark}", ["tshark", *arguments])
"""


@pytest.fixture
def home(monkeypatch):
    """An empty home folder, and a tshark that runs Lua."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o755)
        for variable in ("HOME", "APPDATA", "XDG_CONFIG_HOME"):
            monkeypatch.setenv(variable, name)
        if hasattr(os, "geteuid") and os.geteuid() == 0 and (tshark := shutil.which("tshark")):
            (folder / "tshark").write_text(
                _AS_NOBODY.format(python=sys.executable, folder=name, tshark=tshark)
            )
            (folder / "tshark").chmod(0o755)
            monkeypatch.setenv("PATH", name, prepend=os.pathsep)
        yield folder


@pytest.fixture(scope="session")
def vectors():
    return list(map(json.loads, (SHARED / "vectors" / "messages.jsonl").read_text("utf-8").splitlines()))


@pytest.fixture(scope="session")
def vector_capture(vectors, tmp_path_factory):
    script = Script()
    for vector in vectors:
        script.send(bytes.fromhex(vector["hex"]), vector["direction"])
    return script.save(tmp_path_factory.mktemp("vectors") / "vectors.pcap")
