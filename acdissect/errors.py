"""How problems reach the user."""

from collections.abc import Callable

# Receives one line about a problem that does not stop the job.
Warn = Callable[[str], None]


class AcdissectError(Exception):
    """The job cannot be done. The text is one line that names the cause."""


def install_hint(extra: str) -> str:
    """The end of a sentence about something that needs an optional dependency."""
    return f"needs the '{extra}' extra: in acdissect's source folder, run  pip install \".[{extra}]\""
