"""What is installed."""

from importlib.util import find_spec

from acdissect.errors import AcdissectError, install_hint
from acdissect.generated.model import FINGERPRINT


def require(extra: str, user: str, *modules: str) -> None:
    if not all(map(find_spec, modules)):
        raise AcdissectError(f"{user} {install_hint(extra)}")


def schema_fingerprint() -> str:
    """Changes with any layout, name or annotation."""
    return str(FINGERPRINT)
