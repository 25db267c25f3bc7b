"""What is installed."""

import hashlib
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from acdissect.errors import AcdissectError, install_hint


def require(extra: str, user: str, *modules: str) -> None:
    if not all(map(find_spec, modules)):
        raise AcdissectError(f"{user} {install_hint(extra)}")


@cache
def schema_fingerprint() -> str:
    """Changes with any schema. The file is not imported, which would take far longer."""
    model = Path(__file__).parent.parent / "generated" / "model.py"
    return hashlib.sha256(model.read_bytes().replace(b"\r\n", b"\n")).hexdigest()[:16]
