"""Runs the official Kaitai compiler. It is GPL-3.0, so it is not shipped but installed on first use."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml

from acdissect.errors import AcdissectError, Warn, cannot_write

PACKAGE, VERSION = "kaitai-struct-compiler", "0.11.0"
_INTEGRITY = "sha512-GJYIS7w8y6oh91GcDwUXMbbOhKzTQqMx4CXVw8iY12xJgCEEvYaoobgxMvi8XTzV/8uDSPYk5GP+Z/KfPuiEsA=="
_ROOT = "acdissect_root"

# Schemas as YAML loads them, by the name under which they are imported.
Documents = dict[str, dict[str, Any]]


def read_documents(paths: Iterable[Path]) -> Documents:
    """These schemas and all that they import, which must lie beside them."""
    documents: Documents = {}
    waiting = list(paths)
    for path in waiting:
        if path.stem not in documents:
            document = yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
            documents[path.stem] = _without_annotations(document)
            waiting += (path.with_name(f"{name}.ksy") for name in document["meta"].get("imports", ()))
    return documents


def _without_annotations(value: Any) -> Any:
    """The compiler ignores them, and JSON cannot carry them all."""
    if isinstance(value, dict):
        kept = (key for key in value if not (isinstance(key, str) and key.startswith("-")))
        return {key: _without_annotations(value[key]) for key in kept}
    return [_without_annotations(item) for item in value] if isinstance(value, list) else value


def compile_documents(target: str, documents: Documents, note: Warn | None = None) -> dict[str, str]:
    """The text of each output file, by name. `note` is told if the compiler must first be installed."""
    node = _program("node")
    # One schema that imports them all has each compiled once.
    job = {"language": target, "root": {"meta": {"id": _ROOT, "imports": [*documents]}}, "schemas": documents}
    command = [node, str(Path(__file__).with_name("compile.js")), str(_installed_compiler(note))]
    outputs: dict[str, str] = json.loads(_run("the Kaitai compiler failed", command, json.dumps(job)))
    return {
        name.lstrip("/"): text
        for name, text in sorted(outputs.items())
        if not re.match("/?acdissect_?root", name, re.IGNORECASE)
    }


def compile_schemas(target: str, paths: Iterable[Path]) -> dict[str, str]:
    return compile_documents(target, read_documents(paths))


def python_package(paths: Iterable[Path]) -> dict[str, str]:
    return as_python_package(compile_schemas("python", paths))


def as_python_package(outputs: dict[str, str]) -> dict[str, str]:
    """The compiler's Python, with its imports of one schema by another made relative."""
    modules = "|".join(name.removesuffix(".py") for name in outputs)
    imports = re.compile(rf"^import ({modules})$", re.MULTILINE)
    return {"__init__.py": ""} | {
        name: imports.sub(r"from . import \1", text) for name, text in outputs.items()
    }


def cache_folder() -> Path:
    if sys.platform == "win32":
        return Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData" / "Local", "acdissect")
    usual = "Library/Caches" if sys.platform == "darwin" else ".cache"
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / usual, "acdissect")


def _program(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise AcdissectError(
        f"the Kaitai compiler needs Node.js, and '{name}' is not on the PATH: "
        "install Node.js from https://nodejs.org"
    )


def _run(failure: str, command: list[str], text: str = "", folder: Path | None = None) -> str:
    done = subprocess.run(
        command, input=text, cwd=folder, capture_output=True, encoding="utf-8", errors="replace", check=False
    )
    if done.returncode:
        cause = " ".join(done.stderr.split())[:600] or f"exit status {done.returncode}"
        raise AcdissectError(f"{failure}: {cause}")
    return done.stdout


def _installed_compiler(note: Warn | None) -> Path:
    home = cache_folder().absolute() / f"{PACKAGE}-{VERSION}"
    script = home / f"{PACKAGE}.js"
    if script.is_file():
        return script
    npm = _program("npm")
    if note:
        note(f"installing {PACKAGE} {VERSION} with npm into {home}")
    project = {"dependencies": {PACKAGE: VERSION}}
    packages = {"": project, f"node_modules/{PACKAGE}": {"version": VERSION, "integrity": _INTEGRITY}}
    try:
        home.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=home.parent, ignore_cleanup_errors=True) as name:
            scratch = Path(name)
            (scratch / "package.json").write_text(json.dumps(project))
            (scratch / "package-lock.json").write_text(
                json.dumps({"lockfileVersion": 3, "packages": packages})
            )
            command = [npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
            _run(f"npm could not install {PACKAGE} {VERSION}", command, folder=scratch)
            # The script goes last and in one step, so that no other run finds half an installation.
            files = (scratch / "node_modules" / PACKAGE).iterdir()
            for file in sorted(filter(Path.is_file, files), key=lambda file: file.name == script.name):
                file.replace(home / file.name)
    except OSError as error:
        raise cannot_write(home, error) from error
    return script
