"""Runs the pinned official Kaitai compiler, which needs Node.js and a checkout."""

import json
import re
import shutil
import subprocess
from pathlib import Path

from acdissect.errors import AcdissectError

CHECKOUT = Path(__file__).resolve().parents[2]
_TOOLS = CHECKOUT / "tools" / "kaitai"


def _run(program: str, *arguments: str) -> str:
    found = shutil.which(program)
    if not found:
        raise AcdissectError(
            f"the Kaitai compiler needs '{program}': install Node.js from https://nodejs.org"
        )
    done = subprocess.run([found, *arguments], cwd=_TOOLS, capture_output=True, encoding="utf-8", check=False)
    if done.returncode:
        raise AcdissectError(f"{program} failed: {done.stderr.strip()}")
    return done.stdout


def install_compiler() -> None:
    def version(package: str) -> str | None:
        path = _TOOLS / "node_modules" / package / "package.json"
        return json.loads(path.read_bytes())["version"] if path.is_file() else None

    pinned = json.loads((_TOOLS / "package.json").read_bytes())["dependencies"]
    if any(version(package) != wanted for package, wanted in pinned.items()):
        _run("npm", "install", "--no-audit", "--no-fund", "--ignore-scripts")


def compile_schemas(language: str, paths: list[Path]) -> dict[str, str]:
    """The text of each output file, by name, for these schemas and all that they import."""
    install_compiler()
    outputs: dict[str, str] = json.loads(_run("node", "compile.js", language, *map(str, paths)))
    return outputs


def python_package(paths: list[Path]) -> dict[str, str]:
    """The compiler's Python, with its imports of one schema by another made relative."""
    outputs = compile_schemas("python", paths)
    modules = "|".join(name.removesuffix(".py") for name in outputs)
    imports = re.compile(rf"^import ({modules})$", re.MULTILINE)
    return {"__init__.py": ""} | {
        name: imports.sub(r"from . import \1", text) for name, text in outputs.items()
    }
